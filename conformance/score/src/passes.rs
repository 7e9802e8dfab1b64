//! The passes over a reply: the exact one, and those of simulated engines, which give its noise.

use samebits_decoder::{Engine, Error, Observer, Place, Stage};
use samebits_diagnose::Simulation;
use samebits_fast::Fast;

use crate::distribution::Distribution;

/// The noise of a step is measured on so many of its best tokens.
const MEASURED: usize = 16;
/// Tokens between two calls of `tick`.
const CHUNK: usize = 128;

/// Is called now and then, with what is being done.
pub type Tick<'a> = &'a dyn Fn(&str);

/// One token of a reply, before it was chosen.
#[derive(Clone)]
pub struct Step {
    pub distribution: Distribution,
    /// How far rounding moves one logit, apart from the others.
    pub noise: f64,
    /// The most that it has been seen to, if a token here was in doubt.
    pub rare_noise: f64,
}

/// How far one engine's logits are off at a step, apart from what they all share.
pub struct Noise {
    pub typical: f64,
    pub greatest: f64,
}

struct Watcher<F>(F);

impl<F: FnMut(&[f32])> Observer for Watcher<F> {
    fn wants(&self, stage: Stage) -> bool {
        stage == Stage::Logits
    }

    fn see(&mut self, _: Place, logits: &[f32]) {
        self.0(logits);
    }
}

pub struct Passes {
    engine: Fast,
    /// The last exact sequence, and the last simulated one, which are the engine's sequences 1 and 2.
    /// Rows often share a prompt, or its beginning.
    kept: [(Option<Simulation>, Vec<u32>); 2],
}

impl Passes {
    pub fn new(engine: Fast) -> Passes {
        Passes { engine, kept: Default::default() }
    }

    pub fn has_quantised_weights(&self) -> bool {
        self.engine.nodes().iter().any(|it| it.1.is_some_and(|it| it.is_quantised()))
    }

    /// Shows `see` the logits before each of `tokens`.
    fn run(
        &mut self,
        simulation: Option<Simulation>,
        [prompt, tokens]: [&[u32]; 2],
        tick: Tick,
        see: impl FnMut(&[f32]),
    ) -> Result<(), Error> {
        let (Passes { engine, kept }, index) = (self, usize::from(simulation.is_some()));
        let (Some(unseen), Some((_, fed))) = (prompt.len().checked_sub(1), tokens.split_last())
        else {
            return Ok(());
        };
        let (all, (was, earlier)) = ([prompt, fed].concat(), std::mem::take(&mut kept[index]));
        let shared = earlier.iter().zip(&prompt[..unseen]).take_while(|(a, b)| a == b).count();
        let mut done = if was == simulation { engine.restorable(1 + index, shared) } else { 0 };
        engine.fork(1 + index, 0)?;
        engine.truncate(0, done)?;
        engine.save(0, &[unseen]);
        engine.disturb(simulation.map(|it| it.of(engine)));
        let mut watcher = Watcher(see);
        while done < all.len() {
            let end = if done < unseen { unseen } else { all.len() };
            let end = end.min(done + CHUNK.min(engine.config().longest_chunk(done)));
            let observer: &mut dyn Observer = if done < unseen { &mut () } else { &mut watcher };
            engine.feed(&all[done..end], observer)?;
            done = end;
            tick("");
        }
        engine.fork(0, 1 + index)?;
        kept[index] = (simulation, all);
        Ok(())
    }

    /// The steps, with no noise yet. `named` gives the tokens whose logits are wanted at each.
    pub fn exact(
        &mut self,
        sequence: [&[u32]; 2],
        named: &dyn Fn(usize) -> Vec<u32>,
        tick: Tick,
    ) -> Result<Vec<Step>, Error> {
        let mut steps: Vec<Step> = Vec::new();
        self.run(None, sequence, tick, |logits| {
            let distribution = Distribution::new(logits, named(steps.len()).into_iter());
            steps.push(Step { distribution, noise: 0.0, rare_noise: 0.0 });
        })?;
        Ok(steps)
    }

    /// The noise that one simulated engine has at each of the exact steps.
    pub fn noise(
        &mut self,
        simulation: Simulation,
        sequence: [&[u32]; 2],
        steps: &[Step],
        tick: Tick,
    ) -> Result<Vec<Noise>, Error> {
        let mut all = Vec::new();
        self.run(Some(simulation), sequence, tick, |logits| {
            let head = steps[all.len()].distribution.head(MEASURED).iter();
            let errors = Vec::from_iter(
                head.map(|&(id, it)| f64::from(logits[id as usize]) - f64::from(it)),
            );
            let mean = errors.iter().sum::<f64>() / errors.len() as f64;
            let squares: f64 = errors.iter().map(|error| (error - mean).powi(2)).sum();
            all.push(Noise {
                typical: (squares / (errors.len() - 1).max(1) as f64).sqrt(),
                greatest: errors.iter().fold(0.0, |most, error| (error - mean).abs().max(most)),
            });
        })?;
        Ok(all)
    }
}
