//! Lists of token ids.

use crate::lossy_text;

/// Ids as people paste them: `1,2,3`, `1 2 3`, `[1, 2, 3]`, a spreadsheet's column, or an array as
/// NumPy or PyTorch prints or saves it.
pub fn parse_ids(text: &str) -> Result<Vec<u32>, String> {
    let text = lossy_text(text.as_bytes()).replace("\r\n", "\n").replace('\r', "\n");
    let text = list_in_array(&text).unwrap_or(&text);
    // One list may lie in any number of brackets, as a tokenizer's batch of one does.
    if text.trim_matches(|c: char| !c.is_ascii_digit()).contains(['[', ']']) {
        return Err("these are several lists, and a prompt is one; write ids like 1,2,3".into());
    }
    let wrong = |number: usize, problem: &str| {
        let at = if text.contains('\n') { format!("line {number}: ") } else { String::new() };
        format!("{at}{problem}; write ids like 1,2,3")
    };
    let mut rows = Vec::new();
    // `numpy.savetxt` puts # before its header.
    for (number, line) in (1..).zip(text.lines()).filter(|(_, line)| !line.starts_with('#')) {
        let ids = ids_in(line).map_err(|problem| wrong(number, &problem))?;
        rows.extend((!ids.is_empty()).then_some(Row { number, line: line.trim(), ids }));
    }
    match row_of_a_table(&rows).filter(|_| !text.contains('[')) {
        Some(Row { number, line, .. }) => Err(wrong(
            *number,
            &format!(
                "{line:.40} is ambiguous: it may be a table's row, or one id with a thousands \
                 separator. Keep only the column of ids, without separators"
            ),
        )),
        None => Ok(rows.into_iter().flat_map(|row| row.ids).collect()),
    }
}

struct Row<'a> {
    number: usize,
    line: &'a str,
    ids: Vec<u32>,
}

/// The list in `tensor([1, 2], device='cuda:0')` or `array([1, 2], dtype=uint16)`.
fn list_in_array(text: &str) -> Option<&str> {
    let (name, arguments) = text.trim().strip_suffix(')')?.split_once('(')?;
    let list = arguments.split_once('=').map_or(arguments, |(list, _)| list);
    let is_array = ["tensor", "array", "Array"].contains(&name) && list.starts_with('[');
    list.rfind(']').filter(|_| is_array).map(|end| &list[..=end])
}

/// A long list is broken after a comma, or between spaces into lines of unequal length. A table's
/// rows have several cells, and end in one.
fn row_of_a_table<'r>(rows: &'r [Row<'r>]) -> Option<&'r Row<'r>> {
    let (last, others) = rows.split_last()?;
    let is_one_list = others.iter().all(|row| row.line.ends_with([',', ';']));
    let is_rectangle = others.iter().all(|row| row.ids.len() == last.ids.len());
    let has_cells =
        |row: &&Row| row.ids.len() > 1 && (is_rectangle || row.line.contains([',', ';']));
    rows.iter().find(has_cells).filter(|_| !is_one_list)
}

fn ids_in(line: &str) -> Result<Vec<u32>, String> {
    if let Some(cell) = line.split('"').skip(1).step_by(2).find(|cell| has_thousands(cell, ',')) {
        return Err(format!("{cell:?} is ambiguous: it may be one id with a thousands separator"));
    }
    let (mut ids, mut after_gap) = (Vec::new(), false);
    for cell in line.split([',', ';']) {
        let count = ids.len();
        let words = cell.split(|c: char| c.is_ascii_whitespace() || "[]".contains(c));
        for word in words.map(str::trim).filter(|word| !word.is_empty()) {
            if after_gap {
                return Err(format!("an id is missing before {word:?}"));
            }
            ids.push(id(word.trim_matches('"')).ok_or(format!("{word:?} is not a token id"))?);
        }
        after_gap |= ids.len() == count;
    }
    Ok(ids)
}

/// Whether it reads like 1,002 or 12,345,678.
fn has_thousands(text: &str, separator: char) -> bool {
    let is_group = |group: &str, least: usize| {
        (least..=3).contains(&group.len()) && group.bytes().all(|byte| byte.is_ascii_digit())
    };
    text.split_once(separator).is_some_and(|(first, rest)| {
        is_group(first, 1) && rest.split(separator).all(|group| is_group(group, 3))
    })
}

/// A whole number, which NumPy may write as 5.0 or 5.000e+00. In 1.000 and 1,002, the last three
/// digits may follow a thousands separator.
fn id(word: &str) -> Option<u32> {
    let number: f64 = word.parse().ok()?;
    let is_part = has_thousands(word, '.')
        || (word.len() == 3 && word.starts_with('0') && !word.contains('.'));
    let is_whole = f64::from(number as u32) == number && !word.starts_with('-');
    (is_whole && !is_part).then_some(number as u32)
}

#[test]
fn arrays_are_read_as_python_writes_them() {
    for text in [
        "tensor([[5, 6, 7]])",
        "tensor([5, 6,\n        7], device='cuda:0')",
        "array([5, 6, 7], dtype=uint16)",
        "[5 6\n 7]",
        "5, 6,\n7",
        "5 6\n7",
        "5\r6\r7",
        "\"5,6,7\"",
        "# ids\n5.000000000000000000e+00\n6.000000000000000000e+00\n7.000000000000000000e+00\n",
        "5.0 6. 7",
    ] {
        assert_eq!(parse_ids(text), Ok(vec![5, 6, 7]), "{text}");
    }
    assert_eq!(parse_ids("1,234,0"), Ok(vec![1, 234, 0]));
}

#[test]
fn a_spreadsheet_that_could_mean_two_things_is_refused() {
    for (text, words) in [
        ("\"1,002\"\n\"1,003\"", "line 1: \"1,002\" is ambiguous"),
        ("\"6,403\"", "ambiguous"),
        ("28\n6,403\n253", "line 2: 6,403 is ambiguous"),
        ("0,6403\n1,1980", "line 1: 0,6403 is ambiguous"),
        ("0;6403\n1;1980", "ambiguous"),
        ("0\t6403\n1\t1980\n", "ambiguous"),
        ("1,002", "\"002\" is not a token id"),
        ("1.000", "not a token id"),
        ("6\u{A0}403", "not a token id"),
        ("5.5", "not a token id"),
        ("tensor([5, 6, ..., 7])", "not a token id"),
    ] {
        assert!(parse_ids(text).unwrap_err().contains(words), "{text}: {:?}", parse_ids(text));
    }
}
