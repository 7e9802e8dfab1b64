"""Measures `diff --approximate` on arrays saved from transformers, with and without faults.

scripts/peers check_saved_arrays.py target/release/samebits
"""

import functools
import re
import subprocess
import sys
import tempfile
from collections import Counter
from pathlib import Path
from typing import Any

import numpy as np
import torch
import transformers
from planted_modules import FAMILIES, FAULTS, IDS, TYPES, load, tiny

REAL = "HuggingFaceTB/SmolLM2-135M"
TEXT = (
    "Once upon a time, in a small village by the sea, there lived a fisherman who had 3 daughters."
)
# Each layer, and the modules that lie directly in it.
SAVED = re.compile(r"[a-z_.]+\.\d+(\.\w+)?")


def save(model: Any, ids: list[int], path: Path) -> None:
    """Writes all the arrays to PATH.npz, and the logits alone to PATH.npy."""
    arrays = {}

    def keep(name: str, _module: Any, _inputs: Any, output: Any) -> None:
        arrays[name] = (output[0] if isinstance(output, tuple) else output).float().numpy().copy()

    for name, module in model.named_modules():
        if SAVED.fullmatch(name):
            module.register_forward_hook(functools.partial(keep, name))
    with torch.no_grad():
        arrays["logits"] = model(torch.tensor([ids])).logits.float().numpy()
    np.savez(path, **arrays)
    np.save(path, arrays["logits"])


def save_all(folder: str, ids: list[int], room: Path) -> None:
    for precision in TYPES:
        eager = load(folder, precision, attn_implementation="eager", experts_implementation="eager")
        save(eager, ids, room / f"eager-{precision}")
        save(load(folder, precision), ids, room / f"honest-{precision}")
        for fault in FAULTS:
            model = load(folder, precision)
            try:
                fault(model)
            except LookupError:
                continue
            save(model, ids, room / f"{fault.__name__}-{precision}")


def judge_all(samebits: str, room: Path, name: str, counts: dict[str, Counter[int]]) -> None:
    for path in sorted(room.glob("*.np[yz]")):
        kind, precision = path.stem.split("-")
        first, noise = (path.with_stem(f"eager-{it}") for it in ("fp32", precision))
        for options in [[], ["--noise", str(noise)]][: (kind != "eager") * (1 + (first != noise))]:
            command = [samebits, "diff", "--approximate", str(first), str(path), *options]
            code = subprocess.run(command, capture_output=True, check=False).returncode
            arrays = "layers" if path.suffix == ".npz" else "logits"
            row = [precision, arrays, *options[:1], "honest" if kind == "honest" else "faulty"]
            counts.setdefault(" ".join(row), Counter())[code] += 1
            if code == (kind == "honest"):
                print("wrong verdict:", name, kind, *row, flush=True)


if __name__ == "__main__":
    counts: dict[str, Counter[int]] = {}
    for family in [*FAMILIES, REAL]:
        with tempfile.TemporaryDirectory() as scratch:
            room = Path(scratch)
            if family == REAL:
                save_all(
                    REAL, transformers.AutoTokenizer.from_pretrained(REAL)(TEXT).input_ids, room
                )
            else:
                save_all(tiny(family, room), IDS, room)
            judge_all(sys.argv[1], room, family, counts)
    for row, codes in sorted(counts.items()):
        print(f"{row:30} exits with 0, 1, 2: {codes[0]}, {codes[1]}, {codes[2]}")
