//! Faults in chapters 1 and 4.

use samebits_decoder::float::{Flushed, Num};
use samebits_decoder::ops::reduce;

use super::through_f16;
use crate::mutants::float::{Fuse, Results};
use crate::mutants::{Faulty, Mutant, Reach};

fn no_flush(f: &mut Faulty) {
    (f.mode.keep_operands, f.mode.results) = (true, Results::Never);
}

pub fn all() -> Vec<Mutant> {
    let unflushed = Mutant::new("no-flush", "1.3", "subnormals are not flushed", no_flush);
    let others = mutants! {
        "flush-results-only" "1.3" "subnormal operands are kept (FTZ without DAZ)":
            mode.keep_operands = true;
        "flush-operands-only" "1.3" "subnormal results are kept (DAZ without FTZ)":
            mode.results = Results::Never;
        "flush-loses-sign" "1.3" "a flushed result is always +0":
            mode.results = Results::Unsigned;
        "no-flush-on-workers" "1.3 5.2" "later rows are not flushed, as on a worker thread":
            op.row = Some(|ops, linear, row, x| match row < linear.weight.rows().div_ceil(2) {
                true => reduce::row(ops, linear, row, x),
                false => reduce::row(&ops.with(no_flush), linear, row, x),
            });
        "flush-before-rounding" "X1" "results are flushed before rounding, as on Arm":
            mode.results = Results::BeforeRounding;
        "flush-after-underflow" "X1" "results are flushed after gradual underflow":
            mode.results = Results::IfSubnormal;
        "fma" "1.4" "fused multiply-add":
            mode.fuse = Some(Fuse::Left);
        "fma-second-product" "1.4" "fused multiply-add, of the second of two products"
        .variant_of("fma"):
            mode.fuse = Some(Fuse::Right);
        "fma-in-matvec" "1.4 5.2" "fused multiply-add, in projections only"
        .reach(Reach::Instance("fma")):
            op.row = Some(|ops, linear, row, x| {
                reduce::row(&ops.with(|f| f.mode.fuse = Some(Fuse::Left)), linear, row, x)
            });
        "reciprocal" "1.6" "a product with the reciprocal stands for division":
            mode.reciprocal = true;
        "widen-through-f16" "4" "weights are converted to f16":
            op.widen = Some(|_, bits| through_f16(reduce::widen(bits)));
        "widen-flushes" "4 1.3" "widening flushes subnormal weights":
            op.widen = Some(|_, bits| Flushed::new(reduce::widen(bits)).get());
    };
    [unflushed].into_iter().chain(others).collect()
}
