//! A decoder's records, checked against the model, with the tokens behind them.

use std::collections::BTreeMap;
use std::path::PathBuf;

use samebits_decoder::{Model, Ops, Place, Spec, Stage};
use samebits_dump::{Dump, Entry};
use samebits_protocol::{Precision, Quantisation};

use crate::Error;

/// Records by their places.
pub type Records = BTreeMap<Place, Vec<f32>>;

/// Where a decoder's records are.
#[derive(Clone, Copy, Debug)]
pub enum Source<'a> {
    /// In memory.
    Memory(&'a Records),
    /// In one decode of a dump, which may be larger than the memory.
    Dump(&'a Dump, usize),
}

/// What [`diagnose`](crate::diagnose) needs besides the records and the model.
#[derive(Clone, Debug, Default)]
pub struct Options {
    /// The first tokens. The rest are told from the `embed` stage, or else from the logits.
    pub token_ids: Vec<u32>,
    /// The precision that the decoder declares.
    pub precision: Precision,
    /// What it quantises by itself. That is allowed for in logits, and not in single ops.
    pub quantisation: Quantisation,
    /// Examine only this many positions.
    pub positions: Option<usize>,
    /// Pass over the records of so many positions at the start.
    pub skipped: usize,
    /// Give verdicts, and do not look for causes.
    pub verdicts_only: bool,
    /// Look for the causes of what is wrong, and not of what is only rounded otherwise.
    pub faults_only: bool,
    /// Known faults that its other passes have shown. Any others are tried only where these do not suffice.
    pub suspects: Vec<&'static str>,
    /// How many tokens the decoder was fed at a time. Any that are left over count as one chunk.
    pub chunks: Vec<usize>,
    /// The checkpoint's folder, whose files say more than the model keeps.
    pub folder: Option<PathBuf>,
    /// For a server, what it really showed. The logits in the records were made from that.
    pub logprobs: Records,
}

/// For each node, whether it must be computed at a position: on the way to one of the decoder's
/// records there, or to a state that later positions read.
pub fn needed(model: &Model, position: usize, theirs: &Records) -> Vec<bool> {
    let nodes = model.graph().nodes();
    let mut needed: Vec<bool> =
        nodes.iter().map(|it| theirs.contains_key(&it.place(position))).collect();
    for (slot, node) in nodes.iter().enumerate().rev() {
        let is_needed = needed[slot];
        node.inputs.iter().for_each(|&input| needed[input] |= is_needed);
        node.remembered_inputs().iter().for_each(|&input| needed[input] = true);
    }
    needed
}

/// At most `count` of the items, evenly spread.
pub fn spaced<T: Copy>(items: &[T], count: usize) -> impl Iterator<Item = T> {
    let count = count.min(items.len());
    (0..count).map(move |i| items[i * (items.len() - 1) / (count - 1).max(1)])
}

enum Stored<'a> {
    InMemory(&'a [f32]),
    InDump(&'a Dump, Entry),
}

impl Stored<'_> {
    fn read(&self) -> Result<Vec<f32>, Error> {
        match self {
            Stored::InMemory(values) => Ok(values.to_vec()),
            Stored::InDump(dump, entry) => Ok(dump.read(entry)?),
        }
    }
}

pub struct CheckedRecords<'a> {
    entries: BTreeMap<Place, Stored<'a>>,
    pub tokens: Vec<u32>,
}

impl<'a> CheckedRecords<'a> {
    pub fn new(source: Source<'a>, model: &Model, options: &Options) -> Result<Self, Error> {
        let all: Box<dyn Iterator<Item = Result<_, Error>>> = match source {
            Source::Memory(records) => Box::new(
                records.iter().map(|(&place, all)| Ok((place, all.len(), Stored::InMemory(all)))),
            ),
            Source::Dump(dump, decode) => {
                dump.require_stages()?;
                let stored = move |it: Entry| (it.place, it.array.len, Stored::InDump(dump, it));
                Box::new(dump.entries(decode).map(move |entry| Ok(stored(entry?))))
            }
        };
        let (config, mut entries) = (model.config(), BTreeMap::new());
        for record in all {
            let (place, found, stored) = record?;
            if options.positions.is_some_and(|limit| place.position() >= limit) {
                break;
            }
            let node = model.graph().node(place).filter(|_| place.position() < config.context);
            let node =
                node.ok_or_else(|| Error::OtherModel(format!("the model has no {place}")))?;
            let expected = node.shape.len_at(place.position());
            if found != expected {
                return Err(Error::OtherModel(format!(
                    "{place} has {found} values, not {expected}"
                )));
            }
            entries.insert(place, stored);
        }

        let positions = entries.last_key_value().map_or(0, |(place, _)| place.position() + 1);
        let mut records = CheckedRecords { entries, tokens: options.token_ids.clone() };
        records.tokens.truncate(positions);
        for position in records.tokens.len()..positions {
            records.tokens.push(records.infer_token(model, position, options.token_ids.len())?);
        }
        config.admit(&records.tokens, 0)?;
        records.entries.retain(|place, _| place.position() >= options.skipped);
        Ok(records)
    }

    /// The token whose embedding is nearest or, after a given prompt, the one that the decoder
    /// chose.
    fn infer_token(&self, model: &Model, position: usize, given: usize) -> Result<u32, Error> {
        let first = &model.graph().nodes()[0];
        if let Some((embed, table)) = self.get(first.place(position))?.zip(model.matrix(first)) {
            let scale = f64::from(model.config().extensions.embed_scale.unwrap_or(1.0));
            let (mut best, mut least) = (0, f64::INFINITY);
            for id in 0..table.rows() {
                let errors = table
                    .row(&Spec, id)
                    .into_iter()
                    .zip(&embed)
                    .map(|(w, &x)| scale * f64::from(w) - f64::from(x));
                let mut sums = errors.map(|error| error * error);
                if let Some(distance) =
                    sums.try_fold(0.0, |sum, term| Some(sum + term).filter(|&sum| sum < least))
                {
                    (best, least) = (id, distance);
                }
            }
            return Ok(best as u32);
        }
        if given == 0 {
            return Err(Error::UnknownToken(position));
        }
        let too_few = Error::TooFewTokens { positions: position + 1, ids: given };
        Ok(Spec.argmax(&self.get(Place::new(position - 1, 0, Stage::Logits))?.ok_or(too_few)?)
            as u32)
    }

    pub fn has(&self, place: Place) -> bool {
        self.entries.contains_key(&place)
    }

    /// Whether one of these stages is there, at whichever position and layer.
    pub fn has_any(&self, stages: &[Stage]) -> bool {
        self.entries.keys().any(|place| stages.contains(&place.stage()))
    }

    /// If so, every stretch between two records has a worst-case bound.
    pub fn leave_no_long_stretch(&self, model: &Model) -> bool {
        let nodes = model.graph().nodes();
        let readers = nodes.iter().flat_map(|node| node.inputs.iter().map(move |&i| (node, i)));
        let mut must_be_shown = readers.filter_map(|(reader, input)| {
            Some(&nodes[input]).filter(|input| input.stage.in_cis2() || !reader.op.carries_errors())
        });
        must_be_shown.all(|node| (0..self.tokens.len()).all(|at| self.has(node.place(at))))
    }

    /// Every record of one position.
    pub fn at(&self, position: usize) -> Result<Records, Error> {
        let [first, last] =
            [Stage::Embed, Stage::Logits].map(|stage| Place::new(position, 0, stage));
        let read = |(&place, stored): (_, &Stored)| Ok((place, stored.read()?));
        self.entries.range(first..=last).map(read).collect()
    }

    pub fn get(&self, place: Place) -> Result<Option<Vec<f32>>, Error> {
        self.entries.get(&place).map(Stored::read).transpose()
    }
}
