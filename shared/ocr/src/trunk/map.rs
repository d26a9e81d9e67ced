//! The values between two steps, and the steps that only move or add them.

pub(crate) struct FeatureMap {
    /// Height, width and channels. None of them is 0.
    pub(crate) shape: [usize; 3],
    pub(crate) values: Vec<f32>,
}

/// Each pair is vertical, then horizontal.
#[derive(Clone, Copy)]
pub(super) struct Window {
    pub(super) size: [usize; 2],
    pub(super) stride: [usize; 2],
    pub(super) pad_before: [usize; 2],
    pub(super) pad_after: [usize; 2],
}

impl Window {
    /// The output's height and width, for an input that is padded already.
    pub(super) fn places(self, padded: &FeatureMap) -> Option<[usize; 2]> {
        let along = |axis: usize| Some(padded.shape[axis].checked_sub(self.size[axis])? / self.stride[axis] + 1);
        Some([along(0)?, along(1)?])
    }
}

/// Buffers that earlier steps are done with. Fresh memory would cost a page fault for every thousand values.
#[derive(Default)]
pub(super) struct Spare(Vec<Vec<f32>>);

impl Spare {
    /// The map's values are arbitrary.
    pub(super) fn map(&mut self, shape: [usize; 3]) -> FeatureMap {
        let length: usize = shape.iter().product();
        let fits = self.0.iter().rposition(|buffer| (length..=16 * length).contains(&buffer.capacity()));
        let mut values = fits.map(|index| self.0.remove(index)).unwrap_or_default();
        values.resize(length, 0.0);
        FeatureMap { shape, values }
    }

    pub(super) fn keep(&mut self, map: FeatureMap) {
        self.0.push(map.values);
    }
}

impl FeatureMap {
    fn pixels(&self) -> std::slice::ChunksExact<'_, f32> {
        self.values.chunks_exact(self.shape[2])
    }

    /// `other` is repeated as often as it takes.
    pub(super) fn combine(&self, other: &[f32], spare: &mut Spare, combine: impl Fn(f32, f32) -> f32) -> Self {
        let mut output = spare.map(self.shape);
        for (output, own) in output.values.chunks_mut(other.len()).zip(self.values.chunks(other.len())) {
            output.iter_mut().zip(own.iter().zip(other)).for_each(|(output, (&a, &b))| *output = combine(a, b));
        }
        output
    }

    pub(super) fn mean(&self) -> Self {
        let mut values = vec![0.0; self.shape[2]];
        for pixel in self.pixels() {
            values.iter_mut().zip(pixel).for_each(|(sum, value)| *sum += value);
        }
        values.iter_mut().for_each(|sum| *sum /= self.pixels().len() as f32);
        Self { shape: [1, 1, self.shape[2]], values }
    }

    /// `None` if the window has no padding.
    pub(super) fn padded(&self, window: Window, filler: f32, spare: &mut Spare) -> Option<Self> {
        let [height, width, channels] = self.shape;
        let Window { pad_before: [top, left], pad_after: [bottom, right], .. } = window;
        if top + left + bottom + right == 0 {
            return None;
        }
        let mut output = spare.map([top + height + bottom, left + width + right, channels]);
        let mut end = 0;
        for (y, row) in self.values.chunks_exact(width * channels).enumerate() {
            let start = ((top + y) * output.shape[1] + left) * channels;
            output.values[end..start].fill(filler);
            end = start + row.len();
            output.values[start..end].copy_from_slice(row);
        }
        output.values[end..].fill(filler);
        Some(output)
    }

    pub(super) fn max_pool(&self, window: Window, spare: &mut Spare) -> Option<Self> {
        let padded = self.padded(window, f32::MIN, spare);
        let input = padded.as_ref().unwrap_or(self);
        let [height, width] = window.places(input)?;
        let channels = self.shape[2];
        let mut output = spare.map([height, width, channels]);
        for (y, row) in output.values.chunks_exact_mut(width * channels).enumerate() {
            row.fill(f32::MIN);
            for tap in 0..window.size[0] * window.size[1] {
                let start = (y + tap / window.size[1]) * input.shape[1] + tap % window.size[1];
                let taps = row.iter_mut().zip(&input.values[start * channels..]);
                taps.for_each(|(most, &value)| *most = if value > *most { value } else { *most });
            }
        }
        padded.into_iter().for_each(|map| spare.keep(map));
        Some(output)
    }

    pub(super) fn concat(maps: &[&Self], spare: &mut Spare) -> Option<Self> {
        let [height, width, _] = maps.first()?.shape;
        if maps.iter().any(|map| map.shape[..2] != [height, width]) {
            return None;
        }
        let channels = maps.iter().map(|map| map.shape[2]).sum();
        let mut output = spare.map([height, width, channels]);
        let mut start = 0;
        for map in maps {
            for (output, pixel) in output.values.chunks_exact_mut(channels).zip(map.pixels()) {
                output[start..][..pixel.len()].copy_from_slice(pixel);
            }
            start += map.shape[2];
        }
        Some(output)
    }

    pub(super) fn enlarged(&self, times: usize, spare: &mut Spare) -> Self {
        let [height, width, channels] = self.shape;
        let mut output = spare.map([height * times, width * times, channels]);
        for (y, row) in output.values.chunks_exact_mut(width * times * channels).enumerate() {
            for (copies, pixel) in row.chunks_exact_mut(times * channels).zip(self.pixels().skip(y / times * width)) {
                copies.chunks_exact_mut(channels).for_each(|copy| copy.copy_from_slice(pixel));
            }
        }
        output
    }
}
