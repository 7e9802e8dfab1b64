//! What each stage is computed from, and by which op.

use samebits_decoder::Stage::{self, *};
use samebits_decoder::{Config, Linear, Model, Place};

/// The op that makes a stage from its inputs.
pub fn op_name(stage: Stage) -> &'static str {
    match stage {
        Embed => "embed",
        Ln1 | QNorm | KNorm | Ln2 | FinalNorm => "rmsnorm",
        QProj | KProj | VProj | OProj | GateProj | UpProj | DownProj | Logits => "matvec",
        QRope | KRope => "rope",
        Scores => "scores",
        Probs => "softmax",
        AttnOut => "mix",
        ResidAttn | ResidMlp => "residual",
        MlpAct => "swiglu",
        _ => stage.name(),
    }
}

pub fn is_projection(stage: Stage) -> bool {
    op_name(stage) == "matvec"
}

pub fn linear(model: &Model, place: Place) -> Option<&Linear> {
    let layer = model.layers.get(place.layer().unwrap_or(0))?;
    Some(match place.stage() {
        QProj => &layer.q,
        KProj => &layer.k,
        VProj => &layer.v,
        OProj => &layer.o,
        GateProj => &layer.gate,
        UpProj => &layer.up,
        DownProj => &layer.down,
        Logits => &model.head,
        _ => return None,
    })
}

/// The records that `place` is computed from. Cached ones follow the first, by position.
pub fn inputs(place: Place, config: &Config) -> Vec<Place> {
    let (position, layer) = (place.position(), place.layer().unwrap_or(config.layers));
    let here = |stage| Place::new(position, layer, stage);
    let cached = |stage| (0..=position).map(move |position| Place::new(position, layer, stage));
    let stream =
        layer.checked_sub(1).map_or(here(Embed), |below| Place::new(position, below, ResidMlp));
    match place.stage() {
        Embed => vec![],
        Ln1 | FinalNorm => vec![stream],
        QProj | KProj | VProj => vec![here(Ln1)],
        QRope if config.has_stage(QNorm) => vec![here(QNorm)],
        KRope if config.has_stage(KNorm) => vec![here(KNorm)],
        QNorm | QRope => vec![here(QProj)],
        KNorm | KRope => vec![here(KProj)],
        Scores => [here(QRope)].into_iter().chain(cached(KRope)).collect(),
        Probs => vec![here(Scores)],
        AttnOut => [here(Probs)].into_iter().chain(cached(VProj)).collect(),
        OProj => vec![here(AttnOut)],
        ResidAttn => vec![stream, here(OProj)],
        Ln2 => vec![here(ResidAttn)],
        GateProj | UpProj => vec![here(Ln2)],
        MlpAct => vec![here(GateProj), here(UpProj)],
        DownProj => vec![here(MlpAct)],
        ResidMlp => vec![here(ResidAttn), here(DownProj)],
        Logits => vec![here(FinalNorm)],
        other => unreachable!("the new stage {other} needs its inputs listed here"),
    }
}

/// The stages that we had to compute ourselves on the way to a record, with that record's own.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Span(u32);

impl Span {
    pub fn of(stage: Stage) -> Span {
        Span(1 << stage as u32)
    }

    pub fn join(self, other: Span) -> Span {
        Span(self.0 | other.0)
    }

    pub fn stages(self) -> impl Iterator<Item = Stage> {
        Stage::ALL.iter().copied().filter(move |&stage| self.0 & Span::of(stage).0 != 0)
    }

    /// Whether an error bound is known for each element: one op, or ops inside attention.
    pub fn is_bounded(self) -> bool {
        self.0.count_ones() == 1 || self.stages().all(|stage| (QNorm..=AttnOut).contains(&stage))
    }

    /// What gets the blame for a difference.
    pub fn name(self) -> String {
        let mut ops: Vec<&str> = Vec::new();
        for op in self.stages().map(op_name) {
            if !ops.contains(&op) {
                ops.push(op);
            }
        }
        match ops.len() {
            2.. if self.is_bounded() => "attention".into(),
            0..=3 => ops.join(" + "),
            _ if self.stages().any(|stage| stage == Logits) => "forward pass".into(),
            _ => "layer".into(),
        }
    }
}
