use std::path::PathBuf;

use anyhow::Context;
use clap::Args;
use samebits_decoder::Stage;
use samebits_diagnose::{Diagnosis, Error, Options, Source, Verdict, diagnose_passes};
use samebits_dump::{Dtype, Dump};
use samebits_files::AtomicFile;
use samebits_protocol::{Place, Precision};
use samebits_suite::{Standing, Status};

use super::diff::passed_over;
use crate::inputs::Inputs;
use crate::options::{ModelArg, TokenIds};
use crate::output;
use samebits_suite::text::diagnosis::{lines, page, standings, worst};

/// Judge each op of a dump on the decoder's own inputs to it, and name the causes
#[derive(Args)]
#[command(
    after_help = "Exits with 0 if every op is exact.\n\nExample:\n  samebits diagnose theirs.bin"
)]
pub struct Diagnose {
    /// The dump, with whichever stages it has: in CIS-2's format, safetensors, .npz, .npy, or a folder
    /// of .npy files
    dump: PathBuf,
    #[command(flatten)]
    model: ModelArg,
    /// The tokens, or the first of them [default: the tensor `input_ids`, or else told from the
    /// `embed` stage]
    #[arg(long, value_name = "1,2,3")]
    token_ids: Option<TokenIds>,
    /// The narrowest type in the decoder, which sets the bounds: fp32, tf32, fp16, bf16 or q8
    /// [default: the narrowest in the dump]
    #[arg(long)]
    precision: Option<Precision>,
    /// Examine only the first N positions
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    positions: Option<u32>,
    /// Exit with 0 if nothing is worse than rounding
    #[arg(long)]
    approximate: bool,
    /// Print the result as JSON
    #[arg(long)]
    json: bool,
    /// Also write it as one HTML page, with maps by layer, head and position
    #[arg(long, value_name = "FILE")]
    html: Option<PathBuf>,
}

/// Where a decoder may only seem wrong, because of what we had to assume.
fn doubts(diagnosis: &Diagnosis, options: &Options) -> Vec<String> {
    if diagnosis.verdict() != Verdict::Wrong {
        return Vec::new();
    }
    let (given, findings) = (options.token_ids.len(), || diagnosis.findings.iter());
    let guessed = (!diagnosis.has_stage(Stage::Embed) && given < diagnosis.token_ids.len())
        .then(|| format!("the tokens after the first {given} were taken to be the greedy ones"));
    let mut theirs = findings().filter_map(|finding| Some(&finding.first.as_ref()?.bits[1]));
    let is_narrow = theirs.clone().count() > 1 && theirs.all(|bits| bits.ends_with("0000"));
    let widened = (is_narrow && options.precision == Precision::Fp32)
        .then(|| "its values look like bf16; if it computes in that, add --precision bf16".into());
    guessed.into_iter().chain(widened).collect()
}

/// A decoder that died between two records leaves a whole file, whose last position stops short.
fn cut_in_a_position(
    dump: &Dump,
    decode: usize,
    options: &Options,
) -> anyhow::Result<Option<Standing>> {
    let depth = |place: Place| Place::new(0, place.layer().unwrap_or(0), place.stage());
    let (mut last, mut end_before) = (None::<Place>, None);
    for entry in dump.entries(decode) {
        let place = entry?.place;
        end_before =
            last.replace(place).filter(|it| it.position() < place.position()).or(end_before);
    }
    let is_examined = |last: &Place| options.positions.is_none_or(|limit| last.position() < limit);
    Ok(last.filter(|&last| is_examined(&last) && Some(depth(last)) < end_before.map(depth)).map(|last| {
        Standing::Unjudged(format!(
            "the dump stops at {last}, before the end of that position (if it should, add --positions {})",
            last.position()
        ))
    }))
}

impl Diagnose {
    pub fn run(self) -> anyhow::Result<Status> {
        Inputs::default()
            .dump(&self.dump)
            .models([&self.model.model])
            .require_apart(&[("--html", &self.html)])?;
        let dump = Dump::open(&self.dump)?;
        let html = self.html.as_deref().map(AtomicFile::create).transpose()?;
        let (model, _) = self.model.model.open()?.load()?;
        let token_ids = dump.token_ids(self.token_ids.as_ref().map(|ids| &ids.0[..]))?.into();
        let folder = Some(self.model.model.fetch()?);
        let mut options = Options { token_ids, folder, ..Options::default() };
        let stored = match dump.narrowest_type() {
            Some(Dtype::BF16) => Precision::Bf16,
            Some(_) => Precision::Fp16,
            None => Precision::Fp32,
        };
        options.precision = self.precision.unwrap_or(stored);
        options.positions = self.positions.map(|count| count as usize);
        if stored.coarser(options.precision) != options.precision {
            output::warn(&format!("the dump was saved in {stored}, so the bounds allow for that"));
            options.precision = stored;
        }

        let bar = output::Bar::new();
        let progress = |done, total| {
            bar.show(samebits_suite::Progress::new(done, total, "recomputing each stage"))
        };
        let (mut all, mut decodes) = (Vec::new(), Vec::new());
        for decode in 0..dump.decodes().max(1) {
            if decode > 0 && dump.has_twice([decode - 1, decode])? {
                continue;
            }
            let passes =
                match diagnose_passes(Source::Dump(&dump, decode), &model, &options, &progress) {
                    Err(Error::Dump(names_its_file)) => return Err(names_its_file.into()),
                    other => other.with_context(|| self.dump.display().to_string())?,
                };
            all.extend(standings(&passes, self.approximate));
            all.extend(self.unseen(&dump, &options, &passes));
            all.extend(cut_in_a_position(&dump, decode, &options)?);
            decodes.extend(passes.into_iter().map(|pass| (decode, pass)));
        }
        drop(bar);

        let (numbers, passes): (Vec<_>, Vec<_>) = decodes.into_iter().unzip();
        let shown = worst(&passes);
        let diagnosis = &passes[shown];
        let which = match dump.decodes() {
            1 => String::new(),
            count if diagnosis.verdict() == Verdict::Exact => {
                format!(", in each of {count} decodes")
            }
            count => format!(", in decode {} of {count}", numbers[shown] + 1),
        };
        doubts(diagnosis, &options).iter().for_each(|doubt| output::warn(doubt));
        let page = page(
            &self.dump.to_string_lossy(),
            (diagnosis, &which),
            all.into_iter().collect(),
            self.approximate,
        );
        if let Some(file) = html {
            file.commit_with(page.to_html(&diagnosis.spread)?)?;
        }
        match self.json {
            true => output::print_json(&page.json(diagnosis))?,
            false => output::print_lines(&lines(&page))?,
        }
        Ok(page.conclusion.status)
    }

    /// The parts of the input that the passes of one decode did not look at.
    fn unseen(&self, dump: &Dump, options: &Options, passes: &[Diagnosis]) -> Vec<Standing> {
        let positions = passes.last().map_or(0, |pass| pass.token_ids.len());
        let given = options.token_ids.len();
        let rest = match options.positions {
            Some(limit) if limit <= positions => Some(Standing::LeftAside(format!(
                "no position past the first {limit} was examined"
            ))),
            // The last token to be generated is never fed.
            _ if given > positions + 1 => Some(Standing::Unjudged(format!(
                "the dump stops after {positions} of the {given} tokens (if it should, add --positions {positions})"
            ))),
            _ => None,
        };
        let has_logits = passes.iter().any(|pass| pass.has_stage(Stage::Logits));
        passed_over(&Vec::from_iter(dump.others().names()), has_logits)
            .into_iter()
            .chain(rest)
            .collect()
    }
}
