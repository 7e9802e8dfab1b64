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
    vec![
        Mutant::new("no-flush", "1.3", "subnormals are not flushed", no_flush),
        Mutant::new(
            "flush-results-only",
            "1.3",
            "subnormal operands are kept (FTZ without DAZ)",
            |f| {
                f.mode.keep_operands = true;
            },
        ),
        Mutant::new(
            "flush-operands-only",
            "1.3",
            "subnormal results are kept (DAZ without FTZ)",
            |f| {
                f.mode.results = Results::Never;
            },
        ),
        Mutant::new("flush-loses-sign", "1.3", "a flushed result is always +0", |f| {
            f.mode.results = Results::Unsigned;
        }),
        Mutant::new(
            "no-flush-on-workers",
            "1.3 5.2",
            "later rows are not flushed, as on a worker thread",
            |f| {
                f.op.row =
                    Some(|ops, linear, row, x| match row < linear.weight.rows().div_ceil(2) {
                        true => reduce::row(ops, linear, row, x),
                        false => reduce::row(&ops.with(no_flush), linear, row, x),
                    });
            },
        ),
        Mutant::new(
            "flush-before-rounding",
            "X1",
            "results are flushed before rounding, as on Arm",
            |f| {
                f.mode.results = Results::BeforeRounding;
            },
        ),
        Mutant::new(
            "flush-after-underflow",
            "X1",
            "results are flushed after gradual underflow",
            |f| {
                f.mode.results = Results::IfSubnormal;
            },
        ),
        Mutant::new("fma", "1.4", "fused multiply-add", |f| f.mode.fuse = Some(Fuse::Left)),
        Mutant::new(
            "fma-second-product",
            "1.4",
            "fused multiply-add, of the second of two products",
            |f| {
                f.mode.fuse = Some(Fuse::Right);
            },
        )
        .variant_of("fma"),
        Mutant::new("fma-in-matvec", "1.4 5.2", "fused multiply-add, in projections only", |f| {
            f.op.row = Some(|ops, linear, row, x| {
                reduce::row(&ops.with(|f| f.mode.fuse = Some(Fuse::Left)), linear, row, x)
            });
        })
        .reach(Reach::Instance("fma")),
        Mutant::new(
            "reciprocal",
            "1.6",
            "a product with the reciprocal stands for division",
            |f| {
                f.mode.reciprocal = true;
            },
        ),
        Mutant::new("widen-through-f16", "4", "weights are converted to f16", |f| {
            f.op.widen = Some(|_, bits| through_f16(reduce::widen(bits)));
        }),
        Mutant::new("widen-flushes", "4 1.3", "widening flushes subnormal weights", |f| {
            f.op.widen = Some(|_, bits| Flushed::new(reduce::widen(bits)).get());
        }),
    ]
}
