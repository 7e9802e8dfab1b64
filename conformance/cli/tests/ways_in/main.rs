//! Every way into samebits, crossed with every way to be broken. Only the honest engine may get exit 0.
//! `conformance/python/tests/test_verdict.py` has Python's rows of the table.

mod broken;
mod particular;
mod server;

use std::net::TcpListener;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::LazyLock;
use std::{env, fs, io};

use broken::{Breakage, Broken};
use libtest_mimic::{Arguments, Failed, Trial};
use samebits_decoder::logprobs::Logprobs;
use samebits_protocol::{Decoder, Forward, Place, Stage};

const SAMEBITS: &str = env!("CARGO_BIN_EXE_samebits");

/// Arguments, in which each word in capitals stands for the broken engine in some form.
const WAYS_IN: [(&str, &str); 21] = [
    ("command", "check tiny/gqa tokenizer/bytes ops/exp invariance/ --offline -- DECODER"),
    (
        "command-approximate",
        "check tiny/gqa tokenizer/bytes ops/exp invariance/ --offline --approximate -- DECODER",
    ),
    ("invariance-alone", "check invariance/ --offline -- DECODER"),
    ("model", "check --model MODEL -- DECODER"),
    ("model-approximate", "check --model MODEL --approximate -- DECODER"),
    ("against-itself", "check tiny/gqa tokenizer/bytes ops/exp --against SAME -- DECODER"),
    ("against-itself-approximate", "check --model MODEL --approximate --against SAME -- DECODER"),
    ("against-honest-approximate", "check --model MODEL --approximate --against HONEST -- DECODER"),
    ("url", "check repeat history stream lengths --url URL"),
    ("url-model", "check reference --url URL --model MODEL --approximate --threads 1"),
    ("launch", "check tiny/gqa tiny/mha tiny/tied --launch SERVER"),
    ("fuzz", "fuzz --cases 6 --family llama --budget 1 -- DECODER"),
    ("fuzz-approximate", "fuzz --cases 6 --family llama --budget 1 --approximate -- DECODER"),
    ("fuzz-against-itself", "fuzz --cases 6 --family llama --budget 1 --against SAME -- DECODER"),
    ("probe", "probe -- DECODER"),
    ("probe-launch", "probe --launch SERVER"),
    ("diagnose", "diagnose DUMP --model MODEL"),
    ("diagnose-approximate", "diagnose DUMP --model MODEL --approximate --precision bf16"),
    ("score", "score LOG --model MODEL"),
    ("diff", "diff DUMP DUMP"),
    ("diff-approximate", "diff DUMP DUMP --approximate"),
];

const ODD_MODELS: &str = "version: 1
models:
  noisy:
    tiny:
      {hidden: 32, intermediate: 32, layers: 40, heads: 2, kv_heads: 2, vocab: 288,
       tensors: {q_proj: &large {exponents: [0, 1]}, k_proj: *large, o_proj: *large}}
  huge:
    tiny:
      {hidden: 8, intermediate: 8, layers: 1, heads: 1, kv_heads: 1, vocab: 64,
       tensors: {embed_tokens: {exponents: [17, 18]}}}
vectors:
  - {name: '{m}', for: {m: [noisy, huge]}, why: x, clauses: [10], decode: {model: '{m}', ids: [1], tokens: 1}}
";

static EXPORTS: LazyLock<PathBuf> = LazyLock::new(|| {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("ways-in");
    let _ = fs::remove_dir_all(&folder);
    fs::create_dir_all(folder.join("v")).unwrap();
    fs::write(folder.join("v/odd.yaml"), ODD_MODELS).unwrap();
    for line in ["export all", "regen --vectors v", "export odd --vectors v"] {
        let mut command = Command::new(SAMEBITS);
        command.arg("vectors").args(line.split(' ')).current_dir(&folder).output().unwrap();
    }
    folder
});
static MODEL: LazyLock<PathBuf> = LazyLock::new(|| EXPORTS.join("all/models/bytes"));

fn three_tokens() -> Forward {
    let mut pass = Forward::new(&MODEL, vec![vec![5], vec![6], vec![7]]);
    pass.stages = vec![Stage::Embed];
    pass
}

fn write_dump(path: &Path, breakage: Breakage) {
    let mut writer = samebits_dump::Writer::create(path).unwrap();
    let mut engine =
        Broken::new(if breakage == Breakage::Crashing { Breakage::Honest } else { breakage });
    let _ = engine.forward(&three_tokens(), &mut |place, values| {
        if breakage != Breakage::NearlyEmpty || place.stage() == Stage::Embed {
            writer.record(place, values);
        }
    });
    writer.finish().unwrap();
    if breakage == Breakage::Crashing {
        let whole = fs::read(path).unwrap();
        fs::write(path, &whole[..whole.len() - 10]).unwrap();
    }
}

/// One row, with the log-probabilities that the engine gives its tokens.
fn log(breakage: Breakage) -> String {
    let (ids, mut logprobs) = (Vec::from_iter(5..35), Vec::new());
    let mut engine =
        Broken::new(if breakage == Breakage::Crashing { Breakage::Honest } else { breakage });
    let _ = engine.forward(
        &Forward::new(&MODEL, ids.iter().map(|&id| vec![id]).collect()),
        &mut |place, logits| {
            logprobs
                .extend(ids.get(place.position() + 1).and_then(|&id| Logprobs::new(logits).of(id)));
        },
    );
    logprobs.truncate(if breakage == Breakage::NearlyEmpty { 1 } else { ids.len() });
    let row = serde_json::json!({"prompt_token_ids": ids[..1], "token_ids": ids[1..], "logprobs": logprobs}).to_string();
    if breakage == Breakage::Crashing { format!("{row}\n{row:.50}") } else { row }
}

/// The exit code must be one of `codes`, and what is printed must have `words`.
fn cross(arguments: &str, breakage: Breakage, codes: &[i32], words: &str) -> Result<(), Failed> {
    let (folder, own) = (tempfile::tempdir()?, env::current_exe()?.display().to_string());
    let [name, dump, starts] = [format!("{breakage:?}"), "dump".into(), "starts".into()];
    let line = |words: &[&str]| vec![shlex::try_join(words.iter().copied()).unwrap()];
    let expand = |word: &str| match word {
        "DECODER" => vec![own.clone(), "as-decoder".into(), name.clone()],
        "SAME" => line(&[&own, "as-decoder", &name]),
        "HONEST" => line(&[&own, "as-decoder", "Honest"]),
        "DECLINING" => line(&[&own, "as-decoder", "Declining"]),
        "SERVER" => line(&[&own, "as-server", &name, "{port}", "{dir}", &starts]),
        "MODEL" => vec![MODEL.display().to_string()],
        "NOISY" | "HUGE" => {
            vec![EXPORTS.join("odd/models").join(word.to_lowercase()).display().to_string()]
        }
        "HONEST_THEN_DUMP" => {
            let path = folder.path().join(&dump);
            let decodes = [Breakage::Honest, breakage].map(|breakage| {
                write_dump(&path, breakage);
                fs::read(&path).unwrap()
            });
            fs::write(path, decodes.concat()).unwrap();
            vec![dump.clone()]
        }
        "CUT_DUMP" => {
            let mut writer = samebits_dump::Writer::create(&folder.path().join(&dump)).unwrap();
            let mut before_last_logits = |place: Place, values: &[f32]| {
                if place < Place::new(2, 0, Stage::Logits) {
                    writer.record(place, values);
                }
            };
            Broken::new(breakage).forward(&three_tokens(), &mut before_last_logits).unwrap();
            writer.finish().unwrap();
            vec![dump.clone()]
        }
        "KNOWN_LOGITS" => {
            fs::write(folder.path().join("known"), "tiny/*\n").unwrap();
            vec!["--known-failures".into(), "known".into()]
        }
        "DUMP" => {
            write_dump(&folder.path().join(&dump), breakage);
            vec![dump.clone()]
        }
        "LOG" => {
            fs::write(folder.path().join("log"), log(breakage)).unwrap();
            vec!["log".into()]
        }
        "URL" => {
            let listener = TcpListener::bind("127.0.0.1:0").unwrap();
            let address = listener.local_addr().unwrap();
            std::thread::spawn(move || server::serve(listener, &MODEL, breakage));
            vec![address.to_string()]
        }
        _ => vec![word.into()],
    };
    let mut command = Command::new(SAMEBITS);
    let arguments = arguments.replacen("check ", "check --no-diagnosis ", 1);
    command
        .args(arguments.split(' ').flat_map(expand))
        .current_dir(&folder)
        .env("XDG_CACHE_HOME", folder.path());
    let output = command.output()?;
    let said = String::from_utf8_lossy(&[output.stdout, output.stderr].concat()).into_owned();
    match output.status.code() {
        Some(code) if codes.contains(&code) && said.contains(words) => Ok(()),
        code => Err(format!("it exited with {code:?}:\n{said}").into()),
    }
}

/// A launched server starts well for the greeting and one model, whatever it does later.
fn launched(breakage: Breakage, port: &str, model: &Path, starts: &Path) -> io::Result<()> {
    let count = fs::read(starts).unwrap_or_default().len();
    fs::write(starts, vec![0; count + 1])?;
    let breakage = match breakage {
        Breakage::Crashing | Breakage::NearlyEmpty | Breakage::Raising if count < 2 => {
            Breakage::Honest
        }
        Breakage::Raising => {
            eprintln!("Traceback (most recent call last):\nIndexError: list index out of range");
            std::process::exit(1)
        }
        Breakage::Declining if count < 1 => Breakage::Honest,
        Breakage::Crashing => std::process::abort(),
        Breakage::Declining | Breakage::NearlyEmpty => std::process::exit(1),
        other => other,
    };
    server::serve(TcpListener::bind(format!("127.0.0.1:{port}"))?, model, breakage);
    Ok(())
}

fn main() -> io::Result<()> {
    let arguments = Vec::from_iter(env::args().skip(1));
    match Vec::from_iter(arguments.iter().map(String::as_str))[..] {
        ["as-decoder", name] => samebits_protocol::serve(
            &mut Broken::new(Breakage::named(name)),
            io::stdin().lock(),
            io::stdout(),
        ),
        ["as-server", name, port, model, starts] => {
            launched(Breakage::named(name), port, model.as_ref(), starts.as_ref())
        }
        _ => {
            let crossed = WAYS_IN.into_iter().flat_map(|(way, arguments)| {
                Breakage::GROSS.map(|it| {
                    let codes: &[i32] = if it == Breakage::Honest { &[0] } else { &[1, 2, 125] };
                    Trial::test(format!("{way}::{it:?}"), move || cross(arguments, it, codes, ""))
                })
            });
            let particular = particular::ROWS.iter().map(|&(name, arguments, it, code, words)| {
                Trial::test(format!("particular::{name}"), move || {
                    cross(arguments, it, &[code], words)
                })
            });
            libtest_mimic::run(&Arguments::from_args(), crossed.chain(particular).collect()).exit()
        }
    }
}
