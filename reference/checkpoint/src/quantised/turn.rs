//! Transposing scaled codes without widening them, which would take four times the memory.

use samebits_decoder::ops::scaled::Scheme;
use samebits_decoder::ops::{Encoding, Matrix};

fn common_divisor(a: usize, b: usize) -> usize {
    if b == 0 { a } else { common_divisor(b, a % b) }
}

/// `stack` holds matrices of `height` rows each, and each is transposed. `None` unless its codes are
/// bytes, and neighbours share their scales.
pub(crate) fn turned(stack: &Matrix, height: usize) -> Option<Matrix> {
    let Encoding::Scaled(old) = stack.encoding() else { return None };
    if old.code.bits() != 8 || !stack.groups().is_empty() || !stack.rows().is_multiple_of(height) {
        return None;
    }
    let rows = Vec::from_iter((0..stack.rows()).map(|row| stack.row_bytes(row)));
    let scales = |row: usize| &rows[row][old.code_bytes()..];
    let changes = (1..rows.len()).filter(|&row| scales(row) != scales(row - 1));
    let group = changes.map(|row| row % height).fold(0, common_divisor);
    let group = if group == 0 { height } else { group };
    let new = Scheme { cols: height.try_into().ok()?, group: group as u32, ..old };

    let mut bytes = Vec::with_capacity(rows.len() / height * stack.cols() * new.bytes());
    for matrix in rows.chunks(height) {
        for col in 0..stack.cols() {
            let own = col / old.group as usize;
            bytes.extend(matrix.iter().map(|row| row[col]));
            for row in matrix.iter().step_by(group) {
                bytes.extend(&row[old.scale_at(own)..old.scale_at(own + 1)]);
            }
        }
    }
    Matrix::from_bytes(height, Encoding::Scaled(new), bytes).ok()
}
