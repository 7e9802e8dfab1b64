#!/usr/bin/env python3
"""transformers as the experiments and the cross-checks use it: the adapter of `--engine transformers`,
kept clear of transformers' own faults, and with --plant to add one.

samebits check --approximate -- python transformers_adapter.py --plant erf-gelu
python transformers_adapter.py --dump theirs.bin --model DIR --token-ids 1,2,3
"""

import os
import sys
from pathlib import Path
from typing import Any

# --dump may fetch its model.
os.environ.setdefault("HF_HUB_OFFLINE", "0")
sys.path.append(str(Path(__file__).resolve().parents[1] / "cli" / "adapters"))
import transformers_engine as stock
from wire import Request

# isort: split
import transformers
from transformers_family_faults import FAULTS as FAMILY_FAULTS
from transformers_faults import PATCHES
from transformers_reported_faults import FAULTS


class Adapter(stock.Adapter):
    def settings(self, config: Any) -> dict[str, Any]:
        # Only training uses it, and a family's default may lie outside a small vocabulary.
        # But Gemma 4 puts that token in place of pictures, even where there are none.
        text = config.get_text_config()
        text.pad_token_id = None if text is config else 0
        # Mixtral's config holds None here, on which YaRN's set-up raises a TypeError.
        if vars(config).get("head_dim", 0) is None:
            config.head_dim = config.hidden_size // config.num_attention_heads
        # The router scores a group by its best two, and raises a RuntimeError if it has only one.
        if getattr(text, "n_routed_experts", 2) < 2 * (getattr(text, "n_group", 1) or 1):
            raise NotImplementedError("its router needs two experts in each group")
        # The default needs rows of a multiple of 16 bytes.
        settings = {"experts_implementation": "eager"} | super().settings(config)
        if hasattr(config, "quantization_config"):
            settings["quantization_config"] = transformers.Mxfp4Config(dequantize=True)
        return settings

    def empty_cache(self, model: Any, is_watched: bool = False) -> Any:
        cache = super().empty_cache(model, is_watched=True)
        # A mask is sized by a layer of attention, even in a model that has none to use it.
        if not any(isinstance(it, transformers.DynamicLayer) for it in cache.layers):
            cache.layers.append(transformers.DynamicLayer())
        # The cache asks its first layer for the length, though Nemotron's may keep nothing.
        keeping = next(it for it in cache.layers if hasattr(it, "get_seq_length"))
        if keeping is not cache.layers[0]:
            cache.layers[0].get_seq_length = keeping.get_seq_length
        return cache

    def batch(self, request: Request) -> None:
        is_padded = len({len(sequence["chunks"][0]) for sequence in request["sequences"]}) > 1
        projections = [
            module
            for name, module in self.load(request["model"]).named_modules()
            if name.endswith(".in_proj")
        ]
        if is_padded and any(it.bias is not None for it in projections):
            raise NotImplementedError("it masks its padding before it adds in_proj's bias")
        super().batch(request)


def main() -> None:
    parser, faults = stock.options(), PATCHES | FAULTS | FAMILY_FAULTS
    parser.description = __doc__
    parser.set_defaults(attention="eager")
    parser.add_argument("--plant", choices=faults, help="patch a fault into transformers")
    if fault := parser.parse_args().plant:
        faults[fault]()
    stock.main(parser, Adapter)


if __name__ == "__main__":
    main()
