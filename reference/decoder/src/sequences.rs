//! Sequences that come and go, as a server's requests do.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use crate::{Engine, Error, Observer, Place, Stage};

/// One open sequence of a [`Sequences`]. It keeps its memory until it is given to
/// [`free`](Sequences::free).
#[derive(Debug)]
#[must_use]
pub struct Sequence {
    index: usize,
    id: u64,
}

/// An engine whose sequences have handles. It is `Send` if the engine is, and both of ours are.
///
/// ```
/// use samebits_decoder::{Error, Model, Reference, Sequences};
///
/// /// The logits after two prompts that begin with the same two tokens, which are fed only once.
/// fn two_endings(model: Model) -> Result<[Vec<f32>; 2], Error> {
///     let mut engine = Sequences::new(Box::new(Reference::new(model)));
///     let sequence = engine.open();
///     engine.save(&sequence, &[2])?;
///     let first = engine.feed(&[(&sequence, &[1, 2, 3])])?[0].to_vec();
///     engine.truncate(&sequence, 2)?;
///     let second = engine.feed(&[(&sequence, &[4])])?[0].to_vec();
///     engine.free(sequence)?;
///     Ok([first, second])
/// }
/// ```
pub struct Sequences<E: ?Sized = dyn Engine + Send> {
    engine: Box<E>,
    /// For each of the engine's indices, the id of the handle that has it.
    owners: Vec<Option<u64>>,
}

impl<E: Engine + ?Sized> Sequences<E> {
    /// Takes over an engine, and forgets the sequences that it had.
    pub fn new(mut engine: Box<E>) -> Self {
        engine.reset();
        Sequences { engine, owners: Vec::new() }
    }

    /// The engine, for its sizes and its frequencies.
    pub fn engine(&self) -> &E {
        &self.engine
    }

    /// Starts an empty sequence.
    pub fn open(&mut self) -> Sequence {
        static NEXT_ID: AtomicU64 = AtomicU64::new(0);
        let index = self.owners.iter().position(Option::is_none).unwrap_or(self.owners.len());
        self.owners.resize(self.owners.len().max(index + 1), None);
        Sequence { index, id: *self.owners[index].insert(NEXT_ID.fetch_add(1, Relaxed)) }
    }

    /// Appends a chunk of tokens to each of these sequences, as one batch. Returns the logits after
    /// each chunk, in the same order. If it fails for an invalid chunk, no sequence has changed.
    pub fn feed(&mut self, chunks: &[(&Sequence, &[u32])]) -> Result<Vec<&[f32]>, Error> {
        self.feed_batch(chunks, &mut ())
    }

    /// As [`feed`](Self::feed), and shows one of the sequences to an observer.
    pub fn feed_watched(
        &mut self,
        chunks: &[(&Sequence, &[u32])],
        watched: &Sequence,
        observer: &mut dyn Observer,
    ) -> Result<Vec<&[f32]>, Error> {
        self.feed_batch(chunks, &mut Watching(self.index(watched)?, observer))
    }

    fn feed_batch(
        &mut self,
        chunks: &[(&Sequence, &[u32])],
        observer: &mut dyn Observer,
    ) -> Result<Vec<&[f32]>, Error> {
        let mut by_index: Vec<&[u32]> = vec![&[]; self.owners.len()];
        for &(sequence, chunk) in chunks {
            if chunk.is_empty() {
                return Err(Error::EmptyPrompt);
            } else if !std::mem::replace(&mut by_index[self.index(sequence)?], chunk).is_empty() {
                return Err(Error::UnknownSequence);
            }
        }
        let logits = self.engine.feed_batch(&by_index, observer)?;
        Ok(chunks.iter().map(|(sequence, _)| &logits[sequence.index][..]).collect())
    }

    /// As [`Engine::expect_length`].
    pub fn expect_length(&mut self, sequence: &Sequence, positions: usize) -> Result<(), Error> {
        self.index(sequence).map(|index| self.engine.expect_length(index, positions))
    }

    /// As [`Engine::save`].
    pub fn save(&mut self, sequence: &Sequence, lengths: &[usize]) -> Result<(), Error> {
        self.index(sequence).map(|index| self.engine.save(index, lengths))
    }

    /// As [`Engine::restorable`].
    pub fn restorable(&self, sequence: &Sequence, most: usize) -> Result<usize, Error> {
        Ok(self.engine.restorable(self.index(sequence)?, most))
    }

    /// Starts a copy of a sequence.
    pub fn fork(&mut self, sequence: &Sequence) -> Result<Sequence, Error> {
        let (from, copy) = (self.index(sequence)?, self.open());
        self.engine.fork(from, copy.index).inspect_err(|_| self.owners[copy.index] = None)?;
        Ok(copy)
    }

    /// As [`Engine::truncate`].
    pub fn truncate(&mut self, sequence: &Sequence, positions: usize) -> Result<(), Error> {
        self.engine.truncate(self.index(sequence)?, positions)
    }

    /// Ends a sequence, and gives its memory back.
    pub fn free(&mut self, sequence: Sequence) -> Result<(), Error> {
        self.engine.free(self.index(&sequence)?)?;
        self.owners[sequence.index] = None;
        Ok(())
    }

    fn index(&self, &Sequence { index, id }: &Sequence) -> Result<usize, Error> {
        (self.owners.get(index) == Some(&Some(id))).then_some(index).ok_or(Error::UnknownSequence)
    }
}

/// An observer of the sequence with this index.
struct Watching<'a>(usize, &'a mut dyn Observer);

impl Observer for Watching<'_> {
    fn wants(&self, stage: Stage) -> bool {
        self.1.wants(stage)
    }

    fn see(&mut self, place: Place, values: &[f32]) {
        self.1.see(place, values);
    }

    fn sequence(&self) -> usize {
        self.0
    }
}
