//! Giving up on a decoder that hangs, since each time-out costs half a minute.

use std::collections::HashMap;

use crate::vectors::Input;
use crate::{Case, CaseResult, Outcome};

/// Time-outs in a row that end one kind of request, and that end the run. One may be a slow case,
/// but a decoder that always hangs would otherwise take hours.
const FOR_A_KIND: usize = 3;
const FOR_ALL: usize = 5;

/// The time-outs since the last answer.
#[derive(Default)]
pub struct Hangs {
    of_any_kind: usize,
    by_kind: HashMap<String, usize>,
}

fn kind(case: &Case) -> String {
    match &case.vector.input {
        Input::Op(op) => op.name().into(),
        _ => case.check.to_string(),
    }
}

impl Hangs {
    pub fn note(&mut self, result: &CaseResult) {
        let of_its_kind = self.by_kind.entry(kind(&result.case)).or_default();
        for count in [&mut self.of_any_kind, of_its_kind] {
            match result.outcome {
                Outcome::TimedOut => *count += 1,
                // The decoder may not have been asked.
                Outcome::Unsupported | Outcome::NotRun => {}
                _ => *count = 0,
            }
        }
    }

    /// Why this case is not worth asking, if it is not.
    pub fn give_up_on(&self, case: &Case) -> Option<String> {
        let kind = kind(case);
        if self.of_any_kind >= FOR_ALL {
            Some(format!("gave up after {FOR_ALL} time-outs in a row"))
        } else if self.by_kind.get(&kind).is_some_and(|&count| count >= FOR_A_KIND) {
            Some(format!("gave up on `{kind}` after {FOR_A_KIND} time-outs in a row"))
        } else {
            None
        }
    }
}
