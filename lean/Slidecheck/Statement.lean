/-!
# The puzzle

What the theorems are about: shapes, boards, moves, swaps and counts. The file imports nothing and proves nothing, so it
can be checked by eye. The theorems themselves are in `Theorems.lean`.
-/

namespace Slidecheck

/-- The sides of a box, such as `[4, 4]` or `[2, 3, 5]`. Their product, `shape.prod`, is the number of cells. -/
abbrev Shape := List Nat

/-- How many sides are longer than 1. -/
def longSides (shape : Shape) : Nat := shape.countP (1 < ·)

/-- One coordinate for each side, counted from 0. -/
abbrev Cell := List Nat

/-- The cell with this index in reading order. On `[4, 4]`, index 6 is the cell `[1, 2]`. -/
def cellAt : Shape → Nat → Cell
  | [], _ => []
  | _ :: inner, index => index / inner.prod :: cellAt inner (index % inner.prod)

/-- The taxicab distance: the gaps between the coordinates, added up. Neighbours are at distance 1. -/
def distance : Cell → Cell → Nat
  | x :: xs, y :: ys => (max x y - min x y) + distance xs ys
  | _, _ => 0

/-- The numbers from 0 to n - 1, once each, on the n cells in reading order. Tile 0 is the blank. -/
structure Board (shape : Shape) where
  tiles : List Nat
  each_once : tiles.Perm (List.range shape.prod) := by decide
  has_blank : 0 ∈ tiles := by decide

variable {shape : Shape}

/-- The cell that a tile is on. -/
def Board.cellOf (A : Board shape) (tile : Nat) : Cell := cellAt shape (A.tiles.idxOf tile)

/-- Turns `a` into `b`, and `b` into `a`. -/
def exchange (a b tile : Nat) : Nat := if tile = a then b else if tile = b then a else tile

/-- `B` is `A` with two different tiles, `a` and `b`, in each other's cells. Either may be the blank. -/
def Swap (a b : Nat) (A B : Board shape) : Prop :=
  a ∈ A.tiles ∧ b ∈ A.tiles ∧ a ≠ b ∧ B.tiles = A.tiles.map (exchange a b)

/-- A move swaps the blank with a neighbour. -/
def Move (A B : Board shape) : Prop :=
  ∃ tile, Swap 0 tile A B ∧ distance (A.cellOf 0) (A.cellOf tile) = 1

/-- `Reachable A B`: some number of moves, perhaps none, take `A` to `B`. -/
inductive Reachable (A : Board shape) : Board shape → Prop
  | refl : Reachable A A
  | step {B C} : Reachable A B → Move B C → Reachable A C

/-- `Swaps A B s`: `s` swaps of any two tiles, however far apart, take `A` to `B`. -/
inductive Swaps (A : Board shape) : Board shape → Nat → Prop
  | refl : Swaps A A 0
  | step {B C s a b} : Swaps A B s → Swap a b B C → Swaps A C (s + 1)

/-- Exactly `count` boards have this property: a list of that length holds each of them once, and no other. -/
def Exactly (count : Nat) (property : Board shape → Prop) : Prop :=
  ∃ boards : List (Board shape), boards.length = count ∧ boards.Nodup ∧ ∀ B, B ∈ boards ↔ property B

def factorial : Nat → Nat
  | 0 => 1
  | n + 1 => (n + 1) * factorial n

end Slidecheck
