//! The flags by which the Python and JavaScript libraries run an audit. Standard input and output then lead to them.

use std::{
    io::{self, BufRead, Write},
    process,
    sync::mpsc,
    thread,
};

use slidecheck::audit::{CallArgument, Client, Function};
use strum::VariantArray;

use super::signals;
use crate::cli::{Exit, Failure, one_of, source};

#[derive(clap::Args)]
pub struct ClientArgs {
    /// The client's language
    #[arg(long, hide = true, conflicts_with_all = ["call", "args"])]
    client: Option<String>,
    /// A variable that its function takes
    #[arg(long = "variable", hide = true, requires = "client", value_parser = one_of(CallArgument::VARIANTS, CallArgument::name))]
    variables: Vec<CallArgument>,
}

impl ClientArgs {
    /// The client's function, if a client runs this audit. Call it before anything else can read standard input.
    pub fn function(&self) -> Result<Option<Function>, Failure> {
        let Some(language) = &self.client else { return Ok(None) };
        Function::of_client(connect()?, language, &self.variables).map(Some).map_err(Failure::new)
    }
}

fn connect() -> io::Result<Client> {
    let (stdin, mut stdout) = (source::reserve_stdin(), signals::second_stdout()?);
    let (sender, replies) = mpsc::channel();
    // A test that is killed cannot kill us, and a long search would not notice that it had gone.
    thread::spawn(move || {
        let _ = stdin.lock().lines().map_while(Result::ok).try_for_each(|line| sender.send(line));
        process::exit(Exit::Unfinished as i32);
    });
    #[cfg(unix)]
    end_with_parent();
    Ok(Client::new(move |request| {
        stdout.write_all(request)?;
        replies.recv().map_err(io::Error::other)
    }))
}

/// A process that the test has forked holds our input open, even when the test has gone.
#[cfg(unix)]
fn end_with_parent() {
    use std::{os::unix::process::parent_id, time::Duration};

    let parent = parent_id();
    thread::spawn(move || {
        while parent_id() == parent {
            thread::sleep(Duration::from_millis(200));
        }
        process::exit(Exit::Unfinished as i32);
    });
}
