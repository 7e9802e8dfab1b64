//! The constants of a model that CIS-2 does not have (`spec/extensions.md`).

use std::collections::BTreeMap;

use crate::ops::attention::Heads;
use crate::ops::experts::Weighting;
use crate::ops::frequencies::Stretch;
use crate::ops::gates::Scale;
use crate::ops::mlp::{ClampedGlu, Gelu};
use crate::ops::recurrence::StateHeads;
use crate::ops::rope::{Pairing, RopeScaling};
use crate::ops::sigmoid_route::Sigmoids;

/// How a family differs from CIS-2's pass. The default is not at all.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Extensions {
    /// §X11: a head size other than `hidden / heads`.
    pub head_dim: Option<usize>,
    /// §X12: whether the output projection has a bias.
    pub o_bias: bool,
    /// §X12: whether the feed-forward projections have biases.
    pub mlp_bias: bool,
    /// §X13: whether each head of q and k is normalised.
    pub qk_norm: bool,
    /// §X14: how the frequencies are stretched.
    pub rope_scaling: Option<RopeScaling>,
    /// §X15: how many positions the `windowed` layers see.
    pub window: usize,
    /// §X15: the layers that see only a window.
    pub windowed: Vec<usize>,
    /// §X16: the layers without RoPE.
    pub unrotated: Vec<usize>,
    /// §X38, §X39: how many of a head's dimensions turn, if not all.
    pub rotary_dim: Option<usize>,
    /// §X34, §X35: other ways to stretch the frequencies.
    pub stretch: Option<Stretch>,
    /// §X34, §X35: what the sines and the cosines are multiplied by.
    pub rope_gain: Option<f32>,
    /// §X41: the theta of the `windowed` layers, whose RoPE is then not stretched.
    pub local_theta: Option<f32>,
    /// §X40, §X42: what the embedding is multiplied by.
    pub embed_scale: Option<f32>,
    /// §X40, §X42: what takes the place of 1/√head_dim.
    pub score_scale: Option<f32>,
    /// §X29: the soft cap on the scores.
    pub score_cap: Option<f32>,
    /// §X42: what a block's output is multiplied by.
    pub residual_scale: Option<f32>,
    /// §X42: what the logits are divided by.
    pub logit_divisor: Option<f32>,
    /// §X29: the soft cap on the logits.
    pub logit_cap: Option<f32>,
    /// §X33: whether each head has a sink.
    pub sinks: bool,
    /// What the feed-forward block applies.
    pub activation: Activation,
    /// §X31: the experts that take the place of the feed-forward block.
    pub experts: Option<Experts>,
    /// §X54, §X56: which dimensions turn together.
    pub pairing: Pairing,
    /// §X56: the heads of the layers without a window, if they differ from the others'.
    pub full_heads: Option<Heads>,
    /// §X63: what q is multiplied by, once it has turned.
    pub query_scale: Option<Scale>,
    /// §X47, §X50, §X51: the block that takes the place of attention in some layers.
    pub recurrence: Option<Recurrence>,
    /// §X54: the sizes of latent attention.
    pub latent: Option<Latent>,
    /// Sizes and lists that only one family's nodes read, under that family's names for them.
    pub own: BTreeMap<&'static str, Vec<usize>>,
}

/// What the feed-forward block applies between its projections.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub enum Activation {
    /// §10
    #[default]
    Silu,
    /// §X30
    Gelu(Gelu),
    /// §X45
    Clamped(ClampedGlu),
    /// §X48. It has no gate.
    SquaredRelu,
}

/// §X31: the sizes of a mixture of experts.
#[derive(Clone, Debug, PartialEq)]
pub struct Experts {
    /// How many a layer has.
    pub count: usize,
    /// How many each token uses.
    pub chosen: usize,
    /// The width of each.
    pub intermediate: usize,
    /// How they are chosen and weighed.
    pub routing: Routing,
    /// §X53: the width of a plain feed-forward block beside them, or 0 if there is none.
    pub shared: usize,
    /// §X44: the layers that have a plain feed-forward block instead.
    pub dense: Vec<usize>,
}

impl Experts {
    /// In every layer, with no shared block.
    pub fn new(count: usize, chosen: usize, intermediate: usize, routing: Routing) -> Experts {
        Experts { count, chosen, intermediate, routing, shared: 0, dense: Vec::new() }
    }
}

/// The kind of a router.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Routing {
    /// §X31
    Softmax(Weighting),
    /// §X52
    Sigmoid {
        /// How it chooses and weighs.
        rule: Sigmoids,
        /// Whether its choice has a bias.
        is_biased: bool,
    },
}

/// The sizes of a block that begins with a short convolution.
#[derive(Clone, Debug, PartialEq)]
pub struct Recurrence {
    /// The layers that have it.
    pub layers: Vec<usize>,
    /// How many positions the convolution sees.
    pub taps: usize,
    /// Whether the convolution has a bias.
    pub conv_bias: bool,
    /// Whether the projections have biases.
    pub projection_bias: bool,
    /// §X50, §X51: those of the state that follows the convolution, if one does.
    pub heads: Option<StateHeads>,
    /// §X49: the least and the greatest step.
    pub step_limits: [f32; 2],
}

/// §X54: the sizes of latent attention, beside those of a head of q.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Latent {
    /// The length of the latent that q is made from, if it is made from one.
    pub q_rank: Option<usize>,
    /// The length of the latent that k and v are made from.
    pub kv_rank: usize,
    /// The size of a head of v.
    pub value_dim: usize,
}

impl Recurrence {
    /// With no biases, no state but the convolution's, and no limits.
    pub fn new(layers: Vec<usize>, taps: usize) -> Recurrence {
        let (heads, step_limits) = (None, crate::ops::decay::TimeStep::UNLIMITED);
        Recurrence { layers, taps, conv_bias: false, projection_bias: false, heads, step_limits }
    }

    fn problem(&self) -> Option<String> {
        let StateHeads { count, groups, key_dim, value_dim, .. } = self.heads?;
        let [least, most] = self.step_limits;
        if [self.taps, count, groups, key_dim, value_dim].contains(&0) || count % groups != 0 {
            return Some(format!(
                "{count} recurrent heads of {key_dim} by {value_dim}, with {} taps, cannot share \
                 {groups} keys equally",
                self.taps
            ));
        }
        let is_valid = (0.0..=most).contains(&least);
        (!is_valid).then(|| format!("no time step lies between {least} and {most}"))
    }
}

impl Extensions {
    /// §X4: what is wrong with the constants that only some families have.
    pub(crate) fn problem(&self, head_dim: usize) -> Option<String> {
        let head_dim = self.full_heads.map_or(head_dim, |it| it.dim);
        let turning = self.rotary_dim.unwrap_or(head_dim);
        if let Some(Heads { query, kv, dim }) = self.full_heads
            && (dim == 0 || dim % 2 != 0 || !query.is_multiple_of(kv))
        {
            return Some(format!("{query} heads of {dim} cannot share {kv} KV heads, and turn"));
        } else if let Some(problem) = self.recurrence.as_ref().and_then(Recurrence::problem) {
            return Some(problem);
        }
        let sigmoids = self.experts.as_ref().and_then(|it| match it.routing {
            Routing::Sigmoid { rule, .. } => Some(rule),
            Routing::Softmax(_) => None,
        });
        let lists = match &self.stretch {
            Some(Stretch::Divisors(all)) => vec![all],
            Some(Stretch::Long { long, short, .. }) => vec![long, short],
            _ => Vec::new(),
        };
        if let Some(list) = lists.iter().find(|list| list.len() != turning / 2) {
            let (found, pairs) = (list.len(), turning / 2);
            return Some(format!("there are {found} RoPE factors for {pairs} frequencies"));
        }
        let stretch = match &self.stretch {
            Some(Stretch::Yarn(it)) => vec![it.factor, it.original, it.beta_fast, it.beta_slow],
            Some(Stretch::Linear(factor)) => vec![*factor],
            Some(Stretch::Divisors(all)) => all.clone(),
            Some(Stretch::Long { long, short, .. }) => [&long[..], short].concat(),
            None => Vec::new(),
        };
        let glu = if let Activation::Clamped(glu) = self.activation { Some(glu) } else { None };
        let constants = [
            ("RoPE's attention factor", self.rope_gain),
            ("the theta of the layers with a window", self.local_theta),
            ("the embedding's multiplier", self.embed_scale),
            ("the scores' multiplier", self.score_scale),
            ("the scores' cap", self.score_cap),
            ("the residual multiplier", self.residual_scale),
            ("the logits' divisor", self.logit_divisor),
            ("the logits' cap", self.logit_cap),
            ("the activation's limit", glu.map(|glu| glu.limit)),
            ("routed_scaling_factor", sigmoids.map(|rule| rule.scale)),
            ("the activation's slope", glu.map(|glu| glu.slope)),
        ];
        let given = constants.into_iter().filter_map(|(name, value)| Some((name, value?)));
        let mut given =
            given.chain(stretch.into_iter().map(|x| ("a parameter of RoPE's scaling", x)));
        if let Some((name, value)) = given.find(|(_, x)| !(*x > 0.0 && x.is_normal())) {
            return Some(format!("{name} is {value}, but must be finite and positive"));
        } else if self.rotary_dim.is_some() && (turning > head_dim || !turning.is_multiple_of(2)) {
            return Some(format!("RoPE cannot turn {turning} of a head's {head_dim} dimensions"));
        }
        let Experts { count, chosen, intermediate, .. } = *self.experts.as_ref()?;
        if let Some(Sigmoids { groups, kept_groups, .. }) =
            sigmoids.filter(|rule| !rule.can_choose(chosen, count))
        {
            return Some(format!(
                "{chosen} of {count} experts cannot be chosen within {kept_groups} of {groups} groups"
            ));
        }
        (intermediate == 0 || !(1..=count).contains(&chosen)).then(|| {
            format!("{chosen} of {count} experts of width {intermediate} cannot be chosen")
        })
    }
}
