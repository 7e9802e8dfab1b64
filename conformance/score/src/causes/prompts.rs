//! The causes in which the engine had another prompt than the row.

use serde_json::{Map, Value, json};

use crate::Prompt;
use crate::model::Words;
use crate::reply::Reply;

/// Stands for a message's text, to see where a template puts it.
const MARK: &str = "7301mark1037";

/// A well-known way to write a chat.
struct Template {
    name: &'static str,
    /// What goes before and after a message of the system, the user and the assistant.
    turns: [[&'static str; 2]; 3],
}

const TEMPLATES: [Template; 8] = [
    Template {
        name: "ChatML",
        turns: [
            ["<|im_start|>system\n", "<|im_end|>\n"],
            ["<|im_start|>user\n", "<|im_end|>\n"],
            ["<|im_start|>assistant\n", "<|im_end|>\n"],
        ],
    },
    Template {
        name: "Llama 3's",
        turns: [
            ["<|start_header_id|>system<|end_header_id|>\n\n", "<|eot_id|>"],
            ["<|start_header_id|>user<|end_header_id|>\n\n", "<|eot_id|>"],
            ["<|start_header_id|>assistant<|end_header_id|>\n\n", "<|eot_id|>"],
        ],
    },
    Template {
        name: "Llama 2's and Mistral's",
        turns: [["[INST] ", " [/INST]"], ["[INST] ", " [/INST]"], ["", "</s>"]],
    },
    Template {
        name: "Gemma's",
        turns: [
            ["<start_of_turn>user\n", "<end_of_turn>\n"],
            ["<start_of_turn>user\n", "<end_of_turn>\n"],
            ["<start_of_turn>model\n", "<end_of_turn>\n"],
        ],
    },
    Template {
        name: "Zephyr's",
        turns: [
            ["<|system|>\n", "</s>\n"],
            ["<|user|>\n", "</s>\n"],
            ["<|assistant|>\n", "</s>\n"],
        ],
    },
    Template {
        name: "Phi-3's",
        turns: [
            ["<|system|>\n", "<|end|>\n"],
            ["<|user|>\n", "<|end|>\n"],
            ["<|assistant|>\n", "<|end|>\n"],
        ],
    },
    Template {
        name: "Alpaca's",
        turns: [["", "\n\n"], ["### Instruction:\n", "\n\n"], ["### Response:\n", "\n\n"]],
    },
    Template {
        name: "none, but the messages' bare text",
        turns: [["", "\n\n"], ["", ""], ["", ""]],
    },
];

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Edit {
    /// This token so many times more, before all others.
    AddBeginning(u32, usize),
    DropBeginning,
    NoDefaultSystemMessage,
    EmptySystemMessage,
    SystemMessageDropped,
    /// A variable of the model's own template, set so.
    Variable(&'static str, bool),
    /// With whether the tokenizer's special tokens go around it.
    Template(usize, bool),
    /// The prompt's text, encoded again.
    Reencode,
}

impl Edit {
    /// Whether it changes only a token or two.
    pub fn is_slight(self) -> bool {
        matches!(self, Edit::AddBeginning(..) | Edit::DropBeginning | Edit::Reencode)
    }
}

/// Of two that give the same prompt, the earlier is named.
pub fn edits(words: &Words) -> Vec<Edit> {
    let added =
        words.beginnings.iter().flat_map(|&id| [1, 2].map(|times| Edit::AddBeginning(id, times)));
    let others = [
        Edit::DropBeginning,
        Edit::Reencode,
        Edit::NoDefaultSystemMessage,
        Edit::EmptySystemMessage,
        Edit::SystemMessageDropped,
        Edit::Variable("add_generation_prompt", false),
        Edit::Variable("enable_thinking", false),
        Edit::Variable("enable_thinking", true),
    ];
    added
        .chain(others)
        .chain(
            (0..TEMPLATES.len()).flat_map(|it| [false, true].map(|adds| Edit::Template(it, adds))),
        )
        .collect()
}

fn message(role: &str, content: &str) -> Value {
    json!({"role": role, "content": content})
}

fn render(words: &Words, messages: &[Value], variables: &Map<String, Value>) -> Option<String> {
    words.text(&Prompt::Chat(messages.into(), variables.clone())).ok()
}

/// The row's chat. Ids and texts have one too, if the model's template made them of one question.
fn chat(words: &Words, asked: &Prompt) -> Option<(Vec<Value>, Map<String, Value>)> {
    if let Prompt::Chat(messages, variables) = asked {
        return Some((messages.clone(), variables.clone()));
    }
    let text = words.text(asked).ok()?;
    let read = |roles: &[&str]| {
        let marked =
            render(words, &Vec::from_iter(roles.iter().map(|it| message(it, MARK))), &Map::new())?;
        let mut frames = marked.split(MARK);
        let (mut rest, mut messages) = (text.strip_prefix(frames.next()?)?, Vec::new());
        for (role, frame) in roles.iter().zip(frames) {
            let (content, after) =
                if frame.is_empty() { (rest, "") } else { rest.split_once(frame)? };
            messages.push(message(role, content));
            rest = after;
        }
        rest.is_empty().then_some((messages, Map::new()))
    };
    read(&["user"]).or_else(|| read(&["system", "user"]))
}

/// The model's own template, less the turn that it writes for the system unasked.
fn without_system_turn(
    words: &Words,
    messages: &[Value],
    variables: &Map<String, Value>,
) -> Option<String> {
    let unprompted = Map::from_iter([("add_generation_prompt".into(), false.into())]);
    let answered = render(words, &[message("user", "?"), message("assistant", MARK)], &unprompted)?;
    let marked = render(words, &[&[message("system", MARK)], messages].concat(), variables)?;
    let rest = marked.split_once(MARK)?.1.strip_prefix(answered.split_once(MARK)?.1)?;
    let mut beginnings = words.beginnings.iter().filter_map(|&id| words.decode(&[id]));
    let beginning = beginnings.find(|it| marked.starts_with(it) && !rest.starts_with(it));
    Some(beginning.unwrap_or_default() + rest)
}

fn in_template(template: &Template, messages: &[Value]) -> Option<String> {
    let turn = |message: &Value| {
        let role = ["system", "user", "assistant"].iter().position(|it| message["role"] == *it)?;
        let [before, after] = template.turns[role];
        Some(format!("{before}{}{after}", message["content"].as_str()?))
    };
    Some(messages.iter().map(turn).collect::<Option<String>>()? + template.turns[2][0])
}

fn chat_ids(words: &Words, edit: Edit, asked: &Prompt) -> Option<Vec<u32>> {
    let (messages, mut variables) = chat(words, asked)?;
    let has_system = messages.first()?["role"] == "system";
    let text = match edit {
        Edit::NoDefaultSystemMessage if !has_system => {
            without_system_turn(words, &messages, &variables)
        }
        Edit::EmptySystemMessage if !has_system => {
            render(words, &[&[message("system", "")], &messages[..]].concat(), &variables)
        }
        Edit::SystemMessageDropped if has_system => render(words, &messages[1..], &variables),
        Edit::Variable(name, value) => {
            variables.insert(name.into(), value.into());
            render(words, &messages, &variables)
        }
        Edit::Template(index, _) => in_template(&TEMPLATES[index], &messages),
        _ => None,
    };
    words.encode(&text?, matches!(edit, Edit::Template(_, true))).ok()
}

/// The reply after that prompt, if the edit applies to it.
pub fn apply(words: &Words, edit: Edit, reply: &Reply) -> Option<Reply> {
    let prompt = match edit {
        Edit::AddBeginning(id, times) => [&vec![id; times], &reply.prompt[..]].concat(),
        Edit::DropBeginning => {
            reply.prompt.split_first().filter(|it| words.beginnings.contains(it.0))?.1.into()
        }
        Edit::Reencode => words.encode(&words.decode(&reply.prompt)?, false).ok()?,
        _ => chat_ids(words, edit, &reply.asked)?,
    };
    let fits = words.config.admit_decode(&prompt, reply.tokens.len()).is_ok();
    (fits && prompt != reply.prompt).then(|| {
        let mut edited = reply.clone();
        edited.prompt = prompt;
        edited
    })
}

/// Its short name, and a clause. `prompt` is that of a row that has it.
pub fn describe(edit: Edit, prompt: &[u32]) -> (&'static str, String) {
    let template = |how: &str| ("template", format!("another chat template: {how}"));
    match edit {
        Edit::AddBeginning(id, times) if times > 1 || prompt.first() == Some(&id) => (
            "bos",
            format!("a doubled BOS: the engine's prompt began with token {id} more than once"),
        ),
        Edit::AddBeginning(id, _) => (
            "bos",
            format!(
                "a missing BOS: the engine's prompt began with token {id}, and the row's does not"
            ),
        ),
        Edit::DropBeginning if prompt.get(1) == prompt.first() => (
            "bos",
            format!(
                "a doubled BOS: the row's prompt begins with token {} twice, and the engine's did once",
                prompt[0]
            ),
        ),
        Edit::DropBeginning => (
            "bos",
            format!("a missing BOS: the engine's prompt lacked the first token ({})", prompt[0]),
        ),
        Edit::NoDefaultSystemMessage => template("the model's default system message is dropped"),
        Edit::EmptySystemMessage => {
            template("an empty system message stands for the model's default one")
        }
        Edit::SystemMessageDropped => template("the request's system message is dropped"),
        Edit::Variable(name, value) => template(&format!("the model's own, with `{name}` {value}")),
        Edit::Template(index, _) => template(TEMPLATES[index].name),
        Edit::Reencode => {
            ("retokenised", "a retokenised prompt: the engine had its text, and not its ids".into())
        }
    }
}
