//! A model's weights as f32, with the same values.
//!
//! mlx-lm rounds its log-probabilities to the type of the weights. In bf16 that hides the small
//! differences between logits, which are all that many of our models have.

use std::error::Error;
use std::fs;
use std::path::Path;

use half::{bf16, f16};
use safetensors::tensor::TensorView;
use safetensors::{Dtype, SafeTensors};

fn widened(tensor: &TensorView) -> (Dtype, Vec<u8>) {
    let widen: fn([u8; 2]) -> f32 = match tensor.dtype() {
        Dtype::BF16 => |bytes| bf16::from_le_bytes(bytes).into(),
        Dtype::F16 => |bytes| f16::from_le_bytes(bytes).into(),
        other => return (other, tensor.data().into()),
    };
    let (pairs, _) = tensor.data().as_chunks();
    (Dtype::F32, pairs.iter().flat_map(|&pair| widen(pair).to_le_bytes()).collect())
}

/// Rewrites each safetensors file in `folder`. One that cannot be read is left for the server to judge.
pub fn rewrite(folder: &Path) -> Result<(), Box<dyn Error>> {
    for entry in folder.read_dir()? {
        let path = entry?.path();
        let bytes = fs::read(&path)?;
        let Ok(file) = SafeTensors::deserialize(&bytes) else { continue };
        let tensors = Vec::from_iter(file.iter().map(|(name, it)| (name, widened(&it), it)));
        let views = tensors.iter().map(|(name, (dtype, data), old)| {
            TensorView::new(*dtype, old.shape().into(), data).map(|view| (*name, view))
        });
        fs::write(&path, safetensors::serialize(views.collect::<Result<Vec<_>, _>>()?, None)?)?;
    }
    Ok(())
}
