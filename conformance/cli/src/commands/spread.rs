//! How a difference spreads, for a terminal.

use samebits_dump::{Cell, Spread};

use crate::output::{Lines, STRONG, paint};

const ROWS: usize = 8;

pub fn lines(out: &mut Lines, spread: &Spread) {
    let mut layers: Vec<(usize, Cell)> = Vec::new();
    for (layer, _, cell) in spread.stages() {
        match (layer, layers.last_mut()) {
            (Some(layer), Some((last, total))) if *last == layer => total.merge(cell),
            (Some(layer), _) => layers.push((layer, cell)),
            (None, _) => {}
        }
    }
    table(out, "layer", &layers);
    table(out, "position", &spread.positions().collect::<Vec<_>>());
}

/// The rows before the first difference become one, and the rest are pooled to fit.
fn table(out: &mut Lines, heading: &str, rows: &[(usize, Cell)]) {
    if rows.is_empty() {
        return;
    }
    out.add("");
    out.add(paint(
        STRONG,
        format!("{heading:<10} {:>18}  worst relative L2 error", "records differing"),
    ));
    let (same, rest) =
        rows.split_at(rows.iter().take_while(|(_, cell)| cell.differing == 0).count());
    for run in [same].into_iter().chain(rest.chunks(rest.len().div_ceil(ROWS).max(1))) {
        let (Some((first, _)), Some((last, _))) = (run.first(), run.last()) else { continue };
        let mut total = Cell::default();
        run.iter().for_each(|&(_, cell)| total.merge(cell));
        let label = if first == last { first.to_string() } else { format!("{first} to {last}") };
        let error = match total.worst_error {
            _ if total.differing == 0 => String::new(),
            f64::MAX => "infinite".into(),
            error => format!("{error:.1e}"),
        };
        out.add(format!(
            "{label:<10} {:>18}  {error}",
            format!("{} of {}", total.differing, total.records)
        ));
    }
}
