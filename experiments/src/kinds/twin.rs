//! The integer trainer's twin in f32: the same start, batches, schedule, kernel and threads.

use samebits_decoder::Digest;
use samebits_decoder::Hasher;
use samebits_nofloat::kernel::{product, transposed};
use samebits_nofloat::{ONE, Samples, Settings, SpecRules, Trainer, random};

pub struct Twin<'a> {
    settings: Settings,
    samples: &'a Samples,
    /// Each layer's weights, and then its biases.
    parameters: Vec<Vec<f32>>,
    velocities: Vec<Vec<f32>>,
    order: Vec<u32>,
    step: u64,
}

impl<'a> Twin<'a> {
    /// The twin of a trainer that is at its start.
    pub fn of(trainer: &Trainer<'a>) -> Twin<'a> {
        let float =
            |values: &[i32]| values.iter().map(|&value| value as f32 / ONE as f32).collect();
        let parameters: Vec<Vec<f32>> =
            trainer.parameters().iter().map(|of| float(of.value().values())).collect();
        let velocities = parameters.iter().map(|values| vec![0.0; values.len()]).collect();
        let (settings, samples) = (trainer.settings().clone(), trainer.samples());
        Twin { settings, samples, parameters, velocities, order: Vec::new(), step: 0 }
    }

    pub fn step(&mut self, threads: usize, arrange: impl FnOnce(&mut [u32])) {
        let Settings { seed, batch: size, rate, momentum, .. } = self.settings;
        let per_epoch = self.settings.steps_per_epoch(self.samples);
        let first = (self.step % per_epoch) as usize * size as usize;
        if first == 0 {
            self.order =
                random::order(SpecRules, seed, self.step / per_epoch, self.samples.count());
        }
        let mut batch: Vec<u32> = self.order[first..].iter().copied().take(size as usize).collect();
        arrange(&mut batch);

        let ((mine, theirs), twin) = (batch.split_at(batch.len().div_ceil(threads)), &*self);
        let gradients = std::thread::scope(|scope| {
            let spawn = |share| scope.spawn(move || twin.gradients(share));
            let jobs: Vec<_> = theirs.chunks(mine.len()).map(spawn).collect();
            let mut totals = twin.gradients(mine);
            for job in jobs {
                let parts = job.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic));
                totals.iter_mut().zip(&parts).for_each(|(total, part)| add(total, part));
            }
            totals
        });

        let left = 1.0 - self.step as f32 / self.settings.steps(self.samples) as f32;
        let rate = rate as f32 / 2f32.powi(32) * left / size as f32;
        let momentum = f32::from(momentum) / ONE as f32;
        for ((weights, velocities), gradient) in
            self.parameters.iter_mut().zip(&mut self.velocities).zip(gradients)
        {
            for ((weight, velocity), gradient) in weights.iter_mut().zip(velocities).zip(gradient) {
                // A dead unit's velocity would decay into the subnormals, which are slow on some
                // CPUs.
                let kept = if velocity.abs() < 1e-30 { 0.0 } else { *velocity * momentum };
                *velocity = kept + gradient * rate;
                *weight -= *velocity;
            }
        }
        self.step += 1;
    }

    /// Each layer's input, and then the logits.
    fn forward(&self, samples: &Samples, chosen: &[u32]) -> Vec<Vec<f32>> {
        let mut pixels = Vec::with_capacity(chosen.len() * samples.width());
        for &index in chosen {
            pixels.extend(samples.get(index).0.iter().map(|&byte| f32::from(byte) / 255.0));
        }
        let mut values = vec![pixels];
        for (layer, pair) in self.parameters.chunks(2).enumerate() {
            let mut out: Vec<f32> = product(&values[layer], false, &pair[0], pair[1].len());
            out.chunks_mut(pair[1].len()).for_each(|row| add(row, &pair[1]));
            if 2 * (layer + 1) < self.parameters.len() {
                out.iter_mut().for_each(|value| *value = value.max(0.0));
            }
            values.push(out);
        }
        values
    }

    fn gradients(&self, chosen: &[u32]) -> Vec<Vec<f32>> {
        let mut inputs = self.forward(self.samples, chosen);
        let mut g = inputs.pop().unwrap_or_default();
        let classes = g.len() / chosen.len();
        for (row, &index) in g.chunks_mut(classes).zip(chosen) {
            let max = row.iter().copied().fold(f32::MIN, f32::max);
            row.iter_mut().for_each(|logit| *logit = (*logit - max).exp());
            let sum: f32 = row.iter().sum();
            row.iter_mut().for_each(|exp| *exp /= sum);
            row[usize::from(self.samples.get(index).1)] -= 1.0;
        }
        let mut gradients = Vec::new();
        for (layer, (pair, input)) in self.parameters.chunks(2).zip(&inputs).enumerate().rev() {
            let (cols, mut biases) = (pair[1].len(), vec![0.0; pair[1].len()]);
            g.chunks(cols).for_each(|row| add(&mut biases, row));
            gradients.extend([biases, product(input, true, &g, cols)]);
            if layer > 0 {
                g = product(&g, false, &transposed(&pair[0], cols), pair[0].len() / cols);
                g.iter_mut().zip(input).for_each(|(g, &x)| *g = if x > 0.0 { *g } else { 0.0 });
            }
        }
        gradients.reverse();
        gradients
    }

    pub fn correct(&self, samples: &Samples) -> usize {
        let is_right = |&index: &u32| {
            let logits = self.forward(samples, &[index]).pop().unwrap_or_default();
            let label = logits.get(usize::from(samples.get(index).1));
            logits.iter().max_by(|a, b| a.total_cmp(b)) == label
        };
        (0..samples.count()).filter(is_right).count()
    }

    pub fn digest(&self) -> Digest {
        let state = self.parameters.iter().chain(&self.velocities);
        state.fold(&mut Hasher::default(), |hasher, values| hasher.floats(values)).finish()
    }
}

fn add(total: &mut [f32], part: &[f32]) {
    total.iter_mut().zip(part).for_each(|(total, part)| *total += part);
}
