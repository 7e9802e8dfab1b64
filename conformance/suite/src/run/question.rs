//! What a case asks, and the answers. Our engine, a decoder and a second build are all asked so.

use samebits_decoder::{Decoding, Digest};
use samebits_diagnose::Records;
use samebits_protocol::{Answer, Batch, Decoder, Forward, Generate, Op, Task, Witness};

use super::invariance;
use super::observe::Script;
use super::session::Stop;
use crate::vectors::{Check, Input, Prepared, Values, stored_ids};
use crate::{Case, Suite};

pub enum Question<'a> {
    Op(&'a Op),
    Train(&'a Task),
    Tokenize(&'a Prepared, &'a str),
    /// The logits at the ends of its chunks, perhaps on so many threads.
    Pass(Script<'a>, Option<usize>),
    Batch(Vec<Script<'a>>),
    Generate(&'a Prepared, Generate),
    Witness(&'a Prepared, Generate),
    /// A pass over these ids, or so many tokens more, where the model or the ids may be invalid.
    Accepts(&'a Prepared, Vec<u32>, usize),
}

pub enum Answered {
    Floats(Vec<f32>),
    Integers(Vec<i32>),
    Ids(Vec<u32>),
    /// For each sequence.
    Logits(Vec<Records>),
    Witness(Witness),
}

impl<'a> Question<'a> {
    /// `values` are the vector's expected ones, which have its prompt.
    pub fn all_of(suite: &'a Suite, case: &'a Case, values: &Values) -> Result<Vec<Self>, Stop> {
        let (vector, models) = (&*case.vector, &suite.models);
        let model = || models.prepare(vector.input.model().unwrap_or_default());
        Ok(vec![match (&vector.input, case.check) {
            (Input::Op(op), _) => Question::Op(op),
            (Input::Train(task), _) => Question::Train(task),
            (Input::Tokenize(input), _) => Question::Tokenize(model()?, &input.text),
            (Input::Refuse(input), _) => {
                let ids = input.ids(&vector.name, models)?.unwrap_or_default();
                Question::Accepts(model()?, ids, input.tokens)
            }
            (Input::Invariance(vary, input), _) => {
                let ids = input.ids(&vector.name, models)?.unwrap_or_default();
                let all = invariance::questions(*vary, model()?, &ids)?;
                return Ok(all.into_iter().map(|(question, _)| question).collect());
            }
            (Input::Decode(input), Check::Generate | Check::Witness) => {
                let kind = if case.check == Check::Witness {
                    Question::Witness
                } else {
                    Question::Generate
                };
                kind(
                    model()?,
                    Generate::new(
                        &model()?.folder,
                        &stored_ids(values, "ids")?,
                        &input.decoding()?,
                    ),
                )
            }
            _ => {
                return Ok(Script::all_of(suite, vector)?
                    .into_iter()
                    .map(|it| Question::Pass(it, None))
                    .collect());
            }
        }])
    }

    pub fn scripts(&self) -> &[Script<'a>] {
        match self {
            Question::Pass(script, _) => std::slice::from_ref(script),
            Question::Batch(scripts) => scripts,
            _ => &[],
        }
    }

    /// About how many multiplications it takes.
    pub fn work(&self) -> usize {
        match self {
            Question::Generate(model, it) | Question::Witness(model, it) => {
                model.work() * (it.prompt.len() + it.tokens)
            }
            _ => self.scripts().iter().map(Script::work).sum(),
        }
    }

    pub fn ask(&self, decoder: &mut dyn Decoder) -> Answer<Answered> {
        Ok(match self {
            Question::Op(op) => Answered::Floats(decoder.op(op)?),
            Question::Train(task) => Answered::Integers(decoder.train(task)?),
            Question::Tokenize(model, text) => {
                Answered::Ids(decoder.tokenize(&model.folder, text)?)
            }
            Question::Pass(script, threads) => {
                Answered::Logits(vec![script.logits_on(decoder, *threads)?])
            }
            Question::Batch(scripts) => {
                let sequences = scripts.iter().map(|it| it.chunks.clone()).collect();
                let mut all = vec![Records::new(); scripts.len()];
                decoder.batch(
                    &Batch::new(&scripts[0].model.folder, sequences),
                    &mut |index, place, values| {
                        all.get_mut(index).map(|it| it.insert(place, values.into()));
                    },
                )?;
                Answered::Logits(
                    scripts
                        .iter()
                        .zip(all)
                        .map(|(it, all)| it.at_chunk_ends(all))
                        .collect::<Answer<_>>()?,
                )
            }
            Question::Generate(_, request) => Answered::Ids(decoder.generate(request)?),
            Question::Witness(_, request) => Answered::Witness(decoder.witness(request)?),
            // Such logits have no known shape, so a few bytes of each one's hash stand for it.
            Question::Accepts(model, ids, 0) => {
                let mut hashes = Vec::new();
                let mut hash = |_, all: &[f32]| {
                    hashes.extend(Digest::of_floats(all).0[..4].iter().map(|&it| u32::from(it)))
                };
                decoder.forward(&Forward::new(&model.folder, vec![ids.clone()]), &mut hash)?;
                Answered::Ids(hashes)
            }
            Question::Accepts(model, ids, tokens) => Answered::Ids(
                decoder.generate(&Generate::new(&model.folder, ids, &Decoding::greedy(*tokens)))?,
            ),
        })
    }

    /// What the lists in its answer are called, and their words. Logits have none.
    pub fn words(&self, answer: &Answered) -> Vec<(&'static str, Vec<String>)> {
        fn all<T: ToString>(values: &[T]) -> Vec<String> {
            values.iter().map(T::to_string).collect()
        }
        match answer {
            Answered::Floats(out) => vec![("out", all(out))],
            Answered::Integers(out) => vec![("out", all(out))],
            Answered::Ids(ids) if matches!(self, Question::Generate(..)) => {
                vec![("generated", all(ids))]
            }
            Answered::Ids(ids) => vec![("ids", all(ids))],
            Answered::Logits(_) => Vec::new(),
            Answered::Witness(Witness { token_ids, argmax, witness }) => vec![
                ("generated", all(token_ids)),
                ("argmax", vec![argmax.to_lowercase()]),
                ("witness", vec![witness.to_lowercase()]),
            ],
        }
    }
}

impl Answered {
    pub fn logits(&self) -> &[Records] {
        if let Answered::Logits(all) = self { all } else { &[] }
    }
}
