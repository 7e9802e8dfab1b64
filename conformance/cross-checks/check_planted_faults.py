#!/usr/bin/env python3
"""Checks that each fault of transformers_family_faults.py changes the random models that it should.

    scripts/peers check_planted_faults.py

A patch that has stopped taking hold would otherwise pass for a fault that samebits misses.
"""

import multiprocessing
import sys
import tempfile
from pathlib import Path
from typing import Any

import numpy as np
import torch
import transformers
from check_families import MOST_ERROR, schedules
from random_models import CASES, save
from transformers_adapter import Adapter
from transformers_family_faults import FAULTS

IDS = [5, 17, 250, 9, 9, 113, 42, 7, 300, 21, 64, 33]
QWEN3_5 = ["qwen3_5", "qwen3_5_moe", "qwen3_next", "qwen3_5-vl", "qwen3_5_moe-vl"]
LATENT = ["deepseek_v3", "kimi_k2", "glm4_moe_lite"]
RECURRENT = ["qwen3_5", "qwen3_next", "nemotron_h", "granite-hybrid", "lfm2_moe"]
CHANGED = {
    "query-and-gate-split-flat": QWEN3_5,
    "one-added-twice": QWEN3_5,
    "proportional-rope-as-partial": ["gemma4", "gemma4-shared", "gemma4-experts", "gemma4-vl"],
    "mrope-sections-stand-still": ["qwen2_vl", "qwen2_5_vl", "qwen3_vl", "qwen3_vl_moe"],
    "latent-eps-from-config": LATENT,
    "step-clamped-at-time-step-min": ["nemotron_h"],
    "yarn-gain-ignores-mscale": ["ministral3", "ministral3-vl"],
    "wrapped-gemma-rope-unscaled": ["gemma3-vl"],
    "olmo-window-layers-scaled": ["olmo3"],
    "softmax-for-sigmoid-router": [*LATENT, "glm4_moe", "nemotron_h-experts", "lfm2_moe"],
    "fork-loses-state": RECURRENT,
    "rewind-keeps-state": RECURRENT,
}
UNCHANGED = "llama"


def logits(scratch: Path, cases: list[str], fault: str | None) -> dict[str, Any]:
    if fault:
        FAULTS[fault]()
    adapter, request = Adapter("fp32", "eager", {}), schedules(IDS)[-1]
    answers = {case: adapter.logits({"model": str(scratch / case), **request}) for case in cases}
    return {case: np.stack([row for _, row in records]) for case, records in answers.items()}


def main() -> int:
    # A forked process cannot use its parent's threads.
    torch.set_num_threads(1)
    transformers.logging.disable_progress_bar()
    failures, all_cases = 0, sorted({UNCHANGED}.union(*CHANGED.values()))
    with tempfile.TemporaryDirectory() as name:
        scratch = Path(name)
        for case in all_cases:
            save(scratch / case, CASES[case], "10GB")
        honest = logits(scratch, all_cases, None)
        for fault in FAULTS:
            # A patch cannot be taken back, so each has a process of its own.
            with multiprocessing.get_context("fork").Pool(1) as pool:
                faulty = pool.apply(logits, (scratch, [*CHANGED[fault], UNCHANGED], fault))
            for case, found in faulty.items():
                change = np.linalg.norm(found - honest[case]) / np.linalg.norm(honest[case])
                is_right = change == 0 if case == UNCHANGED else change > MOST_ERROR
                print(f"{fault:32}{case:20}{change:8.1e}  {'ok' if is_right else 'wrong'}")
                failures += not is_right
    return int(failures > 0)


if __name__ == "__main__":
    sys.exit(main())
