//! §X17 draws from the distribution that it should.

use samebits_decoder::{Ops, Sampling, Spec};

const LOGITS: [f32; 8] = [0.5, 2.0, -1.0, 1.5, 0.0, 1.0, -3.0, 0.25];
const DRAWS: u64 = 40_000;
/// Chance exceeds this one time in a thousand, at up to 7 degrees of freedom.
const CRITICAL: f64 = 24.3;

/// Pearson's statistic against the softmax, in f64, of the `kept` tokens at `temperature`.
fn chi_squared(draw: impl Fn(u64) -> usize, temperature: f64, kept: &[usize]) -> f64 {
    let mut counts = [0.0; LOGITS.len()];
    (0..DRAWS).for_each(|i| counts[draw(i)] += 1.0);
    assert_eq!(
        kept.iter().map(|&id| counts[id]).sum::<f64>(),
        DRAWS as f64,
        "a dropped token was drawn"
    );
    let weight = |id: usize| (f64::from(LOGITS[id]) / temperature).exp();
    let expected = |id| DRAWS as f64 * weight(id) / kept.iter().map(|&id| weight(id)).sum::<f64>();
    kept.iter().map(|&id| (counts[id] - expected(id)).powi(2) / expected(id)).sum()
}

fn over_steps(temperature: f32, top_k: u32, top_p: f32) -> impl Fn(u64) -> usize {
    let sampling = Sampling::new(temperature, top_k, top_p, 1).unwrap();
    move |step| Spec.sample(&LOGITS, &sampling, step)
}

const ALL: &[usize] = &[0, 1, 2, 3, 4, 5, 6, 7];

#[test]
fn temperature_scales_the_distribution() {
    for temperature in [0.7, 1.0, 3.0] {
        assert!(chi_squared(over_steps(temperature, 0, 1.0), temperature.into(), ALL) < CRITICAL);
    }
}

#[test]
fn seeds_are_as_independent_as_steps() {
    let draw = |seed| Spec.sample(&LOGITS, &Sampling::new(1.0, 0, 1.0, seed).unwrap(), 0);
    assert!(chi_squared(draw, 1.0, ALL) < CRITICAL);
}

#[test]
fn top_k_and_top_p_keep_the_likeliest() {
    assert!(chi_squared(over_steps(1.0, 3, 1.0), 1.0, &[1, 3, 5]) < CRITICAL);
    // The running shares are 0.39, 0.62, 0.77 and 0.85. Among the best three, 0.51 and 0.81.
    assert!(chi_squared(over_steps(1.0, 0, 0.8), 1.0, &[1, 3, 5, 0]) < CRITICAL);
    assert!(chi_squared(over_steps(1.0, 3, 0.8), 1.0, &[1, 3]) < CRITICAL);
}

#[test]
fn the_test_notices_a_temperature_that_is_a_tenth_off() {
    assert!(chi_squared(over_steps(1.1, 0, 1.0), 1.0, ALL) > CRITICAL);
}
