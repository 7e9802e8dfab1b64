//! The cases of the reference's families, one family after another (`docs/porting.md`).

use std::path::Path;
use std::time::Duration;

use samebits_protocol::Failure;

use super::Campaign;
use crate::run::shrink::Symptom;
use crate::scenario::{Condition, Family, ModelCondition, Scenario};
use crate::{CaseResult, Error, Outcome, Reference};

/// After each key has had its turn, so many cases change several.
const MIXED_CASES: usize = 4;
/// A case that is too noisy gets so many other draws of its tokens.
const OTHER_DRAWS: u32 = 2;
/// So many draws in a row that cannot be asked end a family's turn.
const ATTEMPTS: usize = 100;

/// What one family may take of a run.
struct Share {
    /// In its cases' names.
    label: String,
    /// `None` for as many as it takes to change each key.
    cases: Option<usize>,
    until: Option<Duration>,
    /// Whether it is the only family, so that the shards divide its cases.
    is_alone: bool,
}

impl Campaign<'_, '_, '_> {
    fn passes(&mut self, scenario: &Scenario) -> bool {
        self.fuzzer.ask(scenario).is_some_and(|it| it.passes(&Symptom::Wrong))
    }

    /// A near-tie between experts or keys is the luck of the tokens, so a noisy case gets others.
    fn run_past_ties(&mut self, name: String, scenario: &Scenario) -> CaseResult {
        let mut result = self.run(name.clone(), scenario.clone());
        for seed in 0..OTHER_DRAWS {
            if !result.too_noisy || !self.is_going(None) {
                break;
            }
            self.results.pop();
            result = self.run(name.clone(), scenario.with_ids(30 + seed));
        }
        result
    }

    /// A model near the plain one that the decoder gets right, so that the keys can be tried on that.
    fn past_plain_faults(&mut self, usual: &Scenario) -> Option<Scenario> {
        let findings = &self.fuzzer.findings.all;
        let computed = findings.iter().find_map(|it| it.account.computed_keys.as_ref());
        // As another plain model, or a shrinker would find its way back to the first fault.
        let computed = computed.map(|it| usual.recipe.family.with_plain(it));
        let computed = computed.map(|family| Scenario::usual(family, self.plan.seed));
        let mut all = computed.into_iter().chain(self.fuzzer.past_findings(usual.clone()));
        let base = all.find(|it| self.passes(it))?;
        if !std::ptr::eq(base.recipe.family, usual.recipe.family) {
            self.close_findings();
        }
        Some(base)
    }

    /// A form of config that is misread would be so with any key.
    fn has_a_misread_form(&self, scenario: &Scenario) -> bool {
        let mut needs = self.fuzzer.findings.all.iter().flat_map(|it| it.conditions());
        needs.any(|it| {
            matches!(it, Condition::Model(ModelCondition::Stored(_))) && it.holds(scenario)
        })
    }

    /// Returns whether the decoder takes the family.
    fn family(&mut self, family: &'static Family, share: Share) -> Result<bool, Failure> {
        let (seed, usual) = (self.plan.seed, Scenario::usual(family, self.plan.seed));
        let name = |index: usize| format!("fuzz/{}/{seed}/{index}", share.label);
        let first = self.run_past_ties(name(0), &usual);
        let base = match first.outcome {
            Outcome::Unsupported => return Ok(false),
            outcome if outcome.went_wrong() => self.past_plain_faults(&usual),
            _ => Some(usual),
        };
        let Some(base) = base else {
            self.generated.stopped_at_plain.push(family.name.clone());
            return Ok(true);
        };
        let variations = family.borrowed.iter().map(|it| it.variations()).next();
        let keys = Vec::from_iter(variations.transpose()?.into_iter().flatten().map(|it| &it.keys));
        let each = base.departures(&keys);
        let cases = share.cases.unwrap_or(1 + each.len() + MIXED_CASES);
        let mixed = (0..).map(|index| base.mixed(&keys, &format!("{seed}/{index}")));
        let mut unasked = 0;
        for (index, scenario) in (1..cases).zip(each.into_iter().chain(mixed)) {
            if !self.is_going(share.until) || unasked > ATTEMPTS {
                break;
            } else if (share.is_alone && !self.is_in_shard(index))
                || self.has_a_misread_form(&scenario)
            {
                continue;
            }
            if self.fuzzer.findings.bench.can_ask(&scenario) {
                unasked = 0;
                self.place = if share.is_alone { (index, cases) } else { self.place };
                let outcome = self.run_past_ties(name(index), &scenario).outcome;
                if outcome == Outcome::Pass || outcome.went_wrong() {
                    let changed = self.generated.changed_keys.entry(family.name.clone());
                    changed.or_default().extend(scenario.recipe.keys.keys().cloned());
                }
            } else {
                unasked += 1;
            }
        }
        Ok(true)
    }

    pub(super) fn borrowed_families(&mut self, reference: &Reference) -> Result<(), Error> {
        let (plan, unavailable) = (self.plan, |why: Failure| Error::Unavailable(why.to_string()));
        let is_sweep = plan.takes_every_family();
        let all = match is_sweep {
            true => reference.families().map_err(unavailable)?,
            false => plan.families.clone(),
        };
        // A wrong name should not cost a run first.
        let named = all.iter().filter(|_| !is_sweep).map(|it| Family::borrow(reference, it));
        let named = named.collect::<Result<Vec<_>, _>>().map_err(unavailable)?;
        let (count, mut declined) = (all.len(), Vec::new());
        self.fuzzer.takes_refusals_as_they_come();
        self.fuzzer.findings.bench.spares_restarts = count > 1;
        for (index, source) in all.iter().enumerate() {
            if count > 1 && !self.is_in_shard(index) {
                continue;
            } else if !self.is_going(None) {
                self.generated.unjudged.push(format!("the run ended before {source}"));
                break;
            }
            self.place = (index, count);
            let is_config = !is_sweep && Path::new(source).exists();
            let share = Share {
                label: if is_config { format!("config-{}", index + 1) } else { source.clone() },
                cases: (!plan.covers_each_key).then(|| plan.cases.div_ceil(count)),
                until: plan
                    .time
                    .filter(|_| !plan.covers_each_key)
                    .map(|it| it / count as u32 * (index + 1) as u32),
                is_alone: count == 1,
            };
            let family =
                named.get(index).map_or_else(|| Family::borrow(reference, source), |it| Ok(it));
            match family.and_then(|it| self.family(it, share)) {
                // To be asked for every family is not to claim each.
                Ok(false) if is_sweep => {
                    self.results.pop();
                    declined.push(source.as_str());
                }
                Ok(_) => {}
                Err(Failure::Unsupported(why)) if is_sweep => {
                    _ = self.generated.unmade.insert(source.clone(), why)
                }
                Err(why) => self.generated.unjudged.push(format!("the keys of {source} ({why})")),
            }
            self.close_findings();
        }
        self.decline_families(&declined);
        self.explanations
            .sort_by_key(|it| it.smallest.as_ref().map(|small| (small.reach, it.breakdown)));
        Ok(())
    }
}
