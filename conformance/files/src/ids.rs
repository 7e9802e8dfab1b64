//! Lists of token ids.

/// Ids as people paste them: `1,2,3`, `1 2 3`, `[1, 2, 3]`, or a spreadsheet's column.
pub fn parse_ids(text: &str) -> Result<Vec<u32>, String> {
    let separates = |c: char| c.is_whitespace() || ",;[]\u{FEFF}".contains(c);
    let mut ids = Vec::new();
    for (number, line) in (1..).zip(text.lines()) {
        for id in line.split(separates).filter(|id| !id.is_empty()) {
            let wrong = |_| {
                let at =
                    if text.contains('\n') { format!("line {number}: ") } else { String::new() };
                format!("{at}{id:?} is not a token id; write ids like 1,2,3")
            };
            ids.push(id.trim_matches('"').parse().map_err(wrong)?);
        }
    }
    Ok(ids)
}
