//! A stage may lose some of its values, or have those of another position.

use std::cell::RefCell;
use std::ops::Range;

use samebits_decoder::{Node, Slot, Spec, Stage};

use super::guess::{Constant, Guess, simplest};
use super::sample::run;
use super::{ReadBack, Sample};

/// Only so many positions at each end of a request are tried.
const AT_EACH_END: usize = 4;

pub fn named(sample: &Sample, node: &Node) -> String {
    match sample.model.config().layers > 1 && node.stage.in_layer() {
        true => format!("`{}` in layer {}", node.stage, node.layer),
        false => format!("`{}`", node.stage),
    }
}

/// Each node's result for the last of these tokens.
pub fn results(sample: &Sample, tokens: &[u32]) -> Vec<Vec<f32>> {
    let all = RefCell::new(vec![Vec::new(); sample.model.graph().nodes().len()]);
    run(&sample.model, tokens, &|step, values| {
        all.borrow_mut()[step.slot].clone_from(&values);
        values
    });
    all.into_inner()
}

pub fn live_nodes(sample: &Sample) -> Vec<(Slot, &Node, usize)> {
    let nodes =
        sample.model.graph().nodes().iter().zip(results(sample, &sample.tokens())).enumerate();
    let live = nodes.filter(|(_, (_, values))| values.iter().any(|&x| x != 0.0));
    live.map(|(slot, (node, values))| (slot, node, values.len())).collect()
}

/// The last token may get another row of a table of positions.
pub fn position(samples: &[Sample]) -> Option<ReadBack> {
    let last = samples.first()?.tokens().len() - 1;
    let words = move |row: f64| ReadBack {
        topic: "positions",
        found: format!("position {last} gets row {row} of the table of positions"),
        expected: format!("it gets row {last}"),
    };
    let has_table = live_nodes(&samples[0]).iter().any(|it| it.1.stage == Stage::PosEmbed);
    let rows =
        Constant::Among((0..2 * last + 32).filter(|_| has_table).map(|it| it as f64).collect());
    let guess = Guess::free(rows, words, move |sample, row| {
        Some(run(&sample.model, &sample.tokens(), &|step, values| {
            let mut args = step.args();
            args.position = (row as usize).min(sample.model.config().context - 1);
            let is_here = (step.node.stage, step.position) == (Stage::PosEmbed, last);
            if is_here { step.node.op.run(&Spec, &args) } else { values }
        }))
    });
    simplest(samples, &[], vec![guess])
}

/// Some elements at one end of a stage may count for nothing.
pub fn ranges(samples: &[Sample]) -> Option<ReadBack> {
    let (first, mut guesses) = (samples.first()?, Vec::new());
    for (slot, node, len) in live_nodes(first).into_iter().filter(|it| it.1.shape.window() == 1) {
        let head = first.model.config().head_dim();
        let has_heads = (Stage::QProj..=Stage::AttnOut).contains(&node.stage) && len > head;
        for period in [len].into_iter().chain(has_heads.then_some(head)) {
            let each = if period < len { "each head of " } else { "" };
            let name = format!("{each}{}", named(first, node));
            let words = move |edge: f64| ReadBack {
                topic: "terms",
                found: format!(
                    "it computes as if only the first {edge} elements of {name} counted"
                ),
                expected: format!("all {period} count"),
            };
            let edges = Constant::Among((0..period).rev().take(1024).map(|it| it as f64).collect());
            guesses.push(Guess::free(edges, words, move |sample, edge| {
                Some(run(&sample.model, &sample.tokens(), &|step, mut values| {
                    let periods = values.chunks_mut(period).filter(|_| step.slot == slot);
                    periods.for_each(|it| it.iter_mut().skip(edge as usize).for_each(|x| *x = 0.0));
                    values
                }))
            }));
        }
    }
    simplest(samples, &[], guesses)
}

/// Where the values that stand in for a stage's own come from.
#[derive(Clone, Copy)]
enum Source {
    Zero,
    Position(usize),
    OtherSequence,
}

fn replaced(
    sample: &Sample,
    (slot, node): (Slot, &Node),
    at: Range<usize>,
    source: Source,
) -> Guess {
    let name = named(sample, node);
    let places = match at.len() {
        1 => format!("position {}", at.start),
        _ => format!("positions {} to {}", at.start, at.end - 1),
    };
    let values = match source {
        Source::Zero => "zero".into(),
        Source::Position(other) => format!("that of position {other}"),
        Source::OtherSequence => "that of the other request's last token".into(),
    };
    let words = ReadBack {
        topic: "positions",
        found: format!("it computes as if {name} at {places} were {values}"),
        expected: "each position has its own".into(),
    };
    Guess::fixed(words, move |sample| {
        let tokens = sample.tokens();
        let new = match source {
            Source::Zero => Vec::new(),
            Source::Position(other) => results(sample, &tokens[..=other]).swap_remove(slot),
            Source::OtherSequence => results(sample, sample.others.first()?).swap_remove(slot),
        };
        Some(run(&sample.model, &tokens, &|step, mut values| {
            if step.slot == slot && at.contains(&step.position) {
                let new = new.iter().chain(std::iter::repeat(&0.0));
                values.iter_mut().zip(new).for_each(|(old, new)| *old = *new);
            }
            values
        }))
    })
}

/// At some positions a stage may be zero, or have another position's values.
pub fn rows(samples: &[Sample]) -> Option<ReadBack> {
    let first = samples.first()?;
    let (len, lengths) =
        (first.tokens().len(), |it: &Sample| Vec::from_iter(it.chunks.iter().map(Vec::len)));
    let samples =
        Vec::from_iter(samples.iter().filter(|it| lengths(it) == lengths(first)).cloned());
    let ends = Vec::from_iter((0..len).filter(|at| *at < AT_EACH_END || at + AT_EACH_END >= len));
    let last_chunk = len - first.chunks.last()?.len();
    let mut spans = Vec::from_iter(ends.iter().rev().map(|&at| at..at + 1));
    spans
        .extend([0..len - 1, 0..last_chunk, last_chunk..len].into_iter().filter(|it| it.len() > 1));
    let others = ends.iter().map(|&at| Source::Position(at));
    let (nodes, mut guesses) = (live_nodes(first), Vec::new());
    for source in [Source::Zero, Source::OtherSequence].into_iter().chain(others) {
        for &(slot, node, _) in nodes.iter().rev().filter(|it| it.1.shape.window() == 1) {
            guesses
                .extend(spans.iter().map(|at| replaced(first, (slot, node), at.clone(), source)));
        }
    }
    simplest(&samples, &[], guesses)
}
