//! Each key of a config that changes what transformers computes is honoured, or refused by name.

use serde_json::{Value, json};

use crate::{Run, Sandbox};

const DECODE: &str = "samebits decode --model m --token-ids 1,2,3,4,5 --tokens 3";

/// Decodes with these keys added to the config. The dump is in `d`.
fn decode_with(sandbox: &Sandbox, keys: &Value) -> Run {
    sandbox.configure(keys);
    sandbox.run(&format!("{DECODE} --dump d"))
}

fn dump(sandbox: &Sandbox, keys: Value) -> Vec<u8> {
    decode_with(sandbox, &keys).exits(0);
    std::fs::read(sandbox.path("d")).unwrap()
}

#[test]
fn keys_that_ask_for_other_maths_are_refused_by_name() {
    for keys in [
        json!({"is_causal": false}),
        json!({"transformers_weights": "other.safetensors"}),
        json!({"attention_chunk_size": 2}),
        json!({"sliding_window": 2}),
        json!({"use_sliding_window": true, "model_type": "qwen3_vl", "sliding_window": 2}),
        json!({"per_layer_config": {"0": {"rms_norm_eps": 1.0}}}),
        json!({"rope_parameters": {"full_attention": {"rope_theta": 500.0}}}),
        json!({"configuration_files": ["config.5.0.0.json"]}),
        json!({"intermediate_size": 0}),
        json!({"num_key_value_heads": 0}),
        json!({"head_dim": 0}),
    ] {
        let key = keys.as_object().unwrap().keys().next().unwrap();
        decode_with(&Sandbox::with_model("head-24"), &keys).exits(2).says(&format!("json: {key}"));
    }
}

#[test]
fn other_ways_to_say_the_same_change_nothing() {
    let plain = dump(&Sandbox::with_model("head-24"), json!({}));
    for keys in [
        json!({"hidden_act": "swish"}),
        json!({"auto_map": {"AutoModelForCausalLM": "modeling.Mine"}}),
        json!({"layer_types": ["attention"]}),
        json!({"is_causal": true, "transformers_weights": "model.safetensors"}),
        json!({"auto_map": {"AutoTokenizer": "mine.Tokenizer"}, "attention_chunk_size": null}),
        json!({"sliding_window": 64, "original_max_position_embeddings": 8}),
    ] {
        assert!(dump(&Sandbox::with_model("head-24"), keys.clone()) == plain, "{keys}");
    }
}

#[test]
fn the_original_length_at_the_top_beats_the_one_in_the_rope_object() {
    let [plain, inside, at_top] = [(); 3].map(|()| Sandbox::with_model("llama3"));
    let key = "\"original_max_position_embeddings\"";
    inside.replace("m/config.json", &format!("{key}: 128"), &format!("{key}: 16"));
    let at_top = dump(&at_top, json!({"original_max_position_embeddings": 16}));
    assert!(at_top == dump(&inside, json!({})) && at_top != dump(&plain, json!({})));
}

#[test]
fn a_tied_model_may_store_only_its_head() {
    let sandbox = Sandbox::with_model("gqa");
    let plain = dump(&sandbox, json!({}));
    let mut weights = std::fs::read(sandbox.path("m/model.safetensors")).unwrap();
    let (old, new) = (br#""model.embed_tokens.weight""#, br#""lm_head.weight"           "#);
    let at = weights.windows(old.len()).position(|name| name == old).unwrap();
    weights[at..][..old.len()].copy_from_slice(new);
    sandbox.write("m/model.safetensors", weights);
    assert!(dump(&sandbox, json!({})) == plain);
    decode_with(&sandbox, &json!({"tie_word_embeddings": false})).exits(2).says("embed_tokens");
}

#[test]
fn stop_tokens_come_from_the_generation_config_first() {
    let (sandbox, stopping) = (Sandbox::with_model("silent"), format!("{DECODE} --stop-at-eos"));
    for (file, generated) in [
        (r#"{"eos_token_id": 7}"#, "generated 0,0,0\n"),
        (r#"{"eos_token_id": [7, 0]}"#, "generated 0\n"),
        ("{}", "generated 0\n"),
    ] {
        sandbox.write("m/generation_config.json", file);
        sandbox.run(&stopping).exits(0).says(generated);
    }
    sandbox.write("m/generation_config.json", r#"{"eos_token_id": "</s>"}"#);
    sandbox.run(&stopping).exits(2).says("generation_config.json: eos_token_id");
    sandbox.run(DECODE).exits(0);
}

#[test]
#[cfg(unix)]
fn a_file_that_cannot_be_read_is_an_error_and_no_refusal() {
    for name in ["m/config.json", "m/model.safetensors"] {
        let sandbox = Sandbox::with_model("gqa");
        std::fs::remove_file(sandbox.path(name)).unwrap();
        let request = r#"{"id":1,"type":"generate","model":"m","prompt":[1],"tokens":1}"#;
        assert_eq!(sandbox.pipe(request, "samebits serve").json()["status"], "refused");
        std::fs::create_dir(sandbox.path(name)).unwrap();
        assert_eq!(sandbox.pipe(request, "samebits serve").json()["status"], "error");
    }
}

#[test]
fn what_a_family_does_not_implement_is_refused_by_name() {
    for (model, keys, message) in [
        (
            "gpt2",
            json!({"scale_attn_by_inverse_layer_idx": true}),
            "scale_attn_by_inverse_layer_idx",
        ),
        ("gpt2", json!({"activation_function": "relu"}), "activation_function = \"relu\""),
        ("gpt2", json!({"hidden_size": 9}), "hidden_size = 9"),
        ("phi3", json!({"partial_rotary_factor": 0.2}), "cannot turn 3 of"),
        ("phi3-long", json!({"partial_rotary_factor": 0.5}), "6 RoPE factors for 3"),
        ("gemma2", json!({"attn_logit_softcapping": 0}), "the scores' cap is 0"),
        ("gemma3", json!({"use_bidirectional_attention": true}), "use_bidirectional_attention"),
        ("gemma3", json!({"attn_logit_softcapping": 50}), "attn_logit_softcapping = 50"),
        ("granite", json!({"rope_scaling": {"rope_type": "dynamic", "factor": 2}}), "\"dynamic\""),
        ("mixtral", json!({"num_experts_per_tok": 6}), "6 of 5 experts"),
        ("mixtral", json!({"num_local_experts": 4_000_000_000u32}), "above the limit"),
        ("mixtral", json!({"num_local_experts": 6}), "gate.weight\" has shape [5, 24]"),
        ("qwen3-moe", json!({"norm_topk_prob": "yes"}), "norm_topk_prob"),
        (
            "gpt-oss",
            json!({"quantization_config": {"quant_method": "awq"}}),
            "config.json says awq",
        ),
    ] {
        decode_with(&Sandbox::with_model(model), &keys).exits(2).says(message);
    }
}

#[test]
fn the_keys_that_phi_models_are_published_with_change_nothing() {
    let [plain, published] = [(); 2].map(|()| Sandbox::with_model("phi3-long"));
    let needed = json!({
        "partial_rotary_factor": 0.5, "max_position_embeddings": 131_072,
        "original_max_position_embeddings": 4096,
        "rope_scaling": {"type": "longrope", "short_factor": [1, 1, 1], "long_factor": [1, 2, 40]},
    });
    published.configure(&needed);
    let others = json!({
        "architectures": ["Phi3ForCausalLM"],
        "auto_map": {
            "AutoConfig": "configuration_phi3.Phi3Config",
            "AutoModelForCausalLM": "modeling_phi3.Phi3ForCausalLM",
            "AutoTokenizer": "Xenova/gpt-4o",
        },
        "attention_bias": false, "attention_dropout": 0.0, "embd_pdrop": 0.0, "full_attn_mod": 1,
        "initializer_range": 0.02, "interpolate_factor": 1, "lm_head_bias": false,
        "mlp_bias": false, "resid_pdrop": 0.0, "sliding_window": 262_144, "use_cache": true,
    });
    assert!(dump(&published, others) == dump(&plain, needed));
    // Phi-4-mini turns this much of a head.
    let factors = [1.5; 9];
    let rope = json!({"type": "longrope", "short_factor": factors, "long_factor": factors});
    let one_head = json!({"num_attention_heads": 1, "num_key_value_heads": 1});
    published.configure(&one_head);
    dump(&published, json!({"partial_rotary_factor": 0.75, "rope_scaling": rope}));
}

#[test]
fn a_mistral_has_its_window_in_the_layers_that_it_lists() {
    let [full, sliding] = ["full_attention", "sliding_attention"];
    let with = |family: &str, kinds: [&str; 3]| {
        let keys = json!({
            "model_type": family, "layer_types": kinds, "sliding_window": 2,
            "use_sliding_window": true,
        });
        dump(&Sandbox::with_model("gqa"), keys)
    };
    let all = [[full, sliding, full], [sliding, full, sliding], [sliding; 3], [full; 3]];
    let dumps = all.map(|kinds| with("mistral", kinds));
    assert_eq!(std::collections::BTreeSet::from_iter(&dumps).len(), 4);
    assert!(dumps[3] == dump(&Sandbox::with_model("gqa"), json!({})));
    // SmolLM3 is a Llama too, and has always had such a list.
    assert!(dumps[0] == with("smollm3", all[0]));
}

#[test]
fn token_ids_need_neither_a_context_nor_a_tokenizer_that_can_be_read() {
    let plain = dump(&Sandbox::with_model("gqa"), json!({}));
    let (no_context, stub) = (Sandbox::with_model("gqa"), Sandbox::with_model("gqa"));
    no_context.replace("m/config.json", "max_position_embeddings", "note");
    stub.write("m/tokenizer.json", r#"{"note": "the prompt is given as ids"}"#);
    for sandbox in [&no_context, &stub] {
        assert!(dump(sandbox, json!({})) == plain);
        sandbox.run(&format!("{DECODE} --receipt r")).exits(0);
        sandbox.run("samebits verify r --model m").exits(0);
        sandbox.run("samebits diagnose d --model m").exits(0);
        sandbox.run("samebits check --model m --token-ids 1,2").exits(0);
    }
    no_context.run("samebits decode --model m --token-ids 1 --tokens 3000").exits(2).says("2048");
    stub.run("samebits decode --model m --prompt a --tokens 1").exits(2).says("not a tokenizer");
}
