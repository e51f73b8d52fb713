#![no_main]

use slidecheck::testing::properties::{solver_matches_rules, run};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| run(solver_matches_rules, bytes));
