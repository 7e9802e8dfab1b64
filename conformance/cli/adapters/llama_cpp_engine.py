#!/usr/bin/env python3
"""llama.cpp, through llama-cpp-python. It asks for its models as GGUF, and returns logits only.

By default it runs the weights as they are stored, with an f16 cache. --precision sets the types of
both, which --weights and --cache set apart.
"""

import contextlib
import ctypes
import os
from pathlib import Path
from typing import Any

import common
from wire import Record, Request, serve, write_dump

# Otherwise a failed assertion starts gdb, which takes seconds, and whose lines bury the message.
os.environ.setdefault("GGML_NO_BACKTRACE", "1")
with common.importing("llama_cpp", "llama-cpp-python"):
    import llama_cpp
    import numpy as np

FLOATS = {"fp32": "f32", "fp16": "f16", "bf16": "bf16"}
QUANTISATIONS = ["Q8_0", "Q5_1", "Q5_0", "Q4_1", "Q4_0", "Q6_K", "Q5_K_M", "Q4_K_M", "IQ4_NL"]
# Their numbers in ggml.h.
CACHE_TYPES = {"f16": 1, "f32": 0, "bf16": 30, "q8_0": 8}
BLOCK = 32
# Each costs a copy of a recurrent state, and no draft is longer.
MOST_SNAPSHOTS = 64
complaints: list[str] = []


@llama_cpp.llama_log_callback  # type: ignore[untyped-decorator]
def keep_complaints(_level: int, text: bytes, _data: Any) -> None:
    # The levels' numbers differ between versions.
    if any(word in text for word in (b"error", b"failed", b"does not", b"requires")):
        complaints.append(text.decode(errors="replace").strip())


def listen() -> None:
    llama_cpp.llama_log_set(keep_complaints, None)
    complaints.clear()


def refusal(what: str) -> NotImplementedError:
    return NotImplementedError(": ".join([f"llama.cpp cannot {what}", *complaints[:1]]))


def load(file: str | Path, device: str = "cpu") -> Any:
    listen()
    params = llama_cpp.llama_model_default_params()
    params.n_gpu_layers = 0 if device == "cpu" else 1 << 16
    if model := llama_cpp.llama_model_load_from_file(os.fsencode(file), params):
        return model
    raise refusal("load this model")


def require_aligned_widths(file: str) -> None:
    """llama.cpp would leave other matrices in f16, and then no quantisation is tested."""
    model = load(file)

    def value(key: str) -> str:
        text = ctypes.create_string_buffer(256)
        llama_cpp.llama_model_meta_val_str(model, key.encode(), text, len(text))
        return text.value.decode()

    family = value("general.architecture")
    keys = "embedding_length", "feed_forward_length", "expert_feed_forward_length"
    widths = [value(f"{family}.{key}") for key in keys]
    llama_cpp.llama_model_free(model)
    if any(width.isdigit() and int(width) % BLOCK for width in widths):
        raise NotImplementedError(f"widths must be multiples of {BLOCK}")


def convert(file: str, out: Path, weights: str) -> None:
    if weights in QUANTISATIONS:
        require_aligned_widths(file)
    listen()
    params = llama_cpp.llama_model_quantize_default_params()
    name = "ALL_F32" if weights == "f32" else f"MOSTLY_{weights.upper()}"
    params.ftype, params.allow_requantize = getattr(llama_cpp, f"LLAMA_FTYPE_{name}"), True
    if llama_cpp.llama_model_quantize(os.fsencode(file), os.fsencode(out / "model.gguf"), params):
        raise refusal(f"convert this model to {weights}")


class Context:
    """Some sequences of one model."""

    def __init__(
        self,
        model: Any,
        sequences: int,
        length: int,
        threads: int,
        cache: str,
        flash: bool,
        snapshots: int = 0,
    ) -> None:
        params = llama_cpp.llama_context_default_params()
        # A recurrent state can go back only so far. Its server sets this for drafts.
        params.n_rs_seq = min(snapshots, MOST_SNAPSHOTS)
        params.n_seq_max, params.n_batch = sequences, max(sequences * length, 512)
        params.n_ctx = sequences * (length + 256)
        params.n_threads = params.n_threads_batch = threads
        params.type_k = params.type_v = CACHE_TYPES[cache]
        params.flash_attn_type = int(flash)
        listen()
        self.context = llama_cpp.llama_init_from_model(model, params)
        if not self.context:
            raise refusal("make a context for this model")
        self.batch = llama_cpp.llama_batch_init(params.n_batch, 0, 1)
        self.vocab = llama_cpp.llama_vocab_n_tokens(llama_cpp.llama_model_get_vocab(model))
        self.positions = [0] * sequences

    def feed(self, chunks: list[list[int]]) -> dict[int, Any]:
        """Feeds a chunk to each sequence in one batch, and returns the logits of those fed."""
        batch, ends = self.batch, {}
        batch.n_tokens = 0
        for sequence, chunk in enumerate(chunks):
            for i, token in enumerate(chunk):
                at = ends[sequence] = batch.n_tokens
                batch.token[at], batch.pos[at] = token, self.positions[sequence]
                batch.n_seq_id[at], batch.seq_id[at][0] = 1, sequence
                batch.logits[at] = i + 1 == len(chunk)
                batch.n_tokens += 1
                self.positions[sequence] += 1
        if status := llama_cpp.llama_decode(self.context, batch):
            raise RuntimeError(f"llama_decode returned {status}")
        rows = {s: llama_cpp.llama_get_logits_ith(self.context, at) for s, at in ends.items()}
        return {s: np.ctypeslib.as_array(row, (self.vocab,)).copy() for s, row in rows.items()}

    def close(self) -> None:
        llama_cpp.llama_batch_free(self.batch)
        llama_cpp.llama_free(self.context)


class Cached:
    """One sequence of a context. Its copy is the next."""

    def __init__(self, context: Context, sequence: int = 0) -> None:
        self.context, self.sequence = context, sequence
        self.memory = llama_cpp.llama_get_memory(context.context)

    def feed(self, tokens: list[int]) -> Any:
        return self.context.feed([*[[]] * self.sequence, tokens])[self.sequence]

    def rewind(self, count: int) -> None:
        length = self.context.positions[self.sequence] - count
        if not llama_cpp.llama_memory_seq_rm(self.memory, self.sequence, length, -1):
            raise NotImplementedError("llama.cpp cannot take these tokens out of a recurrent state")
        self.context.positions[self.sequence] = length

    def fork(self) -> "Cached":
        copy = Cached(self.context, self.sequence + 1)
        llama_cpp.llama_memory_seq_cp(self.memory, self.sequence, copy.sequence, -1, -1)
        self.context.positions[copy.sequence] = self.context.positions[self.sequence]
        return copy


class Adapter:
    def __init__(self, weights: str, cache: str, flash: bool, device: str) -> None:
        self.weights, self.cache, self.flash, self.device = weights, cache, flash, device
        self.converted = common.Conversions(
            "llama.cpp", weights, ["llama_cpp"], lambda file, out: convert(file, out, weights)
        )
        self.last = common.LastModel(self._load)
        self.model: Any = None

    def _load(self, file: str, workspace: Path) -> Any:
        if self.model:
            llama_cpp.llama_model_free(self.model)
            self.model = None
        is_stored = self.weights == "stored"
        path = file if is_stored else self.converted(file, workspace) / "model.gguf"
        self.model = load(path, self.device)
        return self.model

    def _context(self, request: Request, sequences: int, length: int, snapshots: int) -> Context:
        model, threads = self.last.of(request), request.get("threads") or os.cpu_count() or 1
        return Context(model, sequences, length, threads, self.cache, self.flash, snapshots)

    def batch(self, request: Request) -> None:
        sequences = [sequence["chunks"] for sequence in request["sequences"]]
        length = max(sum(map(len, chunks)) for chunks in sequences)
        records: list[list[Record]] = [[] for _ in sequences]
        with contextlib.closing(self._context(request, len(sequences), length, 0)) as context:
            for step in range(max(map(len, sequences))):
                fed = context.feed(
                    [chunks[step] if step < len(chunks) else [] for chunks in sequences]
                )
                for i, logits in fed.items():
                    records[i].append((f"p{context.positions[i] - 1}.logits", logits))
        for sequence, its_records in zip(request["sequences"], records, strict=True):
            write_dump(sequence["out"], its_records)

    def forward(self, request: Request) -> None:
        detours = request.get("detours", [])
        forks = sum(it["kind"] == "fork" for it in detours)
        drafts = [it.get("kept", 0) + len(it["tokens"]) for it in detours if it["kind"] == "rewind"]
        length = sum(map(len, request["chunks"])) + sum(len(it["tokens"]) for it in detours)
        context = self._context(request, 1 + forks, length, max(drafts, default=0))
        with contextlib.closing(context):
            write_dump(request["out"], common.follow(Cached(context), request))


def narrowest(weights: str, cache: str, flash: bool) -> str:
    """ggml rounds a product's input to the type of its weights."""
    if weights not in FLOATS.values():
        return "q8"
    types = weights, cache
    return "bf16" if "bf16" in types else "fp16" if "f16" in types or flash else "fp32"


def main() -> None:
    parser = common.options(
        __doc__,
        devices=["cpu", "gpu"],
        precision=None,
        quantisations=QUANTISATIONS,
        caches=list(CACHE_TYPES),
    )
    parser.add_argument(
        "--weights", choices=["stored", *FLOATS.values()], help="convert them first"
    )
    parser.add_argument("--flash", action="store_true", help="use flash attention")
    parser.add_argument(
        "--invariance", action="store_true", help="also claim invariance, to have it tested"
    )
    args = parser.parse_args()
    if args.weights and args.quantisation:
        parser.error("give either --weights or --quantisation")
    if args.device == "gpu" and not llama_cpp.llama_supports_gpu_offload():
        parser.error("this build of llama.cpp has no GPU")
    weights = args.quantisation or args.weights or FLOATS.get(args.precision, "stored")
    cache = args.cache or FLOATS.get(args.precision, "f16")
    # Only flash attention reads quantised values.
    flash = args.flash or cache == "q8_0"

    invariances = ["invariant-threads", "invariant-chunks", "invariant-batch"] * args.invariance
    name = f"llama-cpp-python {llama_cpp.__version__}, {weights}, {cache} cache"
    offered = ["gguf", "iq4", "batch", *common.DETOURS, "invariant-repeat", *invariances]
    hello = common.describe(name, narrowest(weights, cache, flash), *offered)
    hello["model_format"] = "gguf"
    if cache == "q8_0":
        hello["quantisation"] = {"cache": {"bits": 8, "block": BLOCK}}
    adapter = Adapter(weights, cache, flash, args.device)
    serve(hello, {"forward": adapter.forward, "batch": adapter.batch})


if __name__ == "__main__":
    main()
