"""Connects a decoder to samebits. Fill in `load` and `feed`, then run:

samebits check --approximate -- python3 adapter.py
"""

import functools
import hashlib
import json
import os
import struct
import sys
import tempfile
import traceback
from collections.abc import Callable, Sequence
from typing import Any

NAME = "my decoder"
PRECISION = "fp32"  # or tf32, fp16, bf16: the narrowest type that activations pass through
KV_CACHE = True  # if False, `feed` always gets the whole sequence so far, at position 0
STAGES: list[str] = []  # optional: those that `feed` passes to `record`, such as "ln1"
CONVERTER = ""  # optional: its version and settings; until they change, conversions are reused


def load(model: str) -> Any:
    """Returns the engine that `feed` gets. It is kept until another model is asked for.

    `model` is a folder as Hugging Face saves them, of any family. Raise NotImplementedError to
    decline it. If it must be converted first, `converted(lambda out: ...)` returns the result's path.
    """
    raise NotImplementedError("fill in load() and feed() in the adapter")


def feed(engine: Any, tokens: list[int], position: int, state: dict[str, Any]) -> Sequence[float]:
    """Runs a chunk of tokens, the first at `position`, and returns the logits of the last.

    Keep the KV cache in `state`, which is empty at position 0 and lasts for one sequence.
    """
    raise NotImplementedError("fill in feed() in the adapter")


# The rest is the protocol (spec/protocol.md), and needs no change.

wanted: list[str] = []
records: dict[str, bytes] = {}
folders: dict[str, str] = {}


def record(name: str, values: Sequence[float]) -> None:
    """Shows the runner one stage, under a name such as p0.embed or p3.L1.ln1 (spec/dump.md)."""
    if name.rpartition(".")[2] in wanted:
        layout = f"<I{len(name)}sI{len(values)}f"
        records[name] = struct.pack(layout, len(name), name.encode(), len(values), *values)


def converted(convert: Callable[[str], object]) -> str:
    """Has `convert` make a file or a folder at the path that it gets, and returns the result."""
    folder = folders["workspace" if CONVERTER and folders["workspace"] else "scratch"]
    done = os.path.join(folder, hashlib.sha256(f"{NAME} {CONVERTER}".encode()).hexdigest()[:16])
    if not os.path.exists(done):
        with tempfile.TemporaryDirectory(dir=folder) as partial:
            convert(out := os.path.join(partial, "model"))
            try:
                os.rename(out, done)
            except OSError:
                if not os.path.exists(done):  # unless another job was first
                    raise
    return done


@functools.lru_cache(maxsize=1)
def loaded(model: str, workspace: str) -> tuple[Any, Exception | None, object]:
    """A failure is kept too. The scratch folder is removed once this entry is dropped."""
    scratch = tempfile.TemporaryDirectory()
    folders.update(scratch=scratch.name, workspace=workspace)
    try:
        return load(model), None, scratch
    except Exception as failure:  # noqa: BLE001 - each request raises it again
        return None, failure, scratch


def forward(request: dict[str, Any]) -> None:
    engine, failure, _ = loaded(request["model"], request.get("workspace", ""))
    if failure:
        raise failure
    chunks, stages = request["chunks"], request["stages"]
    if "logits" in stages:
        chunks = [[token] for chunk in chunks for token in chunk]
    wanted[:] = [*stages, "logits"]
    records.clear()
    state: dict[str, Any] = {}
    fed: list[int] = []
    for chunk in chunks:
        if KV_CACHE:
            logits = feed(engine, list(chunk), len(fed), state)
        else:
            logits = feed(engine, fed + chunk, 0, {})
        fed += chunk
        record(f"p{len(fed) - 1}.logits", logits)
    with open(request["out"], "wb") as out:
        out.writelines(records.values())


def answer(request: dict[str, Any]) -> dict[str, Any]:
    if request["type"] == "hello":
        about = {"name": NAME, "precision": PRECISION, "stages": STAGES, "kv_cache": KV_CACHE}
        return {"protocol": 1, "capabilities": ["forward", "all-models"], **about}
    if request["type"] != "forward":
        raise NotImplementedError(request["type"])
    forward(request)
    return {}


def main() -> None:
    # Replies keep stdout to themselves. Whatever else is printed, even from C, goes to stderr.
    replies = os.fdopen(os.dup(1), "w")
    os.dup2(2, 1)
    for line in sys.stdin.buffer:
        request = json.loads(line)
        try:
            reply = {"status": "ok", **answer(request)}
        except NotImplementedError as error:
            reply = {"status": "unsupported", "message": str(error)}
        except Exception as error:  # noqa: BLE001 - one bad case should not end the run
            traceback.print_exc()
            reply = {"status": "error", "message": repr(error)}
        print(json.dumps({"id": request["id"], **reply}), file=replies, flush=True)


if __name__ == "__main__":
    main()
