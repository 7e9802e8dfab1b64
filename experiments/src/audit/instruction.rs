//! What the audit needs to know of an instruction, whatever the architecture.

use crate::audit::Counts;

pub struct Instruction<'a> {
    pub address: u64,
    pub mnemonic: &'a str,
    /// 1 for each kind that it is of.
    pub counts: Counts,
    /// The address that it calls, jumps to or loads from.
    pub target: Option<u64>,
    /// What it is apart from any address; `None` for padding.
    pub shape: Option<u128>,
}

pub type Visit<'v> = dyn FnMut(Instruction) + 'v;

pub struct Architecture {
    pub name: &'static str,
    /// Visits each instruction of some code, given the address where it starts.
    pub decode: fn(&[u8], u64, &mut Visit),
    /// Where a call enters a PLT stub, given its code up to the instruction that reads the GOT.
    pub stub_prefix: fn(&[u8]) -> u64,
}
