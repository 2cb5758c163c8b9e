//! Bytes as text. Learners' files are in UTF-8, UTF-16 or the code page of Korean Windows.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};

fn detect(bytes: &[u8]) -> &'static encoding_rs::Encoding {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    // An output may have been cut in mid-character, so its end isn't taken as final.
    detector.feed(bytes, false);
    detector.guess(Some(b"kr"), Utf8Detection::Allow)
}

pub fn decode_file(bytes: &[u8]) -> String {
    detect(bytes).decode(bytes).0.into_owned()
}

/// A byte-order mark stays, since the real judge would see it.
pub fn decode_output(bytes: &[u8]) -> String {
    detect(bytes).decode_without_bom_handling(bytes).0.into_owned()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn even_a_little_korean_is_read_in_each_encoding() {
        for text in
            ["답: 5", "# 빈 큐\nprint(1)", "똠", "int 빨강 = 0; // 구슬 탈출 2", "→ ←", "plain"]
        {
            let marked = format!("\u{FEFF}{text}");
            let utf16 = |order: fn(u16) -> [u8; 2]| marked.encode_utf16().flat_map(order).collect();
            let cp949 = encoding_rs::EUC_KR.encode(text).0.into_owned();
            for bytes in [
                text.into(),
                marked.clone().into(),
                utf16(u16::to_le_bytes),
                utf16(u16::to_be_bytes),
                cp949,
            ] {
                assert_eq!(decode_file(&bytes), text, "{bytes:x?}");
            }
        }
    }
}
