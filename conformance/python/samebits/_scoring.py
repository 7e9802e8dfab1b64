"""Judging logged replies."""

import contextlib
import os
import tempfile
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path
from typing import Any, Literal

from ._report import Error, Report
from ._values import ModelPath, Precision, own_command, to_json

Log = str | os.PathLike[str] | Iterable[Mapping[str, Any]]


@contextlib.contextmanager
def _as_file(log: Log) -> Iterator[str | os.PathLike[str]]:
    if isinstance(log, str | os.PathLike):
        yield log
        return
    with tempfile.TemporaryDirectory(prefix="samebits-") as folder:
        path = Path(folder, "log.jsonl")
        with path.open("w", encoding="utf-8") as file:
            for row in log:
                if not isinstance(row, Mapping):
                    raise Error(
                        f"give a path, or a list with a dict for each reply; not {row!r:.80}"
                    )
                print(to_json(**row), file=file)
        yield path


def score(
    log: Log,
    model: ModelPath,
    *,
    precision: Precision = "bf16",
    logprobs: Literal["raw", "tempered", "processed"] = "raw",
    temperature: float | None = None,
    top_p: float | None = None,
    top_k: int | None = None,
    shard: str | None = None,
    replies: bool = True,
) -> Report:
    """Says whether `model` wrote some replies, and in what precision.

    `log` is the path of a file of JSON lines, or its rows as dicts, which may hold arrays, tensors
    and the openai package's responses. The options are those of `samebits score`. Unless `replies`
    is false, `report.data["replies"]` has the result of each, and so grows with the log.
    """
    from . import _native

    with _as_file(log) as path:
        request = to_json(
            log=path,
            model=model,
            precision=precision,
            logprobs=logprobs,
            temperature=temperature,
            top_p=top_p,
            top_k=top_k,
            shard=shard,
            replies=replies,
        )
        return Report(*_native.score(request, own_command()))
