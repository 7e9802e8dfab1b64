"""The models of the benchmarks, in the form that each engine reads."""

import shutil
from pathlib import Path
from typing import Any

from huggingface_hub import hf_hub_download, snapshot_download

FILES = ["config.json", "generation_config.json", "model*.safetensors*", "tokenizer*.json"]
# Models with random weights, by name.
SHAPES: dict[str, dict[str, Any]] = {
    "qwen3.5-0.8b-shape": {
        "model_type": "qwen3_5_text",
        "hidden_size": 1024,
        "intermediate_size": 3584,
        "num_hidden_layers": 24,
        "num_attention_heads": 8,
        "num_key_value_heads": 2,
        "linear_num_value_heads": 16,
        "vocab_size": 248320,
        "tie_word_embeddings": True,
    }
}
# llama.cpp's converter takes only the tokenizers that it knows.
TOKENIZER = "HuggingFaceTB/SmolLM2-135M-Instruct"


def shaped(name: str) -> Path:
    """The folder of one of SHAPES, which transformers writes the first time."""
    from llama_cpp_tools import TARGET

    folder = TARGET / "shapes" / name
    if not folder.exists():
        import torch
        import transformers

        torch.manual_seed(0)
        config = transformers.AutoConfig.for_model(**SHAPES[name])
        partial = folder.with_name(f"{name}.partial")
        maker: Any = transformers.AutoModelForCausalLM
        maker.from_config(config, dtype=torch.bfloat16).save_pretrained(partial)
        for file in ("tokenizer.json", "tokenizer_config.json"):
            shutil.copy(hf_hub_download(TOKENIZER, file), partial)
        partial.rename(folder)
    return folder


def folder_or_file(model: str) -> str:
    """A GGUF file as it is; a shape, or a hub id that may end in `@revision`, as its folder."""
    if model.endswith(".gguf"):
        return model
    if model in SHAPES:
        return str(shaped(model))
    name, _, revision = model.partition("@")
    return str(snapshot_download(name, revision=revision or None, allow_patterns=FILES))


def lossless_gguf(model: str, weights: str) -> Path:
    """A hub model converted by llama.cpp, which is kept in target/gguf."""
    from llama_cpp_tools import TARGET, convert

    folder = Path(folder_or_file(model))
    name = model.partition("@")[0].replace("/", "--")
    file = TARGET / "gguf" / f"{name}-{folder.name[:8]}-{weights}.gguf"
    if not file.exists():
        file.parent.mkdir(parents=True, exist_ok=True)
        # A shape has no layers for drafts.
        flags = ["--no-mtp"] if model in SHAPES else []
        convert(folder, file.with_suffix(".partial"), weights, "model", *flags)
        file.with_suffix(".partial").replace(file)
    return file
