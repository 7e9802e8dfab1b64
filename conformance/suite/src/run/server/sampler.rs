//! How a model's `generation_config.json` says that its tokens are to be drawn.

use std::path::Path;
use std::{fmt, fs, io};

use samebits_files::decode_text;
use serde_json::Value;

const FILE: &str = "generation_config.json";
/// Keys of transformers that change the draws in ways that we do not follow, with the value that does not.
const UNFOLLOWED: [(&str, f64); 5] = [
    ("typical_p", 1.0),
    ("epsilon_cutoff", 0.0),
    ("eta_cutoff", 0.0),
    ("no_repeat_ngram_size", 0.0),
    ("num_beams", 1.0),
];

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sampler {
    pub temperature: f64,
    /// With 0, all tokens are kept.
    pub top_k: usize,
    pub top_p: f64,
    pub min_p: f64,
    pub repetition_penalty: f64,
}

impl Sampler {
    pub const PLAIN: Sampler =
        Sampler { temperature: 1.0, top_k: 0, top_p: 1.0, min_p: 0.0, repetition_penalty: 1.0 };

    pub fn in_folder(folder: &Path) -> Result<Sampler, String> {
        let parse = |bytes: Vec<u8>| {
            serde_json::from_str(&decode_text(&bytes)?).map_err(|why| why.to_string())
        };
        let stated = match fs::read(folder.join(FILE)) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(Value::Null),
            bytes => bytes.map_err(|why| why.to_string()).and_then(parse),
        };
        stated.and_then(|json| Sampler::stated(&json)).map_err(|why| format!("{FILE}: {why}"))
    }

    fn stated(json: &Value) -> Result<Sampler, String> {
        let number = |key: &str, unstated: f64, most: f64| match &json[key] {
            Value::Null => Ok(unstated),
            value => value
                .as_f64()
                .filter(|it| (-1.0..=most).contains(it))
                .map(|it| it.max(0.0))
                .ok_or(format!("`{key}` is no number in its range")),
        };
        for (key, harmless) in UNFOLLOWED {
            if number(key, harmless, f64::MAX)? != harmless {
                return Err(format!("samebits cannot sample with `{key}`"));
            }
        }
        let sampler = Sampler {
            temperature: number("temperature", 1.0, f64::MAX)?,
            top_k: number("top_k", 0.0, f64::MAX)? as usize,
            top_p: number("top_p", 1.0, 1.0)?,
            min_p: number("min_p", 0.0, 1.0)?,
            repetition_penalty: number("repetition_penalty", 1.0, f64::MAX)?,
        };
        let repetition_penalty = sampler.repetition_penalty;
        match json["do_sample"] == false || sampler.temperature == 0.0 {
            _ if repetition_penalty == 0.0 => Err("`repetition_penalty` must be above 0".into()),
            true => Ok(Sampler { top_k: 1, repetition_penalty, ..Sampler::PLAIN }),
            false => Ok(sampler),
        }
    }

    /// Whether some tokens are never drawn.
    pub fn cuts(&self) -> bool {
        self.top_k > 0 || self.top_p < 1.0 || self.min_p > 0.0
    }

    /// transformers' penalty, for each of the distinct tokens that are `seen`.
    pub fn penalise<'a>(&self, logits: &mut [f32], seen: impl IntoIterator<Item = &'a u32>) {
        let penalty = self.repetition_penalty as f32;
        for &token in seen {
            if let Some(logit) = logits.get_mut(token as usize) {
                *logit = if *logit > 0.0 { *logit / penalty } else { *logit * penalty };
            }
        }
    }
}

impl fmt::Display for Sampler {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Sampler { temperature, top_k, top_p, min_p, repetition_penalty } = *self;
        let settings = [
            (top_k > 0, format!("top_k {top_k}")),
            (top_p < 1.0, format!("top_p {top_p}")),
            (min_p > 0.0, format!("min_p {min_p}")),
            (repetition_penalty != 1.0, format!("repetition_penalty {repetition_penalty}")),
        ];
        match Vec::from_iter(settings.into_iter().filter(|it| it.0).map(|it| it.1)).join(", ") {
            none if none.is_empty() => write!(f, "temperature {temperature} with no cut"),
            some => write!(f, "temperature {temperature} with {some}"),
        }
    }
}
