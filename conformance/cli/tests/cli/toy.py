#!/usr/bin/env python3
"""A toy family in place of transformers. As `./python` it is the reference, and otherwise a decoder.

A logit is a sum of seeded numbers: one for each token in the window, and one for the last token.
"""

import json
import random
import struct
import sys
from pathlib import Path

PLAIN = {"model_type": "toy", "vocab_size": 160, "layers": 2, "window": 4, "gain": 1.0}
PLAIN["rope_parameters"] = {"theta": 1.0}
VARIATIONS = [
    {"keys": {"window": 6}, "is_usual": True},
    {"keys": {"rope_parameters": {"theta": 2.0}}, "is_usual": True},
    {"keys": {"rope_parameters": {"theta": 3.0}}, "is_usual": True},
    {"keys": {"gain": 2.0}, "is_usual": False},
]
KINDS = ["attn.k.weight", "attn.q.weight", "attn.v.weight", "mlp.up.weight"]
# The first case has it, and the other draws of its tokens do not.
RARE_TOKEN = 139
IS_REFERENCE = "transformers_reference.py" in " ".join(sys.argv)
FAULTS = [] if IS_REFERENCE else sys.argv[1:]


def logits(folder, ids, faults):
    config = json.loads(Path(folder, "config.json").read_text())
    model = json.loads(Path(folder, "model.safetensors").read_text())
    theta = config.get("rope_parameters", {}).get("theta", config.get("theta"))
    theta = config.get("theta", 1.0) if "older-form-only" in faults else theta
    window = 6 if "wide-window" in faults else config["window"]
    gain = 1.0 if "no-gain" in faults else config["gain"]
    terms = [("head", ids[-1], 2.0 if "rare-token" in faults and RARE_TOKEN in ids else 1.0)]
    for layer in set(range(config["layers"])) - set(model["idle"]):
        if "mlp.up.weight" not in model["off"]:
            terms.append((f"mlp{layer}", ids[-1], gain))
        if "attn.v.weight" not in model["off"]:
            terms += [(f"attn{layer}", token, theta) for token in ids[-window:-1]]
    rows = [(random.Random(f"{model['seed']} {it[:2]}"), it[2]) for it in terms]
    row = [sum(dice.uniform(-1, 1) * by for dice, by in rows) for _ in range(160)]
    broken = {"nan": [float("nan")] * 160, "constant": [0.0] * 160, "short": row[1:]}
    return next((broken[it] for it in faults if it in broken), row)


def dump(request, out, seed, faults=FAULTS):
    dice, ids = random.Random(seed), []
    with open(out, "wb") as file:
        for chunk in request["chunks"]:
            ids += chunk
            name, row = f"p{len(ids) - 1}.logits".encode(), logits(request["model"], ids, faults)
            row = [it + dice.uniform(-1e-6, 1e-6) for it in row]
            file.write(struct.pack(f"<I{len(name)}sI{len(row)}f", len(name), name, len(row), *row))


def write(model, out):
    config = dict(model["config"])
    if model["form"] != "newer":
        config["theta"] = config["rope_parameters"]["theta"]
    if model["form"] == "older":
        del config["rope_parameters"]
    Path(out, "config.json").write_text(json.dumps(config))
    Path(out, "model.safetensors").write_text(json.dumps(model))


def is_declined(folder):
    config = json.loads(Path(folder, "config.json").read_text())
    return any(f"no-{key}={value}" in FAULTS for key, value in config.items())


def answer(request):
    match request["type"]:
        case "hello":
            about = {"name": "toy 1.0", "precision": "fp32", "kv_cache": True}
            return {"protocol": 1, "capabilities": ["forward"], **about}
        case "forward" if IS_REFERENCE and Path("reference-fails").exists():
            return {"status": "error", "message": "out of memory"}
        case "forward" if is_declined(request["model"]):
            return {"status": "unsupported", "message": "not that"}
        case "forward":
            dump(request, request["out"], IS_REFERENCE)
        case "noise":
            for run in range(4):
                is_outlier = Path("near-tie").exists() and (request["seed"], run) == (5, 0)
                dump(request, Path(request["out"], str(run)), run + 2, ["rare-token"] * is_outlier)
            return {"answer": 4}
        case "generate":
            return {"token_ids": [9] * request["tokens"]}
        case "families":
            return {"answer": ["toy", "huge"]}
        case "family" if request["family"] != "huge":
            sizes = {"within": None, "layers_key": "layers", "by_layer": [], "published": {}}
            name = "other" if request["family"] == "other" else "toy"
            return {"answer": {"name": name, "plain": {**PLAIN, "model_type": name}, **sizes}}
        case "variations":
            return {"answer": VARIATIONS}
        case "outline":
            sizes = {"vocab": 160, "context": 256, "work": 1000}
            return {"answer": {"family": "toy", "kinds": KINDS, **sizes}}
        case "write":
            return {"answer": write(request["model"], request["out"])}
        case _:
            return {"status": "unsupported", "message": "it cannot"}
    return {}


for line in sys.stdin:
    request = json.loads(line)
    print(json.dumps({"id": request["id"], "status": "ok", **answer(request)}), flush=True)
