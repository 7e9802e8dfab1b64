#!/usr/bin/env python3
"""llama.cpp as a samebits decoder. It asks for its models as GGUF, and returns logits only.

samebits check --approximate -- python llama_cpp_adapter.py
"""

import argparse
import os
import tempfile
from pathlib import Path
from typing import Any

import llama_cpp
import numpy as np
from protocol import Floats, Record, Request, serve, write_dump

EXTENSIONS = [
    *("gguf", "block-types", "weight-types", "head-dim", "more-biases", "qk-norm", "rope-llama3"),
    *("sliding-window", "no-rope-layers", "olmo2", "layer-norm", "softcap", "gelu", "experts"),
    *("sinks", "rope-yarn", "rope-divisors", "gpt2", "phi3", "gemma2", "gemma3", "granite"),
    *("mixtral", "qwen3-moe", "gpt-oss"),
]
WIDER_TYPES = {"f16": llama_cpp.LLAMA_FTYPE_MOSTLY_F16, "f32": llama_cpp.LLAMA_FTYPE_ALL_F32}
CACHE_TYPES = {"f16": llama_cpp.GGML_TYPE_F16, "f32": llama_cpp.GGML_TYPE_F32}


@llama_cpp.llama_log_callback  # type: ignore[untyped-decorator]
def silence(_level: int, _text: bytes, _data: Any) -> None:
    pass


def load(file: str, weights: str) -> Any:
    llama_cpp.llama_log_set(silence, None)
    with tempfile.TemporaryDirectory() as scratch:
        path = Path(file)
        if weights in WIDER_TYPES:
            path = Path(scratch, "wider.gguf")
            options = llama_cpp.llama_model_quantize_default_params()
            options.ftype, options.allow_requantize = WIDER_TYPES[weights], True
            if llama_cpp.llama_model_quantize(os.fsencode(file), os.fsencode(path), options):
                raise NotImplementedError("llama.cpp cannot widen this model")
        params = llama_cpp.llama_model_default_params()
        model = llama_cpp.llama_model_load_from_file(os.fsencode(path), params)
    if not model:
        raise NotImplementedError("llama.cpp cannot load this model")
    return model


class Context:
    """Some sequences of one model."""

    def __init__(
        self, model: Any, sequences: int, length: int, threads: int, cache: str, flash: bool
    ) -> None:
        params = llama_cpp.llama_context_default_params()
        params.n_seq_max, params.n_batch = sequences, max(sequences * length, 512)
        params.n_ctx = sequences * (length + 256)
        params.n_threads = params.n_threads_batch = threads
        params.type_k = params.type_v = CACHE_TYPES[cache]
        params.flash_attn_type = int(flash)
        self.context = llama_cpp.llama_init_from_model(model, params)
        if not self.context:
            raise NotImplementedError("llama.cpp cannot make a context for this model")
        self.batch = llama_cpp.llama_batch_init(params.n_batch, 0, 1)
        self.vocab = llama_cpp.llama_vocab_n_tokens(llama_cpp.llama_model_get_vocab(model))
        self.positions = [0] * sequences

    def feed(self, chunks: list[list[int]]) -> dict[int, Floats]:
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


class Adapter:
    def __init__(self, weights: str, cache: str, flash: bool) -> None:
        self.weights, self.cache, self.flash = weights, cache, flash
        self.file = ""
        self.model: Any = None

    def batch(self, request: Request) -> None:
        if request["model"] != self.file:
            model = load(request["model"], self.weights)
            if self.model:
                llama_cpp.llama_model_free(self.model)
            self.file, self.model = request["model"], model

        sequences = [sequence["chunks"] for sequence in request["sequences"]]
        length = max(sum(map(len, chunks)) for chunks in sequences)
        threads = request.get("threads") or os.cpu_count() or 1
        context = Context(self.model, len(sequences), length, threads, self.cache, self.flash)
        records: list[list[Record]] = [[] for _ in sequences]
        try:
            for step in range(max(map(len, sequences))):
                fed = context.feed(
                    [chunks[step] if step < len(chunks) else [] for chunks in sequences]
                )
                for i, logits in fed.items():
                    records[i].append((f"p{context.positions[i] - 1}.logits", logits))
        finally:
            context.close()
        for sequence, its_records in zip(request["sequences"], records, strict=True):
            write_dump(sequence["out"], its_records)

    def forward(self, request: Request) -> None:
        self.batch({**request, "sequences": [request]})


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument(
        "--weights", choices=["stored", *WIDER_TYPES], default="stored", help="convert them first"
    )
    parser.add_argument("--cache", choices=CACHE_TYPES, default="f16", help="type of the KV cache")
    parser.add_argument("--flash", action="store_true", help="use flash attention")
    parser.add_argument(
        "--invariance", action="store_true", help="also claim invariance, to have it tested"
    )
    args = parser.parse_args()

    # ggml rounds a product's input to the type of its weights.
    has_f16 = "f16" in (args.weights, args.cache) or args.flash
    precision = "q8" if args.weights == "stored" else "fp16" if has_f16 else "fp32"
    invariances = ["invariant-threads", "invariant-chunks", "invariant-batch"] * args.invariance
    hello = {
        "name": f"llama-cpp-python {llama_cpp.__version__}, {args.weights}, {args.cache} cache",
        "precision": precision,
        "kv_cache": True,
        "capabilities": ["forward", "batch", "invariant-repeat", *invariances, *EXTENSIONS],
        "model_format": "gguf",
    }
    adapter = Adapter(args.weights, args.cache, args.flash)
    serve(hello, {"forward": adapter.forward, "batch": adapter.batch})


if __name__ == "__main__":
    main()
