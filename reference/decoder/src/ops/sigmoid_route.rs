//! §X52: a router that scores each expert by itself.

use super::bounds::abs;
use super::experts::greatest;
use super::{Args, Bounds, InputErrors, Operation, Ops};
use crate::float::Num;

/// How such a router limits its choice, and weighs the experts that it has chosen.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sigmoids {
    /// Neighbouring experts make so many groups.
    pub groups: usize,
    /// The experts are chosen within so many of those.
    pub kept_groups: usize,
    /// If the weights are divided by their sum, what is first added to that sum.
    pub floor: Option<f32>,
    /// What the weights are then multiplied by.
    pub scale: f32,
}

impl Sigmoids {
    /// §X4: whether so many experts can be chosen among `count`.
    pub fn can_choose(&self, chosen: usize, count: usize) -> bool {
        let size = count / self.groups.max(1);
        size * self.groups == count
            && (1..=self.groups).contains(&self.kept_groups)
            && (size > 1 || self.kept_groups == self.groups)
            && (1..=size * self.kept_groups).contains(&chosen)
    }
}

/// From a logit for each expert to a weight for each, which is 0 unless it is chosen. The node's
/// vector, if any, is a bias that only the choice sees.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct SigmoidRoute {
    /// How many experts are chosen.
    pub chosen: usize,
    /// How they are chosen and weighed.
    pub rule: Sigmoids,
}

impl SigmoidRoute {
    /// What the experts are ranked by.
    pub fn merits(&self, ops: &impl Ops, logits: &[f32], bias: Option<&[f32]>) -> Vec<f32> {
        let scores = Vec::from_iter(logits.iter().map(|&logit| ops.sigmoid(logit)));
        bias.map(|bias| ops.residual(&scores, bias)).unwrap_or(scores)
    }

    /// What the groups are ranked by: the sum of each one's two greatest merits.
    pub fn merits_of_groups(&self, ops: &impl Ops, merits: &[f32]) -> Vec<f32> {
        let of = |group: &[f32]| ops.sum(greatest(group, 2).map(|it| ops.num(group[it]))).get();
        merits.chunks((merits.len() / self.rule.groups).max(1)).map(of).collect()
    }

    /// The merits, with -inf for the experts outside these groups.
    pub fn within(&self, merits: &[f32], groups: &[usize]) -> Vec<f32> {
        let size = (merits.len() / self.rule.groups).max(1);
        let is_kept = |expert: usize| groups.contains(&(expert / size));
        (0..merits.len())
            .map(|it| if is_kept(it) { merits[it] } else { f32::NEG_INFINITY })
            .collect()
    }

    /// The chosen experts, in ascending order.
    pub fn choose(&self, ops: &impl Ops, merits: &[f32]) -> Vec<usize> {
        let groups = ops.choose(&self.merits_of_groups(ops, merits), self.rule.kept_groups);
        ops.choose(&self.within(merits, &groups), self.chosen)
    }

    /// Its result if these experts, in ascending order, are the chosen ones.
    pub fn to(&self, ops: &impl Ops, logits: &[f32], chosen: &[usize]) -> Vec<f32> {
        let scores = Vec::from_iter(chosen.iter().map(|&it| ops.num(ops.sigmoid(logits[it]))));
        let total = self.rule.floor.map(|floor| ops.sum(scores.iter().copied()) + floor);
        let mut weights = vec![0.0; logits.len()];
        for (&expert, score) in chosen.iter().zip(scores) {
            weights[expert] = (total.map_or(score, |total| score / total) * self.rule.scale).get();
        }
        weights
    }
}

impl Operation for SigmoidRoute {
    const NAME: &str = "sigmoid_route";
    const CLAUSE: &str = "X52";
    const CARRIES_ERRORS: bool = true;

    fn run(&self, ops: &impl Ops, args: &Args) -> Vec<f32> {
        let merits = self.merits(ops, args.input(0), args.vector);
        self.to(ops, args.input(0), &self.choose(ops, &merits))
    }

    /// Given that the same experts are chosen. A logit that moves by `e` moves its sigmoid by at most a
    /// factor `exp(e)`, and the sum likewise.
    fn bound(&self, bounds: Bounds, _: &Args, errors: &InputErrors, out: &[f32]) -> Vec<f64> {
        let moved = (2.0 * errors.input(0).iter().copied().fold(0.0, f64::max)).exp_m1();
        let roundings = self.chosen as f64 + 20.0;
        out.iter().map(|&it| bounds.of(roundings, 8.0, abs(it)) + moved * abs(it)).collect()
    }
}
