#!/usr/bin/env python3
"""Measures both margins of `check --approximate`, and prints the tables of docs/rounding.md.

scripts/peers margins.py SAMEBITS honest    how near honest engines come to the bounds (most of an hour)
scripts/peers margins.py SAMEBITS faults    the smallest fault of each kind that is caught (minutes)
"""

import argparse
import json
import subprocess
import sys
from pathlib import Path
from typing import Any

PRECISIONS = ["fp32", "fp16", "bf16"]
ENGINES = [
    *(
        f"transformers_adapter.py --precision {precision} --attention {attention}"
        for precision in PRECISIONS
        for attention in ("eager", "sdpa")
    ),
    "llama_cpp_adapter.py --weights f32 --cache f32",
    *(f"llama_cpp_adapter.py --weights {weights}" for weights in ("f32", "f16", "stored")),
    "llama_cpp_adapter.py --weights f16 --flash",
    *(f"numpy_decoder.py --precision {precision} --stages" for precision in PRECISIONS),
]
DECODERS = Path(__file__).resolve().parents[1] / "decoders"
KNOWN_FAILURES = DECODERS / "llama_cpp_known_failures.txt"
FAULTS = ["logits", "offset", "best", "token", "eps", "theta", "scores", "attention", "gate"]
# These have logits that are all zero, in which any change at all would show.
NOISELESS = ("tiny/end-of-text", "stress/state/chunk-across-blocks")
SIZES = [float(f"{digit}e{power}") for power in range(-7, 1) for digit in (1, 2, 5)]


def check(samebits: str, engine: str, *options: str) -> Any:
    program, *arguments = engine.split()
    decoder = [sys.executable, str(DECODERS / program), *arguments]
    flags = ["--approximate", "--json", "--no-diagnosis", "--timeout", "300", *options]
    run = subprocess.run(
        [samebits, "check", *flags, "--", *decoder], check=False, stdout=subprocess.PIPE
    )
    return json.loads(run.stdout)


def row(*cells: object) -> None:
    print("|", " | ".join(map(str, cells)), "|", flush=True)


def honest(samebits: str, filters: list[str]) -> bool:
    row("engine", "passed", "too noisy", "wrong", "logits", "stages", "tokens")
    all_hold = True
    for engine in ENGINES:
        known = ["--known-failures", str(KNOWN_FAILURES)] * engine.startswith("llama_cpp")
        report = check(samebits, engine, *known, *filters)
        cases, counts = report["cases"], report["counts"]
        judged = [c for c in cases if c["share_of_bound"] is not None and c["outcome"] == "pass"]
        shares = (
            [case["share_of_bound"] for case in judged if case["check"] == kind]
            for kind in ("logits", "stages", "generate")
        )
        worst = (f"{max(some):.2f}" if some else "" for some in shares)
        noisy = sum(case["too_noisy"] for case in cases)
        row(f"`{engine}`", counts.get("pass", 0), noisy, counts.get("fail", 0), *worst)
        all_hold &= report["status"] == "holds"
    return all_hold


def smallest_caught(samebits: str, fault: str, precision: str) -> str:
    """A bisection, which takes it that a larger fault is caught wherever a smaller one is."""
    missed, caught = -1, len(SIZES)
    while caught - missed > 1:
        middle = (missed + caught) // 2
        engine = f"numpy_decoder.py --precision {precision} --fault {fault}={SIZES[middle]}"
        cases = check(samebits, engine, "--offline")["cases"]
        cases = [case for case in cases if not case["name"].startswith(NOISELESS)]
        if any((case["share_of_bound"] or 0) > 1 for case in cases):
            caught = middle
        else:
            missed = middle
    return f"{SIZES[caught]:g}" if caught < len(SIZES) else "missed"


def faults(samebits: str) -> bool:
    row("fault", *PRECISIONS)
    all_caught = True
    for fault in FAULTS:
        sizes = [smallest_caught(samebits, fault, precision) for precision in PRECISIONS]
        row(f"`{fault}`", *sizes)
        all_caught &= "missed" not in sizes
    return all_caught


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("samebits")
    parser.add_argument("table", choices=["honest", "faults"])
    parser.add_argument("filters", nargs="*", help="for `honest`: only the cases that match")
    args = parser.parse_args()
    is_honest = args.table == "honest"
    sys.exit(not (honest(args.samebits, args.filters) if is_honest else faults(args.samebits)))


if __name__ == "__main__":
    main()
