//! The integer trainer's [`Rules`], with a slot for a mutant to fill at each.

use samebits_nofloat::{Error, Matrix, Parameter, Rules, SpecRules, Sums};

macro_rules! seams {
    ($($name:ident($($arg:ident: $type:ty),*) -> $result:ty;)*) => {
        /// Each takes the place of the [`Rules`] method of its name.
        #[derive(Clone, Copy, Default)]
        #[allow(clippy::type_complexity)]
        pub struct Training {
            $(pub $name: Option<fn($($type),*) -> $result>,)*
        }

        impl Rules for Training {$(
            fn $name(self, $($arg: $type),*) -> $result {
                match self.$name {
                    Some(fault) => fault($($arg),*),
                    None => SpecRules.$name($($arg),*),
                }
            }
        )*}
    };
}

seams! {
    rescale(wide: i64) -> i64;
    narrow(value: i64) -> Option<i32>;
    product(a: &Matrix, transposed: bool, b: &Matrix) -> Sums;
    passes(input: i32) -> bool;
    gather(total: &mut Sums, part: Sums) -> Result<(), Error>;
    exp_of_minus(distance: u32) -> u64;
    update(of: &mut Parameter, gradient: &[i32], rate: u32, momentum: u16) -> Result<(), Error>;
    below(random: u64, bound: u32) -> u32;
    rate(first: u32, step: u64, steps: u64, batch: u32) -> u32;
}
