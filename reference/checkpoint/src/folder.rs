//! The safetensors files of a model folder.

use std::collections::HashMap;
use std::io::{self, BufReader};
use std::path::Path;

use safetensors::tensor::TensorInfo;
use samebits_decoder::ops::Encoding;
use samebits_decoder::{Graph, Model, Weight};
use samebits_files::Header;

use crate::Error;
use crate::config::{self, Settings};
use crate::error::Problem::{self, Invalid};
use crate::files::{Hashing, Layout, read_json_bytes};
use crate::piece::Wanted;
use crate::weights::{Files, Shard, Stored, Weights};

const HEAD: &str = "lm_head.weight";

/// Also settles whether the model is tied: a head among the tensors is always used (§X3). The flag
/// says whether the tensors are one file of bf16, under the names of §2.5.
pub(crate) fn open(
    folder: &Path,
    layout: &Layout,
    settings: &mut Settings,
) -> Result<(Weights, bool), Error> {
    let shards = layout.files().into_iter().map(|name| shard(folder, name, layout));
    let files = Files {
        main: folder.join(layout.main_file()),
        index: layout.index.as_ref().map(|(hash, _)| *hash),
        shards: shards.collect::<Result<_, _>>()?,
        advice: "check that config.json and the weights are of the same model",
    };

    let (graph, pieces) = (&settings.graph, settings.family.pieces);
    let is_stored = |name: &str| files.tensors().any(|tensor| tensor.name == name);
    let embeddings = pieces(&Wanted::new(graph.config(), &graph.nodes()[0].weights[0], &is_stored));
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
        && files.tensors().all(|tensor| tensor.encoding == Ok(Encoding::BF16));
    let weights = files.fit(&settings.graph, |wanted| match wanted.tensor {
        "model.embed_tokens" if only_head => vec![wanted.renamed("lm_head")],
        _ => pieces(wanted),
    })?;
    Ok((weights, in_cis2))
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
    let stored =
        |(name, TensorInfo { dtype, shape, data_offsets: (start, end) }): (String, _)| Stored {
            name,
            shape,
            encoding: Encoding::named(&dtype.to_string()).ok_or_else(|| dtype.to_string()),
            offset: data_start + start as u64,
            len: end - start,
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
        for piece in
            (settings.family.pieces)(&Wanted::new(settings.graph.config(), weight, &|_| false))
        {
            let index = *indices.entry(piece.tensor.clone()).or_insert_with(|| {
                let shape = piece.stored().swap_remove(0).1;
                tensors.push((
                    piece.tensor.clone(),
                    shape,
                    vec![0.0; piece.shape.iter().product()],
                ));
                tensors.len() - 1
            });
            for row in piece.row_indices() {
                for (col, x) in (0..piece.cols()).zip(&mut values) {
                    tensors[index].2[piece.index(row, col)] =
                        if piece.adds_one { x - 1.0 } else { x };
                }
            }
        }
    }
    Ok(tensors)
}
