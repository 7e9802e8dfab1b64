//! §X21: the ops, recorded as they are computed.

use std::borrow::Cow;

use crate::rules::{Rules, SpecRules, clamped, divide, narrowed};
use crate::{Error, Matrix, ensure, softmax};

/// A value on a [`Tape`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Node(pub(crate) usize);

#[derive(Debug)]
pub(crate) enum Op {
    Leaf,
    Input,
    Matmul(Node, Node),
    Matvec(Node, Node),
    Add(Node, Node),
    Mul(Node, Node),
    Relu(Node),
    /// A loss for each row of `of`, with its slope by each element; by `against`, the opposite.
    Loss {
        of: Node,
        against: Option<Node>,
        slopes: Matrix,
    },
}

#[derive(Debug)]
pub(crate) struct Entry<'a> {
    pub op: Op,
    pub value: Cow<'a, Matrix>,
    /// Whether it depends on a leaf.
    pub learns: bool,
}

/// Computes values, and remembers how, for [`backward`](Self::backward).
///
/// Each op works on every row by itself. So as long as each computed node has a row for each
/// sample, the samples may be spread over any number of tapes, whose gradients are then
/// [added](Sums::add).
#[derive(Debug, Default)]
pub struct Tape<'a, R = SpecRules> {
    pub(crate) rules: R,
    pub(crate) entries: Vec<Entry<'a>>,
}

impl Tape<'_> {
    /// An empty tape.
    pub fn new() -> Self {
        Tape::default()
    }
}

impl<'a, R: Rules> Tape<'a, R> {
    /// An empty tape, under other arithmetic.
    pub fn with_rules(rules: R) -> Self {
        Tape { rules, entries: Vec::new() }
    }

    /// A parameter, which gets a gradient.
    pub fn leaf(&mut self, value: &'a Matrix) -> Node {
        self.entries.push(Entry { op: Op::Leaf, value: Cow::Borrowed(value), learns: true });
        Node(self.entries.len() - 1)
    }

    /// Data, which gets none.
    pub fn input(&mut self, value: Matrix) -> Node {
        self.entries.push(Entry { op: Op::Input, value: Cow::Owned(value), learns: false });
        Node(self.entries.len() - 1)
    }

    /// What a node came to.
    pub fn value(&self, node: Node) -> Result<&Matrix, Error> {
        let foreign = || Error::Invalid("a node is not on this tape".into());
        Ok(&self.entries.get(node.0).ok_or_else(foreign)?.value)
    }

    /// `[n, k]` times `[k, m]`.
    pub fn matmul(&mut self, a: Node, b: Node) -> Result<Node, Error> {
        let value = self.product(self.value(a)?, self.value(b)?)?;
        Ok(self.push(Op::Matmul(a, b), &[a, b], value))
    }

    /// The `[m, k]` matrix `w` times each row of the `[n, k]` matrix `x`, giving `[n, m]`.
    pub fn matvec(&mut self, w: Node, x: Node) -> Result<Node, Error> {
        let value = self.product(self.value(x)?, &self.value(w)?.transposed())?;
        Ok(self.push(Op::Matvec(w, x), &[w, x], value))
    }

    /// The sum of each pair of elements. `b` may be a single row, which is added to every row.
    pub fn add(&mut self, a: Node, b: Node) -> Result<Node, Error> {
        let value = self.pairs(a, b, |a, b| a + b)?;
        Ok(self.push(Op::Add(a, b), &[a, b], value))
    }

    /// The product of each pair of elements. `b` may be a single row.
    pub fn mul(&mut self, a: Node, b: Node) -> Result<Node, Error> {
        let value = self.pairs(a, b, |a, b| self.rules.rescale(a * b))?;
        Ok(self.push(Op::Mul(a, b), &[a, b], value))
    }

    /// Each element, or 0 if it is negative.
    pub fn relu(&mut self, x: Node) -> Result<Node, Error> {
        let Matrix { cols, values } = self.value(x)?;
        let value = Matrix { cols: *cols, values: values.iter().map(|&x| x.max(0)).collect() };
        Ok(self.push(Op::Relu(x), &[x], value))
    }

    /// Each row's mean squared error, as one column.
    pub fn squared_error(&mut self, predicted: Node, target: Node) -> Result<Node, Error> {
        let (ours, theirs) = (self.value(predicted)?, self.value(target)?);
        let same_shape = (ours.rows(), ours.cols) == (theirs.rows(), theirs.cols);
        ensure(same_shape, "predictions and targets must have the same shape")?;
        let count = ours.cols as i128;
        let rows = ours.each_row().zip(theirs.each_row()).map(|(ours, theirs)| {
            let errors = ours.iter().zip(theirs).map(|(&a, &b)| i128::from(a) - i128::from(b));
            let loss = divide(errors.clone().map(|error| error * error).sum(), count << 16);
            (loss, errors.map(|error| divide(2 * error, count)).collect())
        });
        self.loss(predicted, Some(target), rows.collect())
    }

    /// §X23: each row's softmax cross-entropy with its label, as one column.
    pub fn cross_entropy(&mut self, logits: Node, labels: &[u32]) -> Result<Node, Error> {
        let value = self.value(logits)?;
        let known = labels.iter().all(|&label| (label as usize) < value.cols);
        ensure(known && labels.len() == value.rows(), "each row needs the label of one column")?;
        let rows = value.each_row().zip(labels);
        let rows =
            rows.map(|(row, &label)| softmax::cross_entropy(self.rules, row, label as usize));
        self.loss(logits, None, rows.collect())
    }

    fn push(&mut self, op: Op, operands: &[Node], value: Matrix) -> Node {
        let learns = operands.iter().any(|operand| self.entries[operand.0].learns);
        self.entries.push(Entry { op, value: Cow::Owned(value), learns });
        Node(self.entries.len() - 1)
    }

    fn product(&self, a: &Matrix, b: &Matrix) -> Result<Matrix, Error> {
        ensure(a.cols == b.rows(), "the inner sizes of a product must be the same")?;
        Matrix::new(b.cols, self.rules.product(a, false, b).rounded_by(self.rules)?)
    }

    fn pairs(&self, a: Node, b: Node, op: impl Fn(i64, i64) -> i64) -> Result<Matrix, Error> {
        let (a, b) = (self.value(a)?, self.value(b)?);
        let fits = a.cols == b.cols && [1, a.rows()].contains(&b.rows());
        ensure(fits, "the second operand must have the first's shape, or be one row of it")?;
        let mut wide = Vec::with_capacity(a.values.len());
        for part in a.values.chunks(b.values.len()) {
            wide.extend(part.iter().zip(&b.values).map(|(&a, &b)| op(a.into(), b.into())));
        }
        Matrix::new(a.cols, narrowed(self.rules, wide.into_iter())?)
    }

    fn loss(
        &mut self,
        of: Node,
        against: Option<Node>,
        rows: Vec<(i128, Vec<i128>)>,
    ) -> Result<Node, Error> {
        let losses = narrowed(self.rules, rows.iter().map(|row| clamped(row.0)))?;
        let slopes = rows.iter().flat_map(|row| &row.1).map(|&slope| clamped(slope));
        let slopes = Matrix::new(self.value(of)?.cols, narrowed(self.rules, slopes)?)?;
        let operands = [of, against.unwrap_or(of)];
        Ok(self.push(Op::Loss { of, against, slopes }, &operands, Matrix::new(1, losses)?))
    }
}
