//! Writing a family's nodes, a line for each.

use std::collections::HashMap;

use crate::Stage::{self, *};
use crate::ops::attention::{self, Heads};
use crate::ops::sigmoid_route::SigmoidRoute;
use crate::ops::{conv, experts, gates, head, mlp, norm, reduce, wiring};
use crate::{Activation, Config, Experts, Node, Op, Recurrence, Routing, Slot, Weight};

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

    /// The same, where a layer is two blocks that each read the normed stream: `mixer`, which looks at
    /// earlier tokens, and the feed-forward block.
    pub fn pre_norm(config: &'a Config, mixer: impl Fn(&mut Builder, Slot) -> Slot) -> Vec<Node> {
        Builder::model(config, |b, x| {
            let x = b.mixing(x, &mixer);
            b.feeding(x, |b, normed| b.feed_forward(normed))
        })
    }

    /// §8, §9.5: the first half of such a layer, around its block.
    pub fn mixing(&mut self, x: Slot, block: impl Fn(&mut Builder, Slot) -> Slot) -> Slot {
        let normed = self.norm(Ln1, x, "input_layernorm", self.config.hidden);
        let mixed = block(self, normed);
        self.residual(ResidAttn, x, mixed)
    }

    /// §8, §10: the second half.
    pub fn feeding(&mut self, x: Slot, block: impl Fn(&mut Builder, Slot) -> Slot) -> Slot {
        let normed = self.norm(Ln2, x, "post_attention_layernorm", self.config.hidden);
        let fed = block(self, normed);
        self.residual(ResidMlp, x, fed)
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
        let cols = self.width(x);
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

    /// The same, with the norms of §X13 if the model has them.
    pub fn normed_qkv(&mut self, x: Slot) -> [Slot; 3] {
        let ([q, k, v], dim) = (self.qkv(x), self.config.head_dim());
        if !self.config.extensions.qk_norm {
            return [q, k, v];
        }
        [
            self.norm(QNorm, q, "self_attn.q_norm", dim),
            self.norm(KNorm, k, "self_attn.k_norm", dim),
            v,
        ]
    }

    /// §7.4 and §9.2 to §9.5: from the rotation of q and k to the output projection.
    pub fn attention(&mut self, q: Slot, k: Slot, v: Slot) -> Slot {
        let (q, k) = (self.rotate(QRope, q), self.rotate(KRope, k));
        let mixed = self.attend(q, k, v);
        self.output(mixed)
    }

    /// §7.4, if the model has RoPE.
    pub fn rotate(&mut self, stage: Stage, x: Slot) -> Slot {
        self.config.rope_in(self.layer()).map_or(x, |rope| self.op(stage, rope, &[x]))
    }

    /// §9.2 to §9.4. A head of v need not have the size of one of k.
    pub fn attend(&mut self, q: Slot, k: Slot, v: Slot) -> Slot {
        let (more, heads) = (&self.config.extensions, self.config.heads_in(self.layer()));
        let window = if more.windowed.contains(&self.layer()) { more.window } else { usize::MAX };
        let q = more.query_scale.map_or(q, |scale| self.op(QScaled, scale, &[q]));
        let scores =
            attention::Scores { heads, window, scale: more.score_scale, cap: more.score_cap };
        let scores = self.op(Scores, scores, &[q, k]);
        let sinks = more.sinks.then(|| self.weight("self_attn", "sinks", &[heads.query]));
        let softmax = attention::Softmax { heads: heads.query };
        let probs = self.node(Probs, softmax, &[scores], Vec::from_iter(sinks));
        let heads = Heads { dim: self.width(v) / heads.kv, ..heads };
        self.op(AttnOut, attention::Mix { heads, window }, &[probs, v])
    }

    /// §9.5
    pub fn output(&mut self, x: Slot) -> Slot {
        self.project(
            OProj,
            x,
            "self_attn.o_proj",
            self.config.hidden,
            self.config.extensions.o_bias,
        )
    }

    /// §10, or in a layer that has experts, §X32 and §X53.
    pub fn feed_forward(&mut self, x: Slot) -> Slot {
        let Some(experts) = self.config.experts_in(self.layer()) else {
            return self.mlp(x, self.config.intermediate);
        };
        let shared = (experts.shared > 0).then(|| self.mlp(x, experts.shared));
        let route = self.route(x, experts);
        let routed = self.experts(x, route, experts, None);
        shared.map_or(routed, |shared| self.op(MoeSum, wiring::Add, &[routed, shared]))
    }

    /// §10: from the gate and up projections of `x` to the down projection.
    pub fn mlp(&mut self, x: Slot, width: usize) -> Slot {
        let (bias, is_gated) = (self.config.extensions.mlp_bias, self.is_gated());
        let gate = is_gated.then(|| self.project(GateProj, x, "mlp.gate_proj", width, bias));
        let up = self.project(UpProj, x, "mlp.up_proj", width, bias);
        let act = self.activate(MlpAct, &Vec::from_iter(gate.into_iter().chain([up])));
        self.project(DownProj, act, "mlp.down_proj", self.config.hidden, bias)
    }

    fn is_gated(&self) -> bool {
        self.config.extensions.activation != Activation::SquaredRelu
    }

    /// The model's activation, of a gate and `up`, or of `up` alone.
    pub fn activate(&mut self, stage: Stage, inputs: &[Slot]) -> Slot {
        let op: Op = match self.config.extensions.activation {
            Activation::Silu => mlp::Swiglu.into(),
            Activation::Gelu(gelu) => gelu.into(),
            Activation::Clamped(glu) => glu.into(),
            Activation::SquaredRelu => gates::SquaredRelu.into(),
        };
        self.op(stage, op, inputs)
    }

    /// §X31, §X52: a weight for each expert.
    pub fn route(&mut self, x: Slot, experts: &Experts) -> Slot {
        let Experts { count, chosen, routing, .. } = *experts;
        let logits = self.project(Router, x, "mlp.router", count, self.biases_experts(experts));
        match routing {
            Routing::Softmax(weighting) => {
                self.op(Route, experts::Route { chosen, weighting }, &[logits])
            }
            Routing::Sigmoid { rule, is_biased } => {
                let bias = is_biased.then(|| self.weight("mlp.choice", "bias", &[count]));
                self.node(Route, SigmoidRoute { chosen, rule }, &[logits], Vec::from_iter(bias))
            }
        }
    }

    /// §X45. Beside a shared block, only that has the biases.
    fn biases_experts(&self, experts: &Experts) -> bool {
        self.config.extensions.mlp_bias && experts.shared == 0
    }

    /// §X32: the chosen experts' results, added up. §X56: `factors` names a tensor, which has a factor for
    /// each one's weight.
    pub fn experts(
        &mut self,
        x: Slot,
        route: Slot,
        experts: &Experts,
        factors: Option<&str>,
    ) -> Slot {
        let Experts { count, chosen, intermediate, .. } = *experts;
        let (width, bias) = (self.width(x), self.biases_experts(experts));
        let project = |b: &mut Builder, stage, x, tensor, [rows, cols]: [usize; 2]| {
            let rows = rows.saturating_mul(count);
            let mut weights = vec![b.weight(tensor, "weight", &[rows, cols])];
            weights.extend(bias.then(|| b.weight(tensor, "bias", &[rows])));
            b.node(stage, experts::ExpertMatvec { chosen }, &[x, route], weights)
        };
        let inward = [intermediate, width];
        let gate =
            self.is_gated().then(|| project(self, ExpertGate, x, "mlp.experts.gate_proj", inward));
        let up = project(self, ExpertUp, x, "mlp.experts.up_proj", inward);
        let act = self.activate(ExpertAct, &Vec::from_iter(gate.into_iter().chain([up])));
        let down = project(self, ExpertDown, act, "mlp.experts.down_proj", [width, intermediate]);
        let factors = factors.map(|tensor| self.weight(tensor, "gain", &[count]));
        self.node(MoeOut, experts::Combine { chosen }, &[down, route], Vec::from_iter(factors))
    }

    /// §X46: `x`, cut into parts of these lengths.
    pub fn split<const N: usize>(&mut self, parts: [(Stage, usize); N], x: Slot) -> [Slot; N] {
        let (period, mut next) = (self.width(x), 0usize);
        parts.map(|(stage, len)| {
            let first = next;
            next = next.saturating_add(len);
            self.op(stage, wiring::Split { first, len, period }, &[x])
        })
    }

    /// §X46: a short convolution of `x`.
    pub fn convolve(&mut self, stage: Stage, x: Slot, tensor: &str, sizes: &Recurrence) -> Slot {
        let (channels, taps) = (self.width(x), sizes.taps);
        let mut weights = vec![self.weight(tensor, "weight", &[channels, taps])];
        weights.extend(sizes.conv_bias.then(|| self.weight(tensor, "bias", &[channels])));
        self.node(stage, conv::ShortConv { channels, taps }, &[x], weights)
    }

    /// The length of a result.
    pub fn width(&self, x: Slot) -> usize {
        self.nodes[x].shape.len_at(0)
    }

    /// The result of a stage in an earlier layer.
    pub fn earlier(&self, layer: usize, stage: Stage) -> Option<Slot> {
        self.nodes.iter().rposition(|node| (node.layer, node.stage) == (layer, stage))
    }

    /// An op that has no weights.
    pub fn op(&mut self, stage: Stage, op: impl Into<Op>, of: &[Slot]) -> Slot {
        self.node(stage, op, of, Vec::new())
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

    /// A tensor for [`node`](Self::node). `part` ends its name, as `weight` or `bias` does. A
    /// factor that is no norm's has the part `gain`.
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
