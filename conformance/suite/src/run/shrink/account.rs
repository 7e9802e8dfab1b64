//! What the decoder did on a smallest case: a cause if one is known, and what can be read back.

use std::rc::Rc;

use samebits_checkpoint::CONFIG_FILE;
use samebits_diagnose::mutants::{Mutant, Reach};
use samebits_diagnose::read_back::{self, ReadBack, Sample};
use samebits_diagnose::{Cause, FoundCause, SharedCause, Verdict};
use samebits_protocol::Precision;
use serde_json::Value;

use super::bench::{Bench, Cost, reproduces};
use super::display;
use super::needs::{Need, Shrunk};
use super::reduce::OUTPUTS;
use super::trial::{Symptom, Trial, script, scripts};
use crate::reference::Keys;
use crate::run::judge::Standard;
use crate::run::stages::Observed;
use crate::scenario::{
    Condition, FIRST_PLAIN_ID, ModelCondition, Part, Recipe, RequestCondition, Scenario, Size,
    is_gain, resize,
};

/// Past so many multiplications, only the mutants that depend on sizes are played.
const PLAYED_WORK: usize = 20_000_000;
const EMBEDDINGS: &str = "model.embed_tokens.weight";
/// The tokens of the longest sibling.
const DISTANT: usize = 150;
/// A case must be so many bounds off for a cause to be told from rounding in it.
pub const TELLING: f64 = 1.5;

#[derive(Default)]
pub struct Account {
    /// It holds on the smallest case, and on each failing case beside it.
    pub heading: Option<FoundCause>,
    /// The same, where it can predict other cases: within rounding, or bit for bit.
    pub fitted: Option<SharedCause>,
    pub mutant: Option<&'static Mutant>,
    pub read_back: Vec<ReadBack>,
    /// Whether the fault shows through the other block just as well.
    pub is_in_any_block: bool,
    /// The ops that its stages show to be wrong.
    pub ops: Vec<String>,
    /// In a borrowed family, other keys with which the reference gives the decoder's logits.
    pub computed_keys: Option<Keys>,
    /// The keys that it was shown to ignore, and the other values of those that it ignores too.
    pub ignored_keys: Vec<String>,
    pub also_ignored: Vec<String>,
}

/// Failing cases that meet the same needs. The smallest is so bare that many causes would fit it alone.
struct Siblings {
    /// The smallest itself, and the same model with other tokens.
    near: Vec<Rc<Trial>>,
    /// Those, and then other models.
    all: Vec<Rc<Trial>>,
    /// With the other block in place of the live one.
    swapped: Option<Rc<Trial>>,
    /// The twins that differ only in their weights or ids. No code path depends on those,
    /// so a cause must pass them.
    right: Vec<Rc<Trial>>,
}

pub fn needs_part(shrunk: &Shrunk, part: &Part) -> bool {
    shrunk.needs.iter().any(
        |it| matches!(&it.condition, Condition::Model(ModelCondition::Live(own)) if own == part),
    )
}

/// With other values for each width, as far as the needs allow.
fn resized(shrunk: &Shrunk) -> Scenario {
    let widths = [
        (Size::HeadWidth, 96),
        (Size::Intermediate, 160),
        (Size::ExpertWidth, 288),
        (Size::Vocab, 224),
    ];
    // Otherwise it follows the heads.
    let needs_hidden =
        shrunk.needs.iter().any(|it| matches!(it.condition, Condition::Size(Size::Hidden, _)));
    let widths = widths.into_iter().chain(needs_hidden.then_some((Size::Hidden, 128)));
    widths.fold(shrunk.smallest.scenario.clone(), |all, (size, value)| {
        let mut new = [value, value + 24 + all.size(size), value + all.size(size)]
            .into_iter()
            .map(|it| all.with_size(size, it));
        new.find(|new| shrunk.needs.iter().all(|it| it.condition.holds(new))).unwrap_or(all.clone())
    })
}

impl Siblings {
    fn of(bench: &mut Bench, shrunk: &Shrunk, symptom: &Symptom) -> Siblings {
        let smallest = &shrunk.smallest.scenario;
        let of_values = shrunk.needs.iter().filter(|it| {
            matches!(
                it.condition,
                Condition::Model(ModelCondition::Live(_) | ModelCondition::Scaled(..))
                    | Condition::Request(RequestCondition::Ids)
                    | Condition::SpecialToken
            )
        });
        let mut right = Vec::from_iter(of_values.map(|it| Rc::clone(&it.twin)));
        let other_ids = bench.ask(&smallest.with_ids(20), symptom.is_measured());
        right.extend(other_ids.filter(|it| it.passes(symptom)));
        let mut failing = |it: Scenario| {
            it.is_fair()
                .then(|| bench.ask(&it, symptom.is_measured()))?
                .filter(|it| it.strength(symptom) > TELLING)
        };
        let longer = smallest.lengthened(4).with_chunks(|it| it.push(vec![FIRST_PLAIN_ID]));
        // That one ends in a step, which engines compute with other code than a chunk.
        let ends_in_a_chunk = smallest.schedule.sequences[0].last().is_some_and(|it| it.len() > 1);
        let longer_chunk = ends_in_a_chunk.then(|| smallest.lengthened(4).with_ids(27));
        let others = [Some(smallest.with_ids(20)), longer_chunk, Some(longer.with_ids(21))];
        let others = others.into_iter().flatten().filter_map(&mut failing);
        let near = Vec::from_iter([Rc::clone(&shrunk.smallest)].into_iter().chain(others));
        if smallest.recipe.files.is_some() {
            return Siblings { all: near.clone(), near, swapped: None, right };
        }
        let richer = near[near.len() - 1].scenario.with_model(|it| {
            it.weights.seed += 2;
            it.weights.off.retain(|part| !matches!(part, Part::Single(kind) if is_gain(kind)));
        });
        let mut all = near.clone();
        let far = shrunk.far.clone().filter(|it| it.strength(symptom) > TELLING);
        let is_of_width = |it: &Need| matches!(it.condition, Condition::Size(..));
        let needs_resized = far.is_none() || shrunk.needs.iter().any(is_of_width);
        all.splice(
            1..1,
            far.into_iter().chain(needs_resized.then(|| failing(resized(shrunk))).flatten()),
        );
        // With one token of padding, many wrong positions look alike.
        if shrunk
            .needs
            .iter()
            .any(|it| matches!(it.condition, Condition::Request(RequestCondition::Ragged)))
        {
            let padded = smallest.with_requests(|it| {
                let longest =
                    it.sequences.iter_mut().map(|it| &mut it[0]).max_by_key(|it| it.len());
                longest.into_iter().for_each(|it| resize(it, it.len() + 3));
            });
            all.extend(failing(padded.with_ids(24)));
        }
        // The plain theta is the usual default, so falling back to that looks like taking the other layers'.
        if smallest.recipe.keys.contains_key("rope_local_base_freq") {
            all.extend(failing(
                longer.with_model(|it| it.set_key("rope_theta", 700.0.into())).with_ids(26),
            ));
        }
        // Where biases alone make q and k, losing them looks like losing RoPE.
        let has_bias =
            |it: &str| needs_part(shrunk, &Part::Single(format!("self_attn.{it}_proj.bias")));
        if (has_bias("q") || has_bias("k")) && !needs_part(shrunk, &Part::Scores) {
            let scoring = longer.with_model(|it| _ = it.weights.off.remove(&Part::Scores));
            all.extend(failing(scoring.with_ids(25)));
        }
        // Over a few positions, many wrong frequencies look alike.
        if needs_part(shrunk, &Part::Scores) && smallest.schedule.positions() < DISTANT {
            let distant = smallest.with_chunks(|it| resize(&mut it[0], DISTANT)).with_ids(22);
            all.splice(1..1, failing(distant));
        }
        // A probe's weights show so little of the pass that several kinds of fault look alike.
        if smallest.recipe.weights.given.is_some() {
            let drawn = smallest.with_model(|it| {
                it.weights.given = None;
                it.weights.shifts = OUTPUTS.map(|kind| (kind.into(), 3)).into();
            });
            let lengthened = |more| drawn.lengthened(more).with_ids(23);
            all.extend([0, DISTANT].map(lengthened).into_iter().filter_map(&mut failing));
        }
        all.extend(failing(richer));
        // A wrong eps moves the logits so little that any constant, nudged, can do the same.
        for (key, eps) in smallest.recipe.keys.iter().filter(|it| it.0.contains("eps")) {
            let louder = eps.as_f64().map(|eps| (100.0 * eps).into());
            let louder = louder.map(|eps| longer.with_model(|it| it.set_key(key, eps)));
            all.extend(louder.and_then(|it| failing(it.with_ids(28))));
        }
        // With no block, only a small stream tells one eps from another.
        if smallest.recipe.live_parts().is_empty() {
            let small = |it: &mut Recipe| _ = it.weights.shifts.insert(EMBEDDINGS.into(), -11);
            all.extend(failing(smallest.with_model(small)));
        }
        let blocks = [Part::Values, Part::FeedForward, Part::Recurrence];
        let is_one_block = blocks.iter().filter(|it| needs_part(shrunk, it)).count() == 1
            && !needs_part(shrunk, &Part::Scores);
        let swapped = smallest.with_model(|it| {
            let other = &blocks[usize::from(!needs_part(shrunk, &Part::FeedForward))];
            it.weights.off.extend(blocks.clone());
            it.weights.off.remove(other);
            it.weights.idle.clear();
        });
        Siblings { near, all, right, swapped: is_one_block.then(|| failing(swapped)).flatten() }
    }
}

fn exact_mutant(shrunk: &Shrunk, trials: &[Rc<Trial>]) -> Option<&'static Mutant> {
    let is_exact = |it: &Trial| it.answer.as_ref().is_ok_and(|it| it.expected == it.found);
    (shrunk.needs.is_empty() || shrunk.needs.iter().any(|it| is_exact(&it.twin))).then_some(())?;
    let is_played = |mutant: &&'static Mutant, trial: &Rc<Trial>| {
        let earlier = trial.earlier_model.as_ref().zip(trial.scenario.earlier());
        let earlier = earlier.and_then(|(model, it)| script(model, it.1));
        let scripts = scripts(&trial.model, &trial.scenario.schedule);
        (mutant.reach == Reach::Stress || scripts[0].work() <= PLAYED_WORK)
            && trial
                .answer
                .as_ref()
                .is_ok_and(|it| reproduces(&[mutant], earlier.as_ref(), &scripts, &it.found))
    };
    let twins = shrunk.needs.iter().map(|it| &it.twin);
    Mutant::all()
        .iter()
        .find(|mutant| trials.iter().chain(twins.clone()).all(|it| is_played(mutant, it)))
}

/// Which logits are not numbers, if they lie together.
fn lost_logits(trial: &Trial) -> Option<ReadBack> {
    let [expected, found] = trial.worst()?.1.map(|it| it.values().next_back());
    let (expected, found) = (expected?, found?);
    let is_lost = |at: &usize| !found[*at].is_finite() && expected[*at].is_finite();
    let lost = Vec::from_iter((0..found.len().min(expected.len())).filter(is_lost));
    let (&first, &last) = (lost.first()?, lost.last()?);
    let which = match lost.len() < found.len() {
        true => format!("the logits of ids {first} to {last}"),
        false => "all its logits".into(),
    };
    (lost.len() == last - first + 1).then(|| ReadBack {
        topic: "values",
        found: format!("{which} are {}", found[first]),
        expected: format!("all {} are finite", found.len()),
    })
}

impl Bench<'_, '_> {
    fn observed(&mut self, trials: &[Rc<Trial>]) -> Vec<Observed> {
        let each = |trial: &Rc<Trial>| {
            let (script, [_, found]) = trial.worst()?;
            Observed::of(self.judge(), &script, found).ok()
        };
        trials.iter().filter_map(each).collect()
    }

    fn sample(&mut self, trial: &Trial) -> Option<Sample> {
        let ((script, [_, found]), logits) = (trial.worst()?, trial.answer.as_ref().ok()?);
        let (recipe, mut schedule) = (&trial.scenario.recipe, trial.scenario.schedule.clone());
        let stored = samebits_files::read_text(&trial.model.folder.join(CONFIG_FILE)).ok();
        let config =
            stored.and_then(|it| serde_json::from_str(&it).ok()).unwrap_or(recipe.config());
        let absent =
            recipe.family.plain.keys().filter(|key| !config.contains_key(*key)).cloned().collect();
        let others = schedule.all_mut().enumerate().filter(|it| it.0 != logits.worst);
        Some(Sample {
            model: self.judge().load(&trial.model).ok()?,
            config: Value::Object(config),
            absent,
            others: others.map(|it| it.1.concat()).collect(),
            logits: found.values().next_back()?.clone(),
            chunks: script.chunks,
            are_logprobs: self.tested.session.hello.server.is_some(),
            tolerance: logits.judgement.hides,
        })
    }

    /// Those whose last logits are far enough off.
    pub fn samples(&mut self, trials: &[Rc<Trial>]) -> Vec<Sample> {
        trials.iter().filter_map(|it| self.sample(it)).filter(Sample::is_telling).collect()
    }

    fn fit(
        &mut self,
        wrong: &[Rc<Trial>],
        right: &[Rc<Trial>],
        others: &[Observed],
    ) -> Option<SharedCause> {
        let (wrong, right) = (self.observed(wrong), self.observed(right));
        let passes =
            [&wrong, &right, others].map(|all| Vec::from_iter(all.iter().flat_map(Observed::pass)));
        SharedCause::find(passes.each_ref().map(Vec::as_slice), &self.allowed)
    }

    /// Causes are changes to our pass, so they say nothing of two builds that are both far from it.
    fn expects_ours(&mut self, trial: &Trial) -> bool {
        let (Some((script, [expected, _])), true) = (trial.worst(), self.peer.is_some()) else {
            return true;
        };
        let ours = self.judge().our_logits(&script).unwrap_or_default();
        let differs = self.judge().compare_logits(&script, [&ours, expected], Standard::Ours);
        differs.is_ok_and(|it| it.is_none_or(|it| it.judgement().share <= 1.0))
    }

    /// Adds what the decoder's stages show. They never take away from what the logits have shown.
    fn add_stages(&mut self, account: &mut Account, trial: &Trial) {
        let stages = self.tested.session.declared_stages();
        let is_alone =
            trial.scenario.schedule.sequences.len() == 1 && trial.earlier_model.is_none();
        let Some((script, _)) =
            trial.worst().filter(|it| is_alone && !stages.is_empty() && it.0.is_brief())
        else {
            return;
        };
        if self.peer.is_some() || !self.spend(Cost { requests: 1, models: 0 }) {
            return;
        }
        let session = &mut *self.tested.session;
        let observed = Observed::ask(session, &script, &stages, account.heading.is_some());
        match observed.and_then(|it| it.diagnose()) {
            Ok(diagnosis) => {
                let wrong = Vec::from_iter(
                    diagnosis.findings.into_iter().filter(|it| it.verdict == Verdict::Wrong),
                );
                account.ops.extend(indexmap::IndexSet::<_>::from_iter(
                    wrong.iter().map(|it| it.op.clone()),
                ));
                if let Some(first) = wrong.first().filter(|_| account.heading.is_none()) {
                    let cause = first
                        .cause
                        .clone()
                        .filter(|it| wrong.iter().all(|all| all.cause.as_ref() == Some(it)));
                    account.heading = cause.map(|cause| FoundCause {
                        op: None,
                        cause,
                        alternatives: Vec::new(),
                        fit: first.fit.clone(),
                    });
                }
            }
            Err(stop) => account.read_back.push(ReadBack {
                topic: "stages",
                found: format!("asked for its stages, {:.200}", stop.why),
                expected: "each stage is there, with the length that the config gives".into(),
            }),
        }
    }

    /// Looks for the heading in the logits alone.
    fn explain_logits(
        &mut self,
        account: &mut Account,
        siblings: &Siblings,
        others: Vec<Observed>,
    ) {
        let mut tie_breakers = self.observed(siblings.swapped.as_slice());
        let swapped = tie_breakers.len();
        tie_breakers.extend(others);
        let fitted = self.fit(&siblings.all, &siblings.right, &tie_breakers);
        let (all, near) = (self.samples(&siblings.all), self.samples(&siblings.near));
        let right = Vec::from_iter(siblings.right.iter().filter_map(|it| self.sample(it)));
        let general = read_back::as_if(&all, &right);
        let as_heading = |it: &ReadBack| FoundCause {
            op: None,
            cause: Cause::new(&it.found, &[]),
            alternatives: Vec::new(),
            fit: None,
        };
        // A fitted cause knows of one request only, so it can at best mimic a leak from another.
        let is_leak = |it: &ReadBack| it.topic == "tokens" && !all[0].others.is_empty();
        let is_best = |it: &SharedCause| {
            general.as_ref().is_none_or(|general| it.is_particular() && !is_leak(general))
        };
        if let Some(fitted) = fitted.filter(is_best) {
            let mut passes = tie_breakers[..swapped].iter().flat_map(Observed::pass);
            account.is_in_any_block =
                passes.any(|it| SharedCause::explain(std::slice::from_ref(&fitted), &it));
            (account.heading, account.fitted) = (Some(fitted.found.clone()), Some(fitted));
        } else if let Some(general) = &general {
            let both = self.samples(&[&siblings.near[..1], siblings.swapped.as_slice()].concat());
            account.is_in_any_block = both.len() > 1
                && read_back::as_if(&both, &[]).is_some_and(|it| it.topic == general.topic);
            account.heading = Some(as_heading(general));
        }
        // Beside a cause, what fits one model alone is likely to be chance.
        let on_one_model = || read_back::as_if(&near, &right).or_else(|| read_back::terms(&near));
        let is_news = |it: &ReadBack| account.fitted.is_none() || it.topic != "weights";
        let found =
            if account.heading.is_some() { general.filter(is_news) } else { on_one_model() };
        account.read_back.extend(found);
        if account.heading.is_none() && account.read_back.is_empty() {
            account.read_back.extend(self.fit(&siblings.near, &siblings.right, &[]).map(|it| {
                ReadBack {
                    topic: "terms",
                    found: format!(
                        "on this model it computes as if {}",
                        it.found.cause.description
                    ),
                    expected: format!(
                        "§{} applies as it is written",
                        it.found.cause.clauses.join(", §")
                    ),
                }
            }));
        }
    }

    /// `others` are further cases that failed. They only decide between causes that fit alike.
    pub fn account(
        &mut self,
        shrunk: &Shrunk,
        symptom: &Symptom,
        others: Vec<Observed>,
    ) -> Account {
        let mut account = Account::default();
        if shrunk.smallest.answer.is_err() {
            return account;
        } else if shrunk.smallest.scenario.recipe.is_borrowed() {
            return self.account_by_imitation(shrunk);
        }
        let mut siblings = Siblings::of(self, shrunk, symptom);
        // Any overflow gives the same NaNs. Only where it starts tells one from another.
        let magnitude = (*symptom == Symptom::Wrong).then(|| self.magnitude(shrunk, symptom));
        let (magnitude, just_right) = magnitude.flatten().unzip();
        siblings.right.extend(just_right);
        let hello = &self.tested.session.hello;
        let may_be_exact = hello.precision == Precision::Fp32 && hello.server.is_none();
        account.mutant = may_be_exact.then(|| exact_mutant(shrunk, &siblings.all)).flatten();
        if self.expects_ours(&shrunk.smallest)
            && (*symptom == Symptom::Wrong || self.peer.is_some())
        {
            self.explain_logits(&mut account, &siblings, others);
        }
        // Beside a cause, a key that the fault does not need can only mimic it.
        let is_needed = |found: &str| {
            shrunk.needs.iter().any(|it| {
                matches!(&it.condition, Condition::Model(ModelCondition::Key(path, _)) if found.contains(&path[0]))
            })
        };
        let has_cause = account.fitted.is_some();
        account.read_back.retain(|it| !has_cause || it.topic != "config" || is_needed(&it.found));
        if let Some(mutant) = account.mutant {
            let op = account.heading.as_ref().and_then(|it| it.op);
            account.heading = Some(FoundCause {
                op,
                cause: Cause::of(&[mutant]),
                alternatives: Vec::new(),
                fit: None,
            });
        }
        let has_model_need = shrunk.needs.iter().any(|it| {
            matches!(&it.condition, Condition::Model(it) if !matches!(it, ModelCondition::Live(_)))
        });
        account.is_in_any_block |=
            siblings.swapped.is_some() && has_model_need && account.heading.is_none();

        let is_of_weights = account.read_back.iter().any(|it| it.topic == "weights");
        let has_keys = shrunk.needs.iter().any(|it| matches!(it.condition, Condition::Request(_)));
        if needs_part(shrunk, &Part::Values)
            && has_keys
            && !is_of_weights
            && !account.is_in_any_block
        {
            let mut trials = siblings.near.iter().rev().take(1).chain(&siblings.near[..1]).rev();
            let shown = match needs_part(shrunk, &Part::Scores) {
                true => trials.find_map(|it| display::turns(self, it)),
                false => display::keys_seen(self, &shrunk.smallest),
            };
            // What was measured says the same as what was fitted, and more plainly.
            account.read_back.retain(|it| shown.is_none() || it.topic != "terms");
            account.read_back.splice(..0, shown);
        }
        if *symptom == Symptom::Wrong {
            let shows_all = self.tested.session.hello.server.is_none();
            let lost = || lost_logits(&shrunk.smallest).filter(|_| shows_all);
            account.read_back.extend(magnitude.or_else(lost));
            if account.heading.is_none() && account.read_back.iter().all(|it| it.topic != "keys") {
                account.read_back.extend(self.influences(&shrunk.smallest));
            }
            self.add_stages(&mut account, &siblings.all[siblings.all.len() - 1]);
        }
        account
    }
}
