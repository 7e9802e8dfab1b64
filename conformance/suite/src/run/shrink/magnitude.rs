//! For a fault that needs large or small values: how large they are in the pass where it starts.

use std::rc::Rc;

use samebits_decoder::Stage;
use samebits_diagnose::read_back::ReadBack;
use samebits_diagnose::{number, rounded};

use super::bench::Bench;
use super::needs::Shrunk;
use super::reduce::OUTPUTS;
use super::trial::{Symptom, Trial};
use crate::scenario::{Condition, ModelCondition, kind};

const GREATEST_F16: f32 = 65504.0;
/// Each costs a model.
const HALVINGS: usize = 4;

impl Bench<'_, '_> {
    /// The greatest value of each stage in our pass, in order.
    fn peaks(&mut self, trial: &Trial) -> Option<Vec<(Stage, f32)>> {
        let (script, mut peaks) = (trial.worst()?.0, std::collections::BTreeMap::new());
        let mut note = |place: samebits_decoder::Place, values: &[f32]| {
            let peak: &mut f32 = peaks.entry(place.stage()).or_default();
            *peak = values.iter().fold(*peak, |max, x| max.max(x.abs()));
        };
        let stages = script.model.graph.as_ref()?.stages();
        script
            .is_brief()
            .then(|| script.forward(&mut *self.judge().local, &stages, &mut note))?
            .ok()?;
        Some(peaks.into_iter().collect())
    }

    /// Halves a large tensor, or doubles a small one, until the decoder passes. That case comes too.
    pub fn magnitude(
        &mut self,
        shrunk: &Shrunk,
        symptom: &Symptom,
    ) -> Option<(ReadBack, Rc<Trial>)> {
        let scaled = shrunk.needs.iter().filter_map(|it| match &it.condition {
            Condition::Model(ModelCondition::Scaled(kind, shift)) => Some((kind, *shift)),
            _ => None,
        });
        // A block's last matrix may only undo the size of an earlier one.
        let (of, shift) =
            scaled.min_by_key(|(kind, by)| (OUTPUTS.contains(&kind.as_str()), *by < 0))?;
        let (mut failing, mut passing) = (shrunk.smallest.clone(), None);
        for shift in (0..shift.abs()).rev().take(HALVINGS).map(|it| it * shift.signum()) {
            let trial = self.ask(
                &failing.scenario.with_model(|it| _ = it.weights.shifts.insert(of.clone(), shift)),
                true,
            )?;
            if trial.passes(symptom) {
                passing = Some(trial);
                break;
            } else if trial.strength(symptom) > 1.0 {
                failing = trial;
            }
        }
        let passing = passing?;
        let (wrong, right) = (self.peaks(&failing)?, self.peaks(&passing)?);
        let own = failing
            .model
            .graph
            .as_ref()?
            .nodes()
            .iter()
            .find(|node| node.weights.iter().any(|it| kind(it) == *of))?;
        let both = || {
            wrong.iter().zip(&right).map(|(&(stage, wrong), &(_, right))| (stage, [wrong, right]))
        };
        let overflows =
            both().find(|(_, [wrong, right])| *right <= GREATEST_F16 && *wrong > GREATEST_F16);
        let (stage, peaks) = overflows.or(both().find(|it| it.0 == own.stage))?;
        let [wrong, right] = peaks.map(|it| number(rounded(it.into(), 2)));
        let is_finite =
            failing.worst()?.1[1].values().flatten().all(|it| !it.is_nan() && *it != f32::INFINITY);
        let (how, past) = (
            if is_finite { "wrong" } else { "not finite" },
            overflows.map_or("", |_| ", past f16's range"),
        );
        let only = if shift < 0 { "only " } else { "" };
        let found = format!("its logits are {how} where `{stage}` reaches {only}{wrong}{past}");
        let expected = format!("they are right, as they are where it reaches {right}");
        Some((ReadBack { topic: "values", found, expected }, passing))
    }
}
