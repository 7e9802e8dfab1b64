"""Twenty faults from public bug reports, planted in transformers by monkey-patching.

Call one value of FAULTS before loading a model. The model must use eager attention and experts.
"""

import functools
from collections.abc import Callable
from typing import Any

import torch
from torch import Tensor
from torch.nn import functional
from transformers import masking_utils
from transformers_planting import Faults, modeling, on_load, parts, rope_options, wrap

FAULTS = Faults()


def _on_attention(wrapper: Callable[..., Any], *families: str) -> None:
    for family in families:
        wrap(modeling(family), "eager_attention_forward", wrapper)


@FAULTS.add
def square_expert_weights_transposed() -> None:
    """The loader guesses an expert matrix's layout from its shape, and flips the square ones."""

    def edit(model: Any) -> None:
        for experts in parts(model, "Experts"):
            for weight in (experts.gate_up_proj, experts.down_proj):
                if weight.shape[1] == weight.shape[2]:
                    weight.copy_(weight.transpose(1, 2).clone())

    on_load("mixtral", "qwen3_moe", "granitemoe", model=edit)


@FAULTS.add
def mlp_bias_not_read() -> None:
    """Llama's feed-forward has no biases, even when the config sets mlp_bias."""

    def edit(model: Any) -> None:
        for mlp in parts(model, "MLP"):
            for linear in (mlp.gate_proj, mlp.up_proj, mlp.down_proj):
                linear.bias = None

    on_load("llama", model=edit)


@FAULTS.add
def window_layers_hard_coded() -> None:
    """The even layers of gpt-oss have the window and the odd ones do not, whatever the config."""

    def edit(config: Any) -> None:
        if config.sliding_window:
            kinds = ("sliding_attention", "full_attention")
            config.layer_types = [kinds[i % 2] for i in range(config.num_hidden_layers)]

    on_load("gpt_oss", config=edit)


@FAULTS.add
def gemma_scale_from_head_size() -> None:
    """Gemma scales its scores by 1/sqrt(head size) instead of by query_pre_attn_scalar."""

    def edit(model: Any) -> None:
        for attention in parts(model, "Attention"):
            attention.scaling = attention.head_dim**-0.5

    on_load("gemma2", "gemma3_text", model=edit)


@FAULTS.add
def final_soft_cap_dropped() -> None:
    """Gemma's logits are returned without their soft cap."""

    def edit(config: Any) -> None:
        config.final_logit_softcapping = None

    on_load("gemma2", "gemma3_text", config=edit)


@FAULTS.add
def llama3_frequencies_unscaled() -> None:
    """RoPE of the llama3 type uses the plain frequencies."""

    def edit(config: Any) -> None:
        for options in rope_options(config):
            if options.get("rope_type") == "llama3":
                options["factor"] = 1.0

    on_load(config=edit)


@FAULTS.add
def yarn_range_always_rounded() -> None:
    """YaRN rounds its correction range to whole numbers even when truncate is false."""

    def edit(config: Any) -> None:
        for options in rope_options(config):
            if options.get("rope_type") == "yarn":
                options["truncate"] = True

    on_load(config=edit)


@FAULTS.add
def partial_rope_pairs_across_head() -> None:
    """Phi-3's partial RoPE pairs channels half a head apart, not half the rotated part apart."""

    def rotate(
        original: Any, q: Tensor, k: Tensor, cos: Tensor, *args: Any, **kwargs: Any
    ) -> tuple[Tensor, Tensor]:
        size, pairs = q.shape[-1], cos.shape[-1] // 2
        rotated = [*range(pairs), *range(size // 2, size // 2 + pairs)]
        order = torch.tensor(rotated + sorted(set(range(size)) - set(rotated)))
        q, k = original(q[..., order], k[..., order], cos, *args, **kwargs)
        return q[..., order.argsort()], k[..., order.argsort()]

    wrap(modeling("phi3"), "apply_rotary_pos_emb", rotate)


@FAULTS.add
def qk_norm_after_rope() -> None:
    """Qwen3 normalizes q and k after rotating them instead of before."""

    def edit(model: Any) -> None:
        for attention in list(parts(model, "Attention")):
            attention.late_norms = (attention.q_norm, attention.k_norm)
            attention.q_norm = attention.k_norm = torch.nn.Identity()

    def attend(original: Any, module: Any, q: Tensor, k: Tensor, *args: Any, **kwargs: Any) -> Any:
        if hasattr(module, "late_norms"):
            q, k = module.late_norms[0](q), module.late_norms[1](k)
        return original(module, q, k, *args, **kwargs)

    on_load("qwen3", "qwen3_moe", model=edit)
    _on_attention(attend, "qwen3", "qwen3_moe")


@FAULTS.add
def kv_heads_tiled() -> None:
    """Query head h reads the k and v of head h modulo their number, not of its own group."""

    def tile(_original: Any, states: Tensor, repeats: int) -> Tensor:
        return states.repeat(1, repeats, 1, 1)

    for family in ("granite", "granitemoe", "olmo2", "smollm3"):
        wrap(modeling(family), "repeat_kv", tile)


@FAULTS.add
def step_ignores_window() -> None:
    """A step of one token attends to the whole cache, even in layers with a sliding window."""

    def mask(original: Any, *args: Any, **kwargs: Any) -> Any:
        if kwargs["inputs_embeds"].shape[1] == 1:
            return masking_utils.create_causal_mask(*args, **kwargs)
        return original(*args, **kwargs)

    for family in ("gemma2", "gemma3", "mistral"):
        wrap(modeling(family), "create_sliding_window_causal_mask", mask)


@FAULTS.add
def last_key_block_unmasked() -> None:
    """A step counts the zero keys that fill its last block of 64 in the softmax."""

    def attend(
        original: Any, module: Any, q: Tensor, k: Tensor, v: Tensor, mask: Any, **kwargs: Any
    ) -> Any:
        if q.shape[2] == 1:
            fill = -k.shape[2] % 64
            k, v = (functional.pad(states, (0, 0, 0, fill)) for states in (k, v))
            mask = None if mask is None else functional.pad(mask, (0, fill))
        return original(module, q, k, v, mask, **kwargs)

    _on_attention(attend, "llama", "qwen2")


@FAULTS.add
def step_mask_ends_at_512() -> None:
    """A step applies its mask to the first 512 keys only, and sees all later ones."""

    def attend(
        original: Any, module: Any, q: Tensor, k: Tensor, v: Tensor, mask: Any, **kwargs: Any
    ) -> Any:
        if q.shape[2] == 1 and mask is not None:
            mask = mask.clone()
            mask[..., 512:] = 0
        return original(module, q, k, v, mask, **kwargs)

    _on_attention(attend, "llama", "mistral", "mixtral", "phi3", "qwen2", "qwen3")


@FAULTS.add
def batched_step_reads_first_cache() -> None:
    """In a batched step, every row attends to the keys and values of row 0."""

    def attend(
        original: Any, module: Any, q: Tensor, k: Tensor, v: Tensor, *args: Any, **kwargs: Any
    ) -> Any:
        if q.shape[2] == 1:
            k, v = k[:1].expand_as(k), v[:1].expand_as(v)
        return original(module, q, k, v, *args, **kwargs)

    _on_attention(attend, "qwen3", "qwen3_moe")


@FAULTS.add
def learned_positions_count_padding() -> None:
    """GPT-2 ignores the given positions, so a row's left padding shifts its position vectors."""

    def forward(original: Any, model: Any, *args: Any, **kwargs: Any) -> Any:
        given = kwargs.get("position_ids")
        if given is not None:
            cache = kwargs.get("cache", kwargs.get("past_key_values"))
            start = 0 if cache is None else cache.get_seq_length()
            columns = torch.arange(given.shape[-1], device=given.device) + start
            kwargs["position_ids"] = columns.clamp(max=model.wpe.num_embeddings - 1)[None]
        return original(model, *args, **kwargs)

    wrap(modeling("gpt2").GPT2Model, "forward", forward)


@FAULTS.add
def short_chunk_loses_conv_state() -> None:
    """A later chunk of several tokens, but fewer than the kernel's width, leaves a zero state."""

    def convolve(original: Any, conv: Any, x: Tensor, cache: Any, layer: int, **kwargs: Any) -> Any:
        state = None if cache is None else cache.get_conv_state(layer)
        result = original(conv, x, cache, layer, **kwargs)
        if state is not None and 1 < x.shape[-1] < conv.kernel_size[0]:
            cache.get_conv_state(layer).zero_()
        return result

    wrap(modeling("lfm2"), "causal_conv1d_forward", convolve)


@FAULTS.add
def layer_norm_counts_spare_lanes() -> None:
    """LayerNorm pads a row with zeros to a power of two, and they add to its squared deviations."""

    def normalize(norm: Any, x: Tensor) -> Tensor:
        width = x.shape[-1]
        spare = (1 << (width - 1).bit_length()) - width
        variance, mean = torch.var_mean(x.float(), dim=-1, correction=0, keepdim=True)
        scale = torch.rsqrt(variance + mean.square() * spare / width + norm.eps)
        result: Tensor = (x - mean) * scale * norm.weight + norm.bias
        return result.to(x.dtype)

    def edit(model: Any) -> None:
        for norm in parts(model, "LayerNorm"):
            norm.forward = functools.partial(normalize, norm)

    on_load("gpt2", model=edit)


@FAULTS.add
def odd_rms_norm_overruns_row() -> None:
    """With an odd width, RMSNorm writes a zero past each row, over the next row's first value."""

    def overrun(_norm: Any, _inputs: Any, result: Tensor) -> Tensor:
        if result.shape[-1] % 2 == 0:
            return result
        rows = result.reshape(-1, result.shape[-1]).clone()
        rows[1:, 0] = 0
        return rows.view(result.shape)

    def edit(model: Any) -> None:
        for norm in parts(model, "RMSNorm"):
            norm.register_forward_hook(overrun)

    on_load(model=edit)


@FAULTS.add
def gelu_tanh_overflows() -> None:
    """GELU takes its tanh from an exponential that overflows, so inputs over about 10 give NaN."""

    def gelu(x: Tensor) -> Tensor:
        wide = x.float()
        grown = torch.exp(2 * 0.7978845608 * (wide + 0.044715 * wide**3))
        return (wide / 2 * (1 + (grown - 1) / (grown + 1))).to(x.dtype)

    def edit(model: Any) -> None:
        for activation in parts(model, "GELUTanh", "NewGELUActivation"):
            activation.forward = gelu

    on_load(model=edit)


@FAULTS.add
def expert_choices_flattened() -> None:
    """Token t goes to one expert only: entry t of the flattened list of all tokens' choices."""

    def forward(original: Any, experts: Any, x: Tensor, chosen: Tensor, weights: Tensor) -> Any:
        chosen, weights = (each.reshape(-1, 1)[: len(x)] for each in (chosen, weights))
        return original(experts, x, chosen, weights)

    wrap(modeling("mixtral").MixtralExperts, "forward", forward)
    wrap(modeling("qwen3_moe").Qwen3MoeExperts, "forward", forward)
