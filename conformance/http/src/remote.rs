//! A server that somebody else has started.

use std::time::Duration;

use samebits_protocol::completion::{Completed, Completion, Prompt};
use samebits_protocol::{Answer, Decoder, Failure, Hello};

use crate::client::Client;
use crate::connection::Connection;
use crate::{Settings, TIMEOUT, Url};

/// In one run, retries included. A default run that finds nothing sends about a tenth of that.
const MAX_REQUESTS: usize = 2000;

/// The server at a URL, with the model that it has.
pub struct Remote {
    url: Url,
    settings: Settings,
    timeout: Duration,
    connection: Option<Connection>,
}

impl Remote {
    /// Nothing is sent yet.
    pub fn new(url: Url, settings: Settings) -> Remote {
        Remote { url, settings, timeout: TIMEOUT, connection: None }
    }

    fn connect(&self) -> Answer<Connection> {
        let client = Client::new(self.url.clone(), &self.settings, self.timeout, MAX_REQUESTS);
        let mut server = Connection::open(client)?;
        let text = server.try_out(Prompt::Text("One, two, three,".into()));
        // A server without a tokenizer refuses text, and some that imitate OpenAI refuse ids.
        let may_take_ids = server.identity.abilities.takes_ids
            && matches!(text, Ok(()) | Err(Failure::Refused(_)));
        let takes_ids = may_take_ids && server.try_out(Prompt::Ids(vec![1, 1, 1])).is_ok();
        let abilities = &mut server.identity.abilities;
        (abilities.takes_text, abilities.takes_ids) = (text.is_ok(), takes_ids);
        if takes_ids { Ok(server) } else { text.map(|()| server) }
    }

    fn connection(&mut self) -> Answer<&mut Connection> {
        let mut connection = self.connection.take().map_or_else(|| self.connect(), Ok)?;
        connection.client.timeout = self.timeout;
        Ok(self.connection.insert(connection))
    }
}

impl Decoder for Remote {
    /// A server that does not get this far has not been checked, whatever the reason.
    fn hello(&mut self) -> Answer<Hello> {
        let (url, settings) = (self.url.clone(), self.settings.clone());
        let server = self.connection().map_err(|failure| {
            Failure::Error(settings.without_key(&format!("cannot check {url}: {failure}")))
        })?;
        Ok(server.hello(&format!("{}, with {}", server.identity.program, server.identity.model)))
    }

    fn complete(&mut self, requests: &[Completion]) -> Answer<Vec<Completed>> {
        self.connection()?.ask_all(requests)
    }

    fn set_timeout(&mut self, timeout: Duration) {
        self.timeout = timeout;
    }
}
