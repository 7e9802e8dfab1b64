//! Running the reference pass on a decoder's own stages, and judging each.

use std::collections::BTreeMap;

use samebits_decoder::ops::attention::visible;
use samebits_decoder::ops::{Frequencies, History, InputErrors, State};
use samebits_decoder::{Cache, Model, Op, Place, Spec, Stage, Step, interpret};
use samebits_dump::{Difference, Drift, Spread};
use samebits_protocol::Precision;

use crate::cause::Search;
use crate::deviation::{Tally, worst_share};
use crate::findings::CONVINCING;
use crate::noise::{Noise, RoundedModel};
use crate::quick::{QuickSpec, projection_bounds};
use crate::records::{CheckedRecords, Records, needed};
use crate::replay::Replay;
use crate::rounding::{self, Format};
use crate::span::{Span, WHOLE_PASS};
use crate::ties::routed_step;
use crate::{
    Cause, Diagnosis, Error, Finding, FittedCauses, Judgement, ObservedPass, Options, Source,
    Verdict, weigh_causes,
};

/// Positions whose noise is measured as one batch. Every run's stages are held for that many.
const CHUNK: usize = 8;

/// Judges each op on a decoder's records, and names the causes. `progress` is told how many
/// positions are done, and how many there are.
pub fn diagnose(
    source: Source,
    model: &Model,
    options: &Options,
    progress: &dyn Fn(usize, usize),
) -> Result<Diagnosis, Error> {
    let mut diagnosis = examine(source, model, options, progress)?;
    if diagnosis.has_unexplained_fault() && !options.verdicts_only {
        let passes = [ObservedPass::new(source, model, options)?];
        let fitted = FittedCauses::find(&passes)?;
        diagnosis.adopt(|stage| fitted.found_at(0, stage));
    }
    diagnosis.merge();
    if diagnosis.verdict() != Verdict::Exact {
        diagnosis.logits = drift(&CheckedRecords::new(source, model, options)?, model, progress)?;
    }
    Ok(diagnosis)
}

/// Compares the decoder's logits with those of a pass that takes nothing from the decoder.
fn drift(
    records: &CheckedRecords,
    model: &Model,
    progress: &dyn Fn(usize, usize),
) -> Result<Option<Drift>, Error> {
    let place = |position| Place::new(position, 0, Stage::Logits);
    let end = (0..records.tokens.len()).rfind(|&at| records.has(place(at))).map_or(0, |at| at + 1);
    let (frequencies, mut cache) =
        (Frequencies::new(&Spec, model.config()), Cache::new(model.graph()));
    let (mut drift, spec) = (Drift::default(), QuickSpec::new(model));
    for (position, &token) in records.tokens[..end].iter().enumerate() {
        progress(position, end);
        let ours =
            interpret(&Spec, (model, &frequencies), &mut cache, &[token], &mut |step: &Step| {
                step.run(&spec)
            });
        if let Some(theirs) = records.get(place(position))? {
            drift.add(position, &records.tokens, [&ours, &theirs]);
        }
    }
    Ok(drift.if_any())
}

/// The first half of [`diagnose`], for evidence that is to be pooled: a finding for each stage, with
/// only the causes that reproduce its bits.
pub fn examine(
    source: Source,
    model: &Model,
    options: &Options,
    progress: &dyn Fn(usize, usize),
) -> Result<Diagnosis, Error> {
    let records = CheckedRecords::new(source, model, options)?;
    let mut examiner = Examiner {
        precision: options.precision,
        results: Vec::new(),
        earlier: vec![Default::default(); model.graph().nodes().len()],
        carried: vec![Vec::new(); model.graph().nodes().len()],
        groups: BTreeMap::new(),
        spread: Spread::with_heads(Some(model.config().heads)),
    };
    let is_measured = options.precision != Precision::Fp32
        || model.config().extensions.experts.is_some()
        || !records.leave_no_long_stretch(model);
    let rounded = is_measured
        .then(|| RoundedModel::new(model.clone(), options.precision, options.quantisation));
    let mut noise = rounded.as_ref().map(|it| Noise::new(it, 0..it.runs()));
    let (spec, len) = (QuickSpec::new(model), noise.as_ref().map_or(1, |it| it.chunk_len(CHUNK)));
    let (frequencies, mut cache) =
        (Frequencies::new(&Spec, model.config()), Cache::new(model.graph()));
    for (tokens, first) in records.tokens.chunks(len).zip((0..).step_by(len)) {
        progress(first, records.tokens.len());
        let mut theirs = Records::new();
        for position in first..first + tokens.len() {
            theirs.append(&mut records.at(position)?);
        }
        let mut runs =
            noise.as_mut().map(|it| it.feed(tokens, &theirs)).unwrap_or_default().into_iter();
        for (position, &token) in (first..).zip(tokens) {
            let (runs, needed) =
                (runs.next().unwrap_or_default(), needed(model, position, &theirs));
            examiner.results.clear();
            interpret(&Spec, (model, &frequencies), &mut cache, &[token], &mut |step: &Step| {
                let chosen = noise.as_ref().and_then(|noise| noise.routing()?.get(&step.place()));
                let ours = needed[step.slot].then(|| routed_step(&spec, step, chosen));
                let is_rerouted = chosen.is_some() && ours != Some(step.run(&Spec));
                examiner.examine(step, (ours, is_rerouted), theirs.remove(&step.place()), &runs)
            });
        }
    }

    let (mut findings, mut search) = (Vec::<Finding>::new(), Search::default());

    for ((stage, _), mut group) in examiner.groups {
        let noise = std::mem::take(&mut group.noise).finish(stage);
        let is_of_interest = !options.faults_only || group.share.max(noise.share) > 1.0;
        // In a norm, all elements share one sum, so a few records may fit a suspect by chance.
        let is_telling =
            !group.span.is_bounded() || group.is_one_matvec || group.differing.len() >= CONVINCING;
        search.suspects = if is_telling { options.suspects.clone() } else { Vec::new() };
        let causes = match group.differing.is_empty() || options.verdicts_only || !is_of_interest {
            true => Vec::new(),
            false => Replay::explain(
                &records,
                (model, &spec),
                &group.span,
                &group.differing,
                &group.exact,
                &mut search,
            )?,
        };
        findings.push(group.finding(stage, noise, causes));
    }
    weigh_causes(&mut findings.iter_mut().collect::<Vec<_>>());
    Ok(Diagnosis {
        precision: options.precision,
        token_ids: records.tokens,
        findings,
        spread: examiner.spread,
        logits: None,
    })
}

/// What [`examine`] would say of logits alone, from `ours` and a `judgement` that are at hand.
pub fn examine_logits(
    ours: &Records,
    theirs: &Records,
    judgement: Judgement,
    options: &Options,
) -> Diagnosis {
    let (mut spread, mut group) = (Spread::default(), Group::default());
    for ((&place, ours), theirs) in ours.iter().zip(theirs.values()) {
        group.note(place, spread.add(place, ours, theirs), (ours, theirs), (0.0, 0));
    }
    let finding = Finding {
        op: WHOLE_PASS.into(),
        is_of_whole_pass: true,
        ..group.finding(Stage::Logits, judgement, Vec::new())
    };
    Diagnosis {
        precision: options.precision,
        token_ids: options.token_ids.clone(),
        findings: vec![finding],
        spread,
        logits: None,
    }
}

/// The records of one stage that were reached through the same ops.
#[derive(Default)]
struct Group {
    span: Span,
    exact: Vec<Place>,
    differing: Vec<Place>,
    is_one_matvec: bool,
    /// Of the worst-case bounds.
    share: f64,
    noise: Tally,
    first: Option<Difference>,
    /// The element that is furthest off, with its record's share of the bound and relative error.
    worst: Option<((f64, f64), Difference)>,
}

impl Group {
    /// Counts a record, with its first `difference`, and the greatest share of a worst-case bound
    /// among its elements.
    fn note(
        &mut self,
        place: Place,
        difference: Option<Difference>,
        (ours, theirs): (&[f32], &[f32]),
        (share, index): (f64, usize),
    ) {
        self.share = self.share.max(share);
        let Some(first) = difference else { return self.exact.push(place) };
        self.differing.push(place);
        // The first element to differ may be only rounded.
        let size = ours.iter().fold(f64::MIN_POSITIVE, |max, x| max.max(x.abs().into()));
        let (error, furthest) = worst_share(ours, theirs, &vec![size; ours.len()]);
        let (rank, index) =
            if share > 1.0 { ((share, error), index) } else { ((0.0, error), furthest) };
        if self.worst.as_ref().is_none_or(|(worst, _)| rank > *worst) {
            self.worst = Some((rank, first.clone().at(index, ours, theirs)));
        }
        self.first.get_or_insert(first);
    }

    fn finding(self, stage: Stage, noise: Judgement, causes: Vec<Cause>) -> Finding {
        let mut causes = causes.into_iter();
        let share = self.share.max(noise.share);
        let worst = self.worst.filter(|_| share > 1.0).map(|(_, worst)| worst);
        Finding {
            op: self.span.name().unwrap_or(WHOLE_PASS.into()),
            is_of_whole_pass: self.span.name().is_none(),
            stages: vec![stage.name()],
            verdict: match share {
                _ if self.differing.is_empty() => Verdict::Exact,
                ..=1.0 => Verdict::RoundingOnly,
                _ => Verdict::Wrong,
            },
            records: self.exact.len() + self.differing.len(),
            differing: self.differing.len(),
            share_of_bound: share.min(f64::MAX),
            first: worst.or(self.first),
            beyond_noise: (noise.share > 1.0).then_some(noise.worst),
            too_noisy: noise.too_noisy,
            cause: causes.next(),
            alternatives: causes.collect(),
            fit: None,
            has_independent_rows: self.is_one_matvec,
        }
    }
}

/// What is known of a result that later nodes read. Both parts are empty if it is the decoder's own.
#[derive(Default)]
struct Uncertainty {
    /// The nodes that we ran to get it.
    span: Span,
    /// For an optional stage, how far the decoder's own values might be from ours.
    errors: Vec<f64>,
    /// Whether it has other experts in it than the spec's.
    is_rerouted: bool,
}

struct Examiner {
    precision: Precision,
    /// One for each node so far at this position.
    results: Vec<Uncertainty>,
    /// For each node that reads earlier positions, the same two things over all of them.
    earlier: Vec<(Span, History<f64>)>,
    /// For each node that carries a state, how far rounding can have moved that.
    carried: Vec<Vec<f64>>,
    groups: BTreeMap<(Stage, Vec<Stage>), Group>,
    spread: Spread,
}

impl Examiner {
    /// Returns the values with which the pass goes on: the decoder's, if it gave any. `ours` is
    /// `None` where nothing needs the node, and `is_rerouted` if it follows the decoder through a
    /// router's near-tie.
    fn examine(
        &mut self,
        step: &Step,
        (ours, is_rerouted): (Option<Vec<f32>>, bool),
        theirs: Option<Vec<f32>>,
        runs: &[Records],
    ) -> Vec<f32> {
        let (node, (earlier_span, earlier_errors)) = (step.node, &mut self.earlier[step.slot]);
        let inputs = || node.inputs.iter().map(|&input| &self.results[input]);
        let mut errors = InputErrors::default();
        errors.inputs.extend(inputs().map(|input| &input.errors[..]));
        node.remembered_inputs().iter().for_each(|&it| earlier_span.join(&self.results[it].span));
        if let State::History { heads, window } = node.op.state() {
            let mut new = errors.inputs[1].to_vec();
            new.resize(heads.kv * heads.dim, 0.0);
            earlier_errors.push(heads, &new);
            errors.cached = earlier_errors.at(visible(step.position, window));
        }
        let Some(ours) = ours else {
            self.results.push(Uncertainty::default());
            return Vec::new();
        };
        if matches!(node.op.state(), State::Carried(_)) {
            let carried = &mut self.carried[step.slot];
            node.op.carry_errors(rounding::bounds(self.precision), &step.args(), carried);
            errors.state = carried;
        }
        let span = Span::of(node, inputs().map(|input| &input.span).chain([&*earlier_span]));
        let is_rerouted = is_rerouted || inputs().any(|input| input.is_rerouted);
        let bounds = || {
            let (bounds, args) = (rounding::bounds(self.precision), step.args());
            projection_bounds(node.op, &args, bounds)
                .unwrap_or_else(|| node.op.bound(bounds, &args, &errors, &ours))
        };

        let Some(theirs) = theirs else {
            let passes_errors_on = !node.stage.in_cis2() && span.is_bounded();
            let errors = if passes_errors_on { bounds() } else { Vec::new() };
            self.results.push(Uncertainty { span, errors, is_rerouted });
            return ours;
        };
        let place = step.place();
        let difference = self.spread.add(place, &ours, &theirs);
        let worst = match difference {
            Some(_) if span.is_bounded() => worst_share(&ours, &theirs, &bounds()),
            _ => (0.0, 0),
        };
        let is_bounded = span.is_bounded();
        let group = self.groups.entry((node.stage, span.key())).or_insert_with(|| Group {
            span,
            is_one_matvec: is_bounded && matches!(node.op, Op::Matvec(_)),
            ..Group::default()
        });
        // A longer stretch has no useful worst case. Nor, in 16 bits, has a long sum.
        if !is_bounded || self.precision != Precision::Fp32 {
            group.noise.add(place, (&ours, &theirs), runs, Format::of(self.precision));
        }
        match difference {
            None if is_rerouted => group.differing.push(place),
            _ => group.note(place, difference, (&ours, &theirs), worst),
        }
        self.results.push(Uncertainty::default());
        theirs
    }
}
