//! Finding the records and the decodes in CIS-2's format.

use std::ops::Range;

use safetensors::Dtype;
use samebits_checkpoint::place_named;

use crate::read::Decode;
use crate::{Array, Dump, Entry, Error};

const MAX_NAME_BYTES: usize = 120;

impl Dump {
    pub(crate) fn scan_records(&mut self) -> Result<(), Error> {
        // The bytes of each decode, and whether its records are in order.
        let mut decodes: Vec<(Range<u64>, bool)> = Vec::new();
        let (mut at, mut first, mut previous) = (0, None, None);
        while at < self.len {
            let (name, len, values) = self.frame(at)?;
            match (place_named(&name), decodes.last_mut()) {
                (None, _) => self.others.add(
                    name,
                    Array { len, dtype: Dtype::F32, offset: values.start },
                    len,
                ),
                (place, Some((bytes, ordered))) if place != first => {
                    (bytes.end, *ordered) = (values.end, *ordered && previous < place);
                    previous = place;
                }
                (place, _) => {
                    decodes.push((at..values.end, true));
                    (first, previous) = (place, place);
                }
            }
            at = values.end;
        }
        for (bytes, ordered) in decodes {
            self.decodes.push(match ordered {
                true => Decode::Ordered(bytes),
                false => self.index(self.walk(bytes).collect::<Result<_, _>>()?)?,
            });
        }
        Ok(())
    }

    pub(crate) fn walk(
        &self,
        mut bytes: Range<u64>,
    ) -> impl Iterator<Item = Result<Entry, Error>> + '_ {
        let frames = std::iter::from_fn(move || {
            let frame = (!bytes.is_empty()).then(|| self.frame(bytes.start))?;
            bytes.start = frame.as_ref().map_or(bytes.end, |(_, _, values)| values.end);
            Some(frame.map(|(name, len, values)| {
                let array = Array { len, dtype: Dtype::F32, offset: values.start };
                place_named(&name).map(|place| Entry { place, array })
            }))
        });
        frames.filter_map(Result::transpose)
    }

    /// The name of the record at `at`, the number of its values, and their bytes.
    fn frame(&self, at: u64) -> Result<(String, usize, Range<u64>), Error> {
        let mut head = [0; MAX_NAME_BYTES + 8];
        let head = &mut head[..(self.len - at).min(MAX_NAME_BYTES as u64 + 8) as usize];
        self.read_at(at, head)?;
        let cut_short = || self.invalid(format!("cut short in the record at byte {at}"));
        let word = |from: usize| {
            let bytes =
                head.get(from..).and_then(|rest| rest.first_chunk()).ok_or_else(cut_short)?;
            Ok(u32::from_le_bytes(*bytes) as usize)
        };

        let name_len = word(0)?;
        if !(1..=MAX_NAME_BYTES).contains(&name_len) {
            return Err(self.invalid(format!("no record starts at byte {at}")));
        }
        let len = word(4 + name_len)?;
        let start = at + 8 + name_len as u64;
        match start + 4 * len as u64 {
            end if end > self.len => Err(cut_short()),
            end => Ok((String::from_utf8_lossy(&head[4..][..name_len]).into(), len, start..end)),
        }
    }
}
