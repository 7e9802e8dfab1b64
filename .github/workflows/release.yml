name: release
on:
  push:
    tags: ["v*"]
permissions:
  contents: read

jobs:
  build:
    strategy:
      matrix:
        include:
          - {os: ubuntu-22.04, name: linux-x86_64, file: samebits}
          - {os: ubuntu-22.04-arm, name: linux-aarch64, file: samebits}
          - {os: macos-15, name: macos-aarch64, file: samebits}
          - {os: windows-2025, name: windows-x86_64, file: samebits.exe}
    runs-on: ${{ matrix.os }}
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
      - run: cargo build --locked --release
      - name: The binary must give the published bits
        run: target/release/samebits check --require full
      - run: tar -czf samebits-${{ matrix.name }}.tar.gz LICENSE-* README.md -C target/release ${{ matrix.file }}
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.name }}
          path: samebits-*.tar.gz

  publish:
    needs: build
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          merge-multiple: true
      - run: |
          sha256sum samebits-*.tar.gz > SHA256SUMS
          gh release create "$GITHUB_REF_NAME" --repo "$GITHUB_REPOSITORY" --draft samebits-*.tar.gz SHA256SUMS
        env:
          GH_TOKEN: ${{ github.token }}
