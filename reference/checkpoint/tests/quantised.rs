//! §X65 to §X68: what is read from quantised files, and what is refused.

use std::collections::BTreeMap;
use std::fs;

use samebits_checkpoint::{Checkpoint, Error, lay_out};
use samebits_decoder::{Digest, Engine, Reference};
use serde_json::{Value, json};

const MODULE: &str = "model.layers.0.mlp.down_proj";

/// A model in which only [`MODULE`], of 32 rows and 64 columns, is quantised.
#[derive(Clone)]
struct Folder {
    config: Value,
    /// The type, the shape and the bytes of each.
    tensors: BTreeMap<String, (&'static str, Vec<usize>, Vec<u8>)>,
    /// How many bytes the file lacks at its end.
    cut: usize,
}

fn floats(values: impl IntoIterator<Item = f32>) -> Vec<u8> {
    values.into_iter().flat_map(f32::to_le_bytes).collect()
}

fn words(values: impl IntoIterator<Item = i32>) -> Vec<u8> {
    values.into_iter().flat_map(i32::to_le_bytes).collect()
}

/// Bytes that make small finite numbers in every type.
fn filler(len: usize) -> Vec<u8> {
    (0..len).map(|at| 0x30 + (at * at / 3 % 11) as u8).collect()
}

impl Folder {
    fn plain(more: Value) -> Folder {
        let mut config = json!({"model_type": "llama", "hidden_size": 32, "intermediate_size": 64,
            "num_hidden_layers": 1, "num_attention_heads": 2, "num_key_value_heads": 2, "vocab_size": 8});
        config.as_object_mut().unwrap().extend(more.as_object().unwrap().clone());
        let values = |len: usize| (0..len).map(|at| (at * at % 17) as f32 / 32.0 - 0.2).collect();
        let tensors = lay_out::<Error>(config.to_string().as_bytes(), |weight| {
            Ok(values(weight.shape.iter().product()))
        });
        let tensors = tensors.unwrap().into_iter();
        let tensors = tensors.map(|(name, shape, values)| (name, ("F32", shape, floats(values))));
        Folder { config, tensors: tensors.collect(), cut: 0 }
    }

    fn quantised(settings: Value) -> Folder {
        let key =
            if settings.get("mode").is_some() { "quantization" } else { "quantization_config" };
        Folder::plain(json!({key: settings})).without("weight")
    }

    fn holding(
        mut self,
        part: &str,
        kind: &'static str,
        shape: &[usize],
        bytes: Vec<u8>,
    ) -> Folder {
        self.tensors.insert(format!("{MODULE}.{part}"), (kind, shape.into(), bytes));
        self
    }

    fn with(self, part: &str, kind: &'static str, shape: &[usize]) -> Folder {
        let size = match kind {
            "F32" | "I32" | "U32" => 4,
            "F16" => 2,
            _ => 1,
        };
        self.holding(part, kind, shape, filler(size * shape.iter().product::<usize>()))
    }

    fn without(mut self, part: &str) -> Folder {
        self.tensors.remove(&format!("{MODULE}.{part}")).unwrap();
        self
    }

    /// Overwrites the end of a part.
    fn ending(mut self, part: &str, end: &[u8]) -> Folder {
        let bytes = &mut self.tensors.get_mut(&format!("{MODULE}.{part}")).unwrap().2;
        bytes.splice(bytes.len() - end.len().., end.iter().copied());
        self
    }

    fn set(mut self, pointer: &str, value: Value) -> Folder {
        *self.config.pointer_mut(pointer).unwrap() = value;
        self
    }

    /// The logits' hash, and the size of the matrices as they are held.
    fn run(&self) -> Result<(Digest, usize), Error> {
        let (mut header, mut data) = (serde_json::Map::new(), Vec::<u8>::new());
        for (name, (kind, shape, bytes)) in &self.tensors {
            let offsets = [data.len(), data.len() + bytes.len()];
            header.insert(
                name.clone(),
                json!({"dtype": kind, "shape": shape, "data_offsets": offsets}),
            );
            data.extend(bytes);
        }
        let (header, folder) = (Value::from(header).to_string(), tempfile::tempdir().unwrap());
        let data = &data[..data.len() - self.cut];
        let file = [&(header.len() as u64).to_le_bytes(), header.as_bytes(), data].concat();
        fs::write(folder.path().join("model.safetensors"), file).unwrap();
        fs::write(folder.path().join("config.json"), self.config.to_string()).unwrap();
        let mut size = 0;
        let (model, _) = Checkpoint::open(folder.path(), None)?.load_with(|matrix| {
            size += matrix.rows() * matrix.row_bytes(0).len();
            matrix
        })?;
        Ok((Digest::of_floats(Reference::new(model).feed(&[1, 5, 2], &mut ()).unwrap()), size))
    }

    #[track_caller]
    fn is_refused_with(&self, text: &str) {
        let message = self.run().unwrap_err().to_string();
        assert!(message.contains(text), "no {text:?} in {message}");
    }

    fn parts(&self) -> Vec<&str> {
        self.tensors
            .keys()
            .filter_map(|name| name.strip_prefix(MODULE)?.strip_prefix('.'))
            .collect()
    }
}

fn fp8() -> Folder {
    Folder::quantised(json!({"quant_method": "fp8", "weight_block_size": [24, 24]}))
        .with("weight", "F8_E4M3", &[32, 64])
        .with("weight_scale_inv", "F32", &[2, 3])
}

fn awq() -> Folder {
    Folder::quantised(
        json!({"quant_method": "awq", "bits": 4, "group_size": 32, "version": "GEMM"}),
    )
    .with("qweight", "I32", &[64, 4])
    .with("qzeros", "I32", &[2, 4])
    .with("scales", "F16", &[2, 32])
}

fn gptq() -> Folder {
    Folder::quantised(
        json!({"quant_method": "gptq", "bits": 4, "group_size": 32, "desc_act": true}),
    )
    .with("qweight", "I32", &[8, 32])
    .with("qzeros", "I32", &[2, 4])
    .with("scales", "F16", &[2, 32])
    .holding("g_idx", "I32", &[64], words((0..64).map(|col| col % 2)))
}

fn compressed() -> Folder {
    let weights = json!({"num_bits": 4, "type": "int", "symmetric": false, "actorder": "group"});
    Folder::quantised(json!({"quant_method": "compressed-tensors", "format": "pack-quantized",
        "config_groups": {"group_0": {"weights": weights}}}))
    .with("weight_packed", "I32", &[32, 8])
    .with("weight_scale", "F16", &[32, 2])
    .with("weight_zero_point", "I32", &[4, 2])
    .holding("weight_shape", "I32", &[2], words([32, 64]))
    .holding("weight_g_idx", "I32", &[64], words((0..64).map(|col| col % 2)))
}

fn compressed_nvfp4() -> Folder {
    Folder::quantised(
        json!({"quant_method": "compressed-tensors", "format": "nvfp4-pack-quantized"}),
    )
    .with("weight_packed", "U8", &[32, 32])
    .with("weight_scale", "F8_E4M3", &[32, 4])
    .holding("weight_global_scale", "F32", &[1], floats([3.0]))
}

fn modelopt() -> Folder {
    Folder::quantised(json!({"quant_method": "modelopt", "quant_algo": "NVFP4"}))
        .with("weight", "U8", &[32, 32])
        .with("weight_scale", "F8_E4M3", &[32, 4])
        .with("weight_scale_2", "F32", &[])
}

fn mlx() -> Folder {
    Folder::quantised(json!({"bits": 3, "group_size": 32, "mode": "affine"}))
        .with("weight", "U32", &[32, 6])
        .with("scales", "F16", &[32, 2])
        .with("biases", "F16", &[32, 2])
}

#[test]
fn every_tensor_of_a_format_must_be_there_whole_and_in_its_shape() {
    for sound in [fp8(), awq(), gptq(), compressed(), compressed_nvfp4(), modelopt(), mlx()] {
        sound.run().unwrap();
        Folder { cut: 1, ..sound.clone() }.is_refused_with("model.safetensors");
        for part in sound.parts() {
            let is_codes = ["weight", "qweight", "weight_packed"].contains(&part);
            let missing = if is_codes { "no tensor is stored so" } else { part };
            sound.clone().without(part).is_refused_with(missing);

            let (kind, shape, _) = &sound.tensors[&format!("{MODULE}.{part}")];
            let taller = shape.iter().enumerate().map(|(at, size)| size + usize::from(at == 0) * 5);
            for shape in [taller.chain(shape.is_empty().then_some(2)).collect(), vec![3, 5, 7]] {
                sound.clone().with(part, kind, &shape).is_refused_with(MODULE);
            }
            sound.clone().with(part, kind, &[0, 2]).run().unwrap_err();
            sound.clone().with(part, "BOOL", shape).run().unwrap_err();
        }
    }
}

#[test]
fn a_scale_must_be_finite_and_a_group_or_a_zero_in_range() {
    let (nan, infinity) = ([0x00, 0x7E], [0x00, 0xFC]);
    for damaged in [
        fp8().ending("weight_scale_inv", &floats([f32::NAN])),
        fp8().holding("weight_scale_inv", "U8", &[1], vec![255]),
        awq().ending("scales", &nan),
        gptq().ending("scales", &infinity),
        compressed().ending("weight_scale", &nan),
        compressed().holding("weight_zero_point", "I8", &[32, 2], vec![8; 64]),
        compressed_nvfp4().ending("weight_scale", &[0x7F]),
        compressed_nvfp4().ending("weight_global_scale", &floats([0.0])),
        modelopt().ending("weight_scale_2", &floats([f32::NAN])),
        mlx().ending("biases", &nan),
    ] {
        damaged.is_refused_with("is not finite, or its bias or zero point is out of range");
    }
    for group in [2, -1, 1 << 16] {
        gptq().ending("g_idx", &words([group])).is_refused_with("g_idx\" names a group");
        compressed().ending("weight_g_idx", &words([group])).is_refused_with("names a group");
    }
    compressed().ending("weight_shape", &words([-1])).is_refused_with("weight_shape");
}

/// A config is judged before a download, so no tensor may be needed to refuse these.
#[test]
fn the_config_alone_refuses_an_unknown_method_or_size_by_name() {
    let bits = "/quantization_config/config_groups/group_0/weights/num_bits";
    for (sound, key, value) in [
        (fp8(), "/quantization_config/quant_method", json!("bitsandbytes")),
        (awq(), "/quantization_config/bits", json!(8)),
        (awq(), "/quantization_config/version", json!("gemv")),
        (gptq(), "/quantization_config/bits", json!(5)),
        (compressed(), bits, json!(16)),
        (compressed(), "/quantization_config/format", json!("marlin-24")),
        (modelopt(), "/quantization_config/quant_algo", json!("w4a8_awq")),
        (mlx(), "/quantization/bits", json!(7)),
        (mlx(), "/quantization/mode", json!("mxfp4")),
    ] {
        let config = sound.set(key, value.clone()).config.to_string();
        let error = samebits_checkpoint::parse_config(config.as_bytes(), "config.json".as_ref());
        let message = error.unwrap_err().to_string();
        assert!(message.contains(&format!("{} = {value}", &key[1..])), "{message}");
    }
}

#[test]
fn what_quantisers_leave_behind_changes_nothing() {
    let biased = |value| gptq().holding("bias", "F32", &[32], floats([value; 32]));
    assert_eq!(biased(0.0).run().unwrap(), gptq().run().unwrap());
    biased(1.0).is_refused_with("down_proj.bias");

    for settings in [Value::Null, json!({"quant_algo": "NVFP4"})] {
        let unnamed =
            modelopt().set("/quantization_config", settings).with("input_scale", "F32", &[]);
        assert_eq!(unnamed.run().unwrap(), modelopt().run().unwrap());
    }
}

#[test]
fn a_scale_for_each_row_is_not_taken_for_a_row_of_tiles() {
    let by_row = fp8().with("weight_scale_inv", "F32", &[32, 1]);
    let beside_tiles = by_row.clone().set("/quantization_config/weight_block_size", json!([32, 2]));
    assert_eq!(beside_tiles.run().unwrap(), by_row.run().unwrap());
}

/// Qwen3-VL stacks its experts with a column for each output.
#[test]
fn a_transposed_stack_of_fp8_is_turned_and_not_widened() {
    let experts = Folder::plain(json!({"model_type": "qwen3_moe", "num_experts": 2,
        "num_experts_per_tok": 2, "moe_intermediate_size": 20}));
    let [mut plain, mut coded] = [experts.clone(), experts];
    coded.config["quantization_config"] =
        json!({"quant_method": "fp8", "weight_block_size": [12, 16]});
    for folder in [&mut plain, &mut coded] {
        folder.tensors.retain(|name, _| !name.contains(".experts."));
    }
    for (name, rows, cols) in [("gate_up_proj", 32usize, 40usize), ("down_proj", 20, 32)] {
        let (name, grid) =
            (format!("model.layers.0.mlp.experts.{name}"), [rows.div_ceil(12), cols.div_ceil(16)]);
        let codes = filler(2 * rows * cols);
        let scales = Vec::from_iter((0..2 * grid[0] * grid[1]).map(|at| 0.1 + at as f32 / 7.0));
        let weight = |at: usize| {
            let (expert, row, col) = (at / cols / rows, at / cols % rows, at % cols);
            let scale = scales[(expert * grid[0] + row / 12) * grid[1] + col / 16];
            samebits_decoder::ops::scaled::e4m3(codes[at]) * scale
        };
        let shape = vec![2, rows, cols];
        plain
            .tensors
            .insert(name.clone(), ("F32", shape.clone(), floats((0..codes.len()).map(weight))));
        coded.tensors.insert(
            format!("{name}_scale_inv"),
            ("F32", vec![2, grid[0], grid[1]], floats(scales)),
        );
        coded.tensors.insert(name, ("F8_E4M3", shape, codes));
    }
    let [(expected, wide), (found, narrow)] = [plain, coded].map(|it| it.run().unwrap());
    assert_eq!(found, expected);
    assert!(wide - narrow > 2 * (2 * 3 * 20 * 32), "{narrow} of {wide} bytes");
}
