#!/usr/bin/env python3
"""Holds samebits's GGUF reader to llama.cpp, on files that llama.cpp's own programs wrote.

    scripts/peers check_gguf.py [SAMEBITS]

A random model of each family is converted, quantised and split. Each file's dump must equal, bit for
bit, that of a folder with the same weights, as the `gguf` package dequantises them.

Where the converter rearranges more, its file must give the folder's logits, and a quantised file
the dump of llama.cpp's own widening of it. The file that samebits writes must have the converter's
keys and tensors, and llama.cpp must run both within rounding.

Then the token ids of some awkward texts must be llama.cpp's, for the real
vocabularies in its source.
"""

import argparse
import json
import random
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import gguf
import llama_cpp
import numpy as np
import safetensors.numpy
import sentencepiece
import transformers
from converted_models import CONVERTED, SIZES, save_converted
from huggingface_hub import hf_hub_download, snapshot_download
from llama_cpp_tools import convert, quantize, quantize_by_library, source, split
from protocol import Floats, read_dump
from random_models import CASES, GEMMA3_ROPE, LONG_ROPE, YARN, save

TOKENIZER = "HuggingFaceTB/SmolLM2-135M-Instruct"
REAL = "ibm-granite/granite-4.0-350m"
TOKEN_IDS = "5,900,17,40000,3,3,77"
# Relative, in L2.
MOST_ERROR = 1e-5
# Rows must be whole blocks of 256.
WIDE = {
    "hidden_size": 256,
    "intermediate_size": 256,
    "num_hidden_layers": 2,
    "num_attention_heads": 4,
    "vocab_size": 49152,
    "tie_word_embeddings": True,
}
GEMMA = {"head_dim": 64, "query_pre_attn_scalar": 64}
# What each family's case must change, to be one that GGUF can express.
FAMILIES: dict[str, dict[str, Any]] = {
    "llama": {},
    "qwen2": {"use_sliding_window": False},
    "qwen3": {"head_dim": 64},
    "smollm3": {"use_sliding_window": False, "num_hidden_layers": 4},
    "olmo2": {"attention_bias": False, "tie_word_embeddings": False},
    "yarn": {},
    "gpt2": {"n_ctx": 256},
    "phi3-long": {
        "rope_parameters": {
            **LONG_ROPE,
            "partial_rotary_factor": 0.125,
            "short_factor": [1.0, 1.1, 1.2, 1.3],
            "long_factor": [1.5, 3.0, 5.0, 7.0],
        }
    },
    "gemma2": GEMMA,
    "gemma3": {
        **GEMMA,
        "rope_parameters": GEMMA3_ROPE,
        "sliding_window_pattern": 6,
        "num_hidden_layers": 6,
    },
    "granite": {},
    "granitemoe": {},
    "mixtral": {"sliding_window": None},
    "qwen3_moe": {"moe_intermediate_size": 256},
    "gpt_oss": {
        "head_dim": 64,
        "swiglu_limit": 7.0,
        "rope_parameters": {**YARN, "truncate": False},
    },
}
EVERY_TYPE = [
    *("F32", "F16", "BF16", "Q8_0", "Q4_0", "Q4_1", "Q5_0", "Q5_1"),
    *("Q2_K", "Q3_K_M", "Q4_K_M", "Q5_K_M", "Q6_K", "IQ4_NL", "IQ4_XS"),
]
VOCABULARIES = [
    *("llama-spm", "llama-bpe", "phi-3", "gpt-2", "qwen2", "refact", "starcoder"),
    *("qwen35", "gemma-4"),
]
# The source has no vocabulary with these.
SPLIT_RULES = ["smollm", "dbrx", "tekken", "gpt-4o", "glm4", "lfm2", "deepseek-v3"]
# llama.cpp reads each pair apart, or as one tensor.
FUSABLE = [
    ("ffn_gate_exps", "ffn_up_exps", "ffn_gate_up_exps"),
    ("attn_qkv", "attn_gate", "attn_qkv_gate"),
    ("ssm_beta", "ssm_alpha", "ssm_beta_alpha"),
]
# The first matters only for pictures. Where a layer uses the second, its tensors show it.
IDLE_KEYS = (".rope.dimension_sections", ".feed_forward_length")
# A decoder that asks for GGUF, and only keeps the file.
KEEPER = """
import common, shutil, sys, wire
def forward(request):
    shutil.copy(request["model"], sys.argv[1])
    raise NotImplementedError
hello = common.describe("keeper", "fp32") | {"model_format": "gguf"}
wire.serve(hello, {"forward": forward})
"""
FRAGMENTS = [
    *(" ", "  ", "     ", "\n", "\n\n", "\t", "\r\n"),
    *("a", "The", "quick", "HTTPServer", "it's", "WE'LL"),
    *("1", "42", "1234567", "3.14"),
    *("é", "Ünï", "中文", "🦙", "ё", "½", "e\u0301", "हिन्दी", "かな", "€", "\n" * 40),
    *("!", "...", "/", "--", "{x}"),
    *("<s>", "</s>", "<|endoftext|>", "<|im_end|>", "<|end|>", "<|eot_id|>", "\u00a0", "\u2581"),
    *("<eos>", "<turn|>", "<|tool_response>"),
]


def decode(samebits: str, model: Path, *request: str | Path) -> Any:
    command: list[str | Path] = [samebits, "decode", "--json", "--model", model, *request]
    return json.loads(subprocess.run(command, stdout=subprocess.PIPE, check=True).stdout)


def dump(samebits: str, model: Path, engine: str, scratch: Path) -> bytes:
    request = ["--token-ids", TOKEN_IDS, "--tokens", "2", "--attention-stages"]
    decode(samebits, model, *request, "--engine", engine, "--dump", scratch / "dump.bin")
    return (scratch / "dump.bin").read_bytes()


def as_stored(name: str, tensors: dict[str, Floats], config: Any) -> Floats:
    """Undoes what the converter did to a tensor that keeps its place."""
    family = config.model_type
    architecture = {
        "gemma3_text": "gemma3",
        "mixtral": "llama",
        "qwen3_moe": "qwen3moe",
        "gpt_oss": "gpt-oss",
    }
    arch = next(
        key for key, it in gguf.MODEL_ARCH_NAMES.items() if it == architecture.get(family, family)
    )
    names = gguf.get_tensor_name_map(arch, config.num_hidden_layers)
    is_sinks = name.endswith("sinks")
    x = tensors[names.get_name(name + ".weight" * is_sinks, try_suffixes=(".weight", ".bias"))]
    if family in ("llama", "smollm3", "granite", "granitemoe", "mixtral") and (
        "q_proj" in name or "k_proj" in name
    ):
        heads = config.num_attention_heads if "q_proj" in name else config.num_key_value_heads
        x = x.reshape(heads, -1, 2, *x.shape[1:]).swapaxes(1, 2).reshape(x.shape)
    if family.startswith("gemma") and name.endswith("norm.weight"):
        x = x - np.float32(1)
    return x.T if family == "gpt2" and ".c_" in name else x


def of_experts(name: str, tensors: dict[str, Floats]) -> Floats | None:
    """The same for the experts, whose tensors the converter stacks or splits."""
    words = name.split(".")

    def stacked(which: str) -> Floats:
        return tensors[f"blk.{words[2]}.ffn_{which}_exps.{'bias' if 'bias' in name else 'weight'}"]

    if "input_linear" in words:
        return np.concatenate([stacked("gate"), stacked("up")], axis=1)
    if "output_linear" in words:
        return stacked("down")
    if "experts" not in words:
        return None
    if words[-1] == "weight":
        which = {"w1": "gate", "w3": "up", "w2": "down"}.get(words[-2], words[-2].split("_")[0])
        return stacked(which)[int(words[-3])]  # type: ignore[no-any-return]
    x = stacked("down")
    if "gate_up" in name:
        x = np.stack([stacked("gate"), stacked("up")], axis=2)
        x = x.reshape(x.shape[0], -1, *x.shape[3:])
    return x if "bias" in name else x.swapaxes(1, 2)


def dequantise(file: Path, original: Path, folder: Path) -> set[str]:
    """Saves the file's weights as a folder like `original`, and returns their types."""
    stored = gguf.GGUFReader(file).tensors
    tensors = {it.name: gguf.dequantize(it.data, it.tensor_type) for it in stored}
    config, weights = transformers.AutoConfig.from_pretrained(original), {}
    with safetensors.safe_open(original / "model.safetensors", "np") as names:
        for name in names.keys():  # noqa: SIM118 - it is not a dict
            x = of_experts(name, tensors)
            weights[name] = np.ascontiguousarray(
                as_stored(name, tensors, config) if x is None else x
            )
    folder.mkdir(exist_ok=True)
    safetensors.numpy.save_file(weights, folder / "model.safetensors")
    shutil.copy(original / "config.json", folder)
    return {it.tensor_type.name for it in stored}


def give_tokenizer(folder: Path, family: str) -> None:
    """The converter takes only the tokenizers that it knows."""
    for file in ("tokenizer.json", "tokenizer_config.json"):
        shutil.copy(hf_hub_download(TOKENIZER, file), folder)
    if family.startswith(("gemma", "qwen", "phi3", "mixtral")) and family != "qwen3_moe":
        train_sentencepiece(folder)


def train_sentencepiece(folder: Path) -> None:
    lines = iter((source() / "README.md").read_text().splitlines())
    with open(folder / "tokenizer.model", "wb") as model:
        sentencepiece.SentencePieceTrainer.train(
            sentence_iterator=lines,
            model_writer=model,
            vocab_size=600,
            model_type="bpe",
            byte_fallback=True,
            minloglevel=2,
        )
    (folder / "tokenizer_config.json").write_text('{"tokenizer_class": "LlamaTokenizer"}')
    (folder / "tokenizer.json").unlink()


def check_family(samebits: str, name: str, scratch: Path) -> Iterator[tuple[str, bool]]:
    family, tokenizer, dtype, settings = CASES[name]
    original, wide, file = scratch / "original", scratch / "wide.gguf", scratch / "model.gguf"
    save(original, (family, tokenizer, dtype, {**settings, **WIDE, **FAMILIES[name]}), "10GB")
    give_tokenizer(original, family)
    convert(original, wide, "f32", name)
    has_experts = "num_experts_per_tok" in settings
    for kind in EVERY_TYPE if name == "llama" else ["Q4_K_M", *["MXFP4_MOE"] * has_experts]:
        quantize(wide, file, kind)
        types = dequantise(file, original, scratch / "dequantised")
        expected = dump(samebits, scratch / "dequantised", "fast", scratch)
        dumps = (dump(samebits, file, engine, scratch) for engine in ("fast", "reference"))
        yield f"{kind:10}{' '.join(sorted(types))}", all(it == expected for it in dumps)
    parts = split(file, scratch / "part", 7)
    yield f"in {len(parts)} parts", dump(samebits, parts[-1], "fast", scratch) == expected


def give_later_tokenizer(folder: Path, family: str) -> None:
    """Gemma 4's converter takes any tokenizer with byte fallback, and GLM's wants these tokens."""
    if family == "gemma4_text":
        tokenizer = transformers.AutoTokenizer.from_pretrained(folder)
        tokenizer.add_tokens([f"<{n}>" for n in range(len(tokenizer), SIZES["vocab_size"])])
    else:
        tokenizer = transformers.AutoTokenizer.from_pretrained(TOKENIZER)
        tokenizer.add_tokens(["[gMASK]", "<|user|>", "<|observation|>"], special_tokens=True)
    tokenizer.save_pretrained(folder)
    # Unless the config names some code, transformers takes Qwen's class, whatever it says.
    file = folder / "tokenizer_config.json"
    unused = {"auto_map": {"AutoTokenizer": ["absent.Tokenizer", None]}}
    if family == "qwen3_5_moe_text":
        file.write_text(json.dumps(json.loads(file.read_text()) | unused))


def logits(samebits: str, model: Path, scratch: Path) -> Floats:
    dump(samebits, model, "fast", scratch)
    records = read_dump(scratch / "dump.bin")
    return np.stack([x for name, x in records.items() if name.endswith("logits")])


def check_with(samebits: str, model: Path, precision: str, *decoder: str | Path) -> Any:
    request = ["--model", str(model), "--token-ids", TOKEN_IDS, "--approximate", "--no-diagnosis"]
    request += ["--precision", precision, "--json"]
    command = [samebits, "check", *request, "--timeout", "600", "--", sys.executable, *decoder]
    return json.loads(subprocess.run(command, capture_output=True, check=False).stdout)


def is_only_batch_noisy(report: Any) -> bool:
    """Whether the prompt, its steps and its repeat passed, and the batch was too noisy to tell."""
    noisy = [case["name"] for case in report["cases"] if case["too_noisy"]]
    return noisy == ["model/invariance/batch"] and report["counts"].get("pass") == 3


def tensors_of(reader: gguf.GGUFReader) -> dict[str, Floats]:
    """Without dimensions of 1, and with all fused that may be."""
    tensors = {it.name: gguf.dequantize(it.data, it.tensor_type).squeeze() for it in reader.tensors}
    for name in list(tensors):
        for first, second, both in FUSABLE:
            if f".{first}." in name and (other := name.replace(first, second)) in tensors:
                halves = [tensors.pop(name), tensors.pop(other)]
                tensors[name.replace(first, both)] = np.concatenate(halves, axis=-2)
    return tensors


def differences(ours: Path, theirs: Path) -> list[str]:
    """The tensors that differ, and the keys that both files have with other values."""
    readers = [gguf.GGUFReader(file) for file in (ours, theirs)]
    a, b = map(tensors_of, readers)
    found = sorted(a.keys() ^ b.keys())
    for name in sorted(a.keys() & b.keys()):
        # Each has its own exp.
        bound = 3e-7 * name.endswith("ssm_a")
        if a[name].shape != b[name].shape or not np.allclose(a[name], b[name], bound, 0):
            found.append(name)
    keys, their_keys = (reader.fields for reader in readers)
    for key in sorted(keys.keys() & their_keys.keys()):
        if not key.startswith(("GGUF.", "tokenizer.")) and not key.endswith(IDLE_KEYS):
            # One number may stand for a list of equals.
            own, other = np.broadcast_arrays(keys[key].contents(), their_keys[key].contents())
            found += [key] * (not np.array_equal(own, other))
    return found


def check_conversion(
    samebits: str, folder: Path, theirs: Path, is_exact: bool, scratch: Path
) -> Iterator[tuple[str, bool]]:
    expected, found = (logits(samebits, model, scratch) for model in (folder, theirs))
    error = np.linalg.norm(found - expected) / np.linalg.norm(expected)
    if is_exact:
        yield "the folder's bits", found.tobytes() == expected.tobytes()
    else:
        yield f"the folder's logits, within {error:.1e}", bool(error <= MOST_ERROR)

    ours, narrow, wide = (scratch / f"{name}.gguf" for name in ("ours", "narrow", "wide"))
    check_with(samebits, folder, "fp32", "-c", KEEPER, ours)
    unlike = differences(ours, theirs) if ours.exists() else ["there is none"]
    yield f"our file is the converter's {' '.join(unlike[:4])}", not unlike
    adapter = Path(__file__).parents[1] / "decoders" / "llama_cpp_adapter.py"
    config = (folder / "config.json").read_text()
    # ggml takes GELU from a table of f16. At that precision, rounding changes the choice of experts.
    precision = "fp16" if "gelu" in config else "fp32"
    may_be_noisy = '"enable_moe_block": true' in config
    for whose, model in [("the converter's", theirs), ("our", folder)]:
        report = check_with(samebits, model, precision, adapter, "--precision", "fp32")
        if may_be_noisy and is_only_batch_noisy(report):
            yield f"llama.cpp runs {whose} file; batch not judged", True
        else:
            yield f"llama.cpp runs {whose} file", report["status"] == "holds"

    quantize_by_library(theirs, narrow, "IQ4_XS")
    quantize_by_library(narrow, wide, "F32")
    types, wide_types = (
        {it.tensor_type.name for it in gguf.GGUFReader(file).tensors} for file in (narrow, wide)
    )
    is_same = dump(samebits, narrow, "fast", scratch) == dump(samebits, wide, "fast", scratch)
    yield f"IQ4_XS    {' '.join(sorted(types))}", is_same and wide_types == {"F32"}


def check_converted(samebits: str, name: str, scratch: Path) -> Iterator[tuple[str, bool]]:
    model, folder, file = CONVERTED[name], scratch / "original", scratch / "theirs.gguf"
    give_later_tokenizer(folder, save_converted(folder, model))
    config = (folder / "config.json").read_text()
    if model.is_read_plainly:
        (folder / "config.json").write_text(config.replace('"model_type"', '"hidden_type"'))
    convert(folder, file, "f32", name, *model.flags)
    (folder / "config.json").write_text(config)
    return check_conversion(samebits, folder, file, model.is_exact, scratch)


def check_real(samebits: str, scratch: Path) -> Iterator[tuple[str, bool]]:
    folder = Path(snapshot_download(REAL, allow_patterns=["*.json", "*.safetensors"]))
    convert(folder, scratch / "theirs.gguf", "bf16", "real")
    return check_conversion(samebits, folder, scratch / "theirs.gguf", True, scratch)


def with_vocabulary(vocabulary: Path, file: Path, rule: str | None) -> None:
    """Writes the least model that has this tokenizer, or this with another rule for splitting."""
    writer, fields = gguf.GGUFWriter(file, "llama"), gguf.GGUFReader(vocabulary).fields
    for key, field in fields.items():
        if key.startswith("tokenizer.ggml.") or key == "general.name":
            value = rule if rule and key == "tokenizer.ggml.pre" else field.contents()
            writer.add_key_value(key, value, field.types[0], *field.types[1:])
    for key in ("embedding_length", "feed_forward_length"):
        writer.add_uint32(f"llama.{key}", 2)
    writer.add_context_length(1 << 16)
    writer.add_block_count(1)
    writer.add_head_count(1)
    writer.add_layer_norm_rms_eps(1e-5)
    shapes = {"token_embd": [len(fields["tokenizer.ggml.tokens"].data), 2], "output_norm": [2]}
    shapes |= {f"blk.0.{it}_norm": [2] for it in ("attn", "ffn")}
    shapes |= {f"blk.0.attn_{it}": [2, 2] for it in ("q", "k", "v", "output")}
    shapes |= {f"blk.0.ffn_{it}": [2, 2] for it in ("gate", "up", "down")}
    for name, shape in shapes.items():
        writer.add_tensor(f"{name}.weight", np.ones(shape, np.float32))
    writer.write_header_to_file()
    writer.write_kv_data_to_file()
    writer.write_tensors_to_file()
    writer.close()


def check_tokenizers(samebits: str, scratch: Path) -> Iterator[tuple[str, bool]]:
    draw, file = random.Random(1), scratch / "vocabulary.gguf"
    texts = ["".join(draw.choices(FRAGMENTS, k=count)) for count in (1, 2, 5, 3000)]
    texts.append((source() / "README.md").read_text())
    rules = [("llama-bpe", rule) for rule in SPLIT_RULES]
    for name, rule in [*((name, None) for name in VOCABULARIES), *rules]:
        with_vocabulary(source() / "models" / f"ggml-vocab-{name}.gguf", file, rule)
        theirs, count, agree = llama_cpp.Llama(str(file), verbose=False), 0, True
        for text in texts:
            ids = decode(samebits, file, f"--prompt={text}", "--tokens", "1")["prompt_token_ids"]
            agree &= ids == theirs.tokenize(text.encode(), add_bos=False, special=True)
            count += len(ids)
        yield f"{name} {f'split as {rule}, ' if rule else ''}{count} ids", agree


def main() -> int:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("samebits", nargs="?", default="samebits", help="the binary")
    names = [*FAMILIES, *CONVERTED, "real", "tokenizers"]
    parser.add_argument("--only", choices=names, action="append")
    args = parser.parse_args()
    transformers.logging.disable_progress_bar()

    failures = 0
    for name in args.only or names:
        with tempfile.TemporaryDirectory() as scratch:
            if name in FAMILIES:
                results = check_family(args.samebits, name, Path(scratch))
            elif name in CONVERTED:
                results = check_converted(args.samebits, name, Path(scratch))
            elif name == "real":
                results = check_real(args.samebits, Path(scratch))
            else:
                results = check_tokenizers(args.samebits, Path(scratch))
            for what, holds in results:
                print(f"{name:24}{what:56}{'ok' if holds else 'DIFFERS'}", flush=True)
                failures += not holds
    return int(failures > 0)


if __name__ == "__main__":
    sys.exit(main())
