//! §X70 and §X71: the same detour at each chunk after the first.

use samebits_protocol::{Detour, DetourKind};
use serde::{Deserialize, Serialize};

/// It names no chunk, so it outlasts any edit of the chunks.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Detours {
    pub kind: DetourKind,
    /// How many tokens each one has.
    pub tokens: usize,
    /// Whether a rewind goes back into the midst of a call, as after a draft that was partly right.
    #[serde(default)]
    pub within_a_call: bool,
}

impl Detours {
    pub fn clause(self) -> &'static str {
        if self.kind == DetourKind::Fork { "X71" } else { "X70" }
    }

    /// Their tokens are the first chunk's, so they are as valid and as ordinary as those.
    pub fn among(self, chunks: &[Vec<u32>]) -> Vec<Detour> {
        let keeps = self.within_a_call && self.kind == DetourKind::Rewind;
        let detour = |chunk: usize| Detour {
            chunk,
            kind: self.kind,
            kept: if keeps { chunks[chunk].len() / 2 } else { 0 },
            tokens: chunks[0].iter().copied().cycle().take(self.tokens).collect(),
        };
        // A chunk of one token has no midst.
        let has_midst = |chunk: &usize| chunks[*chunk].len() > 1;
        let is_choosy = keeps && (1..chunks.len()).any(|it| has_midst(&it));
        (1..chunks.len()).filter(|it| !is_choosy || has_midst(it)).map(detour).collect()
    }
}
