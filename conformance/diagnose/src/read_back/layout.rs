//! The decoder may take a matrix's rows or columns from other places, or from its neighbours'.

use std::sync::Arc;

use samebits_decoder::Weight;

use super::guess::Guess;
use super::weights::{kind_of, label, live, logits_with, sibling, values, words};
use super::{ReadBack, Sample};
use crate::faults::transpose;

/// The matrices that files and engines keep as one.
const FUSED: [&[&str]; 3] =
    [&["q_proj", "k_proj", "v_proj"], &["k_proj", "v_proj"], &["gate_proj", "up_proj"]];
/// So many indices show a pattern.
const SHOWN: usize = 4;

/// For each index, the one that is read in its place.
type Order = Vec<usize>;

fn divisors(count: usize) -> impl Iterator<Item = usize> + Clone {
    (1..=count).filter(move |it| count.is_multiple_of(*it))
}

/// Each way to see `count` things as `[outer, a, b, inner]` and to swap `a` with `b`, and then each way
/// to reverse `a`.
fn reorderings(count: usize) -> Vec<Order> {
    let mut all = Vec::new();
    for inner in divisors(count) {
        for a in divisors(count / inner).skip(1) {
            for b in divisors(count / inner / a) {
                let source = |at: usize| {
                    let (block, within) = (at / inner / (a * b), at / inner % (a * b));
                    let within = if b == 1 { a - 1 - within } else { within % b * a + within / b };
                    (block * a * b + within) * inner + at % inner
                };
                all.push((0..count).map(source).collect());
            }
        }
    }
    all
}

/// The ways to misread a fused matrix whose parts have these heights: as one for each of some ranks,
/// the reverse of that, with the parts in another order, and with one part at another offset.
fn misreadings(heights: &[usize]) -> Vec<Order> {
    let starts =
        Vec::from_iter((0..heights.len()).map(|part| heights[..part].iter().sum::<usize>()));
    let (total, parts, mut all) =
        (heights.iter().sum::<usize>(), || starts.iter().zip(heights), Vec::new());
    for ranks in divisors(heights[0]).skip(1).filter(|it| heights.iter().all(|all| all % it == 0)) {
        let share = |rank| {
            parts().flat_map(move |(start, height)| {
                (0..height / ranks).map(move |row| start + rank * height / ranks + row)
            })
        };
        let dealt: Order = (0..ranks).flat_map(share).collect();
        let mut gathered = vec![0; total];
        dealt.iter().enumerate().for_each(|(to, &from)| gathered[from] = to);
        all.extend([gathered, dealt]);
    }
    all.extend(starts[1..].iter().map(|start| (0..total).map(|at| (at + start) % total).collect()));
    for (&start, &height) in parts() {
        let moved = |to: usize| {
            (0..total)
                .map(|at| if (start..start + height).contains(&at) { at - start + to } else { at })
                .collect()
        };
        all.extend((0..=total - height).step_by(2).filter(|&to| to != start).map(moved));
    }
    all
}

fn listed(indices: &[usize]) -> String {
    Vec::from_iter(indices.iter().map(usize::to_string)).join(", ") + ", …"
}

/// The first few places where an order departs from the plain one, and what it has there.
fn departure(order: &[usize], first_source: usize) -> Option<[String; 2]> {
    let first = (0..order.len()).find(|&at| order[at] != first_source + at)?;
    let places = Vec::from_iter((first.saturating_sub(1)..order.len()).take(SHOWN));
    Some([listed(&places), listed(&Vec::from_iter(places.iter().map(|&at| order[at])))])
}

fn names(kinds: &[String]) -> String {
    Vec::from_iter(kinds.iter().map(|it| label(it))).join(" and ")
}

fn transposed(kinds: Vec<String>) -> Guess {
    Guess::fixed(words(format!("{} were transposed", names(&kinds))), move |sample| {
        logits_with(sample, |weight| {
            let mut all =
                kinds.contains(&kind_of(weight).into()).then(|| values(&sample.model, weight))?;
            let len = all.len() / experts_in(sample, weight);
            all.chunks_mut(len).for_each(|it| transpose(it, weight.shape[1]));
            Some(all)
        })
    })
}

fn experts_in(sample: &Sample, weight: &Weight) -> usize {
    let experts = sample.model.config().extensions.experts.as_ref();
    experts.filter(|_| weight.name.contains(".experts.")).map_or(1, |it| it.count)
}

/// The rows, or else the columns, of each of these matrices are in this order. A shorter order repeats.
fn reordered(kinds: Vec<String>, order: Order, of_rows: bool) -> Option<Guess> {
    let ([places, sources], lines) =
        (departure(&order, 0)?, if of_rows { "rows" } else { "columns" });
    let found = format!("{lines} {places} of {} were {lines} {sources}", names(&kinds));
    Some(Guess::fixed(words(found), move |sample| {
        logits_with(sample, |weight| {
            let old =
                kinds.contains(&kind_of(weight).into()).then(|| values(&sample.model, weight))?;
            let (cols, len) = (weight.shape[1], order.len());
            let unit = if of_rows { cols } else { 1 };
            let source =
                |at: usize| (at / unit / len * len + order[at / unit % len]) * unit + at % unit;
            (0..old.len()).map(|at| old.get(source(at)).copied()).collect()
        })
    }))
}

/// Each expert, if there are any, has a fused matrix of its own.
fn misread(kinds: Arc<[String]>, heights: &[usize], order: Order) -> Option<Guess> {
    let start = |part: usize| heights[..part].iter().sum::<usize>();
    let of_part =
        |part: usize| Some((part, departure(&order[start(part)..start(part + 1)], start(part))?));
    // With one token, only the last part shows.
    let (part, [places, sources]) = (0..heights.len()).rev().find_map(of_part)?;
    let (name, whole) = (label(&kinds[part]), names(&kinds));
    let words = ReadBack {
        expected: format!("its rows start at row {} there, and follow one another", start(part)),
        ..words(format!("rows {places} of {name} were rows {sources} of {whole} together"))
    };
    Some(Guess::fixed(words, move |sample| {
        logits_with(sample, |weight| {
            let own = kinds.iter().position(|it| it == kind_of(weight))?;
            let parts = kinds
                .iter()
                .map(|it| Some(values(&sample.model, sibling(&sample.model, weight, it)?)));
            let (parts, cols): (Vec<_>, _) = (parts.collect::<Option<_>>()?, weight.shape[1]);
            let (experts, mut new) = (experts_in(sample, weight), Vec::new());
            for expert in 0..experts {
                let of_expert =
                    parts.iter().flat_map(|it| it.chunks(it.len() / experts).nth(expert));
                let rows = Vec::from_iter(of_expert.flat_map(|it| it.chunks(cols)));
                let first = parts[..own].iter().map(Vec::len).sum::<usize>() / experts / cols;
                (rows.len() == order.len()).then_some(())?;
                let sources = &order[first..][..weight.shape[0] / experts];
                sources.iter().for_each(|&row| new.extend_from_slice(rows[row]));
            }
            Some(new)
        })
    }))
}

pub fn guesses(sample: &Sample) -> Vec<Guess> {
    let mut matrices = live(&sample.model);
    matrices.retain(|it| it.shape.len() == 2);
    let kinds = |test: &dyn Fn(&Weight) -> bool| {
        Vec::from_iter(matrices.iter().filter(|it| test(it)).map(|it| kind_of(it).to_string()))
    };
    let is_among = |weight: &Weight, ends: &[&str]| ends.iter().any(|it| weight.name.contains(it));
    let in_layers = |it: &Weight| kind_of(it) != it.name;
    let mut sets = Vec::from_iter(matrices.iter().map(|it| vec![kind_of(it).to_string()]));
    let together =
        [kinds(&|it| is_among(it, &["q_proj", "k_proj"])), kinds(&|it| is_among(it, FUSED[2]))];
    sets.extend(together.into_iter().filter(|it| !it.is_empty()));

    let wider = [
        kinds(&in_layers),
        kinds(&|it| in_layers(it) && it.shape[0] == it.shape[1] * experts_in(sample, it)),
    ];
    let mut guesses = Vec::from_iter(sets.iter().chain(&wider).cloned().map(transposed));
    for ends in FUSED {
        let Some(last) = matrices.iter().find(|it| is_among(it, &ends[ends.len() - 1..])) else {
            continue;
        };
        let kinds: Arc<[String]> =
            ends.iter().map(|it| kind_of(last).replace(ends[ends.len() - 1], it)).collect();
        let height = |kind: &String| {
            Some(sibling(&sample.model, last, kind)?.shape[0] / experts_in(sample, last))
        };
        let Some(heights) = kinds.iter().map(height).collect::<Option<Vec<_>>>() else { continue };
        let each = misreadings(&heights).into_iter();
        guesses.extend(each.filter_map(|order| misread(kinds.clone(), &heights, order)));
    }
    for (of_rows, set) in
        [true, false].into_iter().flat_map(|it| sets.iter().map(move |set| (it, set)))
    {
        let own = matrices.iter().filter(|it| set.contains(&kind_of(it).into()));
        let count = own.map(|it| it.shape[usize::from(!of_rows)]).min().filter(|&it| it <= 1024);
        let orders = count.into_iter().flat_map(reorderings);
        guesses.extend(orders.filter_map(|order| reordered(set.clone(), order, of_rows)));
    }
    guesses
}
