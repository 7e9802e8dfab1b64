//! Choosing an instruction set at run time.

use std::fmt;
use std::sync::LazyLock;

/// An instruction set that this CPU has. There is no way to name one that it lacks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Isa(pub(crate) Kind);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Kind {
    #[cfg(target_arch = "x86_64")]
    Avx512,
    #[cfg(target_arch = "x86_64")]
    Avx2,
    #[cfg(target_arch = "aarch64")]
    Neon,
    Portable,
}

impl Isa {
    /// Every path that runs here, the fastest first. The last is the portable one.
    pub fn available() -> Vec<Isa> {
        let detected = [
            #[cfg(target_arch = "x86_64")]
            (
                Kind::Avx512,
                is_x86_feature_detected!("avx512f") && is_x86_feature_detected!("avx512bw"),
            ),
            #[cfg(target_arch = "x86_64")]
            (Kind::Avx2, is_x86_feature_detected!("avx2") && is_x86_feature_detected!("f16c")),
            #[cfg(target_arch = "aarch64")]
            (Kind::Neon, std::arch::is_aarch64_feature_detected!("neon")),
            (Kind::Portable, true),
        ];
        detected.into_iter().filter(|&(_, found)| found).map(|(kind, _)| Isa(kind)).collect()
    }

    /// Whether [compact](crate::compact) weights have been measured to be the faster on it.
    pub(crate) fn prefers_compact(self) -> bool {
        cfg!(target_arch = "x86_64") && self.0 != Kind::Portable
    }

    /// `avx512`, `avx2`, `neon` or `portable`.
    pub fn name(self) -> &'static str {
        match self.0 {
            #[cfg(target_arch = "x86_64")]
            Kind::Avx512 => "avx512",
            #[cfg(target_arch = "x86_64")]
            Kind::Avx2 => "avx2",
            #[cfg(target_arch = "aarch64")]
            Kind::Neon => "neon",
            Kind::Portable => "portable",
        }
    }
}

impl Default for Isa {
    #[inline]
    fn default() -> Isa {
        static FASTEST: LazyLock<Isa> = LazyLock::new(|| Isa::available()[0]);
        *FASTEST
    }
}

impl fmt::Display for Isa {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(self.name())
    }
}

/// Compiles one function body for every instruction set, and picks by an added first argument,
/// an [`Isa`]. In the body, the name between the bars is that set's [`Simd`](crate::simd::Simd).
macro_rules! per_isa {
    (
        $(#[$doc:meta])*
        $vis:vis fn $name:ident $(<$($life:lifetime,)? $($generic:ident: $bound:path),+>)?
        ($($arg:ident: $type:ty),* $(,)?)
        $(-> $result:ty)? = |$simd:pat_param| $body:block
    ) => {
        $(#[$doc])*
        #[allow(unsafe_code)]
        $vis fn $name $(<$($life,)? $($generic: $bound),+>)? (isa: $crate::Isa, $($arg: $type),*) $(-> $result)? {
            use $crate::{isa::Kind, simd};

            #[inline(always)]
            fn body$(<$($life,)? $($generic: $bound),+>)?($simd: impl simd::Simd, $($arg: $type),*) $(-> $result)? $body

            #[cfg(target_arch = "x86_64")]
            #[target_feature(enable = "avx512f,avx512bw")]
            fn avx512$(<$($life,)? $($generic: $bound),+>)?($($arg: $type),*) $(-> $result)? {
                body(simd::Avx512::new(), $($arg),*)
            }

            #[cfg(target_arch = "x86_64")]
            #[target_feature(enable = "avx2,f16c")]
            fn avx2$(<$($life,)? $($generic: $bound),+>)?($($arg: $type),*) $(-> $result)? {
                body(simd::Avx2::new(), $($arg),*)
            }

            #[cfg(target_arch = "aarch64")]
            #[target_feature(enable = "neon")]
            fn neon$(<$($life,)? $($generic: $bound),+>)?($($arg: $type),*) $(-> $result)? {
                body(simd::Neon::new(), $($arg),*)
            }

            match isa.0 {
                #[cfg(target_arch = "x86_64")]
                // SAFETY: `Isa::available` makes this kind only after detecting the features.
                Kind::Avx512 => unsafe { avx512($($arg),*) },
                #[cfg(target_arch = "x86_64")]
                // SAFETY: as above.
                Kind::Avx2 => unsafe { avx2($($arg),*) },
                #[cfg(target_arch = "aarch64")]
                // SAFETY: as above.
                Kind::Neon => unsafe { neon($($arg),*) },
                Kind::Portable => body(simd::Portable, $($arg),*),
            }
        }
    };
}
pub(crate) use per_isa;
