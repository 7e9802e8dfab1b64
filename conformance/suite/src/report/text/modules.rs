//! A port's modules beside those of a reference that is not ours, as a page.

use indexmap::IndexMap;
use samebits_diagnose::{Crossing, Verdict};
use samebits_dump::{Drift, variety};
use samebits_protocol::Precision;
use serde::{Deserialize, Serialize};

use super::diagnosis::class_of;
use super::{grouped, inert, plural};
use crate::Standing::{self, LeftAside, Unjudged};
use crate::{Conclusion, DumpPage, Entry, Status, Tone, last_line};

/// A list of modules names so many kinds, and counts the rest.
const NAMED: usize = 6;

/// What was taken from the two models. Modules go by the port's names.
#[derive(Deserialize, Serialize)]
pub struct ModulePass {
    #[serde(skip_serializing)]
    name: String,
    reference: String,
    precision: Precision,
    token_ids: Vec<u32>,
    /// Each module that was compared, with its counterpart.
    matched: IndexMap<String, String>,
    unmatched: Unmatched,
    /// Those whose bits differ, in the order of the pass.
    #[serde(skip_serializing)]
    pub crossings: Vec<Crossing>,
    #[serde(skip_serializing)]
    vocabulary: usize,
    /// The last rows of the reference's logits when it runs by itself, and the port's.
    #[serde(skip)]
    pub logits: [Vec<f32>; 2],
}

#[derive(Deserialize, Serialize)]
struct Unmatched {
    port: Vec<String>,
    reference: Vec<String>,
    /// Those with a counterpart, whose shapes or number of calls do not fit it.
    misfits: Vec<String>,
    /// The misfits that the user had mapped.
    asked_for: Vec<String>,
    /// Those whose output was compared, but whose input does not fit.
    inputs: Vec<String>,
}

#[derive(Serialize)]
struct Module {
    name: String,
    verdict: Verdict,
    share_of_bound: f64,
    worst: String,
    too_noisy: Option<String>,
    rows_at_near_ties: usize,
}

/// The report's JSON.
#[derive(Serialize)]
pub struct Found {
    #[serde(flatten)]
    pass: ModulePass,
    /// The wrong ones come first, in the order in which the pass meets their errors.
    modules: Vec<Module>,
    logits: Option<Drift>,
}

/// A module's name within its layer, and the layer's number. A layer itself is such as `layers.*`.
fn in_layer(name: &str) -> (String, Option<usize>) {
    let parts = Vec::from_iter(name.split('.'));
    let number = |(at, part): (usize, &&str)| Some((at, part.parse().ok()?));
    match parts.iter().enumerate().find_map(number) {
        None => (name.into(), None),
        Some((at, layer)) if at + 1 < parts.len() => (parts[at + 1..].join("."), Some(layer)),
        Some((at, layer)) => ([&parts[..at], &["*"]].concat().join("."), Some(layer)),
    }
}

/// Such as " in layers 0 to 3, 7", or nothing.
fn layers_in_words(mut layers: Vec<usize>) -> String {
    layers.sort_unstable();
    layers.dedup();
    let runs = layers.chunk_by(|a, b| a + 1 == *b).map(|run| match run {
        [first, .., last] => format!("{first} to {last}"),
        _ => run[0].to_string(),
    });
    match layers.len() {
        0 => String::new(),
        1 => format!(" in layer {}", layers[0]),
        _ => format!(" in layers {}", Vec::from_iter(runs).join(", ")),
    }
}

fn listed(names: &[String]) -> Option<String> {
    let kinds = grouped(names.iter(), |name| in_layer(name).0);
    let named = Vec::from_iter(kinds.iter().take(NAMED).map(|(kind, _)| format!("`{kind}`")));
    match kinds.len() - named.len() {
        _ if names.is_empty() => None,
        0 => Some(named.join(", ")),
        more => Some(format!("{} and {more} more", named.join(", "))),
    }
}

impl Module {
    fn exact(name: &str) -> Module {
        let (share_of_bound, worst, too_noisy, rows_at_near_ties) = Default::default();
        let (name, verdict) = (name.into(), Verdict::Exact);
        Module { name, verdict, share_of_bound, worst, too_noisy, rows_at_near_ties }
    }

    fn add(&mut self, crossing: &Crossing, precision: Precision) {
        let (judgement, rerouted) = crossing.judge(precision);
        // A wrong router would look like that.
        let mostly_rerouted = (2 * rerouted > crossing.positions.len())
            .then(|| format!("most rows of {} hang on near-ties between experts", crossing.name));
        self.verdict = self.verdict.max(judgement.verdict());
        self.too_noisy = self.too_noisy.take().or(judgement.too_noisy).or(mostly_rerouted);
        self.rows_at_near_ties = self.rows_at_near_ties.max(rerouted);
        if judgement.share > self.share_of_bound {
            (self.share_of_bound, self.worst) = (judgement.share.min(f64::MAX), judgement.worst);
        }
    }
}

impl ModulePass {
    /// `pause` is called between arrays.
    pub fn judge(self, pause: &dyn Fn()) -> (DumpPage, Found) {
        let mut modules: IndexMap<&str, (usize, Module)> =
            self.matched.keys().map(|it| (&it[..], (usize::MAX, Module::exact(it)))).collect();
        for (order, crossing) in self.crossings.iter().enumerate() {
            pause();
            let Some((wrong_from, module)) = modules.get_mut(&crossing.maker[..]) else { continue };
            module.add(crossing, self.precision);
            if module.verdict == Verdict::Wrong {
                *wrong_from = order.min(*wrong_from);
            }
        }
        modules.sort_by_key(|_, (wrong_from, _)| *wrong_from);
        let modules = modules.into_values().map(|(_, module)| module).collect();

        let mut drift = Drift::default();
        let [ours, theirs] = self.logits.each_ref().map(|it| it.chunks(self.vocabulary));
        for (position, rows) in (self.token_ids.len() - ours.len()..).zip(ours.zip(theirs)) {
            drift.add(position, &self.token_ids, rows.into());
        }
        let found = Found { pass: self, modules, logits: drift.if_any() };
        (found.page(), found)
    }
}

impl Found {
    fn page(&self) -> DumpPage {
        let ModulePass { name, reference, precision, token_ids, .. } = &self.pass;
        let conclusion = Conclusion::from_iter(self.standings());
        let verdict = match conclusion.status {
            Status::Holds => format!("Agrees with {reference} within {precision} rounding"),
            Status::Fails => format!("Differs from {reference} beyond {precision} rounding"),
            Status::Unchecked => format!("Could not be compared with {reference} in full"),
        };
        let verdict = format!(
            "{verdict}, over {}. That is another's reference, so this says nothing of conformance.",
            plural(token_ids.len(), "position")
        );
        let entries = self.wrong().chain(self.right()).chain(self.unmatched());
        DumpPage {
            title: format!("samebits diagnose: {name} and {reference}"),
            summary: last_line(&verdict, &conclusion.untested),
            conclusion,
            entries: entries.chain(self.logits.iter().map(Entry::of_logits)).collect(),
            legend: "",
        }
    }

    fn standings(&self) -> impl Iterator<Item = Standing> {
        let (modules, unmatched) = (|| self.modules.iter(), &self.pass.unmatched);
        let noisy = modules().find_map(|it| it.too_noisy.as_ref());
        let is_blank = self.pass.logits[0].chunks(self.pass.vocabulary).any(|it| variety(it) <= 1);
        let tied: usize = modules().map(|it| it.rows_at_near_ties).sum();
        let apart = unmatched.port.len() + unmatched.misfits.len();
        let all = [
            Some(Standing::judged(modules().all(|it| it.verdict != Verdict::Wrong))),
            noisy.map(|why| Unjudged(format!("rounding could hide a fault ({why})"))),
            is_blank.then(|| Unjudged("the reference's logits are all NaN or one number".into())),
            listed(&unmatched.asked_for)
                .map(|names| Unjudged(format!("{names}, of `modules`, could not be compared"))),
            (apart > 0).then(|| {
                LeftAside(format!(
                    "{}, other than as part of a caller",
                    plural(apart, "unmatched module")
                ))
            }),
            (tied > 0).then(|| {
                LeftAside(format!("{} at near-ties between experts", plural(tied, "row")))
            }),
        ];
        all.into_iter().flatten()
    }

    fn with(&self, verdict: Verdict) -> impl Iterator<Item = &Module> {
        self.modules.iter().filter(move |it| it.verdict == verdict)
    }

    fn wrong(&self) -> impl Iterator<Item = Entry> {
        let kinds = grouped(self.with(Verdict::Wrong), |it| in_layer(&it.name).0);
        kinds.into_iter().map(|(kind, modules)| {
            let layers = modules.iter().filter_map(|it| in_layer(&it.name).1).collect();
            let (first, inside) = (modules[0], format!("{}.", modules[0].name));
            let mut details = vec![inert(&first.worst)];
            if self.modules.iter().any(|it| it.name.starts_with(&inside) || kind == self.pass.name)
            {
                details.push("the error is its own, and not that of a matched module in it".into());
            }
            let headline = inert(&format!("`{kind}` is wrong{}", layers_in_words(layers)));
            Entry { class: Tone::Fails, label: Verdict::Wrong.to_string(), headline, details }
        })
    }

    fn right(&self) -> impl Iterator<Item = Entry> {
        [Verdict::RoundingOnly, Verdict::Exact].into_iter().filter_map(|verdict| {
            let nearest =
                self.with(verdict).max_by(|a, b| a.share_of_bound.total_cmp(&b.share_of_bound))?;
            let mut headline = plural(self.with(verdict).count(), "module");
            if let Module { name, share_of_bound: share @ f64::MIN_POSITIVE.., .. } = nearest {
                headline += &inert(&format!("; the worst is `{name}`, at {share:.2} of its bound"));
            }
            let (class, label) = (class_of(verdict), verdict.to_string());
            Some(Entry { class, label, headline, details: Vec::new() })
        })
    }

    fn unmatched(&self) -> Option<Entry> {
        let Unmatched { port, reference, misfits, inputs, .. } = &self.pass.unmatched;
        let lists = [
            ("only in the port", port),
            ("only in the reference", reference),
            ("with other shapes, or called another number of times", misfits),
            ("only the input has another shape", inputs),
        ];
        let line =
            |(why, names): (&str, &Vec<_>)| Some(inert(&format!("{why}: {}", listed(names)?)));
        let details = Vec::from_iter(lists.into_iter().filter_map(line));
        (!details.is_empty()).then(|| Entry {
            class: Tone::Rounding,
            label: "unmatched".into(),
            headline: "these count as part of their callers; `modules` can map them".into(),
            details,
        })
    }
}

#[test]
fn modules_are_grouped_over_layers() {
    assert_eq!(in_layer("model.layers.12.attn.q_norm"), ("attn.q_norm".into(), Some(12)));
    assert_eq!(in_layer("model.layers.3"), ("model.layers.*".into(), Some(3)));
    assert_eq!(layers_in_words(vec![7, 0, 1, 2, 3]), " in layers 0 to 3, 7");
}
