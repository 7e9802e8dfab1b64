//! Somebody else's text, made safe to show in a terminal, in HTML and in XML.

/// Writes out as an escape each character, but those `kept`, that could steer a terminal, reorder
/// the text around it, or make XML ill-formed.
pub fn inert(text: &str, kept: &[char]) -> String {
    let is_unsafe = |c: char| {
        let reorders = matches!(
            c,
            '\u{061C}' | '\u{200E}' | '\u{200F}' | '\u{2028}'..='\u{202E}' | '\u{2066}'..='\u{2069}'
        );
        let is_no_character =
            matches!(c, '\u{FDD0}'..='\u{FDEF}') || u32::from(c) & 0xFFFE == 0xFFFE;
        c.is_control() || reorders || is_no_character
    };
    let show = |c: char| match is_unsafe(c) && !kept.contains(&c) {
        true => c.escape_default().to_string(),
        false => c.to_string(),
    };
    text.chars().map(show).collect()
}
