//! The cases that ask for a forward pass: its logits, or its stages.

use samebits_decoder::Stage;
use samebits_dump::Difference;

use super::approximate;
use super::observe::{self, Script};
use super::session::{Session, Stop, disagrees_with_us};
use crate::Case;
use crate::vectors::Input;

impl Session<'_> {
    pub(super) fn logits(&mut self, case: &Case) -> Result<(), Stop> {
        let vector = &*case.vector;
        let (scripts, expected) = (Script::all_of(self.suite, vector)?, self.expected(case)?);
        let mut theirs = Vec::new();
        for script in &scripts {
            self.allow(script.work());
            theirs.push(script.logits(&mut *self.decoder)?);
        }
        self.answer = observe::step_logits(&theirs);
        let Err(stop) = self.compare(&expected) else { return Ok(()) };

        if self.options.skip_diagnosis && !self.options.approximate {
            return Err(stop);
        }

        // The stages of requests may be too many to diagnose, but their logits can always be judged.
        let is_judged = self.options.approximate || matches!(vector.input, Input::Requests(_));
        let (mut judged, mut first) = (Vec::new(), None);
        for (index, (script, theirs)) in scripts.iter().zip(&theirs).enumerate() {
            let ours = script.logits(&mut *self.local).map_err(Stop::not_run)?;
            self.note_drift(&script.chunks.concat(), &ours, theirs);
            let differs =
                |place: &&_| Difference::between("", &ours[place], &theirs[place]).is_some();
            first = first.or(ours.keys().find(differs).map(|&place| (index, place)));
            if is_judged {
                judged.push(approximate::logits_beside(self, script, &ours, theirs)?);
            }
        }
        let judgement = approximate::worst(judged, |index| which_request(index, scripts.len()));
        if self.options.approximate {
            return approximate::conclude(self, judgement);
        }
        self.share_of_bound = is_judged.then_some(judgement.share.min(f64::MAX));
        let Some((index, place)) = first else { return Err(disagrees_with_us(stop)) };
        Err(Stop::fail(format!("{}first differs at {place}", which_request(index, scripts.len()))))
    }

    pub(super) fn stages(&mut self, case: &Case) -> Result<(), Stop> {
        let stages = self.declared_stages();
        // A required level must notice when a stage goes missing.
        let some_will_do = self.options.approximate
            && stages.iter().any(|&stage| stage != Stage::Logits)
            && !case.levels.iter().any(|level| self.options.require.contains(level));
        if let (lacking @ [first, ..], false) = (&self.lacking_stages()[..], some_will_do) {
            let lacking = format!("{} of CIS-2's stages (first `{first}`)", lacking.len());
            return Err(self.does_not_declare(lacking));
        }
        let (script, expected) = (Script::stored(self.suite, &case.vector)?, self.expected(case)?);
        if self.options.approximate {
            let judgement = approximate::stages(self, &script)?;
            return approximate::conclude(self, judgement);
        }

        self.allow(script.work());
        let theirs = script.hashes(&mut *self.decoder, &stages)?;
        self.answer = observe::stage_values(&theirs);
        self.compare(&expected).map_err(|stop| {
            if self.options.skip_diagnosis {
                return stop;
            }
            let ours = script.hashes(&mut *self.local, &stages).unwrap_or_default();
            match ours.iter().find(|(place, hash)| theirs.get(place) != Some(hash)) {
                Some((place, _)) => Stop::fail(format!("first differs at {place}")),
                None => disagrees_with_us(stop),
            }
        })
    }
}

fn which_request(index: usize, count: usize) -> String {
    if count > 1 { format!("request {} of {count}: ", index + 1) } else { String::new() }
}
