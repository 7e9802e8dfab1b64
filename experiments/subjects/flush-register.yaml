# A few operations under the hardware's own flush mode.
version: 1
name: the flush register
folder: "{checkout}"
variables: {cc: gcc}
toolchain: ["{tool:cc}", --version]
build:
  - run: ["{tool:cc}", -std=c11, -O2, -Wall, -Wextra, -Werror, experiments/subject/flush.c, -o, "{cell}/flush"]
binary: "{cell}/flush{exe}"
run: ["{binary}"]
when:
  - if: {cross: true}
    variables: {cc: "gcc-{arch}"}
