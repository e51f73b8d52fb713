//! The library, in Python or JavaScript, that started an audit from inside the user's own test.

use std::{
    fmt, io,
    sync::{Arc, Mutex},
};

type Exchange = dyn FnMut(&[u8]) -> io::Result<String> + Send;

/// The way to a client.
#[derive(Clone)]
pub struct Client(Arc<Mutex<Exchange>>);

impl Client {
    /// `exchange` sends a line, and gives the one that comes back.
    pub fn new(exchange: impl FnMut(&[u8]) -> io::Result<String> + Send + 'static) -> Self {
        Self(Arc::new(Mutex::new(exchange)))
    }

    pub(in crate::audit) fn exchange(&self, line: &[u8]) -> io::Result<String> {
        self.0.lock().expect("nothing panics with the lock")(line)
    }
}

impl fmt::Debug for Client {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Client")
    }
}
