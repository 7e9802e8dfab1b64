//! Finds the Python package's hooks, which the adapter for transformers takes along.

fn main() {
    // The first is a link to the second. A packaged crate has only that, and Git on Windows may make none.
    let folders = ["adapters/samebits", "../python/samebits"];
    let folder = folders.into_iter().find(|it| std::path::Path::new(it).is_dir());
    println!("cargo::rustc-env=HOOKS={}", folder.unwrap_or(folders[0]));
    println!("cargo::rerun-if-changed=build.rs");
}
