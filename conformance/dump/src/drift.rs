//! What a difference in logits means for the text: the figures by which people judge an engine.

use samebits_decoder::{Ops, Spec};
use serde::{Serialize, Serializer};

/// The first position after which the two sides would choose different tokens.
#[derive(Clone, Copy, Debug, Serialize)]
struct TokenChange {
    position: usize,
    /// Each side's choice.
    tokens: [usize; 2],
    /// By how much each side's logit for its own choice beats its logit for the other's.
    margins: [f64; 2],
}

/// The sum of the log-probabilities that each side gives to some tokens.
#[derive(Clone, Copy, Debug, Default)]
struct Likelihood {
    tokens: usize,
    sums: [f64; 2],
}

impl Likelihood {
    fn add(&mut self, other: Likelihood) {
        self.tokens += other.tokens;
        self.sums = [0, 1].map(|side| self.sums[side] + other.sums[side]);
    }
}

/// How far the second side's logits are from the first's, over some positions.
#[derive(Clone, Debug, Default)]
pub struct Drift {
    positions: usize,
    agreeing: usize,
    differs: bool,
    kl_sum: f64,
    kl_max: f64,
    of_text: Likelihood,
    /// Of the first side's choices, for when the text is not known.
    of_choices: Likelihood,
    first_change: Option<TokenChange>,
    /// Whether the second side showed only its likeliest tokens.
    is_partial: bool,
}

/// The JSON form. `f64::MAX` stands for infinity, and for what a NaN leaves undefined.
#[derive(Serialize)]
struct Figures {
    positions: usize,
    kl_mean: f64,
    kl_max: f64,
    kl_is_lower_bound: bool,
    top1_agreement: f64,
    perplexity: Option<[f64; 2]>,
    perplexity_of: &'static str,
    first_change: Option<TokenChange>,
}

fn log_softmax(logits: &[f32]) -> Vec<f64> {
    let greatest = f64::from(logits.iter().copied().fold(f32::NEG_INFINITY, f32::max));
    let shifted = logits.iter().map(|&logit| f64::from(logit) - greatest);
    let log_of_sum = shifted.clone().map(f64::exp).sum::<f64>().ln();
    shifted.map(|logit| logit - log_of_sum).collect()
}

/// `p ln(p / q) - p + q`. Over all tokens these add up to the KL divergence. None is negative, so
/// a tiny divergence is not lost to cancellation, and any part of the sum is a lower bound.
fn kl_term(log_p: f64, log_q: f64) -> f64 {
    let (p, gap) = (log_p.exp(), log_q - log_p);
    match gap.abs() {
        _ if log_p == f64::NEG_INFINITY => log_q.exp(),
        f64::INFINITY => f64::INFINITY,
        ..1.0 => p * (gap.exp_m1() - gap),
        _ => log_q.exp() - p - p * gap,
    }
}

impl Drift {
    /// Counts the logits at one position. `tokens` is the whole sequence, or empty if it is unknown.
    pub fn add(&mut self, position: usize, tokens: &[u32], [a, b]: [&[f32]; 2]) {
        self.differs |= crate::Difference::between("", a, b).is_some();
        self.count(position, tokens, [a, b], &log_softmax(b), false);
    }

    /// The same, where the second side has log-probabilities, with -inf for those that it left out.
    pub fn add_logprobs(&mut self, position: usize, tokens: &[u32], [a, b]: [&[f32]; 2]) {
        (self.differs, self.is_partial) = (true, true);
        self.count(position, tokens, [a, b], &Vec::from_iter(b.iter().map(|&it| it.into())), true);
    }

    fn count(
        &mut self,
        position: usize,
        tokens: &[u32],
        [a, b]: [&[f32]; 2],
        log_q: &[f64],
        is_partial: bool,
    ) {
        if a.is_empty() || a.len() != b.len() {
            return;
        }
        let log_p = log_softmax(a);
        let is_known =
            |&token: &usize| token < a.len() && (!is_partial || b[token] != f32::NEG_INFINITY);
        let terms = (0..a.len()).filter(is_known).map(|token| kl_term(log_p[token], log_q[token]));
        // `min` also makes a NaN the greatest of all.
        let kl = terms.sum::<f64>().min(f64::INFINITY);
        (self.kl_sum, self.kl_max) = (self.kl_sum + kl, self.kl_max.max(kl));

        let [ours, theirs] = [a, b].map(|logits| Spec.argmax(logits));
        let next = tokens.get(position.saturating_add(1)).map(|&token| token as usize);
        for (total, token) in [(&mut self.of_text, next), (&mut self.of_choices, Some(ours))] {
            if let Some(token) = token.filter(is_known) {
                total.add(Likelihood { tokens: 1, sums: [log_p[token], log_q[token]] });
            }
        }
        self.positions += 1;
        self.agreeing += usize::from(ours == theirs);
        let lead =
            |of: &[f32], x: usize, y: usize| (f64::from(of[x]) - f64::from(of[y])).min(f64::MAX);
        let margins = [lead(a, ours, theirs), lead(b, theirs, ours)];
        let change = TokenChange { position, tokens: [ours, theirs], margins };
        self.first_change = self.first_change.or((ours != theirs).then_some(change));
    }

    /// The KL divergence at the worst position.
    pub fn greatest_divergence(&self) -> f64 {
        self.kl_max
    }

    /// Adds the positions of a later sequence.
    pub fn merge(&mut self, other: &Drift) {
        self.positions += other.positions;
        self.agreeing += other.agreeing;
        self.differs |= other.differs;
        self.is_partial |= other.is_partial;
        (self.kl_sum, self.kl_max) = (self.kl_sum + other.kl_sum, self.kl_max.max(other.kl_max));
        self.of_text.add(other.of_text);
        self.of_choices.add(other.of_choices);
        self.first_change = self.first_change.or(other.first_change);
    }

    /// Itself, if any logits differ.
    pub fn if_any(self) -> Option<Drift> {
        (self.differs && self.positions > 0).then_some(self)
    }

    /// Whether the two sides choose different tokens anywhere.
    pub fn changes_a_token(&self) -> bool {
        self.first_change.is_some()
    }

    fn figures(&self) -> Figures {
        let (likelihood, perplexity_of) = match self.of_text.tokens {
            0 => (self.of_choices, "choices"),
            _ => (self.of_text, "text"),
        };
        let perplexity = |sum: f64| (-sum / likelihood.tokens as f64).exp().min(f64::MAX);
        Figures {
            positions: self.positions,
            kl_mean: (self.kl_sum / self.positions as f64).min(f64::MAX),
            kl_max: self.kl_max.min(f64::MAX),
            kl_is_lower_bound: self.is_partial,
            top1_agreement: self.agreeing as f64 / self.positions as f64,
            perplexity: (likelihood.tokens > 0).then(|| likelihood.sums.map(perplexity)),
            perplexity_of,
            first_change: self.first_change,
        }
    }

    /// The figures in two lines.
    pub fn lines(&self) -> [String; 2] {
        let Figures { positions, kl_mean, kl_max, perplexity, .. } = self.figures();
        let at_least = if self.is_partial { "at least " } else { "" };
        let [mean, max] = [kl_mean, kl_max].map(|kl| number(kl, 2));
        let mut sizes = format!("KL divergence {at_least}{mean} on average, {max} at worst");
        if let Some([a, b]) = perplexity.map(|both| both.map(|it| number(it, 6))) {
            let of = if self.of_text.tokens > 0 { "" } else { " of the first side's choices" };
            sizes += &format!("; perplexity{of} {a} against {b}");
        }
        let mut tokens = format!("top-1 agreement {} of {positions}", self.agreeing);
        if let Some(TokenChange { position, tokens: [a, b], margins }) = self.first_change {
            let margin = match margins[0] {
                f64::MAX => String::new(),
                margin => format!(", which led by {},", number(margin, 2)),
            };
            tokens +=
                &format!("; first change after position {position}: token {a}{margin} becomes {b}");
        }
        [sizes, tokens]
    }
}

/// `x` to so many significant digits.
fn number(x: f64, digits: usize) -> String {
    match x {
        0.0 => "0".into(),
        f64::MAX => "infinite".into(),
        0.001..1e6 => {
            format!("{x:.*}", (digits as f64 - 1.0 - x.log10().floor()).max(0.0) as usize)
        }
        _ => format!("{x:.*e}", digits.min(3) - 1),
    }
}

impl Serialize for Drift {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.figures().serialize(serializer)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn of(rows: [&[f32]; 2], tokens: &[u32]) -> Drift {
        let mut drift = Drift::default();
        drift.add(0, tokens, rows);
        drift
    }

    #[test]
    fn a_worked_example() {
        // 3/4 and 1/4 against 1/5 and 4/5: 0.75 ln 3.75 + 0.25 ln 0.3125 = 0.7005.
        let drift = of([&[3f32.ln(), 0.0], &[7.0, 7.0 + 4f32.ln()]], &[0, 1]);
        assert_eq!(
            drift.lines(),
            [
                "KL divergence 0.70 on average, 0.70 at worst; perplexity 4.00000 against 1.25000",
                "top-1 agreement 0 of 1; first change after position 0: token 0, which led by 1.1, becomes 1"
            ]
        );
    }

    #[test]
    fn a_last_bit_is_not_lost() {
        // Between two equal tokens, a gap of d gives d^2 / 8.
        let kl = of([&[1.0, 1.0], &[1.0, 1f32.next_up()]], &[]).figures().kl_mean;
        assert!((kl / (2f64.powi(-46) / 8.0) - 1.0).abs() < 1e-6, "{kl}");
    }

    #[test]
    fn a_nan_or_a_lost_token_is_infinitely_far_and_a_masked_one_is_not() {
        let kl = |rows| of(rows, &[]).figures().kl_max;
        assert_eq!(kl([&[0.0, 1.0], &[0.0, f32::NAN]]), f64::MAX);
        assert_eq!(kl([&[0.0, 1.0], &[0.0, f32::NEG_INFINITY]]), f64::MAX);
        assert_eq!(kl([&[f32::NEG_INFINITY, 1.0], &[f32::NEG_INFINITY, 2.0]]), 0.0);
    }

    #[test]
    fn a_few_log_probabilities_give_a_lower_bound() {
        let (ours, theirs) = ([2.0, 1.0, 0.0, -1.0], [1.0, 2.0, -3.0, 0.5]);
        let mut top = Vec::from_iter(log_softmax(&theirs).into_iter().map(|it| it as f32));
        top[2..].fill(f32::NEG_INFINITY);
        let mut partial = Drift::default();
        partial.add_logprobs(0, &[], [&ours, &top]);
        let (bound, whole) =
            (partial.figures().kl_mean, of([&ours, &theirs], &[]).figures().kl_mean);
        assert!(0.0 < bound && bound < whole, "{bound} {whole}");
    }
}
