#![no_main]

use slidecheck::testing::properties::{other_fields_change_nothing, run};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| run(other_fields_change_nothing, bytes));
