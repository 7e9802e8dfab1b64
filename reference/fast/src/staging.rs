//! The inputs of a projection, laid out in the order in which the kernel reads them.
//!
//! Tokens come in blocks, and a task multiplies one block by one panel. A block is
//! `[strip][tile][group][token]`, so that task reads it once from start to end.
#![allow(unsafe_code)]

use std::ops::Range;

use crate::Isa;
use crate::kernel::{Interleaved, STRIP, widest_tile};
use crate::magnitude::{LeastMagnitude, least_magnitude};
use crate::panel::{GROUP, Group};
use crate::pool::{Grid, Pool};

/// The most tokens in a block. Their sums and a strip should fit in the first cache.
pub const BLOCK: usize = 128;
/// Up to this many tokens take their weights straight from the panel. For more, widening the weights
/// once into a strip is less work.
const FEW: usize = 12;

/// Cuts a range into parts of at most `most`, as nearly equal as can be.
pub fn evenly(all: Range<usize>, most: usize) -> impl Iterator<Item = Range<usize>> {
    let parts = all.len().div_ceil(most);
    let bound = move |part: usize| all.start + all.len() * part / parts;
    (0..parts).map(move |part| bound(part)..bound(part + 1))
}

/// Copies the `index`th of some vectors to its places among them.
#[inline]
pub fn interleave(vector: &[f32], index: usize, out: &mut [Group]) {
    let (count, (whole, tail)) = (out.len() / vector.len().div_ceil(GROUP), vector.as_chunks());
    let mut places = out.chunks_exact_mut(count);
    whole.iter().zip(&mut places).for_each(|(group, place)| place[index] = *group);
    places.for_each(|place| place[index][..tail.len()].copy_from_slice(tail));
}

/// Tokens that are multiplied at once.
pub struct Tile {
    block: usize,
    /// Among those of its block.
    pub tokens: Range<usize>,
    pub least: LeastMagnitude,
}

/// Where a block's values lie.
#[derive(Clone, Copy)]
struct Layout {
    first_token: usize,
    tokens: usize,
    /// The groups of one token: all of them, and those in a strip.
    groups: usize,
    strip: usize,
}

impl Layout {
    /// A tile's part of one strip, from the group `first` on.
    fn cells(&self, tile: &Range<usize>, first: usize) -> Range<usize> {
        let strip_start = if first < self.strip { 0 } else { first };
        let len = self.strip.min(self.groups - strip_start);
        let start = self.first_token * self.groups + strip_start * self.tokens;
        start + tile.start * len + (first - strip_start) * tile.len()..start + tile.end * len
    }
}

#[derive(Clone, Copy)]
pub struct Block<'a> {
    layout: Layout,
    values: &'a [Group],
    pub tiles: &'a [Tile],
}

impl<'a> Block<'a> {
    pub fn tokens(self) -> Range<usize> {
        self.layout.first_token..self.layout.first_token + self.layout.tokens
    }

    /// If so, a tile has every column in one piece, and is narrow enough for any panel.
    pub fn has_few_tokens(self) -> bool {
        self.layout.tokens <= FEW
    }

    /// A tile's inputs from the start of a strip on.
    pub fn inputs(self, tile: &Tile, first_column: usize) -> Interleaved<'a> {
        Interleaved(&self.values[self.layout.cells(&tile.tokens, first_column / GROUP)])
    }
}

/// It is written before every job, so it shares no cache line with what the other threads read.
#[derive(Default)]
#[repr(align(128))]
pub struct Staging {
    values: Vec<Group>,
    /// Each with its tiles.
    blocks: Vec<(Layout, Range<usize>)>,
    tiles: Vec<Tile>,
}

impl Staging {
    /// `blocks` lie end to end from token 0, and `input` gives a token's `cols` values.
    pub fn fill<'x>(
        &mut self,
        (isa, pool): (Isa, &mut Pool),
        blocks: impl Iterator<Item = Range<usize>>,
        cols: usize,
        input: impl Fn(usize) -> &'x [f32] + Sync,
    ) {
        let groups = cols.div_ceil(GROUP);
        self.blocks.clear();
        self.tiles.clear();
        for (block, tokens) in blocks.enumerate() {
            let (is_widened, first) = (tokens.len() > FEW, self.tiles.len());
            let tiles = evenly(0..tokens.len(), widest_tile(isa, is_widened));
            self.tiles.extend(tiles.map(|tokens| Tile {
                block,
                tokens,
                least: LeastMagnitude::NONE,
            }));
            let strip = if is_widened { STRIP / GROUP } else { groups };
            let layout = Layout { first_token: tokens.start, tokens: tokens.len(), groups, strip };
            self.blocks.push((layout, first..self.tiles.len()));
        }
        let tokens = self.blocks.last().map_or(0, |(last, _)| last.first_token + last.tokens);
        let len = self.values.len().max(tokens * groups).max(1);
        self.values.resize(len, [0.0; GROUP]);

        let (values, blocks) = (Grid::new(&mut self.values, len), &self.blocks);
        let fill = |tile: &mut Tile| {
            let layout = blocks[tile.block].0;
            for (index, token) in tile.tokens.clone().enumerate() {
                let input = input(layout.first_token + token);
                tile.least = tile.least.min(least_magnitude(isa, input));
                for (strip, part) in input.chunks(layout.strip * GROUP).enumerate() {
                    let cells = layout.cells(&tile.tokens, strip * layout.strip);
                    // SAFETY: each tile has cells of its own.
                    interleave(part, index, unsafe { values.cells(0, cells) });
                }
            }
        };
        match tokens <= FEW {
            true => self.tiles.iter_mut().for_each(fill),
            false => pool.for_rows(&mut self.tiles, 1, |_, tile| fill(&mut tile[0])),
        }
    }

    pub fn blocks(&self) -> usize {
        self.blocks.len()
    }

    pub fn block(&self, index: usize) -> Block<'_> {
        let (layout, tiles) = self.blocks[index].clone();
        Block { layout, values: &self.values, tiles: &self.tiles[tiles] }
    }
}
