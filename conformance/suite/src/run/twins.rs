//! Choosing the form of a case's models that a decoder can be judged on, and allowing for its quantisation.

use samebits_protocol::{Capability, Quantisation, Quantised};

use super::integers;
use super::session::Session;
use crate::vectors::{Check, Span, Variant, two_valued};
use crate::{Case, CaseResult, Outcome};

const NOT_TWO_VALUED: &str =
    "it quantises this model's weights, and so runs another; give both engines a quantised file";

impl Session<'_> {
    /// Runs a case, or the twin of it that suits the decoder.
    pub fn run(&mut self, case: &Case) -> CaseResult {
        if let Some(earlier) = self.as_first_listed(case) {
            return self.run_as_it_is(&earlier);
        }
        let result = self.run_fitted(case);
        let is_wrong = result.outcome == Outcome::Fail && result.is_beyond_rounding();
        match is_wrong && self.options.approximate && self.recognise_quantisation() {
            true => self.run_fitted(case),
            false => result,
        }
    }

    /// A list of known failures of version 1 holds only for the models of that time.
    fn as_first_listed(&self, case: &Case) -> Option<Case> {
        let earlier =
            || case.on(Variant::Version1, &self.suite.models).filter(|_| self.suite.is_builtin());
        self.options.known_failures.is_of_version_1().then(|| earlier().unwrap_or(case.clone()))
    }

    fn run_fitted(&mut self, case: &Case) -> CaseResult {
        let is_declined =
            |it: &CaseResult| it.outcome == Outcome::Unsupported && it.undeclared.is_none();
        match self.attempt_fitted(case, Self::run_as_it_is, is_declined) {
            Some(it)
                if it.outcome == Outcome::Unsupported && it.case.twin == Some(Variant::Aligned) =>
            {
                CaseResult { case: case.clone(), ..it }
            }
            Some(result) => result,
            None => CaseResult {
                too_noisy: true,
                ..CaseResult::new(case, Outcome::NotRun, NOT_TWO_VALUED)
            },
        }
    }

    /// Tries a case on weights that the decoder keeps and, if it declines the case's own sizes, on aligned
    /// ones. `None` if the case has no such weights.
    pub fn attempt_fitted<T>(
        &mut self,
        case: &Case,
        attempt: impl Fn(&mut Self, &Case) -> T,
        is_declined: impl Fn(&T) -> bool,
    ) -> Option<T> {
        let fitted = self.surviving(case)?;
        let first = attempt(self, &fitted);
        let aligned = (is_declined(&first) && fitted.twin.is_none())
            .then(|| case.on(Variant::Aligned, &self.suite.models));
        Some(aligned.flatten().map_or(first, |twin| attempt(self, &twin)))
    }

    /// The case on weights that the decoder keeps as they are. `None` if it has no such form.
    fn surviving(&mut self, case: &Case) -> Option<Case> {
        let is_of_weights = matches!(case.check, Check::Logits | Check::Generate);
        let is_asked = is_of_weights && !case.needs_exact_bits() && self.require_all(case).is_ok();
        self.undeclared = None;
        let Some(span) = is_asked.then(|| self.span_of_weights()).flatten() else {
            return Some(case.clone());
        };
        let models = &self.suite.models;
        let twin = case.on(Variant::TwoValued(span), models).unwrap_or(case.clone());
        // A model that cannot be had is the case's to report.
        let survives = |name| {
            let model = models.prepare(name).and_then(|it| self.load(it));
            model.map_or(true, |it| two_valued::is(&it, span))
        };
        let all_survive = twin.vector.input.models().all(survives);
        all_survive.then_some(twin)
    }

    /// If the decoder quantises weights, which of them must be alike. What is declared is first tested.
    pub fn span_of_weights(&mut self) -> Option<Span> {
        let is_declared =
            !self.hello.quantisation.is_none() || !self.options.quantisation.is_empty();
        if self.options.approximate && is_declared {
            self.recognise_quantisation();
        }
        self.hello.quantisation.weights.filter(|_| self.options.approximate).map(Span::of)
    }

    /// Asks the decoder, once in a run. Returns whether more is now allowed for than before.
    pub fn recognise_quantisation(&mut self) -> bool {
        // A server shows too few logits.
        let can_be_read =
            self.hello.server.is_none() && self.hello.capabilities.contains(&Capability::Forward);
        if can_be_read
            && self.suite.reference.is_none()
            && !self.options.known_failures.is_of_version_1()
        {
            let shared = self.recognised.clone();
            shared.get_or_init(|| integers::recognise(self));
        }
        let before = self.hello.quantisation;
        self.allow_for_quantisation();
        self.hello.quantisation != before
    }

    /// Puts together what the user says, what the decoder declares, and what it has been seen to do.
    pub fn allow_for_quantisation(&mut self) {
        let mut seen = self.recognised.get().copied().unwrap_or_default();
        let (mut allowed, mut forbidden) = (Quantisation::NONE, Quantisation::NONE);
        for what in Quantised::ALL {
            let of_decoder = self.declared_quantisation.of(what).map(Some);
            let declared = self.options.quantisation.get(&what).copied().or(of_decoder);
            (*allowed.of(what), *forbidden.of(what)) = match (declared, *seen.of(what)) {
                (_, Some(seen)) if !self.options.approximate => (None, Some(seen)),
                (Some(None), seen) => (None, seen),
                (Some(Some(own)), Some(seen)) if seen.bits < own.bits => (Some(own), Some(seen)),
                (Some(Some(own)), seen) => {
                    (seen.filter(|it| it.bits == own.bits).or(Some(own)), None)
                }
                (None, seen) => (seen, None),
            };
        }
        if allowed != self.hello.quantisation {
            self.noise_model = None;
        }
        (self.hello.quantisation, self.hello.forbidden_quantisation) = (allowed, forbidden);
        // The bounds on single ops have no room for it.
        if !allowed.is_none() && self.options.approximate {
            self.hello.stages.clear();
        }
    }
}

#[cfg(test)]
mod tests {
    use samebits_checkpoint::Checkpoint;

    use serde_json::Value;

    use crate::Suite;
    use crate::run::observe::Script;
    use crate::vectors::{Check, Variant};

    #[test]
    fn every_model_that_is_handed_out_is_one_that_real_tools_accept() {
        let suite = Suite::builtin().unwrap();
        let mut cases = suite.cases();
        cases.retain(|it| it.check == Check::Logits && it.offline);
        let twins =
            Vec::from_iter(cases.iter().map(|it| it.on(Variant::Aligned, &suite.models).unwrap()));
        for case in cases.iter().chain(twins.iter().filter(|it| !it.opt_in)) {
            for Script { model, chunks, .. } in Script::all_of(&suite, &case.vector).unwrap() {
                let graph = model.graph.as_ref().unwrap();
                let (sizes, name) = (graph.config(), format!("{} {:?}", case.name, case.twin));
                assert_ne!(sizes.hidden, sizes.intermediate, "{name}");
                let of_vocab = graph.weights().filter(|it| it.shape[0] == sizes.vocab);
                assert!(of_vocab.count() <= 2, "{name}");
                if case.twin.is_some() {
                    let widths = [sizes.hidden, sizes.q_dim(), sizes.head_dim(), sizes.vocab];
                    assert_eq!(widths.map(|it| it % 32), [0; 4], "{name}");
                }
                let Ok(text) = std::fs::read(model.folder.join("config.json")) else { continue };
                let config: Value = serde_json::from_slice(&text).unwrap();
                assert!(config["architectures"][0].is_string(), "{name}");
                assert!(model.folder.join("tokenizer.json").is_file(), "{name}");
                assert!(config["rope_theta"] != 1e4 && config["rms_norm_eps"] != 1e-6, "{name}");
                let (loaded, _) = Checkpoint::open(&model.folder, None).unwrap().load().unwrap();
                let mut matrices = graph.nodes().iter().filter_map(|it| loaded.matrix(it));
                let is_wide = matrices.any(|it| ["F16", "F32"].contains(&it.encoding().name()));
                assert_eq!(config["torch_dtype"] != "bfloat16", is_wide, "{name}");
                // These are there to show that a decode goes on after the end of the text.
                let is_of_the_end =
                    case.name.contains("end-of-text") || case.name.contains("/stop/");
                let is_special = |id: &u32| {
                    ["bos_token_id", "eos_token_id", "pad_token_id"]
                        .iter()
                        .any(|key| config[key] == *id)
                };
                assert!(is_of_the_end || !chunks.concat().iter().any(is_special), "{name}");
            }
        }
    }
}
