//! The cases of our own families, which take turns.

use samebits_files::did_you_mean;

use super::Campaign;
use super::fuzzer::plain;
use crate::Error;
use crate::run::shrink::Finding;
use crate::scenario::{Family, draw};

pub fn families_named(names: &[String]) -> Result<Vec<&'static Family>, Error> {
    let ours = || Family::all().iter().map(|it| it.name.as_str());
    let named = |name: &String| {
        Family::named(name).ok_or_else(|| {
            let (hint, all) = (did_you_mean(name, ours()), Vec::from_iter(ours()).join(", "));
            Error::Selection(format!(
                "there is no family {name:?}{hint}\nThe families are {all}.\n\
                 For any other that transformers has, add `--reference transformers`."
            ))
        })
    };
    names.iter().map(named).collect()
}

impl Campaign<'_, '_, '_> {
    /// With none `chosen`, every family that the decoder declares.
    pub(super) fn our_families(&mut self, chosen: Vec<&'static Family>) -> Result<(), Error> {
        let (plan, bench) = (self.plan, &self.fuzzer.findings.bench);
        let is_declared = |family: &&'static Family| bench.can_ask(&plain(family));
        if let Some(lacking) = chosen.iter().find(|it| !is_declared(it)) {
            let why = format!("the decoder does not declare all that {} needs", lacking.name);
            return Err(Error::Selection(why));
        }
        self.fuzzer.families = match chosen.is_empty() {
            true => Family::all().iter().filter(is_declared).collect(),
            false => chosen,
        };
        for index in 0..plan.cases {
            if !self.is_going(None) {
                break;
            } else if !self.is_in_shard(index) {
                continue;
            }
            let (fuzzer, name) = (&self.fuzzer, format!("fuzz/{}/{index}", plan.seed));
            let can_ask = |it: &_| fuzzer.findings.bench.can_ask(it);
            if let Some(drawn) = draw((plan.seed, index), &fuzzer.families, &can_ask) {
                self.place = (index, plan.cases);
                self.run(name, drawn);
            }
        }
        self.decline_families(&Vec::from_iter(self.fuzzer.dropped.iter().map(|it| &*it.name)));
        let refusals = self.fuzzer.findings.all.iter().filter(|it| it.symptom.is_refusal());
        let is_learned = |it: &&Finding| !it.is_exhausted || !it.conditions().is_empty();
        self.generated
            .declined
            .extend(refusals.filter(is_learned).map(|it| it.smallest().needs_in_words()));
        self.close_findings();
        Ok(())
    }
}
