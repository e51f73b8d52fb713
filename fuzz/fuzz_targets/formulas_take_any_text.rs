#![no_main]

use slidecheck::testing::properties::{formulas_take_any_text, run};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| run(formulas_take_any_text, bytes));
