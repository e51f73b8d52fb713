#![no_main]

use slidecheck::testing::properties::{rewriting_keeps_a_program_whole, run};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| run(rewriting_keeps_a_program_whole, bytes));
