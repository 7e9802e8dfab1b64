"""Which module of a transformers model gives which stage. A module that it lacks is passed over."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any


@dataclass(frozen=True)
class Fused:
    """An output that holds several stages. A stage that is named again is continued."""

    stages: str
    # From the module that owns the projection: the parts' relative sizes, and how often they recur.
    shares: Callable[[Any], list[int]]
    repeats: Callable[[Any], int] = lambda _: 1


@dataclass(frozen=True)
class Layout:
    """Modules, by their paths. `None` takes back what an earlier layout said."""

    outputs: Mapping[str, str | Fused | None] = field(default_factory=dict)
    inputs: Mapping[str, str | None] = field(default_factory=dict)
    # The stage is the sum that the module's output goes into.
    sums: Mapping[str, str] = field(default_factory=dict)

    def __or__(self, later: "Layout") -> "Layout":
        return Layout(
            {**self.outputs, **later.outputs},
            {**self.inputs, **later.inputs},
            {**self.sums, **later.sums},
        )

    def stages(self) -> set[str]:
        found = [*self.outputs.values(), *self.inputs.values(), *self.sums.values()]
        names = (it.stages if isinstance(it, Fused) else it for it in found if it)
        return {stage for name in names for stage in name.split()}


def _qkv(attention: Any) -> list[int]:
    return [getattr(attention, "num_key_value_groups", 1), 1, 1]


def _qkvz(net: Any) -> list[int]:
    return [net.key_dim, net.key_dim, net.value_dim, net.value_dim]


def _halves(_: Any) -> list[int]:
    return [1, 1]


def _heads(attention: Any) -> int:
    return int(attention.config.num_attention_heads)


def _key_heads(net: Any) -> int:
    return int(net.num_k_heads)


def _mlp(
    block: str, gate: str = "gate_proj", up: str = "up_proj", down: str = "down_proj"
) -> Layout:
    outputs = {f"{block}.{gate}": "gate_proj", f"{block}.{up}": "up_proj"}
    return Layout({**outputs, f"{block}.{down}": "down_proj"}, {f"{block}.{down}": "mlp_act"})


# Outside the layers.
BODY = Layout(
    {
        "wte": "embed",
        "per_layer_model_projection": "extra_proj",
        "per_layer_projection_norm": "extra_norm",
        "embed_tokens_per_layer": "extra_embed",
        **dict.fromkeys(["norm", "ln_f", "embedding_norm", "norm_f"], "final_norm"),
    },
    {"per_layer_projection_norm": "extra_scaled"},
)

_LLAMA = _mlp("mlp") | Layout(
    {
        "input_layernorm": "ln1",
        "self_attn.q_proj": "q_proj",
        "self_attn.k_proj": "k_proj",
        "self_attn.v_proj": "v_proj",
        "self_attn.qkv_proj": Fused("q_proj k_proj v_proj", _qkv),
        "self_attn.q_norm": "q_norm",
        "self_attn.k_norm": "k_norm",
        "self_attn.v_norm": "v_norm",
        "self_attn.o_proj": "o_proj",
        "post_attention_layernorm": "ln2",
        "mlp.gate_up_proj": Fused("gate_proj up_proj", _halves),
        "": "resid_mlp",
    },
    {"self_attn.o_proj": "attn_out", "post_attention_layernorm": "resid_attn"},
)
_GPT2 = _mlp("mlp", up="c_fc", down="c_proj") | Layout(
    {
        "ln_1": "ln1",
        "attn.c_attn": Fused("q_proj k_proj v_proj", _qkv),
        "attn.c_proj": "o_proj",
        "ln_2": "ln2",
    },
    {"attn.c_proj": "attn_out", "ln_2": "resid_attn"},
)
_LFM2 = _mlp("feed_forward", "w1", "w3", "w2") | Layout(
    {
        "operator_norm": "ln1",
        "conv.in_proj": "conv_in",
        "conv.out_proj": "conv_out",
        "self_attn.q_layernorm": "q_norm",
        "self_attn.k_layernorm": "k_norm",
        "self_attn.out_proj": "o_proj",
        "ffn_norm": "ln2",
    },
    {"conv.out_proj": "conv_gated", "self_attn.out_proj": "attn_out", "ffn_norm": "resid_attn"},
)
_LATENT = Layout(
    {
        "self_attn.q_a_proj": "q_latent",
        "self_attn.q_a_layernorm": "q_latent_norm",
        "self_attn.q_b_proj": "q_proj",
        "self_attn.kv_a_proj_with_mqa": Fused(
            "kv_latent k_shared", lambda it: [it.kv_lora_rank, it.qk_rope_head_dim]
        ),
        "self_attn.kv_a_layernorm": "kv_latent_norm",
        "self_attn.kv_b_proj": Fused(
            "k_proj v_proj", lambda it: [it.qk_nope_head_dim, it.v_head_dim], _heads
        ),
    }
)
_RECURRENT = Layout(
    {
        "linear_attn.in_proj_qkv": "delta_qkv",
        "linear_attn.in_proj_z": "delta_z",
        "linear_attn.in_proj_b": "delta_b",
        "linear_attn.in_proj_a": "delta_a",
        "linear_attn.in_proj_qkvz": Fused(
            "delta_qkv delta_qkv delta_qkv delta_z", _qkvz, _key_heads
        ),
        "linear_attn.in_proj_ba": Fused("delta_b delta_a", _halves, _key_heads),
        "linear_attn.out_proj": "delta_out",
        "mamba.in_proj": "scan_in",
        "mamba.out_proj": "scan_out",
    },
    {
        "linear_attn.norm": "delta",
        "linear_attn.out_proj": "delta_gated",
        "mamba.norm": "scan",
        "mamba.out_proj": "scan_norm",
    },
)
_BESIDE_EXPERTS = (
    _mlp("mlp.shared_expert")
    | _mlp("mlp.shared_experts")
    | Layout(
        {
            "mlp.shared_expert_gate": "shared_logit",
            "mlp.fc1_latent_proj": "expert_in",
            "mlp.fc2_latent_proj": "moe_widened",
            "shared_mlp.input_linear": Fused("gate_proj up_proj", _halves),
            "shared_mlp.output_linear": "down_proj",
        },
        {"shared_mlp.output_linear": "mlp_act"},
    )
)
_GEMMA4 = Layout(
    {
        "post_feedforward_layernorm_1": "dense_norm",
        "pre_feedforward_layernorm_2": "expert_norm",
        "router.proj": "router",
        "experts": "moe_out",
        "post_feedforward_layernorm_2": "moe_norm",
        "per_layer_input_gate": "extra_gate",
        "per_layer_projection": "extra_out",
        "post_per_layer_input_norm": "extra_out_norm",
    },
    {"router.proj": "router_in", "per_layer_projection": "extra_act"},
    {"post_feedforward_layernorm_2": "moe_sum", "post_per_layer_input_norm": "resid_extra"},
)
LAYER = _LLAMA | _GPT2 | _LFM2 | _LATENT | _RECURRENT | _BESIDE_EXPERTS | _GEMMA4

_SHARED = Layout({"mlp.experts": "moe_out", "mlp": "moe_sum"})
# What changes in a layer that has all of these modules or buffers. Later entries win.
WHERE_THERE_IS = {
    # Then the usual second norm is on attention's output, and something else takes the stream.
    "post_feedforward_layernorm": Layout(
        {
            "post_attention_layernorm": "post_attn_norm",
            "post_feedforward_layernorm": "post_mlp_norm",
        },
        {"post_attention_layernorm": None, "mlp": "resid_attn"},
    ),
    "pre_feedforward_layernorm": Layout(
        {"pre_feedforward_layernorm": "ln2"},
        {"mlp": None, "pre_feedforward_layernorm": "resid_attn"},
    ),
    "layer_scalar": Layout({"": "layer_out"}, sums={"post_feedforward_layernorm": "resid_mlp"}),
    "mlp.experts": Layout({"mlp": "moe_out"}),
    "feed_forward.experts": Layout({"feed_forward": "moe_out"}),
    "block_sparse_moe": Layout({"block_sparse_moe": "moe_out"}),
    "mlp.shared_expert": _SHARED,
    "mlp.shared_experts": _SHARED,
    "block_sparse_moe shared_mlp": Layout(sums={"shared_mlp": "moe_sum"}),
    # A layer that is only one block.
    "norm": Layout({"norm": "ln1", "": "resid_attn"}),
    "norm mlp": Layout({"norm": "ln2", "": "resid_mlp"}),
}
# In these families, each head of `q_proj` is a query and then a gate for attention's output.
GATED_FAMILIES = ("qwen3_5_text", "qwen3_5_moe_text", "qwen3_next")
GATED = Layout(
    {"self_attn.q_proj": Fused("q_proj attn_gate", _halves, _heads)},
    {"self_attn.o_proj": "attn_gated"},
)
# These multiply the queries between RoPE and attention.
QUERY_SCALING_FAMILIES = ("ministral3",)

# A `mixer` is read as the block that has such a module, or else as `mlp`.
MIXERS = {"q_proj": "self_attn", "in_proj": "mamba"}
# Without weights, these only stand in for a part that the model lacks.
PLACEHOLDERS = ("mlp.shared_experts", "mlp.fc1_latent_proj", "mlp.fc2_latent_proj")
# Each returns the logits, the chosen experts' weights, and their numbers.
ROUTERS = ("mlp.gate", "mlp.router", "block_sparse_moe.router", "feed_forward.gate")
# This one returns probabilities first, and has multiplied each weight by its expert's factor.
SCALING_ROUTER = "router"
