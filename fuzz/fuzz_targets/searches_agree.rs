#![no_main]

use slidecheck::testing::properties::{searches_agree, run};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| run(searches_agree, bytes));
