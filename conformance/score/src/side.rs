//! One engine's part in a log. What is kept of its replies does not grow with their number.

use std::collections::BTreeMap;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use crate::causes::Case;
use crate::judge::{Judge, TOO_SURPRISING, fault, roughly};
use crate::measure::{Measured, OUTLIER, TokenError};
use crate::model::Words;
use crate::passes::Step;
use crate::reply::Reply;
use crate::{
    Class, Error, ErrorLevel, Estimate, Evidence, Ladder, Logged, Mismatch, SideResult,
    SideSummary, Source, Verdict, WorstToken,
};

/// Causes are looked for in so many replies, and in so many tokens of each beyond its first outlier.
const KEPT_REPLIES: usize = 6;
const KEPT_TOKENS: usize = 128;
const WORST_TOKENS: usize = 5;
/// The places in the table of replies that have been seen.
const SEEN: u64 = 1 << 16;

#[derive(Default)]
pub struct Side {
    evidence: Evidence,
    surprise: f64,
    verdicts: BTreeMap<Verdict, usize>,
    worst: Vec<WorstToken>,
    mismatch: Mismatch,
    /// The first replies that differ, and the first that do not.
    kept: [Vec<Case>; 2],
    /// The hashes of earlier replies, by their last bits.
    seen: BTreeMap<u64, u64>,
}

impl Side {
    /// A reply that repeats an earlier one has the same errors, and so is no further evidence.
    fn is_new(&mut self, reply: &Reply, logged: Option<&Logged<u32>>) -> bool {
        let bits = Vec::from_iter(logged.iter().flat_map(|it| &it.logprobs).map(|it| it.to_bits()));
        let hash = BuildHasherDefault::<DefaultHasher>::new().hash_one((
            &reply.prompt,
            &reply.tokens,
            bits,
        ));
        self.seen.insert(hash % SEEN, hash) != Some(hash)
    }

    /// What is wrong with its tokens taken together.
    pub fn fault(&self) -> Option<String> {
        if self.evidence.refutes_rounding() {
            return Some(format!(
                "its errors are {} times the noise",
                roughly(self.evidence.level().likeliest)
            ));
        }
        (self.surprise > TOO_SURPRISING)
            .then(|| "its tokens are too unlikely to be draws at their temperature".into())
    }

    /// `index` says which of the reply's lists is this side's.
    pub fn add(
        &mut self,
        (words, ladder): (&Words, &Ladder),
        line: usize,
        (reply, index): (&Reply, usize),
        steps: &[Step],
        measured: Measured,
        known_fault: Option<String>,
    ) -> SideResult {
        let logged = reply.logged.get(index);
        let level = (measured.evidence.tokens > 0).then(|| measured.evidence.level());
        let (verdict, why) = match (known_fault.or_else(|| fault(reply, &measured)), level) {
            (Some(why), _) => (Verdict::Differs, Some(why)),
            (None, _) if steps.iter().any(|it| !it.noise.is_finite()) => {
                (Verdict::Unjudged, Some("the model overflows in this precision".into()))
            }
            (None, None)
                if (0..steps.len()).all(|at| !reply.is_chosen(at)) && reply.unread == 0 =>
            {
                (Verdict::Inconclusive, None)
            }
            (None, None) => (Verdict::Unjudged, Some(reply.why_unjudged().into())),
            (None, Some(level)) => (verdict_within_bounds(ladder, level, measured.is_exact), None),
        };
        let text = |ids: &[u32]| String::from_utf8_lossy(&words.spell(ids)).into_owned();
        let shown =
            |&TokenError { at, token, logged, ours, times_noise }: &TokenError| WorstToken {
                line,
                index: at,
                token_id: token,
                text: text(&[token]),
                after: text(&reply.tokens[at.saturating_sub(4)..at]),
                logged,
                ours,
                times_noise,
            };
        let worst =
            measured.worst().filter(|it| it.times_noise > 0.0 && !measured.is_exact).map(shown);

        let source = logged.map_or(Source::Engine, |it| it.source);
        let is_new = self.is_new(reply, logged);
        if is_new {
            self.evidence.add(&measured.evidence);
            self.surprise += measured.surprise;
        }
        *self.verdicts.entry(verdict).or_default() += 1;
        self.worst.extend(
            measured
                .errors
                .iter()
                .filter(|it| is_new && worst.is_some() && it.times_noise > 0.0)
                .map(shown),
        );
        self.worst.sort_by(|a, b| b.times_noise.total_cmp(&a.times_noise));
        self.worst.truncate(WORST_TOKENS);
        if let Some(logged) = logged {
            measured
                .ours
                .iter()
                .for_each(|&(at, ours)| self.mismatch.add(logged.logprobs[at], ours));
        }
        let kept = &mut self.kept[usize::from(verdict != Verdict::Differs)];
        if is_new && kept.len() < KEPT_REPLIES && (level.is_some() || verdict == Verdict::Differs) {
            let mut reply = reply.side(index);
            let first_outlier = measured.errors.iter().find(|it| it.times_noise > OUTLIER);
            let len = first_outlier.map_or(0, |it| it.at) + KEPT_TOKENS;
            if logged.is_none_or(|it| it.logprobs.len() == steps.len()) {
                reply.truncate(len);
            }
            kept.push(Case { line, steps: steps[..reply.tokens.len()].into(), reply });
        }
        SideResult { source, verdict, why, level, worst, evidence: measured.evidence }
    }

    pub fn finish(
        self,
        source: Source,
        judge: &mut Judge,
        ladder: &Ladder,
    ) -> Result<SideSummary, Error> {
        let (count, as_a_whole) =
            (|verdict| self.verdicts.get(&verdict).copied().unwrap_or(0), self.fault());
        let level = (self.evidence.tokens > 0).then(|| self.evidence.level());
        let differs = as_a_whole.is_some() || count(Verdict::Differs) > 0;
        let verdict = match level {
            _ if differs => Verdict::Differs,
            None => Verdict::Unjudged,
            Some(level) => verdict_within_bounds(
                ladder,
                level,
                count(Verdict::Rounding) == 0 && self.worst.is_empty() && count(Verdict::Exact) > 0,
            ),
        };
        let cases = self.kept.iter().find(|it| differs && !it.is_empty());
        let causes = cases.map(|it| judge.causes(it, ladder)).transpose()?.unwrap_or_default();
        let shows_precision = causes.is_empty() && (as_a_whole.is_some() || !differs);
        // Engines round the input of quantised weights to 8 bits, which says nothing of those weights.
        let is_usual = |it: &Estimate| {
            !differs
                && judge.model.passes.has_quantised_weights()
                && it.possible.last() <= Some(&Class::Weights8)
        };
        Ok(SideSummary {
            source,
            verdict,
            why: as_a_whole,
            tokens: self.evidence.tokens,
            level,
            estimate: level
                .filter(|_| shows_precision)
                .map(|it| ladder.estimate(it))
                .filter(|it| !is_usual(it)),
            causes,
            worst: self.worst,
            mismatch: Some(self.mismatch).filter(|it| it.tokens > 0),
        })
    }
}

fn verdict_within_bounds(ladder: &Ladder, level: ErrorLevel, is_exact: bool) -> Verdict {
    match ladder.estimate(level).possible.contains(&Class::AnotherModel) {
        true => Verdict::Inconclusive,
        false if is_exact => Verdict::Exact,
        false => Verdict::Rounding,
    }
}
