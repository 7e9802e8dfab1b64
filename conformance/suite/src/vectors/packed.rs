//! §X45 and §X65 to §X68: a generated model's matrices, quantised as its config says.

use safetensors::Dtype;
use samebits_decoder::ops::scaled::{e2m1, e4m3};
use serde_json::Value;

use super::tensors::Stored;
use crate::families::Keys;

/// AWQ has the eight codes of a word in this order.
const AWQ_ORDER: [usize; 8] = [0, 2, 4, 6, 1, 3, 5, 7];
/// NVFP4's scale of a whole tensor. It is no power of two, so that dividing by it rounds.
const GLOBAL_SCALE: f32 = 700.0;

#[derive(Clone, Copy)]
enum Format {
    Mxfp4,
    Fp8Blocks,
    Fp8Rows,
    Awq,
    Gptq { is_reordered: bool },
    CompressedIntegers,
    Nvfp4,
    MlxAffine,
}

#[derive(Clone, Copy)]
pub struct Packing {
    format: Format,
    bits: usize,
    /// The rows and the columns that share a scale.
    tile: [usize; 2],
}

/// A matrix as codes, with a scale and a zero for each tile.
struct Quantised {
    codes: Vec<u8>,
    scales: Vec<f32>,
    zeros: Vec<u8>,
}

/// The codes end to end, from the lowest bit up.
fn end_to_end(codes: &[u8], bits: usize) -> Vec<u8> {
    let bit = |at: usize| codes[at / bits] >> (at % bits) & 1;
    (0..codes.len() * bits / 8)
        .map(|byte| (0..8).map(|it| bit(8 * byte + it) << it).sum())
        .collect()
}

fn transposed<T: Copy>(all: &[T], cols: usize) -> Vec<T> {
    (0..cols).flat_map(|col| all[col..].iter().step_by(cols).copied()).collect()
}

fn nearest(codes: impl Iterator<Item = u8>, value: impl Fn(u8) -> f32, x: f32) -> u8 {
    let distance = |&code: &u8| (value(code) - x).abs().to_bits();
    codes.min_by_key(distance).unwrap_or(0)
}

impl Packing {
    /// `None` if the config names no format, or one that is not written here.
    pub fn of(config: &Keys) -> Option<Packing> {
        let all = config.get("quantization").or(config.get("quantization_config"))?;
        let weights = &all["config_groups"]["group_0"]["weights"];
        let size = |value: &Value| {
            value.as_u64().filter(|it| (1..1 << 16).contains(it)).map(|it| it as usize)
        };
        let bits = size(&all["bits"]).or(size(&weights["num_bits"])).unwrap_or(8);
        let group = size(&all["group_size"]).or(size(&weights["group_size"])).map(|it| [1, it]);
        let (format, tile) = match (all["quant_method"].as_str(), all["format"].as_str()) {
            (None, _) => (Format::MlxAffine, group?),
            (Some("mxfp4"), _) => (Format::Mxfp4, [1, 32]),
            (Some("fp8"), _) => {
                let [rows, cols] = [0, 1].map(|it| size(&all["weight_block_size"][it]));
                (Format::Fp8Blocks, [rows?, cols?])
            }
            (Some("awq"), _) if bits == 4 => (Format::Awq, group?),
            (Some("gptq"), None) => {
                (Format::Gptq { is_reordered: all["desc_act"] == true }, group?)
            }
            (_, Some("float-quantized")) if weights["strategy"] == "channel" => {
                (Format::Fp8Rows, [1, usize::MAX])
            }
            (_, Some("pack-quantized")) if weights["symmetric"] == true => {
                (Format::CompressedIntegers, group?)
            }
            (_, Some("nvfp4-pack-quantized")) => (Format::Nvfp4, [1, 16]),
            _ => return None,
        };
        (2..=8).contains(&bits).then_some(Packing { format, bits, tile })
    }

    pub fn clause(self) -> &'static str {
        match self.format {
            Format::Mxfp4 => "X36",
            Format::Fp8Blocks | Format::Fp8Rows => "X65",
            Format::Awq | Format::Gptq { .. } | Format::CompressedIntegers => "X66",
            Format::Nvfp4 => "X67",
            Format::MlxAffine => "X68",
        }
    }

    /// Which of its row's groups a column is in.
    fn group_of(self, col: usize, cols: usize) -> usize {
        match self.format {
            Format::Gptq { is_reordered: true } => col % (cols / self.tile[1]),
            _ => col / self.tile[1],
        }
    }

    /// What a code stands for, before it is scaled.
    fn level(self, code: u8, zero: u8) -> f32 {
        match self.format {
            Format::Fp8Blocks | Format::Fp8Rows => e4m3(code),
            Format::Nvfp4 => e2m1(code),
            _ => f32::from(code) - f32::from(zero),
        }
    }

    /// Each weight gets the nearest code. Where zeros are stored, neighbouring tiles have other ones.
    fn quantise(self, values: &[f32], [rows, cols]: [usize; 2]) -> Quantised {
        let (groups, last) = (cols.div_ceil(self.tile[1]), u8::MAX >> (8 - self.bits));
        let tile_of =
            |at: usize| at / cols / self.tile[0] * groups + self.group_of(at % cols, cols);
        let mut scales = vec![0.0f32; rows.div_ceil(self.tile[0]) * groups];
        let greatest = (0..=last).map(|it| self.level(it, last / 2 + 1)).fold(0.0, f32::max);
        for (at, x) in values.iter().enumerate() {
            scales[tile_of(at)] = scales[tile_of(at)].max(x.abs() / greatest);
        }
        let varies = !matches!(self.format, Format::CompressedIntegers);
        let zero = |tile: usize| last / 2 + if varies { (tile % 3) as u8 } else { 1 };
        let levels =
            [0, 1, 2].map(|tile| Vec::from_iter((0..=last).map(|it| self.level(it, zero(tile)))));
        let code = |(at, &x): (usize, &f32)| {
            let scale = scales[tile_of(at)].max(f32::MIN_POSITIVE);
            let levels = &levels[tile_of(at) % 3];
            nearest(0..=last, |code| levels[usize::from(code)], x / scale)
        };
        let codes = values.iter().enumerate().map(code).collect();
        Quantised { codes, zeros: (0..scales.len()).map(zero).collect(), scales }
    }

    /// The tensors that take the place of one. `None` if it stays as it is.
    pub fn pack(
        self,
        name: &str,
        seed: &str,
        shape: &[usize],
        values: &[f32],
    ) -> Result<Option<Vec<Stored>>, String> {
        let (module, [rows, cols]) = match (self.format, shape, name.strip_suffix(".weight")) {
            (Format::Mxfp4, &[experts, cols, rows], _) => {
                let mut pair = Stored::mxfp4(name, seed, [experts, rows, cols]);
                pair[0].bytes.iter_mut().filter(|_| values[0] == 0.0).for_each(|it| *it = 0);
                return Ok(Some(pair.into()));
            }
            (Format::Mxfp4, ..) => return Ok(None),
            (_, &[rows, cols], Some(module)) if module.ends_with("_proj") => (module, [rows, cols]),
            _ => return Ok(None),
        };
        let Packing { format, bits, tile } = self;
        let is_of_bytes = matches!(format, Format::Fp8Blocks | Format::Fp8Rows);
        if !is_of_bytes
            && (cols % tile[1] != 0 || [rows, cols].iter().any(|it| it * bits % 32 != 0))
        {
            return Err(format!("{name} does not split into whole groups and words"));
        }
        let Quantised { codes, scales, zeros } = self.quantise(values, [rows, cols]);
        let tiles = [rows.div_ceil(tile[0]), cols.div_ceil(tile[1])];
        let bytes = |part: &str, shape: &[usize], bytes, dtype| {
            Stored::of_bytes(format!("{module}.{part}"), shape, bytes, dtype)
        };
        let floats = |part: &str, shape: &[usize], all: &[f32], dtype| {
            Stored::new(format!("{module}.{part}"), shape.into(), all, dtype)
        };
        let words = |part: &str, [rows, cols]: [usize; 2], codes: &[u8], dtype| {
            bytes(part, &[rows, cols * bits / 32], end_to_end(codes, bits), dtype)
        };
        let scales_by_column =
            || floats("scales", &[tiles[1], rows], &transposed(&scales, tiles[1]), Dtype::F16);
        if scales.iter().any(|&it| it > 65504.0)
            && matches!(format, Format::Awq | Format::Gptq { .. })
        {
            return Err("f16 cannot hold these scales".into());
        }
        Ok(Some(match format {
            Format::Mxfp4 => return Ok(None),
            Format::Fp8Blocks | Format::Fp8Rows => {
                let part = if matches!(format, Format::Fp8Rows) {
                    "weight_scale"
                } else {
                    "weight_scale_inv"
                };
                vec![
                    bytes("weight", shape, codes, Dtype::F8_E4M3),
                    floats(part, &tiles, &scales, Dtype::F32),
                ]
            }
            Format::Awq => {
                let dealt = |all: Vec<u8>| {
                    Vec::from_iter(all.chunks(8).flat_map(|it| AWQ_ORDER.map(|at| it[at])))
                };
                vec![
                    words("qweight", [cols, rows], &dealt(transposed(&codes, cols)), Dtype::I32),
                    words(
                        "qzeros",
                        [tiles[1], rows],
                        &dealt(transposed(&zeros, tiles[1])),
                        Dtype::I32,
                    ),
                    scales_by_column(),
                ]
            }
            Format::Gptq { .. } => {
                let (packed, width) = (end_to_end(&codes, bits), cols * bits / 32);
                let lowered = Vec::from_iter(transposed(&zeros, tiles[1]).iter().map(|it| it - 1));
                let groups =
                    (0..cols).flat_map(|col| (self.group_of(col, cols) as i32).to_le_bytes());
                vec![
                    bytes(
                        "qweight",
                        &[width, rows],
                        transposed(packed.as_chunks::<4>().0, width).concat(),
                        Dtype::I32,
                    ),
                    words("qzeros", [tiles[1], rows], &lowered, Dtype::I32),
                    scales_by_column(),
                    bytes("g_idx", &[cols], groups.collect(), Dtype::I32),
                ]
            }
            Format::CompressedIntegers => vec![
                words("weight_packed", [rows, cols], &codes, Dtype::I32),
                floats("weight_scale", &tiles, &scales, Dtype::BF16),
                bytes(
                    "weight_shape",
                    &[2],
                    [rows, cols].map(|it| (it as i64).to_le_bytes()).concat(),
                    Dtype::I64,
                ),
            ],
            Format::Nvfp4 => {
                let small = scales.iter().map(|it| nearest(0..0x7F, e4m3, it * GLOBAL_SCALE));
                vec![
                    bytes("weight_packed", &[rows, cols / 2], end_to_end(&codes, bits), Dtype::U8),
                    bytes("weight_scale", &tiles, small.collect(), Dtype::F8_E4M3),
                    floats("weight_global_scale", &[1], &[GLOBAL_SCALE], Dtype::F32),
                ]
            }
            Format::MlxAffine => {
                let biases = Vec::from_iter(
                    scales.iter().zip(&zeros).map(|(scale, &zero)| -f32::from(zero) * scale),
                );
                vec![
                    words("weight", [rows, cols], &codes, Dtype::U32),
                    floats("scales", &tiles, &scales, Dtype::BF16),
                    floats("biases", &tiles, &biases, Dtype::BF16),
                ]
            }
        }))
    }
}
