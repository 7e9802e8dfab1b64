//! The stages of two builds. They may be too many for the memory, so each build's go into a dump.

use std::collections::BTreeMap;

use samebits_decoder::{Place, Stage};
use samebits_diagnose::one_rounding;
use samebits_dump::{Diff, Dump, Spread, Writer, diff, variety};
use samebits_files::Scratch;
use samebits_protocol::{Answer, Failure, Precision};

use crate::report::{Aspect, BuildDifference};
use crate::run::observe::Script;
use crate::run::session::Session;

/// A difference jumps at a stage if it grows by this factor there. Rounding alone grows by less from
/// one stage to the next.
const JUMP: f64 = 8.0;

/// The length and the variety of each record.
pub type Outline = BTreeMap<Place, [usize; 2]>;

pub struct Recording {
    dump: Dump,
    pub outline: Outline,
    _folder: Scratch,
}

fn of_runner(error: impl std::fmt::Display) -> Failure {
    Failure::Unavailable(format!("cannot keep the records to compare them: {error}"))
}

impl Recording {
    pub fn ask(session: &mut Session, script: &Script, stages: &[Stage]) -> Answer<Recording> {
        let (folder, wanted, mut outline) =
            (Scratch::new().map_err(of_runner)?, script.places(stages), Outline::new());
        let path = folder.path().join("dump");
        let mut writer = Writer::scratch(&path).map_err(of_runner)?;
        session.allow(script.work());
        session.decoder.forward(&script.request(stages), &mut |place, values| {
            if wanted.binary_search(&place).is_ok() {
                writer.record(place, values);
                outline.insert(place, [values.len(), variety(values)]);
            }
        })?;
        if outline.keys().all(|place| place.stage() != Stage::Logits) {
            return Err(Failure::Error("it wrote none of the logits".into()));
        }
        let dump = writer.finish().and_then(|()| Dump::open(&path)).map_err(of_runner)?;
        Ok(Recording { dump, outline, _folder: folder })
    }

    pub fn diff(&self, other: &Recording, script: &Script) -> Answer<Diff> {
        diff(&self.dump, &other.dump, None, &script.chunks.concat()).map_err(of_runner)
    }
}

/// A record's name without its position.
fn stage_of(record: &str) -> &str {
    record.split_once('.').map_or(record, |(_, stage)| stage)
}

/// The first record that one lacks, and the first whose lengths differ.
pub fn of_shapes(diff: &Diff) -> impl Iterator<Item = BuildDifference> {
    let lacking = diff.existence.first.iter().map(|first| {
        let (stage, side) = (stage_of(&first.record), super::NAMES[first.missing_from]);
        let example = format!("{} is missing from {side}", first.record);
        (Aspect::Existence, format!("{side} lacks {stage}"), example)
    });
    let misshapen = diff.structure.first.iter().map(|first| {
        let example = format!("{} is {}", first.record, first.shapes.join(" against "));
        (Aspect::Structure, format!("{} has another length", stage_of(&first.record)), example)
    });
    lacking.chain(misshapen).map(|(aspect, summary, example)| BuildDifference {
        aspect,
        stage: None,
        summary,
        example,
    })
}

/// Says at which stage a difference in numbers begins or, where rounding is allowed, where it jumps.
pub fn locate(it: &mut BuildDifference, diff: &Diff, precision: Precision, is_approximate: bool) {
    if let Some(first) = diff.numerics.first.as_ref().filter(|_| !is_approximate) {
        (it.stage, it.example) = (Some(stage_of(&first.record).into()), first.to_string());
    }
    if let Some((at, before, after)) =
        jump(&diff.spread, precision).filter(|(at, ..)| Some(at) != it.stage.as_ref())
    {
        it.example +=
            &format!("; at {at} the relative error jumps from {before:.0e} to {after:.0e}");
        it.stage.get_or_insert(at);
    }
    let what =
        if is_approximate { "the difference jumps at" } else { "the first stage to differ is" };
    it.summary = it.stage.as_ref().map_or(it.summary.clone(), |stage| format!("{what} {stage}"));
}

/// The stage at which the relative error grows most, with the error before it and at it.
fn jump(spread: &Spread, precision: Precision) -> Option<(String, f64, f64)> {
    let rounding = one_rounding(precision);
    let (mut before, mut greatest, mut found) = (0.0, JUMP, None);
    for (layer, stage, cell) in spread.stages() {
        let growth = cell.worst_error / f64::max(before, rounding);
        if growth > greatest {
            let name = Place::new(0, layer.unwrap_or(0), stage).to_string();
            (greatest, found) = (growth, Some((stage_of(&name).into(), before, cell.worst_error)));
        }
        before = cell.worst_error.max(before);
    }
    found
}
