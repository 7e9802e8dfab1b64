//! Runs whose very exit code and words matter.

use crate::broken::Breakage::{self, *};

/// A name, the arguments, the breakage, the exit code, and words of the report.
#[rustfmt::skip]
pub const ROWS: &[(&str, &str, Breakage, i32, &str)] = &[
    ("only-tokenizes", "check --model MODEL -- DECODER",
        Declining, 2, "nothing of the logits was judged"),
    ("overflows", "check --model HUGE --approximate --precision fp16 -- DECODER",
        Nan, 2, "the model overflows in this precision"),
    ("too-noisy", "check logits invariance/repeat --model NOISY --approximate -- DECODER",
        Scaled, 2, "nothing of the logits was judged"),
    ("both-builds-crash", "check tiny/gqa/one-token ops/exp --against SAME -- DECODER",
        Crashing, 125, "both builds crash"),
    ("newly-crashes", "check tiny/gqa/one-token ops/exp --against DECLINING -- DECODER",
        Crashing, 1, "A declines, and B crashes"),
    ("newly-stutters", "check tiny/gqa --approximate --against HONEST -- DECODER",
        Stuttering, 1, "the generated tokens differ beyond rounding"),
    ("launch-dies", "check tiny/gqa tiny/mha tiny/tied --launch SERVER",
        Crashing, 1, "crashed"),
    ("probe-launch-dies", "probe --launch SERVER",
        Crashing, 1, "signal"),
    ("serves-another-model", "check repeat reference --url URL --model NOISY --approximate",
        Honest, 2, "nothing of the comparison with --model was judged"),
    ("second-decode", "diagnose HONEST_THEN_DUMP --model MODEL",
        Canned, 1, "in decode 2 of 2"),
    ("declared-precision", "check tiny/gqa/five-tokens/logits --approximate -- DECODER",
        Scaled, 0, "Within bf16 rounding"),
    ("pinned-precision", "check tiny/gqa/five-tokens/logits --approximate --precision fp32 -- DECODER",
        Scaled, 1, "declares bf16, and is held to fp32"),
];
