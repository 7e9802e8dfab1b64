#!/usr/bin/env python3
"""MLX, with the models of mlx-lm, as a samebits decoder. It returns logits only.

samebits probe -- python mlx_adapter.py --precision bf16
"""

import argparse
import functools
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import mlx.core as mx
import mlx_lm
import numpy as np
from mlx_lm.models.cache import make_prompt_cache
from mlx_lm.utils import load_model
from protocol import Record, Request, serve, with_positions, write_dump

PRECISIONS = {"fp32": mx.float32, "fp16": mx.float16, "bf16": mx.bfloat16}
EXTENSIONS = ["weight-types", "head-dim", "more-biases", "qk-norm", "rope-llama3", "sliding-window"]


@functools.lru_cache(maxsize=1)
def load(folder: str, precision: str) -> Any:
    try:
        model, _ = load_model(Path(folder))
    except (TypeError, ValueError) as error:
        raise NotImplementedError(f"mlx-lm rejects this model: {error}") from error
    model.set_dtype(PRECISIONS[precision])
    return model


def records(model: Any, chunks: list[list[int]]) -> Iterator[Record]:
    cache = make_prompt_cache(model)
    for first, chunk in with_positions(chunks):
        logits = model(mx.array([chunk]), cache=cache)[0, -1]
        yield f"p{first + len(chunk) - 1}.logits", np.array(logits.astype(mx.float32))


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("--precision", choices=PRECISIONS, default="fp32")
    args = parser.parse_args()

    def forward(request: Request) -> None:
        model = load(request["model"], args.precision)
        write_dump(request["out"], records(model, request["chunks"]))

    hello = {
        "name": f"mlx-lm {mlx_lm.__version__}, MLX {mx.__version__}",
        "precision": args.precision,
        "kv_cache": True,
        "capabilities": ["forward", *EXTENSIONS],
    }
    serve(hello, {"forward": forward})


if __name__ == "__main__":
    main()
