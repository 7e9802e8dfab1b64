//! Conditions on one of a model's sizes.

use crate::scenario::{Scenario, Size, layer_kinds};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum SizeCondition {
    /// It has this value, which is not the plain one.
    Is(usize),
    /// The fault shows at `least`, and not at `below`.
    AtLeast {
        least: usize,
        below: usize,
    },
    NoMultipleOf(usize),
    Equals(Size),
    /// Of the hidden size: whether it is the heads times their size.
    FitsHeads(bool),
    /// Of the KV heads: whether there are fewer than heads.
    AreShared(bool),
}

use SizeCondition::*;

/// With fewer layers: one of each kind, or the first few and the last few.
fn with_layers(scenario: &Scenario, count: usize) -> Vec<Scenario> {
    if scenario.recipe.is_borrowed() {
        let is_fewer = count < scenario.size(Size::Layers);
        return Vec::from_iter(is_fewer.then(|| scenario.with_size(Size::Layers, count)));
    }
    let kinds = scenario.recipe.graph().map_or(Vec::new(), |it| layer_kinds(&it));
    let firsts = (0..kinds.len()).filter(|&at| !kinds[..at].contains(&kinds[at]));
    let choices: Vec<Vec<usize>> = match count {
        _ if count >= kinds.len() => Vec::new(),
        1 => firsts.map(|it| vec![it]).collect(),
        _ if firsts.count() == 1 => vec![(0..count).collect()],
        _ => vec![(0..count).collect(), (kinds.len() - count..kinds.len()).collect()],
    };
    choices.iter().map(|kept| scenario.with_model(|it| it.keep_layers(kept))).collect()
}

impl SizeCondition {
    /// With a plain hidden size that is not that of the heads.
    pub fn another_hidden(scenario: &Scenario) -> Vec<Scenario> {
        let is_taken = scenario.recipe.sizes.heads_width() == 64;
        vec![scenario.with_size(Size::Hidden, if is_taken { 32 } else { 64 })]
    }

    /// The ways to give a size this value. The hidden size may follow the heads, or stay.
    pub fn setting(size: Size, value: usize, scenario: &Scenario) -> Vec<Scenario> {
        match size {
            Size::Layers => with_layers(scenario, value),
            Size::Heads | Size::HeadWidth => vec![
                scenario.with_size(size, value),
                scenario.with_model(|it| it.sizes.set_within_hidden(size, value)),
            ],
            Size::KvHeads => {
                let heads = value * (scenario.size(Size::Heads) / scenario.size(size));
                let alone = scenario.with_size(size, value);
                vec![alone.clone(), alone.with_size(Size::Heads, heads)]
            }
            _ => vec![scenario.with_size(size, value)],
        }
    }

    pub(super) fn holds(self, size: Size, scenario: &Scenario) -> bool {
        let value = scenario.size(size);
        scenario.recipe.own_sizes().any(|it| it == size)
            && match self {
                Is(only) => value == only,
                AtLeast { least, .. } => value >= least,
                NoMultipleOf(block) => !value.is_multiple_of(block),
                Equals(other) => value == scenario.size(other),
                FitsHeads(fits) => fits != scenario.recipe.sizes.has_own_hidden,
                AreShared(are) => are == (value < scenario.size(Size::Heads)),
            }
    }

    pub(super) fn without(self, size: Size, scenario: &Scenario) -> Vec<Scenario> {
        let (value, heads) = (scenario.size(size), scenario.size(Size::Heads));
        let set = |value| SizeCondition::setting(size, value, scenario);
        match self {
            Is(_) | FitsHeads(false) if size == Size::Hidden => {
                vec![scenario.with_model(|it| it.sizes.hold_hidden(false))]
            }
            Is(_)
                if size == Size::Heads
                    && scenario.recipe.family.key_of(Size::KvHeads).is_some() =>
            {
                set(scenario.size(Size::KvHeads))
            }
            Is(_) => set(size.plain()),
            AtLeast { below, .. } => set(below),
            NoMultipleOf(block) => set(value.next_multiple_of(block)),
            Equals(_) => set(value + 32),
            FitsHeads(_) => SizeCondition::another_hidden(scenario),
            AreShared(true) => set(heads),
            AreShared(false) => vec![scenario.with_size(Size::Heads, 2 * value)],
        }
    }

    pub(super) fn in_words(self, size: Size) -> String {
        let is_width = Size::WIDTHS.contains(&size);
        let a = if size == Size::ExpertWidth { "an" } else { "a" };
        match self {
            Is(only) if is_width => format!("{a} {size} of {only}"),
            Is(only) => format!("the number of {size} is {only}"),
            AtLeast { least, below } if least > below + size.step() && is_width => {
                format!("{a} {size} of more than {below}, such as {least}")
            }
            AtLeast { least, .. } if is_width => format!("{a} {size} of at least {least}"),
            AtLeast { least, below } if least > below + 1 => {
                format!("more than {below} {size}, such as {least}")
            }
            AtLeast { least, .. } => format!("at least {least} {size}"),
            NoMultipleOf(block) if is_width => format!("{a} {size} that is no multiple of {block}"),
            NoMultipleOf(block) => format!("a number of {size} that is no multiple of {block}"),
            Equals(other) => format!("{a} {size} that equals the {other}"),
            FitsHeads(true) => "hidden size = heads × head size".into(),
            FitsHeads(false) => "a hidden size other than heads × head size".into(),
            AreShared(true) => "heads that share a KV head".into(),
            AreShared(false) => "a KV head for each head".into(),
        }
    }
}
