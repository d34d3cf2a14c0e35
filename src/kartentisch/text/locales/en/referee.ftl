### The referee's answers and reasons, and its page.

referee-needs-trump = At Zuger the referee needs to know what is trump.
referee-not-in-pack = The { $card } is not in this game’s pack of { $size } cards, which runs from the { $lowest } to the ace.
referee-twice = The { $card } is there twice, but a pack has each card once.
referee-hand-size = A hand has { $most } cards, not { $count }.
referee-hand-sizes = A hand has 1 to { $most } cards, not { $count }.

referee-triple = Three cards of one rank beat any 30, and lose to a 31.
referee-fire = Three aces beat every other hand.
referee-other-suit = Only one suit counts, so nothing is added for the { $cards }.
referee-no-triples = At this table three of a kind count nothing extra.
referee-ends-deal = This hand ends the deal at once.
referee-best =
    { $count ->
        [one] { $names } is the best.
       *[other] { $names } are equally the best.
    }
referee-cut-lowest = { $names } are equally low and cut: the lowest card pays.
referee-cut-best = { $names } are equally high and cut: the highest card gets the stroke.

referee-weis =
    { $number ->
        [0] No Weis
       *[other] Weis { $number }
    }
referee-crosswise = A card may count both in a run and in four of a kind.
referee-no-low-fours = At this table four 6s, 7s or 8s are no Weis.
referee-stoeck = Stöck: { $number }, whoever has the valid Weis.
referee-points = With { $suit } as trump, the cards themselves count { $number }.
referee-no-weis-at-all = Nobody has a Weis.
referee-weis-only = Nobody else has one.
referee-weis-points = The highest single Weis decides, and its holder scores all of theirs. The others score none.
referee-weis-length = The best ones have equal points, so the one with more cards decides.
referee-weis-rank = The best ones have equal points and length, so the higher card decides.
referee-weis-trump = The best runs are alike, so the one in trump decides.
referee-weis-order = The best runs are alike and neither is in trump, so the player who comes first decides it.

## The page

referee-title = Referee
referee-trump = Trump
referee-hand = Hand { $number }
referee-intro-thirtyone = Tap three cards to see what they are worth. Go on tapping to compare hands.
referee-intro-zuger = Tap a hand’s cards to see its Weis. To compare, add the hands in playing order, Vorhand first.
referee-empty = No cards yet
referee-pack = The pack
referee-add = Another hand
referee-clear = Start over
referee-remove = Remove hand { $number }
referee-wins = Best
referee-valid = Valid
referee-pays = Pays
