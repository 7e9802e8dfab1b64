//! The server gives the examples of `spec/serving.md`.

use serde_json::{Map, Value, json};

use crate::Sandbox;
use crate::serving::{COMPLETIONS, Server};

const PAGE: &str = include_str!("../../../../spec/serving.md");

/// The cells of the table in a section.
fn examples<const COLUMNS: usize>(heading: &str) -> Vec<[&'static str; COLUMNS]> {
    let section = PAGE.split("\n## ").find(|section| section.starts_with(heading)).unwrap();
    let rows = section.lines().filter(|line| line.starts_with('|')).skip(2);
    let rows = Vec::from_iter(
        rows.map(|row| Vec::from_iter(row.split('`').skip(1).step_by(2)).try_into().unwrap()),
    );
    assert!(rows.len() > 2, "{heading}");
    rows
}

fn float(hex: &str) -> f32 {
    f32::from_bits(u32::from_str_radix(hex, 16).unwrap())
}

/// A model that has these logits at every position: its stream is all ones, and its layer adds nothing.
fn with_logits(logits: &[f32]) -> Sandbox {
    let vocab = logits.len();
    let head = Vec::from_iter(logits.iter().flat_map(|&logit| [logit, 0.0]));
    let mut tensors = vec![
        ("lm_head".to_string(), vec![vocab, 2], head),
        ("model.embed_tokens".into(), vec![vocab, 2], vec![1.0; 2 * vocab]),
    ];
    for norm in ["norm", "layers.0.input_layernorm", "layers.0.post_attention_layernorm"] {
        tensors.push((format!("model.{norm}"), vec![2], vec![1.0; 2]));
    }
    let attention = ["q", "k", "v", "o"].map(|name| format!("self_attn.{name}"));
    for matrix in attention.into_iter().chain(["gate", "up", "down"].map(|it| format!("mlp.{it}")))
    {
        tensors.push((format!("model.layers.0.{matrix}_proj"), vec![2, 2], vec![0.0; 4]));
    }
    let (mut header, mut data) = (Map::new(), Vec::new());
    for (name, shape, values) in tensors {
        let start = data.len();
        data.extend(values.into_iter().flat_map(f32::to_le_bytes));
        let entry = json!({"dtype": "F32", "shape": shape, "data_offsets": [start, data.len()]});
        header.insert(name + ".weight", entry);
    }
    let (sandbox, header) = (Sandbox::new(), Value::from(header).to_string());
    let length = (header.len() as u64).to_le_bytes();
    sandbox.write("m/model.safetensors", [&length, header.as_bytes(), &data].concat());
    let config = json!({
        "model_type": "llama", "hidden_act": "silu", "hidden_size": 2, "intermediate_size": 2,
        "num_hidden_layers": 1, "num_attention_heads": 1, "num_key_value_heads": 1,
        "vocab_size": vocab, "max_position_embeddings": 16, "rms_norm_eps": 0, "rope_theta": 100,
        "tie_word_embeddings": false,
    });
    sandbox.write("m/config.json", config.to_string());
    sandbox
}

fn ask(logits: &[f32], body: &Value) -> Value {
    Server::start(&with_logits(logits), "", None).ask(COMPLETIONS, body).json()["choices"].take()
}

#[test]
fn each_choice_has_its_seed() {
    let sandbox = with_logits(&[0.0; 9]);
    let server = Server::start(&sandbox, "", None);
    for [seed, draw, own] in examples("Choices") {
        let (seed, draw): (i64, usize) = (seed.parse().unwrap(), draw.parse().unwrap());
        let body = json!({"prompt": [[1], [2]], "n": 3, "seed": seed, "receipt": true});
        let reply = server.ask(COMPLETIONS, body).json();
        let own = format!("\nseed {}\n", u64::from_str_radix(own, 16).unwrap());
        for index in [draw, 3 + draw] {
            let receipt = reply["choices"][index]["receipt"].as_str().unwrap();
            assert!(receipt.contains(&own), "{receipt}");
        }
    }
}

#[test]
fn log_probabilities_have_their_bits_whatever_the_sampling() {
    for [logits, expected] in examples("Log-probabilities") {
        let logits = Vec::from_iter(logits.split(' ').map(float));
        let expected = Vec::from_iter(expected.split(' ').map(|hex| f64::from(float(hex))));
        let body = json!({
            "prompt": [0, 0, 1, 2, 3, 4], "echo": true, "logprobs": 5, "max_tokens": 2,
            "temperature": 0.5, "repetition_penalty": 2, "presence_penalty": 1,
        });
        let logprobs = ask(&logits, &body)[0]["logprobs"].take();
        assert_eq!(logprobs["token_logprobs"].as_array().unwrap()[1..6], expected);
        let generated = (0..5).map(|id| &logprobs["top_logprobs"][7][format!("token_id:{id}")]);
        assert_eq!(Vec::from_iter(generated.cloned()), expected);
    }
}

/// Of equal logits the lower id wins. So a rival whose logit is the result wins with the lower id
/// and loses with the higher one only if every bit is right.
#[test]
fn a_penalised_logit_ties_with_its_result() {
    for row @ [logit, repetition, frequency, presence, count, result] in examples("Penalties") {
        let (count, number) = (count.parse().unwrap(), |text: &str| text.parse::<f64>().unwrap());
        for token in [0, 1] {
            let mut logits = [float(result), float(result), -100.0];
            logits[token] = float(logit);
            let body = json!({
                "prompt": if count == 0 { [token, token] } else { [2, 2] },
                "max_tokens": count + 1, "temperature": 0, "return_token_ids": true,
                "repetition_penalty": number(repetition), "frequency_penalty": number(frequency),
                "presence_penalty": number(presence),
            });
            let expected = [vec![token; count], vec![0]].concat();
            assert_eq!(ask(&logits, &body)[0]["token_ids"], json!(expected), "{row:?}");
        }
    }
}

#[test]
fn a_nan_in_an_echo_is_an_error_that_ends_every_choice() {
    let sandbox = with_logits(&[1.0, f32::NAN]);
    let server = Server::start(&sandbox, "--slots 1", None);
    let mut body = json!({"prompt": [0, 0], "n": 3, "echo": true, "logprobs": 0, "max_tokens": 0});
    server.ask(COMPLETIONS, &body).refuses(500, "NaN");
    body["stream"] = json!(true);
    let stream = server.ask(COMPLETIONS, &body).body;
    assert!(stream.matches("data: ").count() == 1 && stream.contains("NaN"), "{stream}");
}
