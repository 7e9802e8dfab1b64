//! The integer results against f64, within the bounds that `docs/training.md` states.
#![allow(clippy::disallowed_types)]

mod common;

use common::*;
use proptest::prelude::*;
use samebits_nofloat::{Matrix, ONE, Tape};

/// For each sample, in the last place.
const GRADIENT_BOUND: f64 = 16.0;
const SOFTMAX_BOUND: f64 = 0.51;

fn real(values: &[i32]) -> Vec<f64> {
    values.iter().map(|&value| f64::from(value) / f64::from(ONE)).collect()
}

fn log_sum_exp(logits: &[f64]) -> f64 {
    logits.iter().map(|logit| logit.exp()).sum::<f64>().ln()
}

fn hidden(leaves: &[Vec<f64>], sample: &Sample) -> Vec<f64> {
    let x = real(&sample.x);
    let unit = |j: usize| (0..INPUTS).map(|i| x[i] * leaves[0][i * HIDDEN + j]).sum::<f64>();
    (0..HIDDEN).map(|j| unit(j) + leaves[1][j]).collect()
}

/// The forward pass alone, so that the oracle shares no rule of differentiation with the tape.
fn loss(leaves: &[Vec<f64>], sample: &Sample) -> f64 {
    let hidden = hidden(leaves, sample);
    let term = |o: usize, j: usize| leaves[3][o * HIDDEN + j] * hidden[j].max(0.0) * leaves[2][j];
    let out: Vec<f64> = (0..OUTPUTS).map(|o| (0..HIDDEN).map(|j| term(o, j)).sum()).collect();
    let squares = out.iter().zip(real(&sample.target)).map(|(out, target)| (out - target).powi(2));
    squares.sum::<f64>() / OUTPUTS as f64 + log_sum_exp(&out) - out[sample.label as usize]
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 48, ..seeded() })]

    #[test]
    fn gradients_are_near_central_differences(leaves in leaves(ONE), mut samples in samples(ONE)) {
        let at: Vec<Vec<f64>> = leaves.iter().map(|leaf| real(leaf.values())).collect();
        // At a ReLU's kink there is no gradient to compare with.
        samples.retain(|sample| hidden(&at, sample).iter().all(|x| x.abs() > 1e-4));
        prop_assume!(!samples.is_empty());
        for (leaf, sums) in gradients(&leaves, &samples).unwrap().iter().enumerate() {
            for (index, ours) in real(&sums.rounded().unwrap()).into_iter().enumerate() {
                let moved = |by: f64| {
                    let mut at = at.clone();
                    at[leaf][index] += by;
                    samples.iter().map(|sample| loss(&at, sample)).sum::<f64>()
                };
                let error = (ours - (moved(1e-6) - moved(-1e-6)) / 2e-6).abs() * f64::from(ONE);
                prop_assert!(error <= GRADIENT_BOUND * samples.len() as f64, "{error} of {ours}");
            }
        }
    }
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn cross_entropy_is_rounded_well(
        logits in prop::collection::vec(-20 * ONE..20 * ONE, 1..40), shift in 0..12,
    ) {
        let values = logits.iter().map(|x| x >> shift).collect();
        let logits = Matrix::new(logits.len(), values).unwrap();
        let (mut tape, exact) = (Tape::new(), real(logits.values()));
        let leaf = tape.leaf(&logits);
        let loss = tape.cross_entropy(leaf, &[0]).unwrap();
        let slopes = tape.backward(loss).unwrap()[0].rounded().unwrap();
        let ours = real(&[tape.value(loss).unwrap().values(), &slopes].concat());

        let total = log_sum_exp(&exact);
        let slopes = (0..exact.len()).map(|j| (exact[j] - total).exp() - f64::from(j == 0));
        for (ours, exact) in ours.iter().zip([total - exact[0]].into_iter().chain(slopes)) {
            prop_assert!((ours - exact).abs() * f64::from(ONE) <= SOFTMAX_BOUND, "{ours}, {exact}");
        }
    }
}
