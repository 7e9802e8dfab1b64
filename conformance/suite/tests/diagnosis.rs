//! The diagnosis blames the right op and names the right cause, or else says that it does not know.

use std::collections::BTreeSet;
use std::path::Path;

use samebits_checkpoint::Checkpoint;
use samebits_decoder::float::Flushed;
use samebits_decoder::{Ops, Reference, Spec, Stage};
use samebits_diagnose::mutants::{Mutant, Reach, mutated};
use samebits_diagnose::{Finding, Verdict};
use samebits_protocol::{Answer, Decoder, EngineDecoder, Forward, Hello, Record};
use samebits_suite::{Options, Report, Suite, check};

type Make<'a> = &'a (dyn Fn() -> Box<dyn Decoder> + Sync);

fn run(suite: &Suite, decoder: Make, filter: &str, approximate: bool) -> Report {
    let mut options = Options::default();
    (options.selection.filters, options.approximate) = (vec![filter.into()], approximate);
    // These tests are of the stages. Shrinking has its own.
    options.budget = Some(0);
    check(suite, decoder, &options, &|_| ()).unwrap()
}

/// What is not exact, on one vector.
fn findings(suite: &Suite, decoder: Make, vector: &str) -> Vec<Finding> {
    let all = run(suite, decoder, &format!("{vector}/*s"), false)
        .diagnoses
        .into_iter()
        .flat_map(|(_, d)| d.findings);
    all.filter(|finding| finding.verdict != Verdict::Exact).collect()
}

fn summary(findings: &[Finding]) -> Vec<String> {
    let cause = |finding: &Finding| match &finding.cause {
        Some(cause) if cause.mutants.is_empty() => cause.description.clone(),
        Some(cause) => cause.mutants.join("+"),
        None => "?".into(),
    };
    let lines: BTreeSet<String> =
        findings.iter().map(|finding| format!("{}: {}", finding.op, cause(finding))).collect();
    lines.into_iter().collect()
}

fn playing<const N: usize>(names: [&str; N]) -> impl Fn() -> Box<dyn Decoder> + Sync + use<N> {
    let mutants = names.map(|name| Mutant::named(name).unwrap());
    move || mutated(&mutants)
}

/// The ops that a fault can be in, by the start of its name.
const SITES: &[(&str, &str)] = &[
    ("layernorm-", "layernorm"),
    ("tanh-", "gelu scores softcap"),
    ("softcap", "scores softcap"),
    ("gelu-", "gelu"),
    ("glu-", "clamped_glu"),
    ("conv-taps", "short_conv"),
    ("conv-gates", "split"),
    ("router- topk-", "route sigmoid_route"),
    ("sigmoid-", "sigmoid sigmoid_route"),
    ("softplus- time-step", "time_step"),
    ("decay-", "decay"),
    ("delta- state-", "delta_rule scan"),
    ("scan-norm latent-eps", "rmsnorm"),
    ("scan-", "scan"),
    ("latent-yarn", "scores"),
    ("shared-experts", "add"),
    ("relu-", "squared_relu"),
    ("query-growth", "scale"),
    ("q-gate fp8- gptq- iq4-", "matvec"),
    ("experts-by-rank", "combine"),
    ("expert", "expert_matvec"),
    ("sink", "softmax"),
    ("yarn- longrope- partial-rope proportional-rope window-layers", "rope"),
    ("nibbles- block mxfp4-", "embed matvec expert_matvec"),
    ("qk-norm-per-head gemma-gain", "rmsnorm"),
    ("embed-scale", "embed"),
    ("score-multiplier", "scores"),
    ("sum-", "matvec rmsnorm scores softmax mix"),
    (
        "no-flush-on-workers fma-in-matvec matvec- bias-first bias-dropped o-proj activations gate-up head- logits- more-biases",
        "matvec",
    ),
    ("no-flush flush- fma", "matvec rmsnorm rope scores softmax mix residual swiglu"),
    ("reciprocal", "rmsnorm rope softmax swiglu"),
    ("widen- weights-", "embed matvec rmsnorm"),
    ("rsqrt-", "rmsnorm scores"),
    ("exp-", "rope softmax swiglu"),
    ("silu- swiglu-", "swiglu"),
    ("ln-", "rope time_step"),
    ("sincos- inv-freq theta- angle- position rope- llama3-", "rope"),
    ("cache- gqa-", "scores mix"),
    ("bias-after-rope", "matvec rope"),
    ("scale- scores-", "scores"),
    ("softmax-online softmax-divides-last", "attention"),
    ("softmax-", "softmax"),
    ("mix-", "mix"),
    ("eps- norms- rmsnorm- final-norm qk-gains post-gains", "rmsnorm"),
    ("residual-", "residual"),
];

/// Each mutant is diagnosed on the first of these that it fails.
const VECTORS: &[&str] = &[
    "tiny/biases/five-tokens",
    "tiny/gqa/five-tokens",
    "tiny/untied/five-tokens",
    "tiny/head-24/five-tokens",
    "tiny/peaked",
    "tiny/flush-inside",
    "tiny/flush-results",
    "tiny/flush-operands",
    "tiny/end-of-text",
    "tiny/long/prompt-300",
    "extensions/types/f32",
    "extensions/biases/mlp-bias",
    "extensions/qk-norm/qwen3",
    "extensions/scaling/llama3",
    "extensions/no-rope/smollm3",
    "extensions/scaling/llama3-nested",
    "extensions/post-norms/olmo2",
    "families/gpt2",
    "families/gpt2-erf",
    "families/gemma2",
    "families/gemma3",
    "families/phi3",
    "families/phi3-long",
    "families/granitemoe",
    "families/mixtral",
    "families/qwen3-moe-undivided",
    "families/gpt-oss",
    "families/lfm2",
    "families/gguf-blocks-of-32",
    "recent/qwen3-5-moe",
    "recent/deepseek-v3",
    "recent/nemotron-h",
    "recent/gemma4",
    "recent/ministral3",
    "weights/gptq",
    "weights/fp8-blocks",
    "weights/iq4",
];

#[test]
fn mutants_of_the_pass_are_blamed_on_the_right_op_and_nearly_all_named() {
    let suite = Suite::builtin().unwrap();
    let (mut diagnosed, mut unnamed) = (0, Vec::new());
    for mutant in Mutant::all()
        .iter()
        .filter(|mutant| !matches!(mutant.reach, Reach::OutsidePass | Reach::Stress))
    {
        let mut tries =
            VECTORS.iter().map(|vector| findings(&suite, &|| mutated(&[mutant]), vector));
        // The rest act only on inputs that no decode here reaches.
        let Some(found) = tries.find(|found| !found.is_empty()) else { continue };
        let sites = SITES
            .iter()
            .find(|(starts, _)| starts.split(' ').any(|start| mutant.name.starts_with(start)));
        let sites: Vec<&str> =
            sites.unwrap_or_else(|| panic!("no sites for {mutant:?}")).1.split(' ').collect();
        assert!(
            found.iter().all(|finding| sites.contains(&&*finding.op)),
            "{mutant:?}: {:?}",
            summary(&found)
        );

        let name = if let Reach::Instance(of) = mutant.reach { of } else { &mutant.name };
        diagnosed += 1;
        if !found
            .iter()
            .any(|finding| finding.cause.as_ref().is_some_and(|cause| cause.mutants == [name]))
        {
            unnamed.push((mutant, summary(&found)));
        }
    }
    println!("{diagnosed} diagnosed, {} under another name: {unnamed:?}", unnamed.len());
    assert!(
        diagnosed >= 120 && unnamed.len() * 10 <= diagnosed,
        "{diagnosed} diagnosed; {unnamed:?}"
    );
}

#[test]
fn two_faults_are_untangled() {
    let suite = Suite::builtin().unwrap();
    let diagnose = |names| summary(&findings(&suite, &playing::<2>(names), "tiny/gqa/five-tokens"));
    assert_eq!(
        diagnose(["eps-1e-6", "rope-interleaved"]),
        ["rmsnorm: eps-1e-6", "rope: rope-interleaved"]
    );
    assert_eq!(
        diagnose(["gqa-tiled", "scale-before-dot"]),
        ["mix: gqa-tiled", "scores: gqa-tiled+scale-before-dot"]
    );
    assert!(diagnose(["sum-8-lanes", "fma"]).contains(&"matvec: sum-8-lanes+fma".into()));
}

/// Faults that are not in the catalogue.
#[derive(Clone, Copy)]
enum Novel {
    SumsInThirds,
    GeluForSilu,
    LeakyResidual,
}

impl Ops for Novel {
    type Num = Flushed;

    fn num(&self, x: f32) -> Flushed {
        Flushed::new(x)
    }

    fn row(&self, linear: &samebits_decoder::ops::Linear, row: usize, x: &[f32]) -> f32 {
        let (w, third) = (linear.weight.row(self, row), x.len() / 3 + 1);
        match self {
            Novel::SumsInThirds => {
                w.chunks(third).zip(x.chunks(third)).map(|(w, x)| Spec.dot(w, x)).sum()
            }
            _ => Spec.row(linear, row, x),
        }
    }

    fn silu(&self, x: f32) -> f32 {
        if let Novel::GeluForSilu = self { x / (1.0 + Spec.exp(-1.702 * x)) } else { Spec.silu(x) }
    }

    fn residual(&self, stream: &[f32], block: &[f32]) -> Vec<f32> {
        let kept = if let Novel::LeakyResidual = self { 0.9999 } else { 1.0 };
        stream.iter().zip(block).map(|(x, y)| kept * x + y).collect()
    }
}

impl Novel {
    fn decoder(self) -> Box<dyn Decoder> {
        Box::new(EngineDecoder::new("novel", self, 1, move |folder: &Path| {
            let (model, files) = Checkpoint::open(folder, None)?.load()?;
            Ok((Box::new(Reference::with_ops(model, self)), files))
        }))
    }
}

#[test]
fn a_fault_outside_the_catalogue_is_blamed_on_its_op_and_named_only_if_a_family_fits() {
    let suite = Suite::builtin().unwrap();
    let expected = [
        (Novel::SumsInThirds, "matvec: ?", Verdict::RoundingOnly),
        (
            Novel::GeluForSilu,
            "swiglu: the activation is x·sigmoid(1.702x), not SiLU",
            Verdict::Wrong,
        ),
        (Novel::LeakyResidual, "residual: ?", Verdict::Wrong),
    ];
    for (fault, line, verdict) in expected {
        let found = findings(&suite, &|| fault.decoder(), "tiny/gqa/five-tokens");
        assert_eq!((summary(&found), found[0].verdict), (vec![line.into()], verdict));
    }
}

/// Declares only some stages.
struct Showing(Box<dyn Decoder>, fn(Stage) -> bool);

impl Decoder for Showing {
    fn hello(&mut self) -> Answer<Hello> {
        let mut hello = self.0.hello()?;
        hello.stages.retain(|&stage| self.1(stage));
        Ok(hello)
    }

    fn forward(&mut self, request: &Forward, record: &mut Record) -> Answer<()> {
        self.0.forward(request, record)
    }
}

#[test]
fn fewer_stages_blame_a_longer_stretch() {
    let suite = Suite::builtin().unwrap();
    let diagnose = |shown| {
        summary(&findings(
            &suite,
            &|| Box::new(Showing(playing(["rope-interleaved"])(), shown)),
            "tiny/gqa/five-tokens",
        ))
    };
    assert_eq!(diagnose(Stage::in_cis2), ["attention: rope-interleaved"]);
    assert_eq!(diagnose(|stage| stage == Stage::ResidMlp), ["layer: rope-interleaved"]);
    assert_eq!(diagnose(|_| false), ["forward pass: rope-interleaved"]);
}

#[test]
fn approximate_runs_accept_rounding_and_still_fail_bugs() {
    let suite = Suite::builtin().unwrap();
    for filter in ["ops/", "tiny/gqa/*/logits", "tiny/gqa/*/stages", "tiny/gqa/*/generate"] {
        let report = run(
            &suite,
            &playing(["sum-8-lanes", "fma", "exp-libm", "sincos-libm", "inv-freq-pow"]),
            filter,
            true,
        );
        assert!(
            report.holds(),
            "{:?}",
            report.cases.iter().find(|result| result.outcome.went_wrong())
        );
        assert!(
            report.levels.iter().all(|level| !level.reached)
                && report.summary().contains("not conformance")
        );
        assert!(!run(&suite, &playing(["rope-interleaved"]), filter, true).holds(), "{filter}");
    }
}
