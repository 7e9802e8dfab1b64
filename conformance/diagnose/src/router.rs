//! What a router chooses, and what else it might have chosen but for rounding.

use std::collections::BTreeSet;

use samebits_decoder::ops::experts::{Route, greatest};
use samebits_decoder::ops::sigmoid_route::SigmoidRoute;
use samebits_decoder::{Op, Ops, Spec};

use crate::deviation::root_mean_square;
use crate::rounding::Format;

/// Two experts are tied if they are within so many times the noise of their difference.
const NEAR: f64 = 6.0;
/// The nearest so many ties are tried at one node.
const RIVALS: usize = 4;

/// Some experts, in ascending order.
pub type Chosen = Vec<usize>;

#[derive(Clone, Copy)]
pub enum Router<'a> {
    Softmax(Route),
    /// With the bias of its choice.
    Sigmoid(SigmoidRoute, Option<&'a [f32]>),
}

impl<'a> Router<'a> {
    pub fn of(op: Op, vector: Option<&'a [f32]>) -> Option<Router<'a>> {
        match op {
            Op::Route(route) => Some(Router::Softmax(route)),
            Op::SigmoidRoute(route) => Some(Router::Sigmoid(route, vector)),
            _ => None,
        }
    }

    /// Its result with these experts, if it chooses so many.
    pub fn to(self, ops: &impl Ops, logits: &[f32], chosen: &[usize]) -> Option<Vec<f32>> {
        match self {
            Router::Softmax(it) => (it.chosen == chosen.len()).then(|| it.to(ops, logits, chosen)),
            Router::Sigmoid(it, _) => {
                (it.chosen == chosen.len()).then(|| it.to(ops, logits, chosen))
            }
        }
    }

    pub fn chosen(self, logits: &[f32]) -> Chosen {
        match self {
            Router::Softmax(it) => greatest(logits, it.chosen).collect(),
            Router::Sigmoid(it, bias) => it.choose(&Spec, &it.merits(&Spec, logits, bias)),
        }
    }

    /// The other choices that are honest. `errors` has those of the logits in each noisy run.
    pub fn rivals(self, logits: &[f32], errors: &[Vec<f64>], format: Format) -> Vec<Chosen> {
        // Logits near 0 are finer than the probabilities by which an engine may choose.
        let (chosen, least_noise) = (self.chosen(logits), format.unit() / 2.0);
        let Router::Sigmoid(route, bias) = self else {
            return swapped(logits, &chosen, errors, least_noise);
        };
        // What the experts or their groups are ranked by, and how far each run has moved that.
        let ranking = |of: &dyn Fn(Vec<f32>) -> Vec<f32>| {
            let own = of(route.merits(&Spec, logits, bias));
            let moved = |run: &Vec<f64>| {
                let logits = Vec::from_iter(logits.iter().zip(run).map(|(x, &by)| x + by as f32));
                let theirs = of(route.merits(&Spec, &logits, bias));
                Vec::from_iter(theirs.iter().zip(&own).map(|(a, b)| f64::from(a - b)))
            };
            let size = own.iter().fold(1.0, |max: f32, it| max.max(it.abs()));
            (Vec::from_iter(errors.iter().map(moved)), least_noise * f64::from(size), own)
        };
        let (errors_of_groups, noise_of_groups, of_groups) =
            ranking(&|it| route.merits_of_groups(&Spec, &it));
        let (errors, noise, merits) = ranking(&|it| it);
        let kept = Vec::from_iter(greatest(&of_groups, route.rule.kept_groups));
        let mut all = swapped(&route.within(&merits, &kept), &chosen, &errors, noise);
        for groups in swapped(&of_groups, &kept, &errors_of_groups, noise_of_groups) {
            let merits = route.within(&merits, &groups);
            let best = Vec::from_iter(greatest(&merits, route.chosen));
            let others = swapped(&merits, &best, &errors, noise).into_iter().take(1);
            all.extend(Vec::from_iter(
                [best].into_iter().chain(others).filter(|it| *it != chosen && !all.contains(it)),
            ));
        }
        all
    }
}

/// The choices that differ from `chosen` by one near-tie, the nearest first, and then by two of those.
fn swapped(merits: &[f32], chosen: &[usize], errors: &[Vec<f64>], least_noise: f64) -> Vec<Chosen> {
    let typical = root_mean_square(errors.iter().flatten().copied());
    let mut near = Vec::new();
    for &inside in chosen {
        for outside in (0..merits.len()).filter(|expert| !chosen.contains(expert)) {
            let own = root_mean_square(errors.iter().map(|run| run[inside] - run[outside]));
            let noise = own.max(typical).max(least_noise);
            let gap = f64::from(merits[inside] - merits[outside]) / noise;
            if gap <= NEAR {
                near.push((gap, (inside, outside)));
            }
        }
    }
    near.sort_by(|a, b| a.0.total_cmp(&b.0));
    let swaps = Vec::from_iter(near.into_iter().take(RIVALS).map(|it| it.1));
    let with = |swaps: &[(usize, usize)]| {
        let swapped = |&e: &usize| swaps.iter().find(|it| it.0 == e).map_or(e, |it| it.1);
        Vec::from_iter(chosen.iter().map(swapped).collect::<BTreeSet<_>>())
    };
    let pairs = swaps.iter().flat_map(|&a| swaps.iter().map(move |&b| [a, b]));
    let doubles = pairs.filter(|[a, b]| a.0 < b.0 && a.1 != b.1).map(|it| with(&it));
    swaps.chunks(1).map(with).chain(doubles.collect::<BTreeSet<_>>()).collect()
}

#[test]
fn four_tied_experts_allow_any_two() {
    let all = swapped(&[0.0; 4], &[0, 1], &[vec![0.0; 4]], 1e-3);
    assert_eq!(all, [[1, 2], [1, 3], [0, 2], [0, 3], [2, 3]]);
}

#[test]
fn two_tied_groups_allow_the_best_of_either() {
    use samebits_decoder::ops::sigmoid_route::Sigmoids;
    let rule = Sigmoids { groups: 2, kept_groups: 1, floor: None, scale: 1.0 };
    let router = Router::Sigmoid(SigmoidRoute { chosen: 1, rule }, None);
    let rivals = |logits: &[f32]| router.rivals(logits, &[vec![0.0; 4]], Format::BF16);
    assert_eq!(rivals(&[2.0, -2.0, -1.0, 0.999]), [[3]]);
    assert!(rivals(&[2.0, -2.0, -1.0, 0.5]).is_empty());
}
