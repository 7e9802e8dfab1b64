#!/usr/bin/env python3
"""A plain decoder in numpy, which rounds each op's output to its precision. It is honest, unless
given a fault.

samebits check --approximate -- python numpy_decoder.py --precision bf16 --fault theta=0.1
samebits check --approximate -- python numpy_decoder.py --fault rope-interleaved
"""

import argparse
import functools
import json
from collections.abc import Mapping

import numpy as np
import numpy_requests
from numpy_faults import FAULTS, Fault
from numpy_sized_faults import KINDS, Model
from protocol import Request, serve, write_dump

__all__ = ["Model", "main"]

STAGES = [
    *("embed", "ln1", "q_proj", "k_proj", "v_proj", "attn_out", "o_proj", "resid_attn", "ln2"),
    *("gate_proj", "up_proj", "mlp_act", "down_proj", "resid_mlp", "final_norm", "logits"),
]
ATTENTION_STAGES = ["q_norm", "k_norm", "q_rope", "k_rope", "scores", "probs"]
CAPABILITIES = [
    *("forward", "generate", "weight-types", "shards", "head-dim", "more-biases", "qk-norm"),
    *("rope-llama3", "sliding-window", "no-rope-layers", "sampling", "stopping"),
]


def options() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument(
        "--precision",
        type=lambda name: "fp16" if name == "f16" else name,
        choices=["fp32", "fp16", "bf16"],
        default="fp32",
    )
    parser.add_argument("--stages", action="store_true", help="show CIS-2's sixteen stages")
    finer = f"show those and also {', '.join(ATTENTION_STAGES)}"
    parser.add_argument("--attention-stages", action="store_true", help=finer)
    parser.add_argument("--batch", action="store_true", help="answer batches, with left padding")
    kinds = "; ".join(f"{name}: {what}" for name, what in KINDS.items())
    faults = f"a NAME from --list-faults, or one of these KINDs. {kinds}"
    parser.add_argument(
        "--fault", metavar="NAME|KIND=SIZE", action="append", default=[], help=faults
    )
    parser.add_argument("--list-faults", action="store_true", help="print the named faults as JSON")
    return parser


def hello(args: argparse.Namespace) -> Request:
    stages = STAGES if args.stages else []
    return {
        "name": f"numpy {np.__version__}",
        "precision": args.precision,
        "kv_cache": True,
        "capabilities": CAPABILITIES + (["batch"] if args.batch else []),
        "stages": STAGES + ATTENTION_STAGES if args.attention_stages else stages,
    }


def parse_faults(
    given: list[str], named: Mapping[str, Fault]
) -> tuple[type[Model], dict[str, float]]:
    """The engine that has all the named faults, and the sizes of the other faults."""
    sizes, engines = {}, set()
    for fault in given:
        kind, _, size = fault.partition("=")
        if fault in named:
            engines.add(named[fault].engine)
        elif kind in KINDS and size:
            sizes[kind] = float(size)
        else:
            raise ValueError(f"there is no fault {fault!r}; see --help and --list-faults")
    # A fault that builds on another has to come before it.
    ordered = sorted(engines, key=lambda engine: (-len(engine.__mro__), engine.__name__))
    return type("Faulty", (*ordered, Model), {}), sizes


def main(named: Mapping[str, Fault] = FAULTS) -> None:
    parser = options()
    args = parser.parse_args()
    if args.list_faults:
        listed = [{"name": name, "what": f.what, "flags": f.flags} for name, f in named.items()]
        print(json.dumps(listed, indent=2))
        return
    try:
        model, sizes = parse_faults(args.fault, named)
    except ValueError as error:
        parser.error(str(error))

    # SiLU's exp overflows by design, and a fault's NaN is for the checker to find.
    np.seterr(all="ignore")
    load = functools.lru_cache(1)(lambda folder: model(folder, args.precision, sizes))

    def forward(request: Request) -> None:
        engine, chunks = load(request["model"]), request["chunks"]
        write_dump(request["out"], numpy_requests.forward(engine, chunks, request["stages"]))

    def batch(request: Request) -> None:
        engine, sequences = load(request["model"]), request["sequences"]
        answers = numpy_requests.batch(engine, [sequence["chunks"] for sequence in sequences])
        for sequence, records in zip(sequences, answers, strict=True):
            write_dump(sequence["out"], records)

    def generate(request: Request) -> Request:
        return {"token_ids": numpy_requests.generate(load(request["model"]), request)}

    handlers = {"forward": forward, "generate": generate}
    serve(hello(args), handlers | {"batch": batch} if args.batch else handlers)


if __name__ == "__main__":
    main()
