#!/usr/bin/env python3
"""An integer trainer in plain Python, written from spec/training.md and spec/protocol.md alone.

Check it with: samebits check --tier training -- python3 conformance/decoders/trainer.py
"""

import hashlib
import json
import math
import struct
import sys
from collections.abc import Iterable
from typing import Any

Matrix = list[list[int]]
Json = dict[str, Any]
ONE = 2**16


class RefusedError(Exception):
    """An overflow (§X20), or operands without the shapes of §X21."""


def rounded(a: int, b: int) -> int:
    """§X19: the integer nearest to a / b, with a tie going to the even one."""
    q, r = divmod(a, b)
    return q + (2 * r > b or (2 * r == b and q % 2 == 1))


def checked(v: int, bits: int = 32) -> int:
    """§X20: nothing wraps or saturates."""
    if not -(2 ** (bits - 1)) <= v < 2 ** (bits - 1):
        raise RefusedError(f"{v} does not fit in {bits} bits")
    return v


def values(m: Matrix, unit: int) -> Matrix:
    return [[checked(rounded(v, unit)) for v in row] for row in m]


def flat(matrices: Iterable[Matrix]) -> list[int]:
    return [v for m in matrices for row in m for v in row]


def zeros(m: Matrix) -> Matrix:
    return [[0] * len(row) for row in m]


def transpose(m: Matrix) -> Matrix:
    return [list(column) for column in zip(*m, strict=True)]


def product(a: Matrix, b: Matrix) -> Matrix:
    """§X19: exact sums of products, in units of 2^-32."""
    columns = transpose(b)
    return [[sum(x * y for x, y in zip(r, c, strict=True)) for c in columns] for r in a]


def pairs(a: Matrix, b: Matrix) -> list[list[tuple[int, int]]]:
    """§X21: a `b` of one row stands for every row."""
    rows = zip(a, b * len(a) if len(b) == 1 else b, strict=True)
    return [list(zip(r, s, strict=True)) for r, s in rows]


def times(a: Matrix, b: Matrix) -> Matrix:
    return [[x * y for x, y in row] for row in pairs(a, b)]


def exp(d: int) -> int:
    """§X23: E."""
    if d >= 2**21:
        return 0
    e = 1 << 62
    for k in range(12, 0, -1):
        e = 2**62 - (d * 2**40 * e >> 62) // k
    for _ in range(6):
        e = e * e >> 62
    return e >> 30


def log2(s: int) -> int:
    """§X23: L."""
    w = s.bit_length() - 1
    m, log = s << 62 >> w, w - 32
    for _ in range(24):
        m, log = m * m >> 62, 2 * log
        if m >= 2**63:
            m, log = m // 2, log + 1
    return log


def forward(op: str, a: Matrix, b: Matrix, labels: list[int]) -> tuple[Matrix, Matrix]:
    """§X21: an op's result, and its slope if it is a loss."""
    fits = {
        "matmul": len(b) == len(a[0]),
        "add": len(b[0]) == len(a[0]) and len(b) in (len(a), 1),
        "mul": len(b[0]) == len(a[0]) and len(b) in (len(a), 1),
        "matvec": len(b[0]) == len(a[0]),
        "squared_error": len(b[0]) == len(a[0]) and len(b) == len(a),
    }
    if not fits.get(op, True):
        raise RefusedError(f"the shapes of {op}'s operands do not fit")
    if op == "matmul":
        return values(product(a, b), ONE), []
    if op == "matvec":
        return values(product(b, transpose(a)), ONE), []
    if op == "add":
        return [[checked(x + y) for x, y in row] for row in pairs(a, b)], []
    if op == "mul":
        return values(times(a, b), ONE), []
    if op == "relu":
        return [[max(x, 0) for x in row] for row in a], []
    if op == "squared_error":
        m, ds = len(a[0]), [[p - t for p, t in row] for row in pairs(a, b)]
        squares = [[sum(d * d for d in row)] for row in ds]
        return values(squares, m * ONE), values([[2 * d for d in row] for row in ds], m)
    if op == "cross_entropy":  # §X23
        losses, slope = [], []
        for row, y in zip(a, labels, strict=True):
            if y >= len(row):
                raise RefusedError("a label names no column")
            top = max(row)
            es = [exp(top - x) for x in row]
            s = sum(es)
            losses.append([checked(rounded(log2(s) * 2977044472, 2**40) + top - row[y])])
            slope.append([rounded(e * ONE, s) - ONE * (j == y) for j, e in enumerate(es)])
        return losses, slope
    raise NotImplementedError(f"op {op}")


def backward(op: str, a: Matrix, b: Matrix, g: Matrix, slope: Matrix) -> list[Matrix]:
    """§X22: what an op with the gradient `g` adds to each operand's totals."""
    if op == "matmul":
        return [product(g, transpose(b)), product(transpose(a), g)]
    if op == "matvec":
        return [product(transpose(g), b), product(g, a)]
    if op == "add":
        return [[[v * ONE for v in row] for row in g]] * 2
    if op == "mul":
        return [times(g, b), times(g, a)]
    if op == "relu":
        return [[[v * ONE * (x > 0) for v, x in row] for row in pairs(g, a)]]
    first = [[v * s for s in row] for [v], row in zip(g, slope, strict=True)]
    return [first, [[-v for v in row] for row in first]]


def gradient(
    leaves: list[Matrix], nodes: list[Json], batches: list[Json]
) -> tuple[list[int], list[Matrix]]:
    """§X22: every batch's root, and each leaf's gradient, rounded once over all the batches."""
    roots: list[Matrix] = []
    leaf_totals = [zeros(leaf) for leaf in leaves]
    for batch in batches:
        tape: list[Matrix] = leaves + batch["inputs"]
        totals = dict(enumerate(leaf_totals))  # only of nodes that are or depend on a leaf
        ops = []
        for node in nodes:
            op, of = node["op"], node["of"]
            result, slope = forward(op, tape[of[0]], tape[of[-1]], batch.get("labels", []))
            if any(i in totals for i in of):
                totals[len(tape)] = zeros(result)
                ops.append((len(tape), op, of, slope))
            tape.append(result)
        roots.append(tape[-1])
        for row in totals.get(len(tape) - 1, []):
            row[:] = [v + 2**32 for v in row]
        for at, op, of, slope in reversed(ops):
            added = backward(op, tape[of[0]], tape[of[-1]], values(totals[at], ONE), slope)
            for i, rows in zip(of, added, strict=False):
                for r, row in enumerate(rows if i in totals else []):
                    total = totals[i][r % len(totals[i])]  # one row gets what every row adds
                    total[:] = [t + v for t, v in zip(total, row, strict=True)]
    return flat(roots), [values(total, ONE) for total in leaf_totals]


class Descent:
    """§X24: the state W and the velocity V of each weight of one matrix."""

    def __init__(self, weights: Matrix) -> None:
        self.w = [[v << 32 for v in row] for row in weights]
        self.v = zeros(weights)

    def step(self, gradients: Matrix, rate: int, momentum: int) -> None:
        self.v = [
            [checked(rounded(v, ONE) * momentum + g * rate, 64) for v, g in row]
            for row in pairs(self.v, gradients)
        ]
        self.w = [[checked(w - v, 64) for w, v in row] for row in pairs(self.w, self.v)]
        self.weights()  # refuses a value that is out of range

    def weights(self) -> Matrix:
        return values(self.w, 2**32)


def draw(seed: int, purpose: bytes, round_: int, index: int, n: int) -> int:
    """§X25."""
    digest = hashlib.sha256(purpose + struct.pack("<3Q", seed, round_, index)).digest()
    return int.from_bytes(digest[:8], "little") * n >> 64


def initial_weights(seed: int, layer: int, inputs: int, outputs: int) -> Matrix:
    """§X25."""
    b = math.isqrt(6 * 2**32 // inputs)
    return [
        [draw(seed, b"weights", layer, i * outputs + j, 2 * b + 1) - b for j in range(outputs)]
        for i in range(inputs)
    ]


def order(seed: int, epoch: int, count: int) -> list[int]:
    """§X25."""
    out = list(range(count))
    for i in range(count - 1, 0, -1):
        j = draw(seed, b"order", epoch, i, i + 1)
        out[i], out[j] = out[j], out[i]
    return out


def fit(run: Json) -> list[int]:
    """§X26: the parameters after the run, and then the chain's last hash."""
    pixels, labels, shape, seed = run["pixels"], run["labels"], run["shape"], run["seed"]
    batch, epochs, rate, momentum = run["batch"], run["epochs"], run["rate"], run["momentum"]
    count, layers = len(pixels), len(shape) - 1
    parameters: list[Descent] = []
    nodes: list[Json] = []
    for layer in range(layers):
        parameters.append(Descent(initial_weights(seed, layer, shape[layer], shape[layer + 1])))
        parameters.append(Descent([[0] * shape[layer + 1]]))
        x = 2 * layers + len(nodes)  # the input, or the layer before
        nodes.append({"op": "matmul", "of": [x, 2 * layer]})
        nodes.append({"op": "add", "of": [x + 1, 2 * layer + 1]})
        nodes.append({"op": "relu" if layer < layers - 1 else "cross_entropy", "of": [x + 2]})
    settings = [batch, epochs, rate, momentum, count, len(shape), *shape]
    start = b"samebits-train-1" + struct.pack(f"<Q{len(settings)}I", seed, *settings)
    chain = hashlib.sha256(start + bytes(flat([pixels]) + labels)).digest()
    orders = (order(seed, epoch, count) for epoch in range(epochs))
    steps = [o[i : i + batch] for o in orders for i in range(0, count, batch)]
    for t, samples in enumerate(steps):
        inputs = [[rounded(p * ONE, 255) for p in pixels[i]] for i in samples]
        data = {"inputs": [inputs], "labels": [labels[i] for i in samples]}
        losses, gradients = gradient([p.weights() for p in parameters], nodes, [data])
        for parameter, g in zip(parameters, gradients, strict=True):
            parameter.step(g, rate * (len(steps) - t) // (len(steps) * batch), momentum)
        gs = flat(gradients)
        chain = hashlib.sha256(chain + struct.pack(f"<q{len(gs)}i", sum(losses), *gs)).digest()
    return flat(p.weights() for p in parameters) + list(chain)


def train(r: Json) -> list[int]:
    if r["task"] == "gradient":
        roots, gradients = gradient(r["leaves"], r["nodes"], r["batches"])
        return roots + flat(gradients)
    if r["task"] == "sgd":
        descent, rounds = Descent([r["weights"]]), []
        for g in r["gradients"]:
            for _ in range(r["repeat"]):
                descent.step([g], r["rate"], r["momentum"])
            rounds.append(descent.weights())
        return flat(rounds)
    if r["task"] == "weights":
        return flat([initial_weights(r["seed"], r["layer"], r["inputs"], r["outputs"])])
    if r["task"] == "order":
        return order(r["seed"], r["epoch"], r["count"])
    if r["task"] == "fit":
        return fit(r)
    raise NotImplementedError(f"task {r['task']}")


def answer(request: Json) -> Json:
    try:
        if request["type"] == "hello":
            hello = {"protocol": 1, "name": "python-trainer", "precision": "fp32"}
            return {"status": "ok", **hello, "capabilities": ["training"]}
        if request["type"] == "train":
            return {"status": "ok", "out": train(request)}
        raise NotImplementedError(f"type {request['type']}")
    except RefusedError as error:
        return {"status": "refused", "message": str(error)}
    except NotImplementedError as error:
        return {"status": "unsupported", "message": str(error)}
    except (LookupError, TypeError, ValueError, ZeroDivisionError, struct.error) as error:
        return {"status": "error", "message": repr(error)}


def main() -> None:
    for line in sys.stdin.buffer:
        request = json.loads(line)
        print(json.dumps({"id": request["id"], **answer(request)}), flush=True)


if __name__ == "__main__":
    main()
