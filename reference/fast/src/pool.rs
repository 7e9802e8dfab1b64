//! A thread pool for jobs of a few microseconds.
//!
//! A token is some two hundred such jobs, so workers spin between them, and sleep only when the
//! engine is idle. The caller works too, and waits only for tasks that have been started: a worker
//! that has lost its core to another program loses its tasks to the rest.
#![allow(unsafe_code)]

use std::marker::PhantomData;
use std::ops::Range;
use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};
use std::sync::Arc;
use std::sync::atomic::Ordering::{AcqRel, Acquire, Relaxed, Release};
use std::time::{Duration, Instant};

use crate::sync::{
    AtomicBool, AtomicU64, AtomicUsize, SPINS, SPINS_AND_YIELDS, UnsafeCell, spin_loop, thread,
};

const MAX_THREADS: usize = 256;

/// Takes the number of the thread that runs it, and some tasks.
type Job<'a> = dyn Fn(usize, Range<usize>) + Sync + 'a;

/// Unclaimed tasks, `start << 32 | end`, on a cache line of their own.
#[derive(Default)]
#[repr(align(128))]
struct Queue(AtomicU64);

impl Queue {
    /// The owner takes from the front, to stream through memory; thieves take from the back. A claim
    /// stalls that stream, so each is for a share of what is left.
    fn claim(&self, own: bool) -> Option<Range<usize>> {
        let split = |tasks: u64| (tasks >> 32, tasks & u64::from(u32::MAX));
        let share = |(start, end): (u64, u64)| (end - start).div_ceil(3);
        let rest = |tasks| {
            let count = share(split(tasks));
            (count > 0).then(|| if own { tasks + (count << 32) } else { tasks - count })
        };
        let (start, end) = split(self.0.fetch_update(AcqRel, Acquire, rest).ok()?);
        let count = share((start, end));
        let first = if own { start } else { end - count };
        Some(first as usize..(first + count) as usize)
    }
}

struct Shared {
    queues: Vec<Queue>,
    job: UnsafeCell<&'static Job<'static>>,
    unfinished: AtomicUsize,
    panicked: AtomicBool,
    closed: AtomicBool,
}

// SAFETY: `job` is written only while no task is unfinished, and read only by a thread that holds
// an unfinished task. The queues and `unfinished` order those accesses.
unsafe impl Sync for Shared {}

impl Shared {
    /// Runs tasks until none is unclaimed. Returns whether there were any.
    fn work(&self, me: usize) -> bool {
        let mut finished = 0;
        for owner in (me..self.queues.len()).chain(0..me) {
            while let Some(tasks) = self.queues[owner].claim(owner == me) {
                // SAFETY: `Pool::run` stored the job before it queued these tasks, and cannot
                // return until they are counted below.
                let job = self.job.with(|job| unsafe { *job });
                finished += tasks.len();
                if catch_unwind(AssertUnwindSafe(|| job(me, tasks))).is_err() {
                    self.panicked.store(true, Relaxed);
                }
            }
        }
        if finished > 0 {
            self.unfinished.fetch_sub(finished, Release);
        }
        finished > 0
    }

    fn serve(&self, me: usize) {
        let mut idle = 0;
        while !self.closed.load(Relaxed) {
            idle = if self.work(me) { 0 } else { idle + 1 };
            if idle < SPINS_AND_YIELDS {
                pause(idle);
            } else {
                thread::park();
                idle = 0;
            }
        }
    }
}

fn pause(idle: u32) {
    if idle < SPINS { spin_loop() } else { thread::yield_now() }
}

pub struct Pool {
    shared: Arc<Shared>,
    workers: Vec<thread::JoinHandle<()>>,
    /// If this is set in a pool [without workers](Self::without_workers), each job adds its number of
    /// tasks and its time.
    pub timed_jobs: Option<Vec<(usize, Duration)>>,
}

impl Pool {
    /// `threads` counts the caller. The tasks of a worker that cannot be started are stolen.
    pub fn new(threads: usize) -> Pool {
        let mut pool = Pool::without_workers(threads);
        let spawn = |me| {
            let shared = Arc::clone(&pool.shared);
            thread::Builder::new().name("samebits".into()).spawn(move || shared.serve(me)).ok()
        };
        pool.workers = (1..pool.threads()).map_while(spawn).collect();
        pool
    }

    /// Jobs are cut up as for so many threads, but the caller runs them alone.
    pub fn without_workers(threads: usize) -> Pool {
        let shared = Arc::new(Shared {
            queues: (0..threads.clamp(1, MAX_THREADS)).map(|_| Queue::default()).collect(),
            job: UnsafeCell::new(&|_, _| ()),
            unfinished: AtomicUsize::new(0),
            panicked: AtomicBool::new(false),
            closed: AtomicBool::new(false),
        });
        Pool { shared, workers: Vec::new(), timed_jobs: None }
    }

    pub fn threads(&self) -> usize {
        self.shared.queues.len()
    }

    /// Calls `job` once with each number below `tasks`, and returns when all calls have.
    pub fn run(&mut self, tasks: usize, job: impl Fn(usize) + Sync) {
        self.run_ranges(tasks, move |_, tasks| tasks.for_each(&job));
    }

    /// The same for a job that takes neighbouring tasks together, after its thread's number.
    pub fn run_ranges(&mut self, tasks: usize, job: impl Fn(usize, Range<usize>) + Sync) {
        if tasks <= 1 || self.workers.is_empty() || u32::try_from(tasks).is_err() {
            let start = self.timed_jobs.is_some().then(Instant::now);
            job(0, 0..tasks);
            if let Some((jobs, start)) = self.timed_jobs.as_mut().zip(start) {
                jobs.push((tasks, start.elapsed()));
            }
            return;
        }
        let shared = &*self.shared;
        // SAFETY: no task is unfinished, since `self` is borrowed exclusively, so nobody reads the
        // cell. The reference is used only by tasks, and they all finish before `job` is dropped.
        shared
            .job
            .with_mut(|cell| unsafe { *cell = std::mem::transmute::<&Job, &'static Job>(&job) });
        shared.unfinished.store(tasks, Relaxed);
        let bound = |thread: usize| (tasks as u64 * thread as u64).div_ceil(self.threads() as u64);
        // Every queue is empty, so a thread that gets no task need not hear of the job.
        let given = (0..self.threads()).filter(|&thread| bound(thread) < bound(thread + 1));
        for thread in given.clone() {
            shared.queues[thread].0.store(bound(thread) << 32 | bound(thread + 1), Release);
        }
        let workers = given.filter_map(|thread| self.workers.get(thread.checked_sub(1)?));
        workers.for_each(|worker| worker.thread().unpark());

        shared.work(0);
        let mut idle = 0;
        while shared.unfinished.load(Acquire) != 0 {
            pause(idle);
            idle = idle.saturating_add(1);
        }
        // Its message has been printed where it happened.
        if shared.panicked.swap(false, Relaxed) {
            resume_unwind(Box::new("a task of the fast engine panicked"));
        }
    }

    /// As [`run`](Self::run), where each thread has one of `rooms` to work in.
    pub fn run_in<T: Send>(
        &mut self,
        rooms: &mut [T],
        tasks: usize,
        job: impl Fn(&mut T, usize) + Sync,
    ) {
        let rooms = Grid::new(rooms, 1);
        self.run_ranges(tasks, |thread, tasks| {
            // SAFETY: a thread runs one stretch of tasks at a time.
            let room = unsafe { &mut rooms.cells(thread, 0..1)[0] };
            tasks.for_each(|task| job(room, task));
        });
    }

    /// Calls `job` with each `width` values of `out`, or as many as are left, and their index.
    pub fn for_rows<T: Send>(
        &mut self,
        out: &mut [T],
        width: usize,
        job: impl Fn(usize, &mut [T]) + Sync,
    ) {
        let len = out.len();
        let out = Grid::new(out, len.max(1));
        self.run(len.div_ceil(width), |i| {
            // SAFETY: each task has a stretch of its own.
            job(i, unsafe { out.cells(0, i * width..len.min((i + 1) * width)) });
        });
    }
}

impl Drop for Pool {
    fn drop(&mut self) {
        self.shared.closed.store(true, Relaxed);
        for worker in self.workers.drain(..) {
            worker.thread().unpark();
            let _ = worker.join();
        }
    }
}

/// Rows, of which different tasks write different cells.
pub struct Grid<'a, T = f32> {
    start: *mut T,
    rows: usize,
    width: usize,
    borrow: PhantomData<&'a mut [T]>,
}

// SAFETY: the only access is `cells`, whose callers keep out of each other's way.
unsafe impl<T: Send> Sync for Grid<'_, T> {}

impl<'a, T> Grid<'a, T> {
    pub fn new(values: &'a mut [T], width: usize) -> Self {
        Grid { start: values.as_mut_ptr(), rows: values.len() / width, width, borrow: PhantomData }
    }

    pub fn width(&self) -> usize {
        self.width
    }

    /// # Safety
    /// No other slice of these cells may be alive.
    #[allow(clippy::mut_from_ref)]
    #[inline]
    pub unsafe fn cells(&self, row: usize, columns: Range<usize>) -> &mut [T] {
        assert!(row < self.rows && columns.start <= columns.end && columns.end <= self.width);
        let first = row * self.width + columns.start;
        // SAFETY: the cells lie within the borrowed slice, and the caller has them to itself.
        unsafe { std::slice::from_raw_parts_mut(self.start.add(first), columns.len()) }
    }
}
