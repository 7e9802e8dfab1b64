//! The safetensors files of a model folder.

use std::collections::HashMap;
use std::io::{self, BufReader};
use std::path::Path;

use safetensors::tensor::TensorInfo;
use samebits_decoder::ops::Encoding;
use samebits_decoder::{Graph, Model, Weight};
use samebits_files::Header;

use crate::Error;
use crate::config::{self, Settings, multimodal};
use crate::error::Problem::{self, Invalid};
use crate::files::{Hashing, Layout, read_json_bytes};
use crate::piece::{Wanted, layer_of};
use crate::quantised;
use crate::stored::{Files, Shard, Stored};
use crate::weights::Weights;

const HEAD: &str = "lm_head.weight";

/// Also settles whether the model is tied: a head among the tensors is always used (§X3). The flag
/// says whether the tensors are one file of bf16, under the names of §2.5.
pub(crate) fn open(
    folder: &Path,
    layout: &Layout,
    settings: &mut Settings,
) -> Result<(Weights, bool), Error> {
    let shards = layout.files().into_iter().map(|name| shard(folder, name, layout));
    let mut files = Files {
        main: folder.join(layout.main_file()),
        index: layout.index.as_ref().map(|(hash, _)| *hash),
        shards: shards.collect::<Result<_, _>>()?,
        advice: "check that config.json and the weights are of the same model",
    };

    quantised::combine(&mut files, &settings.method)?;
    drop_unused(&mut files, settings);
    let (graph, pieces) = (&settings.graph, settings.family.pieces);
    let shape_of = |name: &str| Some(files.tensors().find(|it| it.name == name)?.shape.clone());
    let is_stored = |name: &str| shape_of(name).is_some();
    let embeddings =
        pieces(&Wanted::new(graph.config(), &graph.nodes()[0].weights[0], Some(&shape_of)));
    let has_head = graph.config().tied && is_stored(HEAD);
    // §X3: a tied model may store its one matrix under either name.
    let only_head = has_head && !is_stored(&embeddings[0].tensor);
    if has_head && !only_head {
        let mut untied = graph.config().clone();
        untied.tied = false;
        let untied = Graph::new(untied, settings.family.nodes);
        settings.graph = untied.map_err(|error| Problem::from(error).in_file(&files.main))?;
    }
    let in_cis2 = files.index.is_none()
        && !only_head
        && !settings.is_multimodal
        && files.tensors().all(|tensor| tensor.encoding == Ok(Encoding::BF16));
    let weights = files.fit(&settings.graph, |wanted| match wanted.tensor {
        "model.embed_tokens" if only_head => vec![wanted.renamed("lm_head")],
        _ => pieces(wanted),
    })?;
    Ok((weights, in_cis2))
}

/// §X64: leaves the language model alone, without what only drafts tokens ahead.
fn drop_unused(files: &mut Files, settings: &Settings) {
    if settings.is_multimodal {
        files.rename(multimodal::in_language_model);
    }
    // §X59
    files.rename(|name| {
        Some(name.strip_prefix("backbone.").map_or(name.into(), |it| format!("model.{it}")))
    });
    let config = settings.graph.config();
    let drafts =
        |it: &Stored| layer_of(&it.name).filter(|it| it.1 == "eh_proj.weight").map(|it| it.0);
    let drafting =
        Vec::from_iter(files.tensors().filter_map(drafts).filter(|&it| it >= config.layers));
    let is_spare = |(layer, tensor): (usize, &str)| {
        drafting.contains(&layer) || (settings.family.is_spare)(config, layer, tensor)
    };
    files.rename(|name| {
        let is_unused = name.starts_with("mtp.") || layer_of(name).is_some_and(is_spare);
        (!is_unused).then(|| name.into())
    });
}

/// §X10: the model of a loader that reads every safetensors file beside an index, so that a file which
/// the index does not name replaces some tensors. `None` if no file would.
pub fn globbed(folder: &Path) -> Option<Model> {
    let (mut layout, mut is_changed) = (Layout::of(folder).ok()?, false);
    let mut names = Vec::from_iter(
        folder.read_dir().ok()?.flatten().flat_map(|it| it.file_name().into_string()),
    );
    names.retain(|name| name.ends_with(".safetensors") && !layout.files().contains(&**name));
    names.sort();
    let (_, map) = layout.index.as_mut()?;
    for name in names {
        for tensor in shard(folder, &name, &Layout { index: None }).ok()?.tensors {
            is_changed |= map.get_mut(&tensor.name).map(|file| file.clone_from(&name)).is_some();
        }
    }
    let config = is_changed.then(|| read_json_bytes(&folder.join(crate::CONFIG_FILE)))?;
    let mut settings = config::parse(&config.ok()?).ok()?;
    let (weights, _) = open(folder, &layout, &mut settings).ok()?;
    Some(weights.load(settings.graph, |matrix| matrix).ok()?.0)
}

fn shard(folder: &Path, name: &str, layout: &Layout) -> Result<Shard, Error> {
    let path = folder.join(name);
    let mut file = BufReader::new(Hashing::open(&path).map_err(|cause| Error::read(&path, cause))?);
    let header = file.get_ref().0.metadata().and_then(|about| Header::read(&mut file, about.len()));
    let Header { tensors, data_start } = header.map_err(|error| match error.kind() {
        io::ErrorKind::InvalidData => Invalid(error.to_string()).in_file(&path),
        _ => Error::read(&path, error),
    })?;
    let shared_path: std::sync::Arc<Path> = path.as_path().into();
    let stored =
        |(name, TensorInfo { dtype, shape, data_offsets: (start, end) }): (String, _)| Stored {
            name,
            shape,
            encoding: Encoding::named(&dtype.to_string()).ok_or_else(|| dtype.to_string()),
            offset: data_start + start as u64,
            len: end - start,
            path: shared_path.clone(),
            packing: None,
            is_part: false,
        };
    let used =
        tensors.into_iter().filter(|(tensor, _)| layout.takes(tensor, name) && !is_stray(tensor));
    Ok(Shard { tensors: used.map(stored).collect(), path, file, position: data_start })
}

/// §X3, §X38: old checkpoints carry a table that §7.1 replaces, or the causal mask.
fn is_stray(name: &str) -> bool {
    ["rotary_emb.inv_freq", ".attn.bias", ".attn.masked_bias"].iter().any(|end| name.ends_with(end))
}

/// A tensor's name, shape and values.
pub type Values = (String, Vec<usize>, Vec<f32>);

/// The tensors that the safetensors of a model must have, if `values` gives those of each weight.
/// `config` is the contents of its `config.json`.
pub fn lay_out<E: From<Error>>(
    config: &[u8],
    mut values: impl FnMut(&Weight) -> Result<Vec<f32>, E>,
) -> Result<Vec<Values>, E> {
    let settings = config::parse(config).map_err(|it| it.in_file(crate::CONFIG_FILE.as_ref()))?;
    let (mut tensors, mut indices) = (Vec::<Values>::new(), HashMap::new());
    for weight in settings.graph.weights() {
        let mut values = values(weight)?.into_iter();
        for piece in (settings.family.pieces)(&Wanted::new(settings.graph.config(), weight, None)) {
            let index = *indices.entry(piece.tensor.clone()).or_insert_with(|| {
                let name = match settings.is_multimodal {
                    true => multimodal::in_whole_model(settings.family.name, &piece.tensor),
                    false => piece.tensor.clone(),
                };
                tensors.push((name, piece.stored_shape(), vec![0.0; piece.shape.iter().product()]));
                tensors.len() - 1
            });
            for row in piece.row_indices() {
                for (col, x) in (0..piece.cols()).zip(&mut values) {
                    tensors[index].2[piece.index(row, col)] = piece.form.written(x);
                }
            }
        }
    }
    Ok(tensors)
}
