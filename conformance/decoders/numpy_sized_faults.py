"""The numpy decoder's faults that have a size: --fault KIND=SIZE."""

from dataclasses import replace

import numpy as np
from numpy_config import Config, Json
from numpy_engine import Array, Engine, Step
from protocol import Floats

# Each makes something 1 + SIZE times what it should be, unless it says otherwise.
KINDS = {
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


class Model(Engine):
    """With no sizes, this is the honest engine."""

    def __init__(self, folder: str, precision: str, sizes: dict[str, float]) -> None:
        self.sizes = sizes
        super().__init__(folder, precision)

    def factor(self, kind: str) -> float:
        return 1 + self.sizes.get(kind, 0)

    def configure(self, raw: Json) -> Config:
        config = super().configure(raw)
        eps, theta = config.eps * self.factor("eps"), config.theta * self.factor("theta")
        return replace(config, eps=eps, theta=theta)

    def visible(self, step: Step, window: int | None) -> Array:
        seen = super().visible(step, window)
        key, query = step.positions[:, None], step.positions[:, step.cached :, None]
        if "first" in self.sizes:
            seen &= key < self.sizes["first"]
        if "last" in self.sizes:
            seen &= key > query - self.sizes["last"]
        return seen

    def scale(self) -> float:
        return super().scale() * self.factor("scores")

    def mix(self, probs: Floats, values: Floats) -> Array:
        return super().mix(probs, values) * self.factor("attention")

    def activate(self, gate: Floats) -> Array:
        if "gate" not in self.sizes:
            return super().activate(gate)
        return np.asarray(gate / (1 + self.exp(-gate * self.factor("gate"))))

    def logits(self, x: Floats) -> Floats:
        logits = super().logits(x) * self.factor("logits")
        rows = logits.reshape(-1, logits.shape[-1])
        rows[np.arange(len(rows)), rows.argmax(-1)] -= self.sizes.get("best", 0)
        return rows.reshape(logits.shape) + self.sizes.get("offset", 0)

    def choose(self, logits: Floats) -> int:
        if "token" not in self.sizes:
            return super().choose(logits)
        within_reach = logits >= logits.max() - self.sizes["token"]
        return int(np.where(within_reach, logits, np.inf).argmin())
