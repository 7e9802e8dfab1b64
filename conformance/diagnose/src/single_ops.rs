//! Verdicts and causes for the answers to single ops.

use crate::mutants::{Faulty, Mutant, Reach};
use samebits_decoder::{Digest, Ops, Spec};
use samebits_dump::Difference;
use samebits_protocol::{Op, Precision};

use crate::cause::{Effect, Evidence, Search};
use crate::deviation::worst_share;
use crate::{Cause, Judgement, rounding};

/// Wrong answers that every candidate is tried on.
const SCREENED: usize = 12;

/// Judges one answer against the spec's, which is `ours`.
pub fn judge_op(op: &Op, ours: &[f32], theirs: &[f32], precision: Precision) -> Judgement {
    let mut judgement = Judgement::default();
    if Digest::of_floats(ours) == Digest::of_floats(theirs) {
        return judgement;
    }
    let bounds = op.bound(rounding::bounds(precision), ours);
    let Some(bounds) = bounds.filter(|_| ours.len() == theirs.len()) else {
        return Judgement { share: f64::INFINITY, ..judgement };
    };
    let (share, index) = worst_share(ours, theirs, &bounds);
    let worst = Difference::between("out", ours, theirs).map(|it| it.at(index, ours, theirs));
    (judgement.share, judgement.worst) =
        (share, worst.map(|it| it.to_string()).unwrap_or_default());
    let halved: Vec<f32> = ours.iter().map(|x| x / 2.0).collect();
    judgement.too_noisy = (ours != theirs && worst_share(ours, &halved, &bounds).0 <= 1.0)
        .then(|| "half the right answer would be within the bound too".into());
    judgement
}

/// The causes that reproduce every one of a decoder's answers for one op, the likeliest first.
///
/// One short answer fits many faults by chance, so give the right answers as well as the wrong.
/// `known` names the mutants that explain its other ops.
pub fn explain_op(answers: &[(&Op, &[f32])], known: &[&str]) -> Vec<Cause> {
    let answer = |&(op, theirs): &(_, &[f32])| Answer {
        op,
        theirs: Some(Digest::of_floats(theirs)),
        spec: output(op, &Spec),
    };
    let answers: Vec<Answer> = answers.iter().map(answer).collect();
    let wrong: Vec<&Answer> =
        answers.iter().filter(|answer| answer.theirs != answer.spec).collect();
    let screened = wrong.iter().step_by(wrong.len().div_ceil(SCREENED).max(1)).copied().collect();

    let candidates =
        Mutant::all().iter().filter(|mutant| !matches!(mutant.reach, Reach::Instance(_)));
    let mut search =
        Search::knowing(known.iter().filter_map(|name| Mutant::named(name).ok()).collect());
    let found =
        search.run(&mut Answers { all: &answers, screened }, &candidates.collect::<Vec<_>>(), true);
    found.iter().map(|faults| Cause::of(faults)).collect()
}

fn output(op: &Op, ops: &impl Ops) -> Option<Digest> {
    op.compute(ops).ok().map(|out| Digest::of_floats(&out))
}

struct Answer<'a> {
    op: &'a Op,
    theirs: Option<Digest>,
    spec: Option<Digest>,
}

struct Answers<'a> {
    all: &'a [Answer<'a>],
    screened: Vec<&'a Answer<'a>>,
}

impl Evidence for Answers<'_> {
    fn screen(&mut self, faults: &[&'static Mutant]) -> Effect {
        let faulty = Faulty::new(faults.iter().copied());
        Effect::of(self.screened.iter().map(|answer| {
            let found = output(answer.op, &faulty);
            (found == answer.theirs, found == answer.spec)
        }))
    }

    fn confirm(&mut self, faults: &[&'static Mutant]) -> bool {
        let faulty = Faulty::new(faults.iter().copied());
        self.all.iter().all(|answer| output(answer.op, &faulty) == answer.theirs)
    }
}
