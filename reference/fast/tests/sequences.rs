//! What a server needs of an engine, when things go wrong too.
#![allow(unsafe_code)]

mod common;

use std::alloc::{GlobalAlloc, Layout, System};
use std::cell::Cell;

use samebits_decoder::{Error, Model, Reference, Sequences};
use samebits_fast::{Fast, Options};

thread_local! {
    /// The bytes that this thread holds, and the most that it may.
    static HELD: Cell<isize> = const { Cell::new(0) };
    static LIMIT: Cell<isize> = const { Cell::new(isize::MAX) };
}

struct Limited;

#[global_allocator]
static ALLOCATOR: Limited = Limited;

// SAFETY: each call goes to the system's allocator as it is, or fails with null.
unsafe impl GlobalAlloc for Limited {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        let held = HELD.get() + layout.size() as isize;
        if held > LIMIT.get() && layout.size() > 1 << 16 {
            return std::ptr::null_mut();
        }
        HELD.set(held);
        // SAFETY: as above.
        unsafe { System.alloc(layout) }
    }

    unsafe fn dealloc(&self, pointer: *mut u8, layout: Layout) {
        HELD.set(HELD.get() - layout.size() as isize);
        // SAFETY: as above.
        unsafe { System.dealloc(pointer, layout) }
    }
}

fn fast() -> Sequences {
    Sequences::new(Box::new(Fast::new(&common::model(), Options::default())))
}

#[test]
fn an_engine_and_its_handles_move_to_another_thread() {
    let reference: Sequences = Sequences::new(Box::new(Reference::new(common::model())));
    let [plain, fast] = [reference, fast()].map(|mut engine| {
        let (a, b) = (engine.open(), engine.open());
        engine.feed(&[(&a, &[1, 2])]).unwrap();
        let go_on = move || engine.feed(&[(&b, &[1, 2, 3]), (&a, &[3])]).unwrap().concat();
        std::thread::spawn(go_on).join().unwrap()
    });
    assert_eq!((&plain, &fast[..100]), (&fast, &fast[100..]));
}

#[test]
fn a_bad_batch_is_refused_and_changes_no_sequence() {
    let (mut engine, mut other) = (fast(), fast());
    let (a, b, foreign) = (engine.open(), engine.open(), other.open());
    let mut refusal = |second| engine.feed(&[(&a, &[7]), second]).unwrap_err();
    assert_eq!(refusal((&foreign, &[1])), Error::UnknownSequence);
    assert_eq!(refusal((&a, &[1])), Error::UnknownSequence);
    assert_eq!(refusal((&b, &[])), Error::EmptyPrompt);
    assert_eq!(refusal((&b, &[100])), Error::UnknownToken { id: 100, vocab: 100 });
    assert_eq!(engine.feed(&[(&a, &[1])]), other.feed(&[(&foreign, &[1])]));
    assert_eq!(engine.free(foreign), Err(Error::UnknownSequence));
}

#[test]
fn a_sequence_without_memory_is_an_error_until_another_is_freed() {
    let mut engine = fast();
    let (a, b) = (engine.open(), engine.open());
    let expected = engine.feed(&[(&a, &[1])]).unwrap().concat();
    LIMIT.set(HELD.get() + (1 << 16));
    let refused = engine.feed(&[(&b, &[1])]).map(drop);
    engine.free(a).unwrap();
    let found = engine.feed(&[(&b, &[1])]).map(|logits| logits.concat());
    LIMIT.set(isize::MAX);
    assert!(matches!(refused, Err(Error::Backend(_))), "{refused:?}");
    assert_eq!(found, Ok(expected));
}

#[test]
fn a_carried_state_goes_back_only_to_where_it_was_saved() {
    let model = Model::load(
        common::in_family(common::FAMILIES[1], common::model().config()),
        common::tensor,
    )
    .unwrap();
    let fast = Fast::new(&model, Options::default());
    for mut engine in
        [Sequences::new(Box::new(fast) as _), Sequences::new(Box::new(Reference::new(model)) as _)]
            as [Sequences; 2]
    {
        let (sequence, fresh) = (engine.open(), engine.open());
        engine.save(&sequence, &[2, 4]).unwrap();
        engine.feed(&[(&sequence, &[1, 2, 3, 4, 5, 6])]).unwrap();
        let lengths = [1, 2, 3, 5, 6, 7].map(|most| engine.restorable(&sequence, most).unwrap());
        assert_eq!(lengths, [0, 2, 2, 4, 6, 6]);
        assert_eq!(engine.truncate(&sequence, 3), Err(Error::NotSaved { positions: 3 }));
        engine.truncate(&sequence, 2).unwrap();
        let logits = engine.feed(&[(&sequence, &[9]), (&fresh, &[1, 2, 9])]).unwrap();
        assert_eq!(logits[0], logits[1]);
    }
}
