//! An engine that writes logs for `score`: the reference, with its logits rounded to bf16.

use samebits_checkpoint::{Checkpoint, Tokenizer};
use samebits_decoder::ops::Matrix;
use samebits_decoder::ops::sample::random;
use samebits_decoder::{Engine, Model, Reference, Spec};
use serde_json::{Value, json};

use crate::Sandbox;

pub const TOKENS: usize = 24;
const TEMPLATE: &str = "{% if messages[0].role != 'system' %}[system]Be brief.;{% endif %}\
    {% for m in messages %}[{{ m.role }}]{{ m.content }};{% endfor %}{% if add_generation_prompt %}[me]{% endif %}";

pub struct Logger {
    pub sandbox: Sandbox,
    pub tokenizer: Tokenizer,
    model: Model,
}

/// Each token's log-probability, among the best `top_k` that hold `top_p`.
pub fn softmax(logits: &[f64], temperature: f64, top_k: usize, top_p: f64) -> Vec<f64> {
    let mut weights = Vec::from_iter(logits.iter().map(|it| (it / temperature).exp()));
    weights.sort_by(|a, b| b.total_cmp(a));
    weights.truncate(top_k);
    let needed = top_p * weights.iter().sum::<f64>();
    let sum = weights.iter().fold(0.0, |sum, it| if sum < needed { sum + it } else { sum });
    logits.iter().map(|it| it / temperature - sum.ln()).collect()
}

pub fn raw(logits: &[f64]) -> Vec<f64> {
    softmax(logits, 1.0, usize::MAX, 1.0)
}

impl Logger {
    /// On a tiny model in `m`, which gets a template with a default system message.
    pub fn new(model: &str) -> Logger {
        let sandbox = Sandbox::with_model(model);
        sandbox.write("m/chat_template.jinja", TEMPLATE);
        sandbox.write("m/tokenizer.json", Sandbox::with_model("bytes").read("m/tokenizer.json"));
        sandbox.configure(&json!({"max_position_embeddings": 256}));
        let checkpoint = Checkpoint::open(&sandbox.path("m"), None).unwrap();
        Logger {
            tokenizer: checkpoint.tokenizer().unwrap(),
            model: checkpoint.load().unwrap().0,
            sandbox,
        }
    }

    /// Rounds each row of weights to so many bits.
    pub fn quantise(&mut self, bits: u32) {
        self.model = self.model.map(|matrix| {
            let rows = (0..matrix.rows()).map(|row| matrix.row(&Spec, row));
            let rounded = rows.flat_map(|row| {
                let step =
                    row.iter().fold(0f32, |most, it| most.max(it.abs())) / (1 << (bits - 1)) as f32;
                row.into_iter().map(move |it| (it / step).round() * step)
            });
            Matrix::from_f32(matrix.cols(), rounded.collect()).unwrap()
        });
    }

    /// The logits before each token that `choose` picks, and those tokens.
    pub fn run(
        &self,
        prompt: &[u32],
        mut choose: impl FnMut(usize, &[f64]) -> Option<u32>,
    ) -> (Vec<Vec<f64>>, Vec<u32>) {
        let (mut engine, mut fed) = (Reference::new(self.model.clone()), prompt.to_vec());
        let (mut steps, mut tokens) = (Vec::new(), Vec::new());
        loop {
            let bf16 = |it: &f32| f64::from(f32::from_bits((it.to_bits() + 0x8000) & 0xFFFF_0000));
            let logits = Vec::from_iter(engine.feed(&fed, &mut ()).unwrap().iter().map(bf16));
            let Some(token) = choose(tokens.len(), &logits) else { return (steps, tokens) };
            steps.push(logits);
            tokens.push(token);
            fed = vec![token];
        }
    }

    /// Draws from the best few tokens, or with `top_k` 1 takes the best.
    pub fn draw(&self, prompt: &[u32], top_k: usize) -> (Vec<Vec<f64>>, Vec<u32>) {
        self.run(prompt, |at, logits| {
            let mut order = Vec::from_iter(0..logits.len());
            order.sort_by(|&a, &b| logits[b].total_cmp(&logits[a]));
            let seed = prompt.iter().sum::<u32>().into();
            (at < TOKENS).then(|| order[random(seed, at as u64) as usize % top_k] as u32)
        })
    }

    /// Four rows. `engine` makes the engine's prompt of the row's, and `shown` a step's log-probabilities.
    pub fn rows(
        &self,
        engine: impl Fn(&[u32]) -> Vec<u32>,
        shown: impl Fn(&[f64]) -> Vec<f64>,
    ) -> Vec<Value> {
        let row = |seed: u32| {
            let prompt = [0, 40 + seed, 90 + 7 * seed];
            let (steps, tokens) = self.draw(&engine(&prompt), 3);
            let logprobs =
                Vec::from_iter(steps.iter().zip(&tokens).map(|(it, &id)| shown(it)[id as usize]));
            json!({"prompt_token_ids": prompt, "token_ids": tokens, "logprobs": logprobs})
        };
        (0..4).map(row).collect()
    }

    pub fn honest(&self) -> Vec<Value> {
        self.rows(<[u32]>::to_vec, raw)
    }

    /// A chat as OpenAI's API has it. The model is made to say `text`, after a prompt of `template`.
    pub fn exchange(&self, template: &str, text: &str) -> Value {
        let [prompt, said] =
            [&template.replace("{}", "Hi"), text].map(|it| self.tokenizer.encode(it).unwrap());
        let (steps, _) = self.run(&prompt, |at, _| said.get(at).copied());
        let entry = |(logits, &id): (&Vec<f64>, &u32)| {
            let bytes = self.tokenizer.bytes_of(id);
            json!({"token": String::from_utf8_lossy(&bytes), "bytes": bytes, "logprob": raw(logits)[id as usize]})
        };
        json!({
            "request": {"messages": [{"role": "user", "content": "Hi"}], "logprobs": true},
            "response": {
                "choices": [{"message": {"content": text}, "logprobs": {"content": Vec::from_iter(steps.iter().zip(&said).map(entry))}}],
                "usage": {"prompt_tokens": prompt.len(), "completion_tokens": said.len()},
            },
        })
    }

    pub fn score(&self, rows: &[Value], options: &str) -> crate::Run {
        let log = String::from_iter(rows.iter().map(|it| format!("{it}\n")));
        self.sandbox.pipe(&log, &format!("samebits score - --model m --threads 1 {options}"))
    }
}
