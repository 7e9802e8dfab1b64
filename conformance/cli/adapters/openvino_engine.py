#!/usr/bin/env python3
"""OpenVINO, with the export and the stateful model of optimum-intel. It returns logits only.

Without --cache, the export decides: it asks for f16, but leaves a model with quantised weights to the
runtime, whose default on a CPU is u8.
"""

import importlib.metadata
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import common

with common.importing("openvino", "optimum-intel[openvino] torch<2.14"):
    import nncf
    import openvino
    import optimum.exporters.openvino.model_configs  # noqa: F401 - slow, so it comes first
    import torch
    from optimum.intel import OVModelForCausalLM, OVWeightQuantizationConfig

    if not hasattr(torch.jit, "trace"):
        raise ImportError("its export needs torch.jit.trace, which this torch no longer has")

TYPES = {"fp32": "f32", "fp16": "f16", "bf16": "bf16"}
BITS = {"int8": 8, "int4": 4}


def feed(model: Any, chunks: common.Chunks) -> Iterator[Any]:
    cache, length = None, 0
    for chunk in chunks:
        length += len(chunk)
        mask = torch.ones(1, length, dtype=torch.long)
        # As generate does, since some families prepare their own positions and states.
        positions = torch.arange(length - len(chunk), length)[None]
        output = model(torch.tensor([chunk]), mask, cache, position_ids=positions)
        cache = output.past_key_values
        yield output.logits[0, -1].float().numpy()


def narrowest(precision: str, cache: str | None, is_quantised: bool) -> str:
    """Keys and values pass through the cache, so its type counts."""
    cache = cache or (None if is_quantised else "f16")
    types = TYPES[precision], cache
    return "bf16" if "bf16" in types else "fp16" if "f16" in types else "fp32"


def main(variant: str = "") -> None:
    """`variant` names a patch to the export, whose conversions are then kept apart."""
    parser = common.options(
        __doc__, device="CPU", quantisations=list(BITS), caches=["f32", "f16", "bf16", "u8", "u4"]
    )
    parser.add_argument("--group-size", type=int, default=32, help="of int4 weights (default: 32)")
    parser.add_argument(
        "--property", metavar="KEY=VALUE", action="append", default=[], help="of the runtime"
    )
    args = parser.parse_args()
    if malformed := [pair for pair in args.property if "=" not in pair]:
        parser.error(f"--property takes KEY=VALUE, and not {malformed[0]}")
    device, devices = args.device.upper(), openvino.Core().available_devices
    if not any(device in (name, name.partition(".")[0]) for name in devices):
        parser.error(f"OpenVINO finds only {', '.join(devices)}")
    # Left alone, a CPU that has bf16 computes in it.
    properties = {"INFERENCE_PRECISION_HINT": TYPES[args.precision]}
    if args.cache:
        properties["KV_CACHE_PRECISION"] = args.cache
    properties |= dict(pair.split("=", 1) for pair in args.property)
    group = {"group_size": args.group_size} if args.quantisation == "int4" else {}

    def convert(model: str, out: Path) -> None:
        # Otherwise a large model gets 8-bit weights unasked.
        weights: dict[str, Any] = {"load_in_8bit": False}
        if args.quantisation:
            config = OVWeightQuantizationConfig(bits=BITS[args.quantisation], **group)
            weights = {"quantization_config": config}
        # Left alone, the export traces in the weights' type, which rounds some constants too.
        if args.precision == "fp32":
            weights["torch_dtype"] = torch.float32
        try:
            export = OVModelForCausalLM.from_pretrained(
                model, export=True, compile=False, **weights
            )
        except nncf.InvalidGroupSizeError as error:
            raise NotImplementedError(f"widths must be multiples of {args.group_size}") from error
        export.save_pretrained(out)

    packages = ["optimum", "openvino", "nncf", "transformers", "torch.version"]
    converted = common.Conversions(
        "openvino", (args.quantisation, args.precision, group, variant), packages, convert
    )

    def load(model: str, workspace: Path) -> Any:
        folder = converted(model, workspace)
        return OVModelForCausalLM.from_pretrained(folder, device=device, ov_config=dict(properties))

    parts = [
        f"OpenVINO {openvino.__version__.partition('-')[0]}",
        f"optimum-intel {importlib.metadata.version('optimum-intel')}",
        args.quantisation,
        args.cache and f"{args.cache} cache",
    ]
    precision = narrowest(args.precision, args.cache, bool(args.quantisation))
    common.serve_logits(common.describe(", ".join(filter(None, parts)), precision), load, feed)


if __name__ == "__main__":
    main()
