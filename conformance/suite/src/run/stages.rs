//! Getting a decoder's stages diagnosed.

use samebits_diagnose::{Diagnosis, Records, Source, diagnose};

use super::observe::Script;
use super::session::{Session, Stop};

/// A model of more multiplications a token than this takes seconds to diagnose, so causes are
/// looked for in its first few positions only.
pub const LARGE_MODEL: usize = 10_000_000;
const LARGE_POSITIONS: usize = 6;

/// Asks for every stage that the decoder has, and judges each op.
pub fn diagnose_script(
    session: &mut Session,
    script: &Script,
    verdicts_only: bool,
) -> Result<Diagnosis, Stop> {
    let mut options = samebits_diagnose::Options::default();
    (options.token_ids, options.precision) = (script.chunks.concat(), session.hello.precision);
    options.verdicts_only = verdicts_only;
    options.positions =
        (!verdicts_only && script.model.work() > LARGE_MODEL).then_some(LARGE_POSITIONS);

    let (stages, mut records) = (session.declared_stages(), Records::new());
    session.allow(script.work());
    script.forward(&mut *session.decoder, &stages, &mut |place, values| {
        if options.positions.is_none_or(|limit| place.position() < limit) {
            records.insert(place, values.into());
        }
    })?;
    diagnose(Source::Memory(&records), &script.model.load()?, &options, &|_, _| ())
        .map_err(Stop::not_run)
}
