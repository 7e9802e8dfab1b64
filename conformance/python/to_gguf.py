"""Converts a Llama- or Qwen2-shaped bf16 checkpoint to a GGUF file with no tokenizer."""

import json
from pathlib import Path
from typing import Any

import gguf
import numpy as np
from numpy.typing import NDArray
from weights import read_tensors, widen


def interleave(bits: NDArray[Any], heads: int) -> NDArray[Any]:
    """llama.cpp's Llama rotates neighbours, so each head's halves are dealt together."""
    return bits.reshape(heads, 2, -1, *bits.shape[1:]).swapaxes(1, 2).reshape(bits.shape)


def convert(folder: Path, target: Path, weights: str) -> None:
    """`weights` is "bf16", "f16" or "f32". Only f16 may round the checkpoint's values."""
    config = json.loads((folder / "config.json").read_text())
    family, layers = config["model_type"], config["num_hidden_layers"]
    heads = config["num_attention_heads"]
    kv_heads = config.get("num_key_value_heads") or heads
    rope = {**config, **(config.get("rope_parameters") or {})}

    writer = gguf.GGUFWriter(target, family)
    writer.add_context_length(config["max_position_embeddings"])
    writer.add_embedding_length(config["hidden_size"])
    writer.add_feed_forward_length(config["intermediate_size"])
    writer.add_block_count(layers)
    writer.add_head_count(heads)
    writer.add_head_count_kv(kv_heads)
    writer.add_layer_norm_rms_eps(config.get("rms_norm_eps", 1e-6))
    writer.add_rope_freq_base(rope.get("rope_theta", 10000))
    writer.add_vocab_size(config["vocab_size"])
    writer.add_tokenizer_model("none")

    names = gguf.get_tensor_name_map(gguf.MODEL_ARCH.LLAMA, layers)
    for name, bits in read_tensors(folder / "model.safetensors"):
        if family == "llama" and ("q_proj" in name or "k_proj" in name):
            bits = interleave(bits, heads if "q_proj" in name else kv_heads)
        renamed = names.get_name(name, try_suffixes=(".weight", ".bias"))
        if weights == "bf16" and bits.ndim == 2:
            writer.add_tensor(
                renamed, bits.view(np.uint8), raw_dtype=gguf.GGMLQuantizationType.BF16
            )
        elif weights == "f16" and bits.ndim == 2:
            writer.add_tensor(renamed, widen(bits).astype(np.float16))
        else:
            writer.add_tensor(renamed, widen(bits))
    writer.write_header_to_file()
    writer.write_kv_data_to_file()
    writer.write_tensors_to_file()
    writer.close()
