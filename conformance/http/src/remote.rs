//! A server that somebody else has started.

use std::sync::Arc;
use std::time::Duration;

use samebits_protocol::completion::{Completed, Completion, Prompt, ServerAbilities, TokenUse};
use samebits_protocol::{Answer, Decoder, Failure, Hello};

use crate::client::Client;
use crate::connection::Connection;
use crate::endpoint::is_turned_down;
use crate::{Dialect, Settings, TIMEOUT, Url};

/// In one run, retries included. A default run that finds nothing sends about a tenth of that.
const MAX_REQUESTS: usize = 2000;

/// Is told what a server's pages say of it. Those are free, and no other request has been sent yet.
pub type BeforePaying = Arc<dyn Fn(&ServerAbilities) + Send + Sync>;

/// The server at a URL, with the model that it has.
pub struct Remote {
    url: Url,
    settings: Settings,
    before_paying: BeforePaying,
    timeout: Duration,
    connection: Option<Connection>,
}

/// A server without a tokenizer refuses text, and some that imitate OpenAI refuse ids.
fn try_plain_prompts(server: &mut Connection) -> Answer<()> {
    let (fullest, ids) = (server.plain.clone(), Prompt::Ids(vec![1, 1, 1]));
    let text = server.try_out(fullest.clone(), &Prompt::Text("One, two, three,".into()));
    let may_take_ids = server.identity.abilities.takes_ids;
    server.identity.abilities.takes_text = text.is_ok();
    match text {
        Ok(agreed) => {
            server.plain = agreed;
            server.identity.abilities.takes_ids =
                may_take_ids && server.ask(&server.plain.trial(&ids)).is_ok();
        }
        Err(refusal @ Failure::Refused(_)) if may_take_ids => {
            server.plain = server.try_out(fullest, &ids).map_err(|_| refusal)?;
        }
        Err(failure) => return Err(failure),
    }
    Ok(())
}

fn with_only_chats(mut server: Connection) -> Answer<Connection> {
    let chat = server.try_out_chat()?.clone();
    let abilities = &mut server.identity.abilities;
    (abilities.only_chats, abilities.takes_text, abilities.takes_ids) = (true, true, false);
    chat.describe(abilities);
    Ok(server)
}

impl Remote {
    /// Nothing is sent yet.
    pub fn new(url: Url, settings: Settings) -> Remote {
        Remote {
            url,
            settings,
            before_paying: Arc::new(|_| ()),
            timeout: TIMEOUT,
            connection: None,
        }
    }

    /// The same, with somebody to tell.
    pub fn announcing(self, before_paying: BeforePaying) -> Remote {
        Remote { before_paying, ..self }
    }

    fn connect(&self) -> Answer<Connection> {
        let client = Client::new(self.url.clone(), &self.settings, self.timeout, MAX_REQUESTS);
        let mut server = Connection::open(client)?;
        (self.before_paying)(&server.identity.abilities);
        if server.identity.dialect == Dialect::OpenAiChat {
            return with_only_chats(server);
        }
        match try_plain_prompts(&mut server) {
            // A chat with log-probabilities shows more than a completion without.
            Ok(())
                if server.plain.top_logprobs == 0
                    && server.try_out_chat().is_ok_and(|chat| chat.top_logprobs > 0) =>
            {
                with_only_chats(server)
            }
            Ok(()) => {
                server.plain.describe(&mut server.identity.abilities);
                Ok(server)
            }
            Err(failure) if is_turned_down(&failure) => {
                with_only_chats(server).map_err(|of_chat| match of_chat {
                    _ if is_turned_down(&of_chat) => {
                        Failure::Error(format!("{failure}; {of_chat}"))
                    }
                    other => other,
                })
            }
            Err(failure) => Err(failure),
        }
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

    fn tokens_used(&self) -> Option<TokenUse> {
        Some(self.settings.meter.used())
    }

    fn set_timeout(&mut self, timeout: Duration) {
        self.timeout = timeout;
    }
}
