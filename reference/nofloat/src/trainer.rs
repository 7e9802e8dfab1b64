//! §X26: a training run, with its hash chain.

use std::sync::OnceLock;

use sha2::{Digest, Sha256};

use crate::rules::{Rules, SpecRules};
use crate::{Error, Matrix, Parameter, Samples, Settings, Sums, ensure, mlp, random};

/// A multilayer perceptron in training.
///
/// ```
/// use samebits_nofloat::{Samples, Settings, Trainer};
///
/// let samples = Samples::new(vec![255, 0, 0, 255], vec![0, 1])?;
/// let mut trainer = Trainer::new(Settings::new(vec![2, 8, 2]), &samples)?;
/// while trainer.step(2)?.is_some() {}
/// assert_eq!(trainer.correct(&samples)?, 2);
/// # Ok::<(), samebits_nofloat::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Trainer<'a, R = SpecRules> {
    rules: R,
    settings: Settings,
    samples: &'a Samples,
    parameters: Vec<Parameter>,
    chain: Vec<[u8; 32]>,
    /// The step after those in `chain`.
    latest: Option<Step>,
    /// An epoch, and its order.
    order: Option<(u64, Vec<u32>)>,
}

/// A step is hashed beside the next one's work, unless its link is asked for sooner.
#[derive(Clone, Debug)]
struct Step {
    loss: i64,
    gradients: Vec<Vec<i32>>,
    link: OnceLock<[u8; 32]>,
}

impl<'a> Trainer<'a> {
    /// A run at its start.
    pub fn new(settings: Settings, samples: &'a Samples) -> Result<Self, Error> {
        Trainer::with_rules(SpecRules, settings, samples)
    }

    /// A run as it stood, given its [`parameters`](Self::parameters) and [`chain`](Self::chain).
    pub fn resume(
        settings: Settings,
        samples: &'a Samples,
        parameters: Vec<Parameter>,
        chain: Vec<[u8; 32]>,
    ) -> Result<Self, Error> {
        settings.validate(samples)?;
        let same_start = chain.first() == Some(&settings.first_link(samples));
        ensure(same_start, "it was trained on other samples, or with other settings")?;
        let shapes = parameters.iter().map(|p| [p.value().rows() as u32, p.value().cols() as u32]);
        let fits = shapes.eq(settings.parameter_shapes())
            && chain.len() as u64 <= settings.steps(samples) + 1;
        ensure(fits, "its weights or its steps do not fit its settings")?;
        Ok(Trainer {
            rules: SpecRules,
            settings,
            samples,
            parameters,
            chain,
            latest: None,
            order: None,
        })
    }
}

impl<'a, R: Rules> Trainer<'a, R> {
    /// A run at its start, under other arithmetic.
    pub fn with_rules(rules: R, settings: Settings, samples: &'a Samples) -> Result<Self, Error> {
        settings.validate(samples)?;
        let first = |(index, [rows, cols]): (usize, [u32; 2])| {
            let values = match index % 2 {
                0 => random::weights(rules, settings.seed, index / 2, rows, cols),
                _ => vec![0; cols as usize],
            };
            Matrix::new(cols as usize, values).map(Parameter::new)
        };
        let parameters =
            settings.parameter_shapes().enumerate().map(first).collect::<Result<_, _>>()?;
        let chain = vec![settings.first_link(samples)];
        Ok(Trainer { rules, settings, samples, parameters, chain, latest: None, order: None })
    }

    /// Its settings.
    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    /// What it learns from.
    pub fn samples(&self) -> &'a Samples {
        self.samples
    }

    /// Each layer's weights, and then its biases.
    pub fn parameters(&self) -> &[Parameter] {
        &self.parameters
    }

    /// A hash of the settings and the samples, and then one for each step taken.
    pub fn chain(&self) -> Vec<[u8; 32]> {
        self.chain.iter().copied().chain(self.latest.is_some().then(|| self.last_link())).collect()
    }

    /// The end of the [`chain`](Self::chain).
    pub fn last_link(&self) -> [u8; 32] {
        let before = self.chain[self.chain.len() - 1];
        let after =
            |step: &Step| *step.link.get_or_init(|| link(before, step.loss, &step.gradients));
        self.latest.as_ref().map_or(before, after)
    }

    /// How many steps it has taken.
    pub fn steps_taken(&self) -> u64 {
        self.chain.len() as u64 - u64::from(self.latest.is_none())
    }

    /// Takes the next step, if one is left, and returns its mean loss in Q16.16. After an error,
    /// the trainer is of no use.
    pub fn step(&mut self, threads: usize) -> Result<Option<i32>, Error> {
        self.step_arranged(threads, |_| ())
    }

    /// The same, after `arrange` has put the batch in another order, which changes nothing.
    pub fn step_arranged(
        &mut self,
        threads: usize,
        arrange: impl FnOnce(&mut [u32]),
    ) -> Result<Option<i32>, Error> {
        let (rules, step, steps) =
            (self.rules, self.steps_taken(), self.settings.steps(self.samples));
        if step == steps {
            return Ok(None);
        }
        let mut batch = self.batch(step);
        arrange(&mut batch);
        let (loss, gradients) = std::thread::scope(|scope| {
            if threads > 1 {
                scope.spawn(|| self.last_link());
            }
            self.gradients(&batch, threads)
        })?;

        let Settings { rate, momentum, batch: size, .. } = self.settings;
        let rate = rules.rate(rate, step, steps, size);
        for (parameter, gradient) in self.parameters.iter_mut().zip(&gradients) {
            rules.update(parameter, gradient, rate, momentum)?;
        }
        if self.latest.is_some() {
            self.chain.push(self.last_link());
        }
        self.latest = Some(Step { loss, gradients, link: OnceLock::new() });
        Ok(Some((loss / batch.len() as i64) as i32))
    }

    /// How many of these samples it gets right.
    pub fn correct(&self, samples: &Samples) -> Result<usize, Error> {
        self.settings.fits(samples)?;
        let all: Vec<u32> = (0..samples.count()).collect();
        let batches = all.chunks(self.settings.batch.min(self.samples.count()) as usize);
        batches.map(|chosen| mlp::correct(&self.parameters, samples, chosen)).sum()
    }

    fn batch(&mut self, step: u64) -> Vec<u32> {
        let Settings { seed, batch, .. } = self.settings;
        let per_epoch = self.settings.steps_per_epoch(self.samples);
        let (epoch, first) = (step / per_epoch, (step % per_epoch) as usize * batch as usize);
        self.order.take_if(|(of, _)| *of != epoch);
        let shuffled = || (epoch, random::order(self.rules, seed, epoch, self.samples.count()));
        self.order.get_or_insert_with(shuffled).1[first..]
            .iter()
            .copied()
            .take(batch as usize)
            .collect()
    }

    /// The batch's loss, and each parameter's gradient, rounded once all threads' sums are in.
    fn gradients(&self, batch: &[u32], threads: usize) -> Result<(i64, Vec<Vec<i32>>), Error> {
        let work = |share| mlp::gradients(self.rules, &self.parameters, self.samples, share);
        let (mine, theirs) = batch.split_at(batch.len().div_ceil(threads.max(1)));
        let (loss, totals) = std::thread::scope(|scope| {
            let jobs: Vec<_> =
                theirs.chunks(mine.len()).map(|share| scope.spawn(move || work(share))).collect();
            let (mut loss, mut totals) = work(mine)?;
            for job in jobs {
                let (more, parts): (i64, Vec<Sums>) = joined(job)?;
                loss += more;
                totals
                    .iter_mut()
                    .zip(parts)
                    .try_for_each(|(total, part)| self.rules.gather(total, part))?;
            }
            Ok((loss, totals))
        })?;
        Ok((
            loss,
            totals.iter().map(|total| total.rounded_by(self.rules)).collect::<Result<_, _>>()?,
        ))
    }
}

fn joined<T>(job: std::thread::ScopedJoinHandle<T>) -> T {
    job.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
}

fn link(last: [u8; 32], loss: i64, gradients: &[Vec<i32>]) -> [u8; 32] {
    let mut hash = Sha256::new_with_prefix(last).chain_update(loss.to_le_bytes());
    let mut block = [[0; 4]; 1024];
    for values in gradients.iter().flat_map(|gradient| gradient.chunks(1024)) {
        block.iter_mut().zip(values).for_each(|(bytes, value)| *bytes = value.to_le_bytes());
        hash.update(block[..values.len()].as_flattened());
    }
    hash.finalize().into()
}
