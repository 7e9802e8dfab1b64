"""`diagnose` on live models. These need PyTorch: scripts/check-wheel --torch."""

import copy

import pytest
import samebits
import torch
import transformers
from random_models import ALIASES, CASES, save

IDS = [5, 17, 250, 9, 9, 113, 42, 7]


@pytest.fixture(scope="session")
def folders(tmp_path_factory):
    folders = {name: tmp_path_factory.mktemp("model") for name in CASES}
    for name, folder in folders.items():
        save(folder, CASES[name], "10GB")
    return folders


def load(folder, **options):
    options = {"dtype": torch.float32, "experts_implementation": "eager", **options}
    config, maker = (
        transformers.AutoConfig.from_pretrained(folder),
        transformers.AutoModelForCausalLM,
    )
    if hasattr(config, "vision_config"):
        maker = transformers.AutoModelForImageTextToText
    return maker.from_pretrained(folder, **options)


@pytest.mark.parametrize("family", [it for it in CASES if it not in ALIASES])
@pytest.mark.parametrize(
    "options", [{}, {"attn_implementation": "eager"}, {"dtype": torch.bfloat16}], ids=str
)
def test_stock_models_are_ok(folders, family, options):
    report = samebits.diagnose(load(folders[family], **options), IDS)
    assert report.ok, report
    assert sum(len(finding["stages"]) for finding in report.data["findings"]) >= 13


@pytest.mark.parametrize("dtype", [torch.float32, torch.bfloat16])
@pytest.mark.parametrize("size", ["tiny", "real"])
def test_gelu_in_layer_1_is_named(folders, size, dtype):
    model = load(folders["llama"] if size == "tiny" else "HuggingFaceTB/SmolLM2-135M", dtype=dtype)
    assert samebits.diagnose(model, torch.tensor([IDS])).ok
    model.model.layers[1].mlp.act_fn = torch.nn.GELU()
    report = samebits.diagnose(model, IDS)
    assert not report.ok
    for shown in (str(report), report._repr_html_()):
        assert "L1.mlp_act" in shown and "GELU" in shown and "only in layer 1" in shown


@pytest.mark.parametrize("attention", ["eager", "sdpa"])
def test_the_model_is_left_as_it_was(folders, attention):
    from transformers.modeling_utils import ALL_ATTENTION_FUNCTIONS
    from transformers.models.llama import modeling_llama

    def state():
        hooks = [
            (len(m._forward_hooks), len(m._forward_pre_hooks), m.training) for m in model.modules()
        ]
        return hooks, dict(ALL_ATTENTION_FUNCTIONS), modeling_llama.eager_attention_forward

    model = load(folders["llama"], attn_implementation=attention).train()
    before = state()
    assert samebits.diagnose(model, IDS).ok
    with pytest.raises(IndexError):
        samebits.diagnose(model, [10**6])
    assert state() == before


def test_the_checkpoint_is_asked_for_or_held_to(folders):
    model = load(folders["llama"])
    with pytest.raises(samebits.Error, match="do not fit"):
        samebits.diagnose(model, IDS, checkpoint="HuggingFaceTB/SmolLM2-135M")
    config = copy.deepcopy(model.config)
    config.name_or_path = ""
    untrained = type(model)(config)
    with pytest.raises(samebits.Error, match="does not know its checkpoint"):
        samebits.diagnose(untrained, IDS)
    assert not samebits.diagnose(untrained, IDS, checkpoint=folders["llama"]).ok


class Block(torch.nn.Module):
    def __init__(self, layer):
        super().__init__()
        self.norm1, self.norm2 = layer.input_layernorm, layer.post_attention_layernorm
        self.attention, self.act = layer.self_attn, torch.nn.SiLU()
        self.w1, self.w2, self.w3 = layer.mlp.gate_proj, layer.mlp.down_proj, layer.mlp.up_proj

    def forward(self, x, rotation):
        x += self.attention(self.norm1(x), rotation, None)[0]
        normed = self.norm2(x)
        x += self.w2(self.act(self.w1(normed)) * self.w3(normed))
        return x


class Custom(torch.nn.Module):
    """Its own names, and a stream that it changes in place."""

    def __init__(self, llama):
        super().__init__()
        self.tokens, self.rope = llama.model.embed_tokens, llama.model.rotary_emb
        self.blocks = torch.nn.ModuleList(map(Block, llama.model.layers))
        self.norm, self.out = llama.model.norm, llama.lm_head

    def forward(self, ids):
        x = self.tokens(ids)
        for block in self.blocks:
            x = block(x, self.rope(x, torch.arange(ids.shape[1])[None]))
        return self.out(self.norm(x))


def test_a_custom_model_gives_a_map(folders):
    model = Custom(load(folders["llama"]))
    stages = {
        model.tokens: "embed",
        "blocks.*.norm2": "ln2",
        "blocks.*.w1": "gate_proj",
        "blocks.*.w3": "up_proj",
        "blocks.*.w2:input": "mlp_act",
        "blocks.*": "resid_mlp",
    }

    def diagnose(stages):
        return samebits.diagnose(model, IDS, checkpoint=folders["llama"], stages=stages)

    assert diagnose(stages).ok, diagnose(stages)
    for wrapped in (lambda it: {"logits": it}, lambda it: [it], torch.Tensor.numpy):
        with model.register_forward_hook(lambda _, __, logits, wrap=wrapped: wrap(3 * logits)):
            assert not diagnose(stages).ok
    with (
        model.register_forward_hook(lambda _, __, logits: (None, logits)),
        pytest.raises(samebits.Error, match="no logits were found"),
    ):
        diagnose(stages)
    model.blocks[2].act = torch.nn.ReLU()
    assert "ReLU" in str(diagnose(stages)) and "L2.mlp_act" in str(diagnose(stages))
    for wrong, words in [
        (None, "give `stages`"),
        ({"block.*.w1": "gate_proj"}, "no module is named"),
        ({"blocks.*.w1": "gate"}, "is no stage"),
        ({"blocks.*.w1": "ln1"}, "do not fit"),
        ({"blocks": "embed"}, "never called"),
    ]:
        with pytest.raises(samebits.Error, match=words):
            diagnose(wrong)
    model.blocks[1] = model.blocks[0]
    with pytest.raises(samebits.Error, match="called twice"):
        diagnose(stages)
