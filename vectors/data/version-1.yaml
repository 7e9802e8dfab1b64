# How some models' entries were different in version 1 of these vectors. A list of known failures of that
# version is held to the models that it was written for.
version: 2
earlier_models:
  mqa: &eps {config: {rms_norm_eps: 1.0e-6}}
  biases: *eps
  qwen3: *eps
  olmo2: *eps
  ties: {intermediate: 24}
  narrow-heads: {hidden: 25}
  phi3: &padding {config: {pad_token_id: 0}}
  phi3-long: *padding
  gguf-long-rope: *padding
  granitemoe: {intermediate: 17}
  mixtral: {intermediate: 41}
  qwen3-moe: &experts {config: {moe_intermediate_size: 19}}
  qwen3-moe-undivided: *experts
  gpt-oss: {intermediate: 21}
  gguf-blocks-of-256: {intermediate: 256}
  many-tokens: {intermediate: 8}
  needles: &sixteen {intermediate: 16}
  far-theta: *sixteen
  far-nested-theta: *sixteen
  far-llama3: *sixteen
  large-scores: &thirty-two {intermediate: 32}
  large-activations: *thirty-two
  large-gates: *thirty-two
  small-activations: *thirty-two
  default-eps: *thirty-two
  small-queries: {intermediate: 32, config: {rms_norm_eps: 1.0e-6}}
