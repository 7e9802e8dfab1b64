#!/usr/bin/env python3
"""ONNX Runtime, with the builder and the generator of onnxruntime-genai. It returns logits only."""

import json
import tempfile
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import common

with common.importing("onnxruntime_genai", "onnxruntime-genai onnx onnx-ir transformers torch"):
    import numpy as np
    import onnxruntime
    import onnxruntime_genai as genai
    import transformers.modeling_utils  # noqa: F401 - slow, so it comes before any request
    from onnxruntime_genai.models import builder

DEVICES = ["cpu", "cuda", "dml", "webgpu", "NvTensorRtRtx"]
IO_TYPES = {"FLOAT": "fp32", "FLOAT16": "fp16", "BFLOAT16": "bf16"}
HEAD_MULTIPLE = 16
# By default the cache takes the whole context, which may be gigabytes. It must still hold a window.
LEAST_CACHE = 8192


def require_aligned_heads(model: str) -> None:
    """The builder takes any size, and attention refuses it only once it runs."""
    config = common.read_config(model)
    if "hidden_size" in config and "num_attention_heads" in config:
        size = config.get("head_dim") or config["hidden_size"] // config["num_attention_heads"]
        rope = config.get("rope_parameters") or config
        share = rope.get("partial_rotary_factor") or config.get("partial_rotary_factor") or 1
        for what, width in ("head size", size), ("rotated part of a head", int(size * share)):
            if width % HEAD_MULTIPLE:
                raise NotImplementedError(f"the {what} must be a multiple of {HEAD_MULTIPLE}")


def feed(model: tuple[Any, int], chunks: common.Chunks) -> Iterator[Any]:
    engine, context = model
    length = sum(map(len, chunks))
    if length > context:
        raise NotImplementedError("the sequence is longer than the model's context")
    params = genai.GeneratorParams(engine)
    params.set_search_options(max_length=min(max(length + 1, LEAST_CACHE), context))
    generator = genai.Generator(engine, params)
    for chunk in chunks:
        generator.append_tokens(np.array(chunk, np.int32))
        yield np.array(generator.get_logits()).ravel()


def main(variant: str = "") -> None:
    """`variant` names a patch to the builder, whose conversions are then kept apart."""
    parser = common.options(
        __doc__, devices=DEVICES, precision=None, quantisations=["int4", "int8"]
    )
    parser.add_argument(
        "--extra", metavar="KEY=VALUE", action="append", default=[], help="an option of the builder"
    )
    args = parser.parse_args()
    if malformed := [pair for pair in args.extra if "=" not in pair]:
        parser.error(f"--extra takes KEY=VALUE, and not {malformed[0]}")
    kind = args.quantisation or args.precision or "fp32"
    extra = dict(pair.split("=", 1) for pair in args.extra)
    precision = IO_TYPES[builder.set_io_dtype(kind, args.device, extra).name]
    if args.precision not in (None, precision):
        parser.error(f"on {args.device}, the builder computes {kind} in {precision}")
    if args.device == "cpu" and precision != "fp32":
        parser.error("on cpu, the builder has only fp32, int8 and int4")

    def convert(model: str, out: Path) -> None:
        with tempfile.TemporaryDirectory() as scratch:
            # The builder removes its cache's folder.
            given = None, model, str(out), kind, args.device, str(Path(scratch, "cache"))
            parsed = builder.parse_extra_options(*given, ["hf_token=false", *args.extra])
            try:
                builder.create_model(*given, **parsed)
            except NotImplementedError as error:
                # It names a model by its path.
                family = common.read_config(model)["model_type"]
                raise NotImplementedError(str(error).replace(model, family)) from error

    settings = kind, args.device, args.extra, variant
    packages = ["onnxruntime_genai", "onnxruntime", "onnx_ir", "transformers", "torch.version"]
    converted = common.Conversions("onnxruntime", settings, packages, convert)

    def load(model: str, workspace: Path) -> tuple[Any, int]:
        require_aligned_heads(model)
        folder = converted(model, workspace)
        config = json.loads((folder / "genai_config.json").read_text(encoding="utf-8"))
        return genai.Model(str(folder)), config["model"]["context_length"]

    name = f"onnxruntime-genai {genai.__version__}, ONNX Runtime {onnxruntime.__version__}, {kind}"
    common.serve_logits(common.describe(name, precision), load, feed)


if __name__ == "__main__":
    main()
