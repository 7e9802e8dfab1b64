//! Where no theory fits: what the wrong records have in common.

use samebits_decoder::Stage;

use super::exhibit::Exhibit;
use super::onset;
use super::term::Term;
use crate::Cause;
use crate::rounding::Format;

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

/// Describes the exhibits of one stage that are wrong even under `theory`, beside those that are
/// `right`.
pub fn describe(exhibits: &[&Exhibit], right: &[&Exhibit], theory: &[Term]) -> Option<Cause> {
    let cause = |description, clauses| Some(Cause { description, clauses, mutants: Vec::new() });
    if let Some(name) = narrower_type(exhibits, theory) {
        return cause(format!("it computes in {name}, which it does not declare"), Vec::new());
    }
    let first = exhibits.first()?;
    let own_clause = first.site(&first.targets[0]).node.op.clause();
    let own_clause = Some(own_clause).filter(|_| first.stage != Stage::Logits);

    let onset =
        onset::in_place(exhibits, right, theory).or_else(|| onset::in_models(exhibits, right));
    let (onset, clause) = onset.unzip();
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
