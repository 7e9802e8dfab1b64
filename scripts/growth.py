#!/usr/bin/env python3
"""Times each job at a usual size and at ten times that: scripts/growth.py SAMEBITS. Unix only."""

import os
import struct
import subprocess
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path

SAMEBITS = str(Path(sys.argv[1]).resolve())


def run(command: str) -> tuple[float, int]:
    """Its CPU seconds, which a busy machine disturbs less than the clock, and its peak memory in MB."""
    child = subprocess.Popen(
        [SAMEBITS, *command.split()], stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL
    )
    _, status, usage = os.wait4(child.pid, 0)
    if status != 0:
        sys.exit(f"samebits {command} failed")
    seconds = usage.ru_utime + usage.ru_stime
    return seconds, usage.ru_maxrss // (1000 if sys.platform == "linux" else 10**6)


def decode(tokens: int) -> str:
    return f"decode --prompt Hello --tokens {tokens} --receipt r{tokens}"


def diff(tokens: int) -> str:
    run(f"decode --prompt Hello --tokens {tokens} --dump d")
    return "diff d d"


def vectors(count: int) -> str:
    entry = "- {{name: v{}, why: x, clauses: [5.3], op: sum, args: {{x: 1 2}}}}\n"
    Path("v").mkdir(exist_ok=True)
    Path("v/v.yaml").write_text("version: 1\nvectors:\n" + "".join(map(entry.format, range(count))))
    run("vectors regen --offline --vectors v")
    return "check --vectors v"


def train(count: int) -> str:
    with open("images", "wb") as images:
        images.write(struct.pack(">3I", 0x802, count, 784))
        images.writelines(os.urandom(784) for _ in range(count))
    Path("labels").write_bytes(struct.pack(">2I", 0x801, count) + bytes(range(10)) * (count // 10))
    return f"train --images images --labels labels --shape 784-32-10 --epochs 1 --out t{count}"


JOBS: list[tuple[str, int, Callable[[int], str]]] = [
    ("`decode`, tokens", 64, decode),
    ("`verify`, tokens", 64, lambda tokens: f"verify r{tokens}"),
    ("`diff`, positions", 19, diff),
    ("`check`, vectors", 1200, vectors),
    ("`train`, samples", 60000, train),
]

with tempfile.TemporaryDirectory() as folder:
    os.chdir(folder)
    print("| job | size | CPU seconds | peak MB |\n|---|---|---|---|")
    for name, size, job in JOBS:
        (s1, m1), (s2, m2) = run(job(size)), run(job(10 * size))
        print(f"| {name} | {size:,} → {10 * size:,} | {s1:.2f} → {s2:.2f} | {m1} → {m2} |")
