//! For a borrowed family: which other model the decoder has computed in place of the one that it got.
//!
//! There is no graph to edit, so the reference runs each such model, and the one judge compares.

use std::rc::Rc;

use samebits_diagnose::read_back::ReadBack;
use samebits_diagnose::{Cause, FoundCause, Records};

use super::account::{Account, TELLING};
use super::bench::Bench;
use super::needs::Shrunk;
use super::trial::{Symptom, Trial, script};
use crate::reference::Keys;
use crate::scenario::{Condition, ModelCondition, Scenario};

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

/// The settings that the fault needs, all together and then one by one.
fn ignored_keys(shrunk: &Shrunk) -> Vec<Guess> {
    let keys = shrunk.needs.iter().filter_map(|it| match &it.condition {
        Condition::Model(ModelCondition::Setting(key, _)) => Some(key),
        _ => None,
    });
    let form = shrunk.needs.iter().find_map(|it| match &it.condition {
        Condition::Model(ModelCondition::Stored(_)) => {
            Some(format!(", in {}", it.condition.in_words(&shrunk.smallest.scenario)))
        }
        _ => None,
    });
    let (keys, scenario) = (Vec::from_iter(keys), &shrunk.smallest.scenario);
    let guess = |keys: &[&String]| {
        let settings = keys
            .iter()
            .map(|key| scenario.recipe.setting_in_words(key, &scenario.recipe.keys[*key]));
        Guess {
            words: format!(
                "it ignores that {}{}",
                Vec::from_iter(settings).join(" and "),
                form.as_deref().unwrap_or_default()
            ),
            scenario: scenario.with_model(|it| it.keys.retain(|key, _| !keys.contains(&key))),
        }
    };
    keys.chunks(1).chain((keys.len() > 1).then_some(&keys[..])).map(guess).collect()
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
        let settings = keys.iter().map(|(key, value)| recipe.setting_in_words(key, value));
        Guess {
            words: format!("it computes as where {}", Vec::from_iter(settings).join(" and ")),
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

    /// A guess heads the finding if it holds on the smallest case and on others that fail beside it.
    pub fn account_by_imitation(&mut self, shrunk: &Shrunk) -> Account {
        let (mut account, smallest) = (Account::default(), &shrunk.smallest.scenario);
        let others = [smallest.with_ids(20), smallest.lengthened(9).with_ids(21)];
        let others = others.iter().filter_map(|it| self.ask(it, true));
        let mut trials = Vec::from_iter(others.filter(|it| it.strength(&Symptom::Wrong) > TELLING));
        trials.push(Rc::clone(&shrunk.smallest));
        // A needed key has its twin to speak for it. Among the other guesses, any may fit as well.
        let mut fitting =
            Vec::from_iter(ignored_keys(shrunk).into_iter().find(|it| self.imitates(it, &trials)));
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
