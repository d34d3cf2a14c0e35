### The rules. A text's value goes on the rule card; `.more` and `.ruling` are added in the full rules.
### Every text may choose by the yes-or-no facts that `text/rules/` works out from the table's options.

rules-title = Rules
rules-card = Rule card
rules-full = Full rules
rules-view = Show
rules-print = Print
rules-open-card = Rule card to print
rules-done = Done
rules-house-rules = House rules
rules-ruling = Ruling
rules-ruling-explained = “Ruling” marks where the traditional rules are silent and Kartentisch had to decide.
rules-questions = Usual questions
rules-word-or = {" or "}
rules-word-thirty-one = 31
rules-word-run = { $points } for { $length }
rules-word-fire = three aces

rules-head-hand = What a hand is worth
rules-head-deal = The deal
rules-head-turn = On your turn, do one thing
rules-head-end = The end of a deal
rules-head-lives = Who pays
rules-head-strokes = Who scores
rules-head-declaring = Come or stay home
rules-head-tricks = The tricks
rules-head-weis = { $stoeck ->
        [no] Weis
       *[yes] Weis and Stöck
    }
rules-head-bargaining = Splitting a deal
rules-head-slate = What is written
rules-head-match = The end of the match
rules-head-two = For two players

rules-see-values = The cards’ points
rules-see-hands = Some hands
rules-see-trump = Trump from high to low, with card points
rules-see-plain = The other suits
rules-see-weis = Some Weis

rules-time =
    .more = If you agree on a playing time, finish the deal under way when it is up. Then the highest score wins.

## The 31 games

rules-one-suit = You hold three cards. Add up the points in your best suit; other suits add nothing. One suit can reach 31.
    .more = That takes the ace and two ten-point cards.
rules-triples = Three cards of the same rank are worth { $value }.
    .more = So they beat every 30 and lose to a 31.
rules-no-triples = Three cards of the same rank are nothing special, not even three aces.
rules-aces = Three aces are { word-fire }: worth { $value }, the best hand of all.
rules-aces-plain = Three aces are no exception: { $value }.
rules-players = { $least } to { $most } players, { $size } cards from the { $lowest } to the ace.
rules-deal-middle = Everyone gets three cards, and three more go face up in the middle.
rules-deal-choice = Everyone gets three cards, and three spare ones lie face down. The dealer looks at their own hand, and keeps it or takes the spare cards unseen. The three left over go face up in the middle.
rules-deal-stock = Everyone gets three cards. The rest is the stock, and its top card is turned up to start the pile.
rules-first-turn = The player after the dealer begins.
    .more = Each new deal is dealt by the next { $lives ->
        [no] player.
       *[yes] player who is still in.
    }
rules-swap-middle = Swap one of your cards for one in the middle.
rules-swap-stock = Swap one of your cards for the open card on the pile.
rules-swap-all-yes = Or swap all three. Two is never allowed.
rules-swap-all-closes = Or swap all three, never two. That also counts as a knock, if you may knock.
rules-draw-keep = Or draw from the stock, and lay one of your three old cards on the pile.
    .ruling = Drawing is a swap too, so the card you drew cannot be thrown straight back.
rules-draw-any = Or draw from the stock, and lay any of your four cards on the pile.
rules-stock-reshuffle =
    .more = When the stock is used up, the pile without its top card is shuffled into a new one.
rules-stock-score =
    .more = When the stock is used up, the hands are shown. If somebody has knocked, the last lap is finished first, without drawing.
rules-push = Or push, which is to do nothing. When everyone has pushed in a row, three new cards replace the middle.
rules-push-score =
    .more = If the stock cannot give three, the hands are shown at once.
rules-push-reshuffle =
    .more = If the stock cannot give three, it is shuffled with all the old middles. If that makes only three cards, the hands are shown instead.
rules-knock =
    { $game ->
        [pulko] Or knock by saying “Ich passe”, when your hand seems good enough.
       *[other] Or knock, when your hand seems good enough.
    }
rules-first-lap = Nobody may knock until everyone has had a turn.
rules-last-lap = After a knock, everyone else has one more turn and may let it go by. Then all hands are shown.
rules-ending-hands = Whoever holds { $hands } shows the hand at once, and the deal is scored.
    .more = That goes for a hand as it was { $choosing ->
        [yes] dealt, once the dealer has chosen,
       *[no] dealt
    } and for the last lap too, but never for cards that lie open on the table.
    .ruling = Such a hand cannot be held back.
rules-no-ending-hands = No hand ends the deal by itself, not even a 31.
rules-jass-has-no-ending =
    .ruling = The rules of 31er-Jass name no sudden ending, so its usual game has none. It is there as a house rule.
rules-lives = Everyone starts with { word-lives }. The lowest hand pays one.
rules-strokes = The best hand gets a stroke.
rules-double = A knocker who pays for the lowest hand pays two.
    .more = Whoever cannot pay both is out.
rules-aces-all-pay = Against three aces everyone else pays one, whatever they hold.
rules-thirty-one-all-pay = When somebody shows 31, everyone below 31 pays one.
rules-ties-triples = Between two threes of a kind, the higher rank is better.
rules-ties-suit = Equal points go by suit, from the top: { word-suit-order }.
    .more = A hand that makes its points in more than one suit counts the best of them.
rules-ties-shared-lives = If several hands are equally lowest, each of them pays.
rules-ties-shared-strokes = If several hands are equally best, each gets a stroke.
rules-ties-cut-lives = If several hands are equally lowest, they cut the pack, and the lowest card pays.
    .more = Equal ranks go by suit, from the top: { word-suit-order }.
rules-ties-cut-strokes = If several hands are equally best, they cut the pack, and the highest card scores.
    .more = Equal ranks go by suit, from the top: { word-suit-order }.
rules-swimming = With nothing left you are swimming: you play on, and are out when you next have to pay.
rules-no-swimming = With nothing left you are out.
rules-win-lives = The last player in wins.
    .more = Whoever went out first deals the rematch.
    .ruling = If a deal would put out everyone who is left, nobody pays for it.
rules-win-strokes = The first to have { word-strokes } wins.
    .more = Whoever has the fewest deals the rematch.

rules-ask-three-suits = Do high cards of different suits add up?
    .answer = No. The { $cards } are worth only { $value }, the best single card.
rules-ask-highest = What is the best hand?
    .fire = Three aces. Next comes 31, then three of a kind.
    .thirty-one = 31: an ace and two ten-point cards of its suit.
rules-ask-two-cards = May I swap two cards?
    .answer = No, only one in each turn.
    .or-three = No. It is one card or all three.
rules-ask-sit-out = May I just keep my hand?
    .answer = Only by { $early ->
        [no] knocking, and not in the first lap.
       *[yes] knocking.
    } Once somebody has knocked, you may let your last turn go by.
    .push = Yes: push to stay in the deal, or knock to bring it to an { $early ->
        [no] end, once everyone has had a turn.
       *[yes] end.
    }
rules-ask-knocker = Is the knocker safe?
    .lives = No. The knocker has no further turn, and { $double ->
        [yes] pays two
       *[no] pays
    } if everyone else ends up higher.
    .strokes = No. The knocker has no further turn, and anyone may still overtake them.
rules-ask-swimming = How often can I lose?
    .answer = You pay { word-lives } and swim. Loss number { $losses } puts you { $double ->
        [yes] out; a loss as the knocker counts twice.
       *[no] out.
    }
rules-ask-fair = Are the cards rigged?
    .answer = No. Every shuffle comes from the system’s randomness, and a bot sees only what a person in its seat would see. The record of a finished match shows every card.

## Zuger

rules-zuger-idea = 2 to 4 players, 36 cards, each for themselves. Whoever plays must make 21 card { $saving ->
        [no] points in tricks
       *[yes] points
    }, or falls.
    .more = Card points are counted within a deal; slate points are what is written.
rules-zuger-deal = Twelve cards each, four at a time. The last card is shown and makes its suit trump.
    .more = It stays in the hand it was dealt to. The scribe deals first, and then each player in turn.
rules-zuger-four = With four, the dealer gets no cards and inherits 10 slate points. With three, the dealer plays and inherits nothing.
rules-declare = Starting with Vorhand, the player after the dealer, each says “I come” or “I stay home”. At home you write nothing and cannot fall.
    .more = Your cards then stay unseen and count for nobody. If all stay home the deal is over, and a dealer of four still inherits.
rules-maybe = “Eventuell” binds you: you play exactly if the next speaker ends up at home.
    .ruling = Every speaker but the last may say it.
rules-compulsory = With { $suits } as trump, everyone must play.
rules-always-compulsory = At this table everyone must play every deal.
rules-trick = { $home ->
        [no] The player after the dealer
       *[yes] The first player who came
    } leads, and then each trick’s winner. The highest trump wins, or else the highest card of the suit led. The last trick adds { $last }, which makes { $all } in all.
    .more = With only two playing it is usually less, since some cards are out of play.
rules-follow = Follow suit or trump; without the suit, play any card. You may go under a trump in the trick only if you hold nothing but trumps.
rules-follow-trump = When trump is led you must follow, unless your only trump is the highest, the Puur.
rules-runs = Cards in a row in one suit count { $runs }.
    .more = Such a run follows the plain order from the 6 to the ace, in trump too, and counts once, at its full length.
rules-fours = Four of a kind count { $points }; four 9s { $nines }, and four times the { $jack } { $jacks }. A card may count in both a run and a four.
rules-no-low-fours = Four 6s, 7s or 8s do not count.
rules-announce = Before the first lead, each player announces the points of their best Weis.
    .more = Nobody has to. The valid Weis is shown after the first trick.
    .ruling = Weis comes just before the first lead, and not with the first { $bargaining ->
        [no] card.
       *[yes] card, because players bargain over it from the start.
    }
rules-valid-weis = Whoever has the best one scores all of theirs, the others none. Equal points go by more cards, then the higher card, then trump, then who comes first.
rules-stoeck = King and { $queen } of trump in one hand are Stöck: { $points }, whoever has the Weis.
    .more = It is called with the second of the two { $unplayed ->
        [neither] cards.
        [split] cards, and counts in a deal that is split too.
        [alone] cards, and counts in a deal that is won alone too.
       *[both] cards, and counts in a deal that is split or won alone too.
    }
    .ruling = Zuger’s own rules do not name Stöck. It counts as in any Jass, unless the table turns it off.
rules-no-stoeck = This table plays without Stöck.
rules-no-offers = At this table there is no splitting.
rules-offer = Instead of playing a card you may offer to split the deal: with three playing in any trick, with two only in the first. If all accept, the shares are written; otherwise play goes on.
    .more = The others answer in turn, and may make an offer of their own instead, which replaces yours.
    .ruling = Each player makes at most one offer in a trick, counter-offers included.
rules-split-two = Two players take 7 slate points each, or divide 15, such as 10 and 5.
    .more = Or one agrees to fall, and the other takes the 15.
rules-split-three = Of three, one takes an agreed share or falls, and the other two halve the rest of 15. An odd point goes to the one who had the Puur.
    .more = Or two agree to fall, and the third takes the 15.
    .ruling = If neither of the two was dealt the Puur, nobody gets the odd point.
rules-split-weis = The Weis stays with its holder or, if nobody falls, is halved between the two sharers: 50 gives them 2 each.
    .more = Only a sharer’s own Weis can be { $stoeck ->
        [no] halved.
       *[yes] halved, and Stöck never is.
    }
rules-manners =
    .more = It is good manners to go after whoever may fall, and to spare nobody. With even hands, share a Weis of 50 or 100. If you { $home ->
        [no] have
       *[yes] came on
    } a large Weis and poor cards, share it or give 10 of the 15.
rules-write = Add up your card points and write the full tens: { $working }.
rules-fall-saved = With fewer than 21 in all you fall, and write −10.
    .ruling = { $stoeck ->
        [no] Weis counts
       *[yes] Weis and Stöck count
    } towards the 21, unless the table decides otherwise.
rules-fall-in-tricks = With fewer than 21 in tricks you fall, and write −10. Your { $stoeck ->
        [no] Weis is
       *[yes] Weis and Stöck are
    } still added.
rules-alone = If you alone come, no tricks are played: { $working }.
rules-factors = Everything written, falls and inheritance too, is multiplied by the trump: { $factors }.
    .more = For example: { $working }.
    .ruling = The factor comes last, after rounding. The 21 is never multiplied.
rules-misdeal =
    .more = After a misdeal with real cards nobody writes, not even the dealer, and the next player deals.
rules-ending-par = The match ends when all totals together reach { $target } for each player. Nobody writes more than is left to make. The highest total wins.
    .more = Your result is your total less { $target }. The lowest total deals the rematch.
    .ruling = This is how we read the traditional ending, in which plus and minus points balance at the target.
rules-ending-first = The match ends the moment a total reaches { $target }; nothing is written after that. The highest total wins. What the leader lacks is left to make.
    .more = The lowest total deals the rematch.
rules-fabrik =
    .ruling = The usual target under Fabrik is 250, for a match of about the usual length. Which suit has which factor is the table’s choice.
rules-writing-order = Falls are written first, then the inheritance, then the rest from the highest down.
    .more = Equal entries go by more card points, and then by who comes first.
    .ruling = Falls come first so that one in the last deal always counts.
rules-obligatorisch = With at most 14 left to make, the lowest total may call “obligatorisch” before the deal: then everyone must play.
rules-obligatorisch-factors =
    .ruling = The 14 of obligatorisch is not multiplied.
rules-two-deal = After the twelve cards each, the next is turned up for trump. Each player then gets three cards face down, the Bessere.
    .more = Both may see the bottom card of the five that are left.
rules-bessere = Before { $home ->
        [no] the Weis
       *[yes] declaring
    }, you may lay away three cards and then take up all three Bessere.
    .more = { $home ->
        [no] If
       *[yes] That does not oblige you to play. If
    } you leave them you may look at them, but your opponent may not. With real cards, your opponent may have the deal annulled if you take them up wrongly.
rules-rob = With the trump 6 you may rob the open trump card before you announce your Weis.
    .ruling = Robbing comes before the Weis, because it can change it.

rules-ask-undertrump = Why may I not play my trump?
    .answer = It would go under a higher one. Say { $suit } are trump, the { $trick } have been played, and you hold the { $hand }: only the { $allowed } is allowed.
rules-ask-puur = What are the Puur and the Nell?
    .answer = The { $jack } and the 9 of trump, the two highest cards.
rules-ask-weis-saves = Does a Weis save me from falling?
    .answer = That is a house rule. Here it goes like this: { $working }.
rules-ask-twenty = Are 20 points enough?
    .answer = No: { $with20 }. One more is: { $with21 }. And it is always rounded down: { $with29 }.
rules-ask-all-tricks = Is there a bonus for taking every trick?
    .answer = No, not at Zuger.
rules-ask-must-accept = Do I have to accept an offer?
    .answer = Never. One refusal is enough, and play goes on where it stopped.
