#!/usr/bin/env python3
"""A mock of `ollama serve`, which starts with no model and is given GGUF files through its API. It
takes its port and its store from the environment, and DECODER runs the files over samebits' protocol.

OLLAMA_HOST=127.0.0.1:11500 OLLAMA_MODELS=DIR python3 mock_ollama.py --fault bos -- DECODER...
"""

import argparse
import hashlib
import json
import os
import struct
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path

from mock_dialects import Json, Ollama, Stream
from mock_engine import Engine, Numbered, Refused, Toy
from mock_server import Server, split_faults


class Gguf(Numbered):
    """A GGUF file, run by a decoder in another process."""

    def __init__(self, name: str, file: Path, command: list[str], faults: dict[str, int]) -> None:
        self.name, self.file, self.faults = name, file, faults
        self.decoder = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE)
        self.layers, self.context = self.number(b".block_count"), self.number(b".context_length")
        self.vocab = len(self.logits([0]))

    def number(self, key: bytes) -> int:
        """The key is followed by its type, and a u32."""
        return int(struct.unpack_from("<II", self.file.read_bytes().partition(key)[2])[1])

    def logits(self, ids: list[int]) -> list[float]:
        assert self.decoder.stdin and self.decoder.stdout
        out = self.file.with_name("dump")
        request = {"id": 1, "type": "forward", "model": str(self.file), "chunks": [ids]}
        self.decoder.stdin.write(json.dumps(request | {"out": str(out)}).encode() + b"\n")
        self.decoder.stdin.flush()
        if (reply := json.loads(self.decoder.stdout.readline()))["status"] != "ok":
            raise Refused(reply["message"], status=500)
        record = out.read_bytes()
        values = record[8 + int.from_bytes(record[:4], "little") :]
        scale = 1 + self.faults.get("scale", 0) / 100
        return [scale * value for (value,) in struct.iter_unpack("<f", values)]

    def stop_tokens(self, ignore_eos: bool) -> list[int]:
        return list(range(0, self.vocab, 2)) if "ends" in self.faults else []

    def run(self, ids: list[int]) -> Iterator[tuple[list[float], int]]:
        while True:
            logits = self.logits(ids)
            yield logits, logits.index(max(logits))


class Stocked(Ollama):
    """Ollama 0.24.0, server/routes.go and server/create.go. It has room for one model."""

    def __init__(self, faults: dict[str, int], store: Path, command: list[str]) -> None:
        super().__init__(Engine(Toy(), faults))
        self.store, self.command = store, command
        self.runner: Gguf | None = None

    def pages(self) -> dict[str, Json | str]:
        running = [{"name": it.name, "context_length": it.context} for it in [self.runner] if it]
        empty: dict[str, Json | str] = {"/v1/models": {"object": "list", "data": None}}
        return super().pages() | {"/api/ps": {"models": running}} | ({} if running else empty)

    def other(self, method: str, path: str, raw: bytes) -> Json | str:
        digest = hashlib.sha256(raw).hexdigest()
        if (method, path) == ("POST", f"/api/blobs/sha256:{digest}"):
            (self.store / f"{digest}.gguf").write_bytes(raw)
        elif (method, path) == ("POST", "/api/create") and not self.runner:
            body, faults = json.loads(raw), self.engine.faults
            (name,) = body["files"].values()
            file = self.store / f"{name.removeprefix('sha256:')}.gguf"
            self.runner = Gguf(body["model"], file, self.command, faults)
            self.engine = Engine(self.runner, faults)
        elif (method, path) == ("DELETE", "/api/delete") and self.runner:
            self.runner.decoder.communicate()
            self.runner.file.unlink()
            self.runner = None
        else:
            return super().other(method, path, raw)
        return {"status": "success"}

    def generate(self, body: Json) -> Json | Stream:
        faults, layers = self.engine.faults, self.engine.model.layers
        if layers == faults.get("decline"):
            raise Refused("unable to load model", status=500)
        if layers == faults.get("abort"):
            print("ggml.c:1: GGML_ASSERT(a == b) failed", file=sys.stderr, flush=True)
            raise Refused("llama runner process has terminated: exit status 2", status=500)
        if body.get("prompt", "").count("<") >= faults.get("die", sys.maxsize):
            raise Refused("model runner has unexpectedly stopped", status=500)
        return super().generate(body)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--fault", action="append", default=[], help="see mock_server.py")
    parser.add_argument("--starts", type=Path, help="add a line with the store to this file")
    parser.add_argument("decoder", nargs="+")
    args = parser.parse_args()
    store = Path(os.environ["OLLAMA_MODELS"])
    if os.environ.get("OLLAMA_NO_CLOUD") != "1" or Path.home() not in store.parents:
        parser.error("this would use the cloud, or the user's own files")
    store.mkdir(exist_ok=True)
    if args.starts:
        with args.starts.open("a") as starts:
            print(store, file=starts)
    port = int(os.environ["OLLAMA_HOST"].rpartition(":")[2])
    Server(port, Stocked(split_faults(args.fault)[0], store, args.decoder), None).serve_forever()


if __name__ == "__main__":
    main()
