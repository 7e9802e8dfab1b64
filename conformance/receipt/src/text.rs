//! The two formats.

use std::collections::HashMap;
use std::fmt;
use std::str::FromStr;

use samebits_decoder::{Decoding, Digest, FileHashes, Sampling};

use crate::Receipt;

/// A format's first line, the value of its `spec-version`, and the keys that it adds to [`KEYS`].
struct Format(&'static str, &'static str, &'static [&'static str]);

const CIS2: Format = Format("CIS-2-RECEIPT v1", "0.3b", &[]);
const OURS: Format = Format(
    "SAMEBITS-RECEIPT v1",
    "samebits-1",
    &["temperature", "top-k", "top-p", "seed", "stop-token-ids"],
);

/// Takes the place of our `spec-version` in a decode that begins with LongRoPE's short factors.
const SHORT_FACTORS: &str = "samebits-2";

const KEYS: [&str; 13] = [
    "spec-version",
    "weights-sha256",
    "config-sha256",
    "tokenizer-sha256",
    "prompt-hex",
    "prompt-token-ids",
    "gen-toks",
    "dtype",
    "table-digest",
    "inv-freq-table-digest",
    "generated-token-ids",
    "argmax-digest",
    "witness-digest",
];

/// Why a text is no receipt.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}: {problem}")]
pub struct ParseError {
    line: usize,
    problem: String,
}

impl fmt::Display for Receipt {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Format(title, version, _) = if self.in_cis2 { CIS2 } else { OURS };
        let version = if self.begins_short { SHORT_FACTORS } else { version };
        let ids = |ids: &[u32]| ids.iter().map(u32::to_string).collect::<Vec<_>>().join(",");
        writeln!(f, "{title}\nspec-version {version}")?;
        let FileHashes { weights, config, tokenizer } = self.files;
        writeln!(
            f,
            "weights-sha256 {weights}\nconfig-sha256 {config}\ntokenizer-sha256 {tokenizer}"
        )?;
        if let Some(text) = &self.prompt_text {
            writeln!(f, "prompt-hex {}", hex::encode(text))?;
        }
        writeln!(f, "prompt-token-ids {}\ngen-toks {}", ids(&self.prompt), self.decoding.tokens)?;
        if let Some(Sampling { temperature, top_k, top_p, seed, .. }) = self.decoding.sampling {
            writeln!(f, "temperature {temperature}\ntop-k {top_k}\ntop-p {top_p}\nseed {seed}")?;
        }
        if !self.decoding.stop.is_empty() {
            writeln!(f, "stop-token-ids {}", ids(&self.decoding.stop))?;
        }
        writeln!(
            f,
            "dtype fp32\ntable-digest {}\ninv-freq-table-digest {}",
            self.table_digest, self.inv_freq_digest
        )?;
        writeln!(f, "generated-token-ids {}", ids(&self.generated))?;
        writeln!(f, "argmax-digest {}\nwitness-digest {}", self.argmax, self.witness)
    }
}

/// Each key's line and value.
struct Fields<'a> {
    values: HashMap<&'a str, (usize, &'a str)>,
    last_line: usize,
}

impl Fields<'_> {
    fn get<T>(
        &self,
        key: &str,
        kind: &str,
        read: impl Fn(&str) -> Option<T>,
    ) -> Result<T, ParseError> {
        let missing = || ParseError {
            line: self.last_line,
            problem: format!("the receipt ends without `{key}`"),
        };
        let &(line, text) = self.values.get(key).ok_or_else(missing)?;
        read(text).ok_or_else(|| ParseError { line, problem: format!("`{key}` must be {kind}") })
    }

    fn digest(&self, key: &str) -> Result<Digest, ParseError> {
        self.get(key, "64 hex digits", Digest::from_hex)
    }

    fn number<T: FromStr>(&self, key: &str) -> Result<T, ParseError> {
        self.get(key, "a number in range", |text| text.parse().ok())
    }

    fn ids(&self, key: &str) -> Result<Vec<u32>, ParseError> {
        self.get(key, "decimal ids with commas between", |text| {
            text.split(',').map(|id| id.trim().parse().ok()).collect()
        })
    }

    fn has(&self, key: &str) -> bool {
        self.values.contains_key(key)
    }
}

impl FromStr for Receipt {
    type Err = ParseError;

    /// Line endings, a byte-order mark, blank lines and the case of hex digits do not matter.
    fn from_str(text: &str) -> Result<Receipt, ParseError> {
        let text = samebits_files::lossy_text(text.as_bytes());
        let lines = (1..).zip(text.lines().map(str::trim));
        let mut lines = lines.filter(|(_, line)| !line.is_empty());
        let (line, title) = lines.next().unwrap_or((1, ""));
        let format =
            [CIS2, OURS].into_iter().find(|format| format.0 == title).ok_or_else(|| {
                ParseError {
                    line,
                    problem: format!("a receipt starts with `{}` or `{}`", CIS2.0, OURS.0),
                }
            })?;

        let mut fields = Fields { values: HashMap::new(), last_line: line };
        for (line, text) in lines {
            let (key, value) = text.split_once([' ', '\t']).unwrap_or((text, ""));
            let known = || KEYS.iter().chain(format.2);
            if !known().any(|known| *known == key) {
                let key: String = key.chars().take(40).collect();
                let hint = samebits_files::did_you_mean(&key, known().copied());
                return Err(ParseError {
                    line,
                    problem: format!("this format has no key {key:?}{hint}"),
                });
            } else if let Some((first, _)) = fields.values.insert(key, (line, value.trim())) {
                return Err(ParseError {
                    line,
                    problem: format!("`{key}` was already given on line {first}"),
                });
            }
            fields.last_line = line;
        }
        read(&fields, &format)
    }
}

fn read(fields: &Fields, format: &Format) -> Result<Receipt, ParseError> {
    let in_cis2 = format.0 == CIS2.0;
    let versions = if in_cis2 { &[format.1][..] } else { &[format.1, SHORT_FACTORS] };
    let begins_short = fields.get("spec-version", &versions.join(" or "), |text| {
        versions.contains(&text).then_some(text == SHORT_FACTORS)
    })?;
    fields.get("dtype", "fp32", |text| (text == "fp32").then_some(()))?;
    let text = || {
        fields.get("prompt-hex", "UTF-8 in hex", |text| {
            String::from_utf8(hex::decode(text).ok()?).ok()
        })
    };

    let mut decoding = Decoding::greedy(fields.number::<u32>("gen-toks")? as usize);
    if let Some(&(line, _)) =
        ["temperature", "top-k", "top-p", "seed"].iter().find_map(|key| fields.values.get(key))
    {
        let (temperature, top_p) = (fields.number("temperature")?, fields.number("top-p")?);
        let sampling =
            Sampling::new(temperature, fields.number("top-k")?, top_p, fields.number("seed")?);
        decoding.sampling =
            Some(sampling.map_err(|error| ParseError { line, problem: error.to_string() })?);
    }
    if fields.has("stop-token-ids") {
        decoding.stop = fields.ids("stop-token-ids")?;
    }
    Ok(Receipt {
        in_cis2,
        begins_short,
        files: FileHashes {
            weights: fields.digest("weights-sha256")?,
            config: fields.digest("config-sha256")?,
            tokenizer: fields.digest("tokenizer-sha256")?,
        },
        prompt_text: (in_cis2 || fields.has("prompt-hex")).then(text).transpose()?,
        prompt: fields.ids("prompt-token-ids")?,
        decoding,
        table_digest: fields.digest("table-digest")?,
        inv_freq_digest: fields.digest("inv-freq-table-digest")?,
        generated: fields.ids("generated-token-ids")?,
        argmax: fields.digest("argmax-digest")?,
        witness: fields.digest("witness-digest")?,
    })
}
