#![no_main]

use slidecheck::testing::properties::{certificates_resist_tampering, run};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| run(certificates_resist_tampering, bytes));
