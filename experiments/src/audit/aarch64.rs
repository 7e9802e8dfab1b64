//! aarch64 instructions.

use disarm64::InsnOpcode;

use crate::audit::Counts;
use crate::audit::instruction::{Architecture, Instruction, Visit};

const BTI_C: [u8; 4] = 0xD503_245F_u32.to_le_bytes();

/// A stub is perhaps `bti c`, then `adrp`, and then the load.
pub const AARCH64: Architecture = Architecture {
    name: "aarch64",
    decode,
    stub_prefix: |before| {
        if before[..before.len().saturating_sub(4)].ends_with(&BTI_C) { 8 } else { 4 }
    },
};

const FUSED: [&str; 19] = [
    "fmad", "fmsub", "fmsb", "fnmad", "fnmsub", "fnmsb", "fmla", "fmls", "fnmla", "fnmls", "fcmla",
    "fmmla", "fmop", "fdot", "frecps", "frsqrts", "bfml", "bfmmla", "bfdot",
];
const ESTIMATES: [&str; 2] = ["frecpe", "frsqrte"];
const ARITHMETIC: [&str; 6] = ["fadd", "fsub", "fmul", "fnmul", "fdiv", "fsqrt"];

fn decode(code: &[u8], start: u64, visit: &mut Visit) {
    // The page that `adrp` last put in each register.
    let mut pages = [None; 32];
    for (index, &word) in code.as_chunks().0.iter().enumerate() {
        let (word, address) = (u32::from_le_bytes(word), start.wrapping_add(4 * index as u64));
        let opcode = disarm64::decoder::decode(word);
        let mnemonic = opcode.map_or("", |opcode| opcode.definition().mnemonic);
        let starts = |prefixes: &[&str]| prefixes.iter().any(|prefix| mnemonic.starts_with(prefix));
        let (fma, reciprocal) = (starts(&FUSED), starts(&ESTIMATES));
        // These only copy bits or change the top one, and compilers use them for integers too.
        let on_bits = ["fmov", "fneg", "fabs"].contains(&mnemonic);
        let float = fma || starts(&["f", "scvtf", "ucvtf", "bfcvt"]) && !on_bits;
        let field = |low: u32, bits: u32| (word >> low) & ((1 << bits) - 1);
        // The encoding groups of Advanced SIMD on vectors, and of SVE.
        let on_lanes = [0b0111, 0b0010].contains(&field(25, 4));
        let counts = Counts {
            instructions: opcode.is_some().into(),
            fma: fma.into(),
            reciprocal: reciprocal.into(),
            float: float.into(),
            packed: ((fma || reciprocal || starts(&ARITHMETIC)) && on_lanes).into(),
            undecoded: (opcode.is_none() && word != 0).into(),
            ..Counts::default()
        };

        let signed =
            |value: u32, bits: u32| i64::from((value << (32 - bits)) as i32 >> (32 - bits));
        let page = pages[field(5, 5) as usize];
        // Each arm gives the target, and the bits that hold an address.
        let (target, address_bits) = match mnemonic {
            "adrp" => {
                let pages_away = signed(field(5, 19) << 2 | field(29, 2), 21);
                let page = (address & !0xFFF).wrapping_add_signed(pages_away << 12);
                pages[field(0, 5) as usize] = Some(page);
                (None, 0x60FF_FFE0)
            }
            "adr" => (None, 0x60FF_FFE0),
            _ if field(26, 5) == 0b00101 => {
                (Some(address.wrapping_add_signed(signed(field(0, 26), 26) * 4)), 0x03FF_FFFF)
            }
            "ldr" | "add" if page.is_some() => {
                let is_pointer_load = word >> 22 == 0x3E5;
                let slot = page.map(|page: u64| page.wrapping_add(u64::from(field(10, 12)) * 8));
                (slot.filter(|_| is_pointer_load), 0x003F_FC00)
            }
            _ => (None, 0),
        };
        let shape = (word != 0 && mnemonic != "hint").then_some((word & !address_bits).into());
        visit(Instruction { address, mnemonic, counts, target, shape });
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn instructions_fall_into_their_kinds() {
        // As [fma, reciprocal, float, packed].
        let cases = [
            (0x1F02_0C20_u32, "fmadd", [1, 0, 1, 0]),
            (0x4E22_CC20, "fmla", [1, 0, 1, 1]),
            (0x65A2_0020, "fmla", [1, 0, 1, 1]),
            (0x7EA1_D820, "frsqrte", [0, 1, 1, 0]),
            (0x6E22_DC20, "fmul", [0, 0, 1, 1]),
            (0x1E22_0820, "fmul", [0, 0, 1, 0]),
            (0x1E22_0000, "scvtf", [0, 0, 1, 0]),
            (0x1E27_0000, "fmov", [0; 4]),
            (0x6EE0_F842, "fneg", [0; 4]),
            (0x9B02_0C20, "madd", [0; 4]),
        ];
        for (word, mnemonic, kinds) in cases {
            let mut found = Vec::new();
            decode(&word.to_le_bytes(), 0, &mut |Instruction { mnemonic, counts: c, .. }| {
                found.push((mnemonic.to_owned(), [c.fma, c.reciprocal, c.float, c.packed]));
            });
            assert_eq!(found, [(mnemonic.into(), kinds)]);
        }
    }
}
