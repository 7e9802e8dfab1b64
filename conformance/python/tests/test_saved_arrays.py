"""`diff` and `diagnose` on files that NumPy and safetensors wrote, and their figures by SciPy's."""

import json

import ml_dtypes
import numpy as np
import pytest
import safetensors.numpy
import samebits
import scipy.special
import scipy.stats
from conftest import command, numpy_engine

IDS = [5, 6, 7, 50, 3, 91, 12, 40, 40, 8, 77, 1]


@pytest.fixture
def stages(models):
    stages = samebits.decode(models / "gqa", IDS, 1, stages="all").stages
    return {name: values for name, values in stages.items() if not name.startswith("p")}


def folder_of_npy(path, arrays):
    path.mkdir()
    for name, values in arrays.items():
        np.save(path / f"{name}.npy", values)


def changed(arrays, change):
    return {name: change(values) for name, values in arrays.items()}


SAVERS = {
    "npz": lambda path, it: np.savez(path, **it),
    "compressed": lambda path, it: np.savez_compressed(path, **it),
    "batch of one": lambda path, it: np.savez(path, **changed(it, lambda x: x[None])),
    "transposed": lambda path, it: np.savez(
        path, **changed(it, lambda x: np.asfortranarray(x[None]))
    ),
    "big-endian": lambda path, it: np.savez(path, **changed(it, lambda x: x.astype(">f4"))),
    "float64": lambda path, it: np.savez(path, **changed(it, lambda x: x.astype("f8"))),
    "tokens first": lambda path, it: np.savez(path, **changed(it, lambda x: x[:, None])),
    "folder": folder_of_npy,
    "safetensors": lambda path, it: safetensors.numpy.save_file(it, path),
}


@pytest.mark.parametrize("saver", SAVERS)
def test_every_form_is_the_same_dump(models, stages, tmp_path, saver):
    ours, saved = tmp_path / "ours.bin", tmp_path / "saved.npz"
    decode = ["--model", models / "gqa", "--token-ids", IDS, "--tokens", 1, "--dump", ours]
    assert command("decode", *decode).returncode == 0
    SAVERS[saver](saved, {name: it for name, it in stages.items() if "rope" not in name})
    assert "Identical" in command("diff", ours, saved).stdout


@pytest.mark.parametrize("saver", ["npz", "safetensors"])
@pytest.mark.parametrize(("dtype", "name"), [(np.float16, "fp16"), (ml_dtypes.bfloat16, "bf16")])
def test_sixteen_bits_are_judged_as_such(models, stages, tmp_path, saver, dtype, name):
    path = tmp_path / "saved.npz"
    diagnose = ["diagnose", path, "--model", models / "gqa", "--approximate"]
    SAVERS[saver](path, changed(stages, lambda it: it.astype(dtype)))
    assert f"nothing is worse than {name} rounding" in command(*diagnose).stdout
    stages["L2.down_proj"] *= 1.2
    SAVERS[saver](path, changed(stages, lambda it: it.astype(dtype)))
    run = command(*diagnose)
    assert run.returncode == 1 and "L2.down_proj" in run.stdout


@pytest.mark.parametrize(
    ("arrays", "words"),
    [
        ({"logits": np.zeros((2, 3), "u2")}, "bfloat16"),
        ({"logits": np.zeros((2, 3), object)}, "float32"),
        ({"logits": np.zeros(3, "f4")}, "p7.logits"),
        ({"logits": np.zeros((2, 2, 3), "f4")}, "one sequence"),
        ({"embed": np.zeros((5, 3), "f4"), "logits": np.zeros((1, 3), "f4")}, "p4.logits"),
        ({"logits": np.zeros((1, 3), "f4"), "input_ids": np.array([1, 2, 0])}, "p2.logits"),
        ({"L0.probs": np.zeros((2, 2), "f4")}, "p0.L0.probs"),
        ({"hidden": np.zeros((2, 3), "f4")}, "L0.ln1"),
        ({"logits": np.zeros((2, 3), "f4"), "input_ids": np.array([-1, 2])}, "token ids"),
    ],
)
def test_what_is_ambiguous_is_named(tmp_path, arrays, words):
    np.savez(tmp_path / "a.npz", **arrays)
    run = command("diff", tmp_path / "a.npz", tmp_path / "a.npz")
    assert run.returncode == 2 and words in run.stdout + run.stderr


@pytest.mark.parametrize("name", ["Logits", "output"])
def test_a_wrong_array_under_another_name_is_not_passed_over(models, stages, tmp_path, name):
    a, b, embed = tmp_path / "a.npz", tmp_path / "b.npz", {"embed": stages["embed"]}
    np.savez(a, input_ids=IDS, **embed, **{name: stages["logits"]})
    np.savez(b, input_ids=IDS, **embed, **{name: -stages["logits"]})
    for run in command("diff", a, b), command("diagnose", b, "--model", models / "gqa"):
        assert run.returncode != 0 and name in run.stdout + run.stderr


def test_two_saves_into_one_file_are_refused(stages, tmp_path):
    for name, sign in ("a.npy", 1), ("b.npy", -1):
        with open(tmp_path / name, "wb") as file:
            np.save(file, stages["logits"])
            np.save(file, sign * stages["logits"])
    run = command("diff", tmp_path / "a.npy", tmp_path / "b.npy")
    assert run.returncode == 2 and "np.save" in run.stderr


def assert_figures(found, ours, theirs, ids):
    p, q = (scipy.special.softmax(it.astype(np.float64), axis=1) for it in (ours, theirs))
    kl, a, b = scipy.stats.entropy(p, q, axis=1), ours.argmax(1), theirs.argmax(1)
    perplexity = [1 / scipy.stats.gmean(it[np.arange(len(ids) - 1), ids[1:]]) for it in (p, q)]
    at = np.flatnonzero(a != b)[0]
    margins = [ours[at, a[at]] - ours[at, b[at]], theirs[at, b[at]] - theirs[at, a[at]]]
    assert found == {
        "positions": len(ids),
        "kl_mean": pytest.approx(kl.mean()),
        "kl_max": pytest.approx(kl.max()),
        "kl_is_lower_bound": False,
        "top1_agreement": pytest.approx(np.mean(a == b)),
        "perplexity": pytest.approx(perplexity),
        "perplexity_of": "text",
        "first_change": {
            "position": at,
            "tokens": [a[at], b[at]],
            "margins": pytest.approx(margins, rel=1e-4),
        },
    }


def test_the_figures_are_scipys_in_every_command(models, stages, tmp_path):
    model, faulty = models / "gqa", numpy_engine("fp32", "rope-interleaved")
    ours, theirs = stages["logits"], faulty(str(model), IDS).astype("f4")
    np.save(tmp_path / "ours.npy", ours)
    np.savez(tmp_path / "theirs.npz", logits=theirs, input_ids=np.array([IDS]))

    def figures(*arguments):
        return json.loads(command(*arguments).stdout)["logits"]

    assert_figures(
        figures("diff", tmp_path / "ours.npy", tmp_path / "theirs.npz", "--json"), ours, theirs, IDS
    )
    assert_figures(
        figures("diagnose", tmp_path / "theirs.npz", "--model", model, "--json"), ours, theirs, IDS
    )
    same_bits = lambda _, ids: theirs[: len(ids)]
    report = samebits.check(same_bits, "stepwise", model=model, prompts=[IDS])
    assert_figures(report.data["logits"]["yours"], ours, theirs, IDS)
