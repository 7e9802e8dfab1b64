//! A binary's code, cut into functions, and the ways in which it reaches libm.

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::fs::File;
use std::path::Path;

use object::{
    Object, ObjectSection, ObjectSymbol, ObjectSymbolTable, RelocationTarget, SectionKind,
    SymbolKind,
};
use samebits_files::read_within;

use crate::audit::instruction::Architecture;
use crate::audit::{Error, aarch64, libm, x86_64};

/// Several times PyTorch's CPU library.
const MAX_MIB: u64 = 2048;
const MAX_NAME_BYTES: usize = 1024;

pub fn read(path: &Path) -> Result<Vec<u8>, Error> {
    let file = File::open(path).map_err(Error::read(path))?;
    let about = file.metadata().map_err(Error::read(path))?;
    if !about.is_file() || about.len() > MAX_MIB << 20 {
        return Err(Error::invalid(path.display(), "give a binary file of at most 2 GiB"));
    }
    read_within(file, MAX_MIB).map_err(Error::read(path))
}

/// The code from one symbol to the next.
pub struct Stretch<'a> {
    pub name: String,
    pub address: u64,
    pub file_offset: u64,
    pub bytes: &'a [u8],
}

pub struct Binary<'a> {
    pub architecture: &'static Architecture,
    pub stretches: Vec<Stretch<'a>>,
    pub libm_imports: BTreeSet<String>,
    /// The GOT slots, PLT stubs and linked-in copies of inexact libm functions.
    pub libm_addresses: HashMap<u64, String>,
}

impl<'a> Binary<'a> {
    pub fn parse(bytes: &'a [u8]) -> Result<Binary<'a>, String> {
        let file = object::File::parse(bytes).map_err(|error| {
            format!("not an ELF, Mach-O or PE file for one architecture ({error}); split a universal one with `lipo -thin`")
        })?;
        let architecture = match file.architecture() {
            object::Architecture::X86_64 => &x86_64::X86_64,
            object::Architecture::Aarch64 => &aarch64::AARCH64,
            other => {
                return Err(format!("it is for {other:?}; the audit reads x86-64 and aarch64"));
            }
        };
        let (mut starts, mut libm_imports) = (BTreeMap::new(), imports(&file));
        let mut libm_addresses = got_slots(&file);
        for symbol in file.symbols().chain(file.dynamic_symbols()) {
            let name = symbol.name().unwrap_or_default();
            match symbol.section_index() {
                Some(section) if symbol.kind() == SymbolKind::Text && !name.is_empty() => {
                    starts.entry((section.0, symbol.address())).or_insert(name);
                    // In an object file, every section starts at 0, and calls have no target yet.
                    if libm::is_inexact(name) && file.kind() != object::ObjectKind::Relocatable {
                        libm_addresses.insert(symbol.address(), name.into());
                    }
                }
                None if symbol.is_undefined() && libm::is_inexact(name) => {
                    libm_imports.extend(name.split('@').next().map(String::from));
                }
                _ => {}
            }
        }

        let mut binary =
            Binary { architecture, stretches: Vec::new(), libm_imports, libm_addresses };
        let mut unclaimed = bytes.len();
        for section in file.sections().filter(|section| section.kind() == SectionKind::Text) {
            let name = section.name().unwrap_or_default();
            let code = section.data().map_err(|error| format!("section {name}: {error}"))?;
            unclaimed = unclaimed.checked_sub(code.len()).ok_or("its sections overlap")?;
            let (index, base) = (section.index().0, section.address());
            if name.starts_with(".plt") {
                binary.follow_stubs(code, base);
                continue;
            }
            let mut cuts = BTreeMap::from([(0, format!("(no symbol, in {name:.40})"))]);
            for (&(_, address), name) in starts.range((index, base)..=(index, u64::MAX)) {
                if address - base < code.len() as u64 {
                    cuts.insert((address - base) as usize, demangle(name));
                }
            }
            let ends: Vec<usize> = cuts.keys().skip(1).copied().chain([code.len()]).collect();
            let file_offset = section.file_range().map_or(0, |(offset, _)| offset);
            binary.stretches.extend(cuts.into_iter().zip(ends).map(|((start, name), end)| {
                Stretch {
                    name,
                    address: base.wrapping_add(start as u64),
                    file_offset: file_offset.wrapping_add(start as u64),
                    bytes: &code[start..end],
                }
            }));
        }
        match binary.stretches.iter().all(|stretch| stretch.bytes.is_empty()) {
            true => Err("it has no code sections; give the binary itself, not its symbols".into()),
            false => Ok(binary),
        }
    }

    /// A stub that reads a function's GOT slot stands for that function.
    fn follow_stubs(&mut self, code: &[u8], base: u64) {
        let Binary { architecture, libm_addresses, .. } = self;
        (architecture.decode)(code, base, &mut |instruction| {
            if let Some(name) = instruction.target.and_then(|slot| libm_addresses.get(&slot)) {
                let before = &code[..instruction.address.wrapping_sub(base) as usize];
                let entry = instruction.address.wrapping_sub((architecture.stub_prefix)(before));
                libm_addresses.insert(entry, name.clone());
            }
        });
    }
}

fn imports(file: &object::File) -> BTreeSet<String> {
    let imports = file.imports().into_iter().flatten().map_while(Result::ok);
    let names = imports
        .filter_map(|import| Some(str::from_utf8(import.name().into_name()?).ok()?.to_owned()));
    names.filter(|name| libm::is_inexact(name)).collect()
}

/// Only ELF has these.
fn got_slots(file: &object::File) -> HashMap<u64, String> {
    let table = file.dynamic_symbol_table();
    let slot = |(address, relocation): (u64, object::Relocation)| {
        let RelocationTarget::Symbol(index) = relocation.target() else { return None };
        let name = table.as_ref()?.symbol_by_index(index).ok()?.name().ok()?;
        libm::is_inexact(name).then(|| (address, name.into()))
    };
    file.dynamic_relocations().into_iter().flatten().filter_map(slot).collect()
}

fn demangle(symbol: &str) -> String {
    let rust = || rustc_demangle::try_demangle(symbol).ok().map(|name| format!("{name:#}"));
    let cpp = || cpp_demangle::Symbol::new(symbol).ok()?.demangle().ok();
    let is_mangled = symbol.starts_with('_') && symbol.len() <= MAX_NAME_BYTES;
    let name = is_mangled.then(|| rust().or_else(cpp)).flatten();
    name.as_deref().unwrap_or(symbol).chars().take(MAX_NAME_BYTES).collect()
}
