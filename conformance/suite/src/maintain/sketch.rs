//! `sketches.json`: a few numbers for each stage, from which the size of a change can be told.
//!
//! The expected values are hashes, which say only that something moved. A sketch adds each value of
//! a stage, with a random sign, to one of four sums. The sums of two passes are then about as far
//! apart as the passes themselves (a CountSketch).

use std::collections::BTreeMap;
use std::path::Path;

use indexmap::IndexMap;
use samebits_decoder::float::canonical_bits;
use samebits_decoder::{Digest, Place, Stage};
use samebits_files::{AtomicFile, read_text};
use samebits_protocol::Decoder;
use serde::{Deserialize, Serialize};

use super::compute::digest;
use crate::run::observe::Script;
use crate::vectors::random::mix;
use crate::vectors::{Input, SKETCHES_FILE, Values, Vector, stored_ids};
use crate::{Error, Suite};

const VERSION: u32 = 1;
/// Of later layers only the output is sketched, which keeps the file small.
pub const LAYERS_IN_FULL: usize = 3;

/// What is kept of one stage, over all positions.
#[derive(Clone, Copy, Default)]
pub struct Summary {
    hash: u32,
    sums: [f64; 4],
    /// Not stored.
    sum_of_squares: f64,
}

impl Summary {
    fn add(&mut self, record: usize, values: &[f32]) {
        for (index, &value) in values.iter().enumerate() {
            let random = mix((record as u64 + 1) << 32 | index as u64);
            self.hash =
                self.hash.wrapping_add(mix(random ^ u64::from(canonical_bits(value))) as u32);
            let value = if value.is_finite() { f64::from(value) } else { 0.0 };
            self.sums[random as usize % 4] += if random & 4 == 0 { value } else { -value };
            self.sum_of_squares += value * value;
        }
    }

    fn stored_sums(&self) -> [f32; 4] {
        self.sums.map(|sum| (sum as f32).clamp(f32::MIN, f32::MAX))
    }

    fn text(&self) -> String {
        let words = [self.hash].into_iter().chain(self.stored_sums().map(f32::to_bits));
        words.map(|word| format!("{word:08x}")).collect()
    }

    fn parse(text: &str) -> Option<Summary> {
        let word = |index: usize| u32::from_str_radix(text.get(8 * index..8 * index + 8)?, 16).ok();
        let sums = [word(1)?, word(2)?, word(3)?, word(4)?].map(|it| f32::from_bits(it).into());
        Some(Summary { hash: word(0)?, sums, sum_of_squares: 0.0 })
    }

    /// About how far this is from `old`, as a share of the larger's size. `None` if it is the same.
    pub fn distance_from(&self, old: &Summary) -> Option<f64> {
        let pairs =
            self.stored_sums().map(f64::from).into_iter().zip(old.stored_sums().map(f64::from));
        let (gap, old_size, new_size) = pairs.fold((0.0, 0.0, 0.0), |(gap, a, b), (new, old)| {
            (gap + (new - old) * (new - old), a + old * old, b + new * new)
        });
        // The new size is known exactly, and the old one only as a multiple of it.
        let size = if new_size > 0.0 {
            self.sum_of_squares * (old_size / new_size).max(1.0)
        } else {
            old_size
        };
        (self.hash != old.hash).then(|| if gap > 0.0 { (gap / size).sqrt() } else { 0.0 })
    }
}

/// By names such as `L0.ln1`, in the order of the pass.
pub type Summaries = IndexMap<String, Summary>;

fn of_output(values: &[f32]) -> Summaries {
    let mut summary = Summary::default();
    summary.add(0, values);
    Summaries::from([("out".into(), summary)])
}

/// Runs a vector. A decode is fed the tokens in `values`, so that a changed token changes no stage.
/// `None` for a vector without floats, or if its model no longer takes those tokens.
pub fn summarise(
    suite: &Suite,
    vector: &Vector,
    values: &Values,
    decoder: &mut dyn Decoder,
) -> Option<Summaries> {
    let (scripts, stages) = match &vector.input {
        Input::Op(op) => return Some(of_output(&decoder.op(op).ok()?)),
        Input::Requests(_) => (Script::all_of(suite, vector).ok()?, &[][..]),
        Input::Decode(input) => {
            let (ids, generated) =
                (stored_ids(values, "ids").ok()?, stored_ids(values, "generated").ok()?);
            (
                vec![Script::new(suite.models.prepare(&input.model).ok()?, ids, &generated)?],
                samebits_checkpoint::stages(),
            )
        }
        _ => return None,
    };
    let (mut summaries, mut fed) = (BTreeMap::<Place, Summary>::new(), 0);
    for script in scripts {
        let mut add = |place: Place, values: &[f32]| {
            let (layer, stage) = (place.layer().unwrap_or(0), place.stage());
            if layer < LAYERS_IN_FULL || stage == Stage::ResidMlp {
                summaries
                    .entry(Place::new(0, layer, stage))
                    .or_default()
                    .add(fed + place.position(), values);
            }
        };
        script.forward(decoder, stages, &mut add).ok()?;
        fed += script.positions();
    }
    Some(
        summaries
            .into_iter()
            .map(|(place, it)| (place.to_string().replacen("p0.", "", 1), it))
            .collect(),
    )
}

/// A short hash for each thing that a vector's values depend on, by what to call it.
pub fn sources(suite: &Suite, vector: &Vector) -> IndexMap<String, String> {
    let input = Digest::of(serde_json::to_string(&vector.input).unwrap_or_default().as_bytes());
    let mut sources = IndexMap::from([("the input".to_string(), input)]);
    for name in vector.input.models() {
        let Ok(model) = suite.models.prepare(name) else { continue };
        let files = [
            ("weights", model.files.weights),
            ("config", model.files.config),
            ("tokenizer", model.files.tokenizer),
        ];
        sources.extend(files.map(|(file, hash)| (format!("the {file} of {name}"), hash)));
    }
    sources.into_iter().map(|(what, hash)| (what, format!("{hash:.8}"))).collect()
}

/// One vector's entry.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Sketch {
    /// The digest of the expected values that it goes with. With any others, it is not used.
    of: String,
    #[serde(default, skip_serializing_if = "IndexMap::is_empty")]
    pub sources: IndexMap<String, String>,
    #[serde(default, skip_serializing_if = "IndexMap::is_empty")]
    stages: IndexMap<String, String>,
}

impl Sketch {
    pub fn new(
        suite: &Suite,
        vector: &Vector,
        values: &Values,
        decoder: &mut dyn Decoder,
    ) -> Sketch {
        let summaries = summarise(suite, vector, values, decoder).unwrap_or_default();
        Sketch {
            of: digest(values),
            sources: vector.input.model().map(|_| sources(suite, vector)).unwrap_or_default(),
            stages: summaries.into_iter().map(|(name, summary)| (name, summary.text())).collect(),
        }
    }

    pub fn summaries(&self) -> Summaries {
        self.stages
            .iter()
            .filter_map(|(name, text)| Some((name.clone(), Summary::parse(text)?)))
            .collect()
    }
}

/// An op's output that `expected.yaml` writes out needs no sketch.
pub fn of_written_output(values: &Values) -> Option<Summaries> {
    let words = values.get("out")?.split_whitespace();
    let out = words.map(|word| u32::from_str_radix(word, 16).ok().map(f32::from_bits));
    Some(of_output(&out.collect::<Option<Vec<_>>>()?))
}

#[derive(Clone, Default, PartialEq, Deserialize)]
pub struct Sketches {
    pub vectors: BTreeMap<String, Sketch>,
}

impl Sketches {
    /// A folder need not have any.
    pub fn read(folder: &Path) -> Result<Sketches, Error> {
        let path = folder.join(SKETCHES_FILE);
        if !path.exists() {
            return Ok(Sketches::default());
        }
        let invalid = |why: &dyn std::fmt::Display| {
            Error::invalid(path.display(), format!("{why}; delete it, and `regen` writes it anew"))
        };
        let json: serde_json::Value =
            serde_json::from_str(&read_text(&path)?).map_err(|why| invalid(&why))?;
        match json["version"] == VERSION {
            true => Sketches::deserialize(json).map_err(|why| invalid(&why)),
            false => Err(invalid(&format!(
                "it is of version {}, and we read {VERSION}",
                json["version"]
            ))),
        }
    }

    /// A line for each vector, so that changes to different vectors merge.
    pub fn save(&self, folder: &Path) -> Result<(), Error> {
        let line =
            |(name, sketch)| format!("{}: {}", serde_json::json!(name), serde_json::json!(sketch));
        let lines = Vec::from_iter(self.vectors.iter().map(line)).join(",\n");
        let text = format!("{{\"version\": {VERSION}, \"vectors\": {{\n{lines}\n}}}}\n");
        Ok(AtomicFile::save(&folder.join(SKETCHES_FILE), text)?)
    }

    pub fn of(&self, vector: &Vector, values: &Values) -> Option<&Sketch> {
        self.vectors.get(&vector.name).filter(|sketch| sketch.of == digest(values))
    }

    /// Whether these values need a sketch, and have none.
    pub fn lacks(&self, vector: &Vector, values: &Values) -> bool {
        let is_needed = match vector.input {
            Input::Op(_) => !values.contains_key("out"),
            _ => vector.input.model().is_some(),
        };
        is_needed && self.of(vector, values).is_none()
    }
}

#[test]
fn a_size_is_told_within_a_factor_of_two_nine_times_in_ten() {
    let value = |seed: u64| (mix(seed) >> 40) as f32 / (1 << 23) as f32 - 1.0;
    let is_near = |trial: &u64| {
        let size = [0.3, 1e-2, 1e-5][*trial as usize % 3];
        let old = Vec::from_iter((0..500).map(|i| value(trial << 20 | i)));
        let new =
            Vec::from_iter((0..).zip(&old).map(|(i, x)| x + size * value(!(trial << 20 | i))));
        let stored = Summary::parse(&of_output(&old)[0].text()).unwrap();
        assert_eq!(of_output(&old)[0].distance_from(&stored), None);
        (0.5..2.0).contains(&(of_output(&new)[0].distance_from(&stored).unwrap() / f64::from(size)))
    };
    let near = (1..=600).filter(is_near).count();
    assert!(near >= 520, "{near}");
}
