//! What a case asks, and the answers. Our engine, a decoder and a second build are all asked so.

use samebits_decoder::{Decoding, Digest};
use samebits_diagnose::Records;
use samebits_protocol::{Answer, Batch, Decoder, Forward, Generate, Op, Task, Witness};

use super::observe::{self, Script};
use crate::vectors::{Check, Input, Prepared, Values, Vary, stored_ids};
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
    pub fn all_of(suite: &'a Suite, case: &'a Case, values: &Values) -> Result<Vec<Self>, String> {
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
                let all = repeats(*vary, model()?, &ids)?;
                return Ok(all.into_iter().map(|(question, _)| question).collect());
            }
            (Input::Decode(input), Check::Generate | Check::Witness) => {
                let (model, ids) = (model()?, stored_ids(values, "ids")?);
                let decoding = input.decoding().map_err(|it| it.to_string())?;
                let request = Generate::new(&model.folder, &ids, &decoding);
                match case.check {
                    Check::Witness => Question::Witness(model, request),
                    _ => Question::Generate(model, request),
                }
            }
            _ => {
                let mut scripts = Script::all_of(suite, vector)?;
                let batch = (vector.batch > 1)
                    .then(|| Question::Batch(scripts.split_off(scripts.len() - vector.batch)));
                return Ok(scripts
                    .into_iter()
                    .map(|it| Question::Pass(it, None))
                    .chain(batch)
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
                let request = Batch::new(&scripts[0].model.folder, sequences);
                decoder.batch(&request, &mut |index, place, values| {
                    all.get_mut(index).map(|it| it.insert(place, values.into()));
                })?;
                let logits = scripts.iter().zip(all).map(|(it, all)| it.at_chunk_ends(all));
                Answered::Logits(logits.collect::<Answer<_>>()?)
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

/// The first half as a prompt, and the rest one by one.
fn like_a_decode(ids: &[u32]) -> Vec<Vec<u32>> {
    let (prompt, rest) = ids.split_at(ids.len().div_ceil(2));
    [prompt.into()].into_iter().chain(rest.iter().map(|&id| vec![id])).collect()
}

/// Each question, and how it differs from the earlier one whose answer it must repeat, if it must.
pub fn repeats<'a>(
    vary: Vary,
    model: &'a Prepared,
    ids: &[u32],
) -> Result<Vec<(Question<'a>, Option<String>)>, String> {
    model.vocab().filter(|_| !ids.is_empty()).ok_or("our engine cannot run this")?;
    let script = |chunks| Script { model, chunks, detours: None };
    let decode = |threads| Question::Pass(script(like_a_decode(ids)), threads);
    let cut = |size: usize| Question::Pass(script(ids.chunks(size).map(Vec::from).collect()), None);
    Ok(match vary {
        Vary::Repeat => vec![
            (decode(None), None),
            (decode(None), Some("the second time".into())),
            (Question::Pass(script(vec![ids.iter().rev().copied().collect()]), None), None),
            (decode(None), Some("after another sequence".into())),
        ],
        Vary::Threads => [1, 2, 3, 7]
            .map(|n| (decode(Some(n)), (n > 1).then(|| format!("on {n} threads, against 1"))))
            .into(),
        Vary::Chunks => [1, 2, 3, ids.len()]
            .map(|n| (cut(n), (n > 1).then(|| format!("in chunks of {n}, against one by one"))))
            .into(),
        Vary::Batch => {
            // Ever shorter sequences, so that they end at different steps.
            let all = (0..ids.len().min(4))
                .map(|skip| script(like_a_decode(&ids[skip * ids.len() / 5..])));
            let batch =
                (Question::Batch(all.clone().collect()), Some("in a batch, against alone".into()));
            all.map(|it| (Question::Pass(it, None), None)).chain([batch]).collect()
        }
    })
}

/// The answers to a case's questions, as its expected values are written.
pub fn values_of(questions: &[Question], answers: &[Answered]) -> Values {
    match &answers[0] {
        Answered::Floats(out) => observe::op_values(out),
        Answered::Integers(out) => observe::task_values(out),
        Answered::Logits(_) => observe::step_logits(answers.iter().flat_map(Answered::logits)),
        answer => {
            let lists = questions[0].words(answer).into_iter();
            lists.map(|(key, it)| (key.into(), it.join(" "))).collect()
        }
    }
}
