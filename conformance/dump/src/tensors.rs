//! Finding the records in named tensors, as safetensors and NumPy's files hold them.

use safetensors::Dtype;
use samebits_checkpoint::place_named;
use samebits_decoder::{Place, Stage};

use crate::{Array, Entry};

/// The names under which people save a pass's tokens beside its stages.
const TOKEN_IDS: [&str; 2] = ["token_ids", "input_ids"];
const MAX_RECORDS: usize = 1 << 24;
/// Past so many records, a file needs so many bytes for each, which is about what its index takes.
const FREE_RECORDS: usize = 1 << 20;
const BYTES_PER_RECORD: u64 = 64;

/// A row-major, little-endian tensor in a file.
#[derive(Clone, Debug)]
pub struct Tensor {
    pub name: String,
    pub dtype: Dtype,
    pub shape: Vec<usize>,
    pub offset: u64,
}

/// The stage that a name without a position stands for, such as `L3.ln1`, at position 0.
pub fn place_of_stage(name: &str) -> Option<Place> {
    place_named(&format!("p0.{name}"))
}

impl Tensor {
    pub fn len(&self) -> usize {
        self.shape.iter().product()
    }

    pub fn array(&self) -> Array {
        Array { len: self.len(), dtype: self.dtype, offset: self.offset }
    }

    pub fn is_token_ids(&self) -> bool {
        TOKEN_IDS.contains(&self.name.as_str())
    }

    pub fn is_of_a_stage(&self) -> bool {
        place_named(&self.name).or(place_of_stage(&self.name)).is_some()
    }

    pub fn is_one_row_of_a_stage(&self) -> bool {
        place_of_stage(&self.name).is_some_and(|it| matches!(self.rows(it.stage()), Ok([1, _])))
    }

    /// Its tokens and its width. Any side of 1, such as a batch of one, may come before the width.
    fn rows(&self, stage: Stage) -> Result<[usize; 2], String> {
        let Tensor { name, shape, .. } = self;
        match shape[..] {
            _ if matches!(stage, Stage::Scores | Stage::Probs) => Err(format!(
                "`{name}` grows with the position, so save each by itself, such as p0.{name}"
            )),
            [_] => Err(format!(
                "`{name}` has the shape {shape:?}, which does not say whose token it is; save \
                 [tokens, width], or put the position in its name, such as p7.{name}"
            )),
            [ref sides @ .., width] if self.len() > 0 && sides.contains(&(self.len() / width)) => {
                Ok([self.len() / width, width])
            }
            _ => Err(format!(
                "`{name}` has the shape {shape:?}; save one sequence, as [tokens, width], with the \
                 heads side by side"
            )),
        }
    }
}

/// `np.savez(path, logits)` calls its one array `arr_0`.
pub fn name_lone_array(tensors: &mut [Tensor]) {
    if let [lone] = &mut Vec::from_iter(tensors.iter_mut().filter(|it| !it.is_token_ids()))[..]
        && lone.name == "arr_0"
    {
        lone.name = "logits".into();
    }
}

/// The records in tensors that are each one record, or one stage of every position.
pub fn entries(tensors: &[Tensor], file_bytes: u64) -> Result<Vec<Entry>, String> {
    let most =
        (file_bytes / BYTES_PER_RECORD).clamp(FREE_RECORDS as u64, MAX_RECORDS as u64) as usize;
    let (mut entries, mut first) = (Vec::new(), None);
    for tensor in tensors {
        let Tensor { name, dtype, offset, .. } = tensor;
        let entry =
            |place, len, offset| Entry { place, array: Array { len, dtype: *dtype, offset } };
        entries.extend(place_named(name).map(|place| entry(place, tensor.len(), *offset)));
        let Some(start) = place_of_stage(name) else { continue };

        let [tokens, width] = tensor.rows(start.stage())?;
        let (other, other_tokens) = *first.get_or_insert((name, tokens));
        if tokens != other_tokens {
            let (short, last) = match tokens < other_tokens {
                true => (name, other_tokens - 1),
                false => (other, tokens - 1),
            };
            return Err(format!(
                "`{name}` has {tokens} rows and `{other}` has {other_tokens}, but each needs one for \
                 every token; the last token's row alone would be named p{last}.{short}"
            ));
        } else if entries.len() + tokens > most {
            return Err(format!(
                "it has more than {most} records, the limit for its size; save fewer tokens"
            ));
        }
        let (layer, row_bytes) = (start.layer().unwrap_or(0), width * dtype.bitsize() / 8);
        entries.extend((0..tokens).map(|position| {
            let place = Place::new(position, layer, start.stage());
            entry(place, width, offset + (position * row_bytes) as u64)
        }));
    }
    Ok(entries)
}
