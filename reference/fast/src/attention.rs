//! §9.2 to §9.4 on the kernel: lanes across positions for the scores, across dimensions for the
//! mix.
//!
//! The queries that read one KV head are numbered together, as `[kv_head][token][head in group]`, so
//! that one sweep over that head's cache serves several.
#![allow(unsafe_code)]

use std::ops::Range;

use bytemuck::Zeroable;
use samebits_decoder::batch::{Token, Trace};
use samebits_decoder::ops::attention::{Scores, visible};
use samebits_decoder::{Config, Node, Ops, Slot, Spec};

use crate::cache::HeadCache;
use crate::elementwise::{self, SOFTMAX_ROWS};
use crate::kernel::{self, Interleaved, STRIP, Strided, TILE, widest_tile};
use crate::magnitude::{LeastMagnitude, least_magnitude};
use crate::panel::{F32Column, GROUP, Group, PANEL};
use crate::pool::{Grid, Pool};
use crate::project::Machine;
use crate::staging::{evenly, interleave};
use crate::{Disturbance, Isa, smooth};

/// Up to this many positions, waiting for the other threads three times costs more than uneven shares.
const SHORT: usize = 512;

/// With the slot of the scores.
type Disturbed<'a> = Option<(&'a dyn Disturbance, Slot)>;

/// What one thread works in.
#[repr(align(128))]
struct Room {
    queries: Vec<Group>,
    /// Scores, then weights. A row for each query of a tile.
    rows: Vec<f32>,
}

pub struct Attention {
    rooms: Vec<Room>,
    /// The rows of every query, when the threads share each step.
    rows: Vec<f32>,
    /// Runs of queries that are of one KV head and one sequence, and are multiplied at once.
    tiles: Vec<Range<usize>>,
    /// The length of row that there is room for from the start, so that a token allocates nothing.
    reserved: usize,
}

/// Whole panels, and a little more: the kernel reads whole groups from any position, and rows that lie
/// a power of two apart would crowd each other out of the cache.
fn stride_for(positions: usize) -> usize {
    positions.next_multiple_of(PANEL) + PANEL / 2
}

impl Attention {
    pub fn new(config: &Config) -> Attention {
        let reserved = stride_for(config.context.min(1 << 13));
        let rows = Vec::with_capacity(config.heads * reserved);
        Attention { rooms: Vec::new(), rows, tiles: Vec::new(), reserved }
    }

    /// `q` and `out` are `[token][head][head_dim]`. `cache` gives a sequence's KV heads, which
    /// already hold these tokens.
    pub fn run<'a>(
        &mut self,
        machine: &mut Machine,
        (op, sinks): (Scores, Option<&[f32]>),
        (tokens, q): (&[Token], &[f32]),
        cache: impl Fn(usize) -> &'a [HeadCache] + Sync,
        out: &mut [f32],
        (trace, [scores, probs], disturbance): (&mut Trace, [&Node; 2], Disturbed),
    ) {
        let Attention { rooms, rows, tiles, reserved } = self;
        let (isa, pool, heads) = (machine.isa, &mut machine.pool, op.heads);
        let room = || Room { queries: Vec::new(), rows: Vec::with_capacity(TILE * *reserved) };
        rooms.resize_with(pool.threads(), room);
        for room in &mut *rooms {
            room.queries.reserve((TILE * heads.dim).saturating_sub(room.queries.len()));
        }
        let (group, widest, mut next) = (heads.query / heads.kv, widest_tile(isa, true), 0);
        tiles.clear();
        for _ in 0..heads.kv {
            for run in tokens.chunk_by(|a, b| a.sequence == b.sequence) {
                tiles.extend(evenly(next..next + run.len() * group, widest));
                next += run.len() * group;
            }
        }
        let Some(last) = tokens.iter().map(|token| token.position).max() else { return };
        let (value_dim, stride) = (out.len() / (tokens.len() * heads.query), stride_for(last + 1));
        let cache = &cache;
        let batch =
            Batch { isa, tokens, q, cache, group, op, value_dim, sinks, stride, disturbance };
        let out = Grid::new(out, heads.query * value_dim);

        let is_watched = trace.wants_any(scores.stage) || trace.wants_any(probs.stage);
        let shares_evenly =
            tiles.len().is_multiple_of(pool.threads()) || tiles.len() >= 4 * pool.threads();
        if !is_watched && (shares_evenly || last < SHORT) {
            return pool.run_in(rooms, tiles.len(), |room, task| {
                // SAFETY: tasks differ in their queries.
                unsafe { batch.all_steps(&tiles[task], room, &out) };
            });
        }
        rows.resize(tokens.len() * heads.query * stride, 0.0);
        batch.all_scores(pool, tiles, rooms, rows);
        batch.trace(trace, scores, rows);
        let together = (rows.len() / stride).div_ceil(pool.threads()).min(SOFTMAX_ROWS);
        pool.for_rows(rows, together * stride, |task, rows| batch.softmax(task * together, rows));
        batch.trace(trace, probs, rows);
        batch.all_mixes(pool, tiles, rows, &out);
    }
}

#[derive(Clone, Copy)]
struct Batch<'w, 'a> {
    isa: Isa,
    tokens: &'w [Token],
    q: &'w [f32],
    cache: &'w (dyn Fn(usize) -> &'a [HeadCache] + Sync),
    /// Query heads for each KV head.
    group: usize,
    op: Scores,
    value_dim: usize,
    sinks: Option<&'w [f32]>,
    stride: usize,
    disturbance: Disturbed<'w>,
}

impl Batch<'_, '_> {
    fn query(&self, token: usize, head: usize) -> usize {
        (head / self.group * self.tokens.len() + token) * self.group + head % self.group
    }

    fn token_and_head(&self, query: usize) -> (usize, usize) {
        let (rest, member) = (query / self.group, query % self.group);
        (rest % self.tokens.len(), rest / self.tokens.len() * self.group + member)
    }

    /// The positions that a query sees (§X15).
    fn visible(&self, query: usize) -> Range<usize> {
        visible(self.tokens[self.token_and_head(query).0].position, self.op.window)
    }

    /// The positions that any of these queries, which are of one sequence, sees.
    fn reach(&self, queries: &Range<usize>) -> Range<usize> {
        self.visible(queries.start).start..self.visible(queries.end - 1).end
    }

    fn cache_of(&self, tile: &Range<usize>) -> &HeadCache {
        let (token, head) = self.token_and_head(tile.start);
        &(self.cache)(self.tokens[token].sequence)[head / self.group]
    }

    /// Interleaves a tile's queries, and returns their least magnitude.
    fn gather(&self, tile: &Range<usize>, queries: &mut Vec<Group>) -> LeastMagnitude {
        let heads = self.op.heads;
        queries.clear();
        queries.resize(tile.len() * heads.dim.div_ceil(GROUP), [0.0; GROUP]);
        for (index, query) in tile.clone().enumerate() {
            let (token, head) = self.token_and_head(query);
            let query = &self.q[(token * heads.query + head) * heads.dim..][..heads.dim];
            interleave(query, index, queries);
        }
        least_magnitude(self.isa, queries.as_flattened())
    }

    /// Takes a tile through the scores, the softmax and the mix.
    ///
    /// # Safety
    /// No other task may use the tile's results.
    unsafe fn all_steps(&self, tile: &Range<usize>, Room { queries, rows }: &mut Room, out: &Grid) {
        let reach = self.reach(tile);
        let batch = Batch { stride: stride_for(reach.end), ..*self };
        self.cache_of(tile).fetch_from(reach.start);
        rows.resize(rows.len().max(tile.len() * batch.stride), 0.0);
        let rows = &mut rows[..tile.len() * batch.stride];
        // SAFETY: this grid is the task's own.
        unsafe { batch.scores(tile, (0, 1), queries, (&Grid::new(rows, batch.stride), 0)) };
        for (index, rows) in rows.chunks_mut(SOFTMAX_ROWS * batch.stride).enumerate() {
            batch.softmax(tile.start + index * SOFTMAX_ROWS, rows);
        }
        // SAFETY: the caller has the tile's results to itself.
        unsafe { batch.mix(tile, 0..self.value_dim.div_ceil(PANEL), rows, out) };
    }

    fn all_scores(
        &self,
        pool: &mut Pool,
        tiles: &[Range<usize>],
        rooms: &mut [Room],
        rows: &mut [f32],
    ) {
        let (rows, parts) = (Grid::new(rows, self.stride), pool.threads().min(self.stride / PANEL));
        pool.run_in(rooms, tiles.len() * parts, |room, task| {
            let (tile, part) = (&tiles[task / parts], (task % parts, parts));
            // SAFETY: tasks differ in their queries or in their part.
            unsafe { self.scores(tile, part, &mut room.queries, (&rows, tile.start)) };
        });
    }

    fn all_mixes(&self, pool: &mut Pool, tiles: &[Range<usize>], rows: &[f32], out: &Grid) {
        let panels = self.value_dim.div_ceil(PANEL);
        pool.run(tiles.len() * panels, |task| {
            let (tile, panel) = (&tiles[task / panels], task % panels);
            let rows = &rows[tile.start * self.stride..tile.end * self.stride];
            // SAFETY: tasks differ in their queries or in their dimensions.
            unsafe { self.mix(tile, panel..panel + 1, rows, out) };
        });
    }

    /// §9.2, for one of `parts` stretches of the positions. The tile's rows start at `first_row`.
    ///
    /// # Safety
    /// No other task may use that stretch of those rows.
    unsafe fn scores(
        &self,
        tile: &Range<usize>,
        (part, parts): (usize, usize),
        queries: &mut Vec<Group>,
        (rows, first_row): (&Grid, usize),
    ) {
        let (isa, head_dim, cache) = (self.isa, self.op.heads.dim, self.cache_of(tile));
        let (plain, reach) =
            (cache.least_key.never_flushes(self.gather(tile, queries)), self.reach(tile));
        let (first, count) = (reach.start / PANEL, reach.end.div_ceil(PANEL) - reach.start / PANEL);
        let [start, end] = [part, part + 1].map(|part| first + count * part / parts);
        let x = Interleaved(queries);
        for panel in start..end {
            let dots = &mut [F32Column::zeroed(); TILE][..tile.len()];
            kernel::multiply(isa, plain, cache.key_panel(panel), x, dots);
            for (row, dots) in (first_row..).zip(dots) {
                // SAFETY: the caller has these cells to itself.
                unsafe { rows.cells(row, panel * PANEL..(panel + 1) * PANEL) }
                    .copy_from_slice(&dots.0);
            }
        }
        let scale = self.op.scale.unwrap_or(Spec.rsqrt(head_dim as f32));
        for row in first_row..first_row + tile.len() {
            // SAFETY: as above.
            let scores = unsafe { rows.cells(row, start * PANEL..end * PANEL) };
            elementwise::multiply(isa, scores, scale);
            self.op.cap.into_iter().for_each(|cap| smooth::softcap(isa, scores, cap));
        }
    }

    /// §9.3, for a few rows from the query `first` on. Positions that a query cannot see get a weight
    /// of zero.
    fn softmax(&self, first: usize, rows: &mut [f32]) {
        let count = rows.len() / self.stride;
        let visible: [_; SOFTMAX_ROWS] = std::array::from_fn(|r| {
            let query = first + r % count;
            (self.visible(query), self.sinks.map(|sinks| sinks[self.token_and_head(query).1]))
        });
        let disturb = |rows: &mut [f32], node: usize| {
            let Some((disturbance, scores)) = self.disturbance else { return };
            for (row, (seen, _)) in rows.chunks_mut(self.stride).zip(&visible) {
                disturbance.apply(scores + node, &mut row[seen.clone()]);
            }
        };
        disturb(rows, 0);
        elementwise::softmax(self.isa, rows, &visible[..count]);
        disturb(rows, 1);
    }

    /// §9.4, for some panels of the dimensions. A tile sums over all that any of its queries sees. For
    /// each, that adds zeros, which change nothing: a sum that starts at +0 and never flushes is
    /// never -0.
    ///
    /// # Safety
    /// No other task may use those dimensions of the tile's results.
    unsafe fn mix(&self, tile: &Range<usize>, panels: Range<usize>, weights: &[f32], out: &Grid) {
        let (isa, head_dim, cache) = (self.isa, self.value_dim, self.cache_of(tile));
        let plain =
            cache.values_finite && cache.least_value.never_flushes(least_magnitude(isa, weights));
        let together = if plain { tile.len() } else { 1 };
        for panel in panels {
            let sums = &mut [F32Column::zeroed(); TILE][..tile.len()];
            for (sums, row) in sums.chunks_mut(together).zip(0..) {
                let reach = self.reach(&(tile.start + row..tile.start + row + together));
                for first in reach.clone().step_by(STRIP) {
                    let strip = cache.value_panel(panel, first..reach.end.min(first + STRIP));
                    let values = &weights[row * self.stride + first..];
                    kernel::multiply(
                        isa,
                        plain,
                        strip,
                        Strided { values, stride: self.stride },
                        sums,
                    );
                }
            }
            let dims = PANEL.min(head_dim - panel * PANEL);
            for (query, sums) in tile.clone().zip(sums) {
                let (token, head) = self.token_and_head(query);
                let first = head * head_dim + panel * PANEL;
                // SAFETY: the caller has these cells to itself.
                unsafe { out.cells(token, first..first + dims) }.copy_from_slice(&sums.0[..dims]);
            }
        }
    }

    fn trace(&self, trace: &mut Trace, node: &Node, rows: &[f32]) {
        for (index, token) in self.tokens.iter().enumerate() {
            trace.record(node, token, || {
                let row = |head| {
                    &rows[self.query(index, head) * self.stride..]
                        [self.visible(self.query(index, head))]
                };
                (0..self.op.heads.query).flat_map(row).copied().collect()
            });
        }
    }
}
