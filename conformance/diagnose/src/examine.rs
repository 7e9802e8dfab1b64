//! Running the reference pass on a decoder's own stages, and judging each.

use std::collections::{BTreeMap, HashMap};

use samebits_decoder::forward::{Cache, forward};
use samebits_decoder::{Model, Place, Spec, Stage, attention, rope};
use samebits_dump::{Difference, Dump, Spread};
use samebits_protocol::Precision;

use crate::bounds::{Bounds, worst_share};
use crate::cause::Search;
use crate::dataflow::{self, Span};
use crate::deviation::Tally;
use crate::noise::{Noise, Records, RoundedModel};
use crate::records::DumpRecords;
use crate::replay::Replay;
use crate::rounding::Format;
use crate::{Cause, Diagnosis, Error, Finding, Verdict, weigh_causes};

/// What [`diagnose`] needs besides the dump and the model.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Options {
    /// The first tokens. The rest are told from the `embed` stage, or else from the logits.
    pub token_ids: Vec<u32>,
    /// The precision that the decoder declares.
    pub precision: Precision,
    /// Examine only this many positions.
    pub positions: Option<usize>,
    /// Give verdicts, and do not look for causes.
    pub verdicts_only: bool,
}

/// Judges each op of the dump's first decode. `progress` is told how many positions are done, and
/// how many there are.
pub fn diagnose(
    dump: &Dump,
    model: &Model,
    options: &Options,
    progress: &dyn Fn(usize, usize),
) -> Result<Diagnosis, Error> {
    let records = DumpRecords::new(dump, model, options)?;
    let mut examiner = Examiner {
        model,
        precision: options.precision,
        inv_freq: rope::frequencies(&Spec, &model.config),
        live: HashMap::new(),
        groups: BTreeMap::new(),
        spread: Spread::default(),
    };
    let is_measured = options.precision != Precision::Fp32 || !records.has_every_cis2_stage(model);
    let rounded = is_measured.then(|| RoundedModel::new(model, options.precision));
    let mut noise = rounded.as_ref().map(Noise::new);
    let (inv_freq, mut cache) = (examiner.inv_freq.clone(), Cache::default());
    for (position, &token) in records.tokens.iter().enumerate() {
        progress(position, records.tokens.len());
        let mut theirs = records.at(position)?;
        let runs = noise.as_mut().map(|noise| noise.step(token, &theirs)).unwrap_or_default();
        forward(&Spec, model, &inv_freq, &mut cache, token, &mut |place, op| match theirs
            .remove(&place)
        {
            None if place.stage() == Stage::Logits => Vec::new(),
            theirs => examiner.examine(place, op(), theirs, &runs),
        });
        examiner.live.retain(|place, _| matches!(place.stage(), Stage::KRope | Stage::VProj));
    }

    let (mut findings, mut search) = (Vec::<Finding>::new(), Search::default());
    for ((stage, span), group) in examiner.groups {
        let causes = match group.differing.is_empty() || options.verdicts_only {
            true => Vec::new(),
            false => {
                Replay::explain(&records, model, span, &group.differing, &group.exact, &mut search)?
            }
        };
        findings.push(group.finding(stage, span, causes));
    }
    weigh_causes(&mut findings.iter_mut().collect::<Vec<_>>());
    let findings = findings.into_iter().fold(Vec::new(), merge);
    Ok(Diagnosis {
        precision: options.precision,
        token_ids: records.tokens,
        findings,
        spread: examiner.spread,
    })
}

fn merge(mut findings: Vec<Finding>, new: Finding) -> Vec<Finding> {
    let alike = |old: &&mut Finding| {
        old.op == new.op
            && old.cause == new.cause
            && (old.cause.is_some() || old.verdict == new.verdict)
    };
    let Some(old) = findings.iter_mut().find(alike) else {
        findings.push(new);
        return findings;
    };
    if new.verdict > old.verdict {
        (old.verdict, old.first, old.beyond_noise) = (new.verdict, new.first, new.beyond_noise);
    }
    old.too_noisy = old.too_noisy.take().or(new.too_noisy);
    old.stages.extend(new.stages);
    old.stages.dedup();
    old.records += new.records;
    old.differing += new.differing;
    old.share_of_bound = old.share_of_bound.max(new.share_of_bound);
    old.alternatives.retain(|cause| new.alternatives.contains(cause));
    findings
}

/// The records of one stage that were reached through the same ops.
#[derive(Default)]
struct Group {
    exact: Vec<Place>,
    differing: Vec<Place>,
    /// Of the worst-case bounds.
    share: f64,
    noise: Tally,
    /// The first difference, and the first that is beyond a bound.
    first: Option<Difference>,
    first_wrong: Option<Difference>,
}

impl Group {
    fn finding(self, stage: Stage, span: Span, causes: Vec<Cause>) -> Finding {
        let (mut causes, noise) = (causes.into_iter(), self.noise.finish(stage));
        let share = self.share.max(noise.share);
        Finding {
            op: span.name(),
            stages: vec![stage.name()],
            verdict: match share {
                _ if self.differing.is_empty() => Verdict::Exact,
                ..=1.0 => Verdict::RoundingOnly,
                _ => Verdict::Wrong,
            },
            records: self.exact.len() + self.differing.len(),
            differing: self.differing.len(),
            share_of_bound: share.min(f64::MAX),
            first: self.first_wrong.or(self.first),
            beyond_noise: (noise.share > 1.0).then_some(noise.worst),
            too_noisy: noise.too_noisy,
            cause: causes.next(),
            alternatives: causes.collect(),
        }
    }
}

/// A record that later stages read.
struct Live {
    values: Vec<f32>,
    /// Empty if the values are the decoder's. Otherwise the ops that we ran to get them...
    span: Span,
    /// ...and, inside attention, how far the decoder's own might be from them.
    errors: Vec<f64>,
}

impl Live {
    fn part(&self, index: usize, len: usize) -> (&[f32], &[f64]) {
        let range = index * len..(index + 1) * len;
        (&self.values[range.clone()], self.errors.get(range).unwrap_or_default())
    }
}

struct Examiner<'a> {
    model: &'a Model,
    precision: Precision,
    inv_freq: Vec<f32>,
    live: HashMap<Place, Live>,
    groups: BTreeMap<(Stage, Span), Group>,
    spread: Spread,
}

impl Examiner<'_> {
    /// Returns the values with which the pass goes on: the decoder's, if it gave any.
    fn examine(
        &mut self,
        place: Place,
        ours: Vec<f32>,
        theirs: Option<Vec<f32>>,
        runs: &[Records],
    ) -> Vec<f32> {
        let inputs = dataflow::inputs(place, &self.model.config);
        let inputs: Vec<&Live> = inputs.iter().map(|input| &self.live[input]).collect();
        let span = inputs.iter().fold(Span::of(place.stage()), |span, input| span.join(input.span));

        let live = match theirs {
            None => {
                let passes_error_on = !place.stage().in_cis2() && span.is_bounded();
                let errors =
                    if passes_error_on { self.bounds(place, &inputs, &ours) } else { Vec::new() };
                Live { values: ours, span, errors }
            }
            Some(theirs) => {
                let difference = self.spread.add(place, &ours, &theirs);
                let (share, worst) = match difference {
                    Some(_) if span.is_bounded() => {
                        worst_share(&ours, &theirs, &self.bounds(place, &inputs, &ours))
                    }
                    _ => (0.0, 0),
                };
                // The first element to differ may be only rounded.
                let difference = difference
                    .map(|it| if share > 1.0 { it.at(worst, &ours, &theirs) } else { it });
                let group = self.groups.entry((place.stage(), span)).or_default();
                // A longer stretch has no useful worst case. Nor, in 16 bits, has a long sum.
                let within_noise = (span.is_bounded() && self.precision == Precision::Fp32)
                    || group.noise.add(place, (&ours, &theirs), runs, Format::of(self.precision));
                if difference.is_some() { &mut group.differing } else { &mut group.exact }
                    .push(place);
                let first = match share <= 1.0 && within_noise {
                    true => &mut group.first,
                    false => &mut group.first_wrong,
                };
                *first = first.take().or(difference);
                group.share = group.share.max(share);
                Live { values: theirs, span: Span::default(), errors: Vec::new() }
            }
        };
        let values = live.values.clone();
        self.live.insert(place, live);
        values
    }

    /// The bound for each element of `ours`.
    fn bounds(&self, place: Place, inputs: &[&Live], ours: &[f32]) -> Vec<f64> {
        let (bounds, config) = (Bounds::new(self.precision), &self.model.config);
        let dim = config.head_dim();
        let seen = config.record_len(Place::new(
            place.position(),
            place.layer().unwrap_or(0),
            Stage::Scores,
        )) / config.heads;
        let cached = &inputs[inputs.len().saturating_sub(seen)..];
        let input = |index: usize| &inputs[index].values[..];
        let heads = (0..config.heads).map(|head| (head, attention::kv_head(config, head)));

        if let Some(linear) = dataflow::linear(self.model, place) {
            let weights = |row| linear.weight.row(&Spec, row);
            let bias = |row: usize| linear.bias.as_ref().map_or(0.0, |bias| bias[row]);
            return (0..ours.len())
                .map(|row| bounds.dot(weights(row), input(0), bias(row)))
                .collect();
        }
        match place.stage() {
            Stage::Embed => bounds.relative(0.0, ours),
            Stage::QNorm | Stage::KNorm => {
                ours.chunks(dim).flat_map(|head| bounds.rmsnorm(head)).collect()
            }
            Stage::QRope | Stage::KRope => {
                bounds.rope(input(0), &inputs[0].errors, &self.inv_freq, place.position())
            }
            Stage::Scores => {
                let head = |(head, kv)| {
                    cached
                        .iter()
                        .map(move |key| bounds.score(inputs[0].part(head, dim), key.part(kv, dim)))
                };
                heads.flat_map(head).collect()
            }
            Stage::Probs => {
                let scores = (0..config.heads).map(|head| inputs[0].part(head, seen));
                scores
                    .zip(ours.chunks(seen))
                    .flat_map(|((s, errors), p)| bounds.softmax(s, errors, p))
                    .collect()
            }
            Stage::AttnOut => {
                let head = |(head, kv): (usize, usize)| {
                    let (probs, errors) = inputs[0].part(head, seen);
                    let column =
                        move |d| cached.iter().map(move |value| value.values[kv * dim + d]);
                    (0..dim).map(move |d: usize| bounds.mix(probs, errors, column(d)))
                };
                heads.flat_map(head).collect()
            }
            Stage::ResidAttn | Stage::ResidMlp => bounds.add(input(0), input(1)),
            Stage::MlpAct => bounds.swiglu(ours, input(0), input(1)),
            _ => bounds.rmsnorm(ours),
        }
    }
}
