//! Reading the order of a sum from its results, by the method of FPRev (`docs/diagnosis.md`).
//!
//! All terms are 1 but for two, which are huge and cancel. Each swallows every 1 that is added to it
//! until the two meet. So the result tells the size of the least partial sum that holds both.

use std::fmt;

use SumOrder::{Grouped, InOrder, Other};

/// The size of the least partial sum that holds two terms. `None` if it cannot be read.
pub type Meeting<'a> = dyn FnMut(usize, usize) -> Option<usize> + 'a;

/// How the terms of a sum are added up.
#[derive(Clone, Debug, PartialEq)]
pub enum SumOrder {
    /// As the spec says.
    InOrder,
    /// Another order, in words.
    Other(String),
    /// A cut into groups, with the order within each and the order among them.
    Grouped(String, Box<[SumOrder; 2]>),
}

impl fmt::Display for SumOrder {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            InOrder => f.write_str("added in order"),
            Other(words) => write!(f, "added {words}"),
            Grouped(cut, orders) => {
                let [inner, outer] = &**orders;
                let inner =
                    if *inner == InOrder { String::new() } else { format!(" (each: {inner})") };
                write!(
                    f,
                    "{cut}{inner}, {}{outer}",
                    if matches!(outer, Grouped(..)) { "then " } else { "" }
                )
            }
        }
    }
}

/// How `terms` terms are added up, such as `8 lanes, added in pairs`. `None` if some answer cannot be
/// read.
pub fn summation_order(terms: usize, meeting: &mut Meeting) -> Option<SumOrder> {
    let mut tree = Tree { meeting, is_unread: false };
    let order = match (1..terms).all(|other| tree.size(0, other) == 2) {
        true => Other("in a type wider than f32".into()),
        false => tree.describe(&Vec::from_iter(0..terms), 1),
    };
    Some(order).filter(|_| !tree.is_unread)
}

struct Tree<'a, 'm> {
    meeting: &'a mut Meeting<'m>,
    is_unread: bool,
}

impl Tree<'_, '_> {
    fn size(&mut self, a: usize, b: usize) -> usize {
        let size = if self.is_unread { None } else { (self.meeting)(a.min(b), a.max(b)) };
        self.is_unread |= size.is_none();
        size.unwrap_or(0)
    }

    /// Each of `parts` stands for a partial sum of `weight` terms, to which it belongs.
    fn describe(&mut self, parts: &[usize], weight: usize) -> SumOrder {
        if let Some(plain) = self.plain(parts, weight) {
            return plain;
        }
        let divisors = || (2..parts.len()).filter(|n| parts.len().is_multiple_of(*n));
        let lanes = divisors().map(|count| {
            let lane = |first| parts[first..].iter().copied().step_by(count).collect();
            (format!("{count} lanes"), (0..count).map(lane).collect::<Vec<Vec<usize>>>())
        });
        let blocks = divisors().map(|len| {
            (format!("blocks of {len}"), parts.chunks(len).map(Vec::from).collect::<Vec<_>>())
        });
        // The finest cut into groups that are each added in order is how the kernel was written.
        let mut cuts: Vec<_> = lanes.chain(blocks).collect();
        cuts.retain(|(_, groups)| groups.iter().all(|group| self.is_partial_sum(group, weight)));
        cuts.sort_by_cached_key(|(_, groups)| {
            let inner = self.plain(&groups[0], weight);
            (inner != Some(InOrder), inner.is_none(), groups.len())
        });
        let Some((cut, groups)) = cuts.first() else { return Other("in an irregular tree".into()) };
        let firsts: Vec<usize> = groups.iter().map(|group| group[0]).collect();
        let inner = self.describe(&groups[0], weight);
        Grouped(cut.clone(), Box::new([inner, self.describe(&firsts, weight * groups[0].len())]))
    }

    fn is_partial_sum(&mut self, group: &[usize], weight: usize) -> bool {
        group[1..].iter().all(|&other| self.size(group[0], other) <= group.len() * weight)
    }

    /// An order that has a name.
    fn plain(&mut self, parts: &[usize], weight: usize) -> Option<SumOrder> {
        let (count, last) = (parts.len(), parts.len() - 1);
        let mut meet =
            |a: usize, b: usize, size: usize| self.size(parts[a], parts[b]) == size * weight;
        if (1..count).all(|at| meet(0, at, at + 1)) {
            return Some(InOrder);
        } else if (0..last).all(|at| meet(at, last, count - at)) {
            return Some(Other("in reverse order".into()));
        }
        // Each level of a balanced tree joins parts that lie some distance apart.
        let levels = || (0..count.ilog2()).map(|level| (1 << level, 2 << level));
        let in_pairs = |(apart, size): (usize, usize)| {
            (0..count).step_by(size).all(|at| meet(at, at + apart, size))
        };
        if count.is_power_of_two() && levels().all(in_pairs) {
            return Some(Other("in pairs".into()));
        }
        let in_halves = |(_, size)| (0..count / size).all(|at| meet(at, at + count / size, size));
        if count.is_power_of_two() && levels().all(in_halves) {
            return Some(Other("in halves".into()));
        }
        // Matrix units add several products and the sum so far in one step.
        let mut groups = (2..=count.ilog2()).map(|bits| 1 << bits);
        let group = groups.find(|&group| {
            (1..count).all(|at| meet(0, at, (at + 1).next_multiple_of(group)))
                && (0..count)
                    .step_by(group)
                    .skip(1)
                    .all(|at| meet(at, (at + 1).min(last), at + group))
        });
        group.map(|group| Other(format!("{group} at a time")))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn order_of(sum: impl Fn(&[f32]) -> f32) -> String {
        let mut meeting = |a: usize, b: usize| {
            let mut terms = [1.0; 64];
            (terms[a], terms[b]) = (1e12, -1e12);
            Some(64 - sum(&terms) as usize)
        };
        summation_order(64, &mut meeting).unwrap().to_string()
    }

    fn in_order(terms: &[f32]) -> f32 {
        terms.iter().sum()
    }

    fn in_pairs(terms: &[f32]) -> f32 {
        let (left, right) = terms.split_at(terms.len() / 2);
        if left.is_empty() { right[0] } else { in_pairs(left) + in_pairs(right) }
    }

    fn lanes(terms: &[f32], count: usize) -> Vec<f32> {
        (0..count).map(|lane| terms[lane..].iter().step_by(count).sum()).collect()
    }

    fn in_halves(terms: &[f32]) -> f32 {
        if terms.len() == 1 { terms[0] } else { in_halves(&lanes(terms, terms.len() / 2)) }
    }

    #[test]
    fn each_order_is_read_from_results_alone() {
        assert_eq!(order_of(in_order), "added in order");
        assert_eq!(order_of(|x| x.iter().rev().sum()), "added in reverse order");
        assert_eq!(order_of(in_pairs), "added in pairs");
        assert_eq!(order_of(|x| in_pairs(&lanes(x, 8))), "8 lanes, added in pairs");
        assert_eq!(order_of(|x| in_order(&lanes(x, 4))), "4 lanes, added in order");
        assert_eq!(order_of(|x| in_halves(&lanes(x, 16))), "16 lanes, added in halves");
        assert_eq!(order_of(|x| x.chunks(16).map(in_order).sum()), "blocks of 16, added in order");
        assert_eq!(
            order_of(|x| x.chunks(32).map(|block| in_pairs(&lanes(block, 8))).sum()),
            "blocks of 32 (each: 8 lanes, added in pairs), added in order"
        );
        let wide =
            |sum: f32, x: &[f32]| x.iter().fold(f64::from(sum), |s, &x| s + f64::from(x)) as f32;
        assert_eq!(order_of(|x| wide(0.0, x)), "added in a type wider than f32");
        assert_eq!(
            order_of(|x| in_order(&x[..7]) + in_order(&x[7..])),
            "added in an irregular tree"
        );
    }
}
