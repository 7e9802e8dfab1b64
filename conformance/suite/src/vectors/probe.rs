//! Probes: checkpoints whose logits display one op each (`docs/probes.md`). Each is one entry of
//! `probes.yaml`, with its weights, its vectors and its lines in the fingerprint.
//!
//! Every weight is zero but for unit gains and what a probe sets. The op under test writes its
//! readings into the first channels of the stream, and the head shows each of them twice, once with
//! each sign. Every other logit is 0. So the 20 greatest log-probabilities hold every reading, its
//! sign, and a zero to measure it from.

use indexmap::IndexMap;
use samebits_files::yaml::scalar_text;
use serde::Deserialize;
use serde_json::{Map, Value};

use super::floats::{Generator, Sign};

pub const READINGS: usize = 19;
/// Of the stream and the ordinary tokens, unless a probe says otherwise.
pub const WIDTH: usize = 256;
/// Converters tell matrices apart by their shapes, so this is another. Probes use [`WIDTH`] of it.
pub const FEED_FORWARD_WIDTH: usize = 320;
/// The usual term of the sum whose order is read. It and the huge ones are the ends of f16's range.
pub const SMALL_TERM: f32 = 1.0 / (1 << 24) as f32;
/// Bounds what a line of a file can make us allocate.
const MAX_NUMBERS: usize = 4096;

#[derive(Clone, Debug, Default, Deserialize)]
#[serde(deny_unknown_fields, default)]
pub struct Probe {
    /// An earlier probe, whose config and weights come first.
    like: Option<String>,
    pub hidden: Option<usize>,
    pub layers: Option<usize>,
    pub kv_heads: Option<usize>,
    pub config: Map<String, Value>,
    /// Token 1 and those after it get random channels, each token of one size.
    sizes: Sizes,
    random_gains: Vec<String>,
    /// Each is a tensor, its rows, its columns, the values, and perhaps a factor on those.
    weights: Vec<Vec<serde_yaml::Value>>,
    /// The tied head has a row for each pair of terms, in which those two are huge and cancel.
    pub cancelling_pairs: bool,
    pub vectors: Vec<serde_yaml::Mapping>,
    /// Its place among the probes.
    #[serde(skip)]
    pub order: usize,
    /// That of the file whose model it is.
    #[serde(skip)]
    version: u32,
}

#[derive(Clone, Debug, Default, Deserialize)]
#[serde(deny_unknown_fields)]
struct Sizes {
    from: usize,
    exponents: Vec<i32>,
}

/// Gives each probe what it takes from the one that it is like.
pub fn resolve(probes: &mut IndexMap<String, Probe>) -> Result<(), String> {
    for order in 0..probes.len() {
        let base = probes[order].like.as_ref().map(|name| {
            let earlier = probes[..order].values().zip(probes.keys()).find(|it| it.1 == name);
            earlier.map(|it| it.0.clone()).ok_or(format!("no earlier probe is called `{name}`"))
        });
        let (base, own) = (base.transpose()?.unwrap_or_default(), &mut probes[order]);
        own.config = base.config.into_iter().chain(own.config.clone()).collect();
        own.weights.splice(..0, base.weights);
        (own.order, own.kv_heads) = (order, own.kv_heads.or(base.kv_heads));
    }
    Ok(())
}

/// The row of the head in which two terms of the sum cancel.
pub fn row_of_pair(first: usize, second: usize) -> usize {
    second * (second - 1) / 2 + first
}

/// `1/4`, a range `0..19` or `0..512:64`, or `3~1/2`: a value for each reading, around 3.
fn numbers(word: &str) -> Option<Vec<f32>> {
    let number = |text: &str| {
        let (above, below) = text.split_once('/').unwrap_or((text, "1"));
        Some(above.parse::<f32>().ok()? / below.parse::<f32>().ok()?)
    };
    if let Some((middle, step)) = word.split_once('~') {
        let (middle, step) = (number(middle)?, number(step)?);
        return Some(
            (0..READINGS).map(|i| middle + step * (i as f32 - (READINGS / 2) as f32)).collect(),
        );
    }
    let Some((first, rest)) = word.split_once("..") else { return Some(vec![number(word)?]) };
    let (end, step) = rest.split_once(':').unwrap_or((rest, "1"));
    let (first, end, step) = (number(first)?, number(end)?, number(step)?);
    Some((0..MAX_NUMBERS).map(|i| first + step * i as f32).take_while(|&it| it < end).collect())
}

fn random(seed: &str, len: usize, exponents: [i32; 2]) -> Result<Vec<f32>, String> {
    let exponents = Some(exponents);
    Generator { exponents, sign: Sign::Plus, bf16: true, ..Generator::default() }
        .generate(seed, len)
}

impl Probe {
    pub fn of_version(&self, version: u32) -> Probe {
        Probe { version, ..self.clone() }
    }

    /// The values of a weight, by its name in Llama.
    pub fn tensor(&self, name: &str, shape: &[usize]) -> Result<Vec<f32>, String> {
        let is = |key: &str| name.strip_suffix(".weight").unwrap_or(name).ends_with(key);
        let (len, cols) = (shape.iter().product(), shape.get(1).copied().unwrap_or(1));
        let mut all = match self.random_gains.iter().find(|key| is(key)) {
            Some(key) => random(key, len, [-1, 0])?,
            None if is("embed_tokens") && self.cancelling_pairs => {
                return Ok(cancelling_pairs(len));
            }
            None => vec![if is("norm") { 1.0 } else { 0.0 }; len],
        };
        let is_widened = self.version > 1 && (is("experts.gate_proj") || is("experts.up_proj"));
        let mut set = |row: usize, col: usize, value: f32| {
            // Each expert has the same row numbers in a stack, whatever its width.
            let row = if is_widened { row / WIDTH * FEED_FORWARD_WIDTH + row % WIDTH } else { row };
            let cell =
                all.get_mut(row.saturating_mul(cols).saturating_add(col)).filter(|_| col < cols);
            cell.map(|cell| *cell = value)
                .ok_or(format!("{name} has no row {row} and column {col}"))
        };
        for reading in (0..READINGS).filter(|_| is("lm_head")) {
            set(reading, reading, 1.0).and(set(READINGS + reading, reading, -1.0))?;
        }
        // Most are positive, so that a norm that subtracts the mean shows it.
        for (token, &exponent) in (1..).zip(&self.sizes.exponents).filter(|_| is("embed_tokens")) {
            let len = cols.saturating_sub(self.sizes.from);
            let row = random(&format!("token {token}"), len, [exponent; 2])?;
            for (at, x) in row.into_iter().enumerate() {
                set(token, self.sizes.from + at, if at % 4 == 0 { -x } else { x })?;
            }
        }
        for line in
            self.weights.iter().filter(|it| it.first().is_some_and(|it| is(&scalar_text(it))))
        {
            let list = |it| {
                Some(scalar_text(it).split(' ').map(numbers).collect::<Option<Vec<_>>>()?.concat())
            };
            let lists: Option<Vec<Vec<f32>>> =
                line[1..].iter().map(|it| list(it).filter(|it| !it.is_empty())).collect();
            let lists = lists.filter(|it| (3..=4).contains(&it.len()));
            let lists = lists.ok_or(format!("give {name} as [tensor, rows, columns, values]"))?;
            for index in 0..lists.iter().map(Vec::len).max().unwrap_or(0) {
                let [row, col, value, factor] =
                    [0, 1, 2, 3].map(|at| lists.get(at).map_or(1.0, |it| it[index % it.len()]));
                set(row as usize, col as usize, value * factor)?;
            }
        }
        Ok(all)
    }
}

/// The last token is all ones, once it is normed.
fn cancelling_pairs(len: usize) -> Vec<f32> {
    let mut all = vec![SMALL_TERM; len];
    for (first, second) in (1..WIDTH).flat_map(|second| (0..second).map(move |it| (it, second))) {
        let row = &mut all[row_of_pair(first, second) * WIDTH..];
        (row[first], row[second]) = (32768.0, -32768.0);
    }
    all[len - WIDTH..].fill(16.0);
    all
}

#[test]
fn every_weight_is_exact_in_both_16_bit_types() {
    let suite = super::Suite::builtin().unwrap();
    for case in suite.probes() {
        let name = case.vector.input.model().unwrap();
        for weight in suite.models.prepare(name).unwrap().graph.as_ref().unwrap().weights() {
            let values = suite.models.probe(name).unwrap().tensor(&weight.name, &weight.shape);
            let is_exact = |&x: &f32| {
                half::f16::from_f32(x).to_f32() == x && half::bf16::from_f32(x).to_f32() == x
            };
            assert!(values.unwrap().iter().all(is_exact), "{name}: {}", weight.name);
        }
    }
}
