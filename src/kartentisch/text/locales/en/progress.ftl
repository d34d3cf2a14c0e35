### My matches.

progress-empty = Every match that you play to its end appears here, with its review. Then you also see how you do against each level, and whether your moves are getting better.
    .play = Choose a game
progress-about = Tap a match for its review.
progress-more = Older matches ({ $count })
progress-company = against { $names }
    .shared = with { $names }
progress-bots =
    { $count ->
        [one] a bot ({ $level })
       *[other] { $count } bots ({ $level })
    }
progress-apart = Only matches that you played yourself from start to finish, with no hint and no move taken back, are counted here.
    .helped = with help, not counted
    .partial = only partly played here, not counted
    .retried = tried again from a review, not counted
    .shared = on one device, not counted
progress-gone = This match is not on this device. It was erased, or played on another.
progress-part = Part of the match
    .hint = A new part begins when somebody joins or the cards are dealt anew.
    .of = Part { $number } of { $parts }

## For each game

progress-game = Game
progress-of = How you do at { $game }
progress-wins = Your wins
    .none = Nothing yet. Play a match with no hint and no move taken back.
    .mixed = Mixed bots
    .people = With people
    .beaten = beaten
    .count = { $won } of { $played } won
    .range = In the long run, probably { $least } to { $most } in 100. An equal player wins { $even }.
    .key = The dot is your share so far, and the line that of an equal player. The band shows how much of it may be luck, and narrows as you play.
progress-next = Next to beat: { $level }.
    .how = That takes at least five matches, and more wins than luck explains.
    .play = Play against { $level }
    .none = You have beaten the strongest bots. Hats off!
progress-costs = What your moves cost
    .about = The coach compares each of your moves with the best one. Good or bad cards hardly matter here, so progress shows sooner than in your wins. Lower is better.
    .unit =
        { $game ->
            [zuger] Slate points
            [zuger-fabrik] Slate points
            [pulko] Strokes
            [schwimmen] Lives
           *[jass] Bätzeli
        } given away in { $moves } moves
    .waiting =
        { $count ->
            [one] The coach is still going through one match.
           *[other] The coach is still going through { $count } matches.
        }
progress-trend =
    .early = Each week that you play adds a dot.
    .unclear = No clear change since the first week shown. The bars show how much may be chance.
    .better = You give away clearly less than in the first week shown.
    .worse = Lately you have given away more than in the first week shown.
progress-weeks = The figures
    .from = Week of
    .moves = Moves
    .cost = Cost in { $moves }
progress-figure = { $figure }
    .about = { $figure } ± { $margin }

## Mistakes

progress-mistakes = Practise my mistakes
    .open =
        { $count ->
            [one] One position from your matches
           *[other] { $count } positions from your matches
        }
    .none = There is no mistake to practise now. Those that the coach finds in your matches come back here until you get them right.
    .these =
        { $count ->
            [one] Practise this mistake
           *[other] Practise these mistakes
        }

## Erasing

progress-private = All of this is kept on this device only. A backup, under “{ shell-device }” on the first screen, includes it.
progress-erase = Erase my progress
    .now = Erase everything
    .warning = This erases all your matches and their reviews, your exercises and your puzzle results from this device, for good. Tables, slates and lessons stay.
    .done = Your progress is erased.
progress-erase-one = Erase the match
    .of = Erase { $label }, { $day }
    .warning = The match, its review and its exercises are erased from this device, and it no longer counts.
