## Puzzles

command-puzzle = A Mariaccia ending in which only one line wins
puzzle-title = 🧩 Puzzle
puzzle-streak = Streak { $streak } · Best { $best }
puzzle-task = Both hands are open, and only one move wins. You need { points }; they need { $theirs }.
puzzle-declared = Already declared: { $suits }
puzzle-none-declared = No marriage has been declared.
puzzle-solved = Solved! That makes your streak { $streak }.
puzzle-failed = { $move } loses, { $ours }–{ $theirs } with best play. The win was: { $right }.
puzzle-refutation = Why it fails
puzzle-solution = What wins
puzzle-step = { $who ->
    [you] you
   *[they] they
} { $move }
button-next-puzzle = Next puzzle
refusal-puzzle-gone = That puzzle is over. `/puzzle` opens your latest.
