## The slate itself

slate-title = Slate
slate-heading-deal = Deal
slate-heading-trump = Trump
slate-heading-total = Total
slate-start = Carried over
slate-deal = Deal { $number }
slate-deals = deals
slate-wins = wins
slate-out = out
slate-target = Target { $target }
    .par = Target: { $target } a head, { $together }{"\u00a0"}in{"\u00a0"}all
    .balanced = Plus and minus count from { $target }
slate-left = { $left } left to make
    .first = The leader needs { $left } more
slate-balance = plus or minus:
slate-blank = not entered yet
slate-waiting = waiting to be sent
slate-struck = struck:
slate-struck-out = struck out
slate-uncounted = after the end, not counted
slate-odd = odd figures
slate-no-change = no change
slate-history = The deals, the latest first

## Starting a slate

slate-new = New slate
slate-mine = My slates
    .waiting =
        { $count ->
            [one] One entry is waiting to be sent.
           *[other] { $count } entries are waiting to be sent.
        }
    .all = Show all { $count }
slate-names = Names, in the order of play
slate-player = Player { $number }
slate-move-up = Move { $name } up
slate-remove = Remove { $name }
slate-add-player = Add a player
slate-how-many = This game needs { $least } to { $most } names.
slate-first-dealer = Who deals first
slate-from-totals = Start from totals
    .hint = To go on from a chalk slate.
slate-rules-and-time = House rules and playing time
slate-start-writing = Start the slate
slate-import = Read a score sheet (CSV, xlsx)
    .drop = Start without it
slate-imported =
    { $count ->
        [one] { $file } has one deal, with these totals:
       *[other] { $file } has { $count } deals, with these totals:
    }

## Writing a deal

slate-write = Write
slate-write-deal = Write deal { $number }
slate-what-happened = What happened
slate-outcome-played = Played out
    .hint =
        { $playing ->
            [3] Card points in tricks. Two figures are enough: the slate fills in the third.
           *[other] Card points in tricks, without Weis and Stöck.
        }
slate-outcome-split = Split
    .hint =
        { $playing ->
            [3] One share, or who falls. The two left empty halve the rest.
           *[other] One share is enough. Leave both empty for an even split.
        }
slate-outcome-alone = Alone
    .hint = The card points of the twelve cards held.
slate-outcome-all-home = All at home
    .hint = Nobody came. A dealer of four still inherits.
slate-outcome-misdeal = Misdeal
    .hint = Nobody writes, and the next player deals.
slate-outcome-annulled = Annulled
    .hint = The Bessere were taken up wrongly. Nobody writes.
slate-outcome-written = Just figures
    .hint = The slate points as you would chalk them. “Falls” makes a figure minus.
slate-who = Who
slate-home = Home
slate-falls = Falls
slate-writes = { $name } writes
slate-weis = Weis
slate-weis-total = The Weis in all
slate-halve = The Weis is halved
slate-stoeck = Stöck
slate-puur = Puur
slate-neither = Neither
slate-dealer = Dealer
slate-compelled = Obligatorisch
    .hint = It was called, so everyone had to play.
slate-last = last deal
    .switch = Time is up: last deal
slate-order = The last deal is written in this order: { $names }.
slate-whole-numbers = Type whole numbers only, without a sign.
slate-no-preview = No signal. Save it now, and it is worked out later.
slate-who-pays = Tap who pays.
slate-who-scores = Tap who gets a stroke.
slate-who-holds = Tap who has { $hand }.
slate-pays = pays
slate-scores = scores
slate-knocked = Knocked?
slate-strike = Strike out
slate-undo = Undo
    .write = Deal { $number } is wiped from the slate.
    .correct = The last correction of deal { $number } is taken back.
    .amend = The last change to who is playing, or to the names, totals or rules, is taken back.
slate-being-undone = undo
slate-not-written = Not written.
slate-you-entered = Your entry for deal { $number }: { $entry }
slate-discard = Discard mine
slate-further-deal = It is a further deal
slate-correct-anyway = Correct it anyway
slate-change = Change it
slate-correct-row = Correct deal { $number }
slate-still-running = If the match is not over, correct the deal that is wrong. Your entry is then written after it.

## Round the slate

slate-may-compel =
    { $count ->
        [one] { $names } may call obligatorisch.
       *[other] { $names } may each call obligatorisch.
    }
slate-minutes-left =
    { $minutes ->
        [one] The last minute of playing time
       *[other] { $minutes } minutes left to play
    }
slate-offline = No signal. Your entries are kept on this device.
    .following = No signal. The slate may be behind.
slate-entries-waiting =
    { $count ->
        [one] One entry is waiting, and is not in the totals yet.
       *[other] { $count } entries are waiting, and are not in the totals yet.
    }
slate-following = You are following this slate.
slate-entries-unsent =
    { $count ->
        [one] One entry is in the totals here, and has not reached the server yet.
       *[other] { $count } entries are in the totals here, and have not reached the server yet.
    }
slate-not-here = This slate is not kept on this device. It opens by itself as soon as there is a signal.
slate-gone = There is no such slate. The link may be incomplete, or the slate was deleted.
slate-rematch = Rematch
slate-rematch-here = No signal, so the rematch needs a new slate on this device.
slate-to-rematch = To the rematch
slate-menu = More
slate-invite = Let others follow
    .about = Whoever opens this sees the slate as you write, but cannot write on it.
slate-to-server = This slate is on this device only. For others to follow it, it has to be on a server.
    .copy = You then go on writing there, and this one stays here as it is.
    .taken = You have taken this slate to a server. What you write here does not reach it.
slate-bring = Put it on this server
    .about =
        { $count ->
            [0] The slate goes
            [one] The slate goes with its one deal
           *[other] The slate goes with its { $count } deals
        } onto this server. You go on writing there, and others can follow by a link.
    .damaged = This link is incomplete. Go back to the slate, and try again.
slate-hand-over = Hand over the chalk
    .about = The first device that takes the chalk from this link writes from then on.
slate-keep-writing = I go on writing too
slate-private-link = My private link
    .about = With this link you can write on this slate from any other phone or browser. Send it to yourself, in case this one gives out.
    .warning = Whoever has this link can write on the slate, and delete it.
slate-chalk-link = Link for the chalk
slate-chalk-qr = QR code of the link for the chalk
slate-take-chalk = Take the chalk
    .about = You have been offered the chalk: with it, you write on this slate.
slate-only-follow = Only follow
slate-lineup = Who is playing
    .about = Players can come and go between two deals. All that is written stays.
    .leaves = Leaves
    .leaves-name = { $name } leaves
    .returns = Is back
    .returns-name = { $name } is back
    .full = The table is full. Somebody has to leave before another can join.
    .newcomer = Somebody joins
    .after = Sits after
    .start = Starts from
    .start-hint = The others’ average is { $mean }. The match goes on to the target among all at the table.
    .lowest = A latecomer starts with the lowest score of those still in.
    .add = Add from deal { $number }
    .waiting = This can be changed once the waiting entries have been sent.
slate-came = { $name } joins with { $score }
slate-went = { $name } leaves with { $score }
slate-gone-home = has left
slate-never-played = no deal
slate-left-and-over = That has ended the match. Undo takes it back.
slate-lineup-changed = Somebody has come or gone meanwhile. Check who is playing.
slate-totals-differ = A rule has been corrected since the last entry. The totals then were: { $totals }.
slate-amend = Names, totals and rules
    .about = Every deal is worked out again under the new rules.
slate-end = End the match here
    .warning = The deal written last becomes the final one, and the totals decide. You can undo this.
slate-print = Print
slate-export = Save as CSV
slate-export-waiting =
    { $count ->
        [one] One entry was still waiting on the device, and is not in this file.
       *[other] { $count } entries were still waiting on the device, and are not in this file.
    }
slate-export-winners = Won by: { $names }
slate-export-dealer = Next to deal: { $name }
slate-export-joins = Joins
slate-export-code = Kartentisch opens this slate again from the code below. Please leave it as it is.
slate-export-read = This is a saved slate. It opens as it was, with its game and house rules.
slate-export-retyped =
    { $count ->
        [one] This is a saved slate. The figures of one deal were changed in the file, and are taken as a correction.
       *[other] This is a saved slate. The figures of { $count } deals were changed in the file, and are taken as corrections.
    }
slate-export-does-not-fit = This saved slate was changed in a way that does not fit its totals, or who came and went. Open the file as it was saved, and correct the deals on the slate.
slate-export-edited = This file was changed after it was saved. Its figures count as they stand; how they came about is lost.
slate-export-damaged = The code at the foot of this file is damaged. Only the figures are read: set the game, the house rules and the first dealer again.
slate-export-early = This looks like a slate saved by an earlier Kartentisch, which kept only the figures. Set the game, the house rules (above all the target or the lives) and the first dealer again.
slate-delete = Delete the slate
    .warning = It is deleted for everyone, and cannot be brought back.
    .here = It is on this device only, and cannot be brought back.

## Why something cannot be written

slate-row-taken = Somebody else has written this deal already.
slate-row-gap = A deal before this one is missing from the slate.
slate-row-changed = This row has been changed in the meantime.
slate-not-the-last-mark = That is no longer the last entry, so it was not undone.
slate-match-over = The match is over. Its rows can still be corrected.
slate-too-many-rows = A slate has room for { $limit } deals.
slate-full = This slate has had { $limit } entries, which is the limit. Start a new one from its totals.
slate-other-game = That deal belongs to another game.
slate-other-table = The kind of game cannot change, and players come and go under “Who is playing”.
slate-dealer-is-written = Deal { $number } is written with { $name } as its dealer, and the later deals follow from there. To change that, tap the deal and correct its dealer.
slate-bad-lineups = The line-ups do not fit the names, the first dealer or the deals on this slate.
slate-too-many-players = A slate has room for { $names } players, and for { $changes } comings and goings.
slate-not-at-the-table = { $name } was not at the table for this deal.
slate-row-does-not-fit = Deal { $number } does not fit these rules. Correct it first.
slate-bad-rules = These settings do not work: { $problem }.
slate-bad-start = The match cannot go on from these totals: it would be over already, or they do not fit the house rules. Check the target or the lives.
slate-bad-deals = A match can be set to between 1 and { $limit } deals.
slate-bad-minutes = The playing time is 1 to { $limit } minutes.
slate-newer-format = This slate was written by a newer Kartentisch. Please update the server.
slate-no-chalk = This device does not have the chalk. Ask the scribe to hand it over.
slate-chalk-link-used = This link for the chalk has been used or replaced. Ask the scribe for a new one.
slate-no-such-seat = The seats are numbered 0 to { $last }.
slate-annulled-for-two = Only a deal for two can be annulled.
slate-trump-missing = Choose trump.
slate-dealer-missing = With four players, a deal must name its dealer.
slate-dealer-has-no-cards = { $name } dealt and had no cards.
slate-figure-for-each-seat = There must be { $seats } figures, one for each seat. If somebody has joined meanwhile, change the entry.
slate-figure-too-large = No figure can be larger than { $limit }.
slate-figure-missing = The figure for { $name } is still missing.
slate-figure-negative = The figure for { $name } cannot be below 0.
slate-fall-follows-from-points = In this kind of deal, give the card points. The slate works out who falls.
slate-one-plays-alone = Choose the one player who came.
slate-two-must-play = At least two must have played. Otherwise it is “Alone” or “All at home”.
slate-too-many-points = That makes { $sum }, but a deal has only { $limit } points.
slate-holder-did-not-play = { $name } did not play, so has no Weis or Stöck.
slate-weis-out-of-range = A Weis is worth 0 to { $limit }.
slate-weis-incomplete = Give both the Weis and who holds it.
slate-no-stoeck = This table plays without Stöck.
slate-share-missing = Give one player’s share, or who falls. The other two halve the rest.
slate-no-rest = Nothing is left of the { $whole }. Give every share.
slate-puur-missing = There is an odd point. Who was dealt the Puur?
slate-nobody-to-halve = The Weis can only be halved between two who share.
slate-nobody-picked = Name each player concerned once, and at least one.
slate-no-special-hand = At this table that hand does not make everyone pay. Tap who pays or scores.
slate-one-fire = Only one player can hold three aces.

## Odd, but written

slate-more-than-left = That is more than the { $left } left to make.
slate-compelled-early = It was too early to call obligatorisch.
slate-home-though-compulsory = Nobody may stay home in this deal.
slate-odd-weis = No Weis adds up to { $weis }.
slate-points-missing = That makes { $sum }, but three players share { $limit }.
slate-too-few-for-two = That makes { $sum }, but two players make at least { $limit }.
slate-too-many-for-one = Twelve cards hold { $limit } at most, not { $sum }.
slate-split-without-bargaining = This table’s rules have no splitting.
slate-odd-split = An unusual split: the shares make { $sum }, and the rules divide { $whole }.
slate-odd-halving = By the rules a Weis is halved only if a sharer holds it and nobody falls.
slate-out-of-turn = It was { $turn } who was to deal, not { $name }. Check the dealer.
slate-rule-changed = A rule has been corrected, and this deal no longer fits it. It counts as it was written.
slate-rule-changed-no-figures = A rule has been corrected, and this deal no longer fits it. Please enter it again.
slate-already-out = { $name } was out already.
slate-after-the-end = The match was over before this row. It counts all the same.
slate-doubled = the knocker pays double
slate-spared = everyone would be out, so nobody pays

## Score sheets that cannot be read

# With the names down the side, a deal is a column and a player is a row.
slate-sheet-line =
    { $names ->
        [side] Column { $letter } (“{ $text }”)
       *[top] Row { $row } (“{ $text }”)
    }
slate-sheet-across =
    { $names ->
        [side] Row { $row } (“{ $text }”)
       *[top] Column { $letter } (“{ $text }”)
    }
slate-sheet-cell = Row { $row }, column { $column } ({ $letter }, { $name })
slate-sheet-too-large = The file is larger than { $megabytes } MB, which is the limit for a score sheet.
slate-sheet-unpacks-too-large = The workbook unpacks to more than { $megabytes } MB, which is the limit for a score sheet.
slate-sheet-too-many-entries = The sheet is too large for a slate: it has more than { $limit } filled cells.
slate-sheet-too-many-cells = The sheet is too large: the limit is { $rows } rows and { $columns } columns.
slate-sheet-not-a-sheet = This file is damaged, or is not CSV, TSV or xlsx, nor ods or xls; save the sheet as one of those.
slate-sheet-empty = The sheet is empty; it needs a row of names, then a row of points for each deal.
slate-sheet-no-names = The sheet has no row with at least two names above its points; add one.
slate-sheet-too-few-names = { slate-sheet-line } should name at least two players, each with their points.
slate-sheet-sideways = { slate-sheet-line } numbers deals where the names belong; give each player a column, and put an apostrophe before names that are numbers.
slate-sheet-open-quote = Row { $row } opens a quotation mark that is never closed; close or remove it.
slate-sheet-bad-cell = { slate-sheet-cell }: “{ $text }” cannot be read; write a whole number, or a dash for “at home”.
slate-sheet-formula = { slate-sheet-cell }: “{ $text }” is a formula without a result; open the file in a spreadsheet and save it again.
slate-sheet-no-name = Row { $row }, column { $column } ({ $letter }): “{ $text }” stands under no name; add a name or remove it.
slate-sheet-wrong-total = { slate-sheet-cell }: the total “{ $text }” is wrong, since the { $names ->
        [side] row
       *[top] column
    } adds up to { $sum }; correct it, or number the deals if this one is a deal.
slate-sheet-wrong-row-total = Row { $row }, column { $column } ({ $letter }): the total “{ $text }” is wrong, since the { $names ->
        [side] column
       *[top] row
    } adds up to { $sum }; correct it, or change the heading if it is a player’s name.
slate-sheet-mixed-signs = The signs in this sheet do not fit the game: strokes are plus, and lives paid are either all minus or all plus.
slate-sheet-wrong-running-total = { slate-sheet-cell }: the running total “{ $text }” is wrong, since the deals so far add up to { $sum }; correct the one or the other.
slate-sheet-wrong-standing = { slate-sheet-cell }: the total “{ $text }” is wrong, since the last deal left { $sum }; correct it.
slate-sheet-against-lives-left = { slate-sheet-cell }: the sheet seems to hold the lives left, but “{ $text }” is more than before; correct it.
slate-sheet-against-running-totals = { slate-sheet-cell }: the sheet seems to hold running totals, but “{ $text }” is less than before; correct it.
slate-sheet-fall-without-trump = { slate-sheet-cell }: what “{ $text }” costs depends on the trump; write the figure, or add a column “Trump”.
slate-sheet-not-aligned = Row { $row } (“{ $text }”) has a gap, and it is not clear whose; put each figure under its name, or a dash for “at home”.
slate-sheet-no-names-down-the-side = The sheet has no column of names with their points to the right.
slate-sheet-no-lives = This game is not scored in lives.
slate-sheet-choices-clash = A sheet cannot be read both as { $one } and as { $other }.
slate-sheet-paid-when-out = { slate-sheet-cell }: this player is already out and cannot pay, so the sheet decides no match; check the figures, and the lives in the house rules.
slate-sheet-impossible = { slate-sheet-line } cannot come from one deal of this game, and nor can most of the others, so the sheet decides no match; check the game and the figures.

## Which reading was taken and why, and the others on offer

slate-sheet-taken =
    { $choice ->
        [names-on-top] The names were taken from the top
        [names-down-the-side] The names were taken from down the side
        [running-totals] The figures were read as running totals
        [lives-left] The figures were read as lives left
        [all-columns] Everything with a name was taken for a player
        [sure-columns] What only counts or adds up the rest was not taken for a player
       *[by-deal] The figures were added up deal by deal
    }
slate-sheet-read-as-asked = { slate-sheet-taken }, as you asked.
slate-sheet-read-usual = { slate-sheet-taken }, as is usual, but another reading fits too.
slate-sheet-read-fits-better = { slate-sheet-taken }, since the deals fit the rules better that way.
slate-sheet-read-names-stand-there = { slate-sheet-taken }, since the headings and figures fit best that way.
slate-sheet-read-totals-agree = { slate-sheet-taken }, since only then are the sheet’s own totals right.
slate-sheet-read-no-deal = { slate-sheet-taken }. { slate-sheet-line } could hardly come from one deal, while the steps between the figures can.
slate-sheet-step-is-no-deal = { slate-sheet-line }: the step to these figures fits no deal; check it for a slip.
slate-sheet-offer =
    { $choice ->
        [names-on-top] Take the names from the top
        [names-down-the-side] Take the names from down the side
        [running-totals] Read as running totals
        [lives-left] Read as lives left
        [all-rows] Count the doubtful figures as deals
        [sure-rows] Leave the doubtful figures out
        [all-columns] Take every name for a player
        [sure-columns] Leave out what only counts or adds up
       *[by-deal] Add up deal by deal
    }
slate-sheet-offer-flag = { slate-sheet-offer } with { $flag }, which gives { $totals }.

## What the reader left out or took for granted

slate-sheet-encoding = The file does not say how its letters are encoded, and was read as { $encoding }.
slate-sheet-other-sheets = The sheet “{ $read }” was read, and “{ $others }” was not.
slate-sheet-title = { slate-sheet-line } was taken for a title.
slate-sheet-names-moved = The first column was taken for the deals’ numbers, and the names for the columns after it.
slate-sheet-column-numbering = { slate-sheet-across } numbers the deals, and was not added.
slate-sheet-column-totals = { slate-sheet-across } holds totals, and was checked, not added.
slate-sheet-column-other = { slate-sheet-across } holds no points, and was left out.
slate-sheet-column-is-player = { slate-sheet-across } was taken for a player.
slate-sheet-row-left-out = { slate-sheet-line } is no deal, and was left out.
slate-sheet-totals-checked = { slate-sheet-line } holds the totals, and was checked, not added.
slate-sheet-totals-unchecked = { slate-sheet-line } holds the totals and was not added; not every total is there to be checked.
slate-sheet-row-like-totals = { slate-sheet-line } equals the sums above it, but was counted as a deal; label it “Total” if it is none.
slate-sheet-column-falls = { slate-sheet-across } marks the falls, and was not added.
slate-sheet-row-counted = { slate-sheet-line } is not labelled like the deals, but was counted as one.
slate-sheet-short-row = Row { $row } (“{ $text }”) has too few figures, and they were given to the first names.
slate-sheet-cell-fall = { slate-sheet-cell }: “{ $text }” was read as a fall, { $figure }.
slate-sheet-cell-home = { slate-sheet-cell }: “{ $text }” was read as “at home”; if it marks a fall, write the minus instead.
slate-sheet-cell-latecomer = { slate-sheet-cell }: this player came late, and starts from { $figure }.
slate-sheet-like-lives = These figures look like lives or strokes, but were added up as points of Zuger; choose the game that was played.
slate-sheet-cell-worked-out = { slate-sheet-cell }: “{ $text }” was read as { $figure }.
slate-sheet-fall-not-written = Row { $row }, column { $column } ({ $letter }): “{ $text }” marks a fall, but nobody has a minus in that deal; nothing was taken off.
slate-sheet-more-lives = The sheet starts with { word-plain-lives }; set that in the house rules.
slate-sheet-many-names = The sheet has { $count } players, but this game seats { $limit } at most.
slate-sheet-first-row-lives = The first row was taken for the lives at the start.
slate-sheet-lives-paid = Each figure was taken for lives paid.
slate-sheet-more-notes =
    { $count ->
        [one] There is one more note like these.
       *[other] There are { $count } more notes like these.
    }
