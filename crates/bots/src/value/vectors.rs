//! Running sums with the widest vectors that the processor has.

use pulp::{Arch, Simd, WithSimd};

struct Sums<F>(F);

// Pulp takes a bare closure too, but calls it through a shim that is compiled for the narrowest.
impl<T, F: FnMut() -> T> WithSimd for Sums<F> {
    type Output = T;

    #[inline(always)]
    fn with_simd<S: Simd>(mut self, _: S) -> T {
        self.0()
    }
}

/// Only what is inlined into `sums` gains, so it and all that it calls are `#[inline(always)]`.
#[inline(always)]
pub fn vectorised<T>(arch: Arch, sums: impl FnMut() -> T) -> T {
    arch.dispatch(Sums(sums))
}
