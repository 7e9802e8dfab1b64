#!/usr/bin/env python3
"""Has transformers save a random checkpoint of each family, and holds samebits to its forward pass.

    scripts/peers check_families.py [--real-shape] [SAMEBITS]

For each, every stage of transformers must be within 1e-4 of ours, and `samebits diagnose` must find
only rounding. Our two engines must write the same dump, and our token ids must be those of the
family's tokenizer.
"""

import argparse
import json
import re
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
# Hooks cannot see inside the experts, or around a convolution. Any other stage must be there.
UNSEEN = re.compile(r"\.expert_|\.conv(_b|_c|_x|_bx)?$")


def as_transformers_4(folder: Path) -> None:
    """Version 4 has theta at the top, the scaling by itself, and no layer_types."""
    config = json.loads((folder / "config.json").read_text())
    if rope := config.pop("rope_parameters", None):
        if "sliding_attention" in rope:
            config["rope_local_base_freq"] = rope["sliding_attention"]["rope_theta"]
            config["sliding_window_pattern"] = config["_sliding_window_pattern"]
            rope = rope["full_attention"]
        config["rope_theta"] = rope.pop("rope_theta")
        if "partial_rotary_factor" in rope:
            config["partial_rotary_factor"] = rope.pop("partial_rotary_factor")
        config["rope_scaling"] = None if rope["rope_type"] == "default" else rope
    layer_types = config.pop("layer_types", None) or []
    if "conv" in layer_types:
        config["full_attn_idxs"] = [n for n, kind in enumerate(layer_types) if kind != "conv"]
    (folder / "config.json").write_text(json.dumps(config))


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
    expected = {name: x for name, x in read_dump(dumps["fast"]).items() if not UNSEEN.search(name)}
    found = read_dump(theirs)
    if names := expected.keys() ^ found.keys():
        return f"only one side has {min(names)}"
    errors = (np.linalg.norm(found[name] - x) / np.linalg.norm(x) for name, x in expected.items())
    worst = np.max(list(errors))
    print(f"{len(expected):6} records, worst relative L2 error {worst:.1e}  ", end="")
    findings = run("diagnose", theirs, "--model", folder)["findings"]
    if wrong := [finding["op"] for finding in findings if finding["verdict"] == "wrong"]:
        return f"wrong: {', '.join(wrong)}"
    return None if worst <= MOST_ERROR else "too far apart"


def main() -> int:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("samebits", nargs="?", default="samebits", help="the binary")
    parser.add_argument("--real-shape", action="store_true", help="only Qwen2.5-0.5B's shape")
    args = parser.parse_args()

    adapter, failures = Adapter("fp32", "eager", {}), 0
    large: Case = ("qwen2", "Qwen2Tokenizer", BF16, QWEN_HALF_BILLION)
    for name, case in ({"qwen2.5-0.5b": large} if args.real_shape else CASES).items():
        for version in [5] if args.real_shape else [5, 4]:
            with tempfile.TemporaryDirectory() as scratch:
                folder = Path(scratch)
                save(folder, case, "50KB" if version == 4 else "10GB")
                if version == 4:
                    as_transformers_4(folder)
                form = "version 4 config, shards" if version == 4 else "version 5 config"
                print(f"{name:15}{case[2]!s:15}{form:26}", end="", flush=True)
                problem = check(args.samebits, folder, adapter, 2 if args.real_shape else 12)
                print(problem or "ok")
                failures += problem is not None
    return int(failures > 0)


if __name__ == "__main__":
    sys.exit(main())
