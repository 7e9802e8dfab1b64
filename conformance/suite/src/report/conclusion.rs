//! The one rule by which anything holds: each thing that a run set out to judge was judged, and held.

use serde::{Deserialize, Serialize};

/// The verdict on a run. The numbers are the exit codes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Status {
    /// What was asked for holds.
    Holds = 0,
    /// It was checked, and does not hold.
    Fails = 1,
    /// It could not be checked.
    Unchecked = 2,
}

/// What became of one thing that a run could have judged. The words are a clause for its last line,
/// such as "no KV cache was used".
#[derive(Clone, Debug)]
pub enum Standing {
    /// It was judged, and is right.
    Held,
    /// It was judged, and is wrong.
    Failed,
    /// The run set out to judge it, and did not.
    Unjudged(String),
    /// The run never set out to judge it, though a reader might think so.
    LeftAside(String),
}

impl Standing {
    /// For something that was judged.
    pub fn judged(is_right: bool) -> Standing {
        if is_right { Standing::Held } else { Standing::Failed }
    }
}

/// What the [`Standing`]s of a run come to. Collect them into this.
#[derive(Clone, Debug, Serialize)]
pub struct Conclusion {
    /// The verdict.
    pub status: Status,
    /// What was not tested, beginning with whatever keeps the run from holding.
    pub untested: Vec<String>,
}

impl FromIterator<Standing> for Conclusion {
    fn from_iter<I: IntoIterator<Item = Standing>>(standings: I) -> Conclusion {
        let (mut held, mut failed, mut unjudged, mut aside) =
            (false, false, Vec::new(), Vec::new());
        for standing in standings {
            match standing {
                Standing::Held => held = true,
                Standing::Failed => failed = true,
                Standing::Unjudged(words) => unjudged.push(words),
                Standing::LeftAside(words) => aside.push(words),
            }
        }
        let status = match (failed, held && unjudged.is_empty()) {
            (true, _) => Status::Fails,
            (false, true) => Status::Holds,
            (false, false) => Status::Unchecked,
        };
        let words = unjudged.iter().chain(&aside).map(|words| samebits_files::inert(words, &[]));
        Conclusion {
            status,
            untested: indexmap::IndexSet::<_>::from_iter(words).into_iter().collect(),
        }
    }
}

impl FromIterator<Standing> for Status {
    fn from_iter<I: IntoIterator<Item = Standing>>(standings: I) -> Status {
        Conclusion::from_iter(standings).status
    }
}

/// A run's last line: its verdict in words, and then what was not tested.
pub fn last_line(verdict: &str, untested: &[String]) -> String {
    match untested {
        [] => verdict.into(),
        _ => format!("{verdict} Not tested: {}.", untested.join("; ")),
    }
}

#[test]
fn only_what_was_all_judged_holds() {
    use Standing::*;
    let status = |standings: &[Standing]| Conclusion::from_iter(standings.to_vec()).status;
    let (unjudged, aside) = (Unjudged("a".into()), LeftAside("b".into()));
    assert_eq!(status(&[Held, aside.clone()]), Status::Holds);
    assert_eq!(status(&[Held, unjudged.clone()]), Status::Unchecked);
    assert_eq!(status(&[Held, unjudged, Failed]), Status::Fails);
    assert_eq!([status(&[aside]), status(&[])], [Status::Unchecked; 2]);
}
