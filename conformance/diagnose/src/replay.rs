//! Recomputing a few of a decoder's records with faults switched on.

use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

use samebits_decoder::float::canonical_bits;
use samebits_decoder::ops::{Frequencies, State};
use samebits_decoder::{Cache, Model, Op, Place, Slot, Stage, Step, Tap, interpret};

use crate::cause::{Effect, Evidence, Search, pass_faults};
use crate::demand::Demand;
use crate::mutants::{Faulty, Mutant};
use crate::quick::QuickSpec;
use crate::records::{CheckedRecords, spaced};
use crate::span::Span;
use crate::{Cause, Error};

/// Records that every candidate is tried on, and records that a match must reproduce as well. Nearly
/// all candidates fail at once, but a last bit can agree by chance.
const SCREENED: usize = 3;
const CONFIRMED: usize = 48;
/// Rows of a projection that are compared: so many that differ, and so many more.
const ROWS: usize = 24;
/// Multiplications in one screening, up to which single faults are tried, and pairs of faults.
const SINGLES_BUDGET: usize = 20_000_000;
const PAIRS_BUDGET: usize = 400_000;

/// A record to reproduce.
#[derive(Default)]
struct Target {
    /// The elements that count, and their bits from the decoder and from the spec.
    elements: Vec<usize>,
    theirs: Vec<u32>,
    spec: Vec<u32>,
}

/// Some targets, and the part of the pass that leads to them.
#[derive(Default)]
struct Plan {
    targets: BTreeMap<Place, Target>,
    demand: Demand,
    /// The decoder's values that are read on the way.
    given: BTreeMap<(Slot, usize), Vec<f32>>,
    cost: usize,
}

pub struct Replay<'a> {
    model: &'a Model,
    spec: &'a QuickSpec,
    tokens: &'a [u32],
    /// Whether the dump has stages that a fused attention would not compute.
    sees_inside_attention: bool,
    screen: Plan,
    confirmation: Plan,
}

fn bits(values: &[f32], elements: &[usize]) -> Vec<u32> {
    elements.iter().map(|&i| canonical_bits(values[i])).collect()
}

impl<'a> Replay<'a> {
    /// The causes that reproduce a group of records, the likeliest first.
    pub fn explain(
        records: &'a CheckedRecords,
        (model, spec): (&'a Model, &'a QuickSpec),
        span: &Span,
        differing: &[Place],
        exact: &[Place],
        search: &mut Search,
    ) -> Result<Vec<Cause>, Error> {
        let sees_inside_attention = records.has_any(&[Stage::Scores, Stage::Probs]);
        let (screen, confirmation) = (Plan::default(), Plan::default());
        let mut replay = Replay {
            model,
            spec,
            tokens: &records.tokens,
            sees_inside_attention,
            screen,
            confirmation,
        };

        // Through several projections, each record costs a pass over all before it: take early
        // ones.
        let window = if span.is_bounded() { usize::MAX } else { SCREENED };
        let (differing, exact) =
            (&differing[..window.min(differing.len())], &exact[..window.min(exact.len())]);
        let Some(screen) = replay.plan(records, spaced(differing, SCREENED), SINGLES_BUDGET)?
        else {
            return Ok(Vec::new());
        };
        let sample = spaced(differing, CONFIRMED).chain(spaced(exact, CONFIRMED / 4));
        replay.confirmation = replay.plan(records, sample, usize::MAX)?.unwrap_or_default();
        let pairs = screen.cost <= PAIRS_BUDGET;
        replay.screen = screen;
        Ok(search
            .run(&mut replay, &pass_faults(), pairs)
            .iter()
            .map(|faults| Cause::of(faults))
            .collect())
    }

    fn is_projection(&self, place: Place) -> bool {
        self.model.graph().node(place).is_some_and(|node| matches!(node.op, Op::Matvec(_)))
    }

    /// `None` if it would cost more than `budget`.
    fn plan(
        &self,
        records: &CheckedRecords,
        places: impl Iterator<Item = Place>,
        budget: usize,
    ) -> Result<Option<Plan>, Error> {
        let (nodes, places) = (self.model.graph().nodes(), Vec::from_iter(places));
        let slot = |place: Place| nodes.partition_point(|it| it.place(place.position()) < place);
        let targets = places.iter().map(|&place| (slot(place), place.position()));
        let is_given = |slot: Slot, at| records.has(nodes[slot].place(at));
        let (demand, mut given, mut cost) =
            (Demand::new(&[nodes], targets, |at| at + 1, is_given), BTreeMap::new(), 0);
        for (slot, position, need) in demand.reads() {
            let place = nodes[slot].place(position);
            given.extend(records.get(place)?.map(|theirs| ((slot, position), theirs)));
            let matrix = self
                .model
                .matrix(&nodes[slot])
                .filter(|_| !need.is_given && self.is_projection(place));
            cost += matrix.map_or(0, |matrix| matrix.rows() * matrix.cols());
        }
        if cost > budget {
            return Ok(None);
        }

        let targets = places.into_iter().map(|place| (place, Target::default())).collect();
        let mut plan = Plan { targets, demand, given, cost };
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
        see: impl FnMut(Place, Vec<f32>) -> bool,
    ) -> bool {
        let mut faulty = Faulty::new(faults.iter().copied());
        if faulty.fuses_attention() && self.sees_inside_attention {
            return false;
        }
        faulty.edits.keeps_layout = self.sees_inside_attention;
        faulty.projector = Some(Rc::clone(&self.spec.0));
        let rewired = faulty.rewire(self.model);
        let model = rewired.as_ref().unwrap_or(self.model);
        let frequencies = Frequencies::new(&faulty, model.config());

        let mut cache = Cache::new(model.graph());
        let mut tap =
            Replaying { plan, faulty: &faulty, model, see, position: 0, accepted: 0, going: true };
        while tap.going && tap.position < plan.demand.positions() {
            let token = &self.tokens[tap.position..=tap.position];
            interpret(&faulty, (model, &frequencies), &mut cache, token, &mut tap);
            tap.position += 1;
        }
        tap.accepted == plan.targets.len()
    }
}

/// Computes what a plan needs at one position.
struct Replaying<'a, F> {
    plan: &'a Plan,
    faulty: &'a Faulty,
    model: &'a Model,
    see: F,
    position: usize,
    accepted: usize,
    going: bool,
}

impl<F: FnMut(Place, Vec<f32>) -> bool> Tap for Replaying<'_, F> {
    fn skips(&self, slot: Slot) -> bool {
        let (demand, op) = (&self.plan.demand, self.model.graph().nodes()[slot].op);
        let is_idle = || {
            let need = demand.of(slot, self.position);
            !need.is_read && !need.is_target && op.state() == State::None
        };
        !self.going || demand.skips(slot) || is_idle()
    }

    fn result(&mut self, step: &Step) -> Vec<f32> {
        let Replaying { plan, faulty, .. } = *self;
        let need = plan.demand.of(step.slot, step.position);
        if need.is_target {
            let rows = plan.targets[&step.place()].elements.clone();
            faulty.focus(Some(rows).filter(|rows| !rows.is_empty()));
            self.going = (self.see)(step.place(), faulty.step(step));
            self.accepted += usize::from(self.going);
            faulty.focus(None);
        }
        match need.is_read && self.going {
            true if need.is_given => plan.given[&(step.slot, step.position)].clone(),
            true => faulty.step(step),
            false => Vec::new(),
        }
    }
}

impl Evidence for Replay<'_> {
    fn screen(&mut self, faults: &[&'static Mutant]) -> Effect {
        let mut results = Vec::new();
        self.run(&self.screen, faults, |place, values| {
            let target = &self.screen.targets[&place];
            let found = bits(&values, &target.elements);
            results.push((found == target.theirs, found == target.spec));
            Effect::of(results.iter().copied()) != Effect::Changes
        });
        Effect::of(results.into_iter())
    }

    fn confirm(&mut self, faults: &[&'static Mutant]) -> bool {
        self.run(&self.confirmation, faults, |place, values| {
            let target = &self.confirmation.targets[&place];
            bits(&values, &target.elements) == target.theirs
        })
    }
}
