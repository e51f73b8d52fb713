//! The properties that `fuzz/` also runs, here on seeded bytes.

use proptest::{
    collection::vec,
    prelude::*,
    test_runner::{Config, RngSeed, TestRunner},
};
use slidecheck::testing::properties;

macro_rules! properties {
    ($($property:ident: $cases:literal,)*) => {$(
        #[test]
        fn $property() {
            let config = Config { cases: $cases, rng_seed: RngSeed::Fixed(15), failure_persistence: None, max_shrink_iters: 200, ..Config::default() };
            let outcome = TestRunner::new(config).run(&vec(any::<u8>(), 0..300), |bytes| {
                properties::run(properties::$property, &bytes);
                Ok(())
            });
            assert_eq!(outcome, Ok(()));
        }
    )*};
}

properties! {
    rules_match_search: 200,
    rules_match_each_other: 200,
    searches_agree: 100,
    ranks_round_trip: 500,
    walks_and_swaps: 500,
    solver_matches_rules: 300,
    certificates_resist_tampering: 200,
    reader_takes_any_bytes: 5000,
    layouts_round_trip: 5000,
    formulas_take_any_text: 5000,
}
