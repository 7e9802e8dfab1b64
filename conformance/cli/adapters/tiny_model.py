"""transformers' side of a tiny model: its parsed config, its modules and its logits."""

import contextlib
import copy
import json
from collections.abc import Iterator
from typing import Any

import common

with common.importing("transformers", "transformers torch accelerate"):
    import torch
    import transformers
    from samebits._reference import maker

Keys = dict[str, Any]

MOST_PARAMETERS = 5_000_000
TOKENS = [17, 101, 5, 64, 88, 23, 120, 9, 47, 76, 33, 112]

transformers.logging.set_verbosity(transformers.logging.CRITICAL)
transformers.logging.disable_progress_bar()


@contextlib.contextmanager
def refusing(what: str) -> Iterator[None]:
    """A bad config can make transformers raise anything. All of it means "not this model"."""
    try:
        yield
    except NotImplementedError:
        raise
    except Exception as error:
        words = " ".join(str(error).split())[:160]
        raise NotImplementedError(f"{what} ({type(error).__name__}: {words})") from error


def text_of(config: Keys) -> Keys:
    """The keys of the language model."""
    return config.get("text_config") or config


def parse(config: Keys) -> Any:
    name = config.get("model_type")
    if name not in transformers.CONFIG_MAPPING:
        raise NotImplementedError(f"transformers has no model type {name!r}")
    with refusing("transformers refuses the config"):
        kind = transformers.CONFIG_MAPPING[name]
        return kind.from_dict(with_plain_floats(copy.deepcopy(config)))


def with_plain_floats(value: Any) -> Any:
    """JSON has no infinity, so transformers saves it as an object."""
    if isinstance(value, list):
        return [with_plain_floats(item) for item in value]
    if not isinstance(value, dict):
        return value
    if "__float__" in value:
        return float(value["__float__"])
    return {key: with_plain_floats(item) for key, item in value.items()}


def saved(parsed: Any) -> Keys:
    """Every key, as transformers would save it."""
    keys: Keys = json.loads(parsed.to_json_string(use_diff=False))
    return keys


def build(config: Keys, device: str = "cpu") -> Any:
    """The model in fp32, with transformers' initial weights."""
    parsed = parse(config)
    with refusing("transformers cannot build the model"), torch.random.fork_rng(devices=[]):
        torch.default_generator.manual_seed(0)
        with torch.device(device) if device != "cpu" else contextlib.nullcontext():
            model = maker(parsed).from_config(parsed, dtype=torch.float32, trust_remote_code=False)
    return model.eval()


def logits(model: Any, tokens: list[int] = TOKENS) -> Any:
    with refusing("transformers cannot run the model"), torch.no_grad():
        rows = model(input_ids=torch.tensor([tokens]), use_cache=False).logits[0].float()
    if rows.ndim != 2 or len(rows) != len(tokens):
        raise NotImplementedError("it does not give one row of logits for each token")
    # Some families mask the tokens that only pad the vocabulary.
    return rows.masked_fill(rows < -1e30, 0.0)


def distance(ours: Any, theirs: Any) -> float:
    """The largest difference in any row, as a share of the logits' spread."""
    if ours.shape != theirs.shape:
        return float("inf")
    return float((ours - theirs).square().mean(-1).sqrt().max() / theirs.std())


def sound_logits(model: Any) -> Any:
    """The logits, if they are those of a working causal model."""
    rows = logits(model)
    if not rows.isfinite().all():
        raise NotImplementedError("its logits are not finite")
    if rows.std(0).mean() < 1e-4:
        raise NotImplementedError("its logits are constant")
    kept = len(TOKENS) // 2 + 1
    other = logits(model, TOKENS[:kept] + [token + 1 for token in TOKENS[kept:]])
    if not distance(other[:kept], rows[:kept]) < 1e-3:
        raise NotImplementedError("it is not causal: logits depend on later tokens")
    return rows
