//! Writing the safetensors of a generated model.

use std::error::Error;
use std::fs;
use std::path::Path;

use safetensors::tensor::TensorView;
use safetensors::{Dtype, SafeTensorError};
use samebits_checkpoint::INDEX_FILE;
use samebits_decoder::ops::Encoding;
use serde_json::{Map, Value, json};

use super::gguf::random_blocks;

pub struct Stored {
    pub name: String,
    dtype: Dtype,
    shape: Vec<usize>,
    pub bytes: Vec<u8>,
}

impl Stored {
    pub fn new(name: String, shape: Vec<usize>, values: &[f32], dtype: Dtype) -> Stored {
        let values = values.iter();
        let bytes = match dtype {
            Dtype::F32 => values.flat_map(|x| x.to_le_bytes()).collect(),
            Dtype::F16 => values.flat_map(|&x| half::f16::from_f32(x).to_le_bytes()).collect(),
            _ => values.flat_map(|x| ((x.to_bits() >> 16) as u16).to_le_bytes()).collect(),
        };
        Stored { name, dtype, shape, bytes }
    }

    pub fn of_bytes(name: String, shape: &[usize], bytes: Vec<u8>, dtype: Dtype) -> Stored {
        Stored { name, dtype, shape: shape.into(), bytes }
    }

    /// §X45: random codes, and their scales.
    pub fn mxfp4(name: &str, seed: &str, [experts, rows, cols]: [usize; 3]) -> [Stored; 2] {
        let shape = vec![experts, rows, cols / 32];
        let blocks = random_blocks(seed, Encoding::MXFP4, shape.iter().product(), cols);
        let codes = blocks.chunks(17).flat_map(|block| &block[1..]).copied().collect();
        let scales = blocks.iter().step_by(17).copied().collect();
        let parts = [("blocks", [&shape[..], &[16]].concat(), codes), ("scales", shape, scales)];
        parts.map(|(part, shape, bytes)| Stored {
            name: format!("{name}_{part}"),
            dtype: Dtype::U8,
            shape,
            bytes,
        })
    }
}

pub fn serialize<'a>(
    tensors: impl IntoIterator<Item = &'a Stored>,
) -> Result<Vec<u8>, SafeTensorError> {
    let view = |t: &'a Stored| {
        TensorView::new(t.dtype, t.shape.clone(), &t.bytes).map(|view| (&t.name, view))
    };
    let views: Vec<_> = tensors.into_iter().map(view).collect::<Result<_, _>>()?;
    safetensors::serialize(views, Some([("format".into(), "pt".into())].into()))
}

/// Beside the shards goes a file that the index does not name, with another final norm (§X10).
pub fn write_shards(tensors: &[Stored], count: usize, folder: &Path) -> Result<(), Box<dyn Error>> {
    let shard = |index: usize| format!("model-{:05}-of-{count:05}.safetensors", index % count + 1);
    for index in 0..count {
        fs::write(
            folder.join(shard(index)),
            serialize(tensors.iter().skip(index).step_by(count))?,
        )?;
    }
    let map: Map<String, Value> = tensors
        .iter()
        .enumerate()
        .map(|(i, tensor)| (tensor.name.clone(), shard(i).into()))
        .collect();
    fs::write(
        folder.join(INDEX_FILE),
        format!("{:#}\n", json!({"metadata": {}, "weight_map": map})),
    )?;

    let norms = tensors.iter().filter(|tensor| tensor.name == "model.norm.weight");
    let zeroed: Vec<Stored> = norms
        .map(|t| Stored {
            name: t.name.clone(),
            shape: t.shape.clone(),
            bytes: vec![0; t.bytes.len()],
            ..*t
        })
        .collect();
    Ok(fs::write(folder.join("stray.safetensors"), serialize(&zeroed)?)?)
}
