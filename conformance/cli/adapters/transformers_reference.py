#!/usr/bin/env python3
"""transformers as the reference. It gives logits and their noise, and makes small models.

The requests beyond `forward`, `generate` and `tokenize` are those of suite/src/reference.rs.
"""

import argparse
import contextlib
import dataclasses
import difflib
import functools
import gc
import itertools
import json
import re
import sys
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

import common
from wire import Record, Request, serve, write_dump

with common.importing("transformers", "transformers torch accelerate"):
    import tiny_config
    import tiny_forms
    import tiny_variations
    import tiny_weights
    import torch
    import transformers
    from gguf_converter import Converter
    from samebits import _reference
    from samebits._rounding import Rounding
    from tiny_model import Keys, build, refusing

# Small records need many runs to show their noise. A large model's are large, and cost more.
RUNS, RUNS_OF_A_LARGE_MODEL, LARGE_MODEL = 16, 8, 10_000_000
# A model with the widths of a published one is written only up to so many weights.
MOST_WEIGHTS = 1 << 28
# For a family whose config sets no limit.
ANY_CONTEXT = 1 << 17
# Rounding alone leaves two passes in fp32 far nearer than this share of the logits' spread.
SAME_PASS = 1e-3


def outline(model: Any, vocab: int, kinds: list[str]) -> Request:
    text = model.config.get_text_config()
    context = getattr(text, "max_position_embeddings", None) or 0
    return {
        "family": model.config.model_type,
        "vocab": vocab,
        "context": context if context > 0 else ANY_CONTEXT,
        "work": model.num_parameters(),
        "kinds": kinds,
    }


@functools.lru_cache(maxsize=8)
def family_named(source: str) -> tiny_config.Family:
    """`source` is a model type, or a published config.json, or a folder with one."""
    known, path = tiny_config.families(), Path(source)
    if source in known:
        return tiny_config.family(source)
    if not path.exists():
        near = "".join(
            f"; did you mean {it}?" for it in difflib.get_close_matches(source, known, 1)
        )
        problem = f"{source!r} is no file, and no decoder's model type in {_reference.name()}"
        raise NotImplementedError(problem + near)
    file = path / "config.json" if path.is_dir() else path
    with refusing(f"{file} cannot be read"):
        config = dict(json.loads(file.read_bytes()))
    if config.get("model_type") not in transformers.CONFIG_MAPPING:
        raise NotImplementedError(
            f"{file} has the model_type {config.get('model_type')!r}, which {_reference.name()} lacks; "
            "upgrade that, or for a model with code of its own use `check --trust-remote-code`"
        )
    return tiny_config.family_of(config)


def tiny_model(request: Request) -> Request:
    family = family_named(request["family"])
    layers = family.plain[family.layers_key]
    # A list of that length may be something else, such as a pair of limits.
    by_layer = [
        key
        for key, value in family.plain.items()
        if isinstance(value, list) and re.search("layer|block|pattern|freq|_list", key)
        if len(value) == layers
    ]
    return {**dataclasses.asdict(family), "by_layer": by_layer}


def variations(request: Request) -> list[Request]:
    return [
        dataclasses.asdict(it) for it in tiny_variations.variations(family_named(request["family"]))
    ]


def outline_of_config(config: Keys, form: str) -> Request:
    tiny_forms.in_form(json.dumps(config), form)
    model = build(config, "meta")
    if model.num_parameters() > MOST_WEIGHTS:
        raise NotImplementedError("it is too large to write")
    kinds = dict.fromkeys(it.kind for it in tiny_weights.slots_of(model) if it.kind)
    return outline(model, model.config.get_text_config().vocab_size, list(kinds))


def write(request: Request) -> None:
    tiny_weights.write(folder=Path(request["out"]), **request["model"])


class Passes:
    """Keeps the last model, in fp32 and in the decoder's type."""

    def __init__(self, trusts_code: bool) -> None:
        self.trusts_code = trusts_code
        self._folder = ""
        self._models: dict[torch.dtype, Any] = {}
        self._exact: tuple[object, Any, bool] = None, None, False

    def model(self, folder: str, precision: str = "fp32") -> Any:
        if folder != self._folder:
            self._folder, self._models = folder, {}
        if (kind := _reference.TYPES[precision]) not in self._models:
            try:
                with refusing(f"{_reference.name()} cannot load the model"):
                    self._models[kind] = _reference.load(folder, precision, self.trusts_code)
            except _reference.NeedsItsOwnCode as error:
                advice = "read that, and then allow it with --trust-remote-code"
                raise NotImplementedError(f"{error}; {advice}") from error
        return self._models[kind]

    def outline(self, request: Request) -> Request:
        if "config" in request:
            return outline_of_config(request["config"], request["form"])
        logits = self.exact(request["model"], [[0]])[0]
        return outline(self.model(request["model"]), logits.shape[-1], [])

    @staticmethod
    def _logits(model: Any, chunks: common.Chunks, is_whole: bool, copies: int = 1) -> Any:
        ids, ends = list(itertools.chain(*chunks)), list(itertools.accumulate(map(len, chunks)))
        with refusing(f"{_reference.name()} cannot run the model"):
            if is_whole:
                return _reference.logits(model, ids, [end - 1 for end in ends], copies)
            return torch.cat([_reference.logits(model, ids[:n], [n - 1], copies) for n in ends], 1)

    def exact(self, folder: str, chunks: common.Chunks) -> tuple[Any, bool]:
        """The logits at the chunks' ends, and whether one pass over all the tokens gives them."""
        if self._exact[0] != (folder, chunks):
            model = self.model(folder)
            logits, is_whole = self._logits(model, chunks, True)[0], True
            # Some kinds of RoPE depend on the length, so that a later token changes an earlier one.
            if len(chunks) > 1:
                first = self._logits(model, chunks[:1], True)[0, 0]
                is_whole = bool((first - logits[0]).nan_to_num().std() <= SAME_PASS * first.std())
                logits = logits if is_whole else self._logits(model, chunks, False)[0]
            if logits.isnan().any():
                raise NotImplementedError(f"{_reference.name()} gives logits that are no numbers")
            self._exact = (folder, chunks), logits, is_whole
        return self._exact[1:]

    @staticmethod
    def _records(chunks: common.Chunks, logits: Any) -> Iterator[Record]:
        for end, row in zip(itertools.accumulate(map(len, chunks)), logits, strict=True):
            yield f"p{end - 1}.logits", row.numpy()

    def forward(self, request: Request) -> None:
        logits, _ = self.exact(request["model"], request["chunks"])
        write_dump(request["out"], self._records(request["chunks"], logits))

    def noise(self, request: Request) -> int:
        folder, chunks, precision = request["model"], request["chunks"], request["precision"]
        is_whole, model = self.exact(folder, chunks)[1], self.model(folder, precision)
        runs = RUNS if model.num_parameters() < LARGE_MODEL else RUNS_OF_A_LARGE_MODEL
        with Rounding(precision, runs, request["seed"]):
            all_runs = self._logits(model, chunks, is_whole, runs)
        for index, logits in enumerate(all_runs):
            write_dump(str(Path(request["out"], str(index))), self._records(chunks, logits))
        return runs

    def generate(self, request: Request) -> Request:
        ids = list(request["prompt"])
        for _ in range(request["tokens"]):
            ids.append(int(self.exact(request["model"], [list(ids)])[0].argmax()))
        return {"token_ids": ids[len(request["prompt"]) :]}

    def tokenize(self, request: Request) -> Request:
        # Without its files, transformers would make up an empty one.
        if not any(re.search("token|vocab", it.name) for it in Path(request["model"]).iterdir()):
            raise NotImplementedError("the model has no tokenizer")
        with refusing(f"{_reference.name()} cannot load the model's tokenizer"):
            tokenizer = transformers.AutoTokenizer.from_pretrained(
                request["model"], trust_remote_code=self.trusts_code
            )
            return {"token_ids": tokenizer.encode(request["text"], add_special_tokens=False)}


def answering(handler: Callable[[Request], object]) -> Callable[[Request], Request]:
    return lambda request: {"answer": handler(request)}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--trust-remote-code", action="store_true")
    parser.add_argument("--converter", type=Path)
    args = parser.parse_args()
    passes = Passes(args.trust_remote_code)
    ours: dict[str, Callable[[Request], object]] = {
        "families": lambda _: tiny_config.families(),
        "family": tiny_model,
        "variations": variations,
        "outline": passes.outline,
        "write": write,
        "noise": passes.noise,
    }
    if args.converter:
        with contextlib.redirect_stdout(sys.stderr):
            ours["convert"] = Converter(args.converter).convert
    handlers = {"forward": passes.forward, "generate": passes.generate, "tokenize": passes.tokenize}
    gc.freeze()
    serve(
        {"name": _reference.name(), "precision": "fp32"},
        {**handlers, **{name: answering(it) for name, it in ours.items()}},
    )


if __name__ == "__main__":
    main()
