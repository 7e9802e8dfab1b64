//! The mutants, in the order of the spec. Where several give the same bits, the diagnosis names
//! the earliest, so the plainer cause comes first.

mod attention;
mod environment;
mod extensions;
mod functions;
mod layers;
mod outside;
mod stress;
mod sums;
mod training;

pub use training::Training;

use crate::Mutant;

pub fn all() -> Vec<Mutant> {
    let parts = [
        sums::all,
        environment::all,
        functions::all,
        attention::all,
        layers::all,
        outside::all,
        stress::all,
        extensions::all,
        training::all,
    ];
    parts.iter().flat_map(|part| part()).collect()
}

fn through_f16(x: f32) -> f32 {
    half::f16::from_f32(x).to_f32()
}

fn through_bf16(x: f32) -> f32 {
    half::bf16::from_f32(x).to_f32()
}

fn each(values: &[f32], f: impl Fn(f32) -> f32) -> Vec<f32> {
    values.iter().map(|&x| f(x)).collect()
}

fn each_pair(a: &[f32], b: &[f32], f: impl Fn(f32, f32) -> f32) -> Vec<f32> {
    a.iter().zip(b).map(|(&a, &b)| f(a, b)).collect()
}
