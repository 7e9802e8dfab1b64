//! Why a log differs. A cause is another way to read its replies, and is named only if their errors
//! go away when they are scored again that way.

mod numbers;
mod prompts;

use numbers::Change;
use prompts::Edit;

use crate::estimate::Ladder;
use crate::judge::{Judge, fault};
use crate::measure::{Measured, measure};
use crate::passes::Step;
use crate::reply::Reply;
use crate::retokenise::retokenised;
use crate::{Cause, Class, Error, Evidence};

/// A part of a cause must lower the misfit by so much, and a fitted constant by twice that. By chance
/// alone, the best of a hundred constants can be expected to gain ln 100, which is 4.6.
const NEEDED_GAIN: f64 = 8.0;
/// A cause that leaves errors must lower it by so much in all, and for each token. That is errors 1.4
/// times smaller.
const TOTAL_GAIN: f64 = 30.0;
const GAIN_OF_A_TOKEN: f64 = 0.6;
/// The misfit of a wrong number of tokens.
const MISCOUNT: f64 = 2.0 * NEEDED_GAIN;
/// Each other prompt is first tried on so many tokens of one reply.
const SCREENED: usize = 32;
/// After all the replies together, so many are looked into alone.
const ALONE: usize = 2;

/// A reply with one list of log-probabilities, or none.
pub struct Case {
    pub line: usize,
    pub reply: Reply,
    pub steps: Vec<Step>,
}

#[derive(Clone, Default)]
struct Theory {
    edit: Option<Edit>,
    is_retokenised: bool,
    changes: Vec<Change>,
}

const RETOKENISED: &str = "retokenised text: the model wrote the same text in other tokens";

fn miscounts(reply: &Reply) -> f64 {
    let lists = reply.logged.iter().filter(|it| it.logprobs.len() != reply.tokens.len());
    MISCOUNT * (lists.count() + usize::from(reply.other_count().is_some())) as f64
}

fn is_sound(reply: &Reply, measured: &Measured) -> bool {
    reply.logged.iter().all(|it| it.logprobs.len() == reply.tokens.len())
        && fault(reply, measured).is_none()
}

impl Judge<'_> {
    fn read(&self, case: &Case, changes: &[Change], weighs: bool) -> Measured {
        let reply = &case.reply;
        let reading = numbers::apply(changes, self.reading(reply), reply.settings);
        let mut measured = measure((reply, reply.logged.first()), &case.steps, reading, weighs);
        // A shift leaves a token out, which must be no gain.
        let judged = (0..case.steps.len()).filter(|&at| reply.is_chosen(at)).count();
        measured.misfit *= judged as f64 / measured.errors.len().max(1) as f64;
        measured.misfit += miscounts(reply)
            + if measured.errors.is_empty() && reading.shift.step != 0 { f64::MAX } else { 0.0 };
        measured
    }

    fn misfit(&self, cases: &[&Case], changes: &[Change]) -> f64 {
        (self.tick)("looking for a cause");
        cases.iter().map(|case| self.read(case, changes, false).misfit).sum()
    }

    /// The changes that fit best, each of which is needed.
    fn fit(&self, cases: &[&Case]) -> Vec<Change> {
        if cases.iter().all(|it| it.reply.logged.is_empty()) {
            return Vec::new();
        }
        let plain = numbers::plain();
        let cost = |changes: &[Change]| {
            let price =
                |it: &Change| if plain.contains(it) { NEEDED_GAIN } else { 2.0 * NEEDED_GAIN };
            self.misfit(cases, changes) + changes.iter().map(price).sum::<f64>()
        };
        let descend = |mut best: Vec<Change>, fits_constants: bool| {
            let mut least = cost(&best);
            loop {
                let more = if fits_constants { numbers::fitted(&best) } else { Vec::new() };
                // A temperature and a cut can stand in for each other, so one may have to give way.
                let without =
                    |gone| Vec::from_iter(best.iter().copied().filter(|it| Some(it) != gone));
                let starts = Vec::from_iter(best.iter().map(Some).chain([None]).map(without));
                let added = plain
                    .iter()
                    .chain(&more)
                    .flat_map(|&it| starts.iter().map(move |start| numbers::with(start, it)));
                let all = starts.iter().cloned().chain(added);
                let next = all.map(|it| (cost(&it), it)).min_by(|a, b| a.0.total_cmp(&b.0));
                match next.filter(|it| it.0 < least) {
                    Some(next) => (least, best) = next,
                    None => return best,
                }
            }
        };
        descend(descend(Vec::new(), false), true)
    }

    fn rerun(&mut self, case: &Case, theory: &Theory) -> Result<Case, Error> {
        let edited =
            theory.edit.and_then(|edit| prompts::apply(&self.model.words, edit, &case.reply));
        let reply = edited.as_ref().unwrap_or(&case.reply);
        let reading = numbers::apply(&theory.changes, self.reading(reply), reply.settings);
        let (reply, steps) = match theory.is_retokenised || (reply.is_guessed && edited.is_some()) {
            true => retokenised(self, reply, reading)?,
            false if edited.is_some() => (reply.clone(), self.steps(reply, &[])?),
            false => (reply.clone(), case.steps.clone()),
        };
        Ok(Case { line: case.line, reply, steps })
    }

    /// The other prompt that suits the beginning of one reply best, with or without these changes.
    fn screen(&mut self, case: &Case, changes: &[Change]) -> Result<Option<Edit>, Error> {
        let (mut reply, mut tried) = (case.reply.clone(), Vec::new());
        reply.truncate(SCREENED);
        let start = Case { line: case.line, steps: case.steps[..reply.tokens.len()].into(), reply };
        let misfit = |judge: &Judge, case: &Case| {
            judge.misfit(&[case], &[]).min(judge.misfit(&[case], changes))
        };
        let mut best = (misfit(self, &start), None);
        // Another template is never so slight that a reply holds in spite of it.
        let is_slight = self.holds_alone(case, &[]);
        for edit in
            prompts::edits(&self.model.words).into_iter().filter(|it| it.is_slight() || !is_slight)
        {
            let Some(reply) = prompts::apply(&self.model.words, edit, &start.reply) else {
                continue;
            };
            if tried.contains(&reply.prompt)
                || (reply.other_count().is_some() && reply.logged.is_empty())
            {
                continue;
            }
            tried.push(reply.prompt.clone());
            let steps = self.exact_steps(&reply, &start.steps)?;
            let own = misfit(self, &Case { line: case.line, reply, steps });
            best = if own < best.0 { (own, Some(edit)) } else { best };
        }
        Ok(best.1)
    }

    fn holds_alone(&self, case: &Case, changes: &[Change]) -> bool {
        is_sound(&case.reply, &self.read(case, changes, true))
    }

    fn holds(&self, cases: &[&Case], changes: &[Change]) -> bool {
        let mut all = Evidence::default();
        for case in cases {
            let measured = self.read(case, changes, true);
            if !is_sound(&case.reply, &measured) {
                return false;
            }
            all.add(&measured.evidence);
        }
        !all.refutes_rounding()
    }

    /// The theory that fits these cases best. The costly parts are tried only while they do not hold.
    fn theory(&mut self, cases: &[&Case]) -> Result<Theory, Error> {
        let mut best = Theory { changes: self.fit(cases), ..Theory::default() };
        let (mut least, mut holds) =
            (self.misfit(cases, &best.changes), self.holds(cases, &best.changes));
        for is_retokenised in [false, true] {
            if holds || (is_retokenised && cases.iter().all(|it| self.holds_alone(it, &[]))) {
                break;
            }
            let by_length = cases
                .iter()
                .min_by_key(|it| (it.steps.len() < SCREENED / 2, it.reply.prompt.len()));
            let mut next = Theory { is_retokenised, ..best.clone() };
            if let (false, Some(case)) = (is_retokenised, by_length) {
                next.edit = self.screen(case, &best.changes)?;
            }
            if next.edit.is_none() && !is_retokenised {
                continue;
            }
            let rerun: Vec<Case> =
                cases.iter().map(|it| self.rerun(it, &next)).collect::<Result<_, _>>()?;
            let rerun = Vec::from_iter(&rerun);
            next.changes = self.fit(&rerun);
            let (misfit, next_holds) =
                (self.misfit(&rerun, &next.changes), self.holds(&rerun, &next.changes));
            let steps: usize = cases.iter().map(|it| it.steps.len()).sum();
            let needed = if next_holds {
                NEEDED_GAIN / 2.0
            } else {
                NEEDED_GAIN.max(GAIN_OF_A_TOKEN * steps as f64 / 4.0)
            };
            if misfit < least - needed {
                (best, least, holds) = (next, misfit, next_holds);
            }
        }
        Ok(best)
    }

    /// The cause that a theory is, if it is confirmed on any of the cases.
    fn confirm(
        &mut self,
        theory: &Theory,
        cases: &[&Case],
        ladder: &Ladder,
    ) -> Result<Option<Cause>, Error> {
        let (mut confirmed, mut rerun, mut gain) = (Vec::new(), Vec::new(), 0.0);
        let mut evidence = [(); 2].map(|()| Evidence::default());
        for &case in cases {
            let again = self.rerun(case, theory)?;
            let [before, after] =
                [self.read(case, &[], true), self.read(&again, &theory.changes, true)];
            let own_gain = before.misfit - after.misfit;
            let is_mended = (before.has_outlier() || miscounts(&case.reply) > 0.0)
                && own_gain > NEEDED_GAIN / 2.0
                && self.holds(&[&again], &theory.changes);
            let is_nearer = own_gain > GAIN_OF_A_TOKEN * before.errors.len().max(1) as f64;
            if is_mended || (is_nearer && miscounts(&again.reply) == 0.0) {
                gain += if is_mended { TOTAL_GAIN } else { own_gain };
                evidence
                    .iter_mut()
                    .zip([before, after])
                    .for_each(|(all, it)| all.add(&it.evidence));
                confirmed.push(case);
                rerun.push(again);
            }
        }
        let Some(Case { reply, .. }) = confirmed.first().filter(|_| gain >= TOTAL_GAIN) else {
            return Ok(None);
        };
        let parts = theory.edit.map(|edit| prompts::describe(edit, &reply.prompt)).into_iter();
        let parts = parts.chain(theory.is_retokenised.then(|| ("retokenised", RETOKENISED.into())));
        let (kinds, texts): (Vec<_>, Vec<String>) = parts
            .chain(theory.changes.iter().map(|&it| numbers::describe(it, reply.settings)))
            .unzip();
        let levels = evidence.each_ref().map(Evidence::level);
        let left = ladder.estimate(levels[1]);
        if left.likeliest == Class::AnotherModel {
            return Ok(None);
        }
        let holds = self.holds(&Vec::from_iter(&rerun), &theory.changes);
        // A constant, or a prompt, that is merely like the engine's also comes nearer.
        let is_vouched_for = (theory.edit.is_none() || reply.other_count().is_some())
            && theory.changes.iter().all(|it| numbers::plain().contains(it));

        Ok(Some(Cause {
            is_certain: holds || is_vouched_for,
            kinds,
            text: texts.join("; and "),
            lines: confirmed.iter().map(|it| it.line).collect(),
            tried: cases.len(),
            levels: (evidence[1].tokens > 0).then_some(levels),
            rest: (!holds).then_some(left),
        }))
    }

    /// The causes of some replies that differ, each alone or all together.
    pub fn causes(&mut self, cases: &[Case], ladder: &Ladder) -> Result<Vec<Cause>, Error> {
        let (mut open, mut causes, mut alone) = (Vec::from_iter(cases), Vec::new(), 0);
        let mut is_together = true;
        while alone < ALONE.min(open.len()) {
            let theory = self.theory(if is_together { &open } else { &open[alone..=alone] })?;
            match self.confirm(&theory, &open, ladder)? {
                Some(cause) => {
                    open.retain(|it| !cause.lines.contains(&it.line));
                    causes.push(Cause { tried: cases.len(), ..cause });
                    (alone, is_together) = (0, true);
                }
                // What fails only as a whole has no cause in one reply.
                None if open.len() == 1 || self.holds_alone(open[alone], &[]) => break,
                None => (alone, is_together) = (alone + usize::from(!is_together), false),
            }
        }
        Ok(causes)
    }
}
