//! One fault: from a scenario that shows it to its smallest case, and from that to the report.

use std::collections::BTreeSet;
use std::rc::Rc;

use samebits_decoder::Stage;
use samebits_diagnose::{SharedCause, Verdict};

use super::account::{Account, needs_part};
use super::bench::{Bench, Cost};
use super::needs::{Need, Shrunk};
use super::reduce::Shrinker;
use super::trial::{Symptom, Trial};
use crate::Explanation;
use crate::report::{Request, Smallest, Twin};
use crate::scenario::{
    Condition, EarlierModel, Family, ModelCondition, Part, RECURRENT, Scenario, Size, layer_kinds,
    resize,
};

/// The shares of the budget after which the search for simpler cases ends, and that for twins.
const SHARES: [f64; 2] = [0.6, 0.92];

pub const LOADING: &str = "the loading or the pass, whatever the weights";
pub const NO_BLOCK: &str = "the embedding, the final norm or the head";

pub struct Finding {
    pub symptom: Symptom,
    pub shrunk: Shrunk,
    pub account: Account,
    message: String,
    pub spent: Cost,
    pub is_exhausted: bool,
    pub is_of_own_model: bool,
    /// The needs of other searches that came to the same fault.
    pub aliases: Vec<Vec<Condition>>,
    /// The families in which its smallest case has been tried.
    pub tried: Vec<&'static Family>,
    pub cases: Vec<String>,
}

impl Bench<'_, '_> {
    fn in_a_new_process(&mut self, scenario: &Scenario, symptom: &Symptom) -> Option<Rc<Trial>> {
        self.forget(scenario);
        let is_spared = self.spares_restarts && scenario.schedule.earlier.is_none();
        if !self.restarts && !symptom.is_refusal() && !is_spared {
            self.restart();
        }
        self.ask(scenario, symptom.is_measured()).filter(|it| it.strength(symptom) > 1.0)
    }

    /// If a new process gets a scenario right, some earlier request was to blame, such as `previous`.
    fn reproduce(
        &mut self,
        scenario: &Scenario,
        symptom: &Symptom,
        previous: Option<&Scenario>,
    ) -> Option<Rc<Trial>> {
        let alone = scenario.with_requests(|it| it.earlier = None);
        // Such a case is there to find what the process keeps.
        if self.spares_restarts && scenario.schedule.earlier.is_some() {
            self.restart();
        }
        if let Some(trial) = self.in_a_new_process(&alone, symptom) {
            return Some(trial);
        }
        self.restarts = true;
        let (own, mut longer) =
            (scenario.schedule.sequences[0].clone(), scenario.schedule.sequences[0].clone());
        resize(&mut longer[0], own[0].len() + 9);
        let of_previous = previous.map(|it| {
            (EarlierModel::Other(it.recipe.clone().into()), it.schedule.sequences[0].clone())
        });
        let guesses = [
            (EarlierModel::Same, longer),
            (EarlierModel::Same, own.clone()),
            (EarlierModel::Alike, own),
        ];
        let mut all =
            scenario.schedule.earlier.clone().into_iter().chain(guesses).chain(of_previous);
        all.find_map(|earlier| {
            self.in_a_new_process(&alone.with_requests(|it| it.earlier = Some(earlier)), symptom)
        })
    }

    /// `None` if the scenario does not fail again.
    pub fn shrink(
        &mut self,
        scenario: &Scenario,
        symptom: &Symptom,
        previous: Option<&Scenario>,
    ) -> Option<Shrunk> {
        let (mut start, limit) = (self.reproduce(scenario, symptom, previous)?, self.limit);
        loop {
            let [simplifying, finishing] = SHARES.map(|share| Cost {
                requests: (limit.requests as f64 * share) as usize,
                models: (limit.models as f64 * share) as usize,
            });
            self.limit = simplifying;
            let mut shrinker = Shrinker::new(self, symptom.clone(), Rc::clone(&start));
            shrinker.simplify();
            shrinker.bench.limit = finishing;
            let shrunk = shrinker.finish();
            self.limit = limit;
            // What the decoder kept from our other requests may have led the search astray.
            if self.restarts
                || Rc::ptr_eq(&start, &shrunk.smallest)
                || self.in_a_new_process(&shrunk.smallest.scenario, symptom).is_some()
            {
                return Some(shrunk);
            }
            self.restarts = true;
            self.forget_all();
            start = self.in_a_new_process(&start.scenario, symptom).unwrap_or(start);
        }
    }
}

impl Finding {
    pub fn new(bench: &Bench, shrunk: Shrunk, symptom: Symptom, account: Account) -> Finding {
        let (tried, aliases, cases) =
            (vec![shrunk.smallest.scenario.recipe.family], Vec::new(), Vec::new());
        let message =
            shrunk.smallest.message(&symptom, bench.tested.session.hello.server.is_some());
        Finding {
            message: message.chars().take(500).collect(),
            symptom,
            shrunk,
            account,
            spent: bench.spent,
            is_exhausted: bench.is_exhausted,
            is_of_own_model: bench.tested.session.suite.is_of_own_model(),
            aliases,
            tried,
            cases,
        }
    }

    /// Whether a need stands for any block, and not for its own.
    fn is_any_block(&self, condition: &Condition) -> bool {
        self.account.is_in_any_block
            && matches!(condition, Condition::Model(ModelCondition::Live(it)) if !matches!(it, Part::Single(_)))
    }

    pub fn conditions(&self) -> Vec<Condition> {
        self.shrunk
            .needs
            .iter()
            .map(|it| it.condition.clone())
            .filter(|it| !self.is_any_block(it))
            .collect()
    }

    /// What its needs are about. Beside a narrower need, its family may only be where that was met.
    fn topics(&self) -> BTreeSet<String> {
        let mut all = self.conditions();
        if all.iter().any(|it| it.is_narrow() || matches!(it, Condition::Size(..))) {
            all.retain(|it| !matches!(it, Condition::Model(ModelCondition::Family(_))));
        }
        all.iter().map(Condition::topic).collect()
    }

    /// Whether two searches came to one fault. If the `new` one allowed for this cause, only its own counts.
    pub fn is_the_same_as(&self, new: &Finding, allowed_for_this: bool) -> bool {
        let cause =
            |it: &Finding| it.account.heading.as_ref().map(|it| it.cause.description.clone());
        let particular =
            |it: &Finding| it.account.fitted.clone().filter(SharedCause::is_particular);
        match (particular(self), particular(new)) {
            _ if self.symptom != new.symptom => false,
            _ if cause(self).is_some() && cause(self) == cause(new) => true,
            (Some(old), Some(new)) => old.is_like(&new),
            _ if allowed_for_this => self
                .account
                .fitted
                .iter()
                .zip(&new.account.fitted)
                .any(|(old, new)| old.is_like(new)),
            _ => self.topics() == new.topics(),
        }
    }

    /// The name of the first weight at or after the op that a needed key of the config changes.
    fn weight_after_needed_key(&self) -> Option<&str> {
        let nodes = self.shrunk.smallest.model.graph.as_ref()?.nodes();
        let is_key = |it: &&Need| matches!(it.condition, Condition::Model(ModelCondition::Key(..)));
        self.shrunk.needs.iter().filter(is_key).find_map(|need| {
            let others = need.twin.model.graph.as_ref()?.nodes();
            let first = nodes.iter().zip(others).position(|(own, other)| own.op != other.op)?;
            Some(&*nodes[first..].iter().find_map(|it| it.weights.first())?.name)
        })
    }

    /// The part of the pass that the fault lies in.
    pub fn block(&self) -> String {
        if self.shrunk.smallest.scenario.recipe.is_borrowed() {
            return self.modules();
        }
        let (scenario, needs) =
            (&self.shrunk.smallest.scenario, |part: &Part| needs_part(&self.shrunk, part));
        let graph = self.shrunk.smallest.model.graph.as_ref();
        let has_experts = graph.is_some_and(|it| it.stages().contains(&Stage::Route));
        let name = |kind: &str| match kind {
            _ if kind.contains("self_attn") => "attention",
            _ if kind.contains("mlp") && has_experts => "the experts",
            _ if kind.contains("mlp") => "the feed-forward block",
            _ if RECURRENT.iter().any(|it| kind.starts_with(it)) => "the recurrent block",
            _ if kind.contains("embed") => "the embedding",
            _ => "the norms",
        };
        let stages = self
            .account
            .fitted
            .as_ref()
            .filter(|it| it.found.op.is_some())
            .map_or(&[][..], |it| it.stages());
        let of_cause = match stages {
            [Stage::Embed | Stage::PosEmbed] => Some("the embedding"),
            [Stage::FinalNorm] => Some("the final norm"),
            [Stage::Head | Stage::Logits, ..] => Some("the head"),
            [Stage::ResidAttn | Stage::ResidMlp, ..] => Some("the residual stream"),
            [Stage::Ln1 | Stage::Ln2, .., Stage::Ln2 | Stage::FinalNorm] => Some("the norms"),
            _ => None,
        };
        let parts = [
            (Part::Values, "self_attn"),
            (Part::Recurrence, RECURRENT[0]),
            (Part::FeedForward, "mlp"),
        ];
        let is_live = |it: &Part| needs(it) || (*it == Part::Values && needs(&Part::Scores));
        let mut blocks =
            Vec::from_iter(parts.iter().filter(|it| is_live(&it.0)).map(|it| name(it.1)));
        let single = self.shrunk.needs.iter().find_map(|it| match &it.condition {
            Condition::Model(ModelCondition::Live(Part::Single(kind))) => Some(name(kind)),
            _ => None,
        });
        let is_bare = scenario.recipe.files.is_none() && scenario.recipe.live_parts().is_empty();
        match &blocks[..] {
            _ if self.account.is_in_any_block => {
                return of_cause
                    .unwrap_or("the embedding, the norms or the residual stream")
                    .into();
            }
            [] if is_bare && self.shrunk.smallest.answer.is_err() => {
                return LOADING.into();
            }
            // Weights of zero do not stop a NaN, so no block has been ruled out.
            [] if is_bare && of_cause.is_none() && self.shrunk.smallest.gives_only_nans() => {
                return self
                    .weight_after_needed_key()
                    .map_or(samebits_diagnose::WHOLE_PASS, name)
                    .into();
            }
            [] if is_bare => {
                return of_cause.unwrap_or(NO_BLOCK).into();
            }
            [] => return single.or(of_cause).unwrap_or(samebits_diagnose::WHOLE_PASS).into(),
            ["attention", ..] if needs(&Part::Scores) => blocks[0] = "attention's scores",
            _ => {}
        }
        let layers = graph.map_or(0, |it| layer_kinds(it).len());
        let idle = |layer: &usize| {
            scenario.recipe.weights.idle.contains(&(*layer, needs(&Part::FeedForward)))
        };
        match Vec::from_iter((0..layers).filter(|it| !idle(it)))[..] {
            [only] if blocks.len() == 1 && scenario.size(Size::Layers) > 1 => {
                format!("{} in layer {only}", blocks[0])
            }
            _ => blocks.join(" and "),
        }
    }

    /// Without the places of its files, which are not yet kept.
    pub fn smallest(&self) -> Smallest {
        let (trial, needs) = (&self.shrunk.smallest, &self.shrunk.needs);
        let in_words = |it: &Condition| match self.is_any_block(it) {
            true => "a block that is not zero".into(),
            false => it.in_words(&trial.scenario),
        };
        let twin = |it: &Need| Twin {
            need: in_words(&it.condition),
            passes_with: trial.scenario.difference(&it.twin.scenario),
        };
        let mut twins = Vec::from_iter(needs.iter().map(twin));
        // Scores show only through the values, which is no news.
        twins.retain(|it| {
            !(needs_part(&self.shrunk, &Part::Scores) && it.need == Part::Values.to_string())
        });
        let mut sequences = trial.scenario.schedule.sequences.clone();
        let worst = trial.answer.as_ref().map_or(0, |it| it.worst);
        Smallest {
            needs: twins.iter().map(|it| it.need.clone()).collect(),
            block: self.block(),
            reach: self.reach(),
            family: trial.scenario.recipe.family.name.clone(),
            model: None,
            chunks: sequences[worst].clone(),
            detours: trial
                .scenario
                .schedule
                .detours
                .map_or(Vec::new(), |it| it.among(&sequences[worst])),
            batch: if sequences.len() > 1 { std::mem::take(&mut sequences) } else { Vec::new() },
            earlier: trial
                .scenario
                .schedule
                .earlier
                .as_ref()
                .map(|it| Request { model: None, chunks: it.1.clone() }),
            failure: self.message.clone(),
            stderr: if trial.answer.is_err() { trial.log.clone() } else { String::new() },
            twins,
            read_back: self.account.read_back.clone(),
            requests: self.spent.requests,
            models: self.spent.models,
            exhausted: self.is_exhausted,
            vectors: None,
            report: None,
            unkept: None,
        }
    }

    pub fn explanation(&self) -> Explanation {
        let (heading, ops) = (self.account.heading.as_ref(), &self.account.ops);
        let verdict = (self.symptom == Symptom::Wrong).then_some(Verdict::Wrong);
        let mut it =
            Explanation::new(&self.block(), &[], verdict, heading.map(|it| it.cause.clone()));
        match heading.and_then(|it| it.op).filter(|it| *it != samebits_diagnose::WHOLE_PASS) {
            Some(op) => it.ops = vec![op.into()],
            None if !ops.is_empty() && heading.is_some() => it.ops.clone_from(ops),
            None => {}
        }
        (it.alternatives, it.fit) =
            heading.map(|it| (it.alternatives.clone(), it.fit.clone())).unwrap_or_default();
        if let also @ [_, ..] = &self.account.also_ignored[..] {
            it.fit = Some(format!("It also ignores that {}.", also.join(", and that ")));
        }
        if let Symptom::Unanswered(outcome, _) = self.symptom {
            it.breakdown = Some(outcome);
        }
        Explanation { cases: self.cases.clone(), smallest: Some(self.smallest()), ..it }
    }
}
