//! Weights that survive quantisation: each row has only zeros and one other value.
//!
//! A quantiser scales a block by its extremes, so it keeps both of those as they are.

use samebits_decoder::{Model, Spec, Tensor};
use samebits_protocol::Integers;

use super::Span;

impl Span {
    pub fn of(weights: Integers) -> Span {
        if weights.per_tensor { Span::Tensor } else { Span::Row }
    }
}

/// The one value that is not zero, or zero if all are.
fn only_value(values: &[f32]) -> Option<f32> {
    let first = values.iter().copied().find(|&x| x != 0.0).unwrap_or(0.0);
    values.iter().all(|&x| x == 0.0 || x == first).then_some(first)
}

/// Keeps the places of its greatest values of one sign, and its length. With more than the root of its
/// width, the rows of one matrix would all point the same way.
fn flatten(row: &mut [f32]) {
    let sign =
        row.iter().copied().max_by(|a, b| a.abs().total_cmp(&b.abs())).map_or(0.0, f32::signum);
    let mut sizes = Vec::from_iter(row.iter().map(|x| x * sign).filter(|&x| x > 0.0));
    sizes.sort_by(|a, b| b.total_cmp(a));
    let Some(&least) = sizes.get(row.len().isqrt()).or(sizes.last()) else { return };
    let kept = sizes.iter().filter(|&&x| x >= least).count();
    let squares: f64 = row.iter().map(|&x| f64::from(x) * f64::from(x)).sum();
    let value = sign * (squares / kept as f64).sqrt() as f32;
    row.iter_mut().for_each(|x| *x = if *x * sign >= least { value } else { 0.0 });
}

/// Makes a weight two-valued, if it is a matrix. One that is so already stays as it is.
pub fn make(values: &mut [f32], shape: &[usize], span: Span) {
    let &[_, cols] = shape else { return };
    values.chunks_mut(cols).filter(|row| only_value(row).is_none()).for_each(flatten);
    if span == Span::Tensor {
        let sizes = values.iter().filter(|&&x| x != 0.0).map(|&x| f64::from(x.abs()));
        let mean = (sizes.clone().sum::<f64>() / sizes.count() as f64) as f32;
        values.iter_mut().filter(|x| **x != 0.0).for_each(|x| *x = mean.copysign(*x));
    }
}

/// Whether every matrix of a model is two-valued.
pub fn is(model: &Model, span: Span) -> bool {
    model.graph().weights().all(|weight| {
        let Some(Tensor::Matrix(matrix)) = model.tensor(weight) else { return true };
        let rows = (0..matrix.rows()).map(|row| Some(only_value(&matrix.row(&Spec, row))?.abs()));
        let sizes = rows.collect::<Option<Vec<_>>>();
        sizes.is_some_and(|it| span == Span::Row || only_value(&it).is_some())
    })
}

#[test]
fn a_row_keeps_its_length_and_a_second_time_changes_nothing() {
    let mut all =
        [0.1, -3.0, 0.5, -2.0, 0.2, -1.0, 0.0, -0.3, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 7.0, 0.0];
    let length = |row: &[f32]| row.iter().map(|x| x * x).sum::<f32>().sqrt();
    let before = length(&all[..8]);
    make(&mut all, &[2, 8], Span::Row);
    assert_eq!(all.map(|x| x < 0.0)[..8], [false, true, false, true, false, true, false, false]);
    assert!((length(&all[..8]) - before).abs() < 1e-5 && all[14] == 7.0);
    let once = all;
    make(&mut all, &[2, 8], Span::Row);
    assert_eq!(all, once);
    make(&mut all, &[2, 8], Span::Tensor);
    assert_eq!(all[14], -all[1]);
}
