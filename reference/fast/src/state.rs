//! §X50 and §X51 for one head and one token. Each lane has a column of the head's state.
//!
//! A state decays towards zero, so flushing often does matter. It is skipped wherever the least
//! magnitudes of the operands show that it cannot.

use samebits_decoder::ops::recurrence::HeadInputs;

use crate::Isa;
use crate::flushing::{flushed, plus, times};
use crate::isa::per_isa;
use crate::magnitude::{LeastMagnitude, least_magnitude};

/// So many columns go down the rows together, with their sums in registers.
const COLUMNS: usize = 32;

/// Those columns of one row. Any that the state lacks are zeros.
type Lanes = [f32; COLUMNS];

/// A head's state, with a row for each element of a key.
pub struct State<'a> {
    values: &'a mut [f32],
    least: LeastMagnitude,
}

impl<'a> State<'a> {
    pub fn new(isa: Isa, values: &'a mut [f32]) -> State<'a> {
        State { least: least_magnitude(isa, values), values }
    }
}

#[inline(always)]
fn product<const PLAIN: bool>(a: f32, b: f32) -> f32 {
    if PLAIN { a * b } else { times(a, b) }
}

#[inline(always)]
fn sum<const PLAIN: bool>(a: f32, b: f32) -> f32 {
    if PLAIN { a + b } else { plus(a, b) }
}

/// Some columns of a state.
struct Stretch<'a> {
    state: &'a mut [f32],
    width: usize,
    first: usize,
    len: usize,
}

impl Stretch<'_> {
    /// The sum of the rows, each first decayed and then weighted.
    #[inline(always)]
    fn recall<const PLAIN: bool>(&self, decay: f32, weights: &[f32]) -> Lanes {
        let mut sums = [0.0; COLUMNS];
        for (row, &weight) in self.state.chunks_exact(self.width).zip(weights) {
            let (row, weight) = (&row[self.first..][..self.len], flushed(weight));
            for i in 0..self.len {
                let decayed = product::<PLAIN>(row[i], decay);
                sums[i] = sum::<PLAIN>(sums[i], product::<PLAIN>(decayed, weight));
            }
        }
        sums
    }

    /// Decays each row, and adds `x` times its own factor, which is `strength` times its key. Returns
    /// what the query recalls then, and the least magnitude of the new rows.
    #[inline(always)]
    fn write<const PLAIN: bool>(&mut self, head: HeadInputs, x: &Lanes) -> (Lanes, LeastMagnitude) {
        let (mut sums, mut least) = ([0.0; COLUMNS], [LeastMagnitude::NONE; COLUMNS]);
        let rows = self.state.chunks_exact_mut(self.width);
        for ((row, &key), &query) in rows.zip(head.key).zip(head.query) {
            let (factor, query) = (times(head.strength, flushed(key)), flushed(query));
            let row = &mut row[self.first..][..self.len];
            for i in 0..self.len {
                let decayed = product::<PLAIN>(row[i], head.decay);
                row[i] = sum::<PLAIN>(decayed, product::<PLAIN>(x[i], factor));
                sums[i] = sum::<PLAIN>(sums[i], product::<PLAIN>(row[i], query));
                least[i] = least[i].min(LeastMagnitude::of_one(row[i]));
            }
        }
        (sums, least.into_iter().fold(LeastMagnitude::NONE, Ord::min))
    }
}

/// One token's way into one head's state.
struct Step<'a> {
    head: HeadInputs<'a>,
    /// Whether what is written is the value less what the key recalls.
    corrects: bool,
    least_state: LeastMagnitude,
    least_key: LeastMagnitude,
    least_query: LeastMagnitude,
}

impl Step<'_> {
    /// Returns the least magnitude of the new columns.
    #[inline(always)]
    fn advance(&self, mut stretch: Stretch, out: &mut [f32]) -> LeastMagnitude {
        let (mut head, mut x) = (self.head, [0.0; COLUMNS]);
        let (decay, own) =
            (LeastMagnitude::of_one(head.decay), stretch.first..stretch.first + stretch.len);
        x.iter_mut().zip(&head.value[own.clone()]).for_each(|(x, &v)| *x = flushed(v));
        if self.corrects {
            let recalled = match self.least_state.times(decay).never_flushes(self.least_key) {
                true => stretch.recall::<true>(head.decay, head.key),
                false => stretch.recall::<false>(head.decay, head.key),
            };
            for (x, &recalled) in x.iter_mut().zip(&recalled) {
                *x = times(plus(*x, -recalled), head.strength);
            }
            head.strength = 1.0;
        }
        let factors = self.least_key.times(LeastMagnitude::of_one(head.strength));
        let is_plain =
            self.least_state.never_flushes(decay) && LeastMagnitude::of(x).never_flushes(factors);
        let (mut sums, written) = match is_plain {
            true => stretch.write::<true>(head, &x),
            false => stretch.write::<false>(head, &x),
        };
        if is_plain && !written.never_flushes(self.least_query) {
            sums = stretch.recall::<false>(1.0, head.query);
        }
        out[own].copy_from_slice(&sums[..stretch.len]);
        written
    }
}

/// Takes a token into the state, and recalls by the query.
#[inline(always)]
fn step(head: HeadInputs, corrects: bool, State { values, least }: &mut State, out: &mut [f32]) {
    let step = Step {
        head: HeadInputs { decay: flushed(head.decay), strength: flushed(head.strength), ..head },
        corrects,
        least_state: std::mem::replace(least, LeastMagnitude::NONE),
        least_key: LeastMagnitude::of(head.key.iter().copied()),
        least_query: LeastMagnitude::of(head.query.iter().copied()),
    };
    let width = out.len();
    for first in (0..width).step_by(COLUMNS) {
        // It is inlined apart for whole stretches, whose length is then a constant.
        let written = match width - first {
            COLUMNS.. => step.advance(Stretch { state: values, width, first, len: COLUMNS }, out),
            len => step.advance(Stretch { state: values, width, first, len }, out),
        };
        *least = written.min(*least);
    }
}

per_isa! {
    /// §X50
    pub fn delta_rule(head: HeadInputs, state: &mut State, out: &mut [f32]) = |_| {
        step(head, true, state, out);
    }
}

per_isa! {
    /// §X51
    pub fn scan(head: HeadInputs, skip: f32, state: &mut State, out: &mut [f32]) = |_| {
        step(head, false, state, out);
        for (out, &x) in out.iter_mut().zip(head.value) {
            *out = plus(*out, times(flushed(x), flushed(skip)));
        }
    }
}

/// Each operand in turn is made so small that some of the products underflow, and then all of them.
#[test]
fn a_step_is_the_references_on_both_sides_of_every_shortcut() {
    use samebits_decoder::{Digest, Ops, Spec};

    let list = |len: usize, seed: usize, power: i32| {
        let value = |i: usize| ((i * 37 + seed) % 23) as f32 / 7.0 - 1.0;
        Vec::from_iter((0..len).map(|i| Spec.scale(&[value(i)], 2f32.powi(power))[0]))
    };
    let powers = [0, -40, -64, -100, -122];
    for (case, isa) in (0..5usize.pow(5)).zip(Isa::available().into_iter().cycle()) {
        let [query, key, value, decay, start] =
            [1, 5, 25, 125, 625].map(|it| powers[case / it % 5]);
        let (query, key, value) = (list(3, 1, query), list(3, 2, key), list(35, 3, value));
        let head = HeadInputs {
            query: &query,
            key: &key,
            value: &value,
            strength: 0.3,
            decay: 0.7 * 2f32.powi(decay),
        };
        for corrects in [false, true] {
            let (mut theirs, mut out) = (list(3 * 35, 4, start), [0.0; 35]);
            let mut ours = theirs.clone();
            let state = &mut State::new(isa, &mut ours);
            for _ in 0..3 {
                match corrects {
                    true => {
                        (delta_rule(isa, head, state, &mut out), Spec.delta_step(head, &mut theirs))
                    }
                    false => {
                        (scan(isa, head, 0.0, state, &mut out), Spec.scan_step(head, &mut theirs))
                    }
                };
                assert_eq!(Digest::of_floats(state.values), Digest::of_floats(&theirs), "{case}");
                assert_eq!(out[..], Spec.recall(&query, &theirs), "{case}");
            }
        }
    }
}
