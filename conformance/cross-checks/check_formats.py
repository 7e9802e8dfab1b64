#!/usr/bin/env python3
"""Has each library write a quantised checkpoint, and holds samebits to that library's reading of it.

    scripts/peers check_formats.py [--memory] [--only TEXT] [SAMEBITS]

The library also dequantises its checkpoint into a plain F32 folder. Both folders must give the same
dump on both engines. One bit of the codes is then flipped, and the dump must change.

With --memory, a model of some hundred MB in each format must run in 1.25 times the size of its files.
"""

import argparse
import contextlib
import copy
import io
import re
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Any

import torch
import transformers
from format_writers import (
    WEIGHTS,
    Writer,
    awq,
    compressed_tensors,
    gptq,
    mlx,
    mlx_layout,
    modelopt,
    read_config,
    save,
    transformers_fp8,
)
from safetensors.torch import load_file

MOST_MEMORY = 1.25
SIZES = {
    "hidden_size": 128,
    "intermediate_size": 384,
    "num_hidden_layers": 2,
    "num_attention_heads": 4,
    "num_key_value_heads": 2,
    "head_dim": 64,
    "vocab_size": 64,
    "max_position_embeddings": 256,
    "bos_token_id": 1,
    "eos_token_id": 2,
    "pad_token_id": None,
}
# One layer of this is quantised, and then repeated until the file has LARGE_BYTES.
LARGE = {
    "hidden_size": 1024,
    "intermediate_size": 2048,
    "moe_intermediate_size": 512,
    "num_hidden_layers": 1,
    "vocab_size": 16384,
}
LARGE_BYTES = 300e6
EXPERTS = {"num_experts": 4, "num_experts_per_tok": 3, "moe_intermediate_size": 128}
LOCAL_EXPERTS = {"num_local_experts": 4, "num_experts_per_tok": 3}
ROUTED = {"n_routed_experts": 4, "num_experts_per_tok": 3, "moe_intermediate_size": 64}
ROUTED |= {"n_group": 1, "topk_group": 1}
DELTA = {
    "layer_types": ["linear_attention", "full_attention"],
    "full_attention_interval": 2,
    "linear_num_key_heads": 2,
    "linear_num_value_heads": 4,
    "linear_key_head_dim": 32,
    "linear_value_head_dim": 32,
}
DELTA_EXPERTS = {**DELTA, **EXPERTS, "shared_expert_intermediate_size": 64}
LATENT = {"q_lora_rank": 64, "kv_lora_rank": 64, "qk_nope_head_dim": 64, "qk_rope_head_dim": 32}
LATENT |= {"v_head_dim": 32, "head_dim": 32, "num_key_value_heads": 4, "first_k_dense_replace": 1}
MAMBA = {"mamba_n_heads": 8, "mamba_d_head": 32, "mamba_d_state": 32, "head_dim": 32}
MAMBA_LAYERS = {"layer_types": ["mamba", "attention"], "shared_intermediate_size": 64}
NEMOTRON = {"hybrid_override_pattern": "ME*-", "num_hidden_layers": 4, "ssm_state_size": 32}
NEMOTRON |= {"mamba_num_heads": 8, "mamba_head_dim": 32, "moe_shared_expert_intermediate_size": 64}
GEMMA4 = {
    "layer_types": ["sliding_attention", "full_attention"],
    "global_head_dim": 96,
    "hidden_size_per_layer_input": 32,
    "vocab_size_per_layer_input": 64,
    "enable_moe_block": True,
    "num_experts": 4,
    "top_k_experts": 3,
    "moe_intermediate_size": 64,
}

# A name, then the `model_type` and what else is in its config.
MODELS: dict[str, tuple[str, dict[str, Any]]] = {
    "llama": ("llama", {}),
    "llama-f32": ("llama", {"dtype": "float32"}),
    "llama-f16": ("llama", {"dtype": "float16"}),
    # No row fills its last word, and no tile at an edge is whole.
    "odd": ("qwen2", {"hidden_size": 60, "intermediate_size": 83, "head_dim": 14}),
    "tied": ("qwen3", {"tie_word_embeddings": True}),
    "phi3": ("phi3", {"head_dim": 32}),
    "qwen3_moe": ("qwen3_moe", EXPERTS),
    "mixtral": ("mixtral", {**LOCAL_EXPERTS, "head_dim": 32}),
    "qwen3_next": ("qwen3_next", DELTA_EXPERTS),
    "qwen3_5": ("qwen3_5", DELTA),
    "qwen3_5_moe": ("qwen3_5_moe", DELTA_EXPERTS),
    "qwen3_vl_moe": ("qwen3_vl_moe", {**EXPERTS, "head_dim": 128}),
    "gemma4": ("gemma4_text", GEMMA4),
    "nemotron_h": ("nemotron_h", {**NEMOTRON, **ROUTED}),
    "deepseek_v3": ("deepseek_v3", {**LATENT, **ROUTED}),
    "glm4_moe": ("glm4_moe", ROUTED),
    "granite-h": ("granitemoehybrid", {**MAMBA, **MAMBA_LAYERS, **LOCAL_EXPERTS}),
    "lfm2_moe": (
        "lfm2_moe",
        {
            **EXPERTS,
            "layer_types": ["conv", "full_attention"],
            "num_dense_layers": 1,
            "head_dim": 32,
        },
    ),
}
IN_MLX = [name for name in MODELS if name not in ("odd", "qwen3_vl_moe")]
PICTURES = {"depth": 1, "hidden_size": 32, "intermediate_size": 32, "num_heads": 2}


def integers(bits: int, strategy: str, *, packed: bool = True, **more: Any) -> Writer:
    kind = "pack-quantized" if packed else "int-quantized"
    return compressed_tensors(kind, not packed, num_bits=bits, strategy=strategy, **more)


def float8(strategy: str, **more: Any) -> Writer:
    return compressed_tensors("float-quantized", True, type="float", strategy=strategy, **more)


NVFP4 = compressed_tensors(
    "nvfp4-pack-quantized",
    num_bits=4,
    type="float",
    strategy="tensor_group",
    group_size=16,
    scale_dtype=torch.float8_e4m3fn,
    zp_dtype=torch.float8_e4m3fn,
)
FORMATS: dict[str, tuple[Writer, list[str]]] = {
    "fp8 tensor": (transformers_fp8(None), ["odd"]),
    "fp8 block": (
        transformers_fp8((32, 64)),
        ["llama", "phi3", "qwen3_moe", "deepseek_v3", "qwen3_5"],
    ),
    "fp8 block stacked": (transformers_fp8((32, 64)), ["qwen3_5_moe", "qwen3_vl_moe"]),
    "fp8 block ue8m0": (transformers_fp8((32, 32), scale_fmt="ue8m0"), ["llama"]),
    "compressed fp8 tensor": (float8("tensor"), ["odd", "llama-f32"]),
    "compressed fp8 row": (float8("channel"), ["llama", "odd"]),
    "compressed fp8 group": (float8("group", group_size=32), ["llama"]),
    "compressed fp8 block": (float8("block", block_structure=[16, 32]), ["odd", "llama-f32"]),
    "compressed int8 row": (integers(8, "channel", packed=False), ["llama", "odd"]),
    "compressed int8 row zeros": (integers(8, "channel", packed=False, symmetric=False), ["odd"]),
    "compressed int8 tensor zeros": (integers(8, "tensor", packed=False, symmetric=False), ["odd"]),
    "compressed int4 group": (integers(4, "group", group_size=32), ["llama", "llama-f32", "phi3"]),
    "compressed int4 group zeros": (
        integers(4, "group", group_size=32, symmetric=False),
        ["llama", "llama-f16", "qwen3_next"],
    ),
    "compressed int4 tensor zeros": (integers(4, "tensor", symmetric=False), ["odd"]),
    **{f"compressed packed {n} row": (integers(n, "channel"), ["odd"]) for n in (2, 3, 4, 8)},
    **{
        f"compressed packed {n} row zeros": (integers(n, "channel", symmetric=False), ["odd"])
        for n in range(1, 9)
    },
    "compressed nvfp4": (NVFP4, ["llama", "phi3"]),
    "modelopt nvfp4": (modelopt("NVFP4_DEFAULT_CFG"), ["llama", "qwen3_moe"]),
    "modelopt nvfp4 unnamed": (modelopt("NVFP4_DEFAULT_CFG", in_config=False), ["llama"]),
    "modelopt nvfp4 weights": (modelopt("W4A16_NVFP4_CFG"), ["llama"]),
    "modelopt fp8 tensor": (modelopt("FP8_DEFAULT_CFG"), ["llama"]),
    "modelopt fp8 row": (modelopt("FP8_PER_CHANNEL_PER_TOKEN_CFG"), ["llama"]),
    "modelopt fp8 block": (modelopt("FP8_2D_BLOCKWISE_WEIGHT_ONLY_CFG"), ["llama"]),
    "awq": (awq(32), ["llama", "tied", "phi3", "qwen3_moe", "qwen3_5"]),
    "awq row": (awq(-1), ["llama"]),
    **{f"gptq {n}": (gptq(n, 64), ["llama"]) for n in (2, 3, 4, 8)},
    **{f"gptq {n} act-order": (gptq(n, 32, act_order=True), ["llama"]) for n in (2, 3, 8)},
    "gptq 4 act-order": (gptq(4, 32, act_order=True), ["llama", "phi3", "qwen3_moe"]),
    "gptq 4 short group": (gptq(4, 96), ["llama"]),
    "gptq 4 row": (gptq(4, -1), ["llama"]),
    "gptq 4 symmetric": (gptq(4, 128, sym=True), ["llama", "qwen3_moe"]),
    "gptq 4 v2": (gptq(4, 32, act_order=True, version=2), ["llama"]),
    **{f"mlx {n}": (mlx(n, 64), ["llama", "llama-f16"]) for n in (2, 3, 5, 6, 8)},
    "mlx 4": (mlx(4, 32), IN_MLX),
    "mlx layout": (mlx_layout, [name for name in IN_MLX if not name.startswith("llama-")]),
    "mlx mixed": (mlx(3, 128, mixed=True), ["llama", "qwen3_moe"]),
}
# Those that --memory measures.
MEASURED = [
    ("fp8 block", "llama"),
    ("fp8 block", "qwen3_moe"),
    ("compressed int8 row", "llama"),
    ("compressed int4 group zeros", "llama"),
    ("compressed nvfp4", "llama"),
    ("modelopt nvfp4", "qwen3_moe"),
    ("awq", "llama"),
    ("gptq 4 act-order", "llama"),
    ("gptq 4 symmetric", "qwen3_moe"),
    ("gptq 4 act-order", "qwen3_moe"),
    ("mlx 4", "llama"),
    ("mlx 4", "qwen3_moe"),
]
# A child's peak starts at its parent's size, so a small process stands between.
PEAK = """import resource, subprocess, sys
subprocess.run(sys.argv[1:], stdout=subprocess.DEVNULL, check=True)
print(resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss * (1 if sys.platform == "darwin" else 1024))
"""


def save_random(folder: Path, model_name: str, sizes: dict[str, int]) -> None:
    kind, own = MODELS[model_name]
    keys = copy.deepcopy({"dtype": "bfloat16", **SIZES, **own, **sizes})
    dtype, maker = keys["dtype"], transformers.AutoModelForCausalLM
    if kind.startswith(("qwen3_5", "qwen3_vl")):
        keys = {"text_config": keys, "vision_config": dict(PICTURES)}
        maker = transformers.AutoModelForImageTextToText
    torch.manual_seed(1)
    model = maker.from_config(transformers.AutoConfig.for_model(kind, **keys), dtype=dtype)
    for parameter in model.parameters():
        is_matrix = parameter.ndim >= 2
        spread = parameter.shape[-1] ** -0.5 if is_matrix else 0.3
        torch.nn.init.normal_(parameter, 0.0 if is_matrix else 0.7, spread)
    # Qwen3.5 is published with its experts stacked.
    model.save_pretrained(folder, save_original_format=kind != "qwen3_5_moe")


def dump_of(samebits: str, folder: Path, engine: str) -> bytes:
    """Every token is fed, so every row of the embeddings is read."""
    ids = ",".join(map(str, range(SIZES["vocab_size"] or 0)))
    request = ["--model", str(folder), "--token-ids", ids, "--tokens", "2", "--engine", engine]
    command = [samebits, "decode", *request, "--dump", str(folder / "dump.bin")]
    subprocess.run(command, capture_output=True, text=True, check=True)
    return (folder / "dump.bin").read_bytes()


def flip_a_bit(folder: Path) -> None:
    tensors = load_file(folder / WEIGHTS)
    is_codes = re.compile(r"(down_proj|w2)(\.(weight|qweight|weight_packed))?$").search
    tensors[min(filter(is_codes, tensors))].view(torch.uint8).view(-1)[2] ^= 2
    save(folder, read_config(folder), tensors)


def compare(samebits: str, folder: Path, plain: Path) -> str | None:
    """Returns what is wrong, if anything."""
    expected = dump_of(samebits, plain, "reference")
    for model, engine in [(plain, "fast"), (folder, "reference"), (folder, "fast")]:
        if dump_of(samebits, model, engine) != expected:
            return f"the {engine} engine differs on the {model.name} files"
    flip_a_bit(folder)
    return "a flipped bit went unseen" if dump_of(samebits, folder, "fast") == expected else None


def measure(samebits: str, folder: Path) -> str | None:
    tensors = load_file(folder / WEIGHTS)
    layer = {name: x for name, x in tensors.items() if ".layers.0." in name}
    layers = int(LARGE_BYTES / sum(x.nbytes for x in layer.values()))
    config = {**read_config(folder), "num_hidden_layers": layers}
    # MLX's config names the modules that have bits of their own.
    for named in (tensors, config.get("quantization", {})):
        named |= {
            name.replace(".layers.0.", f".layers.{n}."): x
            for name, x in named.items()
            for n in range(layers)
        }
    save(folder, config, tensors)
    (folder / f"{WEIGHTS}.index.json").unlink(missing_ok=True)
    decode = [samebits, "decode", "--model", str(folder), "--token-ids", "1,2,3", "--tokens", "2"]
    done = subprocess.run(
        [sys.executable, "-c", PEAK, *decode], capture_output=True, text=True, check=True
    )
    size, peak = (folder / WEIGHTS).stat().st_size, int(done.stdout)
    print(f"{size / 1e6:4.0f} MB of files, peak {peak / size:.2f} times that  ", end="")
    return None if peak <= MOST_MEMORY * size else "too much"


def check(samebits: str, write: Writer, source: Path, memory: bool) -> str | None:
    with tempfile.TemporaryDirectory() as scratch:
        folder, plain = Path(scratch, "quantised"), Path(scratch, "plain")
        with contextlib.redirect_stdout(io.StringIO()), contextlib.redirect_stderr(io.StringIO()):
            tensors = write(source, folder)
        try:
            if memory:
                return measure(samebits, folder)
            save(plain, read_config(source), {name: x.float() for name, x in tensors.items()})
            return compare(samebits, folder, plain)
        except subprocess.CalledProcessError as error:
            return str(error.stderr).strip()


def main() -> int:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("samebits", nargs="?", default="samebits", help="the binary")
    parser.add_argument("--memory", action="store_true", help="measure peak memory instead")
    parser.add_argument("--only", default="", help="a pattern that a case's line must match")
    args = parser.parse_args()
    transformers.logging.set_verbosity_error()
    transformers.logging.disable_progress_bar()

    every = [(name, model) for name, (_, models) in FORMATS.items() for model in models]
    cases = [
        it for it in (MEASURED if args.memory else every) if re.search(args.only, " ".join(it))
    ]
    failures = 0
    with tempfile.TemporaryDirectory() as sources:
        for name, model in cases:
            if not (source := Path(sources, model)).exists():
                save_random(source, model, LARGE if args.memory else {})
            print(f"{name:32}{model:14}", end="", flush=True)
            problem = check(args.samebits, FORMATS[name][0], source, args.memory)
            print(problem or "ok", flush=True)
            failures += problem is not None
    print(f"{len(cases) - failures} of {len(cases)} hold")
    return int(failures > 0 or not cases)


if __name__ == "__main__":
    sys.exit(main())
