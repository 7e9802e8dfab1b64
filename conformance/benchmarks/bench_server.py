#!/usr/bin/env python3
"""Measures `samebits serve --http`: one client against eight, and memory over many requests.

python3 bench_server.py target/release/samebits [--model M] [--requests 10000]

It reads the memory from /proc, so it needs Linux.
"""

import argparse
import json
import random
import subprocess
import time
import urllib.request
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

ROUNDS, PROMPT_TOKENS, REPLY_TOKENS, CLIENTS = 3, 16, 128, 8


def complete(url: str, seed: int, prompt_tokens: int, **more: Any) -> None:
    prompt = random.Random(seed).choices(range(100, 10_000), k=prompt_tokens)
    body = {"prompt": prompt, "temperature": 0, "ignore_eos": True} | more
    with urllib.request.urlopen(f"{url}/completions", json.dumps(body).encode()) as reply:
        reply.read()


def speed(url: str, clients: int, **more: Any) -> float:
    """Generated tokens a second, with the time for the prompts counted in."""
    seeds, start = [random.getrandbits(32) for _ in range(clients)], time.perf_counter()
    settings = {"max_tokens": REPLY_TOKENS, "stream": True} | more
    with ThreadPoolExecutor(clients) as pool:
        list(pool.map(lambda seed: complete(url, seed, PROMPT_TOKENS, **settings), seeds))
    return clients * REPLY_TOKENS / (time.perf_counter() - start)


def resident_megabytes(pid: int) -> float:
    lines = Path(f"/proc/{pid}/status").read_text().splitlines()
    return int(next(line for line in lines if line.startswith("VmRSS")).split()[1]) / 1000


def mixed_request(url: str, n: int) -> None:
    settings = {"stream": n % 2 == 0, "receipt": n % 3 == 0, "logprobs": n % 5}
    complete(url, n, 1 + n % 7, max_tokens=1 + n % 3, cache_salt=str(n), **settings)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("samebits")
    parser.add_argument("--model", default="HuggingFaceTB/SmolLM2-135M")
    parser.add_argument("--requests", type=int, default=10_000)
    args = parser.parse_args()
    command = [args.samebits, "serve", "--http", "0", "--model", args.model]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            url = next(iter(server.stdout or ())).split()[-1]
            for name, temperature in ("greedy", 0), ("sampled", 1):
                rounds = [
                    [speed(url, clients, temperature=temperature) for clients in (1, CLIENTS)]
                    for _ in range(ROUNDS)
                ]
                one, many = map(max, zip(*rounds, strict=True))
                print(
                    f"{name}: {one:.1f} tokens/s alone, {many:.1f} for {CLIENTS}: {many / one:.2f}x"
                )
            tenth = max(args.requests // 10, 1)
            with ThreadPoolExecutor(4 * CLIENTS) as pool:
                for done in range(tenth, args.requests + 1, tenth):
                    list(pool.map(lambda n: mixed_request(url, n), range(done - tenth, done)))
                    print(f"after {done} requests: {resident_megabytes(server.pid):.1f} MB")
        finally:
            server.kill()


if __name__ == "__main__":
    main()
