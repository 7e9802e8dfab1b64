//! The matrix product, for any type of number, so that a float twin can run the same loops.

use std::ops::{Add, Mul};

/// `a` times `b`, which has `cols` columns and so gives the inner size. Products and sums are taken
/// in `W`, in ascending order. Zeros of `a`, half of all pixels and ReLU outputs, are skipped.
pub fn product<T, W>(a: &[T], transposed: bool, b: &[T], cols: usize) -> Vec<W>
where
    T: Copy + Default + PartialEq,
    W: Copy + Default + From<T> + Add<Output = W> + Mul<Output = W>,
{
    vectorised(
        #[inline(always)]
        || blocked(a, transposed, b, cols),
    )
}

/// Runs `work`, which must be inlined, as compiled for the widest vectors that this CPU has.
#[allow(unsafe_code)]
#[inline(always)]
pub(crate) fn vectorised<R>(work: impl FnOnce() -> R) -> R {
    #[cfg(target_arch = "x86_64")]
    {
        #[target_feature(enable = "avx512dq")]
        fn with_avx512<R>(work: impl FnOnce() -> R) -> R {
            work()
        }
        #[target_feature(enable = "avx2")]
        fn with_avx2<R>(work: impl FnOnce() -> R) -> R {
            work()
        }
        if is_x86_feature_detected!("avx512dq") {
            // SAFETY: the feature has just been detected.
            return unsafe { with_avx512(work) };
        }
        if is_x86_feature_detected!("avx2") {
            // SAFETY: the feature has just been detected.
            return unsafe { with_avx2(work) };
        }
    }
    work()
}

#[inline(always)]
fn blocked<T, W>(a: &[T], transposed: bool, b: &[T], cols: usize) -> Vec<W>
where
    T: Copy + Default + PartialEq,
    W: Copy + Default + From<T> + Add<Output = W> + Mul<Output = W>,
{
    let inner = b.len() / cols;
    let rows = a.len() / inner;
    let (row_step, step) = if transposed { (1, rows) } else { (inner, 1) };

    // Each row's nonzero values, with where their rows of `b` start. A branch would be
    // mispredicted.
    let (mut terms, mut ends) = (vec![(0, T::default()); a.len() + 1], vec![0]);
    let mut count = 0;
    for row in 0..rows {
        for k in 0..inner {
            let value = a[row * row_step + k * step];
            terms[count] = (k * cols, value);
            count += usize::from(value != T::default());
        }
        ends.push(count);
    }

    let mut out = vec![W::default(); rows * cols];
    let mut start = 0;
    // A block of columns stays in registers for one row, and its part of `b` in cache for all.
    macro_rules! blocks_of {
        ($($width:literal)*) => {$(
            while cols - start >= $width {
                for (out, ends) in out.chunks_mut(cols).zip(ends.windows(2)) {
                    let mut sums = [W::default(); $width];
                    for &(offset, value) in &terms[ends[0]..ends[1]] {
                        for (sum, &other) in sums.iter_mut().zip(&b[offset + start..][..$width]) {
                            *sum = *sum + W::from(value) * W::from(other);
                        }
                    }
                    out[start..][..$width].copy_from_slice(&sums);
                }
                start += $width;
            }
        )*};
    }
    blocks_of!(32 16 8 4 2 1);
    out
}

/// Rows of `cols` values, as columns.
pub fn transposed<T: Copy>(values: &[T], cols: usize) -> Vec<T> {
    let mut out = Vec::with_capacity(values.len());
    (0..cols).for_each(|col| out.extend(values[col..].iter().step_by(cols)));
    out
}
