use std::num::NonZeroUsize;
use std::path::PathBuf;

use clap::Args;
use samebits_dump::{Dump, diff, measured_diff};
use samebits_files::AtomicFile;
use samebits_protocol::Precision;
use samebits_suite::Standing::{self, LeftAside, Unjudged};
use samebits_suite::{Conclusion, DumpPage, Entry, Status, Tone, last_line};
use serde::Serialize;

use super::approximate::Approximate;
use super::spread;
use crate::inputs::Inputs;
use crate::options::TokenIds;
use crate::output::{self, Lines, inert, paint, plural};

/// Compare two dumps, and say where they first differ and how that spreads
#[derive(Args)]
#[command(
    after_help = "Examples:\n  samebits diff ours.bin theirs.safetensors\n  samebits diff cpu.npz gpu.npz\n  \
    samebits diff --approximate fp32.npz port.npz --noise bf16.npz"
)]
pub struct Diff {
    /// Two dumps, each in CIS-2's format, safetensors, .npz, .npy, or a folder of .npy files
    #[arg(value_name = "DUMP", num_args = 2, required = true)]
    dumps: Vec<PathBuf>,
    /// The tokens of the pass, for the perplexity [default: a dump's tensor `input_ids`]
    #[arg(long, value_name = "1,2,3")]
    token_ids: Option<TokenIds>,
    /// Exit with 0 if rounding explains the difference, 1 for a fault, and 2 if that is unclear.
    /// Arrays may then have any names
    #[arg(long)]
    approximate: bool,
    /// The narrowest type in either engine: fp32, tf32, fp16, bf16 or q8 [default: the narrowest
    /// that the arrays' types or values show]
    #[arg(long, requires = "approximate")]
    precision: Option<Precision>,
    /// For sharper bounds: the first dump's engine again, run in the second one's precision
    #[arg(long, value_name = "DUMP", requires = "approximate")]
    noise: Option<PathBuf>,
    /// Print the result as JSON
    #[arg(long)]
    json: bool,
    /// Also write it as one HTML page, with maps by layer, head and position
    #[arg(long, value_name = "FILE")]
    html: Option<PathBuf>,
    /// The number of query heads, for the map by head [default: told from `scores` or `probs`]
    #[arg(long, value_name = "N", requires = "html")]
    heads: Option<NonZeroUsize>,
}

#[derive(Serialize)]
struct Found<'a> {
    #[serde(flatten)]
    diff: &'a samebits_dump::Diff,
    #[serde(flatten)]
    approximate: &'a Option<Approximate>,
}

/// For arrays that were not looked at. Unless the logits were, one of them may be the result.
pub fn passed_over(names: &[&str], has_logits: bool) -> Option<Standing> {
    let names = match names {
        [] => return None,
        [name] => format!("`{name}`"),
        [name, others @ ..] => format!("`{name}` and {}", plural(others.len(), "more array")),
    };
    Some(match has_logits {
        true => LeftAside(format!("nothing was made of {names}")),
        false => Unjudged(format!(
            "nothing was made of {names} (spec/dump.md has the stages' names, such as `logits`)"
        )),
    })
}

/// Equal records count only if they could have differed.
fn standings(
    diff: &samebits_dump::Diff,
    tokens: &[u32],
    approximate: Option<&Approximate>,
) -> Vec<Standing> {
    let of_values = match approximate {
        Some(approximate) if diff.has_same_shapes() => approximate.standing(),
        _ => Standing::judged(diff.identical()),
    };
    let agree = !matches!(of_values, Standing::Failed);
    let evidence = &diff.evidence;
    let tokens_repeat = tokens.len() > 1 && tokens.iter().all(|&token| token == tokens[0]);
    let doubts = [
        (evidence.computed == 0, "there are only embeddings, so no arithmetic was compared"),
        (evidence.blank_logits > 0, "some logits are all NaN or all one number"),
        (evidence.has_nan, "some records are mostly NaN"),
        (2 * evidence.blank > evidence.computed, "most records are all NaN or all one number"),
        (
            evidence.logits_repeat == Some(true) && !tokens_repeat,
            "the logits are the same at every position",
        ),
    ];
    let doubt = doubts.into_iter().find(|(applies, _)| *applies && agree);
    let names = Vec::from_iter(diff.not_compared.iter().map(String::as_str));
    let all = [
        Some(of_values),
        // A near-tie can change a token or an expert.
        diff.others.first.as_ref().filter(|_| agree).map(|name| {
            Unjudged(format!("whether rounding changed the whole numbers in `{name}`"))
        }),
        doubt.map(|(_, words)| Unjudged(words.into())),
        passed_over(&names, evidence.logits > 0),
        (evidence.logits == 0).then(|| LeftAside("no logits were compared".into())),
    ];
    all.into_iter().flatten().collect()
}

impl Diff {
    pub fn run(self) -> anyhow::Result<Status> {
        (self.dumps.iter().chain(&self.noise))
            .fold(Inputs::default(), |inputs, path| inputs.dump(path))
            .require_apart(&[("--html", &self.html)])?;
        let dumps = [Dump::open(&self.dumps[0])?, Dump::open(&self.dumps[1])?];
        let html = self.html.as_deref().map(AtomicFile::create).transpose()?;
        let given = self.token_ids.as_ref().map(|ids| &ids.0[..]);
        let (a, b) = (dumps[0].token_ids(given)?, dumps[1].token_ids(given)?);
        let tokens = if a.is_empty() { b } else { a };
        let (diff, approximate) = self.compare(&dumps, tokens)?;
        let other_tokens = a.iter().zip(b).position(|(a, b)| a != b).map(|at| Entry {
            class: Tone::Fails,
            label: "Tokens:".into(),
            headline: format!("the dumps are of different tokens, from position {at} on"),
            details: Vec::new(),
        });
        let of_tokens = Standing::judged(other_tokens.is_none());
        let conclusion = Conclusion::from_iter(
            standings(&diff, tokens, approximate.as_ref()).into_iter().chain([of_tokens]),
        );
        let status = conclusion.status;
        let verdict = match (status, approximate.as_ref().map(|it| it.precision)) {
            (Status::Holds, None) => "The dumps are identical.".into(),
            (Status::Holds, Some(it)) => format!("The dumps agree within {it} rounding."),
            (Status::Fails, None) => "The dumps differ.".into(),
            (Status::Fails, Some(it)) => format!("The dumps differ beyond {it} rounding."),
            (Status::Unchecked, _) => String::from("The dumps could not be compared in full."),
        };
        let entries = self.entries(&diff, status, approximate.as_ref());
        let page = DumpPage {
            title: format!("samebits diff: {} and {}", self.name(0), self.name(1)),
            summary: last_line(&verdict, &conclusion.untested),
            conclusion,
            entries: other_tokens.into_iter().chain(entries).collect(),
            legend: "A cell shows the worst relative L2 error among its records. An error spreads \
                to every later stage; `samebits diagnose` shows what each one adds.",
        };
        if let Some(file) = html {
            file.commit_with(page.to_html(&diff.spread)?)?;
        }
        if self.json {
            output::print_json(&page.json(&Found { diff: &diff, approximate: &approximate }))?;
            return Ok(status);
        }

        let mut out = Lines::default();
        for side in (0..2).filter(|&side| diff.decodes[side] > 1) {
            out.add(format!("{} holds {} decodes.", self.name(side), diff.decodes[side]));
        }
        for Entry { class, label, headline, details } in &page.entries {
            out.add(format!("{} {headline}", paint(output::style_of(*class), label)));
            details.iter().for_each(|detail| out.add(format!("  {detail}")));
        }
        if diff.numerics.first.is_some() && approximate.is_none() {
            spread::lines(&mut out, &diff.spread);
        }
        if !page.conclusion.untested.is_empty() || approximate.is_some() {
            out.add(paint(output::style_of_status(status), &page.summary));
        }
        output::print_lines(&out)?;
        Ok(status)
    }

    fn compare(
        &self,
        [a, b]: &[Dump; 2],
        tokens: &[u32],
    ) -> anyhow::Result<(samebits_dump::Diff, Option<Approximate>)> {
        let heads = self.heads.map(usize::from);
        if !self.approximate {
            return Ok((diff(a, b, heads, tokens)?, None));
        }
        let (diff, gaps) = measured_diff(a, b, heads, tokens)?;
        let noise = self.noise.as_deref().map(Dump::open).transpose()?;
        if let Some(noise) = &noise {
            let mut pairs = noise.token_ids(None)?.iter().zip(tokens);
            anyhow::ensure!(pairs.all(|(a, b)| a == b), "--noise is of other tokens");
        }
        // Other shapes fail, whatever the noise.
        let noise = noise.as_ref().filter(|_| diff.has_same_shapes()).map(|noise| [a, noise]);
        let approximate = Approximate::judge(&gaps, noise, self.precision)?;
        Ok((diff, Some(approximate)))
    }

    fn name(&self, side: usize) -> String {
        inert(&self.dumps[side].display().to_string())
    }

    fn entries(
        &self,
        diff: &samebits_dump::Diff,
        status: Status,
        approximate: Option<&Approximate>,
    ) -> Vec<Entry> {
        let differs = |label: &str, headline, first: String| Entry {
            class: Tone::Fails,
            label: label.into(),
            headline,
            details: vec![format!("first: {first}")],
        };
        let agrees = |label: &str, headline| Entry {
            class: Tone::Holds,
            label: label.into(),
            headline,
            details: Vec::new(),
        };
        let records = |count| plural(count, "record");
        let existence = diff.existence.first.iter().map(|first| {
            let missing = format!(
                "{} is missing from {}",
                inert(&first.record),
                self.name(first.missing_from)
            );
            differs(
                "Existence:",
                format!("{} in only one dump", records(diff.existence.count)),
                missing,
            )
        });
        let structure = diff.structure.first.iter().map(|first| {
            let shapes = format!(
                "{} is {} against {}",
                inert(&first.record),
                first.shapes[0],
                first.shapes[1]
            );
            differs(
                "Structure:",
                format!("{} of another length or type", records(diff.structure.count)),
                shapes,
            )
        });
        let (shapes, logits) =
            (existence.chain(structure), diff.logits.iter().map(Entry::of_logits));
        if let Some(approximate) = approximate {
            return shapes.chain(approximate.entries()).chain(logits).collect();
        }
        let compared = records(diff.compared);
        let numerics = match &diff.numerics.first {
            Some(first) => {
                let headline =
                    format!("{} of {} records differ", diff.numerics.count, diff.compared);
                differs("Numerics:", headline, first.to_string())
            }
            None if status == Status::Holds => {
                let others = match diff.others_compared {
                    0 => String::new(),
                    count => format!(", and {}", plural(count, "other array")),
                };
                agrees("Identical:", format!("{compared} with the same bits{others}"))
            }
            None => agrees(
                "Numerics:",
                format!("no difference in the {compared} that could be compared"),
            ),
        };
        let by_name = [
            (
                "Float64:",
                &diff.beyond_f32,
                "record",
                "with the same bits only once rounded to float32",
            ),
            (
                "Others:",
                &diff.others,
                "array",
                "with other values, under a name that is no stage's",
            ),
        ];
        let by_name = by_name.into_iter().filter_map(|(label, found, noun, how)| {
            Some(differs(
                label,
                format!("{} {how}", plural(found.count, noun)),
                inert(found.first.as_ref()?),
            ))
        });
        shapes.chain([numerics]).chain(by_name).chain(logits).collect()
    }
}
