//! candle-transformers as a decoder, for `samebits check --approximate -- samebits-candle`.

mod decoder;
mod families;

use std::error::Error;
use std::io;

use candle_core::{DType, Device};
use clap::{Parser, ValueEnum};
use samebits_protocol::{Precision, serve};

#[derive(Clone, Copy, ValueEnum)]
enum Float {
    Fp32,
    Fp16,
    Bf16,
}

#[derive(Clone, Copy, ValueEnum)]
enum Processor {
    Cpu,
    /// Needs the feature `cuda`
    Cuda,
    /// Needs the feature `metal`
    Metal,
}

/// candle-transformers as a decoder, for `samebits check --approximate -- samebits-candle`
#[derive(Parser)]
struct Options {
    /// The type of the weights and the activations
    #[arg(long, default_value = "fp32")]
    precision: Float,
    /// Where the model runs
    #[arg(long, default_value = "cpu")]
    device: Processor,
}

fn main() -> Result<(), Box<dyn Error>> {
    let options = Options::parse();
    let (precision, dtype) = match options.precision {
        Float::Fp32 => (Precision::Fp32, DType::F32),
        Float::Fp16 => (Precision::Fp16, DType::F16),
        Float::Bf16 => (Precision::Bf16, DType::BF16),
    };
    let device = match options.device {
        Processor::Cpu => Device::Cpu,
        Processor::Cuda => Device::new_cuda(0)?,
        Processor::Metal => Device::new_metal(0)?,
    };
    let mut candle = decoder::Candle { precision, dtype, device, loaded: None };
    Ok(serve(&mut candle, io::stdin().lock(), io::stdout().lock())?)
}
