//! Near-ties in a router: where rounding alone can change which experts a token goes to.
//!
//! Either choice is honest there, but the two give results that lie far apart. So we find out from
//! the decoder's records which one it made, and judge the rest of its pass given that choice.

use std::collections::BTreeMap;

use samebits_decoder::ops::{Args, Frequencies};
use samebits_decoder::{Cache, Model, Node, Op, Ops, Place, Slot, Stage, Step, interpret};

use crate::records::Records;
use crate::rounding::{Format, Rounding};
pub use crate::router::Chosen;
use crate::router::Router;

/// A choice is the decoder's if every other is so many times further from its records, squared.
const CLEARER: f64 = 2.0;
/// With more ties than this in one stretch, no one of them shows. The noise's own runs then have as
/// many.
const MOST_TIES: usize = 8;
/// At a near-tie whose outcome the decoder does not show, one run in so many goes the other way.
const CONTRARY: u64 = 8;

/// The experts that a decoder was seen to choose, at each near-tie.
pub type Routing = BTreeMap<Place, Chosen>;

/// If the op routes to so many experts, its result with the `chosen` ones.
pub fn routed(ops: &impl Ops, op: Op, args: &Args, chosen: Option<&Chosen>) -> Option<Vec<f32>> {
    Router::of(op, args.vector)?.to(ops, args.inputs[0], chosen?)
}

/// A node's result: with the `chosen` experts if it routes, and otherwise its op's.
pub fn routed_step(ops: &impl Ops, step: &Step, chosen: Option<&Chosen>) -> Vec<f32> {
    let (op, args) = (step.node.op, step.args());
    routed(ops, op, &args, chosen).unwrap_or_else(|| op.run(ops, &args))
}

/// Makes `position` the next that is fed, so that it can be run any number of times.
pub fn rewind(cache: &mut Cache, position: usize) {
    // The first call finds the cache there and saves it, so no later one can fail.
    _ = cache.truncate(position);
    cache.save(&[position]);
}

/// What is known of the decoder's choice at one node.
pub enum Decision {
    /// There is no tie.
    Clear(Chosen),
    /// Its records show which way the tie went.
    Settled(Chosen),
    /// They cannot tell.
    Open,
    /// It has no records here, so it may well have chosen these, the nearest rivals.
    Unseen(Chosen),
}

impl Decision {
    /// The experts that the run with this `seed` must take, unless it is free to choose.
    pub fn in_run(&self, seed: u64, position: usize) -> Option<&Chosen> {
        match self {
            Decision::Clear(chosen) | Decision::Settled(chosen) => Some(chosen),
            Decision::Unseen(rival) => {
                (seed + position as u64).is_multiple_of(CONTRARY).then_some(rival)
            }
            Decision::Open => None,
        }
    }
}

/// One position of the pass, with no noise.
#[derive(Clone, Default)]
struct PlainStep {
    /// Each node's own result.
    results: Vec<Vec<f32>>,
    forced: BTreeMap<Slot, Chosen>,
    /// Which results this choice of experts changed.
    is_new: Vec<bool>,
}

/// Runs beside the noise, and follows the decoder through its near-ties.
pub struct Guide<'a> {
    model: &'a Model,
    frequencies: Frequencies,
    cache: Cache,
    best: PlainStep,
    pub routing: Routing,
}

/// One token, with what the decoder shows at its position.
#[derive(Clone, Copy)]
pub struct Turn<'a> {
    pub token: u32,
    pub position: usize,
    pub theirs: &'a Records,
    /// For each node, whether it must be computed.
    pub needed: &'a [bool],
}

impl<'a> Guide<'a> {
    pub fn new(model: &'a Model) -> Guide<'a> {
        let frequencies = Frequencies::new(&Rounding::QUIET, model.config());
        Guide {
            model,
            frequencies,
            cache: Cache::new(model.graph()),
            best: PlainStep::default(),
            routing: Routing::new(),
        }
    }

    /// Feeds a token, and returns each router's own choice.
    pub fn start(&mut self, turn: Turn) -> BTreeMap<Slot, Decision> {
        self.best = PlainStep::default();
        self.best = self.run(turn, None);
        self.routers(turn).map(|slot| (slot, Decision::Clear(self.chosen(turn, slot)))).collect()
    }

    /// The result of the last node, which are the logits.
    pub fn logits(&self) -> &[f32] {
        self.best.results.last().map_or(&[], Vec::as_slice)
    }

    /// `runs` has the logits at each router in each noisy run, with the choices of `start`.
    pub fn settle(
        &mut self,
        turn: Turn,
        runs: &[BTreeMap<Slot, Vec<f32>>],
        format: Format,
    ) -> BTreeMap<Slot, Decision> {
        let nodes = self.model.graph().nodes();
        let routers: Vec<Slot> = self.routers(turn).collect();
        let errors = |slot: Slot| {
            let error = |run: &BTreeMap<_, Vec<f32>>| {
                run[&slot]
                    .iter()
                    .zip(self.logits_at(turn, slot))
                    .map(|(a, b)| f64::from(a - b))
                    .collect()
            };
            (slot, runs.iter().map(error).collect::<Vec<Vec<f64>>>())
        };
        let errors: BTreeMap<_, _> = routers.iter().copied().map(errors).collect();
        let rivals = |guide: &Guide, slot| {
            let logits = guide.logits_at(turn, slot);
            guide.router(slot).map_or(Vec::new(), |it| it.rivals(logits, &errors[&slot], format))
        };

        let is_shown = |node: &Node| turn.theirs.contains_key(&node.place(turn.position));
        let is_one_stretch = !nodes
            .iter()
            .any(|it| matches!(it.stage, Stage::Route | Stage::ResidMlp) && is_shown(it));
        let ties = routers.iter().filter(|&&slot| !rivals(self, slot).is_empty()).count();
        if is_one_stretch && ties > MOST_TIES {
            return routers.into_iter().map(|slot| (slot, Decision::Open)).collect();
        }
        // A tie shows clearly only once the others have gone the right way, so there are two rounds.
        let mut decisions = BTreeMap::new();
        for &slot in routers.iter().chain(routers.iter().filter(|_| ties > 1)) {
            let decision = self.decide(turn, slot, rivals(self, slot));
            decisions.insert(slot, decision);
        }
        if ties > 0 {
            self.best = self.run(turn, None);
        }
        for (&slot, decision) in &mut decisions {
            match decision {
                Decision::Clear(chosen) => *chosen = self.chosen(turn, slot),
                Decision::Settled(chosen) => {
                    _ = self.routing.insert(nodes[slot].place(turn.position), chosen.clone())
                }
                _ => {}
            }
        }
        decisions
    }

    /// `rivals` are those of the router's own choice.
    fn decide(&mut self, turn: Turn, slot: Slot, mut rivals: Vec<Chosen>) -> Decision {
        let own = self.chosen(turn, slot);
        if rivals.is_empty() {
            if self.best.forced.contains_key(&slot) {
                self.best = self.run(turn, Some((slot, own.clone())));
            }
            return Decision::Clear(own);
        } else if turn.theirs.values().all(Vec::is_empty) {
            return Decision::Unseen(rivals.swap_remove(0));
        }
        let trials =
            [own].into_iter().chain(rivals).map(|chosen| self.run(turn, Some((slot, chosen))));
        let mut trials: Vec<PlainStep> = trials.collect();
        let own = self.distance(turn, &trials[0]);
        trials.sort_by(|a, b| self.distance(turn, a).total_cmp(&self.distance(turn, b)));
        // Two rivals that give the very same records are one.
        let [best, second] = [0, 1].map(|it| self.distance(turn, &trials[it]));
        let is_clear = if second == best { own } else { second } > CLEARER * best;
        self.best = trials.swap_remove(0);
        if is_clear { Decision::Settled(self.best.forced[&slot].clone()) } else { Decision::Open }
    }

    fn routers(&self, turn: Turn<'_>) -> std::vec::IntoIter<Slot> {
        let nodes = self.model.graph().nodes().iter().enumerate();
        let routers = nodes.filter(|(slot, node)| turn.needed[*slot] && node.stage == Stage::Route);
        Vec::from_iter(routers.map(|(slot, _)| slot)).into_iter()
    }

    fn logits_at<'r>(&'r self, turn: Turn<'r>, router: Slot) -> &'r [f32] {
        let nodes = self.model.graph().nodes();
        let input = nodes[router].inputs[0];
        turn.theirs.get(&nodes[input].place(turn.position)).unwrap_or(&self.best.results[input])
    }

    /// The router's own choice.
    fn chosen(&self, turn: Turn, router: Slot) -> Chosen {
        self.router(router).map_or(Vec::new(), |it| it.chosen(self.logits_at(turn, router)))
    }

    fn router(&self, slot: Slot) -> Option<Router<'a>> {
        let node = &self.model.graph().nodes()[slot];
        Router::of(node.op, self.model.vector(node))
    }

    /// Runs the position again. With a `change`, only what depends on it is computed.
    fn run(&mut self, turn: Turn, change: Option<(Slot, Chosen)>) -> PlainStep {
        let Guide { model, frequencies, cache, best, .. } = self;
        let (nodes, changed) = (model.graph().nodes(), change.as_ref().map(|it| it.0));
        let mut trial = PlainStep { forced: best.forced.clone(), ..PlainStep::default() };
        trial.forced.extend(change);
        let shown = |slot: Slot| turn.theirs.get(&nodes[slot].place(turn.position));
        rewind(cache, turn.position);
        interpret(
            &Rounding::QUIET,
            (model, frequencies),
            cache,
            &[turn.token],
            &mut |step: &Step| {
                let Step { slot, node, .. } = *step;
                let is_new = best.results.is_empty()
                    || changed == Some(slot)
                    || node
                        .inputs
                        .iter()
                        .any(|&input| trial.is_new[input] && shown(input).is_none());
                trial.is_new.push(is_new);
                trial.results.push(match is_new {
                    _ if !turn.needed[slot] => Vec::new(),
                    true => routed_step(&Rounding::QUIET, step, trial.forced.get(&slot)),
                    false => best.results[slot].clone(),
                });
                shown(slot).unwrap_or(&trial.results[slot]).clone()
            },
        );
        trial
    }

    /// How far the records that a trial changed are from the decoder's.
    fn distance(&self, turn: Turn, trial: &PlainStep) -> f64 {
        let nodes = self.model.graph().nodes().iter().zip(&trial.results).zip(&trial.is_new);
        let record = |((node, ours), _): ((&Node, &Vec<f32>), _)| {
            let pairs = ours.iter().zip(turn.theirs.get(&node.place(turn.position))?);
            Some(pairs.map(|(a, b)| f64::from(a - b).powi(2)).sum::<f64>())
        };
        nodes.filter(|(_, is_new)| **is_new).filter_map(record).sum()
    }
}
