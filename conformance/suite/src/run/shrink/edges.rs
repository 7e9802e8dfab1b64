//! For a size that cannot be the plain one: what it is about that size.

use super::reduce::Shrinker;
use crate::scenario::{Scenario, Size, SizeCondition};

/// Each step of a bisection costs a model.
const BISECTIONS: usize = 3;
const BLOCK: usize = 32;

impl Shrinker<'_, '_, '_> {
    /// `None` if the decoder neither passes nor fails. A smaller size that fails clearly is kept.
    fn fails_at(&mut self, size: Size, value: usize) -> Option<bool> {
        let (now, mut outcome): (Scenario, _) = (self.now(), None);
        for trial in SizeCondition::setting(size, value, &now)
            .iter()
            .take(1 + usize::from(size == Size::KvHeads))
        {
            let Some(trial) = self.ask(trial) else { continue };
            if trial.strength(&self.symptom) > 1.0 {
                (value < now.size(size)).then(|| self.take(&trial));
                return Some(true);
            }
            outcome = outcome.or(trial.passes(&self.symptom).then_some(false));
        }
        outcome
    }

    /// Where the next aligned width passes.
    fn misalignment(&mut self, size: Size) -> SizeCondition {
        let value = self.now().size(size);
        // A width below the first block may just be too small.
        if self.fails_at(size, size.plain() + BLOCK + value % BLOCK) != Some(true) {
            return SizeCondition::Is(value);
        }
        let mut blocks = [2, 4, 8, 16].into_iter().filter(|it| !value.is_multiple_of(*it));
        // An even multiple would also be one of the next block.
        let odd_multiple = |block: usize| value.next_multiple_of(block) | block;
        let block = blocks.find(|&it| self.fails_at(size, odd_multiple(it)) == Some(false));
        SizeCondition::NoMultipleOf(block.unwrap_or(BLOCK))
    }

    /// The least value that fails, above `below`, in steps of `step`.
    fn threshold(
        &mut self,
        size: Size,
        mut below: usize,
        mut least: usize,
        step: usize,
    ) -> SizeCondition {
        let mut judge = |value: usize, below: &mut usize, least: &mut usize| {
            let outcome =
                (*below < value && value < *least).then(|| self.fails_at(size, value)).flatten();
            outcome.map(|fails| *(if fails { least } else { below }) = value)
        };
        for doubled in std::iter::successors(Some(2 * below), |it| Some(2 * it)).take(16) {
            judge(doubled, &mut below, &mut least);
        }
        judge(below + step, &mut below, &mut least);
        judge(least - step, &mut below, &mut least);
        for _ in 0..BISECTIONS {
            judge(below.midpoint(least) / step * step, &mut below, &mut least);
        }
        SizeCondition::AtLeast { least, below }
    }

    pub fn edge(&mut self, size: Size) -> SizeCondition {
        let (now, is_width) = (self.now(), Size::WIDTHS.contains(&size));
        let (mut value, kv_heads) = (now.size(size), now.size(Size::KvHeads));
        let equal = now
            .recipe
            .own_sizes()
            .find(|&it| it != size && Size::WIDTHS.contains(&it) && now.size(it) == value);
        let is_free = now.recipe.sizes.has_own_hidden || size != Size::HeadWidth;
        if size == Size::Layers {
            return SizeCondition::AtLeast { least: value, below: value - 1 };
        } else if let Some(other) = equal.filter(|_| is_width && is_free)
            && self.fails_at(size, value + BLOCK) == Some(false)
        {
            return SizeCondition::Equals(other);
        } else if size == Size::Hidden && self.adopt(SizeCondition::another_hidden(&now)) {
            return SizeCondition::FitsHeads(false);
        } else if is_width && value % BLOCK != 0 {
            match self.fails_at(size, value.next_multiple_of(BLOCK)) {
                Some(false) => return self.misalignment(size),
                Some(true) => value = value.next_multiple_of(BLOCK),
                None => {}
            }
        }
        let is_in_groups = size == Size::Heads && now.recipe.family.key_of(Size::KvHeads).is_some();
        let (below, step) =
            if is_in_groups { (kv_heads, kv_heads) } else { (size.plain(), size.step()) };
        if value <= below {
            return SizeCondition::Is(now.size(size));
        }
        let found = self.threshold(size, below, value, step);
        let value = self.now().size(size);
        let unshared = (is_in_groups && value == 2 * kv_heads)
            .then(|| self.ask(&self.now().with_size(Size::KvHeads, value)));
        if unshared.flatten().is_some_and(|it| it.passes(&self.symptom)) {
            return SizeCondition::AreShared(true);
        }
        let greater = value + if is_width { BLOCK } else { step };
        match self.fails_at(size, greater) {
            Some(false) => SizeCondition::Is(value),
            _ => found,
        }
    }
}
