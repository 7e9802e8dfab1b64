//! A model's nodes as steps for the kernels, and the buffers that hold their results.

use std::ops::Range;

use samebits_decoder::batch::{assign_buffers, last_readers};
use samebits_decoder::ops::attention::Scores;
use samebits_decoder::{Graph, Node, Op, Slot};

/// The most projections that one job computes.
const MAX_JOINED: usize = 3;

/// One or more neighbouring nodes.
#[derive(Debug, PartialEq)]
pub enum Step {
    /// A node by itself: on its kernel if it has one, and otherwise on the reference's op.
    Single(Slot),
    /// Projections of one input, as a single job for the threads.
    Project(Range<Slot>),
    /// The gate at this slot, the up projection and their SwiGLU, which alone reads them.
    Gated(Slot),
    /// The scores at `first`, with their softmax and the mix. Only the mix has a buffer.
    Attend {
        first: Slot,
        /// Which of a sequence's caches it uses.
        cache: usize,
        scores: Scores,
        /// For the model's last attention: the results that it and later steps read. From here on,
        /// only tokens whose logits are wanted need computing.
        still_needed: Option<Vec<Slot>>,
    },
}

pub struct Schedule {
    pub steps: Vec<Step>,
    /// For each node, the buffer of its result.
    pub buffer_of: Vec<usize>,
    pub buffers: usize,
    /// The number of `Attend` steps.
    pub caches: usize,
}

impl Schedule {
    pub fn new(graph: &Graph) -> Schedule {
        let (nodes, last_reader) = (graph.nodes(), last_readers(graph.nodes()));
        let mut schedule =
            Schedule { steps: Vec::new(), buffer_of: Vec::new(), buffers: 0, caches: 0 };
        let (mut runs, mut first) = (Vec::new(), 0);
        while first < nodes.len() {
            let (step, slots) = schedule.step_at(first, nodes, &last_reader);
            first = slots.end;
            schedule.steps.push(step);
            runs.push(slots);
        }
        (schedule.buffer_of, schedule.buffers) = assign_buffers(nodes, &runs);

        let last = schedule.steps.iter_mut().rfind(|step| matches!(step, Step::Attend { .. }));
        if let Some(Step::Attend { first, still_needed, .. }) = last {
            *still_needed = Some((0..*first).filter(|&slot| last_reader[slot] >= *first).collect());
        }
        schedule
    }

    /// The step that starts at the node `first`, and its nodes.
    fn step_at(
        &mut self,
        first: Slot,
        nodes: &[Node],
        last_reader: &[Slot],
    ) -> (Step, Range<Slot>) {
        let projects_the_same =
            |node: &&Node| matches!(node.op, Op::Matvec(_)) && node.inputs == nodes[first].inputs;
        let joined = nodes[first..].iter().take(MAX_JOINED).take_while(projects_the_same).count();
        if joined == 2
            && let Some(product) = nodes.get(first + 2)
            && matches!(product.op, Op::Swiglu(_))
            && product.inputs == [first, first + 1]
            && last_reader[first..first + 2] == [first + 2; 2]
            && nodes[first].shape == nodes[first + 1].shape
        {
            return (Step::Gated(first), first..first + 3);
        }
        if joined > 0 {
            return (Step::Project(first..first + joined), first..first + joined);
        }
        if let [scores, softmax, mix, ..] = &nodes[first..]
            && let (Op::Scores(a), Op::Softmax(_), Op::Mix(b)) = (scores.op, softmax.op, mix.op)
            && (a.window, softmax.inputs[0], mix.inputs[0]) == (b.window, first, first + 1)
            && last_reader[first..first + 2] == [first + 1, first + 2]
        {
            let cache = self.caches;
            self.caches += 1;
            return (
                Step::Attend { first, cache, scores: a, still_needed: None },
                first..first + 3,
            );
        }
        (Step::Single(first), first..first + 1)
    }
}
