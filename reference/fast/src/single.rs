//! Each node that is a step by itself: on its kernel, or else on the reference's op.

use samebits_decoder::batch::{Token, row_len};
use samebits_decoder::ops::experts::greatest;
use samebits_decoder::ops::{Linear, Matrix};
use samebits_decoder::{Node, Op, Slot, Spec};

use crate::cache::Memory;
use crate::pass::{Pass, Program};
use crate::project::Machine;
use crate::{elementwise, experts, smooth};

impl Pass {
    /// Computes one node into `out`, which has its length. Returns false if it has no kernel.
    pub(crate) fn on_its_kernel(
        &mut self,
        Program { model, schedule, ropes, .. }: &Program,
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

        let Machine { isa, pool, weights } = &mut self.machine;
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
            (Op::RmsNorm(norm), _, Some(gain)) if norm.width == gain.len() => {
                pool.for_rows(out, gain.len(), |row, out| {
                    let x = &whole(0)[row * gain.len()..][..gain.len()];
                    elementwise::rmsnorm(isa, x, gain, norm.eps, out);
                })
            }
            (Op::LayerNorm(norm), _, Some(gain)) => pool.for_rows(out, width, |row, out| {
                let bias = model.vectors(node).nth(1).unwrap_or_default();
                elementwise::layernorm(isa, input(0, row), gain, bias, norm.eps, out);
            }),
            (Op::Rope(rope), ..) => pool.for_rows(out, width, |row, out| {
                out.copy_from_slice(input(0, row));
                if let Some(table) = ropes.iter().position(|known| *known == rope) {
                    let (sin, cos) =
                        self.tables[table][row * 2 * rope.pairs..].split_at(rope.pairs);
                    elementwise::rope(isa, out, rope.head_dim, sin, cos);
                }
            }),
            (Op::Residual(residual), ..) => pool.for_rows(out, width, |row, out| {
                out.copy_from_slice(input(1, row));
                scale(out, residual.scale);
                elementwise::add(isa, input(0, row), out);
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
                let chosen = || greatest(input(0, row), route.chosen);
                experts::route(isa, input(0, row), chosen, route.weighting, out);
            }),
            (Op::Combine(combine), ..) => pool.for_rows(out, width, |row, out| {
                out.fill(0.0);
                let route = input(1, row);
                for (expert, result) in
                    greatest(route, combine.chosen).zip(input(0, row).chunks(width))
                {
                    experts::add_weighted(isa, route[expert], result, out);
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
            let mut all = vec![0.0; packed.rows * packed.cols];
            let rows = all.chunks_mut(packed.cols).enumerate();
            rows.for_each(|(row, out)| weights.read_row(*isa, packed, row, out));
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
