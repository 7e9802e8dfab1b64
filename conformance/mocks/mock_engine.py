"""What stands behind every mock server: a model, a prefix cache, a sampler and the faults."""

import hashlib
import heapq
import itertools
import math
import random
import re
import struct
import sys
import threading
import time
from collections import Counter
from collections.abc import Generator, Iterator
from contextlib import contextmanager, nullcontext
from dataclasses import dataclass
from pathlib import Path
from typing import Protocol

# Each moves a few low bits of the log-probabilities, unless it says otherwise.
FAULTS = {
    "batch=N": "while N or more requests are running",
    "warm": "after a hit in the prefix cache",
    "flaky": "at random, even alone",
    "stream": "in streamed replies",
    "chunk=N": "for a prompt longer than N tokens, while another request is running",
    "flip=N": "the best two tokens trade places while N or more requests are running",
    "seed": "the seed is ignored",
    "serial": "requests run one at a time",
    "no-logprobs": "replies have status 200 and no log-probabilities",
    "busy=N": "every Nth generation request gets 429",
    "first": "in the first reply to each prompt",
    "canned": "every prompt gets the reply to one and the same",
    "replayed": "replies are random, but the same for the same prompt",
    "zeros": "every log-probability is 0, as Ollama writes NaN",
    "truncate=N": "only a prompt's last N tokens are used, as the reply's usage shows",
    "penalty": "unless a request gives a presence penalty, there is one",
    "extra-key": "sglang takes extra_key and ignores cache_salt, as 0.5.9 does",
    "block=N": "the prefix cache holds blocks of N tokens, not 16",
    "loading=N": "the model is listed, but the first N other requests get 503",
    "bos": "a token is put before every text",
    "decline=N": "ollama, mlx-lm and vllm refuse a model of N layers",
    "abort=N": "ollama's runner fails an assertion as it loads a model of N layers",
    "die=N": "ollama's runner ends on a prompt of N tokens or more",
    "scale=N": "ollama's logits are N percent too large",
    "ends": "to ollama, every even token is an end of text",
}


class Refused(Exception):
    """An error reply, which each dialect puts in its own shape."""

    def __init__(self, message: str, param: str | None = None, status: int = 400) -> None:
        super().__init__(message)
        self.param, self.status = param, status


class Model(Protocol):
    name: str
    vocab: int
    context: int
    layers: int

    def encode(self, text: str) -> list[int]: ...

    def text(self, token: int) -> str: ...

    def stop_tokens(self, ignore_eos: bool) -> list[int]: ...

    def run(self, ids: list[int]) -> Iterator[tuple[list[float], int]]:
        """Yields the logits and the greedy token. The caller appends to `ids` between steps."""


class Toy:
    """Logits are a hash of the whole prefix. Replies are printable ASCII, and seldom end.
    In a chat, a reply begins with the last word that was said, as if it had been understood."""

    name, vocab, context, layers = "toy", 260, 4096, 0
    EOS = 256
    # Encoding never gives these, so a reply's text need not encode back to its ids.
    WORDS = ("", " the", "ing", " of")
    ANSWER = "[me]"

    def __init__(self) -> None:
        self.bias = [0 if 32 <= i < 127 or i > self.EOS else -60 for i in range(self.vocab)]
        self.bias[self.EOS] = -3

    def encode(self, text: str) -> list[int]:
        return list(text.encode(errors="replace"))

    def text(self, token: int) -> str:
        if token >= self.EOS:
            return self.WORDS[token - self.EOS]
        return bytes([token]).decode(errors="replace")

    def stop_tokens(self, ignore_eos: bool) -> list[int]:
        return [] if ignore_eos else [self.EOS]

    def run(self, ids: list[int]) -> Iterator[tuple[list[float], int]]:
        said = "".join(map(self.text, ids))
        is_chat = said.endswith(self.ANSWER)
        echo = self.encode(said.removesuffix(self.ANSWER).split(" ")[-1]) if is_chat else []
        while True:
            time.sleep(0.003)
            noise = hashlib.shake_128(struct.pack(f"<{len(ids)}H", *ids)).digest(4 * self.vocab)
            draws = zip(struct.unpack(f"<{self.vocab}I", noise), self.bias, strict=True)
            logits = [bias - 1.5 * math.log((n + 1) / 2**32) for n, bias in draws]
            if echo:
                logits[echo.pop(0)] += 30
            yield logits, logits.index(max(logits))


class Numbered:
    """A vocabulary in which id 7 is spelt <7>."""

    def encode(self, text: str) -> list[int]:
        if not re.fullmatch(r"(<\d+>)+", text):
            raise Refused("This server has no tokenizer, so send token ids.", "prompt")
        return [int(digits) for digits in re.findall(r"\d+", text)]

    def text(self, token: int) -> str:
        return f"<{token}>"


class Folder(Numbered):
    """A Hugging Face folder, run by the numpy decoder."""

    def __init__(self, folder: str, precision: str, faults: list[str]) -> None:
        # Imported late, so that the toy needs no numpy.
        sys.path.append(str(Path(__file__).resolve().parents[1] / "decoders"))
        import numpy_decoder
        import numpy_faults

        faulty, sizes = numpy_decoder.parse_faults(faults, numpy_faults.FAULTS)
        self.decoder = faulty(folder, precision, sizes)
        self.name = folder
        self.vocab = len(self.decoder.weights["model.embed_tokens.weight"])
        self.layers: int = self.decoder.raw_config.get("num_hidden_layers", 0)
        self.context: int = self.decoder.raw_config.get("max_position_embeddings") or 4096
        # One pass at a time, so that load cannot change how BLAS splits its sums.
        self.lock = threading.Lock()

    def stop_tokens(self, ignore_eos: bool) -> list[int]:
        ends = None if ignore_eos else self.decoder.raw_config.get("eos_token_id")
        return self.decoder.stop_tokens([ends] if isinstance(ends, int) else ends or [])

    def run(self, ids: list[int]) -> Iterator[tuple[list[float], int]]:
        import numpy as np
        from numpy_engine import Cache

        cache: Cache = {}
        fed = 0
        while True:
            # SiLU's exp overflows by design.
            with self.lock, np.errstate(all="ignore"):
                logits = self.decoder.feed(ids[fed:], fed, cache, ())["logits"][-1]
            fed = len(ids)
            yield logits.tolist(), self.decoder.choose(logits)


@dataclass
class Job:
    prompt: list[int]
    max_tokens: int
    # How many of the best tokens to report at each step; None for no log-probabilities.
    top: int | None
    stream: bool
    temperature: float
    top_p: float
    top_k: int = 0
    seed: int | None = None
    salt: str = ""
    ignore_eos: bool = False
    presence_penalty: float | None = None
    report_after_temperature: bool = False
    # Set by the engine before the first token: how much of the prompt was in the cache.
    cached: int = 0


@dataclass(frozen=True)
class Token:
    id: int
    # None stands for a NaN, which JSON cannot hold.
    logprob: float | None
    top: dict[int, float | None]
    # "stop" or "length" on the last token.
    finish: str | None


def log_softmax(logits: list[float], temperature: float) -> list[float]:
    best = max(logits)
    scaled = [(x - best) / temperature for x in logits]
    total = math.log(sum(map(math.exp, scaled)))
    return [x - total for x in scaled]


def reported(logprob: float, drift: int) -> float | None:
    """An f32, widened. Each unit of drift moves it by 2 to 4 ULPs, and keeps the order."""
    if math.isnan(logprob):
        return None
    # -9999 is what vLLM and OpenAI print for -inf.
    moved = max(logprob, -9999.0) * (1 + drift / 2**22)
    return float(struct.unpack("f", struct.pack("f", moved))[0])


def best(values: list[float], count: int) -> list[int]:
    return heapq.nlargest(count, range(len(values)), key=values.__getitem__)


def sample(logits: list[float], job: Job, rng: random.Random) -> int:
    logprobs = log_softmax(logits, job.temperature)
    order = best(logprobs, job.top_k if job.top_k > 0 else len(logits))
    sums = list(itertools.accumulate(math.exp(logprobs[i]) for i in order))
    kept = next((total for total in sums if total >= job.top_p * sums[-1]), sums[-1])
    draw = rng.random() * kept
    return next((i for i, total in zip(order, sums, strict=True) if total > draw), order[0])


class Engine:
    def __init__(self, model: Model, faults: dict[str, int]) -> None:
        self.model, self.faults = model, faults
        self.lock = threading.Lock()
        self.turn = threading.Lock() if "serial" in faults else nullcontext()
        self.blocks: set[int] = set()
        self.prompts: Counter[tuple[int, ...]] = Counter()
        self.requests = self.waiting = self.running = self.queried = self.hits = 0

    def require_loaded(self) -> None:
        with self.lock:
            if self.faults.get("loading"):
                self.faults["loading"] -= 1
                raise Refused("Loading model", status=503)

    def admit(self) -> None:
        with self.lock:
            self.requests += 1
            if "busy" in self.faults and self.requests % self.faults["busy"] == 0:
                raise Refused("Too many requests; try again in a second.", status=429)

    def remember(self, ids: list[int], salt: str) -> int:
        """Caches the whole blocks of `ids`, and returns how many tokens were there already."""
        key, known, block = hash(salt), 0, self.faults.get("block", 16)
        with self.lock:
            for end in range(block, len(ids) + 1, block):
                key = hash((key, *ids[end - block : end]))
                # The last token is always computed, since its logits are needed.
                if key in self.blocks and end < len(ids):
                    known = end
                self.blocks.add(key)
        return known

    @contextmanager
    def scheduled(self, job: Job) -> Iterator[None]:
        with self.lock:
            self.waiting += 1
        with self.turn:
            job.cached = self.remember(job.prompt, job.salt)
            with self.lock:
                self.waiting -= 1
                self.running += 1
                self.queried += len(job.prompt)
                self.hits += job.cached
                self.prompts[tuple(job.prompt)] += 1
            try:
                yield
            finally:
                with self.lock:
                    self.running -= 1

    def drift(self, job: Job) -> int:
        faults = self.faults
        causes = (
            self.running >= faults.get("batch", math.inf),
            self.running > 1 and len(job.prompt) > faults.get("chunk", math.inf),
            "warm" in faults and job.cached > 0,
            "stream" in faults and job.stream,
            "first" in faults and self.prompts[tuple(job.prompt)] == 1,
        )
        return sum(causes) + (random.randrange(8) if "flaky" in faults else 0)

    def seen_by_model(self, prompt: list[int]) -> list[int]:
        if "replayed" in self.faults:
            return random.Random(str(prompt)).choices(range(self.model.vocab), k=len(prompt))
        return [1] if "canned" in self.faults else list(prompt)

    def generate(self, job: Job) -> Generator[Token, None, None]:
        job.prompt = job.prompt[-self.faults.get("truncate", 0) :]
        ids, stops = self.seen_by_model(job.prompt), self.model.stop_tokens(job.ignore_eos)
        end = min(len(ids) + job.max_tokens, self.model.context)
        rng = random.Random(None if "seed" in self.faults else job.seed)
        greedy = job.temperature < 1e-5
        scale = job.temperature if job.report_after_temperature and not greedy else 1
        with self.scheduled(job):
            for logits, chosen in self.model.run(ids):
                if self.running >= self.faults.get("flip", math.inf):
                    first, chosen = best(logits, 2)
                    logits[first], logits[chosen] = logits[chosen], logits[first]
                if "penalty" in self.faults and job.presence_penalty is None:
                    chosen = next(i for i in best(logits, len(ids) + 1) if i not in ids)
                ids.append(chosen if greedy else sample(logits, job, rng))
                logprobs, drift = log_softmax(logits, scale), self.drift(job)
                if "zeros" in self.faults:
                    logprobs = [0.0] * len(logprobs)
                top = {i: reported(logprobs[i], drift) for i in best(logprobs, job.top or 0)}
                finish = "stop" if ids[-1] in stops else "length" if len(ids) >= end else None
                token = Token(ids[-1], reported(logprobs[ids[-1]], drift), top, finish)
                if finish:
                    break
                yield token
            self.remember(ids[:-1], job.salt)
        # Sent once the request has stopped running, so the client's next one is truly alone.
        yield token
