#!/usr/bin/env python3
"""CTranslate2, behind its converter for transformers. It returns logits only.

No cache outlives a call of generate_batch, so each call first refills it with the earlier tokens, as
a static prompt. A chunk is then a prompt on top of those: all but its last token in one pass, and the
last as a decoding step. A run of single tokens is forced through one decoding loop.
"""

import itertools
import json
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import common

with common.importing("ctranslate2", "ctranslate2 transformers torch"):
    import ctranslate2
    import numpy as np
    import torch
    import transformers.modeling_utils  # noqa: F401 - slow, so it comes before any request
    from ctranslate2.converters import TransformersConverter

FLOATS = {"fp32": "float32", "fp16": "float16", "bf16": "bfloat16"}
QUANTISATIONS = ["int8", *(f"int8_{name}" for name in FLOATS.values()), "int16"]


def floats(logits: Any) -> Any:
    wide = logits.to(ctranslate2.DataType.float32)
    return np.array(wide if wide.device == "cpu" else torch.as_tensor(wide).cpu()).ravel()


def feed(model: tuple[Any, list[str]], chunks: common.Chunks) -> Iterator[Any]:
    generator, vocabulary = model
    earlier: list[str] = []

    def steps(ids: list[int], is_forced: bool) -> list[Any]:
        tokens, count = [vocabulary[token] for token in ids], len(ids) if is_forced else 1
        (result,) = generator.generate_batch(
            [tokens],
            static_prompt=earlier,
            cache_static_prompt=False,
            include_prompt_in_result=is_forced,
            max_length=count,
            end_token=[],
            return_logits_vocab=True,
        )
        earlier.extend(tokens)
        return [floats(logits) for logits in result.logits[0][:count]]

    for are_single, run in itertools.groupby(chunks, lambda chunk: len(chunk) == 1):
        for ids in [[chunk[0] for chunk in run]] if are_single else run:
            yield from steps(ids, are_single)


def main(variant: str = "") -> None:
    """`variant` names a patch to the converter, whose conversions are then kept apart."""
    parser = common.options(__doc__, quantisations=QUANTISATIONS)
    args = parser.parse_args()
    kind = args.quantisation or FLOATS[args.precision]
    if kind == "int8":
        kind = f"int8_{FLOATS[args.precision]}"
    precision = next((ours for ours, name in FLOATS.items() if kind.endswith(f"_{name}")), None)
    try:
        kinds = ctranslate2.get_supported_compute_types(args.device)
    except (ValueError, RuntimeError) as error:
        parser.error(f"--device {args.device}: {error}")
    if kind not in kinds:
        parser.error(f"on this {args.device}, CTranslate2 has only {', '.join(sorted(kinds))}")

    def convert(model: str, out: Path) -> None:
        TransformersConverter(model).convert(str(out), quantization=kind, force=True)

    packages = ["ctranslate2", "transformers", "torch.version"]
    converted = common.Conversions("ctranslate2", (kind, variant), packages, convert)

    def load(model: str, workspace: Path) -> tuple[Any, list[str]]:
        folder = converted(model, workspace)
        vocabulary = json.loads((folder / "vocabulary.json").read_text(encoding="utf-8"))
        return ctranslate2.Generator(str(folder), args.device, compute_type=kind), vocabulary

    name = f"CTranslate2 {ctranslate2.__version__}, {kind}"
    common.serve_logits(common.describe(name, precision or args.precision), load, feed)


if __name__ == "__main__":
    main()
