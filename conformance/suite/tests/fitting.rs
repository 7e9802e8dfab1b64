//! Causes in a decoder that is not otherwise exact: it rounds every stage, and shows only logits.

use std::path::Path;

use samebits_checkpoint::Checkpoint;
use samebits_decoder::float::Flushed;
use samebits_decoder::ops::Linear;
use samebits_decoder::{Ops, Place, Reference, Spec, Stage};
use samebits_protocol::{
    Answer, Capability, Decoder, EngineDecoder, Forward, Hello, Precision, Record,
};
use samebits_suite::{Agreement, Options, Report, Status, Suite, check, fingerprint};

#[derive(Clone, Copy, Default)]
struct Engine {
    eps: Option<f32>,
    theta: Option<f32>,
    /// From this position on, the logits are in reverse order.
    garbled_from: Option<usize>,
    /// An activation that no family has.
    is_wavy: bool,
    is_fp32: bool,
}

impl Ops for Engine {
    type Num = Flushed;

    fn num(&self, x: f32) -> Flushed {
        Flushed::new(x)
    }

    /// Sixteen lanes, added in order.
    fn row(&self, linear: &Linear, row: usize, x: &[f32]) -> f32 {
        let mut lanes = [0.0; 16];
        for (at, (w, x)) in linear.weight.row(self, row).into_iter().zip(x).enumerate() {
            lanes[at % 16] += w * x;
        }
        lanes.iter().sum::<f32>() + linear.bias.map_or(0.0, |bias| bias[row])
    }

    fn rmsnorm(&self, x: &[f32], gain: &[f32], eps: f32) -> Vec<f32> {
        Spec.rmsnorm(x, gain, self.eps.unwrap_or(eps))
    }

    fn inv_freq(&self, head_dim: usize, theta: f32) -> Vec<f32> {
        Spec.inv_freq(head_dim, self.theta.unwrap_or(theta))
    }

    fn silu(&self, x: f32) -> f32 {
        Spec.silu(x) * if self.is_wavy { 1.0 + (3.0 * x).sin() / 2.0 } else { 1.0 }
    }

    fn stage(&self, place: Place, mut values: Vec<f32>) -> Vec<f32> {
        let is_garbled = self.garbled_from.is_some_and(|first| place.position() >= first);
        if place.stage() == Stage::Logits && is_garbled {
            values.reverse();
        }
        let round = |x: f32| if self.is_fp32 { x } else { half::bf16::from_f32(x).to_f32() };
        values.into_iter().map(round).collect()
    }
}

/// Declares nothing but `forward`. If `keeps_state`, every request after its first gets another eps.
struct LogitsOnly {
    engine: Engine,
    keeps_state: bool,
    has_run: bool,
}

impl Decoder for LogitsOnly {
    fn hello(&mut self) -> Answer<Hello> {
        let mut hello = Hello::new("inexact", &[Capability::Forward]);
        hello.precision = if self.engine.is_fp32 { Precision::Fp32 } else { Precision::Bf16 };
        Ok(hello)
    }

    fn forward(&mut self, request: &Forward, record: &mut Record) -> Answer<()> {
        let is_stale = std::mem::replace(&mut self.has_run, true) && self.keeps_state;
        let ops = if is_stale { Engine { eps: Some(1e-3), ..self.engine } } else { self.engine };
        let load = move |folder: &Path| {
            let (model, files) = Checkpoint::open(folder, None)?.load()?;
            Ok((Box::new(Reference::with_ops(model, ops)) as _, files))
        };
        EngineDecoder::new("inexact", ops, 1, load).forward(request, record)
    }
}

fn decoder(engine: Engine, keeps_state: bool) -> Box<dyn Decoder> {
    Box::new(LogitsOnly { engine, keeps_state, has_run: false })
}

fn run(engine: Engine, keeps_state: bool, filters: &[&str]) -> Report {
    let mut options = Options::default();
    options.selection.filters = filters.iter().map(|filter| filter.to_string()).collect();
    options.approximate = true;
    check(&Suite::builtin().unwrap(), &|| decoder(engine, keeps_state), &options, &|_| ()).unwrap()
}

fn headlines(report: &Report) -> Vec<String> {
    let mut headlines: Vec<_> = report.explanations.iter().map(|it| it.headline()).collect();
    headlines.sort();
    headlines
}

const CASES: &[&str] = &["probe/norm", "probe/rope/near", "probe/activation"];

#[test]
fn two_constants_are_fitted_and_get_a_heading_each() {
    let engine = Engine { eps: Some(7e-6), theta: Some(30_000.0), ..Engine::default() };
    assert_eq!(
        headlines(&run(engine, false, CASES)),
        [
            "rmsnorm: eps is 7e-6, the config says 1e-6 (§2.3)",
            "rope: theta is 30,000, the config says 10,000 (§7.1)"
        ]
    );
    assert!(run(Engine::default(), false, CASES).holds());
}

#[test]
fn a_fault_of_no_family_gets_no_cause() {
    let report = run(Engine { is_wavy: true, ..Engine::default() }, false, CASES);
    assert_eq!(headlines(&report), ["the feed-forward block: wrong logits"]);
}

fn needs(report: &Report) -> Vec<String> {
    report.explanations.iter().map(|it| it.smallest.as_ref().unwrap().needs_in_words()).collect()
}

#[test]
fn where_no_cause_fits_the_needs_remain() {
    let engine = Engine { garbled_from: Some(5), ..Engine::default() };
    assert_eq!(needs(&run(engine, false, CASES)), ["at least 6 tokens"]);
}

#[test]
fn state_is_not_taken_for_a_constant_alone() {
    let needs = needs(&run(Engine::default(), true, CASES));
    assert!(
        matches!(&needs[..], [only] if only.contains("an earlier request to the same process")),
        "{needs:?}"
    );
}

#[test]
fn a_fingerprint_can_be_read_from_20_log_probabilities() {
    let engine = Engine { eps: Some(2e-5), theta: Some(80_000.0), ..Engine::default() };
    let read = fingerprint(decoder(engine, false), &Options::default(), Some(20), &|_| ()).unwrap();
    let lines = |agreement| read.lines.iter().filter(move |line| line.agreement == agreement);
    assert_eq!(
        Vec::from_iter(lines(Agreement::Differs).map(|line| &*line.found)),
        ["eps is 2e-5, the config says 4e-5", "theta is 80,000, the config says 50,000"]
    );
    let unread = Vec::from_iter(lines(Agreement::Unread).map(|line| &*line.topic));
    assert_eq!((read.status, unread), (Status::Fails, vec!["cache", "window", "RoPE scaling"]));
}

#[test]
fn an_exact_check_says_how_an_inexact_decoder_adds() {
    let mut options = Options::default();
    options.selection.filters.push("tiny/head-24/five-tokens/logits".into());
    let start = || decoder(Engine { is_fp32: true, ..Engine::default() }, false);
    let report = check(&Suite::builtin().unwrap(), &start, &options, &|_| ()).unwrap();
    assert_eq!(
        report.explanations[0].sums,
        ["The terms of the last matvec: 16 lanes, added in order."]
    );
}
