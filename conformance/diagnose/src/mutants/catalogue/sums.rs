//! Faults in chapter 5.

use samebits_decoder::Ops;
use samebits_decoder::float::Num;
use samebits_decoder::ops::{attention, norm, reduce};

use crate::mutants::order::{Fold, Order};
use crate::mutants::{Faulty, Mutant, Reach};

fn ordered(name: &str, cause: &str, order: Order) -> Mutant {
    Mutant::new(&format!("sum-{name}"), "5.1", cause, move |f| f.order = Some(order))
}

fn lanes(count: usize, fold: Fold) -> Mutant {
    let (suffix, how) = match fold {
        Fold::Halves => ("", ""),
        Fold::InOrder => ("-in-order", ", added in order"),
        Fold::Pairs => ("-in-pairs", ", added in pairs"),
    };
    let cause = format!("{count} partial sums{how}");
    ordered(&format!("{count}-lanes{suffix}"), &cause, Order::Lanes(count, fold))
        .variant_of(&format!("sum-{count}-lanes"))
}

fn in_four_lanes(ops: &Faulty) -> Faulty {
    ops.with(|f| f.order = Some(Order::Lanes(4, Fold::Halves)))
}

/// Each place that sums must be tested by itself.
fn only_in(site: &str, clauses: &'static str, apply: fn(&mut Faulty)) -> Mutant {
    let cause = format!("4 partial sums, in {site} only");
    Mutant::new(&format!("{site}-4-lanes"), clauses, &cause, apply)
        .reach(Reach::Instance("sum-4-lanes"))
}

pub fn all() -> Vec<Mutant> {
    let mut all: Vec<Mutant> = [2, 4, 8, 16, 32, 64].map(|count| lanes(count, Fold::Halves)).into();
    all.extend(
        [4, 8, 16]
            .iter()
            .flat_map(|&count| [Fold::InOrder, Fold::Pairs].map(|fold| lanes(count, fold))),
    );
    all.extend([
        ordered("2-blocks", "each half is summed by itself", Order::Blocks(2)),
        ordered("4-blocks", "each quarter is summed by itself", Order::Blocks(4)),
        ordered("pairwise", "pairwise summation", Order::Pairwise),
        ordered("f64", "an f64 accumulator", Order::Wide),
        ordered("f64-products", "products and sums in f64", Order::WideProducts),
        ordered("kahan", "Kahan summation", Order::Kahan),
    ]);
    all.extend(mutants! {
        "sum-from-first-term" "5.1" "the accumulator starts at the first term, not +0":
            order = Some(Order::FromFirstTerm);
        "sum-drops-remainder" "5.1" "terms after the last full group of 8 are dropped":
            order = Some(Order::DropsRemainder(8));
        "sum-reversed" "5.1 1.5" "summed from the last term to the first":
            order = Some(Order::Reversed);
        "bias-first" "9.1" "the accumulator starts at the bias":
            op.row = Some(|ops, linear, row, x| {
                let Some(bias) = &linear.bias else { return reduce::row(ops, linear, row, x) };
                let products =
                    linear.weight.row(ops, row).into_iter().zip(x).map(|(w, &x)| ops.num(w) * x);
                products.fold(ops.num(bias[row]), |acc, product| acc + product).get()
            });
    });
    all.extend([
        only_in("matvec", "5.2", |f| {
            f.op.row = Some(|ops, linear, row, x| reduce::row(&in_four_lanes(ops), linear, row, x));
        }),
        only_in("rmsnorm", "5.3 8", |f| {
            f.op.rmsnorm =
                Some(|ops, x, gain, eps| norm::rmsnorm(&in_four_lanes(ops), x, gain, eps));
        }),
        only_in("scores", "9.2", |f| {
            f.op.scores = Some(|ops, q, keys| attention::scores(&in_four_lanes(ops), q, keys));
        }),
        only_in("softmax", "9.3 5.3", |f| {
            f.op.softmax = Some(|ops, scores| attention::softmax(&in_four_lanes(ops), scores));
        }),
        only_in("mix", "9.4", |f| {
            f.op.mix = Some(|ops, probs, values| in_four_lanes(ops).mix_by_dots(probs, values));
        }),
    ]);
    all
}
