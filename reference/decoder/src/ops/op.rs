//! Every op that a node can name, as one type.

use crate::ops::{self, Args, Bounds, InputErrors, Operation, Ops, Shape, State};

macro_rules! ops {
    ($($module:ident::{$($op:ident),*},)*) => {
        /// What a node computes. Its methods are those of [`Operation`].
        #[derive(Clone, Copy, Debug, PartialEq)]
        #[non_exhaustive]
        #[allow(missing_docs)]
        pub enum Op {
            $($($op(ops::$module::$op),)*)*
        }

        $($(impl From<ops::$module::$op> for Op {
            fn from(op: ops::$module::$op) -> Op {
                Op::$op(op)
            }
        })*)*

        #[allow(missing_docs)]
        impl Op {
            /// Each op's name, and the [lists](Operation::LISTS) of its request.
            pub const REQUESTS: &[(&str, &[&str])] =
                &[$($((ops::$module::$op::NAME, ops::$module::$op::LISTS),)*)*];

            pub fn from_lists<'a>(
                name: &str, lists: &[&'a [f32]], matrix: &'a mut Option<ops::Matrix>,
            ) -> Option<(Op, Args<'a>)> {
                if lists.iter().any(|list| list.is_empty()) {
                    return None;
                }
                $($(if name == ops::$module::$op::NAME {
                    let (op, args) = ops::$module::$op::from_lists(lists, matrix)?;
                    return Some((op.into(), args));
                })*)*
                None
            }

            pub fn name(self) -> &'static str { self.facts().0 }
            pub fn clause(self) -> &'static str { self.facts().1 }
            pub fn carries_errors(self) -> bool { self.facts().2 }
            pub fn in_attention(self) -> bool { self.facts().3 }
            pub fn reads_position(self) -> bool { match self { $($(Op::$op(op) => op.reads_position(),)*)* } }

            fn facts(self) -> (&'static str, &'static str, bool, bool) {
                fn of<O: Operation>(_: O) -> (&'static str, &'static str, bool, bool) {
                    (O::NAME, O::CLAUSE, O::CARRIES_ERRORS, O::IN_ATTENTION)
                }
                match self { $($(Op::$op(op) => of(op),)*)* }
            }

            pub fn state(self) -> State {
                match self { $($(Op::$op(op) => op.state(),)*)* }
            }

            pub(crate) fn shape(self, inputs: &[Shape], weight: &[usize]) -> Shape {
                match self { $($(Op::$op(op) => op.shape(inputs, weight),)*)* }
            }

            pub fn carry_errors(self, bounds: Bounds, args: &Args, errors: &mut Vec<f64>) {
                match self { $($(Op::$op(op) => op.carry_errors(bounds, args, errors),)*)* }
            }

            pub fn carry(self, ops: &impl Ops, args: &Args, state: &mut [f32]) {
                match self { $($(Op::$op(op) => op.carry(ops, args, state),)*)* }
            }

            pub fn run(self, ops: &impl Ops, args: &Args) -> Vec<f32> {
                match self { $($(Op::$op(op) => op.run(ops, args),)*)* }
            }

            pub fn bound(
                self, bounds: Bounds, args: &Args, errors: &InputErrors, out: &[f32],
            ) -> Vec<f64> {
                match self { $($(Op::$op(op) => op.bound(bounds, args, errors, out),)*)* }
            }
        }
    };
}

ops! {
    attention::{Scores, Softmax, Mix},
    conv::{ShortConv},
    decay::{TimeStep, Decay},
    experts::{Route, ExpertMatvec, Combine},
    gates::{Sigmoid, Silu, SquaredRelu, Scale},
    head::{Softcap, Divide},
    mlp::{Swiglu, Gelu, ClampedGlu},
    norm::{RmsNorm, LayerNorm, L2Norm},
    recurrence::{DeltaRule, Scan},
    reduce::{Embed, AddPosition, Matvec, Residual},
    rope::{Rope},
    sigmoid_route::{SigmoidRoute},
    wiring::{Split, Join, Add, Multiply},
}
