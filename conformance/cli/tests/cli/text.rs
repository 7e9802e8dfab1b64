//! From a prompt's text to ids, and from ids back to text.

use samebits_checkpoint::Tokenizer;
use serde_json::{Value, json};

use crate::Sandbox;

const WORDS: [&str; 10] =
    ["▁b", "▁a", "▁c", "▁", "d", "<0x41>", "<0xE2>", "<0x82>", "<0xAC>", "<0xFF>"];

/// A tokenizer of SentencePiece's kind, with either of the decoders that such models have.
fn sentencepiece(byte_fallback: bool) -> String {
    let metaspace = json!({"type": "Metaspace", "replacement": "▁", "prepend_scheme": "always"});
    let llama = json!({"type": "Sequence", "decoders": [
        {"type": "Replace", "pattern": {"String": "▁"}, "content": " "},
        {"type": "ByteFallback"},
        {"type": "Fuse"},
        {"type": "Strip", "content": " ", "start": 1, "stop": 0},
    ]});
    let vocab: serde_json::Map<String, Value> =
        WORDS.iter().zip(0..).map(|(&word, id)| (word.into(), id.into())).collect();
    let decoder = if byte_fallback { &llama } else { &metaspace };
    let model = json!({"type": "WordLevel", "vocab": vocab, "unk_token": "d"});
    json!({"pre_tokenizer": metaspace, "decoder": decoder, "model": model}).to_string()
}

#[test]
fn streamed_text_joins_characters_that_are_split_across_tokens() {
    let sandbox = Sandbox::with_model("bytes");
    let tokenizer = samebits_checkpoint::Checkpoint::open(&sandbox.path("m"), None)
        .unwrap()
        .tokenizer()
        .unwrap();
    let ids = tokenizer.encode("a👍文 文").unwrap();
    let mut stream = tokenizer.stream();
    let pieces: Vec<String> = ids[..ids.len() - 1].iter().map(|&id| stream.push(id)).collect();
    assert_eq!(pieces, ["a", "", "", "", "👍", "", "", "文", " ", "", ""]);
    assert_eq!(stream.finish(), "\u{FFFD}");
}

#[test]
fn streamed_text_is_the_tokenizers_own_for_every_short_sequence() {
    // One id more than the tokenizer has, as from a padded vocabulary.
    let ids = WORDS.len() as u32 + 1;
    for byte_fallback in [false, true] {
        let json = sentencepiece(byte_fallback);
        let tokenizer = Tokenizer::from_json(json.as_bytes(), "t".as_ref()).unwrap();
        for number in 0..ids.pow(4) {
            let sequence = [0, 1, 2, 3].map(|digit| number / ids.pow(digit) % ids);
            let mut stream = tokenizer.stream();
            let text = sequence.map(|id| stream.push(id)).concat() + &stream.finish();
            assert_eq!(text, tokenizer.decode(&sequence).unwrap(), "{sequence:?}");
        }
    }
}

#[test]
fn the_space_between_a_prompt_and_its_first_token_is_printed() {
    let sandbox = Sandbox::with_model("silent");
    for byte_fallback in [false, true] {
        sandbox.write("m/tokenizer.json", sentencepiece(byte_fallback));
        let run = sandbox.run("samebits decode --model m --prompt a --tokens 2").exits(0);
        assert_eq!(run.stdout.lines().next(), Some("a b b"));
    }
}

#[test]
fn a_byte_order_mark_is_no_part_of_a_prompt() {
    let sandbox = Sandbox::with_model("bytes");
    let decode = |bytes: Vec<u8>| {
        sandbox.write("p", bytes);
        sandbox.run("samebits decode --model m --prompt-file p --tokens 1 --json").exits(0).json()
    };
    let (plain, marked) = (decode("café\r\n".into()), "\u{FEFF}café\r\n");
    assert_eq!(decode(marked.into()), plain);
    assert_eq!(decode(marked.encode_utf16().flat_map(u16::to_le_bytes).collect()), plain);
    assert_ne!(decode("café\n".into()), plain);
}

#[test]
#[cfg(target_os = "linux")]
fn a_huge_text_is_refused_without_being_tokenized_whole() {
    let sandbox = Sandbox::with_model("bytes");
    sandbox.write("capped", "ulimit -d 300000; ulimit -t 20; exec \"$@\"");
    sandbox.write("p", "the cat ".repeat(2 << 20));
    sandbox
        .run("sh capped samebits decode --model m --prompt-file p --tokens 1")
        .exits(2)
        .says("far more tokens than the model's context of 64");

    sandbox.run("samebits decode --model m --prompt zz --tokens 1 --seed 1 --receipt r").exits(0);
    sandbox.replace("r", "7a7a\n", &("7a20".repeat(6 << 20) + "\n"));
    sandbox.run("sh capped samebits verify r --model m").exits(1).says("far more tokens");
}
