### The first screen's few lines about progress. They are part of the first load.

home-progress = Getting better
home-puzzles = Daily puzzle
home-matches = My matches
home-won = Won
home-shared = Shared win
home-lost = Lost
home-winners =
    { $count ->
        [one] { $names } won
       *[other] { $names } share the win
    }
home-not-kept = This match is not in “{ home-matches }” yet. { $why }
home-backup = Your matches, exercises and puzzles are in it too.
    .fetches = Saving or restoring first fetches the app's engine ({ $all } MB).
    .restored =
        { $count ->
            [one] One match was added to “{ home-matches }”.
           *[other] { $count } matches were added to “{ home-matches }”.
        }
