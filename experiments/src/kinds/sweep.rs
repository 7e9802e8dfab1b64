//! A function of §6 at every f32 of a range, against the host's f64 function.

use samebits_decoder::{Ops, Spec};
use samebits_protocol::Floats;
use samebits_suite::maintain::in_parallel;
use serde::Deserialize;

use super::inputs;
use crate::lab::Lab;
use crate::table::{Attempt, Row, Scalar, bits, rounded, row};

/// Arguments for one thread at a time: about a second's worth.
const BLOCK: u64 = 1 << 25;

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Sweep {
    /// Take only every so-manyth argument.
    #[serde(default)]
    stride: Option<std::num::NonZeroU32>,
    ranges: Vec<Range>,
}

/// Its ends are bit patterns, and both belong to it. Without them, it is all 2^32, NaNs included.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
struct Range {
    name: String,
    function: Function,
    from: Option<Scalar>,
    to: Option<Scalar>,
    mutant: Option<String>,
}

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Function {
    Exp,
    Ln,
    Silu,
    Rsqrt,
    SinCos,
}

/// Floats in ascending order are these integers in ascending order.
fn rank(x: f32) -> u32 {
    if x.is_sign_negative() { !x.to_bits() } else { x.to_bits() | 1 << 31 }
}

fn unrank(rank: u32) -> f32 {
    f32::from_bits(if rank >> 31 == 0 { !rank } else { rank & !(1 << 31) })
}

#[derive(Clone, Copy, Default)]
struct Found {
    arguments: u64,
    zeros: u64,
    subnormals: u64,
    /// The least nonzero magnitude, and its argument.
    least: Option<(f32, f32)>,
    worst_ulp: u32,
    worst_absolute: f64,
    /// Steps at which the result falls.
    descents: u64,
    /// Infinities and NaNs where the true value is finite, or the reverse, and the first and last.
    clipped: u64,
    clipped_span: Option<(f32, f32)>,
}

impl Found {
    #[inline(always)]
    fn see(&mut self, x: f32, ours: f32, exact: f64) {
        // The spec flushes, so the true value does too.
        let exact =
            if exact.abs() < f32::MIN_POSITIVE.into() { 0f64.copysign(exact) } else { exact };
        self.zeros += u64::from(ours == 0.0);
        self.subnormals += u64::from(ours.is_subnormal());
        if ours.abs() > 0.0 && self.least.is_none_or(|(least, _)| ours.abs() < least) {
            self.least = Some((ours.abs(), x));
        }
        let narrowed = exact as f32;
        if ours.is_finite() && narrowed.is_finite() {
            let apart = rank(ours).abs_diff(rank(narrowed)) * u32::from(ours != narrowed);
            self.worst_ulp = self.worst_ulp.max(apart);
            self.worst_absolute = self.worst_absolute.max((f64::from(ours) - exact).abs());
        } else if ours != narrowed && !(ours.is_nan() && narrowed.is_nan()) {
            self.clipped += 1;
            self.clipped_span = Some((self.clipped_span.map_or(x, |span| span.0), x));
        }
    }

    fn then(self, later: Found) -> Found {
        let ends = || self.clipped_span.iter().chain(&later.clipped_span);
        Found {
            arguments: self.arguments + later.arguments,
            zeros: self.zeros + later.zeros,
            subnormals: self.subnormals + later.subnormals,
            least: self.least.into_iter().chain(later.least).min_by(|a, b| a.0.total_cmp(&b.0)),
            worst_ulp: self.worst_ulp.max(later.worst_ulp),
            worst_absolute: self.worst_absolute.max(later.worst_absolute),
            descents: self.descents + later.descents,
            clipped: self.clipped + later.clipped,
            clipped_span: ends().next().zip(ends().last()).map(|(first, last)| (first.0, last.1)),
        }
    }
}

/// `before` is the argument that comes before these.
fn scan(ops: &impl Ops, function: Function, before: f32, all: impl Iterator<Item = f32>) -> Found {
    let mut found = Found::default();
    let value = |x: f32, found: &mut Found| {
        let wide = f64::from(if x.is_subnormal() { 0f32.copysign(x) } else { x });
        let (ours, exact) = match function {
            Function::Exp => (ops.exp(x), wide.exp()),
            Function::Ln => (ops.ln(x), wide.ln()),
            Function::Silu => (ops.silu(x), wide / (1.0 + (-wide).exp())),
            Function::Rsqrt => (ops.rsqrt(x), 1.0 / wide.sqrt()),
            Function::SinCos => {
                let ((sin, cos), (exact_sin, exact_cos)) = (ops.sin_cos(x), wide.sin_cos());
                found.see(x, cos, exact_cos);
                (sin, exact_sin)
            }
        };
        found.see(x, ours, exact);
        ours
    };
    let mut previous = value(before, &mut Found::default());
    for x in all {
        let ours = value(x, &mut found);
        found.arguments += 1;
        found.descents += u64::from(ours < previous);
        previous = ours;
    }
    found
}

impl Sweep {
    pub fn run(&self, lab: &Lab) -> Vec<Row> {
        let stride = self.stride.map_or(1, |stride| stride.get().into());
        let label = |range: &Range| row!("range": &*range.name, "stride": stride);
        lab.each(&self.ranges, label, |range| {
            lab.once((range, stride), || range.sweep(stride, lab))
        })
    }
}

impl Range {
    fn sweep(&self, stride: u64, lab: &Lab) -> Attempt<Row> {
        let end = |end: &Option<Scalar>, otherwise: u32| {
            let parse = |Scalar(hex): &Scalar| Floats::parse_bits(hex).map(rank);
            end.as_ref()
                .map_or(Some(otherwise), parse)
                .ok_or("`from` and `to` are eight hex digits")
        };
        let (from, to) = (end(&self.from, 0)?, end(&self.to, u32::MAX)?);
        let count = u64::from(to.checked_sub(from).ok_or("`from` is above `to`")?) / stride + 1;
        let argument = |index: u64| unrank(from + (index * stride) as u32);
        let block = |start: u64| -> Attempt<Found> {
            let all = (start..count.min(start + BLOCK)).map(argument);
            let before = argument(start.saturating_sub(1));
            Ok(match &self.mutant {
                Some(name) => scan(&inputs::faulty(name)?, self.function, before, all),
                None => scan(&Spec, self.function, before, all),
            })
        };

        let blocks = count.div_ceil(BLOCK) as usize;
        let cores = std::thread::available_parallelism().map_or(1, usize::from);
        let parts = in_parallel(blocks, cores, |index| {
            lab.go_on()?;
            lab.show(index, blocks, &self.name);
            block(index as u64 * BLOCK)
        });
        let parts: Vec<Found> = parts.into_iter().collect::<Attempt<_>>()?;
        let found = parts.into_iter().fold(Found::default(), Found::then);
        Ok(row!(
            "arguments": found.arguments,
            "zeros": found.zeros,
            "subnormals": found.subnormals,
            "least_nonzero": found.least.map(|(value, x)| format!("{} at {}", bits(value), bits(x))),
            "worst_ulp": found.worst_ulp,
            "worst_absolute": rounded(found.worst_absolute),
            "descents": found.descents,
            "clipped": found.clipped,
            "clipped_span": found.clipped_span.map(|(a, b)| format!("{}..{}", bits(a), bits(b))),
        ))
    }
}
