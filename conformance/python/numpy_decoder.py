#!/usr/bin/env python3
"""A plain decoder in numpy, which rounds each op's output to its precision. It is honest, unless
given a fault.

samebits check --approximate -- python numpy_decoder.py --precision bf16 --fault theta=0.1
"""

import argparse
import functools
import json
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import numpy as np
from protocol import Floats, Record, Request, serve, with_positions, write_dump
from weights import read_tensors, widen

STAGES = [
    *("embed", "ln1", "q_proj", "k_proj", "v_proj", "attn_out", "o_proj", "resid_attn", "ln2"),
    *("gate_proj", "up_proj", "mlp_act", "down_proj", "resid_mlp", "final_norm", "logits"),
]
# Each makes something 1 + SIZE times what it should be, unless it says otherwise.
FAULTS = {
    "logits": "every logit",
    "offset": "SIZE is added to every logit",
    "best": "SIZE is taken from the best logit",
    "token": "a token wins whose logit is about SIZE below the best",
    "eps": "eps",
    "theta": "theta",
    "scores": "every score",
    "attention": "attention's output",
    "gate": "the argument of the sigmoid in SiLU",
    "first": "attention sees only the first SIZE positions",
    "last": "attention sees only the last SIZE positions",
}
Cache = dict[int, tuple[Floats, Floats]]


def rounded(values: Any, precision: str) -> Floats:
    x: Floats = np.ascontiguousarray(values, np.float32)
    if precision == "bf16":
        bits = x.view(np.uint32)
        x = ((bits + 0x7FFF + (bits >> 16 & 1)) & 0xFFFF0000).view(np.float32)
    return x.astype(np.float16).astype(np.float32) if precision == "fp16" else x


class Model:
    def __init__(self, folder: str, precision: str, faults: dict[str, float]) -> None:
        self.config = config = json.loads(Path(folder, "config.json").read_text())
        self.round = functools.partial(rounded, precision=precision)
        self.faults = faults
        tensors = read_tensors(Path(folder, "model.safetensors"))
        self.weights = {name: self.round(widen(bits)) for name, bits in tensors}
        self.weights.setdefault("lm_head.weight", self.weights["model.embed_tokens.weight"])
        self.dim = config["hidden_size"] // config["num_attention_heads"]
        self.eps = config.get("rms_norm_eps", 1e-6) * self.factor("eps")
        theta = {**config, **config.get("rope_parameters", {})}.get("rope_theta", 10000)
        exponents = np.arange(0, self.dim, 2) / self.dim
        self.frequencies = np.float32((theta * self.factor("theta")) ** -exponents)

    def factor(self, fault: str) -> float:
        return 1 + self.faults.get(fault, 0)

    def norm(self, x: Floats, name: str) -> Floats:
        scale = 1 / np.sqrt(np.mean(x * x, -1, keepdims=True) + self.eps)
        return self.round(x * scale * self.weights[f"{name}.weight"])

    def project(self, x: Floats, name: str) -> Floats:
        return self.round(
            x @ self.weights[f"{name}.weight"].T + self.weights.get(f"{name}.bias", 0)
        )

    def rotate(self, x: Floats, first: int) -> Floats:
        angles = (
            np.arange(first, first + len(x), dtype=np.float32)[:, None, None] * self.frequencies
        )
        a, b = np.split(x.reshape(len(x), -1, self.dim), 2, -1)
        cos, sin = np.cos(angles), np.sin(angles)
        return self.round(np.concatenate([a * cos - b * sin, b * cos + a * sin], -1))

    def attend(self, q: Floats, keys: Floats, values: Floats) -> Floats:
        """Each is [position, head, dim]. The queries are those of the last positions."""
        query, key = np.arange(len(keys) - len(q), len(keys))[:, None], np.arange(len(keys))
        hidden = (key > query) | (key >= self.faults.get("first", np.inf))
        hidden |= key <= query - self.faults.get("last", np.inf)
        heads = []
        for head in range(q.shape[1]):
            shared = head * keys.shape[1] // q.shape[1]
            scale = self.dim**-0.5 * self.factor("scores")
            scores = np.where(hidden, -np.inf, self.round(q[:, head] @ keys[:, shared].T * scale))
            exps = np.exp(scores - scores.max(-1, keepdims=True))
            heads.append(self.round(exps / exps.sum(-1, keepdims=True)) @ values[:, shared])
        return self.round(np.concatenate(heads, -1) * self.factor("attention"))

    def feed(self, ids: list[int], first: int, cache: Cache) -> dict[str, Floats]:
        """Returns each stage as [token, values], under a name such as L3.ln1."""
        x = self.weights["model.embed_tokens.weight"][ids]
        stages = {"embed": x}
        for n in range(self.config["num_hidden_layers"]):
            at, s = f"model.layers.{n}", {}
            s["ln1"] = self.norm(x, f"{at}.input_layernorm")
            for name in ("q_proj", "k_proj", "v_proj"):
                s[name] = self.project(s["ln1"], f"{at}.self_attn.{name}")
            k = self.rotate(s["k_proj"], first)
            v = s["v_proj"].reshape(k.shape)
            keys, values = cache.get(n, (k[:0], v[:0]))
            cache[n] = np.concatenate([keys, k]), np.concatenate([values, v])
            s["attn_out"] = self.attend(self.rotate(s["q_proj"], first), *cache[n])
            s["o_proj"] = self.project(s["attn_out"], f"{at}.self_attn.o_proj")
            s["resid_attn"] = x = self.round(x + s["o_proj"])
            s["ln2"] = self.norm(x, f"{at}.post_attention_layernorm")
            for name in ("gate_proj", "up_proj"):
                s[name] = self.project(s["ln2"], f"{at}.mlp.{name}")
            silu = s["gate_proj"] / (1 + np.exp(-s["gate_proj"] * self.factor("gate")))
            s["mlp_act"] = self.round(self.round(silu) * s["up_proj"])
            s["down_proj"] = self.project(s["mlp_act"], f"{at}.mlp.down_proj")
            s["resid_mlp"] = x = self.round(x + s["down_proj"])
            stages |= {f"L{n}.{name}": rows for name, rows in s.items()}
        stages["final_norm"] = self.norm(x, "model.norm")
        logits = self.project(stages["final_norm"], "lm_head") * self.factor("logits")
        logits[np.arange(len(ids)), logits.argmax(-1)] -= self.faults.get("best", 0)
        return stages | {"logits": logits + self.faults.get("offset", 0)}

    def records(self, chunks: list[list[int]], wanted: list[str]) -> Iterator[Record]:
        cache: Cache = {}
        for first, chunk in with_positions(chunks):
            for name, rows in self.feed(chunk, first, cache).items():
                if name.rpartition(".")[2] in wanted:
                    yield from ((f"p{first + i}.{name}", row) for i, row in enumerate(rows))
                elif name == "logits":
                    yield f"p{first + len(chunk) - 1}.logits", rows[-1]

    def generate(self, prompt: list[int], count: int) -> list[int]:
        ids, fed = list(prompt), 0
        cache: Cache = {}
        for _ in range(count):
            logits, fed = self.feed(ids[fed:], fed, cache)["logits"][-1], len(ids)
            within_reach = logits >= logits.max() - self.faults.get("token", 0)
            ids.append(int(np.where(within_reach, logits, np.inf).argmin()))
        return ids[len(prompt) :]


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("--precision", choices=["fp32", "fp16", "bf16"], default="fp32")
    parser.add_argument("--stages", action="store_true", help="show CIS-2's sixteen stages")
    kinds = "; ".join(f"{name}: {what}" for name, what in FAULTS.items())
    parser.add_argument("--fault", metavar="KIND=SIZE", action="append", default=[], help=kinds)
    args = parser.parse_args()
    faults = {kind: float(size) for kind, size in (fault.split("=") for fault in args.fault)}
    if unknown := faults.keys() - FAULTS.keys():
        parser.error(f"there is no fault {unknown.pop()!r}")

    np.seterr(over="ignore")
    load = functools.lru_cache(1)(lambda folder: Model(folder, args.precision, faults))

    def forward(request: Request) -> None:
        records = load(request["model"]).records(request["chunks"], request["stages"])
        write_dump(request["out"], records)

    def generate(request: Request) -> Request:
        return {"token_ids": load(request["model"]).generate(request["prompt"], request["tokens"])}

    hello = {
        "name": f"numpy {np.__version__}",
        "precision": args.precision,
        "capabilities": ["forward", "generate"],
        "stages": STAGES if args.stages else [],
    }
    serve(hello, {"forward": forward, "generate": generate})


if __name__ == "__main__":
    main()
