//! §X49 to §X51: faults in the blocks that keep a state.

use samebits_decoder::Op;
use samebits_decoder::ops::Operation;
use samebits_decoder::ops::decay::{Decay, TimeStep};
use samebits_decoder::ops::recurrence::{DeltaRule, Scan};

use super::kind::Constant::Positive;
use super::kind::{FaultKind, Topic};
use super::{powers, stages_named};
use crate::edit::{BYPASS, Part, drop_bias, each_value, rewire, set};

pub fn all() -> Vec<FaultKind> {
    let steps = [stages_named(&["delta_step", "scan_step"])];
    let decays = [stages_named(&["delta_decay", "scan_decay"])];
    let norms = [stages_named(&["delta_q_norm", "delta_k_norm"])];
    let states = [stages_named(&["delta", "scan"])];
    let (step, decay) =
        (Topic::new("time step", "X49", &steps), Topic::new("decay", "X49", &decays));
    let (norm, state) =
        (Topic::new("L2 norm", "X50", &norms), Topic::new("recurrence", "X50", &states));
    // The state is carried by the node's own op, so this is no mere change of its result.
    let tiled = rewire(|node, _, _| {
        if let Op::DeltaRule(DeltaRule { heads }) | Op::Scan(Scan { heads }) = &mut node.op {
            heads.take_turns = !heads.take_turns;
        }
    });
    let ungrouped = set!(RmsNorm, |it, site| it.width = site.args.inputs[0].len());
    vec![
        step.free(Positive(|_, _| powers(10.0, -4..=0)), "the time step is clamped to at least #", |least| [set!(TimeStep, |it| it.limits[0] = least)])
            .named_in(TimeStep::NAME, "time-step-floor")
            .with(1e-3, "the time step is clamped to at least 0.001"),
        step.free(Positive(|_, _| powers(10.0, -2..=2)), "the time step is clamped to at most #", |most| [set!(TimeStep, |it| it.limits[1] = most)]),
        step.fixed("the time step's bias is missing", [drop_bias(Part::Vector)]),
        decay.fixed("the rate of decay is `A_log`, not its exp", [each_value(Part::Vector, f32::ln)])
            .named_in(Decay::NAME, "decay-rate-not-exp"),
        decay.fixed("the state does not decay", [each_value(Part::Result, |_| 1.0)]),
        decay.fixed("the state is lost after each token", [each_value(Part::Result, |_| 0.0)]),
        norm.fixed("the L2 norms of q and k have the config's eps, not 1e-6", [set!(L2Norm, |it, site| it.eps = site.config.eps)]),
        norm.free(Positive(|_, _| powers(10.0, -12..=-2)), "the L2 norms of q and k have an eps of #, not 1e-6", |eps| [set!(L2Norm, |it| it.eps = eps)]),
        norm.fixed("the delta rule's q is not scaled by 1/√its size", [set!(L2Norm, |it| it.scale = None)]),
        norm.fixed("the delta rule's q and k are not normalised", [BYPASS]),
        state.fixed("the recurrent heads are paired with their keys the other way: in turn, or as neighbours", [tiled])
            .named("state-heads-tiled")
            .clauses("X50 X51"),
        Topic { clause: "X51", ..state }
            .fixed("the scan's `D` is ignored", [drop_bias(Part::Vector)])
            .only_in(|op| matches!(op, Op::Scan(_)))
            .named_in(Scan::NAME, "scan-skip-dropped"),
        Topic::new("norm", "X51", &[stages_named(&["scan_norm"])])
            .fixed("the scan's norm spans all groups", [ungrouped])
            .named("scan-norm-ungrouped"),
    ]
}
