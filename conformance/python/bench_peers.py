#!/usr/bin/env python3
"""Times samebits, llama.cpp and transformers in turn, and prints the best figure of each.

    python bench_peers.py --model HuggingFaceTB/SmolLM2-135M --threads 2 SAMEBITS

The peers' times leave out choosing a token and hashing. Ours include both.
"""

import argparse
import functools
import itertools
import json
import multiprocessing
import subprocess
import tempfile
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from typing import Any

import huggingface_hub

# These follow `samebits bench`.
PROMPT, DECODE, PREFILL, LONG, FEW = 4, 128, 512, 2048, 32
FIGURES = ["decode", "prefill", "decode_long"]
IDS = [i * 7919 % 32000 for i in range(1, LONG + 1)]

Feed = Callable[[list[int]], Any]
# The type of the weights, that of the cache, and flash attention. All hold the weights exactly.
Setting = tuple[str, str, bool]
SETTINGS: list[Setting] = list(itertools.product(["bf16", "f32"], ["f16"], [True, False]))


def measure(feed: Feed, figure: str) -> float:
    """Tokens per second. `feed` appends to a sequence that is empty so far."""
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


# Each peer is imported in a process of its own, so that their thread pools never meet.


@functools.cache
def llama_cpp_model(folder: str, weights: str) -> Any:
    from llama_cpp_adapter import load
    from llama_cpp_tools import convert

    with tempfile.TemporaryDirectory() as scratch:
        convert(Path(folder), Path(scratch, "model.gguf"), weights, "model")
        return load(str(Path(scratch, "model.gguf")), "stored")


def time_llama_cpp(folder: str, threads: int, setting: Setting, figure: str) -> float:
    import llama_cpp
    from llama_cpp_adapter import Context

    weights, cache, flash = setting
    length = LONG if figure == "decode_long" else PREFILL
    context = Context(llama_cpp_model(folder, weights), 1, length, threads, cache, flash)
    try:
        # The first batch pays for the buffers.
        context.feed([IDS[:FEW]])
        llama_cpp.llama_memory_clear(llama_cpp.llama_get_memory(context.context), True)
        context.positions = [0]
        return measure(lambda chunk: context.feed([chunk]), figure)
    finally:
        context.close()


def llama_cpp_build() -> str:
    import llama_cpp

    return f"{llama_cpp.__version__}, {llama_cpp.llama_print_system_info().decode()}"


def time_transformers(folder: str, threads: int, figure: str) -> float:
    import torch
    import transformers

    transformers.logging.disable_progress_bar()
    torch.set_num_threads(threads)
    model = transformers.AutoModelForCausalLM.from_pretrained(folder, dtype=torch.float32)
    with torch.inference_mode():
        model(torch.tensor([IDS[:PREFILL]]), logits_to_keep=1)
        cache = transformers.DynamicCache()
        return measure(
            lambda chunk: model(torch.tensor([chunk]), None, None, cache, logits_to_keep=1),
            figure,
        )


def rounds(args: argparse.Namespace) -> Iterator[tuple[str, str, float]]:
    """Each engine's name, a figure's name, and its value."""
    files = ["config.json", "model.safetensors"]
    paths = [huggingface_hub.hf_hub_download(args.model, name) for name in files]
    folder = paths[0].removesuffix(files[0])
    ours = [args.samebits, "bench", "--json", "--rounds=1", f"--threads={args.threads}"]
    ours += ["--model", folder, "--only", ",".join([*args.figures, "bare_read", "arithmetic"])]
    best: dict[str, tuple[float, Setting]] = {}

    spawn = multiprocessing.get_context("spawn")
    with ProcessPoolExecutor(1, spawn) as llama, ProcessPoolExecutor(1, spawn) as pytorch:
        print("llama-cpp-python", llama.submit(llama_cpp_build).result())
        for number in range(args.rounds):
            for result in json.loads(subprocess.check_output(ours))["figures"]:
                yield "samebits", result["name"], result["tokens_per_second"]
            for figure in args.figures:
                # The first round tries every setting, and later ones repeat the best.
                for setting in [best[figure][1]] if number else SETTINGS:
                    speed = llama.submit(
                        time_llama_cpp, folder, args.threads, setting, figure
                    ).result()
                    best[figure] = max(best.get(figure, (0.0, setting)), (speed, setting))
                    weights, cache, flash = setting
                    yield f"llama.cpp {weights}, {cache} cache{', flash' * flash}", figure, speed
            if "prefill" in args.figures:
                speed = pytorch.submit(time_transformers, folder, args.threads, "prefill").result()
                yield "transformers fp32", "prefill", speed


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
