### What the first screen, a slate and a table say of series and events.

series-events = Tournaments and seasons
series-restored = Tournaments and seasons that are new or brought up to date: { $count }.
series-round =
    { $kind ->
        [season] Evening { $number }
       *[tournament] Round { $number }
    }
series-table = Table { $number }
series-to-event = Tables and ranking
    .short = Ranking
series-reported = The result counts for the ranking. Corrections do too.
series-deals = Number of deals
    .hint = After so many deals the best score wins, unless the match has ended before.
series-deal-count =
    { $count ->
        [one] 1 deal
       *[other] { $count } deals
    }
series-deal-of = Deal { $number } of { $deals }
series-deals-played = The agreed deals have been played, so the highest score wins.
series-title =
    { $count ->
        [one] The series after 1 match
       *[other] The series after { $count } matches
    }
series-about = Each match counts by how far you were above or below the table’s mean. With lives, that is the number of others whom you beat.
series-short =
    { $count ->
        [one] (only 1 match)
       *[other] (only { $count } matches)
    }
series-leads =
    { $count ->
        [one] { $names } leads
       *[other] Level at the top
    }
series-gathering = The cards are dealt as soon as everybody is here.
    .here = is here
    .missing = is not here yet
    .not-me = I am not { $name }
    .how = To take your seat, open this table’s link. The organiser has it.
error-seat-is-fixed = A seat can be given up only at the table of a tournament or a season, and only before the cards are dealt.
error-event-table = This table belongs to a tournament or a season. Its players and rules are up to the organiser.
