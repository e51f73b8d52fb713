//! Finding a call that fits, when the user's does not.

use std::time::Duration;

use super::{calls::FunctionCalls, loaded::signatures};
use crate::{
    audit::{
        Function,
        languages::{Call, fitting_calls},
        trials::Trials,
    },
    puzzle::{Board, Shape},
};

const MOST_TRIED: usize = 4;
const TIME_LIMIT: Duration = Duration::from_secs(2);

impl Function {
    /// An expression that fits the signature of the function that is called, if the call as given does not.
    ///
    /// Each is tried on a solved board, so this runs the code. Only one that then gives a value is proposed.
    pub fn propose(&self) -> Option<String> {
        if self.has_client() {
            return None;
        }
        let (fits, called) = self.try_out();
        if fits {
            return None;
        }
        let calls = fitting_calls(&signatures(self), &self.call.callees(), self.language.call_syntax);
        let mut others = calls.into_iter().filter(|call| Some(call) != called.as_ref()).take(MOST_TRIED);
        others.find(|call| Self { call: Call::Expression(call.clone()), ..self.clone() }.try_out().0)
    }

    /// Whether the call gives a value, and how it was spelt out.
    fn try_out(&self) -> (bool, Option<String>) {
        let function = self.clone().timeout(self.timeout.min(TIME_LIMIT));
        let Ok(mut calls) = FunctionCalls::start(&function, 1) else { return (false, None) };
        let answers_on = |side: usize| {
            let board = Board::solved(&Shape::new(&[side, side]).expect("a square is a shape"));
            let goal = Trials::of_boards(&board, [board.clone()]);
            let has_value = matches!(calls.deals(&goal, 1).next(), Some(Ok(Ok(_))));
            has_value && !calls.run_log().lacks_inputs()
        };
        ([3, 4].into_iter().any(answers_on), calls.run_log().called)
    }
}
