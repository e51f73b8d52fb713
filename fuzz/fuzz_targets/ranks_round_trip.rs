#![no_main]

use slidecheck::testing::properties::{ranks_round_trip, run};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| run(ranks_round_trip, bytes));
