//! The libm functions whose results IEEE 754 leaves open.

/// `sqrt`, `floor`, `round` and their like are exact, and so are not here. `fma` is exact too, but
/// §1.4 forbids it.
const INEXACT: [&str; 32] = [
    "exp", "exp2", "exp10", "expm1", "log", "log2", "log10", "log1p", "pow", "sin", "cos", "tan",
    "sincos", "asin", "acos", "atan", "atan2", "sinh", "cosh", "tanh", "asinh", "acosh", "atanh",
    "erf", "erfc", "cbrt", "hypot", "lgamma", "tgamma", "rsqrt", "cexp", "fma",
];

/// Whether a symbol is one of them, in any precision, or one of their vector or `_finite` forms.
pub fn is_inexact(symbol: &str) -> bool {
    let name = symbol.split('@').next().unwrap_or_default();
    let name = match name.strip_prefix("_ZGV") {
        Some(vector_form) => vector_form.rsplit('_').next().unwrap_or_default(),
        None => name.trim_start_matches('_').trim_end_matches("_finite").trim_end_matches("_stret"),
    };
    let is = |function: &&str| matches!(name.strip_prefix(function), Some("" | "f" | "l"));
    INEXACT.iter().any(is)
}

#[test]
fn names_are_told_apart() {
    let inexact = ["expf", "_sinf", "pow@GLIBC_2.29", "__expf_finite", "_ZGVdN8v_expf", "erf"];
    assert!(inexact.into_iter().all(is_inexact));
    assert!(!["sqrtf", "floor", "explode", "fmaxf", "login"].into_iter().any(is_inexact));
}
