//! A broken engine behind vLLM's API. It takes only ids, and one request at a time.

use std::io::{self, BufRead, BufReader, Read, Write};
use std::net::{TcpListener, TcpStream};
use std::path::Path;

use samebits_protocol::{Decoder, EngineKind, Forward};
use serde_json::{Map, Value, json};

use crate::broken::Breakage;

/// So many requests are answered well, so that the server is seen to be one.
const GREETING: usize = 2;

fn complete(
    engine: &mut dyn Decoder,
    model: &Path,
    breakage: Breakage,
    body: &Value,
) -> Option<Value> {
    let mut ids: Vec<u32> = serde_json::from_value(body["prompt"].clone()).ok()?;
    let [count, top] = ["max_tokens", "logprobs"].map(|key| match breakage {
        Breakage::NearlyEmpty => 1,
        _ => body[key].as_u64().unwrap() as usize,
    });
    let (mut tokens, mut chosen, mut tops) = (Vec::new(), Vec::new(), Vec::new());
    for _ in 0..count {
        let mut logits = Vec::new();
        let pass = Forward::new(model, vec![ids.clone()]);
        engine.forward(&pass, &mut |_, values| logits = breakage.spoil(values)).ok()?;
        let most = f64::from(logits.iter().copied().fold(f32::MIN, f32::max));
        let total = most + logits.iter().map(|&it| (f64::from(it) - most).exp()).sum::<f64>().ln();
        let mut order = Vec::from_iter(0..logits.len());
        order.sort_by(|&a, &b| logits[b].total_cmp(&logits[a]));
        let entry = |&id: &usize| (format!("token_id:{id}"), json!(f64::from(logits[id]) - total));
        let (name, logprob) = entry(&order[0]);
        tokens.push(name);
        chosen.push(if breakage == Breakage::NullChosen { Value::Null } else { logprob });
        tops.push(Map::from_iter(order.iter().take(top).map(entry)));
        ids.push(order[0] as u32);
    }
    let logprobs = json!({"tokens": tokens, "token_logprobs": chosen, "top_logprobs": tops});
    Some(json!({"choices": [{"logprobs": logprobs, "finish_reason": "length"}]}))
}

fn read_body(stream: &TcpStream) -> io::Result<Value> {
    let mut reader = BufReader::new(stream);
    let head = Vec::from_iter(
        reader.by_ref().lines().map_while(Result::ok).take_while(|line| !line.is_empty()),
    );
    let length = head.iter().find_map(|line| line.strip_prefix("content-length: ")?.parse().ok());
    Ok(serde_json::from_str(&io::read_to_string(reader.take(length.unwrap_or(0)))?)
        .unwrap_or_default())
}

/// It returns, with a request unanswered, if it is to crash.
pub fn serve(listener: TcpListener, model: &Path, breakage: Breakage) {
    let (mut engine, mut answered) = (EngineKind::Reference.decoder(), 0);
    for mut stream in listener.incoming().flatten() {
        let body = read_body(&stream).unwrap_or_default();
        let now = if answered < GREETING
            && matches!(breakage, Breakage::Declining | Breakage::Crashing)
        {
            Breakage::Honest
        } else {
            breakage
        };
        let reply = match now {
            _ if body.is_null() => {
                Some(json!({"data": [{"id": "m", "owned_by": "vllm", "max_model_len": 64}]}))
            }
            Breakage::Crashing => return,
            Breakage::Declining => None,
            _ => complete(&mut *engine, model, now, &body).inspect(|_| answered += 1),
        };
        let (status, text) = match reply {
            Some(reply) if body["stream"] == true => (200, format!("data: {reply}\n\n")),
            Some(reply) => (200, reply.to_string()),
            None => (400, String::new()),
        };
        let _ =
            write!(stream, "HTTP/1.1 {status} X\r\nContent-Length: {}\r\n\r\n{text}", text.len());
    }
}
