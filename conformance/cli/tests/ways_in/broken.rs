//! Our engine, broken in one way. Only its passes are: its tokenizer and its ops stay right, so there
//! is always something for a careless verdict to rest on.

use std::path::{Path, PathBuf};

use samebits_protocol::{
    Answer, Batch, Capability, Decoder, EngineKind, Failure, Forward, Generate, Hello, Op, Place,
    Precision, Record, Stage,
};

#[derive(Clone, Copy, Debug, PartialEq, serde::Deserialize)]
pub enum Breakage {
    /// The control.
    Honest,
    Nan,
    Constant,
    Declining,
    Crashing,
    /// The same plausible answer to everything.
    Canned,
    /// Right, in the little that it answers.
    NearlyEmpty,
    /// Its logits are 0.5% too large, which bf16 would explain.
    Scaled,
    /// Its logits are right, and it generates nothing but token 0.
    Stuttering,
    /// It gives only a pass's last logits, and generates one token.
    Terse,
    /// Its logits are right, and its stages are all NaN.
    NanStages,
    /// It crashes on a lone token with a high id, as the order of sums is asked for.
    CrashingOnSums,
    /// As a server, it gives the chosen token a null beside its right value.
    NullChosen,
    /// As a launched server, it dies of a Python exception.
    Raising,
    /// Two of its logits are right.
    MostlyNan,
    /// Its ops and its generation count upwards, whatever the input.
    Counting,
    /// It declines a chunk of several tokens.
    Stepwise,
    /// It calls every input invalid.
    Refusing,
}

impl Breakage {
    /// Those that every way in must tell apart.
    pub const GROSS: [Breakage; 7] = {
        use Breakage::*;
        [Honest, Nan, Constant, Declining, Crashing, Canned, NearlyEmpty]
    };

    pub fn named(name: &str) -> Breakage {
        serde_json::from_value(name.into()).unwrap()
    }

    pub fn spoil(self, values: &[f32]) -> Vec<f32> {
        let spoilt = |(index, &value): (usize, &f32)| match self {
            Breakage::Nan => f32::NAN,
            Breakage::MostlyNan if index > 1 => f32::NAN,
            Breakage::Constant => 0.0,
            Breakage::Canned => (index * 37 % 101) as f32 / 20.0,
            Breakage::Scaled => value * 1.005,
            _ => value,
        };
        values.iter().enumerate().map(spoilt).collect()
    }
}

pub struct Broken {
    engine: Box<dyn Decoder>,
    breakage: Breakage,
    first_pass: Option<(PathBuf, Vec<Vec<u32>>)>,
}

impl Broken {
    pub fn new(breakage: Breakage) -> Broken {
        Broken { engine: EngineKind::Reference.decoder(), breakage, first_pass: None }
    }

    fn admit(&mut self, model: &Path, chunks: &[Vec<u32>]) -> Answer<()> {
        let pass = (model.to_path_buf(), chunks.to_vec());
        let is_first = *self.first_pass.get_or_insert(pass.clone()) == pass;
        match self.breakage {
            Breakage::Crashing => std::process::abort(),
            Breakage::CrashingOnSums if matches!(&chunks.concat()[..], [1000..=u32::MAX]) => {
                std::process::abort()
            }
            Breakage::Refusing => Err(Failure::Refused("no".into())),
            Breakage::Stepwise if chunks[0].len() > 1 => {
                Err(Failure::Unsupported("too long".into()))
            }
            Breakage::NearlyEmpty if is_first => Ok(()),
            Breakage::Declining | Breakage::NearlyEmpty => {
                Err(Failure::Unsupported("not today".into()))
            }
            _ => Ok(()),
        }
    }
}

impl Decoder for Broken {
    /// It claims the loosest bounds that it can.
    fn hello(&mut self) -> Answer<Hello> {
        let mut hello = self.engine.hello()?;
        hello.capabilities.retain(|it| !matches!(it, Capability::Witness | Capability::Training));
        (hello.precision, hello.stages) = (Precision::Bf16, vec![Stage::Embed]);
        Ok(hello)
    }

    fn forward(&mut self, request: &Forward, record: &mut Record) -> Answer<()> {
        self.admit(&request.model, &request.chunks)?;
        let (breakage, positions) = (self.breakage, request.chunks.concat().len());
        self.engine.forward(request, &mut |place, values| match place.stage() {
            _ if breakage == Breakage::Terse && place.position() + 1 < positions => {}
            Stage::Embed if breakage == Breakage::NanStages => {
                record(place, &Breakage::Nan.spoil(values))
            }
            Stage::Embed => record(place, values),
            _ => record(place, &breakage.spoil(values)),
        })
    }

    fn batch(
        &mut self,
        request: &Batch,
        record: &mut dyn FnMut(usize, Place, &[f32]),
    ) -> Answer<()> {
        self.admit(&request.model, &request.sequences.concat())?;
        let breakage = self.breakage;
        self.engine.batch(request, &mut |index, place, values| {
            record(index, place, &breakage.spoil(values))
        })
    }

    fn generate(&mut self, request: &Generate) -> Answer<Vec<u32>> {
        self.admit(&request.model, std::slice::from_ref(&request.prompt))?;
        match self.breakage {
            Breakage::Honest | Breakage::NearlyEmpty | Breakage::Scaled => {
                self.engine.generate(request)
            }
            Breakage::Counting => Ok((0..request.tokens as u32).collect()),
            Breakage::Terse => Ok(self.engine.generate(request)?[..1].into()),
            _ => Ok(vec![0; request.tokens]),
        }
    }

    fn tokenize(&mut self, model: &Path, text: &str) -> Answer<Vec<u32>> {
        self.engine.tokenize(model, text)
    }

    fn op(&mut self, op: &Op) -> Answer<Vec<f32>> {
        let out = self.engine.op(op)?;
        Ok(match self.breakage {
            Breakage::Counting => (0..out.len()).map(|index| index as f32).collect(),
            _ => out,
        })
    }
}
