//! What to draft, and how much. Nothing here can change a result.
//!
//! On a CPU each drafted token makes its pass slower, whether it turns out right or not. So a draft
//! grows only while its next token is likely enough to pay for that. The chances and the costs are
//! learnt during the decode, since they differ from one text, model and machine to the next.

use std::time::Instant;

use samebits_decoder::{Decoding, Engine};

use crate::kernel::TILE;
use crate::{Isa, choose};

/// With the latest token, this fills the kernel's widest tile.
const LONGEST_DRAFT: usize = TILE - 1;

/// A running mean, in which recent values count most.
#[derive(Clone, Copy)]
struct Estimate {
    value: f64,
    first_guess: f64,
}

impl Estimate {
    fn new(first_guess: f64) -> Estimate {
        Estimate { value: first_guess, first_guess }
    }

    fn see(&mut self, value: impl Into<f64>) {
        self.value += (value.into() - self.value) / 12.0;
    }

    /// An estimate that stops something from being tried would otherwise never be corrected.
    fn fade(&mut self) {
        self.value += (self.first_guess - self.value) / 64.0;
    }
}

/// Guesses that the text goes on as it did where its ending last occurred.
struct Lookup {
    /// How often that is right, by the length of the match.
    chances: [Estimate; 8],
}

impl Lookup {
    /// Bounds the search. A match this long is already as good a guide as a longer one.
    const LONGEST_MATCH: usize = 16;

    fn new() -> Lookup {
        Lookup { chances: [0.15, 0.35, 0.5, 0.6, 0.7, 0.75, 0.8, 0.9].map(Estimate::new) }
    }

    /// The token, and which of the chances it has.
    fn guess(text: &[u32]) -> Option<(u32, usize)> {
        let (last, mut best) = (text.last()?, (0, 0));
        for end in (1..text.len()).rev().filter(|&end| text[end - 1] == *last) {
            let pairs = text[..end].iter().rev().zip(text.iter().rev()).take(Self::LONGEST_MATCH);
            best = best.max((pairs.take_while(|(a, b)| a == b).count(), end));
            if best.0 == Self::LONGEST_MATCH {
                break;
            }
        }
        let class =
            [1, 2, 3, 4, 5, 7, 10, Self::LONGEST_MATCH].iter().rposition(|&len| len <= best.0);
        Some((text[best.1], class?))
    }

    /// Any token tells whether the guess was right, even if that was not drafted.
    fn learn(&mut self, before: &[u32], token: u32) {
        if let Some((guess, class)) = Lookup::guess(before) {
            self.chances[class].see(guess == token);
        }
    }
}

/// Guesses that the model chooses what a smaller one does.
struct DraftModel<'a> {
    engine: &'a mut dyn Engine,
    fed: Vec<u32>,
    /// How often that is right, by the probability that the smaller one gives its token.
    chances: [Estimate; 5],
    chance: Estimate,
    /// The time of one of its steps, in plain passes.
    cost: Estimate,
    /// The latest guesses, each with its place in the text and which of the chances it has.
    guesses: Vec<(usize, u32, usize)>,
}

impl DraftModel<'_> {
    /// The token and its chance, or `None` if this model cannot go on from the text.
    fn guess(&mut self, text: &[u32], choice: (&Decoding, usize), pass: f64) -> Option<(u32, f64)> {
        let kept = self.fed.iter().zip(&text[..text.len() - 1]).take_while(|(a, b)| a == b).count();
        let kept = self.engine.restorable(0, kept);
        self.fed.truncate(kept);
        self.engine.truncate(0, kept).ok()?;
        // Any of the guesses in this draft may turn out wrong.
        self.engine.save(0, &Vec::from_iter(text.len().saturating_sub(LONGEST_DRAFT)..=text.len()));
        let (start, isa) = (Instant::now(), Isa::default());
        let logits = self.engine.feed(&text[kept..], &mut ()).ok()?;
        self.fed.extend(&text[kept..]);
        let token = choice.0.choose(&isa, logits, choice.1)?;
        let class = ((choose::probability(isa, logits, token) * 5.0) as usize).min(4);
        if text.len() - kept <= 2 {
            self.cost.see((start.elapsed().as_secs_f64() / pass).min(2.0));
        }
        self.guesses.push((text.len(), token, class));
        Some((token, self.chances[class].value))
    }

    fn learn(&mut self, text: &[u32]) {
        if self.guesses.is_empty() {
            self.chance.fade();
        }
        for (at, guess, class) in self.guesses.drain(..).filter(|guess| guess.0 < text.len()) {
            self.chances[class].see(guess == text[at]);
            self.chance.see(guess == text[at]);
        }
    }
}

/// The guesses of one decode.
pub struct Drafter<'a> {
    decoding: Decoding,
    prompt_len: usize,
    lookup: Lookup,
    model: Option<DraftModel<'a>>,
    /// The seconds of a plain pass, once there has been one.
    pass: Option<Estimate>,
    /// What each drafted token adds, in plain passes.
    token_cost: Estimate,
    /// When the last draft was handed over, with its length and that of the text.
    last: Option<(Instant, usize, usize)>,
}

impl<'a> Drafter<'a> {
    /// Without a `draft` model, it guesses from the text alone.
    pub fn new<'e: 'a>(
        draft: Option<&'a mut (dyn Engine + 'e)>,
        prompt_len: usize,
        decoding: &Decoding,
    ) -> Self {
        let model = draft.map(|engine| {
            engine.reset();
            DraftModel {
                engine,
                fed: Vec::new(),
                chances: [0.25, 0.45, 0.6, 0.75, 0.9].map(Estimate::new),
                chance: Estimate::new(0.65),
                cost: Estimate::new(0.1),
                guesses: Vec::new(),
            }
        });
        let (lookup, token_cost) = (Lookup::new(), Estimate::new(0.25));
        Drafter {
            decoding: decoding.clone(),
            prompt_len,
            lookup,
            model,
            pass: None,
            token_cost,
            last: None,
        }
    }

    /// Guesses at what follows `text`, which has grown by one pass since the last call.
    pub fn draft(&mut self, text: &[u32]) -> Vec<u32> {
        self.learn(text);
        // The first pass is plain, to be timed.
        let draft = self.pass.map_or(Vec::new(), |pass| self.while_it_pays(text, pass.value));
        self.last = Some((Instant::now(), draft.len(), text.len()));
        draft
    }

    fn learn(&mut self, text: &[u32]) {
        let Some((start, drafted, known)) = self.last else { return };
        let seconds = start.elapsed().as_secs_f64().max(1e-9);
        let pass = self.pass.get_or_insert(Estimate::new(seconds));
        if drafted == 0 {
            // A pause, as for a slow reader of the text, says nothing about the pass.
            pass.see(seconds.min(2.0 * pass.value));
            self.token_cost.fade();
        } else {
            self.token_cost.see(((seconds / pass.value - 1.0) / drafted as f64).clamp(0.05, 1.0));
        }
        (known..text.len()).for_each(|at| self.lookup.learn(&text[..at], text[at]));
        self.model.iter_mut().for_each(|model| model.learn(text));
    }

    fn while_it_pays(&mut self, text: &[u32], pass: f64) -> Vec<u32> {
        let left = self.decoding.tokens - (text.len() - self.prompt_len);
        let (mut longer, token_cost) = (text.to_vec(), self.token_cost.value);
        // The chance that the whole draft is right, the tokens to expect of the pass, and its cost.
        let (mut all_right, mut tokens, mut cost) = (1.0, 1.0, 1.0);
        while longer.len() - text.len() < LONGEST_DRAFT.min(left - 1) {
            let gain = |chance: f64, price: f64| all_right * chance - price * tokens / cost;
            let looked_up = Lookup::guess(&longer);
            let mut best =
                looked_up.map(|(token, class)| (token, self.lookup.chances[class].value));
            let free_gain = best.map_or(0.0, |(_, chance)| gain(chance, token_cost).max(0.0));
            let mut model_cost = 0.0;
            if let Some(model) = &mut self.model {
                // It first has to catch up with the text, which the rest of the decode must pay for.
                let behind = longer.len().saturating_sub(model.fed.len());
                let price = model.cost.value * (1.0 + token_cost * behind as f64 / left as f64);
                if gain(model.chance.value, token_cost + price) > free_gain {
                    let choice = (&self.decoding, longer.len() - self.prompt_len);
                    model_cost = model.cost.value;
                    best = match (model.guess(&longer, choice, pass), best) {
                        // Two guesses that agree are wrong only if both are.
                        (Some((a, p)), Some((b, q))) if a == b => Some((a, p + q - p * q)),
                        (Some((_, p)), Some((_, q))) if p < q => best,
                        (guess, _) => guess.or(best),
                    };
                }
            }
            let Some((token, chance)) = best.filter(|best| gain(best.1, token_cost) > 0.0) else {
                break;
            };
            longer.push(token);
            all_right *= chance;
            (tokens, cost) = (tokens + all_right, cost + token_cost + model_cost);
        }
        longer.split_off(text.len())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_longest_match_wins_and_then_the_latest() {
        let token = |text: &[u32]| Lookup::guess(text).map(|guess| guess.0);
        assert_eq!(token(&[1, 2, 7, 3, 2, 8, 1, 2]), Some(7));
        assert_eq!(token(&[1, 2, 7, 3, 2, 8, 4, 2]), Some(8));
        assert_eq!(token(&[1, 2, 3]), None);
    }

    fn draft_after(text: &[u32], known: usize, token_cost: f64) -> Vec<u32> {
        let decoding = Decoding::greedy(1000);
        let mut drafter = Drafter::new(None, known, &decoding);
        (known..text.len()).for_each(|at| drafter.lookup.learn(&text[..at], text[at]));
        drafter.token_cost = Estimate::new(token_cost);
        drafter.while_it_pays(text, 1.0)
    }

    #[test]
    fn a_copy_is_drafted_only_as_far_as_that_pays() {
        let copy = Vec::from_iter((0..100).chain(0..50));
        assert_eq!(draft_after(&copy, 100, 0.25), Vec::from_iter(50..57));
        assert_eq!(draft_after(&copy, 100, 1.0), [0; 0]);
    }

    #[test]
    fn matches_that_keep_failing_are_not_drafted() {
        let text = Vec::from_iter((10..50).flat_map(|other| [other, 1, 2, 3]));
        assert!(!draft_after(&text, text.len(), 0.25).is_empty());
        assert_eq!(draft_after(&text, 1, 0.25), [0; 0]);
    }
}
