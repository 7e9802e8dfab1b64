//! Jinja as transformers sets it up for chat templates (`utils/chat_template_utils.py` there).

use std::fmt::Write;
use std::io;

use minijinja::value::{Kwargs, ValueKind};
use minijinja::{Environment, Error, ErrorKind, Value};
use serde_json::Value as Json;

const NAME: &str = "template";
// A template comes with a model, so it may be anyone's. These end one that would not stop.
const MAX_INSTRUCTIONS: u64 = 10_000_000;
const MAX_OUTPUT_BYTES: usize = 16 << 20;

fn refusal(why: impl ToString) -> Error {
    Error::new(ErrorKind::InvalidOperation, why.to_string())
}

pub fn compile(template: &str) -> Result<Environment<'static>, Error> {
    let mut jinja = Environment::new();
    jinja.set_trim_blocks(true);
    jinja.set_lstrip_blocks(true);
    jinja.set_fuel(Some(MAX_INSTRUCTIONS));
    jinja.set_unknown_method_callback(minijinja_contrib::pycompat::unknown_method_callback);
    jinja.add_filter("tojson", to_json);
    jinja.add_test("iterable", |value: &Value| {
        !value.is_none() && (value.kind() == ValueKind::String || value.try_iter().is_ok())
    });
    jinja.add_function("raise_exception", |why: &str| Err::<(), _>(refusal(why)));
    jinja.add_function("strftime_now", |format: &str| {
        let mut now = String::new();
        write!(now, "{}", chrono::Local::now().format(format)).map(|()| now).map_err(refusal)
    });
    // Jinja reads every line ending as a newline.
    let template = template.replace("\r\n", "\n").replace('\r', "\n");
    jinja.add_template_owned(NAME, without_generation_tags(&template))?;
    Ok(jinja)
}

pub fn render(jinja: &Environment, context: &Json) -> Result<String, Error> {
    let mut output = Output(Vec::new());
    jinja.get_template(NAME)?.render_captured_to(context, &mut output)?;
    String::from_utf8(output.0).map_err(refusal)
}

struct Output(Vec<u8>);

impl io::Write for Output {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        match self.0.len() + bytes.len() {
            ..=MAX_OUTPUT_BYTES => self.0.write(bytes),
            _ => Err(io::ErrorKind::FileTooLarge.into()),
        }
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

/// `{% generation %}` marks text for training, and changes nothing in it. An `if` takes its place, so
/// that the white space around the tag is treated alike.
fn without_generation_tags(template: &str) -> String {
    let rewritten = template.split("{%").map(|part| {
        let tag = part.split_once("%}").map(|(tag, _)| tag.trim_matches(['-', '+', ' ']));
        match tag {
            Some(tag @ "generation") => part.replacen(tag, "if true", 1),
            Some(tag @ "endgeneration") => part.replacen(tag, "endif", 1),
            _ => part.into(),
        }
    });
    rewritten.collect::<Vec<_>>().join("{%")
}

/// Python's `json.dumps`, which puts spaces after commas and colons, and escapes no HTML.
fn to_json(value: &Value, options: Kwargs) -> Result<String, Error> {
    let indent: Option<u8> = options.get("indent")?;
    let separators: Option<Vec<String>> = options.get("separators")?;
    let (comma, colon) = match (separators.as_deref(), indent) {
        (Some([comma, colon]), _) => (&**comma, &**colon),
        (_, Some(_)) => (",", ": "),
        (_, None) => (", ", ": "),
    };
    let mut value = serde_json::to_value(value).map_err(refusal)?;
    if options.get::<Option<bool>>("sort_keys")? == Some(true) {
        value.sort_all_objects();
    }
    if options.get::<Option<bool>>("ensure_ascii")? == Some(true) {
        return Err(refusal("tojson's ensure_ascii is not implemented"));
    }
    options.assert_all_used()?;
    Ok(Layout { indent, comma, colon }.write(&value, 0))
}

struct Layout<'a> {
    indent: Option<u8>,
    comma: &'a str,
    colon: &'a str,
}

impl Layout<'_> {
    fn write(&self, value: &Json, depth: usize) -> String {
        let inner = |value| self.write(value, depth + 1);
        let entry = |(key, value): (&String, _)| {
            format!("{}{}{}", Json::from(&**key), self.colon, inner(value))
        };
        let (items, open, close): (Vec<String>, _, _) = match value {
            Json::Array(items) if !items.is_empty() => {
                (items.iter().map(inner).collect(), '[', ']')
            }
            Json::Object(map) if !map.is_empty() => (map.iter().map(entry).collect(), '{', '}'),
            _ => return value.to_string(),
        };
        let [outside, inside] = [depth, depth + 1].map(|depth| {
            self.indent.map_or(String::new(), |it| format!("\n{:1$}", "", usize::from(it) * depth))
        });
        format!("{open}{inside}{}{outside}{close}", items.join(&format!("{}{inside}", self.comma)))
    }
}
