#![no_main]

use slidecheck::testing::properties::{rules_match_search, run};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| run(rules_match_search, bytes));
