"""The faults of E112: twenty from public bug reports, planted in transformers by monkey-patching.

Call one value of FAULTS before loading a model. The model must use eager attention and experts.
"""

import copy
import functools
import importlib
import math
from collections.abc import Callable, Iterator
from typing import Any

import torch
import transformers
from torch import Tensor
from torch.nn import functional

Install = Callable[[], None]
Edit = Callable[[Any], None]

FAULTS: dict[str, Install] = {}


def _fault(install: Install) -> Install:
    FAULTS[install.__name__.replace("_", "-")] = install
    return install


def _modeling(family: str) -> Any:
    return importlib.import_module(f"transformers.models.{family}.modeling_{family}")


def _wrap(owner: Any, name: str, wrapper: Callable[..., Any]) -> None:
    """Replaces a function with `wrapper`, which gets the original as its first argument."""
    original = getattr(owner, name)

    @functools.wraps(original)
    def replacement(*args: Any, **kwargs: Any) -> Any:
        return wrapper(original, *args, **kwargs)

    setattr(owner, name, replacement)


def _on_load(*model_types: str, config: Edit | None = None, model: Edit | None = None) -> None:
    """Edits the config before loading or the model after it, for these types or else for all."""
    base: Any = transformers.PreTrainedModel
    original = base.from_pretrained.__func__

    def load(cls: Any, path: Any, *args: Any, **kwargs: Any) -> Any:
        if model_types and cls.config_class.model_type not in model_types:
            return original(cls, path, *args, **kwargs)
        if config is not None:
            given = kwargs.get("config") or cls.config_class.from_pretrained(path)
            kwargs["config"] = copy.deepcopy(given)
            config(kwargs["config"])
        loaded = original(cls, path, *args, **kwargs)
        if model is not None:
            with torch.no_grad():
                model(loaded)
        return loaded

    base.from_pretrained = classmethod(load)


def _parts(model: Any, *class_suffixes: str) -> Iterator[Any]:
    return (part for part in model.modules() if type(part).__name__.endswith(class_suffixes))


def _on_attention(wrapper: Callable[..., Any], *families: str) -> None:
    for family in families:
        _wrap(_modeling(family), "eager_attention_forward", wrapper)


def _cached(arguments: dict[str, Any]) -> int:
    """The number of columns in the cache that a model's forward was given."""
    cache = arguments.get("cache", arguments.get("past_key_values"))
    return 0 if cache is None else int(cache.get_seq_length())


@_fault
def experts_sorted_as_strings() -> None:
    """The loader stacks the experts in the order 0, 1, 10, 11, 2, ..."""

    def edit(model: Any) -> None:
        for experts in _parts(model, "Experts"):
            for weight in experts.parameters():
                weight.copy_(weight[sorted(range(len(weight)), key=str)])

    _on_load("qwen3_moe", model=edit)


@_fault
def global_rope_scaling_ignored() -> None:
    """Gemma 3's global layers rotate without their linear scaling."""

    def edit(config: Any) -> None:
        rope = config.rope_parameters.get("full_attention") or {}
        if rope.get("rope_type") == "linear":
            rope["factor"] = 1.0

    _on_load("gemma3_text", config=edit)


@_fault
def short_chunk_clobbers_page() -> None:
    """Of a chunk of under 16 tokens, only the last row in each page of 32 reaches the cache."""

    def forward(original: Any, self: Any, *args: Any, **more: Any) -> Any:
        start = _cached(more)
        output = original(self, *args, **more)
        end = start + output.last_hidden_state.shape[1]
        cache = more.get("cache", more.get("past_key_values"))
        if cache is None:
            cache = getattr(output, "cache", None) or getattr(output, "past_key_values", None)
        if cache is not None and end - start < 16:
            for layer in cache.layers:
                columns = torch.arange(end - layer.keys.shape[2], end)[:, None]
                lost = (columns >= start) & (columns < end - 1) & (columns % 32 != 31)
                layer.keys = layer.keys.masked_fill(lost, 0)
                layer.values = layer.values.masked_fill(lost, 0)
        return output

    _wrap(_modeling("qwen3").Qwen3Model, "forward", forward)


@_fault
def qkv_biases_dropped() -> None:
    """Qwen2's biases of q, k and v are not loaded."""

    def edit(model: Any) -> None:
        for attention in _parts(model, "Attention"):
            for projection in (attention.q_proj, attention.k_proj, attention.v_proj):
                projection.bias = None

    _on_load("qwen2", model=edit)


@_fault
def cap_after_mask() -> None:
    """The score cap comes after the mask, so hidden keys get the finite score -cap."""

    def attend(
        original: Any, module: Any, q: Tensor, k: Tensor, v: Tensor, mask: Any, **more: Any
    ) -> Any:
        cap = more.get("softcap")
        if cap is None or mask is None:
            return original(module, q, k, v, mask, **more)
        k, v = (x.repeat_interleave(module.num_key_value_groups, 1) for x in (k, v))
        scores = ((q @ k.mT * more["scaling"] + mask) / cap).tanh() * cap
        weights = scores.float().softmax(-1).to(q.dtype)
        return (weights @ v).transpose(1, 2).contiguous(), weights

    _on_attention(attend, "gemma2")


@_fault
def conv_step_rows_overlap() -> None:
    """In a batched step, out_proj reads its rows with stride 1, so row b is row 0 shifted by b."""

    def hook(_: Any, inputs: tuple[Tensor, ...]) -> Tensor:
        x = inputs[0]
        rows, tokens, width = x.shape
        return x if tokens > 1 else x.flatten().unfold(0, width, 1)[:rows, None].contiguous()

    def edit(model: Any) -> None:
        for conv in _parts(model, "ShortConv"):
            conv.out_proj.register_forward_pre_hook(hook)

    _on_load("lfm2", model=edit)


@_fault
def rope_pairs_interleaved() -> None:
    """RoPE pairs neighbouring channels instead of the two halves of a head."""

    def rotate(original: Any, q: Tensor, k: Tensor, *args: Any, **more: Any) -> Any:
        q, k = (torch.cat([x[..., ::2], x[..., 1::2]], -1) for x in (q, k))
        return original(q, k, *args, **more)

    _wrap(_modeling("olmo2"), "apply_rotary_pos_emb", rotate)


@_fault
def router_bias_dropped() -> None:
    """The router of gpt-oss has no bias."""

    def edit(model: Any) -> None:
        for router in _parts(model, "TopKRouter"):
            router.bias.zero_()

    _on_load("gpt_oss", model=edit)


@_fault
def prefill_skips_final_norm() -> None:
    """A call of several tokens feeds the head without the final norm."""

    def hook(_: Any, inputs: tuple[Tensor, ...], output: Tensor) -> Tensor:
        return inputs[0] if output.shape[1] > 1 else output

    def edit(model: Any) -> None:
        model.base_model.norm.register_forward_hook(hook)

    _on_load("smollm3", model=edit)


@_fault
def chunk_offset_counted_twice() -> None:
    """A later chunk adds its offset to positions that already include it."""

    def forward(original: Any, self: Any, *args: Any, **more: Any) -> Any:
        positions = more.get("position_ids")
        if positions is not None and positions.shape[1] > 1:
            more["position_ids"] = positions + _cached(more)
        return original(self, *args, **more)

    _wrap(_modeling("qwen3").Qwen3Model, "forward", forward)


@_fault
def variance_from_raw_moments() -> None:
    """LayerNorm takes its variance as E[x^2] - E[x]^2, with both terms rounded to bf16."""

    def hook(norm: Any, inputs: tuple[Tensor, ...], output: Tensor) -> Any:
        x = inputs[0].float()
        mean = x.mean(-1, keepdim=True)
        variance = x.square().mean(-1, keepdim=True).bfloat16() - mean.square().bfloat16()
        scaled = (x - mean) * (variance.float() + norm.eps).rsqrt()
        return (scaled * norm.weight + norm.bias).to(output.dtype)

    def edit(model: Any) -> None:
        for norm in _parts(model, "LayerNorm"):
            norm.register_forward_hook(hook)

    _on_load("gpt2", model=edit)


@_fault
def attention_covers_64_channels() -> None:
    """Attention reads and writes only the first 64 channels of a head."""

    def attend(
        original: Any, module: Any, q: Tensor, k: Tensor, v: Tensor, mask: Any, **more: Any
    ) -> Any:
        beyond = torch.arange(q.shape[-1]) >= 64
        q, v = q.masked_fill(beyond, 0), v.masked_fill(beyond, 0)
        return original(module, q, k, v, mask, **more)

    _on_attention(attend, "llama", "mistral", "granite")


@_fault
def gate_and_up_swapped() -> None:
    """The activation goes to the second half of Phi-3's fused projection instead of the first."""

    def edit(model: Any) -> None:
        for mlp in _parts(model, "MLP"):
            weight = mlp.gate_up_proj.weight
            weight.copy_(weight.roll(len(weight) // 2, 0))

    _on_load("phi3", model=edit)


@_fault
def sink_counted_twice() -> None:
    """A step whose window leaves the first split of 64 keys empty counts the sink twice."""

    def attend(original: Any, module: Any, q: Tensor, *args: Any, **more: Any) -> Any:
        window, positions = module.sliding_window, more.get("position_ids")
        output, weights = original(module, q, *args, **more)
        if q.shape[2] > 1 or window is None or positions is None:
            return output, weights
        sinks = module.sinks.data
        module.sinks.data = sinks + math.log(2)
        try:
            doubled = original(module, q, *args, **more)
        finally:
            module.sinks.data = sinks
        empty = (positions + 1 - window >= 64).view(-1, 1, 1, 1)
        return doubled[0].where(empty, output), doubled[1].where(empty, weights)

    _on_attention(attend, "gpt_oss")


@_fault
def embedding_scale_lost() -> None:
    """Gemma 3's embeddings are not multiplied by the square root of the hidden size."""

    def edit(model: Any) -> None:
        model.get_input_embeddings().embed_scale.fill_(1)

    _on_load("gemma3_text", model=edit)


@_fault
def mask_rows_written_densely() -> None:
    """The padding mask is written densely into a buffer whose rows are a multiple of 64 long."""

    def forward(original: Any, self: Any, *args: Any, **more: Any) -> Any:
        mask = more.get("attention_mask")
        if isinstance(mask, Tensor) and mask.ndim == 2:
            rows, width = mask.shape
            buffer = functional.pad(mask.flatten(), (0, rows * (-width % 64)))
            more["attention_mask"] = buffer.view(rows, -1)[:, :width]
        return original(self, *args, **more)

    _wrap(_modeling("phi3").Phi3Model, "forward", forward)


@_fault
def yarn_range_from_extended_context() -> None:
    """YaRN finds its correction range from the extended context, not the original one."""

    def edit(config: Any) -> None:
        rope = config.rope_parameters
        if rope.get("rope_type") == "yarn":
            extended = config.max_position_embeddings
            if rope.get("factor") is None:
                rope["factor"] = extended / rope.get("original_max_position_embeddings", extended)
            rope["original_max_position_embeddings"] = extended

    _on_load("llama", "mistral", "qwen2", "qwen3", config=edit)


@_fault
def top1_weights_normalized_across_tokens() -> None:
    """With one expert per token, the weights are normalized over the tokens of the call."""

    def hook(router: Any, _: Any, output: tuple[Tensor, ...]) -> tuple[Tensor, ...]:
        if router.top_k > 1:
            return output
        logits, right, chosen = output
        weights = logits.float().softmax(-1).gather(-1, chosen)
        return logits, (weights / weights.sum()).to(right.dtype), chosen

    def edit(model: Any) -> None:
        for router in _parts(model, "TopKRouter"):
            router.register_forward_hook(hook)

    _on_load("mixtral", model=edit)


@_fault
def long_later_chunk_keeps_last_window() -> None:
    """A later chunk longer than the window sees only its last keys; queries with none give NaN."""

    def attend(
        original: Any, module: Any, q: Tensor, k: Tensor, v: Tensor, mask: Any, **more: Any
    ) -> Any:
        window, queries, keys = more.get("sliding_window"), q.shape[2], k.shape[2]
        if window is not None and mask is not None and window < queries < keys:
            hidden = (mask < 0) | (torch.arange(keys) < keys - window)
            mask = mask.masked_fill(hidden, -math.inf)
        return original(module, q, k, v, mask, **more)

    _on_attention(attend, "gemma3", "mistral")


@_fault
def token_ids_in_16_bits() -> None:
    """Token ids wrap at 65536 before the embedding lookup."""

    def hook(_: Any, inputs: tuple[Tensor, ...]) -> Tensor:
        return inputs[0] % 65536

    def edit(model: Any) -> None:
        model.get_input_embeddings().register_forward_pre_hook(hook)

    _on_load(model=edit)
