#!/usr/bin/env python3
"""Has transformers save a random checkpoint of each family, and holds samebits to its forward pass.

    python check_families.py [--real-shape] [SAMEBITS]

For each, `samebits diagnose` must find every stage of transformers within rounding of ours, our two
engines must write the same dump, and our token ids must be those of the family's tokenizer.
"""

import argparse
import json
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Any

import torch
import transformers
from protocol import write_dump
from transformers_adapter import INSIDE_ATTENTION, STAGES, Adapter

SMALL = {
    "hidden_size": 48,
    "intermediate_size": 80,
    "num_hidden_layers": 4,
    "num_attention_heads": 6,
    "num_key_value_heads": 2,
    "vocab_size": 400,
    "max_position_embeddings": 256,
    "bos_token_id": 1,
    "eos_token_id": 2,
    "pad_token_id": None,
}
QWEN_HALF_BILLION = {
    "hidden_size": 896,
    "intermediate_size": 4864,
    "num_hidden_layers": 24,
    "num_attention_heads": 14,
    "num_key_value_heads": 2,
    "vocab_size": 151936,
    "tie_word_embeddings": True,
    "rope_parameters": {"rope_type": "default", "rope_theta": 1e6},
}
LLAMA3 = {
    "rope_type": "llama3",
    "rope_theta": 1e4,
    "factor": 8.0,
    "low_freq_factor": 1.0,
    "high_freq_factor": 4.0,
    "original_max_position_embeddings": 128,
}
WINDOW = {"use_sliding_window": True, "sliding_window": 5}
BF16, F16, F32 = torch.bfloat16, torch.float16, torch.float32

# A name, then the family, its tokenizer class, the weights' type, and what else is in its config.
Case = tuple[str, str, torch.dtype, dict[str, Any]]
CASES: dict[str, Case] = {
    "llama": ("llama", "LlamaTokenizer", F32, {"attention_bias": True, "mlp_bias": True}),
    "llama3": ("llama", "GPT2Tokenizer", BF16, {"rope_parameters": LLAMA3}),
    "qwen2": ("qwen2", "Qwen2Tokenizer", BF16, {**WINDOW, "max_window_layers": 2}),
    "qwen3": ("qwen3", "Qwen2Tokenizer", BF16, {"head_dim": 16, "tie_word_embeddings": True}),
    "mistral": ("mistral", "LlamaTokenizer", F16, {"sliding_window": 5, "head_dim": 12}),
    "smollm3": ("smollm3", "GPT2Tokenizer", BF16, WINDOW),
    "olmo2": ("olmo2", "GPT2Tokenizer", F32, {"attention_bias": True}),
}
PROMPT = "Café 12, it's  the 中文\n"


def save(folder: Path, case: Case, shard_size: str) -> None:
    family, tokenizer_class, dtype, settings = case
    torch.manual_seed(1)
    config = transformers.AutoConfig.for_model(family, **{**SMALL, **settings})
    model = transformers.AutoModelForCausalLM.from_config(config, dtype=dtype)
    # Fresh biases are 0 and fresh gains 1, which would hide a fault in either.
    for name, parameter in model.named_parameters():
        spread = parameter.shape[-1] ** -0.5 if parameter.ndim == 2 else 0.3
        torch.nn.init.normal_(parameter, 1.0 if "norm" in name else 0.0, spread)
    model.save_pretrained(folder, max_shard_size=shard_size)

    blank = getattr(transformers, tokenizer_class)()
    text = [PROMPT, "the quick brown fox and the other foxes"] * 3
    blank.train_new_from_iterator(text, 300, show_progress=False).save_pretrained(folder)


def as_transformers_4(folder: Path) -> None:
    """Version 4 has theta at the top, the scaling by itself, and no layer_types."""
    config = json.loads((folder / "config.json").read_text())
    rope = config.pop("rope_parameters")
    config["rope_theta"] = rope.pop("rope_theta")
    config["rope_scaling"] = None if rope["rope_type"] == "default" else rope
    config.pop("layer_types", None)
    (folder / "config.json").write_text(json.dumps(config))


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

    theirs, chunks = folder / "theirs.bin", [prompt, *([token] for token in generated[:-1])]
    write_dump(str(theirs), adapter.records(str(folder), chunks, STAGES + INSIDE_ATTENTION))
    diff = run("diff", dumps["fast"], theirs)
    if diff["existence"]["count"] or diff["structure"]["count"]:
        return f"the stages differ: {diff['existence']['first'] or diff['structure']['first']}"
    findings = run("diagnose", theirs, "--model", folder)["findings"]
    if wrong := [finding["op"] for finding in findings if finding["verdict"] == "wrong"]:
        return f"wrong: {', '.join(wrong)}"
    worst = max(cell["worst_error"] for cell in diff["spread"]["stages"])
    print(f"{diff['compared']:6} records, worst relative L2 error {worst:.1e}  ", end="")
    return None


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
                print(f"{name:13}{case[2]!s:15}{form:26}", end="", flush=True)
                problem = check(args.samebits, folder, adapter, 2 if args.real_shape else 12)
                print(problem or "ok")
                failures += problem is not None
    return int(failures > 0)


if __name__ == "__main__":
    sys.exit(main())
