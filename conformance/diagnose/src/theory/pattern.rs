//! Where no theory fits: what the wrong records have in common.

use samebits_decoder::Stage;

use super::exhibit::Exhibit;
use super::scene::Site;
use super::term::Term;
use crate::Cause;
use crate::rounding::Format;

/// A condition describes a fault if this share of the records that meet it is wrong, and so many
/// right ones do not meet it.
const TELLING: f64 = 0.7;
const SPARED: usize = 3;

struct Record<'a> {
    site: Site<'a>,
    is_wrong: bool,
}

/// Something about a record that can be counted.
struct Measure {
    of: fn(&Site) -> usize,
    /// A fault that starts before this has no pattern: at position 0, attention and RoPE do nothing.
    least: usize,
    describe: fn(String) -> String,
    clause: Option<&'static str>,
}

const MEASURES: [Measure; 6] = [
    Measure {
        of: |site| usize::from(site.chunk.len() == 1),
        least: 1,
        describe: |_| "only in one-token steps".into(),
        clause: Some("X7"),
    },
    Measure {
        of: |site| usize::from(site.chunk.len() > 1 && site.chunk.start > 0),
        least: 1,
        describe: |_| "only in later chunks of several tokens".into(),
        clause: Some("X7"),
    },
    Measure {
        of: |site| usize::from(site.chunk.len() > 1),
        least: 1,
        describe: |_| "only in chunks of several tokens".into(),
        clause: Some("X7"),
    },
    Measure {
        of: |site| site.position,
        least: 2,
        describe: |first| format!("from position {first} on"),
        clause: None,
    },
    Measure {
        of: |site| site.index_in_chunk() + 1,
        least: 3,
        describe: |first| format!("from token {first} of a chunk on"),
        clause: Some("X7"),
    },
    Measure {
        of: |site| site.node.layer,
        least: 1,
        describe: |first| format!("from layer {first} on"),
        clause: None,
    },
];

fn records<'a>(exhibit: &Exhibit<'a>, theory: &[Term]) -> Vec<Record<'a>> {
    let judged = exhibit.targets.iter().zip(exhibit.judge_each(theory));
    let judged =
        judged.filter(|(_, judgement)| judgement.share > 1.0 || judgement.too_noisy.is_none());
    let mut records: Vec<Record> = judged
        .map(|(it, judged)| Record { site: exhibit.site(it), is_wrong: judged.share > 1.0 })
        .collect();
    // Without stages, a fault at one position may spoil the later ones too.
    if let Some(first) = records.iter().position(|it| it.is_wrong && exhibit.is_whole_pass()) {
        records.truncate(first + 1);
    }
    records
}

/// The measure that best parts the wrong records from the right ones, in words.
fn onset(records: &[Record]) -> Option<(String, Option<&'static str>)> {
    let wrong = || records.iter().filter(|record| record.is_wrong);
    let describe = |measure: &Measure| {
        let first = wrong().map(|record| (measure.of)(&record.site)).min()?;
        let (met, spared): (Vec<_>, Vec<_>) =
            records.iter().partition(|record| (measure.of)(&record.site) >= first);
        let spared = || spared.iter().filter(|record| record.site.position > 0);
        let share = wrong().count() as f64 / met.len() as f64;
        let earliest = spared().map(|record| (measure.of)(&record.site) + 1).max()?;
        let from = if earliest < first {
            format!("{first}, or as early as {earliest},")
        } else {
            first.to_string()
        };
        (first >= measure.least && share >= TELLING && spared().count() >= SPARED)
            .then(|| (share, (measure.describe)(from), measure.clause))
    };
    let best = MEASURES.iter().rev().filter_map(describe).max_by(|a, b| a.0.total_cmp(&b.0));
    best.map(|(_, words, clause)| (words, clause))
}

fn heads(exhibits: &[&Exhibit], theory: &[Term]) -> Option<String> {
    let of_scene = |it: &&Exhibit| Some((it.wrong_heads(theory)?, it.scene.config().heads));
    let mut scenes: Vec<(Vec<usize>, usize)> =
        exhibits.iter().map(of_scene).collect::<Option<_>>()?;
    scenes.retain(|(wrong, _)| !wrong.is_empty());
    let first = scenes.iter().map(|(wrong, _)| wrong[0]).min()?;
    let all =
        |test: &dyn Fn(&[usize], usize) -> bool| scenes.iter().all(|(it, heads)| test(it, *heads));
    if all(&|wrong, heads| wrong.len() == heads) {
        None
    } else if all(&|wrong, _| wrong == [first]) {
        Some(format!("only in head {first}"))
    } else if all(&|wrong, heads| wrong == [heads - 1]) {
        Some("only in the last head".into())
    } else {
        all(&|wrong, heads| wrong.len() == heads - first).then(|| format!("from head {first} on"))
    }
}

fn is_permuted(exhibit: &Exhibit, theory: &[Term]) -> bool {
    let tolerance = 8.0 * exhibit.scene.format.unit() as f32;
    exhibit.predictions(theory).into_iter().zip(&exhibit.targets).all(|(mut ours, target)| {
        let mut theirs = target.theirs.clone();
        [&mut ours, &mut theirs].iter_mut().for_each(|values| values.sort_by(f32::total_cmp));
        let greatest = ours.iter().fold(0.0, |max: f32, x| max.max(x.abs()));
        ours.iter().zip(&theirs).all(|(a, b)| (a - b).abs() <= tolerance * greatest)
    })
}

/// If the decoder's values stop being numbers: from which element on, in the first such record.
fn end_of_numbers(exhibit: &Exhibit, theory: &[Term]) -> Option<usize> {
    let tails =
        exhibit.predictions(theory).into_iter().zip(&exhibit.targets).map(|(ours, target)| {
            let end = target.theirs.iter().position(|x| x.is_nan())?;
            let is_tail = target.theirs[end..].iter().all(|x| x.is_nan());
            (is_tail && end > 0 && !ours[end].is_nan()).then_some(end)
        });
    tails.collect::<Option<Vec<usize>>>()?.first().copied()
}

/// The name of a 16-bit type, if the decoder declares more, yet its values and errors are that type's.
fn narrower_type(exhibits: &[&Exhibit], theory: &[Term]) -> Option<&'static str> {
    let fits = |format: Format, exhibit: &Exhibit| {
        let mut values = exhibit.targets.iter().flat_map(|target| &target.theirs);
        format.unit() > exhibit.scene.format.unit()
            && values.all(|&x| x.is_nan() || format.nearest(x) == x)
            && exhibit.judge_as(format, theory).share <= 1.0
    };
    let mut types = [("bf16", Format::BF16), ("fp16", Format::F16)].into_iter();
    types.find(|&(_, format)| exhibits.iter().all(|it| fits(format, it))).map(|(name, _)| name)
}

/// Describes the exhibits of one stage that are wrong even under `theory`.
pub fn describe(exhibits: &[&Exhibit], theory: &[Term]) -> Option<Cause> {
    let cause = |description, clauses| Some(Cause { description, clauses, mutants: Vec::new() });
    if let Some(name) = narrower_type(exhibits, theory) {
        return cause(format!("it computes in {name}, which it does not declare"), Vec::new());
    }
    let first = exhibits.first()?;
    let own_clause = first.site(&first.targets[0]).node.op.clause();
    let own_clause = Some(own_clause).filter(|_| first.stage != Stage::Logits);

    let records: Vec<Record> = exhibits.iter().flat_map(|it| records(it, theory)).collect();
    let (onset, clause) = onset(&records).unzip();
    let places: Vec<String> = heads(exhibits, theory).into_iter().chain(onset).collect();
    let ends: Option<Vec<usize>> = exhibits.iter().map(|it| end_of_numbers(it, theory)).collect();
    let what = match ends {
        Some(ends) => format!(
            "a tail of infinities or NaNs in `{}`, as from element {} on,",
            first.stage, ends[0]
        ),
        None if exhibits.iter().all(|it| is_permuted(it, theory)) => {
            "the right values in another order,".into()
        }
        None if places.is_empty() => return None,
        None => "wrong".into(),
    };
    let description =
        format!("{what} {}", places.join(", and ")).trim_end_matches([',', ' ']).into();
    cause(description, clause.flatten().or(own_clause).into_iter().collect())
}
