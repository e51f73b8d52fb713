#![no_main]

use slidecheck::testing::properties::{rules_match_each_other, run};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| run(rules_match_each_other, bytes));
