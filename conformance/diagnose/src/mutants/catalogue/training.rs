//! Faults of integer trainers (§X19 to §X26).

use samebits_nofloat::{Matrix, Parameter, Rules, SpecRules, Sums};

use crate::mutants::{Mutant, Reach};

/// A product whose every element is `sum` of its terms.
fn product_by(
    a: &Matrix,
    transposed: bool,
    b: &Matrix,
    sum: fn(&mut dyn Iterator<Item = i64>) -> i64,
) -> Sums {
    let (inner, cols) = (b.rows(), b.cols());
    let rows = a.values().len() / inner;
    let element = |index: usize| {
        let (row, col) = (index / cols, index % cols);
        let left = |k: usize| a.values()[if transposed { k * rows + row } else { row * inner + k }];
        sum(&mut (0..inner).map(|k| i64::from(left(k)) * i64::from(b.values()[k * cols + col])))
    };
    Sums::new((0..rows * cols).map(element).collect())
}

fn to_16_bits(wide: i64) -> i64 {
    SpecRules.rescale(wide) << 16
}

pub fn all() -> Vec<Mutant> {
    let all = mutants! {
        "fixed-shifts" "X19" "a shift stands for rounding":
            training.rescale = Some(|x| x >> 16);
        "fixed-truncates" "X19" "a division rounds toward zero":
            training.rescale = Some(|x| x / (1 << 16));
        "fixed-ties-up" "X19" "ties are rounded up":
            training.rescale = Some(|x| (x >> 16) + (x >> 15 & 1));
        "fixed-wraps" "X20" "an overflow wraps":
            training.narrow = Some(|x| Some(x as i32));
        "fixed-saturates" "X20" "an overflow saturates":
            training.narrow = Some(|x| Some(x.clamp(i32::MIN.into(), i32::MAX.into()) as i32));
        "sums-in-64-bits" "X20" "a sum wraps at 64 bits":
            training.product =
                Some(|a, t, b| product_by(a, t, b, |terms| terms.fold(0, i64::wrapping_add)));
        "partial-sum-overflows" "X20" "a partial sum is checked, so the order counts":
            training.gather = Some(|total, part| total.add(part).and(total.rounded().map(drop)));
        "products-rounded" "X21" "each product is rounded before it is added":
            training.product = Some(|a, t, b| {
                product_by(a, t, b, |terms| terms.map(to_16_bits).fold(0, i64::saturating_add))
            });
        "sums-in-f32" "X21 X22" "integer products are summed in f32":
            training.product = Some(|a, t, b| {
                product_by(a, t, b, |terms| terms.map(|term| term as f32).sum::<f32>() as i64)
            });
        "micro-batches-rounded" "X22" "each part of a gradient is rounded by itself":
            training.gather = Some(|total, part| {
                total.add(Sums::new(part.exact().iter().map(|&x| to_16_bits(x as i64)).collect()))
            });
        "relu-passes-at-zero" "X22" "a gradient passes a ReLU at 0":
            training.passes = Some(|input| input >= 0);
        "exp-in-16-bits" "X23" "the softmax's exponentials have 16 bits":
            training.exp_of_minus = Some(|distance| SpecRules.exp_of_minus(distance) >> 16 << 16);
        "weights-in-16-bits" "X24" "weights keep only Q16.16, so small updates vanish":
            training.update = Some(|of, gradient, rate, momentum| {
                let short = of.value().values().iter().map(|&value| i64::from(value) << 32);
                let state = [short.collect(), of.state()[1].into()];
                *of = Parameter::from_state(of.value().cols(), state)?;
                of.update(gradient, rate, momentum)
            });
        "velocity-in-16-bits" "X24" "the velocity keeps only Q16.16":
            training.update = Some(|of, gradient, rate, momentum| {
                let [weights, velocity] = of.state();
                let short = velocity.iter().map(|velocity| SpecRules.rescale(velocity >> 16) << 32);
                *of = Parameter::from_state(of.value().cols(), [weights.into(), short.collect()])?;
                of.update(gradient, rate, momentum)
            });
        "draws-by-remainder" "X25" "a remainder brings a random number into range":
            training.below = Some(|random, bound| (random % u64::from(bound)) as u32);
        "rate-constant" "X26" "the learning rate does not fall":
            training.rate = Some(|first, _, steps, batch| SpecRules.rate(first, 0, steps, batch));
        "rate-a-step-early" "X26" "the learning rate falls a step early":
            training.rate =
                Some(|first, step, steps, batch| SpecRules.rate(first, step + 1, steps, batch));
    };
    super::reaching(Reach::OutsidePass, all)
}
