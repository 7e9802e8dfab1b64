# What the experiments need from outside, where to look for it, and how to install it.
# `--tool NAME=PATH` takes the place of the search. A name that is not here is a program on the PATH.
version: 1
tools:
  rustc-1.89:
    ask:
      - [rustup, which, --toolchain, 1.89.0, rustc]
      - [micromamba, run, -n, rust-1.89.0, which, rustc]
    install: rustup toolchain install 1.89.0 (or micromamba create -n rust-1.89.0 -c conda-forge rust=1.89.0)
  rustc-1.94:
    ask: &rust-1-94
      - [rustup, which, --toolchain, 1.94.0, rustc]
      - [micromamba, run, -n, rust-1.94.0, which, rustc]
    install: rustup toolchain install 1.94.0 (or micromamba create -n rust-1.94.0 -c conda-forge rust=1.94.0)

  # Any rustc that has the target's standard library.
  rustc-aarch64:
    candidates: [rustc]
    ask: *rust-1-94
    check: [--print, target-libdir, --target, aarch64-unknown-linux-gnu]
    part: .
    install: >-
      rustup target add aarch64-unknown-linux-gnu (or micromamba create -n rust-1.94.0 -c conda-forge
      rust=1.94.0 rust-std-aarch64-unknown-linux-gnu=1.94.0 rust-std-wasm32-unknown-unknown=1.94.0)
  rustc-x86_64:
    candidates: [rustc]
    check: [--print, target-libdir, --target, x86_64-unknown-linux-gnu]
    part: .
    install: rustup target add x86_64-unknown-linux-gnu
  rustc-wasm32:
    candidates: [rustc]
    ask: *rust-1-94
    check: [--print, target-libdir, --target, wasm32-unknown-unknown]
    part: .
    install: >-
      rustup target add wasm32-unknown-unknown (or micromamba create -n rust-1.94.0 -c conda-forge
      rust=1.94.0 rust-std-aarch64-unknown-linux-gnu=1.94.0 rust-std-wasm32-unknown-unknown=1.94.0)

  # Profiles must be merged by the compiler's own LLVM.
  rustc-pgo:
    candidates: [rustc]
    ask: *rust-1-94
    check: [--print, target-libdir]
    part: ../bin/llvm-profdata
    install: rustup component add llvm-tools (or micromamba create -n rust-1.94.0 -c conda-forge rust=1.94.0)

  gcc: {candidates: [gcc], install: apt-get install gcc}
  clang: {candidates: [clang, clang-22], install: apt-get install clang}
  gcc-aarch64:
    candidates: [aarch64-linux-gnu-gcc]
    install: apt-get install gcc-aarch64-linux-gnu libc6-dev-arm64-cross
  gcc-x86_64:
    candidates: [x86_64-linux-gnu-gcc]
    install: apt-get install gcc-x86-64-linux-gnu libc6-dev-amd64-cross
  qemu-aarch64: {candidates: [qemu-aarch64, qemu-aarch64-static], install: apt-get install qemu-user}
  qemu-x86_64: {candidates: [qemu-x86_64, qemu-x86_64-static], install: apt-get install qemu-user}
  node: {candidates: [node, nodejs], install: apt-get install nodejs}

  python-with-torch:
    candidates: [target/peers/bin/python, python3, python]
    check: [-c, "import torch, transformers"]
    install: pip install numpy torch 'transformers>=5'

  python-with-numpy:
    candidates: [target/peers/bin/python, python3, python]
    check: [-c, "import numpy"]
    install: pip install numpy

  python-with-peers:
    candidates: [target/peers/bin/python, python3, python]
    check: [-c, "import gguf, llama_cpp, mlx_lm, torch, transformers"]
    install: pip install -r scripts/peers-requirements.txt

  python-with-engines:
    candidates: [target/peers/bin/python, python3, python]
    check: [-c, "import ctranslate2, mlx_lm, onnxruntime_genai, transformers"]
    install: pip install -r scripts/peers-requirements.txt

  python-with-openvino:
    candidates: [target/openvino/bin/python]
    install: >-
      python3 -m venv target/openvino && target/openvino/bin/pip install 'optimum-intel[openvino]' 'torch<2.14'

  gguf-converter:
    candidates: [target/peers/llama_cpp_python-0.3.38/vendor/llama.cpp/convert_hf_to_gguf.py]
    install: scripts/peers make_gguf.py

  candle: {candidates: [samebits-candle], install: cargo install --locked --path conformance/candle}
  ollama:
    candidates: [target/ollama/bin/ollama, ollama]
    install: micromamba create -p target/ollama -c conda-forge 'ollama=0.24.0=cpu*'
  vllm: {candidates: [vllm], install: build its CPU back end as docs/servers.md says}

  llama-server:
    candidates: [llama-server]
    ask: [[micromamba, run, -n, llamacpp, which, llama-server]]
    install: micromamba create -n llamacpp -c conda-forge 'llama.cpp=9222=cpu*'
  samebits:
    candidates: [target/release/samebits, samebits]
    install: cargo build --release

  fashion-mnist:
    candidates: [/usr/share/datasets/fashion-mnist]
    install: >-
      apt-get install dataset-fashion-mnist (or put the four .gz files of
      github.com/zalandoresearch/fashion-mnist, data/fashion, in a folder)
