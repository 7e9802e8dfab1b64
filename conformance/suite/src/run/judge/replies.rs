//! Where two of a server's replies differ, or its reply and our engine's, and by how much.

use std::fmt;

use samebits_decoder::Place;
use samebits_decoder::logprobs::Logprobs;
use samebits_protocol::completion::{Completed, Step, Token};

#[derive(Debug)]
pub struct Mismatch {
    /// The first step whose log-probabilities differ, and the greatest difference. After a token has
    /// changed, nothing can be compared.
    pub logprobs: Option<(usize, f64)>,
    /// The first step whose token differs, and the two tokens. `None` is the end of a reply.
    pub token: Option<(usize, [Option<Token>; 2])>,
    /// Whether the replies had only texts. `token` then counts characters, and has the rest of each.
    pub is_of_texts: bool,
}

/// `None` if they are the same.
fn gap(a: &Step, b: &Step) -> Option<f64> {
    let of = |step: &Step, token: &Token| Some(step.logprobs.iter().find(|it| it.0 == *token)?.1);
    let by_token = a.logprobs.iter().filter_map(|(token, _)| Some((of(a, token)?, of(b, token)?)));
    // The last place may go to either of two equal tokens, so ranks are compared, and not names. A
    // drawn token is listed wherever it ranks.
    let is_alike = a.token == b.token;
    let by_rank = a.logprobs.iter().zip(&b.logprobs).filter(|_| is_alike).map(|(a, b)| (a.1, b.1));
    let gaps = by_token.chain(by_rank).filter(|(a, b)| a != b).map(|(a, b)| (a - b).abs());
    gaps.reduce(f64::max).or((is_alike && a.logprobs.len() != b.logprobs.len()).then_some(0.0))
}

/// How the log-probabilities that a server gave differ from those of our `logits`. Where it gave
/// none, they are -inf.
pub fn with_logits(place: Place, logits: &[f32], logprobs: &[f32]) -> Option<String> {
    let step = |all: Vec<(u32, f32)>| Step {
        token: Token::Id(0),
        logprobs: all.into_iter().map(|(id, logprob)| (Token::Id(id), logprob.into())).collect(),
    };
    let mut given =
        Vec::from_iter((0..).zip(logprobs.iter().copied()).filter(|it| it.1 != f32::NEG_INFINITY));
    given.sort_by(|a, b| b.1.total_cmp(&a.1));
    let gap = gap(&step(Logprobs::new(logits).top(given.len())), &step(given))?;
    Some(format!("at position {}, log-probabilities differ by up to {gap:.1e}", place.position()))
}

impl Mismatch {
    pub fn between(a: &Completed, b: &Completed) -> Option<Mismatch> {
        match a.steps.is_empty() && b.steps.is_empty() {
            true => Mismatch::of_texts(&a.whole_text(), &b.whole_text()),
            false => Mismatch::of_steps(&a.steps, &b.steps),
        }
    }

    fn of_texts(a: &str, b: &str) -> Option<Mismatch> {
        let at = a.chars().zip(b.chars()).take_while(|(a, b)| a == b).count();
        let rest =
            |text: &str| Some(String::from_iter(text.chars().skip(at))).filter(|it| !it.is_empty());
        let token = Some((at, [a, b].map(|text| rest(text).map(Token::Text))));
        (a != b).then_some(Mismatch { logprobs: None, token, is_of_texts: true })
    }

    pub fn of_steps(a: &[Step], b: &[Step]) -> Option<Mismatch> {
        let tokens = |at: usize| [a, b].map(|steps| Some(steps.get(at)?.token.clone()));
        let token = (0..a.len().max(b.len())).map(|at| (at, tokens(at))).find(|(_, [a, b])| a != b);
        let comparable = a.iter().zip(b).take(token.as_ref().map_or(usize::MAX, |it| it.0 + 1));
        let gaps = comparable.enumerate().filter_map(|(at, (a, b))| Some((at, gap(a, b)?)));
        let logprobs = gaps.reduce(|first, next| (first.0, first.1.max(next.1)));
        (logprobs.is_some() || token.is_some()).then_some(Mismatch {
            logprobs,
            token,
            is_of_texts: false,
        })
    }

    /// Against the last of `allowed`, unless it is the same as any of them.
    pub fn with_all(allowed: &[Completed], reply: &Completed) -> Option<Mismatch> {
        let each = allowed.iter().map(|it| Mismatch::between(it, reply));
        each.collect::<Option<Vec<_>>>()?.pop()
    }

    /// A changed token is worse than any difference in numbers.
    pub fn worse(self, other: Mismatch) -> Mismatch {
        let rank = |it: &Mismatch| (it.token.is_some(), it.logprobs.map_or(0.0, |it| it.1));
        if rank(&other) > rank(&self) { other } else { self }
    }
}

impl fmt::Display for Mismatch {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let name =
            |token: &Option<Token>| token.as_ref().map_or("the end".into(), Token::to_string);
        if let Some((at, [a, b])) = self.token.as_ref().filter(|_| self.is_of_texts) {
            return write!(
                f,
                "after {at} characters the text changed from {} to {}",
                name(a),
                name(b)
            );
        }
        match self.logprobs {
            Some((at, gap)) => {
                write!(f, "log-probabilities differ by up to {gap:.1e}, from step {at} on")
            }
            None => write!(f, "log-probabilities are the same"),
        }?;
        match &self.token {
            Some((at, [a, b])) => {
                write!(f, "; the token of step {at} changed from {} to {}", name(a), name(b))
            }
            None => write!(f, "; no token changed"),
        }
    }
}

#[test]
fn a_tie_for_the_last_place_is_no_difference_and_all_else_is() {
    let step = |token, logprobs: &[(u32, f64)]| Step {
        token: Token::Id(token),
        logprobs: logprobs.iter().map(|&(id, logprob)| (Token::Id(id), logprob)).collect(),
    };
    let plain = [step(1, &[(1, -1.0), (2, -2.0), (3, -3.0)])];
    let said = |other: &[Step]| Mismatch::of_steps(&plain, other).map(|it| it.to_string());
    assert_eq!(said(&[step(1, &[(1, -1.0), (2, -2.0), (4, -3.0)])]), None);
    for (other, words) in [
        (
            vec![step(1, &[(1, -1.0), (3, -2.0), (2, -3.0)])],
            "up to 1.0e0, from step 0 on; no token",
        ),
        (vec![step(1, &[(1, -1.0), (2, -2.0), (4, -2.5)])], "up to 5.0e-1"),
        (vec![step(1, &[(1, -1.0), (2, -2.0)])], "from step 0"),
        (
            vec![step(9, &[(1, -1.0), (2, -2.0), (3, -3.0), (9, -7.0)])],
            "the same; the token of step 0",
        ),
        (vec![plain[0].clone(); 2], "step 1 changed from the end to id 1"),
    ] {
        assert!(said(&other).unwrap().contains(words), "{:?}", said(&other));
    }
}
