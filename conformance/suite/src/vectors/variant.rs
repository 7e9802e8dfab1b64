//! Other forms of a generated model, which stand in for it in a case of the same name.

use std::fmt;

use serde::Serialize;

/// Which values must be alike for a matrix to survive quantisation.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Span {
    Row,
    Tensor,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Variant {
    /// As version 1 of the vectors had it, for a list of known failures of that time.
    Version1,
    /// With every width a multiple of 32.
    Aligned,
    /// The same, with weights that quantisation leaves as they are.
    TwoValued(Span),
}

impl Variant {
    pub const ALL: [Variant; 4] = [
        Variant::Version1,
        Variant::Aligned,
        Variant::TwoValued(Span::Row),
        Variant::TwoValued(Span::Tensor),
    ];

    /// What this form of a model is called. No name of a vector's own has an `@`.
    pub fn of(self, model: &str) -> String {
        format!("{}@{self}", Variant::split(model).0)
    }

    /// A model's own name, and which form of it this is.
    pub fn split(name: &str) -> (&str, Option<Variant>) {
        let (own, form) = name.split_once('@').unwrap_or((name, ""));
        let variant = Variant::ALL.into_iter().find(|it| it.to_string() == form);
        (if variant.is_some() { own } else { name }, variant)
    }

    /// Whether the levels were defined with such models.
    pub fn counts_for_levels(self) -> bool {
        self == Variant::Version1
    }
}

impl fmt::Display for Variant {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            Variant::Version1 => "version-1",
            Variant::Aligned => "aligned",
            Variant::TwoValued(Span::Row) => "two-valued",
            Variant::TwoValued(Span::Tensor) => "two-valued-by-tensor",
        })
    }
}

impl Serialize for Variant {
    fn serialize<S: serde::Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        to.collect_str(self)
    }
}
