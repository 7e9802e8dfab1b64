//! The models that vectors name, made ready when a case first needs one.

use std::collections::BTreeMap;
use std::ffi::OsStr;
use std::path::{Component, Path, PathBuf};
use std::sync::{Arc, OnceLock};
use std::{fs, io};

use indexmap::IndexMap;
use samebits_checkpoint::{Checkpoint, Purpose, Source, hash_files, is_gguf};
use samebits_decoder::{Digest, FileHashes, Graph, Op};
use samebits_files::Scratch;
use serde::Deserialize;

use super::probe::Probe;
use super::tiny::{Earlier, Tiny};
use super::{Variant, gguf};
use crate::reference::{Outline, Reference};

/// Where `scripts/peers make_gguf.py` puts the files that llama.cpp's tools make.
const MADE: &str = "target/gguf";

/// Exactly one of the first five is given.
#[derive(Debug, Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ModelSpec {
    tiny: Option<Tiny>,
    pub(super) probe: Option<String>,
    hub: Option<String>,
    folder: Option<PathBuf>,
    /// A file in [`MADE`].
    made: Option<String>,
    /// Makes a tiny model or a probe a GGUF file, with these types.
    pub(super) gguf: Option<IndexMap<String, String>>,
}

/// A model whose files have been hashed.
#[derive(Clone, Debug)]
pub struct Prepared {
    /// Or its GGUF file.
    pub folder: PathBuf,
    pub files: FileHashes,
    /// `None` for a model that must be refused, and for one that the reference runs.
    pub graph: Option<Graph>,
    pub outline: Option<Arc<Outline>>,
    pub family: Option<String>,
    generated: Option<Arc<Scratch>>,
}

impl Prepared {
    /// `generated` holds the files, if they are to go when the model does.
    pub fn new(
        folder: PathBuf,
        pins: Option<FileHashes>,
        generated: Option<Scratch>,
    ) -> Result<Prepared, Box<dyn std::error::Error>> {
        let files = hash_files(&folder, pins)?;
        let opened = match Checkpoint::open(&folder, None) {
            Err(error @ samebits_checkpoint::Error::Read { .. }) => return Err(error.into()),
            opened => opened.ok(),
        };
        let (graph, family) = opened.map(|it| (it.graph().clone(), it.family().into())).unzip();
        let generated = generated.map(Arc::new);
        Ok(Prepared { folder, files, graph, outline: None, family, generated })
    }

    /// A model that the reference runs. Nothing is pinned to a user's, so its path stands for its hashes.
    pub fn outlined(
        folder: PathBuf,
        outline: Arc<Outline>,
        generated: Option<Scratch>,
    ) -> Result<Prepared, Box<dyn std::error::Error>> {
        let path = Digest::of(folder.as_os_str().as_encoded_bytes());
        let files = match generated {
            Some(_) => hash_files(&folder, None)?,
            None => FileHashes { weights: path, tokenizer: path, config: path },
        };
        let (family, generated) = (Some(outline.family.clone()), generated.map(Arc::new));
        Ok(Prepared { folder, files, graph: None, outline: Some(outline), family, generated })
    }

    /// The size of its vocabulary. `None` for a model that must be refused.
    pub fn vocab(&self) -> Option<usize> {
        self.graph.as_ref().map(|it| it.config().vocab).or(self.outline.as_ref().map(|it| it.vocab))
    }

    /// Whether its files go when the run ends.
    pub fn is_generated(&self) -> bool {
        self.generated.is_some()
    }

    /// About how many multiplications one token takes.
    pub fn work(&self) -> usize {
        let nodes = self.graph.iter().flat_map(Graph::nodes);
        let projections =
            nodes.filter(|node| matches!(node.op, Op::Matvec(_) | Op::ExpertMatvec(_)));
        let own = || projections.map(|it| it.weights[0].shape[1] * it.shape.len_at(0)).sum();
        self.outline.as_ref().map_or_else(own, |it| it.work)
    }

    /// A GGUF file's name.
    pub fn file_name(&self) -> Option<&OsStr> {
        self.folder.file_name().filter(|_| is_gguf(&self.folder))
    }

    pub fn copy_to(&self, folder: &Path) -> io::Result<()> {
        Scratch::create_folder(folder)?;
        if let Some(name) = self.file_name() {
            return fs::copy(&self.folder, folder.join(name)).map(drop);
        }
        let mut files = self.folder.read_dir()?.flatten().filter(|entry| entry.path().is_file());
        files.try_for_each(|entry| fs::copy(entry.path(), folder.join(entry.file_name())).map(drop))
    }

    /// A folder that outlives this process: its own, or a copy in `shelf` if it was generated.
    pub fn keep(&self, name: &str, shelf: &Path) -> io::Result<PathBuf> {
        if self.generated.is_none() {
            return Ok(self.folder.clone());
        }
        let contents = Digest::of(format!("{:?}", self.files).as_bytes());
        let kept = shelf.join(format!("{name}-{contents:.8}"));
        if !kept.is_dir() {
            fs::create_dir_all(shelf)?;
            let scratch = Scratch::inside(shelf)?;
            self.copy_to(&scratch.path().join(name))?;
            // Another run may have kept the same model meanwhile.
            let moved = fs::rename(scratch.path().join(name), &kept);
            moved.or_else(|error| kept.is_dir().then_some(()).ok_or(error))?;
        }
        Ok(self.file_name().map_or(kept.clone(), |file| kept.join(file)))
    }
}

enum Origin {
    Tiny(Box<Tiny>),
    Probe(Box<Probe>),
    Stored(Source, Option<FileHashes>),
    Made(PathBuf),
}

struct Entry {
    origin: Origin,
    gguf: Option<IndexMap<String, String>>,
    /// That of its file.
    version: u32,
    earlier: Earlier,
    /// The model itself, and then each variant.
    prepared: [OnceLock<Result<Prepared, String>>; 1 + Variant::ALL.len()],
}

impl Entry {
    fn new(origin: Origin, version: u32) -> Entry {
        Entry {
            origin,
            version,
            gguf: None,
            earlier: Earlier::default(),
            prepared: Default::default(),
        }
    }

    fn tiny(&self, variant: Option<Variant>) -> Option<Tiny> {
        let is_earlier = variant == Some(Variant::Version1);
        let version = if is_earlier { 1 } else { self.version };
        let mut tiny = match &self.origin {
            Origin::Tiny(own) => Tiny::clone(own),
            Origin::Probe(probe) => Tiny::of_probe(probe, version),
            _ => return None,
        };
        tiny.version = version;
        if is_earlier {
            self.earlier.restore(&mut tiny);
        }
        Some(tiny)
    }
}

#[derive(Default)]
pub struct Models(BTreeMap<String, Entry>);

impl Models {
    /// `probe` is the one that the spec names, if there is such a one.
    pub fn add(
        &mut self,
        name: String,
        spec: ModelSpec,
        probe: Option<Probe>,
        (root, version): (&Path, u32),
    ) -> Result<(), String> {
        let origin = match (spec.tiny, spec.probe, spec.hub, spec.folder) {
            _ if !is_plain_name(&name) => {
                Err("a name is letters, digits, and any of - _ . +".into())
            }
            _ if self.contains(&name) => Err("another model has this name".into()),
            (None, None, ..) if spec.gguf.is_some() => Err("`gguf` needs `tiny` or `probe`".into()),
            (None, None, None, None) if spec.made.as_deref().is_some_and(is_plain_name) => {
                Ok(Origin::Made(Path::new(MADE).join(spec.made.unwrap_or_default())))
            }
            _ if spec.made.is_some() => Err("`made` is a file's name, and stands alone".into()),
            (Some(tiny), None, None, None) => Ok(Origin::Tiny(Box::new(tiny))),
            (None, Some(name), None, None) => probe
                .map(|it| Origin::Probe(it.into()))
                .ok_or(format!("there is no probe `{name}`")),
            (None, None, Some(id), None) => match Source::hub(&id) {
                Ok(source) => Ok(Origin::Stored(source.clone(), source.pins())),
                Err(error) => Err(error.to_string()),
            },
            (None, None, None, Some(folder))
                if folder.components().all(|part| matches!(part, Component::Normal(_))) =>
            {
                Ok(Origin::Stored(Source::Folder(root.join(folder)), None))
            }
            (None, None, None, Some(_)) => Err(format!(
                "`folder` must lie inside the vectors' own; for another, pass --model {name}=DIR"
            )),
            _ => Err("give one of `tiny`, `probe`, `hub` or `folder`".into()),
        };
        let origin = origin.map_err(|problem: String| format!("model {name}: {problem}"))?;
        self.0.insert(name, Entry { gguf: spec.gguf, ..Entry::new(origin, version) });
        Ok(())
    }

    pub fn add_earlier(&mut self, name: &str, earlier: Earlier) -> Result<(), String> {
        let entry =
            self.0.get_mut(name).ok_or(format!("no earlier file defines the model `{name}`"))?;
        entry.earlier = earlier;
        Ok(())
    }

    pub fn add_stored(&mut self, name: &str, source: &Source) {
        let origin = Origin::Stored(source.clone(), source.pins());
        self.0.insert(name.into(), Entry::new(origin, 1));
    }

    /// A stored model, which `reference` is to run.
    pub fn add_outlined(
        &mut self,
        name: &str,
        source: &Source,
        reference: &Reference,
    ) -> Result<Arc<Outline>, Box<dyn std::error::Error>> {
        let folder = std::path::absolute(source.fetch_for(Purpose::AnotherEngine)?)?;
        if is_gguf(&folder) {
            return Err("with a reference, the model is a folder, and not a GGUF file".into());
        }
        let outline = Arc::new(reference.outline_of_files(&folder)?);
        let mut entry = Entry::new(Origin::Stored(source.clone(), None), 1);
        entry.prepared[0] = Ok(Prepared::outlined(folder, Arc::clone(&outline), None)?).into();
        self.0.insert(name.into(), entry);
        Ok(outline)
    }

    pub fn locate(&mut self, name: &str, folder: &Path) -> Result<(), String> {
        if let Some(Entry { origin: origin @ (Origin::Stored(..) | Origin::Made(_)), .. }) =
            self.0.get_mut(name)
        {
            let pins = if let Origin::Stored(_, pins) = origin { *pins } else { None };
            *origin = Origin::Stored(Source::Folder(folder.into()), pins);
            return Ok(());
        }
        let stored: Vec<&str> =
            self.0.keys().map(String::as_str).filter(|name| !self.is_tiny(name)).collect();
        Err(format!("the vectors have no stored model `{name}`; they have: {}", stored.join(", ")))
    }

    pub fn sources(&self) -> impl Iterator<Item = Source> {
        self.0.values().filter_map(|entry| match &entry.origin {
            Origin::Stored(source, _) => Some(source.clone()),
            Origin::Made(file) => Some(Source::Gguf(file.clone())),
            _ => None,
        })
    }

    pub fn contains(&self, name: &str) -> bool {
        self.0.contains_key(name)
    }

    fn origin(&self, name: &str) -> Option<&Origin> {
        self.0.get(Variant::split(name).0).map(|entry| &entry.origin)
    }

    /// How many tokens a request may draw from: all but the special ones.
    pub fn ordinary_tokens(&self, name: &str) -> Result<usize, String> {
        let (own, variant) = Variant::split(name);
        let special =
            self.0.get(own).and_then(|it| it.tiny(variant)).map_or(0, |it| it.special_tokens());
        Ok(self.prepare(name)?.vocab().map_or(1, |it| it - special))
    }

    /// Whether the user must make it first.
    pub fn is_made(&self, name: &str) -> bool {
        matches!(self.origin(name), Some(Origin::Made(_)))
    }

    pub fn is_tiny(&self, name: &str) -> bool {
        matches!(self.origin(name), Some(Origin::Tiny(_) | Origin::Probe(_)))
    }

    pub fn probe(&self, name: &str) -> Option<&Probe> {
        if let Origin::Probe(probe) = self.origin(name)? { Some(probe) } else { None }
    }

    pub fn is_tiny_of_another_family(&self, name: &str) -> bool {
        matches!(self.origin(name), Some(Origin::Tiny(tiny)) if !tiny.is_llama())
    }

    pub fn is_offline(&self, name: &str) -> bool {
        self.hub_id(name).is_none() && !self.is_made(name)
    }

    /// The repository and the revision.
    pub fn hub_id(&self, name: &str) -> Option<(&str, &str)> {
        match self.origin(name)? {
            Origin::Stored(
                Source::Hub { repo, revision } | Source::HubGguf { repo, revision, .. },
                _,
            ) => Some((repo, revision)),
            _ => None,
        }
    }

    /// Generates or fetches the model. A failure is remembered, and not tried again.
    pub fn prepare(&self, name: &str) -> Result<&Prepared, String> {
        let (name, variant) = Variant::split(name);
        let entry = self.0.get(name).ok_or_else(|| format!("there is no model `{name}`"))?;
        let Entry { origin, gguf, prepared, .. } = entry;
        let prepared = &prepared
            [Variant::ALL.iter().position(|&it| Some(it) == variant).map_or(0, |it| it + 1)];
        let prepare = || -> Result<Prepared, Box<dyn std::error::Error>> {
            let generate = || -> Result<_, Box<dyn std::error::Error>> {
                let (scratch, tiny) = (Scratch::new()?, entry.tiny(variant).unwrap_or_default());
                tiny.write(name, variant.filter(|&it| it != Variant::Version1), scratch.path())?;
                let file = gguf.as_ref().map(|_| scratch.path().join(gguf::FILE));
                if let Some((types, file)) = gguf.as_ref().zip(file.as_ref()) {
                    // A matrix gets the type of the last key that its name contains.
                    let type_of = |name: &str, _: &_| {
                        Some(&**types.iter().rfind(|it| name.contains(it.0))?.1)
                    };
                    gguf::convert(name, scratch.path(), type_of, file)?;
                }
                Ok((file.unwrap_or(scratch.path().into()), None, Some(scratch)))
            };
            let (folder, pins, generated) = match origin {
                Origin::Stored(source, pins) => {
                    (std::path::absolute(source.fetch()?)?, *pins, None)
                }
                Origin::Made(file) if file.is_file() => (std::path::absolute(file)?, None, None),
                Origin::Made(file) => {
                    let (file, maker) = (file.display(), "scripts/peers make_gguf.py");
                    return Err(format!(
                        "{file} is missing; `{maker}` makes it, or pass --model {name}=FILE"
                    )
                    .into());
                }
                Origin::Tiny(_) | Origin::Probe(_) => generate()?,
            };
            Prepared::new(folder, pins, generated)
        };
        prepared
            .get_or_init(|| prepare().map_err(|error| format!("model {name}: {error}")))
            .as_ref()
            .map_err(Clone::clone)
    }
}

/// Safe as a file name and as a word in a shell.
pub fn is_plain_name(part: &str) -> bool {
    part.starts_with(|c: char| c.is_ascii_alphanumeric())
        && part.chars().all(|c| c.is_ascii_alphanumeric() || "-_.+".contains(c))
}
