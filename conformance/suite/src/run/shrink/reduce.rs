//! Trying simpler scenarios for as long as they still fail.

use std::collections::BTreeSet;
use std::rc::Rc;

use super::bench::{Bench, Cost};
use super::trial::{Symptom, Trial};
use crate::scenario::{
    Condition, FIRST_PLAIN_ID, ModelCondition, Part, Recipe, RequestCondition, Scenario, Size,
    SizeCondition, resize,
};

/// Near its bound, any edit may make a case pass, and so look like a need. So a simpler case is taken
/// only if it fails by so many bounds, or nearly as clearly as any has.
const CLEAR: f64 = 5.0;
const NEARLY: f64 = 0.6;
/// Below so many bounds, another seed might pass.
pub const FAINT: f64 = 1.5;
/// A model of more weights is not written out whole, since each try would take a minute.
const LARGE_MODEL: usize = 4_000_000;
/// Of a sequence's chunks, only so many are shortened.
const SHORTENED_CHUNKS: usize = 4;
/// The last matrices of the blocks. Their size only says how loud a block is.
pub const OUTPUTS: [&str; 5] = [
    "self_attn.o_proj.weight",
    "mlp.down_proj.weight",
    "conv.out_proj.weight",
    "linear_attn.out_proj.weight",
    "mamba.out_proj.weight",
];

pub struct Shrinker<'b, 's, 'a> {
    pub bench: &'b mut Bench<'s, 'a>,
    pub symptom: Symptom,
    /// The simplest scenario that has failed.
    pub best: Rc<Trial>,
    /// A scenario must be stronger than this to take its place.
    pub least: f64,
    /// `least` rises no further than this.
    pub clear: f64,
    /// Whether its ids are drawn ones, so that others would do.
    pub has_plain_ids: bool,
    /// What only the twins of keys may spend, beyond the bench's limit.
    pub kept_for_keys: Cost,
    /// A failure that honest engines may share stays so, and a fair one does not become so.
    was_fair: bool,
}

pub fn model(all: impl IntoIterator<Item = ModelCondition>) -> Vec<Condition> {
    all.into_iter().map(Condition::Model).collect()
}

impl<'b, 's, 'a> Shrinker<'b, 's, 'a> {
    pub fn new(bench: &'b mut Bench<'s, 'a>, symptom: Symptom, start: Rc<Trial>) -> Self {
        let was_fair = start.scenario.is_fair();
        let least = (NEARLY * start.strength(&symptom)).clamp(1.0, CLEAR);
        Shrinker {
            bench,
            symptom,
            best: start,
            least,
            clear: CLEAR,
            has_plain_ids: false,
            kept_for_keys: Cost::default(),
            was_fair,
        }
    }

    pub fn now(&self) -> Scenario {
        self.best.scenario.clone()
    }

    pub fn can_ask(&self, scenario: &Scenario) -> bool {
        // Crashes look alike, and engines have many of their own on a model with too few layers.
        let keeps_layers =
            scenario.recipe.is_borrowed() && matches!(self.symptom, Symptom::Unanswered(..));
        self.bench.can_ask(scenario)
            && (!self.was_fair || scenario.is_fair())
            && !(keeps_layers
                && scenario.size(Size::Layers) < self.best.scenario.size(Size::Layers))
    }

    pub fn ask(&mut self, scenario: &Scenario) -> Option<Rc<Trial>> {
        self.can_ask(scenario).then(|| self.bench.ask(scenario, self.symptom.is_measured()))?
    }

    /// Takes a trial as the simplest, if it fails clearly enough.
    pub fn take(&mut self, trial: &Rc<Trial>) -> bool {
        let strength = trial.strength(&self.symptom);
        if strength > self.least {
            (self.best, self.least) =
                (Rc::clone(trial), self.least.max((NEARLY * strength).min(self.clear)));
        }
        Rc::ptr_eq(&self.best, trial)
    }

    /// Takes the first of these that fails.
    pub fn adopt(&mut self, candidates: impl IntoIterator<Item = Scenario>) -> bool {
        candidates.into_iter().any(|it| self.ask(&it).is_some_and(|trial| self.take(&trial)))
    }

    /// Does without all of these conditions, or else without each half of them, and so on.
    pub fn remove(&mut self, conditions: &[Condition]) {
        let now = self.now();
        let held = Vec::from_iter(conditions.iter().filter(|it| it.holds(&now)).cloned());
        let without =
            |all: Scenario, it: &Condition| it.without(&all).into_iter().next().unwrap_or(all);
        match &held[..] {
            [] => {}
            [only] => _ = self.adopt(only.without(&now)),
            all if self.adopt([all.iter().fold(now, without)]) => {}
            all => all.chunks(all.len().div_ceil(2)).for_each(|half| self.remove(half)),
        }
    }

    pub fn remove_where(&mut self, test: impl Fn(&ModelCondition) -> bool) {
        self.remove(&model(ModelCondition::all_of(&self.now().recipe).into_iter().filter(test)));
    }

    /// Takes the least size below `current` that fails. Unless `is_exact`, the first on a ladder will do.
    fn least_size(
        &mut self,
        current: usize,
        is_exact: bool,
        with: impl Fn(&Scenario, usize) -> Vec<Scenario>,
    ) {
        let (start, mut fine, mut least) = (self.now(), 0, current);
        for size in [1, 2, 3]
            .into_iter()
            .chain((2..24).map(|bits| (1 << bits) + 1))
            .take_while(|&it| it < current)
        {
            if self.adopt(with(&start, size)) {
                least = size;
                break;
            }
            fine = size;
        }
        // Edges tend to lie just past a power of two, which is where the ladder's rungs are.
        let mut size = least - 1;
        while is_exact && least - fine > 1 {
            *(if self.adopt(with(&start, size)) { &mut least } else { &mut fine }) = size;
            size = fine.midpoint(least);
        }
    }

    pub fn requests(&mut self, is_exact: bool) {
        use RequestCondition::*;
        let request = |it| [Condition::Request(it)];
        self.remove(&request(Earlier));
        self.remove(&request(OtherModel));
        self.remove(&Vec::from_iter(
            RequestCondition::of_detours(&self.now().schedule).into_iter().flat_map(request),
        ));
        let sequences = self.now().schedule.sequences.len();
        self.least_size(sequences, false, |it, count| request(Batch(count + 1))[0].without(it));
        self.remove(&request(Ragged));
        let chunks =
            |it: &Self| it.best.scenario.schedule.sequences.iter().map(Vec::len).max().unwrap_or(1);
        self.least_size(chunks(self), true, |it, count| {
            vec![it.with_chunks(|all| all.truncate(count))]
        });
        self.least_size(chunks(self), is_exact, |it, count| {
            request(Chunks(count + 1))[0].without(it)
        });
        self.adopt([self
            .now()
            .with_requests(|it| it.earlier.iter_mut().for_each(|it| it.1 = vec![it.1.concat()]))]);
        self.plain_ids();
        self.lone_id();
        // A batch's later chunks must stay as long as each other.
        for chunk in (1..chunks(self).min(SHORTENED_CHUNKS)).rev() {
            let all = self.now().schedule.sequences;
            let longest =
                all.iter().filter_map(|it| it.get(chunk)).map(Vec::len).max().unwrap_or(1);
            self.least_size(longest, is_exact, |it, len| {
                vec![it.with_chunks(|all| {
                    all.get_mut(chunk).into_iter().for_each(|it| resize(it, len))
                })]
            });
        }
        let longest = self.now().schedule.sequences.iter().map(|it| it[0].len()).max().unwrap_or(1);
        self.least_size(longest, is_exact, |it, len| {
            vec![it.with_chunks(|all| {
                let len = len.min(all[0].len());
                resize(&mut all[0], len)
            })]
        });
        for index in 0..self.now().schedule.all_mut().count().min(SHORTENED_CHUNKS) {
            let len = self.now().schedule.all_mut().nth(index).map_or(1, |it| it[0].len());
            self.least_size(len, is_exact, |it, len| {
                vec![it.with_requests(|all| {
                    all.all_mut().nth(index).into_iter().for_each(|it| resize(&mut it[0], len))
                })]
            });
        }
        self.plain_ids();
    }

    fn plain_ids(&mut self) {
        self.has_plain_ids |=
            self.adopt((0..3).map(|seed| self.now().with_ids(seed)).collect::<Vec<_>>());
    }

    /// If the ids matter, one may be enough. Anywhere but last, it would show only through attention.
    fn lone_id(&mut self) {
        let now = self.now();
        let ids = BTreeSet::from_iter(now.schedule.sequences.concat().concat());
        if !self.has_plain_ids && ids.len() > 1 {
            let extremes =
                ids.iter().next_back().into_iter().chain(ids.iter().take(FIRST_PLAIN_ID as usize));
            self.adopt(
                extremes.map(|&id| now.with_requests(|it| it.sequences = vec![vec![vec![id]]])),
            );
        }
    }

    /// Whether the model can be written anew and still fail. A large one is cut down first.
    fn leave_given_files(&mut self) -> bool {
        let now = self.now();
        let Some(files) = &now.recipe.files else { return true };
        // A decoder may take no model but the user's, and answer for that one whatever it is given.
        let plain =
            Scenario { recipe: Recipe::plain(now.recipe.family), schedule: Default::default() };
        let plain = plain.with_requests(|it| it.sequences = vec![vec![vec![5]]]);
        if self.bench.tested.session.suite.is_of_own_model()
            && self.ask(&plain).is_some_and(|it| it.answer.is_err())
        {
            return false;
        } else if let Some(family) = &now.recipe.family.borrowed {
            // Its windows are small too, so a few more tokens stand for a long prompt.
            let small = now.with_size(Size::Vocab, plain.size(Size::Vocab));
            let wide = small.with_keys(&family.published_widths);
            let few_layers = wide.with_size(Size::Layers, wide.size(Size::Layers).min(2));
            return self.adopt([small.clone(), small.lengthened(8).with_ids(0), few_layers]);
        } else if files.work() <= LARGE_MODEL {
            return self.adopt([now.with_model(|_| ())]);
        }
        let few_ids = now.with_size(Size::Vocab, Size::Vocab.plain());
        let cut =
            |scenario: &Scenario, layers| SizeCondition::setting(Size::Layers, layers, scenario);
        let narrow = few_ids.with_model(|it| {
            it.weights.given = None;
            it.sizes.set(Size::Intermediate, Size::Intermediate.plain());
            it.sizes.set(Size::Heads, 2 * it.sizes.get(Size::KvHeads).min(2));
            it.sizes.hold_hidden(false);
        });
        self.adopt(
            [
                cut(&few_ids, 1),
                cut(&few_ids, 2),
                cut(&now, 1),
                vec![narrow],
                cut(&few_ids, 4),
                vec![few_ids],
            ]
            .concat(),
        )
    }

    pub fn layers(&mut self) {
        let layers = self.now().size(Size::Layers);
        self.least_size(layers, true, |it, count| SizeCondition::setting(Size::Layers, count, it));
    }

    fn parts(&mut self) {
        use Part::*;
        let off = |now: Scenario, parts: &[Part]| {
            now.with_model(|it| it.weights.off.extend(parts.iter().cloned()))
        };
        let live = Vec::from_iter(self.now().recipe.live_parts());
        for parts in [&live, &[FeedForward][..], &[Recurrence], &[Scores, Values], &[Scores]] {
            if self.now().recipe.live_parts().iter().any(|it| parts.contains(it)) {
                // A block that only passes a fault on may make it clearer, but must not be blamed for it.
                let faint = self.least.min(FAINT);
                let least = std::mem::replace(&mut self.least, faint);
                if !self.adopt([off(self.now(), parts)]) {
                    self.least = least;
                }
            }
        }
        self.remove_where(|it| matches!(it, ModelCondition::Live(Single(_))));
    }

    /// Turns off the blocks of single layers.
    fn blocks(&mut self) {
        let (layers, parts) = (self.now().size(Size::Layers), self.now().recipe.live_parts());
        for is_feed_forward in [true, false] {
            let is_live = parts.iter().any(|it| {
                !matches!(it, Part::Single(_)) && (*it == Part::FeedForward) == is_feed_forward
            });
            let idle = |now: Scenario, layers: std::ops::Range<usize>| {
                now.with_model(|it| {
                    it.weights.idle.extend(layers.map(|layer| (layer, is_feed_forward)))
                })
            };
            if is_live && layers > 1 && !self.adopt([idle(self.now(), 0..layers - 1)]) {
                self.adopt([idle(self.now(), 1..layers)]);
            }
        }
    }

    fn family(&mut self) {
        let now = self.now();
        self.adopt(
            now.recipe.family.simpler().map(|family| now.with_model(|it| it.move_to(family))),
        );
    }

    fn keys(&mut self) {
        let now = self.now();
        let keys = ModelCondition::all_of(&now.recipe).into_iter();
        let keys =
            model(keys.filter(|it| matches!(it, ModelCondition::Key(path, _) if path.len() == 1)));
        let is_idle = |it: &Condition| {
            it.without(&now).first().is_some_and(|it| it.recipe.graph() == now.recipe.graph())
        };
        let (idle, others): (Vec<_>, Vec<_>) = keys.into_iter().partition(is_idle);
        self.remove(&idle);
        self.remove(&others);
        self.remove_where(|it| matches!(it, ModelCondition::Key(path, _) if path.len() > 1));
        if self.now().recipe.keys.get("sliding_window").and_then(|it| it.as_u64()) > Some(4) {
            self.adopt([self.now().with_model(|it| it.set_key("sliding_window", 3.into()))]);
        }
    }

    /// The sizes that are not plain.
    pub fn odd_sizes(&self) -> Vec<Condition> {
        let now = self.now();
        let is_odd = |&size: &Size| match size {
            Size::Hidden => now.recipe.sizes.has_own_hidden,
            Size::Heads => {
                now.size(size) != now.size(Size::KvHeads)
                    || now.recipe.family.key_of(Size::KvHeads).is_none() && now.size(size) > 1
            }
            // A borrowed family has no smaller one.
            Size::Vocab if now.recipe.is_borrowed() => false,
            _ => now.size(size) != size.plain(),
        };
        now.recipe
            .own_sizes()
            .filter(is_odd)
            .map(|it| Condition::Size(it, SizeCondition::Is(now.size(it))))
            .collect()
    }

    fn sizes(&mut self) {
        let plain = self.now().with_model(|it| {
            let layers = it.sizes.get(Size::Layers);
            it.sizes = Default::default();
            it.sizes.set(Size::Layers, layers);
        });
        if !self.adopt([plain]) {
            let of_attention = [Size::KvHeads, Size::Heads, Size::HeadWidth, Size::Hidden];
            for sizes in [&Size::ALL[4..9]].into_iter().chain(of_attention.chunks(1)) {
                let is_among =
                    |it: &Condition| matches!(it, Condition::Size(size, _) if sizes.contains(size));
                self.remove(&Vec::from_iter(self.odd_sizes().into_iter().filter(is_among)));
            }
        }
    }

    /// Makes a faint fault clearer, where other sizes of weights or more tokens do that.
    fn amplify(&mut self) {
        let edits: [(&[&str], i32); 5] = [
            (&OUTPUTS, 4),
            (&["model.embed_tokens.weight"], -4),
            (&OUTPUTS, -3),
            (&["self_attn.q_proj.weight"], 1),
            (&[], 0),
        ];
        for (kinds, shift) in edits {
            let (now, strength) = (self.now(), self.best.strength(&self.symptom));
            if strength > 2.0 * CLEAR || now.recipe.weights.given.is_some() {
                return;
            }
            let louder = match kinds {
                [] => now.lengthened(60).with_ids(0),
                _ => now.with_model(|it| {
                    kinds.iter().for_each(|&kind| {
                        *it.weights.shifts.entry(kind.into()).or_default() += shift
                    })
                }),
            };
            self.ask(&louder)
                .filter(|it| it.strength(&self.symptom) > 1.5 * strength)
                .map(|it| self.take(&it));
        }
    }

    /// Takes each large or small tensor as near to the usual size as the fault allows.
    fn magnitudes(&mut self) {
        self.remove_where(|it| matches!(it, ModelCondition::Scaled(..)));
        for (kind, shift) in
            self.now().recipe.weights.shifts.into_iter().filter(|it| it.1.abs() > 8).take(2)
        {
            let (mut fine, mut least) = (0, shift);
            while (least - fine).abs() > 2 {
                let middle = (fine + least) / 2;
                let nearer =
                    self.now().with_model(|it| _ = it.weights.shifts.insert(kind.clone(), middle));
                *(if self.adopt([nearer]) { &mut least } else { &mut fine }) = middle;
            }
        }
    }

    /// Everything but the last few tokens, and the edges of the sizes.
    pub fn simplify(&mut self) {
        self.requests(false);
        if !self.leave_given_files() {
            return;
        } else if self.now().recipe.is_borrowed() {
            return self.simplify_borrowed();
        }
        self.layers();
        self.remove_where(|it| *it == ModelCondition::Weights);
        self.remove_where(|it| matches!(it, ModelCondition::Stored(_)));
        self.parts();
        self.amplify();
        self.sizes();
        self.keys();
        self.family();
        self.layers();
        self.blocks();
        self.remove_where(|it| *it == ModelCondition::Weights);
        self.magnitudes();
        self.requests(false);
    }
}
