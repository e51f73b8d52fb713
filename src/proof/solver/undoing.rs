//! Striking out moves that undo each other.

use crate::puzzle::Move;

/// Drops each pair of moves that undo each other, if no move that is kept touches their cells in between.
pub(super) fn without_undoing(mut moves: Vec<Move>, cells: usize) -> Vec<Move> {
    let (mut kept_on, mut is_kept) = (vec![Vec::<u32>::new(); cells], vec![true; moves.len()]);
    for (index, step) in moves.iter().enumerate() {
        let latest = step.cells().next().and_then(|cell| kept_on[cell].last().copied());
        let undone = latest.filter(|&latest| {
            step.cells().all(|cell| kept_on[cell].last() == Some(&latest)) && moves[latest as usize] == step.inverse()
        });
        if let Some(undone) = undone {
            (is_kept[index], is_kept[undone as usize]) = (false, false);
            step.cells().for_each(|cell| _ = kept_on[cell].pop());
        } else {
            step.cells().for_each(|cell| kept_on[cell].push(index as u32));
        }
    }
    let mut is_kept = is_kept.into_iter();
    moves.retain(|_| is_kept.next() == Some(true));
    moves
}
