//! Drafts change no token and no digest, whether they are right or wrong.

mod common;

use proptest::prelude::*;
use proptest::test_runner::{RngAlgorithm, RngSeed, TestRng};
use samebits_decoder::ops::Matrix;
use samebits_decoder::{
    Config, Decoding, Digest, Engine, Error, FileHashes, Graph, Model, Observer, Reference,
    Sampling, Spec, Tensor, decode, generate, llama,
};
use samebits_fast::{Fast, Isa, Options, generate_drafted, speculate};

const VOCAB: u32 = 24;
const CONTEXT: usize = 80;
const FILES: FileHashes =
    FileHashes { weights: Digest([1; 32]), tokenizer: Digest([2; 32]), config: Digest([3; 32]) };

/// After the token `poisoned`, the logits are NaN. With an odd seed, it carries a state.
fn model(seed: u8, (vocab, context): (u32, usize), poisoned: Option<u32>) -> Model {
    let mut config = Config::default();
    (config.hidden, config.intermediate, config.layers) = (32, 48, 2);
    (config.heads, config.kv_heads, config.eps, config.theta) = (4, 2, 1e-5, 1e4);
    (config.vocab, config.context, config.tied) = (vocab as usize, context, false);
    let mut rng = TestRng::from_seed(RngAlgorithm::ChaCha, &[seed; 32]);
    let graph = if seed % 2 == 1 {
        common::in_family(common::FAMILIES[usize::from(seed) / 2 % 4], &config)
    } else {
        Graph::new(config, llama).unwrap()
    };
    Model::load(graph, |weight| {
        let &[rows, cols] = &weight.shape[..] else {
            return Ok(Tensor::Vector(vec![1.0; weight.shape[0]].into()));
        };
        let mut bits =
            Vec::from_iter((0..rows * cols).map(|_| 0x3E00 | rng.next_u32() as u16 & 0x80FF));
        if let Some(id) = poisoned.filter(|_| weight.id == 0) {
            bits[id as usize * cols] = 0x7FC0;
        }
        Matrix::from_bf16(cols, bits).map(Tensor::Matrix)
    })
    .unwrap()
}

fn fast(model: &Model) -> Fast {
    let mut options = Options::default();
    options.threads = 1;
    Fast::new(model, options)
}

prop_compose! {
    /// Half of them fill the context.
    fn request()(
        prompt in prop::collection::vec(0..VOCAB, 1..20),
        tokens in prop::option::of(0..60usize),
        sampling in prop::option::of((0.05..2f32, 0..5u32, any::<u64>())),
        stop in prop::collection::vec(0..VOCAB, 0..2),
    ) -> (Vec<u32>, Decoding) {
        let mut decoding = Decoding::greedy(tokens.unwrap_or(CONTEXT + 1 - prompt.len()));
        decoding.sampling = sampling.map(|(t, k, seed)| Sampling::new(t, k, 0.95, seed).unwrap());
        decoding.stop = stop;
        (prompt, decoding)
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 300,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Default::default()
    })]

    /// Each draft is the right tokens, with one replaced, even by an id that does not exist.
    #[test]
    fn any_drafts_give_the_steps_of_plain_decoding(
        seed: u8,
        poisoned in prop::option::weighted(0.3, 0..VOCAB),
        (prompt, decoding) in request(),
        drafts in prop::collection::vec((0..20usize, 0..20usize, 0..VOCAB + 1), 1..8),
    ) {
        let model = model(seed, (VOCAB, CONTEXT), poisoned);
        let (mut expected, mut found) = (Vec::new(), Vec::new());
        let plain = generate(&mut Reference::new(model.clone()), &Spec, &prompt, &decoding, &mut (), |logits, token| {
            expected.push((Digest::of_floats(logits), token));
        });

        let mut drafts = drafts.iter().cycle();
        let draft = |text: &[u32]| {
            let &(len, wrong_at, wrong) = drafts.next().unwrap();
            let right = expected[text.len() - prompt.len()..].iter().map(|step| step.1);
            let tokens = right.chain(0..).take(len).enumerate();
            tokens.map(|(at, id)| if at == wrong_at { wrong } else { id }).collect()
        };
        let drafted = generate_drafted(&mut fast(&model), &Isa::default(), &prompt, &decoding, draft, |logits, token| {
            found.push((Digest::of_floats(logits), token));
        });
        prop_assert_eq!((drafted, found), (plain, expected));
    }

    /// The draft model may be the same one, or have another vocabulary and a shorter context.
    #[test]
    fn our_drafts_give_the_digests_of_plain_decoding(
        seed in 0..3u8,
        draft in prop::option::of((0..3u8, VOCAB - 1..VOCAB + 2, 10..2 * CONTEXT)),
        (prompt, decoding) in request(),
    ) {
        let mut engine = fast(&model(seed, (VOCAB, CONTEXT), None));
        let mut draft = draft.map(|(seed, vocab, context)| fast(&model(seed, (vocab, context), None)));
        let plain = decode(&mut engine, &FILES, &prompt, &decoding, &mut (), |_| ()).unwrap();
        let (draft, mut shown) = (draft.as_mut().map(|it| it as &mut dyn Engine), Vec::new());
        let drafted = speculate(&mut engine, draft, &FILES, &prompt, &decoding, &mut |id| shown.push(id));
        prop_assert_eq!(&shown, &plain.tokens);
        prop_assert_eq!(drafted, Ok(plain));
    }
}

/// Counts the passes, and the tokens in the longest.
struct Counted(Fast, usize, usize);

impl Engine for Counted {
    fn config(&self) -> &Config {
        self.0.config()
    }

    fn inv_freq(&self) -> &[f32] {
        self.0.inv_freq()
    }

    fn reset(&mut self) {
        self.0.reset();
    }

    fn feed_batch(
        &mut self,
        chunks: &[&[u32]],
        observer: &mut dyn Observer,
    ) -> Result<&[Vec<f32>], Error> {
        (self.1, self.2) = (self.1 + 1, self.2.max(chunks[0].len()));
        self.0.feed_batch(chunks, observer)
    }

    fn truncate(&mut self, sequence: usize, positions: usize) -> Result<(), Error> {
        self.0.truncate(sequence, positions)
    }
}

#[test]
fn right_drafts_save_passes() {
    let (model, decoding) = (model(0, (VOCAB, CONTEXT), None), Decoding::greedy(41));
    let tokens = generate(&mut fast(&model), &Spec, &[1], &decoding, &mut (), |_, _| ()).unwrap();
    let mut engine = Counted(fast(&model), 0, 0);
    let draft = |text: &[u32]| tokens[text.len() - 1..][..3].to_vec();
    generate_drafted(&mut engine, &Spec, &[1], &decoding, draft, |_, _| ()).unwrap();
    assert_eq!((engine.1, engine.2), (1 + 10, 4));

    let mut engine = Counted(fast(&model), 0, 0);
    speculate(&mut engine, Some(&mut fast(&model)), &FILES, &[1], &decoding, &mut |_| ()).unwrap();
    assert!(engine.2 > 1, "a draft model is asked");
}
