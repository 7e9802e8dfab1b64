# Training without floating point. Values are Q16.16, so 65536 is 1. In a node's `of`, the leaves
# come first, then the inputs, then the nodes.
version: 2
vectors:
  - name: training/rounding/{op}
    why: Products that end in exactly one half, of either sign and parity, and their neighbours.
    clauses: [X19]
    for: {op: [mul, matmul]}
    train:
      task: gradient
      leaves: [[[32768]]]
      nodes: [{op: mul, of: [1, 0]}, {op: "{op}", of: [2, 0]}]
      batches: [{inputs: [[[1], [2], [3], [5], [6], [7], [10], [-1], [-2], [-3], [-5], [-6], [-7], [-10]]]}]

  - name: training/range/{case}
    why: The ends of Q16.16 fit, and one step past them is refused, never wrapped or clamped.
    clauses: [X20]
    for:
      case:
        greatest: [[[2147483646]], [[1]]]
        past-greatest: [[[2147483647]], [[1]]]
        least: [[[-2147483647]], [[-1]]]
        past-least: [[[-2147483648]], [[-1]]]
    train: {task: gradient, leaves: "{case.value}", nodes: [{op: add, of: [0, 1]}], batches: [{inputs: []}]}

  - name: training/wide-sum/{case}
    why: A sum is exact however large its parts, and only its result must fit.
    clauses: [X20, X21]
    for:
      case:
        comes-back: [[-2147483648, -2147483648, -2147483648, 2147483647, 2147483647, 2147483647, 4]]
        wraps-to-zero: [[-2147483648, -2147483648, -2147483648, -2147483648, 0, 0, 0]]
    train:
      task: gradient
      leaves: []
      nodes: [{op: matvec, of: [0, 1]}]
      batches:
        - inputs: [[[-2147483648, -2147483648, -2147483648, -2147483648, -2147483648, -2147483648, -2147483648]], "{case.value}"]

  - name: training/gradient-range/{case}
    why: Whether a gradient overflows depends on its total, and not on the order of its parts.
    clauses: [X20, X22]
    for:
      case:
        rises-first: [&up {inputs: [[[2000000000]]]}, *up, &down {inputs: [[[-2000000000]]]}]
        alternates: [*up, *down, *up]
        too-large: [*up, *up]
    train: {task: gradient, leaves: [[[1]]], nodes: [{op: matmul, of: [1, 0]}], batches: "{case.value}"}

  - name: training/{op}/{samples}x{inner}x{inner}
    why: Products at sizes around the blocks of a vector kernel, with gradients for both operands.
    clauses: [X21, X22, X19]
    for: {op: [matmul, matvec], samples: [1, 9], inner: [1, 7, 33, 63]}
    train:
      task: gradient
      leaves:
        - {random: ["{inner}", "{inner}"], from: -100000, to: 100000}
        - {random: ["{inner}", "{inner}"], from: -100000, to: 100000}
      nodes: [{op: "{op}", of: [0, 1]}, {op: matvec, of: [3, 2]}, {op: mul, of: [4, 2]}]
      batches: [{inputs: [{random: ["{samples}", "{inner}"], from: -65536, to: 65536}]}]

  - name: training/{op}/{rows}-rows
    why: The second operand has the first's shape, or is one row whose gradient sums the rows.
    clauses: [X21, X22]
    for: {op: [add, mul], rows: [1, 5]}
    train:
      task: gradient
      leaves: [{random: [5, 6], from: -300000, to: 300000}, {random: ["{rows}", 6], from: -300000, to: 300000}]
      nodes: [{op: "{op}", of: [0, 1]}, {op: mul, of: [3, 2]}]
      batches: [{inputs: [{random: [5, 6], from: -65536, to: 65536}]}]

  - name: training/relu
    why: No gradient passes at zero.
    clauses: [X22, X21]
    train: {task: gradient, leaves: [[[-1, 0, 1, 70000]]], nodes: [{op: relu, of: [0]}], batches: [{inputs: []}]}

  - name: training/used-twice
    why: A node with two consumers is rounded once, after both have given their parts.
    clauses: [X22]
    train:
      task: gradient
      leaves: [{random: [4, 4], from: -90000, to: 90000}, [[5, 6]]]
      nodes: [{op: matmul, of: [2, 0]}, {op: mul, of: [3, 3]}, {op: matmul, of: [4, 0]}, {op: mul, of: [5, 3]}]
      batches: [{inputs: [{random: [7, 4], from: -65536, to: 65536}]}]

  - name: training/squared-error/{width}
    why: The mean over a row, whose divisor need not be a power of two, with a learnt target.
    clauses: [X21, X22]
    for: {width: [1, 3, 4, 10]}
    train:
      task: gradient
      leaves: [{random: [6, "{width}"], from: -200000, to: 200000}, {random: [6, "{width}"], from: -200000, to: 200000}]
      nodes: [{op: squared_error, of: [0, 1]}]
      batches: [{inputs: []}]

  - name: training/four-samples/{cut}
    why: The linear model of E106, whose gradient is -688128 -180224 however the samples are cut.
    clauses: [X22]
    for:
      cut:
        whole:
          - inputs: [[[65536, 65536], [131072, 32768], [32768, 131072], [98304, 65536]], [[32768], [114688], [-32768], [65536]]]
        one-by-one-backwards:
          - inputs: [[[98304, 65536]], [[65536]]]
          - inputs: [[[32768, 131072]], [[-32768]]]
          - inputs: [[[131072, 32768]], [[114688]]]
          - inputs: [[[65536, 65536]], [[32768]]]
    train:
      task: gradient
      leaves: [[[0, 0]]]
      nodes: [{op: matvec, of: [0, 1]}, {op: squared_error, of: [3, 2]}]
      batches: "{cut.value}"

  - name: training/large-and-small
    why: 2^24 and four ones, which f32 sums to 2^24.
    clauses: [X22, X21]
    train:
      task: gradient
      leaves: [[[0]]]
      nodes: [{op: matmul, of: [1, 0]}]
      batches: [{inputs: [[[16777216], [1], [1], [1], [1]]]}]

  - name: training/micro-batches/{size}
    why: A two-layer network in three parts, whose gradients are added before they are rounded.
    clauses: [X22, X23]
    for: {size: [1, 4, 17]}
    train:
      task: gradient
      leaves:
        - {random: [6, 9], from: -60000, to: 60000}
        - {random: [1, 9], from: -9000, to: 9000}
        - {random: [9, 4], from: -60000, to: 60000}
      nodes:
        - {op: matmul, of: [3, 0]}
        - {op: add, of: [4, 1]}
        - {op: relu, of: [5]}
        - {op: matmul, of: [6, 2]}
        - {op: cross_entropy, of: [7]}
      batches:
        - &part {inputs: [{random: ["{size}", 6], from: 0, to: 65536}], labels: {random: ["{size}"], from: 0, to: 3}}
        - *part
        - *part

  - name: training/cross-entropy/{classes}-within-{spread}
    why: Logits from nearly equal to so far apart that the exponential is cut off.
    clauses: [X23]
    for: {classes: [1, 2, 10, 100], spread: [3, 65536, 600000, 3000000]}
    train:
      task: gradient
      leaves: [{random: [12, "{classes}"], from: 0, to: "{spread}"}]
      nodes: [{op: cross_entropy, of: [0]}]
      batches: [{inputs: [], labels: {random: [12], from: 0, to: 0}}]

  - name: training/cross-entropy/{case}
    why: Logits that are more than Q16.16's range apart. The loss fits only for the greater.
    clauses: [X23, X20]
    for: {case: {far-right: 0, far-wrong: 1}}
    train:
      task: gradient
      leaves: [[[2147483647, -2147483648]]]
      nodes: [{op: cross_entropy, of: [0]}]
      batches: [{inputs: [], labels: ["{case.value}"]}]

  - name: training/sgd/momentum-{momentum}
    why: Ordinary steps, with the velocity carried from one to the next.
    clauses: [X24]
    for: {momentum: [0, 58982, 65535]}
    train:
      task: sgd
      weights: {random: [9], from: -65536, to: 65536}
      gradients: {random: [6, 9], from: -500000, to: 500000}
      repeat: 3
      rate: 4294967
      momentum: "{momentum}"

  - name: training/sgd/small-updates
    why: Each update is a thousandth of the last place, and together they move the weights.
    clauses: [X24]
    train: {task: sgd, weights: [65536, -65536], gradients: [[1, -1], [3, 2]], repeat: 2000, rate: 4294967, momentum: 32768}

  - name: training/sgd/ties
    why: Weights that end half way between two values.
    clauses: [X24, X19]
    train: {task: sgd, weights: [0, 1, 0, 1], gradients: [[32768, 32768, -32768, -32768]], repeat: 1, rate: 65536, momentum: 0}

  - name: training/sgd/overflow
    why: A weight that leaves the range is refused.
    clauses: [X20, X24]
    train: {task: sgd, weights: [2000000000], gradients: [[-2000000000]], repeat: 1, rate: 2147483648, momentum: 0}

  - name: training/weights/{inputs}
    why: The first weights, whose range follows the layer's inputs.
    clauses: [X25]
    for: {inputs: [1, 7, 784]}
    train: {task: weights, seed: 5, layer: 2, inputs: "{inputs}", outputs: 3}

  - name: training/order/{count}-in-epoch-{epoch}
    why: An epoch's order, with a seed above 2^32.
    clauses: [X25]
    for: {count: [1, 2, 8, 1000], epoch: [0, 3]}
    train: {task: order, seed: 1099511627779, epoch: "{epoch}", count: "{count}"}

  - name: training/fit/{shape}-by-{batch}
    why: A whole run and its hash chain, with a last batch that is short.
    clauses: [X26]
    for: {shape: {linear: [12, 3], deep: [12, 35, 9, 3]}, batch: [1, 8, 64]}
    train:
      task: fit
      pixels: {random: [21, 12], from: 0, to: 255}
      labels: {random: [21], from: 0, to: 2}
      shape: "{shape.value}"
      seed: 1
      batch: "{batch}"
      epochs: 3
      rate: 214748365
      momentum: 58982
