//! Fitting causes to stages that are wrong where the logits are not.

use indexmap::IndexMap;
use samebits_diagnose::{Cause, Diagnosis, FittedCauses, FoundCause, Verdict};

use crate::run::stages::Observed;

/// Passes by the names of their vectors.
#[derive(Default)]
pub struct Evidence(pub IndexMap<String, Observed>);

impl Evidence {
    /// Gives causes to the faults that have none.
    pub fn fit(
        self,
        diagnoses: &mut IndexMap<String, Diagnosis>,
    ) -> Result<(), samebits_diagnose::Error> {
        let passes = self.0.values().map(Observed::pass).collect::<Result<Vec<_>, _>>()?;
        let fitted = FittedCauses::find(&passes)?;
        let passes = || self.0.keys().enumerate();

        // Where a known fault has the very bits, the fitted cause is that one under another name.
        let mut known: Vec<(Cause, Cause)> = Vec::new();
        for (pass, diagnosis) in passes().filter_map(|(at, name)| Some((at, diagnoses.get(name)?)))
        {
            let wrong = diagnosis.findings.iter().filter(|it| it.verdict == Verdict::Wrong);
            for (exact, stage) in wrong.filter_map(|it| Some((it.cause.as_ref()?, it.stage()?))) {
                if let [account] = &fitted.found_at(pass, stage)[..] {
                    known.push((account.cause.clone(), exact.clone()));
                }
            }
        }
        let renamed = |mut account: FoundCause| {
            if let Some((_, exact)) = known.iter().find(|(fitted, _)| *fitted == account.cause) {
                (account.cause, account.alternatives) = (exact.clone(), Vec::new());
            }
            account
        };

        for (pass, name) in passes() {
            let found_at = |stage| fitted.found_at(pass, stage).into_iter().map(renamed).collect();
            diagnoses.get_mut(name).into_iter().for_each(|diagnosis| diagnosis.adopt(found_at));
        }
        Ok(())
    }
}
