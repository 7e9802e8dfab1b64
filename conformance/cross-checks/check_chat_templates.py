#!/usr/bin/env python3
"""Compares the prompts of samebits' chats with those of transformers' `apply_chat_template`.

scripts/peers check_chat_templates.py target/release/samebits

It takes a real model as a folder and as GGUF, and then each of the templates that llama.cpp
collects, on a tiny model with that real tokenizer.
"""

import json
import subprocess
import sys
import tempfile
import urllib.error
import urllib.request
from collections import Counter
from pathlib import Path
from typing import Any

import transformers
from llama_cpp_tools import TARGET, source
from make_gguf import NAME

REAL = f"HuggingFaceTB/{NAME}"
CONVERSATIONS = [
    [("user", "Hello")],
    [("system", "Be brief."), ("user", ' Is "1 < 2" & été\ttrue? 🙂\n\n')],
    [("user", "One"), ("assistant", " <think>Hm.</think>\n\nTwo "), ("user", "{{ three }}")],
    [("user", "Twice"), ("user", "in a row")],
]
Ids = list[int] | None


def messages(conversation: list[tuple[str, str]]) -> list[dict[str, str]]:
    return [{"role": role, "content": content} for role, content in conversation]


def theirs(tokenizer: Any, conversation: list[tuple[str, str]]) -> Ids:
    try:
        encoded = tokenizer.apply_chat_template(messages(conversation), add_generation_prompt=True)
    except Exception:  # noqa: BLE001 - a template may raise anything
        return None
    return list(encoded["input_ids"])


def ask(url: str, conversation: list[tuple[str, str]]) -> Ids:
    body = {"messages": messages(conversation), "max_tokens": 1, "return_token_ids": True}
    try:
        with urllib.request.urlopen(f"{url}/chat/completions", json.dumps(body).encode()) as reply:
            return list(json.load(reply)["prompt_token_ids"])
    except urllib.error.HTTPError:
        return None


def verdict(ours: Ids, expected: Ids) -> str:
    if expected is None:
        # Some templates loop over tools that were not given, which only Python's Jinja forbids.
        return "both refuse" if ours is None else "only transformers refuses"
    return "same" if ours == expected else "DIFFERENT"


def compare(name: str, model: str | Path, tokenizer: Any) -> list[str]:
    """The verdict on each conversation."""
    command = [sys.argv[1], "serve", "--http", "0", "--model", str(model)]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        url = next(iter(server.stdout or ())).split()[-1]
        pairs = [(ask(url, it), theirs(tokenizer, it)) for it in CONVERSATIONS]
        server.kill()
    for ours, expected in pairs:
        if verdict(ours, expected) == "DIFFERENT":
            texts = (repr(ids and tokenizer.decode(ids)) for ids in (expected, ours))
            print(name, *texts, sep="\n  ")
    return [verdict(*pair) for pair in pairs]


def main() -> None:
    tokenizer = transformers.AutoTokenizer.from_pretrained(REAL)
    results = Counter(compare(REAL, REAL, tokenizer))
    file = TARGET / "gguf" / f"{NAME}-Q8_0.gguf"
    results.update(compare(file.name, file, tokenizer))
    templates = sorted((source() / "models" / "templates").glob("*.jinja"))
    with tempfile.TemporaryDirectory() as folder:
        sizes = {"hidden_size": 8, "intermediate_size": 8, "num_attention_heads": 1}
        config = transformers.LlamaConfig(
            vocab_size=len(tokenizer), num_hidden_layers=1, max_position_embeddings=8192, **sizes
        )
        transformers.LlamaForCausalLM(config).save_pretrained(folder)
        for template in templates:
            tokenizer.chat_template = template.read_text()
            tokenizer.save_pretrained(folder)
            results.update(compare(template.name, folder, tokenizer))
    print(f"transformers {transformers.__version__}, {len(templates)} templates: {dict(results)}")
    sys.exit(bool(results["DIFFERENT"]))


if __name__ == "__main__":
    main()
