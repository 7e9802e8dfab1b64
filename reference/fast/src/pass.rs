//! §8 to §11: the forward pass, for a batch of tokens. Every buffer is `[token][...]`.

use samebits_decoder::Stage::{self, *};
use samebits_decoder::{Config, Model, Observer, Ops, Place, Spec};

use crate::attention::Attention;
use crate::cache::HeadCache;
use crate::project::Machine;
use crate::{Packed, elementwise};

/// One row of a batch. The tokens of a sequence lie together, in order.
#[derive(Clone, Copy)]
pub struct Token {
    pub id: u32,
    pub sequence: usize,
    pub position: usize,
    /// Whether it ends its chunk, so that its logits are returned.
    pub last: bool,
}

/// Collects the wanted stages of sequence 0, which a batch computes out of dump order.
pub struct Trace<'a> {
    observer: &'a mut dyn Observer,
    layer: usize,
    records: Vec<(Place, Vec<f32>)>,
}

impl Trace<'_> {
    fn wants(&self, stage: Stage, token: &Token) -> bool {
        token.sequence == 0 && self.observer.wants(stage)
    }

    fn watches(&self, token: &Token) -> bool {
        Stage::ALL.iter().any(|&stage| self.wants(stage, token))
    }

    pub fn record(&mut self, stage: Stage, token: &Token, values: impl FnOnce() -> Vec<f32>) {
        if self.wants(stage, token) {
            self.records.push((Place::new(token.position, self.layer, stage), values()));
        }
    }

    fn rows<const N: usize>(&mut self, tokens: &[Token], stages: [(Stage, &[f32]); N]) {
        for (stage, rows) in stages {
            if !tokens.is_empty() && self.observer.wants(stage) {
                for (token, row) in tokens.iter().zip(rows.chunks(rows.len() / tokens.len())) {
                    self.record(stage, token, || row.to_vec());
                }
            }
        }
    }

    fn show(mut self) {
        self.records.sort_unstable_by_key(|&(place, _)| place);
        self.records.iter().for_each(|(place, values)| self.observer.see(*place, values));
    }
}

/// The buffers of the pass, kept from one batch to the next.
#[derive(Default)]
pub struct Pass {
    x: Vec<f32>,
    normed: Vec<f32>,
    q: Vec<f32>,
    k: Vec<f32>,
    v: Vec<f32>,
    attended: Vec<f32>,
    gate: Vec<f32>,
    up: Vec<f32>,
    act: Vec<f32>,
    block: Vec<f32>,
    logits: Vec<f32>,
    /// A token's sines, then its cosines.
    table: Vec<f32>,
    outputs: Vec<Token>,
    attention: Attention,
}

/// What the pass reads.
pub struct Weights {
    pub model: Model<Packed>,
    pub inv_freq: Vec<f32>,
}

impl Pass {
    pub fn new(config: &Config) -> Pass {
        Pass { attention: Attention::new(config), ..Pass::default() }
    }

    /// `caches` is `[sequence][layer * kv_heads + head]`. Leaves the logits of each chunk's last
    /// token in `results[sequence]`.
    pub fn run(
        &mut self,
        machine: &mut Machine,
        Weights { model, inv_freq }: &Weights,
        tokens: &[Token],
        caches: &mut [Vec<HeadCache>],
        results: &mut [Vec<f32>],
        observer: &mut dyn Observer,
    ) {
        let Pass {
            x, normed, q, k, v, attended, gate, up, act, block, logits, table, outputs, ..
        } = self;
        let (config, isa) = (&model.config, machine.isa);
        let (hidden, head_dim) = (config.hidden, config.head_dim());
        let (q_dim, kv_dim) = (config.q_dim(), config.kv_dim());
        let mut trace = Trace { observer, layer: 0, records: Vec::new() };

        // §4, §7.3
        x.resize(tokens.len() * hidden, 0.0);
        table.resize(tokens.len() * head_dim, 0.0);
        for ((token, x), table) in
            tokens.iter().zip(x.chunks_mut(hidden)).zip(table.chunks_mut(head_dim))
        {
            machine.weights.read_row(&model.embed, token.id as usize, x);
            for (i, &freq) in inv_freq.iter().enumerate() {
                (table[i], table[head_dim / 2 + i]) =
                    Spec.sin_cos(Spec.angle(token.position, freq));
            }
        }
        trace.rows(tokens, [(Embed, x)]);

        for (n, layer) in model.layers.iter().enumerate() {
            trace.layer = n;
            let heads = n * config.kv_heads..(n + 1) * config.kv_heads;

            // §9.1
            rmsnorm(machine, x, &layer.ln1, config.eps, normed);
            machine.project(normed, [(&layer.q, q), (&layer.k, k), (&layer.v, v)]);
            trace.rows(tokens, [(Ln1, normed), (QProj, q), (KProj, k), (VProj, v)]);

            // §X13
            if let Some([q_gain, k_gain]) = &layer.qk_norm {
                for (heads, gain) in [(&mut *q, q_gain), (&mut *k, k_gain)] {
                    rmsnorm(machine, heads, gain, config.eps, normed);
                    heads.copy_from_slice(normed);
                }
                trace.rows(tokens, [(QNorm, q), (KNorm, k)]);
            }

            // §7.4, §3.5
            for (t, token) in tokens.iter().enumerate() {
                let (sin, cos) = table[t * head_dim..][..head_dim].split_at(head_dim / 2);
                let (k, v) = (&mut k[t * kv_dim..][..kv_dim], &v[t * kv_dim..][..kv_dim]);
                if config.rotates(n) {
                    elementwise::rope(isa, &mut q[t * q_dim..][..q_dim], sin, cos);
                    elementwise::rope(isa, k, sin, cos);
                }
                let new = k.chunks(head_dim).zip(v.chunks(head_dim));
                for (cache, (k, v)) in caches[token.sequence][heads.clone()].iter_mut().zip(new) {
                    cache.push(k, v);
                }
            }
            trace.rows(tokens, [(QRope, q), (KRope, k)]);

            // Of the last layer, a token whose results nobody reads needs only its key and value.
            if n + 1 == config.layers {
                outputs.clear();
                for (t, token) in tokens
                    .iter()
                    .enumerate()
                    .filter(|(_, token)| token.last || trace.watches(token))
                {
                    x.copy_within(t * hidden..(t + 1) * hidden, outputs.len() * hidden);
                    q.copy_within(t * q_dim..(t + 1) * q_dim, outputs.len() * q_dim);
                    outputs.push(*token);
                }
                x.truncate(outputs.len() * hidden);
                q.truncate(outputs.len() * q_dim);
            }
            let tokens = if n + 1 == config.layers { &outputs[..] } else { tokens };

            // §9.2 to §9.5
            attended.resize(q.len(), 0.0);
            let cache = |sequence: usize| &caches[sequence][heads.clone()];
            self.attention.run(machine, (config, n), (tokens, q), cache, attended, &mut trace);
            machine.project(attended, [(&layer.o, block)]);
            residual(machine, x, block, hidden);
            trace.rows(tokens, [(AttnOut, attended), (OProj, block), (ResidAttn, x)]);

            // §10
            rmsnorm(machine, x, &layer.ln2, config.eps, normed);
            machine.project(normed, [(&layer.gate, gate), (&layer.up, up)]);
            act.resize(gate.len(), 0.0);
            machine.pool.for_rows(act, config.intermediate, |t, act| {
                let row = t * act.len()..(t + 1) * act.len();
                elementwise::swiglu(isa, &gate[row.clone()], &up[row], act);
            });
            machine.project(act, [(&layer.down, block)]);
            residual(machine, x, block, hidden);
            trace.rows(tokens, [(Ln2, normed), (GateProj, gate), (UpProj, up), (MlpAct, act)]);
            trace.rows(tokens, [(DownProj, block), (ResidMlp, x)]);
        }

        // §11.1
        rmsnorm(machine, x, &model.norm, config.eps, normed);
        machine.project(normed, [(&model.head, logits)]);
        trace.rows(outputs, [(FinalNorm, normed), (Logits, logits)]);
        for (token, logits) in outputs.iter().zip(logits.chunks(config.vocab)) {
            if token.last {
                logits.clone_into(&mut results[token.sequence]);
            }
        }
        trace.show();
    }
}

fn rmsnorm(machine: &mut Machine, x: &[f32], gain: &[f32], eps: f32, out: &mut Vec<f32>) {
    let (isa, hidden) = (machine.isa, gain.len());
    out.resize(x.len(), 0.0);
    machine.pool.for_rows(out, hidden, |t, out| {
        elementwise::rmsnorm(isa, &x[t * hidden..][..hidden], gain, eps, out);
    });
}

fn residual(machine: &mut Machine, x: &mut [f32], block: &[f32], hidden: usize) {
    let isa = machine.isa;
    machine.pool.for_rows(x, hidden, |t, x| elementwise::add_to(isa, x, &block[t * hidden..]));
}
