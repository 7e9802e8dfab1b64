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
const UP_TO_A_BYTE: [&str; 8] = ["1", "2", "3", "4", "5", "6", "7", "8"];
const MODELOPT: [&str; 6] =
    ["fp8", "fp8_per_channel_per_token", "fp8_pb_wo", "nvfp4", "w4a16_nvfp4", "mixed_precision"];

/// §X66: integer weights that a config names. Without their zeros or their groups, the other tensors
/// would still make a matrix, and so those must be asked for.
pub(crate) struct Integers {
    pub bits: usize,
    pub has_zeros: bool,
    /// Whether each column says which group it is in.
    pub is_reordered: bool,
}

/// Only what the tensors' own names, types and shapes leave open.
#[derive(Default)]
pub(crate) struct Method {
    /// `None` if the config says nothing.
    pub name: Option<String>,
    pub integers: Vec<Integers>,
    /// How many columns share a scale, if it gives one number for all.
    pub group: Option<usize>,
    /// The rows and the columns of the tiles that it names.
    pub tiles: Vec<[usize; 2]>,
    /// §X66: whether GPTQ's zeros are 1 too small.
    pub lowers_zeros: bool,
    /// §X68: the bits and the group of every module but the `exceptions`.
    pub affine: [usize; 2],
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

fn bits(json: &Json, key: &str, known: &[&'static str]) -> Result<usize, Problem> {
    match json.size(key)? {
        bits if known.contains(&&*bits.to_string()) => Ok(bits),
        bits => Err(Problem::none_of(format!("{} = {bits}", &key[1..]), known.iter().copied())),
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

    /// Whether integers of so many bits are named, and `holds` for all of them.
    pub fn requires(&self, bits: usize, holds: fn(&Integers) -> bool) -> bool {
        let mut named = self.integers.iter().filter(|it| it.bits == bits).peekable();
        named.peek().is_some() && named.all(holds)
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
        // ModelOpt's older exports give only their algorithm.
        let name = name.or(json.at(&key("quant_algo")).map(|_| "modelopt".into()));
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
                method.integers.push(Integers {
                    bits: bits(json, &key("bits"), &["2", "3", "4", "8"])?,
                    has_zeros: true,
                    is_reordered: json.flag(&key("desc_act"))?.unwrap_or(false),
                });
                json.insist(&key("is_marlin_format"), &json!(false))?;
                json.insist(&key("pack_dtype"), &json!("int32"))?;
            }
            "compressed-tensors" => method.read_groups(json)?,
            "modelopt" => {
                let algorithm = one_of(json, &key("quant_algo"), &MODELOPT)?;
                method.tiles.extend(algorithm.filter(|it| it == "fp8_pb_wo").map(|_| [128, 128]));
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
            self.tiles.extend(tile(json, &of_group("weights/block_structure"))?);
            let is_float = one_of(json, &of_group("weights/type"), &["int", "float"])?
                .is_some_and(|it| it == "float");
            if !is_float && json.at(&of_group("weights")).is_some() {
                let order = json.at(&of_group("weights/actorder"));
                self.integers.push(Integers {
                    bits: bits(json, &of_group("weights/num_bits"), &UP_TO_A_BYTE)?,
                    has_zeros: json.flag(&of_group("weights/symmetric"))? == Some(false),
                    is_reordered: order.is_some_and(|it| it == "group" || it == "dynamic"),
                });
            }
        }
        Ok(())
    }

    fn of_mlx(json: &Json) -> Result<Method, Problem> {
        let read = |path: &str| {
            one_of(json, &format!("{path}/mode"), &["affine"])?;
            let bits = bits(json, &format!("{path}/bits"), &["2", "3", "4", "5", "6", "8"])?;
            Ok::<_, Problem>([bits, json.size(&format!("{path}/group_size"))?])
        };
        let affine = read("/quantization")?;
        let mut exceptions = BTreeMap::new();
        for (module, own) in json.require("/quantization", "an object", Value::as_object)? {
            if own.is_object() {
                exceptions
                    .insert(module.clone(), read(&format!("/quantization/{}", escaped(module)))?);
            }
        }
        let name = Some("mlx".into());
        Ok(Method { name, affine, exceptions, ..Method::default() })
    }
}
