//! §2: a model's sizes and options.

use crate::ops::Ops;
use crate::ops::attention::Heads;
use crate::ops::frequencies::{Frequencies, Table};
use crate::ops::rope::{Pairing, Rope};
use crate::{Error, Experts, Extensions, RopeScaling};

/// §X3: everything in `config.json` that affects the result.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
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
    /// What goes beyond CIS-2.
    pub extensions: Extensions,
}

impl Config {
    /// About how many weights its layers have, if they are Llama's.
    #[doc(hidden)]
    pub fn rough_size(&self) -> usize {
        self.layers * self.hidden * (self.q_dim() + self.intermediate) * 3
    }

    /// §2: the size of one head.
    pub fn head_dim(&self) -> usize {
        self.extensions.head_dim.unwrap_or(self.hidden / self.heads.max(1))
    }

    /// §7, §X39: how many of a head's dimensions RoPE turns.
    pub fn rotary_dim(&self) -> usize {
        let of_full_layers = self.extensions.full_heads.map(|it| it.dim);
        self.extensions.rotary_dim.or(of_full_layers).unwrap_or(self.head_dim())
    }

    /// The size of q at one position.
    pub fn q_dim(&self) -> usize {
        self.heads.saturating_mul(self.head_dim())
    }

    /// The size of k, and of v, at one position.
    pub fn kv_dim(&self) -> usize {
        self.kv_heads.saturating_mul(self.head_dim())
    }

    /// §9.1, §X56: the heads of a layer's attention.
    pub fn heads_in(&self, layer: usize) -> Heads {
        let usual = Heads { query: self.heads, kv: self.kv_heads, dim: self.head_dim() };
        let more = &self.extensions;
        more.full_heads.filter(|_| !more.windowed.contains(&layer)).unwrap_or(usual)
    }

    /// §X31: a layer's experts, if it has any.
    pub fn experts_in(&self, layer: usize) -> Option<&Experts> {
        self.extensions.experts.as_ref().filter(|it| !it.dense.contains(&layer))
    }

    /// §7.1: what the exponents of the frequencies are divided by. §X41: the second is for the layers
    /// with a window.
    pub fn table_widths(&self) -> [usize; 2] {
        let full = self.extensions.full_heads.map_or(self.head_dim(), |it| it.dim);
        match self.extensions.pairing {
            Pairing::AcrossHead => [full, self.head_dim()],
            _ => [self.rotary_dim(); 2],
        }
    }

    /// §7.4: a layer's rotation, if the model has RoPE.
    pub fn rope_in(&self, layer: usize) -> Option<Rope> {
        let (more, [width, local_width]) = (&self.extensions, self.table_widths());
        let plain = Rope { pairing: more.pairing, ..Rope::plain(self.heads_in(layer).dim) };
        let rope = match more.local_theta.is_some() && more.windowed.contains(&layer) {
            true => Rope { pairs: local_width / 2, first: width / 2, ..plain },
            false => Rope { pairs: self.rotary_dim() / 2, gain: more.rope_gain, ..plain },
        };
        let pairs = if more.unrotated.contains(&layer) { 0 } else { rope.pairs };
        (width > 0).then_some(Rope { pairs, ..rope })
    }

    /// §X4: refuses sizes that describe no model.
    pub(crate) fn validate(&self) -> Result<(), Error> {
        let Config { hidden, intermediate, layers, heads, kv_heads, vocab, context, .. } = *self;
        let (head_dim, extensions) = (self.head_dim(), &self.extensions);
        let turns_whole_heads =
            extensions.rotary_dim.is_none() || extensions.pairing == Pairing::AcrossHead;
        let positive = |x: f32| x > 0.0 && x.is_normal();
        let scales = |s: RopeScaling| {
            [s.factor, s.low, s.high - s.low, s.original].into_iter().all(positive)
        };

        let problem = if [hidden, intermediate, layers, heads, kv_heads, vocab, context]
            .contains(&0)
        {
            "every size must be at least 1".into()
        } else if extensions.head_dim.is_none() && hidden % heads != 0 {
            format!("hidden size {hidden} does not split into {heads} heads")
        } else if head_dim == 0 || (turns_whole_heads && head_dim % 2 != 0) {
            format!("the head size is {head_dim}, but must be even and positive")
        } else if heads % kv_heads != 0 {
            format!("{heads} query heads cannot share {kv_heads} KV heads equally")
        } else if !(self.eps >= 0.0 && self.eps.is_finite()) {
            format!("rms_norm_eps is {}, but must be finite and not negative", self.eps)
        } else if !positive(self.theta) {
            format!("rope_theta is {}, but must be finite and positive", self.theta)
        } else if extensions.window == 0 && !extensions.windowed.is_empty() {
            "some layers have a sliding window, but sliding_window gives it no size".into()
        } else if !extensions.rope_scaling.is_none_or(scales) {
            "the RoPE factors must be positive, with high_freq_factor above low_freq_factor".into()
        } else if let Some(problem) = extensions.problem(head_dim) {
            problem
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

impl Frequencies {
    /// Under LongRoPE they are the long ones.
    pub fn new(ops: &impl Ops, config: &Config) -> Frequencies {
        let (more, [width, local_width]) = (&config.extensions, config.table_widths());
        let (scaling, stretch) = (more.rope_scaling, more.stretch.clone());
        let mut tables = vec![Table { width, theta: config.theta, scaling, stretch }];
        tables.extend(more.local_theta.map(|theta| Table::plain(local_width, theta)));
        Frequencies { values: tables.iter().flat_map(|it| ops.frequencies(it)).collect(), tables }
    }
}
