//! The interpreter gives the stages of the written-out pass, with the same names, order and bits.

use proptest::prelude::*;
use proptest::test_runner::{RngAlgorithm, RngSeed, TestRng};

use super::*;
use crate::{Digest, Engine, Error, Graph, Model, Node, Reference, Tensor, llama};

fn config([half_dim, group, kv_heads, layers]: [usize; 4], [qkv_bias, tied]: [bool; 2]) -> Config {
    let (heads, hidden) = (group * kv_heads, 2 * half_dim * group * kv_heads);
    let (intermediate, vocab, context, eps, theta) = (hidden + 3, 11, 16, 1e-5, 1e4);
    let sizes = Config { hidden, intermediate, layers, heads, kv_heads, ..Config::default() };
    Config { vocab, context, eps, theta, qkv_bias, tied, ..sizes }
}

/// Every stage of `tokens` on seeded weights: from the interpreter, and from the written-out pass.
fn both_passes(graph: Graph, tokens: &[u32]) -> [Vec<(Place, Digest)>; 2] {
    let (mut weights, config) = (Weights::default(), graph.config().clone());
    let mut rng = TestRng::deterministic_rng(RngAlgorithm::ChaCha);
    let model = Model::load(graph, |weight| {
        let (name, len) = (weight.name.clone(), weight.shape.iter().product());
        let values: Vec<f32> = (0..len).map(|_| rng.next_u32() as i32 as f32 / 2e9).collect();
        let &[_, cols] = &weight.shape[..] else {
            weights.vectors.insert(name, values.clone());
            return Ok::<_, Error>(Tensor::Vector(values.into()));
        };
        let matrix = Matrix::from_f32(cols, values)?;
        weights.matrices.insert(name, matrix.clone());
        Ok(Tensor::Matrix(matrix))
    });

    let (mut interpreted, mut written) = (Vec::new(), Vec::new());
    let mut see = |place, values: &[f32]| interpreted.push((place, Digest::of_floats(values)));
    Reference::new(model.unwrap()).feed(tokens, &mut see).unwrap();
    let mut cache = vec![vec![KvHead::default(); config.kv_heads]; config.layers];
    for (position, &token) in tokens.iter().enumerate() {
        forward((&config, &weights), &mut cache, (token, position), &mut |place, values| {
            written.push((place, Digest::of_floats(values)));
        });
    }
    [interpreted, written]
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 64,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Default::default()
    })]

    #[test]
    fn the_interpreter_gives_every_stage_of_the_written_pass(
        sizes in prop::array::uniform4(1..4usize),
        options: [bool; 2],
        tokens in prop::collection::vec(0..11u32, 1..6),
    ) {
        let graph = Graph::new(config(sizes, options), llama).unwrap();
        let [interpreted, written] = both_passes(graph, &tokens);
        prop_assert_eq!(interpreted, written);
    }
}

fn edited_llama(edit: impl FnOnce(&mut Vec<Node>)) -> Result<Graph, Error> {
    Graph::new(config([2, 2, 1, 1], [false; 2]), |config| {
        let mut nodes = llama(config);
        edit(&mut nodes);
        nodes
    })
}

#[test]
fn a_miswired_list_differs_from_the_written_pass_at_that_node() {
    let swap_gate_and_up = |nodes: &mut Vec<Node>| {
        nodes.iter_mut().find(|node| node.stage == MlpAct).unwrap().inputs.reverse();
    };
    let [interpreted, written] = both_passes(edited_llama(swap_gate_and_up).unwrap(), &[1]);
    let first = interpreted.iter().zip(&written).find(|(a, b)| a != b).unwrap();
    assert_eq!(first.0.0, Place::new(0, 0, MlpAct));
}

#[test]
fn a_list_out_of_order_is_refused() {
    assert!(edited_llama(|nodes| nodes.swap(2, 3)).is_err());
    assert!(edited_llama(|nodes| nodes[1].inputs[0] = 1).is_err());
    assert!(edited_llama(|nodes| _ = nodes.pop()).is_err());
}
