"""Putting hooks on a model of Hugging Face transformers."""

import contextlib
import functools
import sys
from collections.abc import Callable, Iterator
from typing import Any

import torch

from . import _layouts
from ._layouts import Fused, Layout
from ._report import Error
from ._taps import Taps

_LAYOUTS = [_layouts.BODY, _layouts.LAYER, _layouts.GATED, *_layouts.WHERE_THERE_IS.values()]
# Each of these is read in every family that has it.
STAGES = sorted({"pos_embed", "route", "head", "logits"}.union(*(it.stages() for it in _LAYOUTS)))
INSIDE_ATTENTION = ["q_rope", "k_rope", "q_scaled", "scores", "probs"]


def tap(taps: Taps, model: Any) -> None:
    whole = getattr(model, "base_model", None)
    body: Any = getattr(whole, "language_model", whole)
    layers = getattr(body, "layers", None) or getattr(body, "h", None)
    if not hasattr(body, "config") or not layers:
        raise Error(
            f"{type(model).__name__} is not laid out as the language models of transformers are; "
            'give `stages`, a map such as {"blocks.*.norm1": "ln1"}'
        )
    config, hooks = body.config, _Hooks(taps, body.config)
    taps.keep_input(layers[0], "pos_embed" if hasattr(body, "wpe") else "embed")
    hooks.follow(_layouts.BODY, dict(body.named_children()), "")
    for n, layer in enumerate(layers):
        hooks.tap_layer(layer, f"L{n}.")
    is_changed = getattr(config, "final_logit_softcapping", None) or hasattr(
        config, "logits_scaling"
    )
    if is_changed and hasattr(model, "lm_head"):
        taps.keep_output(model.lm_head, "head")
    taps.undo.enter_context(hooks.watching_attention(body))


def _modules(layer: Any) -> dict[str, Any]:
    """A layer's modules, under the paths that the layouts use."""
    modules = dict(layer.named_modules())
    if "mixer" in modules:
        kinds = (kind for part, kind in _layouts.MIXERS.items() if f"mixer.{part}" in modules)
        kind = next(kinds, "mlp")
        modules = {path.replace("mixer", kind, 1): module for path, module in modules.items()}
    idle = tuple(
        f"{path}."
        for path in modules.keys() & _layouts.PLACEHOLDERS
        if not any(it.numel() for it in modules[path].state_dict().values())
    )
    return {path: module for path, module in modules.items() if not f"{path}.".startswith(idle)}


class _Hooks:
    def __init__(self, taps: Taps, config: Any) -> None:
        self.taps = taps
        self.is_gated = config.model_type in _layouts.GATED_FAMILIES
        is_scaled = config.model_type in _layouts.QUERY_SCALING_FAMILIES
        self.query_scaling = self.arithmetic if is_scaled else None

    @functools.cached_property
    def arithmetic(self) -> "_ArithmeticWatch":
        """It sees every call of torch, so only the families that need it have it."""
        watch = _ArithmeticWatch(self.taps)
        self.taps.undo.enter_context(watch)
        return watch

    @property
    def tokens(self) -> int:
        return int(self.taps.seen["embed"].shape[-2])

    def tap_layer(self, layer: Any, prefix: str) -> None:
        modules, layout = _modules(layer), _layouts.LAYER
        present = modules.keys() | dict(layer.named_buffers(recurse=False)).keys()
        for needed, change in _layouts.WHERE_THERE_IS.items():
            if present.issuperset(needed.split()):
                layout |= change
        self.follow(layout | _layouts.GATED if self.is_gated else layout, modules, prefix)
        for path in modules.keys() & _layouts.ROUTERS:
            self.taps.on_output(modules[path], functools.partial(self._see_routing, prefix))
        if router := modules.get(_layouts.SCALING_ROUTER):
            see = functools.partial(self._see_scaled_routing, prefix, self.arithmetic)
            self.taps.on_output(router, see)

    def follow(self, layout: Layout, modules: dict[str, Any], prefix: str) -> None:
        taps = self.taps
        for path, module in modules.items():
            output = layout.outputs.get(path)
            if isinstance(output, Fused):
                owner = modules[path.rpartition(".")[0]]
                taps.on_output(module, functools.partial(self._see_parts, prefix, output, owner))
            elif output:
                taps.keep_output(module, prefix + output)
                if type(module).__name__ == "Gemma3RMSNorm" and output in ("q_norm", "k_norm"):
                    self._rearrange(module, prefix + output, lambda it: it.transpose(1, 2))
            if stage := layout.inputs.get(path):
                taps.keep_input(module, prefix + stage)
                if stage == "delta":
                    self._rearrange(module, prefix + stage, lambda it: it.reshape(self.tokens, -1))
            if stage := layout.sums.get(path):
                taps.on_output(module, functools.partial(self.arithmetic.await_sum, prefix + stage))

    def _rearrange(self, module: Any, name: str, change: Callable[[Any], Any]) -> None:
        """For a stage that does not come with a row for each token."""
        self.taps.on_output(module, lambda _: self.taps.keep(name, change(self.taps.seen[name])))

    def _see_parts(self, prefix: str, fused: Fused, owner: Any, output: torch.Tensor) -> None:
        # Latent attention expands the cached tokens' keys again in every pass.
        rows = output.flatten(0, -2)[-self.tokens :].unflatten(-1, (fused.repeats(owner), -1))
        shares, stages = fused.shares(owner), fused.stages.split()
        parts = rows.split([rows.shape[-1] * share // sum(shares) for share in shares], dim=-1)
        for stage in dict.fromkeys(stages):
            own = [part.flatten(1) for it, part in zip(stages, parts, strict=True) if it == stage]
            self.taps.keep(prefix + stage, torch.cat(own, dim=1))

    def _see_routing(self, prefix: str, output: tuple[torch.Tensor, ...]) -> None:
        self.taps.keep(f"{prefix}router", output[0])
        self.taps.keep(f"{prefix}route", _route(*output))

    def _see_scaled_routing(
        self, prefix: str, arithmetic: "_ArithmeticWatch", output: tuple[torch.Tensor, ...]
    ) -> None:
        probabilities, scaled, chosen = output
        if (weights := arithmetic.before_scaling(scaled)) is not None:
            self.taps.keep(f"{prefix}route", _route(probabilities, weights, chosen))

    @contextlib.contextmanager
    def watching_attention(self, body: Any) -> Iterator[None]:
        """Attention is a function, which no hook can see. So the one in use is wrapped for a while."""
        from transformers.modeling_utils import ALL_ATTENTION_FUNCTIONS as registry

        ours, kind = set(body.modules()), body.config._attn_implementation
        family = vars(sys.modules[type(body).__module__])
        table, key = (family, "eager_attention_forward") if kind == "eager" else (registry, kind)
        if key not in table:
            yield
            return
        original, has_rope = table[key], getattr(body, "rotary_emb", None) is not None

        def watched(
            module: Any, q: torch.Tensor, k: torch.Tensor, *args: Any, **kwargs: Any
        ) -> Any:
            if module not in ours:
                return original(module, q, k, *args, **kwargs)
            if has_rope:
                self._see_rotated(module, q, k)
            watch = _SoftmaxWatch(self.taps, module, k.shape[2])
            with watch if kind == "eager" else contextlib.nullcontext():
                result = original(module, q, k, *args, **kwargs)
            if self.is_gated:
                self.taps.keep(f"L{module.layer_idx}.attn_out", result)
            return result

        table[key] = watched
        try:
            yield
        finally:
            # In the registry, deleting our entry uncovers the built-in one.
            del table[key]
            if table.get(key) is not original:
                table[key] = original

    def _see_rotated(self, module: Any, q: torch.Tensor, k: torch.Tensor) -> None:
        found: dict[str, torch.Tensor | None] = {"q_rope": q}
        if self.query_scaling:
            found = {"q_rope": self.query_scaling.before_scaling(q), "q_scaled": q}
        if not getattr(module, "is_kv_shared_layer", False):
            found["k_rope"] = k[:, :, -q.shape[2] :]
        for stage, heads in found.items():
            if heads is not None:
                self.taps.keep(f"L{module.layer_idx}.{stage}", heads.transpose(1, 2))


def _route(each: torch.Tensor, weights: torch.Tensor, chosen: torch.Tensor) -> torch.Tensor:
    return torch.zeros_like(each, dtype=torch.float32).scatter(1, chosen, weights.float())


class _ArithmeticWatch(torch.overrides.TorchFunctionMode):  # type: ignore[misc]
    """Sees the sums and the products that no module returns."""

    def __init__(self, taps: Taps) -> None:
        super().__init__()
        self.taps = taps
        self.terms: dict[str, torch.Tensor] = {}
        self.product: torch.Tensor | None = None
        self.first_factor: torch.Tensor | None = None

    def await_sum(self, name: str, term: torch.Tensor) -> None:
        self.terms[name] = term

    def before_scaling(self, scaled: torch.Tensor) -> torch.Tensor | None:
        return self.first_factor if scaled is self.product else None

    def __torch_function__(
        self, func: Callable[..., Any], types: Any, args: Any = (), kwargs: Any = None
    ) -> Any:
        result = func(*args, **(kwargs or {}))
        if func is torch.Tensor.mul:
            self.product, self.first_factor = result, args[0]
        elif func is torch.Tensor.add:
            for name, term in list(self.terms.items()):
                if any(it is term for it in args):
                    del self.terms[name]
                    self.taps.keep(name, result)
        return result


class _SoftmaxWatch(torch.overrides.TorchFunctionMode):  # type: ignore[misc]
    """Sees the scores and the probabilities inside eager attention."""

    def __init__(self, taps: Taps, module: Any, keys: int) -> None:
        super().__init__()
        self.taps, self.layer, self.keys = taps, f"L{module.layer_idx}", keys
        self.has_sinks = hasattr(module, "sinks")

    def __torch_function__(
        self, func: Callable[..., Any], types: Any, args: Any = (), kwargs: Any = None
    ) -> Any:
        result = func(*args, **(kwargs or {}))
        # Once the sinks are appended, the scores are shifted by their maximum.
        if func is (torch.cat if self.has_sinks else torch.nn.functional.softmax):
            scores = args[0][0] if self.has_sinks else args[0]
            self.taps.keep(f"{self.layer}.scores", scores.transpose(1, 2))
        if func is torch.nn.functional.softmax:
            self.taps.keep(f"{self.layer}.probs", result[..., : self.keys].transpose(1, 2))
        return result
