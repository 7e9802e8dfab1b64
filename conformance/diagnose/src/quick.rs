//! The spec's projections and their bounds, on the fast kernels. They are nearly all of a pass's work.

use std::cell::RefCell;
use std::ops::Range;
use std::rc::Rc;

use samebits_decoder::float::Flushed;
use samebits_decoder::ops::{Args, Bounds, Linear, reduce};
use samebits_decoder::{Model, Op, Ops, Spec};
use samebits_fast::{Isa, Projector};

pub struct QuickSpec(pub Rc<RefCell<Projector>>);

impl QuickSpec {
    /// It is quick for this model's matrices.
    pub fn new(model: &Model) -> QuickSpec {
        QuickSpec(Rc::new(Projector::new(model).into()))
    }
}

impl Ops for QuickSpec {
    type Num = Flushed;

    #[inline(always)]
    fn num(&self, x: f32) -> Flushed {
        Flushed::new(x)
    }

    fn project_rows(&self, linear: &Linear, rows: Range<usize>, x: &[f32]) -> Vec<f32> {
        match (self.0.borrow_mut().dots(linear.weight, rows.clone(), x), linear.bias) {
            (Some(dots), Some(bias)) => Spec.residual(&dots, &bias[rows]),
            (Some(dots), None) => dots,
            (None, _) => reduce::project_rows(&Spec, linear, rows, x),
        }
    }
}

/// The rows of its matrix that a projection uses, each stretch with its input. Other ops have none.
pub fn parts_of<'a>(op: Op, args: &Args<'a>) -> Vec<(Range<usize>, &'a [f32])> {
    match (op, args.matrix) {
        (Op::ExpertMatvec(op), _) => op.parts(args).collect(),
        (Op::Matvec(_), Some(matrix)) => vec![(0..matrix.rows(), args.inputs[0])],
        _ => Vec::new(),
    }
}

/// [`Op::bound`], if the op is a projection by bf16 weights.
pub fn projection_bounds(op: Op, args: &Args, bounds: Bounds) -> Option<Vec<f64>> {
    let (weights, parts, mut all) = (args.matrix?.bf16()?, parts_of(op, args), Vec::new());
    for (rows, x) in &parts {
        let x = Vec::from_iter(x.iter().map(|&x| f64::from(x.abs())));
        Isa::default().vectorise(
            #[inline(always)]
            || {
                for row in rows.clone() {
                    let bias = args.vector.map_or(0.0, |bias| f64::from(bias[row].abs()));
                    let size = sum_of_magnitudes(&weights[row * x.len()..][..x.len()], &x);
                    all.push(bounds.dot_of_size(x.len(), size + bias));
                }
            },
        );
    }
    (!parts.is_empty()).then_some(all)
}

#[inline(always)]
fn sum_of_magnitudes(weights: &[u16], magnitudes: &[f64]) -> f64 {
    const SUMS: usize = 32;
    let term = |weight: u16, x: f64| f64::from(reduce::widen(weight & 0x7FFF)) * x;
    let ((weights, last), (magnitudes, rest)) =
        (weights.as_chunks::<SUMS>(), magnitudes.as_chunks::<SUMS>());
    let mut sums = [0.0; SUMS];
    for (weights, x) in weights.iter().zip(magnitudes) {
        for i in 0..SUMS {
            sums[i] += term(weights[i], x[i]);
        }
    }
    last.iter().zip(rest).map(|(&weight, &x)| term(weight, x)).chain(sums).sum()
}

#[test]
fn the_bounds_are_those_of_the_op() {
    use samebits_decoder::ops::experts::ExpertMatvec;
    use samebits_decoder::ops::reduce::Matvec;
    use samebits_decoder::ops::{InputErrors, Matrix};

    let values = |len: usize| Vec::from_iter((0..len).map(|i| (i * 37 % 19) as f32 - 8.5));
    let (matrix, x, bias) =
        (Matrix::narrowest(75, &values(6 * 75)).unwrap(), values(75), values(6));
    let mut args = Args::new(vec![&x, &[0.5, 0.0, 0.5]]);
    (args.matrix, args.vector) = (Some(&matrix), Some(&bias[..]));
    for op in [Op::from(Matvec), Op::from(ExpertMatvec { chosen: 2 })] {
        let bounds = Bounds::new(8, -126);
        let plain = op.bound(bounds, &args, &InputErrors::default(), &[]);
        assert_eq!(projection_bounds(op, &args, bounds), Some(plain));
    }
}
