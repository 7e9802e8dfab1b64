//! Finding the least size, of a crowd or of a prompt, at which a server fails.

use crate::run::session::Stop;

pub struct Threshold<T> {
    /// The greatest size below `least` that was seen to be fine.
    pub fine: usize,
    pub least: usize,
    /// What went wrong at `least`.
    pub found: T,
}

/// From `first`, each size is `factor` times the one before, and the last is `last`.
pub fn ladder(first: usize, factor: usize, last: usize) -> Vec<usize> {
    let sizes = std::iter::successors(Some(first), |size| Some(size * factor));
    sizes.take_while(|&size| size < last).chain([last]).collect()
}

/// Climbs the ladder until `attempt` finds something, and then bisects. Since a fault may depend on
/// timing, a size counts as fine below a failing one only after `tries` attempts.
pub fn threshold<T>(
    ladder: &[usize],
    tries: usize,
    mut attempt: impl FnMut(usize) -> Result<Option<T>, Stop>,
) -> Result<Option<Threshold<T>>, Stop> {
    let failing =
        ladder.iter().find_map(|&size| Some(attempt(size).transpose()?.map(|it| (size, it))));
    let Some((least, found)) = failing.transpose()? else { return Ok(None) };
    let mut it = Threshold { fine: ladder[0] - 1, least, found };
    while it.least - it.fine > 1 {
        let size = it.fine.midpoint(it.least);
        match (0..tries).find_map(|_| attempt(size).transpose()) {
            Some(Ok(found)) => (it.least, it.found) = (size, found),
            // The failure stands, though it cannot be made smaller.
            Some(Err(_)) => break,
            None => it.fine = size,
        }
    }
    Ok(Some(it))
}

#[test]
fn every_threshold_is_found_though_the_fault_shows_only_now_and_then() {
    for least in 2..=65 {
        let mut calls = 0;
        let attempt = |size| {
            calls += 1;
            Ok((size >= least && (size == 64 || calls % 3 == 0)).then_some(size))
        };
        let found = threshold(&ladder(2, 2, 64), 3, attempt).ok().unwrap();
        assert_eq!(
            found.map(|it| (it.fine, it.least, it.found)),
            (least <= 64).then_some((least - 1, least, least))
        );
    }
}
