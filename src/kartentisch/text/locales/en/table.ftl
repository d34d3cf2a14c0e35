### The card table in the browser.

## Above the felt

table-deal = Deal { $number }
table-final-deal = Last deal
table-stock-size = { $count } in the stock
table-target = first to { $count }
table-last-lap = Last lap: { $name } has knocked
    .you = Last lap: you have knocked
table-trump-is = Trump: { $suit } ×{ $factor }
    .plain = Trump: { $suit }
table-compulsory = obligatorisch
table-left = { $number } left to make
    .first = { $number } more to win

## On the felt

table-players = Players
table-bot = (bot)
table-dealer = Dealer
    .letter = D
table-total = Total:
table-centre = Cards on the table
table-stock = Stock
table-stock-draw = Draw from the stock
table-trump = Trump
table-bessere = Bessere
table-bottom-card = Bottom
table-trick-led = led
table-trick-wins = wins
table-trick-led-wins = led, wins
table-weis = Weis { $number }
table-stoeck = Stöck
table-this-deal = This deal
table-last-result = Last result

## A seat's latest move. There is room for about twelve letters.

table-note-out = out
table-note-taken = took
table-note-given = laid down
table-note-pushed = pushed
table-note-drew = draws
table-note-knocked = knocked
table-note-compelled = obligatorisch
table-note-waived = waives
table-note-bessere-declined = no Bessere
table-note-bessere-taken = took Bessere
table-note-came = comes
table-note-must-play = must play
table-note-beaten = { $number } beaten
table-note-stayed-home = at home
table-note-said-maybe = eventuell
table-note-inherits = inherits
table-note-offered = offers
table-note-accepted = accepts
table-note-announced =
    { $number ->
        [0] no Weis
       *[other] says { $number }
    }
table-note-tricks =
    { $count ->
        [0] no trick
        [one] { $points } in 1 trick
       *[other] { $points } in { $count } tricks
    }

## Above the hand

table-turn = { $name } is to move
    .you = Your turn
table-takes-trick = { $name } takes the trick
    .you = Your trick
table-trick-worth = It is worth { $points }.
table-points = { $number }
table-points-last = { $number }, and { $bonus } for being the last
table-shows-weis = { $name } shows the Weis
    .you = You show your Weis
table-deal-over = The deal is over
table-not-your-turn = It is not your turn yet.
table-worth = Your hand: { $worth }
table-hand = Your hand
table-card-barred = cannot be played now
table-card-marked = suggested
table-prompt-choosing = Keep these, or take the other three unseen?
table-prompt-middle = Swap: tap your card and an open one.
table-prompt-stock = Draw, or tap the open card to swap for it.
table-prompt-take = Now tap the open card you want.
table-prompt-give = Now tap the card that you give for it.
table-prompt-discarding = Tap the card that you lay on the pile.
table-prompt-obligatorisch = Only { $left } left. Must everyone play?
table-prompt-bessere = For the Bessere, pick { $needed } to lay away.
table-prompt-declaring = Will you play? With less than 21 you fall.
table-prompt-rob = Swap your trump 6 for the open trump?
table-prompt-announcing = Do you announce a Weis?
table-prompt-tricks =
    { $played ->
        [0] Tap a card to lead.
       *[other] Tap a card to play it.
    }
table-prompt-lifted = Tap it again to play it.
table-prompt-bargaining = Do you accept the offer?

## Buttons

table-keep = Keep
table-switch = Take the others
table-swap-all =
    { $closes ->
        [closes] Swap all and close
       *[yes] Swap all
    }
table-draw = Draw
table-push = Push
table-compel = Obligatorisch
table-waive = Leave it free
table-bessere-take = Take Bessere ({ $chosen }/{ $needed })
table-bessere-keep = Keep my hand
table-come = I come
table-maybe = Eventuell
table-home = Stay home
table-rob = Rob
table-no-weis = No Weis
table-offer = Offer to split
table-counter = Counter-offer
table-accept = Accept
table-decline = Decline

## Bargaining

table-you = You
table-offer-share = { $share } for you
table-offer-fall = you fall
table-offer-half = you and { $name } share the rest
table-offer-open = The open offer
table-offer-help = If all accept, this is what they write.
table-offer-halved =
    { $count ->
        [one] Weis halved with { $names }
       *[other] Weis halved between { $names }
    }
table-offer-other = Another split
table-offer-whose = Set the share of
table-offer-less = Less for { $name }
table-offer-more = More for { $name }
table-offer-halve = Halve the Weis
table-offer-send = Make this offer

## Results, and looking back

table-result = Result of deal { $number }
table-onward = Next deal
table-to-rematch = To the next match
table-back = Back to the table
table-change-lives = pays { $count }
table-change-strokes = scores { $count }
table-now = now
table-cut = cut
table-agreed = Agreed: { $offer }.
table-trump-was =
    { $number ->
        [1] Trump was { $suit }.
       *[other] Trump was { $suit }, counted { word-factor }.
    }
table-new-total = total { $total }
table-over-time = The playing time is up, so the highest score wins.
table-over-lives = The last player in wins.
table-over-strokes = The match went to { $target }.
table-over-par = The totals have reached { $target } a head, so the highest wins.
table-over-first = The first to reach { $target } wins.
table-last-trick = Last trick, worth { $points }
table-fact-weis = Weis of { $name }:
table-fact-trump = Trump card:
table-fact-bottom = At the bottom of the stock:
table-fact-discards = You laid away:
table-fact-declined = The Bessere that you left:

## Moments

moment-knock =
    { $game ->
       *[other] { $names } knocks!
    }
    .you =
        { $game ->
           *[other] You knock!
        }
moment-thirty-one = 31! { $names }
    .you = 31!
moment-fire = { word-fire }! { $names }
    .you = { word-fire }!
moment-out =
    { $count ->
        [one] { $names } goes under
       *[other] { $names } go under
    }
    .you = You go under
moment-weis = Weis of { $number }! { $names }
    .you = Weis of { $number }!
moment-stoeck = Stöck! { $names }
    .you = Stöck!
moment-falls =
    { $count ->
        [one] { $names } falls
       *[other] { $names } fall
    }
    .you = You fall
