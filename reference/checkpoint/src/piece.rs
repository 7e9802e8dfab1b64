//! Where a file keeps each of a graph's weights: whole, fused with others, transposed or in parts.

use samebits_decoder::{Config, Weight};

/// A weight, as a family or a format is asked where it lies.
pub struct Wanted<'a> {
    pub config: &'a Config,
    pub layer: Option<usize>,
    /// Its name, without the layer and the part.
    pub tensor: &'a str,
    /// `weight`, `bias` or `sinks`.
    pub part: &'a str,
    /// For the experts' weights, the first dimension is the expert.
    pub shape: Vec<usize>,
    is_matrix: bool,
    stored: &'a dyn Fn(&str) -> bool,
}

/// Some rows of a stored tensor. A weight is the rows of its pieces, one after another. The rows of a
/// vector are its elements.
#[derive(Clone, Debug)]
pub struct Piece {
    pub tensor: String,
    /// Before any transposition.
    pub shape: Vec<usize>,
    pub is_matrix: bool,
    /// Whether the file has the last two dimensions the other way round.
    pub is_transposed: bool,
    pub rows: Rows,
    /// §X40: whether the file has the weight less 1.
    pub adds_one: bool,
    /// §X45: the tensor with the scales, if `tensor` has MXFP4's codes alone.
    pub scales: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Rows {
    All,
    /// Of each `period` rows, `count` from `first` on.
    Every {
        first: usize,
        count: usize,
        period: usize,
    },
    /// §X37: in each head, the even rows and then the odd ones.
    Dealt {
        head_dim: usize,
    },
}

impl<'a> Wanted<'a> {
    /// `stored` says whether the files have a tensor of some name.
    pub fn new(config: &'a Config, weight: &'a Weight, stored: &'a dyn Fn(&str) -> bool) -> Self {
        let in_layer =
            weight.name.strip_prefix("model.layers.").and_then(|rest| rest.split_once('.'));
        let name = in_layer.map_or(&*weight.name, |(_, name)| name);
        let (tensor, part) = name.rsplit_once('.').unwrap_or((name, ""));
        let mut shape = weight.shape.clone();
        if let Some(experts) =
            config.extensions.experts.as_ref().filter(|_| tensor.contains(".experts."))
        {
            shape.splice(..1, [experts.count, weight.shape[0] / experts.count]);
        }
        let (layer, is_matrix) =
            (in_layer.and_then(|(layer, _)| layer.parse().ok()), weight.shape.len() == 2);
        Wanted { config, layer, tensor, part, shape, is_matrix, stored }
    }

    pub fn is_stored(&self, tensor: &str) -> bool {
        (self.stored)(tensor)
    }

    /// All of a tensor, whose name is given without its part.
    pub fn whole(&self, name: String) -> Piece {
        Piece {
            tensor: format!("{name}.{}", self.part),
            shape: self.shape.clone(),
            is_matrix: self.is_matrix,
            is_transposed: false,
            rows: Rows::All,
            adds_one: false,
            scales: None,
        }
    }

    /// The same, for a name within the weight's layer.
    pub fn renamed(&self, name: &str) -> Piece {
        self.whole(self.layer.map_or(name.into(), |layer| format!("model.layers.{layer}.{name}")))
    }

    pub fn as_named(&self) -> Piece {
        self.renamed(self.tensor)
    }

    /// Its share of a tensor that has q, k and v, or the gate and `up`, one after another.
    pub fn of_fused(&self, mut piece: Piece) -> Piece {
        let rows = &mut piece.shape[self.shape.len() - 1 - usize::from(self.is_matrix)];
        let (count, q, kv) = (*rows, self.config.q_dim(), self.config.kv_dim());
        let (first, period) = match self.tensor.rsplit('.').next() {
            Some("gate_proj") => (0, count.saturating_mul(2)),
            Some("up_proj") => (count, count.saturating_mul(2)),
            Some("q_proj") => (0, q.saturating_add(kv).saturating_add(kv)),
            Some("k_proj") => (q, q.saturating_add(kv).saturating_add(kv)),
            _ => (q.saturating_add(kv), q.saturating_add(kv).saturating_add(kv)),
        };
        (*rows, piece.rows) = (period, Rows::Every { first, count, period });
        piece
    }
}

impl Piece {
    /// A vector stays as it is.
    pub fn transposed(self) -> Piece {
        Piece { is_transposed: self.is_matrix, ..self }
    }

    /// The length of a row.
    pub fn cols(&self) -> usize {
        self.shape.last().copied().filter(|_| self.is_matrix).unwrap_or(1)
    }

    /// The tensors that it is read from, with their shapes in the file.
    pub fn stored(&self) -> Vec<(&str, Vec<usize>)> {
        let (mut shape, last) = (self.shape.clone(), self.shape.len() - 1);
        if self.is_transposed {
            shape.swap(last - 1, last);
        }
        let Some(scales) = &self.scales else { return vec![(&self.tensor, shape)] };
        shape[last] = shape[last].div_ceil(32);
        vec![(&self.tensor, [&shape[..], &[16]].concat()), (scales, shape)]
    }

    /// Which of the tensor's rows it has, in order. The tensor must exist, so that its size is sane.
    pub fn row_indices(&self) -> Vec<usize> {
        let all = 0..self.shape.iter().product::<usize>() / self.cols();
        match self.rows {
            Rows::All => all.collect(),
            Rows::Every { first, count, period } => {
                all.filter(|row| (first..first + count).contains(&(row % period))).collect()
            }
            Rows::Dealt { head_dim } => {
                let within = |i: usize| i % (head_dim / 2) * 2 + i / (head_dim / 2);
                all.map(|row| row - row % head_dim + within(row % head_dim)).collect()
            }
        }
    }

    /// Where an element of one of those rows lies in the stored tensor.
    pub fn index(&self, row: usize, col: usize) -> usize {
        if !self.is_transposed {
            return row * self.cols() + col;
        }
        let height = self.shape[self.shape.len() - 2];
        (row / height * self.cols() + col) * height + row % height
    }
}
