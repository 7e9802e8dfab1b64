//! Which keys were seen. All scores are equal, and each token's value is a channel of its own.

use samebits_diagnose::read_back::ReadBack;

use super::{Display, ZERO};
use crate::run::shrink::bench::Bench;
use crate::run::shrink::trial::Trial;

/// Tokens that no request has, and what it means to see them.
const STRANGERS: [(usize, &str); 3] =
    [(0, "padding"), (1, "a beginning-of-text token"), (FOREIGN, "another request's keys")];
const FOREIGN: usize = 3;
/// At the positions that a request does not read.
const FILLER: usize = 4;
const FIRST_MARK: usize = 5;
/// Each reads a few positions, so this covers some 700.
const MOST_REQUESTS: usize = 64;

/// Attention's weights, which add up to `total`.
#[derive(Default)]
struct Seen {
    positions: Vec<f64>,
    strangers: [f64; 3],
    total: f64,
}

fn ranges(positions: impl Iterator<Item = usize>) -> String {
    let positions = Vec::from_iter(positions);
    let range = |run: &[usize]| match run {
        [first, _, .., last] => format!("{first} to {last}"),
        _ => Vec::from_iter(run.iter().map(usize::to_string)).join(", "),
    };
    Vec::from_iter(positions.chunk_by(|a, b| a + 1 == *b).map(range)).join(", ")
}

impl Seen {
    /// `None` unless each key counts a whole number of times, as the fault is then not in the mask.
    fn in_words(&self) -> Option<String> {
        let all = || self.positions.iter().chain(&self.strangers).copied();
        let greatest = all().fold(0.0, f64::max);
        let unit = all().filter(|&it| it > greatest / 4096.0).fold(f64::MAX, f64::min);
        let times = |weight: f64| (weight / unit).round();
        all()
            .all(|it| it > -unit / 8.0 && (it / unit - times(it)).abs() < 0.1 + 0.02 * times(it))
            .then_some(())?;
        let mut counts = Vec::from_iter(
            self.positions.iter().map(|&it| times(it) as usize).filter(|&it| it > 0),
        );
        counts.sort_unstable();
        counts.dedup();
        let of_count = |count: usize| {
            let seen = ranges(
                (0..self.positions.len()).filter(|&at| times(self.positions[at]) == count as f64),
            );
            if count == 1 { seen } else { format!("{seen} ({count} times)") }
        };
        let strangers = STRANGERS.iter().zip(self.strangers).filter(|it| times(it.1) > 0.0);
        let all = Vec::from_iter(
            counts.into_iter().map(of_count).chain(strangers.map(|it| it.0.1.into())),
        );
        Some(if all.is_empty() { "no key".into() } else { all.join(" and ") })
    }
}

fn read(display: &mut Display, bench: &mut Bench) -> Option<ReadBack> {
    let (last, marks) =
        (display.positions()?[1], display.channels.checked_sub(FIRST_MARK).filter(|&it| it > 0)?);
    (last / marks < MOST_REQUESTS).then_some(())?;
    (0..display.channels).filter(|&it| it != ZERO).for_each(|token| display.count(token, token));
    let mut both = [Seen::default(), Seen::default()];
    for first in (0..=last).step_by(marks) {
        let token_at = |at: usize| {
            if (first..first + marks).contains(&at) { FIRST_MARK + at - first } else { FILLER }
        };
        for (seen, readings) in both.iter_mut().zip(display.read(bench, FOREIGN, token_at)?) {
            seen.total = readings.iter().sum();
            let share = |token: usize| readings[token] / seen.total.max(1e-9);
            seen.positions.extend((FIRST_MARK..display.channels).take(last + 1 - first).map(share));
            seen.strangers = STRANGERS.map(|it| share(it.0));
        }
    }
    let ([expected, found], query) =
        ([both[0].in_words()?, both[1].in_words()?], display.query(last));
    let total = both[1].total / both[0].total;
    if expected != found {
        return Some(ReadBack {
            topic: "keys",
            found: format!("{query} sees {found}"),
            expected: format!("it sees {expected}"),
        });
    }
    ((total - 1.0).abs() > 0.04).then(|| ReadBack {
        topic: "keys",
        found: format!(
            "{query} sees {found}, but with equal scores its result is {total:.2} times as large"
        ),
        expected: "the weights of those keys add up to as much as ours".into(),
    })
}

pub fn keys_seen(bench: &mut Bench, trial: &Trial) -> Option<ReadBack> {
    Display::all(trial).iter_mut().find_map(|display| read(display, bench))
}
