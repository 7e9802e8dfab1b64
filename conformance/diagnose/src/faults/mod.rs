//! The kinds of fault that are fitted as causes, with the mutants among them. Of two that fit alike,
//! the earlier is named.

mod any_op;
mod attention;
mod blocks;
mod departures;
mod kind;
mod latent;
mod mlp;
mod norm;
mod recurrent;
mod rope;
mod routers;
mod storage;
mod weights;

use std::sync::LazyLock;

pub use any_op::transpose;
pub use kind::{Constant, FaultKind, Reach, listed, number, rounded, roundings};
use samebits_decoder::Config;

pub fn all() -> &'static [FaultKind] {
    static ALL: LazyLock<Vec<FaultKind>> = LazyLock::new(|| {
        let lists = [
            departures::all,
            recurrent::all,
            latent::all,
            routers::all,
            blocks::all,
            norm::all,
            mlp::all,
            rope::all,
            attention::all,
            any_op::values,
            weights::all,
            any_op::wiring,
        ];
        lists.iter().flat_map(|list| list()).collect()
    });
    &ALL
}

/// Stages that families name themselves. The kinds are made once, and last as long as the program.
fn stages_named(names: &[&str]) -> crate::edit::Stages {
    Vec::from_iter(names.iter().filter_map(|it| samebits_checkpoint::stage_named(it))).leak()
}

/// `base` to the power of each of `exponents`.
fn powers(base: f64, exponents: std::ops::RangeInclusive<i32>) -> Vec<f64> {
    exponents.map(|exponent| base.powi(exponent)).collect()
}

/// The whole numbers from 1 to `last`. Past the first few, only some, and the round ones.
fn counts(last: usize) -> Vec<f64> {
    let step = last.div_ceil(16).max(1);
    let is_tried =
        |n: &usize| *n <= 8 || n.is_multiple_of(step) || n.is_power_of_two() || *n == last;
    (1..=last).filter(is_tried).map(|n| n as f64).collect()
}

/// Small offsets to either side.
fn offsets(_: &Config, _: usize) -> Vec<f64> {
    counts(8).into_iter().flat_map(|n| [n, -n]).collect()
}

/// An offset's size in words, and the word for its sign.
fn offset_in_words(offset: f64, [up, down]: [&str; 2]) -> (String, &str) {
    let size = if offset.abs() == 1.0 { "one".into() } else { number(offset.abs()) };
    (size, if offset > 0.0 { up } else { down })
}
