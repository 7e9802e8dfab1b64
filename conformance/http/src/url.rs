//! A server's address, as people type it.

use std::fmt;
use std::str::FromStr;

use ureq::http::Uri;

/// People often copy an endpoint's URL, or the one that they give to OpenAI's client.
const ENDPOINTS: [&str; 6] =
    ["/v1/chat/completions", "/v1/completions", "/v1", "/completion", "/api/generate", "/generate"];

/// What comes before the path of each request.
#[derive(Clone, Debug)]
pub struct Url(String);

impl FromStr for Url {
    type Err = String;

    /// The errors do not repeat `text`, which may hold a secret.
    fn from_str(text: &str) -> Result<Url, String> {
        let text = text.trim().trim_end_matches('/');
        let text = if text.contains("://") { text.into() } else { format!("http://{text}") };
        let text = ENDPOINTS.iter().find_map(|path| text.strip_suffix(path)).unwrap_or(&text);
        let uri =
            text.parse::<Uri>().ok().filter(|uri| uri.host().is_some_and(|it| !it.is_empty()));
        match uri.as_ref().and_then(Uri::scheme_str) {
            _ if text.contains(['@', '?', '#']) => Err(
                "the URL may have no password, query or fragment; put a key in SAMEBITS_API_KEY"
                    .into(),
            ),
            Some("https") if !cfg!(feature = "https") => {
                Err("this build lacks the `http` feature, which has TLS".into())
            }
            Some("http" | "https") => Ok(Url(text.into())),
            _ => Err("give the server's URL as in http://localhost:8080".into()),
        }
    }
}

impl fmt::Display for Url {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.0)
    }
}

#[test]
fn an_endpoint_stands_for_its_server() {
    for text in ["host:1/a", " http://host:1/a/ ", "host:1/a/v1/", "host:1/a/v1/chat/completions"] {
        assert_eq!(text.parse::<Url>().unwrap().0, "http://host:1/a");
    }
    for text in ["", "ftp://host", "http://me:secret@host", "host/?key=secret", "a b"] {
        assert!(!text.parse::<Url>().unwrap_err().contains("secret"));
    }
}
