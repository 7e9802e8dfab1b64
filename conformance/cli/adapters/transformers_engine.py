#!/usr/bin/env python3
"""Hugging Face transformers, with every stage taken by hooks.

Only --attention eager shows the stages inside attention. To write one dump instead of serving:
python transformers_engine.py --dump theirs.bin --model DIR --token-ids 1,2,3
"""

import argparse
import copy
import inspect
import json
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import common
from wire import Record, Request, serve, with_positions, write_dump

with common.importing("transformers", "transformers torch accelerate"):
    import torch
    import transformers
    import transformers.modeling_utils
    from samebits._hooks import Watch
    from samebits._reference import TYPES, maker, read_config
    from samebits._transformers import INSIDE_ATTENTION, STAGES

# The name of the cache's argument depends on the version and the family.
CACHES = ("cache", "past_key_values", "cache_params", "state", "mems", "past_buckets_states")
# Words of the errors with which a pass says what it cannot do, and the reason to give.
LIMITS = {
    "multiple of 16 bytes": "the experts' rows must be multiples of 16 bytes, unless with --experts eager",
    "only contain LinearAttention layers": "its cache needs at least one layer of attention",
}


class OwnCache:
    """For a family that makes a cache of its own in its first pass."""

    is_croppable = False
    made: Any = None


def feed(model: Any, ids: torch.Tensor, cache: Any, **more: torch.Tensor) -> Any:
    """Returns the logits."""
    name = next((it for it in CACHES if it in inspect.signature(model.forward).parameters), None)
    # XLM's wants the whole sequence in each call.
    if name is None or model.config.model_type == "xlm":
        raise NotImplementedError("this model keeps no cache that takes a chunk at a time")
    more = {key: tensor.to(model.device) for key, tensor in more.items()}
    # A purely recurrent model multiplies its input by the mask, which must then leave out the past.
    if model.config.model_type in ("mamba", "falcon_mamba") and "attention_mask" in more:
        more["attention_mask"] = more["attention_mask"][:, -ids.shape[1] :]
    given = cache.made if isinstance(cache, OwnCache) else cache
    try:
        with torch.inference_mode():
            output = model(ids.to(model.device), use_cache=True, **{name: given}, **more)
        if isinstance(cache, OwnCache):
            cache.made = output[name]
        return output.logits.cpu()
    except (RuntimeError, ValueError) as error:
        for words, reason in LIMITS.items():
            if words in str(error):
                raise NotImplementedError(reason) from error
        raise


class Sequence:
    """One sequence in a cache. It can go back by as many as `longest_rewind` tokens."""

    def __init__(self, model: Any, cache: Any, longest_rewind: int = 0) -> None:
        self.model, self.cache = model, cache
        # As in assisted decoding. Otherwise, windows and states forget their past at once.
        self.keeps_past = longest_rewind > 0 and hasattr(cache, "activate_past_recording")
        if self.keeps_past:
            cache.activate_past_recording(recurrent_states_to_keep=longest_rewind)
        self.has_spare_past = False

    def feed(self, tokens: list[int]) -> Any:
        if self.has_spare_past:
            self.rewind(0)
        self.has_spare_past = self.keeps_past
        return feed(self.model, torch.tensor([tokens]), self.cache)[0, -1].float().numpy()

    def rewind(self, count: int) -> None:
        if not getattr(self.cache, "is_croppable", True):
            raise NotImplementedError("transformers cannot crop this model's cache")
        with common.declining(), torch.inference_mode():
            self.cache.crop(-count)
        self.has_spare_past = False

    def fork(self) -> "Sequence":
        forked = copy.copy(self)
        with torch.inference_mode():
            forked.cache = copy.deepcopy(self.cache)
        return forked


class Adapter:
    """With `attention` or `experts` as None, transformers chooses the implementation."""

    def __init__(
        self,
        precision: str,
        attention: str | None,
        overrides: dict[str, Any],
        experts: str | None = None,
        device: str = "cpu",
    ) -> None:
        self.precision, self.attention, self.overrides = precision, attention, overrides
        self.experts, self.device = experts, device
        self.default_threads = torch.get_num_threads()
        self.load = common.LastModel(self._load)
        transformers.logging.disable_progress_bar()

    def settings(self, config: Any) -> dict[str, Any]:
        """The arguments of from_pretrained."""
        text = config.get_text_config()
        for key, value in self.overrides.items():
            if key == "rope_theta" and hasattr(text, "rope_parameters"):
                text.rope_parameters[key] = value
            else:
                setattr(text, key, value)
        chosen = {"attn_implementation": self.attention, "experts_implementation": self.experts}
        given = {key: value for key, value in chosen.items() if value}
        return {"config": config, "dtype": TYPES[self.precision], **given}

    def _load(self, folder: str, _workspace: Path) -> Any:
        config = read_config(folder)
        settings = {"trust_remote_code": False, **self.settings(config)}
        return maker(config).from_pretrained(folder, **settings).to(self.device)

    def empty_cache(self, model: Any, is_watched: bool = False) -> Any:
        """The cache that generate makes. But to place a window's scores, hooks need every key."""
        if not model._supports_default_dynamic_cache():
            return OwnCache()
        cache = transformers.DynamicCache(config=model.config)
        for n, is_sliding in enumerate(cache.is_sliding):
            if is_sliding and is_watched:
                cache.layers[n] = transformers.DynamicLayer()
        return cache

    def records(self, folder: str, chunks: list[list[int]], stages: list[str]) -> Iterator[Record]:
        model = self.load(folder)
        cache = self.empty_cache(model, is_watched=True)
        for first, chunk in with_positions(chunks):
            last = f"p{first + len(chunk) - 1}.logits"
            with Watch(model) as watch:
                logits = feed(model, torch.tensor([chunk]), cache)
            for name, values in watch.records(first, len(chunk), logits):
                if name == last or name.rpartition(".")[2] in stages:
                    yield name, values

    def logits(self, request: Request) -> Iterator[Record]:
        model, detours = self.load(request["model"]), request.get("detours", [])
        longest = max((len(it["tokens"]) for it in detours if it["kind"] == "rewind"), default=0)
        return common.follow(Sequence(model, self.empty_cache(model), longest), request)

    def generate(self, request: Request) -> Request:
        model = self.load(request["model"])
        cache, chunk, generated = self.empty_cache(model), request["prompt"], []
        for _ in range(request["tokens"]):
            logits = feed(model, torch.tensor([chunk]), cache)
            chunk = [int(logits[0, -1].argmax())]
            generated += chunk
        return {"token_ids": generated}

    def forward(self, request: Request) -> None:
        torch.set_num_threads(request.get("threads", self.default_threads))
        if stages := request["stages"]:
            records = self.records(request["model"], request["chunks"], stages)
        else:
            records = self.logits(request)
        write_dump(request["out"], records)

    def batch(self, request: Request) -> None:
        """Pads each step's chunks on the left, as a server would."""
        model, sequences = self.load(request["model"]), request["sequences"]
        torch.set_num_threads(self.default_threads)
        records: list[list[Record]] = [[] for _ in sequences]
        mask, cache = torch.zeros(len(sequences), 0, dtype=torch.long), self.empty_cache(model)
        for step in range(max(len(sequence["chunks"]) for sequence in sequences)):
            chunks: list[list[int]] = [
                s["chunks"][step] if step < len(s["chunks"]) else [] for s in sequences
            ]
            width = max(map(len, chunks))
            ids = torch.tensor([[-1] * (width - len(chunk)) + chunk for chunk in chunks])
            mask = torch.cat([mask, (ids >= 0).long()], dim=1)
            positions = (mask.cumsum(1) - 1).clamp(min=0)[:, -width:]
            logits = feed(
                model, ids.clamp(min=0), cache, attention_mask=mask, position_ids=positions
            )
            for i, chunk in enumerate(chunks):
                if chunk:
                    row = logits[i, -1].float().numpy()
                    records[i].append((f"p{positions[i, -1]}.logits", row))
        for sequence, its_records in zip(sequences, records, strict=True):
            write_dump(sequence["out"], its_records)


def options() -> argparse.ArgumentParser:
    parser = common.options(__doc__)
    parser.add_argument("--attention", choices=["eager", "sdpa"], help="default: the model's own")
    parser.add_argument(
        "--experts", choices=["eager", "batched_mm", "grouped_mm"], help="default: the model's own"
    )
    parser.add_argument(
        "--set", metavar="KEY=JSON", action="append", default=[], help="change a config value"
    )
    parser.add_argument(
        "--invariance", action="store_true", help="also claim invariance, to have it tested"
    )
    parser.add_argument("--logits-only", action="store_true", help="declare no stages")
    parser.add_argument("--dump", metavar="FILE", help="write one dump, instead of serving")
    parser.add_argument("--model", default="HuggingFaceTB/SmolLM2-135M", help="for --dump")
    parser.add_argument("--token-ids", default="6403,1980,253,655", help="for --dump")
    return parser


def main(parser: argparse.ArgumentParser, kind: type[Adapter] = Adapter) -> None:
    args = parser.parse_args()
    try:
        overrides = {key: json.loads(value) for key, value in (s.split("=", 1) for s in args.set)}
    except ValueError:
        parser.error("--set takes KEY=JSON")
    try:
        torch.empty(0, device=args.device)
    except (AssertionError, RuntimeError) as error:
        parser.error(f"--device {args.device}: {str(error).splitlines()[0]}")
    adapter = kind(args.precision, args.attention, overrides, args.experts, args.device)
    stages = STAGES + INSIDE_ATTENTION * (args.attention == "eager")
    if args.dump:
        ids = [int(token) for token in args.token_ids.split(",")]
        write_dump(args.dump, adapter.records(args.model, [ids], stages))
        return
    invariances = ["invariant-threads", "invariant-chunks", "invariant-batch"] * args.invariance
    name = f"transformers {transformers.__version__}, torch {torch.__version__}"
    offered = ["generate", "batch", "invariant-repeat", *common.DETOURS, *invariances]
    hello = common.describe(name, args.precision, *offered)
    hello["stages"] = [] if args.logits_only else stages
    serve(hello, {"forward": adapter.forward, "generate": adapter.generate, "batch": adapter.batch})


if __name__ == "__main__":
    main(options())
