//! `slidecheck prove`.

use std::io::Write;

use slidecheck::{Shape, proof::prove};

use super::{Exit, Failure, Output};

/// Write a certificate, as JSON, that the parity rule is exact on a shape
///
/// It covers shapes far too large to search. `slidecheck replay --certificate FILE` checks it.
#[derive(clap::Args)]
pub struct Args {
    /// Any shape with two or more sides longer than 1, up to about 125x125 or 33x33x33
    shape: Shape,
}

impl Args {
    pub fn run(self, mut out: &Output) -> Result<Exit, Failure> {
        let certificate = prove(&self.shape)?;
        certificate.check().map_err(|flaw| {
            Failure::new(format!("the certificate failed its own check: {flaw}")).exit(Exit::Finding)
        })?;
        writeln!(out, "{}", certificate.to_json())?;
        Ok(Exit::Answered)
    }
}
