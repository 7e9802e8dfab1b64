//! A model's nodes as steps for the kernels, and the buffers that hold their results.

use std::ops::Range;

use samebits_decoder::batch::{assign_buffers, last_readers};
use samebits_decoder::ops::State;
use samebits_decoder::ops::attention::Scores;
use samebits_decoder::{Graph, Node, Op, Slot};

/// The most projections that one job computes.
const MAX_JOINED: usize = 4;

/// One or more neighbouring nodes.
#[derive(Debug, PartialEq)]
pub enum Step {
    /// A node by itself: on its kernel if it has one, and otherwise on the reference's op.
    Single(Slot),
    /// Projections of one input, as a single job for the threads.
    Project(Range<Slot>),
    /// The gate at this slot, the up projection and their SwiGLU, which alone reads them.
    Gated(Slot),
    /// Adds the keys and the values of the attention that starts at this slot to some of a
    /// sequence's head caches.
    Remember(Slot, Range<usize>),
    /// The scores at this slot, with their softmax and the mix. Only the mix has a buffer.
    Attend(Slot, Range<usize>, Scores),
    /// Every state has taken the tokens in. From here on, only those whose results are wanted need
    /// computing. These are the results that later steps read.
    DropUnread(Vec<Slot>),
}

pub struct Schedule {
    pub steps: Vec<Step>,
    /// For each node, the buffer of its result.
    pub buffer_of: Vec<usize>,
    pub buffers: usize,
    /// So many nodes come before [`Step::DropUnread`].
    pub for_every_token: usize,
    /// The sizes of a key and of a value in each of a sequence's head caches.
    pub head_dims: Vec<[usize; 2]>,
}

impl Schedule {
    pub fn new(graph: &Graph) -> Schedule {
        let (nodes, last_reader) = (graph.nodes(), last_readers(graph.nodes()));
        let (steps, buffer_of, head_dims) = Default::default();
        let mut schedule =
            Schedule { steps, buffer_of, buffers: 0, for_every_token: nodes.len(), head_dims };
        // The first step that no state waits for, and its first node.
        let (mut runs, mut first, mut tail) = (Vec::new(), 0, (0, 0));
        while first < nodes.len() {
            let known = schedule.head_dims.len();
            let (step, slots) = schedule.step_at(first, nodes, &last_reader);
            if let Step::Attend(_, caches, _) = &step {
                if caches.start == known {
                    schedule.steps.push(Step::Remember(first, caches.clone()));
                    tail = (schedule.steps.len(), first);
                }
            } else if nodes[first].op.state() != State::None {
                tail = (schedule.steps.len() + 1, slots.end);
            }
            first = slots.end;
            schedule.steps.push(step);
            runs.push(slots);
        }
        (schedule.buffer_of, schedule.buffers) = assign_buffers(nodes, &runs);

        let (step, first) = tail;
        let still_needed = Vec::from_iter((0..first).filter(|&slot| last_reader[slot] >= first));
        if still_needed.iter().all(|&slot| nodes[slot].shape.window() == 1) {
            schedule.steps.insert(step, Step::DropUnread(still_needed));
            schedule.for_every_token = first;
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
            && (a.heads.query, a.heads.kv, a.window) == (b.heads.query, b.heads.kv, b.window)
            && (softmax.inputs[0], mix.inputs[0]) == (first, first + 1)
            && last_reader[first..first + 2] == [first + 1, first + 2]
        {
            // §X56: a layer may read the keys and the values of an earlier one.
            let cached =
                |at: Slot| [at, at + 2].map(|it| (nodes[it].inputs[1], nodes[it].op.state()));
            let shared = self.steps.iter().find_map(|step| match step {
                Step::Remember(at, caches) if cached(*at) == cached(first) => Some(caches.clone()),
                _ => None,
            });
            let caches = shared.unwrap_or_else(|| {
                let caches = self.head_dims.len()..self.head_dims.len() + a.heads.kv;
                self.head_dims.resize(caches.end, [a.heads.dim, b.heads.dim]);
                caches
            });
            return (Step::Attend(first, caches, a), first..first + 3);
        }
        (Step::Single(first), first..first + 1)
    }
}
