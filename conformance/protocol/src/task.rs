//! Training tasks, and how to compute them.

use samebits_nofloat::{
    Error, Matrix, Parameter, Rules, Samples, Settings, SpecRules, Sums, Tape, Trainer, random,
};
use serde::{Deserialize, Serialize};

use crate::{Answer, Failure};

/// Bounds what a request can make us allocate or compute, in values.
const MAX_VALUES: usize = 1 << 24;

/// A request to a trainer. `spec/protocol.md` describes each. Values are Q16.16.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(tag = "task", rename_all = "lowercase")]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum Task {
    Gradient {
        leaves: Vec<Rows>,
        nodes: Vec<TaskNode>,
        batches: Vec<TaskBatch>,
    },
    Sgd {
        weights: Vec<i32>,
        gradients: Rows,
        repeat: u16,
        rate: u32,
        momentum: u16,
    },
    Weights {
        seed: u64,
        layer: usize,
        inputs: u32,
        outputs: u32,
    },
    Order {
        seed: u64,
        epoch: u64,
        count: u32,
    },
    Fit {
        pixels: Vec<Vec<u8>>,
        labels: Vec<u8>,
        shape: Vec<u32>,
        seed: u64,
        batch: u32,
        epochs: u32,
        rate: u32,
        momentum: u16,
    },
}

type Rows = Vec<Vec<i32>>;

/// One op of a [`Task::Gradient`].
#[derive(Clone, Debug, Serialize, Deserialize)]
#[non_exhaustive]
pub struct TaskNode {
    /// Its name.
    pub op: String,
    /// Its operands, by index: first come the leaves, then a batch's inputs, then the nodes.
    pub of: Vec<usize>,
}

/// One micro-batch of a [`Task::Gradient`].
#[derive(Clone, Debug, Serialize, Deserialize)]
#[non_exhaustive]
pub struct TaskBatch {
    /// Matrices with a row for each sample.
    pub inputs: Vec<Rows>,
    /// For `cross_entropy`.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub labels: Vec<u32>,
}

fn matrix(rows: &Rows) -> Result<Matrix, Error> {
    match rows.iter().all(|row| row.len() == rows[0].len()) {
        true => Matrix::new(rows.first().map_or(0, Vec::len), rows.concat()),
        false => Err(Error::Invalid("the rows of a matrix must be equally long".into())),
    }
}

fn within_limit(values: usize) -> Result<(), Error> {
    let too_large = || Error::Invalid("the task comes to more than 2^24 values, the limit".into());
    (values <= MAX_VALUES).then_some(()).ok_or_else(too_large)
}

impl Task {
    /// The answer that the spec gives.
    pub fn compute(&self) -> Answer<Vec<i32>> {
        self.compute_by(SpecRules)
    }

    /// The answer under other arithmetic.
    pub fn compute_by(&self, rules: impl Rules) -> Answer<Vec<i32>> {
        self.out(rules).map_err(|error| Failure::Refused(error.to_string()))
    }

    fn out(&self, rules: impl Rules) -> Result<Vec<i32>, Error> {
        match *self {
            Task::Gradient { ref leaves, ref nodes, ref batches } => {
                gradient(rules, leaves, nodes, batches)
            }
            Task::Sgd { ref weights, ref gradients, repeat, rate, momentum } => {
                within_limit(
                    weights.len().saturating_mul(gradients.len()).saturating_mul(repeat.into()),
                )?;
                let (mut of, mut out) =
                    (Parameter::new(Matrix::new(1, weights.clone())?), Vec::new());
                for gradient in gradients {
                    within_limit(out.len())?;
                    (0..repeat)
                        .try_for_each(|_| rules.update(&mut of, gradient, rate, momentum))?;
                    out.extend(of.value().values());
                }
                Ok(out)
            }
            Task::Weights { seed, layer, inputs, outputs } => {
                within_limit((inputs as usize).saturating_mul(outputs as usize))?;
                Ok(random::weights(rules, seed, layer, inputs, outputs))
            }
            Task::Order { seed, epoch, count } => {
                within_limit(count as usize)?;
                Ok(random::order(rules, seed, epoch, count)
                    .into_iter()
                    .map(u32::cast_signed)
                    .collect())
            }
            Task::Fit {
                ref pixels,
                ref labels,
                ref shape,
                seed,
                batch,
                epochs,
                rate,
                momentum,
            } => {
                let mut settings = Settings::new(shape.clone());
                (settings.seed, settings.batch, settings.epochs) = (seed, batch, epochs);
                (settings.rate, settings.momentum) = (rate, momentum);
                let sizes = settings
                    .parameter_shapes()
                    .map(|[rows, cols]| (rows as usize).saturating_mul(cols as usize));
                let uses = labels.len().saturating_mul(epochs.max(1) as usize);
                within_limit(sizes.fold(0, usize::saturating_add).saturating_mul(uses))?;
                let samples = Samples::new(pixels.concat(), labels.clone())?;
                let mut trainer = Trainer::with_rules(rules, settings, &samples)?;
                while trainer.step(1)?.is_some() {}
                let values = trainer.parameters().iter().flat_map(|of| of.value().values());
                let link = trainer.last_link().into_iter().map(Into::into);
                Ok(values.copied().chain(link).collect())
            }
        }
    }
}

/// The last node's values for each batch, and then each leaf's gradient over all of them.
fn gradient(
    rules: impl Rules,
    leaves: &[Rows],
    nodes: &[TaskNode],
    batches: &[TaskBatch],
) -> Result<Vec<i32>, Error> {
    let leaves: Vec<Matrix> = leaves.iter().map(matrix).collect::<Result<_, _>>()?;
    let mut totals: Vec<Sums> =
        leaves.iter().map(|leaf| Sums::new(vec![0; leaf.values().len()])).collect();
    let (mut out, mut work) = (Vec::new(), 0usize);
    for batch in batches {
        let mut tape = Tape::with_rules(rules);
        let mut all: Vec<_> = leaves.iter().map(|leaf| tape.leaf(leaf)).collect();
        work = leaves.iter().map(|leaf| leaf.values().len()).fold(work, usize::saturating_add);
        within_limit(work)?;
        for input in &batch.inputs {
            all.push(tape.input(matrix(input)?));
        }
        for TaskNode { op, of } in nodes {
            let operands: Option<Vec<_>> =
                of.iter().map(|&index| all.get(index).copied()).collect();
            let sizes = operands.iter().flatten().flat_map(|&node| tape.value(node));
            let (size, side) = sizes.fold((0, 1), |(size, side), operand| {
                (operand.values().len().max(size), side.max(operand.rows()).max(operand.cols()))
            });
            work = work.saturating_add(size.saturating_mul(if op.starts_with("mat") {
                side
            } else {
                1
            }));
            within_limit(work)?;
            all.push(match (op.as_str(), operands.as_deref()) {
                ("matmul", Some(&[a, b])) => tape.matmul(a, b),
                ("matvec", Some(&[w, x])) => tape.matvec(w, x),
                ("add", Some(&[a, b])) => tape.add(a, b),
                ("mul", Some(&[a, b])) => tape.mul(a, b),
                ("relu", Some(&[x])) => tape.relu(x),
                ("squared_error", Some(&[a, b])) => tape.squared_error(a, b),
                ("cross_entropy", Some(&[x])) => tape.cross_entropy(x, &batch.labels),
                _ => Err(Error::Invalid(format!("there is no op {op:?} of the nodes {of:?}"))),
            }?);
        }
        let last = *all.last().ok_or(Error::Invalid("the task has no node".into()))?;
        out.extend(tape.value(last)?.values());
        let parts = tape.backward(last)?;
        totals.iter_mut().zip(parts).try_for_each(|(total, part)| rules.gather(total, part))?;
    }
    totals.iter().try_for_each(|total| total.rounded_by(rules).map(|values| out.extend(values)))?;
    Ok(out)
}
