//! The decoder may leave a tensor out, scale it, or take another in its place.

use samebits_decoder::ops::Matrix;
use samebits_decoder::{Model, Spec, Tensor, Weight};

use super::guess::{Constant, Guess, around};
use super::{ReadBack, Sample};
use crate::faults::number;

/// A weight's name in Llama, without its layer.
pub fn kind_of(weight: &Weight) -> &str {
    let in_layer = weight.name.strip_prefix("model.layers.").and_then(|it| it.split_once('.'));
    in_layer.map_or(&weight.name, |(_, kind)| kind)
}

/// Such as "`q_proj`", or "the bias of `q_proj`".
pub fn label(kind: &str) -> String {
    let (tensor, part) = kind.rsplit_once('.').unwrap_or((kind, ""));
    let tensor = tensor.trim_start_matches("model.").trim_start_matches("mlp.");
    match (tensor.trim_start_matches("self_attn."), part) {
        (_, "sinks") => "`sinks`".into(),
        (tensor, "bias") => format!("the bias of `{tensor}`"),
        (tensor, _) if tensor.ends_with("norm") => format!("the gain of `{tensor}`"),
        (tensor, _) => format!("`{tensor}`"),
    }
}

/// Row after row.
pub fn values(model: &Model, weight: &Weight) -> Vec<f32> {
    match model.tensor(weight) {
        Some(Tensor::Matrix(it)) => (0..it.rows()).flat_map(|row| it.row(&Spec, row)).collect(),
        Some(Tensor::Vector(it)) => it.to_vec(),
        None => Vec::new(),
    }
}

/// The logits, if each weight has the values that `new` gives it. `None` if none changes.
pub fn logits_with(sample: &Sample, new: impl Fn(&Weight) -> Option<Vec<f32>>) -> Option<Vec<f32>> {
    let (mut model, mut has_changed) = (sample.model.clone(), false);
    for weight in sample.model.graph().weights() {
        let len: usize = weight.shape.iter().product();
        let Some(values) = new(weight).filter(|it| it.len() == len) else { continue };
        model.parts_mut().2[weight.id] = match weight.shape[..] {
            [_, cols] => Tensor::Matrix(Matrix::narrowest(cols, &values).ok()?),
            _ => Tensor::Vector(values.into()),
        };
        has_changed = true;
    }
    has_changed.then(|| sample.logits_of(&model))
}

/// The weight of another kind in the same layer, or outside the layers.
pub fn sibling<'a>(model: &'a Model, weight: &Weight, kind: &str) -> Option<&'a Weight> {
    let name = weight.name.replace(kind_of(weight), kind);
    model.graph().weights().find(|it| it.name == name || it.name == kind)
}

/// One weight of each kind that is not all zero.
pub fn live(model: &Model) -> Vec<&Weight> {
    let mut all: Vec<&Weight> = Vec::new();
    for weight in model.graph().weights() {
        let is_new = all.iter().all(|it| kind_of(it) != kind_of(weight));
        all.extend((is_new && values(model, weight).iter().any(|&x| x != 0.0)).then_some(weight));
    }
    all
}

pub fn words(found: String) -> ReadBack {
    let found = format!("it computes as if {found}");
    ReadBack { topic: "weights", found, expected: "each tensor counts as it is stored".into() }
}

fn of_each_value(
    kind: &str,
    change: fn(f32, f32) -> f32,
) -> impl Fn(&Sample, f64) -> Option<Vec<f32>> + use<> {
    let kind = kind.to_string();
    move |sample, constant| {
        let changed =
            |it| values(&sample.model, it).into_iter().map(|x| change(x, constant as f32));
        let changed = Vec::from_iter(sample.model.graph().weights().map(changed));
        logits_with(sample, |it| (kind_of(it) == kind).then(|| changed[it.id].clone().collect()))
    }
}

/// `to` has the values of `from`, and perhaps the other way round too.
fn borrowed(to: &str, from: &str, are_swapped: bool) -> Guess {
    let found = match are_swapped {
        true => format!("{} and {} were swapped", label(to), label(from)),
        false => format!("{} stood in for {}", label(from), label(to)),
    };
    let (to, from) = (to.to_string(), from.to_string());
    Guess::fixed(words(found), move |sample| {
        logits_with(sample, |weight| {
            let is_back = are_swapped && kind_of(weight) == from;
            let other = if is_back { &to } else { (kind_of(weight) == to).then_some(&from)? };
            Some(values(&sample.model, sibling(&sample.model, weight, other)?))
        })
    })
}

fn of_first_layer(kinds: Vec<String>, what: &str) -> Guess {
    Guess::fixed(words(format!("every layer had the first layer's {what}")), move |sample| {
        let first = |it: &Weight| {
            sample.model.graph().weights().find(|first| kind_of(first) == kind_of(it))
        };
        logits_with(sample, |it| {
            kinds
                .iter()
                .any(|kind| kind == kind_of(it))
                .then(|| Some(values(&sample.model, first(it)?)))?
        })
    })
}

pub fn guesses(sample: &Sample) -> Vec<Guess> {
    let (live, mut guesses) = (live(&sample.model), Vec::new());
    for weight in &live {
        let (kind, name) = (kind_of(weight), label(kind_of(weight)));
        let is_gain = kind.ends_with("norm.weight");
        let plain = of_each_value(kind, |_, constant| constant);
        let left_out = words(format!("{name} were left out"));
        guesses.push(Guess::fixed(left_out, move |it| plain(it, f64::from(is_gain))));
        let negated = of_each_value(kind, |x, _| -x);
        guesses
            .push(Guess::fixed(words(format!("{name} were negated")), move |it| negated(it, 0.0)));
        if weight.shape.len() == 1 {
            let (name, offsets) = (name.clone(), Constant::Among(vec![1.0, -1.0]));
            let found = move |x: f64| words(format!("{name} had {x} added to it"));
            guesses.push(Guess::free(offsets, found, of_each_value(kind, |x, offset| x + offset)));
        }
        if sample.model.config().layers > 1 {
            guesses.push(of_first_layer(vec![kind.into()], &name));
        }
        let found = move |x: f64| words(format!("{name} were {} times as large", number(x)));
        guesses.push(Guess::free(
            around(1.0, 10),
            found,
            of_each_value(kind, |x, factor| x * factor),
        ));
    }
    for (to, from) in live.iter().flat_map(|to| live.iter().map(move |from| (to, from))) {
        if to.shape == from.shape && to.id != from.id {
            guesses.push(borrowed(kind_of(to), kind_of(from), false));
            guesses.extend((to.id < from.id).then(|| borrowed(kind_of(to), kind_of(from), true)));
        }
    }
    guesses.push(of_first_layer(live.iter().map(|it| kind_of(it).into()).collect(), "weights"));
    guesses
}
