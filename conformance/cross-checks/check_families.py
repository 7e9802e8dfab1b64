#!/usr/bin/env python3
"""Has transformers save a random checkpoint of each family, and holds samebits to its forward pass.

    scripts/peers check_families.py [SAMEBITS] [--real-shape | --only CASE...]

For each, every stage of transformers must be within 1e-4 of ours, and `samebits diagnose` must find
only rounding. So must the logits be when it is fed in other chunks, and after forks and rewinds. Our
two engines must write the same dump, and our token ids must be those of the family's tokenizer.
"""

import argparse
import json
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Any

import numpy as np
import transformers
from protocol import Record, read_dump, write_dump
from random_models import BF16, CASES, PROMPT, QWEN_HALF_BILLION, Case, save
from samebits._transformers import INSIDE_ATTENTION, STAGES
from transformers_adapter import Adapter

MOST_ERROR = 1e-4
# Hooks cannot see these. Any other stage must be there.
UNSEEN = {
    *("expert_gate", "expert_up", "expert_act", "expert_down", "shared_gated", "k_joined"),
    *("conv_b", "conv_c", "conv_x", "conv_bx", "conv"),
    *("delta_conv", "delta_act", "delta_q", "delta_k", "delta_v", "delta_q_norm", "delta_k_norm"),
    *("delta_beta", "delta_step", "delta_decay", "delta_norm"),
    *("scan_z", "scan_xbc", "scan_dt", "scan_conv", "scan_act", "scan_x", "scan_b", "scan_c"),
    *("scan_step", "scan_decay", "scan_gated"),
    *("router_norm", "extra_sum", "extra_inputs", "extra_input"),
}
NEMOTRON_LETTERS = {"linear_attention": "M", "full_attention": "*", "mlp": "-", "moe": "E"}
GRANITE_KINDS = {"linear_attention": "mamba", "full_attention": "attention"}


def as_transformers_4(folder: Path) -> None:
    """Version 4 has theta at the top, the scaling by itself, and older ways to list the layers."""
    whole = json.loads((folder / "config.json").read_text())
    config = whole.get("text_config", whole)
    family = config["model_type"]
    if family == "gemma4_text":
        # It came after version 4, but its published configs have these keys.
        full = next(iter(config.pop("per_layer_config").values()))
        config["global_head_dim"] = full["head_dim"]
        config["num_global_key_value_heads"] = full.get("num_key_value_heads")
    elif rope := config.pop("rope_parameters", None):
        if family == "gemma3_text":
            config["rope_local_base_freq"] = rope["sliding_attention"]["rope_theta"]
            config["sliding_window_pattern"] = config["_sliding_window_pattern"]
        if family == "olmo3":
            # One theta serves both kinds of layer, and transformers reads it only for one.
            rope["full_attention"]["rope_theta"] = rope["sliding_attention"]["rope_theta"]
        rope = rope.get("full_attention", rope)
        config["rope_theta"] = rope.pop("rope_theta")
        if "partial_rotary_factor" in rope:
            config["partial_rotary_factor"] = rope.pop("partial_rotary_factor")
        config["rope_scaling"] = None if rope == {"rope_type": "default"} else rope
    kinds = config.pop("layer_types", None) or config.pop("layers_block_type", None) or []
    if family == "lfm2":
        config["full_attn_idxs"] = [n for n, kind in enumerate(kinds) if kind != "conv"]
    elif family == "nemotron_h":
        config["hybrid_override_pattern"] = "".join(NEMOTRON_LETTERS[kind] for kind in kinds)
    elif family == "granitemoehybrid":
        config["layer_types"] = [GRANITE_KINDS[kind] for kind in kinds]
    elif family.startswith(("qwen3_5", "qwen3_next")):
        config["full_attention_interval"] = kinds.index("full_attention") + 1
    elif family in ("gemma4_text", "lfm2_moe", "olmo3"):
        config["layer_types"] = kinds
    if whole["model_type"] in ("qwen2_vl", "qwen2_5_vl"):
        config["rope_scaling"] = {"type": "mrope", "mrope_section": rope["mrope_section"]}
        whole = {**whole.pop("text_config"), **whole}
    (folder / "config.json").write_text(json.dumps(whole))


def decode_records(adapter: Adapter, folder: Path, ids: list[int], prompt: int) -> list[Record]:
    """A sequence that outgrows LongRoPE's original context starts again with an empty cache."""

    def records(first_chunk: int) -> dict[str, Any]:
        chunks = [ids[:first_chunk], *([token] for token in ids[first_chunk:])]
        return dict(adapter.records(str(folder), chunks, STAGES + INSIDE_ATTENTION))

    found = records(prompt)
    original = getattr(adapter.load(str(folder)).config, "original_max_position_embeddings", 0)
    if prompt <= original < len(ids):
        for name, values in records(original + 1).items():
            if int(name[1:].partition(".")[0]) >= original:
                found[name] = values
    return list(found.items())


def paired(found: dict[str, Any], expected: dict[str, Any]) -> list[tuple[Any, Any]]:
    """A single value may lie near 0 and have any relative error, so its positions go together."""
    groups: dict[str, list[str]] = {}
    for name, values in expected.items():
        groups.setdefault(name if len(values) > 1 else name.partition(".")[2], []).append(name)

    def joined(records: dict[str, Any], names: list[str]) -> Any:
        return np.concatenate([records[name] for name in names])

    return [(joined(found, names), joined(expected, names)) for names in groups.values()]


def is_cacheable(adapter: Adapter, folder: Path) -> bool:
    """Under LongRoPE, the logits depend on where the chunks end."""
    rope = getattr(adapter.load(str(folder)).config, "rope_parameters", None) or {}
    return rope.get("rope_type") != "longrope"


def schedules(ids: list[int]) -> list[dict[str, Any]]:
    """Chunks of several tokens on a cache, and then the same by way of forks and rewinds."""
    chunks = [ids[:2], ids[2:6], ids[6:7], ids[7:9], ids[9:]]
    forks = [{"chunk": n, "kind": "fork", "kept": 0, "tokens": [5, 6][:n]} for n in (1, 3)]
    rewinds = [
        {"chunk": n, "kind": "rewind", "kept": kept, "tokens": [7, 8, 9][:drafted]}
        for n, kept, drafted in [(0, 1, 2), (1, 2, 3), (2, 0, 1), (4, 0, 2)]
    ]
    mixed = [*rewinds, forks[1]]
    return [{"chunks": chunks, "detours": detours} for detours in ([], forks, mixed)]


def check(samebits: str, folder: Path, adapter: Adapter, tokens: int) -> str | None:
    """Returns what is wrong, if anything."""

    def run(*args: str | Path) -> Any:
        done = subprocess.run([samebits, *args, "--json"], stdout=subprocess.PIPE, check=False)
        return json.loads(done.stdout) if done.stdout else sys.exit(done.returncode)

    dumps = {engine: folder / f"{engine}.bin" for engine in ("fast", "reference")}
    for engine, dump in dumps.items():
        request = ["--model", str(folder), "--prompt", PROMPT, "--tokens", str(tokens)]
        ours = run("decode", *request, "--engine", engine, "--attention-stages", "--dump", dump)
    if dumps["fast"].read_bytes() != dumps["reference"].read_bytes():
        return "our two engines differ"
    prompt, generated = ours["prompt_token_ids"], ours["generated_token_ids"]
    tokenizer = transformers.PreTrainedTokenizerFast(tokenizer_file=str(folder / "tokenizer.json"))
    if prompt != tokenizer.encode(PROMPT, add_special_tokens=False):
        return "the prompt's ids differ"

    theirs = folder / "theirs.bin"
    write_dump(str(theirs), decode_records(adapter, folder, prompt + generated[:-1], len(prompt)))
    everything = read_dump(dumps["fast"])
    expected = {name: x for name, x in everything.items() if name.rpartition(".")[2] not in UNSEEN}
    found = read_dump(theirs)
    if names := expected.keys() ^ found.keys():
        return f"only one side has {min(names)}"
    pairs = paired(found, expected)
    for schedule in schedules(prompt + generated[:-1]) if is_cacheable(adapter, folder) else []:
        answer = adapter.logits({"model": str(folder), **schedule})
        pairs += [(logits, everything[name]) for name, logits in answer]
    worst = np.max([np.linalg.norm(it - x) / np.linalg.norm(x) for it, x in pairs])
    print(f"{len(pairs):6} records, worst relative L2 error {worst:.1e}  ", end="")
    findings = run("diagnose", theirs, "--model", folder)["findings"]
    if wrong := [finding["op"] for finding in findings if finding["verdict"] == "wrong"]:
        return f"wrong: {', '.join(wrong)}"
    return None if worst <= MOST_ERROR else "too far apart"


def main() -> int:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("samebits", nargs="?", default="samebits", help="the binary")
    parser.add_argument("--only", nargs="+", choices=CASES, metavar="CASE", help="default: all")
    parser.add_argument("--real-shape", action="store_true", help="only Qwen2.5-0.5B's shape")
    args = parser.parse_args()

    adapter, failures = Adapter("fp32", "eager", {}), 0
    large: Case = ("qwen2", "Qwen2Tokenizer", BF16, QWEN_HALF_BILLION)
    cases = {name: CASES[name] for name in args.only or CASES}
    for name, case in ({"qwen2.5-0.5b": large} if args.real_shape else cases).items():
        for version in [5] if args.real_shape else [5, 4]:
            with tempfile.TemporaryDirectory() as scratch:
                folder = Path(scratch)
                save(folder, case, "50KB" if version == 4 else "10GB")
                if version == 4:
                    as_transformers_4(folder)
                form = "version 4 config, shards" if version == 4 else "version 5 config"
                print(f"{name:22}{case[2]!s:15}{form:26}", end="", flush=True)
                problem = check(args.samebits, folder, adapter, 2 if args.real_shape else 12)
                print(problem or "ok")
                failures += problem is not None
    return int(failures > 0)


if __name__ == "__main__":
    sys.exit(main())
