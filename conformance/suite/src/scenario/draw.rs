//! Drawing a scenario at random. Each turns on a few features, and its sizes cluster at the edges.
//!
//! Most bugs lie in one family's code and need one more thing. By chance such a pair could take thousands
//! of cases, so the families take turns, and each is dealt every form, magnitude and extreme in turn.

use std::ops::Range;

use samebits_decoder::ops::Encoding;
use samebits_protocol::DetourKind;

use super::magnitudes::{ELSEWHERE, FOR_MANY_KEYS, IN_ATTENTION, Magnitude};
use super::recipe::Storage;
use super::{EarlierModel, FIRST_PLAIN_ID, Family, Recipe, Scenario, Schedule, Size};
use crate::vectors::Detours;
use crate::vectors::random::Random;

/// Multiplications in the layers. The noise takes 32 passes, so this is a fraction of a second.
const MOST_WORK: usize = 40_000_000;
/// Weights in the embeddings: a real vocabulary at the plain width.
const MOST_EMBEDDED: usize = 5_000_000;
/// Nearly all draws are valid, so only a decoder that declares too little runs out of these.
const ATTEMPTS: usize = 300;

/// Parts of the names that llama-quantize leaves as floats.
const NEVER_QUANTISED: [&str; 4] = ["_inp", "conv", "_norm", "per_layer_model_proj"];
/// Around the blocks of kernels and caches.
const LENGTHS: &[usize] = &[
    1, 2, 3, 4, 5, 6, 7, 8, 9, 12, 15, 16, 17, 24, 31, 32, 33, 40, 63, 64, 65, 100, 127, 128, 129,
    255, 256, 257, 300, 511, 512, 513, 600, 1023, 1025, 2040,
];

/// The ranges of `LENGTHS` that prompts are dealt from. The first is also for models with an extreme size.
const PROMPTS: [(Range<usize>, usize); 5] =
    [(0..14, 6), (14..25, 6), (25..29, 1), (29..33, 2), (33..36, 1)];

/// How often in a hundred a size is not plain, its usual other values, and its extreme ones. For the heads,
/// these are the heads of each KV head.
fn choices(size: Size) -> (u32, &'static [usize], &'static [usize]) {
    match size {
        Size::Layers => (65, &[2, 2, 2, 3, 4], &[6, 7, 11, 13, 33]),
        Size::KvHeads => (55, &[2, 2, 3, 4], &[5, 8, 12, 17, 33]),
        Size::Heads => (55, &[2, 2, 3, 4], &[5, 7, 8, 9, 12, 16, 17, 20, 24, 33]),
        Size::HeadWidth => {
            (70, &[16, 16, 8, 8, 24, 6, 64], &[2, 34, 72, 80, 96, 112, 128, 130, 160, 192, 256])
        }
        Size::Hidden => (25, &[64, 48, 24, 40, 100], &[128, 132, 256, 264, 520, 768, 1024, 1056]),
        Size::Intermediate => {
            (55, &[32, 64, 41, 48, 100, 128], &[129, 255, 256, 257, 520, 1056, 4100])
        }
        Size::Vocab => {
            (25, &[64, 33, 96, 257], &[1000, 1025, 4099, 32000, 32001, 50257, 65600, 151936])
        }
        Size::Chosen => (45, &[1, 3, 4], &[6, 8, 9]),
        Size::Experts => (55, &[8, 2, 3, 5, 12], &[16, 33, 60, 65, 129, 260]),
        Size::ExpertWidth => (80, &[32, 19, 64, 48], &[129, 256, 520]),
    }
}

/// What is out of the ordinary in a case.
#[derive(Clone)]
enum Stretch {
    Size(Size),
    Prompt(Range<usize>),
    Batch,
    Steps,
}

/// The chance of one case, and its family's turn among that family's cases.
struct Dice(Random, Option<Turn>);

struct Turn {
    seed: String,
    number: usize,
}

impl Dice {
    /// The next card of a shuffled deck, which is `all` and so many blanks. Without a turn, any card.
    fn deal<'a, T>(&mut self, deck: &str, all: &'a [T], blanks: usize) -> Option<&'a T> {
        let len = all.len() + blanks;
        let Some(Turn { seed, number }) = &self.1 else {
            return all.get(self.0.below(len as u32) as usize);
        };
        let mut shuffle = Random::new(&format!("{seed} {deck} {}", number / len));
        let mut cards = Vec::from_iter(0..len);
        cards.sort_by_cached_key(|_| shuffle.next());
        all.get(cards[number % len])
    }

    fn one_in_100(&mut self, times: u32) -> bool {
        self.0.below(100) < times
    }

    fn any<'a, T>(&mut self, all: &'a [T]) -> &'a T {
        &all[self.0.below(all.len() as u32) as usize]
    }

    /// The earlier are likelier.
    fn early(&mut self, all: &[usize]) -> usize {
        let len = all.len() as u32;
        all[self.0.below(len).min(self.0.below(len)) as usize]
    }

    /// The size that is `extreme` keeps the others small, so that the case stays quick.
    fn sizes(&mut self, recipe: &mut Recipe, extreme: Option<Size>) {
        for size in Vec::from_iter(recipe.own_sizes()) {
            let (often, usual, extremes) = choices(size);
            let value = match extreme {
                Some(extreme) if extreme == size => *self.any(extremes),
                Some(Size::KvHeads | Size::Heads) if size == Size::HeadWidth => *self.any(&[4, 8]),
                Some(Size::Experts) if size == Size::Intermediate || size == Size::ExpertWidth => {
                    16
                }
                _ if self.one_in_100(often) => *self.any(usual),
                _ => continue,
            };
            let groups = if size == Size::Heads { recipe.sizes.get(Size::KvHeads) } else { 1 };
            recipe.sizes.set(size, groups * value);
        }
        // transformers refuses a Llama whose heads do not divide its hidden size.
        let heads = recipe.sizes.get(Size::Heads);
        recipe.sizes.set(Size::Hidden, recipe.sizes.get(Size::Hidden).next_multiple_of(heads));
        if recipe.family.key_of(Size::KvHeads).is_none() {
            recipe.sizes.set(Size::KvHeads, heads);
        }
    }

    fn recipe(
        &mut self,
        family: &'static Family,
        stretch: &Stretch,
        magnitudes: &[Magnitude],
    ) -> Recipe {
        let mut recipe = Recipe::plain(family);
        recipe.weights.seed = self.0.below(1 << 20);
        self.sizes(&mut recipe, if let Stretch::Size(it) = stretch { Some(*it) } else { None });
        for (index, forms) in family.features().enumerate() {
            let form = self.deal(&format!("feature {index}"), forms, (forms.len() + 1).min(6));
            form.into_iter().flatten().for_each(|(key, value)| recipe.set_key(key, value.clone()));
        }
        for &(kind, by) in magnitudes.iter().copied().flatten() {
            *recipe.weights.shifts.entry(kind.into()).or_default() += by;
        }
        recipe.weights.shifts.retain(|_, by| *by != 0);
        self.storage(&mut recipe);
        recipe
    }

    fn storage(&mut self, recipe: &mut Recipe) {
        let floats =
            [("F16", "F16"), ("F32", "F32"), ("BF16", "F32")].map(|it| Storage::Floats(it.0, it.1));
        match self.0.below(100) {
            0..12 => _ = recipe.storage.insert(self.any(&floats).clone()),
            12..16 => _ = recipe.storage.insert(Storage::Shards),
            16..20 => _ = recipe.storage.insert(Storage::SpareHead),
            20..32 if !recipe.family.never_alone => _ = recipe.storage.insert(Storage::Gguf),
            32..52 if recipe.family.packs => {
                recipe.keys.extend(self.any(Family::packings()).clone())
            }
            32..62 if recipe.family.may_be_wrapped() => {
                _ = recipe.storage.insert(Storage::Multimodal)
            }
            _ => {}
        }
    }

    /// Gives the matrices of a GGUF file a type whose blocks fit every row.
    fn quantise(&mut self, recipe: &mut Recipe) {
        let widths = [Size::Hidden, Size::Intermediate].map(|it| recipe.sizes.get(it));
        let widths = [widths[0], widths[1], recipe.sizes.heads_width()];
        let fits = |it: &&Encoding| widths.iter().all(|width| width.is_multiple_of(it.block().0));
        let of = self.any(&Vec::from_iter(Encoding::ALL.iter().filter(fits))).name();
        let kinds = recipe
            .gguf_kinds()
            .into_iter()
            .filter(|it| !NEVER_QUANTISED.iter().any(|part| it.contains(part)));
        recipe.storage.extend(kinds.map(|kind| Storage::Blocks(kind, of)));
    }

    fn schedule(&mut self, stretch: &Stretch) -> Schedule {
        let short = &LENGTHS[PROMPTS[0].0.clone()];
        let prompt = match stretch {
            Stretch::Prompt(range) => *self.any(&LENGTHS[range.clone()]),
            _ => *self.any(short),
        };
        let later = match self.0.below(100) {
            _ if matches!(stretch, Stretch::Steps) => vec![1; *self.any(&[35, 70])],
            0..10 => Vec::new(),
            10..55 => vec![1; self.early(&[3, 2, 5, 1, 9, 20])],
            55..90 => (0..=self.0.below(3)).map(|_| self.early(short)).chain([1]).collect(),
            _ => vec![*self.any(&LENGTHS[..30]), 1],
        };
        let chunks =
            |prompt| Vec::from_iter([prompt].iter().chain(&later).map(|&len| vec![0; len]));
        let mut schedule = Schedule::of(chunks(prompt));
        let is_crowded = matches!(stretch, Stretch::Batch);
        match if is_crowded { 0 } else { self.0.below(100) } {
            0..18 => {
                let is_ragged = self.one_in_100(75);
                for _ in 0..self.early(if is_crowded { &[16, 32] } else { &[1, 2, 1, 3, 4, 8] }) {
                    let len = if is_ragged { *self.any(short) } else { prompt };
                    let mut other = chunks(len);
                    other.truncate(if self.one_in_100(25) { 2 } else { usize::MAX });
                    schedule.sequences.insert(self.0.below(2) as usize, other);
                }
            }
            18..30 => {
                let model = self
                    .any(&[EarlierModel::Same, EarlierModel::Same, EarlierModel::Alike])
                    .clone();
                let len = if self.one_in_100(70) {
                    prompt + *self.any(LENGTHS) / 4
                } else {
                    self.early(short)
                };
                schedule.earlier = Some((model, chunks(len)));
            }
            30..48 => {
                let kind = *self.any(&[DetourKind::Rewind, DetourKind::Fork]);
                let within_a_call = kind == DetourKind::Rewind && self.one_in_100(50);
                let tokens = self.early(&[1, 2, 3, 5, 9, 33]);
                schedule.detours = Some(Detours { kind, tokens, within_a_call });
                schedule.drop_idle_detours();
            }
            _ => {}
        }
        schedule
    }

    fn ids(&mut self, scenario: &mut Scenario) {
        let vocab = scenario.size(Size::Vocab) as u32;
        scenario.schedule.draw_ids(self.0.below(1 << 20), vocab as usize);
        let kind = self.0.below(100);
        for id in scenario.schedule.all_mut().flatten().flatten() {
            match kind {
                0..25 => *id = FIRST_PLAIN_ID + self.0.below(vocab - FIRST_PLAIN_ID),
                25..35 if self.one_in_100(30) => *id = *self.any(&[1, 2, vocab - 1]),
                _ => {}
            }
        }
        // An engine may take a chunk's last token for padding.
        for chunk in scenario.schedule.all_mut().flatten().filter(|_| (30..35).contains(&kind)) {
            chunk.last_mut().into_iter().for_each(|id| *id = 2);
        }
        // Prompts often begin alike.
        let Schedule { earlier, sequences, .. } = &mut scenario.schedule;
        if let Some((_, earlier)) = earlier.as_mut().filter(|_| kind.is_multiple_of(2)) {
            let shared = 1 + self.0.below(sequences[0][0].len() as u32) as usize;
            earlier[0].iter_mut().zip(&sequences[0][0][..shared]).for_each(|(id, own)| *id = *own);
        }
    }
}

/// A seed's scenario of this index, in one of these families. `can_ask` says whether the decoder declares
/// all that one needs.
pub fn draw(
    (seed, index): (u64, usize),
    families: &[&'static Family],
    can_ask: &dyn Fn(&Scenario) -> bool,
) -> Option<Scenario> {
    // Each round has its own order, or a shard would get only some of the families.
    let (number, order) = (index / families.len(), format!("{seed}"));
    let mut dice =
        Dice(Random::new(&format!("{seed}/{index}")), Some(Turn { seed: order, number: index }));
    let family = *dice.deal("families", families, 0)?;
    dice.1 = Some(Turn { seed: format!("{seed} {}", family.name), number });

    // These are dealt once, or a costly case would be drawn again until it was a cheap one.
    let prompts =
        PROMPTS.into_iter().flat_map(|(range, cards)| vec![Stretch::Prompt(range); cards]);
    let requests = prompts.chain([Stretch::Batch, Stretch::Steps]);
    let stretches =
        Vec::from_iter(Recipe::plain(family).own_sizes().map(Stretch::Size).chain(requests));
    let mut stretch = dice.deal("stretch", &stretches, 0)?.clone();
    let is_long = matches!(&stretch, Stretch::Prompt(it) if it.start > 0);
    let in_attention =
        dice.deal("attention", IN_ATTENTION, 13).or(is_long.then_some(&FOR_MANY_KEYS));
    let own = Recipe::plain(family).own_magnitudes();
    let dealt = [in_attention, dice.deal("others", ELSEWHERE, 15), dice.deal("own", &own, 4)];
    let magnitudes = Vec::from_iter(dealt.into_iter().flatten().copied());
    (0..ATTEMPTS).find_map(|attempt| {
        // What was dealt may not go together, or the decoder may not declare it.
        if attempt == ATTEMPTS / 3 {
            dice.1 = None;
        } else if attempt == 2 * ATTEMPTS / 3 {
            stretch = Stretch::Prompt(PROMPTS[0].0.clone());
        }
        let mut scenario = Scenario {
            recipe: dice.recipe(family, &stretch, &magnitudes),
            schedule: dice.schedule(&stretch),
        };
        dice.ids(&mut scenario);
        let graph = scenario.graph().filter(|it| {
            scenario.is_fair_on(it) && scenario.schedule.pads_only_prompts() && can_ask(&scenario)
        })?;
        let (config, longest) = (graph.config(), scenario.schedule.positions());
        // transformers counts LongRoPE's factors as if the heads filled the hidden size.
        let has_factors = scenario.recipe.keys.contains_key("original_max_position_embeddings");
        (!has_factors || config.q_dim() == config.hidden).then_some(())?;
        let in_layers = graph.weights().filter(|it| it.name.starts_with("model.layers"));
        let for_a_token = in_layers.map(|it| it.shape.iter().product::<usize>()).sum::<usize>();
        let attention = config.layers * config.q_dim() * longest;
        let logits = config.vocab * config.hidden * scenario.schedule.sequences[0].len();
        let work =
            ((for_a_token + attention) * longest + logits) * scenario.schedule.sequences.len();
        (work <= MOST_WORK && config.vocab * config.hidden <= MOST_EMBEDDED).then_some(())?;
        if scenario.recipe.storage.contains(&Storage::Gguf) {
            dice.quantise(&mut scenario.recipe);
        }
        (can_ask(&scenario) && scenario.recipe.can_be_written()).then_some(scenario)
    })
}
