//! Reading from its logits what an engine rounds to integers, and how (`docs/quantisation.md`).
//!
//! Each display puts known values before one quantiser, beside *anchors* of ±1 that set its scale, and
//! shows them alone as logits. Every other matrix and input survives quantisation.

use samebits_protocol::{Integers, Quantisation, Quantised};

use super::observe::Script;
use super::session::Session;
use crate::scenario::{Entry, Family, Recipe, Size};

/// The longest row that a quantiser is shown. The stream has as many channels again, for the readings.
const ROW: usize = 256;
const HEAD: usize = 128;
/// No block is shorter. Each group begins with two places for anchors, and the rest are read.
const GROUP: usize = 8;
/// Integers of up to ten bits round it to zero beside an anchor, and every float keeps it.
const SMALL: f32 = 1.0 / 2048.0;
/// The values of a ramp, which runs over ±3/4 of its `reach`.
const RAMP: usize = 96;
/// The first shows the steps of up to five bits, and the second of up to nine.
const REACHES: [f32; 2] = [1.0, 1.0 / 16.0];
const TOKEN: usize = 3;

#[derive(Clone, Copy)]
enum Pattern {
    /// One anchor, and [`SMALL`] everywhere. What vanishes is in the anchor's block.
    Extent,
    /// Anchors in every group, and a ramp that comes back as stairs.
    Ramp { reach: f32 },
}

fn is_read(channel: &usize) -> bool {
    channel % GROUP >= 2
}

impl Pattern {
    /// What the quantiser is shown, and the greatest of the values that are read.
    fn row(self, len: usize) -> (Vec<f32>, f32) {
        let mut ramp = (0..RAMP).map(|at| (at as f32 - (RAMP / 2) as f32) / 64.0);
        let value = |channel: usize| match self {
            Pattern::Extent if is_read(&channel) => SMALL,
            Pattern::Extent => f32::from(channel == 0),
            Pattern::Ramp { reach } if is_read(&channel) => reach * ramp.next().unwrap_or(0.0),
            Pattern::Ramp { .. } => [1.0, -1.0][channel % 2],
        };
        let row = (0..len).map(value).collect();
        (row, if let Pattern::Ramp { reach } = self { reach } else { SMALL })
    }
}

#[derive(Default)]
struct Display(Vec<Entry>);

impl Display {
    fn set(&mut self, tensor: &str, row: usize, col: usize, value: f32) {
        let name = match tensor {
            "lm_head" => tensor.into(),
            "embed_tokens" | "norm" => format!("model.{tensor}"),
            _ => format!("model.layers.0.{tensor}"),
        };
        self.0.push((name + ".weight", row, col, value));
    }

    /// Each value is in a row of its own, with the anchors. The inputs alternate in sign, so that what a
    /// scheme with an offset makes of the zeros cancels.
    fn of_weights(&mut self, row: &[f32], gain: f32) {
        let anchors = || (0..ROW).filter(|it| !is_read(it) && row[*it] != 0.0);
        for channel in (0..ROW).filter(is_read) {
            let sign = [1.0, -1.0][channel % 2];
            self.set("embed_tokens", TOKEN, channel, 1.0);
            self.set("post_attention_layernorm", channel, 0, sign);
            self.set("mlp.up_proj", channel, channel, row[channel]);
            // The last row has none, so it vanishes only if the whole matrix has one scale.
            for anchor in anchors().filter(|_| channel + 1 < ROW) {
                self.set("mlp.up_proj", channel, anchor, row[anchor]);
            }
            self.set("mlp.gate_proj", channel, 2, 1.0);
            self.set("mlp.down_proj", ROW + channel, channel, sign * gain);
        }
    }

    /// The values are the gains of a norm, which no engine quantises.
    fn of_activations(&mut self, row: &[f32], gain: f32) {
        for (channel, &value) in row.iter().enumerate() {
            self.set("embed_tokens", TOKEN, channel, 1.0);
            self.set("post_attention_layernorm", channel, 0, value);
            if is_read(&channel) {
                self.set("mlp.up_proj", channel, channel, 1.0);
                self.set("mlp.gate_proj", channel, 0, 1.0);
                self.set("mlp.down_proj", ROW + channel, channel, gain);
            }
        }
    }

    /// The values are one token's in the cache. A second token cancels the anchors in their mean, which
    /// would otherwise set the scale of the next matrix's input too. A third one reads both.
    fn of_cache(&mut self, row: &[f32], gain: f32) {
        (0..3).for_each(|it| self.set("embed_tokens", TOKEN + it, it, 1.0));
        self.set("input_layernorm", 1, 0, -1.0);
        for (channel, &value) in row.iter().enumerate() {
            self.set("self_attn.v_proj", channel, 0, value);
            match is_read(&channel) {
                true => self.set("self_attn.o_proj", ROW + channel, channel, gain / 64.0),
                false => self.set("self_attn.v_proj", channel, 1, value),
            }
        }
    }

    fn model(what: Quantised, pattern: Pattern) -> Recipe {
        let (row, greatest) = pattern.row(length(what));
        let (mut display, gain) = (Display::default(), 1.0 / 8.0 / greatest);
        match what {
            Quantised::Weights => display.of_weights(&row, gain),
            Quantised::Activations => display.of_activations(&row, gain),
            Quantised::Cache => display.of_cache(&row, gain),
        }
        for channel in 0..ROW {
            display.set("norm", channel, 0, 0.0);
            display.set("lm_head", channel, ROW + channel, 1.0);
        }
        let mut recipe = Recipe::plain(&Family::all()[0]);
        let sizes = [
            (Size::HeadWidth, HEAD),
            (Size::Heads, 2 * ROW / HEAD),
            (Size::Intermediate, ROW + HEAD),
            (Size::Vocab, ROW + 32),
        ];
        sizes.into_iter().for_each(|(size, value)| recipe.sizes.set(size, value));
        recipe.weights.entries = display.0;
        recipe
    }
}

fn length(what: Quantised) -> usize {
    if what == Quantised::Cache { HEAD } else { ROW }
}

/// The channel of each reading, with our value and the decoder's.
fn read(
    session: &mut Session,
    what: Quantised,
    pattern: Pattern,
) -> Option<Vec<(usize, [f32; 2])>> {
    let model = Display::model(what, pattern).write().ok()?;
    let tokens = if what == Quantised::Cache { 3 } else { 1 };
    let chunks = (TOKEN..TOKEN + tokens).map(|it| vec![it as u32]).collect();
    let script = Script::of(&model, chunks)?;
    session.allow(script.work());
    let theirs = script.logits(&mut *session.decoder).ok()?.pop_last()?.1;
    let ours = session.our_logits(&script).ok()?.pop_last()?.1;
    Some((0..length(what)).filter(is_read).map(|it| (it, [ours[it], theirs[it]])).collect())
}

/// If a ramp has come back as stairs of about one size, how many of its values a step spans.
fn step_of_stairs(values: &[f32]) -> Option<f32> {
    let rises = Vec::from_iter(values.windows(2).map(|it| it[1] - it[0]));
    let highest = rises.iter().copied().fold(0.0, f32::max);
    let jumps = Vec::from_iter((0..rises.len()).filter(|&at| rises[at] > highest / 3.0));
    let flats = rises.iter().filter(|it| it.abs() < highest / 5.0).count();
    let step = (jumps.last()? - jumps[0]) as f32 / (jumps.len() - 1) as f32;
    let is_even =
        jumps.windows(2).all(|it| (step / 2.0..=step * 2.0).contains(&((it[1] - it[0]) as f32)));
    let is_whole = (jumps[0].max(rises.len() - jumps.last()?)) as f32 <= 2.0 * step;
    (step >= 3.0 && is_even && is_whole && jumps.len() + flats == rises.len()).then_some(step)
}

/// Values must both vanish and come back as stairs, which no fault but rounding brings about.
fn integers(session: &mut Session, what: Quantised) -> Option<Integers> {
    let extent = read(session, what, Pattern::Extent)?;
    let is_kept = |(_, [ours, theirs]): &&(usize, [f32; 2])| theirs.abs() > ours.abs() / 4.0;
    let first_kept = extent.iter().find(is_kept).map(|it| it.0);
    if first_kept.is_some_and(|it| it < GROUP) {
        return None;
    }
    let step = REACHES.into_iter().find_map(|reach| {
        let ramp = read(session, what, Pattern::Ramp { reach })?;
        let theirs = Vec::from_iter(ramp.iter().take(RAMP).map(|it| it.1[1]));
        Some(step_of_stairs(&theirs)? * reach / 64.0)
    })?;
    let block = first_kept.filter(|it| it + 1 < length(what)).map_or(0, |it| it - it % GROUP);
    let mut integers = Integers::new((2.0 / step).log2().round() as u8, block);
    integers.per_tensor = what == Quantised::Weights && first_kept.is_none();
    Some(integers)
}

/// Whatever cannot be read is taken not to be quantised.
pub fn recognise(session: &mut Session) -> Quantisation {
    let mut all = Quantisation::NONE;
    for what in Quantised::ALL {
        // The values for the cache come out of a matrix, which one scale would turn into stairs.
        if what != Quantised::Cache || all.weights.is_none_or(|it| !it.per_tensor) {
            *all.of(what) = integers(session, what);
        }
    }
    session.decoder.take_log();
    all
}

#[test]
fn only_stairs_have_a_step() {
    let of = |shape: fn(f32) -> f32| {
        step_of_stairs(&Vec::from_iter((-48..48).map(|it| shape(it as f32))))
    };
    assert_eq!(of(|x| (x / 8.0 + 0.01).round()), Some(8.0));
    let others: [fn(f32) -> f32; 5] =
        [|x| x, |_| 0.0, |_| f32::NAN, f32::signum, |x| (x / 8.0).round().clamp(-1.0, 1.0)];
    assert_eq!(others.map(of), [None; 5]);
}
