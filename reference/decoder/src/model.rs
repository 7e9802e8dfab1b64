//! §2: a model's sizes and tensors.

use std::sync::Arc;

use crate::{Error, Stage};

/// §X3: everything in `config.json` that affects the result.
#[derive(Clone, Debug, PartialEq)]
pub struct Config {
    /// Width of the residual stream.
    pub hidden: usize,
    /// Width of the feed-forward block.
    pub intermediate: usize,
    /// Number of layers.
    pub layers: usize,
    /// Number of query heads.
    pub heads: usize,
    /// Number of key and value heads.
    pub kv_heads: usize,
    /// Number of tokens.
    pub vocab: usize,
    /// Number of positions.
    pub context: usize,
    /// §2.3: `rms_norm_eps`.
    pub eps: f32,
    /// §7.1: `rope_theta`.
    pub theta: f32,
    /// §9.1: whether q, k and v have biases.
    pub qkv_bias: bool,
    /// §11.1: whether the embeddings serve as the head.
    pub tied: bool,
}

impl Config {
    /// §2: the size of one head.
    pub fn head_dim(&self) -> usize {
        self.hidden / self.heads
    }

    /// The size of k, and of v, at one position.
    pub fn kv_dim(&self) -> usize {
        self.kv_heads * self.head_dim()
    }

    /// How many values `stage` has at `position`.
    pub fn stage_len(&self, stage: Stage, position: usize) -> usize {
        match stage {
            Stage::KProj | Stage::VProj | Stage::KRope => self.kv_dim(),
            Stage::Scores | Stage::Probs => self.heads * (position + 1),
            Stage::GateProj | Stage::UpProj | Stage::MlpAct => self.intermediate,
            Stage::Logits => self.vocab,
            _ => self.hidden,
        }
    }

    /// §X4: refuses sizes that describe no model.
    pub fn validate(&self) -> Result<(), Error> {
        let Config { hidden, intermediate, layers, heads, kv_heads, vocab, context, .. } = *self;
        let problem =
            if [hidden, intermediate, layers, heads, kv_heads, vocab, context].contains(&0) {
                "every size must be at least 1".into()
            } else if hidden % heads != 0 || !self.head_dim().is_multiple_of(2) {
                format!("hidden size {hidden} does not split into {heads} heads of an even size")
            } else if heads % kv_heads != 0 {
                format!("{heads} query heads cannot share {kv_heads} KV heads equally")
            } else if !(self.eps >= 0.0 && self.eps.is_finite()) {
                format!("rms_norm_eps is {}, but must be finite and not negative", self.eps)
            } else if !(self.theta > 0.0 && self.theta.is_normal()) {
                format!("rope_theta is {}, but must be finite and positive", self.theta)
            } else {
                return Ok(());
            };
        Err(Error::Config(problem))
    }

    /// §X4: refuses a decode of `count` tokens that cannot be done. The last token is never fed
    /// back, so it needs no position.
    pub fn admit_decode(&self, prompt: &[u32], count: usize) -> Result<(), Error> {
        match prompt {
            [] => Err(Error::EmptyPrompt),
            _ => self.admit(prompt, count.saturating_sub(1)),
        }
    }

    /// §X4: refuses `tokens` unless they are known, and fit with `others` more positions.
    pub fn admit(&self, tokens: &[u32], others: usize) -> Result<(), Error> {
        if let Some(&id) = tokens.iter().find(|&&id| id as usize >= self.vocab) {
            return Err(Error::UnknownToken { id, vocab: self.vocab });
        }
        match others.saturating_add(tokens.len()) {
            needed if needed > self.context => {
                Err(Error::PastContext { needed, context: self.context })
            }
            _ => Ok(()),
        }
    }
}

/// §2.5: bf16 weights, row-major `[out, in]`. Clones share the data.
#[derive(Clone, Debug)]
pub struct Matrix {
    cols: usize,
    bits: Arc<Vec<u16>>,
}

impl Matrix {
    /// A matrix of the given bf16 bit patterns.
    pub fn new(rows: usize, cols: usize, bits: Vec<u16>) -> Result<Matrix, Error> {
        if cols == 0 || rows.checked_mul(cols) != Some(bits.len()) {
            return Err(Error::Shape { rows, cols, found: bits.len() });
        }
        Ok(Matrix { cols, bits: Arc::new(bits) })
    }

    /// The number of outputs.
    pub fn rows(&self) -> usize {
        self.bits.len() / self.cols
    }

    /// The number of inputs.
    pub fn cols(&self) -> usize {
        self.cols
    }

    /// One row, which must exist.
    #[inline]
    pub fn row(&self, row: usize) -> &[u16] {
        &self.bits[row * self.cols..][..self.cols]
    }
}

/// A projection. `M` is the engine's form of a matrix.
#[derive(Clone, Debug)]
pub struct Linear<M = Matrix> {
    /// `[out, in]`.
    pub weight: M,
    /// `[out]`.
    pub bias: Option<Vec<f32>>,
}

/// One layer's tensors, named after the stages that use them.
#[derive(Clone, Debug)]
#[allow(missing_docs)]
pub struct Layer<M = Matrix> {
    pub ln1: Vec<f32>,
    pub q: Linear<M>,
    pub k: Linear<M>,
    pub v: Linear<M>,
    pub o: Linear<M>,
    pub ln2: Vec<f32>,
    pub gate: Linear<M>,
    pub up: Linear<M>,
    pub down: Linear<M>,
}

/// A model whose tensors have the shapes that its config gives.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Model<M = Matrix> {
    /// The sizes.
    pub config: Config,
    /// `[vocab, hidden]`.
    pub embed: M,
    /// The layers, first to last.
    pub layers: Vec<Layer<M>>,
    /// The gain of the final norm.
    pub norm: Vec<f32>,
    /// `[vocab, hidden]`; a clone of `embed` when tied.
    pub head: Linear<M>,
}

/// Supplies a model's tensors by name, in exactly the shapes asked for.
pub trait TensorSource {
    /// The engine's form of a matrix. Cloning it should be cheap.
    type Matrix: Clone;
    /// Why a tensor cannot be had.
    type Error: From<Error>;

    /// A matrix of `[rows, cols]`.
    fn matrix(&mut self, name: &str, rows: usize, cols: usize)
    -> Result<Self::Matrix, Self::Error>;
    /// A vector of `len` values, widened (§4).
    fn vector(&mut self, name: &str, len: usize) -> Result<Vec<f32>, Self::Error>;
}

impl<M: Clone> Model<M> {
    /// The same model with each matrix in another form.
    pub fn map<N: Clone>(&self, mut convert: impl FnMut(&M) -> N) -> Model<N> {
        let embed = convert(&self.embed);
        let mut linear =
            |from: &Linear<M>| Linear { weight: convert(&from.weight), bias: from.bias.clone() };
        let layers = self.layers.iter().map(|layer| Layer {
            ln1: layer.ln1.clone(),
            q: linear(&layer.q),
            k: linear(&layer.k),
            v: linear(&layer.v),
            o: linear(&layer.o),
            ln2: layer.ln2.clone(),
            gate: linear(&layer.gate),
            up: linear(&layer.up),
            down: linear(&layer.down),
        });
        let layers = layers.collect();
        let head = match self.config.tied {
            true => Linear { weight: embed.clone(), bias: None },
            false => linear(&self.head),
        };
        Model { config: self.config.clone(), embed, layers, norm: self.norm.clone(), head }
    }

    /// §2.5: asks `source` for each tensor under its Hugging Face name.
    pub fn assemble<S>(config: Config, source: &mut S) -> Result<Model<M>, S::Error>
    where
        S: TensorSource<Matrix = M>,
    {
        config.validate()?;
        let Config { hidden, intermediate, vocab, qkv_bias, .. } = config;
        let linear = |source: &mut S, name: &str, rows, cols, bias: bool| -> Result<_, S::Error> {
            let weight = source.matrix(&format!("{name}.weight"), rows, cols)?;
            let bias = bias.then(|| source.vector(&format!("{name}.bias"), rows)).transpose()?;
            Ok(Linear { weight, bias })
        };

        let embed = source.matrix("model.embed_tokens.weight", vocab, hidden)?;
        let mut layers = Vec::new();
        for n in 0..config.layers {
            let at = |name: &str| format!("model.layers.{n}.{name}");
            layers.push(Layer {
                ln1: source.vector(&at("input_layernorm.weight"), hidden)?,
                q: linear(source, &at("self_attn.q_proj"), hidden, hidden, qkv_bias)?,
                k: linear(source, &at("self_attn.k_proj"), config.kv_dim(), hidden, qkv_bias)?,
                v: linear(source, &at("self_attn.v_proj"), config.kv_dim(), hidden, qkv_bias)?,
                o: linear(source, &at("self_attn.o_proj"), hidden, hidden, false)?,
                ln2: source.vector(&at("post_attention_layernorm.weight"), hidden)?,
                gate: linear(source, &at("mlp.gate_proj"), intermediate, hidden, false)?,
                up: linear(source, &at("mlp.up_proj"), intermediate, hidden, false)?,
                down: linear(source, &at("mlp.down_proj"), hidden, intermediate, false)?,
            });
        }
        let norm = source.vector("model.norm.weight", hidden)?;
        let head = match config.tied {
            true => Linear { weight: embed.clone(), bias: None },
            false => linear(source, "lm_head", vocab, hidden, false)?,
        };
        Ok(Model { config, embed, layers, norm, head })
    }
}
