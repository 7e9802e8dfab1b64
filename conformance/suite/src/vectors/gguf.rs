//! Tiny models as GGUF files, with random blocks for weights.

use std::error::Error;
use std::fs::File;
use std::io::{self, BufWriter};
use std::path::Path;

use half::f16;
use samebits_checkpoint::{Checkpoint, Gguf};
use samebits_decoder::Spec;
use samebits_decoder::ops::Encoding::{self, *};
use samebits_decoder::ops::Matrix;

use super::random::Random;

/// The name of the file that a folder is written as.
pub const FILE: &str = "model.gguf";

/// The error says why the model has no such form, and names no path.
pub fn of_folder(folder: &Path) -> Result<Gguf, String> {
    let checkpoint = Checkpoint::open(folder, None).map_err(|_| "its model is one to refuse")?;
    checkpoint.into_gguf().map_err(|error| match error {
        samebits_checkpoint::Error::Invalid { problem, .. } => problem,
        other => other.to_string(),
    })
}

pub fn save(gguf: &Gguf, path: &Path) -> io::Result<()> {
    gguf.write(BufWriter::new(File::create(path)?))
}

/// Writes the model in `folder` to `file`. `type_of` may give a matrix, by its name there, another type.
pub fn convert<'a>(
    seed: &str,
    folder: &Path,
    type_of: impl Fn(&str, &Matrix) -> Option<&'a str>,
    file: &Path,
) -> Result<(), Box<dyn Error>> {
    let mut gguf = of_folder(folder)?;
    for (name, matrix) in gguf.matrices() {
        let Some(kind) = type_of(name, matrix) else {
            continue;
        };
        let encoding = Encoding::named(kind).ok_or(format!("{kind} is not a type of weights"))?;
        let (cols, block) = (matrix.cols(), encoding.block().0);
        if !cols.is_multiple_of(block) {
            return Err(format!(
                "{name} has rows of {cols}, but {kind} needs a multiple of {block}"
            )
            .into());
        }
        let values = (0..matrix.rows()).flat_map(|row| matrix.row(&Spec, row));
        let bytes = match encoding {
            F32 => values.flat_map(f32::to_le_bytes).collect(),
            F16 => values.flat_map(|x| f16::from_f32(x).to_le_bytes()).collect(),
            BF16 => values.flat_map(|x| half::bf16::from_f32(x).to_le_bytes()).collect(),
            _ => random_blocks(
                &format!("{seed}/{name}"),
                encoding,
                matrix.rows() * cols / block,
                cols,
            ),
        };
        *matrix = Matrix::from_bytes(cols, encoding, bytes)?;
    }
    Ok(save(&gguf, file)?)
}

/// Every bit is random but for the size of the scales, which keeps a dot of `cols` terms near 1.
pub fn random_blocks(seed: &str, encoding: Encoding, count: usize, cols: usize) -> Vec<u8> {
    // Where `d` lies, the power of two that it usually multiplies, and the multiple of it that comes
    // next and centres the weights.
    let (at, size, centre) = match encoding {
        Q8_0 | IQ4_NL => (0, 6, None),
        IQ4_XS => (0, 10, None),
        Q4_1 => (0, 2, Some(-7.5)),
        Q5_0 => (0, 3, None),
        Q5_1 => (0, 3, Some(-15.5)),
        Q2_K => (80, 4, Some(1.5)),
        Q3_K => (108, 5, None),
        Q4_K => (0, 8, Some(7.5)),
        Q5_K => (0, 9, Some(15.5)),
        Q6_K => (208, 10, None),
        _ => (0, 2, None),
    };
    let (mut random, exponent) = (Random::new(seed), -1 - size - cols.ilog2() as i32 / 2);
    let mut bytes = Vec::from_iter((0..count * encoding.block().1).map(|_| random.next() as u8));
    for block in bytes.chunks_mut(encoding.block().1) {
        if encoding == MXFP4 {
            block[0] = (128 + exponent) as u8 + block[0] % 2;
            continue;
        }
        let d =
            f32::from_bits(random.next() as u32 & 0x807F_FFFF | ((127 + exponent) as u32) << 23);
        let scales = [d].into_iter().chain(centre.map(|times| d * times));
        let scales = Vec::from_iter(scales.flat_map(|x| f16::from_f32(x).to_le_bytes()));
        block[at..][..scales.len()].copy_from_slice(&scales);
    }
    bytes
}
