//! x86-64 instructions.

use std::sync::LazyLock;

use iced_x86::Register::{YMM0, YMM31, ZMM0, ZMM31};
use iced_x86::{Decoder, DecoderOptions, Mnemonic, OpKind};

use crate::audit::Counts;
use crate::audit::instruction::{Architecture, Instruction, Visit};

const ENDBR64: [u8; 4] = [0xF3, 0x0F, 0x1E, 0xFA];

pub const X86_64: Architecture = Architecture {
    name: "x86_64",
    decode,
    stub_prefix: |before| if before.ends_with(&ENDBR64) { 4 } else { 0 },
};

const FUSED: [&str; 10] = [
    "fmadd", "fmsub", "fnmadd", "fnmsub", "fcmadd", "4fmadd", "4fnmadd", "dpp", "dpbf16", "tdpbf16",
];
const ESTIMATES: [&str; 4] = ["rcp", "rsqrt", "pfrcp", "pfrsq"];
const ARITHMETIC: [&str; 8] = ["add", "sub", "mul", "div", "sqrt", "hadd", "hsub", "scalef"];
/// Moves, shuffles and bitwise logic are left out: compilers use them for integers too.
const OTHER_FLOAT: [&str; 10] =
    ["min", "max", "cmpp", "comi", "ucomi", "round", "rndscale", "range", "reduce", "get"];

/// Each mnemonic's name and kinds.
static KINDS: LazyLock<Vec<(String, Counts)>> = LazyLock::new(|| {
    let names = Mnemonic::values().map(|mnemonic| format!("{mnemonic:?}").to_lowercase());
    names.map(|name| (name.clone(), classify(&name))).collect()
});

fn classify(mnemonic: &str) -> Counts {
    let name = mnemonic.strip_prefix('v').unwrap_or(mnemonic);
    let starts = |prefixes: &[&str]| prefixes.iter().any(|prefix| name.starts_with(prefix));
    let ends = |suffixes: [&str; 3]| suffixes.iter().any(|suffix| name.ends_with(suffix));
    let (lanes, scalar) = (ends(["ps", "pd", "ph"]), ends(["ss", "sd", "sh"]));
    let (fma, reciprocal) = (starts(&FUSED), starts(&ESTIMATES));
    let arithmetic = fma || reciprocal || (lanes || scalar) && starts(&ARITHMETIC);
    let x87 = mnemonic.starts_with('f') && !starts(&["fxsave", "fxrstor"]);
    let float = arithmetic
        || x87
        || starts(&["cvt", "cmpss", "cmpsh"])
        || name == "cmpsd"
        || (lanes || scalar) && starts(&OTHER_FLOAT);
    Counts {
        instructions: 1,
        fma: fma.into(),
        reciprocal: reciprocal.into(),
        float: float.into(),
        packed: (arithmetic && lanes).into(),
        ..Counts::default()
    }
}

fn decode(code: &[u8], address: u64, visit: &mut Visit) {
    for found in Decoder::with_ip(64, code, address, DecoderOptions::NONE) {
        let (mnemonic, mut counts) = {
            let (name, counts) = &KINDS[found.mnemonic() as usize];
            (name.as_str(), *counts)
        };
        let registers = (0..found.op_count()).map(|operand| found.op_register(operand));
        counts.ymm = registers.clone().any(|register| (YMM0..=YMM31).contains(&register)).into();
        counts.zmm = registers.clone().any(|register| (ZMM0..=ZMM31).contains(&register)).into();
        // `cmpsd` is also a comparison of strings.
        counts.float *= usize::from(found.op0_kind() != OpKind::MemorySegRSI);
        if found.is_invalid() {
            counts = Counts { undecoded: 1, ..Counts::default() };
        }
        let target = match found.op0_kind() {
            OpKind::NearBranch64 => Some(found.near_branch_target()),
            _ => found.is_ip_rel_memory_operand().then(|| found.ip_rel_memory_address()),
        };
        let shape = registers
            .chain([found.memory_base(), found.memory_index()])
            .fold(found.code() as u128, |shape, register| shape << 8 | register as u128);
        let immediate = (0..found.op_count()).find_map(|operand| found.try_immediate(operand).ok());
        let offset = if target.is_some() { 0 } else { found.memory_displacement32() };
        let shape =
            shape << 32 | u128::from(immediate.unwrap_or(0) as u32 ^ offset.rotate_left(16));
        let is_padding = matches!(found.mnemonic(), Mnemonic::Nop | Mnemonic::Int3);
        let shape = (!is_padding).then_some(shape);
        visit(Instruction { address: found.ip(), mnemonic, counts, target, shape });
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn instructions_fall_into_their_kinds() {
        // As [fma, reciprocal, float, packed, ymm].
        let cases: [(&[u8], &str, [usize; 5]); 9] = [
            (&[0xC4, 0xE2, 0x75, 0xB8, 0xC2], "vfmadd231ps", [1, 0, 1, 1, 1]),
            (&[0xF3, 0x0F, 0x52, 0xC1], "rsqrtss", [0, 1, 1, 0, 0]),
            (&[0x0F, 0x59, 0xC1], "mulps", [0, 0, 1, 1, 0]),
            (&[0xF3, 0x0F, 0x58, 0xC1], "addss", [0, 0, 1, 0, 0]),
            (&[0xF2, 0x0F, 0x2A, 0xC0], "cvtsi2sd", [0, 0, 1, 0, 0]),
            (&[0xD8, 0xC1], "fadd", [0, 0, 1, 0, 0]),
            (&[0xC5, 0xFC, 0x10, 0x00], "vmovups", [0, 0, 0, 0, 1]),
            (&[0x66, 0x0F, 0xF5, 0xC1], "pmaddwd", [0; 5]),
            (&[0xA7], "cmpsd", [0; 5]),
        ];
        for (code, mnemonic, kinds) in cases {
            let mut found = Vec::new();
            decode(code, 0, &mut |Instruction { mnemonic, counts: c, .. }| {
                found.push((mnemonic.to_owned(), [c.fma, c.reciprocal, c.float, c.packed, c.ymm]));
            });
            assert_eq!(found, [(mnemonic.into(), kinds)]);
        }
    }
}
