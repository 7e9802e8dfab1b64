//! What a job runs its cases on: one decoder, or two builds.

use samebits_protocol::{Failure, Hello, ModelFormat};

use super::against::Builds;
use super::session::Session;
use super::shrink::{Bench, Side};
use super::{Factory, Options};
use crate::{Error, Suite};

pub enum Runner<'a> {
    One(Box<Session<'a>>),
    Two(Box<Builds<'a>>),
}

impl<'a> Runner<'a> {
    pub fn new(
        suite: &'a Suite,
        (against, decoder): (Option<&Factory>, &Factory),
        [options, of_builds]: [&'a Options; 2],
    ) -> Runner<'a> {
        match against {
            None => Runner::One(Session::new(suite, options, decoder()).into()),
            Some(against) => {
                let sessions = [against(), decoder()].map(|it| Session::new(suite, of_builds, it));
                Runner::Two(Builds::new(sessions, options.approximate).into())
            }
        }
    }

    /// A failed greeting comes with the log. It is an error if the decoder cannot be started at all.
    pub fn greet(&mut self) -> Result<Result<Hello, (Failure, String)>, Error> {
        let greeting = match self {
            Runner::One(session) => session.greet().map_err(|it| (it, session.decoder.take_log())),
            Runner::Two(builds) => builds.greet().map_err(|it| (it, builds.take_log())),
        };
        match greeting {
            Err((Failure::Error(cannot_start), _)) => Err(Error::Unavailable(cannot_start)),
            Ok(hello) => self.admit(&hello).map(|()| Ok(hello)),
            greeting => Ok(greeting),
        }
    }

    /// Some decoders cannot be held to a reference.
    fn admit(&self, hello: &Hello) -> Result<(), Error> {
        let Runner::One(session) = self else { return Ok(()) };
        let Some(reference) = &session.suite.reference else { return Ok(()) };
        let problem = if !hello.quantisation.is_none() {
            "the decoder quantises, and the reference's noise has no room for that; check it unquantised"
        } else if hello.model_format == ModelFormat::Gguf && !reference.converts {
            "the decoder takes GGUF files, which with a reference come from llama.cpp's own converter; \
             name your convert_hf_to_gguf.py with --converter"
        } else {
            return Ok(());
        };
        Err(Error::Unavailable(problem.into()))
    }

    /// The greeting, with what any job has since seen the decoder quantise.
    pub fn as_seen(&mut self, greeting: Hello) -> Hello {
        let Runner::One(session) = self else { return greeting };
        session.allow_for_quantisation();
        session.hello.clone()
    }

    /// The factories are those that it was made with.
    pub fn bench<'s>(
        &'s mut self,
        against: Option<&'s Factory<'s>>,
        start: &'s Factory<'s>,
    ) -> Bench<'s, 'a> {
        match self {
            Runner::One(session) => Bench::new(Side { session, start }, None),
            Runner::Two(builds) => {
                let (standard, [a, b]) = (builds.as_peers(), &mut builds.sessions);
                Bench::new(
                    Side { session: b, start },
                    against.map(|start| (Side { session: a, start }, standard)),
                )
            }
        }
    }
}
