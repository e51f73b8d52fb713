//! On which sizes a function is judged. Code that is told the size answers for any, and other code only for its game's.

use crate::{
    audit::fitting::{CodeKind, Evidence, Fit},
    puzzle::Shape,
    wording::listed,
};

/// Those with wrong answers come first. `known` are the game's own sizes, and `are_named` says that the user gave them.
pub fn shapes_to_audit(kind: CodeKind, fit: &Fit, known: &[Shape], are_named: bool) -> Result<Vec<Shape>, String> {
    let (mut right, mut wrong) = (fit.right_on(), fit.wrong_on());
    if right.is_empty() && wrong.is_empty() {
        return Err(match (fit.best(), kind) {
            (Evidence::Nothing, CodeKind::Shuffle) if fit.pace.is_some() => {
                format!("it ran, but no deal was found: {}", fit.failure)
            }
            (Evidence::Nothing, _) => fit.failure.clone(),
            (Evidence::Constant, CodeKind::Shuffle) => "the boards that were found hardly vary".into(),
            (Evidence::Constant, _) => "it gives the same answer for every board".into(),
            (_, CodeKind::Shuffle) => "its deals may be sound under a reading that cannot be confirmed".into(),
            _ => "its answers are wrong, but do not show that it understood the boards".into(),
        });
    }
    let is_told = !kind.is_search() && (fit.function.takes_a_side() || fit.function.call.variables().is_empty());
    let is_own = |shape: &Shape| known.is_empty() || known.contains(shape);
    let is_right_on_own = right.iter().any(is_own);
    if !are_named && !is_told {
        let failed = wrong.first().cloned();
        wrong.retain(is_own);
        // It is right on one size of the game's and wrong on another, or was understood on none of them.
        if let Some(shape) = wrong.first().or(failed.as_ref()).filter(|_| is_right_on_own != wrong.is_empty()) {
            let contrast = if right.is_empty() { String::new() } else { format!("right on {} and ", listed(&right)) };
            return Err(format!("it is {contrast}wrong on {shape}, and the source does not show which size is meant"));
        }
    }
    // A pass on one size must not hide the game's own.
    let mut unclear = fit.shapes_with(|evidence| evidence == Evidence::Varied);
    unclear.retain(|shape| known.contains(shape) || (is_told && (known.is_empty() || kind == CodeKind::Shuffle)));
    unclear.extend(known.first().filter(|_| !is_told && !is_right_on_own).cloned());
    if let Some(shape) = unclear.first().filter(|_| wrong.is_empty() && !kind.is_search()) {
        return Err(format!("it is right on {}, but its answers on {shape} show nothing", listed(&right)));
    }
    right.sort_by_key(|shape| !known.contains(shape));
    let mut shapes = [wrong, right].concat();
    shapes.truncate(if kind.is_search() && !are_named { 1 } else { usize::MAX });
    Ok(shapes)
}
