#!/usr/bin/env python3
"""An adapter of `--engine`, with one fault planted in the engine's converter.

samebits check --approximate -- python planted_engine.py onnxruntime --plant rope-base
"""

import argparse
import importlib
import sys
from collections.abc import Callable
from pathlib import Path
from typing import Any

sys.path.append(str(Path(__file__).resolve().parents[1] / "cli" / "adapters"))

# The factors on the rotary base, and on the scale of the scores.
FAULTS = {"rope-base": (2.0, 1.0), "score-scale": (1.0, 1.1)}


def in_ctranslate2(base: float, scale: float) -> None:
    converter = importlib.import_module("ctranslate2.converters").TransformersConverter
    original = converter._load

    def load(self: Any) -> Any:
        spec = original(self)
        for attention in (layer.self_attention for layer in spec.decoder.layer):
            if hasattr(attention, "rotary_base"):
                attention.rotary_base *= base
            if scale != 1:
                # Unless the loader set a scale, this is a marker that stands for the usual one.
                right = attention.queries_scale
                if isinstance(right, str):
                    right = (attention.linear[1].weight.shape[1] / spec.decoder.num_heads) ** -0.5
                attention.queries_scale = float(right * scale)
        return spec

    converter._load = load


def in_onnxruntime(base: float, scale: float) -> None:
    builder = importlib.import_module("onnxruntime_genai.models.builder").Model
    original = builder.make_model

    def make_model(self: Any, *args: Any) -> Any:
        self.rope_attrs["theta"] *= base
        self.attention_attrs["scale"] *= scale
        return original(self, *args)

    builder.make_model = make_model


def in_openvino(base: float, scale: float) -> None:
    exporter: Any = importlib.import_module("optimum.exporters.openvino.convert")
    original = exporter.export_from_model

    def export_from_model(model: Any, *args: Any, **kwargs: Any) -> Any:
        for name, frequencies in model.named_buffers():
            if name.endswith("inv_freq"):
                count = len(frequencies)
                frequencies *= frequencies.new_tensor([base ** (-i / count) for i in range(count)])
        for module in model.modules():
            if hasattr(module, "scaling"):
                module.scaling *= scale
        return original(model, *args, **kwargs)

    exporter.export_from_model = export_from_model


ENGINES: dict[str, Callable[[float, float], None]] = {
    "ctranslate2": in_ctranslate2,
    "onnxruntime": in_onnxruntime,
    "openvino": in_openvino,
}


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__,
        epilog="Other options are the adapter's.",
        formatter_class=argparse.RawDescriptionHelpFormatter,
        allow_abbrev=False,
    )
    parser.add_argument("engine", choices=ENGINES)
    parser.add_argument("--plant", choices=FAULTS)
    args, sys.argv[1:] = parser.parse_known_args()
    # The adapter comes first, since it turns telemetry off.
    adapter = importlib.import_module(f"{args.engine}_engine")
    if args.plant:
        ENGINES[args.engine](*FAULTS[args.plant])
    adapter.main(variant=args.plant or "")


if __name__ == "__main__":
    main()
