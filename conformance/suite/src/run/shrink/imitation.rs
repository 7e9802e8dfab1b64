//! For a borrowed family: which other model the decoder has computed in place of the one that it got.
//!
//! There is no graph to edit, so the reference runs each such model, and the one judge compares.

use std::rc::Rc;

use samebits_diagnose::read_back::ReadBack;
use samebits_diagnose::{Cause, FoundCause, Records};

use super::account::{Account, TELLING};
use super::bench::Bench;
use super::needs::{Need, Shrunk};
use super::trial::{Symptom, Trial, script};
use crate::reference::Keys;
use crate::scenario::{Condition, ModelCondition, Scenario, has_forms};

/// Another model's noise is measured only if its logits are so many times nearer to the decoder's.
const NEARER: f64 = 1.5;

/// A model in place of the smallest case's, and what it would mean if the decoder had computed that.
struct Guess {
    words: String,
    scenario: Scenario,
}

fn distance(a: &Records, b: &Records) -> f64 {
    let pairs = a.values().flatten().zip(b.values().flatten());
    // A server leaves most of its log-probabilities out.
    let errors = pairs.filter(|it| *it.1 != f32::NEG_INFINITY).map(|(a, b)| f64::from(a - b));
    errors.map(|it| it * it).sum::<f64>().sqrt()
}

fn settings_in_words(keys: &[String], Scenario { recipe, .. }: &Scenario) -> String {
    let all = keys.iter().map(|key| recipe.setting_in_words(key, &recipe.keys[key]));
    Vec::from_iter(all).join(" and ")
}

fn ignoring(keys: &[String], scenario: &Scenario) -> Guess {
    let form = scenario.recipe.storage.iter().cloned().map(ModelCondition::Stored);
    let form = form.map(|it| format!(", in {}", Condition::Model(it).in_words(scenario)));
    Guess {
        words: format!(
            "it ignores that {}{}",
            settings_in_words(keys, scenario),
            String::from_iter(form)
        ),
        scenario: scenario.with_model(|it| it.keys.retain(|key, _| !keys.contains(key))),
    }
}

fn needed_keys(shrunk: &Shrunk) -> Vec<String> {
    let key = |it: &Need| match &it.condition {
        Condition::Model(ModelCondition::Setting(key, _)) => Some(key.clone()),
        _ => None,
    };
    shrunk.needs.iter().filter_map(key).collect()
}

fn ignored_tensors(scenario: &Scenario) -> Vec<Guess> {
    let guess = |part| Guess {
        words: format!("it leaves out {part}"),
        scenario: scenario.with_model(|it| _ = it.weights.off.insert(part)),
    };
    scenario.recipe.live_parts().into_iter().map(guess).collect()
}

fn other_settings(scenario: &Scenario) -> Vec<Guess> {
    let (recipe, family) = (&scenario.recipe, scenario.recipe.family.borrowed.as_ref());
    let variations = family.and_then(|it| it.variations().ok()).unwrap_or_default();
    let guess = |keys: &Keys| {
        let settings = keys.iter().map(|(key, value)| recipe.setting_supposed(key, value));
        Guess {
            words: format!("it computes as if {}", Vec::from_iter(settings).join(" and ")),
            scenario: scenario.with_keys(keys),
        }
    };
    variations.iter().map(|it| guess(&it.keys)).collect()
}

impl Bench<'_, '_> {
    /// Whether the reference, on the guess's model, gives the decoder's logits in each of these trials.
    fn imitates(&mut self, guess: &Guess, trials: &[Rc<Trial>]) -> bool {
        let Ok(model) = guess.scenario.recipe.write() else { return false };
        trials.iter().all(|trial| {
            let mut fits = || {
                let (own, [expected, found]) = trial.worst()?;
                let (script, session) = (script(&model, &own.chunks)?, self.judge());
                let guessed = session.our_logits(&script).ok()?;
                let is_near = session.hello.server.is_some()
                    || NEARER * distance(&guessed, found) < distance(expected, found);
                let judged =
                    is_near.then(|| session.rounding_against_ours(&script, found))?.ok()?;
                Some(judged.share <= 1.0 && judged.too_noisy.is_none())
            };
            fits() == Some(true)
        })
    }

    /// Where a form of config alone brings a fault: whether no change of RoPE in that form moves a bit of
    /// the decoder's logits.
    fn unread_in_its_form(&mut self, smallest: &Trial) -> Option<String> {
        let (scenario, recipe) = (&smallest.scenario, &smallest.scenario.recipe);
        let form = recipe.storage.first().filter(|_| recipe.keys.is_empty())?;
        let (old, mut ignored) = (smallest.answer.as_ref().ok()?, 0);
        let variations = recipe.family.borrowed.as_ref()?.variations().ok()?.iter();
        for variation in variations.filter(|it| has_forms(&it.keys)) {
            let Some(changed) = self.ask(&scenario.with_keys(&variation.keys), false) else {
                continue;
            };
            let new = changed.answer.as_ref().ok().filter(|it| it.found == old.found)?;
            ignored += usize::from(old.expected != new.expected);
        }
        let form = Condition::Model(ModelCondition::Stored(form.clone())).in_words(scenario);
        (ignored > 0).then(|| format!("it ignores the settings of RoPE, in {form}"))
    }

    /// Whether the decoder's logits are those of the same model without these keys.
    pub fn ignores(&mut self, keys: &[String], scenario: &Scenario) -> Option<String> {
        let has_all =
            !keys.is_empty() && keys.iter().all(|it| scenario.recipe.keys.contains_key(it));
        let (guess, trial) =
            (has_all.then(|| ignoring(keys, scenario))?, self.ask(scenario, true)?);
        self.imitates(&guess, &[trial]).then(|| settings_in_words(keys, scenario))
    }

    /// A guess heads the finding if it holds on the smallest case and on others that fail beside it.
    pub fn account_by_imitation(&mut self, shrunk: &Shrunk) -> Account {
        let (mut account, smallest) = (Account::default(), &shrunk.smallest.scenario);
        let others = [smallest.with_ids(20), smallest.lengthened(9).with_ids(21)];
        let others = others.iter().filter_map(|it| self.ask(it, true));
        let mut trials = Vec::from_iter(others.filter(|it| it.strength(&Symptom::Wrong) > TELLING));
        trials.push(Rc::clone(&shrunk.smallest));
        // A needed key has its twin to speak for it. Among the other guesses, any may fit as well.
        let needed = needed_keys(shrunk);
        let mut sets = needed.chunks(1).chain((needed.len() > 1).then_some(&needed[..]));
        let ignored = sets.find(|it| self.imitates(&ignoring(it, smallest), &trials));
        account.ignored_keys = ignored.unwrap_or_default().into();
        let mut fitting = Vec::from_iter(ignored.map(|it| ignoring(it, smallest)));
        let unread = self.unread_in_its_form(&shrunk.smallest);
        fitting.extend(unread.map(|words| Guess { words, scenario: smallest.clone() }));
        if fitting.is_empty() && smallest.recipe.files.is_none() {
            let all = other_settings(smallest).into_iter().chain(ignored_tensors(smallest));
            fitting.extend(all.filter(|it| self.imitates(it, &trials)));
        }
        let keys = fitting.iter().map(|it| &it.scenario.recipe.keys).find(|it| !it.is_empty());
        account.computed_keys = keys.cloned();
        let mut causes = fitting.iter().map(|it| Cause::new(&it.words, &[]));
        // The user's own model was not shown to fail in that way.
        let is_general = trials.len() > 1 && !self.tested.session.suite.is_of_own_model();
        match causes.next() {
            Some(cause) if is_general => {
                let alternatives = causes.collect();
                account.heading = Some(FoundCause { op: None, cause, alternatives, fit: None });
            }
            Some(_) => account.read_back.push(ReadBack {
                topic: "config",
                found: format!(
                    "on this model, {}",
                    Vec::from_iter(fitting.iter().map(|it| &*it.words))
                        .join("; or, just as well, ")
                ),
                expected: "it computes the model as it is written".into(),
            }),
            None => account.read_back.extend(self.influences(&shrunk.smallest)),
        }
        account
    }
}
