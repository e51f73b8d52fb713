#![no_main]

use slidecheck::testing::properties::{layouts_round_trip, run};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| run(layouts_round_trip, bytes));
