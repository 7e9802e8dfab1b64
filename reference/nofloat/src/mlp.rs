//! §X26: the network, on one thread's share of the samples.

use crate::rules::{Rules, divide};
use crate::{Error, Matrix, Node, Parameter, Samples, Sums, Tape};

/// The logits of some samples. `parameters` are each layer's weights and then its biases.
fn logits<'a, R: Rules>(
    tape: &mut Tape<'a, R>,
    parameters: &'a [Parameter],
    samples: &Samples,
    chosen: &[u32],
) -> Result<Node, Error> {
    let levels: [i32; 256] = std::array::from_fn(|byte| divide((byte as i128) << 16, 255) as i32);
    let mut pixels = Vec::with_capacity(chosen.len() * samples.width());
    for &index in chosen {
        pixels.extend(samples.get(index).0.iter().map(|&byte| levels[usize::from(byte)]));
    }
    let mut x = tape.input(Matrix::new(samples.width(), pixels)?);
    for (layer, pair) in parameters.chunks(2).enumerate() {
        let (weights, biases) = (tape.leaf(pair[0].value()), tape.leaf(pair[1].value()));
        let input = if layer == 0 { x } else { tape.relu(x)? };
        let product = tape.matmul(input, weights)?;
        x = tape.add(product, biases)?;
    }
    Ok(x)
}

/// The sum of the samples' losses, and of their gradients.
pub fn gradients(
    rules: impl Rules,
    parameters: &[Parameter],
    samples: &Samples,
    chosen: &[u32],
) -> Result<(i64, Vec<Sums>), Error> {
    let mut tape = Tape::with_rules(rules);
    let logits = logits(&mut tape, parameters, samples, chosen)?;
    let labels: Vec<u32> = chosen.iter().map(|&index| samples.get(index).1.into()).collect();
    let losses = tape.cross_entropy(logits, &labels)?;
    let loss = tape.value(losses)?.values().iter().map(|&loss| i64::from(loss)).sum();
    Ok((loss, tape.backward(losses)?))
}

/// How many of the samples have their label as the first of their greatest logits.
pub fn correct(
    parameters: &[Parameter],
    samples: &Samples,
    chosen: &[u32],
) -> Result<usize, Error> {
    let mut tape = Tape::new();
    let logits = logits(&mut tape, parameters, samples, chosen)?;
    let is_right = |(row, index): &(&[i32], &u32)| {
        let first_best = (0..row.len()).rev().max_by_key(|&class| row[class]);
        first_best == Some(samples.get(**index).1.into())
    };
    Ok(tape.value(logits)?.each_row().zip(chosen).filter(is_right).count())
}
