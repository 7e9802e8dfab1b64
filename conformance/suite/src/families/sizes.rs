//! The sizes of a generated model.

use std::fmt;

use serde::Deserialize;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
pub enum Size {
    KvHeads,
    Heads,
    HeadWidth,
    Hidden,
    Intermediate,
    Vocab,
    Chosen,
    Experts,
    ExpertWidth,
    Layers,
}

use Size::*;

impl Size {
    pub const ALL: [Size; 10] = [
        KvHeads,
        Heads,
        HeadWidth,
        Hidden,
        Intermediate,
        Vocab,
        Chosen,
        Experts,
        ExpertWidth,
        Layers,
    ];
    /// The lengths of rows and columns, which kernels cut into blocks.
    pub const WIDTHS: [Size; 5] = [HeadWidth, Hidden, Intermediate, Vocab, ExpertWidth];

    pub fn llama_key(self) -> Option<&'static str> {
        Some(match self {
            KvHeads => "num_key_value_heads",
            Heads => "num_attention_heads",
            HeadWidth => "head_dim",
            Hidden => "hidden_size",
            Intermediate => "intermediate_size",
            Vocab => "vocab_size",
            Layers => "num_hidden_layers",
            Chosen | Experts | ExpertWidth => return None,
        })
    }

    /// Its value in the plain model. Real engines want widths that are multiples of 32, and some tell
    /// matrices apart by their shapes.
    pub fn plain(self) -> usize {
        match self {
            KvHeads | Heads | Layers => 1,
            HeadWidth | Hidden => 32,
            Intermediate => 96,
            Vocab => 160,
            Chosen => 2,
            Experts => 4,
            ExpertWidth => 224,
        }
    }

    /// The least change that leaves a model valid.
    pub fn step(self) -> usize {
        if self == HeadWidth { 2 } else { 1 }
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            KvHeads => "KV heads",
            Heads => "heads",
            HeadWidth => "head size",
            Hidden => "hidden size",
            Intermediate => "feed-forward width",
            Vocab => "vocabulary",
            Chosen => "experts for each token",
            Experts => "experts",
            ExpertWidth => "experts' width",
            Layers => "layers",
        })
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sizes {
    values: [usize; Size::ALL.len()],
    /// Otherwise the hidden size follows the heads and their size.
    pub has_own_hidden: bool,
}

impl Default for Sizes {
    fn default() -> Sizes {
        Sizes { values: Size::ALL.map(Size::plain), has_own_hidden: false }
    }
}

impl Sizes {
    pub fn get(&self, size: Size) -> usize {
        self.values[size as usize]
    }

    /// Sets one, and moves the others as far as they must follow.
    pub fn set(&mut self, size: Size, value: usize) {
        let all = &mut self.values;
        all[size as usize] = value.max(1);
        let [kv, heads, chosen, experts] =
            [KvHeads, Heads, Chosen, Experts].map(|it| all[it as usize]);
        match size {
            KvHeads => all[Heads as usize] = heads.next_multiple_of(kv),
            Heads if heads % kv != 0 => all[KvHeads as usize] = heads,
            Chosen => all[Experts as usize] = experts.max(chosen),
            Experts => all[Chosen as usize] = chosen.min(experts),
            _ => {}
        }
        self.hold_hidden(self.has_own_hidden || size == Hidden);
    }

    pub fn hold_hidden(&mut self, is_held: bool) {
        if !is_held {
            self.values[Hidden as usize] = self.heads_width();
        }
        self.has_own_hidden = is_held && self.get(Hidden) != self.heads_width();
    }

    /// Sets one, and leaves the hidden size as it is.
    pub fn set_within_hidden(&mut self, size: Size, value: usize) {
        self.has_own_hidden = true;
        self.set(size, value);
    }

    pub fn heads_width(&self) -> usize {
        self.get(Heads) * self.get(HeadWidth)
    }
}
