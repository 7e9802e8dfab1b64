#!/usr/bin/env python3
"""Uses `samebits serve --http` through OpenAI's own client, and compares with `samebits decode`.

check_openai_client.py SAMEBITS URL
"""

import json
import subprocess
import sys
import tempfile
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

import openai

SAMEBITS, URL = sys.argv[1:]
CLIENT = openai.OpenAI(base_url=URL, api_key="none", max_retries=0)
MODEL = CLIENT.models.list().data[0].id
QUESTION = "What is the capital of France?"
PROMPT = "Once upon a time"


def same(what: str, found: object, expected: object) -> None:
    if found != expected:
        sys.exit(f"{what}: expected {expected!r}, found {found!r}")
    print(f"ok: {what}")


def samebits(*words: str) -> Any:
    return json.loads(subprocess.check_output([SAMEBITS, *words, "--model", MODEL, "--json"]))


def complete(**more: Any) -> Any:
    fields: dict[str, Any] = {"model": MODEL, "prompt": PROMPT, "max_tokens": 12} | more
    return CLIENT.completions.create(**fields)


def chat(**more: Any) -> Any:
    messages = [{"role": "user", "content": QUESTION}]
    fields: dict[str, Any] = {"model": MODEL, "messages": messages} | more
    return CLIENT.chat.completions.create(**fields)


def refusal(request: Callable[[], object]) -> str | None:
    try:
        request()
    except openai.APIStatusError as error:
        return type(error).__name__
    return None


def check_completions() -> None:
    lone = samebits("decode", "--prompt", PROMPT, "--tokens", "12", "--seed", "7", "--top-p", "0.9")
    settings = {"seed": 7, "top_p": 0.9, "logprobs": 3}
    with ThreadPoolExecutor() as pool:
        crowd = [pool.submit(complete, seed=seed, prompt=PROMPT * seed) for seed in (1, 2, 3)]
        whole = complete(**settings, extra_body={"receipt": True})
        same("others are answered too", [len(it.result().choices) for it in crowd], [1, 1, 1])
    same("a sampled text under load is a lone decode's", whole.choices[0].text, lone["text"])
    same("so is its witness", lone["witness_digest"] in whole.receipt, True)

    parts = [part.choices[0] for part in complete(**settings, stream=True)]
    same("a stream has the same text", "".join(part.text for part in parts), lone["text"])
    streamed = [top for part in parts for top in part.logprobs.top_logprobs]
    same("and log-probabilities", streamed, whole.choices[0].logprobs.top_logprobs)
    of_ids = complete(**settings, prompt=lone["prompt_token_ids"])
    same("ids are a prompt", of_ids.choices[0].logprobs, whole.choices[0].logprobs)

    # This begins and ends inside tokens.
    stop = lone["text"][9:16]
    stopped = complete(**settings, stop=["never", stop]).choices[0]
    expected = lone["text"][: lone["text"].index(stop)]
    same("a stop string ends the text", (stopped.text, stopped.finish_reason), (expected, "stop"))


def check_evaluations() -> None:
    lone = complete(seed=8, logprobs=1).choices[0]
    listed = complete(prompt=["A", PROMPT], n=2, seed=7, logprobs=1).choices[3]
    same("a choice in a list is a lone reply", listed.logprobs, lone.logprobs)

    echoed = complete(prompt=PROMPT + lone.text, echo=True, logprobs=1, max_tokens=0).choices[0]
    scores = echoed.logprobs.token_logprobs
    same("an echo is its prompt", (echoed.text, scores[0]), (PROMPT + lone.text, None))
    same("it scores a reply as its decode did", scores[-12:], lone.logprobs.token_logprobs)

    def repeats(**penalty: float) -> bool:
        reply = complete(prompt="one two " * 4, temperature=0, logprobs=0, extra_body=penalty)
        tokens = reply.choices[0].logprobs.tokens
        return len(set(tokens)) < len(tokens)

    same("a penalty ends a loop", (repeats(), repeats(repetition_penalty=100)), (True, False))


def check_chats() -> None:
    lone = samebits("decode", "--chat", "--prompt", QUESTION, "--tokens", "40")
    settings = {"temperature": 0, "max_completion_tokens": 40}
    salt = {"cache_salt": "mine"}
    whole = chat(**settings, logprobs=True, top_logprobs=2, extra_body={"receipt": True, **salt})
    choice = whole.choices[0]
    same("a chat is a lone decode's", choice.message.content + "<|im_end|>", lone["text"])
    same("it stops at its end token", choice.finish_reason, "stop")
    spelt = b"".join(bytes(entry.bytes) for entry in choice.logprobs.content).decode()
    same("its log-probabilities spell it", spelt, lone["text"])
    with tempfile.TemporaryDirectory() as scratch:
        Path(scratch, "receipt").write_text(whole.receipt)
        same("its receipt", samebits("verify", f"{scratch}/receipt")[0]["verified"], True)

    usage = {"include_usage": True}
    *parts, last = chat(**settings, stream=True, stream_options=usage, extra_body=salt)
    text = "".join(part.choices[0].delta.content for part in parts)
    same("a streamed chat", text, choice.message.content)
    cached = last.usage.prompt_tokens_details.cached_tokens
    same("its prompt came from the cache", cached, len(lone["prompt_token_ids"]) - 1)


if __name__ == "__main__":
    same("the model has a card", CLIENT.models.retrieve(MODEL).id, MODEL)
    check_completions()
    check_evaluations()
    check_chats()
    same("another model", refusal(lambda: chat(model="gpt")), "NotFoundError")
    with_receipt = refusal(lambda: chat(presence_penalty=1, extra_body={"receipt": True}))
    same("a receipt with a penalty", with_receipt, "BadRequestError")
