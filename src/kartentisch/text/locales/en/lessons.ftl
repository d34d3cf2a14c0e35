### The lessons. A step's sentence has the explanations of its wrong answers as attributes.
### Figures come from the lesson's facts; only 21 and 31 are written out.
### Every sentence gets $game, $pack, and the pack’s names for the ranks $jack and $queen.

## The screens

lessons-learn = Learn
lessons-welcome = Pick a game. You learn it at the table, one move at a time.
lessons-course = Learn { $name }
lessons-course-about =
    { $game ->
        [zuger] About a quarter of an hour, if you know another Jass.
        [zuger-fabrik] About a quarter of an hour, if you know another Jass.
       *[other] About ten minutes. You need not know any card game.
    }
lessons-progress = { $done } of { $count } lessons done
lessons-state-done = Done
lessons-state-begun = Begun
lessons-start = Start
lessons-continue = Carry on
lessons-finished = You have finished the course. Well done!
lessons-practice = Play a practice game
    .hint = Against two gentle bots, with hints and undo.
lessons-forget = Start the course afresh
    .question = Forget which of these lessons you have done?
    .action = Start afresh
lessons-rules = Read the rules
lessons-to-course = All lessons
lessons-step = Step { $number } of { $count }
lessons-step-back = One step back
lessons-teacher = Teacher
lessons-next = Next
lessons-next-lesson = Next lesson
lessons-done = Lesson done!
lessons-watch = Watch the table …
lessons-right = Right!
lessons-new-cards = New cards.
lessons-where-slate-aside = You see it beside the table.
lessons-where-slate-button = Open it at the top, with this button:
lessons-try-again = Try again
lessons-seat-0 = You
lessons-seat-1 = Anna
lessons-seat-2 = Ben
lessons-seat-3 = Clara

lessons-title-cards = Cards and points
lessons-title-swapping = Swapping
lessons-title-knocking =
    { $game ->
        [pulko] Knocking: “Ich passe”
       *[other] Knocking
    }
lessons-title-special-hands = Special hands
lessons-title-swimming = { option-scoring-lives } and swimming
lessons-title-strokes = Strokes
lessons-title-tactics = Clever play
lessons-title-tricks = Trump and tricks
lessons-title-twenty-one = The 21
lessons-title-coming = Come or stay home
lessons-title-weis = Weis and Stöck
lessons-title-bargaining = Bargaining and manners
lessons-title-slate = The slate and the end
lessons-title-two = The game for two
lessons-title-fabrik = Fabrik
lessons-title-stakes = High stakes

## Each game's own words

lessons-word-knock =
    { $game ->
        [pulko] knock (“Ich passe”)
       *[other] knock
    }
lessons-word-ten =
    { $pack ->
        [swiss] Banner
       *[other] ten
    }
lessons-word-anna-knocked =
    { $game ->
        [pulko] Anna has knocked: “Ich passe”.
       *[other] Anna has knocked.
    }

## The usual wrong moves. $card is the one given or played, $after what the hand would be worth.

lessons-wrong-needed = Keep the { $card }: it counts for you. Without it you would have only { $after }.
lessons-wrong-given = That would make { $after }. Give away another card than the { $card } and you get more.
lessons-wrong-taken = The { $taken } is not the card you need. With it you would have { $after }.
lessons-wrong-swap-all = All three would leave you with { $after }. You can do better.
lessons-wrong-knock = Too early to { lessons-word-knock }: you have { $worth } points and can still get more.
lessons-wrong-push = If you push, you stay at { $worth }. But there is a better hand to be had.
lessons-wrong-draw = Drawing is a matter of luck. The open card helps you for sure.
lessons-wrong-risk = You would have to keep the card you draw. That could spoil your { $worth }.
lessons-wrong-spoils = That swap would take you down from { $worth } to { $after }. Keep your cards.
lessons-wrong-waiting = While you wait, the others catch up. Your { $worth } is good enough now.
lessons-wrong-offer = Bargaining has a lesson of its own. Play a card here.
lessons-wrong-no-offer = That plays the deal out. Here, make an offer instead.

## The 31 games: the cards

lessons-cards-suits = Hello! These are your cards. There are four suits: { $first }, { $second }, { $third } and { $fourth }. Tap the card that shows { $third }.
    .other-suit = That one shows { $cardSuit }. Look for { $third }.
lessons-cards-values = An ace counts { $ace }. King, { $queen } and { $jack } count { $picture }. The rest count their number. Tap the card that counts most.
    .less = The { $card } counts { $points }. One card counts even more.
lessons-cards-adding = Cards of one suit add up. The { $high } count { $picture } each. How many points in all?
    .too-few = You left a card out. All three are { $suit }, so all three count.
    .too-many = Nearly! The { $low } counts only { $lowPoints }.
lessons-cards-one-suit = Careful: only one suit counts, your best. How many points now?
    .wrong-suit = That is only the { $odd }. Your { $suit } are worth more.
    .all-suits = The { $odd } is another suit, so leave it out. Add only your { $suit }.
lessons-cards-done = Your two { $suit } make { $worth }. So collect high cards of one suit!

## The 31 games: swapping

lessons-swapping-first = On your turn you swap one card. You collect { $suit }, so tap your { $give }, then the { $take }.
lessons-swapping-higher = Now you have { $worth }. Ben has laid down the { $take }! Swap for it.
    .not-smallest = That makes { $after }. Give away your smallest card and you get more.
lessons-swapping-raised = { $worth } points! Small cards out, big cards in.
lessons-swapping-draw = The open { $open } is no help. So draw a hidden card from the stock.
lessons-swapping-discard = Lucky, the { $drawn }! You must keep what you draw. Lay down the card that does not fit.
lessons-swapping-drawn = { $worth } points! So you can take the open card, or draw.
lessons-swapping-must = Nothing here fits. But in Pulko you cannot skip your turn. Swap away the card you do not need.
    .broken = Keep the { $card }. It is one of the two cards that count for you.
lessons-swapping-kept = You still have { $worth } in { $suit }. Better cards may come.
lessons-swapping-all = You may swap one card or all three, but never two. Take the whole middle!
    .one = One card would give you only { $after }. The middle is all one suit.
lessons-swapping-all-done = { $worth } points in one move!
lessons-swapping-push = Nothing here helps. Then you may push: you skip your turn.
    .no-gain = That swap gains nothing: you would have { $after }. If everyone pushes, new cards come.
lessons-swapping-renewed = Everyone pushed, so there is a new middle. Now something fits!
lessons-swapping-patience = { $worth } points. The wait paid off.
lessons-swapping-dealer = The dealer has a choice: keep these cards, or take three others unseen. You deal, and have just { $worth }.
    .keep = With { $worth } you can hardly do worse. Take the other three.
lessons-swapping-switched = { $worth }, much better. Your old cards are now the middle.

## The 31 games: knocking

lessons-knocking-knock = { $worth } points is a great hand! When you are happy with your cards, { lessons-word-knock }. That closes the deal.
    .push = Pushing lets the deal go on, and the others catch up. Close it now.
lessons-knocking-last-lap = Now everyone else has one last turn. Anna has swapped. After Ben, all cards are shown.
lessons-knocking-lowest = The lowest hand loses. Ben has only { $lowest }, so he pays { word-a-life }.
lessons-knocking-best = The best hand wins. Your { $best } earns you a stroke.
lessons-knocking-push = { lessons-word-anna-knocked } It is your last turn, and no swap helps. So push: you keep your cards.
lessons-knocking-tie = Anna and Ben both have { $lowest }, so both pay. Even the one who knocks can lose!
lessons-knocking-beaten = Your { $best } beats Anna’s { $anna }. Saying “Ich passe” does not win by itself!

## The 31 games: special hands

lessons-special-triple = Three of a kind count { $triple }, even small ones. Can you get three of a kind?
    .no-triple = That makes { $after }. Keep your two eights, and take the third.
lessons-special-triple-done = { $worth }! Here the suits do not matter.
lessons-special-thirty-one = An ace and two cards worth { $picture }, all of one suit, make 31. Go for it!
lessons-special-thirty-one-pays = { word-thirty-one }! A 31 ends the deal at once. The lowest hand pays: Ben.
lessons-special-thirty-one-scores = A 31 ends the deal at once, and the stroke is yours!
lessons-special-thirty-one-goes-on = That is called { word-thirty-one }! The deal goes on, so knock on your next turn.
lessons-special-fire = Only one hand is better: three aces count { $fire }. Get them!
    .no-fire = That makes { $after }. Keep your two aces, and take the third.
lessons-special-fire-all-pay = { word-fire }! The deal is over and everyone else pays, even Anna with { $anna }.
lessons-special-fire-scores = { word-fire }! The hand that gave the game its name. It wins the stroke at once.
lessons-special-fire-best = { word-fire }! That means “the roof is on fire”. Nothing beats it.

## The 31 games: lives and strokes

lessons-swimming-lives =
    { $game ->
        [schwimmen] Everyone starts with { word-lives }.
       *[jass] Bätzeli are little coins. Everyone starts with { $count }.
    } You have only { $left } left.
lessons-swimming-try = { lessons-word-anna-knocked } Get as many points as you can!
lessons-swimming-swims = { $worth } was not enough. You have nothing left, so you swim. You play on, but if you lose again you are out.
lessons-swimming-final = Ben is out. You and Anna are both swimming, and you have { $worth }. What now?
lessons-swimming-won = Anna is out too. The last one left wins: that is you!
lessons-strokes-target = The first to have { $target } strokes wins. Anna already has { $anna }!
lessons-strokes-try = { lessons-word-anna-knocked } Get as many points as you can!
lessons-strokes-suits = You both have { $worth }. Then the suit decides: { $first } first, then { $second }, { $third } and { $fourth }. Your stroke!
lessons-strokes-final = The next stroke wins the match. { lessons-word-anna-knocked } Find your best swap.
lessons-strokes-won = You both have { $worth }, but kings are higher than nines. { $target } strokes: you win!

## The 31 games: tactics

lessons-tactics-settle = First tip: pick one suit early and stay with it. Which swap does that?
lessons-tactics-settled = { $worth }! An ace in the wrong suit was no use to you.
lessons-tactics-read = Second tip: watch the middle. Anna took the { $took }. Take the { $take }, but give her nothing she wants.
    .feeds = Anna collects { $suit }. She would be glad of your { $card }!
    .breaks = Keep the { $card }: it goes with the { $take }.
lessons-tactics-read-done = No { $suit } for Anna! What others take or leave shows what they collect.
lessons-tactics-knock = Third tip: do not wait for 31. You have { $worth }, and the others have not begun. What now?
lessons-tactics-knocked = They had no time to collect. Early on, a hand like yours is usually enough.
lessons-tactics-answer = Last tip. { lessons-word-anna-knocked } No time to wait for a third nine. Take the most points now.
lessons-tactics-answered = From { $before } to { $worth }, just in time. Now you know the whole game!

## Zuger: trump and tricks

lessons-tricks-trump = At Zuger you have { $hand } cards and no partner. The last card dealt names trump: { $trump }. Tap your highest trump.
    .other = The { $card } is not it. In trump, the { $jack } is the highest card.
    .nell = The trump nine is the Nell, and comes second.
    .ace = In trump the ace is only third. The { $jack } and the nine go above it.
lessons-tricks-top = The trump { $jack } is the Puur, and counts { $puur }. Next comes the nine, the Nell, with { $nell }. Then the ace and the rest.
lessons-tricks-follow = Anna led { $led }: you must follow suit or trump. Take the trick and save your trumps.
    .low = The { $card } is lower than Anna’s king.
    .trump = Trumping is allowed, but your ace wins this one too.
lessons-tricks-points = That is { $trick }: ace { $ace }, { lessons-word-ten } { $tenPoints }, king { $king }. The { $queen } counts { $queenPoints }, the { $jack } { $jackPoints }, the last trick { $last }. A whole deal holds { $deal }.
lessons-tricks-no-bonus = Do you know Schieber? Unlike there, taking every trick brings no bonus at Zuger.
lessons-tricks-overtrump = Ben has trumped with the { $ben }. You may go higher, but not lower. Take the trick!
    .lost = Allowed, but Ben would get the { $lying } points lying there.
lessons-tricks-overtrumped = { $trick } points with the Nell. You may only undertrump when you hold nothing but trumps.
lessons-tricks-puur = When trump is led, you must play trump. Only the Puur may be held back. This trick is worth nothing: save him, and give no points away.
    .early = Allowed, but the Puur can win you a richer trick later.
    .gift = The { $card } would hand Ben { $points } points. Throw a card that counts nothing.
lessons-tricks-done = Ben gets nothing, and you still have the Puur.

## Zuger: the 21

lessons-twenty-one-save = Whoever plays must make 21, or falls and writes { $fall }. Two tricks are left, and you have { $made }. Save yourself!
    .duck = Ben’s { lessons-word-ten } would take the trick, and you would be stuck on { $made }.
lessons-twenty-one-tens = { $made }: you are safe. Only the full tens go on the slate. What will you write?
    .up = It is always rounded down, never up.
    .all = Those are card points. The slate takes one point for each full ten.
lessons-twenty-one-written = Your { $made } writes { $written }, and Ben’s { $ben } writes { $benWrites }.
lessons-twenty-one-chase = Now Ben is the one in danger, with { $ben }. At Zuger you go after whoever might fall. Do not let him have this trick.
    .spared = Ben’s king is higher, so your { $card } would carry him past 21.
lessons-twenty-one-fallen = Ben falls and writes { $fall }. That is fair play: it would be unfair to spare one player and not another.

## Zuger: coming or staying home

lessons-coming-strong = Before the first trick, each says whether they come. At home you write { $home } and risk nothing. Trump is { $trump }. And you?
    .home = With the Puur, the Nell and three aces you cannot miss 21.
    .maybe = “Eventuell” could leave you at home with this splendid hand.
lessons-coming-weak = Trump is { $trump } again. Will this hand make 21?
    .come = One small trump and no ace: you would very likely fall and write { $fall }.
    .maybe = Then you might have to play, and this hand is too weak even against one.
lessons-coming-maybe = Too thin against two, but fine against one. Say “eventuell”: you play only if the next player, Anna, stays home.
    .come = Then you might face both of them, with just one ace and one small trump.
    .home = Safe, but against one opponent this hand is worth a try.
lessons-coming-bound = Anna stays home, so you must play: “eventuell” binds you. The last speaker cannot say it.
lessons-coming-last = Another poor hand. But you speak last, and both are at home. What do you say?
    .home = With nobody against you, there are no tricks and you cannot fall.
lessons-coming-alone = Alone, you write the tens of the { $cards } points in your hand, and { $bonus } on top: { $written }.

## Zuger: Weis and Stöck

lessons-weis-values = A Weis earns extra points. A run of three counts { $three }, of four { $four }, of five { $five }, and so on up to { $nine }. Four of a kind count { $kind }; nines { $nines }, { $jack }s { $jacks }.
lessons-weis-cross = At Zuger one card may count twice: in a run and in a four. What is your Weis worth in all?
    .best = That is only the four kings. Your run counts as well.
    .once = The { $twice } counts in both, so the run has four cards: { $run }.
lessons-weis-announce = { $total }! Announce it before the first card is played.
    .silent = You may keep quiet, but you would give up { $total } points.
lessons-weis-valid = You name only your best Weis. Your { $best } beats Anna’s { $anna }, so you score all { $total } and she nothing. You show it after the first trick.
lessons-weis-stoeck = King and { $queen } of trump are Stöck. You played the king in the first trick. Now play the { $queen }.
    .later = Allowed: Stöck would come later. But play the { $queen } now, to see it.
lessons-weis-done = Stöck is called for you: { $stoeck }, whoever has the best Weis. Weis and Stöck count towards your 21.

## Zuger: bargaining

lessons-bargaining-even = Ben is at home. Two players may split the deal instead of playing, but only in the first trick. Your hand is middling: offer { $even } each.
    .other = You can offer that, but with even hands the custom is { $even } each.
lessons-bargaining-split = Anna accepts. You both write { $even }, and nobody risks a fall.
lessons-bargaining-halve = Anna offers { $even } each, but wants to keep her Weis of { $weis }. With even hands, good manners share it. Make that your counter-offer.
    .accept = Then Anna keeps the whole Weis. You may ask for half.
    .decline = Then the deal is played, and Anna scores her whole Weis.
    .kept = That still leaves Anna the whole Weis. Choose to halve it.
    .shares = Halving is right. Leave the shares at { $even } each.
lessons-bargaining-halved = { $even } and half the Weis, rounded down to { $half }: you both write { $written }.
lessons-bargaining-generous = You came on a Weis of { $weis }, with no trump at all. Be generous: give Anna { $more } of the { $whole } and keep the Weis, or split evenly and halve it.
    .other = That is not the custom. Either Anna gets { $more } and you keep the Weis, or you share both evenly.
lessons-bargaining-thanked = You write { $written } and Anna { $anna }. Such a player is welcome at any table.
lessons-bargaining-decline = Nobody has to split. Anna offers { $even } each, and you hold the Puur, the Nell and three aces. Your answer?
    .accept = This hand makes more than { $even }, and Anna may even fall.
    .counter = You could ask for more. But with these cards, simply say no and play.
lessons-bargaining-three = Three players may split in any trick, if all agree. Your only trump, the Puur, has made { $made }. Ben offers you { $share }. Your answer?
    .decline = With no trump and no ace left, you will hardly add to your { $made }. A share of { $share } is fair.
    .counter = Do not be greedy: { $share } is the custom for the bare Puur.
lessons-bargaining-done = You write { $written }. The others share the rest of the { $whole }: { $each } each. An odd point would go to a sharer who had the Puur.

## Zuger: the slate and the end

lessons-slate-four = With four at the table, the dealer gets no cards. This time you deal, so lean back.
lessons-slate-inherited = Whatever the others do, the dealer of four inherits { $inherited }. With three, nobody inherits.
lessons-slate-look = The slate has a column for each player, and a row for each deal.
lessons-slate-left = The target is { $target } a head. So the match ends when the three of you have { $all } in all. { $left } points are left to make.
lessons-slate-compel = With { $within } or fewer left, whoever is last may declare the deal obligatorisch: all must play. You are last. Take your chance!
    .waive = Then Anna could stay home and sit safely on her lead.
lessons-slate-compelled = Nobody is asked whether they come. Now even the leader can fall.
lessons-slate-last = Another match, with { $left } left to make. Anna offers you { $mine } and herself { $anna }. Accept, and see how it is written.
    .decline = No need to fight on: this offer wins you the match.
lessons-slate-done = Falls are written first, then a dealer of four, then the highest entry. After your { $mine }, only { $anna } were left for Anna. You win with { $total }!

## Zuger: the game for two

lessons-two-bessere = With two, an open card names trump: { $trump }. You each have three hidden cards, the Bessere. To take them, lay three away first. Pick three worthless ones.
    .keep = You may leave them. But you hold three cards that could only get better.
lessons-two-trump = Keep your trumps. Even the { $card } will be useful.
lessons-two-points = The { $card } counts { $points }. Lay away a card that counts nothing.
lessons-two-more = It is all three Bessere or none. Lay away the rest of your worthless cards.
lessons-two-come = You picked up the { $bessere }. Anna left hers. You are still free to stay home. Will you?
    .strong = With the Nell, more trumps and four aces, you come whatever Anna does.
lessons-two-rob = With the { $six } you may rob the open trump card, before you play. And it is the Puur!
    .missed = After the Weis it is too late to rob. Take the Puur first.
lessons-two-done = The Puur is yours. The rest is as with three, but some cards are out of play, so there are fewer points to win.

## Zuger mit Fabrik

lessons-fabrik-factors = With Fabrik, trump sets the stakes: { $first } ×{ $a }, { $second } ×{ $b }, { $third } ×{ $c }, { $fourth } ×{ $d }. The match goes to { $target }.
lessons-fabrik-sum = Trump is { $trump }, ×{ $factor }. Suppose you make { $made } card points. What do you write?
    .plain = That is the entry at plain Zuger. Now multiply it by { $factor }.
    .order = Round down to tens first, and multiply afterwards.
lessons-fabrik-careful = { $written }. You still need only 21, but a fall now writes { $fall }. Do you come with these cards?
    .risk = Two small trumps and no ace: too thin to risk { $fall }.
lessons-fabrik-compulsory = When { $trump } are trump, the stakes are lowest, but the deal is obligatorisch: nobody may stay home, not even with these cards.
lessons-fabrik-done = Each table agrees on its own factors, so ask before you sit down. Good cards!
lessons-stakes-split = Trump is { $trump }, ×{ $factor }. The higher the stakes, the more a sure thing is worth. Your hand is middling, and Anna offers { $even } each.
    .decline = Anna did not come with nothing. With even hands, a split is fair to both.
    .counter = Your hand is no better than hers, so { $even } each is fair.
lessons-stakes-written = Shares are multiplied too: { $even } × { $factor } = { $written }.
lessons-stakes-dealer = You deal for four, and trump is { $trump }, ×{ $factor }. What do you inherit?
    .multiplied = The usual { $plain } are multiplied by { $factor }, like everything on the slate.
lessons-stakes-done = Nobody dared to come, and you still write { $written }. Now you know Fabrik!
