//! The spec's ops, with the projections on the fast kernel. Those are nearly all of a pass's work.

use std::cell::RefCell;
use std::ops::Range;

use samebits_decoder::float::Flushed;
use samebits_decoder::ops::{Linear, reduce};
use samebits_decoder::{Model, Ops, Spec};
use samebits_fast::Projector;

pub struct QuickSpec(RefCell<Projector>);

impl QuickSpec {
    /// It is quick for this model's matrices.
    pub fn new(model: &Model) -> QuickSpec {
        QuickSpec(Projector::new(model).into())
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
