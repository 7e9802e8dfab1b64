//! Neither a gradient nor an overflow depends on order, threads or micro-batches.

mod common;

use common::*;
use proptest::prelude::*;
use samebits_nofloat::{Error, Matrix, ONE, Parameter, Samples, Settings, Sums, Tape, Trainer};

/// Each micro-batch on a thread of its own.
fn gradient(leaves: &[Matrix], samples: &[Sample], size: usize) -> Result<Vec<Vec<i32>>, Error> {
    let parts: Vec<_> = std::thread::scope(|scope| {
        let jobs: Vec<_> =
            samples.chunks(size).map(|part| scope.spawn(|| gradients(leaves, part))).collect();
        jobs.into_iter().map(|job| job.join().unwrap()).collect()
    });
    let mut totals = SHAPES.map(|[rows, cols]| Sums::new(vec![0; rows * cols]));
    for part in parts {
        totals.iter_mut().zip(part?).try_for_each(|(total, part)| total.add(part))?;
    }
    totals.iter().map(Sums::rounded).collect()
}

fn shuffled(limit: i32) -> impl Strategy<Value = (Vec<Sample>, Vec<Sample>)> {
    samples(limit).prop_flat_map(|all| (Just(all.clone()), Just(all).prop_shuffle()))
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn any_order_and_split_gives_the_same_gradient(
        leaves in leaves(ONE), (given, other) in shuffled(2 * ONE), size in 1..12usize,
    ) {
        let whole = gradient(&leaves, &given, 12).unwrap();
        prop_assert_eq!(whole, gradient(&leaves, &other, size).unwrap());
    }

    #[test]
    fn products_are_exact_at_any_magnitude(
        (inner, cols) in (1..9usize, 1..70usize),
        values in prop::collection::vec(any::<i32>(), 9 * 70),
        shift in 0..8,
    ) {
        let values: Vec<i32> = values.iter().map(|value| value >> shift).collect();
        let (x, by) = (&values[..inner], &values[inner..][..inner * cols]);
        let (weights, mut tape) = (Matrix::new(cols, vec![0; cols]).unwrap(), Tape::new());
        let w = tape.leaf(&weights);
        let inputs = [(1, x), (cols, by)].map(|(cols, v)| Matrix::new(cols, v.into()).unwrap());
        let inputs = inputs.map(|matrix| tape.input(matrix));
        let product = tape.matmul(inputs[0], w).unwrap();
        let root = tape.mul(product, inputs[1]).unwrap();
        let term = |i: usize, j: usize| i128::from(x[i]) * i128::from(by[i * cols + j]);
        let exact: Vec<i128> = (0..cols).map(|j| (0..inner).map(|i| term(i, j)).sum()).collect();
        prop_assert_eq!(tape.backward(root).unwrap()[0].exact(), exact);
    }
}

#[test]
fn near_the_limit_an_overflow_is_the_same_in_any_order_too() {
    let outcomes = std::cell::RefCell::new(Vec::new());
    let cases = (leaves(3 * ONE), shuffled(6 * ONE), 1..12usize);
    proptest!(seeded(), |((leaves, (given, other), size) in cases)| {
        let whole = gradient(&leaves, &given, 12);
        prop_assert_eq!(&whole, &gradient(&leaves, &other, size));
        outcomes.borrow_mut().push(whole.err());
    });
    let outcomes = outcomes.into_inner();
    assert!(outcomes.contains(&None) && outcomes.contains(&Some(Error::Overflow)));
}

#[test]
fn a_run_has_the_same_bytes_on_any_threads_and_when_resumed() {
    let pixels = (0..23 * 6).map(|i: u32| (i * i * 37) as u8).collect();
    let samples = Samples::new(pixels, (0..23).map(|i| i % 3).collect()).unwrap();
    let mut settings = Settings::new(vec![6, 9, 3]);
    (settings.batch, settings.epochs) = (10, 4);
    let run = |threads, arrange: fn(&mut [u32])| {
        let mut trainer = Trainer::new(settings.clone(), &samples).unwrap();
        while trainer.step_arranged(threads, arrange).unwrap().is_some() {
            if threads == 3 {
                let (state, chain) = (trainer.parameters().into(), trainer.chain());
                trainer = Trainer::resume(settings.clone(), &samples, state, chain).unwrap();
            }
        }
        (trainer.parameters().to_vec(), trainer.chain())
    };
    let first = run(1, |_| ());
    assert_eq!(first.1.len(), 13);
    assert_eq!(first, run(3, |batch| batch.reverse()));
    assert_eq!(first, run(16, |batch| batch.sort_unstable()));
    assert_ne!(first, run(1, |batch| batch[0] = batch[1]));
}

#[test]
fn updates_far_below_the_last_place_add_up() {
    let mut weight = Parameter::new(Matrix::new(1, vec![ONE]).unwrap());
    (0..1 << 16).for_each(|_| weight.update(&[3], 1 << 16, 0).unwrap());
    assert_eq!(weight.value().values(), [ONE - 3]);
}

#[test]
fn a_state_that_leaves_64_bits_is_an_overflow() {
    for (weight, velocity, gradient) in [(i64::MIN, 0, 1), (0, i64::MAX, i32::MAX)] {
        let mut state = Parameter::from_state(1, [vec![weight], vec![velocity]]).unwrap();
        assert_eq!(state.update(&[gradient], u32::MAX, u16::MAX), Err(Error::Overflow));
    }
}
