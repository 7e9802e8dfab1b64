//! The fast engine gives the reference's bits at every stage, whatever the shape and the values.

mod common;

use proptest::prelude::*;
use proptest::test_runner::{RngAlgorithm, RngSeed, TestRng};
use samebits_decoder::float::canonical_bits;
use samebits_decoder::ops::attention::{Heads, Mix, Scores, Softmax};
use samebits_decoder::ops::mlp::{ClampedGlu, Gelu};
use samebits_decoder::ops::wiring::{Add, Join, Multiply, Split};
use samebits_decoder::ops::{Args, Encoding, Matrix, reduce};
use samebits_decoder::{
    Activation, Builder, Config, Digest, Engine, Error, Experts, Graph, Model, Node, Op, Place,
    Reference, Routing, Sequences, Spec, Stage, Tensor, Weight, Weighting, llama, own_stages,
};
use samebits_fast::{Fast, Isa, Options};

/// Draws each tensor with an ordinary exponent or, one time in `odd_one_in`, an extreme one.
struct Random {
    rng: TestRng,
    odd_one_in: u32,
}

impl Random {
    fn bits(&mut self, len: usize) -> Vec<u16> {
        const EXTREMES: [(u32, u32); 6] =
            [(0, 3), (0, 128), (10, 30), (55, 75), (170, 190), (250, 256)];
        let (low, high) = match self.rng.next_u32() % self.odd_one_in {
            0 => EXTREMES[self.rng.next_u32() as usize % EXTREMES.len()],
            _ => (121, 128),
        };
        let draw = |_| match self.rng.next_u32() {
            zero if zero % 16 == 0 => zero >> 16 & 0x8000,
            bits => bits >> 16 & 0x807F | (low + (bits >> 4) % (high - low)) << 7,
        };
        (0..len).map(draw).map(|bits| bits as u16).collect()
    }

    /// Weights that can be compacted. The few that need a patch lie close together.
    fn nearly_in_one_window(&mut self, len: usize) -> Vec<u16> {
        let (mut bits, odd) = (self.bits(len), self.rng.next_u32() as usize);
        let least = bits.iter().map(|bits| bits & 0x7F80).max().unwrap().saturating_sub(10 << 7);
        bits.iter_mut().for_each(|bits| *bits = *bits & 0x8000 | (*bits & 0x7FFF).max(least));
        for _ in 0..len.div_ceil(1024) {
            let at = (odd + self.rng.next_u32() as usize % 200) % len;
            bits[at] = self.rng.next_u32() as u16 & [0x8000, 0xBFFF, 0xC7FF][at % 3];
        }
        bits
    }

    /// Without their second bit, the odd bytes make f16 scales that are finite and below 2.
    fn blocks(&mut self, len: usize) -> Vec<u8> {
        let mask = if self.rng.next_u32().is_multiple_of(self.odd_one_in) { 0xFF } else { 0xAF };
        (0..len)
            .map(|at| self.rng.next_u32() as u8 & if at % 2 == 1 { mask } else { 0xFF })
            .collect()
    }

    fn one_in(&mut self, count: u32) -> bool {
        self.rng.next_u32().is_multiple_of(count)
    }

    /// Turns on some of what the later families add.
    fn extend(&mut self, config: &mut Config) {
        let head_dim = config.head_dim();
        let more = &mut config.extensions;
        for (constant, value) in [
            (&mut more.rope_gain, 1.3),
            (&mut more.local_theta, 100.0),
            (&mut more.embed_scale, 12.0),
            (&mut more.score_scale, 0.3),
            (&mut more.score_cap, 2.0),
            (&mut more.residual_scale, 0.22),
            (&mut more.logit_divisor, 6.0),
            (&mut more.logit_cap, 3.0),
        ] {
            *constant = self.one_in(3).then_some(value);
        }
        more.rotary_dim = self.one_in(3).then_some(head_dim / 4 * 2);
        more.sinks = self.one_in(3);
        more.activation = match self.rng.next_u32() % 4 {
            0 => Activation::Silu,
            1 => Activation::Clamped(ClampedGlu { limit: 1.5, slope: 1.702 }),
            other => Activation::Gelu(Gelu { is_tanh: other == 2 }),
        };
        let count = 1 + self.rng.next_u32() as usize % 5;
        let weightings = [Weighting::AmongChosen, Weighting::AmongAll, Weighting::Renormalised];
        more.experts = self.one_in(2).then(|| Experts {
            count,
            chosen: 1 + self.rng.next_u32() as usize % count,
            intermediate: config.intermediate,
            routing: Routing::Softmax(weightings[self.rng.next_u32() as usize % 3]),
            shared: self.rng.next_u32() as usize % 3 * 20,
            dense: Vec::from_iter(self.one_in(3).then_some(1)),
        });
        // Rows that can be whole blocks.
        if self.one_in(2) {
            more.head_dim = Some(head_dim);
            config.hidden = if self.one_in(2) { 256 } else { 96 };
        }
    }

    fn tensor(&mut self, weight: &Weight) -> Result<Tensor, Error> {
        let widened = |bits: Vec<u16>| bits.into_iter().map(reduce::widen).collect();
        match weight.shape[..] {
            [rows, cols] => self.matrix(rows, cols).map(Tensor::Matrix),
            _ => Ok(Tensor::Vector(widened(self.bits(weight.shape[0])))),
        }
    }

    fn matrix(&mut self, rows: usize, cols: usize) -> Result<Matrix, Error> {
        let encoding = Encoding::ALL[self.rng.next_u32() as usize % Encoding::ALL.len()];
        if let Some(row) =
            encoding.bytes(cols).filter(|_| encoding.is_quantised() || encoding == Encoding::F16)
        {
            return Matrix::from_bytes(cols, encoding, self.blocks(rows * row));
        }
        if self.one_in(2) {
            return Matrix::from_bf16(cols, self.nearly_in_one_window(rows * cols));
        }
        let bits = self.bits(rows * cols);
        if !self.rng.next_u32().is_multiple_of(4) {
            return Matrix::from_bf16(cols, bits);
        }
        let wide = |bits: u16| f32::from_bits(u32::from(bits) << 16 | self.rng.next_u32() >> 16);
        Matrix::from_f32(cols, bits.into_iter().map(wide).collect())
    }

    /// A list that no family has: some inputs come from other nodes of the same width, and some
    /// activations are a softmax, for which the fast engine has no kernel outside attention.
    fn rewired(&mut self, mut nodes: Vec<Node>, config: &Config) -> Vec<Node> {
        let inside_attention = |node: &Node| matches!(node.op, Op::Scores(_) | Op::Softmax(_));
        for index in 0..nodes.len() {
            let (earlier, [node, ..]) = nodes.split_at_mut(index) else { break };
            let splits_into_heads = node.shape.len_at(0).is_multiple_of(config.heads);
            if matches!(node.op, Op::Swiglu(_)) && splits_into_heads {
                node.op = Softmax { heads: config.heads }.into();
            }
            for input in node.inputs.iter_mut().filter(|input| !inside_attention(&earlier[**input]))
            {
                let other = self.rng.next_u32() as usize % index;
                if earlier[other].shape == earlier[*input].shape
                    && !inside_attention(&earlier[other])
                {
                    *input = other;
                }
            }
        }
        nodes
    }
}

fn layer_normed(config: &Config) -> Vec<Node> {
    let (mut b, x) = Builder::embed(config);
    let x = b.add_position(x, "positions");
    let x = b.layers(x, |b, x| {
        let normed = b.layer_norm(Stage::Ln1, x, "norm");
        let [q, k, v] = b.qkv(normed);
        b.attention(q, k, v)
    });
    b.head(x)
}

/// An attention that no kernel can run, since its values are longer than its keys. Each head of those
/// is joined from two parts.
fn wired_by_hand(config: &Config) -> Vec<Node> {
    own_stages!(STAGES, after Stage::VProj, "X46": HALF = "half", SUM = "sum", PRODUCT = "product", JOINED = "joined");
    let keys = Heads { query: config.heads, kv: config.kv_heads, dim: config.head_dim() };
    let (values, window) = (Heads { dim: keys.dim / 2 * 3, ..keys }, config.extensions.window);
    let graph = Builder::model(config, |b, x| {
        let [q, k, v] = b.qkv(x);
        let half = Split { first: keys.dim / 2, len: keys.dim / 2, period: keys.dim };
        let half = b.node(HALF, half, &[v], Vec::new());
        let sum = b.node(SUM, Add, &[k, v], Vec::new());
        let product = b.node(PRODUCT, Multiply, &[half, half], Vec::new());
        let joined = b.node(
            JOINED,
            Join { parts: keys.kv, shares_last: false },
            &[sum, product],
            Vec::new(),
        );
        let scores = Scores { heads: keys, window, scale: None, cap: None };
        let scores = b.node(Stage::Scores, scores, &[q, k], Vec::new());
        let probs = b.node(Stage::Probs, Softmax { heads: keys.query }, &[scores], Vec::new());
        let mixed =
            b.node(Stage::AttnOut, Mix { heads: values, window }, &[probs, joined], Vec::new());
        b.project(Stage::OProj, mixed, "o", config.hidden, false)
    });
    assert!(STAGES.iter().all(|&stage| graph.iter().any(|node| node.stage == stage)));
    graph
}

#[test]
fn heads_are_split_and_joined_one_by_one() {
    let (a, b) = ([1.0, 2.0, 3.0, 4.0], [5.0, 6.0]);
    let run = |op: Op, inputs| op.run(&Spec, &Args::new(inputs));
    assert_eq!(run(Split { first: 1, len: 1, period: 2 }.into(), vec![&a]), [2.0, 4.0]);
    assert_eq!(
        run(Join { parts: 2, shares_last: false }.into(), vec![&a, &b]),
        [1.0, 2.0, 5.0, 3.0, 4.0, 6.0]
    );
}

prop_compose! {
    fn model()(
        half_dim in 1..20usize, group in 1..4usize, kv_heads in 1..4usize,
        intermediate in 1..80usize, layers in 1..3usize, vocab in 1..100usize,
        options: [bool; 9], window in 1..50usize, seed: [u8; 32],
        odd_one_in in prop::sample::select(vec![3, 8, 1000]),
    ) -> Model {
        let mut config = Config::default();
        (config.heads, config.kv_heads) = (group * kv_heads, kv_heads);
        (config.hidden, config.intermediate) = (2 * half_dim * config.heads, intermediate);
        (config.layers, config.vocab, config.context) = (layers, vocab, 256);
        (config.eps, config.theta, config.qkv_bias, config.tied) = (1e-5, 1e4, options[0], options[1]);
        let more = &mut config.extensions;
        (more.o_bias, more.mlp_bias, more.qk_norm) = (options[2], options[3], options[4]);
        more.head_dim = options[5].then_some(42 - 2 * half_dim);
        (more.window, more.windowed) = (window, Vec::from_iter(options[6].then_some(0)));
        more.unrotated = Vec::from_iter(options[7].then_some(1));
        let rng = TestRng::from_seed(RngAlgorithm::ChaCha, &seed);
        let mut random = Random { rng, odd_one_in };
        if random.one_in(2) {
            random.extend(&mut config);
        }
        if random.one_in(3) {
            config.layers += usize::from(options[8]);
            let keys = common::FAMILIES[random.rng.next_u32() as usize % common::FAMILIES.len()];
            return Model::load(common::in_family(keys, &config), |weight| random.tensor(weight)).unwrap();
        }
        let families = [layer_normed, wired_by_hand, llama, llama, llama, llama];
        let family = families[random.rng.next_u32() as usize % families.len()];
        let graph = Graph::new(config, |config| match options[8] {
            true => random.rewired(family(config), config),
            false => family(config),
        });
        Model::load(graph.unwrap(), |weight| random.tensor(weight)).unwrap()
    }
}

/// Every stage of sequence 0, and every sequence's logits after each step.
fn run(engine: &mut dyn Engine, steps: &[Vec<Vec<u32>>], watch: bool) -> Vec<(String, Vec<u32>)> {
    let bits = |values: &[f32]| values.iter().copied().map(canonical_bits).collect();
    let mut seen = Vec::new();
    engine.reset();
    for step in steps {
        let chunks: Vec<&[u32]> = step.iter().map(Vec::as_slice).collect();
        let mut observer =
            |place: Place, values: &[f32]| seen.push((place.to_string(), bits(values)));
        let logits = match watch {
            true => engine.feed_batch(&chunks, &mut observer),
            false => engine.feed_batch(&chunks, &mut ()),
        };
        seen.extend(logits.unwrap().iter().map(|logits| ("result".into(), bits(logits))));
    }
    seen
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 200,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        max_shrink_iters: 50,
        ..Default::default()
    })]

    #[test]
    fn every_path_gives_the_reference_bits(
        model in model(),
        threads in 1..5usize,
        watch in prop::bool::weighted(0.6),
        compact in prop::bool::weighted(0.75),
        mut steps in prop::collection::vec(
            prop::collection::vec(
                prop_oneof![
                    prop::collection::vec(any::<u32>(), 0..3),
                    prop::collection::vec(any::<u32>(), 0..60),
                ],
                1..5,
            ),
            1..4,
        ),
    ) {
        steps.iter_mut().flatten().flatten().for_each(|id| *id %= model.config().vocab as u32);
        let expected = run(&mut Reference::new(model.clone()), &steps, watch);

        let mut options = Options::default();
        (options.threads, options.compact) = (threads, Some(compact));
        let mut fast = Fast::new(&model, options);
        for isa in Isa::available() {
            fast.set_isa(isa);
            let found = run(&mut fast, &steps, watch);
            prop_assert_eq!(found.len(), expected.len());
            for (found, expected) in found.iter().zip(&expected) {
                prop_assert_eq!(found, expected, "on {}", isa);
            }
        }
    }

    /// Each action is of one of three sequences: it becomes a fork of one of them and goes back as far
    /// as some length, or it is freed. Then it is saved at some lengths, and fed.
    #[test]
    fn a_forked_restored_or_freed_sequence_goes_on_like_a_fresh_one(
        model in model(),
        actions in prop::collection::vec(
            (0..3usize, prop::option::weighted(0.8, (0..3usize, 0..50usize)), prop::collection::vec(any::<u32>(), 1..30)),
            1..6,
        ),
    ) {
        let mut fresh = Fast::new(&model, Options::default());
        let engines: [Box<dyn Engine + Send>; 2] = [
            Box::new(Reference::new(model.clone())),
            Box::new(Fast::new(&model, Options::default())),
        ];
        for mut engine in engines.map(Sequences::new) {
            let mut open = [(); 3].map(|()| (engine.open(), Vec::new()));
            for (index, kept, ids) in &actions {
                let new = match *kept {
                    Some((from, most)) => {
                        let copy = engine.fork(&open[from].0).unwrap();
                        let kept = engine.restorable(&copy, most).unwrap();
                        let wanted = most.min(open[from].1.len());
                        prop_assert!(kept == wanted || (kept < wanted && model.graph().carries_state()));
                        engine.truncate(&copy, kept).unwrap();
                        (copy, open[from].1[..kept].to_vec())
                    }
                    None => (engine.open(), Vec::new()),
                };
                engine.free(std::mem::replace(&mut open[*index], new).0).unwrap();
                let (sequence, fed) = &mut open[*index];
                engine.save(sequence, &Vec::from_iter((0..100).step_by(3))).unwrap();
                let chunk: Vec<u32> = ids.iter().map(|id| id % model.config().vocab as u32).collect();
                fed.extend(&chunk);
                fresh.reset();
                prop_assert_eq!(
                    Digest::of_floats(engine.feed(&[(sequence, &chunk)]).unwrap()[0]),
                    Digest::of_floats(fresh.feed(fed, &mut ()).unwrap())
                );
            }
        }
    }
}

/// Long enough for several blocks of tokens, and for attention to share out a single token's work.
#[test]
fn a_long_prompt_gives_the_reference_bits_on_any_number_of_threads() {
    let mut config = Config::default();
    (config.hidden, config.intermediate, config.layers, config.vocab) = (24, 160, 2, 40);
    (config.heads, config.kv_heads, config.context, config.eps, config.theta) =
        (3, 1, 1024, 1e-5, 1e4);
    let mut random =
        Random { rng: TestRng::deterministic_rng(RngAlgorithm::ChaCha), odd_one_in: 1000 };
    let model =
        Model::load(Graph::new(config, llama).unwrap(), |weight| random.tensor(weight)).unwrap();
    let steps = [515, 1, 3, 129, 200].map(|len| vec![Vec::from_iter((0..len).map(|i| i * i % 37))]);

    let expected = run(&mut Reference::new(model.clone()), &steps, false);
    assert!(
        expected.iter().all(|(_, bits)| bits.iter().all(|&bits| f32::from_bits(bits).is_normal()))
    );
    let mut fast = Fast::new(&model, Options::default());
    for threads in 1..=5 {
        fast.set_threads(threads);
        assert_eq!(run(&mut fast, &steps, false), expected, "on {threads} threads");
    }
}

/// Enough for a convolution to be several tasks, and for one expert to get several blocks of tokens.
#[test]
fn a_wide_convolution_and_a_crowded_expert_give_the_reference_bits() {
    for (keys, hidden, len) in [(common::FAMILIES[0], 516, 15), (common::FAMILIES[4], 24, 400)] {
        let mut sizes = common::model().config().clone();
        (sizes.hidden, sizes.intermediate) = (hidden, 8);
        let model = Model::load(common::in_family(keys, &sizes), common::tensor).unwrap();
        let steps = [len, 1].map(|len| vec![Vec::from_iter((0..len).map(|i| i * i % 3))]);
        let expected = run(&mut Reference::new(model.clone()), &steps, true);
        let mut fast = Fast::new(&model, Options::default());
        assert_eq!(run(&mut fast, &steps, true), expected, "{keys}");
        let unwatched = expected.into_iter().filter(|(name, _)| name == "result");
        assert_eq!(run(&mut fast, &steps, false), Vec::from_iter(unwatched), "{keys}");
    }
}
