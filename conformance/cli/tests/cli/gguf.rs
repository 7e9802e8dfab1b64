//! GGUF files, as models and as a form of the vectors.

use std::fs;

use samebits_decoder::Digest;
use samebits_decoder::ops::Encoding;

use crate::{EXPORT, Sandbox};

/// The `gguf` package wrote these two. The first merges by rank, and the second by score.
const BY_RANK: &[u8] = include_bytes!("../../../fuzz/inputs/gguf/valid");
const BY_SCORE: &[u8] = include_bytes!("../../../fuzz/inputs/gguf/valid-experts");
const DECODE: &str = "samebits decode --token-ids 1,2,3,4,5 --tokens 3 --model";

fn with_file(bytes: &[u8]) -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("m.gguf", bytes);
    sandbox
}

fn after(bytes: &[u8], text: &str) -> usize {
    bytes.windows(text.len()).position(|it| it == text.as_bytes()).unwrap() + text.len()
}

/// The file, with `new` written so many bytes after `text`.
pub fn patched(text: &str, offset: isize, new: &[u8]) -> Vec<u8> {
    let mut bytes = BY_RANK.to_vec();
    bytes[after(BY_RANK, text).wrapping_add_signed(offset)..][..new.len()].copy_from_slice(new);
    bytes
}

/// The file as two parts: one with its metadata, and one with its tensors.
pub fn parts() -> [Vec<u8>; 2] {
    let count = |at: usize| u64::from_le_bytes(BY_RANK[at..][..8].try_into().unwrap());
    let infos = after(BY_RANK, "token_embd.weight") - 25..after(BY_RANK, "ffn_down.weight") + 32;
    let part = |number: u8, [tensors, keys]: [u64; 2], rest: &[u8]| {
        let mut bytes = [&BY_RANK[..8], &tensors.to_le_bytes(), &(keys + 2).to_le_bytes()].concat();
        for (key, value) in [("split.no", number), ("split.count", 2)] {
            bytes.extend(
                [&(key.len() as u64).to_le_bytes(), key.as_bytes(), &[2, 0, 0, 0, value, 0]]
                    .concat(),
            );
        }
        bytes.extend(rest);
        bytes.resize(bytes.len().next_multiple_of(32), 0);
        bytes
    };
    let data = &BY_RANK[infos.end.next_multiple_of(32)..];
    [
        part(0, [0, count(16)], &BY_RANK[24..infos.start]),
        [&part(1, [count(8), 0], &BY_RANK[infos]), data].concat(),
    ]
}

#[test]
fn each_exported_file_gives_its_folders_dump() {
    let exported = fs::read(EXPORT.join("vectors.json")).unwrap();
    let exported: serde_json::Value = serde_json::from_slice(&exported).unwrap();
    let families = [
        "gqa",
        "biases",
        "qwen3",
        "smollm3",
        "olmo2",
        "gpt2",
        "phi3-long",
        "gemma2",
        "gemma3",
        "granite",
        "granitemoe",
        "mixtral",
        "qwen3-moe",
        "gpt-oss-mxfp4",
        "yarn-given",
        "lfm2",
        "lfm2-moe",
        "gemma4",
        "gemma4-moe",
        "glm4-moe",
        "glm4-moe-lite",
        "nemotron-h",
        "nemotron-h-moe",
        "granite-hybrid",
        "olmo3",
        "ministral3",
    ];
    for name in families {
        assert_eq!(exported["gguf"][name], format!("models/{name}/model.gguf"));
        let sandbox = Sandbox::with_model(name);
        sandbox.run(&format!("{DECODE} m --attention-stages --dump a")).exits(0);
        sandbox.run(&format!("{DECODE} m/model.gguf --attention-stages --dump b")).exits(0);
        sandbox.run("samebits diff a b").exits(0);
    }
    for (name, lost) in [
        ("window-2", "sliding windows"),
        ("qwen3-5-moe", "keys and values of two sizes"),
        ("qwen3-next", "routing of experts"),
        ("deepseek-v3-plain", "RoPE"),
    ] {
        assert!(exported["not_gguf"][name].as_str().unwrap().ends_with(lost), "{name}");
    }
}

#[test]
fn the_ids_are_those_that_llama_cpp_gives() {
    for (file, text, ids) in [
        (BY_RANK, "ab ab12<|im_end|>b", "6,7,4,5,0,3"),
        (BY_SCORE, "aaa aab é<|end|>  a</s>b", "12,7,11,10,6,4,5,13,11,2,6,8"),
    ] {
        let decode = format!("samebits decode --model m.gguf --tokens 1 --prompt '{text}'");
        with_file(file).run(&decode).exits(0).says(&format!("prompt    {ids}\n"));
    }
    let no_tokenizer = Sandbox::with_model("gguf-floats");
    no_tokenizer
        .run("samebits decode --model m/model.gguf --tokens 1 --prompt a")
        .exits(2)
        .says("has no tokenizer");
    let unknown_rule = with_file(&patched("smollm", -1, b"x"));
    unknown_rule
        .run("samebits decode --model m.gguf --tokens 1 --prompt a")
        .exits(2)
        .says("\"smollx\" is not");
    unknown_rule.run(&format!("{DECODE} m.gguf")).exits(0);
}

#[test]
fn a_receipt_binds_every_byte_of_the_file() {
    let sandbox = with_file(BY_RANK);
    sandbox.run("samebits decode --model m.gguf --prompt ab --tokens 3 --receipt r").exits(0);
    assert!(sandbox.read("r").contains(&format!("weights-sha256 {}", Digest::of(BY_RANK))));
    sandbox.run("samebits verify r --model m.gguf").exits(0);
    // This changes no logit of that decode.
    sandbox.write("m.gguf", patched("bos_token_id", 4, &[1]));
    sandbox.run("samebits verify r --model m.gguf").exits(1).says("weights");
}

#[test]
fn a_split_model_is_opened_by_any_part_and_needs_them_all() {
    let (sandbox, names) = (with_file(BY_RANK), ["m-00001-of-00002.gguf", "m-00002-of-00002.gguf"]);
    names.iter().zip(parts()).for_each(|(name, bytes)| sandbox.write(name, bytes));
    sandbox.run(&format!("{DECODE} m.gguf --dump whole")).exits(0);
    for name in names {
        sandbox.run(&format!("{DECODE} {name} --dump split --receipt r")).exits(0);
        sandbox.run("samebits diff whole split").exits(0);
    }
    let hashes = parts().map(|bytes| Digest::of(&bytes).0);
    assert!(sandbox.read("r").contains(&Digest::of(hashes.as_flattened()).to_string()));

    fs::rename(sandbox.path(names[1]), sandbox.path("other.gguf")).unwrap();
    sandbox
        .run(&format!("{DECODE} {}", names[0]))
        .exits(2)
        .says("00002.gguf: there is no such file");
    sandbox.run(&format!("{DECODE} other.gguf")).exits(2).says("this is part 2 of 2");
}

#[test]
fn a_file_is_known_by_its_start_if_not_by_its_name() {
    let sandbox = Sandbox::new();
    sandbox.write("sha256-abc", BY_RANK);
    sandbox.run(&format!("{DECODE} sha256-abc")).exits(0);
    sandbox
        .run(&format!("{DECODE} absent.gguf"))
        .exits(2)
        .says("absent.gguf: there is no such file");
}

#[test]
fn a_file_that_is_cut_short_anywhere_says_so() {
    let sandbox = Sandbox::new();
    for len in (0..BY_RANK.len()).step_by(7) {
        sandbox.write("m.gguf", &BY_RANK[..len]);
        let error = samebits_checkpoint::Checkpoint::open(&sandbox.path("m.gguf"), None).err();
        assert!(error.unwrap().to_string().contains("cut short"), "at {len}");
    }
}

#[test]
fn a_hostile_or_unsupported_file_is_refused_by_name() {
    const HUGE: [u8; 8] = (1u64 << 62).to_le_bytes();
    let q8_0 = [Encoding::Q8_0.number().unwrap() as u8];
    for (bytes, message) in [
        (patched("GGUF", -4, b"GGML"), "not a GGUF file"),
        (patched("GGUF", 0, &[1]), "version 1 of GGUF"),
        (patched("GGUF", 0, &[0, 0, 0, 3]), "big-endian"),
        (patched("GGUF", 4, &HUGE), "the header claims 4611686018427387904 tensors"),
        (patched("GGUF", 20, &HUGE), "a name has"),
        (patched("ggml.tokens", 8, &HUGE), "the header is longer"),
        (patched("ggml.token_type", 8, &HUGE), "the header is longer"),
        (patched("ggml.tokens", 4, &[9]), "has values of type 9"),
        (patched("general.architecture", 12, b"mamba"), "the architecture \"mamba\""),
        (patched("head_count_kv", -2, b"xx"), "the key \"llama.attention.head_count_xx\""),
        (patched("block_count", 4, &[0xFF; 4]), "above the limit"),
        (patched("block_count", 4, &[2]), "tensor \"blk.1.attn_norm.weight\" is missing"),
        (patched("embedding_length", 4, &[64]), "has shape [10, 32]"),
        (patched("attn_q.weight", 0, &[9]), "has 9 dimensions"),
        (patched("attn_q.weight", 4, &[33]), "cannot be [32, 33] of Q4_0"),
        (patched("attn_q.weight", 12, &HUGE), "cannot be"),
        (patched("attn_q.weight", 20, &[21]), "type IQ3_S of tensor \"blk.0.attn_q.weight\""),
        (patched("attn_q.weight", 20, &[23]), "cannot be [32, 32] of IQ4_XS"),
        (patched("attn_q.weight", 20, &q8_0), "is out of place"),
        (patched("attn_q.weight", 24, &HUGE), "cut short"),
        (patched("blk.0.attn_k", -1, b"v"), "comes twice"),
    ] {
        with_file(&bytes).run(&format!("{DECODE} m.gguf")).exits(2).says(message);
    }
}

#[test]
fn a_damaged_key_of_another_block_is_refused_by_name() {
    // A key's value starts 4 bytes after its name, and a list's first entry 16.
    for (model, text, offset, new, message) in [
        ("qwen3-5", "ssm.inner_size", 4, 49, "ssm.inner_size = 49 does not split into 6 heads"),
        ("qwen3-5", "ssm.time_step_rank", 4, 0, "does not split into 0 heads"),
        ("qwen3-5", "ssm.group_count", 4, 4, "cannot share 4 keys"),
        ("qwen3-5", "recurrent_layers", 16, 0, "tensor \"blk.0.attn_q.weight\" is missing"),
        ("nemotron-h", "ssm.conv_kernel", 4, 5, "\"blk.0.ssm_conv1d.weight\" has shape"),
        ("deepseek-v3", "kv_lora_rank", 4, 0, "a size of its latent attention is 0"),
        ("deepseek-v3", "expert_gating_func", 4, 1, "expert_gating_func = 1 is not"),
        ("deepseek-v3", "expert_gating_func", -1, b'x', "a softmax router"),
        ("gemma4", "shared_kv_layers", 4, 4, "no earlier one to share keys with"),
        ("gemma4", "rope_freqs", -1, b'x', "rope_freqs is missing"),
    ] {
        let mut bytes = fs::read(EXPORT.join("models").join(model).join("model.gguf")).unwrap();
        let at = after(&bytes, text).wrapping_add_signed(offset);
        bytes[at] = new;
        with_file(&bytes).run(&format!("{DECODE} m.gguf")).exits(2).says(message);
    }
}

#[cfg(unix)]
#[test]
fn a_decoder_that_asks_for_gguf_gets_nothing_else() {
    let sandbox = Sandbox::new();
    let ask = r#"s/"protocol":1,/&"model_format":"gguf",/"#;
    let script = format!(
        "tee requests | '{}' serve | while read -r line; do printf '%s\\n' \"$line\" | sed '{ask}'; done",
        crate::SAMEBITS
    );
    sandbox.write("adapter.sh", script);
    let cases = "tiny/gqa/five-tokens families/mixtral extensions/window/window-2/logits probe/rope/scaling";
    let run = sandbox.run(&format!("samebits check {cases} --jobs 1 -- sh adapter.sh")).exits(2);
    run.says("6 of 6 cases passed")
        .says("tokenizer and hashes")
        .says("sliding windows")
        .says("round otherwise");
    let requests = sandbox.read("requests");
    assert_eq!(requests.matches("\"model\":").count(), requests.matches("model.gguf\"").count());
}

fn counted(text: &str) -> Vec<u8> {
    [&(text.len() as u64).to_le_bytes(), text.as_bytes()].concat()
}

/// The file with one more key. Spaces after its text keep the tensors aligned, though the header has
/// also grown by so many bytes.
fn with_key(file: &[u8], key: &str, text: &str, grown: isize) -> Vec<u8> {
    let entry = |text: &str| [counted(key), vec![8, 0, 0, 0], counted(text)].concat();
    let spaces = (-grown - entry(text).len() as isize).rem_euclid(32) as usize;
    let mut bytes =
        [&file[..24], &entry(&(text.to_owned() + &" ".repeat(spaces))), &file[24..]].concat();
    bytes[16] += 1;
    bytes
}

#[test]
fn other_names_for_a_pre_tokenizer_give_its_ids() {
    let ids = |name: &str| {
        let end = after(BY_RANK, "smollm");
        let file = [&BY_RANK[..end - 14], &counted(name), &BY_RANK[end..]].concat();
        let file = with_key(&file, "general.description", "", name.len() as isize - 6);
        let decode = "samebits decode --model m.gguf --tokens 1 --prompt 'ab ab12 ba' --json";
        with_file(&file).run(decode).exits(0).json()["prompt_token_ids"].take()
    };
    assert_eq!((ids("pixtral"), ids("phi-2")), (ids("tekken"), ids("gpt-2")));
}

#[test]
fn a_chat_ends_at_a_token_that_is_known_only_by_its_text() {
    let sandbox = Sandbox::with_model("silent");
    sandbox.configure(&serde_json::json!({"eos_token_id": 19}));
    // The model generates only the first token.
    for (first, generated) in [
        ("<|end|> a", "generated 0\n"),
        ("<end_of_turn> a", "generated 0\n"),
        ("<|return|> a <|end|> <|call|>", "generated 0\n"),
        // This is gpt-oss, whose replies have several messages.
        ("<|end|> a <|return|> <|call|>", "generated 0,0,0\n"),
        ("</s> a", "generated 0\n"),
        // These are Gemma 4, in which that is a tag of HTML.
        ("</s> a <|tool_response>", "generated 0,0,0\n"),
        ("<turn|> a", "generated 0\n"),
        ("<|user|> a", "generated 0,0,0\n"),
    ] {
        let tokens = first.split(' ').map(String::from).chain((0..).map(|n| format!("<{n}>")));
        let model = samebits_checkpoint::Checkpoint::open(&sandbox.path("m"), None).unwrap();
        let (mut gguf, mut file) = (model.into_gguf().unwrap(), Vec::new());
        gguf.set_tokens(&Vec::from_iter(tokens.take(20)));
        gguf.write(&mut file).unwrap();
        sandbox.write("m.gguf", with_key(&file, "tokenizer.chat_template", "a{{- '' -}}", 0));
        let chat = "samebits decode --model m.gguf --chat --prompt a --tokens 3 --receipt r";
        sandbox.run(chat).exits(0).says(generated);
        sandbox.run("samebits verify r --model m.gguf").exits(0);
    }
}
