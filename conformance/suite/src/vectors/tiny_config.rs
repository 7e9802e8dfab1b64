//! The `config.json` of a tiny model, and the sizes of its aligned twin.

use safetensors::Dtype;
use samebits_checkpoint::{CONFIG_FILE, parse_config};
use serde_json::{Map, Value, json};

use super::tiny::{SPECIAL_TOKENS, Tiny, overlay};
use crate::families::Family;

type Keys = Map<String, Value>;

/// Most quantisers take rows and heads in 32s, and ONNX Runtime turns a multiple of 16 in each head.
const STEP: usize = 32;

/// Those of the later families' own blocks.
const OTHER_WIDTHS: [&str; 17] = [
    "linear_key_head_dim",
    "linear_value_head_dim",
    "mamba_head_dim",
    "mamba_d_state",
    "ssm_state_size",
    "q_lora_rank",
    "kv_lora_rank",
    "qk_nope_head_dim",
    "qk_rope_head_dim",
    "v_head_dim",
    "global_head_dim",
    "hidden_size_per_layer_input",
    "moe_latent_size",
    "shared_intermediate_size",
    "shared_expert_intermediate_size",
    "moe_shared_expert_intermediate_size",
    "vocab_size_per_layer_input",
];

fn keys(object: Value) -> Keys {
    if let Value::Object(keys) = object { keys } else { Keys::new() }
}

/// §X38: GPT-2 has other names for some keys, and lacks others.
fn in_gpt2_names(llama: Keys) -> Keys {
    let renamed = |(key, value): (String, Value)| {
        let key = match key.as_str() {
            "hidden_size" => "n_embd",
            "intermediate_size" => "n_inner",
            "num_hidden_layers" => "n_layer",
            "num_attention_heads" => "n_head",
            "max_position_embeddings" => "n_positions",
            "rms_norm_eps" => "layer_norm_epsilon",
            "hidden_act" | "num_key_value_heads" | "rope_theta" => return None,
            other => other,
        };
        Some((key.to_string(), value))
    };
    llama.into_iter().filter_map(renamed).collect()
}

/// The least multiple of `step` from `size` on that is not `taken`.
fn aligned(size: usize, step: usize, taken: &[usize]) -> usize {
    let multiples = (size.div_ceil(step)..).map(|it| it.saturating_mul(step));
    multiples.take(taken.len() + 1).find(|it| !taken.contains(it)).unwrap_or(size)
}

impl Tiny {
    fn family(&self) -> Option<&'static Family> {
        Family::named(self.config.get("model_type").and_then(Value::as_str).unwrap_or("llama"))
    }

    /// The one that loses nothing of any tensor.
    fn dtype(&self) -> &'static str {
        let has_bf16 =
            !self.types.contains_key("") || self.types.values().any(|&it| it == Dtype::BF16);
        match [Dtype::F32, Dtype::F16].map(|dtype| self.types.values().any(|&it| it == dtype)) {
            [false, false] => "bfloat16",
            [false, true] if !has_bf16 => "float16",
            _ => "float32",
        }
    }

    pub(super) fn whole_config(&self) -> Keys {
        let family = self.family().filter(|it| self.multimodal || it.never_alone);
        family.map_or_else(|| self.config(), |it| it.wrapped(self.config()))
    }

    fn config(&self) -> Keys {
        let mut all = keys(json!({
            "model_type": "llama",
            "hidden_act": "silu",
            "hidden_size": self.hidden,
            "intermediate_size": self.intermediate,
            "num_hidden_layers": self.layers,
            "num_attention_heads": self.heads,
            "num_key_value_heads": self.kv_heads,
            "vocab_size": self.vocab.saturating_add(self.special_tokens()),
            "max_position_embeddings": 64,
            "rms_norm_eps": 1e-5,
            "rope_theta": 10000.0,
            "tie_word_embeddings": true,
            "bos_token_id": 0,
            "eos_token_id": 0,
            "torch_dtype": "bfloat16",
        }));
        let family = self.family().filter(|_| self.version > 1);
        if let Some(family) = family {
            // No family has these defaults, so an engine that does not read them shows it.
            all.extend(keys(json!({
                "rms_norm_eps": 2e-5, "rope_theta": 25000.0, "torch_dtype": self.dtype(),
                "architectures": [family.class], "pad_token_id": 0,
            })));
            let ids = SPECIAL_TOKENS.iter().zip(self.vocab..).take(self.special_tokens());
            all.extend(ids.map(|(key, id)| (key.to_string(), id.into())));
            if !family.has_key("hidden_act") {
                all.shift_remove("hidden_act");
            }
        }
        if self.config.get("model_type").is_some_and(|family| family == "gpt2") {
            all = in_gpt2_names(all);
        }
        overlay(&mut all, &self.config);
        if let Some(family) = family {
            let published = family.published_keys(&all).into_iter();
            let lacks = |key: &String| !all.contains_key(key) && !self.config.contains_key(key);
            all.extend(Vec::from_iter(published.filter(|it| lacks(&it.0))));
        }
        all
    }

    /// The same model with each size rounded up, and still with no two widths alike.
    pub(super) fn aligned(&self) -> Tiny {
        let (mut twin, heads) = (self.clone(), self.heads.max(1));
        let size = |key: &str| Some(self.config.get(key)?.as_u64()? as usize);
        let graph = parse_config(json!(self.config()).to_string().as_bytes(), CONFIG_FILE.as_ref());
        let old_head = graph.map_or(self.hidden / heads, |it| it.config().head_dim());
        let is_partial = self.config.contains_key("partial_rotary_factor");
        let head = aligned(old_head, if is_partial { 2 * STEP } else { STEP }, &[]);
        let heads_width = heads.saturating_mul(head);
        twin.hidden = match heads.saturating_mul(old_head) == self.hidden {
            true => heads_width,
            false => aligned(self.hidden, STEP.saturating_mul(heads), &[heads_width]),
        };
        let mut taken = vec![twin.hidden, heads_width, self.kv_heads.saturating_mul(head)];
        let mut width = |size: usize| {
            let width = aligned(size, STEP, &taken);
            taken.extend([width, width.saturating_mul(2)]);
            width
        };
        twin.intermediate = width(self.intermediate);
        for key in ["moe_intermediate_size", "block_ff_dim", "block_multiple_of"] {
            twin.config.extend(size(key).map(|it| (key.into(), width(it).into())));
        }
        for key in OTHER_WIDTHS {
            twin.config.extend(size(key).map(|it| (key.into(), it.next_multiple_of(STEP).into())));
        }
        for key in ["head_dim", "query_pre_attn_scalar"] {
            twin.config.extend((size(key) == Some(old_head)).then(|| (key.into(), head.into())));
        }
        // LongRoPE has a factor for each pair.
        let ropes = twin.config.values_mut().filter_map(Value::as_object_mut);
        let factors = ropes.flatten().filter(|it| it.0.ends_with("_factor"));
        for list in factors.filter_map(|it| it.1.as_array_mut()) {
            let len = list.len() * head.min(1 << 16) / old_head.max(1);
            *list = (0..len).map(|at| list[at * list.len() / len].clone()).collect();
        }
        let vocab = self.vocab.saturating_add(self.special_tokens());
        let graph = parse_config(json!(twin.config()).to_string().as_bytes(), CONFIG_FILE.as_ref());
        let rows = graph.iter().flat_map(|it| it.weights()).map(|it| it.shape[0]);
        taken.extend(rows.filter(|&it| it != vocab));
        twin.vocab = aligned(vocab, STEP, &taken) - self.special_tokens();
        twin
    }
}
