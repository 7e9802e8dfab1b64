//! Every parser that we wrote, on any bytes. The fuzzer and the tests share this file.

use std::fs;
use std::path::Path;

use samebits_checkpoint::{Checkpoint, parse_config};
use samebits_dump::{Dump, diff};
use samebits_experiments::{Manifest, Options, Subject};
use samebits_files::{Scratch, parse_ids};
use samebits_protocol::{EngineKind, serve};
use samebits_receipt::Receipt;
use samebits_score::{ExactModel, Scorer, Verdict};
use samebits_suite::{KnownFailures, Suite, cis2};

/// Returns whether the input was accepted. It must not panic, hang, or take much memory.
pub type Parser = fn(&[u8]) -> bool;

const CONFIG: &[u8] = include_bytes!("inputs/config/valid");
const WEIGHTS: &[u8] = include_bytes!("inputs/weights/valid");

pub const ALL: &[(&str, Parser)] = &[
    ("config", |input| {
        parse_config(input, "config.json".as_ref()).is_ok()
            && loads(&[("config.json", input), ("model.safetensors", WEIGHTS)])
    }),
    ("weights", |input| loads(&[("config.json", CONFIG), ("model.safetensors", input)])),
    ("index", |input| {
        loads(&[("config.json", CONFIG), ("model.safetensors.index.json", input), ("a", WEIGHTS)])
    }),
    ("gguf", |input| {
        with_files(&[("model.gguf", input)], |folder| {
            let Ok(checkpoint) = Checkpoint::open(&folder.join("model.gguf"), None) else {
                return false;
            };
            let ids = checkpoint.tokenizer().and_then(|it| it.decode(&it.encode("ab é</s> 12")?));
            let loaded = EngineKind::Reference.load(checkpoint);
            loaded.is_ok_and(|(mut engine, _)| engine.feed(&[0, 0], &mut ()).is_ok()) && ids.is_ok()
        })
    }),
    ("dump", |input| {
        with_files(&[("dump", input)], |folder| {
            Dump::open(&folder.join("dump")).and_then(|dump| diff(&dump, &dump, None, &[])).is_ok()
        })
    }),
    ("receipt", |input| {
        let Ok(receipt) = String::from_utf8_lossy(input).parse::<Receipt>() else { return false };
        assert_eq!(receipt.to_string().parse(), Ok(receipt));
        true
    }),
    ("vectors", |input| {
        with_files(&[("v.yaml", input)], |folder| {
            Suite::load(folder).map(|suite| suite.cases()).is_ok()
        })
    }),
    ("known-failures", |input| {
        with_files(&[("known", input)], |folder| KnownFailures::read(&folder.join("known")).is_ok())
    }),
    ("manifest", |input| {
        Manifest::parse("m", &String::from_utf8_lossy(input), &Options::default()).is_ok()
    }),
    ("subject", |input| Subject::preview(&String::from_utf8_lossy(input)).is_ok()),
    ("token-ids", |input| parse_ids(&String::from_utf8_lossy(input)).is_ok()),
    ("requests", |input| {
        // A request that names a file is left out, since the fuzzer could name any.
        let (text, mut replies) = (String::from_utf8_lossy(input), Vec::new());
        !text.contains("model")
            && !text.contains('\\')
            && serve(&mut *EngineKind::Reference.decoder(), input, &mut replies).is_ok()
            && String::from_utf8_lossy(&replies).contains(r#""status":"ok""#)
    }),
    ("cis2-ops", |input| {
        let input = String::from_utf8_lossy(input);
        cis2::answer(&mut *EngineKind::Reference.decoder(), None, &input).is_ok()
    }),
    ("server-reply", |input| samebits_http::accepts(&String::from_utf8_lossy(input))),
    #[cfg(feature = "http")]
    ("server-request", |input| samebits_server::accepts(&SERVED, input)),
    ("log", scores),
    ("idx", |input| samebits_train::parse_idx(input).is_ok()),
    ("checkpoint", |mut input| {
        let len = input.len() as u64;
        samebits_train::SavedRun::parse(&mut input, len).is_ok()
    }),
    ("binary", |input| samebits_experiments::audit::Audit::of_bytes(input).is_ok()),
];

/// A model with a tokenizer and a chat template.
#[cfg(feature = "http")]
static SERVED: std::sync::LazyLock<samebits_server::Model> = std::sync::LazyLock::new(|| {
    let folder = Scratch::new().unwrap();
    let file = folder.path().join("model.gguf");
    fs::write(&file, include_bytes!("inputs/gguf/valid")).unwrap();
    let tokenizer = Checkpoint::open(&file, None).unwrap().tokenizer().ok();
    fs::write(folder.path().join("config.json"), CONFIG).unwrap();
    fs::write(folder.path().join("model.safetensors"), WEIGHTS).unwrap();
    fs::write(folder.path().join("chat_template.jinja"), "{{ messages | tojson }}").unwrap();
    let checkpoint = Checkpoint::open(folder.path(), None).unwrap();
    let (config, template) = (checkpoint.config().clone(), checkpoint.chat_template().unwrap());
    let chat: samebits_checkpoint::Chat = Box::new(move |messages, variables| {
        let refused = |problem| samebits_checkpoint::Error::Invalid { path: "".into(), problem };
        template.render(messages, variables).map_err(refused)
    });
    let (_, files) = EngineKind::Reference.load(checkpoint).unwrap();
    let (name, in_cis2, encoder, stop_tokens) = Default::default();
    let chat = Some(chat);
    samebits_server::Model { name, config, files, in_cis2, tokenizer, encoder, chat, stop_tokens }
});

/// Whether a log has replies, and no bad row. Its causes are looked for too.
fn scores(log: &[u8]) -> bool {
    with_files(&[("model.gguf", include_bytes!("inputs/gguf/valid"))], |folder| {
        let checkpoint = Checkpoint::open(&folder.join("model.gguf"), None).unwrap();
        let mut model = ExactModel::load(checkpoint, None, Default::default()).unwrap();
        let options = samebits_score::Options::new(samebits_protocol::Precision::Bf16);
        let scorer = Scorer::new(&mut model, options, &|_| ());
        let report =
            samebits_suite::score_log(scorer, log, None, |_| Ok::<_, samebits_score::Error>(()));
        report.is_ok_and(|it| it.summary.replies() > 0 && it.summary.count(Verdict::BadRow) == 0)
    })
}

fn with_files(files: &[(&str, &[u8])], read: impl Fn(&Path) -> bool) -> bool {
    let folder = Scratch::new().unwrap();
    files.iter().for_each(|(name, bytes)| fs::write(folder.path().join(name), bytes).unwrap());
    read(folder.path())
}

fn loads(files: &[(&str, &[u8])]) -> bool {
    with_files(files, |folder| Checkpoint::open(folder, None).and_then(Checkpoint::load).is_ok())
}
