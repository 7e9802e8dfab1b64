#!/usr/bin/env python3
"""Runs lm-evaluation-harness, unchanged, against `samebits serve --http`.

scripts/peers check_lm_eval.py target/release/samebits

The samples that it logs must have the same bits at every batch size and concurrency, and agree with
its own `hf` back end within rounding. A model with a slightly wrong config must fail both tests.
"""

import json
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from huggingface_hub import snapshot_download

MODEL = "HuggingFaceTB/SmolLM2-135M-Instruct"
TASKS = Path(__file__).parent / "lm_eval_tasks"
CHOICE, CAPITALS = "samebits_choice", "samebits_capitals"
# The batch size, and the number of requests at once.
LOADS = [(4, 1), (16, 1), (4, 8)]
# In nats, for a continuation of up to ten tokens whose logits are some tens in fp32.
ROUNDING = 5e-4


@dataclass
class Samples:
    """What the harness logged, in the order of the documents."""

    likelihoods: list[float]
    are_greedy: list[str]
    texts: list[str]

    def has_texts(self) -> bool:
        """Empty texts would agree with anything."""
        return bool(self.texts) and all(self.texts)

    def changed_bits(self, other: "Samples") -> int:
        pairs = zip(self.likelihoods, other.likelihoods, strict=True)
        return sum(a.hex() != b.hex() for a, b in pairs)

    def gap(self, other: "Samples") -> float:
        return max(abs(a - b) for a, b in zip(self.likelihoods, other.likelihoods, strict=True))

    def has_the_answers_of(self, other: "Samples") -> bool:
        return (self.are_greedy, self.texts) == (other.are_greedy, other.texts)

    def is_identical_to(self, other: "Samples") -> bool:
        return self.changed_bits(other) == 0 and self.has_the_answers_of(other)

    def is_close_to(self, other: "Samples") -> bool:
        return self.gap(other) <= ROUNDING and self.has_the_answers_of(other)


def expect(holds: bool, claim: str) -> None:
    if not holds:
        sys.exit(f"does not hold: {claim}")
    print(f"ok: {claim}", flush=True)


def evaluate(back_end: str, settings: str, *options: str, tasks: str = "") -> Samples:
    with tempfile.TemporaryDirectory() as out:
        command = [sys.executable, "-m", "lm_eval", "--model", back_end, "--model_args", settings]
        command += ["--tasks", tasks or f"{CHOICE},{CAPITALS}", "--include_path", ".", *options]
        command += ["--log_samples", "--output_path", out]
        run = subprocess.run(command, cwd=TASKS, capture_output=True, text=True, check=False)
        if run.returncode:
            sys.exit(f"the harness failed:\n{run.stderr[-4000:]}")

        def responses(task: str) -> list[list[str]]:
            files = Path(out).rglob(f"samples_{task}_*.jsonl")
            rows = [json.loads(line) for file in files for line in file.read_bytes().splitlines()]
            rows.sort(key=lambda row: row["doc_id"])
            return [response for row in rows for response in row["resps"]]

        scored = [repeats[0] for repeats in responses(CHOICE)]
        texts = [repeats[0] for repeats in responses(CAPITALS)]
    return Samples([float(it[0]) for it in scored], [it[1] for it in scored], texts)


@contextmanager
def serving(samebits: str, model: str) -> Iterator[str]:
    """The harness's settings for a server of this model, up to the endpoint's name."""
    command = [samebits, "serve", "--http", "0", "--model", model]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            assert server.stdout
            yield f"model={model},base_url={server.stdout.readline().split()[-1]}"
        finally:
            server.kill()


def complete(server: str, batch_size: int, at_once: int) -> Samples:
    settings = f"{server}/completions,num_concurrent={at_once}"
    return evaluate("local-completions", settings, "--batch_size", str(batch_size))


def chat(server: str, at_once: int) -> Samples:
    settings = f"{server}/chat/completions,num_concurrent={at_once}"
    return evaluate("local-chat-completions", settings, "--apply_chat_template", tasks=CAPITALS)


def with_transformers(*options: str, tasks: str = "") -> Samples:
    settings = f"pretrained={MODEL},dtype=float32"
    return evaluate("hf", settings, "--device", "cpu", *options, tasks=tasks)


def with_wrong_theta(samebits: str) -> Samples:
    with tempfile.TemporaryDirectory() as scratch:
        real = snapshot_download(MODEL, allow_patterns=["*config.json", "tok*", "*.safetensors"])
        folder = shutil.copytree(real, Path(scratch, "model"))
        config = json.loads((folder / "config.json").read_text())
        config["rope_theta"] *= 1.01
        (folder / "config.json").write_text(json.dumps(config))
        with serving(samebits, str(folder)) as server:
            return complete(server, 16, 1)


def main(samebits: str) -> None:
    with serving(samebits, MODEL) as server:
        lone = complete(server, 1, 1)
        counts = f"{len(lone.likelihoods)} log-likelihoods and {len(lone.texts)} texts"
        expect(lone.has_texts() and bool(lone.likelihoods), f"the harness logs {counts}")
        for batch_size, at_once in LOADS:
            claim = f"the same bits in batches of {batch_size}, {at_once} at once"
            expect(complete(server, batch_size, at_once).is_identical_to(lone), claim)
        chats = chat(server, 1)
        expect(chats.has_texts() and chat(server, 8).is_identical_to(chats), "chats too, 8 at once")

    theirs = with_transformers()
    expect(
        lone.is_close_to(theirs), f"`hf` has the same texts, and is off by {lone.gap(theirs):.1e}"
    )
    their_chats = with_transformers("--apply_chat_template", tasks=CAPITALS)
    expect(chats.texts == their_chats.texts, "`hf` has the same chats")
    batched = with_transformers("--batch_size", "16", tasks=CHOICE)
    print(f"note: batches of 16 change {batched.changed_bits(theirs)} of `hf`'s log-likelihoods")

    wrong = with_wrong_theta(samebits)
    changed, gap = wrong.changed_bits(lone), wrong.gap(theirs)
    expect(not wrong.is_identical_to(lone), f"a theta 1% too great changes {changed} of ours")
    expect(gap > ROUNDING and not wrong.is_close_to(theirs), f"and is off from `hf` by {gap:.1e}")


if __name__ == "__main__":
    main(*sys.argv[1:])
