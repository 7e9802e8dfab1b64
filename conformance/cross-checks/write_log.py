#!/usr/bin/env python3
"""Has a real engine write a log of chat replies, for `samebits score`, and prints the log's path.

transformers writes rows of ids. The servers' rows are their requests and responses, as they were
sent. Logs and GGUF files are kept in target/logs, and are not made again while they are there.
"""

import argparse
import contextlib
import json
import os
import random
import signal
import socket
import subprocess
import tempfile
import time
import urllib.request
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

from huggingface_hub import snapshot_download
from llama_cpp_tools import TARGET, convert, quantize_by_library

Row = dict[str, Any]
Chat = list[dict[str, str]]

LOGS = TARGET / "logs"
TOKENS, TOP, BATCH, SLOTS = 50, 5, 25, 4
TASKS = """Explain {} to a child.
Write a short poem about {}.
List five facts about {}.
What is the history of {}?
Write a Python function that has to do with {}.
Tell a story in which {} matter.
Give me advice on {}.
Write an email to a colleague about {}.
What do people get wrong about {}?
Make up a word problem about {}, and solve it.
Describe {} in French.
Compare {} with something unrelated.
Write a JSON object that describes {}.
Why should anyone care about {}?
Write a headline and a first paragraph on {}.
Argue against {}.
Write a dialogue about {}.
How would you teach a class on {}?
Predict the future of {}.
Write a quiz on {}.""".splitlines()
TOPICS = """volcanoes, prime numbers, sourdough loaves, steam engines, coral reefs, chess openings,
interest rates, vaccines, jazz bands, glaciers, compilers, bicycles, elections, honey bees, maps,
telescopes, marathons, libraries, earthquakes, tea leaves, bridges, passwords, deserts, violins,
tides""".replace("\n", " ").split(", ")


def chats(count: int, seed: str) -> list[Chat]:
    questions = [task.format(topic) for task in TASKS for topic in TOPICS]
    system = {"role": "system", "content": "You are a helpful assistant."}
    chosen = random.Random(seed).sample(questions, count)
    return [[system, {"role": "user", "content": it}] for it in chosen]


def from_transformers(folder: Path, kind: str, asked: list[Chat], greedy: bool) -> Iterator[Row]:
    import torch
    from transformers import AutoModelForCausalLM, AutoTokenizer

    dtype = {"fp32": torch.float32, "fp16": torch.float16, "bf16": torch.bfloat16}[kind]
    tokenizer: Any = AutoTokenizer.from_pretrained(folder, padding_side="left")
    model: Any = AutoModelForCausalLM.from_pretrained(folder, dtype=dtype)
    torch.manual_seed(0)
    sampling = {} if greedy else {"temperature": 1.0, "top_k": 0, "top_p": 1.0}
    for first in range(0, len(asked), BATCH):
        batch = tokenizer.apply_chat_template(
            asked[first : first + BATCH],
            add_generation_prompt=True,
            padding=True,
            return_tensors="pt",
        )
        made = model.generate(
            **batch,
            **sampling,
            do_sample=not greedy,
            max_new_tokens=TOKENS,
            output_logits=True,
            return_dict_in_generate=True,
        )
        for index, (ids, mask) in enumerate(
            zip(batch.input_ids, batch.attention_mask, strict=True)
        ):
            tokens = made.sequences[index, len(ids) :].tolist()
            tokens = tokens[: [*tokens, tokenizer.eos_token_id].index(tokenizer.eos_token_id) + 1]
            steps = [it[index].float().log_softmax(-1) for it in made.logits[: len(tokens)]]
            tops = [it.topk(TOP) for it in steps]
            yield {
                "prompt_token_ids": ids[mask.bool()].tolist(),
                "token_ids": tokens,
                "logprobs": [step[it].item() for step, it in zip(steps, tokens, strict=True)],
                "top_logprobs": [
                    dict(zip(it.indices.tolist(), it.values.tolist(), strict=True)) for it in tops
                ],
                "temperature": 0 if greedy else 1,
            }


def gguf(folder: Path, name: str, kind: str) -> Path:
    file = LOGS / f"{name}-{kind}.gguf"
    if not file.exists():
        draft = file.with_suffix(".draft")
        if kind in ("f32", "f16", "bf16"):
            convert(folder, draft, kind, name)
        else:
            quantize_by_library(gguf(folder, name, "bf16"), draft, kind.upper())
        draft.replace(file)
    return file


def ask(url: str, body: Row | None = None) -> bytes:
    data = json.dumps(body).encode() if body else None
    request = urllib.request.Request(url, data, {"Content-Type": "application/json"})
    with urllib.request.build_opener(urllib.request.ProxyHandler({})).open(request) as reply:
        return bytes(reply.read())


@contextlib.contextmanager
def serving(engine: str, program: str, file: Path) -> Iterator[str]:
    """The URL of a server of our own, on one thread."""
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    url, quiet = f"http://127.0.0.1:{port}", subprocess.DEVNULL
    with tempfile.TemporaryDirectory(dir=LOGS) as home:
        env = {"PATH": os.environ["PATH"], "HOME": home, "OLLAMA_HOST": url, "OLLAMA_NO_CLOUD": "1"}
        command = [program, "serve"]
        if engine == "llama-server":
            options = f"--port {port} -t 1 -np {SLOTS} -c 1024 --reasoning-format none"
            command = [program, "-m", str(file), *options.split()]
        server = subprocess.Popen(command, env=env, stderr=quiet, stdout=quiet, process_group=0)
        try:
            while server.poll() is None:
                with contextlib.suppress(OSError):
                    ask(url + ("/health" if engine == "llama-server" else "/"))
                    break
                time.sleep(0.5)
            if engine == "ollama":
                recipe = Path(home, "Modelfile")
                recipe.write_text(f"FROM {file}\nPARAMETER num_thread 1\n")
                create = [program, "create", "logged", "-f", str(recipe)]
                subprocess.run(create, env=env, check=True, capture_output=True)
            yield url
        finally:
            os.killpg(server.pid, signal.SIGKILL)
            server.wait()


def from_server(url: str, asked: list[Chat], greedy: bool) -> Iterator[Row]:
    def row(seed: int, messages: Chat) -> Row:
        request: Row = {"model": "logged", "messages": messages, "max_tokens": TOKENS, "seed": seed}
        request |= {"temperature": 0 if greedy else 1, "top_p": 1, "top_k": 0, "min_p": 0}
        request |= {"logprobs": True, "top_logprobs": TOP}
        response = json.loads(ask(url + "/v1/chat/completions", request))
        return {"request": request, "response": response}

    with ThreadPoolExecutor(SLOTS) as pool:
        yield from pool.map(row, range(1, len(asked) + 1), asked)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("engine", choices=["transformers", "llama-server", "ollama"])
    parser.add_argument("type", help="fp32, fp16 or bf16; for a server, f16, q8_0 and so on")
    parser.add_argument("model", help="a Hugging Face id")
    parser.add_argument("replies", type=int)
    parser.add_argument("choice", choices=["sampled", "greedy"])
    parser.add_argument("--program", help="the server's, if it is not on the PATH")
    args = parser.parse_args()

    name, greedy = args.model.rpartition("/")[2], args.choice == "greedy"
    log = LOGS / f"{name}-{args.engine}-{args.type}-{args.choice}-{args.replies}.jsonl"
    LOGS.mkdir(parents=True, exist_ok=True)
    if not log.exists():
        files = ["*.jinja", "*.json", "*.safetensors"]
        folder = Path(snapshot_download(args.model, allow_patterns=files))
        asked = chats(args.replies, log.name)
        if args.engine == "transformers":
            rows = list(from_transformers(folder, args.type, asked, greedy))
        else:
            file = gguf(folder, name, args.type)
            with serving(args.engine, args.program or args.engine, file) as url:
                rows = list(from_server(url, asked, greedy))
        draft = log.with_suffix(".draft")
        draft.write_text("".join(json.dumps(row) + "\n" for row in rows))
        draft.replace(log)
    print(log)


if __name__ == "__main__":
    main()
