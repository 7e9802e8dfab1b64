"""Checking a function from a model's folder and token ids to logits."""

import atexit
import functools
import itertools
import sys
import traceback
from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Any, Literal

from ._report import Error, Report
from ._values import Floats, ModelPath, Precision, floats, listed, to_json

if TYPE_CHECKING:
    from ._native import Suite

Logits = Callable[[str, list[int]], Any]
Prompts = Sequence[str | Sequence[int]]
Reference = Literal["transformers"]
Reply = tuple[str, list[tuple[str, bytes]], str, str]


def check(
    fn: Logits,
    *filters: str,
    precision: Precision = "fp32",
    approximate: bool = True,
    offline: bool = False,
    capabilities: Sequence[str] = (),
    require: Sequence[str] = (),
    model: ModelPath | None = None,
    prompts: Prompts = (),
    reference: Reference | None = None,
    trust_remote_code: bool = False,
) -> Report:
    """Runs `fn` on the golden vectors, or on your own `model`, and explains its failures.

    `fn(folder, ids)` returns logits: a row for each id, or the last id's alone. It may raise
    NotImplementedError to decline a model. Any other exception fails that case.

    `precision` is the narrowest type that its activations pass through. With `approximate=False`
    every bit must be right. `capabilities` names the extensions and families that it implements,
    such as "qk-norm" or "gemma2". The rest are as the options of `samebits check`.

    For a `model` that samebits does not load, `reference="transformers"` compares with that. It runs
    the model's own code only with `trust_remote_code=True`.
    """
    if model is not None and require:
        raise Error("the levels are of the built-in cases; leave out `require` or `model`")
    run = _Run(
        fn, precision, approximate, capabilities, model, prompts, reference, trust_remote_code
    )
    return run.check(filters, offline, require)


def probe(fn: Logits, *, precision: Precision = "fp32", capabilities: Sequence[str] = ()) -> Report:
    """Reads the constants and choices of `fn` from its logits, beside what the config asks for."""
    from . import _native

    declared = _declared(fn, precision, capabilities)
    return Report(*_native.probe(functools.partial(_forward, fn), declared))


def pytest_cases(
    fn: Logits,
    *filters: str,
    precision: Precision = "fp32",
    approximate: bool = True,
    offline: bool = False,
    capabilities: Sequence[str] = (),
    model: ModelPath | None = None,
    prompts: Prompts = (),
    reference: Reference | None = None,
    trust_remote_code: bool = False,
) -> Callable[[str], None]:
    """Makes a test of each case that `check` would judge: `test_engine = pytest_cases(fn)`.

    A case is skipped if `fn` declines it, or if it is too noisy to tell. But if so many are that
    `check` would say "unchecked", they fail.
    """
    import pytest

    run = _Run(
        fn, precision, approximate, capabilities, model, prompts, reference, trust_remote_code
    )
    cases = run.suite.cases(run.declared, run.options(filters, offline, ()))
    if not cases:
        raise Error("none of the chosen cases is one of logits; see `capabilities` too")

    whole = functools.cache(lambda: run.check(filters, offline, ()))

    def test(case: str) -> None:
        report = run.check([case], offline, ())
        (result,) = (result for result in report.data["cases"] if result["name"] == case)
        is_excused = result["optional"] and result["outcome"] == "fail"
        if result["outcome"] == "unsupported" or result["too_noisy"] or is_excused:
            if whole().status == "unchecked":
                pytest.fail(str(whole()).splitlines()[-1], pytrace=False)
            pytest.skip(result["message"])
        elif result["outcome"] != "pass":
            pytest.fail(str(report), pytrace=False)

    parametrized: Callable[[str], None] = pytest.mark.parametrize("case", cases)(test)
    return parametrized


class _Run:
    def __init__(
        self,
        fn: Logits,
        precision: Precision,
        approximate: bool,
        capabilities: Sequence[str],
        model: ModelPath | None,
        prompts: Prompts,
        reference: Reference | None,
        trusts_code: bool,
    ) -> None:
        from . import _native

        if reference not in (None, "transformers"):
            raise Error(f'the only other reference is "transformers", and not {reference!r}')
        if reference and (model is None or not approximate):
            raise Error("a `reference` needs a `model`, and allows for rounding")
        self.fn, self.approximate = fn, approximate
        self.declared = _declared(fn, precision, capabilities)
        prompts = [prompts] if isinstance(prompts, str) else prompts
        python = reference and sys.executable
        own_model = to_json(model=model, prompts=prompts, python=python, trusts_code=trusts_code)
        self.suite: Suite = _native.Suite(own_model)
        settings = {
            "precision": precision != "fp32" and repr(precision),
            "approximate": not approximate and "False",
            "capabilities": capabilities and repr(listed(capabilities)),
            "model": model and repr(str(model)),
            "prompts": len(prompts) and "prompts",
            "reference": reference and repr(reference),
            "trust_remote_code": trusts_code and "True",
        }
        keywords = "".join(f", {key}={value}" for key, value in settings.items() if value)
        self.rerun = f'samebits.check({_name(fn)}, "{{}}"{keywords})'

    def options(self, filters: Sequence[str], offline: bool, require: Sequence[str]) -> str:
        return to_json(
            filters=filters, offline=offline, approximate=self.approximate, require=listed(require)
        )

    def check(self, filters: Sequence[str], offline: bool, require: Sequence[str]) -> Report:
        forward, options = (
            functools.partial(_forward, self.fn),
            self.options(filters, offline, require),
        )
        return Report(*self.suite.check(forward, self.declared, options, self.rerun))


def _name(fn: Logits) -> str:
    name = getattr(fn, "__name__", "")
    return name if name.isidentifier() else "fn"


def _declared(fn: Logits, precision: Precision, capabilities: Sequence[str]) -> str:
    if not callable(fn):
        raise TypeError(f"give a function from a model's folder and ids to logits, not {fn!r:.80}")
    _clean_up_at_exit()
    return to_json(name=_name(fn), precision=precision, capabilities=listed(capabilities))


@functools.cache
def _clean_up_at_exit() -> None:
    from . import _native

    atexit.register(_native.clean_up)


def _rows(fn: Logits, folder: str, ids: list[int]) -> Floats:
    logits = floats(fn(folder, list(ids)))
    rows = logits[0] if logits.ndim == 3 and len(logits) == 1 else logits
    rows = rows[None] if rows.ndim == 1 else rows
    if rows.ndim != 2 or len(rows) not in (1, len(ids)):
        raise ValueError(f"logits of shape {logits.shape} for {len(ids)} ids; give a row for each")
    return rows


def _forward(fn: Logits, folder: str, chunks: list[list[int]]) -> Reply:
    ids, ends = list(itertools.chain(*chunks)), list(itertools.accumulate(map(len, chunks)))
    try:
        # A copy, since a later call may write to the same buffer.
        rows, records = _rows(fn, folder, ids).copy(), []
        for end in ends:
            has_row = len(rows) == len(ids) or end == len(ids)
            row = rows[end - 1 - len(ids)] if has_row else _rows(fn, folder, ids[:end])[-1]
            records.append((f"p{end - 1}.logits", row.tobytes()))
    except NotImplementedError as error:
        return "unsupported", [], str(error), ""
    except Exception as error:  # noqa: BLE001 - one bad case should not end the run
        return "error", [], repr(error), traceback.format_exc()[-2000:]
    return "ok", records, "", ""
