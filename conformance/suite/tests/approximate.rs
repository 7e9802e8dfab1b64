//! An approximate run passes no spoiled answer, and says where it cannot tell.

use std::fs;

use samebits_diagnose::judge_op;
use samebits_diagnose::mutants::{Mutant, Reach, mutated};
use samebits_protocol::{
    Answer, Decoder, EngineKind, Forward, Generate, Hello, Op, Precision, Record, Stage,
};
use samebits_suite::maintain::{RegenOptions, regen};
use samebits_suite::{CaseResult, Level, Options, Outcome, Report, Status, Suite, check};

const NARROW: [Precision; 2] = [Precision::Fp16, Precision::Bf16];

/// What is done to an exact decoder's requests and replies.
#[derive(Clone, Copy)]
struct Spoil {
    precision: Precision,
    mutants: &'static [&'static str],
    id: fn(u32) -> u32,
    logits: fn(&mut [f32]),
    /// From the step and the right token.
    token: fn(u32, u32) -> u32,
    op: fn(f32) -> f32,
    stages: fn(&Stage) -> bool,
}

fn honest(precision: Precision) -> Spoil {
    let (id, token, op) = (|id| id, |_, token| token, |x| x);
    Spoil { precision, mutants: &[], id, logits: |_| (), token, op, stages: |_| true }
}

struct Spoiled(Box<dyn Decoder>, Spoil);

impl Decoder for Spoiled {
    fn hello(&mut self) -> Answer<Hello> {
        let mut hello = self.0.hello()?;
        hello.precision = self.1.precision;
        hello.stages.retain(self.1.stages);
        Ok(hello)
    }

    fn forward(&mut self, request: &Forward, record: &mut Record) -> Answer<()> {
        let (mut request, spoil) = (request.clone(), self.1);
        request.chunks.iter_mut().flatten().for_each(|id| *id = (spoil.id)(*id));
        self.0.forward(&request, &mut |place, values| {
            let mut values = values.to_vec();
            if place.stage() == Stage::Logits {
                (spoil.logits)(&mut values);
            }
            record(place, &values);
        })
    }

    fn generate(&mut self, request: &Generate) -> Answer<Vec<u32>> {
        let mut request = request.clone();
        request.prompt.iter_mut().for_each(|id| *id = (self.1.id)(*id));
        let tokens = (0..).zip(self.0.generate(&request)?);
        Ok(tokens.map(|(step, token)| (self.1.token)(step, token)).collect())
    }

    fn op(&mut self, op: &Op) -> Answer<Vec<f32>> {
        Ok(self.0.op(op)?.into_iter().map(self.1.op).collect())
    }
}

impl Spoil {
    fn run(self, suite: &Suite, filters: &[&str], require: &[Level]) -> Report {
        let mut options = Options::default();
        options.selection.filters = filters.iter().map(|&filter| filter.into()).collect();
        (options.approximate, options.skip_diagnosis) = (true, true);
        options.require = require.into();
        let mutants: Vec<_> =
            self.mutants.iter().map(|name| Mutant::named(name).unwrap()).collect();
        let decoder = || -> Box<dyn Decoder> {
            let inner = if mutants.is_empty() {
                EngineKind::default().decoder()
            } else {
                mutated(&mutants)
            };
            Box::new(Spoiled(inner, self))
        };
        check(suite, &decoder, &options, &|_| ()).unwrap()
    }

    fn results(self, filters: &[&str]) -> Vec<CaseResult> {
        let cases = self.run(&Suite::builtin().unwrap(), filters, &[]).cases;
        cases.into_iter().filter(|result| !result.left_out).collect()
    }

    /// Every one of these cases must end so.
    #[track_caller]
    fn ends(self, outcome: Outcome, filter: &str) -> String {
        let results = self.results(&[filter]);
        for result in &results {
            let (name, message) = (&result.case.name, &result.message);
            assert_eq!(result.outcome, outcome, "{name} in {}: {message}", self.precision);
        }
        results[0].message.clone()
    }
}

/// The indices of the logits, from the least to the best.
fn ranked(logits: &[f32]) -> Vec<usize> {
    let mut order: Vec<usize> = (0..logits.len()).collect();
    order.sort_by(|&a, &b| logits[a].total_cmp(&logits[b]));
    order
}

fn through_bf16(values: &mut [f32]) {
    values.iter_mut().for_each(|x| *x = half::bf16::from_f32(*x).to_f32());
}

#[test]
#[cfg_attr(not(feature = "hub"), ignore = "needs SmolLM2-135M")]
fn wrong_tokens_fail_on_a_real_model() {
    let random = |step: u32, token: u32| (step + token).wrapping_mul(2_654_435_761) % 49_152;
    for honest in NARROW.map(honest) {
        for token in [random, |_, _| 0, |_, token| token & 1023] {
            Spoil { token, ..honest }.ends(Outcome::Fail, "smollm2-135m/one-token/generate");
        }
    }
    let cut = Spoil { id: |id| id & 1023, ..honest(Precision::Fp16) };
    cut.ends(Outcome::Fail, "smollm2-135m/code/logits");
    cut.ends(Outcome::Fail, "smollm2-135m/chinese/generate");
}

#[test]
#[cfg_attr(not(feature = "hub"), ignore = "needs SmolLM2-135M")]
fn one_wrong_logit_in_49152_fails() {
    let spoilers: [fn(&mut [f32]); 3] = [
        |logits| {
            let order = ranked(logits);
            logits[order[order.len() - 1]] = logits[order[order.len() / 2]];
        },
        |logits| {
            let order = ranked(logits);
            logits[order[order.len() / 2]] = logits[order[order.len() - 1]] + 0.01;
        },
        |logits| {
            let &[.., second, best] = &ranked(logits)[..] else { unreachable!() };
            if logits[best] - logits[second] > 1.0 {
                logits.swap(best, second);
            }
        },
    ];
    for logits in spoilers {
        let spoil = Spoil { logits, ..honest(Precision::Fp16) };
        let message = spoil.ends(Outcome::Fail, "smollm2-135m/code/logits");
        assert!(message.contains("] should be"), "{message}");
    }
}

#[test]
fn a_factor_or_an_offset_fails_even_within_each_elements_bound() {
    let bf16 = honest(Precision::Bf16);
    for filter in ["tiny/mqa/*/logits", "tiny/mqa/*/stages"] {
        Spoil { logits: through_bf16, ..bf16 }.ends(Outcome::Pass, filter);
        let logits = |logits: &mut [f32]| logits.iter_mut().for_each(|x| *x *= 1.1);
        Spoil { logits, ..bf16 }.ends(Outcome::Fail, filter);
    }
    let logits = |logits: &mut [f32]| logits.iter_mut().for_each(|x| *x *= 1.03);
    let message = Spoil { logits, ..bf16 }.ends(Outcome::Fail, "tiny/gqa/five-tokens/logits");
    assert!(message.contains("is 1.030000 times what it should be"), "{message}");
    let logits = |logits: &mut [f32]| logits.iter_mut().for_each(|x| *x += 0.03);
    let message = Spoil { logits, ..bf16 }.ends(Outcome::Fail, "tiny/gqa/five-tokens/logits");
    assert!(message.contains("off by +3.0e-2"), "{message}");
    Spoil { logits: |logits| logits[3] = f32::NAN, ..bf16 }
        .ends(Outcome::Fail, "tiny/mqa/*/logits");
}

#[test]
fn a_wrong_theta_and_a_cut_in_attention_fail_together_and_apart() {
    let bf16 = honest(Precision::Bf16);
    for (mutants, filter) in [
        (&["theta-10000", "sees-first-256"][..], "stress/positions/past-256"),
        (&["theta-10000", "sees-last-256"], "stress/rope/theta"),
        (&["nested-theta-ignored"], "stress/rope/nested-theta"),
        (&["sees-first-256"], "tiny/long/prompt-300/stages"),
        (&["sees-last-256"], "tiny/long/prompt-300/stages"),
    ] {
        Spoil { mutants, stages: |stage| stage.in_cis2(), ..bf16 }.ends(Outcome::Fail, filter);
    }
}

/// Each stress case, with the mutants that it is there for.
const STRESSED: &[(&str, &[&str])] = &[
    ("positions/past-128", &["sees-first-128"]),
    ("positions/past-256", &["sees-first-256", "sees-last-256"]),
    ("positions/past-512", &["sees-first-512", "angle-bf16"]),
    ("positions/past-1024", &["sees-first-1024"]),
    ("positions/past-4096", &["sees-first-4096", "sees-last-4096"]),
    ("positions/step-at-1024", &["step-misses-new-block"]),
    ("heads/past-32", &["groups-of-8"]),
    ("magnitude/default-eps", &["eps-1e-5"]),
    ("magnitude/small-queries", &["eps-1e-5"]),
    ("heads/size-256", &["step-writes-128"]),
    ("magnitude/past-f16", &["residual-f16"]),
    ("rope/wide-head", &["rope-32-pairs"]),
    ("state/chunk-across-blocks", &["chunk-stays-in-block"]),
    ("chunk/token-9", &["chunk-ends-at-8"]),
    ("chunk/token-33", &["chunk-ends-at-32"]),
    ("chunk/token-65", &["chunk-ends-at-64"]),
    ("ids/past-65535", &["ids-16-bits"]),
    ("magnitude/large-scores", &["softmax-no-max"]),
    ("magnitude/large-activations", &["rmsnorm-squares-in-f16"]),
    ("magnitude/large-gates", &["swiglu-overflows"]),
    ("magnitude/small-activations", &["eps-1e-5", "eps-1e-6", "rmsnorm-eps-outside"]),
    ("rope/theta", &["theta-10000"]),
    ("rope/nested-theta", &["nested-theta-ignored"]),
    ("rope/llama3-factor", &["llama3-factor-8"]),
    ("state/chunk-after-cache", &["mask-ignores-cache"]),
    ("state/after-longer-request", &["cache-not-cleared"]),
    ("state/after-same-shape", &["weights-kept", "angles-kept"]),
];

#[test]
fn each_stress_case_tells_its_mutants_from_bf16_noise() {
    let bf16 = Spoil { logits: through_bf16, ..honest(Precision::Bf16) };
    bf16.ends(Outcome::Pass, "stress/");
    assert_eq!(bf16.results(&["stress/"]).len(), STRESSED.len());
    for (case, mutants) in STRESSED {
        for mutants in mutants.chunks(1) {
            let results = Spoil { mutants, ..bf16 }.results(&[&format!("stress/{case}")]);
            let share = results[0].share_of_bound.unwrap();
            assert!(results[0].outcome == Outcome::Fail && share > 2.0, "{mutants:?}: {share}");
        }
    }
}

#[test]
fn an_exact_run_names_each_fault_of_size_or_state() {
    let suite = Suite::builtin().unwrap();
    for mutant in Mutant::all().iter().filter(|mutant| mutant.reach == Reach::Stress) {
        let (case, _) = STRESSED.iter().find(|(_, all)| all.contains(&&*mutant.name)).unwrap();
        let mut options = Options::default();
        options.selection.filters.push(format!("stress/{case}"));
        // Shrinking thousands of tokens on the reference takes half a minute.
        options.budget = ["512", "1024", "4096"].iter().any(|it| case.ends_with(it)).then_some(0);
        let report = check(&suite, &|| mutated(&[mutant]), &options, &|_| ()).unwrap();
        assert_eq!(report.explanations[0].cause.as_ref().unwrap().mutants, [&mutant.name]);
    }
}

#[test]
fn a_case_that_is_too_noisy_is_no_pass() {
    let folder = tempfile::tempdir().unwrap();
    let vectors = "version: 1
models:
  deep: {tiny: {hidden: 16, intermediate: 40, layers: 24, heads: 2, kv_heads: 1, vocab: 48}}
  huge: {tiny: {hidden: 8, intermediate: 8, layers: 1, heads: 1, kv_heads: 1, vocab: 8, tensors: {up_proj: {exponents: [17, 18]}}}}
  spike: {tiny: {hidden: 8, intermediate: 8, layers: 1, heads: 1, kv_heads: 1, vocab: 48, config: {tie_word_embeddings: false},
                 tensors: {embed_tokens: ['1 0*7', '0 1*7', '0 -1 1*6', '0 1 -1*6', '0 -1*7'], layernorm: '1', o_proj: '0', up_proj: 32768 0.125*7, down_proj: '0'}}}
vectors:
  - {name: spike, why: Token 0 overflows and token 1 does not., clauses: [10], decode: {model: spike, ids: [0], tokens: 4}}
  - {name: '{m}', for: {m: [deep, huge]}, why: x, clauses: [8], decode: {model: '{m}', random_ids: 30, tokens: 2}}
  - {name: sum, why: x, clauses: [5.3], op: sum, args: {x: 16777216 3 -16777216}}";
    fs::write(folder.path().join("v.yaml"), vectors).unwrap();
    let mut options = RegenOptions::default();
    options.selection.offline = true;
    regen(&Suite::load(folder.path()).unwrap(), &options, &|_| ()).unwrap();
    let suite = Suite::load(folder.path()).unwrap();

    let a_little = |logits: &mut [f32]| logits.iter_mut().for_each(|x| *x = x.next_up());
    for (precision, case, why) in [
        (Precision::Bf16, "deep/logits", "rounding alone moves"),
        (Precision::Fp16, "huge/logits", "overflows"),
        (Precision::Fp16, "huge/generate", "random tokens would pass 100%"),
        (Precision::Fp32, "sum", "half the right answer"),
    ] {
        let spoil = Spoil { logits: a_little, token: |_, _| 1, op: |_| 0.0, ..honest(precision) };
        let report = spoil.run(&suite, &[case], &[]);
        let result = report.cases.iter().find(|result| !result.left_out).unwrap();
        assert!(result.too_noisy && result.message.contains(why), "{case}: {}", result.message);
        assert_eq!((result.outcome, report.status), (Outcome::NotRun, Status::Unchecked));
        assert!(report.summary().contains("0 of 1 case passed, 1 too noisy to tell"));
    }
    // Later steps that can be judged must not carry a wrong token past the step that cannot.
    let after_another = Spoil { id: |_| 1, ..honest(Precision::Fp16) };
    assert_eq!(after_another.run(&suite, &["spike/generate"], &[]).status, Status::Unchecked);
    let noisy =
        |logits| Spoil { logits, ..honest(Precision::Bf16) }.run(&suite, &["deep/logits"], &[]);
    assert_eq!(noisy(|logits| logits.iter_mut().for_each(|x| *x *= -9.0)).status, Status::Fails);
    let fp32 = Spoil { logits: a_little, ..honest(Precision::Fp32) };
    assert!(fp32.run(&suite, &["deep/logits", "huge/logits"], &[]).holds());
}

#[test]
fn a_required_level_guards_the_cover_of_an_approximate_run() {
    let (suite, bf16) = (Suite::builtin().unwrap(), honest(Precision::Bf16));
    let report = Spoil { op: f32::next_up, ..bf16 }.run(&suite, &["ops/sum/"], &[]);
    assert!(report.cases.iter().any(|result| result.too_noisy));

    let report = bf16.run(&suite, &["stress/"], &[Level::Stress]);
    assert!(report.holds() && report.levels.iter().all(|level| !level.reached));
    assert!(report.summary().contains("Covers: stress. This is not conformance"));
    assert_eq!(bf16.run(&suite, &["stress/chunk"], &[Level::Stress]).status, Status::Unchecked);

    let (some_stages, case) =
        (Spoil { stages: |&stage| stage != Stage::Ln2, ..bf16 }, "odd/one-token/stages");
    assert!(some_stages.run(&suite, &[case], &[]).holds());
    assert_eq!(some_stages.run(&suite, &[case], &[Level::Stages]).status, Status::Fails);
}

#[test]
fn a_sigmoid_may_lose_its_relative_accuracy_near_0_and_an_error_names_the_worst_element() {
    let gate = [-11.3, -1.0, 2.0];
    let op = Op::Silu { x: gate.to_vec().into() };
    let ours = EngineKind::Reference.decoder().op(&op).unwrap();
    let by_tanh = gate.map(|x: f32| x * (1.0 + (x / 2.0).tanh()) / 2.0);
    assert!(judge_op(&op, &ours, &by_tanh, Precision::Fp32).share <= 1.0);
    // In f16, exp(11.3) is infinite.
    assert!(judge_op(&op, &ours, &[-0.0, ours[1], ours[2]], Precision::Fp16).share <= 1.0);
    let wrong = judge_op(&op, &ours, &[-0.0, ours[1], 1.01 * ours[2]], Precision::Fp16);
    assert!(wrong.share > 1.0 && wrong.worst.starts_with("out[2]"), "{wrong:?}");
}

/// transformers in bf16 with sdpa moves one logit of this case by 7, which is rounding.
#[test]
#[cfg_attr(not(feature = "hub"), ignore = "needs SmolLM2-135M")]
fn an_unstable_case_does_not_fail_for_the_far_tail_of_its_noise() {
    let logits = |all: &mut [f32]| all.iter_mut().skip(13_556).take(1).for_each(|it| *it -= 7.0);
    let spoil = Spoil { logits, ..honest(Precision::Bf16) };
    assert!(spoil.results(&["smollm2-135m/repetition/logits"])[0].too_noisy);
    spoil.ends(Outcome::Fail, "smollm2-135m/code/logits");
}
