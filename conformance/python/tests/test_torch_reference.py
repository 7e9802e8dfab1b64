"""`diagnose` and `check` against transformers, on families that we do not load: scripts/check-wheel --torch."""

import json

import pytest
import samebits
import torch
import transformers

IDS = [(7 * at * at + 3 * at + 5) % 97 for at in range(12)]
SIZES = {
    "vocab_size": 100,
    "hidden_size": 64,
    "intermediate_size": 96,
    "num_hidden_layers": 3,
    "num_attention_heads": 4,
    "num_key_value_heads": 4,
    "initializer_range": 0.125,
    "eos_token_id": 2,
}
FAMILIES = {"stablelm": {}, "olmoe": {"num_experts": 32, "num_experts_per_tok": 4}}


@pytest.fixture(scope="session")
def saved(tmp_path_factory):
    folders = {family: tmp_path_factory.mktemp(family) for family in FAMILIES}
    for family, folder in folders.items():
        torch.manual_seed(0)
        config = transformers.AutoConfig.for_model(family, **SIZES, **FAMILIES[family])
        transformers.AutoModelForCausalLM.from_config(config).bfloat16().save_pretrained(folder)
    return folders


def load(folder, dtype=torch.float32, **options):
    return transformers.AutoModelForCausalLM.from_pretrained(folder, dtype=dtype, **options)


def diagnose(model, ids=IDS, **options):
    return samebits.diagnose(model, ids, reference="transformers", **options)


def blamed(report):
    return [it["name"] for it in report.data["modules"] if it["verdict"] == "wrong"]


def test_a_refused_family_names_the_way_out(saved):
    with pytest.raises(samebits.Error, match='reference="transformers"'):
        samebits.diagnose(load(saved["stablelm"]), IDS)


@pytest.mark.parametrize("dtype", [torch.float32, torch.bfloat16])
def test_each_fault_is_blamed_on_its_own_module(saved, dtype):
    model = load(saved["stablelm"], dtype)
    report = diagnose(model)
    assert report.ok and "nothing of conformance" in str(report), report
    for layer in model.model.layers[:2]:
        layer.mlp.act_fn = torch.nn.ReLU()
    model.model.layers[2].self_attn.scaling *= 2
    report = diagnose(model)
    activations = [f"model.layers.{layer}.mlp.act_fn" for layer in (0, 1)]
    assert blamed(report) == [*activations, "model.layers.2.self_attn"]
    for shown in (str(report), report._repr_html_()):
        assert "`mlp.act_fn` is wrong in layers 0 to 1" in shown


def test_a_wrong_mask_is_blamed_on_the_module_that_makes_it(saved):
    model = load(saved["stablelm"], attn_implementation="eager")
    inner = model.model.forward
    sees_all = torch.zeros(1, 1, len(IDS), len(IDS))
    model.model.forward = lambda **given: inner(**given | {"attention_mask": sees_all})
    assert blamed(diagnose(model)) == ["model"]


def test_near_ties_are_no_fault_but_a_wrong_router_is(saved):
    model, ids = load(saved["olmoe"], torch.bfloat16), list(range(100))
    report = diagnose(model, ids)
    assert report.ok and "near-ties" in str(report), report
    # A port whose router is no module of its own shows only what comes of the choice.
    report = diagnose(model, ids, modules={"model.layers.*.mlp.gate": None})
    assert report.ok and "near-ties" in str(report), report
    model.model.layers[1].mlp.gate.norm_topk_prob = True
    assert blamed(diagnose(model, ids)) == ["model.layers.1.mlp.gate"]


class Block(torch.nn.Module):
    def __init__(self, layer):
        super().__init__()
        self.norm1, self.norm2 = layer.input_layernorm, layer.post_attention_layernorm
        self.attn, self.mlp, self.gain = layer.self_attn, layer.mlp, 1.0

    def forward(self, x, rotation):
        x += self.gain * self.attn(self.norm1(x)[None], position_embeddings=rotation)[0][0]
        x += self.mlp(self.norm2(x))
        return x


class Port(torch.nn.Module):
    """Its own names, no batch, and a stream that it changes in place."""

    def __init__(self, stock):
        super().__init__()
        self.tokens, self.rope = stock.model.embed_tokens, stock.model.rotary_emb
        self.blocks = torch.nn.ModuleList(map(Block, stock.model.layers))
        self.norm, self.out = stock.model.norm, stock.lm_head

    def forward(self, ids):
        x = self.tokens(ids[0])
        for block in self.blocks:
            x = block(x, self.rope(x, torch.arange(len(x))[None]))
        return self.out(self.norm(x))


def test_a_port_with_other_names_and_shapes(saved):
    port, own = Port(load(saved["stablelm"])), {"checkpoint": saved["stablelm"]}
    modules = {"blocks.*.attn": "model.layers.*.self_attn", port.out: "lm_head"}
    report = diagnose(port, modules=modules, **own)
    assert report.ok and "only in the port: `tokens`, `rope`, `norm1`" in str(report), report
    assert report.data["matched"]["blocks.2.attn.q_proj"] == "model.layers.2.self_attn.q_proj"

    misfit = diagnose(port, modules={port.out: "model.embed_tokens"}, **own)
    assert misfit.status == "unchecked" and "`out`, of `modules`" in str(misfit)
    for wrong, words in [({"block.*": None}, "no module named"), ({"out": "head"}, "ran no")]:
        with pytest.raises(samebits.Error, match=words):
            diagnose(port, modules=wrong, **own)

    with port.register_forward_hook(lambda _, __, logits: 1.01 * logits):
        assert blamed(diagnose(port, modules=modules, **own)) == ["Port"]
    port.blocks[1].gain = 1.01
    assert blamed(diagnose(port, modules=modules, **own)) == ["blocks.1"]


def test_a_checkpoints_own_code_runs_only_when_asked(saved, tmp_path):
    config = {"model_type": "own", "auto_map": {"AutoConfig": "own.Config"}}
    (tmp_path / "config.json").write_text(json.dumps(config))
    (tmp_path / "own.py").write_text("raise ZeroDivisionError")
    with pytest.raises(samebits.Error, match="trust_remote_code=True"):
        diagnose(load(saved["stablelm"]), checkpoint=tmp_path)


def test_check_takes_the_same_reference(saved):
    def logits(folder, ids, **options):
        return load(folder, **options)(torch.tensor([ids])).logits[0].detach()

    def half_rotated(folder, ids):
        rope = {"rope_type": "default", "rope_theta": 1e4, "partial_rotary_factor": 0.5}
        return logits(folder, ids, rope_parameters=rope)

    options = {"model": saved["stablelm"], "prompts": [IDS]}
    with pytest.raises(samebits.Error, match='reference="transformers"'):
        samebits.check(logits, **options)
    report = samebits.check(logits, reference="transformers", **options)
    assert report.ok and "not conformance: the reference was transformers" in str(report)
    report = samebits.check(half_rotated, reference="transformers", **options)
    assert report.status == "fails" and "had partial_rotary_factor 0.5" in str(report)
