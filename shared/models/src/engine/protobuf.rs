//! As much of the Protocol Buffers wire format as a SentencePiece model needs.

/// Calls `visit` with each field's number and raw bytes. `None` if the message is malformed or `visit` says so.
pub(super) fn for_each_field<'a>(
    mut message: &'a [u8],
    mut visit: impl FnMut(u64, &'a [u8]) -> Option<()>,
) -> Option<()> {
    while !message.is_empty() {
        let key = take_varint(&mut message)?;
        let length = match key & 7 {
            0 => varint_length(message)?,
            1 => 8,
            2 => usize::try_from(take_varint(&mut message)?).ok()?,
            5 => 4,
            _ => return None,
        };
        visit(key >> 3, message.split_off(..length)?)?;
    }
    Some(())
}

fn take_varint(bytes: &mut &[u8]) -> Option<u64> {
    let varint = bytes.split_off(..varint_length(bytes)?)?;
    Some(varint.iter().rfold(0, |value, byte| value << 7 | u64::from(byte & 0x7f)))
}

fn varint_length(bytes: &[u8]) -> Option<usize> {
    Some(bytes.iter().position(|byte| byte & 0x80 == 0)? + 1)
}
