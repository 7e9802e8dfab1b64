//! A family that only the reference knows. Its sizes are keys like any others, but for two.

use std::sync::{Arc, OnceLock};

use samebits_protocol::Answer;
use serde_json::Value;

use super::{Family, Size};
use crate::reference::{Keys, Reference, TinyModel, Variation, WeakReference};

#[derive(Clone)]
pub struct Borrowed {
    reference: WeakReference,
    /// What the reference was asked for: a `model_type`, or a published config.
    source: String,
    /// The keys that have an entry for each layer.
    pub by_layer: Vec<String>,
    /// The widths that were lowered, as they were.
    pub published_widths: Keys,
    variations: Arc<OnceLock<Answer<Vec<Variation>>>>,
}

impl Borrowed {
    pub fn reference(&self) -> Option<Reference> {
        self.reference.upgrade()
    }

    /// They take seconds to find, which a family that the decoder declines is not worth.
    pub fn variations(&self) -> Answer<&[Variation]> {
        let find = || self.reference().map_or(Ok(Vec::new()), |it| it.variations(&self.source));
        self.variations.get_or_init(find).as_deref().map_err(Clone::clone)
    }

    pub fn is_usual(&self, key: &str, value: &Value) -> bool {
        let mut all = self.variations().unwrap_or_default().iter();
        all.any(|it| it.is_usual && it.keys.get(key) == Some(value))
    }
}

impl Family {
    /// `source` is a `model_type`, or the path of a published config or of its folder.
    pub fn borrow(reference: &Reference, source: &str) -> Answer<&'static Family> {
        Ok(Family::around(reference.tiny_model(source)?, reference, source))
    }

    /// For a model of which no small one can be made. Only its requests can be shrunk.
    pub fn of_one_model(reference: &Reference, name: &str) -> &'static Family {
        let (plain, within, layers_key, by_layer, published) = Default::default();
        let model = TinyModel { name: name.into(), plain, within, layers_key, by_layer, published };
        Family::around(model, reference, name)
    }

    /// The same with other keys in its plain model.
    pub fn with_plain(&self, keys: &Keys) -> &'static Family {
        let mut family = self.clone();
        super::overlay(&mut family.plain, keys);
        family.kept()
    }

    /// Recipes hold a borrowed family as they hold ours. It is a few kilobytes for each that is asked for.
    fn kept(self) -> &'static Family {
        Box::leak(Box::new(self))
    }

    fn around(model: TinyModel, reference: &Reference, source: &str) -> &'static Family {
        let key = |size| match size {
            Size::Layers => Some(model.layers_key.clone()),
            Size::Vocab => Some("vocab_size".into()),
            _ => None,
        };
        let family = Family {
            sizes: Size::ALL.map(|size| (size, key(size))).into(),
            name: model.name,
            never_alone: model.within.is_some(),
            within: model.within,
            plain: model.plain,
            borrowed: Some(Borrowed {
                reference: reference.downgrade(),
                source: source.into(),
                by_layer: model.by_layer,
                published_widths: model.published,
                variations: Arc::default(),
            }),
            ..Family::default()
        };
        family.kept()
    }
}
