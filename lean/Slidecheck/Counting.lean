import Slidecheck.Moves

/-!
# Counting boards

There are n! boards. If swapping two given tiles always changes whether a board has some property, that swap pairs
the boards that have it with those that lack it, so each kind is half of them.
-/

namespace Slidecheck

variable {shape : Shape} {a b n : Nat}

/-- The orders of `n` items: each item in turn, followed by each order of the rest. -/
def orders : Nat → List Nat → List (List Nat)
  | 0, _ => [[]]
  | n + 1, items => items.flatMap fun first => (orders n (items.erase first)).map (first :: ·)

theorem mem_orders {items list : List Nat} (size : items.length = n) : list ∈ orders n items ↔ list.Perm items := by
  induction n generalizing items list with
  | zero => simp [orders, List.length_eq_zero_iff.mp size]
  | succ n ih =>
    cases list with
    | nil => simp [orders, List.ne_nil_of_length_eq_add_one size]
    | cons first rest =>
      have (mem : first ∈ items) := ih (items := items.erase first) (list := rest) (by simp [mem, size])
      simp only [orders, List.mem_flatMap, List.mem_map, List.cons_perm_iff_perm_erase]
      grind

theorem length_orders {items : List Nat} (size : items.length = n) : (orders n items).length = factorial n := by
  induction n generalizing items with
  | zero => rfl
  | succ n ih =>
    have each : ∀ first ∈ items, ((orders n (items.erase first)).map (first :: ·)).length = factorial n :=
      fun first mem => by rw [List.length_map, ih (by simp [mem, size])]
    rw [orders, List.length_flatMap, List.map_congr_left each]
    simp [List.map_const', size, factorial]

theorem nodup_orders {items : List Nat} (nodup : items.Nodup) : (orders n items).Nodup := by
  induction n generalizing items with
  | zero => simp [orders]
  | succ n ih =>
    refine List.pairwise_flatMap.mpr ⟨fun first _ => (ih (nodup.erase first)).map _ (by simp), nodup.imp ?_⟩
    grind

/-- There are n! boards, on any shape that has one. -/
theorem count_boards (A : Board shape) : Exactly (factorial shape.prod) fun _ : Board shape => True := by
  let board (tiles) (each_once : tiles.Perm (List.range shape.prod)) : Board shape :=
    ⟨tiles, each_once, each_once.mem_iff.mpr (List.mem_range.mpr A.blank_lt)⟩
  have size := List.length_range (n := shape.prod)
  refine ⟨(orders shape.prod (List.range shape.prod)).pmap board fun _ => (mem_orders size).mp, ?_, ?_, fun B => ?_⟩
  · rw [List.length_pmap, length_orders size]
  · exact (nodup_orders List.nodup_range).pmap _ fun _ _ _ _ ne same => ne (congrArg Board.tiles same)
  · exact iff_true_intro (List.mem_pmap.mpr ⟨B.tiles, (mem_orders size).mpr B.each_once, rfl⟩)

/-- A property that one swap always turns round is had by half of the boards, and lacked by half. -/
theorem half_of_swap (A : Board shape) {property : Board shape → Prop} (ha : a < shape.prod) (hb : b < shape.prod)
    (ne : a ≠ b) (turns : ∀ {B C}, Swap a b B C → (property C ↔ ¬property B)) :
    ∃ half, 2 * half = factorial shape.prod ∧ Exactly half property ∧ Exactly half (¬property ·) := by
  classical
  have ⟨all, size, nodup, complete⟩ := count_boards A
  have ⟨twin, swap⟩ := Classical.axiomOfChoice fun B : Board shape => B.exists_swap ha hb ne
  have back (B) : twin (twin B) = B := Board.ext ((swap (twin B)).tiles.trans (swap B).symm.tiles.symm)
  have shuffled : (all.map twin).Perm all :=
    (List.perm_ext_iff_of_nodup (nodup.map _ (by grind)) nodup).mpr fun B => by
      simpa [complete] using ⟨twin B, back B⟩
  have equal : all.countP (property ·) = all.countP (¬property ·) := by
    rw [← shuffled.countP_eq, List.countP_map]
    exact List.countP_congr fun B _ => by simp [turns (swap B)]
  have total := all.length_eq_countP_add_countP (property ·)
  refine ⟨all.countP (property ·), by simp_all; omega, ⟨all.filter (property ·), ?_⟩, ⟨all.filter (¬property ·), ?_⟩⟩
  · exact ⟨List.countP_eq_length_filter.symm, nodup.filter _, by simp [complete]⟩
  · exact ⟨by rw [equal, List.countP_eq_length_filter], nodup.filter _, by simp [complete]⟩

/-- Each long side at least doubles the cells. -/
theorem longSides_lt_prod (cells : 0 < shape.prod) : longSides shape < shape.prod := by
  induction shape with
  | nil => decide
  | cons side inner ih =>
    rw [List.prod_cons] at cells ⊢
    have := ih (Nat.pos_of_mul_pos_left cells)
    have := Nat.le_mul_of_pos_left inner.prod (Nat.pos_of_mul_pos_right cells)
    have (long : 2 ≤ side) := Nat.mul_le_mul_right inner.prod long
    grind [longSides]

end Slidecheck
