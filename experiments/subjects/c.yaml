# The C decoder. Copy this file to put an experiment's question to a decoder of your own.
version: 1
name: the C decoder
# In a copy, make this your own sources: "." is the folder of this file.
folder: "{checkout}/conformance/c"
variables: {opt: 2, cpu: generic, cc: gcc, contract: "off", cpu_flag: ""}
toolchain: ["{tool:cc}", --version]
build:
  - run: ["{tool:cc}", -std=c11, "-O{opt}", "{cpu_flag}", "-ffp-contract={contract}", "*.c", -lm, -o, "{cell}/decoder"]
binary: "{cell}/decoder{exe}"
run: ["{binary}", decode, "{model}", "{ids}", "{tokens}", "{dump}"]
when:
  - if: {cpu: native}
    variables: {cpu_flag: -march=native}
  - if: {cross: true}
    variables: {cc: "gcc-{arch}"}
