//! The languages whose functions can be called. Each is one folder, with its driver and its snippet.
//!
//! A language turns a [`Job`] into the command of a driver: a process that loads the user's file, and evaluates the
//! call for each board that it is sent. Whatever it leaves out of the file is among its `omissions`.

mod c;
mod call;
mod compiled;
mod cpp;
mod csharp;
#[cfg(feature = "arbitrary")]
mod dry_run;
mod go;
mod java;
mod javascript;
mod job;
mod language;
mod name_uses;
mod omissions;
mod python;
mod signature;
mod typescript;

use std::path::Path;

pub use call::CallArgument;
pub(super) use call::{Call, is_name, split, words};
#[cfg(feature = "arbitrary")]
pub(crate) use dry_run::rewrite_without_compiler;
pub(super) use job::{Driver, Job};
pub(super) use language::{Language, Values};
pub(super) use name_uses::NameUses;
pub(super) use omissions::Omissions;
pub(super) use signature::{CallSyntax, Parameter, Signature, Variable, no_such_name};

pub(super) const LANGUAGES: &[Language] = &[
    python::PYTHON,
    javascript::JAVASCRIPT,
    typescript::TYPESCRIPT,
    java::JAVA,
    c::C,
    cpp::CPP,
    csharp::CSHARP,
    go::GO,
];

pub(super) fn language_of(file: &Path) -> Option<&'static Language> {
    let extension = file.extension()?.to_str()?;
    LANGUAGES.iter().find(|language| language.extensions.contains(&extension))
}
