//! Writing a family's nodes, a line for each.

use std::collections::HashMap;

use crate::Stage::{self, *};
use crate::ops::{attention, mlp, norm, reduce, rope};
use crate::{Config, Node, Op, Slot, Weight};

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
        let mut b = Builder { config, nodes: Vec::new(), layer: None, weight_ids: HashMap::new() };
        let table = b.weight(EMBEDDINGS, "weight", &[config.vocab, config.hidden]);
        let mut x = b.node(Embed, reduce::Embed, &[], vec![table]);
        for n in 0..config.layers {
            b.layer = Some(n);
            x = layer(&mut b, x);
        }
        b.layer = None;
        let normed = b.norm(FinalNorm, x, "model.norm", config.hidden);
        let head = if config.tied { EMBEDDINGS } else { "lm_head" };
        b.project(Logits, normed, head, config.vocab, false);
        b.nodes
    }

    /// §8 on each `width` values of `x`.
    pub fn norm(&mut self, stage: Stage, x: Slot, tensor: &str, width: usize) -> Slot {
        let gain = self.weight(tensor, "weight", &[width]);
        self.node(stage, norm::RmsNorm { eps: self.config.eps }, &[x], vec![gain])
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
        self.node(stage, reduce::Residual, &[stream, block], Vec::new())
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
    pub fn attention(&mut self, q: Slot, k: Slot, v: Slot) -> Slot {
        let (more, layer) = (&self.config.extensions, self.layer.unwrap_or(0));
        let rope = rope::Rope { rotates: !more.unrotated.contains(&layer) };
        let window = if more.windowed.contains(&layer) { more.window } else { usize::MAX };

        let q = self.node(QRope, rope, &[q], Vec::new());
        let k = self.node(KRope, rope, &[k], Vec::new());
        let scores = self.node(Scores, attention::Scores { window }, &[q, k], Vec::new());
        let probs = self.node(Probs, attention::Softmax, &[scores], Vec::new());
        let mixed = self.node(AttnOut, attention::Mix { window }, &[probs, v], Vec::new());
        self.project(OProj, mixed, "self_attn.o_proj", self.config.hidden, more.o_bias)
    }

    /// §10: from the gate and up projections of `x` to the down projection.
    pub fn feed_forward(&mut self, x: Slot) -> Slot {
        let (config, bias) = (self.config, self.config.extensions.mlp_bias);
        let gate = self.project(GateProj, x, "mlp.gate_proj", config.intermediate, bias);
        let up = self.project(UpProj, x, "mlp.up_proj", config.intermediate, bias);
        let act = self.node(MlpAct, mlp::Swiglu, &[gate, up], Vec::new());
        self.project(DownProj, act, "mlp.down_proj", config.hidden, bias)
    }

    fn node(&mut self, stage: Stage, op: impl Into<Op>, of: &[Slot], weights: Vec<Weight>) -> Slot {
        let (op, layer) = (op.into(), self.layer.unwrap_or(0));
        let shapes: Vec<_> = of.iter().map(|&input| self.nodes[input].shape).collect();
        let shape = op.shape(self.config, &shapes, weights.first().map_or(0, |w| w.shape[0]));
        self.nodes.push(Node { stage, layer, op, inputs: of.into(), weights, shape });
        self.nodes.len() - 1
    }

    fn weight(&mut self, tensor: &str, part: &str, shape: &[usize]) -> Weight {
        let name = match self.layer {
            Some(n) => format!("model.layers.{n}.{tensor}.{part}"),
            None => format!("{tensor}.{part}"),
        };
        let next = self.weight_ids.len();
        let id = *self.weight_ids.entry(name.clone()).or_insert(next);
        Weight { id, name, shape: shape.into() }
    }
}
