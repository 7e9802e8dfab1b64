//! What it means that a vector's values differ from the stored ones.

use samebits_checkpoint::{place_named, stage_named};
use samebits_decoder::Place;
use samebits_protocol::Decoder;
use serde::Serialize;

use super::compute::is_position;
use super::sketch::{LAYERS_IN_FULL, Sketch, of_written_output, sources, summarise};
use crate::Suite;
use crate::vectors::{Input, Values, Vector};

/// A sketch's sums are stored as f32, so they show nothing smaller.
const LEAST_SIZE: f64 = 3e-7;

/// How a vector's values differ from the stored ones.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum ChangeKind {
    /// It had none.
    New,
    /// They differ, and a review has accepted exactly this.
    Accepted,
    /// They differ, and await a review.
    Moved,
    /// The vector is gone.
    Removed,
}

/// One vector whose values differ.
#[derive(Clone, Debug, Serialize)]
pub struct Change {
    /// Its name.
    pub vector: String,
    /// How.
    pub kind: ChangeKind,
    /// Where the hashes show the change to start: a stage, a position, or another key.
    pub first: Option<String>,
    /// Whether its input or its model changed too.
    pub input_changed: bool,
    /// The clause of the first stage that moved, or else the vector's.
    pub clauses: Vec<String>,
    /// The first stage that moved, such as `L1.mlp_act`, if the stored values have a sketch.
    pub stage: Option<String>,
    /// About how far it moved, as a relative L2 distance.
    pub size: Option<f64>,
    /// The same for the logits.
    pub logits_size: Option<f64>,
    /// For a vector with tokens, whether they changed.
    pub tokens_changed: Option<bool>,
    /// Why, if that is known.
    pub cause: Option<String>,
    #[serde(skip)]
    tokens: Option<String>,
}

impl Change {
    /// One with no stored values to compare, or no new ones.
    pub(super) fn plain(vector: &str, kind: ChangeKind, clauses: &[String]) -> Change {
        let (first, stage, size, logits_size, tokens_changed, cause, tokens) = Default::default();
        let (vector, input_changed, clauses) = (vector.into(), false, clauses.into());
        Change {
            vector,
            kind,
            first,
            input_changed,
            clauses,
            stage,
            size,
            logits_size,
            tokens_changed,
            cause,
            tokens,
        }
    }

    /// `sketch` is that of the old values, and `reference` gave the new.
    pub(super) fn between(
        (suite, vector): (&Suite, &Vector),
        [old, new]: [&Values; 2],
        sketch: Option<&Sketch>,
        reference: &mut dyn Decoder,
    ) -> Change {
        let mut change = Change::plain(&vector.name, ChangeKind::Moved, &vector.clauses);
        (change.first, change.input_changed) =
            (origin(old, new), old.get("input") != new.get("input"));
        change.cause = change.input_changed.then(|| changed_sources(suite, vector, sketch));
        change.tokens = changed_tokens(old, new);
        change.tokens_changed = new.contains_key("ids").then_some(change.tokens.is_some());

        let is_op = matches!(vector.input, Input::Op(_));
        let before =
            sketch.map(Sketch::summaries).or_else(|| of_written_output(old).filter(|_| is_op));
        let fed = if old.get("ids") == new.get("ids") { old } else { new };
        if let Some(before) = before
            && let Some(after) = summarise(suite, vector, fed, reference)
        {
            let size = |name: &str| after.get(name)?.distance_from(before.get(name)?);
            let moved =
                after.keys().find(|&name| !before.contains_key(name) || size(name).is_some());
            (change.size, change.logits_size) = (moved.and_then(|name| size(name)), size("logits"));
            change.stage = moved.cloned();
        }
        let stage = match change.place() {
            Some(place) => Some(place.stage()).filter(|_| !change.is_only_in_its_layer()),
            None => change.first.as_deref().and_then(stage_named),
        };
        if let Some(stage) = stage.filter(|_| matches!(vector.input, Input::Decode(_))) {
            change.clauses = vec![stage.clause().into()];
        }
        change
    }

    fn place(&self) -> Option<Place> {
        place_named(&format!("p0.{}", self.stage.as_ref()?))
    }

    /// Whether the sketch shows the layer, but not the stage in it.
    fn is_only_in_its_layer(&self) -> bool {
        self.place().and_then(Place::layer) >= Some(LAYERS_IN_FULL)
    }

    /// What moved, how far, and what became of the tokens.
    pub fn in_words(&self) -> Vec<String> {
        let (clauses, by) =
            (self.clauses.join(", §"), self.size.map(size_in_words).unwrap_or_default());
        let start = match (&self.stage, self.place().and_then(Place::layer), &self.first) {
            (_, Some(layer), _) if self.is_only_in_its_layer() => {
                Some(format!("from layer {layer}{by}"))
            }
            (Some(name), ..) | (_, _, Some(name)) => Some(format!("from {name} (§{clauses}){by}")),
            _ => None,
        };
        let logits = self.logits_size.filter(|_| self.stage.as_deref() != Some("logits"));
        let logits = logits.map(|size| format!("the logits move{}", size_in_words(size)));
        let tokens =
            self.tokens_changed.map(|_| self.tokens.clone().unwrap_or("the same tokens".into()));
        let all = Vec::from_iter([start, logits, tokens].into_iter().flatten());
        if all.is_empty() && self.input_changed { vec!["the same results".into()] } else { all }
    }

    /// The cause, or what can be said in its place.
    pub fn heading(&self) -> String {
        match (&self.cause, &self.stage) {
            (Some(cause), _) => cause.clone(),
            (None, Some(_)) => "the arithmetic changed, and no known fault fits".into(),
            (None, None) => "cause unknown".into(),
        }
    }
}

fn size_in_words(size: f64) -> String {
    match size {
        ..LEAST_SIZE => " in the last bits".into(),
        ..0.01 => format!(" by about {size:.0e}"),
        ..0.1 => format!(" by about {:.0}%", 100.0 * size),
        _ => format!(" by about {:.0}0%", 10.0 * size),
    }
}

fn changed_sources(suite: &Suite, vector: &Vector, sketch: Option<&Sketch>) -> String {
    let now = sources(suite, vector);
    let was_other = |(what, hash): &(&String, &String)| {
        sketch.and_then(|it| it.sources.get(*what)).is_some_and(|old| old != *hash)
    };
    match &Vec::from_iter(now.iter().filter(was_other).map(|(what, _)| what.as_str()))[..] {
        [] if vector.input.model().is_some() => "the input or its model changed".into(),
        [] => "the input changed".into(),
        changed => format!("{} changed", changed.join(" and ")),
    }
}

fn changed_tokens(old: &Values, new: &Values) -> Option<String> {
    [("ids", "prompt"), ("generated", "generated")].into_iter().find_map(|(key, which)| {
        let [old, new] =
            [old.get(key)?, new.get(key)?].map(|ids| ids.split_whitespace().chain(["nothing"]));
        let (at, (old, new)) = old.zip(new).enumerate().find(|(_, (old, new))| old != new)?;
        Some(format!("{which} token {at} changes from {old} to {new}"))
    })
}

/// Where a change starts: its stage if the hashes show that, or else its position, or its key.
fn origin(old: &Values, new: &Values) -> Option<String> {
    let words = |values: &Values| values.get("first_layer").cloned().unwrap_or_default();
    let (before, after) = (words(old), words(new));
    let in_first_layer =
        before.split(' ').zip(after.split(' ')).find(|(before, after)| before != after);
    let moved = || {
        new.iter()
            .filter(|&(key, text)| key != "input" && old.get(key) != Some(text))
            .map(|(key, _)| key.as_str())
    };

    let first = match in_first_layer.and_then(|(_, word)| word.split_once('=')) {
        Some((stage, _)) => stage,
        None if moved().any(|key| key == "resid_mlp") => {
            moved().find(|key| is_position(key)).or(moved().next())?
        }
        None => moved().next()?,
    };
    Some(first.into())
}
