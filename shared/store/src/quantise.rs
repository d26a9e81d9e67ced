/// A scale, and a signed byte for each component. Every index rounds alike, and so ranks alike.
pub(crate) fn quantise(vector: &[f32]) -> (f32, Vec<u8>) {
    let scale = vector.iter().fold(f32::MIN_POSITIVE, |largest, x| largest.max(x.abs())) / 127.0;
    (scale, vector.iter().map(|x| ((x / scale).round() as i8).cast_unsigned()).collect())
}
