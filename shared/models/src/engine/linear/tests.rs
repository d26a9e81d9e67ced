use super::*;

const INPUTS: usize = 96;
const OUTPUTS: usize = 80;

fn kernels() -> Vec<Kernel> {
    #[cfg(target_arch = "x86_64")]
    return [Kernel::Library, Kernel::Avx2(avx2::Avx2::detect().expect("these tests need AVX2"))]
        .into_iter()
        .chain(avx512::Avx512::detect().map(Kernel::Avx512))
        .collect();
    #[cfg(not(target_arch = "x86_64"))]
    vec![Kernel::Library]
}

/// Every row of `inputs` spans 255 whole numbers or is all zero, so quantising loses nothing and the result is exact.
#[track_caller]
fn assert_exact(levels: &[i8], inputs: &[f32]) {
    for kernel in kernels() {
        let weights = Int8Matrix { steps: vec![1.0; OUTPUTS], levels: levels.to_vec() };
        let mut output = vec![f32::NAN; inputs.len() / INPUTS * OUTPUTS];
        let linear = Linear::new(kernel, weights, vec![1.0; OUTPUTS]);
        linear.apply(&Activations::quantise(kernel, inputs, INPUTS), &mut output).unwrap();

        // Asked once: each answer probes the processor anew, which is slow in a virtual machine.
        let is_coarse = kernel.has_seven_bits();
        let weight = |level: i8| if is_coarse { f32::from(level | 1) } else { f32::from(level) + 0.5 };
        let dot = |row: &[f32], levels: &[i8]| row.iter().zip(levels).map(|(x, &level)| x * weight(level)).sum::<f32>();
        let expected = inputs.chunks(INPUTS).flat_map(|row| levels.chunks(INPUTS).map(|levels| dot(row, levels) + 1.0));
        assert_eq!(output, expected.collect::<Vec<_>>(), "{kernel:?}");
    }
}

#[test]
fn no_kernel_overflows_at_the_extremes() {
    let levels = [[127; INPUTS], [-128; INPUTS]].repeat(OUTPUTS / 2).concat();
    assert_exact(&levels, &[[255.0; INPUTS], [-255.0; INPUTS], [0.0; INPUTS]].concat());
}

/// Equal weights on equal inputs reach the bound of Cauchy and Schwarz, so this crosses it at every size of weight.
#[test]
fn sums_on_either_side_of_16_bits_are_exact() {
    for level in (-128..=127).step_by(5) {
        for size in (1..=127).step_by(3) {
            let mut row = [size as f32; INPUTS];
            (row[0], row[1]) = (-128.0, 127.0);
            assert_exact(&[level; INPUTS * OUTPUTS], &row);
        }
    }
}

#[test]
fn random_products_of_any_count_of_rows_are_exact() {
    let mut state = 1u32;
    let mut random = |below: u32| {
        state = state.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
        (state >> 8) % below
    };
    for case in 0..200 {
        let (shift, spread) = (random(4), 1 + random(255));
        let levels: Vec<i8> = (0..INPUTS * OUTPUTS).map(|_| (random(256) as u8).cast_signed() >> shift).collect();
        let mut inputs = Vec::new();
        for _ in 0..=case % 9 {
            let low = -(random(256) as f32);
            inputs.extend([low, low + 255.0]);
            inputs.extend((2..INPUTS).map(|_| (random(2 * spread) as f32 - spread as f32).clamp(low, low + 255.0)));
        }
        assert_exact(&levels, &inputs);
    }
}
