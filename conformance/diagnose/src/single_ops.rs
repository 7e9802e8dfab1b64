//! Verdicts and causes for the answers to single ops.

use samebits_decoder::{Digest, Ops, Spec};
use samebits_dump::Difference;
use samebits_mutants::{Faulty, Mutant, Reach};
use samebits_protocol::{Op, Precision};

use crate::bounds::{Bounds, abs, worst_share};
use crate::cause::{Evidence, Probe, Search};
use crate::{Cause, Judgement};

/// Wrong answers that every candidate is tried on.
const PROBED: usize = 12;

/// Judges one answer against the spec's, which is `ours`.
pub fn judge_op(op: &Op, ours: &[f32], theirs: &[f32], precision: Precision) -> Judgement {
    let mut judgement = Judgement::default();
    if Digest::of_floats(ours) == Digest::of_floats(theirs) {
        return judgement;
    }
    let bounds = op_bounds(op, ours, Bounds::new(precision));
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

/// `None` for an op that does not round.
fn op_bounds(op: &Op, out: &[f32], bounds: Bounds) -> Option<Vec<f64>> {
    let scores = |q: &[f32], k: &[f32]| -> Vec<f64> {
        k.chunks(q.len()).map(|k| bounds.score((q, &[]), (k, &[]))).collect()
    };
    let mix = |p: &[f32], errors: &[f64], v: &[f32]| {
        (0..out.len())
            .map(|d| bounds.mix(p, errors, v[d..].iter().step_by(out.len()).copied()))
            .collect()
    };
    let frequencies = |inv_freq: &[f32]| -> Vec<f64> {
        inv_freq
            .iter()
            .flat_map(|&f| bounds.relative(Bounds::frequency_roundings(f), &[f]))
            .collect()
    };
    Some(match op {
        Op::Add { a, b } | Op::Sub { a, b } => bounds.add(a, b),
        Op::Mul { .. }
        | Op::Div { .. }
        | Op::Sqrt { .. }
        | Op::Rsqrt { .. }
        | Op::Exp { .. }
        | Op::Ln { .. } => bounds.relative(4.0, out),
        Op::MulAdd { a, b, c } => (0..a.len()).map(|i| bounds.dot([a[i]], &[b[i]], c[i])).collect(),
        Op::Dot { a, b } => vec![bounds.dot(a.iter().copied(), b, 0.0)],
        Op::Sum { x } => vec![bounds.sum(x.iter().map(|&x| (abs(x), 0.0)))],
        Op::Matvec { w, x, bias, .. } => {
            let bias = |row: usize| bias.as_ref().map_or(0.0, |bias| bias[row]);
            w.chunks(x.len())
                .enumerate()
                .map(|(row, w)| bounds.dot(w.iter().copied(), x, bias(row)))
                .collect()
        }
        Op::Sin { .. } | Op::Cos { .. } => bounds.relative(4.0, &vec![1.0; out.len()]),
        Op::Silu { x } => bounds.swiglu(out, x, &vec![1.0; out.len()]),
        Op::Swiglu { gate, up } => bounds.swiglu(out, gate, up),
        Op::InvFreq { .. } => frequencies(out),
        Op::RopeTable { head_dim, positions, .. } => {
            let inv_freq = &out[..head_dim / 2];
            let row = |&position| {
                inv_freq.iter().chain(inv_freq).map(move |&f| bounds.rotation(position, f, 1.0))
            };
            frequencies(inv_freq).into_iter().chain(positions.iter().flat_map(row)).collect()
        }
        Op::Rope { head_dim, theta, position, x } => {
            bounds.rope(x, &[], &Spec.inv_freq(*head_dim, theta[0]), *position)
        }
        Op::RmsNorm { .. } => bounds.rmsnorm(out),
        Op::Scores { q, k } => scores(q, k),
        Op::Softmax { x } => bounds.softmax(x, &[], out),
        Op::Mix { p, v } => mix(p, &[], v),
        Op::Attention { q, k, v } => {
            let ours = Spec.scores(q, k);
            let probs = Spec.softmax(&ours);
            mix(&probs, &bounds.softmax(&ours, &scores(q, k), &probs), v)
        }
        _ => return None,
    })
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
    let probed = wrong.iter().step_by(wrong.len().div_ceil(PROBED).max(1)).copied().collect();

    let candidates =
        Mutant::all().iter().filter(|mutant| !matches!(mutant.reach, Reach::Instance(_)));
    let mut search =
        Search::knowing(known.iter().filter_map(|name| Mutant::named(name).ok()).collect());
    let found =
        search.run(&mut Answers { all: &answers, probed }, &candidates.collect::<Vec<_>>(), true);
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
    probed: Vec<&'a Answer<'a>>,
}

impl Evidence for Answers<'_> {
    fn probe(&mut self, faults: &[&'static Mutant]) -> Probe {
        let faulty = Faulty::new(faults.iter().copied());
        Probe::of(self.probed.iter().map(|answer| {
            let found = output(answer.op, &faulty);
            (found == answer.theirs, found == answer.spec)
        }))
    }

    fn confirm(&mut self, faults: &[&'static Mutant]) -> bool {
        let faulty = Faulty::new(faults.iter().copied());
        self.all.iter().all(|answer| output(answer.op, &faulty) == answer.theirs)
    }
}
