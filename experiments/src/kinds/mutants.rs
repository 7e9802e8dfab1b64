//! Mutants, each against the spec on the same inputs.

use samebits_decoder::{Decoding, Spec};
use samebits_diagnose::mutants::mutated;
use samebits_dump::Difference;
use samebits_protocol::{EngineKind, Generate};
use samebits_suite::maintain::Workload;
use samebits_suite::maintain::{Depth, kill_matrix};
use serde::Deserialize;

use super::inputs::{self, Input, Ours, Ready};
use crate::lab::Lab;
use crate::table::{Attempt, Row, reason, row};

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Mutants {
    mutants: Vec<String>,
    inputs: Vec<Input>,
    /// Also compare every stage of a decode, for mutants of the arithmetic.
    #[serde(default)]
    dump: bool,
}

impl Mutants {
    pub fn run(&self, lab: &Lab) -> Attempt<Vec<Row>> {
        let each = |input| self.mutants.iter().map(move |name| (input, name.as_str()));
        let pairs: Vec<(&Input, &str)> = self.inputs.iter().flat_map(each).collect();
        let label = |&(input, name): &(&Input, &str)| row!("input": input.name(), "mutant": name);
        Ok(lab.each(&pairs, label, |&(input, name)| match input.ready(lab)? {
            Ready::Op(op) => {
                let out = op.compute(&inputs::faulty(name)?).map_err(reason)?;
                let moved = Difference::between("", &op.compute(&Spec).map_err(reason)?, &out);
                Ok(row!("out": inputs::shown(&out), "moved": moved.is_some()))
            }
            Ready::Decode(workload) => lab.once((name, &workload.witness, self.dump), || {
                let played = if self.dump { stages } else { digests }(name, &workload, lab)?;
                let mutants = inputs::mutants(name)?;
                let kills = kill_matrix(lab.suite, &mutants, Depth::FirstKill, &|_| ());
                let killer =
                    kills.map_err(reason)?.mutants.pop().and_then(|mut m| m.killed_by.pop());
                Ok(played.with("live", killer.is_some()).with("killed_by", killer))
            }),
        }))
    }
}

fn outcome(witness: String, same_tokens: bool, workload: &Workload) -> Row {
    row!("moved": witness != workload.witness, "same_tokens": same_tokens, "witness": witness)
}

fn digests(name: &str, workload: &Workload, _: &Lab) -> Attempt<Row> {
    let decoding = Decoding::greedy(workload.tokens);
    let request = Generate::new(&workload.folder, &workload.prompt, &decoding);
    let ours = EngineKind::default().decoder().generate(&request).map_err(reason)?;
    let theirs = mutated(&inputs::mutants(name)?).witness(&request).map_err(reason)?;
    Ok(outcome(theirs.witness, theirs.token_ids == ours, workload))
}

fn stages(name: &str, workload: &Workload, lab: &Lab) -> Attempt<Row> {
    let (mut faulty, model) = (inputs::faulty(name)?, inputs::load(workload)?);
    let model = faulty.rewire(&model).unwrap_or(model);
    let mut engine = faulty.engine(model);
    let ours = Ours::decode(workload, lab)?;
    let path = ours.dump.with_file_name("theirs.bin");
    let theirs = inputs::dumped(&mut engine, &workload.files, workload, &path)?;
    let row = outcome(theirs.witness.to_string(), theirs.tokens == ours.tokens, workload);
    Ok(row
        .with("dump_sha256", inputs::hash_file(&path)?.1.to_string())
        .and(Ok(ours.compare(&path)?)))
}
