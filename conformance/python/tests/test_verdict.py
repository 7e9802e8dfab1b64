"""Every way in from Python, crossed with every way to be broken. Only the honest function holds."""

import numpy as np
import pytest
import samebits
from conftest import numpy_engine

pytestmark = pytest.mark.filterwarnings("ignore::RuntimeWarning")


def engine(breakage):
    honest, asked = numpy_engine(), []

    def logits(folder, ids):
        rows = honest(folder, ids)
        asked.append((folder, ids))
        if breakage == "declining" or (breakage == "nearly empty" and asked[0] != asked[-1]):
            raise NotImplementedError
        if breakage == "crashing":
            raise MemoryError
        canned = np.arange(rows.shape[1]) * 37 % 101 / 20
        fill = {"nan": np.nan, "constant": 0, "canned": canned}.get(breakage, rows)
        return np.broadcast_to(fill, rows.shape).astype("f4")

    return logits


def passes_as_tests(fn, _):
    test = samebits.pytest_cases(fn, "tiny/gqa", precision="bf16")
    for case in test.pytestmark[0].args[1]:
        try:
            test(case)
        except pytest.skip.Exception:
            continue
        except pytest.fail.Exception:
            return False
    return True


WAYS_IN = {
    "check": lambda fn, _: samebits.check(fn, "tiny/gqa", precision="bf16").ok,
    "model": lambda fn, model: samebits.check(fn, model=model, precision="bf16").ok,
    "probe": lambda fn, _: samebits.probe(fn, precision="bf16").ok,
    "pytest": passes_as_tests,
}
BREAKAGES = ["honest", "nan", "constant", "declining", "crashing", "canned", "nearly empty"]


@pytest.mark.parametrize("breakage", BREAKAGES)
@pytest.mark.parametrize("way", WAYS_IN)
def test_only_the_honest_function_holds(models, way, breakage):
    assert WAYS_IN[way](engine(breakage), models / "bytes") == (breakage == "honest")


def test_the_verdict_says_that_a_function_has_no_cache():
    report = samebits.check(numpy_engine(), "tiny/gqa")
    assert report.ok and "no KV cache was used" in str(report).splitlines()[-1]
    assert "no KV cache was used" in str(samebits.probe(numpy_engine())).splitlines()[-1]
