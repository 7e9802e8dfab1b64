"""The decoder's side of spec/protocol.md."""

import json
import os
import struct
import sys
import traceback
from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import Any

Request = dict[str, Any]
# A name and a numpy array. numpy is not imported here, so that its absence can be explained.
Record = tuple[str, Any]


class AlreadyShown(Exception):
    """An error whose traceback went to stderr with an earlier request."""


def write_dump(path: str, records: Iterable[Record]) -> None:
    with open(path, "wb") as out:
        for name, values in records:
            out.write(struct.pack(f"<I{len(name)}sI", len(name), name.encode(), values.size))
            out.write(values.astype("<f4").tobytes())


def with_positions(chunks: list[list[int]]) -> Iterator[tuple[int, list[int]]]:
    """Each chunk, with the position of its first token."""
    position = 0
    for chunk in chunks:
        yield position, chunk
        position += len(chunk)


def serve(hello: Request, handlers: Mapping[str, Callable[[Request], Request | None]]) -> None:
    """Answers requests until stdin ends. A handler declines by raising NotImplementedError."""
    # Replies keep stdout to themselves. Whatever the libraries print goes to stderr.
    replies = os.fdopen(os.dup(1), "w")
    os.dup2(2, 1)
    for line in sys.stdin.buffer:
        request = json.loads(line)
        try:
            if request["type"] == "hello":
                reply = {"status": "ok", "protocol": 1, **hello}
            elif request["type"] in handlers:
                reply = {"status": "ok", **(handlers[request["type"]](request) or {})}
            else:
                raise NotImplementedError(request["type"])
        except NotImplementedError as error:
            reply = {"status": "unsupported", "message": str(error)}
        except AlreadyShown as error:
            reply = {"status": "error", "message": str(error)}
        except Exception as error:  # noqa: BLE001 - one bad case should not end the run
            traceback.print_exc()
            reply = {"status": "error", "message": repr(error)}
        print(json.dumps({"id": request["id"], **reply}), file=replies, flush=True)
