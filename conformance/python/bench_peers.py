#!/usr/bin/env python3
"""Times samebits, llama.cpp and transformers in turn, and prints the best figure of each.

    python bench_peers.py --model HuggingFaceTB/SmolLM2-135M --threads 2 SAMEBITS

The peers' times leave out choosing a token and hashing. Ours include both.
"""

import argparse
import itertools
import json
import subprocess
import time
from collections.abc import Callable, Iterator
from typing import Any

import huggingface_hub
import llama_cpp
import torch
import transformers
from llama_cpp_adapter import Context, load

# These follow `samebits bench`.
PROMPT, DECODE, PREFILL, LONG, FEW = 4, 128, 512, 2048, 32
FIGURES = ["decode", "prefill", "decode_long"]
IDS = [i * 7919 % 32000 for i in range(1, LONG + 1)]

Feed = Callable[[list[int]], Any]


def measure(start: Callable[[], Feed], figure: str) -> float:
    """Tokens per second. `start` gives a function that feeds a fresh sequence."""
    feed = start()
    before, chunks = {
        "decode": (IDS[:PROMPT], [[token] for token in IDS[:DECODE]]),
        "prefill": ([], [IDS[:PREFILL]]),
        "decode_long": (IDS, [[token] for token in IDS[:FEW]]),
    }[figure]
    if before:
        feed(before)
    began = time.perf_counter()
    for chunk in chunks:
        feed(chunk)
    return sum(map(len, chunks)) / (time.perf_counter() - began)


def time_llama_cpp(model: Any, threads: int, cache: str, flash: bool, figure: str) -> float:
    context = Context(model, 1, LONG if figure == "decode_long" else PREFILL, threads, cache, flash)
    try:
        # The first batch pays for the buffers.
        context.feed([IDS[:FEW]])
        llama_cpp.llama_memory_clear(llama_cpp.llama_get_memory(context.context), True)
        context.positions = [0]
        return measure(lambda: lambda chunk: context.feed([chunk]), figure)
    finally:
        context.close()


def time_transformers(model: Any, figure: str) -> float:
    def start() -> Feed:
        cache = transformers.DynamicCache()
        return lambda chunk: model(torch.tensor([chunk]), past_key_values=cache, logits_to_keep=1)

    with torch.inference_mode():
        start()(IDS[:FEW])
        return measure(start, figure)


def rounds(args: argparse.Namespace) -> Iterator[tuple[str, str, float]]:
    """Each engine's name, a figure's name, and its value."""
    files = ["config.json", "model.safetensors"]
    paths = [huggingface_hub.hf_hub_download(args.model, name) for name in files]
    folder = paths[0].removesuffix(files[0])
    torch.set_num_threads(args.threads)
    pytorch = transformers.AutoModelForCausalLM.from_pretrained(folder, dtype=torch.float32)
    ggufs = {weights: load(folder, weights) for weights in ("bf16", "f32")}
    settings = list(itertools.product(ggufs, [("f16", True), ("f16", False), ("f32", False)]))
    best: dict[str, tuple[float, Any]] = {}

    ours = [args.samebits, "bench", "--json", "--rounds=1", f"--threads={args.threads}"]
    for number in range(args.rounds):
        for figure in json.loads(subprocess.check_output([*ours, "--model", folder]))["figures"]:
            yield "samebits", figure["name"], figure["tokens_per_second"]
        for figure in args.figures:
            # The first round tries every setting, and later ones repeat the best.
            for setting in [best[figure][1]] if number else settings:
                weights, (cache, flash) = setting
                speed = time_llama_cpp(ggufs[weights], args.threads, cache, flash, figure)
                best[figure] = max(best.get(figure, (0.0, setting)), (speed, setting))
                yield f"llama.cpp {weights}, {cache} cache{', flash' * flash}", figure, speed
        yield "transformers fp32", "prefill", time_transformers(pytorch, "prefill")
    yield "transformers fp32", "decode", time_transformers(pytorch, "decode")


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("samebits", nargs="?", default="samebits", help="the binary")
    parser.add_argument("--model", default="HuggingFaceTB/SmolLM2-135M", help="a hub id")
    parser.add_argument("--threads", type=int, default=2)
    parser.add_argument("--rounds", type=int, default=3)
    parser.add_argument("--figures", type=lambda text: text.split(","), default=FIGURES)
    args = parser.parse_args()

    table: dict[str, dict[str, float]] = {}
    for engine, figure, speed in rounds(args):
        row = table.setdefault(engine, {})
        row[figure] = max(row.get(figure, 0.0), speed)

    print(f"{args.model}, {args.threads} threads, tokens/s, best of {args.rounds}")
    print(
        f"llama-cpp-python {llama_cpp.__version__}:", llama_cpp.llama_print_system_info().decode()
    )
    print(f"{'':34}" + "".join(f"{figure:>13}" for figure in args.figures))
    for engine, row in table.items():
        cells = (f"{row[figure]:13.1f}" if figure in row else " " * 13 for figure in args.figures)
        print(f"{engine:34}" + "".join(cells))
    peers = [row for engine, row in table.items() if engine.startswith("llama.cpp")]
    ratios = (table["samebits"][f] / max(row[f] for row in peers) for f in args.figures)
    print(f"{'samebits / best llama.cpp':34}" + "".join(f"{ratio:13.2f}" for ratio in ratios))
    print(
        "samebits:", ", ".join(f"{name} {speed:.1f}" for name, speed in table["samebits"].items())
    )


if __name__ == "__main__":
    main()
