#![no_main]

use slidecheck::testing::properties::{walks_and_swaps, run};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| run(walks_and_swaps, bytes));
