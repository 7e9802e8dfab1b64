//! §10: the gated feed-forward block.

use crate::Ops;
use crate::float::Num;

/// §10: `silu(gate) * up`, element by element.
pub fn swiglu(ops: &impl Ops, gate: &[f32], up: &[f32]) -> Vec<f32> {
    gate.iter().zip(up).map(|(&gate, &up)| (ops.num(ops.silu(gate)) * up).get()).collect()
}
