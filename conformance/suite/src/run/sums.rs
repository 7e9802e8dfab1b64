//! Asking a decoder in which order it adds.

use samebits_diagnose::{SumOrder, summation_order};
use samebits_protocol::{Floats, Op};

use super::observe::Script;
use super::session::{Session, Stop};
use crate::vectors::probe::{SMALL_TERM, WIDTH, row_of_pair};

/// The model that displays the order in the last matvec.
pub const PROBE: &str = "probe-sums";
/// Terms in the sum of an op. Reading a tree takes up to half the square of this in requests.
const TERMS: usize = 128;
/// It swallows every term in f32, and none in f64.
const HUGE: f32 = (1u64 << 40) as f32;

/// How many terms were swallowed, if `kept` is a count of the others.
fn swallowed(terms: usize, kept: f32) -> Option<usize> {
    let is_count =
        (kept - kept.round()).abs() < 0.25 && (0.0..=terms as f32 - 2.0).contains(&kept.round());
    is_count.then(|| terms - kept.round() as usize)
}

/// For an op that is one sum.
pub fn order_in_op(session: &mut Session, name: &str) -> Option<SumOrder> {
    session.hello.ops.iter().find(|declared| *declared == name)?;
    summation_order(TERMS, &mut |first, second| {
        let ones = || Floats(vec![1.0; TERMS]);
        let mut terms = ones();
        (terms.0[first], terms.0[second]) = (HUGE, -HUGE);
        let op = match name {
            "sum" => Op::Sum { x: terms },
            "dot" => Op::Dot { a: terms, b: ones() },
            "matvec" => Op::Matvec { rows: 1, w: terms, x: ones(), bias: None },
            _ => return None,
        };
        session.allow(0);
        swallowed(TERMS, *session.decoder.op(&op).ok()?.first()?)
    })
}

/// For the matvec that gives the logits of one token. A single request shows every pair of terms.
pub fn order_in_head(session: &mut Session) -> Result<Option<SumOrder>, Stop> {
    // A server shows too few of them, and quantising loses the small terms.
    if session.hello.server.is_some()
        || !session.hello.quantisation.is_none()
        || session.suite.models.probe(PROBE).is_none_or(|it| !it.cancelling_pairs)
    {
        return Ok(None);
    }
    let model = session.suite.models.prepare(PROBE)?;
    if model.graph.is_none() {
        return Ok(None);
    }
    let last = session.suite.models.ordinary_tokens(PROBE)? as u32 - 1;
    let script = Script { model, chunks: vec![vec![last]], detours: None };
    session.allow(script.work());
    let logits = script.logits(&mut *session.decoder)?.into_values().next().unwrap_or_default();
    let (terms, unit) = (WIDTH, SMALL_TERM);
    Ok(summation_order(terms, &mut |first, second| {
        swallowed(terms, logits.get(row_of_pair(first, second))? / unit)
    }))
}
