//! Putting generated cases to a decoder (`docs/fuzzing.md`).

mod borrowed;
mod fuzzer;
mod ours;

use std::sync::atomic::Ordering::Relaxed;
use std::time::{Duration, Instant};

use samebits_protocol::Capability;

use self::fuzzer::Fuzzer;
use super::runner::Runner;
use super::shrink::Findings;
use super::{Factory, Options, Progress};
use crate::report::Generated;
use crate::scenario::Scenario;
use crate::{CaseResult, Error, Reference, Report, Suite};

/// Which cases to generate.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct FuzzPlan {
    /// By their `model_type`. With none, or with `all`, every family that the decoder declares.
    pub families: Vec<String>,
    /// The same seed gives the same cases.
    pub seed: u64,
    /// How many, over all shards.
    pub cases: usize,
    /// No case is started after this long.
    pub time: Option<Duration>,
    /// What makes the models and gives the answers, if our engine does not.
    #[doc(hidden)]
    pub reference: Option<Reference>,
    /// Whether each of the reference's families gets as many cases as it takes, whatever `cases` says.
    #[doc(hidden)]
    pub covers_each_key: bool,
}

impl Default for FuzzPlan {
    fn default() -> FuzzPlan {
        let (families, time, reference) = Default::default();
        FuzzPlan { families, seed: 0, cases: 900, time, reference, covers_each_key: false }
    }
}

impl FuzzPlan {
    fn takes_every_family(&self) -> bool {
        self.families.is_empty() || self.families.iter().any(|it| it == "all")
    }
}

/// A run of generated cases, and what has come of it.
struct Campaign<'p, 's, 'a> {
    plan: &'p FuzzPlan,
    fuzzer: Fuzzer<'s, 'a>,
    progress: &'p dyn Fn(Progress),
    start: Instant,
    /// How far it has got, and how far it will go.
    place: (usize, usize),
    results: Vec<CaseResult>,
    explanations: Vec<crate::Explanation>,
    generated: Generated,
}

impl Campaign<'_, '_, '_> {
    /// `until` is an earlier end than the plan's.
    fn is_going(&self, until: Option<Duration>) -> bool {
        !self.fuzzer.options.cancel.load(Relaxed)
            && until.or(self.plan.time).is_none_or(|it| self.start.elapsed() < it)
    }

    fn is_in_shard(&self, index: usize) -> bool {
        self.fuzzer.options.selection.shard.is_none_or(|shard| shard.has(index))
    }

    fn run(&mut self, name: String, scenario: Scenario) -> CaseResult {
        let open = self.fuzzer.findings.all.iter().filter(|it| !it.symptom.is_refusal());
        let faults = crate::text::plural(self.explanations.len() + open.count(), "finding");
        let (done, total) = match self.plan.time.filter(|_| self.plan.cases == usize::MAX) {
            Some(time) => (self.start.elapsed().as_secs() as usize, time.as_secs() as usize),
            None => self.place,
        };
        (self.progress)(Progress::new(done, total, &format!("{name}, {faults} so far")));
        let drawn = scenario.recipe.family.name.clone();
        let mut result = self.fuzzer.run(name, scenario);
        result.family.get_or_insert(drawn);
        // An interruption kills the decoder, which is not its fault.
        self.results.extend((!self.fuzzer.options.cancel.load(Relaxed)).then(|| result.clone()));
        result
    }

    /// Writes the findings so far, which later cases then know nothing of.
    fn close_findings(&mut self) {
        self.explanations.extend(self.fuzzer.findings.explanations());
        self.fuzzer.findings.clear();
    }

    fn decline_families(&mut self, names: &[&str]) {
        self.generated
            .declined
            .extend((!names.is_empty()).then(|| format!("the families {}", names.join(", "))));
    }
}

/// Generates cases, and shrinks each failure. With `against`, the decoder is held to that build's answers.
///
/// ```
/// use samebits_suite::{FuzzPlan, Options, fuzz, protocol::EngineKind};
///
/// let mut plan = FuzzPlan::default();
/// plan.cases = 5;
/// let report = fuzz(&plan, &|| EngineKind::default().decoder(), None, &Options::default(), &|_| ())?;
/// assert!(report.holds());
/// # Ok::<(), samebits_suite::Error>(())
/// ```
pub fn fuzz(
    plan: &FuzzPlan,
    decoder: &Factory,
    against: Option<&Factory>,
    options: &Options,
    progress: &dyn Fn(Progress),
) -> Result<Report, Error> {
    let (start, mut suite) = (Instant::now(), Suite::empty()?);
    suite.reference.clone_from(&plan.reference);
    let is_ours = plan.reference.is_none() && !plan.takes_every_family();
    let chosen = ours::families_named(if is_ours { &plan.families } else { &[] })?;
    let of_builds = options.of_builds();
    let mut runner = Runner::new(&suite, (against, decoder), [options, &of_builds]);
    let greeting = runner.greet()?;
    if greeting.iter().any(|it| !it.capabilities.contains(&Capability::Forward)) {
        let why = "the decoder does not declare `forward`, which gives the logits";
        return Err(Error::Unavailable(why.into()));
    }
    let fuzzer = Fuzzer::new(Findings::new(runner.bench(against, decoder), progress), options);
    let (place, results, explanations, generated) = Default::default();
    let mut campaign =
        Campaign { plan, fuzzer, progress, start, place, results, explanations, generated };
    match &plan.reference {
        _ if greeting.is_err() => {}
        Some(reference) => campaign.borrowed_families(reference)?,
        None => campaign.our_families(chosen)?,
    }
    let Campaign { results, explanations, mut generated, .. } = campaign;
    let greeting = greeting.map(|hello| runner.as_seen(hello));
    let mut report = Report::new(&suite, options.demands(), greeting, results, Vec::new());
    report.explanations = explanations;
    generated.is_cut_short = options.cancel.load(Relaxed);
    if let Runner::Two(builds) = runner {
        report.compare(builds.hellos, options.demands());
    }
    report.of_generated(generated, options.demands());
    report.seconds = start.elapsed().as_secs_f64();
    Ok(report)
}
