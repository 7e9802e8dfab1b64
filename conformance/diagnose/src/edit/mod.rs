//! A fault of the pass, as an edit of the graph: what changes, at which stages, and when.
//!
//! A mutant is an edit with a name, and a candidate cause is one with a free constant. The
//! interpreter runs both, through [`Edits::run`].

mod run;
mod scope;
mod site;

use std::ops::Range;
use std::sync::Arc;

pub use run::Edits;
use samebits_decoder::ops::attention::Heads;
use samebits_decoder::ops::{Args, Encoding, Matrix, Table};
use samebits_decoder::{Config, Node, Op, Stage};
pub use scope::{Files, Location, Scope};
pub use site::{Arithmetic, Site};

pub type Stages = &'static [Stage];

#[derive(Clone)]
pub struct Edit {
    pub stages: Stages,
    /// The ops that it is in, if others can give the same stages.
    pub only_in: fn(Op) -> bool,
    pub scope: Scope,
    pub changes: Vec<Change>,
}

impl Edit {
    pub fn new(stages: Stages, changes: Vec<Change>) -> Edit {
        Edit { stages, only_in: |_| true, scope: Scope::Everywhere, changes }
    }

    /// Whether it changes this node at some position.
    pub fn reaches(&self, node: &Node, config: &Config) -> bool {
        self.stages.contains(&node.stage)
            && (self.only_in)(node.op)
            && self.scope.has_layer(node.layer, config)
    }
}

/// Some values that a node reads or gives.
#[derive(Clone, Copy, PartialEq)]
pub enum Part {
    FirstInput,
    /// Its history, one position at a time.
    Cached,
    /// Its gain, its bias or its sinks. No values stand for none.
    Vector,
    /// The bias of a node that has a gain too.
    SecondVector,
    Result,
}

/// RoPE's angle is the product of these.
pub struct Angle {
    pub position: f32,
    pub frequency: f32,
}

/// From some quantised blocks to their weights.
pub type BlockReader = fn(Encoding, &[u8]) -> Vec<f32>;

macro_rules! changes {
    ($($(#[$doc:meta])* $variant:ident, $make:ident($($arg:ty),*) $(-> $result:ty)?;)*) => {
        /// One way to change a node.
        #[derive(Clone)]
        #[allow(clippy::type_complexity)]
        pub enum Change {
            /// Hands on the first input as it is, where this holds.
            Bypass(fn(&Site) -> bool),
            /// Scales, permutes or rounds some values.
            Values(Part, Arc<dyn Fn(&mut Vec<f32>, &Site) + Send + Sync>),
            /// Misreads a quantised matrix.
            Blocks(BlockReader),
            $($(#[$doc])* $variant(Arc<dyn Fn($($arg),*) $(-> $result)? + Send + Sync>),)*
        }

        $(pub fn $make(f: impl Fn($($arg),*) $(-> $result)? + Send + Sync + 'static) -> Change {
            Change::$variant(Arc::new(f))
        })*
    };
}

changes! {
    /// Sets a parameter of the op, or swaps it for another.
    Op, set_op(&mut Op, &Site);
    /// Swaps the op for one that no family has, unless this gives `None`.
    Formula, formula(Op, &Args, &Site) -> Option<Vec<f32>>;
    /// Gives the node other inputs or weights. It sees all nodes, and its own index.
    Wiring, rewire(&mut Node, &[Node], usize);
    /// Replaces its matrix, unless this gives `None`.
    Matrix, set_matrix(&Matrix, &Site) -> Option<Matrix>;
    /// Sets what RoPE's frequencies are made from.
    Table, set_table(&mut Table, &Site);
    Angle, set_angle(&mut Angle, &Site);
    /// Narrows or widens the positions that a token sees.
    Mask, mask(Range<usize>, &Site) -> Range<usize>;
    /// Says which KV head a query head reads.
    HeadMap, map_heads(Heads, usize) -> usize;
}

pub const BYPASS: Change = Change::Bypass(|_| true);

pub fn values(part: Part, f: impl Fn(&mut Vec<f32>, &Site) + Send + Sync + 'static) -> Change {
    Change::Values(part, Arc::new(f))
}

pub fn each_value(part: Part, f: impl Fn(f32) -> f32 + Send + Sync + 'static) -> Change {
    values(part, move |all, _| all.iter_mut().for_each(|x| *x = f(*x)))
}

/// Adding -0 changes no bit.
pub fn drop_bias(part: Part) -> Change {
    each_value(part, |_| -0.0)
}

/// A [`Change::Op`] for one kind of op: `set!(Rope, |rope, site| rope.gain = None)`.
macro_rules! set {
    ($kind:ident, |$op:ident $(, $site:ident)?| $body:expr) => {
        $crate::edit::set_op(move |op, _site| {
            if let samebits_decoder::Op::$kind($op) = op {
                $(let $site = _site;)?
                $body;
            }
        })
    };
}
pub(crate) use set;
