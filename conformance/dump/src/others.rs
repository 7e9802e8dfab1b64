//! The arrays of a dump whose name is no stage's.

use std::collections::BTreeMap;

use samebits_decoder::Stage;

use crate::Array;

/// More than so many are only counted.
const MOST_KEPT: usize = 1 << 16;

/// What an array is taken for: an embedding, logits, or anything in between.
pub fn stage_like(name: &str) -> Stage {
    match name.rsplit('.').next().unwrap_or(name) {
        "lm_head" | "embed_out" => Stage::Logits,
        "wte" | "wpe" => Stage::Embed,
        last if last.contains("embed") => Stage::Embed,
        _ => Stage::ResidMlp,
    }
}

/// Arrays by their names. A name comes once for each decode.
#[derive(Debug, Default)]
pub struct Others {
    count: usize,
    pub(crate) kept: BTreeMap<String, Vec<Array>>,
    /// The last side of each.
    pub(crate) widths: BTreeMap<String, usize>,
}

impl Others {
    pub(crate) fn add(&mut self, name: String, array: Array, width: usize) {
        self.count += 1;
        if self.are_all_kept() {
            self.widths.insert(name.clone(), width);
            self.kept.entry(name).or_default().push(array);
        }
    }

    pub(crate) fn are_all_kept(&self) -> bool {
        self.count <= MOST_KEPT
    }

    /// Their names in the file's order. Where that is only the alphabet's, as in safetensors, the
    /// layers' numbers say more.
    pub(crate) fn in_pass_order(&self) -> Vec<&str> {
        let mut all = Vec::from_iter(self.kept.iter().map(|(name, it)| (&name[..], it[0])));
        all.sort_by_key(|(_, array)| array.offset);
        if all.is_sorted_by(|(a, x), (b, y)| a <= b || x.dtype != y.dtype) {
            all.sort_by_key(|(name, _)| {
                let mut numbers = name.split(|it: char| !it.is_ascii_digit());
                let layer = numbers.find_map(|it| it.parse::<usize>().ok());
                // A layer's own output comes after those of its parts.
                let is_whole =
                    name.rsplit('.').next().is_some_and(|it| it.parse::<usize>().is_ok());
                (stage_like(name) != Stage::Embed, layer.unwrap_or(usize::MAX), is_whole)
            });
        }
        all.into_iter().map(|(name, _)| name).collect()
    }

    /// Their names, in order.
    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.kept.keys().map(String::as_str)
    }
}
