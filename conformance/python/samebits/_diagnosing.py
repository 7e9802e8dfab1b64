"""Diagnosing a live PyTorch model."""

import os
from collections.abc import Mapping
from typing import Any

import numpy as np

from ._report import Error, Report
from ._values import ModelPath, Precision, to_json, token_ids


def diagnose(
    model: Any,
    ids: Any,
    *,
    checkpoint: ModelPath | None = None,
    stages: Mapping[Any, str] | None = None,
    precision: Precision | None = None,
) -> Report:
    """Runs a model once on `ids`, and judges each op on the inputs that the model gave it.

    The report is ok if nothing is worse than rounding. The model is left as it was.

    `checkpoint` is the folder, GGUF file or Hugging Face id that the model should agree with. By
    default it is the one that transformers loaded it from.

    A model that is not transformers' own needs `stages`, a map from its modules, or their names,
    to the stages that they give. In a name, `*` stands for the layer's number, and `:input` at the
    end takes the module's input: `{"blocks.*.norm1": "ln1", "blocks.*.down:input": "mlp_act"}`.

    `precision` is by default that of the narrowest parameter.
    """
    import torch

    from . import _native
    from ._hooks import Watch

    if not isinstance(model, torch.nn.Module):
        raise TypeError(f"give a PyTorch model, and not {model!r:.80}")
    tokens, checkpoint = token_ids(ids), checkpoint or _own_checkpoint(model)
    types = {parameter.dtype for parameter in model.parameters()}
    narrowest = "bf16" if torch.bfloat16 in types else "fp16" if torch.float16 in types else "fp32"
    device = next(model.parameters(), torch.empty(0)).device
    modes = [(module, module.training) for module in model.modules()]
    try:
        with Watch(model, stages) as watch, torch.no_grad():
            output = model.eval()(torch.tensor([tokens], device=device))
    finally:
        for module, training in modes:
            module.training = training

    logits = _logits_in(output)
    if logits is None and stages is not None and "logits" not in stages.values():
        raise Error(
            f"the model returns a {type(output).__name__} in which no logits were found; "
            'return them, or map a module to "logits"'
        )
    records = watch.records(0, len(tokens), logits)
    description = to_json(
        name=type(model).__name__,
        checkpoint=checkpoint,
        ids=tokens,
        precision=precision or narrowest,
    )
    return Report(*_native.diagnose([(name, it.tobytes()) for name, it in records], description))


def _logits_in(output: Any) -> Any:
    import torch

    if isinstance(output, Mapping):
        output = output.get("logits")
    elif isinstance(output, tuple | list):
        output = getattr(output, "logits", output[0] if output else None)
    logits = getattr(output, "logits", output)
    return torch.as_tensor(logits) if isinstance(logits, torch.Tensor | np.ndarray) else None


def _own_checkpoint(model: Any) -> str:
    """The very folder that transformers read, which for a hub model is in its cache."""
    name = getattr(model, "name_or_path", "")
    if not name:
        raise Error(
            "this model does not know its checkpoint. Give `checkpoint`: a folder with its "
            "config.json and safetensors, such as `save_pretrained` writes"
        )
    from transformers.utils import cached_file

    revision = getattr(model.config, "_commit_hash", None)
    try:
        config = cached_file(name, "config.json", revision=revision, local_files_only=True)
    except OSError:
        config = None
    if config is None:
        raise Error(f"the model's files are no longer at {name}; give `checkpoint`")
    return str(os.path.dirname(config))
