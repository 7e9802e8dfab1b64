"""The HTTP APIs of vLLM, SGLang, Ollama, mlx-lm, OpenAI and KoboldCpp, as far as a checker needs.

Fields, limits, statuses and error shapes follow the upstream files named. The messages do not.
"""

import json
import sys
import time
import uuid
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Any

from mock_engine import Engine, Job, Refused, Token, Toy

Json = dict[str, Any]
Number = (int, float)
CREATED = 1_790_000_000
INT64 = -(2**63), 2**63 - 1


@dataclass(frozen=True)
class Stream:
    content_type: str
    chunks: Iterator[str]


def field(body: Json, key: str, kind: Any, default: Any = None, within: Any = None) -> Any:
    """Null counts as absent. `within` holds the least and the greatest value."""
    value = body.get(key)
    if value is None:
        return default
    if not isinstance(value, kind) or (isinstance(value, bool) and kind is not bool):
        raise Refused(f"{key} has the wrong type.", key)
    if within and not within[0] <= value <= within[1]:
        raise Refused(f"{key} is {value}, outside {within[0]} to {within[1]}.", key)
    return value


def events(messages: Iterable[Json]) -> Stream:
    def chunks() -> Iterator[str]:
        yield from (f"data: {json.dumps(message)}\n\n" for message in messages)
        yield "data: [DONE]\n\n"

    return Stream("text/event-stream", chunks())


def bunched(tokens: Iterator[Token]) -> Iterator[list[Token]]:
    """vLLM and SGLang merge tokens when the sender lags. Here the third waits for the fourth."""
    for n, token in enumerate(tokens):
        yield [token, next(tokens)] if n == 2 and not token.finish else [token]


@dataclass
class Dialect:
    engine: Engine
    prompt_tokens_details: bool = False
    incremental_streaming: bool = False

    generate_path = "/v1/completions"
    needs_json_type = False

    def pages(self) -> dict[str, Json | str]:
        """The reply to a GET of each path."""
        raise NotImplementedError

    def generate(self, body: Json) -> Json | Stream:
        raise NotImplementedError

    def other(self, method: str, path: str, raw: bytes) -> Json | str:
        """The reply to any other request."""
        raise Refused(f"Nothing answers {method} {path}.", "path", 404)

    def error(self, error: Refused) -> Json | str:
        raise NotImplementedError

    def needs_key(self, path: str) -> bool:
        return True

    def models(self, name: str, owner: str, **more: Any) -> Json:
        card = {"id": name, "object": "model", "created": CREATED, "owned_by": owner}
        return {"object": "list", "data": [card | more]}

    def prompt_ids(self, prompt: str | list[Any] | None) -> list[int]:
        model = self.engine.model
        ids = model.encode(prompt) if isinstance(prompt, str) else prompt
        if ids and isinstance(prompt, str) and "bos" in self.engine.faults:
            ids = [1, *ids]
        if not ids:
            raise Refused("The prompt is missing or empty.", "prompt")
        if not all(type(i) is int and 0 <= i < model.vocab for i in ids):
            raise Refused(f"The mock takes one prompt, with ids below {model.vocab}.", "prompt")
        return ids

    def require_room(self, tokens: int) -> None:
        if tokens > (context := self.engine.model.context):
            raise Refused(f"The request needs {tokens} tokens; the context length is {context}.")

    def text(self, tokens: list[Token]) -> str:
        return "".join(self.engine.model.text(t.id) for t in tokens if t.finish != "stop")

    def reports_logprobs(self, job: Job) -> bool:
        return job.top is not None and "no-logprobs" not in self.engine.faults


class OpenAI(Dialect):
    """openai-python 3.76.1, types/completion*.py. The server is closed, so errors are a guess
    from users' bug reports."""

    FIELDS = frozenset(
        ("model", "prompt", "best_of", "echo", "frequency_penalty", "logit_bias", "logprobs", "n")
        + ("max_tokens", "presence_penalty", "seed", "stop", "stream", "stream_options")
        + ("suffix", "temperature", "top_p", "user")
    )
    max_logprobs, fingerprint = 5, "fp_mock"

    def pages(self) -> dict[str, Json | str]:
        return {"/v1/models": self.models(self.engine.model.name, "system")}

    def error(self, error: Refused) -> Json | str:
        code = {401: "invalid_api_key", 429: "rate_limit_exceeded"}.get(error.status)
        if error.status == 404 and error.param == "model":
            code = "model_not_found"
        kind = "requests" if error.status == 429 else "invalid_request_error"
        return {"error": {"message": str(error), "type": kind, "param": error.param, "code": code}}

    def common_job(self, body: Json) -> Job:
        if (name := field(body, "model", str)) and name != self.engine.model.name:
            raise Refused(f"No model is named {name}.", "model", 404)
        stream = field(body, "stream", bool, False)
        if field(body, "stream_options", dict) and not stream:
            raise Refused("stream_options needs stream.", "stream_options")
        return Job(
            self.prompt_ids(field(body, "prompt", (str, list))),
            max_tokens=field(body, "max_tokens", int, 16, (1, self.engine.model.context)),
            top=field(body, "logprobs", int, None, (0, self.max_logprobs)),
            stream=stream,
            temperature=field(body, "temperature", Number, 1, (0, 2)),
            top_p=field(body, "top_p", Number, 1, (0, 1)),
            seed=field(body, "seed", int, None, INT64),
            presence_penalty=field(body, "presence_penalty", Number, None, (-2, 2)),
        )

    def job(self, body: Json) -> Job:
        if not body.get("model"):
            raise Refused("The request names no model.")
        if unknown := sorted(body.keys() - self.FIELDS):
            raise Refused(f"Unknown arguments: {', '.join(unknown)}")
        job = self.common_job(body)
        self.require_room(len(job.prompt) + job.max_tokens)
        return job

    def spell(self, body: Json, token: int) -> str:
        return self.engine.model.text(token)

    def logprobs(self, body: Json, tokens: list[Token], before: list[Token]) -> Json:
        rows, offsets = [], [sum(len(self.spell(body, t.id)) for t in before)]
        for token in tokens:
            row: Json = {}
            # The chosen token is first. Tokens that are spelt alike share an entry.
            for i, logprob in ({token.id: token.logprob} | token.top).items():
                row.setdefault(self.spell(body, i), logprob)
            rows.append(row)
            offsets.append(offsets[-1] + len(self.spell(body, token.id)))
        return {
            "text_offset": offsets[:-1],
            "token_logprobs": [token.logprob for token in tokens],
            "tokens": [self.spell(body, token.id) for token in tokens],
            "top_logprobs": rows,
        }

    def choice(self, body: Json, job: Job, tokens: list[Token], before: list[Token]) -> Json:
        logprobs = self.logprobs(body, tokens, before) if self.reports_logprobs(job) else None
        text, finish = self.text(tokens), tokens[-1].finish
        return {"index": 0, "text": text, "logprobs": logprobs, "finish_reason": finish}

    def usage(self, job: Job, made: int) -> Json:
        given = len(job.prompt)
        usage: Json = {"prompt_tokens": given, "completion_tokens": made}
        if self.prompt_tokens_details:
            usage["prompt_tokens_details"] = {"cached_tokens": job.cached}
        return usage | {"total_tokens": given + made}

    def generate(self, body: Json) -> Json | Stream:
        job = self.job(body)
        head: Json = {"id": f"cmpl-{uuid.uuid4().hex}", "object": "text_completion"}
        head |= {"created": int(time.time()), "model": self.engine.model.name}

        def reply(choices: list[Json], last: bool, **more: Json) -> Json:
            stamp = {"system_fingerprint": self.fingerprint} if last else {}
            return head | {"choices": choices} | stamp | more

        def messages() -> Iterator[Json]:
            with_usage = field(body, "stream_options", dict, {}).get("include_usage")
            sent: list[Token] = []
            for tokens in bunched(self.engine.generate(job)):
                last = bool(tokens[-1].finish) and not with_usage
                yield reply([self.choice(body, job, tokens, sent)], last)
                sent += tokens
            if with_usage:
                yield reply([], True, usage=self.usage(job, len(sent)))

        if job.stream:
            return events(messages())
        tokens = list(self.engine.generate(job))
        return reply([self.choice(body, job, tokens, [])], True, usage=self.usage(job, len(tokens)))


class Chat(OpenAI):
    """A provider with only OpenAI's chats: openai-python, types/chat/chat_completion*.py. As OpenAI's
    newer models do, it refuses max_tokens, and as Gemini's API has done, the penalties."""

    generate_path, max_logprobs = "/v1/chat/completions", 20
    FIELDS = frozenset(
        ("model", "messages", "logprobs", "top_logprobs", "max_completion_tokens", "seed")
        + ("stream", "stream_options", "temperature", "top_p")
    )

    def job(self, body: Json) -> Job:
        if unknown := sorted(body.keys() - self.FIELDS):
            raise Refused(f"Unsupported parameter: {unknown[0]}", unknown[0])
        turns = (f"[{it['role']}]{it['content']}" for it in field(body, "messages", list, []))
        top = field(body, "top_logprobs", int, 0) if field(body, "logprobs", bool) else None
        plain = {"prompt": "".join(turns) + Toy.ANSWER, "logprobs": top}
        return self.common_job(body | plain | {"max_tokens": body.get("max_completion_tokens")})

    def choice(self, body: Json, job: Job, tokens: list[Token], before: list[Token]) -> Json:
        def entry(token: int, logprob: float | None) -> Json:
            return {"token": self.spell(body, token), "logprob": logprob}

        tops = ([entry(*pair) for pair in t.top.items()] for t in tokens)
        rows = [entry(t.id, t.logprob) | {"top_logprobs": next(tops)} for t in tokens]
        return {
            "index": 0,
            "delta" if job.stream else "message": {"content": self.text(tokens)},
            "logprobs": {"content": rows} if self.reports_logprobs(job) else None,
            "finish_reason": tokens[-1].finish,
        }


class Kobold(OpenAI):
    """KoboldCpp, koboldcpp.py. It imitates Ollama's pages too, and ignores unknown fields."""

    def pages(self) -> dict[str, Json | str]:
        models = self.models(self.engine.model.name, "koboldcpp")
        return {"/v1/models": models, "/api/version": {"version": "0.7.0"}}

    def job(self, body: Json) -> Job:
        return self.common_job(body)


class Vllm(OpenAI):
    """vLLM 0.36.0, entrypoints/openai/completion/{protocol,serving}.py."""

    max_logprobs, fingerprint = 20, "vllm-0.36.0-00000000"
    # entrypoints/serve/utils/api_utils.py
    needs_json_type = True

    def pages(self) -> dict[str, Json | str]:
        engine, name = self.engine, self.engine.model.name
        # v1/metrics/loggers.py. The cache's counters are in tokens.
        series = (
            ("num_requests_running", "gauge", engine.running),
            ("num_requests_waiting", "gauge", engine.waiting),
            ("prefix_cache_queries_total", "counter", engine.queried),
            ("prefix_cache_hits_total", "counter", engine.hits),
        )
        labels = f'{{engine="0",model_name={json.dumps(name)}}}'
        lines = (f"# TYPE vllm:{n} {kind}\nvllm:{n}{labels} {v:.1f}\n" for n, kind, v in series)
        return {
            "/v1/models": self.models(name, "vllm", root=name, max_model_len=engine.model.context),
            "/version": {"version": "0.36.0"},
            "/health": "",
            "/metrics": "".join(lines),
        }

    def needs_key(self, path: str) -> bool:
        # entrypoints/serve/middleware/authenticate.py
        return path.startswith("/v1")

    def error(self, error: Refused) -> Json | str:
        if error.status == 401:
            return {"error": "Unauthorized"}
        kind = {404: "NotFoundError", 429: "Too Many Requests"}.get(error.status, "BadRequestError")
        info = {"message": str(error), "type": kind, "param": error.param, "code": error.status}
        return {"error": info}

    def job(self, body: Json) -> Job:
        if self.engine.model.layers == self.engine.faults.get("decline"):
            # csrc/cpu/generate_cpu_attn_dispatch.py. Its engine takes a moment to stop.
            print("Unsupported CPU attention configuration", file=sys.stderr, flush=True)
            time.sleep(0.5)
            raise Refused("The server had an error.", status=500)
        job = self.common_job(body)
        # entrypoints/serve/utils/api_utils.py cuts max_tokens to fit, where OpenAI refuses.
        self.require_room(len(job.prompt) + 1)
        if job.top_p == 0:
            raise Refused("top_p must be above 0.", "top_p")
        job.top_k = field(body, "top_k", int, 0, (-1, INT64[1]))
        job.seed = None if job.seed == -1 else job.seed
        job.ignore_eos = field(body, "ignore_eos", bool, False)
        salt = field(body, "cache_salt", str)
        # entrypoints/generate/base/protocol.py
        if salt is not None and (not 0 < len(salt) <= 128 or set(salt) & set("@/\\\0")):
            raise Refused("cache_salt takes 1 to 128 characters, but no @ / \\ NUL.", "cache_salt")
        job.salt = salt or ""
        return job

    def spell(self, body: Json, token: int) -> str:
        as_id = body.get("return_tokens_as_token_ids")
        return f"token_id:{token}" if as_id else super().spell(body, token)

    def choice(self, body: Json, job: Job, tokens: list[Token], before: list[Token]) -> Json:
        ids = body.get("return_token_ids")
        return super().choice(body, job, tokens, before) | {
            "stop_reason": None,
            "token_ids": [token.id for token in tokens] if ids else None,
            "prompt_token_ids": job.prompt if ids and not before else None,
        }


class MlxLm(OpenAI):
    """mlx-lm 0.32.2, mlx_lm/server.py. It loads its model in a thread, which the server outlives."""

    max_logprobs = 11

    def __init__(self, engine: Engine, *flags: bool) -> None:
        super().__init__(engine, *flags)
        self.finished: set[str] = set()
        self.is_dead = False
        if engine.model.layers == engine.faults.get("decline"):
            self.die("Model type not supported.")

    def die(self, why: str) -> None:
        print(f"Traceback (most recent call last):\nValueError: {why}", file=sys.stderr, flush=True)
        self.is_dead = True

    def pages(self) -> dict[str, Json | str]:
        return {}

    def other(self, method: str, path: str, raw: bytes) -> Json | str:
        if path.startswith("/v1/models"):
            names = ["some/download", self.engine.model.name]
            return {"object": "list", "data": [{"id": name, "object": "model"} for name in names]}
        if path == "/health" and self.is_dead:
            raise Refused("unavailable", status=503)
        return {"status": "ok"} if path == "/health" else super().other(method, path, raw)

    def error(self, error: Refused) -> Json | str:
        return {"error": str(error)}

    def job(self, body: Json) -> Job:
        if self.is_dead or body.get("model") != "default_model":
            raise Refused(
                "generation thread died" if self.is_dead else "No such model.", status=404
            )
        top = field(body, "top_logprobs", int, 0, (0, self.max_logprobs))
        field(body, "logprobs", bool)
        job = self.common_job(body | {"model": None, "logprobs": top, "temperature": 0})
        job.temperature = field(body, "temperature", Number, 0)
        if field(body, "prompt", str) in self.finished:
            self.die("Sequence 1 has an empty prompt.")
            raise ConnectionAbortedError
        return job

    def choice(self, body: Json, job: Job, tokens: list[Token], before: list[Token]) -> Json:
        self.finished.add(body["prompt"] + "".join(self.spell(body, t.id) for t in before + tokens))
        # The top tokens are in no order, and the first of them stands for the chosen one.
        tops = [[{"id": i, "logprob": p} for i, p in sorted(t.top.items())] for t in tokens]
        logprobs = {"content": [top[0] | {"top_logprobs": top} for top in tops]}
        choice = {"index": 0, "text": self.text(tokens), "finish_reason": tokens[-1].finish}
        return choice if job.stream else choice | {"logprobs": logprobs}

    def usage(self, job: Job, made: int) -> Json:
        return super().usage(job, made) | {"prompt_tokens_details": {"cached_tokens": job.cached}}


class Sglang(Dialect):
    """SGLang 1.0.1, srt/entrypoints/http_server.py and srt/managers/tokenizer_manager.py."""

    generate_path = "/generate"
    SAMPLING = frozenset(
        ("max_new_tokens", "min_new_tokens", "stop", "stop_token_ids", "stop_regex", "n", "top_p")
        + ("temperature", "top_k", "min_p", "frequency_penalty", "presence_penalty", "ignore_eos")
        + ("repetition_penalty", "json_schema", "regex", "ebnf", "structural_tag", "logit_bias")
        + ("skip_special_tokens", "spaces_between_special_tokens", "no_stop_trim", "beam_width")
        + ("stream_interval", "sampling_seed", "custom_params", "watermark", "choice")
        + ("use_remaining_context",)
    )

    def pages(self) -> dict[str, Json | str]:
        name, context = self.engine.model.name, self.engine.model.context
        return {
            "/v1/models": self.models(name, "sglang", root=name, max_model_len=context),
            "/model_info": {"model_path": name, "served_model_name": name, "is_generation": True},
            "/server_info": {"version": "1.0.1", "chunked_prefill_size": 2048},
            "/health": "",
            # It imitates Ollama too, so this page does not tell the two apart.
            "/api/tags": {"models": [{"name": name, "model": name}]},
        }

    def needs_key(self, path: str) -> bool:
        # srt/utils/auth.py
        return not path.startswith(("/health", "/metrics"))

    def error(self, error: Refused) -> Json | str:
        # The key's check and the schema's (srt/entrypoints/api_contract.py) give a bare string.
        if error.status == 401 or error.param == "sampling_params":
            return {"error": "Unauthorized" if error.status == 401 else str(error)}
        return {"error": {"message": str(error)}}

    def job(self, body: Json, params: Json) -> Job:
        top = field(body, "top_logprobs_num", int, 0, (0, self.engine.model.vocab))
        salt_key = "extra_key" if "extra-key" in self.engine.faults else "cache_salt"
        job = Job(
            self.prompt_ids(field(body, "input_ids", list) or field(body, "text", str)),
            max_tokens=field(params, "max_new_tokens", int, 128, (1, INT64[1])),
            top=top if field(body, "return_logprob", bool) else None,
            stream=field(body, "stream", bool, False),
            temperature=field(params, "temperature", Number, 1, (0, INT64[1])),
            top_p=field(params, "top_p", Number, 1, (0, 1)),
            top_k=field(params, "top_k", int, -1, (-1, INT64[1])),
            seed=field(params, "sampling_seed", int, None, INT64),
            salt=field(body, salt_key, str, ""),
            ignore_eos=field(params, "ignore_eos", bool, False),
            # srt/layers/sampler.py
            report_after_temperature=True,
        )
        if job.top_k == 0 or job.top_p == 0:
            raise Refused("Neither top_k nor top_p may be 0.")
        self.require_room(len(job.prompt) + job.max_tokens)
        return job

    def message(self, body: Json, job: Job, tokens: list[Token], made: int) -> Json:
        def entry(token: int, logprob: float | None) -> list[Any]:
            as_text = body.get("return_text_in_logprobs")
            return [logprob, token, self.engine.model.text(token) if as_text else None]

        last = tokens[-1]
        detail = {"matched": last.id} if last.finish == "stop" else {"length": made}
        meta: Json = {"finish_reason": last.finish and {"type": last.finish, **detail}}
        meta |= {"prompt_tokens": len(job.prompt), "completion_tokens": made}
        meta["cached_tokens"] = job.cached
        shown = tokens if self.reports_logprobs(job) else []
        if job.top is not None:
            meta["output_token_logprobs"] = [entry(t.id, t.logprob) for t in shown]
            meta["output_token_logprobs_length"] = made if shown else 0
        if job.top:
            meta["output_top_logprobs"] = [[entry(*e) for e in t.top.items()] for t in shown]
        return {"text": self.text(tokens), "output_ids": [t.id for t in tokens], "meta_info": meta}

    def generate(self, body: Json) -> Json | Stream:
        params = field(body, "sampling_params", dict, {})
        if unknown := sorted(params.keys() - self.SAMPLING):
            raise Refused(f"unknown field `{unknown[0]}`", "sampling_params")

        def messages() -> Iterator[Json]:
            try:
                job = self.job(body, params)
            except Refused as error:
                # The status, 200, has gone out before the values are checked.
                info = {"message": str(error), "type": "invalid_request_error", "code": 400}
                yield {"error": info}
                return
            sent: list[Token] = []
            for new in bunched(self.engine.generate(job)):
                sent += new
                shown = new if self.incremental_streaming else sent
                yield self.message(body, job, shown, len(sent))

        if field(body, "stream", bool):
            return events(messages())
        job = self.job(body, params)
        tokens = list(self.engine.generate(job))
        return self.message(body, job, tokens, len(tokens))


class Ollama(Dialect):
    """Ollama 0.33.0-rc2, server/routes.go, api/types.go and llm/llama_server.go."""

    generate_path = "/api/generate"

    def pages(self) -> dict[str, Json | str]:
        name = f"{self.engine.model.name}:latest"
        return {
            "/": "Ollama is running",
            "/api/version": {"version": "0.33.0"},
            "/api/tags": {"models": [{"name": name, "model": name, "details": {"format": "gguf"}}]},
            "/v1/models": self.models(name, "library"),
        }

    def error(self, error: Refused) -> Json | str:
        # An unknown path gets the router's plain text.
        return "404 page not found" if error.param == "path" else {"error": str(error)}

    def job(self, body: Json, prompt: str) -> Job:
        options, context = field(body, "options", dict, {}), self.engine.model.context
        ids = self.prompt_ids(prompt if body.get("raw") else f"User: {prompt}\nAssistant:")
        if len(ids) >= context:
            if False in (body.get("truncate"), body.get("shift")):
                self.require_room(len(ids) + 1)
            # With no word to the client, it keeps the first 4 tokens and the end.
            ids = ids[:4] + ids[-context // 2 :]
        limit, seed = (int(field(options, key, Number, -1)) for key in ("num_predict", "seed"))
        top = field(body, "top_logprobs", int, 0, (0, 20))
        return Job(
            ids,
            max_tokens=limit if limit > 0 else context,
            top=top if field(body, "logprobs", bool) else None,
            stream=field(body, "stream", bool, True),
            temperature=field(options, "temperature", Number, 0.8),
            top_p=field(options, "top_p", Number, 0.9),
            top_k=int(field(options, "top_k", Number, 40)),
            seed=None if seed == -1 else seed,
        )

    def message(self, body: Json, tokens: list[Token], job: Job | None, **end: Any) -> Json:
        def entry(token: int, logprob: float | None) -> Json:
            text = self.engine.model.text(token)
            raw = {"bytes": list(text.encode())} if text else {}
            return {"token": text, "logprob": logprob, **raw}

        rows = []
        for token in tokens if job and self.reports_logprobs(job) else []:
            top = [entry(*pair) for pair in token.top.items()]
            rows.append(entry(token.id, token.logprob) | ({"top_logprobs": top} if top else {}))
        now = time.strftime("%Y-%m-%dT%H:%M:%SZ", time.gmtime())
        head = {"model": body["model"], "created_at": now, "response": self.text(tokens)}
        return head | {"done": bool(end)} | end | ({"logprobs": rows} if rows else {})

    def generate(self, body: Json) -> Json | Stream:
        name, prompt = field(body, "model", str, ""), field(body, "prompt", str, "")
        if name.removesuffix(":latest") != self.engine.model.name:
            raise Refused(f"No model is named '{name}'.", "model", 404)
        if not prompt:
            return self.message(body, [], None, done_reason="load")
        job = self.job(body, prompt)

        def messages() -> Iterator[Json]:
            tokens = []
            for token in self.engine.generate(job):
                tokens.append(token)
                # A token with no text, such as the end of text, loses its log-probabilities.
                if job.stream and self.text([token]):
                    yield self.message(body, [token], job)
            whole = [] if job.stream else [token for token in tokens if self.text([token])]
            # prompt_eval_count includes the cached tokens, so hits do not show.
            counts = {"prompt_eval_count": len(job.prompt), "eval_count": len(tokens)}
            yield self.message(body, whole, job, done_reason=tokens[-1].finish, **counts)

        if job.stream:
            return Stream("application/x-ndjson", (f"{json.dumps(m)}\n" for m in messages()))
        return next(messages())


DIALECTS = {
    "vllm": Vllm,
    "sglang": Sglang,
    "ollama": Ollama,
    "mlx-lm": MlxLm,
    "openai": OpenAI,
    "openai-chat": Chat,
    "kobold": Kobold,
}
