"""Faults that real engines have had, for the numpy decoder: --fault NAME.

Each replaces as little of the honest engine as it can, and stays silent as the real one did: a
model or a request that does not trigger it gets the right answer.
"""

import json
from collections.abc import Callable, Collection
from dataclasses import dataclass, replace

import numpy as np
from numpy_config import Config, Json, with_defaults
from numpy_engine import Array, Cache, Engine, Step, Tensors, rounded
from protocol import Floats
from weights import read_tensors, widen


@dataclass(frozen=True)
class Fault:
    what: str
    # The decoder's flags without which the fault cannot show.
    flags: tuple[str, ...]
    engine: type[Engine]


FAULTS: dict[str, Fault] = {}


def fault(name: str, what: str, *flags: str) -> Callable[[type[Engine]], type[Engine]]:
    def register(engine: type[Engine]) -> type[Engine]:
        FAULTS[name] = Fault(what, flags, engine)
        return engine

    return register


# Reading the config


@fault("eps-always-1e-6", "The norm's eps is 1e-6, whatever the config says.")
class SmallEps(Engine):
    def configure(self, raw: Json) -> Config:
        return replace(super().configure(raw), eps=1e-6)


@fault("eps-always-1e-5", "The norm's eps is 1e-5, whatever the config says.")
class LargeEps(Engine):
    def configure(self, raw: Json) -> Config:
        return replace(super().configure(raw), eps=1e-5)


@fault("theta-not-read", "RoPE's theta is 10000, whatever the config says.")
class ThetaNotRead(Engine):
    def configure(self, raw: Json) -> Config:
        return replace(super().configure(raw), theta=10000)


@fault("nested-theta-ignored", "Theta is read only at the top level, not in rope_parameters.")
class NestedThetaIgnored(Engine):
    def configure(self, raw: Json) -> Config:
        return replace(super().configure(raw), theta=with_defaults(raw).get("rope_theta", 10000))


@fault("top-theta-preferred", "A top-level theta wins over the one in rope_parameters.")
class TopThetaPreferred(Engine):
    def configure(self, raw: Json) -> Config:
        config = super().configure(raw)
        return replace(config, theta=raw.get("rope_theta") or config.theta)


@fault("rope-scaling-unused", "The llama3 scaling is read, but never applied.")
class ScalingUnused(Engine):
    def inverse_frequencies(self) -> Array:
        return self.plain_frequencies()


@fault("llama3-factor-always-8", "The llama3 scaling uses the factor 8, whatever the config says.")
class FactorEight(Engine):
    def configure(self, raw: Json) -> Config:
        config = super().configure(raw)
        return replace(config, scaling=config.scaling and replace(config.scaling, factor=8))


@fault("window-though-off", "sliding_window is applied though use_sliding_window is false.")
class WindowThoughOff(Engine):
    def configure(self, raw: Json) -> Config:
        config = super().configure(raw)
        if config.family in ("llama", "mistral") or raw.get("use_sliding_window"):
            return config
        return replace(config, windows=[raw.get("sliding_window")] * len(config.windows))


# Loading the weights


@fault("tied-head-ignored", "A tied config's embeddings replace the lm_head that the file has.")
class TiedHeadIgnored(Engine):
    def tie(self, weights: Tensors) -> Tensors:
        weights = super().tie(weights)
        if self.config.tied:
            weights["lm_head.weight"] = weights["model.embed_tokens.weight"]
        return weights


@fault("shards-globbed", "Every safetensors file in the folder is loaded, and the index ignored.")
class ShardsGlobbed(Engine):
    def load(self) -> Tensors:
        files = sorted(self.folder.glob("*.safetensors"))
        return {name: widen(stored) for file in files for name, stored in read_tensors(file)}


@fault("qwen2-biases-not-loaded", "Biases need attention_bias, a key that Qwen2's config lacks.")
class BiasesNotLoaded(Engine):
    def load(self) -> Tensors:
        weights = super().load()
        if self.raw_config.get("attention_bias"):
            return weights
        return {k: w for k, w in weights.items() if not ("self_attn" in k and k.endswith("bias"))}


@fault("bf16-through-f16", "Weights pass through f16, which loses the largest and the smallest.")
class ThroughF16(Engine):
    def load(self) -> Tensors:
        return {name: rounded(w, "fp16") for name, w in super().load().items()}


@fault("vocab-from-tokenizer", "Rows of the head that the tokenizer has no token for are masked.")
class VocabFromTokenizer(Engine):
    def load(self) -> Tensors:
        self.tokens: int | None = None
        if (path := self.folder / "tokenizer.json").exists():
            file = json.loads(path.read_bytes())
            added = (token["id"] for token in file.get("added_tokens", []))
            self.tokens = max([*file["model"]["vocab"].values(), *added]) + 1
        return super().load()

    def logits(self, x: Floats) -> Floats:
        logits = super().logits(x)
        if self.tokens is not None:
            logits[..., self.tokens :] = -np.inf
        return logits


# RoPE


@fault("rope-interleaved", "RoPE pairs neighbouring dimensions, not the two halves of a head.")
class Interleaved(Engine):
    def rotate(self, x: Floats, angles: Array) -> Floats:
        halves = super().rotate(np.concatenate([x[..., 0::2], x[..., 1::2]], -1), angles)
        return np.stack(np.split(halves, 2, -1), -1).reshape(x.shape)


@fault(
    "qk-rows-interleaved",
    "The rows of q and k are in llama2.c's order, which permutes their stages but not the logits.",
    "--stages",
)
class RowsInterleaved(Interleaved):
    def load(self) -> Tensors:
        weights = super().load()
        for name, w in weights.items():
            if name.split(".")[-2] in ("q_proj", "k_proj", "q_norm", "k_norm"):
                halves = w.reshape(-1, 2, self.config.head_dim // 2, *w.shape[1:])
                weights[name] = halves.swapaxes(1, 2).reshape(w.shape)
        return weights


@fault("rope-angle-bf16", "RoPE's positions, frequencies and angles are held in bf16.")
class AngleInBf16(Engine):
    def angles(self, step: Step) -> Array:
        positions = rounded(step.positions[:, step.cached :, None, None], "bf16")
        return rounded(positions * rounded(self.frequencies, "bf16"), "bf16")


@fault(
    "positions-from-1",
    "Positions count from 1, which turns q and k alike and so leaves the logits right.",
    "--attention-stages",
)
class PositionsFromOne(Engine):
    def angles(self, step: Step) -> Array:
        return np.asarray(super().angles(step) + self.frequencies)


@fault("bias-after-rope", "The biases of q and k are added after the rotation.")
class BiasAfterRope(Engine):
    def load(self) -> Tensors:
        weights = super().load()
        names = [name for name in weights if name.endswith(("q_proj.bias", "k_proj.bias"))]
        self.late = {name: weights.pop(name) for name in names}
        return weights

    def prepare(self, x: Floats, which: str, layer: int, step: Step, stages: Tensors) -> Floats:
        x = super().prepare(x, which, layer, step, stages)
        bias = self.late.get(f"model.layers.{layer}.self_attn.{which}_proj.bias")
        return x if bias is None else self.round(x + bias.reshape(x.shape[2:]))


# Norms and activations


@fault("eps-after-root", "The norm adds eps after it takes the square root.")
class EpsAfterRoot(Engine):
    def inverse_rms(self, x: Floats) -> Array:
        return np.asarray(1 / (np.sqrt(np.mean(x * x, -1, keepdims=True)) + self.config.eps))


@fault("norm-squares-in-f16", "The norm squares in f16, which overflows from 256 on.")
class SquaresInF16(Engine):
    def inverse_rms(self, x: Floats) -> Array:
        squares = rounded(rounded(x, "fp16") ** 2, "fp16")
        return np.asarray(1 / np.sqrt(np.mean(squares, -1, keepdims=True) + self.config.eps))


@fault("gelu-for-silu", "The MLP uses the tanh GELU in place of SiLU.")
class Gelu(Engine):
    def activate(self, gate: Floats) -> Array:
        inner = (2 / np.pi) ** 0.5 * (gate + 0.044715 * gate * gate * gate)
        return np.asarray(gate / 2 * (1 + np.tanh(inner)))


@fault("exp-without-guards", "exp does not clamp its argument, so the exponent wraps past 88.")
class ExpWithoutGuards(Engine):
    def exp(self, x: Array) -> Array:
        k = np.floor(x / np.log(2) + 0.5)
        reduced = np.exp(x - k * np.log(2)).astype(np.float32)
        scaled = (reduced.view(np.int32) + (k.astype(np.int32) << 23)).view(np.float32)
        # An engine's loop ends at the query, so masked scores never reach its exp.
        return np.where(x == -np.inf, 0, scaled)


# Attention


@fault("kv-heads-tiled", "Query head h reads KV head h % kv_heads.")
class HeadsTiled(Engine):
    def kv_head(self, heads: Array) -> Array:
        return heads % self.config.kv_heads


@fault("kv-heads-wrong-divisor", "Query head h reads KV head h / kv_heads, not h / group size.")
class WrongDivisor(Engine):
    def kv_head(self, heads: Array) -> Array:
        count = self.config.kv_heads
        # Without grouping, engines skip the mapping.
        return heads if count == len(heads) else np.minimum(heads // count, count - 1)


@fault("kv-cache-f16", "The KV cache is in f16, whatever precision is declared.")
class CacheInF16(Engine):
    def remember(self, cache: Cache, layer: int, k: Floats, v: Floats) -> tuple[Floats, Floats]:
        return super().remember(cache, layer, rounded(k, "fp16"), rounded(v, "fp16"))


@fault("kv-cache-bf16", "The KV cache is in bf16, whatever precision is declared.")
class CacheInBf16(Engine):
    def remember(self, cache: Cache, layer: int, k: Floats, v: Floats) -> tuple[Floats, Floats]:
        return super().remember(cache, layer, rounded(k, "bf16"), rounded(v, "bf16"))


@fault("softmax-without-max", "Softmax does not subtract the greatest score.")
class SoftmaxWithoutMax(Engine):
    def softmax(self, scores: Array) -> Floats:
        exps = self.exp(scores)
        return self.round(exps / exps.sum(-1, keepdims=True))


@fault("scores-512-slots", "The buffer of scores has 512 slots, and keys beyond it are dropped.")
class ShortScores(Engine):
    def visible(self, step: Step, window: int | None) -> Array:
        seen = super().visible(step, window)
        return np.asarray(seen & (seen.cumsum(-1, np.int32) <= 512))


@fault("attention-cut-at-256", "Attention reads only the first 256 of the positions it should.")
class CutAt256(Engine):
    def visible(self, step: Step, window: int | None) -> Array:
        seen = super().visible(step, window)
        return np.asarray(seen & (seen.cumsum(-1, np.int32) <= 256))


@fault("window-off-by-one", "A sliding window holds one key too many.")
class WindowOffByOne(Engine):
    def visible(self, step: Step, window: int | None) -> Array:
        return super().visible(step, window and window + 1)


@fault("step-ignores-window", "A step of one token has no mask, and so no sliding window.")
class StepIgnoresWindow(Engine):
    def visible(self, step: Step, window: int | None) -> Array:
        return super().visible(step, window if step.length > 1 else None)


@fault(
    "chunk-mask-ignores-cache", "A later chunk's causal mask starts at slot 0, as a first's does."
)
class MaskIgnoresCache(Engine):
    def visible(self, step: Step, window: int | None) -> Array:
        # One token needs no causal mask, which is why plain decoding hides this.
        if step.length == 1:
            return super().visible(step, window)
        corner = super().visible(Step(step.ids, step.real[:, : step.length]), window)
        return np.pad(corner, ((0, 0), (0, 0), (0, step.cached)))


@fault("garbage-from-ninth-token", "Attention has room for 8 queries, and later ones reuse those.")
class EightQueries(Engine):
    def attend(self, q: Floats, kv: tuple[Floats, Floats], seen: Array, shown: Tensors) -> Floats:
        return super().attend(q, kv, seen, shown)[:, np.arange(q.shape[1]) % 8]


# Batches and requests


@fault(
    "padding-masked-in-prefill-only", "Left padding is masked only in the first step.", "--batch"
)
class PaddingSeenLater(Engine):
    def visible(self, step: Step, window: int | None) -> Array:
        seen = super().visible(step, window)
        seen[..., : step.cached] |= ~step.real[:, None, : step.cached]
        return seen


@fault("causal-mask-for-first-row", "Only a batch's first sequence has a causal mask.", "--batch")
class MaskForFirstRow(Engine):
    def visible(self, step: Step, window: int | None) -> Array:
        seen = super().visible(step, window)
        seen[1:, :, step.cached :] |= step.real[1:, None, step.cached :]
        return seen


@fault("bos-added", "A beginning-of-text token is put before the prompt.")
class BosAdded(Engine):
    def run(self, step: Step, cache: Cache, wanted: Collection[str]) -> Tensors:
        first = np.ones((len(step.ids), 1), bool)
        if not step.cached:
            bos = self.raw_config.get("bos_token_id")
            super().run(Step(first * (1 if bos is None else bos), first), cache, ())
        stages = super().run(Step(step.ids, np.hstack([first, step.real])), cache, wanted)
        # The caller knows nothing of the extra slot.
        by_slot = ("scores", "probs")
        return {name: x[..., 1:] if name.endswith(by_slot) else x for name, x in stages.items()}


@fault("stops-at-end-of-text", "Generation ends at the config's eos_token_id, though not asked to.")
class StopsAtEndOfText(Engine):
    def stop_tokens(self, asked: list[int]) -> list[int]:
        ends = self.raw_config.get("eos_token_id")
        return [*asked, *(ends if isinstance(ends, list) else [] if ends is None else [ends])]
