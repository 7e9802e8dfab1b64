//! Where a file keeps each of a graph's weights: whole, fused with others, transposed or in parts.

use samebits_decoder::float::Num;
use samebits_decoder::{Config, Ops, Spec, Weight};

/// A weight, as a family or a format is asked where it lies.
pub struct Wanted<'a> {
    pub config: &'a Config,
    pub layer: Option<usize>,
    /// Its name, without the layer and the part.
    pub tensor: &'a str,
    /// `weight`, `bias`, `gain` or `sinks`.
    pub part: &'a str,
    /// For the experts' weights, the first dimension is the expert.
    pub shape: Vec<usize>,
    is_matrix: bool,
    stored: StoredShapes<'a>,
}

/// The shape of the tensor of some name, if the files have one. It is `None` if they are yet to be written.
pub type StoredShapes<'a> = Option<&'a dyn Fn(&str) -> Option<Vec<usize>>>;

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
    pub form: Form,
}

/// What a file has in place of a vector's value.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Form {
    Itself,
    /// §X40
    LessOne,
    /// §X49
    Logarithm,
    /// §X37
    Negative,
}

impl Form {
    pub fn read(self, stored: f32) -> f32 {
        match self {
            Form::Itself => stored,
            Form::LessOne => (Spec.num(1.0) + stored).get(),
            Form::Logarithm => Spec.exp(stored),
            Form::Negative => -stored,
        }
    }

    #[inline]
    pub fn written(self, value: f32) -> f32 {
        match self {
            Form::Itself => value,
            Form::LessOne => value - 1.0,
            Form::Logarithm => Spec.ln(value),
            Form::Negative => -value,
        }
    }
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

/// The layer of a tensor that has Llama's prefix, and its name within that layer.
pub fn layer_of(name: &str) -> Option<(usize, &str)> {
    let (layer, name) = name.strip_prefix("model.layers.")?.split_once('.')?;
    Some((layer.parse().ok()?, name))
}

impl<'a> Wanted<'a> {
    pub fn new(config: &'a Config, weight: &'a Weight, stored: StoredShapes<'a>) -> Self {
        let in_layer = layer_of(&weight.name);
        let name = in_layer.map_or(&*weight.name, |(_, name)| name);
        let (tensor, part) = name.rsplit_once('.').unwrap_or((name, ""));
        let mut shape = weight.shape.clone();
        if let Some(experts) =
            config.extensions.experts.as_ref().filter(|_| tensor.contains(".experts."))
        {
            shape.splice(..1, [experts.count, weight.shape[0] / experts.count]);
        }
        let (layer, is_matrix) = (in_layer.map(|it| it.0), weight.shape.len() == 2);
        Wanted { config, layer, tensor, part, shape, is_matrix, stored }
    }

    pub fn shape_of(&self, tensor: &str) -> Option<Vec<usize>> {
        self.stored?(tensor)
    }

    pub fn is_stored(&self, tensor: &str) -> bool {
        self.shape_of(tensor).is_some()
    }

    pub fn has(&self, piece: &Piece) -> bool {
        self.is_stored(&piece.tensor)
    }

    /// Whether the files are yet to be written.
    pub fn is_unwritten(&self) -> bool {
        self.stored.is_none()
    }

    /// Whether it is of a feed-forward block that lies beside experts.
    pub fn is_shared(&self) -> bool {
        self.layer.and_then(|it| self.config.experts_in(it)).is_some_and(|it| it.shared > 0)
    }

    /// All of a tensor, whose name is given without its part.
    pub fn whole(&self, name: String) -> Piece {
        Piece {
            tensor: format!("{name}.{}", self.part),
            shape: self.shape.clone(),
            is_matrix: self.is_matrix,
            is_transposed: false,
            rows: Rows::All,
            form: Form::Itself,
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
    pub fn of_fused(&self, piece: Piece) -> Piece {
        let count = self.shape[self.shape.len() - 1 - usize::from(self.is_matrix)];
        let (q, kv) = (self.config.q_dim(), self.config.kv_dim());
        let (first, period) = match self.tensor.rsplit('.').next() {
            Some("gate_proj") => (0, count.saturating_mul(2)),
            Some("up_proj") => (count, count.saturating_mul(2)),
            Some("q_proj") => (0, q.saturating_add(kv).saturating_add(kv)),
            Some("k_proj") => (q, q.saturating_add(kv).saturating_add(kv)),
            _ => (q.saturating_add(kv), q.saturating_add(kv).saturating_add(kv)),
        };
        piece.every(first, count, period)
    }
}

impl Piece {
    /// For a tensor whose name does not end in `.weight` or the like.
    pub fn without_part(mut self) -> Piece {
        self.tensor.truncate(self.tensor.rfind('.').unwrap_or(self.tensor.len()));
        self
    }

    /// Its rows lie among others: of each `period`, `count` from `first` on.
    pub fn every(mut self, first: usize, count: usize, period: usize) -> Piece {
        let at = self.shape.len() - 1 - usize::from(self.is_matrix);
        self.shape[at] = (self.shape[at] / count).saturating_mul(period);
        Piece { rows: Rows::Every { first, count, period }, ..self }
    }

    /// A vector stays as it is.
    pub fn transposed(self) -> Piece {
        Piece { is_transposed: self.is_matrix, ..self }
    }

    /// The length of a row.
    #[inline]
    pub fn cols(&self) -> usize {
        self.shape.last().copied().filter(|_| self.is_matrix).unwrap_or(1)
    }

    /// The shape of its tensor in the file.
    pub fn stored_shape(&self) -> Vec<usize> {
        let (mut shape, last) = (self.shape.clone(), self.shape.len() - 1);
        if self.is_transposed {
            shape.swap(last - 1, last);
        }
        shape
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
    #[inline]
    pub fn index(&self, row: usize, col: usize) -> usize {
        if !self.is_transposed {
            return row * self.cols() + col;
        }
        let height = self.shape[self.shape.len() - 2];
        (row / height * self.cols() + col) * height + row % height
    }
}
