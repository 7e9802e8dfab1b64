//! Comparing two dumps, one record at a time.

use samebits_decoder::Stage;
use serde::Serialize;

use crate::{Difference, Drift, Dump, Entry, Error, Spread};

/// How many records differ in one way, and the first of them.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Finding<T> {
    /// The number of records.
    pub count: usize,
    /// The first, in the spec's order.
    pub first: Option<T>,
}

impl<T> Default for Finding<T> {
    fn default() -> Self {
        Finding { count: 0, first: None }
    }
}

impl<T> Finding<T> {
    fn add(&mut self, found: T) {
        self.count += 1;
        self.first.get_or_insert(found);
    }
}

/// A record that only one dump has.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Missing {
    /// Its name.
    pub record: String,
    /// Which dump lacks it: 0 for the first, 1 for the second.
    pub missing_from: usize,
}

/// A record whose length differs, or whose type we read on one side only.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Mismatch {
    /// Its name.
    pub record: String,
    /// Its length and type on each side.
    pub shapes: [String; 2],
}

/// The result of [`diff`]. The findings are in the order in which to look at them.
#[derive(Clone, Debug, Default, Serialize)]
#[non_exhaustive]
pub struct Diff {
    /// How many decodes each dump holds.
    pub decodes: [usize; 2],
    /// How many pairs of records had their values compared.
    pub compared: usize,
    /// Records that one side lacks.
    pub existence: Finding<Missing>,
    /// Records of another length or type.
    pub structure: Finding<Mismatch>,
    /// Records with other bits.
    pub numerics: Finding<Difference>,
    /// Where those lie.
    pub spread: Spread,
    /// What the difference in the logits comes to, if there is one.
    pub logits: Option<Drift>,
}

impl Diff {
    /// Whether nothing differs.
    pub fn identical(&self) -> bool {
        self.existence.count + self.structure.count + self.numerics.count == 0
    }
}

/// Compares two dumps. If one holds more decodes, its extra ones are held to the other's last.
/// Without `heads`, the number of query heads is told from the scores, if the first dump has any.
/// `tokens` are those of the pass, if they are known.
pub fn diff(a: &Dump, b: &Dump, heads: Option<usize>, tokens: &[u32]) -> Result<Diff, Error> {
    a.require_stages()?;
    b.require_stages()?;
    // At the first position, each head has one score.
    let mut first = a.entries(0).map_while(Result::ok).take_while(|it| it.place.position() == 0);
    let scores = first.find(|entry| matches!(entry.place.stage(), Stage::Scores | Stage::Probs));
    let spread = Spread::with_heads(heads.or(scores.map(|entry| entry.len)));
    let mut diff = Diff { decodes: [a.decodes(), b.decodes()], spread, ..Diff::default() };
    for decode in 0..a.decodes().max(b.decodes()) {
        let mut drift = Drift::default();
        let name = |entry: &Entry| match decode {
            0 => entry.place.to_string(),
            _ => format!("decode {}: {}", decode + 1, entry.place),
        };
        let mut sides = [a, b].map(|dump| dump.entries(decode.min(dump.decodes() - 1)));
        let mut heads = [sides[0].next().transpose()?, sides[1].next().transpose()?];
        while let Some(place) = heads.iter().flatten().map(|entry| entry.place).min() {
            let here = heads.map(|head| head.filter(|entry| entry.place == place));
            match &here {
                [Some(x), Some(y)] if x.len == y.len && x.is_readable() == y.is_readable() => {
                    let values = [a.read(x)?, b.read(y)?];
                    diff.compared += 1;
                    if place.stage() == Stage::Logits {
                        drift.add(place.position(), tokens, [&values[0], &values[1]]);
                    }
                    if let Some(difference) = diff.spread.add(place, &values[0], &values[1]) {
                        diff.numerics.add(Difference { record: name(x), ..difference });
                    }
                }
                [Some(x), Some(y)] => {
                    diff.structure
                        .add(Mismatch { record: name(x), shapes: [x.shape(), y.shape()] });
                }
                [Some(x), None] => diff.existence.add(Missing { record: name(x), missing_from: 1 }),
                [None, Some(y)] => diff.existence.add(Missing { record: name(y), missing_from: 0 }),
                [None, None] => {}
            }
            for side in (0..2).filter(|&side| here[side].is_some()) {
                heads[side] = sides[side].next().transpose()?;
            }
        }
        diff.logits = diff.logits.or(drift.if_any());
    }
    Ok(diff)
}
