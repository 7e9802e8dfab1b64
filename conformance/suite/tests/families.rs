//! Inexact engines of the later families: their bugs are named, and their rounding is no fault.

use std::path::Path;

use samebits_checkpoint::Checkpoint;
use samebits_decoder::float::Flushed;
use samebits_decoder::ops::{Linear, experts};
use samebits_decoder::{Ops, Place, Reference, Spec, Stage};
use samebits_diagnose::mutants::{Mutant, mutated};
use samebits_protocol::{
    Answer, Decoder, EngineDecoder, Failure, Forward, Hello, Precision, Record,
};
use samebits_suite::{Options, Outcome, Report, Suite, check};

/// Rounds what it shows to bf16. It declines the long probes, which would take most of the time.
struct Declaring {
    decoder: Box<dyn Decoder>,
    precision: Precision,
    shows: fn(&Stage) -> bool,
}

impl Decoder for Declaring {
    fn hello(&mut self) -> Answer<Hello> {
        let mut hello = self.decoder.hello()?;
        hello.precision = self.precision;
        hello.stages.retain(self.shows);
        hello.capabilities.retain(|it| it.to_string() != "generate");
        Ok(hello)
    }

    fn forward(&mut self, request: &Forward, record: &mut Record) -> Answer<()> {
        if request.chunks.iter().map(Vec::len).sum::<usize>() > 128 {
            return Err(Failure::Unsupported("too long".into()));
        }
        self.decoder.forward(request, &mut |place, values| record(place, &in_bf16(values.into())))
    }
}

fn in_bf16(values: Vec<f32>) -> Vec<f32> {
    values.into_iter().map(|x| half::bf16::from_f32(x).to_f32()).collect()
}

fn run(
    decoder: impl Fn() -> Box<dyn Decoder> + Sync,
    (precision, shows): (Precision, fn(&Stage) -> bool),
    filters: &[&str],
) -> Report {
    let mut options = Options::default();
    options.selection.filters = filters.iter().map(|filter| filter.to_string()).collect();
    options.approximate = true;
    let start = || Box::new(Declaring { decoder: decoder(), precision, shows }) as _;
    check(&Suite::builtin().unwrap(), &start, &options, &|_| ()).unwrap()
}

const LOGITS_ONLY: (Precision, fn(&Stage) -> bool) = (Precision::Bf16, |_| false);

#[derive(Clone, Copy)]
enum Engine {
    /// Of two experts that are closer than this, it chooses the worse.
    Contrary(f32),
    /// It rounds a quantised matrix's input to whole numbers up to this.
    Quantising(f32),
}

impl Ops for Engine {
    type Num = Flushed;

    fn num(&self, x: f32) -> Flushed {
        Flushed::new(x)
    }

    fn choose(&self, logits: &[f32], count: usize) -> Vec<usize> {
        let best = Spec.choose(logits, count);
        let Engine::Contrary(margin) = *self else { return best };
        let lowered = |(e, &x): (usize, &f32)| if best.contains(&e) { x - margin } else { x };
        experts::choose(self, &Vec::from_iter(logits.iter().enumerate().map(lowered)), count)
    }

    fn project(&self, linear: &Linear, x: &[f32]) -> Vec<f32> {
        let (Engine::Quantising(greatest), block @ 2..) =
            (*self, linear.weight.encoding().block().0)
        else {
            return Spec.project(linear, x);
        };
        let quantise = |x: &[f32]| {
            let step = x.iter().fold(f32::MIN_POSITIVE, |max, x| x.abs().max(max)) / greatest;
            Vec::from_iter(x.iter().map(|x| (x / step).round() * step))
        };
        Spec.project(linear, &Vec::from_iter(x.chunks(block).flat_map(quantise)))
    }

    fn stage(&self, _: Place, values: Vec<f32>) -> Vec<f32> {
        in_bf16(values)
    }
}

impl Engine {
    fn decoder(self) -> Box<dyn Decoder> {
        Box::new(EngineDecoder::new("inexact", self, 1, move |folder: &Path| {
            let (model, files) = Checkpoint::open(folder, None)?.load()?;
            Ok((Box::new(Reference::with_ops(model, self)) as _, files))
        }))
    }
}

fn outcomes(report: &Report) -> Vec<Outcome> {
    let asked = report.cases.iter().filter(|it| !it.left_out && it.outcome != Outcome::Unsupported);
    asked.map(|it| it.outcome).collect()
}

#[test]
fn a_routers_near_tie_is_rounding_and_a_clear_choice_is_not() {
    let cases = ["probe/router/ties"];
    assert_eq!(
        outcomes(&run(|| Engine::Contrary(0.01).decoder(), LOGITS_ONLY, &cases)),
        [Outcome::Pass]
    );
    assert_eq!(
        outcomes(&run(|| Engine::Contrary(0.6).decoder(), LOGITS_ONLY, &cases)),
        [Outcome::Fail]
    );

    let cases =
        ["families/granitemoe/stages", "families/mixtral/stages", "families/qwen3-moe/stages"];
    let shown: [fn(&Stage) -> bool; 2] = [|_| true, |stage| stage.in_cis2()];
    for shows in shown {
        let run = |margin| {
            run(move || Engine::Contrary(margin).decoder(), (Precision::Bf16, shows), &cases)
        };
        assert_eq!(outcomes(&run(0.004)), [Outcome::Pass; 3]);
        assert_eq!(outcomes(&run(0.3)), [Outcome::Fail; 3]);
    }
}

#[test]
fn eight_bit_activations_pass_only_as_q8_and_the_report_says_what_they_hide() {
    let cases = ["families/gguf-blocks-of-256/stages", "families/gguf-blocks-of-256/logits"];
    let run = |greatest, precision| {
        run(move || Engine::Quantising(greatest).decoder(), (precision, |_| true), &cases)
    };
    let honest = run(127.0, Precision::Q8);
    assert_eq!(outcomes(&honest), [Outcome::Pass; 2]);
    let hidden = honest.cases.iter().find_map(|result| result.hidden_by_q8).unwrap();
    assert!((0.02..0.2).contains(&hidden), "{hidden}");
    assert!(!run(127.0, Precision::Bf16).holds());
    assert!(!run(15.0, Precision::Q8).holds());
}

/// In 16 bits no mutant is tried, so each cause is a fitted one.
#[test]
fn each_familys_bug_is_named_from_bf16_logits() {
    for (name, filter) in [
        ("layernorm-uncentred", "probe/norm/layer"),
        ("longrope-stale-keys", "families/phi3-long/logits"),
        ("partial-rope-ignored", "families/phi3/logits"),
        ("qk-norm-per-head", "extensions/post-norms/olmo2/logits"),
        ("softcaps-missing", "families/gemma2/logits"),
        ("gemma-gain-without-one", "families/gemma2/logits"),
        ("window-layers-scaled", "families/gemma3/logits"),
        ("score-multiplier-on-top", "probe/scores/multipliers"),
        ("topk-norm-lost", "probe/router/"),
        ("sinks-ignored", "probe/scores/sinks"),
        ("yarn-bounds-rounded", "probe/rope/yarn-bounds"),
        ("yarn-betas-swapped", "probe/rope/yarn"),
        ("nibbles-as-neighbours", "probe/blocks/q4_0"),
        ("block-minimum-dropped", "probe/blocks/q4_k"),
    ] {
        let mutants = [Mutant::named(name).unwrap()];
        let report = run(|| mutated(&mutants), LOGITS_ONLY, &[filter]);
        let causes =
            report.explanations.iter().map(|it| it.cause.as_ref().map(|it| &it.description));
        assert_eq!(Vec::from_iter(causes), [Some(&mutants[0].cause)], "{name}");
    }
}

/// Its GPT-2 has code of its own, without the fault.
struct SparingGpt2([Box<dyn Decoder>; 2]);

impl Decoder for SparingGpt2 {
    fn hello(&mut self) -> Answer<Hello> {
        self.0[0].hello()
    }

    fn forward(&mut self, request: &Forward, record: &mut Record) -> Answer<()> {
        let config = std::fs::read_to_string(request.model.join("config.json")).unwrap_or_default();
        self.0[usize::from(config.contains("gpt2"))].forward(request, record)
    }
}

/// Granite has a multiplier in place of the scale, so the mutant spares it too.
#[test]
fn a_fault_that_spares_some_families_is_one_cause() {
    let mutant = Mutant::named("scale-missing").unwrap();
    let decoder = || Box::new(SparingGpt2([mutated(&[mutant]), mutated(&[])])) as _;
    let cases = ["probe/scores/scale", "families/gpt2/logits", "families/phi3-long/logits"];
    let report = run(decoder, LOGITS_ONLY, &cases);
    assert_eq!(
        Vec::from_iter(report.explanations.iter().map(|it| it.headline())),
        ["scores: scores are not scaled (§9.2)"]
    );
}
