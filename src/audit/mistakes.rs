//! The mistakes that real solvability checks make, each as the answers that it would give.

use super::Facts;
use crate::{
    parity::{Inversions, Rule, inversions, is_solvable},
    puzzle::{BLANK, Goal, Shape},
};

struct Mistake {
    /// Completes "it looks as if ...".
    symptom: &'static str,
    remedy: &'static str,
    /// Whether the mistake is a fair thing to suspect, given a shape with wrong answers.
    suits: fn(&Shape) -> bool,
    /// Its answer, given the true one.
    says: fn(&Facts, bool) -> bool,
}

fn even(number: i64) -> bool {
    number % 2 == 0
}

fn flat(shape: &Shape) -> bool {
    shape.rows() * shape.columns() == shape.cells()
}

fn plane(shape: &Shape) -> bool {
    flat(shape) && !shape.is_line()
}

fn anywhere(_: &Shape) -> bool {
    true
}

/// The right answer towards another goal, given the one towards the board's own.
fn reaches(facts: &Facts, truth: bool, goal: &Goal) -> bool {
    goal.board(facts.board.shape())
        .is_ok_and(|goal| if goal == *facts.goal { truth } else { is_solvable(facts.board, &goal) })
}

const ROOT_FOR_WIDTH: Mistake = Mistake {
    symptom: "the width is taken to be the square root of the number of cells",
    remedy: "Pass the real width in; or, if the code is only ever given squares, audit it with --square.",
    suits: plane,
    says: |f, _| (f.inversions() as f64 + (root(f) - 1.0) * f.below() as f64) % 2.0 == 0.0,
};

fn root(facts: &Facts) -> f64 {
    (facts.cells() as f64).sqrt()
}

/// The rows below the blank, on a square of this side.
fn below_on_square(facts: &Facts, side: f64) -> f64 {
    side - 1.0 - (facts.blank as f64 / side).floor()
}

/// On a narrow plan several can give the same answers, so those that assume least come first. A mistake that is
/// written in several ways appears once for each.
const KNOWN: &[Mistake] = &[
    Mistake {
        symptom: "the usual goal, with the blank last, is assumed where the goal is another",
        remedy: "Work out the same parity for the goal, and compare the two.",
        suits: anywhere,
        says: |f, truth| reaches(f, truth, &Goal::Last),
    },
    Mistake {
        symptom: "parity is trusted on a single row or column",
        remedy: "Tiles cannot pass each other there: require them to be in the goal's order.",
        suits: Shape::is_line,
        says: |f, truth| if f.goal.shape().is_line() { Inversions.is_solvable(f.board, f.goal) } else { truth },
    },
    Mistake {
        symptom: "every board is called solvable",
        remedy: "Check that the result depends on the tiles at all.",
        suits: anywhere,
        says: |_, _| true,
    },
    Mistake {
        symptom: "every board is called unsolvable",
        remedy: "Check that the result depends on the tiles at all.",
        suits: anywhere,
        says: |_, _| false,
    },
    Mistake {
        symptom: "every answer is the wrong way round",
        remedy: "Negate the result.",
        suits: anywhere,
        says: |_, truth| !truth,
    },
    Mistake {
        symptom: "the blank's row is ignored",
        remedy: "When the width is even, add the number of rows below the blank to the inversions.",
        suits: plane,
        says: |f, _| even(f.inversions()),
    },
    Mistake {
        symptom: "the blank is counted as a tile",
        remedy: "Leave the blank out when counting inversions. In JavaScript, null compares as 0.",
        suits: plane,
        says: |f, _| even(f.inversions_with_blank() + (f.cols() - 1) * f.below()),
    },
    Mistake {
        symptom: "the height is used for the width",
        remedy: "The blank's row counts when the number of columns is even, whatever the number of rows.",
        suits: plane,
        says: |f, _| even(f.inversions() + (f.rows() - 1) * f.below()),
    },
    Mistake {
        symptom: "the blank's row is counted from 1 at the top",
        remedy: "Count the rows below the blank instead: rows - 1 - blank_row, with blank_row from 0.",
        suits: plane,
        says: |f, _| even(f.inversions() + (f.cols() - 1) * (f.blank_row() + 1)),
    },
    Mistake {
        symptom: "the parity of the blank's row is reversed",
        remedy: "Count the rows below the blank, so that the bottom row gives 0, and require an even total.",
        suits: plane,
        says: |f, _| even(f.inversions() + (f.cols() - 1) * (f.below() + 1)),
    },
    Mistake {
        symptom: "the blank's index is used for its row",
        remedy: "Divide the index by the width, rounding down, to get the row.",
        suits: plane,
        says: |f, _| even(f.inversions() + (f.cols() - 1) * (f.cells() - 1 - f.blank_index())),
    },
    Mistake {
        symptom: "the blank's row is counted from 0 at the top",
        remedy: "Count the rows below the blank instead: rows - 1 - blank_row.",
        suits: plane,
        says: |f, _| even(f.inversions() + (f.cols() - 1) * f.blank_row()),
    },
    Mistake {
        symptom: "the code is written for the goal with the blank first",
        remedy: "If that is the game's goal, audit it with --goal first.",
        suits: anywhere,
        says: |f, truth| reaches(f, truth, &Goal::First),
    },
    Mistake {
        symptom: "the code is written for the snail goal",
        remedy: "If that is the game's goal, audit it with --goal snail.",
        suits: flat,
        says: |f, truth| reaches(f, truth, &Goal::Snail),
    },
    Mistake {
        symptom: "the blank's distance stands where the number of cycles should, and cancels out",
        remedy: "Require (cells - cycles) + blank_distance to be even.",
        suits: |shape| !flat(shape),
        says: |f, _| even(f.cells()),
    },
    Mistake {
        symptom: "the blank's row is left out of the inversion rule in 3-D",
        remedy: "Add (cols - 1) for each row below the blank, and (rows * cols - 1) for each layer after it.",
        suits: |shape| !flat(shape),
        says: |f, _| even(f.inversions() + (f.cols() - 1) * (f.layers() - 1 - f.blank_layer())),
    },
    Mistake {
        symptom: "the number of cycles stands for the number of swaps",
        remedy: "The swaps are cells - cycles, which differs in parity when the number of cells is odd.",
        suits: |shape| !shape.is_line(),
        says: |f, _| even(f.cycles() + f.blank_distance()),
    },
    Mistake {
        symptom: "tiles are compared as strings, so that 10 comes before 2",
        remedy: "Turn the tiles into numbers before comparing them.",
        suits: plane,
        says: |f, _| even(inversions_as_text(f) + (f.cols() - 1) * f.below()),
    },
    ROOT_FOR_WIDTH,
    Mistake {
        says: |f, _| (f.inversions() as f64 + (root(f) - 1.0) * below_on_square(f, root(f))) % 2.0 == 0.0,
        ..ROOT_FOR_WIDTH
    },
    Mistake { says: |f, _| even(f.inversions() + if root(f) % 2.0 == 0.0 { f.below() } else { 0 }), ..ROOT_FOR_WIDTH },
    Mistake { says: |f, _| even(f.inversions() + if root(f) % 2.0 == 1.0 { 0 } else { f.below() }), ..ROOT_FOR_WIDTH },
    Mistake {
        says: |f, _| even(f.inversions() + if root(f) % 2.0 == 0.0 { below_on_square(f, root(f)) as i64 } else { 0 }),
        ..ROOT_FOR_WIDTH
    },
    Mistake {
        says: |f, _| even(f.inversions() + (root(f) as i64 - 1) * below_on_square(f, root(f).floor()) as i64),
        ..ROOT_FOR_WIDTH
    },
    Mistake {
        symptom: "only a[j][i] > a[i][j] is counted, as in a widely copied snippet",
        remedy: "Flatten the board, drop the blank, and count every pair that is out of order.",
        suits: plane,
        says: |f, _| even(mirrored_pairs(f)),
    },
    Mistake {
        symptom: "a board with no inversions is taken to be solvable",
        remedy: "Drop that shortcut: on an even side the blank's place still counts.",
        suits: anywhere,
        says: |f, truth| truth || f.inversions() == 0,
    },
    Mistake {
        symptom: "a board that is already solved is missed",
        remedy: "Compare the start with the goal before making the first move.",
        suits: anywhere,
        says: |f, truth| truth && f.board != f.goal,
    },
    Mistake {
        symptom: "the inversion count overflows 32 bits",
        remedy: "Count in 64 bits, or keep only the count's parity.",
        suits: anywhere,
        says: |f, truth| truth || (f.cells() > 1 << 16 && (f.inversions() as i32) < 0),
    },
];

fn inversions_as_text(facts: &Facts) -> i64 {
    if facts.cells() <= 10 {
        return facts.inversions();
    }
    let mut alphabetical: Vec<u32> = facts.board.tile_order().collect();
    alphabetical.sort_by_cached_key(u32::to_string);
    let mut places = vec![BLANK; facts.board.tiles().len()];
    (1..).zip(alphabetical).for_each(|(place, tile)| places[tile as usize] = place);
    inversions::count(&facts.board.tiles().iter().map(|&tile| places[tile as usize]).collect::<Vec<_>>()) as i64
}

fn mirrored_pairs(facts: &Facts) -> i64 {
    let at = |row: i64, column: i64| facts.board.tiles()[(row * facts.cols() + column) as usize];
    let side = facts.rows().min(facts.cols());
    (0..side).flat_map(|i| (i + 1..side).map(move |j| (i, j))).filter(|&(i, j)| at(j, i) > at(i, j)).count() as i64
}

/// The known mistakes that would have given every answer so far.
#[derive(Clone)]
pub(super) struct Suspects {
    remaining: Vec<&'static Mistake>,
    answers: u64,
}

impl Suspects {
    /// Fewer answers could match a mistake by chance.
    const ENOUGH_ANSWERS: u64 = 20;

    pub fn all() -> Self {
        Self { remaining: KNOWN.iter().collect(), answers: 0 }
    }

    pub fn observe(&mut self, facts: &Facts, truth: bool, answer: bool) {
        self.answers += 1;
        self.remaining.retain(|mistake| (mistake.says)(facts, truth) == answer);
    }

    /// Names what is left, given the shapes on which there were wrong answers.
    pub fn diagnosis(mut self, wrong_on: &[&Shape]) -> Option<String> {
        self.remaining.retain(|mistake| wrong_on.iter().all(|shape| (mistake.suits)(shape)));
        self.remaining.dedup_by_key(|mistake| mistake.symptom);
        let (first, others) = self.remaining.split_first().filter(|_| self.answers >= Self::ENOUGH_ANSWERS)?;
        // Code that is right for the usual goal has no other mistake to suspect.
        let others = if first.symptom == KNOWN[0].symptom { &[] } else { others };
        let others = others.iter().take(2).map(|other| format!(" The same answers would follow if {}.", other.symptom));
        Some(format!("It looks as if {}. {}{}", first.symptom, first.remedy, others.collect::<String>()))
    }
}
