//! The gradient of a linear model with W = 0, for every order of its samples.

use samebits_nofloat::{Error, Matrix, ONE, Sums, Tape};
use serde::Deserialize;

use crate::table::{Attempt, Row, reason, row};

const MAX_ITEMS: usize = 7;

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Orders {
    /// Whole contributions to one sum, which is taken forwards and backwards.
    #[serde(default)]
    contributions: Vec<i32>,
    /// Each is its inputs and then its target.
    #[serde(default)]
    samples: Vec<Vec<f64>>,
}

impl Orders {
    pub fn run(&self) -> Attempt<Vec<Row>> {
        if self.samples.len() > MAX_ITEMS {
            return Err(format!("more than {MAX_ITEMS} samples have too many orders"));
        }
        let mut rows = Vec::new();
        let backwards = self.contributions.iter().rev().copied().collect();
        for (order, terms) in [("forwards", &self.contributions), ("backwards", &backwards)] {
            if !terms.is_empty() {
                let float = terms.iter().fold(0f32, |sum, &term| sum + term as f32) as i64;
                let integer = integer_sum(terms).map_err(reason)?;
                rows.push(row!("arithmetic": "integer", "order": order, "sum": integer));
                rows.push(row!("arithmetic": "f32", "order": order, "sum": float));
            }
        }
        for order in permutations(self.samples.len()).into_iter().filter(|order| !order.is_empty())
        {
            let samples: Vec<&[f64]> = order.iter().map(|&index| &*self.samples[index]).collect();
            let gradient = format!("{:?}", gradient(&samples).map_err(reason)?);
            rows.push(row!("order": format!("{order:?}"), "gradient": gradient));
        }
        Ok(rows)
    }
}

/// The gradient of one weight whose input is each term in turn, on a tape of its own.
fn integer_sum(terms: &[i32]) -> Result<i32, Error> {
    let (weight, mut total) = (Matrix::new(1, vec![0])?, Sums::new(vec![0]));
    for &term in terms {
        let mut tape = Tape::new();
        let (w, x) = (tape.leaf(&weight), tape.input(Matrix::new(1, vec![term])?));
        let y = tape.matvec(w, x)?;
        total.add(tape.backward(y)?.remove(0))?;
    }
    Ok(total.rounded()?[0])
}

fn gradient(samples: &[&[f64]]) -> Result<Vec<i32>, Error> {
    let fixed = |values: &[f64]| {
        values.iter().map(|x| (x * f64::from(ONE)).round() as i32).collect::<Vec<_>>()
    };
    let inputs = samples[0].len().saturating_sub(1);
    let (x, y): (Vec<_>, Vec<_>) = samples.iter().map(|s| s.split_at(inputs.min(s.len()))).unzip();
    let (weights, mut tape) = (Matrix::new(inputs, vec![0; inputs])?, Tape::new());
    let w = tape.leaf(&weights);
    let x = tape.input(Matrix::new(inputs, fixed(&x.concat()))?);
    let y = tape.input(Matrix::new(1, fixed(&y.concat()))?);
    let predicted = tape.matvec(w, x)?;
    let loss = tape.squared_error(predicted, y)?;
    tape.backward(loss)?[0].rounded()
}

fn permutations(count: usize) -> Vec<Vec<usize>> {
    (0..count).fold(vec![Vec::new()], |shorter, next| {
        let inserted = |order: &Vec<usize>, at| [&order[..at], &[next], &order[at..]].concat();
        shorter
            .iter()
            .flat_map(|order| (0..=next).rev().map(move |at| inserted(order, at)))
            .collect()
    })
}
