### The terminal's own texts.

terminal-seat = Seat { $number }
terminal-player = Player { $number }
terminal-scores = Scores: { $scores }
terminal-shuffled = Shuffled: { $cards }
terminal-unfinished = The match is not finished.
terminal-verified = The record follows the rules. Moves: { $moves }. Deals scored: { $deals }.
terminal-hand-over = { $name } is next. Press Enter when nobody else is looking.
terminal-warming = The master bot is getting ready. That is slow only the first time.
terminal-bot-failed = { $name } has made no legal move, so a club player moves in its place.
terminal-first-fault = First fault of { $name }: { $cause }
terminal-paused = Saved. Go on with: kartentisch play --resume { $file }
terminal-saved = See every card with: kartentisch replay { $file }
terminal-written = Written to { $file }.
terminal-needs-trump = A hand at { $name } needs its trump: add --trump SUIT, such as --trump Rosen or --trump H.
terminal-no-trump = { $name } has no trump: leave out --trump, or add --game zuger.

## What could not be read

typed-no-card = “{ $text }” is not a card. Write a suit and a rank, such as HA, 7♦, ace of hearts or Rosen-König.
typed-half-card = “{ $text }” is only half a card. Each card needs a suit and a rank, such as HA or ace of hearts.
typed-ambiguous = That could mean “{ $first }” or “{ $second }”. Please write it out.
typed-no-suit = “{ $text }” is not a suit. Write C, S, H or D, or a name such as hearts, Herz or Rosen.
typed-too-long = That is too long for a hand of cards: at most { $most } characters.
typed-no-move = “{ $text }” is neither a move nor a card. Type a number from the list, or help.
typed-no-number = The list goes from 1 to { $count }.
typed-name-card = Name a card, or type a number from the list.
typed-too-many = Those are too many cards.
typed-swap-two = Name two cards: one from your hand, and one that lies face up.
typed-share-count = An offer needs { $count } shares, yours first. Type offer to see the usual ones.

## The table

board-title = Deal { $deal }: { $name } to move
    .you = Deal { $deal }: your turn
board-scores = Scores
board-last-lap = Last lap
board-knocked = { $name } has closed the deal.
board-middle = Middle
board-stock = Pile
board-drawn = Drawn
board-hand = Your hand
board-worth = Worth
board-left = Left to make
board-trump = Trump
board-open = Trump card
board-bottom = Under the stock
board-declined = Bessere left
board-weis = Valid Weis
board-own-weis = Your Weis
board-points = Card points
board-trick = Trick
board-offer = Offer
board-offer-writes = They would write: { $written }

## Moves, and the question in each phase

move-swap = { $given } for { $taken }
move-keep = Keep
move-switch = Switch
move-swap-all = Swap all three
move-draw = Draw
move-push = Push
move-knock = { word-knock }
move-compel = Obligatorisch
move-waive = Waive
move-leave-bessere = Leave
move-come = Come
move-home = Stay home
move-maybe = Eventuell
move-rob = Rob
move-weis = Weis
move-no-weis = No Weis
move-offer = Offer …
move-accept = Accept
move-decline = Decline
ask-choosing = Keep these cards, or switch to the other three unseen?
ask-turn = Your move?
ask-discarding = Which card do you discard?
ask-obligatorisch = Must everyone play this deal?
ask-bessere = Lay away three cards for the Bessere, or leave them?
ask-declaring = Do you come?
ask-announcing = Do you announce a Weis?
ask-tricks = Your move?
ask-bargaining = Your answer?

help-general = Type a number, or the move in your own words. Also: help, time (the last deal), quit (saves).
help-thirtyone = To swap, name both cards: H7 DA, or 7 of hearts for ace of diamonds. An empty line shows the table.
help-zuger = To play a card, name it: HA, or ace of roses. Type offer to bargain. An empty line shows the table.
help-offer-2 = Or type the shares of { $names }, such as offer 9:6. Add halve to share the Weis. An empty line goes back.
help-offer-3 = Or type the shares of { $names }, such as offer half:2:half or offer 15:fall:fall. Add halve to share the Weis. An empty line goes back.
