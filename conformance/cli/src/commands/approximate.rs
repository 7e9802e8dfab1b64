//! What `diff --approximate` makes of the arrays' errors.

use anyhow::ensure;
use samebits_diagnose::{Explanation, SavedArray, judge_saved};
use samebits_dump::{Dtype, Dump, Gaps, measured_diff};
use samebits_protocol::Precision;
use samebits_suite::Standing::{self, Unjudged};
use samebits_suite::{Entry, Tone};
use serde::Serialize;

use crate::output::{inert, plural};

/// The keys that `--approximate` adds to the JSON.
#[derive(Serialize)]
pub struct Approximate {
    pub precision: Precision,
    precision_from: &'static str,
    noise_is_measured: bool,
    arrays: Vec<SavedArray>,
}

fn precision_of(all: &[&Gaps], given: Option<Precision>) -> (Precision, &'static str) {
    let narrowest = |of: fn(&Gaps) -> Option<Dtype>| {
        let each = all.iter().filter_map(|gaps| of(gaps));
        each.map(|it| if it == Dtype::BF16 { Precision::Bf16 } else { Precision::Fp16 })
            .fold(Precision::Fp32, Precision::coarser)
    };
    let stored = narrowest(Gaps::narrowest_type);
    let (other, source) = match given {
        Some(given) => (given, "--precision"),
        None => (narrowest(Gaps::widened_from), "the arrays' values"),
    };
    if other.coarser(stored) == other { (other, source) } else { (stored, "the arrays' types") }
}

fn in_words(array: &SavedArray) -> String {
    let [[typical, worst], [bound, row_bound]] = [array.errors, array.bounds].map(|pair| {
        pair.map(|it| if it == f64::MAX { "infinite".into() } else { format!("{it:.1e}") })
    });
    let (name, row) = (inert(&array.name), array.worst_row);
    let spike = array.spike_in_row.map(|row| format!("; one logit in row {row} is far off"));
    format!(
        "{name}: {typical} in the median row (bound {bound}), {worst} in row {row} (bound {row_bound}){}",
        spike.unwrap_or_default()
    )
}

impl Approximate {
    /// `noise` is the first dump, with an honest run to hold against it.
    pub fn judge(
        gaps: &Gaps,
        noise: Option<[&Dump; 2]>,
        given: Option<Precision>,
    ) -> anyhow::Result<Approximate> {
        let noise = noise.map(|[first, honest]| measured_diff(first, honest, None, &[]));
        let noise = noise.transpose()?.map(|(_, gaps)| gaps);
        if let Some(noise) = &noise {
            ensure!(
                noise.iter().map(|it| &it.name).eq(gaps.iter().map(|it| &it.name)),
                "--noise needs the same arrays as the two dumps, in the same shapes"
            );
            ensure!(
                noise.iter().any(|gap| gap.worst().1 > 0.0),
                "--noise is the same as the first dump; run the reference in the second one's precision"
            );
        }
        let (precision, precision_from) =
            precision_of(&Vec::from_iter([gaps].into_iter().chain(&noise)), given);
        let arrays = judge_saved(gaps, noise.as_ref(), precision);
        Ok(Approximate { precision, precision_from, noise_is_measured: noise.is_some(), arrays })
    }

    fn verdict(&self) -> Option<Explanation> {
        self.arrays.iter().map(|array| array.verdict).max()
    }

    pub fn standing(&self) -> Standing {
        match self.verdict() {
            None => Unjudged("there are no arrays of floats to compare".into()),
            Some(Explanation::Unclear) => Unjudged(match self.noise_is_measured {
                true => "whether that is rounding; compare in fp32, which leaves more room".into(),
                false => "whether that is rounding; --noise, or a pass in fp32, may tell".into(),
            }),
            Some(verdict) => Standing::judged(verdict == Explanation::Rounding),
        }
    }

    pub fn entries(&self) -> impl Iterator<Item = Entry> {
        let bounds = if self.noise_is_measured { "from --noise" } else { "fixed; see --noise" };
        let precision = Entry {
            class: Tone::Rounding,
            label: "Precision:".into(),
            headline: format!(
                "{}, by {} (the bounds are {bounds})",
                self.precision, self.precision_from
            ),
            details: Vec::new(),
        };
        [precision].into_iter().chain(self.verdict().map(|verdict| self.finding(verdict)))
    }

    fn finding(&self, verdict: Explanation) -> Entry {
        let arrays = &self.arrays[..];
        let Some(beyond) = arrays.iter().position(|it| it.verdict > Explanation::Rounding) else {
            let share =
                |it: &SavedArray| (it.errors[0] / it.bounds[0]).max(it.errors[1] / it.bounds[1]);
            let nearest = arrays.iter().max_by(|a, b| share(a).total_cmp(&share(b)));
            let hidden = arrays.iter().map(|it| it.bounds[0]).fold(0.0, f64::max);
            let hidden = format!("a fault could pass if it moved the values by under {hidden:.1e}");
            let nearest = nearest.map(|it| format!("nearest to its bound is {}", in_words(it)));
            return Entry {
                class: Tone::Holds,
                label: "Rounding:".into(),
                headline: format!(
                    "the relative errors of {} fit it",
                    plural(arrays.len(), "array")
                ),
                details: nearest.into_iter().chain([hidden]).collect(),
            };
        };
        let clear = arrays.iter().position(|it| it.verdict == Explanation::Fault);
        let lines = [
            ("before", beyond.checked_sub(1)),
            ("first", Some(beyond)),
            ("beyond doubt", clear.filter(|&at| at > beyond)),
        ];
        let line =
            |(word, at): (&str, Option<usize>)| Some(format!("{word}: {}", in_words(&arrays[at?])));
        let (class, label) = match verdict {
            Explanation::Fault => (Tone::Fails, "Fault:"),
            _ => (Tone::Rounding, "Unclear:"),
        };
        let name = inert(&arrays[beyond].name);
        Entry {
            class,
            label: label.into(),
            headline: format!("the relative error first goes beyond its bound at `{name}`"),
            details: lines.into_iter().filter_map(line).collect(),
        }
    }
}
