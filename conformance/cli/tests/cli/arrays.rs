//! NumPy's files, as people save them.

use std::io::{Cursor, Write};

use samebits_decoder::Stage;
use samebits_dump::Dump;

use crate::Sandbox;

/// What `np.save` writes.
pub fn npy(kind: &str, is_fortran: bool, shape: &str, data: &[u8]) -> Vec<u8> {
    let order = if is_fortran { "True" } else { "False" };
    let header = format!("{{'descr': '{kind}', 'fortran_order': {order}, 'shape': ({shape}), }}");
    [b"\x93NUMPY\x01\0\x76\0", format!("{header:117}\n").as_bytes(), data].concat()
}

/// What `np.savez_compressed` writes.
fn npz(arrays: &[(&str, &[u8])]) -> Vec<u8> {
    let mut archive = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, array) in arrays {
        archive
            .start_file(format!("{name}.npy"), zip::write::SimpleFileOptions::default())
            .unwrap();
        archive.write_all(array).unwrap();
    }
    archive.finish().unwrap().into_inner()
}

#[test]
fn logits_and_ids_are_read_in_each_common_type_and_shape() {
    let sandbox = Sandbox::with_model("gqa");
    let request =
        r#"{"id":0,"type":"forward","model":"m","chunks":[[5],[6],[7]],"stages":[],"out":"d"}"#;
    sandbox.pipe(request, "samebits serve").says("\"ok\"");
    let dump = Dump::open(&sandbox.path("d")).unwrap();
    let entries =
        dump.entries(0).map(Result::unwrap).filter(|it| it.place.stage() == Stage::Logits);
    let logits = Vec::from_iter(entries.flat_map(|entry| dump.read(&entry).unwrap()));

    let singles = Vec::from_iter(logits.iter().flat_map(|x| x.to_le_bytes()));
    let doubles = Vec::from_iter(logits.iter().flat_map(|&x| f64::from(x).to_le_bytes()));
    let columns = (0..3 * 99).flat_map(|at| logits[at % 3 * 99 + at / 3].to_le_bytes());
    let plain = npy("<f4", false, "3, 99", &singles);
    let ids = npy("<u2", false, "3,", &[5, 0, 6, 0, 7, 0]);
    let given = "--token-ids 5,6,7";
    for (name, bytes, options) in [
        ("float64.npy", npy("<f8", false, "3, 99", &doubles), given),
        ("middle-axis.npy", npy("<f4", false, "3, 1, 99", &singles), given),
        ("fortran.npy", npy("<f4", true, "3, 1, 99", &Vec::from_iter(columns)), given),
        ("unnamed.npz", npz(&[("arr_0", &plain)]), given),
        ("uint16.npz", npz(&[("logits", &plain), ("input_ids", &ids)]), ""),
        ("printed.npy", plain.clone(), "--token-ids 'tensor([[5, 6, 7]])'"),
    ] {
        sandbox.write(name, bytes);
        sandbox
            .run(&format!("samebits diagnose {name} --model m {options}"))
            .exits(0)
            .says("exact");
        sandbox.run(&format!("samebits diff d {name}")).exits(0).says("Identical");
    }
}

#[test]
fn integers_beside_the_logits_are_compared_too() {
    let sandbox = Sandbox::new();
    let logits = npy("<f4", false, "1, 2", &[1f32, 2.0].map(f32::to_le_bytes).concat());
    for (name, token) in [("a.npz", 5), ("b.npz", 6)] {
        let generated = npy("<u2", false, "1,", &[token, 0]);
        sandbox.write(name, npz(&[("logits", &logits), ("generated", &generated)]));
    }
    sandbox.run("samebits diff a.npz a.npz").exits(0);
    sandbox.run("samebits diff a.npz b.npz").exits(1).says("generated");
}

#[test]
#[cfg(target_os = "linux")]
fn an_archive_in_fortran_order_is_never_held_whole() {
    let (sandbox, zeros) = (Sandbox::new(), vec![0; 128 << 20]);
    sandbox.write("big.npz", npz(&[("logits", &npy("<f8", true, "1024, 16384", &zeros))]));
    sandbox.write("small.npy", npy("<f4", false, "1, 2", &[0; 8]));
    sandbox.write("capped", "ulimit -d 120000; exec \"$@\"");
    sandbox.run("sh capped samebits diff big.npz small.npy").exits(1).says("16384 x F64");
}

/// Ten layers of 8 tokens, under names that are no stage's. `change` gets the layer, the row and a value.
fn layers(change: impl Fn(usize, usize, f32) -> f32) -> Vec<u8> {
    let layer = |layer: usize| {
        let value = |at: usize| change(layer, at / 32, ((at * at + layer) as f32).sin());
        let bytes = Vec::from_iter((0..8 * 32).flat_map(|at| value(at).to_le_bytes()));
        (format!("h.{layer}.mlp"), npy("<f4", false, "1, 8, 32", &bytes))
    };
    let mut arrays = Vec::from_iter((0..=10).map(layer));
    // As safetensors would list them.
    arrays.sort();
    npz(&Vec::from_iter(arrays.iter().map(|(name, bytes)| (&name[..], &bytes[..]))))
}

fn in_bf16(value: f32) -> f32 {
    f32::from_bits((value.to_bits() + 0x8000) & 0xFFFF_0000)
}

#[test]
fn rounding_is_told_from_a_fault_under_any_names() {
    let sandbox = Sandbox::new();
    let diff = |options: &str, change: &dyn Fn(usize, usize, f32) -> f32| {
        sandbox.write("b.npz", layers(change));
        sandbox.run(&format!("samebits diff --approximate a.npz b.npz{options}"))
    };
    sandbox.write("a.npz", layers(|_, _, x| x));
    sandbox.write("narrow.npz", layers(|_, _, x| in_bf16(x)));
    diff("", &|_, _, x| x + 1e-5).exits(0).says("within fp32 rounding");
    diff("", &|_, _, x| x + 5e-5).exits(2).says("Unclear");
    diff("", &|layer, row, x| if layer > 1 && row == 7 { x + 3.2 } else { x })
        .exits(1)
        .says("beyond its bound at `h.2.mlp`");
    diff("", &|_, _, x| in_bf16(x)).exits(0).says("bf16, by the arrays' values");
    diff(" --precision fp32", &|_, _, x| in_bf16(x)).exits(1);
    diff("", &|_, row, x| if row == 3 { f32::NAN } else { in_bf16(x) }).exits(1).says("infinite");
    // That is how another choice of experts looks.
    diff("", &|layer, row, x| in_bf16(if (layer, row) == (4, 3) { -x } else { x })).exits(2);

    let scaled = |factor: f32| move |layer, _, x| in_bf16(if layer > 3 { factor * x } else { x });
    diff("", &scaled(1.2)).exits(1).says("`h.4.mlp`");
    diff("", &scaled(1.04)).exits(2);
    diff(" --noise narrow.npz", &scaled(1.04)).exits(1).says("`h.4.mlp`");
    diff(" --noise narrow.npz", &scaled(1.0)).exits(0);
    diff(" --noise a.npz", &scaled(1.0)).exits(2).says("same as the first");
}

#[test]
fn an_approximate_diff_passes_nothing_that_it_did_not_compare() {
    let sandbox = Sandbox::new();
    let row = |len: usize, value: &dyn Fn(usize) -> f32| {
        let bytes = Vec::from_iter((0..len).flat_map(|at| value(at).to_le_bytes()));
        npy("<f4", false, &format!("1, {len}"), &bytes)
    };
    let wave = |at: usize| (at as f32).sin();
    let (plain, short, blank) = (row(4096, &wave), row(64, &wave), row(64, &|_| 0.0));
    let spiked = row(4096, &|at| in_bf16(wave(at) + if at == 9 { 3.2 } else { 0.0 }));
    let [five, six] = [5, 6].map(|token| npy("<u2", false, "1,", &[token, 0]));
    let diff = |a: &[(&str, &[u8])], b: &[(&str, &[u8])]| {
        sandbox.write("a.npz", npz(a));
        sandbox.write("b.npz", npz(b));
        sandbox.run("samebits diff --approximate a.npz b.npz")
    };
    diff(&[("x", &plain), ("y", &plain)], &[("x", &plain)]).exits(1).says("y is missing");
    diff(&[("x", &plain)], &[("x", &short)]).exits(1).says("64 x F32");
    diff(&[("x", &blank)], &[("x", &blank)]).exits(2).says("all one number");
    diff(&[("wte", &plain)], &[("wte", &plain)]).exits(2).says("only embeddings");
    diff(&[("x", &plain), ("next", &five)], &[("x", &plain), ("next", &six)]).exits(2).says("next");
    diff(&[("logits", &plain)], &[("logits", &spiked)]).exits(1).says("one logit");
}
