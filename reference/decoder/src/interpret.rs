//! Running a model's nodes, for one token.

use crate::ops::{Args, History};
use crate::{Config, Model, Node, Ops};

/// What a sequence keeps from one token to the next (§3.5).
#[derive(Clone, Debug, Default)]
pub struct Cache {
    /// One for each node. Only the nodes that look back use theirs.
    histories: Vec<History>,
    positions: usize,
}

impl Cache {
    /// How many tokens have been fed.
    pub fn positions(&self) -> usize {
        self.positions
    }

    /// Forgets the positions from this one on.
    pub fn truncate(&mut self, config: &Config, positions: usize) {
        self.histories.iter_mut().for_each(|history| history.truncate(config, positions));
        self.positions = self.positions.min(positions);
    }
}

/// Stands between the interpreter and each node. It is handed the computation, and returns the
/// values with which the pass goes on. So it may watch them, change them, or supply its own. For a
/// node whose result nothing will need, it may return no values.
pub type Tap<'a> = dyn FnMut(&Node, &Args, &dyn Fn() -> Vec<f32>) -> Vec<f32> + 'a;

/// Feeds `token` at the next position, and returns its logits. The caller must have checked the
/// token with [`Config::admit`](crate::Config::admit).
pub fn interpret(
    ops: &impl Ops,
    model: &Model,
    inv_freq: &[f32],
    cache: &mut Cache,
    token: u32,
    tap: &mut Tap,
) -> Vec<f32> {
    let (config, nodes, position) = (model.config(), model.graph().nodes(), cache.positions);
    cache.histories.resize_with(nodes.len(), History::default);
    cache.positions += 1;

    let mut results: Vec<Vec<f32>> = Vec::with_capacity(nodes.len());
    for (node, history) in nodes.iter().zip(&mut cache.histories) {
        let cached = node.cached_input().map_or(Vec::new(), |(input, window)| {
            history.push(config, &results[input]);
            history.visible(config, window)
        });
        let inputs = node.inputs.iter().map(|&input| &results[input][..]).collect();
        let (matrix, vector) = (model.matrix(node), model.vector(node));
        let second_vector = model.second_vector(node);
        let args = Args {
            config,
            inv_freq,
            token,
            position,
            inputs,
            cached,
            matrix,
            vector,
            second_vector,
        };
        let result = tap(node, &args, &|| node.op.run(ops, &args));
        results.push(result);
    }
    results.pop().unwrap_or_default()
}
