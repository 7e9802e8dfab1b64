"""Has each library quantise a checkpoint, and then say what weights its own files stand for.

A writer takes a plain folder and an empty one. It fills the second, and returns the same model as
F32 tensors. Scales are widened to f32 before the library reads them, because most libraries
compute in the type of the scales.
"""

import importlib
import importlib.util
import json
import sys
from collections.abc import Callable
from pathlib import Path
from types import SimpleNamespace
from typing import Any

import torch
import transformers
from safetensors.torch import load_file, save_file

Tensors = dict[str, torch.Tensor]
Writer = Callable[[Path, Path], Tensors]
WEIGHTS = "model.safetensors"
# What a checkpoint has only for an engine that rounds its activations.
OF_ACTIVATIONS = ("input_scale", "input_global_scale", "input_zero_point", "k_scale", "v_scale")


def read_config(folder: Path) -> dict[str, Any]:
    return dict(json.loads((folder / "config.json").read_text()))


def save(folder: Path, config: dict[str, Any], tensors: Tensors) -> None:
    folder.mkdir(exist_ok=True)
    (folder / "config.json").write_text(json.dumps(config))
    save_file({name: x.contiguous().clone() for name, x in tensors.items()}, folder / WEIGHTS)


def without_init(module: str) -> Any:
    """AutoAWQ's and AutoGPTQ's packages need transformers 4. Their layers do not."""
    parts = module.split(".")
    for package in (".".join(parts[:end]) for end in range(1, len(parts))):
        if package not in sys.modules:
            spec = importlib.util.find_spec(package)
            if spec is None:
                raise ModuleNotFoundError(package)
            sys.modules[package] = importlib.util.module_from_spec(spec)
    return importlib.import_module(module)


def by_matrix(
    settings: dict[str, Any], convert: Callable[[torch.Tensor], tuple[Tensors, torch.Tensor]]
) -> Writer:
    """`convert` gives the tensors that replace a projection's, and what they stand for."""

    def write(source: Path, folder: Path) -> Tensors:
        plain: dict[str, Any] = load_file(source / WEIGHTS)
        stored = dict(plain)
        for name in [name for name in plain if name.endswith(("_proj.weight", "_proj"))]:
            parts, plain[name] = convert(stored.pop(name))
            # A stack of experts has no `.weight` in its name.
            names = {part: f"{name.removesuffix('.weight')}.{part}" for part in parts}
            if name.endswith("_proj"):
                names = {part: part.replace("weight", name) for part in parts}
            stored |= {names[part]: x for part, x in parts.items()}
        save(folder, {**read_config(source), "quantization_config": settings}, stored)
        return plain

    return write


def linear_of(weight: torch.Tensor) -> torch.nn.Linear:
    linear = torch.nn.Linear(weight.shape[1], weight.shape[0], bias=False, device="meta")
    linear.weight = torch.nn.Parameter(weight, requires_grad=False)
    return linear


def transformers_fp8(block: tuple[int, int] | None, **more: str) -> Writer:
    from transformers.integrations.finegrained_fp8 import Fp8Dequantize, Fp8Quantize

    config = transformers.FineGrainedFP8Config(weight_block_size=block, **more)
    owner = SimpleNamespace(quantization_config=config)

    def convert(weight: torch.Tensor) -> tuple[Tensors, torch.Tensor]:
        codes, scales = Fp8Quantize(owner).convert({"x.weight": weight}).values()
        plain = Fp8Dequantize(owner)._dequantize_one(codes, scales, torch.float32)
        return {"weight": codes, "weight_scale_inv": scales}, plain

    return by_matrix(config.to_dict(), convert)


def awq(group: int) -> Writer:
    def convert(weight: torch.Tensor) -> tuple[Tensors, torch.Tensor]:
        gemm = without_init("awq.modules.linear.gemm")
        size = weight.shape[1] if group == -1 else group
        rounded, scales, zeros = gptq_rounding(weight, 4, torch.arange(weight.shape[1]) // size)
        layer = gemm.WQLinear_GEMM.from_linear(linear_of(rounded), 4, size, False, scales, zeros)
        plain = gemm.dequantize_gemm(layer.qweight, layer.qzeros, layer.scales.float(), 4, size)
        return layer.state_dict(), plain.T

    settings = {"bits": 4, "group_size": group, "version": "gemm", "zero_point": True}
    return by_matrix({"quant_method": "awq", **settings}, convert)


def gptq_rounding(
    weight: torch.Tensor, bits: int, groups: torch.Tensor, symmetric: bool = False
) -> tuple[torch.Tensor, torch.Tensor, torch.Tensor]:
    """The nearest weights that have a code, and their scales and zeros as `[groups, out]`."""
    rounder = without_init("auto_gptq.quantization.quantizer").Quantizer()
    rounder.configure(bits, perchannel=True, sym=symmetric)
    rounded, scales, zeros = weight.float().clone(), [], []
    for group in groups.unique():
        rounder.find_params(rounded[:, groups == group], weight=True)
        # Version 1 cannot hold a zero of 0.
        rounder.scale, rounder.zero = rounder.scale.half().float(), rounder.zero.clamp(min=1)
        rounded[:, groups == group] = rounder.quantize(rounded[:, groups == group])
        scales.append(rounder.scale)
        zeros.append(rounder.zero)
    return rounded, torch.cat(scales, 1).T.contiguous(), torch.cat(zeros, 1).T.contiguous()


def gptq(
    bits: int, group: int, *, act_order: bool = False, sym: bool = False, version: int = 1
) -> Writer:
    def convert(weight: torch.Tensor) -> tuple[Tensors, torch.Tensor]:
        rows, cols = weight.shape
        order = torch.randperm(cols) if act_order else torch.arange(cols)
        groups = (order // (cols if group == -1 else group)).int()
        rounded, scales, zeros = gptq_rounding(weight, bits, groups, sym)
        # Its older releases gave every layer a bias, and so published files have them, of zeros.
        layer = without_init("auto_gptq.nn_modules.qlinear.qlinear_cuda").QuantLinear(
            bits, group, cols, rows, bias=sym
        )
        layer.pack(linear_of(rounded), scales.T, zeros.T, groups)
        parts = {**layer.state_dict(), "scales": layer.scales.half()}
        if version == 2:
            # AutoGPTQ has only version 1. This is how GPTQModel converts it, at 4 bits.
            parts["qzeros"] = parts["qzeros"] + 0x11111111
        return parts, layer(torch.eye(cols)).T

    settings = {"bits": bits, "group_size": group, "desc_act": act_order, "sym": sym}
    kind = "gptq_v2" if version == 2 else "gptq"
    return by_matrix({"quant_method": "gptq", "checkpoint_format": kind, **settings}, convert)


def by_module(stored: Tensors, marker: str, read: Callable[[Tensors], torch.Tensor]) -> Tensors:
    """Has `read` make a weight of the tensors of each module that has a `marker`."""
    plain = {name: x for name, x in stored.items() if not name.endswith(OF_ACTIVATIONS)}
    for module in [name.removesuffix(marker) for name in plain if name.endswith("." + marker)]:
        names = [name for name in plain if name.startswith(module + "weight")]
        plain[module + "weight"] = read({it.removeprefix(module): plain.pop(it) for it in names})
    return plain


def extremes(weight: torch.Tensor, args: Any) -> tuple[torch.Tensor, torch.Tensor]:
    """The least and the greatest weight under each scale."""
    if args.strategy == "tensor":
        return weight.min().reshape(1), weight.max().reshape(1)
    tile = args.block_structure or [1, args.group_size or weight.shape[1]]
    least, most = (
        torch.nn.functional.max_pool2d(x[None].float(), tile, ceil_mode=True)[0].to(weight.dtype)
        for x in (-weight, weight)
    )
    return -least, most


def compressed_tensors(kind: str, activations: bool = False, **weights: Any) -> Writer:
    def write(source: Path, folder: Path) -> Tensors:
        from compressed_tensors import quantization as q
        from compressed_tensors.compressors import BaseCompressor, ModelCompressor
        from compressed_tensors.compressors.nvfp4.helpers import unpack_fp4_from_uint8
        from compressed_tensors.quantization.utils import calculate_qparams, generate_gparam

        args = q.QuantizationArgs(**weights)
        inputs = q.QuantizationArgs(num_bits=8, type=args.type) if activations else None
        scheme = q.QuantizationScheme(targets=["Linear"], weights=args, input_activations=inputs)
        model = transformers.AutoModelForCausalLM.from_pretrained(source)
        config = q.QuantizationConfig(config_groups={"group_0": scheme}, ignore=["lm_head"])
        q.apply_quantization_config(model, config)
        for module in (it for it in model.modules() if hasattr(it, "weight_scale")):
            least, most = extremes(module.weight.data, args)
            whole = None
            if hasattr(module, "weight_global_scale"):
                whole = module.weight_global_scale.data = generate_gparam(least.min(), most.max())
            scales, zeros = calculate_qparams(least, most, args, whole)
            module.weight_scale.data.copy_(scales)
            module.weight_zero_point.data.copy_(zeros)
        compressor = ModelCompressor.from_pretrained_model(model, kind)
        compressor.compress_model(model)
        model.save_pretrained(folder)
        compressor.update_config(folder)

        def read(parts: Tensors) -> Any:
            parts["weight_scale"] = scales = parts["weight_scale"].float()
            if "weight_global_scale" not in parts:
                return BaseCompressor.get_value_from_registry(kind).decompress(parts, scheme)[
                    "weight"
                ]
            # The steps of its `decompress`, which always ends in bf16.
            rows, width = parts["weight_packed"].shape
            codes = unpack_fp4_from_uint8(parts["weight_packed"], rows, 2 * width, torch.float32)
            return q.dequantize(codes, scales, args=args, global_scale=parts["weight_global_scale"])

        return by_module(load_file(folder / WEIGHTS), "weight_scale", read)

    return write


def modelopt(recipe: str, *, in_config: bool = True) -> Writer:
    """Without `in_config`, only `hf_quant_config.json` names the format, as in older exports."""

    def write(source: Path, folder: Path) -> Tensors:
        if not hasattr(torch.jit, "script"):
            setattr(torch.jit, "script", lambda function: function)  # noqa: B010
        import modelopt.torch.quantization as mtq
        from modelopt.torch.export import export_hf_checkpoint
        from modelopt.torch.quantization.qtensor import FP8QTensor, NVFP4QTensor

        model = transformers.AutoModelForCausalLM.from_pretrained(source)
        mtq.quantize(model, getattr(mtq, recipe), lambda it: it(torch.arange(8)[None]))
        # The export runs the model once, and its rounding to FP4 needs a GPU.
        for module in model.modules():
            if isinstance(module, mtq.nn.TensorQuantizer):
                module.disable_quant()
        export_hf_checkpoint(model, export_dir=folder)
        if not in_config:
            (folder / "config.json").write_text(json.dumps(read_config(source)))

        def read(parts: Tensors) -> Any:
            codes, scales = parts["weight"], parts["weight_scale"]
            if "weight_scale_2" in parts:
                shape = torch.Size([codes.shape[0], 2 * codes.shape[1]])
                return NVFP4QTensor(shape, torch.float32, codes).dequantize(
                    scale=scales, double_scale=parts["weight_scale_2"], block_sizes={-1: 16}
                )
            tensor = FP8QTensor(codes.shape, torch.float32, codes)
            if scales.ndim < 2:
                return tensor.dequantize(scale=scales.reshape(-1, 1))
            grid = scales.reshape(scales.shape[0], -1)
            return tensor.dequantize(scale=grid, block_sizes={-1: 128, -2: 128})

        return by_module(load_file(folder / WEIGHTS), "weight_scale", read)

    return write


def for_mlx(source: Path) -> dict[str, Any]:
    """mlx-lm wants the keys of transformers 4, with which these models are published."""
    config = read_config(source)
    if "rope_theta" in config.get("rope_parameters", {}):
        rope = config.pop("rope_parameters")
        config |= {key: x for key, x in rope.items() if key != "rope_type"} | {"rope_scaling": None}
    if config["model_type"] == "qwen3_moe":
        config["num_experts"] = config.pop("num_local_experts")
    if config["model_type"] == "gemma4_text":
        [own] = config.pop("per_layer_config").values()
        config["global_head_dim"] = own["head_dim"]
    if config["model_type"] == "granitemoehybrid":
        older = {"linear_attention": "mamba", "full_attention": "attention"}
        config["layer_types"] = [older[kind] for kind in config["layer_types"]]
    return config


def mlx_layout(source: Path, folder: Path) -> Tensors:
    """mlx-lm renames, stacks, turns and shifts tensors. In f32, that changes no weight."""
    from mlx_lm import utils

    plain = {name: x.float() for name, x in load_file(source / WEIGHTS).items()}
    save(folder, for_mlx(source), plain)
    model, config = utils.load_model(folder)
    (folder / WEIGHTS).unlink()
    utils.save_model(folder, model)
    utils.save_config(config, folder / "config.json")
    return plain


def mlx(bits: int, group: int, *, mixed: bool = False) -> Writer:
    """The plain tensors keep mlx-lm's names and layouts, which `mlx_layout` checks."""

    def write(source: Path, folder: Path) -> Tensors:
        import mlx.core as mx
        import numpy as np
        from mlx.utils import tree_flatten
        from mlx_lm import utils

        def own_bits(path: str, _: Any) -> Any:
            return {"bits": 6, "group_size": 64} if "down_proj" in path else "k_proj" not in path

        save(folder, for_mlx(source), load_file(source / WEIGHTS))
        model, config = utils.load_model(folder)
        (folder / WEIGHTS).unlink()
        choose = own_bits if mixed else None
        model, config = utils.quantize_model(model, config, group, bits, quant_predicate=choose)
        utils.save_model(folder, model)
        utils.save_config(config, folder / "config.json")

        model, _ = utils.load_model(folder)
        model.set_dtype(mx.float32)
        plain: dict[str, Any] = dict(tree_flatten(model.parameters()))
        for name, module in model.named_modules():
            if "scales" in module:
                parts = [plain.pop(f"{name}.{part}") for part in ("weight", "scales", "biases")]
                plain[f"{name}.weight"] = mx.dequantize(*parts, module.group_size, module.bits)
        return {name: torch.from_numpy(np.array(x)) for name, x in plain.items()}

    return write
