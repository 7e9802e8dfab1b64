//! The weights of a generated model. Each is seeded by its name, so one edit leaves the others alone.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt;
use std::sync::Arc;

use samebits_decoder::{Digest, Model, Spec, Tensor, Weight};
use samebits_diagnose::read_back::{kind_of, label};

use crate::vectors::Span;
use crate::vectors::random::Random;

/// Its embedding is zero, so that a few other tokens decide attention however many lie between them.
pub const BLANK_TOKEN: u32 = 0;

/// Among the shifts, it stands for a value that is added to every embedding. Without it, none is.
pub const MEAN_OF_EMBEDDINGS: &str = "model.embed_tokens.mean";

/// It is negative, as in trained models, so that a state outlasts some tokens.
const STEP_BIAS: &str = "dt.bias";
/// What the names of the weights begin with, in the blocks that keep a state in place of attention.
pub const RECURRENT: [&str; 3] = ["conv.", "linear_attn.", "mamba."];

/// Tensors that are turned off together: set to zero, or a gain to one.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Part {
    /// A gain, a bias, the sinks or the table of positions.
    Single(String),
    Scores,
    Values,
    Recurrence,
    FeedForward,
    /// In a borrowed family, the tensor of this name in each layer.
    Tensor(String),
}

/// The experts' weights have the same kinds as the feed-forward block's.
pub fn kind(weight: &Weight) -> String {
    kind_of(weight).replace("experts.", "")
}

pub fn layer_of(weight: &Weight) -> Option<usize> {
    weight.name.strip_prefix("model.layers.")?.split('.').next()?.parse().ok()
}

pub fn is_gain(kind: &str) -> bool {
    kind.ends_with("norm.weight") || kind.ends_with(".gain")
}

fn is_recurrent(kind: &str) -> bool {
    RECURRENT.iter().any(|it| kind.starts_with(it))
}

impl Part {
    pub fn tensor(kind: &str) -> Part {
        Part::Tensor(kind.into())
    }

    /// For a borrowed family's tensor, the module of a layer that has it, or its own.
    pub fn module(&self) -> Option<&str> {
        let Part::Tensor(kind) = self else { return None };
        let (first, rest) = kind.split_once('.').unwrap_or((kind, ""));
        let is_outside =
            ["model", "transformer", "backbone"].contains(&first) && rest.contains('.');
        Some(if is_outside { kind.rsplit_once('.')?.0 } else { first })
    }
    /// `None` for those that every pass needs or two parts share, and for a router, which would be all
    /// ties without them.
    pub fn of(kind: &str) -> Option<Part> {
        Some(match kind.trim_end_matches(".weight") {
            "model.embed_tokens" | "lm_head" | "mlp.router" | "self_attn.kv_a_proj" => return None,
            "self_attn.q_proj"
            | "self_attn.k_proj"
            | "self_attn.q_a_proj"
            | "self_attn.k_shared_proj" => Part::Scores,
            "self_attn.v_proj" | "self_attn.o_proj" => Part::Values,
            "mlp.gate_proj"
            | "mlp.up_proj"
            | "mlp.down_proj"
            | "mlp.fc1_latent_proj"
            | "mlp.fc2_latent_proj" => Part::FeedForward,
            name if is_recurrent(name)
                && !name.ends_with("bias")
                && ["_proj", ".conv"].iter().any(|it| name.contains(it)) =>
            {
                Part::Recurrence
            }
            _ => Part::Single(kind.into()),
        })
    }
}

impl fmt::Display for Part {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&match self {
            Part::Single(kind) => label(kind),
            Part::Tensor(kind) => format!("`{kind}`"),
            Part::Scores => "q and k".into(),
            Part::Values => "v and o".into(),
            Part::Recurrence => "the recurrent block's weights".into(),
            Part::FeedForward => "the feed-forward weights".into(),
        })
    }
}

/// The weights of a model that was not generated here.
#[derive(Clone)]
pub struct Given {
    pub model: Arc<Model>,
    pub hash: Digest,
    /// For each of our layers, which of its layers that is.
    pub layers: Vec<usize>,
}

impl fmt::Debug for Given {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} {:?}", self.hash, self.layers)
    }
}

impl Given {
    /// Its tensor of that name, cut or repeated to the weight's shape.
    fn values(&self, weight: &Weight) -> Option<Vec<f32>> {
        let name = match layer_of(weight) {
            Some(layer) => format!("model.layers.{}.{}", self.layers.get(layer)?, kind_of(weight)),
            None => weight.name.clone(),
        };
        let own = self.model.graph().weights().find(|it| it.name == name)?;
        Some(match (self.model.tensor(own)?, &weight.shape[..]) {
            (Tensor::Matrix(it), &[rows, cols]) => {
                let row = |row| it.row(&Spec, row % it.rows()).into_iter().cycle().take(cols);
                (0..rows).flat_map(row).collect()
            }
            (Tensor::Vector(it), &[len]) => it.iter().copied().cycle().take(len).collect(),
            _ => return None,
        })
    }
}

/// A weight's name, with a row, a column and a value.
pub type Entry = (String, usize, usize, f32);

#[derive(Clone, Debug, Default)]
pub struct Weights {
    pub seed: u32,
    pub given: Option<Given>,
    /// By kind, the power of two on the usual size of the seeded values.
    pub shifts: BTreeMap<String, i32>,
    pub off: BTreeSet<Part>,
    /// Layers whose feed-forward block is off, if the flag is set, and else their other block. In a
    /// borrowed family, the whole layer is.
    pub idle: BTreeSet<(usize, bool)>,
    /// If there are any, every other weight is off.
    pub entries: Vec<Entry>,
    /// Whether the matrices are made to survive quantisation as they are written.
    pub two_valued: Option<Span>,
}

/// The greatest value of a seeded weight. Each block then outweighs the embedding several times, and the
/// scores are large enough to show RoPE, and small enough for 16 bits.
pub fn usual_size(weight: &Weight) -> f32 {
    let kind = kind(weight);
    let is = |part: &str| kind.contains(part);
    match weight.shape[..] {
        _ if is("embed_") => 0.22,
        _ if is_gain(&kind) => 1.5,
        _ if is("sinks") || is(STEP_BIAS) => 2.0,
        [_] if is("choice") => 0.2,
        [_, cols] if is("q_proj") => 1.5 * (3.0 / cols as f32).sqrt(),
        [_, cols] if is("o_proj") || is("down_proj") || is("lm_head") => {
            2.0 * (3.0 / cols as f32).sqrt()
        }
        [_, cols] => (3.0 / cols as f32).sqrt(),
        _ => 0.5,
    }
}

impl Weights {
    pub fn is_off(&self, weight: &Weight) -> bool {
        let kind = kind(weight);
        let is_in = |prefix| kind.starts_with(prefix);
        let block =
            (is_in("mlp.") || is_in("self_attn.") || is_recurrent(&kind)).then(|| is_in("mlp."));
        let is_off = match Part::of(&kind) {
            Some(part) => self.off.contains(&part),
            None => {
                let outputs = [Part::FeedForward, Part::Single("mlp.down_proj.bias".into())];
                is_in("mlp.") && outputs.iter().all(|it| self.off.contains(it))
            }
        };
        is_off || layer_of(weight).zip(block).is_some_and(|it| self.idle.contains(&it))
    }

    /// The greatest of its seeded values.
    pub fn size(&self, weight: &Weight) -> f32 {
        usual_size(weight) * 2f32.powi(self.shifts.get(&kind(weight)).copied().unwrap_or(0))
    }

    pub fn values(&self, weight: &Weight) -> Vec<f32> {
        let (len, is_gain) = (weight.shape.iter().product(), is_gain(&weight.name));
        let cols = weight.shape.get(1).copied().unwrap_or(1);
        if !self.entries.is_empty() || self.is_off(weight) {
            let mut all = vec![f32::from(is_gain); len];
            for (_, row, col, value) in self.entries.iter().filter(|it| it.0 == weight.name) {
                all.get_mut(row * cols + col).into_iter().for_each(|it| *it = *value);
            }
            return all;
        } else if let Some(all) = self.given.as_ref().and_then(|it| it.values(weight)) {
            return all;
        }
        let (mut random, size) =
            (Random::new(&format!("{}/{}", self.seed, weight.name)), self.size(weight));
        let draw = |_| {
            let signed = random.below(1 << 24) as f32 / (1 << 23) as f32 - 1.0;
            size * match weight.name.ends_with(STEP_BIAS) {
                true => -(4.0 + signed) / 5.0,
                false if is_gain => (2.0 + signed) / 3.0,
                false => signed,
            }
        };
        let mut all = Vec::from_iter((0..len).map(draw));
        if weight.name.contains("embed_tokens") {
            if let Some(&shift) = self.shifts.get(MEAN_OF_EMBEDDINGS) {
                all.iter_mut().for_each(|it| *it += size * 2f32.powi(shift));
            }
            all[BLANK_TOKEN as usize * cols..][..cols].fill(0.0);
        }
        all
    }
}
