//! §X22: gradients, from the last node to the first.

use crate::rules::Rules;
use crate::tape::{Entry, Op};
use crate::{Error, Matrix, Node, ONE, Sums, Tape};

impl<R: Rules> Tape<'_, R> {
    /// §X22: for each leaf in turn, the exact gradient of the sum of all elements of `of`.
    pub fn backward(&self, of: Node) -> Result<Vec<Sums>, Error> {
        gradients(self, of)
    }
}

fn gradients<R: Rules>(tape: &Tape<R>, of: Node) -> Result<Vec<Sums>, Error> {
    let (rules, entries) = (tape.rules, &tape.entries);
    let mut sums: Vec<Option<Sums>> = vec![None; entries.len()];
    let ones = vec![wide(ONE); tape.value(of)?.values.len()];
    sums[of.0] = entries[of.0].learns.then(|| Sums::new(ones));

    for (index, Entry { op, value: out, .. }) in entries.iter().enumerate().rev() {
        // A leaf's sums run across samples, so they stay exact. Any other node's are complete here.
        let Some(total) = sums[index].take_if(|_| !matches!(op, Op::Leaf)) else { continue };
        let g = &Matrix::new(out.cols, total.rounded_by(rules)?)?;
        let value = |node: Node| &*entries[node.0].value;
        let mut give = |node: Node, part: &dyn Fn() -> Result<Sums, Error>| {
            match &mut sums[node.0] {
                _ if !entries[node.0].learns => {}
                Some(total) => rules.gather(total, part()?)?,
                none => *none = Some(part()?),
            }
            Ok::<_, Error>(())
        };
        let times = |by: &Matrix| {
            let pairs = g.values.iter().zip(by.values.iter().cycle());
            pairs.map(|(&g, &by)| i64::from(g) * i64::from(by)).collect()
        };
        let itself = || g.values.iter().map(|&g| wide(g)).collect();

        match *op {
            Op::Leaf | Op::Input => {}
            Op::Matmul(a, b) => {
                give(a, &|| Ok(rules.product(g, false, &value(b).transposed())))?;
                give(b, &|| Ok(rules.product(value(a), true, g)))?;
            }
            Op::Matvec(w, x) => {
                give(w, &|| Ok(rules.product(g, true, value(x))))?;
                give(x, &|| Ok(rules.product(g, false, value(w))))?;
            }
            Op::Add(a, b) => {
                give(a, &|| Ok(Sums::new(itself())))?;
                give(b, &|| folded(itself(), value(b)))?;
            }
            Op::Mul(a, b) => {
                give(a, &|| Ok(Sums::new(times(value(b)))))?;
                give(b, &|| folded(times(value(a)), value(b)))?;
            }
            Op::Relu(x) => give(x, &|| {
                let pairs = g.values.iter().zip(&value(x).values);
                Ok(Sums::new(pairs.map(|(&g, &x)| wide(g) * i64::from(rules.passes(x))).collect()))
            })?,
            Op::Loss { of, against, ref slopes } => {
                let scaled = |sign: i64| {
                    let rows = slopes.each_row().zip(&g.values);
                    let terms = rows.flat_map(|(row, &g)| {
                        row.iter().map(move |&slope| sign * i64::from(slope) * i64::from(g))
                    });
                    Ok(Sums::new(terms.collect()))
                };
                give(of, &|| scaled(1))?;
                against.map(|against| give(against, &|| scaled(-1))).transpose()?;
            }
        }
    }

    let leaves = entries.iter().zip(sums).filter(|(entry, _)| matches!(entry.op, Op::Leaf));
    let zeros = |entry: &Entry| Sums::new(vec![0; entry.value.values.len()]);
    Ok(leaves.map(|(entry, sums)| sums.unwrap_or_else(|| zeros(entry))).collect())
}

/// A Q16.16 value in the units of a product.
fn wide(value: i32) -> i64 {
    i64::from(value) << 16
}

/// The terms for an operand. One that stood for every row gets the sum of the rows.
fn folded(terms: Vec<i64>, operand: &Matrix) -> Result<Sums, Error> {
    let mut total = Sums::new(vec![0; operand.values.len()]);
    terms.chunks(operand.values.len()).try_for_each(|part| total.add(Sums::new(part.into())))?;
    Ok(total)
}
