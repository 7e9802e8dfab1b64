//! A network that uses every op.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use samebits_nofloat::{Error, Matrix, Node, Sums, Tape};

pub const INPUTS: usize = 5;
pub const HIDDEN: usize = 35;
pub const OUTPUTS: usize = 3;
/// The rows and columns of its leaves: weights, biases, gains, and weights again.
pub const SHAPES: [[usize; 2]; 4] = [[INPUTS, HIDDEN], [1, HIDDEN], [1, HIDDEN], [OUTPUTS, HIDDEN]];

#[derive(Clone, Debug)]
pub struct Sample {
    pub x: Vec<i32>,
    pub target: Vec<i32>,
    pub label: u32,
}

pub fn seeded() -> ProptestConfig {
    ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() }
}

pub fn leaves(limit: i32) -> impl Strategy<Value = Vec<Matrix>> {
    let matrix = |[rows, cols]: [usize; 2]| {
        prop::collection::vec(-limit..=limit, rows * cols)
            .prop_map(move |v| Matrix::new(cols, v).unwrap())
    };
    SHAPES.map(matrix).prop_map(Vec::from)
}

pub fn samples(limit: i32) -> impl Strategy<Value = Vec<Sample>> {
    let values = |len| prop::collection::vec(-limit..=limit, len);
    let sample = (values(INPUTS), values(OUTPUTS), 0..OUTPUTS as u32);
    prop::collection::vec(sample.prop_map(|(x, target, label)| Sample { x, target, label }), 1..12)
}

pub fn gradients(leaves: &[Matrix], samples: &[Sample]) -> Result<Vec<Sums>, Error> {
    let mut tape = Tape::new();
    let leaves: Vec<Node> = leaves.iter().map(|leaf| tape.leaf(leaf)).collect();
    let x = tape.input(Matrix::new(INPUTS, samples.iter().flat_map(|s| s.x.clone()).collect())?);
    let target = samples.iter().flat_map(|s| s.target.clone()).collect();
    let target = tape.input(Matrix::new(OUTPUTS, target)?);
    let product = tape.matmul(x, leaves[0])?;
    let biased = tape.add(product, leaves[1])?;
    let active = tape.relu(biased)?;
    let scaled = tape.mul(active, leaves[2])?;
    let out = tape.matvec(leaves[3], scaled)?;
    let squared = tape.squared_error(out, target)?;
    let entropy = tape.cross_entropy(out, &samples.iter().map(|s| s.label).collect::<Vec<_>>())?;
    let loss = tape.add(squared, entropy)?;
    tape.backward(loss)
}
