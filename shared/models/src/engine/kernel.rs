//! Chooses the matrix kernel for this processor.

use rten_gemm::GemmExecutor;

#[cfg(target_arch = "x86_64")]
use super::avx2::Avx2;
use crate::files::Shape;

#[derive(Clone, Copy, Debug)]
pub(crate) enum Kernel {
    /// The best that `rten-gemm` has for this processor.
    Library,
    #[cfg(target_arch = "x86_64")]
    Avx2(Avx2),
}

impl Kernel {
    /// All that this processor can run a model of this shape with.
    pub(crate) fn available(shape: &Shape) -> Vec<Self> {
        #[cfg(target_arch = "x86_64")]
        let own = Avx2::for_shape(shape).map(Self::Avx2);
        #[cfg(not(target_arch = "x86_64"))]
        let own = (None, shape).0;
        [Self::Library].into_iter().chain(own).collect()
    }

    /// The library, where the processor has an instruction for int8 dot products.
    pub(crate) fn best(shape: &Shape) -> Self {
        Self::available(shape).pop().filter(|_| library_may_saturate()).unwrap_or(Self::Library)
    }

    pub(crate) fn name(self) -> String {
        match self {
            Self::Library => format!("rten-gemm {}", GemmExecutor::<u8, i8, i32>::new().kernel_name()),
            #[cfg(target_arch = "x86_64")]
            Self::Avx2(_) => "AVX2".into(),
        }
    }
}

/// Without VNNI, x86 adds pairs of products in 16 bits, which 8-bit weights can overflow.
pub(super) fn library_may_saturate() -> bool {
    GemmExecutor::<u8, i8, i32>::new().may_saturate()
}
