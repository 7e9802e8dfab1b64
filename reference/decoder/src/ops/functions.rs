//! §6: the elementary functions, operation by operation.

use super::Ops;
use crate::float::Num;

/// The constants of §6, under the spec's names.
#[allow(missing_docs)]
pub mod constants {
    pub(crate) const fn floats<const N: usize>(bits: [u32; N]) -> [f32; N] {
        let mut values = [0.0; N];
        let mut i = 0;
        while i < N {
            values[i] = f32::from_bits(bits[i]);
            i += 1;
        }
        values
    }

    pub const LOG2E: f32 = f32::from_bits(0x3FB8AA3B);
    pub const C1: f32 = f32::from_bits(0x3F318000);
    pub const C2: f32 = f32::from_bits(0xB95E8083);
    pub const EXP_P: [f32; 6] =
        floats([0x39506967, 0x3AB743CE, 0x3C088908, 0x3D2AA9C1, 0x3E2AAAAA, 0x3F000000]);

    pub const H: f64 = f64::from_bits(0x3FF921FB54442D18);
    pub const S: [f32; 3] = floats([0xBE2AAAA3, 0x3C08839E, 0xB94CA1F9]);
    pub const K: [f32; 3] = floats([0x3D2AAAA5, 0xBAB6061A, 0x37CCF5CE]);

    pub const SQRTHF: f32 = f32::from_bits(0x3F3504F3);
    pub const Q1: f32 = f32::from_bits(0xB95E8083);
    pub const Q2: f32 = f32::from_bits(0x3F318000);
    pub const LOG_P: [f32; 9] = floats([
        0x3D9021BB, 0xBDEBD1B8, 0x3DEF251B, 0xBDFE5D4F, 0x3E11E9BF, 0xBE2AAE50, 0x3E4CCEAD,
        0xBE7FFFFC, 0x3EAAAAAA,
    ]);
}
use constants::*;

const EXPONENT_FIELD: u32 = 0xFF << 23;

fn exponent_field(x: f32) -> i32 {
    ((x.to_bits() & EXPONENT_FIELD) >> 23) as i32
}

fn with_exponent_field(x: f32, field: i32) -> f32 {
    f32::from_bits(x.to_bits() & !EXPONENT_FIELD | (field as u32) << 23)
}

/// §6: a polynomial, highest coefficient first.
pub fn horner<O: Ops, const N: usize>(ops: &O, c: [f32; N], x: O::Num) -> O::Num {
    c[1..].iter().fold(ops.num(c[0]), |p, &ci| (p * x) + ci)
}

/// §6.1: two roundings.
pub fn rsqrt(ops: &impl Ops, x: f32) -> f32 {
    (ops.num(1.0) / ops.num(x).sqrt()).get()
}

/// §6.2: e^x.
pub fn exp(ops: &impl Ops, x: f32) -> f32 {
    match x {
        _ if x.is_nan() => f32::NAN,
        _ if x > 88.0 => f32::INFINITY,
        _ if x < -88.0 => 0.0,
        _ => {
            let (k, r) = ops.exp_reduce(x);
            exp_reduced(ops, k, r)
        }
    }
}

/// §6.2: `x = k ln 2 + r`.
pub fn exp_reduce(ops: &impl Ops, x: f32) -> (f32, f32) {
    let x = ops.num(x);
    let k = ops.num(((x * LOG2E) + 0.5).get().floor());
    let r = (x - (k * C1)) - (k * C2);
    (k.get(), r.get())
}

/// §6.2: `e^r * 2^k`.
pub fn exp_reduced(ops: &impl Ops, k: f32, r: f32) -> f32 {
    let r = ops.num(r);
    times_power_of_two((((horner(ops, EXP_P, r) * (r * r)) + r) + 1.0).get(), k)
}

/// §6.2: adds `k` to the exponent field.
pub fn times_power_of_two(y: f32, k: f32) -> f32 {
    match exponent_field(y).saturating_add(k as i32) {
        ..=0 => 0.0,
        255.. => f32::INFINITY,
        field => with_exponent_field(y, field),
    }
}

/// §6.3: `(sin x, cos x)`. §X8: both are NaN for an infinity.
pub fn sin_cos(ops: &impl Ops, x: f32) -> (f32, f32) {
    if !x.is_finite() {
        return (f32::NAN, f32::NAN);
    }
    let (quadrant, r) = ops.angle_reduce(x);
    let r = ops.num(r);
    let r2 = r * r;
    let s = r + (horner(ops, [S[2], S[1], S[0]], r2) * (r2 * r));
    let c = (ops.num(1.0) - (r2 * 0.5)) + (horner(ops, [K[2], K[1], K[0]], r2) * (r2 * r2));
    let (s, c) = (s.get(), c.get());
    match quadrant {
        0 => (s, c),
        1 => (c, -s),
        2 => (-s, -c),
        _ => (-c, s),
    }
}

/// §6.3: `x = k π/2 + r`, in f64. Returns `k mod 4` and `r`.
pub fn angle_reduce(ops: &impl Ops, x: f32) -> (u8, f32) {
    let x = f64::from(ops.num(x).get());
    let k = (x / H).round();
    ((k - 4.0 * (k / 4.0).floor()) as u8, (x - (k * H)) as f32)
}

/// §6.4: a division, never a product with the sigmoid.
pub fn silu(ops: &impl Ops, x: f32) -> f32 {
    (ops.num(x) / (ops.num(1.0) + ops.exp(-x))).get()
}

/// §6.5: the natural logarithm. §X8: +inf gives +inf.
pub fn ln(ops: &impl Ops, x: f32) -> f32 {
    match x {
        _ if exponent_field(x) == 0 => f32::NEG_INFINITY,
        _ if x.is_nan() || x < 0.0 => f32::NAN,
        f32::INFINITY => x,
        _ => {
            let (e, m) = (exponent_field(x) - 126, ops.num(with_exponent_field(x, 126)));
            let (e, m) = if m.get() < SQRTHF { (e - 1, (m + m) - 1.0) } else { (e, m - 1.0) };
            ln_reduced(ops, e, m.get())
        }
    }
}

/// §6.5: `ln((1 + m) * 2^e)`.
pub fn ln_reduced(ops: &impl Ops, e: i32, m: f32) -> f32 {
    let (e, m) = (ops.num(e as f32), ops.num(m));
    let z = m * m;
    let y = (((horner(ops, LOG_P, m) * m) * z) + (e * Q1)) - (z * 0.5);
    ((m + y) + (e * Q2)).get()
}
