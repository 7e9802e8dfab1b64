"""The families whose tensors llama.cpp's converter rearranges, as models that GGUF can express.

Some widths are multiples of 32, so that their matrices can be quantised.
"""

import dataclasses
import json
from pathlib import Path
from typing import Any

from random_models import CASES, MINISTRAL, PLAIN_ROPE, YARN, save

Settings = dict[str, Any]


@dataclasses.dataclass
class Converted:
    # A case of random_models, and what must change in it.
    case: str
    changes: Settings
    # Whether the file gives the folder's bits. The converter's exp is not ours.
    is_exact: bool = True
    # The converter wants some keys as the published configs have them. None removes a key.
    published: Settings = dataclasses.field(default_factory=dict)
    flags: tuple[str, ...] = ()
    # Whether the converter must read the config as it is, and not through transformers' class.
    is_read_plainly: bool = False


# The tokenizer's 49152, and room for more tokens.
SIZES = {"hidden_size": 96, "intermediate_size": 160, "vocab_size": 49160}
# llama.cpp gives the config's eps to the norms for which transformers has this one.
FIXED_EPS = {"rms_norm_eps": 1e-6}
UNBIASED = {"attention_bias": False}
NARROW_EXPERTS = {"moe_intermediate_size": 32}
DELTA_NET = {**FIXED_EPS, **UNBIASED, "linear_key_head_dim": 16, "linear_value_head_dim": 16}
# The converter's own sections are wider than these heads.
M_ROPE = {
    "rope_parameters": {**PLAIN_ROPE, "partial_rotary_factor": 0.6, "mrope_section": [2, 2, 2]}
}
DELTA_EXPERTS = {**DELTA_NET, **NARROW_EXPERTS}
LATENT = {**FIXED_EPS, **UNBIASED, **NARROW_EXPERTS, "qk_nope_head_dim": 32, "kv_lora_rank": 64}
SIGMOID = {"scoring_func": "sigmoid"}
NO_DRAFTS = ("--no-mtp",)
# Where the converter writes no cap, llama.cpp has one of 30.
GEMMA4 = {
    **UNBIASED,
    "vocab_size_per_layer_input": SIZES["vocab_size"],
    "final_logit_softcapping": 2.5,
}
# llama.cpp loads a convolution that has no bias, and then crashes.
MAMBA = {"use_bias": False, "use_conv_bias": True, "mamba_head_dim": 32}
GRANITE = {"mamba_expand": 2, "mamba_proj_bias": False, "mamba_conv_bias": True}
HYBRID = {"layer_types": ["mamba", "attention"] * 2}
NO_MAMBA = {**GRANITE, "layer_types": ["full_attention"] * 4, "position_embedding_type": "rope"}
ATTENTION = {"layer_types": ["attention"] * 4}
DENSE = {"num_experts_per_tok": 0, "shared_intermediate_size": SIZES["intermediate_size"]}
EQUAL_GAINS = {**YARN, "mscale": 0.7, "mscale_all_dim": 0.7}
# llama.cpp gives OLMo's layers with a window the theta of the others, and ignores YaRN's betas.
ONE_THETA = {
    "full_attention": {**YARN, "beta_fast": 32.0, "beta_slow": 1.0},
    "sliding_attention": {"rope_type": "default", "rope_theta": YARN["rope_theta"]},
}

CONVERTED = {
    "qwen3_5": Converted("qwen3_5", {**DELTA_NET, **M_ROPE}, False, flags=NO_DRAFTS),
    "qwen3_5_moe": Converted(
        "qwen3_5_moe", {**DELTA_EXPERTS, **M_ROPE}, False, flags=(*NO_DRAFTS, "--fuse-gate-up-exps")
    ),
    "qwen3_next": Converted(
        "qwen3_next",
        {**DELTA_EXPERTS, "mlp_only_layers": [], "norm_topk_prob": True},
        False,
        flags=NO_DRAFTS,
    ),
    "gemma4": Converted("gemma4", GEMMA4),
    "gemma4-shared": Converted(
        "gemma4-shared", {**GEMMA4, "hidden_size_per_layer_input": 16, "num_kv_shared_layers": 2}
    ),
    "gemma4-experts": Converted("gemma4-experts", {**GEMMA4, **NARROW_EXPERTS}),
    "deepseek_v3": Converted(
        "deepseek_v3", {**LATENT, "rope_parameters": EQUAL_GAINS}, False, SIGMOID
    ),
    "kimi_k2": Converted("kimi_k2", LATENT, published=SIGMOID),
    "glm4_moe_lite": Converted(
        "glm4_moe_lite",
        {**LATENT, "mlp_layer_types": ["dense", *["sparse"] * 3]},
        published={**SIGMOID, "first_k_dense_replace": 1},
        flags=NO_DRAFTS,
    ),
    "glm4_moe": Converted("glm4_moe", NARROW_EXPERTS, flags=NO_DRAFTS),
    "nemotron_h": Converted(
        "nemotron_h",
        MAMBA,
        False,
        {
            "hybrid_override_pattern": "M-*M",
            "num_hidden_layers": 4,
            **dict.fromkeys(["layers_block_type", "num_experts_per_tok", "n_routed_experts"]),
            **dict.fromkeys(["n_group", "topk_group"]),
        },
        # The class adds the keys of experts, and the converter then drops the plain blocks.
        is_read_plainly=True,
    ),
    "nemotron_h-experts": Converted(
        "nemotron_h-latent",
        {
            **MAMBA,
            **NARROW_EXPERTS,
            "hybrid_override_pattern": "ME*EEM",
            "mlp_bias": False,
        },
        False,
    ),
    "granite-hybrid": Converted("granite-hybrid", GRANITE, False, HYBRID),
    "granite-hybrid-dense": Converted(
        "granite-hybrid-dense", {**GRANITE, **DENSE, "position_embedding_type": None}, False, HYBRID
    ),
    "granite-no-mamba": Converted("granite-hybrid", NO_MAMBA, published=ATTENTION),
    "granite-no-mamba-dense": Converted(
        "granite-hybrid-dense", {**NO_MAMBA, **DENSE}, published=ATTENTION
    ),
    "lfm2": Converted("lfm2", {"block_multiple_of": 32}),
    "lfm2_moe": Converted("lfm2_moe", {**NARROW_EXPERTS, "routed_scaling_factor": 1.0}),
    "olmo3": Converted("olmo3", {**UNBIASED, "rope_parameters": ONE_THETA}),
    "ministral3": Converted("ministral3", {**MINISTRAL, "sliding_window": None}),
}


def save_converted(folder: Path, model: Converted) -> str:
    """Returns its family."""
    family, tokenizer, dtype, settings = CASES[model.case]
    save(folder, (family, tokenizer, dtype, {**settings, **SIZES, **model.changes}), "10GB")
    config = json.loads((folder / "config.json").read_text()) | model.published
    removed = [key for key, value in model.published.items() if value is None]
    config = {key: value for key, value in config.items() if key not in removed}
    (folder / "config.json").write_text(json.dumps(config))
    return family
