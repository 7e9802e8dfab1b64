use std::path::{Path, PathBuf};

use anyhow::Context;
use clap::Args;
use samebits_checkpoint::Source;
use samebits_receipt::{Receipt, Refutation, Verifier, model_of};
use samebits_suite::{Progress, Standing, Status};
use serde_json::json;

use crate::options::EngineArgs;
use crate::output::{self, BAD, DIM, GOOD, Lines, inert, paint, plural};

/// Confirm receipts, by recomputing everything that they claim
#[derive(Args)]
#[command(
    after_help = "Example:\n  samebits verify run.receipt --model HuggingFaceTB/SmolLM2-135M-Instruct"
)]
pub struct Verify {
    /// Receipts for one model, in CIS-2's format or ours
    #[arg(value_name = "RECEIPT", required = true)]
    receipts: Vec<PathBuf>,
    /// A folder or a Hugging Face id [default: the CIS-2 model that the first receipt names, or
    /// else SmolLM2-135M]
    #[arg(long, value_name = "DIR|FILE|HUB_ID", value_parser = Source::parse)]
    model: Option<Source>,
    #[command(flatten)]
    engine: EngineArgs,
    /// Print the results as JSON
    #[arg(long)]
    json: bool,
}

fn read(path: &Path) -> anyhow::Result<Receipt> {
    samebits_files::read_text(path)?.parse().with_context(|| path.display().to_string())
}

impl Verify {
    pub fn run(self) -> anyhow::Result<Status> {
        let receipts: Vec<Receipt> =
            self.receipts.iter().map(|path| read(path)).collect::<Result<_, _>>()?;
        let (checkpoint, tokenizer) = model_of(&receipts, self.model.clone(), &output::warn)?;
        let in_cis2 = checkpoint.in_cis2();
        let (mut engine, files) = self.engine.kind().load(checkpoint)?;
        let mut verifier = Verifier::new(&mut *engine, files, tokenizer.as_ref(), in_cis2);

        let (mut out, mut results, bar) = (Lines::default(), Vec::new(), output::Bar::new());
        for (done, (path, receipt)) in self.receipts.iter().zip(&receipts).enumerate() {
            let name = path.to_string_lossy();
            bar.show(Progress::new(done, receipts.len(), &name));
            let refutation = verifier.verify(receipt).err();
            let text = tokenizer
                .as_ref()
                .filter(|_| refutation.is_none())
                .map(|t| t.decode(&receipt.generated))
                .transpose()?;
            match &refutation {
                None => out.add(format!(
                    "{} {}: {}",
                    paint(GOOD, "verified"),
                    inert(&name),
                    plural(receipt.generated.len(), "token")
                )),
                Some(why) => out.add(format!("{} {}: {why}", paint(BAD, "refuted "), inert(&name))),
            }
            text.iter().for_each(|text| out.add(paint(DIM, format!("  {}", inert(text)))));
            if self.model.is_none()
                && matches!(
                    refutation,
                    Some(Refutation::OtherModel { .. } | Refutation::BeyondCis2)
                )
            {
                out.add("  Give its model with --model.");
            }
            results.push(json!({
                "receipt": name,
                "verified": refutation.is_none(),
                "kind": refutation.as_ref().map(|why| why.kind()),
                "message": refutation.as_ref().map(ToString::to_string),
                "text": text,
            }));
        }
        drop(bar);
        let verified = results.iter().filter(|result| result["verified"] == true).count();
        let status = Status::from_iter([Standing::judged(verified == results.len())]);
        if results.len() > 1 {
            let summary = format!("{verified} of {} receipts were verified.", results.len());
            out.add("");
            out.add(paint(output::style_of_status(status), summary));
        }
        if self.json { output::print_json(&results) } else { output::print_lines(&out) }?;
        Ok(status)
    }
}
