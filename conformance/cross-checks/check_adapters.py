#!/usr/bin/env python3
"""Checks what the shipped adapters share, and the Python template, with a toy converter."""

import json
import os
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

CLI = Path(__file__).resolve().parents[1] / "cli"
CONVERTER = """
import os, sys
assert os.environ["DO_NOT_TRACK"] == "1", "imported with telemetry on"
print("a greeting that must not reach the runner")

def convert(model, out):
    print("toy at work", file=sys.stderr)
    if model.endswith("refused"):
        raise ValueError(f"{model} has no such\\n  family")
    if model.endswith("crashes"):
        int("a ValueError that nobody meant")
"""
SHIPPED = """
import common
with common.importing("toy", "toy"):
    import numpy, toy

converted = common.Conversions("toy", common.sys.argv[1:], ["toy"], toy.convert)
common.serve_logits(common.describe("toy", "fp32"), converted, lambda _, chunks: numpy.array(chunks))
"""
TEMPLATE = """
import os, sys, adapter

def convert(out):
    print("toy at work", file=sys.stderr)
    os.mkdir(out)

adapter.CONVERTER = sys.argv[1]
adapter.load = lambda model: adapter.converted(convert)
adapter.feed = lambda folder, *_: [0.0] * (1 + len(os.listdir(folder)))
adapter.main()
"""


class Adapters(unittest.TestCase):
    def setUp(self) -> None:
        scratch = tempfile.TemporaryDirectory()
        self.addCleanup(scratch.cleanup)
        self.folder = Path(scratch.name)
        self.workspace = self.folder / "workspace"
        self.workspace.mkdir()
        for name, text in {"toy": CONVERTER, "shipped": SHIPPED, "template": TEMPLATE}.items():
            (self.folder / f"{name}.py").write_text(text)

    def ask_twice(self, program: str, *options: str, model: str = "good") -> tuple[str, int]:
        """Returns the reply, and how many conversions it took."""
        request = {"id": 1, "type": "forward", "chunks": [[1], [2]], "stages": []}
        paths = {"model": model, "workspace": "workspace", "out": "out"}
        request |= {key: str(self.folder / name) for key, name in paths.items()}
        rooms = os.pathsep.join([str(CLI / "adapters"), str(CLI / "templates")])
        done = subprocess.run(
            [sys.executable, "-B", self.folder / f"{program}.py", *options],
            input=f"{json.dumps(request)}\n" * 2,
            env={**os.environ, "PYTHONPATH": rooms, "DO_NOT_TRACK": "0"},
            capture_output=True,
            text=True,
            check=True,
        )
        first, second = map(json.loads, done.stdout.splitlines())
        self.assertEqual(first, second)
        self.assertLessEqual(done.stderr.count("Traceback"), 1)
        reply = f"{first['status']} {first.get('message', '')}".strip()
        return reply, done.stderr.count("toy at work")

    def test_a_conversion_is_kept_until_its_converter_or_settings_change(self) -> None:
        self.assertEqual(self.ask_twice("shipped"), ("ok", 1))
        self.assertEqual(self.ask_twice("shipped"), ("ok", 0))
        self.assertEqual(self.ask_twice("shipped", "int8"), ("ok", 1))
        (self.folder / "toy.py").write_text(CONVERTER + "# edited")
        self.assertEqual(self.ask_twice("shipped"), ("ok", 1))
        self.assertEqual(self.ask_twice("shipped"), ("ok", 0))

    def test_a_refusal_is_kept_and_has_no_path(self) -> None:
        for conversions in (1, 0):
            expected = "unsupported ... has no such family", conversions
            self.assertEqual(self.ask_twice("shipped", model="refused"), expected)

    def test_a_crash_is_an_error_and_leaves_nothing(self) -> None:
        reply, conversions = self.ask_twice("shipped", model="crashes")
        self.assertRegex(reply, "^error ValueError")
        self.assertEqual((conversions, list(self.workspace.iterdir())), (1, []))

    def test_the_template_keeps_conversions_only_when_told(self) -> None:
        counts = [self.ask_twice("template", version) for version in ("", "", "1", "1", "2")]
        self.assertEqual(counts, [("ok", count) for count in (1, 1, 1, 0, 1)])

    def test_a_missing_engine_gives_the_install_command(self) -> None:
        adapters = list((CLI / "adapters").glob("*_engine.py"))
        self.assertTrue(adapters)
        for adapter in adapters:
            # With -S, not even numpy is installed.
            command = [sys.executable, "-BES", str(adapter)]
            done = subprocess.run(command, input="", capture_output=True, text=True, check=False)
            self.assertEqual((done.returncode, done.stdout), (2, ""))
            self.assertRegex(done.stderr, r"\A.* not installed in .* -m pip install .+\n\Z")


if __name__ == "__main__":
    unittest.main()
