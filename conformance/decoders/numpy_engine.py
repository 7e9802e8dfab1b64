"""The numpy decoder's honest forward pass. Each op is a method, so that a fault can replace it."""

import json
from collections.abc import Collection
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray
from numpy_config import Config, Json, read_config
from protocol import Floats
from weights import read_checkpoint, widen

Array = NDArray[Any]
Tensors = dict[str, Floats]
# For each layer, the keys and the values as [sequence, slot, head, dim].
Cache = dict[int, tuple[Floats, Floats]]
# Attention takes this many queries at a time, so that a long prompt's scores stay small.
QUERY_BLOCK = 128


def rounded(values: Any, precision: str) -> Floats:
    x: Floats = np.ascontiguousarray(values, np.float32)
    if precision == "bf16":
        bits = x.view(np.uint32)
        x = ((bits + 0x7FFF + (bits >> 16 & 1)) & 0xFFFF0000).view(np.float32)
    return x.astype(np.float16).astype(np.float32) if precision == "fp16" else x


@dataclass(frozen=True)
class Step:
    """One pass over a batch. A slot is a column of the cache, and holds a token or padding."""

    ids: Array  # [sequence, token]; these take the last slots
    real: Array  # [sequence, slot]; false for padding

    @property
    def length(self) -> int:
        return int(self.ids.shape[1])

    @property
    def cached(self) -> int:
        return int(self.real.shape[1]) - self.length

    @property
    def positions(self) -> Array:
        return np.asarray(np.maximum(self.real.cumsum(-1) - 1, 0))


class Engine:
    def __init__(self, folder: str, precision: str) -> None:
        self.folder, self.precision = Path(folder), precision
        self.raw_config: Json = json.loads((self.folder / "config.json").read_text())
        self.config = self.configure(self.raw_config)
        self.weights = self.tie({name: self.round(w) for name, w in self.load().items()})
        self.frequencies = self.inverse_frequencies().astype(np.float32)

    def round(self, values: Any) -> Floats:
        return rounded(values, self.precision)

    def configure(self, raw: Json) -> Config:
        return read_config(raw)

    def load(self) -> Tensors:
        return {name: widen(stored) for name, stored in read_checkpoint(self.folder)}

    def tie(self, weights: Tensors) -> Tensors:
        names = "model.embed_tokens.weight", "lm_head.weight"
        either = next(weights[name] for name in names if name in weights)
        return dict.fromkeys(names, either) | weights

    def plain_frequencies(self) -> Array:
        dim = self.config.head_dim
        return np.asarray(float(self.config.theta) ** -(np.arange(0, dim, 2) / dim))

    def inverse_frequencies(self) -> Array:
        plain, scaling = self.plain_frequencies(), self.config.scaling
        if scaling is None:
            return plain
        turns = scaling.original * plain / (2 * np.pi)
        smooth = np.clip((turns - scaling.low) / (scaling.high - scaling.low), 0, 1)
        return np.asarray((1 - smooth) * plain / scaling.factor + smooth * plain)

    def embed(self, ids: Array) -> Floats:
        return self.weights["model.embed_tokens.weight"][ids]

    def inverse_rms(self, x: Floats) -> Array:
        return np.asarray(1 / np.sqrt(np.mean(x * x, -1, keepdims=True) + self.config.eps))

    def norm(self, x: Floats, name: str) -> Floats:
        return self.round(x * self.inverse_rms(x) * self.weights[f"{name}.weight"])

    def project(self, x: Floats, name: str) -> Floats:
        y = x.reshape(-1, x.shape[-1]) @ self.weights[f"{name}.weight"].T
        return self.round(y + self.weights.get(f"{name}.bias", 0)).reshape(*x.shape[:-1], -1)

    def angles(self, step: Step) -> Array:
        """As [sequence, token, 1, frequency]."""
        return step.positions[:, step.cached :, None, None].astype(np.float32) * self.frequencies

    def rotate(self, x: Floats, angles: Array) -> Floats:
        a, b = np.split(x, 2, -1)
        cos, sin = np.cos(angles), np.sin(angles)
        return self.round(np.concatenate([a * cos - b * sin, b * cos + a * sin], -1))

    def prepare(self, x: Floats, which: str, layer: int, step: Step, stages: Tensors) -> Floats:
        """Takes q_proj or k_proj, split into heads, to what attention reads."""
        if self.config.family == "qwen3":
            x = self.norm(x, f"model.layers.{layer}.self_attn.{which}_norm")
            stages[f"{which}_norm"] = x
        return self.rotate(x, self.angles(step)) if self.config.uses_rope[layer] else x

    def remember(self, cache: Cache, layer: int, k: Floats, v: Floats) -> tuple[Floats, Floats]:
        keys, values = cache.get(layer, (k[:, :0], v[:, :0]))
        cache[layer] = np.concatenate([keys, k], 1), np.concatenate([values, v], 1)
        return cache[layer]

    def visible(self, step: Step, window: int | None) -> Array:
        """Which slots each query sees, as [sequence, token, slot]."""
        key = np.arange(step.cached + step.length)
        query = key[step.cached :, None]
        seen = (key <= query) & step.real[:, None]
        if window is not None:
            seen &= step.positions[:, None] > step.positions[:, step.cached :, None] - window
        # Padding sees itself: an empty row would give NaN, which no weight of 0 removes.
        return np.asarray(seen | (key == query))

    def kv_head(self, heads: Array) -> Array:
        return heads // (self.config.heads // self.config.kv_heads)

    def scale(self) -> float:
        return float(self.config.head_dim**-0.5)

    def score(self, q: Floats, keys: Floats) -> Floats:
        return self.round(q @ keys.swapaxes(-1, -2) * self.scale())

    def exp(self, x: Array) -> Array:
        return np.asarray(np.exp(x))

    def softmax(self, scores: Array) -> Floats:
        exps = self.exp(scores - scores.max(-1, keepdims=True))
        return self.round(exps / exps.sum(-1, keepdims=True))

    def mix(self, probs: Floats, values: Floats) -> Array:
        return probs @ values

    def attend(self, q: Floats, kv: tuple[Floats, Floats], seen: Array, shown: Tensors) -> Floats:
        """Fills in the scores and probs that `shown` has, as [sequence, token, head, slot]."""
        shared = self.kv_head(np.arange(self.config.heads))
        keys, values = (x.swapaxes(1, 2)[:, shared] for x in kv)
        out = np.empty_like(q)
        for start in range(0, q.shape[1], QUERY_BLOCK):
            rows = slice(start, start + QUERY_BLOCK)
            # Slots that are after every query of the block, and seen by none, need no scores.
            last_seen = np.flatnonzero(seen[:, rows].any((0, 1))).max(initial=0)
            slots = slice(max(seen.shape[2] - q.shape[1] + rows.stop, last_seen + 1))
            scores = self.score(q[:, rows].swapaxes(1, 2), keys[:, :, slots])
            probs = self.softmax(np.where(seen[:, None, rows, slots], scores, -np.inf))
            out[:, rows] = self.mix(probs, values[:, :, slots]).swapaxes(1, 2)
            for name, whole in shown.items():
                whole[:, rows, :, slots] = (scores if name == "scores" else probs).swapaxes(1, 2)
        return self.round(out.reshape(*q.shape[:2], -1))

    def activate(self, gate: Floats) -> Array:
        return np.asarray(gate / (1 + self.exp(-gate)))

    def add(self, x: Floats, branch: Floats) -> Floats:
        return self.round(x + branch)

    def layer(
        self, n: int, x: Floats, step: Step, cache: Cache, wanted: Collection[str]
    ) -> Tensors:
        at = f"model.layers.{n}"
        s = {"ln1": self.norm(x, f"{at}.input_layernorm")}
        for name in ("q_proj", "k_proj", "v_proj"):
            s[name] = self.project(s["ln1"], f"{at}.self_attn.{name}")
        q, k, v = (s[f"{c}_proj"].reshape(*x.shape[:2], -1, self.config.head_dim) for c in "qkv")
        s["q_rope"] = q = self.prepare(q, "q", n, step, s)
        s["k_rope"] = k = self.prepare(k, "k", n, step, s)
        seen = self.visible(step, self.config.windows[n])
        shape = *q.shape[:3], seen.shape[2]
        shown = {key: np.zeros(shape, np.float32) for key in ("scores", "probs") if key in wanted}
        s["attn_out"] = self.attend(q, self.remember(cache, n, k, v), seen, shown)
        s["o_proj"] = self.project(s["attn_out"], f"{at}.self_attn.o_proj")
        s["resid_attn"] = self.add(x, s["o_proj"])
        s["ln2"] = self.norm(s["resid_attn"], f"{at}.post_attention_layernorm")
        for name in ("gate_proj", "up_proj"):
            s[name] = self.project(s["ln2"], f"{at}.mlp.{name}")
        s["mlp_act"] = self.round(self.round(self.activate(s["gate_proj"])) * s["up_proj"])
        s["down_proj"] = self.project(s["mlp_act"], f"{at}.mlp.down_proj")
        s["resid_mlp"] = self.add(s["resid_attn"], s["down_proj"])
        return s | shown

    def logits(self, x: Floats) -> Floats:
        return self.project(x, "lm_head")

    def run(self, step: Step, cache: Cache, wanted: Collection[str]) -> Tensors:
        """Returns each wanted stage as [sequence, token, ...], under a name such as L3.ln1.
        Logits that are not wanted are still given for the last token."""
        x = self.embed(step.ids)
        stages = {"embed": x} if "embed" in wanted else {}
        for n in range(len(self.config.windows)):
            s = self.layer(n, x, step, cache, wanted)
            stages |= {f"L{n}.{name}": rows for name, rows in s.items() if name in wanted}
            x = s["resid_mlp"]
        x = self.norm(x, "model.norm")
        if "final_norm" in wanted:
            stages["final_norm"] = x
        return stages | {"logits": self.logits(x if "logits" in wanted else x[:, -1:])}

    def feed(
        self, ids: list[int], first: int, cache: Cache, wanted: Collection[str] = ("logits",)
    ) -> Tensors:
        """As `run`, for one sequence whose first `first` tokens are in the cache."""
        step = Step(np.array([ids]), np.ones((1, first + len(ids)), bool))
        return {name: rows[0] for name, rows in self.run(step, cache, wanted).items()}

    def choose(self, logits: Floats) -> int:
        return int(logits.argmax())

    def stop_tokens(self, asked: list[int]) -> list[int]:
        return asked
