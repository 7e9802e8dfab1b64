//! Recomputing a few of a decoder's records with faults switched on.

use std::collections::{BTreeMap, BTreeSet};

use crate::mutants::{Faulty, Mutant};
use samebits_decoder::float::canonical_bits;
use samebits_decoder::ops::rope;
use samebits_decoder::{Cache, Model, Op, Ops, Place, Stage, interpret};

use crate::cause::{Evidence, Probe, Search, pass_faults};
use crate::records::{CheckedRecords, spaced};
use crate::span::Span;
use crate::{Cause, Error};

/// Records that every candidate is tried on, and records that a match must reproduce as well.
const PROBED: usize = 3;
const CONFIRMED: usize = 48;
/// Rows of a projection that are compared: so many that differ, and so many more.
const ROWS: usize = 24;
/// Multiplications in one probe, up to which single faults are tried, and pairs of faults.
const SINGLES_BUDGET: usize = 20_000_000;
const PAIRS_BUDGET: usize = 400_000;

/// A record to reproduce.
struct Target {
    /// The elements that count, and their bits from the decoder and from the spec.
    elements: Vec<usize>,
    theirs: Vec<u32>,
    spec: Vec<u32>,
}

/// Some targets, and the part of the pass that leads to them.
#[derive(Default)]
struct Plan {
    // Both maps are searched at every node of every run, where hashing would take most of the time.
    targets: BTreeMap<Place, Target>,
    /// The decoder's values for a place, or `None` if it must be computed.
    needed: BTreeMap<Place, Option<Vec<f32>>>,
    positions: usize,
    cost: usize,
}

pub struct Replay<'a> {
    model: &'a Model,
    tokens: &'a [u32],
    /// Whether the dump has stages that a fused attention would not compute.
    sees_inside_attention: bool,
    probe: Plan,
    confirmation: Plan,
}

fn bits(values: &[f32], elements: &[usize]) -> Vec<u32> {
    elements.iter().map(|&i| canonical_bits(values[i])).collect()
}

impl<'a> Replay<'a> {
    /// The causes that reproduce a group of records, the likeliest first.
    pub fn explain(
        records: &'a CheckedRecords,
        model: &'a Model,
        span: &Span,
        differing: &[Place],
        exact: &[Place],
        search: &mut Search,
    ) -> Result<Vec<Cause>, Error> {
        let sees_inside_attention = records.has_any(&[Stage::Scores, Stage::Probs]);
        let (probe, confirmation) = (Plan::default(), Plan::default());
        let mut replay =
            Replay { model, tokens: &records.tokens, sees_inside_attention, probe, confirmation };

        // Through several projections, each record costs a pass over all before it: take early
        // ones.
        let window = if span.is_bounded() { usize::MAX } else { PROBED };
        let (differing, exact) =
            (&differing[..window.min(differing.len())], &exact[..window.min(exact.len())]);
        let Some(probe) = replay.plan(records, spaced(differing, PROBED), SINGLES_BUDGET)? else {
            return Ok(Vec::new());
        };
        let sample = spaced(differing, CONFIRMED).chain(spaced(exact, CONFIRMED / 4));
        replay.confirmation = replay.plan(records, sample, usize::MAX)?.unwrap_or_default();
        let pairs = probe.cost <= PAIRS_BUDGET;
        replay.probe = probe;
        Ok(search
            .run(&mut replay, &pass_faults(), pairs)
            .iter()
            .map(|faults| Cause::of(faults))
            .collect())
    }

    fn is_projection(&self, place: Place) -> bool {
        self.model.graph().node(place).is_some_and(|node| matches!(node.op, Op::Matvec(_)))
    }

    /// The records that `place` is computed from.
    fn inputs(&self, place: Place) -> Vec<Place> {
        let (nodes, position) = (self.model.graph().nodes(), place.position());
        let Some(node) = self.model.graph().node(place) else { return Vec::new() };
        let cached = node.cached_input().into_iter();
        let earlier = cached.flat_map(|(input, _)| (0..position).map(move |at| (input, at)));
        let all = node.inputs.iter().map(|&input| (input, position)).chain(earlier);
        all.map(|(input, position)| nodes[input].place(position)).collect()
    }

    /// `None` if it would cost more than `budget`.
    fn plan(
        &self,
        records: &CheckedRecords,
        places: impl Iterator<Item = Place>,
        budget: usize,
    ) -> Result<Option<Plan>, Error> {
        let mut plan = Plan::default();
        let places: Vec<Place> = places.collect();
        let mut pending: Vec<Place> = places.iter().flat_map(|&place| self.inputs(place)).collect();
        while let Some(place) = pending.pop() {
            if plan.needed.contains_key(&place) {
                continue;
            }
            let theirs = records.get(place)?;
            if theirs.is_none() {
                pending.extend(self.inputs(place));
                let matrix = self.model.graph().node(place).filter(|_| self.is_projection(place));
                let matrix = matrix.and_then(|node| self.model.matrix(node));
                plan.cost += matrix.map_or(0, |matrix| matrix.rows() * matrix.cols());
            }
            plan.needed.insert(place, theirs);
        }
        if plan.cost > budget {
            return Ok(None);
        }

        for &place in &places {
            plan.positions = plan.positions.max(place.position() + 1);
            plan.targets.insert(
                place,
                Target { elements: Vec::new(), theirs: Vec::new(), spec: Vec::new() },
            );
        }
        let mut spec = Vec::new();
        self.run(&plan, &[], |place, values| {
            spec.push((place, values));
            true
        });
        for (place, spec) in spec {
            let theirs = records.get(place)?.unwrap_or_default();
            let mut elements: Vec<usize> = (0..spec.len()).collect();
            if self.is_projection(place) {
                let differs = |&i: &usize| canonical_bits(spec[i]) != canonical_bits(theirs[i]);
                let differing: Vec<usize> = elements.iter().copied().filter(differs).collect();
                let sample: BTreeSet<usize> =
                    spaced(&differing, ROWS).chain(spaced(&elements, ROWS)).collect();
                elements = sample.into_iter().collect();
            }
            let (theirs, spec) = (bits(&theirs, &elements), bits(&spec, &elements));
            plan.targets.insert(place, Target { elements, theirs, spec });
        }
        Ok(Some(plan))
    }

    /// Runs the plan's part of the pass, and shows `see` each target until it returns false.
    /// Returns whether it saw and accepted them all.
    fn run(
        &self,
        plan: &Plan,
        faults: &[&Mutant],
        mut see: impl FnMut(Place, Vec<f32>) -> bool,
    ) -> bool {
        let mut faulty = Faulty::new(faults.iter().copied());
        if faulty.fuses_attention() && self.sees_inside_attention {
            return false;
        }
        let transformed = faulty.transform(self.model);
        let model = transformed.as_ref().unwrap_or(self.model);
        let inv_freq = rope::frequencies(&faulty, model.config());

        let (mut cache, mut accepted, mut going) = (Cache::default(), 0, true);
        for &token in &self.tokens[..plan.positions] {
            interpret(&faulty, model, &inv_freq, &mut cache, token, &mut |node, args, op| {
                let place = node.place(args.position);
                if !going {
                    return Vec::new();
                }
                if let Some(target) = plan.targets.get(&place) {
                    faulty.focus(Some(target.elements.clone()).filter(|rows| !rows.is_empty()));
                    going = see(place, faulty.stage(place, op()));
                    accepted += usize::from(going);
                    faulty.focus(None);
                }
                match plan.needed.get(&place) {
                    Some(Some(theirs)) => theirs.clone(),
                    Some(None) => faulty.stage(place, op()),
                    None => Vec::new(),
                }
            });
            if !going {
                break;
            }
        }
        accepted == plan.targets.len()
    }
}

impl Evidence for Replay<'_> {
    fn probe(&mut self, faults: &[&'static Mutant]) -> Probe {
        let mut results = Vec::new();
        self.run(&self.probe, faults, |place, values| {
            let target = &self.probe.targets[&place];
            let found = bits(&values, &target.elements);
            results.push((found == target.theirs, found == target.spec));
            Probe::of(results.iter().copied()) != Probe::Changes
        });
        Probe::of(results.into_iter())
    }

    fn confirm(&mut self, faults: &[&'static Mutant]) -> bool {
        self.run(&self.confirmation, faults, |place, values| {
            let target = &self.confirmation.targets[&place];
            bits(&values, &target.elements) == target.theirs
        })
    }
}
