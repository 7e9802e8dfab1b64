#!/usr/bin/env python3
"""Checks that samebits and huggingface_hub can share a cache, with a local mock for the hub.

python check_hub_cache.py SAMEBITS MODEL_FOLDER
"""

import hashlib
import http.server
import os
import shutil
import subprocess
import sys
import tempfile
import threading
from pathlib import Path

import huggingface_hub
from huggingface_hub.utils._shared_blobs import publish_blob_to_shared_store

REPO = "some/model"
FILES = ["config.json", "tokenizer.json", "model.safetensors"]


def start_hub(model: Path, downloads: list[str]) -> str:
    class Handler(http.server.BaseHTTPRequestHandler):
        def do_HEAD(self) -> None:
            file = model / self.path.rpartition("/")[2]
            body = file.read_bytes() if file.exists() else b""
            self.send_response(200 if body else 404)
            self.send_header("X-Repo-Commit", "c" * 40)
            self.send_header("ETag", f'"{hashlib.sha256(body).hexdigest()}"')
            self.send_header("Content-Length", str(len(body)))
            self.end_headers()
            if self.command == "GET":
                downloads.append(file.name)
                self.wfile.write(body)

        do_GET = do_HEAD

        def log_message(self, format: str, *args: object) -> None:
            pass

    server = http.server.ThreadingHTTPServer(("127.0.0.1", 0), Handler)
    threading.Thread(target=server.serve_forever, daemon=True).start()
    return f"http://127.0.0.1:{server.server_port}"


def blobs(cache: Path) -> dict[Path, tuple[int, bytes]]:
    paths = (path for path in cache.glob("**/blobs/**/*") if path.is_file())
    return {path: (path.lstat().st_ino, path.read_bytes()) for path in paths}


def require(holds: bool, what: str) -> None:
    print("ok:" if holds else "FAILED:", what)
    if not holds:
        sys.exit(1)


def main(samebits: str, model: Path, scratch: Path) -> None:
    downloads: list[str] = []
    hub = start_hub(model, downloads)

    def decode(source: str, cache: Path) -> bytes:
        command = [samebits, "decode", "--model", source, "--token-ids", "1", "--tokens", "2"]
        variables = {"HF_ENDPOINT": hub, "HF_HUB_CACHE": str(cache), "HF_HOME": str(scratch)}
        return subprocess.check_output(command, env={"PATH": os.environ["PATH"], **variables})

    def fetch(name: str, cache: Path, offline: bool = False) -> Path:
        path = huggingface_hub.hf_hub_download(
            REPO, name, cache_dir=cache, endpoint=hub, token=False, local_files_only=offline
        )
        return Path(path)

    theirs, ours = scratch / "theirs", scratch / "ours"
    expected = decode(str(model), ours)
    weights = [fetch(name, theirs) for name in FILES][-1]
    # What the library does after a download through Xet, which the mock does not speak.
    shared = publish_blob_to_shared_store(
        blob_path=str(weights.resolve()),
        xet_hash="ab" * 32,
        cache_dir=str(theirs),
        expected_size=weights.stat().st_size,
    )
    require(shared, "huggingface_hub has put the weights into its shared store")
    before = blobs(theirs)
    downloads.clear()
    require(decode(REPO, theirs) == expected, "samebits reads that cache")
    shutil.rmtree(weights.parent)
    require(decode(REPO, theirs) == expected, "and links a new snapshot to its blobs")
    require(not downloads and blobs(theirs) == before, "with no download, and no blob changed")

    decode(REPO, ours)
    found = [fetch(name, ours, offline=True).read_bytes() for name in FILES]
    require(found == [(model / name).read_bytes() for name in FILES], "huggingface_hub reads ours")
    require(not huggingface_hub.scan_cache_dir(ours).warnings, "and finds nothing amiss in it")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        main(sys.argv[1], Path(sys.argv[2]), Path(folder))
