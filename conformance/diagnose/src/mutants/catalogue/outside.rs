//! Faults outside the pass: in loading, tokenizing, scheduling, stopping and hashing.

use samebits_checkpoint::CONFIG_FILE;
use samebits_decoder::{Digest, Stage};
use serde_json::{Value, json};

use crate::edit::{Part, each_value};
use crate::mutants::order::{Fold, Order};
use crate::mutants::outside::Situation;
use crate::mutants::{Mutant, Reach};

/// Another kernel takes over in some situation.
fn depends_on(
    what: &str,
    clause: &'static str,
    cause: &str,
    when: fn(Situation) -> bool,
) -> Mutant {
    Mutant::new(&format!("depends-on-{what}"), clause, cause, move |f| {
        (f.order, f.order_when) = (Some(Order::Lanes(4, Fold::Halves)), Some(when));
    })
}

fn forget(json: &mut Value, key: &str) {
    json.as_object_mut().map(|object| object.remove(key));
}

fn set(json: &mut Value, pointer: &str, value: Value) {
    if let Some(slot) = json.pointer_mut(pointer) {
        *slot = value;
    }
}

fn size(json: &Value, pointer: &str) -> Option<usize> {
    Some(json.pointer(pointer)?.as_u64()? as usize)
}

pub fn all() -> Vec<Mutant> {
    let mut all = mutants! {
        "nan-logits-ignored" "X2" "a NaN logit is passed over":
            [Stage::Logits] => each_value(Part::Result, |logit| logit.max(f32::NEG_INFINITY));
        "rope-scaling-ignored" "X4" "rope_scaling is neither used nor refused":
            outside.file = Some((CONFIG_FILE, |config| forget(config, "rope_scaling")));
        "activation-ignored" "X4" "hidden_act is not read":
            outside.file = Some((CONFIG_FILE, |config| forget(config, "hidden_act")));
        "context-unchecked" "X4" "positions past the context are accepted":
            outside.model = Some(|model| model.parts_mut().0.context = usize::MAX);
        "ids-clamped" "X4" "an id outside the vocabulary becomes the last token":
            outside.chunk = Some(|config, _, ids| {
                ids.iter_mut().for_each(|id| *id = (*id).min(config.vocab as u32 - 1));
            });
        "digits-not-split" "3.1" "the tokenizer keeps runs of digits together":
            outside.tokenizer = Some(|json| {
                set(json, "/pre_tokenizer/pretokenizers/0/individual_digits", json!(false))
            });
        "words-not-split" "3.1" "the tokenizer merges across words":
            outside.tokenizer =
                Some(|json| set(json, "/pre_tokenizer/pretokenizers/1/use_regex", json!(false)));
        "prefix-space" "3.1" "the tokenizer puts a space before the text":
            outside.tokenizer = Some(|json| {
                set(json, "/pre_tokenizer/pretokenizers/1/add_prefix_space", json!(true))
            });
        "text-normalised" "3.1" "the tokenizer normalises to NFC":
            outside.tokenizer = Some(|json| set(json, "/normalizer", json!({"type": "NFC"})));
        "truncation-obeyed" "3.1" "the truncation in tokenizer.json is obeyed":
            outside.ids = Some(|json, ids| {
                ids.truncate(size(json, "/truncation/max_length").unwrap_or(usize::MAX))
            });
        "padding-obeyed" "3.1" "the padding in tokenizer.json is obeyed":
            outside.ids = Some(|json, ids| {
                ids.resize(ids.len().max(size(json, "/padding/strategy/Fixed").unwrap_or(0)), 0);
            });
        "unknown-byte-token" "3.1.5" "a byte without a token becomes token 0":
            outside.tokenizer = Some(|json| set(json, "/model/unk_token", json!("<|endoftext|>")));
        "special-text-spelled" "X5" "special-token text is spelled out":
            outside.tokenizer = Some(|json| set(json, "/added_tokens", json!([])));
        "tokenizer-adds-bos" "3.3" "the tokenizer adds a BOS token":
            outside.ids = Some(|_, ids| ids.insert(0, 0));
        "engine-adds-bos" "3.3" "the engine feeds a BOS token first":
            outside.chunk = Some(|_, first, ids| _ = ids.splice(..0, first.then_some(0)));
        "stops-at-end-of-text" "3.4" "end-of-text stops the decode":
            outside.transcript = Some(|transcript| {
                let end = transcript.steps.iter().position(|&(_, token)| token == 0);
                transcript.steps.truncate(end.map_or(usize::MAX, |end| end + 1));
            });
        "wrong-drafts-kept" "3.4 3.5 X7 X70" "rejected draft tokens stay in the cache":
            outside.keeps_wrong_drafts = true;
        "stage-unrecorded" "9.5" "a stage is recorded inside a debug assertion, so never":
            outside.unrecorded = Some(Stage::OProj);
        "witness-no-table" "6.6 12.1" "the witness lacks the table digest":
            outside.transcript = Some(|transcript| _ = transcript.header.remove(3));
        "witness-no-frequencies" "7.2 12.1" "the witness lacks the frequency digest":
            outside.transcript = Some(|transcript| _ = transcript.header.pop());
        "witness-field-order" "12.1" "the witness has the config before the tokenizer":
            outside.transcript = Some(|transcript| transcript.header.swap(1, 2));
        "witness-hex" "12.1" "the witness has its hashes as hex":
            outside.transcript = Some(|transcript| {
                for field in &mut transcript.header {
                    *field = field
                        .first_chunk()
                        .map(|&raw| Digest(raw).to_string())
                        .unwrap_or_default()
                        .into();
                }
            });
        "witness-no-logits" "12.1" "the witness lacks the logits":
            outside.transcript =
                Some(|transcript| transcript.steps.iter_mut().for_each(|step| step.0.clear()));
        "argmax-digest-no-prompt" "12.2" "the argmax digest lacks the prompt":
            outside.transcript = Some(|transcript| transcript.argmax_prompt.clear());
    };
    let autotuned = "an autotuner tries another kernel on every other run";
    all.extend([
        depends_on("chunk", "X7", "a chunk of several tokens takes another kernel", |s| {
            s.chunk > 1
        }),
        depends_on("batch", "X7", "a batch of several sequences takes another kernel", |s| {
            s.sequences > 1
        }),
        depends_on("threads", "X7", "each sum is split among the threads", |s| s.threads > 1),
        depends_on("history", "12.4", autotuned, |s| s.runs > 0 && s.runs % 2 == 0),
    ]);
    super::reaching(Reach::OutsidePass, all)
}
