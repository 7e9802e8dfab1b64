//! The pass as a theory has it. Only what a record depends on is computed.

use std::ops::Range;

use samebits_decoder::ops::{Args, Linear};
use samebits_decoder::{Op, Ops, Slot, Stage};

use super::choices::{Choices, Table};
use super::scene::{Row, Scene, Site};
use super::term::Term;
use super::weights::Weights;
use crate::rounding::Rounding;

pub struct Pass<'a> {
    scene: &'a Scene<'a>,
    theory: &'a [Term],
    pub ops: Rounding,
    weights: &'a Weights,
    /// For each node, whether its readers get what they would with no theory and no noise.
    is_plain: Vec<bool>,
    shows_inside_attention: bool,
    rows: Vec<Vec<Option<Row>>>,
    tables: Vec<(Table, Row)>,
    /// About how many multiplications it has done.
    pub work: usize,
}

impl<'a> Pass<'a> {
    pub fn new(scene: &'a Scene<'a>, theory: &'a [Term], ops: Rounding) -> Pass<'a> {
        let (nodes, is_quiet) = (scene.nodes(), ops.seed == 0);
        let mut is_plain: Vec<bool> = Vec::with_capacity(nodes.len());
        for (node, &is_shown) in nodes.iter().zip(&scene.is_shown) {
            let is_spared = !theory.iter().any(|term| term.reaches(scene, node))
                && node.inputs.iter().all(|&input| is_plain[input]);
            is_plain.push(is_quiet && (is_shown || is_spared));
        }
        Pass {
            scene,
            theory,
            ops,
            weights: scene.weights((!is_quiet).then_some(scene.format)),
            is_plain,
            shows_inside_attention: scene.shows(Stage::Scores) || scene.shows(Stage::Probs),
            rows: vec![Vec::new(); nodes.len()],
            tables: Vec::new(),
            work: 0,
        }
    }

    /// Whether the theory has a say in what a node computes.
    pub fn reaches(&self, slot: Slot) -> bool {
        let node = &self.scene.nodes()[slot];
        self.theory.iter().any(|term| term.reaches(self.scene, node))
            || node.inputs.iter().any(|&input| !self.is_plain[input])
    }

    /// What later nodes read: the decoder's own values, where it showed them.
    fn read(&mut self, slot: Slot, position: usize) -> Row {
        let (scene, positions) = (self.scene, self.scene.positions());
        if self.is_plain[slot] {
            let cells = scene.plain[slot].get_or_init(|| vec![Default::default(); positions]);
            return cells[position].get_or_init(|| self.fetch(slot, position)).clone();
        }
        self.rows[slot].resize(positions, None);
        let row = self.rows[slot][position].clone().unwrap_or_else(|| self.fetch(slot, position));
        self.rows[slot][position].insert(row).clone()
    }

    fn fetch(&mut self, slot: Slot, position: usize) -> Row {
        match self.scene.records.get(self.scene.nodes()[slot].place(position)) {
            // A decoder may show a stage before it is rounded, or use it before it is.
            Ok(Some(shown)) => shown.into_iter().map(|x| self.ops.blur(x)).collect(),
            _ => self.compute(slot, position).into(),
        }
    }

    /// A node's result, from what it reads.
    pub fn compute(&mut self, slot: Slot, position: usize) -> Vec<f32> {
        let site = Site::new(self.scene, slot, position);
        let terms = self.theory.iter().filter(|term| term.applies(&site));
        let mut out = self.run(&site, terms.clone().filter(|term| term.scope.head().is_none()));
        for head in terms.clone().filter_map(|term| term.scope.head()) {
            let own = terms.clone().filter(|term| term.scope.head().is_none_or(|it| it == head));
            let (changed, len) = (self.run(&site, own), out.len() / site.config.heads);
            out[head * len..][..len].copy_from_slice(&changed[head * len..][..len]);
        }
        out.iter_mut().for_each(|x| *x = self.ops.blur(*x));
        out
    }

    fn run(&mut self, site: &Site, terms: impl Iterator<Item = &'a Term>) -> Vec<f32> {
        let mut choices = Choices::of_spec(site);
        terms.for_each(|term| term.choose(&mut choices, site));
        let mut out = match choices.is_skipped {
            true => self.read(choices.inputs[0], site.position).to_vec(),
            false => self.op(site, &choices),
        };
        if let Some((owner, times)) = choices.bias {
            let biased = out.iter_mut().zip(self.weights.vector(owner).unwrap_or_default());
            biased.for_each(|(x, &bias)| *x = self.ops.blur(*x) + self.ops.blur(bias) * times);
        }
        choices.edits.iter().for_each(|(edit, constant)| edit(&mut out, site, *constant));
        choices.stored.iter().for_each(|storage| storage.store(self.ops, &mut out));
        // An element costs as much as several multiplications in a matvec, and so does a row.
        self.work += 8 * out.len() + 1000;
        out
    }

    fn op(&mut self, site: &Site, choices: &Choices) -> Vec<f32> {
        let (ops, config, attention) = (self.ops, site.config, &choices.attention);
        let weights = choices.weight_type.map_or(self.weights, |it| self.scene.weights(Some(it)));
        let inputs: Vec<Row> =
            choices.inputs.iter().map(|&input| self.read(input, site.position)).collect();
        // Records of scores have the spec's layout, whatever the mask.
        let positions = match self.shows_inside_attention {
            true => site.last(site.window()),
            false => attention.seen.start..attention.seen.end.min(site.chunk.end),
        };
        let vector = weights.vector(choices.weights).filter(|_| !choices.drops_vector);
        let misread = choices
            .misreading
            .and_then(|reading| self.scene.weights(None).misread(choices.weights, reading));
        match (choices.op, choices.activation) {
            (Op::RmsNorm(_) | Op::LayerNorm(_), _) => {
                let gain = weights.vector(choices.weights).unwrap_or_default();
                let mut out = choices.norm.run(ops, &inputs[0], gain);
                let bias = weights.model.second_vector(site.node).filter(|_| !choices.drops_vector);
                let biased = out.iter_mut().zip(bias.unwrap_or_default());
                biased.for_each(|(x, &bias)| *x = ops.blur(*x) + ops.blur(bias));
                out
            }
            (Op::Matvec(_), _) if misread.is_some() => {
                self.work += 4 * weights.work(choices.weights);
                misread.map_or(Vec::new(), |it| {
                    ops.project(&Linear { weight: &it, bias: None }, &inputs[0])
                })
            }
            (Op::Matvec(_), _) => {
                self.work += weights.work(choices.weights);
                let mut x = inputs[0].to_vec();
                x.chunks_exact_mut(choices.terms_in_blocks_of).into_remainder().fill(0.0);
                match choices.is_transposed {
                    true => weights.project_transposed(ops, choices.weights, &x),
                    false => weights.project(ops, choices.weights, &x),
                }
            }
            (Op::Rope(_), _) => {
                let frequencies = self.frequencies(&choices.rope.table);
                choices.rope.run(ops, &inputs[0], config.head_dim(), &frequencies)
            }
            (Op::Scores(_), _) => {
                let keys = self.cached(choices, positions);
                attention.scores(ops, config, &inputs[0], &slices(&keys))
            }
            (Op::Softmax(_), _) => {
                attention.softmax(ops, &inputs[0], vector.unwrap_or_default(), positions)
            }
            (Op::Mix(_), _) => {
                let values = self.cached(choices, positions);
                attention.mix(config, &inputs[0], &slices(&values))
            }
            (Op::Swiglu(_), Some((activation, constant))) => {
                let element = |(&gate, &up): (&f32, &f32)| {
                    ops.blur(activation(gate.into(), up.into(), constant) as f32)
                };
                inputs[0].iter().zip(&*inputs[1]).map(element).collect()
            }
            (Op::Route(route), _) => {
                let is_as_many =
                    site.config.extensions.experts.iter().all(|it| it.chosen == route.chosen);
                let tied = self.scene.routing().get(&site.place()).filter(|_| is_as_many).cloned();
                route.to(
                    &ops,
                    &inputs[0],
                    &tied.unwrap_or_else(|| ops.choose(&inputs[0], route.chosen)),
                )
            }
            (op, _) => {
                if let Op::ExpertMatvec(it) = op {
                    self.work += weights.work(choices.weights) * it.chosen / inputs[1].len();
                }
                let mut args = Args::new(config, slices(&inputs));
                (args.token, args.position) =
                    (self.scene.records.tokens[site.position], site.position);
                (args.matrix, args.vector) =
                    (misread.as_ref().or(weights.matrix(choices.weights)), vector);
                op.run(&ops, &args)
            }
        }
    }

    fn cached(&mut self, choices: &Choices, positions: Range<usize>) -> Vec<Row> {
        self.work += positions.len() * (self.scene.config().q_dim() + 200);
        let row = |position| {
            let row = self.read(choices.inputs[1], position);
            let Some(storage) = choices.attention.cache else { return row };
            let mut stored = row.to_vec();
            storage.store(self.ops, &mut stored);
            stored.into()
        };
        positions.map(row).collect()
    }

    fn frequencies(&mut self, table: &Table) -> Row {
        let known = self.tables.iter().position(|(known, _)| known == table);
        let index = known.unwrap_or_else(|| {
            self.tables.push((table.clone(), table.frequencies(self.ops).into()));
            self.tables.len() - 1
        });
        self.tables[index].1.clone()
    }
}

fn slices(rows: &[Row]) -> Vec<&[f32]> {
    rows.iter().map(|row| &**row).collect()
}
