//! A decoder's records, checked against the model, with the tokens behind them.

use std::collections::BTreeMap;

use samebits_decoder::{Model, Ops, Place, Spec, Stage};
use samebits_dump::{Dump, Entry};

use crate::{Error, Options, Records};

pub struct DumpRecords<'a> {
    dump: &'a Dump,
    entries: BTreeMap<Place, Entry>,
    pub tokens: Vec<u32>,
}

impl<'a> DumpRecords<'a> {
    pub fn new(dump: &'a Dump, model: &Model, options: &Options) -> Result<DumpRecords<'a>, Error> {
        dump.require_stages()?;
        let config = &model.config;
        let mut entries = BTreeMap::new();
        for entry in dump.entries(0) {
            let entry = entry?;
            let (place, position) = (entry.place, entry.place.position());
            if options.positions.is_some_and(|limit| position >= limit) {
                break;
            } else if position >= config.context
                || place.layer() >= Some(config.layers)
                || !config.has_stage(place.stage())
            {
                return Err(Error::OtherModel(format!("the model has no {place}")));
            }
            let (found, expected) = (entry.len, config.record_len(place));
            if found != expected {
                return Err(Error::OtherModel(format!(
                    "{place} has {found} values, not {expected}"
                )));
            }
            entries.insert(place, entry);
        }

        let positions = entries.last_key_value().map_or(0, |(place, _)| place.position() + 1);
        let mut records = DumpRecords { dump, entries, tokens: options.token_ids.clone() };
        records.tokens.truncate(positions);
        for position in records.tokens.len()..positions {
            records.tokens.push(records.infer_token(model, position, options.token_ids.len())?);
        }
        config.admit(&records.tokens, 0)?;
        Ok(records)
    }

    /// The token whose embedding is nearest or, after a given prompt, the one that the decoder
    /// chose.
    fn infer_token(&self, model: &Model, position: usize, given: usize) -> Result<u32, Error> {
        if let Some(embed) = self.get(Place::new(position, 0, Stage::Embed))? {
            let (mut best, mut least) = (0, f64::INFINITY);
            for id in 0..model.embed.rows() {
                let errors = model
                    .embed
                    .row(&Spec, id)
                    .into_iter()
                    .zip(&embed)
                    .map(|(w, &x)| f64::from(w) - f64::from(x));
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

    /// If so, no stretch between two records is longer than attention.
    pub fn has_every_cis2_stage(&self, model: &Model) -> bool {
        let copies = |stage: &Stage| if stage.in_layer() { model.config.layers } else { 1 };
        let inner = |stage: &Stage| stage.in_cis2() && *stage != Stage::Logits;
        let in_a_position: usize = Stage::ALL.iter().filter(|stage| inner(stage)).map(copies).sum();
        let found = self.entries.keys().map(|place| place.stage()).filter(inner).count();
        found == in_a_position * self.tokens.len()
    }

    /// Every record of one position.
    pub fn at(&self, position: usize) -> Result<Records, Error> {
        let [first, last] =
            [Stage::Embed, Stage::Logits].map(|stage| Place::new(position, 0, stage));
        let read = |(&place, entry)| Ok((place, self.dump.read(entry)?));
        self.entries.range(first..=last).map(read).collect()
    }

    pub fn get(&self, place: Place) -> Result<Option<Vec<f32>>, Error> {
        Ok(self.entries.get(&place).map(|entry| self.dump.read(entry)).transpose()?)
    }
}
