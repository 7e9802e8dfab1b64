//! §X31, §X52 and §X53: other ways to choose the experts, to weigh them, and to add to them.

use samebits_decoder::Stage::*;
use samebits_decoder::ops::sigmoid_route::SigmoidRoute;
use samebits_decoder::ops::{Operation, experts};
use samebits_decoder::{Op, Ops, Spec, Weighting};

use super::kind::{FaultKind, Topic};
use crate::edit::{BYPASS, Change, Part, drop_bias, formula, set, values};

pub fn all() -> Vec<FaultKind> {
    of_softmax().into_iter().chain(of_sigmoids()).collect()
}

fn of_softmax() -> Vec<FaultKind> {
    let router = Topic::new("router", "X31", &[&[Route]]);
    let undivided = set!(Route, |it| it.weighting = Weighting::AmongAll);
    let one_less = set!(Route, |it| it.chosen = (it.chosen - 1).max(1));
    let weighting = |how: &str, change, name| {
        let words = format!("the chosen experts' weights are {how}");
        router
            .fixed(words, [change])
            .only_in(|op| matches!(op, Op::Route(_)))
            .named_in(experts::Route::NAME, name)
            .clauses("X31 X44")
    };
    let equal = values(Part::Result, |weights, _| {
        let count = weights.iter().filter(|&&weight| weight != 0.0).count();
        weights.iter_mut().filter(|it| **it != 0.0).for_each(|it| *it = (count as f32).recip());
    });
    let divided = set!(Route, |it| if it.weighting == Weighting::AmongAll {
        it.weighting = Weighting::Renormalised;
    });
    vec![
        weighting("not divided by their sum", undivided, "topk-norm-lost"),
        weighting("divided by their sum, despite the config", divided, "topk-norm-always"),
        router.fixed("one expert too few is chosen", [one_less]),
        router.fixed("the chosen experts are weighed equally", [equal]),
        Topic::new("biases", "X45", &[&[ExpertGate, ExpertUp, ExpertDown]])
            .fixed("the experts' biases are missing", [drop_bias(Part::Vector)])
            .named("expert-biases-dropped"),
    ]
}

fn of_sigmoids() -> Vec<FaultKind> {
    let kind = |words: &str, change: Change| {
        let router = Topic::new("router", "X52", &[&[Route]]);
        router.fixed(words, [change]).only_in(|op| matches!(op, Op::SigmoidRoute(_)))
    };
    // These logits have the softmax of the old ones as their sigmoids.
    let softmax = values(Part::FirstInput, |logits, _| {
        *logits = Spec.softmax(logits).into_iter().map(|it| (it / (1.0 - it)).ln()).collect();
    });
    let biased_weights = formula(|op, args, _| {
        let Op::SigmoidRoute(route) = op else { return None };
        let merits = route.merits(&Spec, args.inputs[0], args.vector);
        let (chosen, mut weights) = (route.choose(&Spec, &merits), vec![0.0; merits.len()]);
        let total = route
            .rule
            .floor
            .map_or(1.0, |floor| chosen.iter().map(|&it| merits[it]).sum::<f32>() + floor);
        chosen.iter().for_each(|&it| weights[it] = merits[it] / total * route.rule.scale);
        Some(weights)
    });
    vec![
        kind("the router takes a softmax, not sigmoids", softmax)
            .named_in(SigmoidRoute::NAME, "router-softmax-for-sigmoid"),
        kind("the bias of the router's choice is ignored", drop_bias(Part::Vector))
            .named("router-bias-ignored")
            .clauses("X52 X61"),
        kind("the bias of the router's choice is in the weights too", biased_weights),
        kind(
            "the router's groups are ignored",
            set!(SigmoidRoute, |it| it.rule.kept_groups = it.rule.groups),
        ),
        kind("`routed_scaling_factor` is ignored", set!(SigmoidRoute, |it| it.rule.scale = 1.0)),
        kind(
            "the chosen experts' sigmoids are not divided by their sum",
            set!(SigmoidRoute, |it| it.rule.floor = None),
        ),
        kind(
            "the chosen experts' sigmoids are divided by their sum, despite the config",
            set!(SigmoidRoute, |it| it.rule.floor = it.rule.floor.or(Some(0.0))),
        ),
        Topic::new("shared experts", "X53", &[&[MoeSum]])
            .fixed("only one of the shared block and the experts is added", [BYPASS])
            .named("shared-experts-dropped"),
    ]
}
