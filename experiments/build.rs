//! Lists the manifests and the subjects, so that adding one needs no change to any code.

use std::fmt::Write;
use std::path::Path;
use std::{env, fs};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    println!("cargo::rustc-env=HOST_TRIPLE={}", env::var("TARGET")?);
    for folder in ["manifests", "subjects"] {
        println!("cargo::rerun-if-changed={folder}");
        let mut list = String::new();
        for entry in Path::new(&env::var("CARGO_MANIFEST_DIR")?).join(folder).read_dir()? {
            let path = entry?.path();
            if path.extension().is_some_and(|extension| extension == "yaml") {
                let name = path.file_stem().unwrap_or_default();
                writeln!(list, "({name:?}, include_str!({path:?})),")?;
            }
        }
        fs::write(Path::new(&env::var("OUT_DIR")?).join(folder), format!("&[{list}]"))?;
    }
    Ok(())
}
