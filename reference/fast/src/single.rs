//! Each node that is a step by itself: on its kernel, or else on the reference's op.

use std::iter::repeat;

use samebits_decoder::batch::{Token, row_len};
use samebits_decoder::float::Num;
use samebits_decoder::ops::{Linear, Matrix};
use samebits_decoder::{Node, Op, Ops, Slot, Spec};

use crate::cache::Memory;
use crate::elementwise::NORMED_ROWS;
use crate::experts::greatest;
use crate::pass::{Pass, Program};
use crate::project::Machine;
use crate::{elementwise, experts, gates, smooth};

impl Pass {
    /// Computes one node into `out`, which has its length. Returns false if it has no kernel.
    pub(crate) fn on_its_kernel(
        &mut self,
        Program { model, schedule, ropes, ones, .. }: &Program,
        node: &Node,
        tokens: &[Token],
        out: &mut [f32],
    ) -> bool {
        let width = node.shape.len_at(0);
        let whole = |index: usize| &self.buffers[schedule.buffer_of[node.inputs[index]]][..];
        let width_of = |index: usize| model.graph().nodes()[node.inputs[index]].shape.len_at(0);
        let input =
            |index: usize, row: usize| &whole(index)[row * width_of(index)..][..width_of(index)];
        if let (Op::ExpertMatvec(op), Some(weight)) = (node.op, model.matrix(node)) {
            let (linear, routes) =
                (Linear { weight, bias: model.vector(node) }, (whole(1), width_of(1), op.chosen));
            self.dispatch.project(&mut self.machine, &linear, whole(0), routes, out);
            return true;
        }

        let Machine { isa, pool, weights, .. } = &mut self.machine;
        let isa = *isa;
        let scale = |values: &mut [f32], factor: Option<f32>| {
            factor.into_iter().for_each(|factor| elementwise::multiply(isa, values, factor));
        };
        match (node.op, model.matrix(node), model.vector(node)) {
            _ if node.shape.window() > 1 => return false,
            (Op::Embed(embed), Some(table), _) => pool.for_rows(out, width, |row, out| {
                weights.read_row(isa, table, tokens[row].id as usize, out);
                scale(out, embed.scale);
            }),
            (Op::AddPosition(_), Some(table), _) => pool.for_rows(out, width, |row, out| {
                weights.read_row(isa, table, tokens[row].position, out);
                elementwise::add(isa, input(0, row), out);
            }),
            (Op::RmsNorm(norm), _, gain) => pool.for_rows(out, NORMED_ROWS * width, |task, out| {
                let x = &whole(0)[task * NORMED_ROWS * width..][..out.len()];
                let gains = gain.unwrap_or_else(|| &ones[..norm.width]);
                elementwise::rmsnorm(isa, x, norm.width, gains, norm.eps, out);
            }),
            (Op::L2Norm(norm), ..) => pool.for_rows(out, width, |row, out| {
                gates::l2norm(isa, input(0, row), norm.width, norm.eps, out);
                scale(out, norm.scale);
            }),
            (Op::LayerNorm(norm), _, Some(gain)) => pool.for_rows(out, width, |row, out| {
                let bias = model.vectors(node).nth(1).unwrap_or_default();
                elementwise::layernorm(isa, input(0, row), gain, bias, norm.eps, out);
            }),
            (Op::Rope(rope), ..) => pool.for_rows(out, width, |row, out| {
                out.copy_from_slice(input(0, row));
                if let Some(table) = ropes.iter().position(|known| *known == rope) {
                    let (sin, cos) =
                        self.tables[table][row * 2 * rope.pairs..].split_at(rope.pairs);
                    elementwise::rope(isa, rope, input(0, row), out, sin, &cos[..rope.pairs]);
                }
            }),
            (Op::Residual(residual), ..) => pool.for_rows(out, width, |row, out| {
                out.copy_from_slice(input(1, row));
                scale(out, residual.scale);
                elementwise::add(isa, input(0, row), out);
            }),
            (Op::Add(_), ..) => pool.for_rows(out, width, |row, out| {
                out.copy_from_slice(input(1, row));
                elementwise::add(isa, input(0, row), out);
            }),
            (Op::Multiply(_), ..) => pool.for_rows(out, width, |row, out| {
                gates::product(isa, input(0, row), input(1, row), out);
            }),
            (Op::Scale(op), _, vector) => pool.for_rows(out, width, |row, out| {
                out.copy_from_slice(input(0, row));
                scale(out, Some(op.factor(&Spec, tokens[row].position, vector)));
            }),
            (Op::Split(op), ..) => pool.for_rows(out, width, |row, out| {
                for (out, period) in out.chunks_mut(op.len).zip(input(0, row).chunks(op.period)) {
                    out.copy_from_slice(&period[op.first..][..op.len]);
                }
            }),
            (Op::Join(op), ..) => pool.for_rows(out, width, |row, mut out| {
                for (part, index) in
                    (0..op.parts).flat_map(|it| repeat(it).zip(0..node.inputs.len()))
                {
                    let share = op.share(input(index, row), index + 1 == node.inputs.len(), part);
                    out.split_off_mut(..share.len())
                        .into_iter()
                        .for_each(|it| it.copy_from_slice(share));
                }
            }),
            (Op::Silu(_), ..) => {
                pool.for_rows(out, width, |row, out| gates::silu(isa, input(0, row), out))
            }
            (Op::Sigmoid(_), ..) => pool.for_rows(out, width, |row, out| {
                let gated = if node.inputs.len() > 1 { input(1, row) } else { &[] };
                gates::sigmoid(isa, input(0, row), gated, out);
            }),
            (Op::SquaredRelu(_), ..) => {
                pool.for_rows(out, width, |row, out| gates::squared_relu(isa, input(0, row), out))
            }
            // These two have only a value for each head.
            (Op::TimeStep(op), _, Some(bias)) => pool.for_rows(out, width, |row, out| {
                let pairs = input(0, row).iter().zip(bias);
                out.iter_mut()
                    .zip(pairs)
                    .for_each(|(out, (&x, &bias))| *out = op.of(&isa, x, bias));
            }),
            (Op::Decay(_), _, Some(rates)) => pool.for_rows(out, width, |row, out| {
                let pairs = input(0, row).iter().zip(rates);
                out.iter_mut()
                    .zip(pairs)
                    .for_each(|(out, (&step, &rate))| *out = isa.decay(step, rate));
            }),
            (Op::SigmoidRoute(op), _, bias) => pool.for_rows(out, width, |row, out| {
                gates::sigmoid(isa, input(0, row), &[], out);
                bias.into_iter().for_each(|bias| elementwise::add(isa, bias, out));
                let chosen = op.choose(&isa, out);
                out.copy_from_slice(&op.to(&isa, input(0, row), &chosen));
            }),
            (Op::Swiglu(_), ..) => pool.for_rows(out, width, |row, out| {
                elementwise::swiglu(isa, input(0, row), input(1, row), out);
            }),
            (Op::Gelu(gelu), ..) => pool.for_rows(out, width, |row, out| {
                let up = if node.inputs.len() > 1 { input(1, row) } else { &[] };
                smooth::gelu(isa, gelu.is_tanh, input(0, row), up, out);
            }),
            (Op::ClampedGlu(glu), ..) => pool.for_rows(out, width, |row, out| {
                smooth::clamped_glu(isa, input(0, row), input(1, row), glu.limit, glu.slope, out);
            }),
            (Op::Route(route), ..) => pool.for_rows(out, width, |row, out| {
                let chosen = || greatest(isa, input(0, row), route.chosen);
                experts::route(isa, input(0, row), chosen, route.weighting, out);
            }),
            (Op::Combine(combine), _, factors) => pool.for_rows(out, width, |row, out| {
                out.fill(0.0);
                let route = input(1, row);
                for (expert, result) in
                    greatest(isa, route, combine.chosen).zip(input(0, row).chunks(width))
                {
                    let scaled = factors.map(|all| (Spec.num(route[expert]) * all[expert]).get());
                    experts::add_weighted(isa, scaled.unwrap_or(route[expert]), result, out);
                }
            }),
            (Op::Softcap(op), ..) => pool.for_rows(out, width, |row, out| {
                out.copy_from_slice(input(0, row));
                smooth::softcap(isa, out, op.cap);
            }),
            (Op::Divide(op), ..) => pool.for_rows(out, width, |row, out| {
                out.copy_from_slice(input(0, row));
                elementwise::divide(isa, out, op.divisor);
            }),
            _ => return false,
        }
        true
    }

    /// The tokens go one after another, since each may change the node's state.
    pub(crate) fn on_the_reference(
        &mut self,
        program: &Program,
        slot: Slot,
        tokens: &[Token],
        memories: &mut [Memory],
        out: &mut [f32],
    ) {
        let (node, Machine { isa, weights, .. }) = (program.node(slot), &self.machine);
        if let Some(packed) =
            program.model.matrix(node).filter(|_| !self.unpacked.contains_key(&slot))
        {
            let all = weights.unpack(*isa, packed);
            self.unpacked.extend(Matrix::from_f32(packed.cols, all).map(|it| (slot, it)));
        }
        for (row, (token, out)) in
            tokens.iter().zip(out.chunks_mut(row_len(node, tokens))).enumerate()
        {
            let input = |&input: &Slot| {
                let rows = &self.buffers[program.schedule.buffer_of[input]];
                &rows[rows.len() / tokens.len() * row..]
                    [..program.node(input).shape.len_at(token.position)]
            };
            let mut args = program.model.args(node, node.inputs.iter().map(input).collect());
            args.inv_freq =
                &program.factors.frequencies(token.sequence, &program.frequencies).values;
            (args.token, args.position) = (token.id, token.position);
            args.matrix = self.unpacked.get(&slot);
            let cache = &mut memories[token.sequence].others;
            cache.remember(slot, node.op, args.inputs.get(1).copied().unwrap_or_default());
            cache.carry(&Spec, slot, node.op, &args);
            let result = node.op.run(&Spec, &cache.with_state(slot, node.op, args));
            out[..result.len()].copy_from_slice(&result);
        }
    }
}
