//! Lists of token ids.

use crate::lossy_text;

/// Ids as people paste them: `1,2,3`, `1 2 3`, `[1, 2, 3]`, or a spreadsheet's column.
pub fn parse_ids(text: &str) -> Result<Vec<u32>, String> {
    let text = &*lossy_text(text.as_bytes());
    let separates = |c: char| c.is_whitespace() || "[]".contains(c);
    // One list may lie in any number of brackets, as a tokenizer's batch of one does.
    if text.trim_matches(|c: char| !c.is_ascii_digit()).contains(['[', ']']) {
        return Err("these are several lists, and a prompt is one; write ids like 1,2,3".into());
    }
    let mut ids = Vec::new();
    for (number, line) in (1..).zip(text.lines()) {
        let wrong = |problem: String| {
            let at = if text.contains('\n') { format!("line {number}: ") } else { String::new() };
            format!("{at}{problem}; write ids like 1,2,3")
        };
        let mut after_gap = false;
        for cell in line.split([',', ';']) {
            let count = ids.len();
            for id in cell.split(separates).filter(|id| !id.is_empty()) {
                if after_gap {
                    return Err(wrong(format!("an id is missing before {id:?}")));
                }
                let parsed = id.trim_matches('"').parse();
                ids.push(parsed.map_err(|_| wrong(format!("{id:?} is not a token id")))?);
            }
            after_gap |= ids.len() == count;
        }
    }
    Ok(ids)
}
