//! Making the changes of some edits to a node, just before the interpreter runs it.

use std::borrow::Cow;
use std::cell::RefCell;
use std::collections::HashMap;
use std::ops::Range;

use samebits_decoder::ops::attention::{Mix, Scores};
use samebits_decoder::ops::rope::Rope;
use samebits_decoder::ops::{Args, Matrix, State, Table};
use samebits_decoder::{Config, Model, Node, Op, Slot, Step};

use super::{Angle, Arithmetic, BlockReader, Change, Edit, Files, Location, Part, Site};

/// A node, and the edits that hold there.
type EditedNode = (Slot, Vec<usize>);

/// Any number of edits at once, for one model and one arithmetic.
#[derive(Clone, Default)]
pub struct Edits {
    pub list: Vec<Edit>,
    /// Whether the scores must have the spec's positions, as those in a decoder's records have.
    pub keeps_layout: bool,
    /// The nodes as they were before [`rewire`](Self::rewire), if that changed any.
    unwired: Vec<Node>,
    matrices: RefCell<HashMap<EditedNode, Option<Matrix>>>,
    tables: RefCell<Vec<(Table, Vec<f32>)>>,
}

/// The changes of one kind, in order.
macro_rules! each {
    ($changes:expr, $kind:ident) => {
        $changes.iter().filter_map(|it| if let Change::$kind(f) = it { Some(f) } else { None })
    };
}

impl Edits {
    pub fn new(list: Vec<Edit>, keeps_layout: bool) -> Edits {
        Edits { list, keeps_layout, ..Edits::default() }
    }

    /// Whether a token might see later ones.
    pub fn has_mask(&self) -> bool {
        self.list.iter().any(|edit| each!(edit.changes, Mask).next().is_some())
    }

    pub fn block_reader(&self) -> Option<BlockReader> {
        self.list.iter().flat_map(|edit| each!(edit.changes, Blocks)).next_back().copied()
    }

    /// The model to interpret, if it is wired otherwise.
    pub fn rewire(&mut self, model: &Model) -> Option<Model> {
        self.list.iter().find_map(|edit| each!(edit.changes, Wiring).next())?;
        let (nodes, mut rewired) = (model.graph().nodes(), model.clone());
        for (slot, node) in rewired.parts_mut().1.iter_mut().enumerate() {
            let edits = self.list.iter().filter(|it| it.reaches(&nodes[slot], model.config()));
            edits.flat_map(|it| each!(it.changes, Wiring)).for_each(|f| f(node, nodes, slot));
        }
        self.unwired = nodes.into();
        Some(rewired)
    }

    /// A node's result. `chunk` has the positions that were fed together with this one.
    pub fn run(
        &self,
        ops: &dyn Arithmetic,
        step: &Step,
        files: &Files,
        chunk: Range<usize>,
    ) -> Vec<f32> {
        let at = Location { layer: step.node.layer, position: step.position, chunk };
        let config = step.model.config();
        let reaching = (0..self.list.len()).filter(|&it| self.list[it].reaches(step.node, config));
        if reaching.clone().next().is_none() {
            return ops.run(step.node.op, &step.args(), Some(step));
        }
        let holding = reaching.filter(|&it| self.list[it].scope.has_position(&at));
        let head_of = |it: usize| self.list[it].scope.head();
        let result = |head: Option<usize>| {
            let is_here = |&it: &usize| head_of(it).is_none() || head_of(it) == head;
            let edits = Vec::from_iter(holding.clone().filter(is_here));
            let changes = Vec::from_iter(edits.iter().flat_map(|&it| &self.list[it].changes));
            let (mut step, mut node) = (*step, self.unwired.get(step.slot).cloned());
            if let Some(node) = &mut node {
                each!(changes, Wiring).for_each(|f| f(node, &self.unwired, step.slot));
                step.node = node;
            }
            let (op, args, at) = (step.node.op, &step.args(), at.clone());
            let site = Site { at, op, args, step: Some(&step), config, files, ops };
            let matrix = args.matrix.and_then(|matrix| {
                let (mut known, new) =
                    (self.matrices.borrow_mut(), || matrix_of(&changes, matrix, &site));
                known.entry((step.slot, edits)).or_insert_with(new).clone()
            });
            self.apply(&changes, site, matrix.as_ref())
        };
        let mut out = result(None);
        for head in holding.clone().filter_map(head_of) {
            let len = out.len() / config.heads;
            out[head * len..][..len].copy_from_slice(&result(Some(head))[head * len..][..len]);
        }
        out
    }

    /// Calls `with` on the site of an op that is asked for alone.
    pub fn alone<T>(ops: &dyn Arithmetic, op: Op, args: &Args, with: impl FnOnce(Site) -> T) -> T {
        let at = Location { layer: 0, position: args.position, chunk: 0..args.position + 1 };
        with(Site {
            at,
            op,
            args,
            step: None,
            config: &Config::default(),
            files: &Files::default(),
            ops,
        })
    }

    /// The result of a site's op, with these changes.
    pub fn apply(&self, changes: &[&Change], mut site: Site, matrix: Option<&Matrix>) -> Vec<f32> {
        let (mut op, mut args) = (site.op, site.args.clone());
        each!(changes, Op).for_each(|f| f(&mut op, &site));
        args.matrix = matrix.or(args.matrix);
        let inv_freq;
        if let Op::Rope(rope) = &mut op {
            (inv_freq, args.position) = self.angles(changes, rope, &site);
            args.inv_freq = &inv_freq;
        }
        site.op = op;

        let mut input = edited(changes, Part::FirstInput, args.inputs.first().copied(), &site);
        if each!(changes, Mask).next().is_some() {
            self.mask(changes, &site, input.to_mut(), &mut args.cached);
        }
        let vector = edited(changes, Part::Vector, args.vector, &site);
        let second_vector = edited(changes, Part::SecondVector, args.second_vector, &site);
        let cached = edited_history(changes, &args.cached, &site);
        args.inputs.iter_mut().take(1).for_each(|first| *first = &input);
        [args.vector, args.second_vector] =
            [&vector, &second_vector].map(|it| Some(&**it).filter(|it| !it.is_empty()));
        args.cached = cached.iter().map(|head| &**head).collect();
        if let Op::Scores(Scores { heads, .. }) | Op::Mix(Mix { heads, .. }) = &mut op
            && let Some(map) = each!(changes, HeadMap).next_back()
        {
            args.cached =
                (0..heads.query).map(|it| args.cached[map(*heads, it) % heads.kv]).collect();
            heads.kv = heads.query;
        }

        let mut out = match each!(changes, Bypass).any(|holds| holds(&site)) {
            true => input.to_vec(),
            false => (each!(changes, Formula).rev().find_map(|f| f(op, &args, &site)))
                .unwrap_or_else(|| site.ops.run(op, &args, site.step)),
        };
        of_part(changes, Part::Result).for_each(|f| f(&mut out, &site));
        out
    }

    /// The frequencies and the position with which a rotation gives the changed angles.
    fn angles(&self, changes: &[&Change], rope: &mut Rope, site: &Site) -> (Vec<f32>, usize) {
        let mut all = site.args.inv_freq[rope.first..].to_vec();
        if let Some(step) = site.step.filter(|_| each!(changes, Table).next().is_some()) {
            let mut table = step.frequencies.tables[usize::from(rope.first > 0)].clone();
            each!(changes, Table).for_each(|f| f(&mut table, site));
            let mut known = self.tables.borrow_mut();
            let index = known.iter().position(|it| it.0 == table).unwrap_or(known.len());
            if index == known.len() {
                known.push((table.clone(), site.ops.frequencies_of(&table)));
            }
            all.clone_from(&known[index].1);
        }
        (rope.first, rope.pairs) = (0, rope.pairs.min(all.len()));
        if each!(changes, Angle).next().is_none() {
            return (all, site.at.position);
        }
        let angle = |frequency| {
            let mut angle = Angle { position: site.at.position as f32, frequency };
            each!(changes, Angle).for_each(|f| f(&mut angle, site));
            angle.position * angle.frequency
        };
        (all.into_iter().map(angle).collect(), 1)
    }

    /// The scores and the mix read any further positions that are seen, and softmax hides the unseen.
    fn mask<'a>(
        &self,
        changes: &[&Change],
        site: &Site<'a>,
        scores: &mut [f32],
        cached: &mut Vec<&'a [f32]>,
    ) {
        let usual = site.last(site.window());
        let seen = each!(changes, Mask).fold(usual.clone(), |seen, f| f(seen, site));
        let read = match self.keeps_layout {
            true => usual,
            false => usual.start.min(seen.start)..usual.end.max(seen.end).min(site.at.chunk.end),
        };
        match (site.op, site.step) {
            (Op::Softmax(softmax), _) => {
                let len = (scores.len() / softmax.heads).max(1);
                let all = scores.chunks_mut(len).flat_map(|head| (read.start..).zip(head));
                all.filter(|(at, _)| !seen.contains(at))
                    .for_each(|(_, it)| *it = f32::NEG_INFINITY);
            }
            (_, Some(step)) => *cached = step.history().at(read),
            _ => {}
        }
    }
}

fn of_part<'a>(
    changes: &'a [&Change],
    part: Part,
) -> impl Iterator<Item = &'a (dyn Fn(&mut Vec<f32>, &Site) + Send + Sync)> {
    changes.iter().filter_map(move |change| match change {
        Change::Values(of, f) if *of == part => Some(&**f),
        _ => None,
    })
}

fn edited<'a>(
    changes: &[&Change],
    part: Part,
    values: Option<&'a [f32]>,
    site: &Site,
) -> Cow<'a, [f32]> {
    let mut values = Cow::from(values.unwrap_or_default());
    of_part(changes, part).for_each(|f| f(values.to_mut(), site));
    values
}

fn edited_history<'a>(
    changes: &[&Change],
    heads: &[&'a [f32]],
    site: &Site,
) -> Vec<Cow<'a, [f32]>> {
    let mut all = Vec::from_iter(heads.iter().map(|&head| Cow::from(head)));
    let State::History { heads: geometry, .. } = site.op.state() else { return all };
    for f in of_part(changes, Part::Cached) {
        for first in (0..heads[0].len()).step_by(geometry.dim) {
            let within = first..first + geometry.dim;
            let mut row = Vec::from_iter(all.iter().flat_map(|it| &it[within.clone()]).copied());
            f(&mut row, site);
            let parts = all.iter_mut().zip(row.chunks(geometry.dim));
            parts.for_each(|(head, part)| head.to_mut()[within.clone()].copy_from_slice(part));
        }
    }
    all
}

fn matrix_of(changes: &[&Change], matrix: &Matrix, site: &Site) -> Option<Matrix> {
    let reader = each!(changes, Blocks).next_back().filter(|_| matrix.encoding().is_quantised());
    let misread = reader.and_then(|read| {
        let rows =
            (0..matrix.rows()).flat_map(|row| read(matrix.encoding(), &matrix.row_bytes(row)));
        Matrix::from_f32(matrix.cols(), rows.collect()).ok()
    });
    each!(changes, Matrix)
        .fold(misread, |last, f| f(last.as_ref().unwrap_or(matrix), site).or(last))
}
