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
