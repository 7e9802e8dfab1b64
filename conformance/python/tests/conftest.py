"""These tests are of the installed package. scripts/check-wheel builds it and runs them."""

import functools
import subprocess
import sys
from pathlib import Path

import pytest

sys.path += [str(Path(__file__).parents[2] / room) for room in ("decoders", "cross-checks")]


def command(*arguments):
    words = [sys.executable, "-m", "samebits", *map(str, arguments)]
    return subprocess.run(words, capture_output=True, text=True, check=False)


def numpy_engine(precision="fp32", *faults):
    """A decoder that shares no code with samebits, as a function."""
    import numpy_decoder

    engine, sizes = numpy_decoder.parse_faults(list(faults), numpy_decoder.FAULTS)
    load = functools.lru_cache(1)(lambda folder: engine(folder, precision, sizes))

    def logits(folder, ids):
        return load(folder).feed(ids, 0, {})["logits"]

    return logits


@pytest.fixture(scope="session")
def models(tmp_path_factory):
    folder = tmp_path_factory.mktemp("é xport") / "all"
    assert command("vectors", "export", folder).returncode == 0
    return folder / "models"
