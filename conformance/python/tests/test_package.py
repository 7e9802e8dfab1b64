import os
import signal
import subprocess
import sys
import sysconfig
import threading
import time
from pathlib import Path

import numpy as np
import pytest
import samebits
from conftest import command, numpy_engine

pytestmark = pytest.mark.filterwarnings("ignore::RuntimeWarning")


def python(code, **options):
    words = [sys.executable, "-c", code]
    return subprocess.run(words, capture_output=True, text=True, check=False, **options)


def test_it_imports_without_torch_and_is_typed():
    assert python("import samebits, sys; sys.exit('torch' in sys.modules)").returncode == 0
    assert (Path(samebits.__file__).parent / "py.typed").exists()


def test_it_brings_the_command(tmp_path):
    installed = Path(sysconfig.get_path("scripts")) / "samebits"

    def run(*words):
        return subprocess.run([installed, *words], cwd=tmp_path, capture_output=True, check=False)

    assert run("check", "ops/dot").returncode == 0
    faulty = run("check", "ops/dot", "--", installed, "serve", "--mutant", "sum-reversed")
    assert faulty.returncode == 1
    assert run("check", "no-such-case").returncode == 2


def test_an_honest_function_holds_within_rounding_and_not_exactly():
    report = samebits.check(numpy_engine("bf16"), "tiny/gqa", precision="bf16")
    assert report and report.ok and "Within bf16 rounding" in str(report)
    assert report.data["counts"]["pass"] == 3
    assert samebits.check(numpy_engine(), "tiny/gqa/one-token", approximate=False).status == "fails"


def test_a_fault_is_named_by_check_and_by_probe():
    faulty = numpy_engine("bf16", "theta-not-read")
    checked = samebits.check(faulty, "probe/rope", precision="bf16")
    for report in (checked, samebits.probe(faulty, precision="bf16")):
        assert not report and "theta is 10,000, the config says 50,000" in str(report)
        assert "theta is 10,000" in report._repr_html_()
    assert '>>> samebits.check(logits, "probe/rope/' in str(checked)
    assert samebits.probe(numpy_engine()).ok


def test_logits_may_come_in_any_usual_shape():
    rows = numpy_engine()
    for shaped in (lambda it: it[-1], lambda it: it[-1:], lambda it: it[None], np.ndarray.tolist):
        assert samebits.check(lambda *call, f=shaped: f(rows(*call)), "tiny/gqa/five-tokens").ok
    report = samebits.check(lambda *call: rows(*call).T, "tiny/gqa/five-tokens")
    assert not report.ok and "give a row for each" in str(report)


def test_a_function_that_raises_or_declines_is_never_ok():
    def broken(folder, ids):
        raise KeyError("<b>no such tensor</b>")

    def declining(folder, ids):
        raise NotImplementedError("only Qwen")

    report = samebits.check(broken, "tiny/gqa")
    assert report.status == "fails" and "no such tensor" in str(report)
    assert "<b>" not in report._repr_html_()
    report = samebits.check(declining, "tiny/gqa")
    assert not report.ok and "only Qwen" in str(report)
    assert not samebits.probe(declining).ok


def test_a_model_of_ones_own(models):
    honest, faulty = numpy_engine(), numpy_engine("fp32", "rope-interleaved")
    report = samebits.check(honest, model=models / "bytes", prompts=["hello", np.array([1, 2, 3])])
    assert report.ok and "model/prompt-2/logits" in str(report)
    assert "KL divergence" in str(report)
    assert "rope" in str(samebits.check(faulty, model=models / "bytes"))


@pytest.mark.parametrize(
    ("call", "words"),
    [
        (lambda m: samebits.check(numpy_engine(), "no-such-case"), "no case matches"),
        (lambda m: samebits.check(numpy_engine(), precision="int4"), "give fp32"),
        (lambda m: samebits.check(numpy_engine(), precision=np.float16), "give fp32"),
        (lambda m: samebits.check(numpy_engine(), capabilities="qk-nrom"), "qk-norm"),
        (lambda m: samebits.check(numpy_engine(), require="logit"), "logits"),
        (lambda m: samebits.check(numpy_engine(), prompts=["a"]), "give `model` too"),
        (lambda m: samebits.decode(m / "none", [1], 1), "none"),
        (lambda m: samebits.decode(m / "gqa", [9999], 1), "outside the vocabulary"),
        (lambda m: samebits.decode(m / "gqa", [[1], [2]], 1), "one sequence"),
        (lambda m: samebits.decode(m / "gqa", [1], -1), "tokens: "),
        (lambda m: samebits.decode(m / "gqa", [1], 1, stages="ln"), "no stage"),
        (lambda m: samebits.verify("not\na receipt"), "receipt"),
    ],
)
def test_errors_are_exceptions(models, call, words):
    with pytest.raises(samebits.Error, match=words):
        call(models)


def test_decode_gives_the_published_witness():
    decoded = samebits.decode("HuggingFaceTB/SmolLM2-135M", "Once upon a time", 16)
    assert decoded.witness_digest.startswith("d82743059d1db929")
    assert decoded.text.startswith(", there was a little girl")


def test_stages_are_arrays_and_a_receipt_verifies(models, tmp_path):
    decoded = samebits.decode(models / "gqa", [5, 6, 7], 3, stages="all", temperature=0.9, seed=1)
    assert decoded.stages["L1.ln1"].shape == (5, 48) and decoded.stages["p4.L0.probs"].size == 30
    ids = decoded.prompt_token_ids + decoded.generated_token_ids[:-1]
    np.testing.assert_allclose(
        decoded.stages["logits"], numpy_engine()(str(models / "gqa"), ids), atol=1e-3
    )
    (tmp_path / "r").write_text(decoded.receipt)
    assert samebits.verify(tmp_path / "r", models / "gqa").ok
    forged = decoded.receipt.replace(decoded.witness_digest, "0" * 64)
    assert "refuted" in str(samebits.verify(forged, models / "gqa"))


@pytest.mark.parametrize(("option", "value"), [("top_k", 5), ("top_p", 0.9), ("seed", 3)])
def test_sampling_without_a_temperature_is_the_commands(models, option, value):
    flags = ["--token-ids", 1, "--tokens", 9, f"--{option.replace('_', '-')}", value]
    decoded = samebits.decode(models / "gqa", [1], 9, **{option: value})
    assert decoded.witness_digest in command("decode", "--model", models / "gqa", *flags).stdout
    assert decoded.witness_digest != samebits.decode(models / "gqa", [1], 9).witness_digest


def test_a_long_prompt_has_the_commands_bits():
    model, ids = "HuggingFaceTB/SmolLM2-135M", list(range(100, 400))
    said = command("decode", "--model", model, "--token-ids", ids, "--tokens", 1).stdout
    assert samebits.decode(model, ids, 1).witness_digest in said


@pytest.mark.parametrize(
    "call",
    [
        lambda: samebits.decode("HuggingFaceTB/SmolLM2-135M", "Hi", 2000),
        lambda: samebits.check(lambda *_: time.sleep(60), "tiny/gqa/one-token"),
    ],
    ids=["in Rust", "in the function"],
)
def test_ctrl_c_stops_a_long_call_and_its_work(call):
    # A job in the background starts with the signal ignored.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    # This thread could not run if the call kept the GIL.
    threading.Timer(2, os.kill, [os.getpid(), signal.SIGINT]).start()
    with pytest.raises(KeyboardInterrupt):
        call()
    for _ in range(100):
        before = time.process_time()
        time.sleep(0.3)
        if time.process_time() - before < 0.01:
            return
    pytest.fail("the work goes on")


def test_each_case_is_a_test_and_nothing_is_left_behind(tmp_path):
    (tmp_path / "tmp").mkdir()
    (tmp_path / "test_engine.py").write_text(f"""
import sys, samebits
sys.path.append({str(Path(__file__).parent)!r})
from conftest import numpy_engine

def declining(folder, ids):
    raise NotImplementedError

test_honest = samebits.pytest_cases(numpy_engine(), "tiny/gqa")
test_faulty = samebits.pytest_cases(numpy_engine("fp32", "theta-not-read"), "probe/rope/near")
test_declining = samebits.pytest_cases(declining, "tiny/gqa/one-token")
""")
    environment = {**os.environ, "TMPDIR": str(tmp_path / "tmp")}
    said = python("import pytest; pytest.main(['-v'])", cwd=tmp_path, env=environment).stdout
    assert "2 failed, 3 passed" in said, said
    assert "test_honest[tiny/gqa/one-token/logits]" in said and "theta is 10,000" in said
    assert not list((tmp_path / "tmp").iterdir())
