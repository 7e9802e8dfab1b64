//! Writing a finding's files: its model, a vector that replays it, and the report to file.

use std::error::Error;
use std::fs;
use std::path::{Path, PathBuf};

use samebits_checkpoint::CONFIG_FILE;
use samebits_decoder::Digest;
use samebits_files::{AtomicFile, Scratch, read_text, shelf};
use samebits_protocol::{EngineKind, Hello};
use serde_json::json;

use super::finding::Finding;
use super::trial::Trial;
use crate::report::BugReport;
use crate::run::observe::{self, Script};
use crate::scenario::{Chunks, Schedule};
use crate::vectors::{EXPECTED_FILE, Expected, Prepared, format_ids};
use crate::{Explanation, Suite};

/// The same case always gets the same name.
fn name_of(trial: &Trial) -> String {
    let earlier = trial
        .earlier_model
        .as_ref()
        .map(|it| it.files)
        .zip(trial.scenario.earlier().map(|it| it.1.clone()));
    let Schedule { sequences, detours, .. } = &trial.scenario.schedule;
    let mut contents = format!("{:?} {sequences:?} {earlier:?}", trial.model.files);
    contents.extend(detours.map(|it| format!("{it:?}")));
    format!("finding-{:.8}", Digest::of(contents.as_bytes()))
}

/// Copies a model into a folder of `root`, and returns its path from there.
fn copy(model: &Prepared, root: &Path, name: &str) -> Result<PathBuf, Box<dyn Error>> {
    model.copy_to(&root.join(name))?;
    Ok(model.file_name().map_or(name.into(), |file| Path::new(name).join(file)))
}

/// Writes the models and the vector, and returns the models' paths from `root`.
fn write_vector(
    trial: &Trial,
    why: &str,
    root: &Path,
    name: &str,
) -> Result<[Option<PathBuf>; 2], Box<dyn Error>> {
    let (scenario, own) = (&trial.scenario, copy(&trial.model, root, name)?);
    let other = trial.earlier_model.as_ref().filter(|it| it.folder != trial.model.folder);
    let earlier_name = if other.is_some() { format!("{name}-earlier") } else { name.into() };
    let earlier = other.map_or(Ok(own.clone()), |it| copy(it, root, &earlier_name))?;
    let request = |model: &str, chunks: &Chunks| json!({"model": model, "chunks": Vec::from_iter(chunks.iter().map(|it| format_ids(it)))});
    let requests = scenario.earlier().map(|it| request(&earlier_name, it.1)).into_iter();
    let mut requests = Vec::from_iter(
        requests.chain(scenario.schedule.sequences.iter().map(|it| request(name, it))),
    );
    if let (Some(detours), Some(own)) = (scenario.schedule.detours, requests.last_mut()) {
        own["detours"] = json!(detours);
    }
    let mut clauses = scenario.clauses().unwrap_or_default();
    clauses.push("11.1".into());
    let mut vector = json!({"name": name.replace('-', "/"), "why": why, "clauses": clauses, "requests": requests});
    if scenario.schedule.sequences.len() > 1 {
        vector["batch"] = scenario.schedule.sequences.len().into();
    }
    let file = json!({"version": 1, "models": {name: {"folder": own}, earlier_name: {"folder": earlier}}, "vectors": [vector]});
    fs::write(root.join(format!("{name}.yaml")), serde_yaml::to_string(&file)?)?;
    Ok([Some(own), scenario.earlier().map(|_| earlier)])
}

/// Adds the expected values of the vectors in `new` to those in `root`.
fn add_expected(new: &Path, root: &Path) -> Result<(), Box<dyn Error>> {
    let (suite, path) = (Suite::load(new)?, root.join(EXPECTED_FILE));
    // Shards may save into one folder.
    let lock = fs::File::options().create(true).append(true).open(root.join(".lock"))?;
    lock.lock()?;
    let mut expected = match path.exists() {
        true => Expected::parse(&path.display().to_string(), &read_text(&path)?)?,
        false => Expected::default(),
    };
    for vector in &suite.vectors {
        let (scripts, mut engine) =
            (Script::all_of(&suite, vector)?, EngineKind::default().decoder());
        let logits =
            scripts.iter().map(|it| it.logits(&mut *engine)).collect::<Result<Vec<_>, _>>()?;
        let mut values = observe::value("input", vector.input.fingerprint(&suite.models)?);
        values.extend(observe::step_logits(&logits));
        expected.vectors.insert(vector.name.clone(), values);
    }
    Ok(AtomicFile::save(&path, serde_yaml::to_string(&expected)?)?)
}

impl Finding {
    fn write(
        &self,
        found: &mut Explanation,
        hello: &Hello,
        folder: Option<&Path>,
    ) -> Result<(), Box<dyn Error>> {
        let (trial, headline) = (&self.shrunk.smallest, found.headline());
        let name = name_of(trial);
        let root = folder
            .map(PathBuf::from)
            .or_else(|| Some(shelf("findings")?.join(&name["finding-".len()..])));
        let root = std::path::absolute(root.ok_or("there is no home folder; set XDG_CACHE_HOME")?)?;
        fs::create_dir_all(&root)?;
        let (scratch, smallest) =
            (Scratch::inside(&root)?, found.smallest.as_mut().ok_or("it was not shrunk")?);
        // A user's own model stays where it is.
        let mut paths =
            [&trial.model].into_iter().chain(&trial.earlier_model).map(|it| it.folder.clone());
        let mut paths = [paths.next(), paths.next()];
        let is_generated =
            trial.model.is_generated() && trial.earlier_model.iter().all(|it| it.is_generated());
        if is_generated && trial.model.outline.is_some() {
            // A vector's values are the spec's, so only the model is kept.
            paths = [Some(copy(&trial.model, scratch.path(), &name)?), None];
            let other = trial.earlier_model.as_ref().filter(|it| it.folder != trial.model.folder);
            let other = other.map(|it| copy(it, scratch.path(), &format!("{name}-earlier")));
            paths[1] = other.transpose()?.or(paths[0].clone());
        } else if is_generated {
            let why = format!("{headline}. It needs: {}.", smallest.needs_in_words());
            paths = write_vector(trial, &why, scratch.path(), &name)?;
            add_expected(scratch.path(), &root)?;
            smallest.vectors = Some((root.clone(), name.replace('-', "/")));
        }
        let [model, earlier] = paths;
        smallest
            .earlier
            .iter_mut()
            .for_each(|it| it.model = earlier.as_ref().map(|it| root.join(it)));
        (smallest.model, smallest.report) =
            (model.as_ref().map(|it| root.join(it)), Some(root.join(format!("{name}.md"))));
        let logits = trial.worst().and_then(|(_, both)| {
            Some([both[0].values().next_back()?, both[1].values().next_back()?])
        });
        // The reference has put a borrowed family's config into its form.
        let stored = read_text(&trial.model.folder.join(CONFIG_FILE)).ok();
        let stored = trial.model.outline.as_ref().and(stored.and_then(|it| it.parse().ok()));
        let report = BugReport {
            found,
            hello,
            name: &name,
            model: &model.unwrap_or_default(),
            config: &stored.unwrap_or(json!(trial.scenario.recipe.config())),
            live: trial.scenario.recipe.files.is_none().then(|| {
                trial.scenario.recipe.live_parts().iter().map(ToString::to_string).collect()
            }),
            logits: logits.map(|it| it.map(Vec::as_slice)),
        };
        fs::write(scratch.path().join(format!("{name}.md")), report.markdown()?)?;
        fs::write(scratch.path().join(format!("{name}.py")), report.script()?)?;
        // A name stands for its contents, so a model that is there already is the same.
        for entry in scratch.path().read_dir()? {
            let (from, to) = entry.map(|it| (it.path(), root.join(it.file_name())))?;
            if !to.is_dir() {
                fs::rename(from, to)?;
            }
        }
        Ok(())
    }

    /// Writes its files into `folder`, or else into the user's cache, and notes where they are.
    pub fn keep(&self, found: &mut Explanation, hello: &Hello, folder: Option<&Path>) {
        if let Err(error) = self.write(found, hello, folder) {
            let (all, unkept) = (self.smallest(), Some(error.to_string()));
            found.smallest = Some(crate::report::Smallest { unkept, ..all });
        }
    }
}
