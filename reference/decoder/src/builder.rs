//! Writing a family's nodes, a line for each.

use std::collections::HashMap;

use crate::Stage::{self, *};
use crate::ops::attention::{self, Heads};
use crate::ops::{experts, head, mlp, norm, reduce, rope, wiring};
use crate::{Activation, Config, Experts, Node, Op, Slot, Weight};

const EMBEDDINGS: &str = "model.embed_tokens";

/// Collects the nodes of a family. Each method adds some, and returns the slot of the last.
///
/// Tensors are named without their `.weight`, and inside a layer without `model.layers.N.`.
/// [`llama`](crate::llama) is a whole example. A method panics if it is given a slot that no earlier
/// call returned.
pub struct Builder<'a> {
    config: &'a Config,
    nodes: Vec<Node>,
    layer: Option<usize>,
    weight_ids: HashMap<String, usize>,
}

impl<'a> Builder<'a> {
    /// A whole model: the embedding (§4), then `layer` once for each layer, then the final norm and
    /// the head (§11.1). `layer` takes the residual stream, and returns the new one.
    pub fn model(config: &'a Config, layer: impl Fn(&mut Builder, Slot) -> Slot) -> Vec<Node> {
        let (mut b, x) = Builder::embed(config);
        let x = b.layers(x, layer);
        let normed = b.norm(FinalNorm, x, "model.norm", config.hidden);
        b.head(normed)
    }

    /// §4: the start of a model, for a family that [`model`](Self::model) does not fit.
    pub fn embed(config: &'a Config) -> (Builder<'a>, Slot) {
        let mut b = Builder { config, nodes: Vec::new(), layer: None, weight_ids: HashMap::new() };
        let table = b.weight(EMBEDDINGS, "weight", &[config.vocab, config.hidden]);
        let x =
            b.node(Embed, reduce::Embed { scale: config.extensions.embed_scale }, &[], vec![table]);
        (b, x)
    }

    /// §X38: adds the position's row of a learned table.
    pub fn add_position(&mut self, x: Slot, tensor: &str) -> Slot {
        let table = self.weight(tensor, "weight", &[self.config.context, self.config.hidden]);
        self.node(PosEmbed, reduce::AddPosition, &[x], vec![table])
    }

    /// Calls `layer` once for each layer.
    pub fn layers(&mut self, mut x: Slot, layer: impl Fn(&mut Builder, Slot) -> Slot) -> Slot {
        for n in 0..self.config.layers {
            self.layer = Some(n);
            x = layer(self, x);
        }
        self.layer = None;
        x
    }

    /// §11.1: the end of a model, with the cap (§X29) or the divisor (§X42) of its logits.
    pub fn head(mut self, x: Slot) -> Vec<Node> {
        let (config, more) = (self.config, &self.config.extensions);
        let capped = more.logit_cap.map(|cap| Op::from(head::Softcap { cap }));
        let last = capped.or(more.logit_divisor.map(|divisor| head::Divide { divisor }.into()));
        let tensor = if config.tied { EMBEDDINGS } else { "lm_head" };
        let raw = self.project(last.map_or(Logits, |_| Head), x, tensor, config.vocab, false);
        if let Some(op) = last {
            self.node(Logits, op, &[raw], Vec::new());
        }
        self.nodes
    }

    /// §8 on each `width` values of `x`.
    pub fn norm(&mut self, stage: Stage, x: Slot, tensor: &str, width: usize) -> Slot {
        let gain = self.weight(tensor, "weight", &[width]);
        self.node(stage, norm::RmsNorm { eps: self.config.eps, width }, &[x], vec![gain])
    }

    /// §X28 on the residual stream.
    pub fn layer_norm(&mut self, stage: Stage, x: Slot, tensor: &str) -> Slot {
        let weights =
            ["weight", "bias"].map(|part| self.weight(tensor, part, &[self.config.hidden]));
        self.node(stage, norm::LayerNorm { eps: self.config.eps }, &[x], weights.into())
    }

    /// §5.2: `x` projected to `rows` values.
    pub fn project(
        &mut self,
        stage: Stage,
        x: Slot,
        tensor: &str,
        rows: usize,
        bias: bool,
    ) -> Slot {
        let cols = self.nodes[x].shape.len_at(0);
        let mut weights = vec![self.weight(tensor, "weight", &[rows, cols])];
        weights.extend(bias.then(|| self.weight(tensor, "bias", &[rows])));
        self.node(stage, reduce::Matvec, &[x], weights)
    }

    /// §9.5, §10: adds a block's output to the residual stream.
    pub fn residual(&mut self, stage: Stage, stream: Slot, block: Slot) -> Slot {
        let scale = self.config.extensions.residual_scale;
        self.node(stage, reduce::Residual { scale }, &[stream, block], Vec::new())
    }

    /// §9.1: the three projections of `x`.
    pub fn qkv(&mut self, x: Slot) -> [Slot; 3] {
        let (config, bias) = (self.config, self.config.qkv_bias);
        [
            self.project(QProj, x, "self_attn.q_proj", config.q_dim(), bias),
            self.project(KProj, x, "self_attn.k_proj", config.kv_dim(), bias),
            self.project(VProj, x, "self_attn.v_proj", config.kv_dim(), bias),
        ]
    }

    /// §7.4 and §9.2 to §9.5: from the rotation of q and k to the output projection.
    pub fn attention(&mut self, mut q: Slot, mut k: Slot, v: Slot) -> Slot {
        let (config, more, layer) = (self.config, &self.config.extensions, self.layer());
        let heads = Heads { query: config.heads, kv: config.kv_heads, dim: config.head_dim() };
        let window = if more.windowed.contains(&layer) { more.window } else { usize::MAX };
        if let pairs @ 1.. = config.rotary_dim() / 2 {
            let is_local = more.windowed.contains(&layer) && more.local_theta.is_some();
            let rope = rope::Rope {
                head_dim: heads.dim,
                pairs: if more.unrotated.contains(&layer) { 0 } else { pairs },
                first: if is_local { pairs } else { 0 },
                gain: more.rope_gain.filter(|_| !is_local),
            };
            q = self.node(QRope, rope, &[q], Vec::new());
            k = self.node(KRope, rope, &[k], Vec::new());
        }
        let scores =
            attention::Scores { heads, window, scale: more.score_scale, cap: more.score_cap };
        let scores = self.node(Scores, scores, &[q, k], Vec::new());
        let sinks = more.sinks.then(|| self.weight("self_attn", "sinks", &[heads.query]));
        let softmax = attention::Softmax { heads: heads.query };
        let probs = self.node(Probs, softmax, &[scores], Vec::from_iter(sinks));
        let mixed = self.node(AttnOut, attention::Mix { heads, window }, &[probs, v], Vec::new());
        self.project(OProj, mixed, "self_attn.o_proj", self.config.hidden, more.o_bias)
    }

    /// §10: from the gate and up projections of `x` to the down projection. §X32: or the experts,
    /// in a layer that has them.
    pub fn feed_forward(&mut self, x: Slot) -> Slot {
        let (config, bias) = (self.config, self.config.extensions.mlp_bias);
        let is_here = |it: &&Experts| !it.dense.contains(&self.layer());
        if let Some(experts) = config.extensions.experts.as_ref().filter(is_here) {
            return self.experts(x, experts);
        }
        let gate = self.project(GateProj, x, "mlp.gate_proj", config.intermediate, bias);
        let up = self.project(UpProj, x, "mlp.up_proj", config.intermediate, bias);
        let act = self.activate(MlpAct, &[gate, up]);
        self.project(DownProj, act, "mlp.down_proj", config.hidden, bias)
    }

    /// The model's activation, of a gate and `up`. A GELU may have `up` alone.
    pub fn activate(&mut self, stage: Stage, inputs: &[Slot]) -> Slot {
        let op: Op = match self.config.extensions.activation {
            Activation::Silu => mlp::Swiglu.into(),
            Activation::Gelu(gelu) => gelu.into(),
            Activation::Clamped(glu) => glu.into(),
        };
        self.node(stage, op, inputs, Vec::new())
    }

    fn experts(&mut self, x: Slot, experts: &Experts) -> Slot {
        let Experts { count, chosen, intermediate, weighting, .. } = *experts;
        let (hidden, bias) = (self.config.hidden, self.config.extensions.mlp_bias);
        let logits = self.project(Router, x, "mlp.router", count, bias);
        let route = self.node(Route, experts::Route { chosen, weighting }, &[logits], Vec::new());
        let project = |b: &mut Builder, stage, x, tensor, [rows, cols]: [usize; 2]| {
            let rows = rows.saturating_mul(count);
            let mut weights = vec![b.weight(tensor, "weight", &[rows, cols])];
            weights.extend(bias.then(|| b.weight(tensor, "bias", &[rows])));
            b.node(stage, experts::ExpertMatvec { chosen }, &[x, route], weights)
        };
        let gate = project(self, ExpertGate, x, "mlp.experts.gate_proj", [intermediate, hidden]);
        let up = project(self, ExpertUp, x, "mlp.experts.up_proj", [intermediate, hidden]);
        let act = self.activate(ExpertAct, &[gate, up]);
        let down = project(self, ExpertDown, act, "mlp.experts.down_proj", [hidden, intermediate]);
        self.node(MoeOut, experts::Combine { chosen }, &[down, route], Vec::new())
    }

    /// §X46: `x`, cut into equal parts.
    pub fn split<const N: usize>(&mut self, stages: [Stage; N], x: Slot) -> [Slot; N] {
        let period = self.nodes[x].shape.len_at(0);
        let part = |index| wiring::Split { first: period / N * index, len: period / N, period };
        std::array::from_fn(|index| self.node(stages[index], part(index), &[x], Vec::new()))
    }

    /// The layer that is being written, or 0 outside the layers.
    pub fn layer(&self) -> usize {
        self.layer.unwrap_or(0)
    }

    /// Any op, of any earlier results, with at most one matrix and two vectors.
    pub fn node(
        &mut self,
        stage: Stage,
        op: impl Into<Op>,
        of: &[Slot],
        weights: Vec<Weight>,
    ) -> Slot {
        let (op, layer) = (op.into(), self.layer());
        let shapes: Vec<_> = of.iter().map(|&input| self.nodes[input].shape).collect();
        let shape = op.shape(&shapes, weights.first().map_or(&[], |weight| &weight.shape));
        self.nodes.push(Node { stage, layer, op, inputs: of.into(), weights, shape });
        self.nodes.len() - 1
    }

    /// A tensor for [`node`](Self::node). `part` ends its name, as `weight` or `bias` does.
    pub fn weight(&mut self, tensor: &str, part: &str, shape: &[usize]) -> Weight {
        let name = match self.layer {
            Some(n) => format!("model.layers.{n}.{tensor}.{part}"),
            None => format!("{tensor}.{part}"),
        };
        let next = self.weight_ids.len();
        let id = *self.weight_ids.entry(name.clone()).or_insert(next);
        Weight { id, name, shape: shape.into() }
    }
}
