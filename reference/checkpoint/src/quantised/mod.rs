//! §X45 and §X65 to §X68: safetensors in which a matrix is several tensors, such as codes and scales.
//!
//! Before anything else looks at the files, each such set becomes one [`Stored`] matrix.

mod formats;
mod method;
mod turn;

use std::collections::{HashMap, HashSet};

pub(crate) use method::Method;
pub(crate) use turn::turned;

use crate::Error;
use crate::error::Problem::Invalid;
use crate::stored::repack::Packing;
use crate::stored::{Files, Stored};

/// §X65: an engine may round activations or its cache by these. The weights do not depend on them.
const OF_ACTIVATIONS: [&str; 12] = [
    "input_scale",
    "input_global_scale",
    "input_zero_point",
    "activation_scale",
    "output_scale",
    "q_scale",
    "k_scale",
    "v_scale",
    "k_zero_point",
    "v_zero_point",
    "prob_scale",
    "kv_scale",
];

/// Makes one matrix of each set of tensors that `method` can have.
pub(crate) fn combine(files: &mut Files, method: &Method) -> Result<(), Error> {
    let all: HashMap<&str, &Stored> = files.tensors().map(|it| (&*it.name, it)).collect();
    let mut combined = HashMap::new();
    for tensor in files.tensors() {
        let set = formats::Set { codes: tensor, all: &all, method };
        let matrix = set.matrix().map_err(|problem| problem.in_file(&tensor.path))?;
        combined.extend(matrix.map(|it| (tensor.name.clone(), it)));
    }
    if let Some(name) = method.name.as_ref().filter(|_| combined.is_empty() && !method.is_mxfp4()) {
        let problem =
            format!("config.json says {name}, but no tensor is stored so; {}", files.advice);
        return Err(Invalid(problem).in_file(&files.main));
    }
    let packings = combined.values().filter_map(|it| it.packing.as_deref());
    let parts: HashSet<String> =
        packings.flat_map(Packing::parts).map(|it| it.name.clone()).collect();
    // ModelOpt may name its method only in a file of its own.
    let is_quantised = !combined.is_empty();
    let is_unused = |name: &str| {
        is_quantised && name.rsplit('.').next().is_some_and(|it| OF_ACTIVATIONS.contains(&it))
    };
    for shard in &mut files.shards {
        shard.tensors.retain(|it| !is_unused(&it.name));
        for tensor in &mut shard.tensors {
            tensor.is_part = parts.contains(&tensor.name);
            if let Some(matrix) = combined.remove(&tensor.name) {
                *tensor = matrix;
            }
        }
    }
    Ok(())
}
