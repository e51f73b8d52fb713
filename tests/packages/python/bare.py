"""The wheel with nothing else installed. It needs no test runner, so it runs on any Python and under Wine."""

import importlib.util
import unittest

import slidecheck

import game


class Bare(unittest.TestCase):
    def test_hypothesis_is_needed_only_for_its_strategy(self):
        self.assertIsNone(importlib.util.find_spec("hypothesis"))
        self.assertRaisesRegex(ImportError, "hypothesis", slidecheck.strategies.boards)

    def test_right_code_passes(self):
        self.assertEqual(slidecheck.assert_check(game.can_win, shape="2x3")["shapes"][0]["checked"], 720)
        self.assertEqual(slidecheck.assert_shuffle(game.deal, count=200, allow_bias=True)["deals"], 200)

    def test_wrong_code_fails(self):
        with self.assertRaisesRegex(AssertionError, "Smallest counterexample: 1 0/3 2"):
            slidecheck.assert_check(game.ignores_the_blank, shape="2x2")

    def test_an_endless_call_is_stopped(self):
        def spin(flat):
            while True:
                pass

        with self.assertRaisesRegex(AssertionError, "no answer in 200ms"):
            slidecheck.assert_check(spin, shape="2x2", timeout=0.2)


unittest.main()
