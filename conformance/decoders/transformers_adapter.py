#!/usr/bin/env python3
"""Hugging Face transformers as a samebits decoder, with every stage taken by hooks.

samebits check --approximate -- python transformers_adapter.py
python transformers_adapter.py --dump theirs.bin --model DIR --token-ids 1,2,3
"""

import argparse
import functools
import inspect
import json
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import torch
import transformers
from protocol import Record, Request, serve, with_positions, write_dump
from transformers_faults import PATCHES
from transformers_reported_faults import FAULTS

# The package's hooks are plain Python, so they run from the checkout with nothing built.
sys.path.insert(0, str(Path(__file__).resolve().parents[1] / "python"))
from samebits._hooks import Watch
from samebits._transformers import INSIDE_ATTENTION, STAGES

EXTENSIONS = [
    *("weight-types", "shards", "head-dim", "more-biases", "qk-norm"),
    *("rope-llama3", "sliding-window", "no-rope-layers", "olmo2", "layer-norm", "softcap"),
    *("gelu", "experts", "sinks", "rope-yarn", "rope-divisors", "block-types", "gpt2", "phi3"),
    *("gemma2", "gemma3", "granite", "mixtral", "qwen3-moe", "gpt-oss"),
    *("short-conv", "lfm2"),
]
MXFP4 = transformers.Mxfp4Config(dequantize=True)
PRECISIONS = {"fp32": torch.float32, "fp16": torch.float16, "bf16": torch.bfloat16}


def empty_cache(model: Any) -> Any:
    """Without the config, it keeps every key, so that a window's scores can be placed."""
    carries_state = "conv" in (getattr(model.config, "layer_types", None) or [])
    return transformers.DynamicCache(config=model.config if carries_state else None)


def feed(model: Any, ids: torch.Tensor, cache: Any, **more: torch.Tensor) -> Any:
    # The name of this argument depends on the version.
    name = "cache" if "cache" in inspect.signature(model.forward).parameters else "past_key_values"
    with torch.inference_mode():
        return model(ids, use_cache=True, **{name: cache}, **more)


class Adapter:
    def __init__(self, precision: str, attention: str, overrides: dict[str, Any]) -> None:
        self.precision, self.attention, self.overrides = precision, attention, overrides
        self.default_threads = torch.get_num_threads()
        self.load = functools.lru_cache(maxsize=1)(self._load)
        transformers.logging.set_verbosity_error()
        transformers.logging.disable_progress_bar()

    def _load(self, folder: str) -> Any:
        try:
            config = transformers.AutoConfig.from_pretrained(folder)
        except Exception as error:
            raise NotImplementedError(f"transformers rejects this config: {error}") from error
        if self.attention == "sdpa" and config.model_type == "gpt_oss":
            raise NotImplementedError("transformers has no sdpa for sinks")
        # Only training uses it, and a family's default may lie outside a small vocabulary.
        config.pad_token_id = None
        # Mixtral's config holds None here, on which YaRN's set-up raises a TypeError.
        if getattr(config, "head_dim", 0) is None:
            config.head_dim = config.hidden_size // config.num_attention_heads
        for key, value in self.overrides.items():
            if key == "rope_theta":
                getattr(config, "rope_parameters", {})[key] = value
            else:
                setattr(config, key, value)
        return transformers.AutoModelForCausalLM.from_pretrained(
            folder,
            config=config,
            dtype=PRECISIONS[self.precision],
            attn_implementation=self.attention,
            # The default needs rows of a multiple of 16 bytes.
            experts_implementation="eager",
            **({"quantization_config": MXFP4} if hasattr(config, "quantization_config") else {}),
        )

    def records(self, folder: str, chunks: list[list[int]], stages: list[str]) -> Iterator[Record]:
        model = self.load(folder)
        cache = empty_cache(model)
        for first, chunk in with_positions(chunks):
            last = f"p{first + len(chunk) - 1}.logits"
            if not stages:
                yield last, feed(model, torch.tensor([chunk]), cache).logits[0, -1].float().numpy()
                continue
            with Watch(model) as watch:
                output = feed(model, torch.tensor([chunk]), cache)
            for name, values in watch.records(first, len(chunk), output.logits):
                if name == last or name.rpartition(".")[2] in stages:
                    yield name, values

    def generate(self, request: Request) -> Request:
        model = self.load(request["model"])
        cache, chunk, generated = empty_cache(model), request["prompt"], []
        for _ in range(request["tokens"]):
            output = feed(model, torch.tensor([chunk]), cache)
            chunk = [int(output.logits[0, -1].argmax())]
            generated += chunk
        return {"token_ids": generated}

    def forward(self, request: Request) -> None:
        torch.set_num_threads(request.get("threads", self.default_threads))
        records = self.records(request["model"], request["chunks"], request["stages"])
        write_dump(request["out"], records)

    def batch(self, request: Request) -> None:
        """Pads each step's chunks on the left, as a server would."""
        model, sequences = self.load(request["model"]), request["sequences"]
        is_padded = len({len(sequence["chunks"][0]) for sequence in sequences}) > 1
        if is_padded and getattr(model.config, "conv_bias", False):
            raise NotImplementedError("LFM2 masks its padding before it adds in_proj's bias")
        torch.set_num_threads(self.default_threads)
        records: list[list[Record]] = [[] for _ in sequences]
        mask, cache = torch.zeros(len(sequences), 0, dtype=torch.long), empty_cache(model)
        for step in range(max(len(sequence["chunks"]) for sequence in sequences)):
            chunks: list[list[int]] = [
                s["chunks"][step] if step < len(s["chunks"]) else [] for s in sequences
            ]
            width = max(map(len, chunks))
            ids = torch.tensor([[-1] * (width - len(chunk)) + chunk for chunk in chunks])
            mask = torch.cat([mask, (ids >= 0).long()], dim=1)
            positions = (mask.cumsum(1) - 1).clamp(min=0)[:, -width:]
            output = feed(
                model, ids.clamp(min=0), cache, attention_mask=mask, position_ids=positions
            )
            for i, chunk in enumerate(chunks):
                if chunk:
                    logits = output.logits[i, -1].float().numpy()
                    records[i].append((f"p{positions[i, -1]}.logits", logits))
        for sequence, its_records in zip(sequences, records, strict=True):
            write_dump(sequence["out"], its_records)


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("--precision", choices=PRECISIONS, default="fp32")
    parser.add_argument("--attention", choices=["eager", "sdpa"], default="eager")
    parser.add_argument(
        "--set", metavar="KEY=JSON", action="append", default=[], help="change a config value"
    )
    parser.add_argument(
        "--invariance", action="store_true", help="also claim invariance, to have it tested"
    )
    parser.add_argument("--logits-only", action="store_true", help="declare no stages")
    faults = PATCHES | FAULTS
    parser.add_argument("--plant", choices=faults, help="patch a fault into transformers")
    parser.add_argument("--dump", metavar="FILE", help="write one dump, instead of serving")
    parser.add_argument("--model", default="HuggingFaceTB/SmolLM2-135M", help="for --dump")
    parser.add_argument("--token-ids", default="6403,1980,253,655", help="for --dump")
    args = parser.parse_args()

    if args.plant:
        faults[args.plant]()
    pairs = (setting.split("=", 1) for setting in args.set)
    adapter = Adapter(
        args.precision, args.attention, {key: json.loads(value) for key, value in pairs}
    )
    stages = STAGES + INSIDE_ATTENTION * (args.attention == "eager")
    if args.dump:
        ids = [int(token) for token in args.token_ids.split(",")]
        write_dump(args.dump, adapter.records(args.model, [ids], stages))
        return
    invariances = ["invariant-threads", "invariant-chunks", "invariant-batch"] * args.invariance
    requests = ["forward", "generate", "batch"]
    hello = {
        "name": f"transformers {transformers.__version__}, torch {torch.__version__}",
        "precision": args.precision,
        "kv_cache": True,
        "capabilities": [*requests, "invariant-repeat", *invariances, *EXTENSIONS],
        "stages": [] if args.logits_only else stages,
    }
    serve(hello, {"forward": adapter.forward, "generate": adapter.generate, "batch": adapter.batch})


if __name__ == "__main__":
    main()
