//! The kernel of each node that is a step by itself.

use samebits_decoder::batch::Token;
use samebits_decoder::ops::experts::greatest;
use samebits_decoder::ops::{Args, Linear};
use samebits_decoder::{Error, Node, Op, Spec};

use crate::pass::{Pass, Program};
use crate::project::Machine;
use crate::{elementwise, experts, smooth};

impl Pass {
    /// Computes one node into `out`, which has its length.
    pub(crate) fn single(
        &mut self,
        Program { model, inv_freq, schedule, .. }: &Program,
        node: &Node,
        tokens: &[Token],
        out: &mut [f32],
    ) -> Result<(), Error> {
        let (config, width) = (model.config(), node.shape.len_at(0));
        let whole = |index: usize| &self.buffers[schedule.buffer_of[node.inputs[index]]][..];
        let width_of = |index: usize| model.graph().nodes()[node.inputs[index]].shape.len_at(0);
        let input =
            |index: usize, row: usize| &whole(index)[row * width_of(index)..][..width_of(index)];
        if let (Op::ExpertMatvec(op), Some(weight)) = (node.op, model.matrix(node)) {
            let (linear, routes) =
                (Linear { weight, bias: model.vector(node) }, (whole(1), width_of(1), op.chosen));
            self.dispatch.project(&mut self.machine, &linear, whole(0), routes, out);
            return Ok(());
        }

        let Machine { isa, pool, weights } = &mut self.machine;
        let isa = *isa;
        let scale = |values: &mut [f32], factor: Option<f32>| {
            factor.into_iter().for_each(|factor| elementwise::multiply(isa, values, factor));
        };
        match (node.op, model.matrix(node), model.vector(node)) {
            (Op::Embed(embed), Some(table), _) => pool.for_rows(out, width, |row, out| {
                weights.read_row(isa, table, tokens[row].id as usize, out);
                scale(out, embed.scale);
            }),
            (Op::AddPosition(_), Some(table), _) => pool.for_rows(out, width, |row, out| {
                weights.read_row(isa, table, tokens[row].position, out);
                elementwise::add(isa, input(0, row), out);
            }),
            (Op::RmsNorm(norm), _, Some(gain)) => pool.for_rows(out, gain.len(), |row, out| {
                let x = &whole(0)[row * gain.len()..][..gain.len()];
                elementwise::rmsnorm(isa, x, gain, norm.eps, out);
            }),
            (Op::LayerNorm(norm), _, Some(gain)) => pool.for_rows(out, width, |row, out| {
                let bias = model.second_vector(node).unwrap_or_default();
                elementwise::layernorm(isa, input(0, row), gain, bias, norm.eps, out);
            }),
            (Op::Rope(rope), ..) => pool.for_rows(out, width, |row, out| {
                out.copy_from_slice(input(0, row));
                if rope.rotates {
                    let table = &self.table[row * 2 * inv_freq.len()..];
                    let [sin, cos] = [0, inv_freq.len()].map(|at| &table[at..][rope.pairs(config)]);
                    elementwise::rope(isa, out, config.head_dim(), sin, cos);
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
            // The reference's op. It could read neither a packed matrix nor this engine's cache.
            (op, None, vector) if op.window().is_none() => pool.for_rows(out, width, |row, out| {
                let mut args =
                    Args::new(config, (0..node.inputs.len()).map(|i| input(i, row)).collect());
                (args.token, args.position) = (tokens[row].id, tokens[row].position);
                (args.inv_freq, args.vector) = (inv_freq, vector);
                out.copy_from_slice(&op.run(&Spec, &args));
            }),
            _ => {
                return Err(Error::Backend(format!(
                    "it has no kernel for `{}` as it stands in this model; use the reference",
                    node.stage
                )));
            }
        }
        Ok(())
    }
}
