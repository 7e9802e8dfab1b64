"""`score`, on logs from a decoder that shares no code with samebits."""

import json
import shutil

import numpy as np
import pytest
import samebits
from conftest import command, numpy_engine
from scipy.special import log_softmax


def rows(model, precision, count=4):
    logits, draw = numpy_engine(precision), np.random.default_rng(0)
    for _ in range(count):
        ids = draw.integers(3, 200, 30)
        steps = np.asarray(logits(str(model), ids.tolist()), dtype=float)[5:-1]
        raw, cooled = (log_softmax(steps / it, axis=1)[np.arange(24), ids[6:]] for it in (1, 0.7))
        yield {"prompt_token_ids": ids[:6], "token_ids": ids[6:], "logprobs": raw}, cooled


def test_bf16_holds_as_bf16_and_not_as_fp32(models):
    log = [row for row, _ in rows(models / "bytes", "bf16")]
    report = samebits.score(iter(log), models / "bytes")
    assert report.ok and [it["line"] for it in report.data["replies"]] == [1, 2, 3, 4], report
    report = samebits.score(log, models / "bytes", precision="fp32", shard="1/2", replies=False)
    assert (report.status, report.data["replies"]) == ("fails", []), report
    assert report.data["sides"][0]["estimate"]["likeliest"] == "16 bits"
    with pytest.raises(samebits.Error, match="a dict for each reply"):
        samebits.score(log[0], models / "bytes")


def test_the_side_with_the_temperature_is_named_as_by_the_command(models, tmp_path):
    log = [{**row, "trainer_logprobs": cooled} for row, cooled in rows(models / "bytes", "bf16")]
    report = samebits.score(log, models / "bytes")
    assert "The trainer is off" in str(report) and "about 0.7" in str(report), report
    path = tmp_path / "log.jsonl"
    path.write_text("".join(json.dumps(row, default=np.ndarray.tolist) + "\n" for row in log))
    assert (
        json.loads(command("score", path, "--model", models / "bytes", "--json").stdout)
        == report.data
    )


def test_a_chat_is_rendered(models, tmp_path):
    model = shutil.copytree(models / "bytes", tmp_path / "m")
    (model / "chat_template.jinja").write_text("[{{ messages[0].content }}]")
    made = samebits.decode(model, "[hi]", 40).generated_token_ids
    row = {"messages": [{"role": "user", "content": "hi"}], "token_ids": made}
    assert samebits.score([row], model, precision="fp32").ok
    assert samebits.score([{**row, "token_ids": made[::-1]}], model).status == "fails"
