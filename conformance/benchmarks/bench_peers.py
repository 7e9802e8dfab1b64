#!/usr/bin/env python3
"""Times samebits, llama.cpp and transformers in turn, and prints the best figure of each.

    scripts/peers bench_peers.py --model HuggingFaceTB/SmolLM2-135M --threads 2 SAMEBITS

The model may be a GGUF file, which both engines then read as it is, or qwen3.5-0.8b-shape.

The peers' times leave out choosing a token and hashing. Ours include both.
"""

import argparse
import itertools
import json
import multiprocessing
import os
import resource
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from typing import Any

from bench_models import folder_or_file, lossless_gguf

# These follow `samebits bench`.
PROMPT, DECODE, PREFILL, FEW = 4, 128, 512, 32
LONG = 2048
FIGURES = ["decode", "prefill", "decode_long"]
BOUNDS = ["bare_read", "arithmetic"]
# The unit of ru_maxrss.
MEGABYTES = 1e-6 if sys.platform == "darwin" else 1024e-6

Feed = Callable[[list[int]], Any]
Figures = dict[str, float]
# The type of the weights, and whether to use flash attention.
Setting = tuple[str, bool]


def ids(count: int) -> list[int]:
    return [i * 7919 % 32000 for i in range(1, count + 1)]


def speed(feed: Feed, chunks: list[list[int]]) -> float:
    began = time.perf_counter()
    for chunk in chunks:
        feed(chunk)
    return sum(map(len, chunks)) / (time.perf_counter() - began)


def measure(feed: Feed, figure: str, positions: int) -> Figures:
    """Tokens per second. `feed` appends to a sequence that is empty so far."""
    if figure == "prefill":
        return {figure: speed(feed, [ids(PREFILL)])}
    if figure == "decode":
        feed(ids(PROMPT))
        return {figure: speed(feed, [[token] for token in ids(DECODE)])}
    prefill = speed(feed, [ids(positions)])
    return {figure: speed(feed, [[token] for token in ids(FEW)]), "prefill_long": prefill}


def in_a_process(function: Callable[..., Any], *args: Any) -> Any:
    """Each peer runs in a new process, so that neither thread pools nor peaks of memory meet."""
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
        return pool.submit(function, *args).result()


def time_llama_cpp(args: argparse.Namespace, setting: Setting, figure: str) -> Figures:
    import llama_cpp
    from llama_cpp_engine import Context, load

    weights, flash = setting
    file = args.model if weights == "as stored" else str(lossless_gguf(args.model, weights))
    length = args.positions if figure == "decode_long" else PREFILL
    context = Context(load(file), 1, length, args.threads, "f16", flash)
    # The first batch pays for the buffers.
    context.feed([ids(FEW)])
    llama_cpp.llama_memory_clear(llama_cpp.llama_get_memory(context.context), True)
    context.positions = [0]
    figures = measure(lambda chunk: context.feed([chunk]), figure, args.positions)
    return figures | {"peak MB": resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * MEGABYTES}


def llama_cpp_build() -> str:
    import llama_cpp

    return f"{llama_cpp.__version__}, {llama_cpp.llama_print_system_info().decode()}"


def time_transformers(folder: str, threads: int) -> Figures:
    import torch
    import transformers

    transformers.logging.disable_progress_bar()
    torch.set_num_threads(threads)
    model = transformers.AutoModelForCausalLM.from_pretrained(folder, dtype=torch.float32)
    with torch.inference_mode():
        model(torch.tensor([ids(PREFILL)]), logits_to_keep=1)
        cache = transformers.DynamicCache()
        return measure(
            lambda chunk: model(torch.tensor([chunk]), None, None, cache, logits_to_keep=1),
            "prefill",
            0,
        )


def time_samebits(args: argparse.Namespace, binary: str, is_baseline: bool) -> Figures:
    command = [binary, "bench", "--json", "--rounds=1", f"--threads={args.threads}"]
    command += ["--model", folder_or_file(args.model)]
    command += ["--only", ",".join([*args.figures, *([] if is_baseline else BOUNDS)])]
    command += [f"--positions={args.positions}"]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as process:
        assert process.stdout
        printed, (_, status, usage) = process.stdout.read(), os.wait4(process.pid, 0)
    if status:
        sys.exit(f"{binary} failed")
    figures = {it["name"]: it["tokens_per_second"] for it in json.loads(printed)["figures"]}
    return figures | {"peak MB": usage.ru_maxrss * MEGABYTES}


def rounds(args: argparse.Namespace) -> Iterator[tuple[str, Figures]]:
    """Each engine's name with some figures, in turn."""
    is_gguf = args.model.endswith(".gguf")
    flashes = {"on": [True], "off": [False], "both": [True, False]}[args.flash]
    settings = list(itertools.product(["as stored"] if is_gguf else args.weights, flashes))
    best: dict[str, tuple[float, Setting]] = {}
    for number in range(args.rounds):
        yield "samebits", time_samebits(args, args.samebits, is_baseline=False)
        if args.baseline:
            yield "baseline", time_samebits(args, args.baseline, is_baseline=True)
        for figure in args.figures:
            # The first round tries every setting, and later ones repeat the best.
            for setting in [best[figure][1]] if number else settings:
                found = in_a_process(time_llama_cpp, args, setting, figure)
                best[figure] = max(best.get(figure, (0.0, setting)), (found[figure], setting))
                yield f"llama.cpp {setting[0]}{', flash' * setting[1]}", found
        if "prefill" in args.figures and "f32" in args.weights and not is_gguf:
            folder = folder_or_file(args.model)
            yield "transformers fp32", in_a_process(time_transformers, folder, args.threads)


def print_table(table: dict[str, Figures]) -> None:
    ours = table["samebits"]
    speeds = [name for name in ours if name not in [*BOUNDS, "peak MB"]]
    columns = [*speeds, "peak MB"]

    def line(title: str, row: Figures, digits: int) -> None:
        cells = (f"{row[name]:14.{digits}f}" if name in row else " " * 14 for name in columns)
        print(f"{title:30}{''.join(cells)}".rstrip())

    print(f"{'':30}" + "".join(f"{name:>14}" for name in columns))
    for engine, row in table.items():
        line(engine, row, 1)
    for peer in ("llama.cpp", "baseline"):
        rows = [row for engine, row in table.items() if engine.startswith(peer)]
        best = {name: max((row.get(name, 0.0) for row in rows), default=0.0) for name in speeds}
        if rows:
            line(f"samebits / {peer}", {it: ours[it] / best[it] for it in speeds if best[it]}, 2)
    print("bounds:", ", ".join(f"{name} {ours[name]:.1f}" for name in BOUNDS))


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("samebits", nargs="?", default="samebits", help="the binary")
    parser.add_argument("--model", default="HuggingFaceTB/SmolLM2-135M", help="a hub id, or a file")
    parser.add_argument("--baseline", help="an earlier samebits binary, to time as well")
    parser.add_argument("--threads", type=int, default=2)
    parser.add_argument("--rounds", type=int, default=3)
    parser.add_argument("--figures", type=lambda text: text.split(","), default=FIGURES)
    parser.add_argument("--positions", type=int, default=LONG, help="for decode_long")
    parser.add_argument(
        "--weights",
        type=lambda text: text.split(","),
        default=["bf16", "f32"],
        help="llama.cpp's, both of which hold the model exactly; with f32, transformers runs too",
    )
    parser.add_argument("--flash", choices=["on", "off", "both"], default="both")
    args = parser.parse_args()

    # In a process of its own, or the memory that it takes would count as ours.
    in_a_process(folder_or_file, args.model)
    print("llama-cpp-python", in_a_process(llama_cpp_build))
    table: dict[str, Figures] = {}
    for engine, figures in rounds(args):
        row = table.setdefault(engine, {})
        row |= {name: max(row.get(name, 0.0), value) for name, value in figures.items()}
    print(f"{args.model}, {args.threads} threads, tokens/s, best of {args.rounds}")
    print_table(table)


if __name__ == "__main__":
    main()
