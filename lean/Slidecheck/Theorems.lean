import Slidecheck.Counting
import Slidecheck.Inversions
import Slidecheck.Line
import Slidecheck.Sufficient

/-!
# The theorems

Each holds for every shape of its kind, in any number of dimensions, and for any two boards. All the words in
their statements are defined in `Statement.lean` and `Rules.lean`.
-/

namespace Slidecheck

variable {shape : Shape}

/-- One board reaches another exactly when the swaps between them and their blanks' distance have the same parity. -/
theorem reachable_iff_swaps (long : 2 ≤ longSides shape) (A B : Board shape) {s : Nat} (swaps : Swaps A B s) :
    Reachable A B ↔ s % 2 = distance (A.cellOf 0) (B.cellOf 0) % 2 :=
  Iff.trans ⟨Reachable.parity_eq, reachable_of_parity_eq long⟩ swaps.parity_eq_iff

/-- There always are such swaps, so that theorem leaves out no pair of boards. -/
theorem exists_swaps (A B : Board shape) : ∃ s, Swaps A B s :=
  ⟨_, swaps_of_cycles A B⟩

/-- There are two classes: of two boards that differ by a swap of two tiles, any board reaches exactly one. -/
theorem two_classes (long : 2 ≤ longSides shape) (A : Board shape) {B C : Board shape} {a b : Nat}
    (swap : Swap a b B C) (ha : a ≠ 0) (hb : b ≠ 0) : Reachable A C ↔ ¬Reachable A B := by
  have ⟨s, swaps⟩ := exists_swaps A B
  have blank : C.cellOf 0 = B.cellOf 0 := by simp [swap.cellOf, exchange, ha.symm, hb.symm]
  rw [reachable_iff_swaps long A B swaps, reachable_iff_swaps long A C (swaps.step swap), blank]
  omega

/-- The classes are of equal size: any board reaches exactly half of the n! boards. -/
theorem exactly_half (long : 2 ≤ longSides shape) (A : Board shape) :
    ∃ half, 2 * half = factorial shape.prod ∧ Exactly half (Reachable A) ∧ Exactly half (¬Reachable A ·) :=
  have := longSides_lt_prod A.blank_lt
  half_of_swap A (a := 1) (b := 2) (by omega) (by omega) (by decide)
    fun swap => two_classes long A swap (by decide) (by decide)

/-- The other half is one class too: the boards that `A` cannot reach all reach each other. -/
theorem other_half_connected (long : 2 ≤ longSides shape) {A B C : Board shape}
    (hB : ¬Reachable A B) (hC : ¬Reachable A C) : Reachable B C := by
  have := mt (reachable_of_parity_eq long) hB
  have := mt (reachable_of_parity_eq long) hC
  exact reachable_of_parity_eq long (by grind [Board.parity])

/-- The inversion rule. -/
theorem reachable_iff_inversions (long : 2 ≤ longSides shape) (A B : Board shape) :
    Reachable A B ↔ A.inversionSum % 2 = B.inversionSum % 2 := by
  rw [A.inversionSum_parity, B.inversionSum_parity]
  exact ⟨Reachable.parity_eq, reachable_of_parity_eq long⟩

/-- The cycle rule. -/
theorem reachable_iff_cycles (long : 2 ≤ longSides shape) (A B : Board shape) :
    Reachable A B ↔ (shape.prod - cycles shape.prod (A.towards B)) % 2 = distance (A.cellOf 0) (B.cellOf 0) % 2 :=
  reachable_iff_swaps long A B (swaps_of_cycles A B)

/-- The line rule, for every shape that the others leave out. -/
theorem reachable_iff_order (line : longSides shape ≤ 1) (A B : Board shape) :
    Reachable A B ↔ order A.tiles = order B.tiles :=
  ⟨Reachable.order_eq line, reachable_of_order_eq line⟩

end Slidecheck
