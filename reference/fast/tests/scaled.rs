//! §X65 to §X68: the fast engine gives the reference's bits for every scheme of scaled weights.

mod common;

use samebits_decoder::float::canonical_bits;
use samebits_decoder::ops::scaled::{Code, ScaleType, Scheme, Zero};
use samebits_decoder::ops::{Encoding, Matrix};
use samebits_decoder::{Config, Engine, Graph, Model, Place, Reference, Tensor, Weight, llama};
use samebits_fast::{Fast, Isa, Options};

const SCALES: [ScaleType; 5] =
    [ScaleType::F32, ScaleType::F16, ScaleType::Bf16, ScaleType::E4M3, ScaleType::Exponent];

/// A linear congruential generator, of which the top half is used.
struct Random(u64);

impl Random {
    fn next_u32(&mut self) -> u32 {
        self.0 = self.0.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
        (self.0 >> 32) as u32
    }
}

fn codes() -> impl Iterator<Item = Code> {
    let zeros = [Zero::Middle, Zero::Stored, Zero::StoredLessOne];
    let sized = (1..=8).flat_map(move |bits| {
        zeros.map(|zero| Code::Integer(bits, zero)).into_iter().chain([Code::Affine(bits)])
    });
    sized.chain([Code::Float8, Code::Float4 { divides: false }, Code::Float4 { divides: true }])
}

/// A scale or a bias near 2^-6. A `tiny` one is subnormal, if its type can be.
fn term(rng: &mut Random, kind: ScaleType, tiny: bool) -> Vec<u8> {
    let (bits, kept) = (rng.next_u32(), u32::from(!tiny));
    let number = match kind {
        ScaleType::F32 => bits & 0x807F_FFFF | (kept * 0x3C80_0000),
        ScaleType::F16 => bits & 0x83FF | (kept * 0x2400),
        ScaleType::Bf16 => bits & 0x807F | (kept * 0x3C80),
        ScaleType::E4M3 => bits & 0x87 | (kept * 0x08),
        ScaleType::Exponent => bits & 1 | (kept * 120),
    };
    number.to_le_bytes()[..kind.bytes()].into()
}

fn row(rng: &mut Random, scheme: Scheme) -> Vec<u8> {
    // Without its second bit, a byte is no NaN in E4M3.
    let mask = if scheme.code == Code::Float8 { 0xBF } else { 0xFF };
    let mut row = Vec::from_iter((0..scheme.code_bytes()).map(|_| rng.next_u32() as u8 & mask));
    let tiny = rng.next_u32().is_multiple_of(40);
    for _ in 0..scheme.groups() {
        row.extend(term(rng, scheme.scale, tiny));
        match scheme.code {
            Code::Affine(_) => row.extend(term(rng, scheme.scale, tiny)),
            Code::Integer(_, Zero::Middle) => {}
            Code::Integer(bits, _) => row.push(rng.next_u32() as u8 >> (8 - bits)),
            _ => {}
        }
    }
    row.extend(&0.7f32.to_le_bytes()[..scheme.bytes() - row.len()]);
    row
}

fn tensor(rng: &mut Random, code: Code, scale: ScaleType, weight: &Weight) -> Tensor {
    let &[rows, cols] = &weight.shape[..] else { return common::tensor(weight).unwrap() };
    let group = [1, 7, 16, 32, 1000][rng.next_u32() as usize % 5].min(cols as u32);
    let scheme = Scheme { code, scale, cols: cols as u32, group };
    let bytes = (0..rows).flat_map(|_| row(rng, scheme)).collect();
    // No order of columns, one for all rows, or one for each half, which may end inside a panel.
    let lists = [0, 1, 2 - rows % 2][rng.next_u32() as usize % 3];
    let groups = (0..lists * cols).map(|_| (rng.next_u32() % scheme.groups() as u32) as u16);
    let matrix = Matrix::from_bytes(cols, Encoding::Scaled(scheme), bytes).unwrap();
    Tensor::Matrix(matrix.in_groups(&Vec::from_iter(groups)).unwrap())
}

/// Every stage of a chunk and of a single token, and the logits of a chunk that nobody watches.
fn run(engine: &mut dyn Engine) -> Vec<(String, Vec<u32>)> {
    let bits = |values: &[f32]| values.iter().copied().map(canonical_bits).collect();
    let mut seen = Vec::new();
    engine.reset();
    for chunk in [&[1, 63, 32][..], &[40]] {
        let mut observer =
            |place: Place, values: &[f32]| seen.push((place.to_string(), bits(values)));
        engine.feed(chunk, &mut observer).unwrap();
    }
    let logits = engine.feed(&[3, 9], &mut ()).unwrap();
    assert!(logits.iter().all(|it| it.is_finite()) && logits.iter().any(|it| it.is_normal()));
    seen.push(("result".into(), bits(logits)));
    seen
}

#[test]
fn every_scheme_gives_the_reference_bits_on_every_instruction_set() {
    let mut rng = Random(1);
    let mut config = Config::default();
    (config.hidden, config.layers, config.vocab, config.context) = (18, 1, 64, 16);
    (config.heads, config.kv_heads, config.eps, config.theta) = (3, 1, 1e-5, 1e4);
    let mut options = Options::default();
    options.threads = 1;
    for (case, (code, scale)) in codes().flat_map(|code| SCALES.map(|it| (code, it))).enumerate() {
        config.intermediate = [1, 37, 83, 271][case % 4];
        let graph = Graph::new(config.clone(), llama).unwrap();
        let draw = |weight: &Weight| {
            Ok::<_, samebits_decoder::Error>(tensor(&mut rng, code, scale, weight))
        };
        let model = Model::load(graph, draw).unwrap();
        let expected = run(&mut Reference::new(model.clone()));
        let mut fast = Fast::new(&model, options);
        for isa in Isa::available() {
            fast.set_isa(isa);
            assert_eq!(run(&mut fast), expected, "{code:?} with {scale:?} on {isa}");
        }
    }
}
