"""Faults that engines have had in the recurrent, latent and multimodal families, planted in transformers.

Call one value of FAULTS before loading a model. A fault that runs Qwen3.5's block for multi-token
prediction as one more layer is not here: only a checkpoint with that block's weights could show it.
"""

import copy
import functools
from collections.abc import Callable
from typing import Any

import torch
from torch import Tensor
from transformers.cache_utils import LinearAttentionLayer
from transformers_planting import Faults, modeling, on_load, parts, rope_options, wrap

FAULTS = Faults()
QWEN3_5 = ("qwen3_5", "qwen3_5_text", "qwen3_5_moe", "qwen3_5_moe_text", "qwen3_next")


@FAULTS.add
def query_and_gate_split_flat() -> None:
    """The first half of q_proj is taken for the queries, though each head has a query and a gate."""

    def edit(model: Any) -> None:
        for attention in parts(model, "Attention"):
            for tensor in attention.q_proj.parameters() if hasattr(attention, "q_proj") else []:
                halves = tensor.unflatten(0, (2, -1, attention.head_dim))
                tensor.copy_(halves.transpose(0, 1).flatten(0, 2).clone())

    on_load(*QWEN3_5, model=edit)


@FAULTS.add
def one_added_twice() -> None:
    """The loader adds 1 to each gain, and so does the norm."""

    def edit(model: Any) -> None:
        for norm in parts(model, "RMSNorm"):
            norm.weight += 1

    on_load(*QWEN3_5, model=edit)


@FAULTS.add
def proportional_rope_as_partial() -> None:
    """Gemma 4's RoPE is Phi's: the pairs and their exponents span only the part that turns."""

    def edit(model: Any) -> None:
        for rotary in parts(model, "TextRotaryEmbedding"):
            whole = rotary.full_attention_inv_freq
            turning = whole[whole != 0]
            power = len(whole) / max(len(turning), 1)
            rotary.full_attention_inv_freq = whole[0] * (turning / whole[0]) ** power

    def rotate(original: Any, x: Tensor, cos: Tensor, *args: Any, **kwargs: Any) -> Tensor:
        turning, still = x.tensor_split([cos.shape[-1]], dim=-1)
        return torch.cat([original(turning, cos, *args, **kwargs), still], dim=-1)

    on_load("gemma4", "gemma4_text", model=edit)
    wrap(modeling("gemma4"), "apply_rotary_pos_emb", rotate)


@FAULTS.add
def mrope_sections_stand_still() -> None:
    """On text, only M-RoPE's first section gets the position. Height and width stay at 0."""

    def only_time(_rotary: Any, inputs: tuple[Tensor, Tensor]) -> tuple[Tensor, Tensor]:
        x, positions = inputs
        positions = positions.expand(3, -1, -1).clone()
        positions[1:] = 0
        return x, positions

    def edit(model: Any) -> None:
        model.model.language_model.rotary_emb.register_forward_pre_hook(only_time)

    on_load("qwen2_vl", "qwen2_5_vl", "qwen3_vl", "qwen3_vl_moe", model=edit)


@FAULTS.add
def latent_eps_from_config() -> None:
    """The norms of latent attention take rms_norm_eps, where transformers has 1e-6."""

    def edit(model: Any) -> None:
        for attention in parts(model, "Attention"):
            for norm in parts(attention, "RMSNorm"):
                norm.variance_epsilon = model.config.rms_norm_eps

    on_load("deepseek_v3", "glm4_moe_lite", model=edit)


@FAULTS.add
def step_clamped_at_time_step_min() -> None:
    """Nemotron's steps are kept above time_step_min, which is only for making fresh weights."""

    def scan(
        original: Any,
        mixer: Any,
        x: Tensor,
        b: Tensor,
        c: Tensor,
        dt: Tensor,
        *rest: Any,
        **more: Any,
    ) -> Any:
        # transformers' own limit holds only in chunks, so this one comes before the softplus.
        least = torch.tensor(mixer.config.time_step_min).expm1().log() - mixer.dt_bias.float()
        return original(mixer, x, b, c, torch.maximum(dt, least.to(dt.dtype)), *rest, **more)

    wrap(modeling("nemotron_h"), "mamba2_scan_forward", scan)


@FAULTS.add
def yarn_gain_ignores_mscale() -> None:
    """Ministral gets YaRN's usual gain, though its mscale and mscale_all_dim cancel."""

    def edit(config: Any) -> None:
        text = config.get_text_config()
        for options in rope_options(text) if text.model_type == "ministral3" else []:
            options.pop("mscale", None)
            options.pop("mscale_all_dim", None)

    on_load("ministral3", "mistral3", config=edit)


@FAULTS.add
def wrapped_gemma_rope_unscaled() -> None:
    """The multimodal Gemma 3 drops the linear scaling of its full layers' RoPE."""

    def edit(config: Any) -> None:
        for options in rope_options(config.text_config):
            if options.get("rope_type") == "linear":
                options["factor"] = 1.0

    on_load("gemma3", config=edit)


@FAULTS.add
def olmo_window_layers_scaled() -> None:
    """OLMo 3 scales RoPE in every layer, though those with a window have it plain."""

    def edit(config: Any) -> None:
        full, sliding = (config.rope_parameters[f"{it}_attention"] for it in ("full", "sliding"))
        sliding.update({**full, "rope_theta": sliding["rope_theta"]})

    on_load("olmo3", config=edit)


class _SoftmaxForSigmoid(torch.overrides.TorchFunctionMode):  # type: ignore[misc]
    def __torch_function__(
        self, func: Callable[..., Any], types: Any, args: Any = (), kwargs: Any = None
    ) -> Any:
        return args[0].softmax(-1) if func is torch.Tensor.sigmoid else func(*args, **kwargs or {})


@FAULTS.add
def softmax_for_sigmoid_router() -> None:
    """The router scores the experts by a softmax, in the families that use a sigmoid."""

    def route(original: Any, *args: Any) -> Any:
        with _SoftmaxForSigmoid():
            return original(*args)

    def edit(model: Any) -> None:
        for router in parts(model, "Router"):
            router.forward = functools.partial(route, router.forward)

    on_load("lfm2_moe", "deepseek_v3", "glm4_moe", "glm4_moe_lite", "nemotron_h", model=edit)


@FAULTS.add
def fork_loses_state() -> None:
    """A copy of a sequence has its keys and values, but its recurrent layers start again."""

    def copy_without_state(layer: Any, memo: dict[int, Any]) -> Any:
        copied = copy.copy(layer)
        vars(copied).update(copy.deepcopy(vars(layer), memo))
        for state in (*copied.conv_states.values(), *copied.recurrent_states.values()):
            if state is not None:
                state.zero_()
        return copied

    LinearAttentionLayer.__deepcopy__ = copy_without_state


@FAULTS.add
def rewind_keeps_state() -> None:
    """A rewind cuts the keys and values, but the recurrent layers have still seen the tokens."""

    def crop(original: Any, layer: Any, change: int) -> None:
        original(layer, 0)
        layer.cumulative_length_linear += change

    wrap(LinearAttentionLayer, "crop", crop)
