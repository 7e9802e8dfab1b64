//! Proof that a server worked on several requests at once, from the times at which their tokens came.
//!
//! Requests that are open together prove nothing, since a server may queue them.

use std::time::Instant;

use samebits_protocol::completion::Completed;

/// How often two streams must take turns. We may read the end of one stream late, and so after the
/// start of the next, but that makes only a turn or two.
const TURNS: usize = 5;

fn take_turns(a: &[Instant], b: &[Instant]) -> bool {
    let mut all = Vec::from_iter(a.iter().map(|&at| (at, 0)).chain(b.iter().map(|&at| (at, 1))));
    all.sort_unstable();
    all.windows(2).filter(|pair| pair[0].1 != pair[1].1).count() >= TURNS
}

/// The most replies that were seen to be generated together. It is 1 if there is no proof of more.
pub fn most_at_once(replies: &[Completed]) -> usize {
    let all = Vec::from_iter(replies.iter().map(|reply| &reply.arrivals[..]));
    let has_partner =
        |&own: &usize| (0..all.len()).any(|it| it != own && take_turns(all[own], all[it]));
    let proven = Vec::from_iter((0..all.len()).filter(has_partner).map(|index| all[index]));
    // A stream's last token may come after the first of the one that takes its place.
    let is_under_way = |times: &[Instant], now| times[0] <= now && now <= times[times.len() - 2];
    let at = |&now: &Instant| proven.iter().filter(|times| is_under_way(times, now)).count();
    proven.iter().copied().flatten().map(at).max().unwrap_or(1)
}

#[test]
fn only_streams_that_take_turns_count() {
    let start = Instant::now();
    let count = |all: &[&[u64]]| {
        let reply = |times: &&[u64]| Completed {
            arrivals: times
                .iter()
                .map(|&ms| start + std::time::Duration::from_millis(ms))
                .collect(),
            ..Completed::default()
        };
        most_at_once(&Vec::from_iter(all.iter().map(reply)))
    };
    assert_eq!(count(&[&[0, 2, 4, 6], &[1, 3, 5, 7], &[8, 9, 10, 11], &[12]]), 2);
    assert_eq!(count(&[&[0, 1, 2, 3], &[4, 5, 6, 7]]), 1);
    // The first was read late.
    assert_eq!(count(&[&[0, 1, 6, 7], &[4, 5, 8, 9]]), 1);
}
