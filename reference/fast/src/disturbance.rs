//! Errors that are added on purpose, so that a pass on the kernels stands for an inexact engine's.

use samebits_decoder::Slot;

/// Changes results as they are computed. See [`Fast::disturb`](crate::Fast::disturb).
pub trait Disturbance: Send + Sync {
    /// `values` are one token's result of the node at `slot`. For attention's scores and weights, they
    /// are one head's.
    fn apply(&self, slot: Slot, values: &mut [f32]);
}
