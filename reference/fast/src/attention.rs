//! §9.2 to §9.4 on the kernel: lanes across positions for the scores, across dimensions for the
//! mix.
//!
//! Tokens go through in waves. In a wave, the queries that read one KV head lie together, as
//! `[kv_head][token][head in group]`, so that one sweep over that head's cache serves them all.
#![allow(unsafe_code)]

use std::ops::Range;

use bytemuck::Zeroable;
use samebits_decoder::batch::{Token, Trace};
use samebits_decoder::ops::attention::{Scores, visible};
use samebits_decoder::{Config, Node, Ops, Slot, Spec};

use crate::cache::HeadCache;
use crate::elementwise::{self, SOFTMAX_ROWS};
use crate::kernel::{self, TILE};
use crate::magnitude::least_magnitude;
use crate::panel::{F32Column, PANEL};
use crate::pool::{Grid, Pool};
use crate::project::{Inputs, Machine};
use crate::{Disturbance, Isa, smooth};

/// Tokens in a wave: few enough that their scores stay in cache.
const WAVE: usize = 16;
/// Up to this many positions, waiting for the other threads three times costs more than uneven shares.
const SHORT: usize = 512;

/// With the slot of the scores.
type Disturbed<'a> = Option<(&'a dyn Disturbance, Slot)>;

#[derive(Default)]
pub struct Attention {
    queries: Vec<f32>,
    /// Scores, then weights. A row for each query, padded to whole panels.
    rows: Vec<f32>,
    /// Runs of queries that are of one KV head and one sequence, and are multiplied at once.
    tiles: Vec<Range<usize>>,
}

impl Attention {
    /// Makes room for single tokens at any position that the caches have room for.
    pub fn new(config: &Config) -> Attention {
        let rows =
            Vec::with_capacity(config.heads * config.context.min(1 << 13).next_multiple_of(PANEL));
        Attention { rows, ..Attention::default() }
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
        let heads = op.heads;
        let value_dim = out.len() / (tokens.len() * heads.query).max(1);
        let (q, out) = (
            q.chunks(WAVE * heads.query * heads.dim),
            out.chunks_mut((WAVE * heads.query * value_dim).max(1)),
        );
        for ((tokens, q), out) in tokens.chunks(WAVE).zip(q).zip(out) {
            let (group, mut next) = (heads.query / heads.kv, 0);
            self.tiles.clear();
            for _ in 0..heads.kv {
                for run in tokens.chunk_by(|a, b| a.sequence == b.sequence) {
                    let end = next + run.len() * group;
                    self.tiles.extend(
                        (next..end).step_by(TILE).map(|first| first..end.min(first + TILE)),
                    );
                    next = end;
                }
            }
            let longest = tokens.iter().fold(0, |longest, token| longest.max(token.position + 1));
            let stride = longest.next_multiple_of(PANEL);
            let wave = Wave {
                isa: machine.isa,
                tokens,
                cache: &cache,
                group,
                op,
                value_dim,
                sinks,
                stride,
                disturbance,
            };
            self.rows.resize(tokens.len() * heads.query * stride, 0.0);
            let queries = wave.gather(q, &mut self.queries);
            let (pool, tiles, rows) = (&mut machine.pool, &self.tiles[..], &mut self.rows[..]);

            let is_watched = trace.wants_any(scores.stage) || trace.wants_any(probs.stage);
            let shares_evenly =
                tiles.len().is_multiple_of(pool.threads()) || tiles.len() >= 4 * pool.threads();
            if !is_watched && (shares_evenly || longest <= SHORT) {
                wave.tile_by_tile(pool, tiles, queries, rows, out);
                continue;
            }
            wave.all_scores(pool, tiles, queries, rows);
            wave.trace(trace, scores, rows);
            pool.for_rows(rows, SOFTMAX_ROWS * stride, |index, rows| {
                wave.softmax(index * SOFTMAX_ROWS, rows)
            });
            wave.trace(trace, probs, rows);
            wave.all_mixes(pool, tiles, rows, out);
        }
    }
}

struct Wave<'w, 'a> {
    isa: Isa,
    tokens: &'w [Token],
    cache: &'w (dyn Fn(usize) -> &'a [HeadCache] + Sync),
    /// Query heads for each KV head.
    group: usize,
    op: Scores,
    value_dim: usize,
    sinks: Option<&'w [f32]>,
    stride: usize,
    disturbance: Disturbed<'w>,
}

impl Wave<'_, '_> {
    fn q_dim(&self) -> usize {
        self.op.heads.query * self.op.heads.dim
    }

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

    fn gather<'q>(&self, q: &[f32], queries: &'q mut Vec<f32>) -> Inputs<'q> {
        let width = self.group * self.op.heads.dim;
        queries.clear();
        for kv_head in 0..self.op.heads.kv {
            for q in q.chunks(self.q_dim()) {
                queries.extend_from_slice(&q[kv_head * width..][..width]);
            }
        }
        Inputs { least: least_magnitude(self.isa, queries), values: queries }
    }

    /// One job, in which each task takes a tile through all three steps.
    fn tile_by_tile(
        &self,
        pool: &mut Pool,
        tiles: &[Range<usize>],
        queries: Inputs,
        rows: &mut [f32],
        out: &mut [f32],
    ) {
        let (len, out) = (rows.len(), Grid::new(out, self.op.heads.query * self.value_dim));
        let rows = Grid::new(rows, len);
        pool.run(tiles.len(), |task| {
            let tile = &tiles[task];
            self.cache_of(tile).fetch_from(self.reach(tile).start);
            // SAFETY: tasks differ in their queries.
            let rows = unsafe { rows.cells(0, tile.start * self.stride..tile.end * self.stride) };
            // SAFETY: this grid is the task's own.
            unsafe { self.scores(tile, (0, 1), queries, (&Grid::new(rows, self.stride), 0)) };
            for (index, rows) in rows.chunks_mut(SOFTMAX_ROWS * self.stride).enumerate() {
                self.softmax(tile.start + index * SOFTMAX_ROWS, rows);
            }
            // SAFETY: tasks differ in their queries.
            unsafe { self.mix(tile, 0..self.value_dim.div_ceil(PANEL), rows, &out) };
        });
    }

    fn all_scores(
        &self,
        pool: &mut Pool,
        tiles: &[Range<usize>],
        queries: Inputs,
        rows: &mut [f32],
    ) {
        let (rows, parts) = (Grid::new(rows, self.stride), pool.threads().min(self.stride / PANEL));
        pool.run(tiles.len() * parts, |task| {
            let tile = &tiles[task / parts];
            // SAFETY: tasks differ in their queries or in their part.
            unsafe { self.scores(tile, (task % parts, parts), queries, (&rows, tile.start)) };
        });
    }

    fn all_mixes(&self, pool: &mut Pool, tiles: &[Range<usize>], rows: &[f32], out: &mut [f32]) {
        let (out, panels) =
            (Grid::new(out, self.op.heads.query * self.value_dim), self.value_dim.div_ceil(PANEL));
        pool.run(tiles.len() * panels, |task| {
            let (tile, panel) = (&tiles[task / panels], task % panels);
            let rows = &rows[tile.start * self.stride..tile.end * self.stride];
            // SAFETY: tasks differ in their queries or in their dimensions.
            unsafe { self.mix(tile, panel..panel + 1, rows, &out) };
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
        queries: Inputs,
        (rows, first_row): (&Grid, usize),
    ) {
        let (isa, head_dim, cache) = (self.isa, self.op.heads.dim, self.cache_of(tile));
        let (plain, reach) = (cache.least_key.never_flushes(queries.least), self.reach(tile));
        let (first, count) = (reach.start / PANEL, reach.end.div_ceil(PANEL) - reach.start / PANEL);
        let [start, end] = [part, part + 1].map(|part| first + count * part / parts);
        let x = (&queries.values[tile.start * head_dim..], head_dim);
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
                let weights = (&weights[row * self.stride + reach.start..], self.stride);
                kernel::multiply(isa, plain, cache.value_panel(panel, reach), weights, sums);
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
