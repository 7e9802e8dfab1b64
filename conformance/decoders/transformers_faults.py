"""Faults to plant in transformers, by patching the modules of each family."""

from collections.abc import Callable
from typing import Any

import torch
import transformers
from transformers_planting import modeling

FAMILIES = {
    "gemma2": "Gemma2",
    "gemma3": "Gemma3",
    "gpt_oss": "GptOss",
    "granite": "Granite",
    "granitemoe": "GraniteMoe",
    "llama": "Llama",
    "mistral": "Mistral",
    "mixtral": "Mixtral",
    "phi3": "Phi3",
    "qwen3_moe": "Qwen3Moe",
    "olmo2": "Olmo2",
    "qwen2": "Qwen2",
    "qwen3": "Qwen3",
    "smollm3": "SmolLM3",
}


def after_init(
    kind: str, change: Callable[[Any], None], families: dict[str, str] = FAMILIES
) -> None:
    """Changes every module of a kind, such as "MLP", once it is made."""

    def patch(module_class: Any) -> None:
        original = module_class.__init__

        def init(module: Any, *args: Any, **kwargs: Any) -> None:
            original(module, *args, **kwargs)
            change(module)

        module_class.__init__ = init

    for family, prefix in families.items():
        patch(getattr(modeling(family), prefix + kind))


def fixed_eps() -> None:
    def change(norm: Any) -> None:
        norm.variance_epsilon = norm.eps = 3e-6

    after_init("RMSNorm", change)


def scale_by_hidden() -> None:
    after_init("Attention", lambda it: setattr(it, "scaling", it.config.hidden_size**-0.5))


def tiled_heads() -> None:
    def repeat_kv(states: torch.Tensor, times: int) -> torch.Tensor:
        return states.repeat(1, times, 1, 1)

    for family in FAMILIES:
        modeling(family).repeat_kv = repeat_kv


def erf_gelu() -> None:
    after_init("MLP", lambda mlp: setattr(mlp, "act", torch.nn.GELU()), {"gpt2": "GPT2"})


def no_softcaps() -> None:
    gemma = {"gemma2": "Gemma2"}
    after_init("Attention", lambda it: setattr(it, "attn_logit_softcapping", None), gemma)


def multiplier_on_top() -> None:
    def change(attention: Any) -> None:
        attention.scaling *= attention.head_dim**-0.5

    after_init("Attention", change, {"granite": "Granite", "granitemoe": "GraniteMoe"})


def topk_norm_lost() -> None:
    qwen = {"qwen3_moe": "Qwen3Moe"}
    after_init("TopKRouter", lambda router: setattr(router, "norm_topk_prob", False), qwen)


def norms_per_head() -> None:
    def change(attention: Any) -> None:
        def per_head(norm: Any, inputs: Any, _output: Any) -> torch.Tensor:
            heads = inputs[0].float().unflatten(-1, (-1, attention.head_dim))
            normed = torch.nn.functional.rms_norm(
                heads, heads.shape[-1:], eps=norm.variance_epsilon
            )
            return (norm.weight * normed.flatten(-2)).to(inputs[0].dtype)

        attention.q_norm.register_forward_hook(per_head)
        attention.k_norm.register_forward_hook(per_head)

    after_init("Attention", change, {"olmo2": "Olmo2"})


def no_sinks() -> None:
    def drain(attention: Any, _inputs: Any) -> None:
        attention.sinks.data.fill_(-1e4)

    def change(attention: Any) -> None:
        attention.register_forward_pre_hook(drain)

    after_init("Attention", change, {"gpt_oss": "GptOss"})


def misread_config(change: Callable[[Any], None]) -> Callable[[], None]:
    """Changes each config once it is read."""

    def patch() -> None:
        original = transformers.AutoConfig.from_pretrained

        def read(folder: str, **options: Any) -> Any:
            config = original(folder, **options)
            change(config)
            return config

        transformers.AutoConfig.from_pretrained = read

    return patch


def change_yarn(change: Callable[[dict[str, Any]], dict[str, Any]]) -> Callable[[], None]:
    def edit(config: Any) -> None:
        rope = getattr(config, "rope_parameters", None) or {}
        if rope.get("rope_type") == "yarn":
            rope.update(change({"beta_fast": 32, "beta_slow": 1, **rope}))

    return misread_config(edit)


def scale_window_layers(config: Any) -> None:
    if config.model_type == "gemma3_text":
        full, sliding = (config.rope_parameters[f"{it}_attention"] for it in ("full", "sliding"))
        sliding.update({**full, "rope_theta": sliding["rope_theta"]})


PATCHES = {
    "fixed-eps": fixed_eps,
    "scale-by-hidden": scale_by_hidden,
    "tiled-heads": tiled_heads,
    # Each of these has been found in some engine.
    "erf-gelu": erf_gelu,
    "no-softcaps": no_softcaps,
    "multiplier-on-top": multiplier_on_top,
    "topk-norm-lost": topk_norm_lost,
    "norms-per-head": norms_per_head,
    "no-sinks": no_sinks,
    "window-layers-scaled": misread_config(scale_window_layers),
    "yarn-bounds-rounded": change_yarn(lambda _: {"truncate": True}),
    "yarn-betas-swapped": change_yarn(
        lambda it: {"beta_fast": it["beta_slow"], "beta_slow": it["beta_fast"]}
    ),
}
