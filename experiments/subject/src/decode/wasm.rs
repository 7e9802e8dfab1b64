//! Arguments and files, from `run-wasm.mjs`. It takes models in one file of bf16.
#![allow(unsafe_code)]

use std::io::{self, Write};

use samebits_checkpoint::parse_config;
use samebits_decoder::ops::Matrix;
use samebits_decoder::{Digest, FileHashes, Model, Spec, Tensor, Weight};
use samebits_files::Header;

use crate::Result;

#[link(wasm_import_module = "host")]
unsafe extern "C" {
    /// The inputs are the arguments, the config, the tokenizer and the weights.
    safe fn input_len(index: usize) -> usize;
    fn read_input(index: usize, to: *mut u8);
    /// The outputs are stdout and the dump.
    fn write_output(index: usize, from: *const u8, len: usize);
}

fn input(index: usize) -> Vec<u8> {
    let mut bytes = vec![0; input_len(index)];
    // SAFETY: the host writes `input_len` bytes, which is the buffer's length.
    unsafe { read_input(index, bytes.as_mut_ptr()) };
    bytes
}

pub struct Output(usize);

impl Write for Output {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        // SAFETY: the host only reads the slice, and only during the call.
        unsafe { write_output(self.0, bytes.as_ptr(), bytes.len()) };
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

pub fn arguments() -> Vec<String> {
    String::from_utf8_lossy(&input(0)).split('\0').map(String::from).collect()
}

pub fn load(_folder: &str) -> Result<(Model, FileHashes)> {
    let [config, tokenizer, weights] = [1, 2, 3].map(input);
    let header = Header::read(&mut &weights[..], weights.len() as u64)?;
    let graph = parse_config(&config, "config.json".as_ref())?;
    let model = Model::load(graph, |weight| tensor(weight, &header, &weights))?;
    let [config, tokenizer, weights] = [config, tokenizer, weights].map(|file| Digest::of(&file));
    Ok((model, FileHashes { weights, tokenizer, config }))
}

pub fn create(_path: &str) -> Result<Output> {
    Ok(Output(1))
}

pub fn print(line: &str) {
    let _ = writeln!(Output(0), "{line}");
}

fn tensor(weight: &Weight, header: &Header, file: &[u8]) -> Result<Tensor> {
    let found = header.tensors.iter().find(|(name, _)| *name == weight.name);
    let (start, end) = found.ok_or("a tensor is missing")?.1.data_offsets;
    let halves = file[header.data_start as usize..][start..end].as_chunks().0;
    if halves.len() != weight.shape.iter().product::<usize>() {
        return Err("a tensor has another type or shape".into());
    }
    let bits = halves.iter().copied().map(u16::from_le_bytes).collect();
    Ok(match weight.shape[..] {
        [_, cols] => Tensor::Matrix(Matrix::from_bf16(cols, bits)?),
        _ => Tensor::Vector(Matrix::from_bf16(halves.len(), bits)?.row(&Spec, 0).into()),
    })
}
