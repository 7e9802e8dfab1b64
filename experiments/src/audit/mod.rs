//! Finds what could change a floating-point result in an x86-64 or aarch64 binary, by function.
//!
//! ```
//! use samebits_experiments::audit::{Audit, Hazard};
//!
//! let audit = Audit::of(&std::env::current_exe()?)?.only(&["samebits_decoder".into()]);
//! println!("{} fused instructions", audit.totals().of(Hazard::Fma));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod aarch64;
mod binary;
mod instruction;
mod libm;
mod x86_64;

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use binary::Binary;
use instruction::Instruction;
use samebits_decoder::Digest;
use samebits_decoder::Hasher;
pub use samebits_files::Error;
use serde::Serialize;

/// Something that a binary may be forbidden to have.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Hazard {
    /// A fused multiply-add, or a dot-product instruction (§1.4).
    Fma,
    /// An estimate of a reciprocal or of a reciprocal square root (§1.6).
    Reciprocal,
    /// A use of a libm function whose result differs from one libm to another (§6).
    Libm,
    /// Any floating-point arithmetic, comparison or conversion.
    Float,
}

/// How many instructions there are of each kind.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Counts {
    /// Of any kind.
    pub instructions: usize,
    /// See [`Hazard::Fma`].
    pub fma: usize,
    /// See [`Hazard::Reciprocal`].
    pub reciprocal: usize,
    /// See [`Hazard::Libm`].
    pub libm: usize,
    /// See [`Hazard::Float`].
    pub float: usize,
    /// Floating-point arithmetic on several lanes.
    pub packed: usize,
    /// Those with a 256-bit register, whatever they do.
    pub ymm: usize,
    /// Those with a 512-bit register.
    pub zmm: usize,
    /// Bytes or words that are no instruction that we know: data, or a newer extension.
    pub undecoded: usize,
}

impl Counts {
    /// The count of one hazard.
    pub fn of(&self, hazard: Hazard) -> usize {
        match hazard {
            Hazard::Fma => self.fma,
            Hazard::Reciprocal => self.reciprocal,
            Hazard::Libm => self.libm,
            Hazard::Float => self.float,
        }
    }

    fn add(&mut self, other: Counts) {
        self.instructions += other.instructions;
        self.fma += other.fma;
        self.reciprocal += other.reciprocal;
        self.libm += other.libm;
        self.float += other.float;
        self.packed += other.packed;
        self.ymm += other.ymm;
        self.zmm += other.zmm;
        self.undecoded += other.undecoded;
    }
}

/// One function, or a stretch of code that has no symbol.
#[derive(Clone, Debug, Serialize)]
pub struct Function {
    /// Demangled.
    pub name: String,
    /// Where it starts.
    pub address: u64,
    /// Its instructions.
    #[serde(flatten)]
    pub counts: Counts,
    /// The mnemonics or imports behind each hazard.
    pub found: BTreeMap<Hazard, BTreeSet<String>>,
    /// The file offset of each packed multiply.
    #[serde(skip)]
    pub packed_multiplies: Vec<u64>,
    #[serde(skip)]
    code: Digest,
}

/// What a binary has.
#[derive(Clone, Debug, Serialize)]
pub struct Audit {
    /// `x86_64` or `aarch64`.
    pub architecture: &'static str,
    /// In order of address.
    pub functions: Vec<Function>,
    /// Inexact libm functions that it imports, and that no function could be seen to use. Any of
    /// them might, so they count whatever the filter.
    pub untraced_imports: BTreeSet<String>,
}

impl Audit {
    /// Disassembles an executable, a shared library or an object file: ELF, Mach-O or PE.
    pub fn of(path: &Path) -> Result<Audit, Error> {
        let bytes = binary::read(path)?;
        Audit::of_bytes(&bytes).map_err(|problem| Error::invalid(path.display(), problem))
    }

    /// The same for its bytes.
    pub fn of_bytes(bytes: &[u8]) -> Result<Audit, String> {
        let binary = Binary::parse(bytes)?;
        let functions: Vec<Function> =
            binary.stretches.iter().map(|stretch| examine(&binary, stretch)).collect();
        let used = functions.iter().filter_map(|function| function.found.get(&Hazard::Libm));
        let untraced_imports = &binary.libm_imports - &used.flatten().cloned().collect();
        Ok(Audit { architecture: binary.architecture.name, functions, untraced_imports })
    }

    /// Keeps the functions whose names contain one of `parts`, or all if there are none.
    pub fn only(mut self, parts: &[String]) -> Audit {
        let wanted = |name: &str| parts.is_empty() || parts.iter().any(|part| name.contains(part));
        self.functions.retain(|function| wanted(&function.name));
        self
    }

    /// The counts over all its functions.
    pub fn totals(&self) -> Counts {
        let mut totals = Counts { libm: self.untraced_imports.len(), ..Counts::default() };
        self.functions.iter().for_each(|function| totals.add(function.counts));
        totals
    }

    /// A hash of the instructions without their addresses, so that two builds which differ only
    /// in names, build ids or layout have the same one.
    pub fn code_digest(&self) -> Digest {
        let mut each: Vec<_> = self.functions.iter().map(|function| function.code.0).collect();
        each.sort_unstable();
        Digest::of(each.as_flattened())
    }

    /// An instruction that stops the program, to be written over another.
    pub fn trap(&self) -> &'static [u8] {
        if self.architecture == x86_64::X86_64.name { &[0x0F, 0x0B] } else { &[0; 4] }
    }
}

fn examine(binary: &Binary, stretch: &binary::Stretch) -> Function {
    let (mut counts, mut found) = (Counts::default(), BTreeMap::<_, BTreeSet<_>>::new());
    let (mut code, mut packed_multiplies) = (Hasher::default(), Vec::new());
    (binary.architecture.decode)(
        stretch.bytes,
        stretch.address,
        &mut |instruction: Instruction| {
            let Instruction { mnemonic, address, target, .. } = instruction;
            let (offset, mut own) = (address.wrapping_sub(stretch.address), instruction.counts);
            let called = target.and_then(|target| binary.libm_addresses.get(&target));
            if let Some(name) = called.filter(|name| **name != stretch.name) {
                own.libm = 1;
                found.entry(Hazard::Libm).or_default().insert(name.clone());
            }
            for hazard in [Hazard::Fma, Hazard::Reciprocal, Hazard::Float] {
                if own.of(hazard) > 0 {
                    found.entry(hazard).or_default().insert(mnemonic.into());
                }
            }
            if own.packed > 0 && mnemonic.contains("mul") {
                packed_multiplies.push(stretch.file_offset + offset);
            }
            instruction.shape.inspect(|shape| _ = code.bytes(&shape.to_le_bytes()));
            counts.add(own);
        },
    );
    let (name, address) = (stretch.name.clone(), stretch.address);
    Function { name, address, counts, found, packed_multiplies, code: code.finish() }
}
