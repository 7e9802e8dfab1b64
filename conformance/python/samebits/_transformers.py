"""Where the stages lie in a model of Hugging Face transformers."""

import contextlib
import sys
from collections.abc import Callable, Iterator
from typing import Any

import torch

from ._report import Error
from ._taps import Taps

# A stage is the output of one of a layer's modules, or the input of one. A module that a layer
# lacks is passed over. Several names stand for equal or fused parts of one output.
OUTPUTS = {
    "input_layernorm": "ln1",
    "self_attn.q_proj": "q_proj",
    "self_attn.k_proj": "k_proj",
    "self_attn.v_proj": "v_proj",
    "self_attn.qkv_proj": "q_proj k_proj v_proj",
    "self_attn.q_norm": "q_norm",
    "self_attn.k_norm": "k_norm",
    "self_attn.o_proj": "o_proj",
    "post_attention_layernorm": "ln2",
    "pre_feedforward_layernorm": "ln2",
    "mlp.gate_proj": "gate_proj",
    "mlp.up_proj": "up_proj",
    "mlp.gate_up_proj": "gate_proj up_proj",
    "mlp.down_proj": "down_proj",
    "post_feedforward_layernorm": "post_mlp_norm",
    "": "resid_mlp",
    # GPT-2
    "ln_1": "ln1",
    "attn.c_attn": "q_proj k_proj v_proj",
    "attn.c_proj": "o_proj",
    "ln_2": "ln2",
    "mlp.c_fc": "up_proj",
    "mlp.c_proj": "down_proj",
    # LFM2
    "operator_norm": "ln1",
    "conv.in_proj": "conv_in",
    "conv.out_proj": "conv_out",
    "self_attn.q_layernorm": "q_norm",
    "self_attn.k_layernorm": "k_norm",
    "self_attn.out_proj": "o_proj",
    "ffn_norm": "ln2",
    "feed_forward.w1": "gate_proj",
    "feed_forward.w3": "up_proj",
    "feed_forward.w2": "down_proj",
}
INPUTS = {
    "self_attn.o_proj": "attn_out",
    "post_attention_layernorm": "resid_attn",
    "mlp.down_proj": "mlp_act",
    "attn.c_proj": "attn_out",
    "ln_2": "resid_attn",
    "mlp.c_proj": "mlp_act",
    "conv.out_proj": "conv_gated",
    "self_attn.out_proj": "attn_out",
    "ffn_norm": "resid_attn",
    "feed_forward.w2": "mlp_act",
}
FINAL_NORMS = ["norm", "ln_f", "embedding_norm"]
ROUTERS = ["mlp.gate", "mlp.router", "block_sparse_moe.router"]
STAGES = [
    *("embed", "pos_embed", "ln1", "q_proj", "k_proj", "v_proj", "q_norm", "k_norm", "attn_out"),
    *("o_proj", "post_attn_norm", "resid_attn", "ln2", "gate_proj", "up_proj", "mlp_act"),
    *("down_proj", "router", "route", "moe_out", "post_mlp_norm", "resid_mlp", "final_norm"),
    *("conv_in", "conv_gated", "conv_out", "head", "logits"),
]
INSIDE_ATTENTION = ["q_rope", "k_rope", "scores", "probs"]


def tap(taps: Taps, model: Any) -> None:
    config, body = getattr(model, "config", None), getattr(model, "base_model", None)
    layers = getattr(body, "layers", None) or getattr(body, "h", None)
    if config is None or body is None or not layers:
        raise Error(
            f"{type(model).__name__} is not laid out as the language models of transformers are; "
            'give `stages`, a map such as {"blocks.*.norm1": "ln1"}'
        )
    is_gpt2 = config.model_type == "gpt2"
    if is_gpt2:
        taps.keep_output(body.wte, "embed")
    taps.keep_input(layers[0], "pos_embed" if is_gpt2 else "embed")
    for n, layer in enumerate(layers):
        _tap_layer(taps, layer, f"L{n}", config)
    if final_norm := next((name for name in FINAL_NORMS if hasattr(body, name)), None):
        taps.keep_output(getattr(body, final_norm), "final_norm")
    is_changed = getattr(config, "final_logit_softcapping", None) or hasattr(
        config, "logits_scaling"
    )
    if is_changed and hasattr(model, "lm_head"):
        taps.keep_output(model.lm_head, "head")
    taps.undo.enter_context(_watched_attention(taps, body, config))


def _tap_layer(taps: Taps, layer: Any, name: str, config: Any) -> None:
    modules, outputs, inputs = dict(layer.named_modules()), dict(OUTPUTS), dict(INPUTS)
    if "post_feedforward_layernorm" in modules:
        # Then this norm is on attention's output, and something else takes the stream.
        outputs["post_attention_layernorm"] = "post_attn_norm"
        reader = "pre_feedforward_layernorm" if "input_layernorm" in modules else "mlp"
        inputs[reader] = inputs.pop("post_attention_layernorm")
    heads = config.num_attention_heads
    kv_heads = heads if config.model_type == "gpt2" else config.num_key_value_heads
    for path in outputs.keys() & modules.keys():
        names = [f"{name}.{stage}" for stage in outputs[path].split()]
        if len(names) > 1:
            shares = [1, 1] if len(names) == 2 else [heads, kv_heads, kv_heads]
            _keep_parts(taps, modules[path], names, shares)
        elif config.model_type == "gemma3_text" and outputs[path] in ("q_norm", "k_norm"):
            _keep_heads_first(taps, modules[path], names[0])
        else:
            taps.keep_output(modules[path], names[0])
    for path in inputs.keys() & modules.keys():
        taps.keep_input(modules[path], f"{name}.{inputs[path]}")
    for path in modules.keys() & ROUTERS:
        _keep_routing(taps, modules[path], name)
        taps.keep_output(modules[path.rpartition(".")[0]], f"{name}.moe_out")


def _keep_heads_first(taps: Taps, module: Any, name: str) -> None:
    taps.on_output(module, lambda output: taps.keep(name, output.transpose(1, 2)))


def _keep_parts(taps: Taps, module: Any, names: list[str], shares: list[int]) -> None:
    def see(output: torch.Tensor) -> None:
        sizes = [output.shape[-1] * share // sum(shares) for share in shares]
        for name, part in zip(names, output.split(sizes, dim=-1), strict=True):
            taps.keep(name, part)

    taps.on_output(module, see)


def _keep_routing(taps: Taps, router: Any, layer: str) -> None:
    def see(output: tuple[torch.Tensor, ...]) -> None:
        logits, weights, chosen = output
        taps.keep(f"{layer}.router", logits)
        route = torch.zeros_like(logits, dtype=torch.float32).scatter(1, chosen, weights.float())
        taps.keep(f"{layer}.route", route)

    taps.on_output(router, see)


class _SoftmaxWatch(torch.overrides.TorchFunctionMode):  # type: ignore[misc]
    """Sees the scores and the probabilities inside eager attention."""

    def __init__(self, taps: Taps, module: Any, keys: int) -> None:
        super().__init__()
        self.taps, self.layer, self.keys = taps, f"L{module.layer_idx}", keys
        self.has_sinks = hasattr(module, "sinks")

    def __torch_function__(
        self, func: Callable[..., Any], types: Any, args: Any = (), kwargs: Any = None
    ) -> Any:
        result = func(*args, **(kwargs or {}))
        # Once the sinks are appended, the scores are shifted by their maximum.
        if func is (torch.cat if self.has_sinks else torch.nn.functional.softmax):
            scores = args[0][0] if self.has_sinks else args[0]
            self.taps.keep(f"{self.layer}.scores", scores.transpose(1, 2))
        if func is torch.nn.functional.softmax:
            self.taps.keep(f"{self.layer}.probs", result[..., : self.keys].transpose(1, 2))
        return result


@contextlib.contextmanager
def _watched_attention(taps: Taps, body: Any, config: Any) -> Iterator[None]:
    """Attention is a function, which no hook can see. So the one in use is wrapped for a while."""
    from transformers.modeling_utils import ALL_ATTENTION_FUNCTIONS as registry

    ours, kind = set(body.modules()), config._attn_implementation
    family = vars(sys.modules[type(body).__module__])
    table, key = (family, "eager_attention_forward") if kind == "eager" else (registry, kind)
    if key not in table:
        yield
        return
    original = table[key]

    def watched(
        module: Any, query: torch.Tensor, keys: torch.Tensor, *args: Any, **kwargs: Any
    ) -> Any:
        if module in ours and config.model_type != "gpt2":
            taps.keep(f"L{module.layer_idx}.q_rope", query.transpose(1, 2))
            taps.keep(f"L{module.layer_idx}.k_rope", keys[:, :, -query.shape[2] :].transpose(1, 2))
        is_open = module in ours and kind == "eager"
        with _SoftmaxWatch(taps, module, keys.shape[2]) if is_open else contextlib.nullcontext():
            return original(module, query, keys, *args, **kwargs)

    table[key] = watched
    try:
        yield
    finally:
        # In the registry, deleting our entry uncovers the built-in one.
        del table[key]
        if table.get(key) is not original:
            table[key] = original
