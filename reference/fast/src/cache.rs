//! §3.5: keys and values, stored as panels for the kernel.

use std::collections::TryReserveError;
use std::ops::Range;

use bytemuck::Zeroable;
use samebits_decoder::{Cache, Error, Graph};

use crate::magnitude::LeastMagnitude;
use crate::panel::{F32Column, PANEL, fetch_start};

/// Address space is reserved for this many positions at most, so that a token allocates nothing.
const RESERVED_POSITIONS: usize = 8192;

/// What one sequence keeps.
#[derive(Clone)]
pub struct Memory {
    /// For the attentions that run on the kernel. It is empty until the sequence is fed.
    pub heads: Vec<HeadCache>,
    /// The sequence's length, and the state of every other node.
    pub others: Cache,
}

impl Memory {
    pub fn new(graph: &Graph) -> Memory {
        Memory { heads: Vec::new(), others: Cache::new(graph) }
    }

    pub fn truncate(&mut self, positions: usize) -> Result<(), Error> {
        self.others.truncate(positions)?;
        self.heads.iter_mut().for_each(|head| head.truncate(positions));
        Ok(())
    }
}

/// One KV head of one layer of one sequence.
#[derive(Clone)]
pub struct HeadCache {
    head_dim: usize,
    positions: usize,
    /// `[position / 32][dimension]`, with a lane for each position.
    keys: Vec<F32Column>,
    /// `[dimension / 32][position]`, with a lane for each dimension.
    values: Vec<Vec<F32Column>>,
    pub least_key: LeastMagnitude,
    pub least_value: LeastMagnitude,
    /// Whether a weight of zero hides every value.
    pub values_finite: bool,
}

impl HeadCache {
    pub fn new(
        [head_dim, value_dim]: [usize; 2],
        context: usize,
    ) -> Result<HeadCache, TryReserveError> {
        let reserved = |columns| {
            let mut all = Vec::new();
            all.try_reserve_exact(columns).map(|()| all)
        };
        let room = context.min(RESERVED_POSITIONS);
        Ok(HeadCache {
            head_dim,
            positions: 0,
            keys: reserved(room.div_ceil(PANEL) * head_dim)?,
            values: (0..value_dim.div_ceil(PANEL))
                .map(|_| reserved(room))
                .collect::<Result<_, _>>()?,
            least_key: LeastMagnitude::NONE,
            least_value: LeastMagnitude::NONE,
            values_finite: true,
        })
    }

    /// The last panel of keys keeps its dropped lanes, which no query sees. The least magnitudes
    /// may stay too low, which costs only speed.
    fn truncate(&mut self, positions: usize) {
        self.positions = self.positions.min(positions);
        self.keys.truncate(self.positions.div_ceil(PANEL) * self.head_dim);
        self.values.iter_mut().for_each(|panel| panel.truncate(positions));
        if positions == 0 {
            (self.least_key, self.least_value) = (LeastMagnitude::NONE, LeastMagnitude::NONE);
            self.values_finite = true;
        }
    }

    pub fn push(&mut self, key: &[f32], value: &[f32]) {
        let (first, lane) = (self.positions / PANEL * self.head_dim, self.positions % PANEL);
        self.keys.resize(first + self.head_dim, F32Column::zeroed());
        for (column, &k) in self.keys[first..].iter_mut().zip(key) {
            column.0[lane] = k;
        }
        for (panel, part) in self.values.iter_mut().zip(value.chunks(PANEL)) {
            let mut column = F32Column::zeroed();
            column.0[..part.len()].copy_from_slice(part);
            panel.push(column);
        }
        self.positions += 1;
        self.least_key = self.least_key.min(LeastMagnitude::of(key.iter().copied()));
        self.least_value = self.least_value.min(LeastMagnitude::of(value.iter().copied()));
        self.values_finite &= value.iter().fold(true, |finite, v| finite & v.is_finite());
    }

    /// Asks for the start of the keys and the values, which the kernel does not ask for ahead of time.
    pub fn fetch_from(&self, position: usize) {
        fetch_start(&self.keys[position / PANEL * self.head_dim..]);
        self.values.iter().for_each(|panel| fetch_start(&panel[position..]));
    }

    /// The keys of positions `32 * index` onwards.
    pub fn key_panel(&self, index: usize) -> &[F32Column] {
        &self.keys[index * self.head_dim..][..self.head_dim]
    }

    /// Dimensions `32 * index` onwards of the values at `positions`.
    pub fn value_panel(&self, index: usize, positions: Range<usize>) -> &[F32Column] {
        &self.values[index][positions]
    }
}
