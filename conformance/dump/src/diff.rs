//! Comparing two dumps, one record at a time.

use std::collections::BTreeSet;

use samebits_decoder::{Place, Stage};
use serde::Serialize;

use crate::others::stage_like;
use crate::{Array, Difference, Drift, Dtype, Dump, Entry, Error, Gap, Gaps, Spread, variety};

/// No vocabulary is larger, and the figures for logits take several copies of a record.
const MAX_VOCABULARY: usize = 1 << 22;

/// A row of fewer values says little by itself, so such an array counts as one row.
const NARROWEST_ROW: usize = 16;

/// How many records differ in one way, and the first of them.
#[derive(Clone, Debug, Serialize)]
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
pub struct Missing {
    /// Its name.
    pub record: String,
    /// Which dump lacks it: 0 for the first, 1 for the second.
    pub missing_from: usize,
}

/// A record whose length differs, or whose type we read on one side only.
#[derive(Clone, Debug, Serialize)]
pub struct Mismatch {
    /// Its name.
    pub record: String,
    /// Its length and type on each side.
    pub shapes: [String; 2],
}

/// What the records that were compared can show.
#[derive(Clone, Debug, Default)]
pub struct Evidence {
    /// How many are the result of arithmetic, which an embedding is not.
    pub computed: usize,
    /// How many of those are blank: they have one number at most.
    pub blank: usize,
    /// Whether any record is mostly NaN.
    pub has_nan: bool,
    /// How many are logits.
    pub logits: usize,
    /// How many of those are blank.
    pub blank_logits: usize,
    /// Whether the logits at several positions are all the same, if there are several.
    pub logits_repeat: Option<bool>,
    first_logits: Option<(usize, Vec<f32>)>,
}

impl Evidence {
    fn add(&mut self, place: Place, values: Vec<f32>) {
        let blank = usize::from(variety(&values) <= 1);
        self.has_nan |= 2 * values.iter().filter(|value| value.is_nan()).count() > values.len();
        if !matches!(place.stage(), Stage::Embed | Stage::PosEmbed) {
            (self.computed, self.blank) = (self.computed + 1, self.blank + blank);
        }
        if place.stage() == Stage::Logits {
            (self.logits, self.blank_logits) = (self.logits + 1, self.blank_logits + blank);
            match &self.first_logits {
                Some((position, _)) if *position == place.position() => {}
                Some((_, first)) => {
                    *self.logits_repeat.get_or_insert(true) &=
                        Difference::between("", first, &values).is_none();
                }
                None if values.len() > MAX_VOCABULARY => {}
                None => self.first_logits = Some((place.position(), values)),
            }
        }
    }
}

/// The result of [`diff`]. The findings are in the order in which to look at them.
#[derive(Clone, Debug, Default, Serialize)]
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
    /// Records in F64 that differ only in what F32 leaves out.
    pub beyond_f32: Finding<String>,
    /// Arrays of one name, which is no stage's, that differ.
    pub others: Finding<String>,
    /// How many such names were compared.
    pub others_compared: usize,
    /// The names that were not: one dump lacks them, or they are no numbers.
    #[serde(skip)]
    pub not_compared: Vec<String>,
    /// What the records can show.
    #[serde(skip)]
    pub evidence: Evidence,
    /// Where the records with other bits lie.
    pub spread: Spread,
    /// What the difference in the logits comes to, if there is one.
    pub logits: Option<Drift>,
}

impl Diff {
    /// Whether nothing differs.
    pub fn identical(&self) -> bool {
        self.has_same_shapes()
            && self.numerics.count + self.beyond_f32.count + self.others.count == 0
    }

    /// Whether both have the same records, of the same lengths.
    pub fn has_same_shapes(&self) -> bool {
        self.existence.count + self.structure.count == 0
    }

    /// Measures the floats under other names than the stages', and returns those names.
    fn measure_others<'a>(
        &mut self,
        [a, b]: [&'a Dump; 2],
        gaps: &mut Gaps,
    ) -> Result<BTreeSet<&'a str>, Error> {
        let mut measured = BTreeSet::new();
        for name in a.others.in_pass_order().into_iter().chain(b.others.names()) {
            let [x, y] =
                [a, b].map(|dump| dump.others.kept.get(name).map_or(&[][..], Vec::as_slice));
            if !x.iter().chain(y).any(Array::is_readable) || !measured.insert(name) {
                continue;
            }
            let pairs = || x.iter().zip(y);
            let misfit =
                pairs().find(|(x, y)| x.len != y.len || x.is_readable() != y.is_readable());
            if x.len() != y.len() {
                let missing_from = usize::from(y.len() < x.len());
                self.existence.add(Missing { record: name.into(), missing_from });
            } else if let Some((x, y)) = misfit {
                self.structure
                    .add(Mismatch { record: name.into(), shapes: [x.shape(), y.shape()] });
            } else {
                let mut gap = Gap::new(name.into(), stage_like(name), [&x[0], &y[0]]);
                let width = Some(a.others.widths[name]).filter(|&width| width >= NARROWEST_ROW);
                for (x, y) in pairs() {
                    let width = width.unwrap_or(x.len).clamp(1, MAX_VOCABULARY);
                    for (number, start) in (0..x.len).step_by(width).enumerate() {
                        let row = |dump: &Dump, array| -> Result<Vec<f32>, Error> {
                            let values = dump.widened(array, start..x.len.min(start + width))?;
                            Ok(values.into_iter().map(|it| it as f32).collect())
                        };
                        let ours = row(a, x)?;
                        gap.add(number, [&ours, &row(b, y)?]);
                        self.evidence.add(Place::new(number, 0, gap.stage), ours);
                    }
                }
                self.others_compared += 1;
                gaps.others.push(gap);
            }
        }
        Ok(measured)
    }

    fn compare_others(&mut self, [a, b]: [&Dump; 2], but: &BTreeSet<&str>) -> Result<(), Error> {
        for &name in BTreeSet::from_iter(a.others.names().chain(b.others.names())).difference(but) {
            let [x, y] =
                [a, b].map(|dump| dump.others.kept.get(name).map_or(&[][..], Vec::as_slice));
            if x.len() != y.len() || !x.iter().chain(y).all(Array::has_numbers) {
                self.not_compared.push(name.into());
                continue;
            }
            self.others_compared += 1;
            let each = x.iter().zip(y).map(|(x, y)| a.is_same(x, b, y));
            if each.collect::<Result<Vec<_>, _>>()?.contains(&false) {
                self.others.add(name.into());
            }
        }
        let are_too_many = !(a.others.are_all_kept() && b.others.are_all_kept());
        self.not_compared.extend(are_too_many.then(|| "...".into()));
        Ok(())
    }
}

/// Compares two dumps. If one holds more decodes, its extra ones are held to the other's last.
/// Without `heads`, the number of query heads is told from the scores, if the first dump has any.
/// `tokens` are those of the pass, if they are known.
pub fn diff(a: &Dump, b: &Dump, heads: Option<usize>, tokens: &[u32]) -> Result<Diff, Error> {
    a.require_stages()?;
    b.require_stages()?;
    let mut diff = of_stages([a, b], heads, tokens, None)?;
    diff.compare_others([a, b], &BTreeSet::new())?;
    Ok(diff)
}

/// The same, and it measures each array of floats. Those need no stage's name.
pub fn measured_diff(
    a: &Dump,
    b: &Dump,
    heads: Option<usize>,
    tokens: &[u32],
) -> Result<(Diff, Gaps), Error> {
    let mut gaps = Gaps::default();
    let mut diff = of_stages([a, b], heads, tokens, Some(&mut gaps))?;
    let measured = diff.measure_others([a, b], &mut gaps)?;
    diff.compare_others([a, b], &measured)?;
    Ok((diff, gaps))
}

fn of_stages(
    [a, b]: [&Dump; 2],
    heads: Option<usize>,
    tokens: &[u32],
    mut gaps: Option<&mut Gaps>,
) -> Result<Diff, Error> {
    // At the first position, each head has one score.
    let mut first = a.entries(0).map_while(Result::ok).take_while(|it| it.place.position() == 0);
    let scores = first.find(|entry| matches!(entry.place.stage(), Stage::Scores | Stage::Probs));
    let spread = Spread::with_heads(heads.or(scores.map(|entry| entry.array.len)));
    let mut diff = Diff { decodes: [a.decodes(), b.decodes()], spread, ..Diff::default() };
    for decode in 0..a.decodes().max(b.decodes()) {
        let mut drift = Drift::default();
        let name = |entry: &Entry| match decode {
            0 => entry.place.to_string(),
            _ => format!("decode {}: {}", decode + 1, entry.place),
        };
        let mut sides =
            [a, b].map(|dump| dump.entries(decode.min(dump.decodes().saturating_sub(1))));
        let mut heads = [sides[0].next().transpose()?, sides[1].next().transpose()?];
        while let Some(place) = heads.iter().flatten().map(|entry| entry.place).min() {
            let here = heads.map(|head| head.filter(|entry| entry.place == place));
            match &here {
                [Some(x), Some(y)]
                    if x.array.len == y.array.len
                        && x.array.is_readable() == y.array.is_readable() =>
                {
                    let (ours, theirs) = (a.read(x)?, b.read(y)?);
                    diff.compared += 1;
                    if place.stage() == Stage::Logits && ours.len() <= MAX_VOCABULARY {
                        drift.add(place.position(), tokens, [&ours, &theirs]);
                    }
                    let was_rounded = [x, y].iter().any(|entry| entry.array.dtype == Dtype::F64);
                    if let Some(difference) = diff.spread.add(place, &ours, &theirs) {
                        diff.numerics.add(Difference { record: name(x), ..difference });
                    } else if was_rounded && !a.is_same(&x.array, b, &y.array)? {
                        diff.beyond_f32.add(name(x));
                    }
                    if let Some(gaps) = &mut gaps {
                        gaps.add(place, [&x.array, &y.array], [&ours, &theirs]);
                    }
                    diff.evidence.add(place, ours);
                }
                [Some(x), Some(y)] => {
                    diff.structure.add(Mismatch {
                        record: name(x),
                        shapes: [x.array.shape(), y.array.shape()],
                    });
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
