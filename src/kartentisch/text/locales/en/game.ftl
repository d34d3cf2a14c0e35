### The words of the games, shared by the browser, the terminal and the rule card.

## Games

game-name-schwimmen = Schwimmen
game-name-pulko = Pulko
game-name-31er-jass = 31er-Jass
game-name-zuger = Zuger
game-name-zuger-fabrik = Zuger mit Fabrik
game-about-schwimmen = Swap your way to 31, and stay afloat. { game-other-names-schwimmen }
game-about-pulko = Swap one card at a time. The best hand earns a stroke.
game-about-31er-jass = Draw or swap for 31. The lowest hand pays a Bätzeli. { game-other-names-31er-jass }
game-about-zuger = Jass with Weis and bargaining: make 21 or fall.
game-about-zuger-fabrik = Zuger for high stakes: trump counts up to fourfold.
game-other-names-schwimmen = Also called Knack, Schnauz, Wutz, Einunddreißig or Hosn obi.
game-other-names-31er-jass = Also called Hose-abe.

## Bots

level-random = Random
    .hint = Makes any legal move.
level-beginner = Beginner
    .hint = Gentle, and makes mistakes.
level-club = Club player
    .hint = Plays soundly, by rules of thumb.
level-expert = Expert
    .hint = Has learned from millions of deals, and is hard to read.
level-master = Master
    .hint = Counts the cards and thinks ahead.

## Cards. The ranks 2 to 9 are their figures.

card-name = { $rank } of { $suit }
suit-french-C = clubs
suit-french-S = spades
suit-french-H = hearts
suit-french-D = diamonds
suit-german-C = acorns
suit-german-S = leaves
suit-german-H = hearts
suit-german-D = bells
suit-swiss-C = acorns
suit-swiss-S = shields
suit-swiss-H = roses
suit-swiss-D = bells
rank-french-10 = 10
rank-french-J = jack
rank-french-Q = queen
rank-french-K = king
rank-french-A = ace
rank-german-10 = 10
rank-german-J = Unter
rank-german-Q = Ober
rank-german-K = king
rank-german-A = ace
rank-swiss-10 = Banner
rank-swiss-J = Under
rank-swiss-Q = Ober
rank-swiss-K = king
rank-swiss-A = ace
list-and = { $first } and { $last }

## Each game's own words. A variant's key cannot begin with a digit, so 31er-jass is the default.

word-fire =
    { $game ->
        [pulko] Pulko
        [schwimmen] Feuer
       *[jass] Füür im Dach
    }
word-thirty-one =
    { $game ->
        [pulko] Thirty-one
        [schwimmen] Schnauz
       *[jass] Hose-abe
    }
word-knock = Knock
word-a-life =
    { $game ->
        [schwimmen] a life
        [pulko] a life
       *[jass] a Bätzeli
    }
word-lives =
    { $game ->
        [schwimmen] { word-plain-lives }
        [pulko] { word-plain-lives }
       *[jass] { $count } Bätzeli
    }
word-plain-lives =
    { $count ->
        [one] { $count } life
       *[other] { $count } lives
    }
word-strokes =
    { $count ->
        [one] { $count } stroke
       *[other] { $count } strokes
    }
word-swims = swimming
word-out = out
word-suit-order =
    { $pack ->
        [swiss] acorns, shields, roses, bells
        [german] acorns, leaves, hearts, bells
       *[french] clubs, spades, hearts, diamonds
    }
word-factor =
    { $number ->
        [2] double
        [3] threefold
        [4] fourfold
       *[1] single
    }

## A hand, by its kind

hand-suit = { $value } in { $suit }
hand-triple = { $value }, three of a kind
hand-thirty-one =
    { $game ->
        [pulko] { hand-suit }
       *[other] { hand-suit }, { word-thirty-one }
    }
hand-fire = { $value }, { word-fire }
hand-run = Run of { $length } in { $suit }, { $top } high ({ $points } points)
hand-four = Four { $top }s ({ $points } points)

## Events. `.you` is for the seat that acted; $given and $taken are the two halves of $cards.

event-dealt = Deal { $number }: { $name } deals.
    .you = Deal { $number }: you deal.
event-time-up = Time is up: this deal is the last.
event-kept = { $name } keeps the first three cards.
    .you = You keep the first three cards.
event-switched = { $name } takes the other three cards unseen.
    .you = You take the other three cards unseen.
event-opened = Face up: { $cards }.
event-swapped = { $name } gives the { $given } for the { $taken }.
    .you = You give the { $given } for the { $taken }.
event-swapped-all = { $name } swaps all three: takes the { $taken }; lays down the { $given }.
    .you = You swap all three: you take the { $taken }, and lay down the { $given }.
event-drew = { $name } draws from the stock.
    .you = You draw the { $cards }.
event-discarded = { $name } discards the { $cards }.
    .you = You discard the { $cards }.
event-pushed = { $name } pushes.
    .you = You push.
event-knocked =
    { $game ->
        [pulko] { $name } knocks, saying “Ich passe”.
       *[other] { $name } knocks.
    } Everyone else has one more turn.
    .you =
        { $game ->
            [pulko] You knock, saying “Ich passe”.
           *[other] You knock.
        } Everyone else has one more turn.
event-renewed = Everyone has pushed. The new middle: { $cards }.
event-reshuffled = The cards laid aside are shuffled into a new stock.
event-cut = { $name } cuts the { $cards }.
    .you = You cut the { $cards }.
event-compelled = { $name } declares the deal obligatorisch: everyone must play.
    .you = You declare the deal obligatorisch: everyone must play.
event-waived = { $name } does not make the deal obligatorisch.
    .you = You do not make the deal obligatorisch.
event-trump =
    { $number ->
        [1] The { $cards } makes { $suit } trump.
       *[other] The { $cards } makes { $suit } trump, counted { word-factor }.
    }
event-bessere-declined = { $name } leaves the Bessere.
    .you = You leave the Bessere. They were the { $cards }.
event-laid-away = { $name } lays a card away.
    .you = You lay away the { $cards }.
event-bessere-taken = { $name } takes up the Bessere.
    .you = You take up the Bessere: { $cards }.
event-came = { $name } comes.
    .you = You come.
event-stayed-home = { $name } stays home.
    .you = You stay home.
event-said-maybe = { $name } says “eventuell”, and plays only if the next player stays home.
    .you = You say “eventuell”, and play only if the next player stays home.
event-robbed = { $name } robs the { $taken } with the { $given }.
    .you = You rob the { $taken } with the { $given }.
event-weis = { $name } announces a Weis of { $number }.
    .you = You announce a Weis of { $number }.
event-no-weis = { $name } announces no Weis.
    .you = You announce no Weis.
event-weis-valid = { $name } has the valid Weis: { $number } in all.
    .you = You have the valid Weis: { $number } in all.
event-weis-beaten = { $name }’s { $number } is lower, and does not count.
    .you = Your { $number } is lower, and does not count.
event-weis-outranked = { $name }’s { $number } loses the tie, which goes by length, top card, trump, then who plays first.
    .you = Your { $number } loses the tie, which goes by length, top card, trump, then who plays first.
event-weis-shown = { $name } shows the Weis: { $cards }.
    .you = You show your Weis: { $cards }.
event-played = { $name } plays the { $cards }.
    .you = You play the { $cards }.
event-stoeck = { $name } has Stöck: { $number }.
    .you = You have Stöck: { $number }.
event-trick = { $name } takes the trick, worth { $number }.
    .you = You take the trick, worth { $number }.
event-offered = { $name } offers to split: { $offer }.
    .you = You offer to split: { $offer }.
event-accepted = { $name } accepts.
    .you = You accept.
event-declined = { $name } declines. Play goes on.
    .you = You decline. Play goes on.

## An offer's parts, joined by semicolons into $offer

offer-share = { $share } for { $name }
offer-fall = { $name } falls
offer-half = { $names } share the rest
offer-halve = Weis halved
offer-keep = Weis not shared

## What an offer would write, while cards that count are unseen

offer-range = { $least } to { $most }
offer-unseen =
    { $unseen ->
        [stoeck] It depends on who has Stöck.
        [puur] The odd point goes with the Puur.
       *[both] It depends on who has Stöck and the Puur.
    }

## Why a move is refused

refusal-match-over = The match is over.
refusal-not-now = That move is not possible now.
refusal-not-in-hand = You do not hold that card.
refusal-not-open = That card is not lying face up.
refusal-two-cards = Two cards can never be swapped at once.
refusal-no-swap-all = At this table you cannot swap all three cards.
refusal-no-push = At this table you may only push once somebody has knocked.
refusal-no-drawing = At this table you swap with the middle and do not draw.
refusal-stock-empty = The stock is empty.
refusal-must-discard = You have drawn, so now lay a card on the pile.
refusal-keep-drawn = You must keep the card you drew. Discard one of the other three.
refusal-already-knocked = Somebody has already knocked.
refusal-first-lap = At this table nobody may knock until everyone has had a turn.
refusal-all-three-bessere = You have begun to lay away, and the Bessere come all three or not at all.
refusal-last-speaker = You speak last, so you cannot say “eventuell”. Come or stay home.
refusal-no-weis = You have no Weis.
refusal-no-robbing = Robbing takes the trump 6, and only exists in the game for two.
refusal-follow-trump = Trump was led, so you must play a trump. Only the Puur may be held back.
refusal-follow-suit = You must follow suit or trump.
refusal-undertrump = You may not play a lower trump while you hold another suit.
refusal-no-bargaining = This table plays without bargaining.
refusal-first-trick-only = Two players may only split in the first trick.
refusal-already-offered = You have already made your offer in this trick.
refusal-bad-shares = The deal cannot be split like that. There are 15 points to share, or 7 each for two players.
refusal-no-halving = A Weis can only be halved if one of the two sharers holds it and nobody falls.
refusal-answer-offer = Answer the offer first.

## A showdown: how the deal ended, the rule that decided it, and what follows. $count is the number of $names.

result-ending-knock =
    { $game ->
        [pulko] The last lap after the knock, “Ich passe”, is over.
       *[other] The last lap after the knock is over.
    }
result-ending-thirty-one = { word-thirty-one }! A 31 ends the deal at once.
result-ending-fire = { word-fire }! Three aces end the deal at once.
result-ending-empty-stock = The stock has run out, so the hands are shown.
result-rule-lowest =
    { $count ->
        [one] { $names } has the lowest hand, { $value }, and pays { word-a-life }.
       *[other] { $names } have the lowest hand, { $value }, and each pay { word-a-life }.
    }
    .you = You have the lowest hand, { $value }, and pay { word-a-life }.
result-rule-doubled =
    { $count ->
        [one] { $names } has knocked with the lowest hand, { $value }, and pays double.
       *[other] { $names } have the lowest hand, { $value }: the knocker pays double, any other { word-a-life }.
    }
    .you = You have knocked with the lowest hand, { $value }, and pay double.
result-rule-best =
    { $count ->
        [one] { $names } has the best hand, { $value }, and gets a stroke.
       *[other] { $names } have the best hand, { $value }, and each get a stroke.
    }
    .you = You have the best hand, { $value }, and get a stroke.
result-rule-fire-all-pay = Against three aces everyone else pays { word-a-life }: { $names }.
    .you = Against three aces you pay { word-a-life }, whatever you hold.
result-rule-thirty-one-all-pay =
    { $count ->
        [0] Nobody is below 31, so nobody pays.
       *[other] At this table everyone below 31 pays { word-a-life }: { $names }.
    }
    .you = At this table everyone below 31 pays, so you pay { word-a-life }.
result-tie-shared = At this table these hands count as equal.
result-tie-triples = Between two threes of a kind, the higher rank is better.
result-tie-suit = Equal values go by suit, from the top: { word-suit-order }.
result-tie-cut = At this table a tie is settled by cutting the pack.
result-doubled = At this table a knocker who loses pays double.
result-spared = That would put everyone out, so nobody pays.
result-swims = { $name } is swimming: one more loss and it is over.
    .you = You are swimming: one more loss and it is over.
result-out = { $name } goes under and is out.
    .you = You go under and are out.
result-winner =
    { $count ->
        [one] { $names } wins the match.
       *[other] { $names } share the win.
    }
    .you = You win the match!

## A Zuger deal's outcome

result-played = The deal was played out.
result-split = The deal was split.
result-alone = Only one player came, and writes without playing.
result-all-home = Everyone stayed home.
result-last-trick = { $name }’s tricks include { $value } for the last one.
    .you = Your tricks include { $value } for the last one.

## Zuger's working. Its steps are joined with nothing between them, and each gets all of the entry's figures.

working-cards = { $cards } in tricks
working-held = { $cards } in hand
working-weis = {" "}+ { $weis } Weis
working-stoeck = {" "}+ { $stoeck } Stöck
working-count = {" "}= { $count }
working-alone = , and 10 extra for playing alone
working-write = , write { $plain }
working-gives = , gives { $plain }
working-fell = , under 21: falls, { $plain }
working-fell-in-tricks = , but under 21 in tricks: falls, { $plain }
working-share = share { $share }
working-odd-point = {" "}+ 1 for the Puur
working-weis-share = {" "}+ { $weis_share } Weis
working-stoeck-share = {" "}+ 2 Stöck
working-total = {" "}= { $plain }
working-fell-agreed = falls as agreed, { $plain }
working-home = at home
working-inherited = deals and inherits { $plain }
working-factor = ; { $plain } × { $factor } = { $due }
working-capped = ; only { $written } left to make
working-nothing-left = ; nothing was left to make

## House rules: a label, its hint, and a label for each value. Pass $game to all of them.

option-on = yes
option-off = no
option-none = none
option-no-factors = all single
option-pack = Pack
    .hint = A larger pack seats more players and makes a high hand rarer.
option-pack-32 = 32 cards, from the 7
option-pack-36 = 36 cards, from the 6
option-pack-52 = 52 cards, from the 2
option-exchange = New cards come from
    .hint = Where you get a new card on your turn.
option-exchange-middle = Three open cards
option-exchange-stock = Stock and one open card
option-dealer_choice = Dealer’s choice
    .hint = The dealer looks at one hand, and keeps it or takes the other unseen.
option-swap_all = Swapping all three
    .hint = Your whole hand for the whole middle, in one turn.
option-swap_all-no = Not allowed
option-swap_all-yes = Allowed
option-swap_all-closes = Counts as a knock
option-push = Pushing
    .hint = You may let your turn go by. If everyone does, three new cards are turned up.
option-return_drawn = Throwing back a drawn card
    .hint = The card you have just drawn may go straight on the pile.
option-first_lap_knock = Knocking in the first lap
    .hint = Without it, everyone has a turn before anyone may knock.
option-empty_stock = When the stock runs out
    .hint = Show the hands, or shuffle the used cards and go on.
option-empty_stock-score = Show the hands
option-empty_stock-reshuffle = Shuffle again
option-triples = Three of a kind count
    .hint = Three cards of one rank are worth 30½. Without it only suits count, which is easier to learn.
option-fire = Three aces ({ word-fire })
    .hint = What the rarest hand does.
option-fire-all-pay = End the deal, all others pay
option-fire-ends = End the deal
option-fire-best = Best hand, play goes on
option-fire-triple = Just 30½
option-thirty_one = A hand of 31
    .hint = An ace and two ten-point cards of one suit.
option-thirty_one-all-pay = Ends the deal, all below pay
option-thirty_one-ends = Ends the deal
option-thirty_one-plain = Play goes on
option-ties = Equal hands
    .hint = What decides between hands of the same value.
option-ties-shared = Stay equal
option-ties-triples = Higher three of a kind wins
option-ties-ranked = Higher three of a kind or suit wins
option-ties-cut = Cut the pack
option-scoring = Scoring
    .hint = The lowest hand pays, or the best hand earns a stroke.
option-scoring-lives =
    { $game ->
        [schwimmen] Lives
        [pulko] Lives
       *[jass] Bätzeli
    }
option-scoring-strokes = Strokes
option-lives = { option-scoring-lives }
    .hint = How many each player starts with.
option-swimming = Swimming
    .hint = With nothing left to pay, you stay in until you lose once more.
option-knocker_pays_double = Knocker pays double
    .hint = Who knocks and then has the lowest hand pays two.
option-target = Target
    .hint =
        { $game ->
            [zuger] The slate points a head that the match is played to.
            [zuger-fabrik] The slate points a head that the match is played to.
           *[other] The strokes that win the match.
        }
option-ending = The match ends
    .hint = Either all totals are added up, so that three players go to three times the target. Or the first to reach it wins.
option-ending-par = When all together get there
option-ending-first = When the first gets there
option-factors = Trump factors
    .hint = Everything written in a deal is multiplied by its trump’s factor.
option-compulsory = Compulsory trumps
    .hint = With these suits as trump, nobody may stay home.
option-weis_saves = Weis counts towards the 21
    .hint = Without it, only tricks save you from falling.
option-stoeck = Stöck
    .hint = King and Ober of trump in one hand are worth 20.
option-low_fours = Four 6s, 7s or 8s
    .hint = They count as a Weis of 100 too.
option-bargaining = Bargaining
    .hint = Players may agree to split a deal without playing it out.
