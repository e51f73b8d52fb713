#![no_main]

use slidecheck::testing::properties::{run, searches_agree};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| run(searches_agree, bytes));
