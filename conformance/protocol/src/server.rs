//! The decoder's side of the wire.

use std::io::{self, BufRead, Write};

use samebits_dump::Writer;
use samebits_process::read_line;
use serde::Serialize;
use serde_json::Value;

use crate::wire::{self, Done, Greeting, Message, Out, Reply, Request, TokenIds, Why};
use crate::{Answer, Batch, Decoder, Failure};

/// Answers requests from `input` until it ends.
pub fn serve(
    decoder: &mut dyn Decoder,
    mut input: impl BufRead,
    mut output: impl Write,
) -> io::Result<()> {
    while let Some(line) = read_line(&mut input)? {
        if line.trim_ascii().is_empty() {
            continue;
        }
        let (id, answer) = match serde_json::from_slice::<Message<Request>>(&line) {
            Ok(Message { id, body }) => (id, answer(decoder, body)),
            Err(error) => {
                let json: Value = serde_json::from_slice(&line).unwrap_or_default();
                let failure = match json["op"].as_str() {
                    Some(op) if crate::Op::names().all(|it| it != op) => Failure::Unsupported,
                    _ => Failure::Error,
                };
                (json["id"].as_i64().unwrap_or(-1), Err(failure(format!("bad request: {error}"))))
            }
        };
        let body = match answer {
            Ok(result) => Reply::Ok(result),
            Err(Failure::Refused(message)) => Reply::Refused(Why { message }),
            Err(Failure::Unsupported(message)) => Reply::Unsupported(Why { message }),
            Err(other) => Reply::Error(Why { message: other.to_string() }),
        };
        writeln!(output, "{}", serde_json::to_string(&Message { id, body })?)?;
        output.flush()?;
    }
    Ok(())
}

fn answer(decoder: &mut dyn Decoder, request: Request) -> Answer<Value> {
    match request {
        Request::Hello { .. } => {
            json(Greeting { protocol: wire::VERSION, hello: decoder.hello()? })
        }
        Request::Forward { request, out } => {
            let mut writer = Writer::scratch(&out).map_err(failed)?;
            decoder.forward(&request, &mut |place, values| writer.record(place, values))?;
            writer.finish().map_err(failed)?;
            json(Done {})
        }
        Request::Batch { model, sequences } => {
            let writers = sequences.iter().map(|sequence| Writer::scratch(&sequence.out));
            let mut writers: Vec<Writer> = writers.collect::<Result<_, _>>().map_err(failed)?;
            let request = Batch::new(&model, sequences.into_iter().map(|s| s.chunks).collect());
            decoder.batch(&request, &mut |i, place, values| writers[i].record(place, values))?;
            writers.into_iter().try_for_each(Writer::finish).map_err(failed)?;
            json(Done {})
        }
        Request::Generate(request) => json(TokenIds { token_ids: decoder.generate(&request)? }),
        Request::Witness(request) => json(decoder.witness(&request)?),
        Request::Tokenize { model, text } => {
            json(TokenIds { token_ids: decoder.tokenize(&model, &text)? })
        }
        Request::Op(op) => json(Out { out: crate::Floats(decoder.op(&op)?) }),
        Request::Train(task) => json(Out { out: decoder.train(&task)? }),
        Request::Unknown => Err(Failure::Unsupported("unknown request type".into())),
    }
}

fn json(result: impl Serialize) -> Answer<Value> {
    serde_json::to_value(result).map_err(failed)
}

fn failed(error: impl std::error::Error) -> Failure {
    Failure::Error(error.to_string())
}
