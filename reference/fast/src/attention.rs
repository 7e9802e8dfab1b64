//! §9.2 to §9.4 on the kernel: lanes across positions for the scores, across dimensions for the
//! mix.
//!
//! Tokens go through in waves. In a wave, the queries that read one KV head lie together, as
//! `[kv_head][token][head in group]`, so that one sweep over that head's cache serves them all.
#![allow(unsafe_code)]

use std::ops::Range;

use samebits_decoder::batch::{Token, Trace};
use samebits_decoder::ops::attention::Scores;
use samebits_decoder::{Config, Node, Ops, Spec};

use crate::cache::HeadCache;
use crate::elementwise::{self, SOFTMAX_ROWS};
use crate::kernel::{self, PANEL};
use crate::pool::Grid;
use crate::project::Machine;
use crate::smooth;

/// Tokens in a wave: few enough that their scores stay in cache.
const WAVE: usize = 16;
/// Queries multiplied at once.
const TILE: usize = 8;

#[derive(Default)]
pub struct Attention {
    queries: Vec<f32>,
    /// Scores, then weights. A row for each query, padded to whole panels.
    rows: Vec<f32>,
    /// The wave's tokens, split where the sequence changes.
    runs: Vec<Range<usize>>,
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
        (config, op, sinks): (&Config, Scores, Option<&[f32]>),
        (tokens, q): (&[Token], &[f32]),
        cache: impl Fn(usize) -> &'a [HeadCache] + Sync,
        out: &mut [f32],
        (trace, [scores, probs]): (&mut Trace, [&Node; 2]),
    ) {
        let floats = WAVE * config.q_dim();
        for ((tokens, q), out) in
            tokens.chunks(WAVE).zip(q.chunks(floats)).zip(out.chunks_mut(floats))
        {
            self.runs.clear();
            for run in tokens.chunk_by(|a, b| a.sequence == b.sequence) {
                let start = self.runs.last().map_or(0, |last| last.end);
                self.runs.push(start..start + run.len());
            }
            let longest = tokens.iter().fold(0, |longest, token| longest.max(token.position + 1));
            let wave = Wave {
                config,
                tokens,
                runs: &self.runs,
                cache: &cache,
                group: config.heads / config.kv_heads,
                op,
                sinks,
                stride: longest.next_multiple_of(PANEL),
            };
            self.rows.resize(tokens.len() * config.heads * wave.stride, 0.0);

            wave.gather(q, &mut self.queries);
            wave.scores(machine, &self.queries, &mut self.rows);
            wave.trace(trace, scores, &self.rows);
            wave.softmax(machine, &mut self.rows);
            wave.trace(trace, probs, &self.rows);
            wave.mix(machine, &self.rows, out);
        }
    }
}

struct Wave<'w, 'a> {
    config: &'w Config,
    tokens: &'w [Token],
    runs: &'w [Range<usize>],
    cache: &'w (dyn Fn(usize) -> &'a [HeadCache] + Sync),
    /// Query heads for each KV head.
    group: usize,
    op: Scores,
    sinks: Option<&'w [f32]>,
    stride: usize,
}

impl Wave<'_, '_> {
    fn query(&self, token: usize, head: usize) -> usize {
        (head / self.group * self.tokens.len() + token) * self.group + head % self.group
    }

    fn token_and_head(&self, query: usize) -> (usize, usize) {
        let (rest, member) = (query / self.group, query % self.group);
        (rest % self.tokens.len(), rest / self.tokens.len() * self.group + member)
    }

    /// The positions that a query sees (§X15).
    fn visible(&self, query: usize) -> Range<usize> {
        let end = self.tokens[self.token_and_head(query).0].position + 1;
        end.saturating_sub(self.op.window)..end
    }

    /// The positions that any of these queries, which are of one sequence, sees.
    fn reach(&self, queries: &Range<usize>) -> Range<usize> {
        self.visible(queries.start).start..self.visible(queries.end - 1).end
    }

    fn blocks(&self) -> usize {
        self.config.kv_heads * self.runs.len()
    }

    /// A cache, and the queries that read it, in tiles.
    fn block(&self, index: usize) -> (&HeadCache, impl Iterator<Item = Range<usize>>) {
        let (kv, run) = (index / self.runs.len(), &self.runs[index % self.runs.len()]);
        let start = self.query(run.start, kv * self.group);
        let end = start + run.len() * self.group;
        let tiles = (start..end).step_by(TILE).map(move |first| first..end.min(first + TILE));
        (&(self.cache)(self.tokens[run.start].sequence)[kv], tiles)
    }

    fn gather(&self, q: &[f32], queries: &mut Vec<f32>) {
        let head_dim = self.config.head_dim();
        queries.clear();
        for query in 0..self.tokens.len() * self.config.heads {
            let (token, head) = self.token_and_head(query);
            queries
                .extend_from_slice(&q[token * self.config.q_dim() + head * head_dim..][..head_dim]);
        }
    }

    /// §9.2
    fn scores(&self, machine: &mut Machine, queries: &[f32], rows: &mut [f32]) {
        let (isa, head_dim) = (machine.isa, self.config.head_dim());
        let scale = self.op.scale.unwrap_or(Spec.rsqrt(head_dim as f32));
        let least = kernel::least_magnitude(isa, queries);
        let (rows, panels) = (Grid::new(rows, self.stride), self.stride / PANEL);
        let parts = machine.pool.threads().min(panels);

        machine.pool.run(self.blocks() * parts, |task| {
            let ((cache, tiles), part) = (self.block(task / parts), task % parts);
            let plain = cache.least_key.never_flushes(least);
            let mut dots = [[0.0; PANEL]; TILE];
            for tile in tiles {
                let (dots, x) = (&mut dots[..tile.len()], &queries[tile.start * head_dim..]);
                let reach = self.reach(&tile);
                let (first, count) =
                    (reach.start / PANEL, reach.end.div_ceil(PANEL) - reach.start / PANEL);
                for panel in first + count * part / parts..first + count * (part + 1) / parts {
                    kernel::multiply(isa, plain, cache.key_panel(panel), (x, head_dim), dots);
                    for (query, dots) in tile.clone().zip(&*dots) {
                        // SAFETY: tasks differ in their queries or in their panels.
                        let out = unsafe { rows.cells(query, panel * PANEL..(panel + 1) * PANEL) };
                        elementwise::scale(isa, dots, scale, out);
                        self.op.cap.into_iter().for_each(|cap| smooth::softcap(isa, out, cap));
                    }
                }
            }
        });
    }

    /// §9.3. Positions that a query cannot see get a weight of zero.
    fn softmax(&self, machine: &mut Machine, rows: &mut [f32]) {
        let isa = machine.isa;
        machine.pool.for_rows(rows, SOFTMAX_ROWS * self.stride, |index, rows| {
            let count = rows.len() / self.stride;
            let visible: [_; SOFTMAX_ROWS] = std::array::from_fn(|r| {
                let query = index * SOFTMAX_ROWS + r % count;
                (self.visible(query), self.sinks.map(|sinks| sinks[self.token_and_head(query).1]))
            });
            elementwise::softmax(isa, rows, &visible[..count]);
        });
    }

    /// §9.4. A tile sums over all that any of its queries sees. For each, that adds zeros, which
    /// change nothing: a sum that starts at +0 and never flushes is never -0.
    fn mix(&self, machine: &mut Machine, rows: &[f32], out: &mut [f32]) {
        let (isa, head_dim) = (machine.isa, self.config.head_dim());
        let (out, panels) = (Grid::new(out, self.config.q_dim()), head_dim.div_ceil(PANEL));

        machine.pool.run(self.blocks() * panels, |task| {
            let ((cache, tiles), panel) = (self.block(task / panels), task % panels);
            let dims = PANEL.min(head_dim - panel * PANEL);
            let mut sums = [[0.0; PANEL]; TILE];
            let multiply = |plain, queries: Range<usize>, sums: &mut [[f32; PANEL]]| {
                let reach = self.reach(&queries);
                let weights = (&rows[queries.start * self.stride + reach.start..], self.stride);
                let values = cache.value_panel(panel, reach);
                kernel::multiply(isa, plain, values, weights, &mut sums[..queries.len()]);
            };
            for tile in tiles {
                let least = kernel::least_magnitude(
                    isa,
                    &rows[tile.start * self.stride..tile.end * self.stride],
                );
                if cache.values_finite && cache.least_value.never_flushes(least) {
                    multiply(true, tile.clone(), &mut sums);
                } else {
                    for (i, query) in tile.clone().enumerate() {
                        multiply(false, query..query + 1, &mut sums[i..]);
                    }
                }
                for (query, sums) in tile.zip(&sums) {
                    let (token, head) = self.token_and_head(query);
                    let first = head * head_dim + panel * PANEL;
                    // SAFETY: tasks differ in their queries or in their dimensions.
                    unsafe { out.cells(token, first..first + dims) }.copy_from_slice(&sums[..dims]);
                }
            }
        });
    }

    fn trace(&self, trace: &mut Trace, node: &Node, rows: &[f32]) {
        for (index, token) in self.tokens.iter().enumerate() {
            trace.record(node, token, || {
                let row = |head| {
                    &rows[self.query(index, head) * self.stride..]
                        [self.visible(self.query(index, head))]
                };
                (0..self.config.heads).flat_map(row).copied().collect()
            });
        }
    }
}
