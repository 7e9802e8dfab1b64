//! What the pool is built from. `tests/pool_model.rs` builds it from loom's versions instead.

pub use std::hint::spin_loop;
pub use std::sync::atomic::{AtomicBool, AtomicU64, AtomicUsize};
pub use std::thread;

/// Idle rounds before a waiting thread offers its core to others, and before a worker sleeps.
pub const SPINS: u32 = 200;
pub const SPINS_AND_YIELDS: u32 = SPINS + 2000;

/// The standard one, with loom's methods.
pub struct UnsafeCell<T>(std::cell::UnsafeCell<T>);

impl<T> UnsafeCell<T> {
    pub fn new(value: T) -> Self {
        UnsafeCell(value.into())
    }

    pub fn with<R>(&self, read: impl FnOnce(*const T) -> R) -> R {
        read(self.0.get())
    }

    pub fn with_mut<R>(&self, write: impl FnOnce(*mut T) -> R) -> R {
        write(self.0.get())
    }
}
