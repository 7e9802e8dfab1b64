//! A kind of fault: an edit, with its words and perhaps a free constant.

use samebits_decoder::{Config, Op, Stage};

use crate::edit::{Change, Edit, Scope, Stages};

/// The values to start from, given a model and the length of a pass.
pub type Grid = fn(&Config, usize) -> Vec<f64>;

/// The number, if any, that a kind leaves open.
#[derive(Clone, Copy)]
pub enum Constant {
    None,
    /// Any size above zero.
    Positive(Grid),
    Real(Grid),
    /// A whole number, between those of the grid.
    Whole(Grid),
    /// One of the grid, whose neighbours have nothing in common.
    Listed(Grid),
}

/// What a description is made from.
pub struct Words<'a> {
    pub constant: f64,
    pub config: &'a Config,
    /// Such as "`q_proj` and `k_proj`".
    pub stages: String,
}

/// What several kinds have in common.
#[derive(Clone, Copy)]
pub struct Topic<'a> {
    /// A line of the fingerprint, or "" for a fault that any op can have.
    pub name: &'static str,
    /// "" stands for that of the op.
    pub clause: &'static str,
    /// Where it may lie. With a name, the first is the usual place and needs no mention.
    pub stages: &'a [Stages],
}

pub struct FaultKind {
    pub topic: &'static str,
    pub clause: &'static str,
    pub stages: Vec<Stages>,
    pub only_in: fn(Op) -> bool,
    pub constant: Constant,
    pub describe: Box<dyn Fn(&Words) -> String + Send + Sync>,
    changes: Box<dyn Fn(f64) -> Vec<Change> + Send + Sync>,
    pub named: Vec<Named>,
}

/// Where a fault can be seen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reach {
    /// In the stages of a forward pass. The diagnosis tries these as causes.
    Pass,
    /// In the stages too, but it is another mutant's fault in fewer places.
    Instance(&'static str),
    /// Outside the pass: in loading, tokenizing, choosing, stopping, hashing or training.
    OutsidePass,
    /// Only past some size, or after some other request. These are also tried on whole
    /// `stress` cases, whose stages may be too many to diagnose.
    Stress,
}

/// A fault of some kind that is a mutant too.
pub struct Named {
    pub name: String,
    pub stages: Stages,
    pub constant: f64,
    pub clauses: &'static str,
    words: Option<String>,
    pub reach: Reach,
    pub in_op: Option<&'static str>,
}

impl<'a> Topic<'a> {
    pub const fn new(name: &'static str, clause: &'static str, stages: &'a [Stages]) -> Self {
        Topic { name, clause, stages }
    }

    pub fn fitted<const N: usize>(
        self,
        constant: Constant,
        describe: impl Fn(&Words) -> String + Send + Sync + 'static,
        changes: impl Fn(f64) -> [Change; N] + Send + Sync + 'static,
    ) -> FaultKind {
        let Topic { name: topic, clause, stages } = self;
        let (describe, changes) = (Box::new(describe), Box::new(move |x| changes(x).into()));
        let (stages, named, only_in) = (stages.into(), Vec::new(), |_| true);
        FaultKind { topic, clause, stages, only_in, constant, describe, changes, named }
    }

    /// In `words`, `{}` stands for the stages and `#` for the constant.
    pub fn free<const N: usize>(
        self,
        constant: Constant,
        words: impl ToString,
        changes: impl Fn(f32) -> [Change; N] + Send + Sync + 'static,
    ) -> FaultKind {
        let words = words.to_string();
        let describe =
            move |it: &Words| words.replace("{}", &it.stages).replace('#', &number(it.constant));
        self.fitted(constant, describe, move |x| changes(x as f32))
    }

    pub fn fixed<const N: usize>(self, words: impl ToString, changes: [Change; N]) -> FaultKind {
        self.free(Constant::None, words, move |_| changes.clone())
    }
}

impl FaultKind {
    pub fn only_in(self, only_in: fn(Op) -> bool) -> FaultKind {
        FaultKind { only_in, ..self }
    }

    /// Makes it a mutant, in its usual place. The next few methods say more of that mutant.
    pub fn named(mut self, name: &str) -> FaultKind {
        let (name, stages, clauses) = (name.into(), self.stages[0], self.clause);
        let (constant, words, reach, in_op) = (0.0, None, Reach::Pass, None);
        self.named.push(Named { name, stages, constant, clauses, words, reach, in_op });
        self
    }

    fn last(mut self, change: impl FnOnce(&mut Named)) -> FaultKind {
        self.named.last_mut().map(change);
        self
    }

    pub fn with(self, constant: f64, words: &str) -> FaultKind {
        self.last(|it| (it.constant, it.words) = (constant, Some(words.into())))
    }

    pub fn at(self, stages: Stages) -> FaultKind {
        self.last(|it| it.stages = stages)
    }

    pub fn clauses(self, clauses: &'static str) -> FaultKind {
        self.last(|it| it.clauses = clauses)
    }

    pub fn reach(self, reach: Reach) -> FaultKind {
        self.last(|it| it.reach = reach)
    }

    /// A mutant that lies in the code of an op, so it shows when that op is asked for alone.
    pub fn named_in(self, op: &'static str, name: &str) -> FaultKind {
        self.named(name).last(|it| it.in_op = Some(op))
    }

    pub fn edit(&self, stages: Stages, constant: f64, scope: Scope) -> Edit {
        Edit { stages, only_in: self.only_in, scope, changes: (self.changes)(constant) }
    }

    pub fn is_usual(&self, stages: Stages) -> bool {
        !self.topic.is_empty() && stages == self.stages[0]
    }

    /// `named` lists the stages, which may be more than it lies in.
    pub fn words(&self, stages: Stages, constant: f64, config: &Config, named: String) -> String {
        let words = Words { constant, config, stages: named };
        match self.topic.is_empty() || self.is_usual(stages) {
            true => (self.describe)(&words),
            false => format!("{}, only in {}", (self.describe)(&words), words.stages),
        }
    }

    pub fn words_of(&self, it: &Named) -> String {
        let usual = || self.words(it.stages, 0.0, &Config::default(), listed(it.stages, "and"));
        it.words.clone().unwrap_or_else(usual)
    }
}

/// Such as "`a`, `b` or `c`".
pub fn listed(stages: &[Stage], conjunction: &str) -> String {
    let names: Vec<String> = stages.iter().map(|stage| format!("`{stage}`")).collect();
    match names.split_last() {
        Some((last, others @ [_, ..])) => format!("{} {conjunction} {last}", others.join(", ")),
        _ => names.concat(),
    }
}

/// A number as people write it: `1e-6`, `0.125`, `10,000`.
pub fn number(x: f64) -> String {
    let x = x as f32;
    if x != 0.0 && !(1e-3..1e9).contains(&x.abs()) {
        return format!("{x:e}");
    }
    let mut text = x.to_string();
    let mut digits_end = text.find('.').unwrap_or(text.len());
    while x.abs() >= 1e4 && digits_end > 3 + usize::from(x < 0.0) {
        digits_end -= 3;
        text.insert(digits_end, ',');
    }
    text
}

/// `x` with so many significant digits.
pub fn rounded(x: f64, digits: usize) -> f64 {
    format!("{x:.*e}", digits - 1).parse().unwrap_or(x)
}

/// Numbers near `x`, the roundest first: one digit, a power of two, and then more digits.
pub fn roundings(x: f64) -> impl Iterator<Item = f64> {
    let power = x.abs().log2().round().exp2().copysign(x);
    [rounded(x, 1), power].into_iter().chain((2..=6).map(move |digits| rounded(x, digits)))
}
