//! A case as a small value: a model's recipe, and the requests to it (`docs/fuzzing.md`).
//!
//! It can be drawn at random, made from any fixed case, and edited to leave out one of its conditions.

mod borrowed;
mod condition;
mod draw;
mod fewer_layers;
mod files;
mod layers;
mod magnitudes;
mod recipe;
mod schedule;
mod weights;

pub use borrowed::has_forms;
pub use condition::{Condition, ModelCondition, RequestCondition, SizeCondition};
pub use draw::draw;
pub use layers::layer_kinds;
pub use recipe::Recipe;
use samebits_decoder::{Graph, Routing};
pub use schedule::{Chunks, EarlierModel, FIRST_PLAIN_ID, Schedule, length, resize};
use weights::BLANK_TOKEN;
pub use weights::{Entry, Part, RECURRENT, is_gain, kind};

pub use crate::families::{ABSENT, Family, Size};
use crate::reference::Outline;

#[derive(Clone, Debug)]
pub struct Scenario {
    pub recipe: Recipe,
    pub schedule: Schedule,
}

impl Scenario {
    pub fn identity(&self) -> String {
        format!("{} {:?}", self.recipe.identity(), self.schedule)
    }

    pub fn size(&self, size: Size) -> usize {
        self.recipe.sizes.get(size)
    }

    pub fn with_model(&self, edit: impl FnOnce(&mut Recipe)) -> Scenario {
        let mut new = self.clone();
        new.recipe.files = None;
        edit(&mut new.recipe);
        new.schedule.fit_ids([self, &new].map(|it| it.size(Size::Vocab) as u32));
        // A special token keeps its role, and no other gains one. That could be another fault's trigger.
        let (old, special) = (self.recipe.special_tokens(), new.recipe.special_tokens());
        let ordinary = new.ordinary();
        let was =
            self.schedule.clone().all_mut().flatten().flatten().map(|id| *id).collect::<Vec<_>>();
        for (id, was) in new.schedule.all_mut().flatten().flatten().zip(was) {
            let role = old.iter().find(|it| it.1 == was).map(|it| it.0);
            let in_role = special.iter().find(|it| Some(it.0) == role && was != BLANK_TOKEN);
            *id = in_role.map_or(ordinary(*id), |it| it.1);
        }
        new
    }

    /// Gives an id itself, or an ordinary one in place of a special token.
    fn ordinary(&self) -> impl Fn(u32) -> u32 + use<> {
        let (special, vocab) = (self.recipe.special_tokens(), self.size(Size::Vocab) as u32);
        move |id| {
            let is_ordinary = |id: &u32| *id == BLANK_TOKEN || special.iter().all(|it| it.1 != *id);
            let others =
                (0..vocab).map(|step| (id + step) % vocab).filter(|&it| it >= FIRST_PLAIN_ID);
            [id].into_iter().chain(others).find(is_ordinary).unwrap_or(id)
        }
    }

    /// The keys of the config that name a token of its requests.
    pub fn special_tokens_used(&self) -> Vec<&'static str> {
        let ids = self.schedule.sequences.concat().concat();
        let used = self.recipe.special_tokens().into_iter();
        used.filter(|it| it.1 != BLANK_TOKEN && ids.contains(&it.1)).map(|it| it.0).collect()
    }

    pub fn without_special_tokens(&self) -> Scenario {
        let ordinary = self.ordinary();
        self.with_requests(|it| it.all_mut().flatten().flatten().for_each(|id| *id = ordinary(*id)))
    }

    pub fn with_requests(&self, edit: impl FnOnce(&mut Schedule)) -> Scenario {
        let mut new = self.clone();
        edit(&mut new.schedule);
        new.schedule.all_mut().for_each(|chunks| chunks.retain(|it| !it.is_empty()));
        new.schedule.sequences.retain(|it| !it.is_empty());
        new.schedule.drop_idle_detours();
        new
    }

    /// The same edit in each sequence.
    pub fn with_chunks(&self, edit: impl FnMut(&mut Chunks)) -> Scenario {
        self.with_requests(|it| it.sequences.iter_mut().for_each(edit))
    }

    pub fn with_ids(&self, seed: u32) -> Scenario {
        self.with_requests(|it| it.draw_ids(seed, self.size(Size::Vocab))).without_special_tokens()
    }

    pub fn with_size(&self, size: Size, value: usize) -> Scenario {
        self.with_model(|it| match size {
            Size::Layers if value <= self.size(size) => {
                it.keep_layers(&Vec::from_iter(0..value.max(1)))
            }
            _ => it.sizes.set(size, value),
        })
    }

    /// The model of the earlier request, with its chunks.
    pub fn earlier(&self) -> Option<(Recipe, &Chunks)> {
        let (model, chunks) = self.schedule.earlier.as_ref()?;
        let alike = |it: &mut Recipe| {
            (it.weights.seed, it.weights.given) = (it.weights.seed + 1, None);
            let mut other = it.clone();
            other.set_key("rope_theta", 37.0.into());
            if it.family.has_key("rope_theta") && other.graph().is_some() {
                *it = other;
            }
        };
        let recipe = match model {
            EarlierModel::Same => self.recipe.clone(),
            EarlierModel::Alike => self.with_model(alike).recipe,
            EarlierModel::Other(recipe) => Recipe::clone(recipe),
        };
        Some((recipe, chunks))
    }

    /// Its model's graph, if the model is valid and admits the requests.
    pub fn graph(&self) -> Option<Graph> {
        let graph = self.recipe.graph().filter(|_| !self.schedule.sequences.is_empty())?;
        let is_admitted = |chunks: &mut Chunks| {
            !chunks.is_empty()
                && graph.config().admit(&chunks.concat(), self.schedule.beyond()).is_ok()
        };
        self.schedule.clone().all_mut().all(is_admitted).then_some(graph)
    }

    /// The same for a borrowed family.
    fn fits_its_outline(&self) -> bool {
        let fits = |it: &Outline| {
            let mut schedule = self.schedule.clone();
            let has_ids =
                |all: &mut Chunks| all.iter().flatten().all(|&id| (id as usize) < it.vocab);
            schedule.positions() + schedule.beyond() <= it.context
                && schedule.all_mut().all(|all| !all.is_empty() && has_ids(all))
        };
        !self.schedule.sequences.is_empty() && self.recipe.outline().is_some_and(|it| fits(&it))
    }

    /// The extensions that a decoder must declare for it. `None` unless it is valid.
    pub fn clauses(&self) -> Option<Vec<String>> {
        let mut all = match self.recipe.is_borrowed() {
            true => self.fits_its_outline().then(Vec::new)?,
            false => self.recipe.clauses(&self.graph()?),
        };
        all.extend(self.schedule.detours.map(|it| it.clause().into()));
        Some(all)
    }

    /// Whether it is valid, and honest engines agree on it.
    pub fn is_fair(&self) -> bool {
        let of_model = match self.recipe.is_borrowed() {
            true => self.fits_its_outline(),
            false => self.graph().is_some_and(|it| self.is_fair_on(&it)),
        };
        of_model && self.schedule.pads_only_prompts()
    }

    /// Honest engines differ in when they switch LongRoPE's factors (§X35),
    /// and count a cache's positions in a layer of attention, which every published model has. They rank
    /// a group of experts by its best two (§X52).
    fn is_fair_on(&self, graph: &Graph) -> bool {
        let all = &self.schedule.sequences;
        let stays_on_one_side = graph.config().rope_switch().is_none_or(|switch| {
            let padded = all.iter().map(|it| it[0].len()).max().unwrap_or(0);
            let longest = all.iter().map(|it| length(it) - it[0].len()).max().unwrap_or(0);
            padded + longest + self.schedule.beyond() <= switch
                || all.iter().all(|it| it[0].len() > switch)
        });
        let attends = layer_kinds(graph).iter().any(|it| it.attends);
        let has_lone_experts = graph.config().extensions.experts.as_ref().is_some_and(
            |it| matches!(it.routing, Routing::Sigmoid { rule, .. } if it.count < 2 * rule.groups),
        );
        stays_on_one_side && attends && !has_lone_experts
    }

    /// With so many more tokens in its first chunk.
    pub fn lengthened(&self, more: usize) -> Scenario {
        self.with_chunks(|chunks| {
            let len = chunks[0].len();
            resize(&mut chunks[0], len + more);
        })
    }

    /// The same in another family, unless that would lose or gain a window.
    pub fn in_family(&self, family: &'static Family) -> Option<Scenario> {
        let moved = self.with_model(|it| it.move_to(family));
        let bites = |it: &Scenario| {
            let more = it.graph()?.config().extensions.clone();
            Some(!more.windowed.is_empty() && more.window < it.schedule.positions())
        };
        (bites(&moved)? == bites(self)?).then_some(moved)
    }

    /// How another differs from it, for a reader.
    pub fn difference(&self, other: &Scenario) -> String {
        let [old, new] = [self, other].map(|it| &it.recipe);
        let [old_keys, new_keys] = [old, new].map(Recipe::config);
        let changed = new_keys.iter().filter(|(key, value)| old_keys.get(*key) != Some(value));
        let mut all = Vec::from_iter(
            changed.map(|(key, value)| format!("`{key}` {:.80}", value.to_string())),
        );
        all.extend(
            old_keys
                .keys()
                .filter(|key| !new_keys.contains_key(*key))
                .map(|key| format!("no `{key}`")),
        );
        if old.family != new.family {
            all = vec![format!("the family {}", new.family.name)];
        } else {
            all.extend(
                old.live_parts().difference(&new.live_parts()).map(|it| format!("without {it}")),
            );
        }
        let [old_requests, requests] = [self, other].map(|it| it.schedule.in_words());
        let changes = [
            (old.weights.shifts != new.weights.shifts, "weights of the usual size"),
            (old.weights.given.is_some() && new.weights.given.is_none(), "random weights"),
            (
                old.storage != new.storage || old.files.is_some() != new.files.is_some(),
                if old.is_borrowed() { "a config in both forms" } else { "plainer files" },
            ),
            (old_requests != requests, &requests),
        ];
        all.extend(changes.into_iter().filter(|it| it.0).map(|it| it.1.into()));
        if all.is_empty() { "other token ids".into() } else { all.join(", ") }
    }
}
