//! §2.5: a model's tensors.

use std::sync::Arc;

use crate::{Config, Error, Extensions, Ops};

/// §2.5: weights, row-major `[out, in]`. Clones share the data.
#[derive(Clone, Debug)]
pub struct Matrix {
    rows: usize,
    cols: usize,
    elements: Elements,
}

#[derive(Clone, Debug)]
enum Elements {
    Bf16(Arc<Vec<u16>>),
    F32(Arc<Vec<f32>>),
}

impl Matrix {
    /// Rows of `cols` bf16 bit patterns each.
    pub fn from_bf16(cols: usize, bits: Vec<u16>) -> Result<Matrix, Error> {
        Matrix::new(cols, bits.len(), Elements::Bf16(bits.into()))
    }

    /// §X9: rows of `cols` floats each.
    pub fn from_f32(cols: usize, values: Vec<f32>) -> Result<Matrix, Error> {
        Matrix::new(cols, values.len(), Elements::F32(values.into()))
    }

    /// Rows of `cols` floats each, held as bf16 if that loses nothing.
    pub fn narrowest(cols: usize, values: &[f32]) -> Result<Matrix, Error> {
        match values.iter().all(|value| value.to_bits() as u16 == 0) {
            true => Matrix::from_bf16(
                cols,
                values.iter().map(|value| (value.to_bits() >> 16) as u16).collect(),
            ),
            false => Matrix::from_f32(cols, values.into()),
        }
    }

    fn new(cols: usize, len: usize, elements: Elements) -> Result<Matrix, Error> {
        match len > 0 && len.is_multiple_of(cols) {
            true => Ok(Matrix { rows: len / cols, cols, elements }),
            false => Err(Error::Shape { cols, len }),
        }
    }

    /// The number of outputs.
    pub fn rows(&self) -> usize {
        self.rows
    }

    /// The number of inputs.
    pub fn cols(&self) -> usize {
        self.cols
    }

    /// Every element's bits, if they are bf16.
    pub fn bf16(&self) -> Option<&[u16]> {
        if let Elements::Bf16(bits) = &self.elements { Some(bits) } else { None }
    }

    /// §4: one row, which must exist, widened.
    pub fn row(&self, ops: &impl Ops, row: usize) -> Vec<f32> {
        let range = row * self.cols..(row + 1) * self.cols;
        match &self.elements {
            Elements::Bf16(bits) => bits[range].iter().map(|&bits| ops.widen(bits)).collect(),
            Elements::F32(values) => values[range].into(),
        }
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
    /// §X13: the gains for one head of q, and of k.
    pub qk_norm: Option<[Vec<f32>; 2]>,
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
    #[doc(hidden)]
    pub config: Config,
    /// `[vocab, hidden]`.
    #[doc(hidden)]
    pub embed: M,
    /// The layers, first to last.
    #[doc(hidden)]
    pub layers: Vec<Layer<M>>,
    /// The gain of the final norm.
    #[doc(hidden)]
    pub norm: Vec<f32>,
    /// `[vocab, hidden]`; a clone of `embed` when tied.
    #[doc(hidden)]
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
    /// Its sizes.
    pub fn config(&self) -> &Config {
        &self.config
    }

    /// The same model with each matrix in another form.
    #[doc(hidden)]
    pub fn map<N: Clone>(&self, mut convert: impl FnMut(&M) -> N) -> Model<N> {
        let embed = convert(&self.embed);
        let mut linear =
            |from: &Linear<M>| Linear { weight: convert(&from.weight), bias: from.bias.clone() };
        let layers = self.layers.iter().map(|layer| Layer {
            ln1: layer.ln1.clone(),
            q: linear(&layer.q),
            k: linear(&layer.k),
            v: linear(&layer.v),
            qk_norm: layer.qk_norm.clone(),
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
    #[doc(hidden)]
    pub fn assemble<S>(config: Config, source: &mut S) -> Result<Model<M>, S::Error>
    where
        S: TensorSource<Matrix = M>,
    {
        config.validate()?;
        let Config { hidden, intermediate, vocab, qkv_bias, .. } = config;
        let Extensions { o_bias, mlp_bias, qk_norm, .. } = config.extensions;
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
                q: linear(source, &at("self_attn.q_proj"), config.q_dim(), hidden, qkv_bias)?,
                k: linear(source, &at("self_attn.k_proj"), config.kv_dim(), hidden, qkv_bias)?,
                v: linear(source, &at("self_attn.v_proj"), config.kv_dim(), hidden, qkv_bias)?,
                qk_norm: match qk_norm {
                    true => Some([
                        source.vector(&at("self_attn.q_norm.weight"), config.head_dim())?,
                        source.vector(&at("self_attn.k_norm.weight"), config.head_dim())?,
                    ]),
                    false => None,
                },
                o: linear(source, &at("self_attn.o_proj"), hidden, config.q_dim(), o_bias)?,
                ln2: source.vector(&at("post_attention_layernorm.weight"), hidden)?,
                gate: linear(source, &at("mlp.gate_proj"), intermediate, hidden, mlp_bias)?,
                up: linear(source, &at("mlp.up_proj"), intermediate, hidden, mlp_bias)?,
                down: linear(source, &at("mlp.down_proj"), hidden, intermediate, mlp_bias)?,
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
