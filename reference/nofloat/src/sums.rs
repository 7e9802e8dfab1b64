//! §X19: exact sums of products.

use crate::{Error, Matrix, ensure, kernel};

/// Exact sums, in units of 2^-32. A gradient stays in this form until all of it has been added.
#[derive(Clone, Debug)]
pub struct Sums(pub(crate) Form);

/// Which form a sum has changes its speed, never its value.
#[derive(Clone, Debug)]
pub(crate) enum Form {
    /// No magnitude is above `bound`, so adding needs one check, not one for each value.
    Small { values: Vec<i64>, bound: u64 },
    /// It would take 2^65 products to overflow these.
    Large(Vec<i128>),
}

/// `None` if that does not fit in an i64.
fn bound_of_sum(each: u64, terms: usize) -> Option<u64> {
    each.checked_mul(terms as u64).filter(|&bound| i64::try_from(bound).is_ok())
}

/// §X21: `a` times `b`, or the transpose of `a` times `b`.
pub(crate) fn product(a: &Matrix, transposed: bool, b: &Matrix) -> Sums {
    let bound = bound_of_sum(a.bound() * b.bound(), b.rows());
    let (a, cols, b) = (&a.values, b.cols, &b.values);
    Sums(match bound {
        Some(bound) => Form::Small { values: kernel::product(a, transposed, b, cols), bound },
        None => Form::Large(kernel::product(a, transposed, b, cols)),
    })
}

impl Sums {
    /// Sums of one term each.
    pub fn new(values: Vec<i64>) -> Sums {
        let bound = values.iter().fold(0, |bits, value| bits | (value ^ value >> 63)) as u64 + 1;
        Sums(Form::Small { values, bound })
    }

    /// Adds another thread's or micro-batch's sums, exactly.
    pub fn add(&mut self, other: Sums) -> Result<(), Error> {
        ensure(self.len() == other.len(), "sums of different lengths cannot be added")?;
        if let (Form::Small { values, bound }, Form::Small { values: more, bound: their_bound }) =
            (&mut self.0, &other.0)
            && let Some(total) = bound_of_sum(bound.saturating_add(*their_bound), 1)
        {
            values.iter_mut().zip(more).for_each(|(value, more)| *value += more);
            *bound = total;
        } else {
            let sums = self.exact().into_iter().zip(other.exact()).map(|(a, b)| a.checked_add(b));
            self.0 = Form::Large(sums.collect::<Option<_>>().ok_or(Error::Overflow)?);
        }
        Ok(())
    }

    /// The sums as they are.
    pub fn exact(&self) -> Vec<i128> {
        match &self.0 {
            Form::Small { values, .. } => values.iter().map(|&value| value.into()).collect(),
            Form::Large(values) => values.clone(),
        }
    }

    fn len(&self) -> usize {
        match &self.0 {
            Form::Small { values, .. } => values.len(),
            Form::Large(values) => values.len(),
        }
    }
}
