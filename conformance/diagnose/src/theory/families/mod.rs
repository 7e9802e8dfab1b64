//! The kinds of fault that are fitted. Of two that fit alike, the earlier is named.

mod any_op;
mod attention;
mod departures;
mod mlp;
mod norm;
mod rope;

use std::sync::LazyLock;

use super::choices::Choices;
use super::scene::Site;
use super::term::{Constant, Family, Stages, Words};

pub fn all() -> &'static [Family] {
    static ALL: LazyLock<Vec<Family>> = LazyLock::new(|| {
        let lists = [
            departures::all(),
            norm::all(),
            mlp::all(),
            rope::all(),
            attention::all(),
            any_op::all(),
        ];
        lists.into_iter().flatten().collect()
    });
    &ALL
}

/// What several families have in common.
#[derive(Clone, Copy)]
struct Topic<'a> {
    name: &'static str,
    clause: &'static str,
    stages: &'a [Stages],
    keys: &'static [&'static str],
}

impl Topic<'_> {
    fn fitted(
        self,
        constant: Constant,
        describe: impl Fn(&Words) -> String + Send + Sync + 'static,
        choose: impl Fn(&mut Choices, &Site, f64) + Send + Sync + 'static,
    ) -> Family {
        let Topic { name: topic, clause, stages, keys } = self;
        let (describe, choose) = (Box::new(describe), Box::new(choose));
        Family {
            topic,
            clause,
            stages: stages.into(),
            only_in: None,
            constant,
            describe,
            choose,
            keys,
            mutant: None,
        }
    }

    /// In `description`, `{}` stands for the stages.
    fn fixed(
        self,
        description: impl Into<String>,
        choose: impl Fn(&mut Choices, &Site) + Send + Sync + 'static,
    ) -> Family {
        let description = description.into();
        let describe = move |words: &Words| description.replace("{}", &words.stages);
        self.fitted(Constant::None, describe, move |choices, site, _| choose(choices, site))
    }
}

impl Family {
    fn like(self, mutant: &'static str) -> Family {
        Family { mutant: Some(mutant), ..self }
    }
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
