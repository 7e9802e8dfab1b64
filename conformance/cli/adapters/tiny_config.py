"""A tiny config for any decoder family that transformers has."""

import copy
import dataclasses
import re
import tempfile
from dataclasses import dataclass
from pathlib import Path

import common
import tiny_sizes
import tiny_weights
from tiny_exceptions import AFTER, BEFORE
from tiny_model import Keys, distance, logits, parse, refusing, saved, sound_logits, text_of
from tiny_published import restated

with common.importing("transformers", "transformers torch accelerate"):
    import torch
    from samebits._reference import maker
    from transformers.models.auto.modeling_auto import MODEL_FOR_CAUSAL_LM_MAPPING_NAMES

NOISE = re.compile(
    "_name_or_path|transformers_version|id2label|label2id|problem_type|return_dict|torch_dtype"
    "|output_(attentions|hidden_states)|chunk_size_feed_forward|quantization(_config)?"
    "|(begin_)?suppress_tokens|architectures|dtype|number_of_conv_states"
)


@dataclass
class Family:
    name: str
    # The config of the language model, and for a composite the rest of the outer one.
    plain: Keys
    within: Keys | None
    layers_key: str
    # The original values of the widths that were lowered.
    published: Keys

    def config(self, changes: Keys | None = None) -> Keys:
        """The full config, with some keys of the language model changed."""
        text = {**self.plain, **(changes or {})}
        return text if self.within is None else {**self.within, "text_config": text}


def families() -> list[str]:
    return list(MODEL_FOR_CAUSAL_LM_MAPPING_NAMES)


def family(name: str) -> Family:
    """From the defaults of the family's config class."""
    return shrunk(saved(parse({"model_type": name, **BEFORE.get(name, {})})))


def family_of(config: Keys) -> Family:
    """From a published config.json."""
    original = saved(parse(without_noise(config)))
    text = text_of(original)
    fields = {field.name for field in dataclasses.fields(type(parse(text)))}
    # These would contradict the lowered sizes, or later edits. `write` makes them anew.
    for key, value in restated(text).items():
        is_redundant = type(value) is int and text.get(key) == value and key != "head_dim"
        if key not in fields and (is_redundant or isinstance(value, list | dict)):
            text.pop(key, None)
    return shrunk(original)


def without_noise(keys: Keys) -> Keys:
    return {
        key: without_noise(value) if isinstance(value, dict) else value
        for key, value in keys.items()
        if not NOISE.fullmatch(key) and not (key == "is_encoder_decoder" and not value)
    }


def widths(original: Keys, plain: Keys) -> Keys:
    sizes = tiny_sizes
    pattern = "|".join(
        [sizes.HIDDEN, sizes.HEADS, sizes.KV_HEADS, sizes.HEAD_SIZE, *sizes.WIDTHS, sizes.DERIVED]
    )
    found = {}
    for key in sizes.named(original, pattern):
        if key in plain and plain[key] != original[key]:
            is_list = isinstance(plain[key], list)
            found[key] = original[key][: len(plain[key])] if is_list else original[key]
    return found


def shrunk(original: Keys) -> Family:
    name = original["model_type"]
    with refusing("its sizes cannot be lowered"):
        config = tiny_sizes.shrink(without_noise(original))
        text = text_of(config)
        # Every published checkpoint has these, and converters count on them.
        for key, token in ("bos_token_id", 1), ("eos_token_id", 2):
            if key in text and text[key] is None:
                text[key] = token
        if "is_decoder" in text:
            text["is_decoder"] = True
        if "is_encoder_decoder" in text:
            text["is_encoder_decoder"] = False
        for part in [config] if text is config else [text, config]:
            if mend := AFTER.get(part["model_type"]):
                mend(part)
    parsed = parse(config)
    config = without_noise(saved(parsed))
    with refusing("transformers has no language model for it"):
        model_class = maker(parsed)._model_mapping[type(parsed)]
    config |= {"architectures": [model_class.__name__], "dtype": "bfloat16"}
    plain = text_of(config)
    within = None if plain is config else {k: v for k, v in config.items() if k != "text_config"}
    layers_key = tiny_sizes.layers_key(plain)
    if not layers_key and "layers_block_type" in plain:
        layers_key = "num_hidden_layers"
        plain[layers_key] = len(plain["layers_block_type"])
    if not layers_key or "vocab_size" not in plain:
        raise NotImplementedError("it is not one stack of layers over one vocabulary")
    check(config)
    return Family(name, plain, within, layers_key, copy.deepcopy(widths(text_of(original), plain)))


def check(config: Keys) -> None:
    tiny_weights.check_size(config)
    model = tiny_weights.filled(config, seed=0)
    expected = sound_logits(model)
    with tempfile.TemporaryDirectory() as folder:
        tiny_weights.write(config, Path(folder), seed=0)
        with refusing("transformers cannot load what it saves"):
            loaded = maker(model.config).from_pretrained(
                folder, dtype=torch.float32, trust_remote_code=False
            )
        # Computed tables are rounded to bf16 in the file, but may be made anew on loading.
        if not distance(logits(loaded), expected) < 0.01:
            raise NotImplementedError("transformers gives other logits after saving and loading")
