//! §X46: a short causal convolution, channel by channel.

use super::{Args, Bounds, InputErrors, Linear, Matrix, Operation, Ops, State};

/// Weighs each channel's last few inputs. The node's matrix has a row of taps for each channel, and
/// its vector, if any, a bias for each. The state has the same rows, the oldest input first.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ShortConv {
    /// The length of its input.
    pub channels: usize,
    /// How many positions it sees, this one included.
    pub taps: usize,
}

impl ShortConv {
    fn each<T>(&self, args: &Args, channel: impl Fn(&Linear, usize, &[f32]) -> T) -> Vec<T> {
        let Some(weight) = args.matrix else { return Vec::new() };
        let (linear, inputs) = (Linear { weight, bias: args.vector }, args.state.chunks(self.taps));
        inputs.enumerate().map(|(index, inputs)| channel(&linear, index, inputs)).collect()
    }
}

impl Operation for ShortConv {
    const NAME: &str = "short_conv";
    const CLAUSE: &str = "X46";
    const LISTS: &[&str] = &["x", "w", "bias"];

    fn from_lists<'a>(
        lists: &[&'a [f32]],
        matrix: &'a mut Option<Matrix>,
    ) -> Option<(Self, Args<'a>)> {
        let &[x, w, bias] = lists else { return None };
        let (channels, taps) = (bias.len(), w.len().checked_div(bias.len())?);
        let matrix = Some(&*matrix.insert(Matrix::narrowest(taps, w).ok()?));
        let args = Args { state: x, matrix, vector: Some(bias), ..Args::default() };
        ([x.len(), w.len()] == [channels * taps; 2]).then_some((ShortConv { channels, taps }, args))
    }

    fn state(&self) -> State {
        State::Carried(self.channels * self.taps)
    }

    fn carry(&self, _: &impl Ops, args: &Args, state: &mut [f32]) {
        for (inputs, &new) in state.chunks_mut(self.taps).zip(args.input(0)) {
            inputs.copy_within(1.., 0);
            inputs[self.taps - 1] = new;
        }
    }

    fn run(&self, ops: &impl Ops, args: &Args) -> Vec<f32> {
        self.each(args, |linear, channel, inputs| ops.row(linear, channel, inputs))
    }

    fn bound(&self, bounds: Bounds, args: &Args, _: &InputErrors, _: &[f32]) -> Vec<f64> {
        self.each(args, |linear, channel, inputs| {
            bounds.rows(linear, channel..channel + 1, inputs)[0]
        })
    }
}
