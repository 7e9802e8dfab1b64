//! The trial of the chat template: the server must make of a chat what the model's own template does.

use samebits_protocol::completion::Prompt;

use super::visit::{Difference, Halt, Visit, unsupported};

pub const REPLY_TOKENS: usize = 24;
/// Each with its name.
pub const CHATS: [(&str, &[(&str, &str)]); 4] = [
    ("no system message", &[("user", "Name a colour.")]),
    ("a system message", &[("system", "You are a ship's cook."), ("user", "What is for dinner?")]),
    (
        "several turns",
        &[("user", "My name is Ada."), ("assistant", "Hello, Ada."), ("user", "What is my name?")],
    ),
    (
        "a system message and several turns",
        &[
            ("system", "Answer briefly."),
            ("user", "Think of an animal."),
            ("assistant", "A heron."),
            ("user", "Where does it live?\nAnd what does it eat?"),
        ],
    ),
];

pub fn judge(visit: &mut Visit, model: &str) -> Result<String, Halt> {
    let served = visit.served(model)?;
    for (name, turns) in CHATS {
        let Prompt::Chat(messages) = Prompt::chat(turns) else { continue };
        let Ok(ours) = served.render(&messages) else { continue };
        let reply = visit.ask(&visit.natural_request(Prompt::Chat(messages), REPLY_TOKENS))?;
        if let Some(counted) = reply.prompt_tokens.filter(|&it| it != ours.ids.len()) {
            let example = format!(
                "with {name}, it counts {counted} tokens, and the template gives {}",
                ours.ids.len()
            );
            return Err(
                Difference::new("its chats do not become the model's prompts", example).into()
            );
        }
    }
    Err(unsupported("the counts of tokens are right, which proves little"))
}
