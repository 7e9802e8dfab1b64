//! Each format's tensors: their names, their types and their shapes.

use std::collections::HashMap;

use samebits_decoder::ops::Encoding;
use samebits_decoder::ops::scaled::{Code, ScaleType, Scheme, Zero};

use super::Method;
use crate::error::Problem::{self, Invalid, Unsupported};
use crate::stored::Stored;
use crate::stored::repack::{Order, Packing, Scaled};

/// A tensor that may hold codes, among all the others.
pub struct Set<'a> {
    pub codes: &'a Stored,
    pub all: &'a HashMap<&'a str, &'a Stored>,
    pub method: &'a Method,
}

fn words(fields: usize, bits: usize) -> usize {
    fields.saturating_mul(bits).div_ceil(32)
}

fn scale_type(tensor: &Stored) -> Result<ScaleType, Problem> {
    Ok(match tensor.kind() {
        "F32" => ScaleType::F32,
        "F16" => ScaleType::F16,
        "BF16" => ScaleType::Bf16,
        "F8_E4M3" => ScaleType::E4M3,
        "U8" | "F8_E8M0" => ScaleType::Exponent,
        kind => return Err(Unsupported(format!("type {kind} of tensor {:?}", tensor.name))),
    })
}

impl Set<'_> {
    /// The matrix that it has the codes of, if it has any.
    pub fn matrix(&self) -> Result<Option<Stored>, Problem> {
        let Stored { name, shape, .. } = self.codes;
        let (module, part) = name.rsplit_once('.').unwrap_or(("", name));
        let has = |suffix: &str| self.all.contains_key(&*format!("{name}{suffix}"));
        let (shape, scaled) = match (part, self.codes.kind()) {
            _ if shape.len() < 2 || shape.contains(&0) => return Ok(None),
            (_, "U8") if part.ends_with("_blocks") => return self.mxfp4().map(Some),
            ("qweight", "I32") if self.method.is("awq") => self.awq()?,
            ("qweight", "I32") if self.method.is("gptq") => self.gptq()?,
            ("weight_packed", "I32") => self.packed_integers()?,
            ("weight_packed", "U8") => self.nvfp4("weight_global_scale", true)?,
            ("weight", "U8") if has("_scale_2") || has("_scale") => {
                self.nvfp4("weight_scale_2", false)?
            }
            ("weight", "U32") if self.method.is("mlx") => self.affine(module)?,
            (_, "F8_E4M3") if has("_scale_inv") => self.bytes(&format!("{part}_scale_inv"))?,
            (_, "F8_E4M3" | "I8") if has("_scale") => self.bytes(&format!("{part}_scale"))?,
            ("weight", "F8_E4M3") if self.method.is("fp8") => self.bytes("weight_scale_inv")?,
            ("weight", "F8_E4M3" | "I8") if self.method.name.is_some() => {
                self.bytes("weight_scale")?
            }
            _ => return Ok(None),
        };
        Ok(Some(Stored {
            name: if part.contains("weight") { format!("{module}.weight") } else { name.clone() },
            shape,
            encoding: Ok(Encoding::Scaled(scaled.scheme)),
            packing: Some(Packing::Scaled(scaled.into()).into()),
            ..self.codes.clone()
        }))
    }

    fn optional(&self, part: &str) -> Option<&Stored> {
        let module = self.codes.name.rsplit_once('.').map_or("", |it| it.0);
        self.all.get(&*format!("{module}.{part}")).copied()
    }

    fn part(&self, part: &str) -> Result<&Stored, Problem> {
        let missing =
            || format!("tensor {:?} lacks its {part}; get the file again", self.codes.name);
        self.optional(part).ok_or_else(|| Invalid(missing()))
    }

    fn misfit(&self, other: &Stored) -> Problem {
        let [a, b] =
            [self.codes, other].map(|it| format!("{:?} ({} {:?})", it.name, it.kind(), it.shape));
        Invalid(format!(
            "tensors {a} and {b} do not fit together, or do not fit what config.json says of their \
             quantisation; get the files again"
        ))
    }

    /// A part that has this type, unless that is "", and this shape, but for dimensions of 1.
    fn fitting(&self, part: &str, kind: &str, shape: &[usize]) -> Result<Stored, Problem> {
        let found = self.part(part)?;
        let fits = ["", found.kind()].contains(&kind) && found.has_shape(shape);
        fits.then(|| found.clone()).ok_or_else(|| self.misfit(found))
    }

    /// The codes' leading dimensions, and their last.
    fn rows_and_width(&self) -> (&[usize], usize) {
        let (rows, width) = self.codes.shape.split_at(self.codes.shape.len() - 1);
        (rows, width[0])
    }

    /// Codes that lie along rows, with a scale for each `group` of them. `scales` must have been checked.
    fn plain(
        &self,
        code: Code,
        [cols, group]: [usize; 2],
        scales: Stored,
    ) -> Result<Scaled, Problem> {
        let size = |size: usize| u32::try_from(size).ok().filter(|&it| it > 0);
        let sizes = size(cols).zip(size(group));
        let (cols, group) = sizes.ok_or_else(|| self.misfit(&scales))?;
        let scheme = Scheme { code, scale: scale_type(&scales)?, cols, group: group.min(cols) };
        let rows = self.rows_and_width().0;
        Ok(Scaled {
            scheme,
            rows: rows.iter().product(),
            codes: Order::AlongRows,
            is_signed: false,
            scales,
            tile: [1, rows[rows.len() - 1]],
            zeros: None,
            others: Vec::new(),
            groups: None,
        })
    }

    fn with_shape(&self, scaled: Scaled) -> (Vec<usize>, Scaled) {
        ([self.rows_and_width().0, &[scaled.scheme.cols as usize]].concat(), scaled)
    }

    /// The rows and the columns that share each of `scales`.
    fn tile(&self, scales: &Stored, cols: usize) -> Result<[usize; 2], Problem> {
        let (stack, height) = self.rows_and_width().0.split_at(self.codes.shape.len() - 2);
        let (height, groups) = (height[0], scales.shape.last().copied().unwrap_or(1).max(1));
        let mut tiles = self.method.tiles.clone();
        tiles.extend([[height, cols], [1, cols]]);
        tiles.extend(cols.is_multiple_of(groups).then_some([1, cols / groups]));
        let grid =
            |[h, w]: [usize; 2]| [stack, &[height.div_ceil(h), cols.div_ceil(w.max(1))]].concat();
        // A column of scales, one for each row, may be as long as a single row of tiles.
        let exact = tiles.iter().find(|&&it| scales.shape == grid(it));
        let found = exact.or(tiles.iter().find(|&&it| scales.has_shape(&grid(it))));
        found.copied().ok_or_else(|| self.misfit(scales))
    }

    fn tiled(&self, code: Code, cols: usize, part: &str) -> Result<Scaled, Problem> {
        let scales = self.part(part)?;
        let [height, group] = self.tile(scales, cols)?;
        let mut scaled = self.plain(code, [cols, group], scales.clone())?;
        scaled.tile[0] = height;
        Ok(scaled)
    }

    /// §X65, §X66: a byte for each weight.
    fn bytes(&self, scales: &str) -> Result<(Vec<usize>, Scaled), Problem> {
        let is_signed = self.codes.kind() == "I8";
        let cols = self.rows_and_width().1;
        let scaled = match is_signed {
            true => self.integers(8, cols, scales)?,
            false => self.tiled(Code::Float8, cols, scales)?,
        };
        Ok(self.with_shape(Scaled { is_signed, ..scaled }))
    }

    /// §X66: compressed-tensors' integers, packed or not.
    fn integers(&self, bits: usize, cols: usize, scales: &str) -> Result<Scaled, Problem> {
        const ZEROS: &str = "weight_zero_point";
        let has_zeros =
            self.optional(ZEROS).is_some() || self.method.requires(bits, |it| it.has_zeros);
        let zero = if has_zeros { Zero::Stored } else { Zero::Middle };
        let mut scaled = self.tiled(Code::Integer(bits as u8, zero), cols, scales)?;
        scaled.groups = self.groups("weight_g_idx", bits, cols)?;
        if has_zeros {
            let packed = [words(scaled.rows, bits), scaled.scheme.groups()];
            scaled.zeros = Some(match self.part(ZEROS)?.kind() {
                "I8" => (self.fitting(ZEROS, "I8", &scaled.scales.shape)?, Order::LikeScales),
                _ => (self.fitting(ZEROS, "I32", &packed)?, Order::DownColumns),
            });
        }
        Ok(scaled)
    }

    /// §X66: compressed-tensors' `pack-quantized`.
    fn packed_integers(&self) -> Result<(Vec<usize>, Scaled), Problem> {
        let (sizes, &[rows, width]) = (self.part("weight_shape")?, &self.codes.shape[..]) else {
            return Err(self.misfit(self.codes));
        };
        let cols = sizes.small_integers(2)?.filter(|it| it[0] == rows).map(|it| it[1]);
        let cols = cols.filter(|&it| it > 0).ok_or_else(|| self.misfit(sizes))?;
        let named = self.method.integers.iter().map(|it| it.bits);
        let mut fitting = named.filter(|&bits| words(cols, bits) == width);
        let bits = fitting.next().filter(|&first| fitting.all(|it| it == first));
        let bits = bits.ok_or_else(|| self.misfit(sizes))?;
        let mut scaled = self.integers(bits, cols, "weight_scale")?;
        scaled.others.push(sizes.clone());
        Ok(self.with_shape(scaled))
    }

    fn groups(&self, part: &str, bits: usize, cols: usize) -> Result<Option<Stored>, Problem> {
        let is_there =
            self.optional(part).is_some() || self.method.requires(bits, |it| it.is_reordered);
        is_there.then(|| self.fitting(part, "I32", &[cols])).transpose()
    }

    /// §X66: AWQ and GPTQ have a column for each output, and pack their zeros along the outputs.
    fn transposed(
        &self,
        code: Code,
        [rows, cols]: [usize; 2],
        [codes, zeros]: [Order; 2],
    ) -> Result<(Vec<usize>, Scaled), Problem> {
        let scales = self.part("scales")?;
        // A module may have a group of its own, which its `g_idx` then spells out.
        let count = scales.shape.first().copied().unwrap_or(1).max(1);
        let groups = self.groups("g_idx", code.bits(), cols)?;
        let group = if groups.is_some() { None } else { Some(self.method.group.unwrap_or(cols)) };
        let named = self.method.group.filter(|&it| cols.div_ceil(it) == count);
        let group = group.or(named).unwrap_or(cols.div_ceil(count)).max(1);
        let scales = self.fitting("scales", "", &[cols.div_ceil(group), rows])?;
        let stored =
            self.fitting("qzeros", "I32", &[cols.div_ceil(group), words(rows, code.bits())])?;
        let plain = self.plain(code, [cols, group], scales)?;
        let zeros = Some((stored, zeros));
        Ok((vec![rows, cols], Scaled { rows, codes, tile: [0, rows], zeros, groups, ..plain }))
    }

    fn awq(&self) -> Result<(Vec<usize>, Scaled), Problem> {
        let &[cols, width] = &self.codes.shape[..] else { return Err(self.misfit(self.codes)) };
        self.transposed(Code::Integer(4, Zero::Stored), [8 * width, cols], [Order::Awq; 2])
    }

    fn gptq(&self) -> Result<(Vec<usize>, Scaled), Problem> {
        let zeros = self.part("qzeros")?;
        let (&[height, rows], &[_, width]) = (&self.codes.shape[..], &zeros.shape[..]) else {
            return Err(self.misfit(zeros));
        };
        let bits = [2, 3, 4, 8].into_iter().find(|bits| rows * bits == 32 * width);
        let bits =
            bits.filter(|bits| (32 * height) % bits == 0).ok_or_else(|| self.misfit(zeros))?;
        let zero = if self.method.lowers_zeros { Zero::StoredLessOne } else { Zero::Stored };
        let orders = [Order::Transposed, Order::AcrossRows];
        self.transposed(Code::Integer(bits as u8, zero), [rows, 32 * height / bits], orders)
    }

    /// §X67
    fn nvfp4(&self, of_tensor: &str, divides: bool) -> Result<(Vec<usize>, Scaled), Problem> {
        let (rows, width) = self.rows_and_width();
        let scales =
            self.fitting("weight_scale", "F8_E4M3", &[rows, &[width.div_ceil(8)]].concat())?;
        let mut scaled = self.plain(Code::Float4 { divides }, [2 * width, 16], scales)?;
        scaled.others.push(self.fitting(of_tensor, "F32", &[1])?);
        Ok(self.with_shape(scaled))
    }

    /// §X68
    fn affine(&self, module: &str) -> Result<(Vec<usize>, Scaled), Problem> {
        let [bits, group] =
            self.method.exceptions.get(module).copied().unwrap_or(self.method.affine);
        let (rows, width) = self.rows_and_width();
        let (cols, code) = (32 * width / bits, Code::Affine(bits as u8));
        let scales = self.fitting("scales", "", &[rows, &[cols / group]].concat())?;
        // Scales of one byte belong to MLX's other modes.
        if cols * bits != 32 * width || cols % group != 0 || scale_type(&scales)?.bytes() == 1 {
            return Err(self.misfit(&scales));
        }
        let biases = self.fitting("biases", scales.kind(), &scales.shape)?;
        let mut scaled = self.plain(code, [cols, group], scales)?;
        scaled.others.push(biases);
        Ok(self.with_shape(scaled))
    }

    /// §X45. The matrix keeps the name of its codes.
    fn mxfp4(&self) -> Result<Stored, Problem> {
        let (blocks, width) = self.rows_and_width();
        let part =
            self.codes.name.rsplit('.').next().unwrap_or_default().replace("_blocks", "_scales");
        let scales = self.fitting(&part, "U8", blocks)?;
        if width != 16 {
            return Err(self.misfit(&scales));
        }
        let mut shape = blocks.to_vec();
        shape[blocks.len() - 1] *= 32;
        let packing = Some(Packing::Mxfp4(scales).into());
        Ok(Stored { shape, encoding: Ok(Encoding::MXFP4), packing, ..self.codes.clone() })
    }
}
