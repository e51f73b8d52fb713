#![no_main]

use slidecheck::testing::properties::{run, walks_and_swaps};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| run(walks_and_swaps, bytes));
