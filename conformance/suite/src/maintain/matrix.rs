//! The kill matrix: which cases catch which mutants.

use std::collections::BTreeSet;

use samebits_decoder::Decoding;
use samebits_diagnose::mutants::{Mutant, mutated};
use samebits_protocol::{Decoder, EngineKind, Generate};
use serde::Serialize;

use crate::run::Session;
use crate::run::jobs::share_out;
use crate::run::observe::Script;
use crate::vectors::{Check, Input};
use crate::{Case, Clause, Error, Options, Outcome, Progress, Selection, Suite};

/// One mutant's fate.
#[derive(Clone, Debug, Serialize)]
pub struct MutantRow {
    /// Its name.
    pub name: String,
    /// What it does.
    pub cause: String,
    /// The clauses that it breaks. It is listed under the first.
    pub clauses: Vec<&'static str>,
    /// The offline cases that it fails.
    pub killed_by: Vec<String>,
    /// Whether one of those cites its first clause.
    pub killed_by_own_clause: bool,
    /// Whether the §13.1 vector alone catches it; `None` offline.
    pub caught_by_normative_vector: Option<bool>,
}

/// One clause's cover.
#[derive(Clone, Debug, Serialize)]
pub struct ClauseRow {
    /// The clause.
    #[serde(flatten)]
    pub clause: Clause,
    /// How many offline cases cite it.
    pub cases: usize,
    /// How many mutants break it.
    pub mutants: usize,
}

/// The result of [`kill_matrix`].
#[derive(Clone, Debug, Serialize)]
pub struct Matrix {
    /// Every clause.
    pub clauses: Vec<ClauseRow>,
    /// The mutants that were played.
    pub mutants: Vec<MutantRow>,
    /// Mutants that survive, clauses without a case or a mutant, and ops without a case.
    pub gaps: Vec<String>,
}

/// How much of the matrix to fill in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Depth {
    /// For each mutant, the first case of its own clause that kills it. This finds every gap.
    FirstKill,
    /// Every offline case.
    Offline,
    /// Those, and the §13.1 vector alone, which takes some seconds for each mutant.
    WithNormativeVector,
}

/// Plays each of `mutants` against the cases that need no download.
pub fn kill_matrix(
    suite: &Suite,
    mutants: &[&Mutant],
    depth: Depth,
    progress: &(dyn Fn(Progress) + Sync),
) -> Result<Matrix, Error> {
    let cases = Selection { offline: true, ..Selection::default() }.cases(suite)?;
    let normative =
        (depth == Depth::WithNormativeVector).then(|| Normative::new(suite)).transpose()?;
    let cores = std::thread::available_parallelism().map_or(1, usize::from);
    let mutants = in_parallel(mutants.len(), cores, |index| {
        progress(Progress::new(index, mutants.len(), &mutants[index].name));
        play(suite, &cases, mutants[index], depth, normative.as_ref())
    });

    let cover = |clause: &Clause| ClauseRow {
        cases: cases.iter().filter(|case| case.clauses.contains(&clause.id)).count(),
        mutants: Mutant::all()
            .iter()
            .filter(|mutant| mutant.clauses.contains(&&*clause.id))
            .count(),
        clause: clause.clone(),
    };
    let clauses: Vec<ClauseRow> = suite.clauses().iter().map(cover).collect();
    let survivors = mutants.iter().filter(|row| !row.killed_by_own_clause);
    let uncovered =
        clauses.iter().filter(|row| !row.clause.informative && row.cases.min(row.mutants) == 0);
    let gaps = survivors
        .map(|row| format!("no case that cites §{} kills {}", row.clauses[0], row.name))
        .chain(uncovered.map(|row| {
            format!("§{} has {} cases and {} mutants", row.clause.id, row.cases, row.mutants)
        }))
        .chain(ops_without_cases(suite, &cases))
        .collect();
    Ok(Matrix { clauses, mutants, gaps })
}

/// Each op in a model's list of nodes must also be tested by itself.
fn ops_without_cases(suite: &Suite, cases: &[Case]) -> BTreeSet<String> {
    let of_ops = cases.iter().filter(|case| matches!(case.vector.input, Input::Op(_)));
    let tested: BTreeSet<&str> = of_ops.flat_map(|case| &case.clauses).map(|id| &**id).collect();
    let models = cases.iter().flat_map(|case| case.vector.input.models());
    let graphs = models.filter_map(|name| suite.models.prepare(name).ok()?.graph.as_ref());
    let ops = graphs.flat_map(|graph| graph.nodes()).map(|node| node.op);
    ops.filter(|op| !tested.contains(op.clause()))
        .map(|op| format!("no op case cites §{}, which defines {}", op.clause(), op.name()))
        .collect()
}

fn play(
    suite: &Suite,
    cases: &[Case],
    mutant: &Mutant,
    depth: Depth,
    normative: Option<&Normative>,
) -> MutantRow {
    let options = Options { skip_diagnosis: true, ..Options::default() };
    let mut session = Session::new(suite, &options, mutated(&[mutant]));
    let cites = |case: &&Case| case.clauses.iter().any(|id| id == mutant.clauses[0]);
    let kills = |case: &&Case| session.run(case).outcome == Outcome::Fail;
    let killers: Vec<&Case> = match depth {
        Depth::FirstKill => Vec::from_iter(cases.iter().filter(cites).find(kills)),
        _ => cases.iter().filter(kills).collect(),
    };
    MutantRow {
        name: mutant.name.clone(),
        cause: mutant.cause.clone(),
        clauses: mutant.clauses.clone(),
        killed_by: killers.iter().map(|case| case.name.clone()).collect(),
        killed_by_own_clause: killers.iter().any(cites),
        caught_by_normative_vector: normative
            .map(|normative| normative.catches(&mut *mutated(&[mutant]))),
    }
}

/// What CIS-2 itself checks: the prompt's ids, and the digests of two decodes in a row (§12.4).
struct Normative<'a> {
    script: Script<'a>,
    text: String,
    /// The right answers for one token, which show most faults at a quarter of the cost, and for
    /// all.
    answers: Vec<(Generate, samebits_protocol::Witness)>,
}

impl<'a> Normative<'a> {
    fn new(suite: &'a Suite) -> Result<Normative<'a>, Error> {
        let is_normative = |case: &Case| {
            case.check == Check::Witness
                && !case.opt_in
                && case.clauses.iter().any(|id| id == "13.1")
        };
        let missing =
            || Error::Selection("these vectors have none for §13.1; pass --offline".into());
        let vector = suite.cases().into_iter().find(is_normative).ok_or_else(missing)?.vector;
        let Input::Decode(input) = &vector.input else { return Err(missing()) };
        let script = Script::stored(suite, &vector).map_err(Error::Unavailable)?;

        let mut ours = EngineKind::default().decoder();
        let answer = |tokens| {
            let request =
                Generate::new(&script.model.folder, script.prompt(), &Decoding::greedy(tokens));
            let witness = ours
                .witness(&request)
                .map_err(|failure| Error::Unavailable(failure.to_string()))?;
            Ok((request, witness))
        };
        let answers = [1, input.tokens, input.tokens]
            .into_iter()
            .map(answer)
            .collect::<Result<_, Error>>()?;
        Ok(Normative { text: input.prompt.clone().unwrap_or_default(), script, answers })
    }

    fn catches(&self, decoder: &mut dyn Decoder) -> bool {
        decoder.tokenize(&self.script.model.folder, &self.text).as_deref()
            != Ok(self.script.prompt())
            || self
                .answers
                .iter()
                .any(|(request, witness)| decoder.witness(request).as_ref() != Ok(witness))
    }
}

/// The result of `work` for each number below `count`, in order, from up to `jobs` threads.
pub fn in_parallel<T: Send>(count: usize, jobs: usize, work: impl Fn(usize) -> T + Sync) -> Vec<T> {
    share_out(count, jobs, (&mut (), || ()), |(), index| work(index))
}
