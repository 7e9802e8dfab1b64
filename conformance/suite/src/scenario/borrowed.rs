//! Scenarios in a family that only the reference knows. It makes their files, and says which are valid.

use std::error::Error;
use std::sync::Arc;

use samebits_files::Scratch;
use samebits_protocol::DetourKind;
use serde_json::{Value, json};

use super::layers::picked;
use super::recipe::{Form, Storage};
use super::{EarlierModel, Family, Part, Recipe, Scenario, Schedule, Size};
use crate::families::Borrowed;
use crate::reference::{Keys, Outline, Reference};
use crate::vectors::random::Random;
use crate::vectors::{Detours, Prepared, numbered_tokenizer};

/// A prompt past a small window, a chunk on top of it, and two steps.
const USUAL_CHUNKS: &[usize] = &[7, 3, 1, 1];
/// A lone token, a prompt beyond the 64 in which states are scanned, and a run of steps.
const OTHER_CHUNKS: [&[usize]; 3] = [&[1, 1, 2], &[70, 5, 1], &[2, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1]];
/// So many keys are changed at once, at most, when each has had its turn.
const MIXED: u32 = 3;

impl Recipe {
    /// For a borrowed family's model, if it is valid.
    pub fn outline(&self) -> Option<Arc<Outline>> {
        match &self.files {
            Some(files) => files.outline.clone(),
            None => self
                .family
                .borrowed
                .as_ref()?
                .reference()?
                .outline(&self.whole_config(), self.form()),
        }
    }

    fn form(&self) -> &'static str {
        match self.storage.first() {
            Some(Storage::Form(Form::Older)) => "older",
            Some(Storage::Form(Form::Newer)) => "newer",
            _ => "both",
        }
    }

    /// The recipe of a small model that has the settings of this one.
    pub fn like(files: &Prepared, outline: &Outline, reference: &Reference) -> Recipe {
        let family = Family::borrow(reference, &files.folder.to_string_lossy())
            .unwrap_or_else(|_| Family::of_one_model(reference, &outline.family));
        let mut recipe = Recipe::plain(family);
        recipe.sizes.set(Size::Vocab, outline.vocab);
        Recipe { files: Some(files.clone().into()), ..recipe }
    }

    pub(super) fn write_borrowed(&self, family: &Borrowed) -> Result<Prepared, Box<dyn Error>> {
        let (reference, outline) =
            family.reference().zip(self.outline()).ok_or("the config describes no model")?;
        let off = outline.kinds.iter().filter(|it| self.weights.off.contains(&Part::tensor(it)));
        let model = json!({
            "config": self.whole_config(), "seed": self.weights.seed, "form": self.form(),
            "off": Vec::from_iter(off), "idle": Vec::from_iter(self.weights.idle.iter().map(|it| it.0)),
        });
        let scratch = Scratch::new()?;
        reference.write(model, scratch.path())?;
        numbered_tokenizer::write(scratch.path(), outline.vocab, &self.config())?;
        Prepared::outlined(scratch.path().into(), outline, Some(scratch))
    }

    /// Such as "`rope_parameters` has factor 4". Of an object, only what departs from the plain one.
    pub fn setting_in_words(&self, key: &str, value: &Value) -> String {
        self.setting_with_verbs(key, value, ["is", "has"])
    }

    /// The same, to follow "as if".
    pub fn setting_supposed(&self, key: &str, value: &Value) -> String {
        self.setting_with_verbs(key, value, ["were", "had"])
    }

    fn setting_with_verbs(&self, key: &str, value: &Value, [is, has]: [&str; 2]) -> String {
        let plain = self.family.plain.get(key).unwrap_or(&Value::Null);
        let is_by_layer =
            self.family.borrowed.iter().any(|it| it.by_layer.iter().any(|it| it == key));
        let cut = picked(value, 0..self.sizes.get(Size::Layers)).filter(|_| is_by_layer);
        let value = cut.as_ref().unwrap_or(value);
        match Vec::from_iter(departures(value, plain, "")) {
            all if value.is_object() && !all.is_empty() => {
                format!("`{key}` {has} {:.200}", all.join(", "))
            }

            _ => format!("`{key}` {is} {:.100}", value.to_string()),
        }
    }
}

fn departures(value: &Value, plain: &Value, prefix: &str) -> Vec<String> {
    let own = value.as_object().into_iter().flatten().filter(|(key, it)| plain[key] != **it);
    let words = |(key, it): (&String, &Value)| match it {
        Value::Object(_) => departures(it, &plain[key], &format!("{prefix}{key}.")),
        _ => vec![format!("{prefix}{key} {it}")],
    };
    own.flat_map(words).collect()
}

/// Whether transformers 4 and 5 write these keys in different ways.
pub fn has_forms(keys: &Keys) -> bool {
    keys.contains_key("rope_parameters")
}

fn chunks(lengths: &[usize]) -> Vec<Vec<u32>> {
    lengths.iter().map(|&len| vec![0; len]).collect()
}

impl Scenario {
    /// The plain model of a borrowed family, with the request that most of its cases have.
    pub fn usual(family: &'static Family, seed: u64) -> Scenario {
        let mut recipe = Recipe::plain(family);
        // A small seed would give the very tokens that a search tries as other ones.
        let drawn = Random::new(&format!("{seed}")).below(1 << 20);
        recipe.weights.seed = drawn;
        Scenario { recipe, schedule: Schedule::of(chunks(USUAL_CHUNKS)) }.with_ids(drawn)
    }

    pub fn with_keys(&self, keys: &Keys) -> Scenario {
        self.with_model(|it| keys.iter().for_each(|(key, value)| it.set_key(key, value.clone())))
    }

    fn in_form(&self, form: Form) -> Scenario {
        self.with_model(|it| it.storage = [Storage::Form(form)].into())
    }

    /// The same model, asked in each other way.
    fn other_requests(&self) -> Vec<Scenario> {
        let detour = |kind| Some(Detours { kind, tokens: 2, within_a_call: false });
        let usual = || Schedule::of(chunks(USUAL_CHUNKS));
        let batch = vec![chunks(&[7, 1, 1]), chunks(&[3, 1, 1])];
        let others = [
            Schedule { sequences: batch, ..usual() },
            Schedule { earlier: Some((EarlierModel::Same, chunks(&[9, 1]))), ..usual() },
            Schedule { detours: detour(DetourKind::Rewind), ..usual() },
            Schedule { detours: detour(DetourKind::Fork), ..usual() },
        ];
        let all = OTHER_CHUNKS.map(|it| Schedule::of(chunks(it))).into_iter().chain(others);
        let seed = self.recipe.weights.seed;
        all.map(|schedule| Scenario { schedule, ..self.clone() }.with_ids(seed)).collect()
    }

    /// What follows the [usual](Self::usual) case: each other request, and each change of a key, with the
    /// keys of RoPE in each form of config.
    pub fn departures(&self, variations: &[&Keys]) -> Vec<Scenario> {
        let changed = variations.iter().map(|keys| self.with_keys(keys));
        let of_rope = variations.iter().filter(|it| has_forms(it)).map(|it| self.with_keys(it));
        let of_rope = [self.clone()].into_iter().chain(of_rope);
        let forms = of_rope.flat_map(|it| [Form::Older, Form::Newer].map(|form| it.in_form(form)));
        self.other_requests().into_iter().chain(changed).chain(forms).collect()
    }

    /// Several keys at once, with other weights, in any of the ways to ask. It need not be valid.
    pub fn mixed(&self, variations: &[&Keys], seed: &str) -> Scenario {
        let mut random = Random::new(seed);
        let mut new = self.with_model(|it| it.weights.seed = random.below(1 << 20));
        for _ in (0..=random.below(MIXED)).filter(|_| !variations.is_empty()) {
            new = new.with_keys(variations[random.below(variations.len() as u32) as usize]);
        }
        let mut all = new.other_requests();
        all.swap_remove(random.below(all.len() as u32) as usize)
    }
}
