# A GitHub workflow for your own decoder. Copy it to .github/workflows/, set the repository
# variables SAMEBITS_GIT and SAMEBITS_REV to a URL and a commit, and put in your build command.
# Keep the job that fits your decoder: `exact`, `inexact`, or `port` for a family that samebits does not load.
name: conformance
on: [push, pull_request]
permissions:
  contents: read
env:
  SAMEBITS_GIT: ${{ vars.SAMEBITS_GIT }}
  SAMEBITS_REV: ${{ vars.SAMEBITS_REV }}

jobs:
  exact:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v4
      - uses: actions/cache@v4
        id: cache
        with:
          path: |
            ~/.cargo/bin/samebits
            ~/.cache/huggingface
          key: samebits-${{ vars.SAMEBITS_REV }}
      - if: steps.cache.outputs.cache-hit != 'true'
        run: cargo install --locked --git "$SAMEBITS_GIT" --rev "$SAMEBITS_REV" samebits
      - run: make my-decoder
      - run: samebits check --require logits --junit junit.xml --html report.html -- ./my-decoder
      - if: always()
        uses: actions/upload-artifact@v4
        with:
          name: samebits-exact
          path: |
            junit.xml
            report.html

  inexact:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v4
      - uses: actions/cache@v4
        id: cache
        with:
          path: |
            ~/.cargo/bin/samebits
            ~/.cache/huggingface
          key: samebits-${{ vars.SAMEBITS_REV }}
      - if: steps.cache.outputs.cache-hit != 'true'
        run: cargo install --locked --git "$SAMEBITS_GIT" --rev "$SAMEBITS_REV" samebits
      - run: make my-decoder
      # Without --require, a decoder that began to decline its cases would still pass.
      - run: >
          samebits check --approximate --require logits --require stress --require probes
          --junit junit.xml --html report.html -- ./my-decoder
      - if: always()
        uses: actions/upload-artifact@v4
        with:
          name: samebits-inexact
          path: |
            junit.xml
            report.html

  port:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.12"
      - uses: actions/cache@v4
        id: cache
        with:
          path: ~/.cargo/bin/samebits
          key: samebits-port-${{ vars.SAMEBITS_REV }}
      - if: steps.cache.outputs.cache-hit != 'true'
        run: cargo install --locked --git "$SAMEBITS_GIT" --rev "$SAMEBITS_REV" samebits
      - run: pip install torch accelerate transformers==5.27.1
      # Put in your family, and the number of cases that pass today.
      - run: >
          samebits fuzz --reference transformers --family stablelm --min-passed 25
          --junit junit.xml --html report.html -- python3 adapter.py
      - if: always()
        uses: actions/upload-artifact@v4
        with:
          name: samebits-port
          path: |
            junit.xml
            report.html
