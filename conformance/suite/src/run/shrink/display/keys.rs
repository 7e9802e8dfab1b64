//! Which keys were seen. All scores are equal, and each token's value is a channel of its own.

use samebits_diagnose::read_back::ReadBack;
use samebits_diagnose::{number, rounded};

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
/// Rounding to bf16 leaves equal weights within this factor of each other.
const ALIKE: f64 = 1.15;
const MOST_GROUPS: usize = 3;

/// Attention's weights, which add up to `total`.
#[derive(Default)]
struct Seen {
    positions: Vec<f64>,
    strangers: [f64; 3],
    total: f64,
}

/// Such as "0 to 3, 7".
pub fn ranges(positions: impl Iterator<Item = usize>) -> String {
    let positions = Vec::from_iter(positions);
    let range = |run: &[usize]| match run {
        [first, _, .., last] => format!("{first} to {last}"),
        _ => Vec::from_iter(run.iter().map(usize::to_string)).join(", "),
    };
    Vec::from_iter(positions.chunk_by(|a, b| a + 1 == *b).map(range)).join(", ")
}

impl Seen {
    /// `None` unless the keys fall into a few groups of equal weight, as the fault is else not in the mask.
    fn in_words(&self) -> Option<String> {
        let all = || self.positions.iter().chain(&self.strangers).copied();
        let greatest = all().fold(0.0, f64::max);
        let mut weights = Vec::from_iter(all().filter(|&it| it > greatest / 4096.0));
        weights.sort_by(f64::total_cmp);
        weights.dedup_by(|next, first| *next < *first * ALIKE);
        let least = weights.first().copied().unwrap_or(1.0);
        (weights.len() <= MOST_GROUPS && all().all(|it| it > -least / 8.0)).then_some(())?;
        // Keys that count a whole number of times were repeated. Otherwise some leak in.
        let is_whole = |times: f64| (times - times.round()).abs() < 0.05 + 0.02 * times;
        let are_repeated = weights.iter().all(|it| is_whole(it / least));
        if !are_repeated {
            weights.reverse();
        }
        let of_weight = |weight: &f64| {
            let has_it = |own: f64| (*weight..weight * ALIKE).contains(&own);
            let own = ranges((0..self.positions.len()).filter(|&at| has_it(self.positions[at])));
            let strangers = STRANGERS.iter().zip(self.strangers).filter(|it| has_it(it.1));
            let own = Some(own).filter(|it| !it.is_empty());
            let seen = Vec::from_iter(own.into_iter().chain(strangers.map(|it| it.0.1.into())));
            match weight / weights[0] {
                1.0 => seen.join(" and "),
                times if are_repeated => format!("{} ({times:.0} times)", seen.join(" and ")),
                share => format!(
                    "{} (with {} of their weight)",
                    seen.join(" and "),
                    number(rounded(share, 2))
                ),
            }
        };
        let all = Vec::from_iter(weights.iter().map(of_weight));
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
