//! At which positions q and k were turned. One key has a single element, and the query's own key is zero,
//! so the ratio of their weights gives the score. A pair's two elements give its cosine and its sine.

use std::f64::consts::{PI, TAU};

use samebits_decoder::ops::Frequencies;
use samebits_decoder::ops::rope::Rope;
use samebits_decoder::{Op, Spec, Stage};
use samebits_diagnose::read_back::ReadBack;

use super::Display;
use crate::run::shrink::bench::Bench;
use crate::run::shrink::trial::Trial;

const QUERY: usize = 3;
/// It has no key and no value.
const FILLER: usize = 4;
const FIRST_KEY: usize = 5;
/// The greatest score. Two weights then differ by a factor that 16 bits hold well.
const AMPLITUDE: f32 = 2.0;
/// In radians, and as a share of the amplitude. Rounding to bf16 moves each by a quarter of this.
const NOTICEABLE: f64 = 0.04;

/// The angle of one pair between the query and the key, and the size of its score.
#[derive(Clone, Copy)]
struct Turn {
    angle: f64,
    amplitude: f64,
}

fn apart(a: f64, b: f64) -> f64 {
    ((a - b + PI).rem_euclid(TAU) - PI).abs()
}

impl Display<'_> {
    fn op(&self, stage: Stage) -> Option<Op> {
        Some(self.graph.nodes().iter().find(|it| (it.layer, it.stage) == (self.layer, stage))?.op)
    }

    /// Sets the weights, and returns the pairs that they show, each with its frequency.
    fn show_pairs(&mut self, len: usize) -> Option<Vec<(usize, f64)>> {
        let (Op::Rope(rope), Op::Scores(scores)) =
            (self.op(Stage::QRope)?, self.op(Stage::Scores)?)
        else {
            return None;
        };
        // A cap bends the scores, so that they show no angle.
        scores.cap.is_none().then_some(())?;
        let mut config = self.graph.config().clone();
        config.fix_factors(len);
        let turning =
            if rope.pairs > 0 { rope } else { Rope { pairs: config.rotary_dim() / 2, ..rope } };
        let (count, all) = (turning.pairs, Frequencies::new(&Spec, &config).values);
        let mut pairs = vec![0, 1.min(count.checked_sub(1)?), count / 4, count / 2, count - 1];
        pairs.sort_unstable();
        pairs.dedup();
        pairs.truncate(self.channels.checked_sub(FIRST_KEY)? / 2);

        let scale = scores.scale.unwrap_or((rope.head_dim as f32).sqrt().recip())
            * rope.gain.unwrap_or(1.0).powi(2);
        let mut size = (AMPLITUDE / scale / config.hidden as f32).sqrt();
        if let Some(Op::RmsNorm(norm)) = self.op(Stage::QNorm) {
            let gain = AMPLITUDE / scale / rope.head_dim as f32 * (pairs.len() as f32).sqrt();
            (0..norm.width).for_each(|at| self.set("q_norm", at, 0, gain));
            size = 4.0;
        }
        self.count(QUERY, QUERY);
        for (index, &pair) in pairs.iter().enumerate() {
            self.project("q_proj", pair, QUERY, size);
            for (token, element) in (FIRST_KEY + 2 * index..).zip(turning.places(pair)[0]) {
                self.project("k_proj", element, token, size);
                self.count(token, FIRST_KEY);
            }
        }
        let frequency =
            |pair: usize| if rope.pairs == 0 { 0.0 } else { all[rope.first + pair].into() };
        Some(pairs.into_iter().map(|it| (it, frequency(it))).collect())
    }

    /// The expected turn of the pair with this index, and the decoder's.
    fn turn(&self, bench: &mut Bench, [key, query]: [usize; 2], index: usize) -> Option<[Turn; 2]> {
        let mut scores = |token: usize| {
            let token_at = |at| {
                if at == query {
                    QUERY
                } else if at == key {
                    token
                } else {
                    FILLER
                }
            };
            let scores =
                self.read(bench, FILLER, token_at)?.map(|it| (it[FIRST_KEY] / it[QUERY]).ln());
            scores.iter().all(|it| it.abs() < 12.0).then_some(scores)
        };
        let (cos, sin) = (scores(FIRST_KEY + 2 * index)?, scores(FIRST_KEY + 2 * index + 1)?);
        Some([0, 1].map(|side| Turn {
            angle: sin[side].atan2(cos[side]),
            amplitude: cos[side].hypot(sin[side]),
        }))
    }
}

fn listed<T>(all: &[T], each: impl Fn(&T) -> String) -> String {
    Vec::from_iter(all.iter().map(each)).join(", ")
}

fn in_words(
    query: &str,
    [key, last]: [usize; 2],
    turns: &[((usize, f64), [Turn; 2])],
) -> Option<ReadBack> {
    let read_back =
        |found: String, expected: String| Some(ReadBack { topic: "positions", found, expected });
    let gains =
        Vec::from_iter(turns.iter().map(|(_, [ours, theirs])| theirs.amplitude / ours.amplitude));
    let is_scaled = gains.iter().any(|it| (it - 1.0).abs() > NOTICEABLE);
    let pairs = listed(turns, |it| it.0.0.to_string());
    let scaled = match gains.iter().all(|it| (it / gains[0] - 1.0).abs() < NOTICEABLE) {
        true => format!("the scores are {:.2} times as large", gains[0]),
        false => format!(
            "the scores of pairs {pairs} are {} times as large",
            listed(&gains, |it| format!("{it:.2}"))
        ),
    };
    let is_turned = |(_, [ours, theirs]): &(_, [Turn; 2])| {
        theirs.amplitude > 0.2 && apart(ours.angle, theirs.angle) > NOTICEABLE
    };
    if !turns.iter().any(is_turned) {
        let found = format!(
            "from {query} to the key of position {key}, the angles are right, but {scaled}"
        );
        return read_back(found, "the scores have the config's scale".into()).filter(|_| is_scaled);
    }
    let (also, distance) =
        (if is_scaled { format!(", and {scaled}") } else { String::new() }, (last - key) as i64);
    let fits = |other: &i64| {
        turns
            .iter()
            .all(|((_, frequency), it)| apart(*other as f64 * frequency, it[1].angle) < NOTICEABLE)
    };
    if let Some(other) =
        (0..4 * last as i64 + 32).flat_map(|it| [it, -it]).find(fits).filter(|_| turns.len() > 2)
    {
        let found =
            format!("{query} meets the key of position {key} as if they were {other} apart{also}");
        return read_back(found, format!("they are {distance} apart"));
    }
    let angles = |side: usize| {
        listed(turns, |it| format!("{:.2}", (it.1[side].angle * 100.0).round() / 100.0 + 0.0))
    };
    let found = format!(
        "from the key of position {key} to {query} RoPE's pairs {pairs} turn by {} radians{also}",
        angles(1)
    );
    read_back(found, format!("they turn by {}", angles(0)))
}

fn read(display: &mut Display, bench: &mut Bench) -> Option<ReadBack> {
    let [first, last] = display.positions().filter(|[first, last]| first < last)?;
    let pairs = display.show_pairs(last + 1).filter(|it| !it.is_empty())?;
    let mut keys = vec![first, last - 1];
    keys.dedup();
    keys.into_iter().find_map(|key| {
        let turn = |(index, &pair)| Some((pair, display.turn(bench, [key, last], index)?));
        let turns: Vec<_> = pairs.iter().enumerate().map(turn).collect::<Option<_>>()?;
        in_words(&display.query(last), [key, last], &turns)
    })
}

pub fn turns(bench: &mut Bench, trial: &Trial) -> Option<ReadBack> {
    Display::all(trial).iter_mut().find_map(|display| read(display, bench))
}
