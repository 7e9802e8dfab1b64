//! Training runs, in integers and on the f32 twin.

use std::time::Instant;

use samebits_decoder::Digest;
use samebits_nofloat::{Samples, Settings, Trainer};
use samebits_train::{SavedRun, Split, read_folder};
use serde::Deserialize;

use super::twin::Twin;
use crate::lab::Lab;
use crate::table::{Attempt, Row, reason, rounded, row};

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Training {
    /// The tool that is a folder of IDX files.
    data: String,
    /// The other settings are `samebits train`'s defaults.
    shape: Vec<u32>,
    epochs: Option<u32>,
    /// Stop after this step.
    until: Option<u64>,
    /// Each of these runs with each order.
    threads: Vec<std::num::NonZeroU8>,
    orders: Vec<Order>,
}

/// Of the samples within each batch.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Order {
    Given,
    Reversed,
    /// By their place in the file, which is a random permutation of a shuffled batch.
    Sorted,
}

impl Order {
    fn arrange(self, batch: &mut [u32]) {
        match self {
            Order::Given => {}
            Order::Reversed => batch.reverse(),
            Order::Sorted => batch.sort_unstable(),
        }
    }
}

impl Training {
    pub fn run(&self, lab: &Lab) -> Attempt<Vec<Row>> {
        let folder = lab.tools.find(&self.data)?.path;
        let [samples, test] =
            [Split::Training, Split::Test].map(|split| read_folder(&folder, split));
        let (samples, test) = (samples.map_err(reason)?, test.map_err(reason)?);
        let mut settings = Settings::new(self.shape.clone());
        settings.epochs = self.epochs.unwrap_or(settings.epochs);
        let start = Trainer::new(settings, &samples).map_err(reason)?;

        let each = |threads: usize| self.orders.iter().map(move |&order| (threads, order));
        let runs: Vec<_> =
            self.threads.iter().flat_map(|threads| each(threads.get().into())).collect();
        let label = |&(threads, order): &(usize, Order)| {
            let order = format!("{order:?}").to_lowercase();
            row!("threads": threads, "order": order)
        };
        Ok(lab.each(&runs, label, |&(threads, order)| {
            let key = (start.last_link(), self.until, threads, order);
            lab.once(key, || self.race(start.clone(), threads, order, &test, lab))
        }))
    }

    /// The two take turns, an epoch at a time, so that a busy spell does not favour one of them.
    fn race(
        &self,
        mut ours: Trainer,
        threads: usize,
        order: Order,
        test: &Samples,
        lab: &Lab,
    ) -> Attempt<Row> {
        let (mut twin, settings) = (Twin::of(&ours), ours.settings());
        let (per_epoch, steps) =
            (settings.steps_per_epoch(ours.samples()), settings.steps(ours.samples()));
        let steps = self.until.unwrap_or(steps).min(steps);
        let mut seconds = [Vec::new(), Vec::new()];
        for first in (0..steps).step_by(per_epoch as usize) {
            lab.go_on()?;
            lab.show(first as usize, steps as usize, "training");
            let (count, start) = (per_epoch.min(steps - first), Instant::now());
            for _ in 0..count {
                ours.step_arranged(threads, |batch| order.arrange(batch)).map_err(reason)?;
            }
            let middle = Instant::now();
            (0..count).for_each(|_| twin.step(threads, |batch| order.arrange(batch)));
            for (all, time) in seconds.iter_mut().zip([middle - start, middle.elapsed()]) {
                all.push(time.as_secs_f64() * per_epoch as f64 / count as f64);
            }
        }
        let [integer, float] = seconds.map(|mut all| {
            all.sort_by(f64::total_cmp);
            all.get(all.len() / 2).copied().unwrap_or(f64::NAN)
        });
        let percent = |correct: usize| rounded(100.0 * correct as f64 / f64::from(test.count()));
        let hundredths = |value: f64| (value * 100.0).round() / 100.0;
        Ok(row!(
            "steps": steps,
            "accuracy": percent(ours.correct(test).map_err(reason)?),
            "checkpoint_sha256": Digest::of(&SavedRun::bytes_of(&ours)).to_string(),
            "twin_accuracy": percent(twin.correct(test)),
            "twin_sha256": twin.digest().to_string(),
            "epoch_seconds": hundredths(integer),
            "twin_epoch_seconds": hundredths(float),
            "times_twin": hundredths(integer / float),
        ))
    }
}
