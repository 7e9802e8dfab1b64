//! A server's key, which no output may show, however the server spells it.

use regex::Regex;

/// Anything shorter could be an ordinary word.
const DISTINCTIVE_CHARS: usize = 8;

/// It is printable ASCII.
#[derive(Clone)]
pub struct Key {
    text: String,
    spellings: Regex,
}

/// The character itself, or its escape in JSON, a URL or HTML, even one that was escaped again.
fn spellings(c: char) -> String {
    let (plain, code) = (regex::escape(&c.to_string()), u32::from(c));
    let named = if c.is_ascii_alphanumeric() { "" } else { "|[a-z]+" };
    format!(
        r"(?:\\*{plain}|(?i-u:\\+(?:u00|x){code:x}|%(?:25)*{code:x}|&(?:amp;)*(?:#0*{code}|#x0*{code:x}{named});))"
    )
}

impl Key {
    /// `None` if a header could not hold it.
    pub fn new(text: &str) -> Option<Key> {
        let is_plain = !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_graphic());
        let spellings = Regex::new(&text.chars().map(spellings).collect::<String>()).ok();
        Some(Key { text: text.into(), spellings: spellings.filter(|_| is_plain)? })
    }

    /// The key itself.
    pub fn reveal(&self) -> &str {
        &self.text
    }

    /// For a server's words, which may repeat it.
    pub fn hidden_in(&self, text: &str) -> String {
        self.spellings.replace_all(text, "[key]").into()
    }

    /// For any other text, which a short key would garble.
    pub fn hidden_if_distinctive(&self, text: &str) -> String {
        if self.text.len() < DISTINCTIVE_CHARS { text.into() } else { self.hidden_in(text) }
    }
}

#[test]
fn every_spelling_is_hidden() {
    let key = Key::new("sk-AbC/dEf123secret==").unwrap();
    for spelt in [
        "sk-AbC/dEf123secret==",
        r"sk-AbC\/dEf123secret\u003d\u003D",
        r"sk-AbC\\\/dEf123secret\\u003d\\u003d",
        "sk-AbC%2FdEf123secret%3d%253D",
        "sk-AbC&#x2F;dEf123secret&#61;&equals;",
    ] {
        assert_eq!(key.hidden_in(&format!("bad key {spelt}.")), "bad key [key].");
    }
    assert!(Key::new(&"a/".repeat(2000)).is_some() && Key::new("a b").is_none());
}
