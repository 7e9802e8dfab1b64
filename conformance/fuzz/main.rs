//! One fuzz target for every parser. `PARSER` says which; `scripts/fuzz` runs them in turn.
#![no_main]

mod parsers;

use std::sync::LazyLock;

static PARSER: LazyLock<parsers::Parser> = LazyLock::new(|| {
    let name = std::env::var("PARSER").expect("PARSER names a parser");
    parsers::ALL.iter().find(|parser| parser.0 == name).expect("a parser of this name").1
});

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    PARSER(input);
});
