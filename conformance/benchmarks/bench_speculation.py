#!/usr/bin/env python3
"""Times samebits and llama-server in turn on the same prompts, with and without drafts.

    scripts/peers bench_speculation.py --model HuggingFaceTB/SmolLM2-135M-Instruct SAMEBITS

The first time, it builds llama-server for this CPU, which needs cmake. The two engines round
differently, so their replies may part ways.
"""

import argparse
import json
import socket
import statistics
import subprocess
import sys
import time
import urllib.error
import urllib.request
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from bench_models import folder_or_file, lossless_gguf
from llama_cpp_tools import native_server

# Its defaults are for long repeats, so the second is set as prompt lookup usually is.
LOOKUPS = {
    "plain": "--spec-type none",
    "ngram-simple": "--spec-type ngram-simple",
    "ngram-simple, 3 and 4": "--spec-type ngram-simple"
    " --spec-ngram-simple-size-n 3 --spec-ngram-simple-size-m 4",
}
OURS = {"plain": "plain", "from_context": "from the text", "with_model": "draft model"}


@contextmanager
def serving(command: list[str]) -> Iterator[str]:
    """Yields the URL of a llama-server, once it is ready."""
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    url, quiet = f"http://127.0.0.1:{port}", subprocess.DEVNULL
    with subprocess.Popen([*command, "--port", str(port)], stdout=quiet, stderr=quiet) as server:
        try:
            while server.poll() is None:
                try:
                    urllib.request.urlopen(f"{url}/health").close()
                    break
                except urllib.error.URLError:
                    time.sleep(0.1)
            else:
                sys.exit(f"this did not start: {' '.join(command)}")
            yield url
        finally:
            server.terminate()


def their_speed(url: str, reply: dict[str, Any]) -> float:
    """By the server's own clock, without the prompt."""
    body = {"prompt": reply["prompt_token_ids"], "n_predict": reply["tokens"], "top_k": 1}
    body |= {"temperature": 0, "cache_prompt": False}
    request = urllib.request.Request(
        f"{url}/completion", json.dumps(body).encode(), {"Content-Type": "application/json"}
    )
    with urllib.request.urlopen(request) as response:
        return float(json.load(response)["timings"]["predicted_per_second"])


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("samebits", nargs="?", default="samebits", help="the binary")
    parser.add_argument("--model", default="HuggingFaceTB/SmolLM2-135M-Instruct", help="a hub id")
    parser.add_argument("--draft", help="the hub id of a draft model")
    parser.add_argument("--server", help="a llama-server that is built for this CPU")
    parser.add_argument("--threads", type=int, default=2)
    parser.add_argument("--rounds", type=int, default=3)
    args = parser.parse_args()

    ours = [args.samebits, "bench", "--json", "--rounds=1", "--only=speculation"]
    ours += [f"--threads={args.threads}", "--model", folder_or_file(args.model)]
    theirs = [args.server or str(native_server()), "-m", str(lossless_gguf(args.model, "bf16"))]
    theirs += ["-t", str(args.threads), "-np", "1", "-c", "1024"]
    settings = {name: flags.split() for name, flags in LOOKUPS.items()}
    if args.draft:
        ours += ["--draft", folder_or_file(args.draft)]
        draft = str(lossless_gguf(args.draft, "bf16"))
        settings["draft model"] = ["--spec-type", "draft-simple", "-md", draft]

    table: dict[str, dict[str, float]] = {}

    def note(engine: str, prompt: str, speed: float) -> None:
        row = table.setdefault(engine, {})
        row[prompt] = max(row.get(prompt, 0.0), speed)

    for _ in range(args.rounds):
        replies = json.loads(subprocess.check_output(ours))["speculation"]
        for reply in replies:
            for key in filter(reply.get, OURS):
                note(f"samebits, {OURS[key]}", reply["name"], reply[key])
        for name, flags in settings.items():
            with serving([*theirs, *flags]) as url:
                for reply in replies:
                    note(f"llama.cpp, {name}", reply["name"], their_speed(url, reply))

    print(f"{args.model}, {args.threads} threads, tokens/s, best of {args.rounds}")
    print(f"{'':34}" + "".join(f"{reply['name']:>11}" for reply in replies) + "  geometric mean")
    print(f"{'tokens':34}" + "".join(f"{reply['tokens']:11}" for reply in replies))
    print(f"{'in loops':34}" + "".join(f"{reply['looping']:11.0%}" for reply in replies))
    for engine, row in table.items():
        speeds = [*row.values(), statistics.geometric_mean(row.values())]
        print(f"{engine:34}" + "".join(f"{speed:11.1f}" for speed in speeds))


if __name__ == "__main__":
    main()
