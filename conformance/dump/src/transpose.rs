//! Putting an array that was saved in Fortran's order into C's, a band of rows at a time.

use std::fs::File;
use std::io::{self, BufReader, Read, Write};

use crate::array::MAX_RECORD_VALUES;

const BAND_BYTES: usize = 64 << 20;

/// `columns` holds values of `size` bytes, with the first of `sides` changing fastest.
pub fn to_row_major(
    columns: File,
    sides: &[usize],
    size: usize,
    out: &mut impl Write,
) -> io::Result<()> {
    in_bands(columns, sides, size, BAND_BYTES, out)
}

fn in_bands(
    columns: impl Read + io::Seek,
    sides: &[usize],
    size: usize,
    band_bytes: usize,
    out: &mut impl Write,
) -> io::Result<()> {
    let (rows, inner) = (sides[0], &sides[1..]);
    let width: usize = inner.iter().product();
    if width > MAX_RECORD_VALUES {
        return Err(io::Error::other("a row has more than 2^26 values, the limit"));
    }
    let place_in_row = |mut column: usize| {
        inner.iter().fold(0, |place, side| {
            let index = column % side;
            column /= side;
            place * side + index
        })
    };
    let (band, mut columns) = ((band_bytes / (width * size)).max(1), BufReader::new(columns));
    for first in (0..rows).step_by(band) {
        let height = band.min(rows - first);
        let (mut values, mut part) = (vec![0; height * width * size], vec![0; height * size]);
        io::Seek::seek(&mut columns, io::SeekFrom::Start((first * size) as u64))?;
        for column in 0..width {
            columns.read_exact(&mut part)?;
            columns.seek_relative(((rows - height) * size) as i64)?;
            let at = place_in_row(column) * size;
            for (row, value) in values.chunks_exact_mut(width * size).zip(part.chunks_exact(size)) {
                row[at..][..size].copy_from_slice(value);
            }
        }
        out.write_all(&values)?;
    }
    Ok(())
}

#[test]
fn every_band_gives_the_same_rows() {
    let value = |[a, b, c]: [u8; 3]| [a * 12 + b * 4 + c, 0xEE];
    let columns = (0..60).flat_map(|at| value([at % 5, at / 5 % 3, at / 15]));
    let (columns, rows) =
        (Vec::from_iter(columns), Vec::from_iter((0..60).flat_map(|at| [at, 0xEE])));
    for band_bytes in [1, 48, 1000] {
        let mut out = Vec::new();
        in_bands(io::Cursor::new(&columns), &[5, 3, 4], 2, band_bytes, &mut out).unwrap();
        assert_eq!(out, rows);
    }
}
