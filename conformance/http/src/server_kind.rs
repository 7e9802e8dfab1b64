//! The kinds of server, by name.

use std::str::FromStr;

/// A server's API.
#[derive(Clone, Copy, Debug, PartialEq)]
#[allow(missing_docs)]
pub enum Dialect {
    LlamaServer,
    /// Our own server speaks it too.
    Vllm,
    Sglang,
    Ollama,
    MlxLm,
    /// With the settings of the sampler that its imitators add.
    OpenAi,
    /// The same, with only its endpoint for chats.
    OpenAiChat,
}

pub const NAMES: [(&str, Dialect); 7] = [
    ("llama-server", Dialect::LlamaServer),
    ("vllm", Dialect::Vllm),
    ("sglang", Dialect::Sglang),
    ("ollama", Dialect::Ollama),
    ("mlx-lm", Dialect::MlxLm),
    ("openai", Dialect::OpenAi),
    ("openai-chat", Dialect::OpenAiChat),
];

impl Dialect {
    /// Whether nothing is known of the server but that it imitates OpenAI.
    pub(crate) fn is_plain_openai(self) -> bool {
        matches!(self, Dialect::OpenAi | Dialect::OpenAiChat)
    }

    /// What `--dialect` calls it.
    pub fn name(self) -> &'static str {
        NAMES.iter().find(|it| it.1 == self).map_or("openai", |it| it.0)
    }
}

impl FromStr for Dialect {
    type Err = String;

    fn from_str(name: &str) -> Result<Dialect, String> {
        let found = NAMES.iter().find(|it| it.0.eq_ignore_ascii_case(name));
        found
            .map(|it| it.1)
            .ok_or_else(|| format!("give one of {}", NAMES.map(|it| it.0).join(", ")))
    }
}
