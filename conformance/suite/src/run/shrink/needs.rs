//! What a fault needs. Each need has its twin: the same scenario without it, which was asked and passed.

use std::rc::Rc;

use super::bench::Cost;
use super::reduce::{FAINT, OUTPUTS, Shrinker};
use super::trial::Trial;
use crate::scenario::{Condition, ModelCondition, RequestCondition, Scenario, Size, SizeCondition};

/// A case may pass by the luck of its tokens, as when they avoid an expert. So a twin gets so many draws.
const DRAWS: u32 = 2;
/// Up to this power of two, a louder block only makes a fault easier to see.
const LOUDNESS: i32 = 8;
/// So many other families are tried for a fault in Llama, and for one in another.
const RELATIVES: [usize; 2] = [2, 4];
/// Beside a faint fault, a twin near its bound is no clear pass. It must be within the first share of its
/// bound, or so many times nearer than the fault.
const CLEAR_PASS: (f64, f64) = (0.6, 6.0);

#[derive(Clone)]
pub struct Need {
    pub condition: Condition,
    pub twin: Rc<Trial>,
}

/// The end of a search.
pub struct Shrunk {
    pub smallest: Rc<Trial>,
    pub needs: Vec<Need>,
    /// A failing scenario with other sizes.
    pub far: Option<Rc<Trial>>,
}

impl Shrinker<'_, '_, '_> {
    /// The first way to do without a condition that passes. If the way is `simpler` and fails, it is taken.
    fn twin(&mut self, condition: &Condition, is_simpler: bool) -> Option<Need> {
        let limit = self.bench.limit;
        if let Condition::Model(ModelCondition::Setting(..) | ModelCondition::Stored(_)) = condition
        {
            self.bench.limit = limit + self.kept_for_keys;
        }
        let twin = self.twin_within_limit(condition, is_simpler);
        self.bench.limit = limit;
        twin
    }

    fn twin_within_limit(&mut self, condition: &Condition, is_simpler: bool) -> Option<Need> {
        let mut twin = None;
        // A twin must not lose a live block along with its layer.
        let keeps_blocks =
            |it: &Scenario| it.recipe.live_parts() == self.best.scenario.recipe.live_parts();
        let mut all = condition.without(&self.now());
        all.retain(|it| {
            is_simpler || !matches!(condition, Condition::Size(Size::Layers, _)) || keeps_blocks(it)
        });
        for scenario in all {
            let others =
                (1..DRAWS).filter(|_| self.has_plain_ids).map(|seed| scenario.with_ids(10 + seed));
            let mut passed = Vec::new();
            for trial in Vec::from_iter([scenario.clone()].into_iter().chain(others)) {
                let Some(trial) = self.ask(&trial) else { continue };
                if is_simpler && self.take(&trial) {
                    return None;
                } else if trial.strength(&self.symptom)
                    > (self.best.strength(&self.symptom) / CLEAR_PASS.1).clamp(CLEAR_PASS.0, 1.0)
                {
                    passed.clear();
                    break;
                }
                passed.extend(trial.passes(&self.symptom).then_some(trial));
            }
            twin = twin.or(passed.into_iter().next());
            if twin.is_some() && !is_simpler {
                break;
            }
        }
        Some(Need { condition: condition.clone(), twin: twin? })
    }

    /// Of the ways in which the model is not plain, those that it cannot do without.
    fn departures(&mut self) -> Vec<Need> {
        loop {
            let start = Rc::clone(&self.best);
            if start.scenario.recipe.files.is_some() {
                return Vec::from_iter(self.twin(&Condition::Model(ModelCondition::Files), false));
            }
            let of_model =
                ModelCondition::all_of(&start.scenario.recipe).into_iter().map(Condition::Model);
            let mut needs = Vec::new();
            for condition in Vec::from_iter(of_model.chain(self.odd_sizes())) {
                if condition.holds(&self.now()) {
                    needs.extend(self.twin(&condition, true));
                }
            }
            if Rc::ptr_eq(&start, &self.best) {
                return needs;
            }
        }
    }

    /// Sides of the plain model that are no simpler than their opposites, such as square matrices.
    fn symmetries(&mut self, needs: &mut Vec<Need>) -> Option<Rc<Trial>> {
        let now = Some(self.now()).filter(|it| !it.recipe.is_borrowed())?;
        let is_plain = |size: &Size| now.size(*size) == size.plain();
        let unaligned =
            [(Size::HeadWidth, 128), (Size::Intermediate, 256), (Size::Vocab, 256)].into_iter();
        let unaligned = unaligned
            .filter(|it| is_plain(&it.0))
            .map(|(size, it)| Condition::Size(size, SizeCondition::NoMultipleOf(it)));
        let mut all = vec![Condition::Size(Size::KvHeads, SizeCondition::AreShared(false))];
        all.extend(unaligned);
        all.extend([
            Condition::Size(Size::Hidden, SizeCondition::FitsHeads(true)),
            Condition::Model(ModelCondition::Untied),
        ]);
        let without = |from: &Scenario, it: &Condition| {
            let keeps_the_rest = |it: &Scenario| {
                self.can_ask(it) && needs.iter().all(|need| need.condition.holds(it))
            };
            it.without(from).into_iter().next().filter(keeps_the_rest)
        };
        all.retain(|it| {
            now.recipe.files.is_none() && it.holds(&now) && without(&now, it).is_some()
        });
        let far = all.iter().fold(now.clone(), |far, it| without(&far, it).unwrap_or(far));
        let far = self.ask(&far).filter(|it| it.strength(&self.symptom) > 1.0);
        let known = needs.len();
        for condition in all.iter().filter(|_| far.is_none()) {
            let Some(need) = self.twin(condition, false) else { continue };
            let finer = match *condition {
                Condition::Size(size, SizeCondition::NoMultipleOf(most)) => {
                    [64, 128].into_iter().filter(|&it| it < most).find_map(|it| {
                        self.twin(&Condition::Size(size, SizeCondition::NoMultipleOf(it)), false)
                    })
                }
                _ => None,
            };
            needs.push(finer.unwrap_or(need));
        }
        // One width that is not aligned may be enough, whichever it is.
        let has_width = needs.iter().any(
            |it| matches!(it.condition, Condition::Size(size, _) if Size::WIDTHS.contains(&size)),
        );
        if far.is_none() && needs.len() == known && !has_width && now.recipe.files.is_none() {
            needs.extend(self.twin(&Condition::Model(ModelCondition::Unaligned), false));
        }
        far.filter(|_| !all.is_empty())
    }

    /// The family counts only if some other passes with all the other needs in place.
    fn family_need(&mut self, needs: &[Need]) -> Option<Need> {
        let (now, mut twin) = (self.now(), None);
        let mut failing = vec![now.recipe.family];
        let mut others = Condition::Model(ModelCondition::Family(failing.clone())).without(&now);
        others.retain(|it| {
            now.recipe.files.is_none()
                && self.can_ask(it)
                && needs.iter().all(|need| need.condition.holds(it))
        });
        for other in
            others.iter().take(RELATIVES[usize::from(now.recipe.family.simpler().count() > 0)])
        {
            let Some(trial) = self.ask(other) else { continue };
            // Refusals read alike whatever their reason, and a family that joined would go untested.
            let fails = trial.strength(&self.symptom) > 1.0 && !self.symptom.is_refusal();
            failing.extend(fails.then_some(other.recipe.family));
            twin = twin.or(trial.passes(&self.symptom).then_some(trial));
        }
        Some(Need { condition: Condition::Model(ModelCondition::Family(failing)), twin: twin? })
    }

    fn request_needs(&mut self) -> Vec<Need> {
        use RequestCondition::*;
        let mut all = RequestCondition::all_of(&self.now().schedule);
        let special =
            (!self.has_plain_ids).then(|| self.twin(&Condition::SpecialToken, false)).flatten();
        all.extend((!self.has_plain_ids && special.is_none()).then_some(Ids));
        // A fault that grows with the length may still show faintly with one token less.
        let mut need = |it: RequestCondition| {
            let halved = |it: &RequestCondition| {
                if let Tokens(len @ 3..) = it { Some(Tokens(len.div_ceil(2))) } else { None }
            };
            std::iter::successors(Some(it), halved)
                .find_map(|it| Some((it, self.twin(&Condition::Request(it), false)?)))
        };
        let needs = Vec::from_iter(all.into_iter().filter_map(&mut need));
        // Some only repeat what another says.
        let implies = |other: RequestCondition, it: RequestCondition| match (other, it) {
            (Step | LaterChunk(_) | Detour(_), Chunks(2))
            | (Step | Ragged | Detour(_), Tokens(2))
            | (Ragged, LongChunk(2)) => true,
            (Chunks(least) | LongChunk(least), Tokens(len)) => len == least,
            (LaterChunk(least), Tokens(len)) => len == least + 1,
            (Earlier | Batch(_), LoneToken) => true,
            _ => false,
        };
        let kept = needs.iter().filter(|it| !needs.iter().any(|other| implies(other.0, it.0)));
        special.into_iter().chain(kept.map(|it| it.1.clone())).collect()
    }

    /// Takes away what only made the fault clearer, if it still shows without all that.
    fn tidy(&mut self, needs: &[Need]) {
        let Some(now) = Some(self.now()).filter(|it| it.recipe.files.is_none()) else { return };
        let of_model = ModelCondition::all_of(&now.recipe).into_iter().map(Condition::Model);
        let tidied = of_model.chain(self.odd_sizes()).fold(now, |all, it| {
            let keeps_the_needs = |it: &Scenario| {
                self.can_ask(it) && needs.iter().all(|need| need.condition.holds(it))
            };
            let is_loudness = matches!(it, Condition::Model(ModelCondition::Scaled(..)));
            it.without(&all)
                .into_iter()
                .next()
                .filter(|it| !is_loudness && keeps_the_needs(it))
                .unwrap_or(all)
        });
        self.adopt([tidied]);
    }

    pub fn finish(mut self) -> Shrunk {
        // In a borrowed family the keys say the most, so the end of a budget is kept for their twins.
        let (recipe, limit) = (&self.best.scenario.recipe, &mut self.bench.limit);
        let keys = if recipe.is_borrowed() { recipe.keys.len() + recipe.storage.len() } else { 0 };
        let [requests, models] =
            [(keys * DRAWS as usize).min(limit.requests), keys.min(limit.models)];
        *limit = Cost { requests: limit.requests - requests, models: limit.models - models };
        self.kept_for_keys = Cost { requests, models };

        let mut conditions = Vec::new();
        for Need { condition, .. } in self.departures() {
            conditions.push(match condition {
                Condition::Model(ModelCondition::Scaled(kind, shift))
                    if OUTPUTS.contains(&&*kind) && shift.abs() <= LOUDNESS =>
                {
                    continue;
                }
                Condition::Size(size, _) => match self.edge(size) {
                    shared @ SizeCondition::AreShared(_) => Condition::Size(Size::KvHeads, shared),
                    SizeCondition::Equals(other)
                        if conditions
                            .contains(&Condition::Size(other, SizeCondition::Equals(size))) =>
                    {
                        continue;
                    }
                    edge => Condition::Size(size, edge),
                },
                other => other,
            });
        }
        let mut needs = Vec::from_iter(conditions.iter().filter_map(|it| self.twin(it, false)));
        let far = self.symmetries(&mut needs);
        let family = self.family_need(&needs);

        // The needs were found while the fault was clear. Their twins must pass with the last request too.
        let clear = Rc::clone(&self.best);
        (self.least, self.clear) = (self.least.min(FAINT), FAINT);
        self.requests(true);
        self.tidy(&needs);
        needs.splice(..0, family);
        if !Rc::ptr_eq(&clear, &self.best) {
            needs = needs.iter().filter_map(|it| self.twin(&it.condition, false)).collect();
        }
        let is_part = |it: &Need| matches!(it.condition, Condition::Model(ModelCondition::Live(_)));
        let (mut parts, mut needs): (Vec<_>, Vec<_>) = needs.into_iter().partition(is_part);
        needs.extend(self.request_needs());
        needs.append(&mut parts);
        Shrunk { smallest: self.best, needs, far }
    }
}
