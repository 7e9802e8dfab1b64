//! Confirming a stretch of somebody else's run.

use samebits_nofloat::{Samples, Trainer};

use crate::{Error, SavedRun};

/// The first thing that is wrong with a stretch.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[allow(missing_docs)]
pub enum Refutation {
    #[error("the two checkpoints are not of one run")]
    OtherRun,
    #[error("step {0} gives another hash than the chain has")]
    Step(u64),
    #[error("step {0} overflows, so no run can have taken it")]
    Overflow(u64),
    #[error("every step's hash is right, but the later checkpoint's weights are not their result")]
    Weights,
}

/// Repeats the steps from `from`, or from the start, as far as `to` or step `until`, and holds each
/// to `to`'s chain. `on_step` sees each step's number. Returns the last one's.
///
/// This takes `from` on trust: replay the stretch that ends there to confirm it.
pub fn replay(
    (from, to): (Option<SavedRun>, &SavedRun),
    until: Option<u64>,
    samples: &Samples,
    threads: usize,
    mut on_step: impl FnMut(u64),
) -> Result<Result<u64, Refutation>, Error> {
    // Other samples are the replayer's mistake, and no refutation.
    to.clone().resume(samples)?;
    let mut trainer = match from {
        Some(from) if from.chain.iter().zip(&to.chain).any(|(a, b)| a != b) => {
            return Ok(Err(Refutation::OtherRun));
        }
        Some(from) => from.resume(samples)?,
        None => Trainer::new(to.settings().clone(), samples)?,
    };
    let (first, last) = (trainer.steps_taken() + 1, until.unwrap_or(to.step()));
    if !(first..=to.step()).contains(&last) {
        let problem = format!(
            "these checkpoints span no steps from {first} to {last}; --from takes the earlier one"
        );
        return Err(samebits_nofloat::Error::Invalid(problem).into());
    }
    for step in first..=last {
        on_step(step);
        match trainer.step(threads) {
            Err(samebits_nofloat::Error::Overflow) => return Ok(Err(Refutation::Overflow(step))),
            other => other?,
        };
        if Some(&trainer.last_link()) != to.chain.get(step as usize) {
            return Ok(Err(Refutation::Step(step)));
        }
    }
    let ends_right = last < to.step() || trainer.parameters() == to.parameters;
    Ok(if ends_right { Ok(last) } else { Err(Refutation::Weights) })
}
