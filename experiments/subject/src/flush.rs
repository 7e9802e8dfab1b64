//! Prints what our by-value rule gives at the flush boundary, and for a NaN. `flush.c` asks the
//! hardware's flush mode the same.

use std::hint::black_box;

use samebits_decoder::float::{Flushed, Num, canonical_bits};

fn main() {
    let load = |bits| Flushed::new(f32::from_bits(black_box(bits)));
    let [rounds_up, stays_below, invalid] = [
        load(0x3F7F_FFFE) * load(0x0080_0001),
        load(0x3F7F_FFFF) * load(0x0080_0000),
        load(0x7F80_0000) * load(0),
    ]
    .map(|result| canonical_bits(result.get()));
    println!(
        r#"{{"rounds_up":"{rounds_up:08X}","stays_below":"{stays_below:08X}","invalid":"{invalid:08X}"}}"#
    );
}
