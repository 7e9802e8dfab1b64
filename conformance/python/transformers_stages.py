"""Taking samebits's stages out of a transformers model, by hooks."""

import sys
from collections.abc import Callable
from typing import Any

import torch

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
}
INPUTS = {
    "self_attn.o_proj": "attn_out",
    "post_attention_layernorm": "resid_attn",
    "mlp.down_proj": "mlp_act",
    "attn.c_proj": "attn_out",
    "ln_2": "resid_attn",
    "mlp.c_proj": "mlp_act",
}
ROUTERS = ["mlp.gate", "mlp.router", "block_sparse_moe.router"]
STAGES = [
    *("embed", "pos_embed", "ln1", "q_proj", "k_proj", "v_proj", "q_norm", "k_norm", "attn_out"),
    *("o_proj", "post_attn_norm", "resid_attn", "ln2", "gate_proj", "up_proj", "mlp_act"),
    *("down_proj", "router", "route", "moe_out", "post_mlp_norm", "resid_mlp", "final_norm"),
    *("head", "logits"),
]
INSIDE_ATTENTION = ["q_rope", "k_rope", "scores", "probs"]

# The latest value of each stage, as [token, values], under a name such as "L3.ln1".
seen: dict[str, torch.Tensor] = {}


def keep(name: str, tensor: torch.Tensor) -> None:
    seen[name] = tensor[0].flatten(1)


def watched_attention(
    module: Any, query: torch.Tensor, key: torch.Tensor, *args: Any, **kwargs: Any
) -> Any:
    """The family's own eager attention. Hooks cannot see inside it, so its softmax is watched."""
    layer, tokens, keys = f"L{module.layer_idx}", query.shape[2], key.shape[2]
    if module.config.model_type != "gpt2":
        keep(f"{layer}.q_rope", query.transpose(1, 2))
        keep(f"{layer}.k_rope", key[:, :, -tokens:].transpose(1, 2))
    has_sinks = hasattr(module, "sinks")

    class Softmax(torch.overrides.TorchFunctionMode):  # type: ignore[misc]
        def __torch_function__(
            self, func: Callable[..., Any], types: Any, args: Any = (), kwargs: Any = None
        ) -> Any:
            result = func(*args, **(kwargs or {}))
            # Once the sinks are appended, the scores are shifted by their maximum.
            if func is (torch.cat if has_sinks else torch.nn.functional.softmax):
                keep(f"{layer}.scores", (args[0][0] if has_sinks else args[0]).transpose(1, 2))
            if func is torch.nn.functional.softmax:
                keep(f"{layer}.probs", result[..., :keys].transpose(1, 2))
            return result

    with Softmax():
        eager = sys.modules[type(module).__module__].eager_attention_forward
        return eager(module, query, key, *args, **kwargs)


def on_output(module: Any, see: Callable[[Any], None]) -> None:
    module.register_forward_hook(lambda _module, _inputs, output: see(output))


def keep_input(module: Any, name: str) -> None:
    module.register_forward_pre_hook(lambda _module, inputs: keep(name, inputs[0]))


def keep_output(module: Any, name: str) -> None:
    on_output(module, lambda output: keep(name, output[0] if isinstance(output, tuple) else output))


def keep_parts(module: Any, names: list[str], shares: list[int]) -> None:
    def see(output: torch.Tensor) -> None:
        sizes = [output.shape[-1] * share // sum(shares) for share in shares]
        for name, part in zip(names, output.split(sizes, dim=-1), strict=True):
            keep(name, part)

    on_output(module, see)


def keep_routing(router: Any, layer: str) -> None:
    def see(output: tuple[torch.Tensor, ...]) -> None:
        logits, weights, chosen = output
        seen[f"{layer}.router"] = logits
        seen[f"{layer}.route"] = torch.zeros(logits.shape).scatter(1, chosen, weights.float())

    on_output(router, see)


def watch_layer(layer: Any, name: str, config: Any) -> None:
    modules, outputs, inputs = dict(layer.named_modules()), dict(OUTPUTS), dict(INPUTS)
    if "post_feedforward_layernorm" in modules:
        # Then this norm is on attention's output, and something else takes the stream.
        outputs["post_attention_layernorm"] = "post_attn_norm"
        reader = "pre_feedforward_layernorm" if "input_layernorm" in modules else "mlp"
        inputs[reader] = inputs.pop("post_attention_layernorm")
    heads = config.num_attention_heads
    kv_heads = heads if config.model_type == "gpt2" else config.num_key_value_heads
    for path, stages in outputs.items():
        names = [f"{name}.{stage}" for stage in stages.split()]
        if path not in modules:
            continue
        if len(names) > 1:
            keep_parts(
                modules[path], names, [1, 1] if len(names) == 2 else [heads, *[kv_heads] * 2]
            )
        elif config.model_type == "gemma3_text" and stages in ("q_norm", "k_norm"):
            # Here the heads come before the tokens.
            on_output(modules[path], lambda x, it=names[0]: keep(it, x.transpose(1, 2)))  # type: ignore[misc]
        else:
            keep_output(modules[path], names[0])
    for path in inputs.keys() & modules.keys():
        keep_input(modules[path], f"{name}.{inputs[path]}")
    for path in modules.keys() & ROUTERS:
        keep_routing(modules[path], name)
        keep_output(modules[path.rpartition(".")[0]], f"{name}.moe_out")


def watch(model: Any) -> None:
    config, body = model.config, model.base_model
    is_gpt2 = config.model_type == "gpt2"
    layers = body.h if is_gpt2 else body.layers
    if is_gpt2:
        keep_output(body.wte, "embed")
    keep_input(layers[0], "pos_embed" if is_gpt2 else "embed")
    for n, layer in enumerate(layers):
        watch_layer(layer, f"L{n}", config)
    keep_output(body.ln_f if is_gpt2 else body.norm, "final_norm")
    if getattr(config, "final_logit_softcapping", None) or hasattr(config, "logits_scaling"):
        keep_output(model.lm_head, "head")
