"""What the general rules cannot know about a family."""

from collections.abc import Callable

from tiny_model import Keys
from tiny_sizes import HIDDEN, first, named

INDEXER = {
    "indexer_budget": 2048,
    "indexer_compress_ratio": 4,
    "indexer_head_dim": 256,
    "indexer_kv_heads": 1,
    "indexer_n_heads": 4,
}
SECTIONS = {
    "rope_parameters": {
        "rope_type": "default",
        "rope_theta": 1e7,
        "partial_rotary_factor": 0.25,
        "mrope_section": [11, 11, 10],
        "mrope_interleaved": True,
    }
}
# Keys that published checkpoints set, where the defaults make no model or an untypical one.
BEFORE: dict[str, Keys] = {
    "bamba": {"attn_layer_indices": [9, 18, 27]},
    "bitnet": {"tie_word_embeddings": True},
    "cohere_compass_text": {
        "layer_types": ["full_attention"] * 2,
        "num_hidden_layers": 2,
        "rope_parameters": {
            "full_attention": {
                "rope_type": "default",
                "rope_theta": 1e4,
                "mrope_section": [24, 20, 20],
            }
        },
    },
    "dbrx": {
        "attn_config": {"kv_n_heads": 8, "clip_qkv": 8.0, "rope_theta": 1e4},
        "ffn_config": {"moe_top_k": 4},
    },
    "deepseek_v2": {
        "num_experts_per_tok": 6,
        "n_group": 1,
        "topk_group": 1,
        "first_k_dense_replace": 1,
        "max_position_embeddings": 163840,
        "rope_scaling": {
            "type": "yarn",
            "factor": 40.0,
            "mscale": 0.707,
            "mscale_all_dim": 0.707,
            "original_max_position_embeddings": 4096,
        },
    },
    "dots1": {
        "n_routed_experts": 128,
        "n_shared_experts": 2,
        "num_experts_per_tok": 6,
        "first_k_dense_replace": 1,
    },
    "emu3": {"vocabulary_map": {"<image>": 159, "<|extra_200|>": 158}},
    "gpt_bigcode": {"n_inner": 3072},
    "granitemoehybrid": {
        "layer_types": ["full_attention" if n % 10 == 5 else "linear_attention" for n in range(32)],
        "position_embedding_type": "nope",
    },
    "hunyuan_v1_dense": {"head_dim": 128},
    "hunyuan_v1_moe": {"head_dim": 128, "num_experts": 64, "moe_topk": [8] * 32},
    "lfm2": {"full_attn_idxs": [2, 5, 8, 10, 12, 14]},
    "lfm2_moe": {"layer_types": ["conv", "conv", "full_attention", "conv"] * 8},
    "minicpm3": {
        "rope_scaling": {
            "type": "longrope",
            "short_factor": [1 + n / 4 for n in range(16)],
            "long_factor": [1 + n / 4 for n in range(16)],
            "original_max_position_embeddings": 32768,
        }
    },
    "ministral": {"head_dim": 128},
    "nemotron": {"num_key_value_heads": 8},
    "phimoe": {"attention_bias": True, "lm_head_bias": True},
    "qwen3_5": {"text_config": SECTIONS},
    "qwen3_5_moe": {"text_config": SECTIONS},
    "qwen4_exp": {"text_config": INDEXER},
    "qwen4_exp_text": INDEXER,
    "recurrent_gemma": {"num_key_value_heads": 1},
    "reformer": {"attn_layers": ["local"] * 2, "axial_pos_embds": False},
    "xlm": {"causal": True},
    "xlnet": {"attn_type": "uni"},
    "xmod": {"default_language": "en_XX"},
}


def setting(**values: object) -> Callable[[Keys], None]:
    return lambda keys: keys.update(values)


def dbrx(keys: Keys) -> None:
    keys["ffn_config"]["hidden_size"] = keys["d_model"]


def dots3_note(keys: Keys) -> None:
    for tower in ("vision_config", "audio_config"):
        keys[tower]["adapter_out_dim"] = keys["text_config"]["hidden_size"]
        for key in named(keys[tower], "adapter_(in_dim|input_size)"):
            keys[tower][key] = first(keys[tower], HIDDEN)


def exaone4(keys: Keys) -> None:
    # Its checkpoints spell the pattern out.
    if isinstance(period := keys["sliding_window_pattern"], int) and period:
        keys["sliding_window_pattern"] = "L" * (period - 1) + "G"


def gpt_neo(keys: Keys) -> None:
    keys["attention_types"] = [[keys["attention_layers"], 1]]


def hrm_text(keys: Keys) -> None:
    # The count of layers is that of their runs.
    keys |= {"num_layers_per_stack": 1, "H_cycles": 2, "L_cycles": 2, "num_hidden_layers": 6}


def zamba(keys: Keys) -> None:
    # It takes two layers to share a block.
    keys["layers_block_type"] = ["linear_attention", "linear_attention", "hybrid"] * 2
    keys |= {"num_hidden_layers": 6, "attn_layer_period": 3, "attn_layer_offset": 2}


# Mends a config whose sizes have been lowered.
AFTER: dict[str, Callable[[Keys], None]] = {
    "dbrx": dbrx,
    "dory": setting(
        n_input_layers=2,
        n_recurrent_layers=4,
        n_output_layers=2,
        num_hidden_layers=8,
        layer_types=["sliding_attention", "mlp"] * 3 + ["full_attention", "mlp"],
    ),
    "dots3_note": dots3_note,
    "emu3": lambda keys: keys["vq_config"].update(channel_multiplier=[1, 1], hidden_size=64),
    "exaone4": exaone4,
    "gpt_neo": gpt_neo,
    "hrm_text": hrm_text,
    "inkling2_loop_text": setting(
        loop_layer_index_start=2, loop_layer_index_end=4, n_layers_per_attn_res_block=2
    ),
    "kolibri1_1": setting(index_num_heads=2),
    "zamba": zamba,
}
