//! Engines that quantise by themselves, or that take only aligned sizes.

use std::path::Path;

use samebits_checkpoint::Checkpoint;
use samebits_decoder::float::Flushed;
use samebits_decoder::ops::Matrix;
use samebits_decoder::{Ops, Place, Reference, Spec, Stage};
use samebits_protocol::{Decoder, EngineDecoder, Failure, Integers, Quantised};
use samebits_suite::{
    FuzzPlan, Level, Options, Outcome, Report, Status, Suite, check, fingerprint, fuzz,
};

use crate::engine::{Engine, HONEST, config_of};

/// So many bits, in blocks of this size, with or without an offset.
type Scheme = Option<(i32, usize, bool)>;
const WHOLE: usize = usize::MAX;

fn quantise(values: &mut [f32], scheme: Scheme) {
    let Some((bits, size, has_offset)) = scheme else { return };
    for block in values.chunks_mut(size) {
        let [least, most] =
            [f32::min, f32::max].map(|it| block.iter().copied().reduce(it).unwrap());
        let (offset, step) = match has_offset {
            true => (least, (most - least) / (2f32.powi(bits) - 1.0)),
            false => (0.0, most.max(-least) / (2f32.powi(bits - 1) - 1.0)),
        };
        let rounded = |x: &mut f32| *x = offset + ((*x - offset) / step).round() * step;
        block.iter_mut().filter(|_| step > 0.0).for_each(rounded);
    }
}

#[derive(Clone, Copy, Default)]
struct Quantising {
    weights: Scheme,
    is_by_tensor: bool,
    activations: Scheme,
    cache: Scheme,
    /// A fault: the scores are too large by this share.
    excess: f32,
}

impl Ops for Quantising {
    type Num = Flushed;

    fn num(&self, x: f32) -> Flushed {
        Spec.num(x)
    }

    fn stage(&self, place: Place, mut values: Vec<f32>) -> Vec<f32> {
        use Stage::*;
        match place.stage() {
            Ln1 | Ln2 | AttnOut | MlpAct | FinalNorm => quantise(&mut values, self.activations),
            KRope | VProj => quantise(&mut values, self.cache),
            Scores => values.iter_mut().for_each(|it| *it *= 1.0 + self.excess),
            _ => {}
        }
        values
    }
}

impl Quantising {
    fn start(self) -> Box<dyn Decoder> {
        let load = move |folder: &Path| {
            let (model, files) = Checkpoint::open(folder, None)?.load().map_err(Failure::from)?;
            let model = model.map(|matrix| {
                let mut all =
                    Vec::from_iter((0..matrix.rows()).flat_map(|it| matrix.row(&Spec, it)));
                let span = if self.is_by_tensor { WHOLE } else { matrix.cols() };
                all.chunks_mut(span).for_each(|row| quantise(row, self.weights));
                Matrix::from_f32(matrix.cols(), all).unwrap()
            });
            Ok((Box::new(Reference::with_ops(model, self)) as _, files))
        };
        Box::new(EngineDecoder::new("quantising", Spec, 1, load))
    }

    fn check(self, adjust: impl FnOnce(&mut Options)) -> Report {
        let (mut options, saved) = (Options::default(), tempfile::TempDir::new().unwrap());
        options.selection.filters =
            ["tiny/gqa/*/logits", "stress/rope/theta", "families/gemma2/logits"]
                .map(String::from)
                .into();
        (options.approximate, options.save, options.jobs) = (true, Some(saved.path().into()), 2);
        adjust(&mut options);
        check(&Suite::builtin().unwrap(), &|| self.start(), &options, &|_| ()).unwrap()
    }
}

const NONE: Quantising =
    Quantising { weights: None, is_by_tensor: false, activations: None, cache: None, excess: 0.0 };
const FOUR_BITS: Quantising = Quantising { weights: Some((4, 32, false)), ..NONE };

#[test]
fn each_scheme_is_read_and_allowed_for_and_hides_no_fault() {
    let int8 = Some((8, WHOLE, false));
    for (engine, words, excess) in [
        (FOUR_BITS, "weights in 4 bits, blocks of 32", 0.02),
        (
            Quantising { weights: Some((3, 128, true)), ..NONE },
            "weights in 3 bits, blocks of 128",
            0.02,
        ),
        (
            Quantising { weights: int8, is_by_tensor: true, ..NONE },
            "weights in 8 bits, by tensor",
            0.02,
        ),
        (
            Quantising { activations: Some((8, 32, false)), ..NONE },
            "activations in 8 bits, blocks of 32",
            0.2,
        ),
        (Quantising { cache: Some((8, 8, true)), ..NONE }, "cache in 8 bits, blocks of 8", 0.2),
        (
            Quantising { weights: int8, activations: int8, cache: Some((6, 8, false)), ..NONE },
            "weights in 8 bits, by row; activations in 8 bits, by token; cache in 6 bits, blocks of 8",
            1.0,
        ),
    ] {
        let report = engine.check(|_| ());
        assert_eq!(report.decoder.as_ref().unwrap().quantisation.to_string(), words);
        let summary = report.summary();
        assert!(
            summary.starts_with("Within fp32 rounding and its own quantisation"),
            "{words}: {summary}"
        );
        let faulty = Quantising { excess, ..engine }.check(|it| it.skip_diagnosis = true);
        assert_eq!(faulty.status, Status::Fails, "{words}");
    }
}

#[test]
fn a_fault_behind_it_is_shrunk_and_named() {
    let report = Quantising { excess: 0.1, ..FOUR_BITS }.check(|_| ());
    let headlines = Vec::from_iter(report.explanations.iter().map(|it| it.headline()));
    assert!(matches!(&headlines[..], [only] if only.contains("scores")), "{headlines:?}");
    assert!(report.explanations[0].smallest.is_some());
}

#[test]
fn a_fault_is_not_taken_for_quantisation() {
    let report = Quantising { excess: 0.1, ..NONE }.check(|it| it.skip_diagnosis = true);
    assert!(report.status == Status::Fails && report.decoder.unwrap().quantisation.is_none());
}

#[test]
fn what_the_user_declares_is_held_to() {
    let declaring = |bits: Option<u8>| {
        let declared = [(Quantised::Weights, bits.map(|it| Integers::new(it, 0)))];
        FOUR_BITS.check(|it| it.quantisation = declared.into())
    };
    assert!(declaring(Some(4)).holds());
    for report in
        [declaring(Some(8)), declaring(None), FOUR_BITS.check(|it| it.approximate = false)]
    {
        assert!(report.status == Status::Fails && report.explanations.is_empty());
        let seen = report.decoder.unwrap().forbidden_quantisation;
        assert_eq!(seen.to_string(), "weights in 4 bits, blocks of 32");
    }
}

#[test]
fn generated_cases_and_probes_allow_for_it_too() {
    let (mut plan, mut options) = (FuzzPlan::default(), Options::default());
    (plan.cases, options.approximate) = (16, true);
    let report = fuzz(&plan, &|| FOUR_BITS.start(), None, &options, &|_| ()).unwrap();
    assert!(report.holds(), "{}", report.summary());
    let engine = Quantising { activations: Some((8, 32, false)), ..FOUR_BITS };
    let read = fingerprint(engine.start(), &options, None, &|_| ()).unwrap();
    assert_eq!(read.status, Status::Holds, "{:#?}", read.lines);
}

#[test]
fn an_engine_that_needs_aligned_sizes_gets_twins_which_reach_no_level() {
    let request = |it: &mut _| match config_of(it).head_dim() % 16 {
        0 => Ok(()),
        _ => Err(Failure::Unsupported("heads come in 16s".into())),
    };
    let run =
        Engine { request, ..HONEST }.check(&["tiny/odd/*/logits", "families/phi3-long/logits"]);
    let asked = run.report.cases.iter().filter(|it| !it.left_out);
    assert_eq!(Vec::from_iter(asked.map(|it| it.outcome)), [Outcome::Pass; 4]);
    assert!(run.report.summary().contains("aligned twin"));

    let faulty =
        Engine { request, ..Engine::with(&["rope-interleaved"]) }.check(&["tiny/odd/*/logits"]);
    assert_eq!(faulty.report.status, Status::Fails);
    let required = Engine { request, ..HONEST }.check_on(&Suite::builtin().unwrap(), |it| {
        (it.selection.tiers, it.require) = (vec!["stress".into()], vec![Level::Stress])
    });
    assert_eq!(required.report.status, Status::Unchecked);
}
