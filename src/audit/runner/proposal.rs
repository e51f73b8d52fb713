//! Finding a call that fits, when the user's does not.

use std::{sync::Arc, time::Duration};

use super::{calls::Calls, loaded::signatures};
use crate::{
    audit::{
        Function,
        languages::{Call, fitting_calls},
        trials::{Trial, Trials},
    },
    puzzle::{Board, Shape},
};

const MOST_TRIED: usize = 4;
const PATIENCE: Duration = Duration::from_secs(2);

impl Function {
    /// An expression that fits the signature of the function that is called, if the call as given does not.
    ///
    /// Each is tried on a solved board, so this runs the code. One that gives a value is preferred to one that raises.
    pub fn propose(&self) -> Option<String> {
        let (fit, called) = self.try_out();
        if fit == Fit::Answers {
            return None;
        }
        let calls = fitting_calls(&signatures(self), &self.call.callees(), self.language.notation);
        let mut fallback = None;
        for call in calls.into_iter().filter(|call| Some(call) != called.as_ref()).take(MOST_TRIED) {
            match (Self { call: Call::Expression(call.clone()), ..self.clone() }).try_out().0 {
                Fit::Answers => return Some(call),
                Fit::Runs if fit == Fit::Refused => fallback = fallback.or(Some(call)),
                Fit::Runs | Fit::Refused => {}
            }
        }
        fallback
    }

    /// How well the call fits, and how it was spelt out.
    fn try_out(&self) -> (Fit, Option<String>) {
        let function = self.clone().timeout(self.timeout.min(PATIENCE));
        let Ok(mut calls) = Calls::start(&function, 1) else { return (Fit::Refused, None) };
        let fit_on = |side: usize| {
            let board = Board::solved(&Shape::new(&[side, side]).expect("a square is a shape"));
            let goal = Trials::listed(vec![Trial { goal: Arc::new(board.clone()), board }]);
            match calls.deal(&goal) {
                Ok(Ok(_)) if !calls.loaded.lacks_inputs() => Fit::Answers,
                Ok(_) => Fit::Runs,
                // No other call would bring back a library that is missing.
                Err(error) if error.to_string().contains("cannot be judged") => Fit::Runs,
                Err(_) => Fit::Refused,
            }
        };
        let [small, large] = [3, 4].map(fit_on);
        (small.max(large), calls.account().called)
    }
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Fit {
    /// It does not compile, or cannot be made.
    Refused,
    Runs,
    Answers,
}
