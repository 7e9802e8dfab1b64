//! `subject-decode MODEL_DIR ID,ID,... TOKENS DECODES DUMP_FILE`
//!
//! Only the plain reference and the loader, so that it builds quickly, and any vector code in it
//! is the optimiser's.

#[cfg_attr(target_arch = "wasm32", path = "wasm.rs")]
mod host;

use std::io::{BufWriter, Write};

use samebits_decoder::{Decoding, Engine, Model, Observer, Place, Stage, decode};

type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;

fn main() -> Result<()> {
    let [folder, ids, tokens, decodes, path] = <[String; 5]>::try_from(host::arguments())
        .map_err(|_| "usage: subject-decode MODEL_DIR ID,ID,... TOKENS DECODES DUMP_FILE")?;
    let prompt: Vec<u32> = ids.split(',').map(|id| Ok(id.parse()?)).collect::<Result<_>>()?;
    let (model, files) = host::load(&folder)?;
    let (mut engine, name) = engine(model);

    let mut dump = Dump { out: BufWriter::new(host::create(&path)?), status: Ok(()) };
    let (decoding, mut last) = (Decoding::greedy(tokens.parse()?), None);
    for _ in 0..decodes.parse::<u32>()? {
        last = Some(decode(&mut engine, &files, &prompt, &decoding, &mut dump, |_| ())?);
    }
    dump.status.and_then(|()| dump.out.flush())?;

    let (witness, argmax) = last.map(|last| (last.witness, last.argmax)).ok_or("no decodes")?;
    host::print(&format!(
        r#"{{"engine":"{name}","witness_digest":"{witness}","argmax_digest":"{argmax}"}}"#
    ));
    Ok(())
}

#[cfg(not(feature = "fast"))]
fn engine(model: Model) -> (impl Engine, &'static str) {
    #[cfg(feature = "fused")]
    let ops = Fused;
    #[cfg(not(feature = "fused"))]
    let ops = samebits_decoder::Spec;
    (samebits_decoder::Reference::with_ops(model, ops), "reference")
}

#[cfg(feature = "fast")]
fn engine(model: Model) -> (impl Engine, &'static str) {
    let options = samebits_fast::Options::default();
    (samebits_fast::Fast::new(&model, options), options.isa.name())
}

/// A planted fault: each product is fused into its dot.
#[cfg(feature = "fused")]
struct Fused;

#[cfg(feature = "fused")]
impl samebits_decoder::Ops for Fused {
    type Num = samebits_decoder::float::Flushed;

    fn num(&self, x: f32) -> Self::Num {
        Self::Num::new(x)
    }

    fn dot(&self, a: &[f32], b: &[f32]) -> f32 {
        a.iter().zip(b).fold(0.0, |sum, (a, b)| a.mul_add(*b, sum))
    }
}

struct Dump<W> {
    out: W,
    status: std::io::Result<()>,
}

impl<W: Write> Dump<W> {
    fn store(&mut self, place: Place, values: &[f32]) -> bool {
        let (name, count) = (place.to_string(), (values.len() as u32).to_le_bytes());
        let values: Vec<u8> = values.iter().flat_map(|value| value.to_le_bytes()).collect();
        let record = [&(name.len() as u32).to_le_bytes(), name.as_bytes(), &count, &values];
        if self.status.is_ok() {
            self.status = self.out.write_all(&record.concat());
        }
        self.status.is_ok()
    }
}

impl<W: Write> Observer for Dump<W> {
    fn wants(&self, stage: Stage) -> bool {
        stage.in_cis2()
    }

    fn see(&mut self, place: Place, values: &[f32]) {
        if cfg!(feature = "store-in-assertion") && place == Place::new(1, 0, Stage::OProj) {
            // A planted fault: required work inside an assertion.
            debug_assert!(self.store(place, values));
        } else {
            self.store(place, values);
        }
    }
}
