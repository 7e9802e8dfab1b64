//! The arrays of a dump whose name is no stage's.

use std::collections::BTreeMap;

use crate::Array;

/// More than so many are only counted.
const MOST_KEPT: usize = 1 << 16;

/// Arrays by their names. A name comes once for each decode.
#[derive(Debug, Default)]
pub struct Others {
    count: usize,
    pub(crate) kept: BTreeMap<String, Vec<Array>>,
}

impl Others {
    pub(crate) fn add(&mut self, name: String, array: Array) {
        self.count += 1;
        if self.are_all_kept() {
            self.kept.entry(name).or_default().push(array);
        }
    }

    pub(crate) fn are_all_kept(&self) -> bool {
        self.count <= MOST_KEPT
    }

    /// Their names, in order.
    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.kept.keys().map(String::as_str)
    }
}
