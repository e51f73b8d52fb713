//! Starts a program or a driver, and trades boards for answers of any type.
//!
//! Every judge asks through a [`Runner`]. A program gets one of its `runs` for each question. A function in a file
//! is `loaded` once, and its `calls` are shared among a `pool` of `worker`s: processes that stay alive between questions,
//! and speak the `wire` protocol to its language's driver. A function in the user's own test is called by a `client`. A
//! crash, a hang or an unreadable answer ends the question with a breakdown.
//!
//! It sees only output, exit status and time. So it cannot tell slow code from code that never ends, and cannot stop a
//! closure at all. A program's lines are matched to boards by their order alone, so after a lost or extra line the
//! breakdown says that the answers may be out of step. Only files run in a `workspace`; all else runs in place.

mod answer;
mod asking;
mod calls;
mod client;
mod closure;
mod feed;
mod launcher;
mod loaded;
mod pool;
mod process;
mod runs;
mod wire;
mod worker;

pub(super) use answer::{Answer, Replies};
pub use asking::Code;
pub(super) use asking::Runner;
pub(super) use calls::FunctionCalls;
pub(super) use loaded::signatures;
pub(super) use wire::{RAISED, blank_is_a_tile, tile_of};
