#![no_main]

use slidecheck::testing::properties::{rewriter_takes_any_text, run};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| run(rewriter_takes_any_text, bytes));
