//! `score`, on honest logs and on logs with one thing wrong.

use serde_json::{Value, json};

use crate::logging::{Logger, TOKENS, raw, softmax};
use crate::snapshot;

const MODEL: &str = "bytes";
const OWN_TEMPLATE: &str = "[system]Be brief.;[user]{};[me]";
const TEXT: &str = "Café in the sun, on a bench at 12.";

fn each(mut rows: Vec<Value>, change: impl Fn(&mut Value)) -> Vec<Value> {
    rows.iter_mut().for_each(change);
    rows
}

#[track_caller]
fn cause(logger: &Logger, rows: &[Value], kinds: &[&str], words: &str) {
    let side = logger.score(rows, "--json").exits(1).json()["sides"][0].take();
    let [cause] = &side["causes"].as_array().unwrap()[..] else { panic!("{side:#}") };
    assert!(
        cause["kinds"] == json!(kinds) && cause["text"].as_str().unwrap().contains(words),
        "{side:#}"
    );
    assert!(cause["rest"].is_null(), "{side:#}");
}

#[test]
fn an_honest_log_holds_in_its_precision_and_one_wrong_number_fails() {
    let logger = Logger::new(MODEL);
    let mut rows = logger.honest();
    logger.score(&rows, "").exits(0).says("Within bf16 rounding: 96 tokens in 4 replies.");
    logger.score(&rows, "--precision fp32").exits(1).says("Precision 16 bits");
    rows[2]["logprobs"][7] = json!(rows[2]["logprobs"][7].as_f64().unwrap() - 0.5);
    snapshot!(logger.score(&rows, "").exits(1).stdout);
    logger.score(&rows, "--shard 2/2").exits(0).says("line 4").says("Not tested: the other shards");
    logger.score(&rows, "--shard 1/2").exits(1).says("line 3");
    rows[2]["logprobs"][7] = Value::Null;
    logger.score(&rows, "").exits(1).says("token 7 is null or NaN");
    rows[2]["loss_mask"] = (0..TOKENS).map(|at| at != 7).collect();
    logger.score(&rows, "").exits(0);
}

#[test]
fn coarser_weights_and_another_model_are_told_and_get_no_cause() {
    let other = Logger::new(MODEL);
    other.sandbox.configure(&json!({"rms_norm_eps": 0.5}));
    let mut quantised = Logger::new(MODEL);
    quantised.quantise(4);
    for (logger, estimate) in [(quantised, "4-bit weights"), (other, "another model")] {
        let side = logger.score(&logger.honest(), "--json").exits(1).json()["sides"][0].take();
        let finest = &side["estimate"]["possible"][0];
        assert!(finest == estimate && side["causes"] == json!([]), "{side:#}");
    }
}

#[test]
fn greedy_tokens_are_judged_and_sampled_ones_say_that_they_are_not() {
    let logger = Logger::new(MODEL);
    let row = |seed, top_k| json!({"prompt_token_ids": [seed], "token_ids": logger.draw(&[seed], top_k).1});
    let mut rows = Vec::from_iter((40..48).map(|seed| row(seed, 1)));
    logger.score(&rows, "").exits(0);
    logger.score(&rows[..1], "--temperature 1").exits(2).says("its tokens were sampled");
    logger
        .score(&[json!({"prompt_token_ids": [40], "token_ids": [rows[0]["token_ids"][0]]})], "")
        .exits(2)
        .says("too few");
    rows[3]["token_ids"][TOKENS - 1] = json!(1);
    logger.score(&rows, "").exits(1).says("token 23 is not the greedy one");
    logger.score(&[row(40, 200)], "--temperature 0.05").exits(1).says("too unlikely to be draws");
}

#[test]
fn what_was_done_to_the_numbers_is_named() {
    let logger = Logger::new(MODEL);
    let made = |temperature, top_k, top_p| {
        logger.rows(<[u32]>::to_vec, |it| softmax(it, temperature, top_k, top_p))
    };
    cause(&logger, &made(0.63, usize::MAX, 1.0), &["temperature"], "about 0.63");
    cause(&logger, &made(1.0, 20, 1.0), &["renormalised"], "top-k of about 20");
    let both = each(made(0.7, usize::MAX, 0.8), |it| {
        it["sampling_params"] = json!({"temperature": 0.7, "top_p": 0.8})
    });
    logger.score(&both, "--logprobs processed").exits(0);
    cause(
        &logger,
        &each(both, |it| it["temperature"] = json!(0.7)),
        &["temperature", "renormalised"],
        "top-p 0.8",
    );
    logger
        .score(&logger.honest(), "--logprobs tempered --temperature 0.7")
        .exits(1)
        .says("lack the rows' temperature");
    let shifted = each(logger.honest(), |it| it["logprobs"].as_array_mut().unwrap().rotate_left(1));
    cause(&logger, &shifted, &["shift"], "that of the next token");
}

#[test]
fn another_prompt_is_named() {
    let logger = Logger::new(MODEL);
    cause(&logger, &logger.rows(|it| it[1..].into(), raw), &["bos"], "a missing BOS");
    cause(&logger, &logger.rows(|it| [&[0], it].concat(), raw), &["bos"], "a doubled BOS");
    let cooled = logger.rows(|it| it[1..].into(), |it| softmax(it, 0.5, usize::MAX, 1.0));
    cause(&logger, &cooled, &["bos", "temperature"], "about 0.5");
    logger.score(&[logger.exchange(OWN_TEMPLATE, TEXT)], "").exits(0);
    cause(
        &logger,
        &[logger.exchange("[user]{};[me]", TEXT)],
        &["template"],
        "default system message is dropped",
    );
    cause(
        &logger,
        &[logger.exchange("<|user|>\n{}</s>\n<|assistant|>\n", TEXT)],
        &["template"],
        "Zephyr's",
    );
    let unknown = logger
        .score(&[logger.exchange("Q: {}\nA:", TEXT)], "")
        .exits(1)
        .says("counts 8 tokens in the prompt");
    assert!(!unknown.stdout.contains("Cause"), "{}", unknown.stdout);
}

#[test]
fn retokenised_text_is_named_and_other_text_fails() {
    let logger = Logger::new(MODEL);
    let encode = |text: &str| logger.tokenizer.encode(text).unwrap();
    let written =
        [encode("Go to t"), encode("h"), encode("e sea, and stay for a day or two.")].concat();
    let (steps, _) = logger.run(&[40], |at, _| written.get(at).copied());
    let logprobs = Vec::from_iter(steps.iter().zip(&written).map(|(it, &id)| raw(it)[id as usize]));
    let tokens = encode(&logger.tokenizer.decode(&written).unwrap());
    assert_ne!(tokens, written);
    cause(
        &logger,
        &[json!({"prompt_token_ids": [40], "token_ids": tokens, "logprobs": logprobs})],
        &["retokenised"],
        "other tokens",
    );

    let mut edited = logger.exchange(OWN_TEMPLATE, TEXT);
    edited["response"]["choices"][0]["message"]["content"] = json!(TEXT.replace("sun", "rain"));
    logger.score(&[edited], "").exits(1).says("its tokens do not spell its text");
}

#[test]
fn what_a_row_has_is_judged_or_is_said_not_to_be() {
    let logger = Logger::new(MODEL);
    let with =
        |key: &'static str, value: Value| each(logger.honest(), |it| it[key] = value.clone());
    logger.score(&with("top_k", json!(3)), "").exits(0);
    logger.score(&with("top_k", json!(2)), "").exits(1).says("is not within its top-k");
    logger
        .score(&with("old_logps", json!([-9])), "")
        .exits(0)
        .says("Not tested: the lists under `old_logps`");
    logger.score(&with("trainer_logprobs", json!([])), "").exits(2).says("its log-probabilities 0");
    logger.score(&vec![logger.honest().remove(0); 3], "").exits(0).says("24 tokens in 3 replies");
    let padded = each(with("loss_mask", (0..TOKENS).map(|at| at < 20).collect()), |it| {
        it["token_ids"][23] = json!(-100)
    });
    logger.score(&padded, "").exits(0).says("80 tokens");

    let changed = |pointer: &str, value: Value| {
        let mut row = logger.exchange(OWN_TEMPLATE, TEXT);
        *row.pointer_mut(pointer).unwrap() = value;
        logger.score(&[row], "")
    };
    changed("/response/usage/prompt_tokens", json!(1)).exits(0);
    changed("/response/usage/prompt_tokens", json!(900)).exits(1).says("counts 900 tokens");
    changed("/response/choices/0/message", json!({"reasoning": "Café in", "content": "the sun"}))
        .exits(0);
    changed("/response/choices/0/message", json!({"reasoning": "Café in", "content": "the rain"}))
        .exits(1);
    let unrelated_top = changed("/response/choices/0/logprobs/content/3", {
        let mut step =
            logger.exchange(OWN_TEMPLATE, TEXT)["response"]["choices"][0]["logprobs"]["content"][3]
                .take();
        step["top_logprobs"] = json!([{"token": "a", "logprob": -0.1}]);
        step
    });
    assert!(!unrelated_top.exits(1).stdout.contains("Cause"));
    // Hotter temperatures fit these better without end.
    logger.score(&with("logprobs", json!(vec![-(288f64.ln()); TOKENS])), "").exits(1);
}

#[test]
fn tokens_in_mid_character_are_filled_in_from_the_text() {
    let logger = Logger::new(MODEL);
    let whole =
        logger.exchange(OWN_TEMPLATE, "The \u{1F331} grows in a pot by the door, day by day.");
    let with_steps = |change: &dyn Fn(&mut Vec<Value>)| {
        let mut row = whole.clone();
        change(row["response"]["choices"][0]["logprobs"]["content"].as_array_mut().unwrap());
        row
    };
    let is_partial = |step: &Value| step["token"] == "\u{FFFD}";
    let garbled = with_steps(&|steps| steps.iter_mut().for_each(|it| it["bytes"] = Value::Null));
    let mut left_out = with_steps(&|steps| steps.retain(|it| !is_partial(it)));
    let judged = |row: &Value| {
        logger.score(std::slice::from_ref(row), "--json").exits(0).json()["sides"][0]["tokens"]
            .as_u64()
            .unwrap()
    };
    assert_eq!([judged(&garbled), judged(&left_out) + 4], [judged(&whole); 2]);
    // Ollama makes one step of the two tokens in which the model wrote "é".
    let mut merged = logger.exchange(OWN_TEMPLATE, TEXT);
    let counted = &mut merged["response"]["usage"]["completion_tokens"];
    *counted = json!(counted.as_u64().unwrap() + 1);
    merged["response"]["choices"][0]["logprobs"]["content"][9]["logprob"] = json!(-1);
    merged["response"]["choices"][0]["finish_reason"] = json!("length");
    logger.score(&[merged], "").exits(2).says("over 3 tokens");
    left_out["response"]["usage"]["completion_tokens"] = json!(99);
    logger.score(&[left_out], "").exits(2).says("which the log does not name");
}

#[test]
fn the_side_that_is_off_is_named_with_the_usual_figures() {
    let logger = Logger::new(MODEL);
    let cooled = logger.rows(<[u32]>::to_vec, |it| softmax(it, 0.7, usize::MAX, 1.0));
    let mut rows = each(logger.honest(), |it| it["temperature"] = json!(0.7));
    let mut sum = 0.0;
    for (row, cooled) in rows.iter_mut().zip(cooled) {
        row["trainer_logprobs"] = cooled["logprobs"].clone();
        let at = |key: &str, at: usize| row[key][at].as_f64().unwrap();
        sum += (0..TOKENS)
            .map(|it| (at("logprobs", it) - at("trainer_logprobs", it)).abs().exp())
            .sum::<f64>();
    }
    let figure = format!("mean exp|difference| {:.4} (over 1.05)", sum / (4 * TOKENS) as f64);
    logger
        .score(&rows, "")
        .exits(1)
        .says("The trainer is off, and the rollout engine is not")
        .says(&figure);
    logger
        .score(&rows, "--logprobs tempered")
        .exits(1)
        .says("The rollout engine is off")
        .says("on one side only");
}

#[test]
fn a_bad_row_is_named_by_its_line_and_is_no_pass() {
    let logger = Logger::new(MODEL);
    let good = logger.honest()[0].to_string();
    let lines = [
        &*good,
        "",
        &good[..40],
        r#"{"prompt_token_ids": [1], "token_ids": [2, 9999]}"#,
        r#"{"prompt_token_ids": [1], "token_ids": [2, 3], "logprobs": [-1.0]}"#,
        r#"{"prompt_token_ids": [], "token_ids": [2]}"#,
        r#"{"prompt_token_ids": [1], "token_ids": "2"}"#,
        r#"{"prompt": "a", "output\u001b[31m": "b"}"#,
        r#"{"request": {"prompt": "a"}, "response": {"error": {"message": "busy"}}}"#,
        "[1, 2]",
    ];
    // As PowerShell saves it.
    let saved = format!("\u{FEFF}{}", lines.join("\r\n"));
    logger.sandbox.write("log", Vec::from_iter(saved.encode_utf16().flat_map(u16::to_le_bytes)));
    let said = logger.sandbox.run("samebits score log --model m").exits(2).stdout;
    snapshot!(
        Vec::from_iter(
            said.lines().filter(|it| it.contains("bad row") || it.contains("Could not"))
        )
        .join("\n")
    );
    logger
        .sandbox
        .pipe(&"x\n".repeat(50), "samebits score - --model m")
        .exits(2)
        .says("the rest of the file");
    assert_eq!(logger.score(&[], "--json").exits(2).json()["untested"], json!(["there is no row"]));
}

#[cfg(all(unix, feature = "http"))]
#[test]
fn our_own_servers_replies_are_exact() {
    let logger = Logger::new(MODEL);
    let server = crate::serving::Server::start(&logger.sandbox, "", None);
    let request = |more: Value| {
        let mut request = json!({"max_tokens": 30, "temperature": 1, "ignore_eos": true, "return_tokens_as_token_ids": true});
        request.as_object_mut().unwrap().extend(more.as_object().unwrap().clone());
        request
    };
    let chat = request(
        json!({"messages": [{"role": "user", "content": "Hi"}], "logprobs": true, "top_logprobs": 5}),
    );
    let rows = [("chat/completions", chat), ("completions", request(json!({"prompt": "Once", "logprobs": 3})))].map(|(path, request)| {
        json!({"response": server.ask(&format!("POST /v1/{path}"), &request).json(), "request": request})
    });
    logger
        .score(&rows, "--precision fp32")
        .exits(0)
        .says("Exact: the log-probabilities of 2 replies have our bits.");
}
