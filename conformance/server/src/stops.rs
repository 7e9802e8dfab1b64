//! Ending a text at a stop string, though the text arrives in pieces.

/// Holds back the end of a text for as long as a stop string may begin there.
#[derive(Default)]
pub struct StopFilter {
    held: String,
}

impl StopFilter {
    /// Returns the text that is now certain, and whether a stop string follows it.
    pub fn push(&mut self, piece: &str, stops: &[String]) -> (String, bool) {
        self.held += piece;
        if let Some(at) = stops.iter().filter_map(|stop| self.held.find(stop)).min() {
            return (std::mem::take(&mut self.held)[..at].into(), true);
        }
        let may_begin_stop = |&at: &usize| stops.iter().any(|it| it.starts_with(&self.held[at..]));
        let certain = self.held.char_indices().map(|(at, _)| at).find(may_begin_stop);
        (self.held.drain(..certain.unwrap_or(self.held.len())).collect(), false)
    }

    /// What is left once the text has ended.
    pub fn finish(&mut self) -> String {
        std::mem::take(&mut self.held)
    }
}

#[test]
fn the_result_does_not_depend_on_where_the_text_is_cut() {
    let stops = ["éab".to_string(), "bb".into()];
    for (text, expected) in [("xéaéabbb", "xéa"), ("abab", "abab"), ("abba", "a"), ("xéa", "xéa")]
    {
        for (cut, _) in text.char_indices() {
            let mut filter = StopFilter::default();
            let (mut out, stopped) = filter.push(&text[..cut], &stops);
            if !stopped {
                out += &filter.push(&text[cut..], &stops).0;
            }
            assert_eq!(out + &filter.finish(), expected, "{text} cut at {cut}");
        }
    }
}
