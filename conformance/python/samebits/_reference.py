"""transformers as the reference: its models as they are defined, with no cache and no fused kernel."""

import inspect
import re
from collections.abc import Sequence
from typing import Any

import torch
import transformers

TYPES = {
    "fp32": torch.float32,
    "tf32": torch.float32,
    "fp16": torch.float16,
    "bf16": torch.bfloat16,
    "q8": torch.bfloat16,
}
# Types that come with code of their own, and transformers' family for each.
ALIASES = {"kimi_k2": "deepseek_v3"}
# Text never reaches these.
TOWER = re.compile(
    "vision|visual|audio|image|multi_?modal|vqmodel|projector|embed_tokens_extend|depth_decoder"
)


class NeedsItsOwnCode(NotImplementedError):
    """transformers does not have this model, and the folder's code was not to be run."""


def name() -> str:
    return f"transformers {transformers.__version__}"


def read_config(folder: str, trusts_code: bool = False) -> Any:
    keys, _ = transformers.PreTrainedConfig.get_config_dict(folder)
    family = keys.get("model_type")
    if family in ALIASES:
        family = ALIASES[family]
        return transformers.CONFIG_MAPPING[family].from_dict({**keys, "model_type": family})
    if family not in transformers.CONFIG_MAPPING and not (trusts_code and "auto_map" in keys):
        if "auto_map" in keys:
            raise NeedsItsOwnCode(f"{name()} has no {family}, but the model brings code of its own")
        raise NotImplementedError(f"{name()} has no {family}; a newer release may")
    # Left at None, transformers would ask on the terminal.
    return transformers.AutoConfig.from_pretrained(folder, trust_remote_code=trusts_code)


def maker(config: Any) -> Any:
    """The class for a whole checkpoint. That for text alone may expect other names in the file."""
    is_multimodal = type(config) in transformers.MODEL_FOR_IMAGE_TEXT_TO_TEXT_MAPPING
    classes = getattr(config, "architectures", None) or []
    is_for_text = type(config) in transformers.MODEL_FOR_CAUSAL_LM_MAPPING and (
        transformers.MODEL_FOR_CAUSAL_LM_MAPPING[type(config)].__name__ in classes
    )
    if is_multimodal and not is_for_text:
        return transformers.AutoModelForImageTextToText
    return transformers.AutoModelForCausalLM


def load(folder: str, precision: str = "fp32", trusts_code: bool = False) -> Any:
    config = read_config(folder, trusts_code)
    model, loading = maker(config).from_pretrained(
        folder,
        config=config,
        dtype=TYPES[precision],
        attn_implementation="eager",
        experts_implementation="eager",
        trust_remote_code=trusts_code,
        output_loading_info=True,
    )
    # Those would be random, and every decoder would seem to be wrong.
    if missing := sorted(it for it in loading["missing_keys"] if not TOWER.search(it)):
        more = f" and {len(missing) - 1} more" * (len(missing) > 1)
        raise NotImplementedError(f"{name()} finds no weights for {missing[0]}{more}")
    return model.eval()


def logits(model: Any, ids: Sequence[int], positions: Sequence[int], copies: int = 1) -> Any:
    """Those of some positions, as [copies, positions, vocabulary], from one pass over `ids`."""
    batch, wanted = torch.tensor([list(ids)] * copies), torch.tensor(positions)
    takes = inspect.signature(model.forward).parameters
    # Without a mask, some models take the padding token for padding.
    given = {
        "attention_mask": torch.ones_like(batch),
        "use_cache": False,
        "logits_to_keep": wanted if len(ids) > 2 * len(positions) + 64 else 0,
    }
    with torch.inference_mode():
        rows = model(input_ids=batch, **{k: it for k, it in given.items() if k in takes}).logits
    return (rows[:, wanted] if rows.shape[1] == len(ids) else rows).float()
