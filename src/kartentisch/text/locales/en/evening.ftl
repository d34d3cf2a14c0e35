## The end of a match

ending-ordinal =
    { $number ->
        [1] first
        [2] second
        [3] third
        [4] fourth
        [5] fifth
        [6] sixth
        [7] seventh
        [8] eighth
        [9] ninth
        [10] tenth
       *[11] eleventh
    }
ending-place =
    { $sharing ->
        [one] { $name } came { $place }.
       *[other] { $name } came joint { $place }.
    }
    .you =
        { $sharing ->
            [one] You came { $place }.
           *[other] You came joint { $place }.
        }
ending-balances = Plus and minus: how far above or below the target of { $target }.
ending-you = you
ending-last-deal = The last deal
ending-picture = Picture of the result
    .subtitle =
        { $count ->
            [one] { $day } · one deal
           *[other] { $day } · { $count } deals
        }
    .save = Save
    .share = Share
ending-out =
    { $count ->
        [one] You are out
       *[other] You are all out
    }
ending-watch = Watch
    .hint = The deals go by without a tap.
ending-skip = Skip to the end
    .hint = The bots play it out at once.
ending-again = Start again
    .hint = The bots finish this deal, and a new match begins.
ending-skipping = The bots are playing it out: deal { $number }…
highlight-best-hand = Best hand: { $name } with { $value }, in deal { $deal }.
highlight-narrow-escape =
    { $count ->
        [0] Narrow escape: only the tie-break saved { $name } in deal { $deal }.
        [0.5] Narrow escape: half a point saved { $name } in deal { $deal }.
        [one] Narrow escape: one point saved { $name } in deal { $deal }.
       *[other] Narrow escape: { $value } points saved { $name } in deal { $deal }.
    }
highlight-narrow-win =
    { $count ->
        [0] Close: { $name } won deal { $deal } on the tie-break.
        [0.5] Close: { $name } won deal { $deal } by half a point.
        [one] Close: { $name } won deal { $deal } by one point.
       *[other] Close: { $name } won deal { $deal } by { $value } points.
    }
highlight-long-swim = Best swimmer: { $name } stayed afloat for { $value } deals.
highlight-best-entry = Best deal: { $name } wrote { $value } in deal { $deal }.
highlight-narrow-21 = Narrow escape: { $name } got home with { $value } in deal { $deal }.
highlight-largest-weis = Largest Weis: { $name } with { $value }, in deal { $deal }.
highlight-near-miss = Bad luck: { $name } fell with { $value } in deal { $deal }.

## What the bots say, by their temper. Each line is one remark, and none may hint at a hidden card.

talk-knock =
    .cheeky =
        Knock, knock!
        Catch me if you can!
    .grumpy =
        That will do.
        Enough dithering.
    .wise =
        It is time.
        Let us see, then.
    .timid =
        I’ll risk it…
        Here goes…
talk-alarmed =
    .cheeky =
        You’re bluffing!
        Ooh, in a hurry?
    .grumpy =
        What, already?
        Typical.
    .wise =
        Bold.
        We shall see.
    .timid =
        Oh dear!
        Not yet, please!
talk-proud =
    .cheeky =
        Ta-da!
        That’s how it’s done!
    .grumpy =
        About time.
        There you are.
    .wise =
        Patience pays.
        Just as I hoped.
    .timid =
        Is that really mine?
        Oh! Lucky me!
talk-applause =
    .cheeky =
        Show-off!
        Lucky you!
    .grumpy =
        Hmph. Not bad.
        Who shuffled this?
    .wise =
        Hats off.
        Nicely done.
    .timid =
        Wow!
        How lovely!
talk-sore =
    .cheeky =
        I meant to do that.
        Just you wait!
    .grumpy =
        Bah.
        Always me.
    .wise =
        One lives and learns.
        That was too bold.
    .timid =
        Ouch.
        I knew it…
talk-swims =
    .cheeky =
        The water’s lovely!
        I’m a fine swimmer!
    .grumpy =
        I hate water.
        Wet. Wonderful.
    .wise =
        Steady strokes now.
        It isn’t over yet.
    .timid =
        Help, it’s deep!
        Where’s the shore?
talk-out =
    .cheeky =
        I’ll be back!
        I want a rematch!
    .grumpy =
        I’m off.
        Rotten cards.
    .wise =
        Well played, all.
        Next time, then.
    .timid =
        Glug, glug…
        Bye, then…
talk-comes =
    .cheeky =
        Count me in!
        Of course I’m in!
    .grumpy =
        If I must.
        Fine, I’m in.
    .wise =
        Let us try.
        I shall join you.
    .timid =
        I’ll give it a go…
        Be gentle with me.
talk-stays-home =
    .cheeky =
        Have fun without me!
        I’m letting you off.
    .grumpy =
        Not this time.
        Leave me out.
    .wise =
        I shall watch.
        Another time.
    .timid =
        Better not…
        It’s cosy at home.
talk-big-trick =
    .cheeky =
        Thanks very much!
        Mine!
    .grumpy =
        Hand it over.
        That’s mine.
    .wise =
        A good harvest.
        That one counts.
    .timid =
        All that for me?
        Phew!
talk-offers =
    .cheeky =
        Have I got a deal for you!
        Go on, shake on it!
    .grumpy =
        Take it or leave it.
        Let’s cut this short.
    .wise =
        Shall we be sensible?
        Think it over.
    .timid =
        Could we maybe share?
        Only if you like…
talk-declines =
    .cheeky =
        Nice try!
        You wish!
    .grumpy =
        No.
        Out of the question.
    .wise =
        I would rather play.
        Thank you, but no.
    .timid =
        Sorry, no…
        I’d rather not…
