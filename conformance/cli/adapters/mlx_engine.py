#!/usr/bin/env python3
"""MLX, with the models of mlx-lm. It returns logits only. --quantisation and --cache are in bits."""

import copy
import dataclasses
from pathlib import Path
from typing import Any

import common

with common.importing("mlx_lm", "mlx-lm mlx[cpu]"):
    import mlx.core as mx
    import mlx_lm
    import numpy as np
    from mlx_lm.generate import maybe_quantize_kv_cache
    from mlx_lm.models.cache import can_trim_prompt_cache, make_prompt_cache, trim_prompt_cache
    from mlx_lm.utils import load_model, quantize_model

TYPES = {"fp32": mx.float32, "fp16": mx.float16, "bf16": mx.bfloat16}


@dataclasses.dataclass
class Cached:
    model: Any
    cache: list[Any]
    # 0 leaves the cache in floats.
    cache_bits: int
    group_size: int

    def feed(self, tokens: list[int]) -> Any:
        logits = self.model(mx.array([tokens]), cache=self.cache)[0, -1]
        if self.cache_bits:
            try:
                maybe_quantize_kv_cache(self.cache, 0, self.group_size, self.cache_bits)
            except ValueError as error:
                raise NotImplementedError(str(error)) from error
        return np.array(logits.astype(mx.float32))

    def rewind(self, count: int) -> None:
        if not can_trim_prompt_cache(self.cache):
            raise NotImplementedError("mlx-lm cannot trim this cache")
        trim_prompt_cache(self.cache, count)

    def fork(self) -> "Cached":
        # As its server's store of prompts does.
        return dataclasses.replace(self, cache=copy.deepcopy(self.cache))


def main() -> None:
    parser = common.options(
        __doc__,
        devices=["cpu", "gpu"],
        device=None,
        quantisations=["2", "3", "4", "5", "6", "8"],
        caches=["4", "8"],
    )
    parser.add_argument("--group-size", type=int, choices=[32, 64, 128], default=32)
    args = parser.parse_args()
    if args.device:
        try:
            mx.set_default_device(getattr(mx, args.device))
        except ValueError as error:
            parser.error(str(error))

    def load(folder: str, _workspace: Path) -> Any:
        model, config = load_model(Path(folder))
        model.set_dtype(TYPES[args.precision])
        if args.quantisation:
            # mlx-lm would leave such a matrix as it is, and then no quantisation is tested.
            matrices = (m.weight for _, m in model.named_modules() if hasattr(m, "to_quantized"))
            if any(matrix.shape[-1] % args.group_size for matrix in matrices):
                raise NotImplementedError(f"widths must be multiples of {args.group_size}")
            model, _ = quantize_model(model, config, args.group_size, int(args.quantisation))
        return model

    def start(model: Any) -> Cached:
        return Cached(model, make_prompt_cache(model), int(args.cache or 0), args.group_size)

    name = f"mlx-lm {mlx_lm.__version__}, MLX {mx.__version__}"
    name += f", {args.quantisation} bits" * bool(args.quantisation)
    name += f", {args.cache}-bit cache" * bool(args.cache)
    hello = common.describe(name, args.precision, "mlx-affine", *common.DETOURS)
    common.serve_sequences(hello, load, start)


if __name__ == "__main__":
    main()
