//! CIS-2's own op protocol: a process for each case, and `key=value` lines.

use std::collections::HashMap;
use std::ffi::OsString;
use std::time::{Duration, Instant};

use samebits_decoder::Digest;
use samebits_diagnose::mutants::{Faulty, Mutant};
use samebits_process::{Log, MAX_LINE_BYTES, Process};
use samebits_protocol::{Answer, Decoder, Failure, Floats, Hello, Op};

const TIME_LIMIT: Duration = Duration::from_secs(10);
const OPS: [&str; 7] = ["matvec", "rmsnorm", "rope_table", "exp", "softmax", "attention", "embed"];

/// Answers one case. `op` is the process's argument; without one, the input's `op` key counts.
pub fn answer(decoder: &mut dyn Decoder, op: Option<&str>, input: &str) -> Answer<String> {
    let keys = Keys::parse(input)?;
    let out = decoder.op(&keys.to_op(op.map_or_else(|| keys.text("op"), Ok)?)?)?;
    Ok(format!("out_bits={}\nout_sha256={}\n", bits(&out), Digest::of_floats(&out)))
}

fn list<T>(items: &[T], show: impl Fn(&T) -> String) -> String {
    items.iter().map(show).collect::<Vec<_>>().join(",")
}

fn bits(values: &[f32]) -> String {
    list(values, |value| format!("0x{:08X}", value.to_bits()))
}

/// Whether the protocol has this op in this form, and can tell a right answer to it.
pub(crate) fn can_ask_for(op: &Op) -> bool {
    OPS.contains(&op.name())
        && !matches!(op, Op::Matvec { bias: Some(_), .. })
        && op.compute(&samebits_decoder::Spec).is_ok_and(|out| !has_nan(&out))
}

fn has_nan(values: &[f32]) -> bool {
    values.iter().any(|value| value.is_nan())
}

/// CIS-2's name for the op, and the lines of its input.
fn request(op: &Op) -> Option<(&'static str, String)> {
    let numbers = |numbers: &[usize]| list(numbers, usize::to_string);
    Some(match op {
        Op::Matvec { rows, w, x, bias: None } => (
            "matvec",
            format!(
                "out_features={rows}\nin_features={}\nw_bits={}\nx_bits={}",
                x.len(),
                bits(w),
                bits(x)
            ),
        ),
        Op::RmsNorm { x, gain, eps } => (
            "rmsnorm",
            format!(
                "n={}\neps_bits={}\nx_bits={}\ngamma_bits={}",
                x.len(),
                bits(eps),
                bits(x),
                bits(gain)
            ),
        ),
        Op::RopeTable { head_dim, theta, positions } => (
            "rope_table",
            format!(
                "head_dim={head_dim}\nrope_theta_bits={}\npositions={}",
                bits(theta),
                numbers(positions)
            ),
        ),
        Op::Exp { x } => ("exp_pinned", format!("n={}\nx_bits={}", x.len(), bits(x))),
        Op::Softmax { x } => ("softmax", format!("n={}\nscores_bits={}", x.len(), bits(x))),
        Op::Attention { q, k, v } => {
            let sizes = format!("head_dim={}\nseq_len={}", q.len(), k.len() / q.len());
            let tensors =
                format!("q_head_bits={}\nk_bits={}\nv_bits={}", bits(q), bits(k), bits(v));
            ("attention_block", format!("{sizes}\n{tensors}"))
        }
        Op::Embed { hidden, table, ids } => {
            let sizes = format!("vocab={}\nhidden={hidden}", table.len() / hidden);
            (
                "embed_lookup",
                format!("{sizes}\nembed_bits={}\ntoken_ids={}", bits(table), numbers(ids)),
            )
        }
        _ => return None,
    })
}

struct Keys<'a>(HashMap<&'a str, &'a str>);

impl<'a> Keys<'a> {
    fn parse(text: &'a str) -> Answer<Keys<'a>> {
        let mut keys = HashMap::new();
        for (number, line) in (1..).zip(text.lines()) {
            let line = line.split('#').next().unwrap_or_default().trim();
            match line.split_once('=') {
                Some((key, value)) => _ = keys.insert(key.trim(), value.trim()),
                None if line.is_empty() => {}
                None => return Err(Failure::Refused(format!("line {number} is not key=value"))),
            }
        }
        Ok(Keys(keys))
    }

    fn text(&self, key: &str) -> Answer<&'a str> {
        self.0
            .get(key)
            .copied()
            .ok_or_else(|| Failure::Refused(format!("the key `{key}` is missing")))
    }

    fn list<T>(&self, key: &str, parse: impl Fn(&str) -> Option<T>) -> Answer<Vec<T>> {
        let item = |item: &str| {
            parse(item.trim())
                .ok_or_else(|| Failure::Refused(format!("`{key}` has a bad value, {item:?}")))
        };
        self.text(key)?.split(',').map(item).collect()
    }

    fn numbers(&self, key: &str) -> Answer<Vec<usize>> {
        self.list(key, |item| item.parse().ok())
    }

    fn number(&self, key: &str) -> Answer<usize> {
        self.text(key)?
            .parse()
            .map_err(|_| Failure::Refused(format!("`{key}` is not a whole number")))
    }

    fn floats(&self, key: &str) -> Answer<Floats> {
        self.list(key, |item| Floats::parse_bits(item.to_lowercase().trim_start_matches("0x")))
            .map(Floats)
    }

    /// Floats whose number is the product of the `sizes` keys.
    fn sized(&self, key: &str, sizes: &[&str]) -> Answer<Floats> {
        let values = self.floats(key)?;
        let len = sizes
            .iter()
            .try_fold(1usize, |len, size| self.number(size).map(|size| len.saturating_mul(size)))?;
        let wrong =
            format!("`{key}` has {} values, but {} is {len}", values.len(), sizes.join(" * "));
        if values.len() == len { Ok(values) } else { Err(Failure::Refused(wrong)) }
    }

    fn to_op(&self, name: &str) -> Answer<Op> {
        Ok(match name {
            "matvec" => Op::Matvec {
                rows: self.number("out_features")?,
                w: self.sized("w_bits", &["out_features", "in_features"])?,
                x: self.sized("x_bits", &["in_features"])?,
                bias: None,
            },
            "rmsnorm" => Op::RmsNorm {
                x: self.sized("x_bits", &["n"])?,
                gain: self.sized("gamma_bits", &["n"])?,
                eps: self.floats("eps_bits")?,
            },
            "rope_table" => Op::RopeTable {
                head_dim: self.number("head_dim")?,
                theta: self.floats("rope_theta_bits")?,
                positions: self.numbers("positions")?,
            },
            "exp_pinned" => Op::Exp { x: self.sized("x_bits", &["n"])? },
            "softmax" => Op::Softmax { x: self.sized("scores_bits", &["n"])? },
            "attention_block" => Op::Attention {
                q: self.sized("q_head_bits", &["head_dim"])?,
                k: self.sized("k_bits", &["seq_len", "head_dim"])?,
                v: self.sized("v_bits", &["seq_len", "head_dim"])?,
            },
            "embed_lookup" => Op::Embed {
                hidden: self.number("hidden")?,
                table: self.sized("embed_bits", &["vocab", "hidden"])?,
                ids: self.numbers("token_ids")?,
            },
            other => return Err(Failure::Unsupported(format!("CIS-2 has no op {other:?}"))),
        })
    }
}

/// A program that speaks CIS-2's protocol, as a decoder with those seven ops.
pub struct PerCase {
    command: Vec<OsString>,
    log: Log,
    timeout: Duration,
}

impl PerCase {
    /// `command` is a program and its arguments, to which the op's name is added.
    pub fn new(command: Vec<OsString>) -> PerCase {
        PerCase { command, log: Log::default(), timeout: TIME_LIMIT }
    }

    fn run(&self, name: &str, input: &str) -> Answer<String> {
        let mut process = Process::start(&[&self.command[..], &[name.into()]].concat(), &self.log)?;
        process.send(format!("op={name}\n{input}\n").into_bytes());
        process.close_input();
        let (start, mut output) = (Instant::now(), Vec::new());
        while let Some(line) = process.line(start, self.timeout)? {
            output.extend(line);
            if output.len() > MAX_LINE_BYTES {
                return Err(Failure::BrokeProtocol("the output is longer than 16 MiB".into()));
            }
        }
        match process.exit_status() {
            Some(status) if status.success() => Ok(samebits_files::lossy_text(&output).into()),
            _ => Err(process.crashed().into()),
        }
    }
}

impl Decoder for PerCase {
    fn hello(&mut self) -> Answer<Hello> {
        let name =
            self.command.first().map(|program| program.to_string_lossy()).unwrap_or_default();
        let mut hello = Hello::new(format!("{name} (cis2-ops)"), &[]);
        hello.ops = OPS.map(String::from).into();
        Ok(hello)
    }

    /// The protocol promises only a hash. Without the bits, the answer is the output that has this
    /// hash: the spec's, or that of a known fault. If none has, it is an error.
    fn op(&mut self, op: &Op) -> Answer<Vec<f32>> {
        let spec = op.compute(&samebits_decoder::Spec)?;
        let unsupported = |why: &str| Failure::Unsupported(format!("CIS-2's protocol {why}"));
        let (name, input) = request(op).ok_or_else(|| unsupported("has no such op"))?;
        if has_nan(&spec) {
            return Err(unsupported("hashes the bits of NaNs, which are not specified"));
        }

        let output = self.run(name, &input)?;
        let broke = |failure: Failure| Failure::BrokeProtocol(format!("bad output: {failure}"));
        let keys = Keys::parse(&output).map_err(broke)?;
        let hash = Digest::from_hex(keys.text("out_sha256").map_err(broke)?);
        let hash =
            hash.ok_or_else(|| Failure::BrokeProtocol("out_sha256 is not 64 hex digits".into()))?;
        if !keys.0.contains_key("out_bits") {
            let wrong =
                || Failure::Error("out_sha256 is wrong; print out_bits too, to learn why".into());
            let faulty = Mutant::all().iter().filter_map(|it| op.compute(&Faulty::new([it])).ok());
            let mut known = [spec].into_iter().chain(faulty);
            return known.find(|out| Digest::of_floats(out) == hash).ok_or_else(wrong);
        }
        match keys.floats("out_bits").map_err(broke)?.0 {
            out if Digest::of_floats(&out) == hash => Ok(out),
            _ => Err(Failure::Error("out_sha256 is not the hash of out_bits".into())),
        }
    }

    fn set_timeout(&mut self, timeout: Duration) {
        self.timeout = timeout.min(TIME_LIMIT);
    }

    fn take_log(&mut self) -> String {
        self.log.take()
    }
}
