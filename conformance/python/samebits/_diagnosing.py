"""Diagnosing a live PyTorch model."""

import contextlib
import os
from collections.abc import Iterator, Mapping
from typing import Any, Literal, get_args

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
    reference: Literal["transformers"] | None = None,
    modules: Mapping[Any, str | None] | None = None,
    trust_remote_code: bool = False,
) -> Report:
    """Runs a model once on `ids`, and judges each op on the inputs that the model gave it.

    The report is ok if nothing is worse than rounding. The model is left as it was.

    `checkpoint` is the folder, GGUF file or Hugging Face id that the model should agree with. By
    default it is the one that transformers loaded it from.

    A model that is not transformers' own needs `stages`, a map from its modules, or their names,
    to the stages that they give. In a name, `*` stands for the layer's number, and `:input` at the
    end takes the module's input: `{"blocks.*.norm1": "ln1", "blocks.*.down:input": "mlp_act"}`.

    `precision` is by default that of the narrowest parameter.

    For a family that samebits does not load, `reference="transformers"` judges each module against
    its namesake in transformers. `modules` maps those with other names, and leaves out those that
    it maps to None: `{"blocks.*.attn": "model.layers.*.self_attn"}`. Code that comes with the
    checkpoint is run only with `trust_remote_code`.
    """
    import torch

    from . import _native
    from ._hooks import Watch

    if not isinstance(model, torch.nn.Module):
        raise TypeError(f"give a PyTorch model, and not {model!r:.80}")
    if reference not in (None, "transformers"):
        raise Error(f'`reference` can only be "transformers", and not {reference!r:.80}')
    if reference is None and (modules is not None or trust_remote_code):
        raise Error('`modules` and `trust_remote_code` need reference="transformers"')
    if reference is not None and stages is not None:
        raise Error("`stages` are those of our own engine; with `reference`, give `modules`")
    if precision not in (None, *get_args(Precision)):
        raise Error(f"precision {precision!r:.80}: give one of {', '.join(get_args(Precision))}")
    tokens, folder = token_ids(ids), os.fspath(checkpoint or _own_checkpoint(model))
    types = {parameter.dtype for parameter in model.parameters()}
    narrowest = "bf16" if torch.bfloat16 in types else "fp16" if torch.float16 in types else "fp32"
    device = next(model.parameters(), torch.empty(0)).device
    batch = torch.tensor([tokens], device=device)
    if reference is not None:
        from ._calls import recording
        from ._modules import Port, compare

        with recording(model) as calls, _evaluating(model), torch.no_grad():
            output = model(batch)
        if (logits := _logits_in(output)) is None:
            raise Error(
                f"the model returns a {type(output).__name__} in which no logits were found"
            )
        port = Port(model, tokens, precision or narrowest, calls, logits.detach().cpu().float())
        return compare(port, folder, modules or {}, trust_remote_code)

    _native.require_family(folder)
    with Watch(model, stages) as watch, _evaluating(model), torch.no_grad():
        output = model(batch)
    logits = _logits_in(output)
    if logits is None and stages is not None and "logits" not in stages.values():
        raise Error(
            f"the model returns a {type(output).__name__} in which no logits were found; "
            'return them, or map a module to "logits"'
        )
    records = watch.records(0, len(tokens), logits)
    description = to_json(
        name=type(model).__name__,
        checkpoint=folder,
        ids=tokens,
        precision=precision or narrowest,
    )
    return Report(*_native.diagnose([(name, it.tobytes()) for name, it in records], description))


@contextlib.contextmanager
def _evaluating(model: Any) -> Iterator[None]:
    modes = [(module, module.training) for module in model.modules()]
    try:
        model.eval()
        yield
    finally:
        for module, training in modes:
            module.training = training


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
