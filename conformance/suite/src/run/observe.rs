//! Asking a decoder for a pass, and writing any answer as [`Values`].
//!
//! The runner compares these with the expected values, and `regen` stores the reference's.

use std::collections::BTreeMap;

use samebits_decoder::Hasher;
use samebits_decoder::float::canonical_bits;
use samebits_decoder::{Digest, Graph, Node, Place, Stage};
use samebits_diagnose::Records;
use samebits_protocol::{Answer, Decoder, Failure, Forward, Record};

use crate::Suite;
use crate::vectors::{Detours, Input, NO_VALUES, Prepared, Request, Values, Vector, stored_ids};

/// An op's output is written out up to this length, and hashed beyond it.
const WRITTEN_OUT: usize = 8;
/// The stages of attention grow with the square of the length, and every stage has its noise
/// measured. So a longer or larger pass shows only its logits, unless nothing else has failed.
const LONG_SEQUENCE: usize = 512;
const LARGE_PASS: usize = 20_000_000;

pub fn value(key: &str, text: String) -> Values {
    Values::from([(key.into(), text)])
}

pub fn op_values(out: &[f32]) -> Values {
    let word = |&x: &f32| format!("{:08X}", canonical_bits(x));
    match out.len() {
        ..=WRITTEN_OUT => value("out", out.iter().map(word).collect::<Vec<_>>().join(" ")),
        _ => value("out_sha256", Digest::of_floats(out).to_string()),
    }
}

/// A refusal is an answer too: the right one, for a task that overflows.
pub fn refused() -> Values {
    value("out", "refused".into())
}

pub fn values_of_task(answer: &Answer<Vec<i32>>) -> Values {
    answer.as_ref().map_or_else(|_| refused(), |out| task_values(out))
}

pub fn task_values(out: &[i32]) -> Values {
    let bytes = Vec::from_iter(out.iter().flat_map(|x| x.to_le_bytes()));
    match out.len() {
        ..=WRITTEN_OUT => value("out", Vec::from_iter(out.iter().map(i32::to_string)).join(" ")),
        _ => value("out_sha256", Digest::of(&bytes).to_string()),
    }
}

/// The logits that every `forward` gives.
pub fn chunk_ends(chunks: &[Vec<u32>]) -> impl Iterator<Item = Place> {
    chunks.iter().scan(0, |positions: &mut usize, chunk| {
        *positions += chunk.len();
        Some(Place::new(positions.saturating_sub(1), 0, Stage::Logits))
    })
}

/// A pass whose tokens the runner supplies.
#[derive(Clone)]
pub struct Script<'a> {
    pub model: &'a Prepared,

    /// None is empty. A decode has its prompt, then each generated token but the last.
    pub chunks: Vec<Vec<u32>>,
    /// They are left out of a request for stages.
    pub detours: Option<Detours>,
}

impl<'a> Script<'a> {
    /// `None` for a model that must be refused.
    pub fn of(model: &'a Prepared, chunks: Vec<Vec<u32>>) -> Option<Script<'a>> {
        model.vocab().map(|_| Script { model, chunks, detours: None })
    }

    /// Its model's nodes. One that the reference runs has none that we know.
    pub fn nodes(&self) -> &'a [Node] {
        self.model.graph.as_ref().map_or(&[], Graph::nodes)
    }

    pub fn new(model: &'a Prepared, prompt: Vec<u32>, generated: &[u32]) -> Option<Script<'a>> {
        let fed = generated.split_last()?.1.iter().map(|&token| vec![token]);
        (!prompt.is_empty())
            .then(|| Script::of(model, [prompt].into_iter().chain(fed).collect()))?
    }

    /// A vector's requests, or the decode that its expected values describe.
    pub fn all_of(suite: &'a Suite, vector: &Vector) -> Result<Vec<Script<'a>>, String> {
        let Input::Requests(requests) = &vector.input else {
            return Ok(vec![Script::stored(suite, vector)?]);
        };
        let script = |request: &Request| {
            let model = suite.models.prepare(&request.model)?;
            model.vocab().ok_or(format!("model {} cannot be run", request.model))?;
            let vocab = suite.models.ordinary_tokens(&request.model)?;
            Ok(Script {
                model,
                chunks: request.chunks(&vector.name, vocab),
                detours: request.detours,
            })
        };
        requests.iter().map(script).collect()
    }

    /// The decode that a vector's expected values describe.
    pub fn stored(suite: &'a Suite, vector: &Vector) -> Result<Script<'a>, String> {
        let model = suite.models.prepare(vector.input.model().unwrap_or_default())?;
        let values = suite.values(vector)?;
        let script =
            Script::new(model, stored_ids(&values, "ids")?, &stored_ids(&values, "generated")?);
        script.ok_or_else(|| NO_VALUES.into())
    }

    pub fn positions(&self) -> usize {
        self.chunks.iter().map(Vec::len).sum()
    }

    /// About how many multiplications it takes. Those of attention count several times, since plain
    /// decoders do them a few at a time.
    pub fn work(&self) -> usize {
        let config = self.model.graph.as_ref().map(Graph::config);
        let attention = config.map_or(0, |it| 16 * it.layers * it.q_dim() * self.positions());
        (self.model.work() + attention) * self.positions()
    }

    /// Whether it is small enough to ask for its stages in passing.
    pub fn is_brief(&self) -> bool {
        self.positions() <= LONG_SEQUENCE && self.work() <= LARGE_PASS
    }

    /// The records that must come back for `stages`, in dump order.
    pub fn places(&self, stages: &[Stage]) -> Vec<Place> {
        let mut places = Vec::new();
        for position in 0..self.positions() {
            let wanted = self.nodes().iter().filter(|node| stages.contains(&node.stage));
            places.extend(wanted.map(|node| node.place(position)));
        }
        places.extend(chunk_ends(&self.chunks).filter(|_| !stages.contains(&Stage::Logits)));
        places.sort_unstable();
        places
    }

    /// How many values a record must have.
    pub fn len_of(&self, place: Place) -> usize {
        match &self.model.graph {
            Some(graph) => graph.node(place).map_or(0, |node| node.shape.len_at(place.position())),
            None => self.model.vocab().unwrap_or(0),
        }
    }

    /// Runs the pass, and hands on those of its records that were asked for. It is an error if one
    /// is missing or has another length.
    pub fn forward(
        &self,
        decoder: &mut dyn Decoder,
        stages: &[Stage],
        record: &mut Record,
    ) -> Answer<()> {
        self.checked(stages, record, |record| decoder.forward(&self.request(stages), record))
    }

    pub fn request(&self, stages: &[Stage]) -> Forward {
        let mut request = Forward::new(&self.model.folder, self.chunks.clone());
        request.stages = stages.into();
        let detours = self.detours.filter(|_| stages.is_empty());
        request.detours = detours.map_or(Vec::new(), |it| it.among(&self.chunks));
        request
    }

    fn checked(
        &self,
        stages: &[Stage],
        record: &mut Record,
        ask: impl FnOnce(&mut Record) -> Answer<()>,
    ) -> Answer<()> {
        let mut lengths: BTreeMap<Place, Option<usize>> =
            self.places(stages).into_iter().map(|place| (place, None)).collect();
        let proper = |place| self.len_of(place);
        ask(&mut |place, values| {
            if let Some(length) = lengths.get_mut(&place) {
                *length = Some(values.len());
                if values.len() == proper(place) {
                    record(place, values);
                }
            }
        })?;
        lengths.into_iter().try_for_each(|(place, length)| match length {
            None => Err(Failure::Error(format!("{place} is missing"))),
            Some(len) if len != proper(place) => {
                Err(Failure::Error(format!("{place} has {len} values, not {}", proper(place))))
            }
            Some(_) => Ok(()),
        })
    }

    /// The logits at the end of each chunk.
    pub fn logits(&self, decoder: &mut dyn Decoder) -> Answer<Records> {
        self.logits_on(decoder, None)
    }

    pub fn logits_on(&self, decoder: &mut dyn Decoder, threads: Option<usize>) -> Answer<Records> {
        let (mut request, mut logits) = (self.request(&[]), Records::new());
        request.threads = threads;
        let keep = &mut |place, values: &[f32]| _ = logits.insert(place, values.into());
        self.checked(&[], keep, |record| decoder.forward(&request, record)).map(|()| logits)
    }

    /// The same, out of some records that are at hand.
    pub fn at_chunk_ends(&self, all: Records) -> Answer<Records> {
        let mut logits = Records::new();
        let replay = |record: &mut Record| {
            all.iter().for_each(|(&place, values)| record(place, values));
            Ok(())
        };
        self.checked(&[], &mut |place, values| _ = logits.insert(place, values.into()), replay)?;
        Ok(logits)
    }

    /// The hash of each record.
    pub fn hashes(
        &self,
        decoder: &mut dyn Decoder,
        stages: &[Stage],
    ) -> Answer<BTreeMap<Place, Digest>> {
        let mut hashes = BTreeMap::new();
        self.forward(decoder, stages, &mut |place, values| {
            _ = hashes.insert(place, Digest::of_floats(values))
        })?;
        Ok(hashes)
    }
}

/// For each request, one hash over the logits at the ends of its chunks.
pub fn step_logits<'a>(requests: impl IntoIterator<Item = &'a Records>) -> Values {
    let hash = |logits: &Records| {
        combined(&logits.values().map(|values| Digest::of_floats(values)).collect::<Vec<_>>())
    };
    value("step_logits", requests.into_iter().map(hash).collect::<Vec<_>>().join(" "))
}

/// A hash for each stage, over all layers and positions, and one for each position, over CIS-2's
/// stages.
pub fn stage_values(hashes: &BTreeMap<Place, Digest>) -> Values {
    let (mut stages, mut positions) = (BTreeMap::<_, Vec<_>>::new(), BTreeMap::<_, Vec<_>>::new());
    for (place, hash) in hashes {
        stages.entry(place.stage()).or_default().push(hash);
        if place.stage().in_cis2() {
            positions.entry(place.position()).or_default().push(hash);
        }
    }
    let stages = stages.into_iter().map(|(stage, hashes)| (stage.to_string(), combined(hashes)));
    stages
        .chain(
            positions
                .into_iter()
                .map(|(position, hashes)| (format!("p{position}"), combined(hashes))),
        )
        .collect()
}

/// The first 8 bytes of the hash of the records' hashes.
pub fn combined<'a>(hashes: impl IntoIterator<Item = &'a Digest>) -> String {
    let mut hasher = Hasher::default();
    format!(
        "{:.16}",
        hashes.into_iter().fold(&mut hasher, |hasher, hash| hasher.bytes(&hash.0)).finish()
    )
}
