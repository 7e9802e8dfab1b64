//! What parts a decoder's wrong records from its right ones: their place, or their model.

use samebits_decoder::Config;

use super::candidate::CandidateCause;
use super::comparison::Comparison;
use crate::edit::Location;

/// A condition describes a fault if this share of what meets it is wrong.
const TELLING: f64 = 0.7;
/// It must also spare so many right records, or models.
const SPARED: usize = 3;

/// Some words, and the clause that they point to.
pub type Onset = (String, Option<&'static str>);

struct Record {
    at: Location,
    is_wrong: bool,
}

/// Something about a record that can be counted. A fault may start at some count.
struct Measure {
    of: fn(&Location) -> usize,
    /// A fault that starts before this has no pattern: at position 0, attention and RoPE do nothing.
    least: usize,
    /// From the least count that is wrong, and the least that may be.
    describe: fn(usize, usize) -> String,
    clause: Option<&'static str>,
}

fn from(what: &str, first: usize, earliest: usize) -> String {
    match earliest < first {
        true => format!("from {what} {first} on, or from as early as {earliest}"),
        false => format!("from {what} {first} on"),
    }
}

/// The greatest power of two that divides `count`, if it is a one-token step.
fn block(at: &Location, count: usize) -> usize {
    if at.chunk.len() == 1 && count > 0 { 1 << count.trailing_zeros() } else { 0 }
}

const MEASURES: [Measure; 8] = [
    Measure {
        of: |at| usize::from(at.chunk.len() == 1 && at.position > 0),
        least: 1,
        describe: |_, _| "only in one-token steps".into(),
        clause: Some("X7"),
    },
    Measure {
        of: |at| usize::from(at.chunk.len() > 1),
        least: 1,
        describe: |_, _| "only in chunks of several tokens".into(),
        clause: Some("X7"),
    },
    Measure {
        of: |at| usize::from(at.chunk.len() > 1 && at.chunk.start > 0),
        least: 1,
        describe: |_, _| "only in later chunks of several tokens".into(),
        clause: Some("X7"),
    },
    Measure {
        of: |at| at.position,
        least: 2,
        describe: |first, earliest| from("position", first, earliest),
        clause: None,
    },
    Measure {
        of: |at| at.index_in_chunk() + 1,
        least: 3,
        describe: |first, earliest| from("a chunk's token", first, earliest),
        clause: Some("X7"),
    },
    Measure {
        of: |at| block(at, at.position + 1),
        least: 8,
        describe: |len, _| format!("in a one-token step that fills a block of {len}"),
        clause: Some("3.5"),
    },
    Measure {
        of: |at| block(at, at.position),
        least: 8,
        describe: |len, _| format!("in a one-token step that starts a block of {len}"),
        clause: Some("3.5"),
    },
    Measure {
        of: |at| at.layer,
        least: 1,
        describe: |first, earliest| from("layer", first, earliest),
        clause: None,
    },
];

fn records(comparison: &Comparison, causes: &[CandidateCause]) -> Vec<Record> {
    let judged = comparison.targets.iter().zip(comparison.judge_each(causes));
    let judged = judged.filter(|(_, judged)| judged.share > 1.0 || judged.too_noisy.is_none());
    let mut records: Vec<Record> = judged
        .map(|(it, judged)| Record { at: comparison.location(it), is_wrong: judged.share > 1.0 })
        .collect();
    // Without stages, a fault at one position may spoil the later ones too.
    if let Some(first) = records.iter().position(|it| it.is_wrong && comparison.is_whole_pass()) {
        records.truncate(first + 1);
    }
    records
}

/// The measure that best parts the wrong records from the right ones.
pub fn in_place(
    wrong: &[&Comparison],
    right: &[&Comparison],
    causes: &[CandidateCause],
) -> Option<Onset> {
    let mut records: Vec<Record> = wrong.iter().flat_map(|it| records(it, causes)).collect();
    for comparison in right {
        let locations = comparison.targets.iter().map(|target| comparison.location(target));
        records.extend(locations.map(|at| Record { at, is_wrong: false }));
    }
    let wrong = || records.iter().filter(|record| record.is_wrong);
    let describe = |measure: &Measure| {
        let first = wrong().map(|record| (measure.of)(&record.at)).min()?;
        let (met, spared): (Vec<_>, Vec<_>) =
            records.iter().partition(|record| (measure.of)(&record.at) >= first);
        let spared = || spared.iter().filter(|record| record.at.position > 0);
        let share = wrong().count() as f64 / met.len() as f64;
        let earliest = spared().map(|record| (measure.of)(&record.at) + 1).max()?;
        (first >= measure.least && share >= TELLING && spared().count() >= SPARED)
            .then(|| (share, (measure.describe)(first, earliest), measure.clause))
    };
    let best = MEASURES.iter().rev().filter_map(describe).max_by(|a, b| a.0.total_cmp(&b.0));
    best.map(|(_, words, clause)| (words, clause))
}

/// What a model may have, with the clause on it.
type Trait = (&'static str, &'static str, fn(&Config) -> bool);

fn is_ragged(config: &Config, block: usize) -> bool {
    let widths = [config.hidden, config.intermediate, config.q_dim()];
    widths.iter().any(|width| !width.is_multiple_of(block))
}

const TRAITS: [Trait; 14] = [
    ("norms of q and k", "X13", |it| it.extensions.qk_norm),
    ("a window", "X15", |it| !it.extensions.windowed.is_empty()),
    ("RoPE scaling", "X14", |it| it.extensions.rope_scaling.is_some()),
    ("layers without RoPE", "X16", |it| !it.extensions.unrotated.is_empty()),
    ("a head size of their own", "X11", |it| it.q_dim() != it.hidden),
    ("biases", "9.1", |it| it.qkv_bias || it.extensions.o_bias || it.extensions.mlp_bias),
    ("a tied head", "11.1", |it| it.tied),
    ("several KV heads", "9.1", |it| it.kv_heads > 1),
    ("heads that share a KV head", "9.1", |it| it.kv_heads < it.heads),
    ("several layers", "3.5", |it| it.layers > 1),
    ("a width that is no multiple of 4", "5.2", |it| is_ragged(it, 4)),
    ("a width that is no multiple of 8", "5.2", |it| is_ragged(it, 8)),
    ("a width that is no multiple of 16", "5.2", |it| is_ragged(it, 16)),
    ("a width that is no multiple of 32", "5.2", |it| is_ragged(it, 32)),
];

/// The trait that all the wrong models have, and few right ones.
pub fn in_models(wrong: &[&Comparison], right: &[&Comparison]) -> Option<Onset> {
    let count = |comparisons: &[&Comparison], has: fn(&Config) -> bool| {
        comparisons.iter().filter(|comparison| has(comparison.pass.config())).count()
    };
    let traits = TRAITS.iter().filter(|(_, _, has)| count(wrong, *has) == wrong.len());
    let (words, clause, has) = traits.min_by_key(|(_, _, has)| count(right, *has))?;
    let share = wrong.len() as f64 / (wrong.len() + count(right, *has)) as f64;
    (wrong.len() > 1 && share >= TELLING && right.len() - count(right, *has) >= SPARED)
        .then(|| (format!("only in models with {words}"), Some(*clause)))
}
