//! What a config says of how its weights are quantised.

use std::collections::BTreeMap;

use serde_json::{Value, json};

use crate::error::Problem::{self, Unsupported};
use crate::json::Json;

const METHODS: [&str; 7] =
    ["fp8", "fbgemm_fp8", "awq", "gptq", "compressed-tensors", "modelopt", "mxfp4"];
const COMPRESSED: [&str; 7] = [
    "float-quantized",
    "int-quantized",
    "naive-quantized",
    "pack-quantized",
    "nvfp4-pack-quantized",
    "mixed-precision",
    "dense",
];

/// Only what the tensors' own names, types and shapes leave open.
#[derive(Default)]
pub(crate) struct Method {
    /// `None` if the config says nothing.
    pub name: Option<String>,
    /// The sizes of a code that it names.
    pub bits: Vec<usize>,
    /// How many columns share a scale, if it gives one number for all.
    pub group: Option<usize>,
    /// The rows and the columns of the tiles that it names.
    pub tiles: Vec<[usize; 2]>,
    /// §X66: whether GPTQ's zeros are 1 too small.
    pub lowers_zeros: bool,
    /// §X68: the bits and the group of each module that has its own.
    pub exceptions: BTreeMap<String, [usize; 2]>,
}

fn key(name: &str) -> String {
    format!("/quantization_config/{name}")
}

/// Refuses a value that is none of `known`, in any case of letters.
fn one_of(json: &Json, key: &str, known: &[&'static str]) -> Result<Option<String>, Problem> {
    match json.get(key, "a string", Value::as_str)?.map(str::to_lowercase) {
        Some(found) if !known.contains(&&*found) => {
            Err(Problem::none_of(format!("{} = {found:?}", &key[1..]), known.iter().copied()))
        }
        found => Ok(found),
    }
}

fn tile(json: &Json, key: &str) -> Result<Option<[usize; 2]>, Problem> {
    let size = |index: usize| json.size(&format!("{key}/{index}"));
    json.at(key).map(|_| Ok([size(0)?, size(1)?])).transpose()
}

/// As a part of a JSON pointer.
fn escaped(name: &str) -> String {
    name.replace('~', "~0").replace('/', "~1")
}

impl Method {
    pub fn is(&self, name: &str) -> bool {
        self.name.as_deref() == Some(name)
    }

    pub fn is_mxfp4(&self) -> bool {
        self.is("mxfp4")
    }

    pub fn read(json: &Json, takes_mxfp4: bool) -> Result<Method, Problem> {
        if json.at("/quantization/bits").is_some() {
            return Method::of_mlx(json);
        } else if json.at("/quantization_config").is_none() {
            return Ok(Method::default());
        }
        let known = &METHODS[..METHODS.len() - usize::from(!takes_mxfp4)];
        let name = one_of(json, &key("quant_method"), known)?;
        let name =
            name.ok_or_else(|| Unsupported("a quantization_config with no quant_method".into()))?;
        let mut method = Method::default();
        match &*name {
            "fp8" => {
                one_of(json, &key("fmt"), &["e4m3"])?;
                method.tiles.extend(tile(json, &key("weight_block_size"))?);
            }
            "awq" => {
                one_of(json, &key("version"), &["gemm"])?;
                json.insist(&key("bits"), &json!(4))?;
                json.insist(&key("zero_point"), &json!(true))?;
            }
            "gptq" => {
                let format = |name| one_of(json, &key(name), &["gptq", "gptq_v2"]);
                let format = format("checkpoint_format")?.or(format("format")?);
                method.lowers_zeros = format.is_none_or(|it| it == "gptq");
                json.insist(&key("is_marlin_format"), &json!(false))?;
                json.insist(&key("pack_dtype"), &json!("int32"))?;
            }
            "compressed-tensors" => method.read_groups(json)?,
            "modelopt" => {
                _ = one_of(json, &key("quant_algo"), &["fp8", "nvfp4", "mixed_precision"])?
            }
            _ => {}
        }
        // -1 stands for a whole row.
        let group = json.at(&key("group_size")).filter(|it| it.as_i64() != Some(-1));
        method.group = group.map(|_| json.size(&key("group_size"))).transpose()?;
        Ok(Method { name: Some(name), ..method })
    }

    fn read_groups(&mut self, json: &Json) -> Result<(), Problem> {
        one_of(json, &key("format"), &COMPRESSED)?;
        one_of(json, &key("sparsity_config/format"), &["dense"])?;
        json.insist(&key("transform_config"), &json!({}))?;
        let groups = json.get(&key("config_groups"), "an object", Value::as_object)?;
        for name in groups.into_iter().flat_map(|all| all.keys()) {
            let of_group = |inner| key(&format!("config_groups/{}/{inner}", escaped(name)));
            one_of(json, &of_group("format"), &COMPRESSED)?;
            self.bits.extend(json.optional_size(&of_group("weights/num_bits"))?);
            self.tiles.extend(tile(json, &of_group("weights/block_structure"))?);
        }
        Ok(())
    }

    fn of_mlx(json: &Json) -> Result<Method, Problem> {
        let read = |path: &str| {
            one_of(json, &format!("{path}/mode"), &["affine"])?;
            let size = |name| json.size(&format!("{path}/{name}"));
            Ok::<_, Problem>([size("bits")?, size("group_size")?])
        };
        let [bits, group] = read("/quantization")?;
        let mut exceptions = BTreeMap::new();
        for (module, own) in json.require("/quantization", "an object", Value::as_object)? {
            if own.is_object() {
                exceptions
                    .insert(module.clone(), read(&format!("/quantization/{}", escaped(module)))?);
            }
        }
        let name = Some("mlx".into());
        Ok(Method { name, bits: vec![bits], group: Some(group), exceptions, ..Method::default() })
    }
}
