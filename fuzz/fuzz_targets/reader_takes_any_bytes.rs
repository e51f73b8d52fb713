#![no_main]

use slidecheck::testing::properties::{reader_takes_any_bytes, run};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| run(reader_takes_any_bytes, bytes));
