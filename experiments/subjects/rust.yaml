# The programs in experiments/subject. By default, the plain reference and the loader.
version: 1
name: the plain reference
folder: "{checkout}"
variables:
  opt: 3
  cpu: generic
  rustc: rustc
  lto: false
  units: 16
  assertions: false
  features: ""
  # A workload on which to train a profile.
  pgo: ""
  program: decode
  # For the program "train".
  steps: 0
  linker_flag: ""
  profile_flag: ""
  file: "subject-{program}{exe}"
toolchain: ["{tool:rustc}", -vV]
build:
  - run: &cargo-build
      [cargo, build, --quiet, --locked, --release, -p, samebits-subject, --bin, "subject-{program}",
       "--features={features}", --target, "{triple}", --target-dir, "{build}",
       # Only our code takes the cell's level. Unoptimised, SHA-256 alone would take minutes.
       --config, 'profile.release.package."*".opt-level=1', --config, profile.release.package.sha2.opt-level=1]
    env: &cargo-env
      RUSTC: "{tool:rustc}"
      # v0 names say which crate a generic function comes from.
      CARGO_ENCODED_RUSTFLAGS: "-Ctarget-cpu={cpu}\x1F-Csymbol-mangling-version=v0{linker_flag}{profile_flag}"
      CARGO_PROFILE_RELEASE_OPT_LEVEL: "{opt}"
      CARGO_PROFILE_RELEASE_LTO: "{lto}"
      CARGO_PROFILE_RELEASE_CODEGEN_UNITS: "{units}"
      CARGO_PROFILE_RELEASE_DEBUG_ASSERTIONS: "{assertions}"
binary: "{build}/{triple}/release/{file}"
run: ["{binary}", "{model}", "{ids}", "{tokens}", "{decodes}", "{dump}"]
decode_path: [samebits_decoder, samebits_fast, subject_decode]
when:
  - if: {cross: true, arch: [aarch64, x86_64]}
    variables: {rustc: "rustc-{arch}", linker: "gcc-{arch}", linker_flag: "\x1F-Clinker={tool:linker}"}
  - if: {arch: wasm32}
    variables: {rustc: rustc-wasm32, triple: wasm32-unknown-unknown, file: "subject-{program}.wasm"}
    run: ["{tool:node}", experiments/subject/run-wasm.mjs, "{binary}", "{model}", "{ids}", "{tokens}", "{decodes}", "{dump}"]
    emulated: WebAssembly, in node
  - if: {program: flush}
    run: ["{binary}"]
  - if: {program: train}
    variables: {features: train}
    run: ["{binary}", "{tool:fashion-mnist}", "{steps}"]
  - if: {pgo: "?*"}
    variables: {rustc: rustc-pgo}
    build:
      - {run: *cargo-build, env: *cargo-env, with: {profile_flag: "\x1F-Cprofile-generate"}}
      - {train: "{pgo}", env: {LLVM_PROFILE_FILE: "{cell}/run.profraw"}}
      - run: ["{part:rustc}", merge, -o, "{cell}/run.profdata", "{cell}/run.profraw"]
      - {run: *cargo-build, env: *cargo-env, with: {profile_flag: "\x1F-Cprofile-use={cell}/run.profdata"}}
