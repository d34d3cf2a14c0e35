### The daily puzzles, and the player's own mistakes as exercises.

puzzles-about = A position from a real deal, with one clearly best move. Everybody gets the same one today.
puzzles-kind =
    .thirtyone = Schwimmen, Pulko and 31er-Jass
    .zuger = Zuger Jass
puzzles-today = Today's puzzle
    .solved = Solved today
    .tried = Tried today
puzzles-of-day = Puzzle of { $day }
puzzles-tally = { $solved } of { $count } right at the first try
puzzles-another = Another puzzle
error-no-such-puzzle = There is no such puzzle. The link may be incomplete.
error-bad-puzzle = This exercise cannot be opened: it is damaged, or no longer fits the rules. You can remove it with the bin above.

## On the table

puzzles-you = You
puzzles-task =
    .daily = One move is clearly the best here, and a solid player misses it. Can you find it?
    .mistake = You have been here before, and there was a better move. Can you find it now?
puzzles-wrong = Not quite. Try again!
puzzles-right = Right!
puzzles-solution = The solution.
puzzles-reveal = Show the solution
puzzles-why = Why?
puzzles-yours = Your move
puzzles-best = The coach's move
puzzles-missed =
    .daily = The usual move
    .mistake = In your match
puzzles-fair =
    .daily = The coach played every move through thousands of times, against solid players, and knew only what you know. The cards that the others really hold played no part.
    .mistake = The coach judges by what you could know then. The cards that the others really held played no part.
puzzles-mistake = My mistake
    .done = This one is done.
    .again = This one will come back.
    .next = Next exercise
    .last = Done for now
    .gone = This exercise is not on this device. It was erased, or the coach has thought better of it.
puzzles-drop = Remove the exercise
    .warning = It will not come back by itself. The match's review still shows the move.
