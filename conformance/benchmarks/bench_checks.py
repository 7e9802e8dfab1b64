#!/usr/bin/env python3
"""Measures what a verdict costs: the CPU time and the memory of samebits alone, not the decoder's.

    scripts/peers bench_checks.py target/release/samebits --baseline OLDER_SAMEBITS
    scripts/peers bench_checks.py target/release/samebits --model HuggingFaceTB/SmolLM2-135M

With a model, the cost is also given in plain decodes of the same prompt. It reads /proc, so it needs
Linux.
"""

import argparse
import os
import subprocess
import sys
import time
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from bench_models import folder_or_file

DECODER = Path(__file__).parents[1] / "decoders" / "numpy_decoder.py"
IN_BF16 = ["--approximate", "--", sys.executable, str(DECODER), "--precision", "bf16"]
FUZZED = 200
SENTENCE = "The ferry left the harbour at six in the morning, and the cook counted the loaves"
# Its start is the long prompt.
LICENCE = Path(__file__).parents[2] / "LICENSE-APACHE"


@dataclass
class Cost:
    seconds: float
    megabytes: float
    exit_code: int


def own_cost(command: list[str]) -> Cost:
    """A process's figures leave its children out only until it is reaped."""
    quiet, peak = subprocess.DEVNULL, 0
    with subprocess.Popen(command, stdout=quiet, stderr=quiet) as process:
        folder = Path(f"/proc/{process.pid}")
        while not os.waitid(os.P_PID, process.pid, os.WEXITED | os.WNOWAIT | os.WNOHANG):
            lines = (folder / "status").read_text().splitlines()
            peak = max([peak, *(int(it.split()[1]) for it in lines if it.startswith("VmHWM"))])
            time.sleep(0.02)
        user, system = (folder / "stat").read_text().rpartition(")")[2].split()[11:13]
    return Cost((int(user) + int(system)) / os.sysconf("SC_CLK_TCK"), peak / 1000, process.wait())


def offline_runs(args: argparse.Namespace, binary: str) -> Iterator[tuple[str, list[str]]]:
    check, fuzz = ["check", "--offline"], ["fuzz", f"--cases={FUZZED}"]
    exact = ["--", binary, "serve"]
    yield "check, exact", [*check, *exact]
    yield "check, bf16", [*check, *IN_BF16]
    yield f"fuzz {FUZZED}, exact", [*fuzz, *exact]
    yield f"fuzz {FUZZED}, bf16", [*fuzz, *IN_BF16]
    for mutant in args.mutants:
        yield f"check, exact, {mutant}", [*check, *exact, "--mutant", mutant]
    for fault in args.faults:
        yield f"check, bf16, {fault}", [*check, *IN_BF16, "--fault", fault]


def runs_on_a_model(args: argparse.Namespace) -> Iterator[tuple[str, list[str]]]:
    for words in args.words:
        prompt = " ".join([*SENTENCE.split(), *LICENCE.read_text().split()][:words])
        given = ["--model", folder_or_file(args.model), "--prompt", prompt, "--tokens=6"]
        yield f"{words} words, decode", ["decode", *given]
        yield f"{words} words, logits", ["check", *given, "prompt-1/logits", *IN_BF16]
        yield f"{words} words, stages", ["check", *given, "prompt-1/stages", *IN_BF16, "--stages"]


def main() -> None:
    def names(text: str) -> list[str]:
        return text.split(",") if text else []

    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("samebits", help="the binary")
    parser.add_argument("--baseline", help="an earlier samebits binary, to time as well")
    parser.add_argument("--model", help="a hub id, in place of the offline cases")
    parser.add_argument(
        "--words", type=int, nargs="+", default=[16, 50, 200], help="of the prompts"
    )
    parser.add_argument("--mutants", type=names, default="sum-f64,o-proj-transposed")
    parser.add_argument("--faults", type=names, default="rope-interleaved,kv-heads-tiled")
    args = parser.parse_args()

    for binary in filter(None, [args.samebits, args.baseline]):
        print(binary)
        plain = None
        for name, words in runs_on_a_model(args) if args.model else offline_runs(args, binary):
            cost = own_cost([binary, *words])
            if words[0] == "decode":
                # It is short, so one slow start would count for much.
                plain = cost = min(cost, own_cost([binary, *words]), key=lambda it: it.seconds)
            line = f"  {name:40}{cost.seconds:7.2f} s{cost.megabytes:7.0f} MB"
            line += f"  exit {cost.exit_code}"
            if plain and plain is not cost:
                line += f"{cost.seconds / plain.seconds:7.1f} decodes"
                line += f", {cost.megabytes / plain.megabytes:.1f} times the memory"
            print(line, flush=True)


if __name__ == "__main__":
    main()
