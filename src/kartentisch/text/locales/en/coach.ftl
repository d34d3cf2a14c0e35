### Hints and reviews.

## Moves

coach-move-keep = Keep your cards
coach-move-switch = Take the other three
coach-move-swap = Swap the { $card } for the { $taken }
coach-move-swap-all = Swap all three
coach-move-draw = Draw from the stock
coach-move-discard = Discard the { $card }
coach-move-push = Push
coach-move-knock = { word-knock }
coach-move-compel = Make it obligatorisch
coach-move-waive = Do not make it obligatorisch
coach-move-bessere-keep = Leave the Bessere
coach-move-bessere-take = Take the Bessere, and lay away the { $cards }
coach-move-bessere-discard = Lay away the { $cards }
coach-move-come = Come
coach-move-home = Stay home
coach-move-maybe = Say “eventuell”
coach-move-rob = Rob
coach-move-weis = Announce your Weis
coach-move-no-weis = Announce no Weis
coach-move-play = Play the { $card }
coach-move-offer = Offer { $offer }
coach-move-accept = Accept
coach-move-decline = Decline

## What the search says of a move

coach-figure-pays = you pay in { $times } of 100 deals
coach-figure-scores = you get the stroke in { $times } of 100 deals
coach-lead-more = you write { $points } more than { coach-rivals } on average
coach-lead-less = you write { $points } less than { coach-rivals } on average
coach-lead-even = you write as much as { coach-rivals } on average
coach-rivals =
    { $rivals ->
        [one] your opponent
       *[other] the others
    }
coach-figure-falls = { $lead }, and fall in { $times } of 100 deals
coach-figure-home = { $lead }, and cannot fall
coach-figure-agreed = { $lead }, if everybody agrees
coach-figure-as-good = about as good
coach-figure-standing = worse for the match as a whole
coach-figures-assume = The figures hold if the deal is played out, and you go on like a practised player.
coach-light = Lighter coach
    .hint = This comes from the lighter coach on your device. It judges from experience, and by this deal alone. The coach on a server plays the moves through.

## Reasons in the 31 games

coach-reason-choice = You hold { $held }; three unseen cards make about { $usual }.
coach-reason-draw = Of the { $unseen } cards you have not seen, { $helping } would lift your { $value }.
coach-reason-draw-breaks = You must keep the card, so it can also break up your hand.
coach-reason-knock-early = You hold { $held }, and the others have hardly had time to collect.
coach-reason-knock-enough = You hold { $held }, and the others get only one more turn.
coach-reason-knock-best = You hold { $held }, and no open card adds to it.
coach-reason-push = No open card adds to your { $held }.
coach-reason-push-hold = You keep your { $held }, and lay out nothing for the others.
coach-reason-discard = That leaves your best hand: { $hand }.
coach-reason-improves = That lifts your { $before } to { $hand }.
coach-reason-pair = With the { $cards } you are one card from three of a kind.
coach-reason-denies = It keeps the { $card } from { $name }, who has picked up the { $known }.
coach-reason-takes-away = It keeps the others from making a better hand with the { $cards }.
coach-reason-breaks = That breaks up your { $before }, and leaves you { $hand }.
coach-reason-otherwise = With “{ $move }”, { $figure }.
coach-reason-standing = As the scores stand, it matters more how the others fare.
coach-reason-forced = No move keeps it whole.
coach-reason-waits = That leaves you { $hand }.

## Reasons at Zuger

coach-reason-compel = Only { $left } are left to make, and nobody can sit it out at home.
coach-reason-waive = With { $left } left to make, you can still stay home on poor cards.
coach-reason-rob = Your lowest trump becomes the { $card }.
coach-reason-weis = If your Weis is the best, it counts { $points }.
coach-reason-no-weis = Your cards stay hidden, but your Weis of { $points } is lost.
coach-reason-nothing-to-announce = Your hand holds no Weis.
coach-reason-lay-away = You keep { $assets }.
coach-reason-strength = You have { $assets }.
coach-asset-trumps =
    { $count ->
        [0] no trump
        [one] one trump
       *[other] { $count } trumps
    }
coach-asset-puur = the Puur
coach-asset-nell = the Nell
coach-asset-aces =
    { $count ->
        [one] a side ace
       *[other] { $count } side aces
    }
coach-asset-weis = a Weis of { $count }
coach-asset-stoeck = Stöck
coach-asset-points = { $count } points in tricks
coach-reason-secures = Nobody can beat it, and this trick makes your 21.
coach-reason-hunts = That keeps the points from { $name }, who still lacks { $missing }.
coach-reason-certain = Nobody can beat it; the trick is worth { $points } so far.
coach-reason-draws-trumps = That draws trumps: you have not seen { $out } of them.
coach-reason-lead-highest = It is the highest card left in its suit; only a trump beats it.
coach-reason-lead-low =
    { $points ->
        [0] This gives up the lead without risking any points.
       *[other] That passes the lead on, and risks { $points } points.
    }
coach-reason-leads-for-now = It beats what lies there, with { $points } points at stake.
coach-reason-gives-up =
    { $points ->
        [0] You let the trick go without giving any points away.
       *[other] That lets the trick go, and adds { $points } points to it.
    }

## Hints

coach-hint = Hint
coach-hint-thinking = Thinking …
coach-hint-close = Close the hint
coach-hint-whole = The whole hint
coach-hint-others = Other moves

## The review

coach-review = Review
coach-review-hint = The deals before somebody joined or the cards were dealt anew
coach-later-part = This is part { $number } of the match, and its deals count from 1 again. The earlier deals are at the table, under ⋯.
coach-review-part = Review, part { $number }
coach-open-about = Every finished match has a review, and can be saved as a file. Such a file opens here.
coach-open-again = The match was opened from a file, which this tab does not have. Please choose it again.
coach-open-file = Choose a saved match
coach-cut-off = The file's last line was cut off. The match opens up to there.
coach-download = Download the match
coach-seat = Seat { $number }
coach-whose = Whose moves
coach-chart = The scores after each deal
coach-reviewing = Going through the moves
coach-fair = Each move is judged by what could be known then, not by how it turned out. The figures are for the players of this match.
coach-mistakes =
    { $count ->
        [0] No clear mistake. Well played!
        [one] One clear mistake
       *[other] { $count } clear mistakes, the costliest first
    }
coach-show-all = Show all { $count }
coach-good-moves = Good moves that turned out badly
coach-cost-lives = Costs { word-lives } on average
coach-cost-strokes = Costs { word-strokes } on average
coach-cost-points =
    { $count ->
        [one] Costs as much chance to win as one slate point
       *[other] Costs as much chance to win as { $count } slate points
    }
coach-cost-top-hand = Passes up a top hand, in the hope that nobody takes the card
coach-unlucky = The right move, and bad luck
coach-deals = Every deal
coach-deal = Deal { $number }
coach-deal-step = Deal { $number }, step { $step }
coach-hand = Hand
coach-on-the-table = On the table
coach-trump = Trump
coach-played = Played
coach-better = Better
coach-worse = Worse
coach-overview = Back to the review
coach-all-open = Show everyone's cards
coach-earlier = One move back
coach-later = One move on
coach-next-deal = The next deal
coach-retry = Try it again from here
