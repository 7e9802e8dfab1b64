//! Putting scenarios to the live decoder, within a budget.

use std::collections::{HashMap, HashSet};
use std::rc::Rc;
use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;

use samebits_diagnose::mutants::{Mutant, mutated};
use samebits_diagnose::{Judgement, Records, SharedCause};
use samebits_protocol::{Answer, Capability, Decoder, Failure};

use super::trial::{Logits, Trial, script, scripts};
use crate::run::Factory;
use crate::run::judge::{Disagreement, Standard};
use crate::run::observe::Script;
use crate::run::question::Question;
use crate::run::session::Session;
use crate::scenario::{Recipe, Scenario};
use crate::vectors::Prepared;

/// Each time-out costs half a minute.
const MOST_TIME_OUTS: usize = 2;

/// What has been asked of the decoder, or what may be.
#[derive(Clone, Copy, Debug, Default)]
pub struct Cost {
    pub requests: usize,
    pub models: usize,
}

impl Cost {
    /// A real engine converts each model, so there is one for every three requests.
    pub fn of_requests(requests: usize) -> Cost {
        Cost { requests, models: requests.div_ceil(3) }
    }
}

impl std::ops::Add for Cost {
    type Output = Cost;

    fn add(self, other: Cost) -> Cost {
        Cost { requests: self.requests + other.requests, models: self.models + other.models }
    }
}

/// A decoder, and the way to start it anew.
pub struct Side<'s, 'a> {
    pub session: &'s mut Session<'a>,
    pub start: &'s Factory<'s>,
}

pub struct Bench<'s, 'a> {
    pub tested: Side<'s, 'a>,
    /// Another build, whose answers are the expected ones, and how the two may differ.
    pub peer: Option<(Side<'s, 'a>, Standard)>,
    pub limit: Cost,
    pub spent: Cost,
    /// Whether the limit has kept something from being asked.
    pub is_exhausted: bool,
    /// Whether each scenario goes to a new process, as the decoder keeps state.
    pub restarts: bool,
    /// Whether a case with no earlier request is asked again in the same process. Starting a real engine takes
    /// longer than a search, and a sweep has hundreds of those.
    pub spares_restarts: bool,
    /// Logits that these causes explain count as right, so that a second fault can be shrunk.
    pub allowed: Vec<SharedCause>,
    /// If there are any, a failure counts only where they change the logits.
    pub only_where: Vec<&'static Mutant>,
    time_outs: usize,
    models: HashMap<String, Arc<Prepared>>,
    trials: HashMap<(String, bool), Rc<Trial>>,
}

/// The logits of each sequence, after the earlier request if there is one.
pub fn play(
    decoder: &mut dyn Decoder,
    earlier: Option<&Script>,
    scripts: &[Script],
) -> Answer<Vec<Records>> {
    earlier.map(|it| it.logits(decoder)).transpose()?;
    let question = match scripts {
        [only] => Question::Pass(only.clone(), None),
        all => Question::Batch(all.into()),
    };
    Ok(question.ask(decoder)?.logits().into())
}

/// Whether a mutant gives the very bits of these logits.
pub fn reproduces(
    mutants: &[&Mutant],
    earlier: Option<&Script>,
    scripts: &[Script],
    found: &[Records],
) -> bool {
    let bits = |all: &[Records]| {
        Vec::from_iter(
            all.iter()
                .flat_map(Records::values)
                .flatten()
                .map(|&it| samebits_decoder::float::canonical_bits(it)),
        )
    };
    play(&mut *mutated(mutants), earlier, scripts).is_ok_and(|it| bits(&it) == bits(found))
}

impl<'s, 'a> Bench<'s, 'a> {
    pub fn new(tested: Side<'s, 'a>, peer: Option<(Side<'s, 'a>, Standard)>) -> Self {
        let (limit, spent, allowed, only_where, models, trials) = Default::default();
        Bench {
            tested,
            peer,
            limit,
            spent,
            is_exhausted: false,
            restarts: false,
            spares_restarts: false,
            allowed,
            only_where,
            time_outs: 0,
            models,
            trials,
        }
    }

    /// The session that measures the noise.
    pub fn judge(&mut self) -> &mut Session<'a> {
        self.peer.as_mut().map_or(&mut *self.tested.session, |it| it.0.session)
    }

    fn sides(&mut self) -> impl Iterator<Item = &mut Side<'s, 'a>> {
        self.peer.iter_mut().map(|it| &mut it.0).chain([&mut self.tested])
    }

    /// Forgets what was asked, and opens an account with so much spent.
    pub fn begin(&mut self, spent: Cost, limit: Cost) {
        (self.spent, self.limit, self.is_exhausted, self.time_outs) = (spent, limit, false, 0);
        (self.restarts, self.allowed, self.only_where) = Default::default();
        self.models.clear();
        self.forget_all();
    }

    /// The next answer to any scenario comes from a new process.
    pub fn restart(&mut self) {
        self.sides().for_each(|it| it.session.restart(it.start));
    }

    pub fn forget_all(&mut self) {
        self.trials.clear();
    }

    pub fn forget(&mut self, scenario: &Scenario) {
        self.trials.retain(|key, _| key.0 != scenario.identity());
    }

    /// What a decoder must declare to be asked.
    pub fn needs(&self, scenario: &Scenario) -> Option<Vec<Capability>> {
        let (clauses, all) = (scenario.clauses()?, self.tested.session.suite.clauses());
        let cited = all.iter().filter(|it| clauses.contains(&it.id)).filter_map(|it| it.capability);
        Some(
            cited
                .chain((scenario.schedule.sequences.len() > 1).then_some(Capability::Batch))
                .collect(),
        )
    }

    /// Whether it is valid, and the decoder has declared what it needs.
    pub fn can_ask(&self, scenario: &Scenario) -> bool {
        let sides = [&self.tested].into_iter().chain(self.peer.as_ref().map(|it| &it.0));
        let is_declared = |need: &Capability| {
            let also = if *need == Capability::Batch { &Capability::InvariantBatch } else { need };
            sides.clone().all(|it| {
                it.session.hello.capabilities.iter().any(|has| has == need || has == also)
            })
        };
        // Neither a display nor a quantised file is two-valued.
        let is_quantised_again = self.tested.session.hello.quantisation.weights.is_some()
            && self.peer.is_none()
            && (!scenario.recipe.weights.entries.is_empty() || scenario.recipe.is_quantised());
        if is_quantised_again || scenario.recipe.has_a_second_head() {
            return false;
        }
        // A user's own model is given to any decoder, whatever it declares.
        let is_given = |need: &Capability| {
            scenario.recipe.files.is_some()
                && !matches!(need, Capability::Batch | Capability::Rewind | Capability::Fork)
        };
        self.needs(scenario).is_some_and(|all| all.iter().all(|it| is_declared(it) || is_given(it)))
    }

    /// Counts a request that is made elsewhere, if the budget allows it.
    pub fn spend(&mut self, cost: Cost) -> bool {
        let total = self.spent + cost;
        let fits = total.requests <= self.limit.requests
            && (cost.models == 0 || total.models <= self.limit.models);
        let fits = fits && self.time_outs < MOST_TIME_OUTS;
        (self.spent, self.is_exhausted) =
            (if fits { total } else { self.spent }, self.is_exhausted || !fits);
        fits && !self.tested.session.options.cancel.load(Relaxed)
    }

    fn write(&mut self, recipe: &Recipe) -> Option<Arc<Prepared>> {
        if let Some(model) = self.models.get(&recipe.identity()) {
            return Some(Arc::clone(model));
        }
        let mut surviving = recipe.clone();
        if self.peer.is_none() {
            surviving.weights.two_valued = self.tested.session.span_of_weights();
        }
        let model = surviving.write().ok().filter(|it| it.vocab().is_some())?;
        self.models.insert(recipe.identity(), Arc::clone(&model));
        Some(model)
    }

    /// `None` if it cannot be asked. Unless it is `measured`, any other bits are beyond every bound.
    pub fn ask(&mut self, scenario: &Scenario, measured: bool) -> Option<Rc<Trial>> {
        let (key, earlier) = ((scenario.identity(), measured), scenario.earlier());
        if let Some(trial) = self.trials.get(&key) {
            return Some(Rc::clone(trial));
        }
        let recipes = [&scenario.recipe].into_iter().chain(earlier.as_ref().map(|it| &it.0));
        let is_new = |it: &&Recipe| it.files.is_none() && !self.models.contains_key(&it.identity());
        let models =
            HashSet::<_>::from_iter(recipes.clone().filter(is_new).map(Recipe::identity)).len();
        (self.can_ask(scenario) && self.spend(Cost { requests: recipes.count(), models }))
            .then_some(())?;
        let model = self.write(&scenario.recipe)?;
        let earlier_model = match &earlier {
            Some((recipe, _)) => Some(self.write(recipe)?),
            None => None,
        };
        if self.restarts {
            self.restart();
        }
        let before = earlier_model
            .as_ref()
            .zip(earlier.as_ref())
            .and_then(|(model, it)| script(model, it.1));
        let scripts = Some(scripts(&model, &scenario.schedule)).filter(|it| !it.is_empty())?;
        let answer = self.answer(before.as_ref(), &scripts, measured);
        // Other bits that are not the mutants' doing are another cause's.
        if let (Ok(logits), false) = (&answer, self.only_where.is_empty())
            && logits.judgement.share > 1.0
        {
            (!reproduces(&self.only_where, before.as_ref(), &scripts, &logits.expected))
                .then_some(())?;
        }
        self.time_outs += usize::from(matches!(answer, Err(Failure::TimedOut(_))));
        let log = self.tested.session.decoder.take_log();
        let trial =
            Rc::new(Trial { scenario: scenario.clone(), model, earlier_model, answer, log });
        self.trials.insert(key, Rc::clone(&trial));
        Some(trial)
    }

    fn answer(
        &mut self,
        earlier: Option<&Script>,
        scripts: &[Script],
        measured: bool,
    ) -> Answer<Logits> {
        let work = scripts.iter().chain(earlier).map(Script::work).sum();
        let ask = |side: &mut Side| {
            side.session.greet()?;
            side.session.allow(work);
            play(&mut *side.session.decoder, earlier, scripts)
        };
        let of_peer = self.peer.as_mut().map(|it| ask(&mut it.0)).transpose();
        let of_peer =
            of_peer.map_err(|failure| Failure::Unavailable(format!("build A: {failure}")))?;
        let found = ask(&mut self.tested)?;
        let first = self.compare(scripts, of_peer.as_deref(), &found, measured)?;
        let switch = scripts[0].model.graph.as_ref().and_then(|it| it.config().rope_switch());
        if first.judgement.share <= 1.0 || switch.is_none() {
            return Ok(first);
        }
        // §X35 lets a decoder choose LongRoPE's factors in two ways.
        self.judge().switch_factors();
        let second = self.compare(scripts, of_peer.as_deref(), &found, measured)?;
        self.judge().switch_factors();
        Ok(if second.judgement.share <= 1.0 { second } else { first })
    }

    fn compare(
        &mut self,
        scripts: &[Script],
        of_peer: Option<&[Records]>,
        found: &[Records],
        measured: bool,
    ) -> Answer<Logits> {
        let standard = self.peer.as_ref().map_or(Standard::Ours, |it| it.1);
        let standard = if measured { standard } else { Standard::Bits };
        let (allowed, ours) = (self.allowed.clone(), |stop: crate::run::session::Stop| {
            Failure::Unavailable(stop.why)
        });
        let (session, mut all) =
            (self.judge(), Logits { found: found.into(), ..Logits::default() });
        for (index, (script, found)) in scripts.iter().zip(found).enumerate() {
            let expected = of_peer
                .map_or_else(|| session.our_logits(script), |it| Ok(it[index].clone()))
                .map_err(ours)?;
            let differs =
                session.compare_logits(script, [&expected, found], standard).map_err(ours)?;
            let mut judgement = differs.map_or(Judgement::default(), Disagreement::judgement);
            if judgement.share > 1.0 && session.is_explained_by(&allowed, script, found) {
                judgement = Judgement::default();
            }
            let too_noisy = all.judgement.too_noisy.take().or(judgement.too_noisy.clone());
            if judgement.share > all.judgement.share {
                (all.worst, all.judgement) = (index, judgement);
            }
            all.judgement.too_noisy = too_noisy;
            all.expected.push(expected);
        }
        session.drift = Default::default();
        Ok(all)
    }
}
