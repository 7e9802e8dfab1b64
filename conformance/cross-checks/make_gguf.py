#!/usr/bin/env python3
"""Makes the GGUF files of the opt-in vectors in target/gguf, with llama.cpp's own programs."""

import shutil
import tempfile
from pathlib import Path

from huggingface_hub import snapshot_download
from llama_cpp_tools import TARGET, convert, quantize

NAME, REVISION = "SmolLM2-135M-Instruct", "12fd25f77366fa6b3b4b768ec3050bf629380bac"
FILES = ["config.json", "model.safetensors", "tokenizer.json", "tokenizer_config.json"]


def main() -> None:
    snapshot = snapshot_download(f"HuggingFaceTB/{NAME}", revision=REVISION, allow_patterns=FILES)
    (TARGET / "gguf").mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=TARGET / "gguf") as scratch:
        # The converter writes the folder's name into the file, and whatever else lies there.
        folder, wide = Path(scratch, NAME), Path(scratch, "wide.gguf")
        folder.mkdir()
        for file in FILES:
            shutil.copy(Path(snapshot, file), folder)
        convert(folder, wide, "bf16", NAME)
        for kind in ("Q8_0", "Q4_K_M"):
            draft = Path(scratch, f"{NAME}-{kind}.gguf")
            quantize(wide, draft, kind)
            print(draft.replace(TARGET / "gguf" / draft.name))


if __name__ == "__main__":
    main()
