//! Chooses the matrix kernel for this processor.

use rten_gemm::GemmExecutor;

#[cfg(target_arch = "x86_64")]
use super::{avx2::Avx2, avx512::Avx512};
use crate::files::Shape;

#[derive(Clone, Copy, Debug)]
pub(crate) enum Kernel {
    /// The best that `rten-gemm` has for this processor.
    Library,
    #[cfg(target_arch = "x86_64")]
    Avx2(Avx2),
    #[cfg(target_arch = "x86_64")]
    Avx512(Avx512),
}

impl Kernel {
    /// All that this processor can run a model of this shape with.
    pub(crate) fn available(shape: &Shape) -> Vec<Self> {
        #[cfg(target_arch = "x86_64")]
        let own = [Avx2::for_shape(shape).map(Self::Avx2), Avx512::for_shape(shape).map(Self::Avx512)];
        #[cfg(not(target_arch = "x86_64"))]
        let own = ([None], shape).0;
        [Self::Library].into_iter().chain(own.into_iter().flatten()).collect()
    }

    /// The widest, unless that has 7-bit weights where the library has an instruction for int8 dot products.
    pub(crate) fn best(shape: &Shape) -> Self {
        let is_no_worse = |kernel: &Self| !kernel.has_seven_bits() || Self::Library.has_seven_bits();
        Self::available(shape).pop().filter(is_no_worse).unwrap_or(Self::Library)
    }

    /// Without VNNI, x86 adds pairs of products in 16 bits, which 8-bit weights can overflow.
    pub(super) fn has_seven_bits(self) -> bool {
        match self {
            Self::Library => GemmExecutor::<u8, i8, i32>::new().may_saturate(),
            #[cfg(target_arch = "x86_64")]
            Self::Avx2(_) => true,
            #[cfg(target_arch = "x86_64")]
            Self::Avx512(_) => false,
        }
    }

    pub(crate) fn name(self) -> String {
        match self {
            Self::Library => format!("rten-gemm {}", GemmExecutor::<u8, i8, i32>::new().kernel_name()),
            #[cfg(target_arch = "x86_64")]
            Self::Avx2(_) => "AVX2".into(),
            #[cfg(target_arch = "x86_64")]
            Self::Avx512(_) => "AVX-512 VNNI".into(),
        }
    }
}
