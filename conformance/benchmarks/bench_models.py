"""The models of the benchmarks, in the form that each engine reads."""

from pathlib import Path

from huggingface_hub import snapshot_download

FILES = ["config.json", "generation_config.json", "model*.safetensors*", "tokenizer*.json"]


def folder_or_file(model: str) -> str:
    """A GGUF file as it is, and a hub id, which may end in `@revision`, as its folder."""
    if model.endswith(".gguf"):
        return model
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
        convert(folder, file.with_suffix(".partial"), weights, "model")
        file.with_suffix(".partial").replace(file)
    return file
