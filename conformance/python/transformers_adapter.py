#!/usr/bin/env python3
"""Hugging Face transformers as a samebits decoder, with every stage taken by hooks.

samebits check --approximate -- python transformers_adapter.py
python transformers_adapter.py --dump theirs.bin --model DIR --token-ids 1,2,3
"""

import argparse
import functools
import json
import sys
from collections.abc import Callable, Iterator
from typing import Any

import torch
import transformers
from protocol import Record, Request, serve, with_positions, write_dump
from transformers_faults import PATCHES

# A stage is the output of one of a layer's modules, or the input of one.
OUTPUTS = {
    "ln1": "input_layernorm",
    "q_proj": "self_attn.q_proj",
    "k_proj": "self_attn.k_proj",
    "v_proj": "self_attn.v_proj",
    "q_norm": "self_attn.q_norm",
    "k_norm": "self_attn.k_norm",
    "o_proj": "self_attn.o_proj",
    "ln2": "post_attention_layernorm",
    "gate_proj": "mlp.gate_proj",
    "up_proj": "mlp.up_proj",
    "down_proj": "mlp.down_proj",
    "resid_mlp": "",
}
INPUTS = {
    "attn_out": "self_attn.o_proj",
    "resid_attn": "post_attention_layernorm",
    "mlp_act": "mlp.down_proj",
}
# In OLMo 2, `post_attention_layernorm` is on attention's output, and the MLP takes the stream.
OLMO2_OUTPUTS = {
    **{stage: path for stage, path in OUTPUTS.items() if stage != "ln2"},
    "post_attn_norm": "post_attention_layernorm",
    "post_mlp_norm": "post_feedforward_layernorm",
}
OLMO2_INPUTS = {**INPUTS, "resid_attn": "mlp"}
STAGES = ["embed", *(OUTPUTS | OLMO2_OUTPUTS), *INPUTS, "final_norm", "logits"]
INSIDE_ATTENTION = ["q_rope", "k_rope", "scores", "probs"]
EXTENSIONS = [
    *("weight-types", "shards", "head-dim", "more-biases", "qk-norm"),
    *("rope-llama3", "sliding-window", "no-rope-layers", "olmo2"),
]
PRECISIONS = {"fp32": torch.float32, "fp16": torch.float16, "bf16": torch.bfloat16}

# The latest value of each stage, as [token, values], under a name such as "L3.ln1".
seen: dict[str, torch.Tensor] = {}


def keep(name: str, tensor: torch.Tensor) -> None:
    seen[name] = tensor[0].flatten(1)


def watched_attention(
    module: Any, query: torch.Tensor, key: torch.Tensor, *args: Any, **kwargs: Any
) -> Any:
    """The family's own eager attention. Hooks cannot see inside it, so its softmax is watched."""
    layer, tokens = f"L{module.layer_idx}", query.shape[2]
    keep(f"{layer}.q_rope", query.transpose(1, 2))
    keep(f"{layer}.k_rope", key[:, :, -tokens:].transpose(1, 2))

    class Softmax(torch.overrides.TorchFunctionMode):  # type: ignore[misc]
        def __torch_function__(
            self, func: Callable[..., Any], types: Any, args: Any = (), kwargs: Any = None
        ) -> Any:
            result = func(*args, **(kwargs or {}))
            if func is torch.nn.functional.softmax:
                keep(f"{layer}.scores", args[0].transpose(1, 2))
                keep(f"{layer}.probs", result.transpose(1, 2))
            return result

    with Softmax():
        eager = sys.modules[type(module).__module__].eager_attention_forward
        return eager(module, query, key, *args, **kwargs)


def watch(model: Any) -> None:
    def output_as(name: str) -> Callable[..., None]:
        return lambda _module, _inputs, output: keep(name, output)

    def input_as(name: str) -> Callable[..., None]:
        return lambda _module, inputs: keep(name, inputs[0])

    model.model.embed_tokens.register_forward_hook(output_as("embed"))
    model.model.norm.register_forward_hook(output_as("final_norm"))
    is_olmo2 = model.config.model_type == "olmo2"
    outputs, inputs = (OLMO2_OUTPUTS, OLMO2_INPUTS) if is_olmo2 else (OUTPUTS, INPUTS)
    for n, layer in enumerate(model.model.layers):
        modules = dict(layer.named_modules())
        for stage, path in outputs.items():
            if path in modules:
                modules[path].register_forward_hook(output_as(f"L{n}.{stage}"))
        for stage, path in inputs.items():
            modules[path].register_forward_pre_hook(input_as(f"L{n}.{stage}"))


class Adapter:
    def __init__(self, precision: str, attention: str, overrides: dict[str, Any]) -> None:
        self.precision, self.overrides = precision, overrides
        self.attention = "watched" if attention == "eager" else attention
        self.default_threads = torch.get_num_threads()
        self.load = functools.lru_cache(maxsize=1)(self._load)
        transformers.logging.set_verbosity_error()
        transformers.logging.disable_progress_bar()
        transformers.AttentionInterface.register("watched", watched_attention)
        transformers.AttentionMaskInterface.register(
            "watched", transformers.masking_utils.eager_mask
        )

    def _load(self, folder: str) -> Any:
        try:
            config = transformers.AutoConfig.from_pretrained(folder)
        except Exception as error:
            raise NotImplementedError(f"transformers rejects this config: {error}") from error
        # Only training uses it, and a family's default may lie outside a small vocabulary.
        config.pad_token_id = None
        for key, value in self.overrides.items():
            if key == "rope_theta":
                config.rope_parameters[key] = value
            else:
                setattr(config, key, value)
        model = transformers.AutoModelForCausalLM.from_pretrained(
            folder,
            config=config,
            dtype=PRECISIONS[self.precision],
            attn_implementation=self.attention,
        )
        watch(model)
        return model

    def records(self, folder: str, chunks: list[list[int]], stages: list[str]) -> Iterator[Record]:
        model, cache = self.load(folder), transformers.DynamicCache()
        for first, chunk in with_positions(chunks):
            seen.clear()
            with torch.inference_mode():
                # By position, since the name of the cache's argument depends on the version.
                output = model(torch.tensor([chunk]), None, None, cache, use_cache=True)
            keep("logits", output.logits)
            for name, rows in seen.items():
                stage = name.rpartition(".")[2]
                for i, row in enumerate(rows):
                    if stage not in stages and (stage != "logits" or i + 1 < len(chunk)):
                        continue
                    if stage in ("scores", "probs"):
                        # Only the positions that the mask leaves.
                        scores = seen[name.replace("probs", "scores")][i]
                        row = row[scores > torch.finfo(scores.dtype).min / 2]
                    yield f"p{first + i}.{name}", row.float().numpy()

    def generate(self, request: Request) -> Request:
        model, cache = self.load(request["model"]), transformers.DynamicCache()
        chunk, generated = request["prompt"], []
        for _ in range(request["tokens"]):
            with torch.inference_mode():
                output = model(torch.tensor([chunk]), None, None, cache, use_cache=True)
            chunk = [int(output.logits[0, -1].argmax())]
            generated += chunk
        return {"token_ids": generated}

    def forward(self, request: Request) -> None:
        torch.set_num_threads(request.get("threads", self.default_threads))
        records = self.records(request["model"], request["chunks"], request["stages"])
        write_dump(request["out"], records)

    def batch(self, request: Request) -> None:
        """Pads each step's chunks on the left, as a server would."""
        model, sequences = self.load(request["model"]), request["sequences"]
        torch.set_num_threads(self.default_threads)
        records: list[list[Record]] = [[] for _ in sequences]
        mask, cache = torch.zeros(len(sequences), 0, dtype=torch.long), transformers.DynamicCache()
        for step in range(max(len(sequence["chunks"]) for sequence in sequences)):
            chunks: list[list[int]] = [
                s["chunks"][step] if step < len(s["chunks"]) else [] for s in sequences
            ]
            width = max(map(len, chunks))
            ids = torch.tensor([[-1] * (width - len(chunk)) + chunk for chunk in chunks])
            mask = torch.cat([mask, (ids >= 0).long()], dim=1)
            positions = (mask.cumsum(1) - 1).clamp(min=0)[:, -width:]
            with torch.inference_mode():
                output = model(ids.clamp(min=0), mask, positions, cache, use_cache=True)
            for i, chunk in enumerate(chunks):
                if chunk:
                    logits = output.logits[i, -1].float().numpy()
                    records[i].append((f"p{positions[i, -1]}.logits", logits))
        for sequence, its_records in zip(sequences, records, strict=True):
            write_dump(sequence["out"], its_records)


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("--precision", choices=PRECISIONS, default="fp32")
    parser.add_argument("--attention", choices=["eager", "sdpa"], default="eager")
    parser.add_argument(
        "--set", metavar="KEY=JSON", action="append", default=[], help="change a config value"
    )
    parser.add_argument(
        "--invariance", action="store_true", help="also claim invariance, to have it tested"
    )
    parser.add_argument("--logits-only", action="store_true", help="declare no stages")
    parser.add_argument("--plant", choices=PATCHES, help="patch a fault into transformers")
    parser.add_argument("--dump", metavar="FILE", help="write one dump, instead of serving")
    parser.add_argument("--model", default="HuggingFaceTB/SmolLM2-135M", help="for --dump")
    parser.add_argument("--token-ids", default="6403,1980,253,655", help="for --dump")
    args = parser.parse_args()

    if args.plant:
        PATCHES[args.plant]()
    pairs = (setting.split("=", 1) for setting in args.set)
    adapter = Adapter(
        args.precision, args.attention, {key: json.loads(value) for key, value in pairs}
    )
    stages = STAGES + INSIDE_ATTENTION * (args.attention == "eager")
    if args.dump:
        ids = [int(token) for token in args.token_ids.split(",")]
        write_dump(args.dump, adapter.records(args.model, [ids], stages))
        return
    invariances = ["invariant-threads", "invariant-chunks", "invariant-batch"] * args.invariance
    requests = ["forward", "generate", "batch"]
    hello = {
        "name": f"transformers {transformers.__version__}, torch {torch.__version__}",
        "precision": args.precision,
        "capabilities": [*requests, "invariant-repeat", *invariances, *EXTENSIONS],
        "stages": [] if args.logits_only else stages,
    }
    serve(hello, {"forward": adapter.forward, "generate": adapter.generate, "batch": adapter.batch})


if __name__ == "__main__":
    main()
