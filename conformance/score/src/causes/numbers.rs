//! The causes that change what a log's numbers mean, and need no further pass.

use std::ops::RangeInclusive;

use crate::Settings;
use crate::distribution::Processing;
use crate::measure::{Reading, Shift};

/// The temperatures that are tried. Without an end, logits that are all alike would lead on for ever.
const HUNDREDTHS: RangeInclusive<i32> = 5..=200;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Change {
    Shift(Shift),
    /// `None` is each row's own.
    Temperature(Option<f64>),
    Cut(Cut),
    /// This is apart from the other cuts, since samplers often have both kinds.
    TopK(usize),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Cut {
    /// Each row's own top-k, top-p and min-p.
    Own,
    None,
    TopP(f64),
    MinP(f64),
}

/// Those that the rows themselves suggest.
pub fn plain() -> Vec<Change> {
    let shifts = [(1, 1), (-1, -1), (1, 0), (-1, 0)]
        .map(|(step, token)| Change::Shift(Shift { step, token }));
    let others = [
        Change::Temperature(None),
        Change::Temperature(Some(1.0)),
        Change::Cut(Cut::Own),
        Change::Cut(Cut::None),
    ];
    [shifts, others].concat()
}

/// Those with a constant. A temperature that has been found gets its neighbours.
pub fn fitted(so_far: &[Change]) -> Vec<Change> {
    let found =
        so_far.iter().find_map(|it| if let Change::Temperature(it) = it { *it } else { None });
    let near = found
        .into_iter()
        .flat_map(|it| (-4..=4).map(move |step| (100.0 * it).round() as i32 + step));
    let temperatures = HUNDREDTHS
        .step_by(5)
        .chain(near.filter(|it| HUNDREDTHS.contains(it)))
        .map(|it| Change::Temperature(Some(f64::from(it) / 100.0)));
    let top_p = [0.5, 0.6, 0.7, 0.75, 0.8, 0.85, 0.9, 0.92, 0.95, 0.98, 0.99].map(Cut::TopP);
    let cuts = top_p.into_iter().chain([0.01, 0.02, 0.05, 0.1].map(Cut::MinP)).map(Change::Cut);
    temperatures
        .chain(cuts)
        .chain([1, 2, 3, 4, 5, 8, 10, 20, 30, 40, 50, 64, 100].map(Change::TopK))
        .collect()
}

/// `change` takes the place of any of its kind.
pub fn with(changes: &[Change], change: Change) -> Vec<Change> {
    let kind = |change: &Change| match change {
        Change::Shift(_) => 0,
        Change::Temperature(_) => 1,
        Change::Cut(_) => 2,
        Change::TopK(_) => 3,
    };
    let mut all = Vec::from_iter(changes.iter().copied().filter(|it| kind(it) != kind(&change)));
    all.insert(all.partition_point(|it| kind(it) < kind(&change)), change);
    all
}

pub fn apply(changes: &[Change], mut reading: Reading, settings: Settings) -> Reading {
    let (own, now) = (Processing::of(settings), &mut reading.processing);
    for change in changes {
        match *change {
            Change::Shift(shift) => reading.shift = shift,
            Change::Temperature(given) => now.temperature = given.unwrap_or(own.temperature),
            Change::Cut(Cut::Own) => *now = Processing { temperature: now.temperature, ..own },
            Change::Cut(Cut::None) => {
                *now = Processing { temperature: now.temperature, ..Processing::NONE }
            }
            Change::Cut(Cut::TopP(top_p)) => now.top_p = top_p,
            Change::Cut(Cut::MinP(min_p)) => now.min_p = min_p,
            Change::TopK(top_k) => now.top_k = top_k,
        }
    }
    reading
}

fn cuts(Processing { top_k, top_p, min_p, .. }: Processing) -> String {
    let all = [
        (top_k > 0).then(|| format!("top-k {top_k}")),
        (top_p < 1.0).then(|| format!("top-p {top_p}")),
        (min_p > 0.0).then(|| format!("min-p {min_p}")),
    ];
    Vec::from_iter(all.into_iter().flatten()).join(" and ")
}

/// Its short name, and a clause. `settings` are those of a row that has it.
pub fn describe(change: Change, settings: Settings) -> (&'static str, String) {
    let own = Processing::of(settings);
    let renormalised = |cuts: String| {
        ("renormalised", format!("the log-probabilities are renormalised after {cuts}"))
    };
    match change {
        Change::Shift(Shift { step, token }) => {
            let way = if step > 0 { "next" } else { "previous" };
            let how = match token {
                0 => format!("each token is looked up in the logits of the {way} position"),
                _ => format!("each log-probability is that of the {way} token"),
            };
            ("shift", format!("a shift by one position: {how}"))
        }
        Change::Temperature(Some(1.0)) => {
            ("temperature", "the log-probabilities lack the rows' temperature".into())
        }
        Change::Temperature(Some(fitted)) => (
            "temperature",
            format!(
                "the log-probabilities have a temperature of about {fitted}, which the rows do not give"
            ),
        ),
        Change::Temperature(None) => (
            "temperature",
            format!(
                "the log-probabilities have the rows' temperature ({}) in them",
                own.temperature
            ),
        ),
        Change::Cut(Cut::Own) => renormalised(format!("the rows' {}", cuts(own))),
        Change::Cut(Cut::None) => (
            "renormalised",
            format!("the log-probabilities are not renormalised after {}", cuts(own)),
        ),
        Change::Cut(Cut::TopP(top_p)) => renormalised(format!("a top-p of about {top_p}")),
        Change::Cut(Cut::MinP(min_p)) => renormalised(format!("a min-p of about {min_p}")),
        Change::TopK(top_k) => renormalised(format!("a top-k of about {top_k}")),
    }
}
