### Tournaments and seasons. `$kind` is `tournament` or `season`.

## Setting one up

events-mine = My tournaments and seasons
    .organiser = You are the organiser
    .remove = Remove { $title } from the list
events-new = Start a new one
events-kind = What is it to be?
    .tournament = Tournament
    .season = Season
    .tournament-hint = Several rounds on one day, each at newly drawn tables.
    .season-hint = Many evenings, each with whoever comes.
events-untitled =
    { $kind ->
        [season] { $game } season
       *[tournament] { $game } tournament
    }
events-title = Title
events-names = Names
    .hint = One to a line. You can paste a list, also from a spreadsheet.
    .file = Read a file
    .show = Show the names as they were read
events-name-count =
    { $count ->
        [one] 1 name
       *[other] { $count } names
    }
events-rounds = Rounds
    .hint = In a round, each table plays one match.
events-best = Results that count
    .all = All
    .season = Whoever has played fewer evenings than count ranks after the others.
    .some = Each player’s best { $best }
    .one = Each player’s best
events-size-field = Players at a table
events-more = House rules, table size and playing online
events-online = Play online
    .hint = Everybody plays on their own screen, without real cards.
events-start =
    { $kind ->
        [season] Start the season
       *[tournament] Draw the tables
    }

## The event's page

events-page = Tournament or season
events-gone = This tournament or season does not exist, or has been deleted.
events-offline = No connection. This is how things last stood.
events-tables = Tables
events-ranking = Ranking
    .final = Final ranking
    .none = There are no results yet.
    .without = No result yet
    .best = Each player’s best { $best } count. Results in brackets do not.
    .ties = Of equal totals, the one with the highest single result is ahead, then the next, also one in brackets.
    .dropped = does not count
events-short =
    { $count ->
        [one] only 1 result
       *[other] only { $count } results
    }
events-column =
    .place = Place
    .name = Name
    .total = Total
    .best = Total of the best { $best }
    .played = Results
    .round =
        { $kind ->
            [season] Evening
           *[tournament] Round
        }
    .table = Table
    .seat = Seat
    .score = Score
    .result = Result
events-round-choice = Show the tables of
    .earlier = Earlier
    .later = Later
events-progress = { $finished } of { $tables } finished
events-status =
    .waiting = Not finished
    .playing = Playing
    .finished = Finished
events-seat-order = The names are in seat order, and the first deals first.
events-no-evening = No evening has been drawn yet.
events-first-steps = Give each table its code: print the score sheets, or let one player scan it here. A table without a phone hands in its sheet, and you type the totals.
    .device = Print the score sheets. When a table hands in its sheet, type the totals. You can also keep a table’s slate on this device.
    .online = Send each table its link. It is under “Code”.
events-keep-link = Keep your private link somewhere safe. With it you are the organiser on any device.
events-follow = Follow
events-new-evening = New evening
events-who = Somebody comes or leaves
events-projector = Projector
    .full = Full screen
    .scan = Follow on your phone
    .page = Page { $number } of { $pages }
events-invite = Let others follow
    .about = With this link anybody can see the tables and the ranking, and change nothing.
    .device = This one is kept on this device alone. For the tables’ phones and for followers, start it on a server.
events-menu = More
events-link = Organiser’s private link
    .about = Whoever opens this link can change everything, also on another device. Send it only to yourself and to those who help you.
    .take = Be the organiser on this device
    .opens = This private link makes you the organiser.
    .wrong = This private link is incomplete or belongs to something else.
events-settings = Title and rules
    .about = Tables that have begun keep their rules.
events-export =
    .csv = Save as CSV
    .xlsx = Save for Excel (xlsx)
events-season =
    .previous = The season before
    .next = The next season
    .begin = Begin the next season
    .about = It starts with the same members and rules, and no results. This one stays, and each leads to the other.
events-delete = Delete
    .warning = The ranking and all of its tables’ slates are deleted for everybody. This cannot be undone.

## Who is here

events-attendance = Who is here?
    .everybody = Everybody
    .nobody = Nobody
    .count = Here: { $count }
    .newcomer = Somebody new
    .add = Add
    .from = First round to draw again
    .none = Do not draw again
    .paper = If this round is being played on paper already, choose the next one.
    .stray = A table of round { $number } has begun already. If that was a mistake, clear it there, under Totals.
    .substitute = For a substitute who takes over a place and its results, tap the name in the ranking instead.
    .draw = Draw the tables
    .redraw = Draw again from round { $number }
    .remove = Remove this evening
    .redrawn = The tables have been drawn again. Plans and sheets that were printed for them are out of date.

## A table

events-code = Code
    .of = Code of table { $number }
    .about = Whoever scans this can write for this table, and for no other.
    .online = Send this link to the players of this table. Each takes their seat there.
    .link = This table’s link
    .play-online = Let this table play online instead
    .play-slate = Let this table use a slate instead
events-slate = Open the slate
    .of = Slate of table { $number }
events-totals = Totals
    .of = Totals of table { $number }
    .about = Type each player’s total from the sheet.
    .lives = Choose the lives that each has left, or in which order they went out. Two who went out together get the same.
    .override = Totals that you type go before this table’s own.
    .take-back = Take the typed totals back
    .minus = Plus or minus for { $name }
    .missing = The total of { $name } is missing, or is not a whole number.
    .unchosen = Nothing is chosen for { $name } yet.
    .choose = Choose …
events-out =
    { $number ->
        [1] Out first
        [2] Out second
        [3] Out third
       *[other] Out { $number }th
    }
events-clear = Clear this table
    .warning = Its result and all that it has written or played are deleted. The same players can then begin again.
events-door =
    .slate = Is this your table? One of you keeps the score.
    .write = Keep the score
    .online = Tap your name to take your seat.
    .as = I am { $name }
    .go = Go to the table
    .typed = The organiser has typed this table’s totals already. What you write or play here does not count.
    .finished = This table has finished. The next match has a code of its own.
    .begun = This table’s slate is open already. It is enough that one of you writes.
    .taken = Somebody has sat down as { $name } already. Whoever tapped the wrong name can get up again before the deal. If it was you, go to the table: once the cards are dealt, you can get your seat back there.
    .early = An earlier round is not finished yet. Check that this is the right sheet.

## A player

events-player =
    .standing = Place { $place } with { $total }
    .with = with { $names }
    .nothing = Has not been drawn for a table yet.
    .rename = Correct the name, or name a substitute
    .substitute = A substitute takes over this place and its results. A table that has begun goes on showing the old name.

## Printing

events-print = Print
    .what = What to print
    .plan = Table plan
    .sheets = Score sheets
    .ranking = Ranking
    .coming = This and all later rounds
    .scan = Scan this to keep the score on a phone. Or write here, and hand the sheet in.
    .scan-online = Scan this to take your seat.
    .hand-in = Write here, and hand the sheet in.
    .no-codes = The sheets have no QR codes, since phones cannot reach this computer yet.
    .deal = Deal
    .deals-first = deals first
    .lives-left = Lives left
    .out = Out as no.

## A list of names

events-list-too-large = A list of names may have { $megabytes } MB at most.
events-list-unreadable = This file cannot be read as a list of names. Save it as text, CSV or xlsx.
events-list-columns = Line { $line } could be several names or one: “{ $text }”. Put one name on each line, or write “Name” above the column of names.
events-list-left-out = Line { $line } is not taken for a name: “{ $text }”.
events-list-doubted = Line { $line } is taken for a name: “{ $text }”. Delete it if it is not one.
events-list-joined = Two parts on a line are taken for one name, as in line { $line }: “{ $text }”.
events-list-beside = Figures and addresses beside the names are left out, as in line { $line }: “{ $text }”.
events-list-twice = “{ $name }” is on the list more than once. This one is called “{ $second }”.
events-list-more-notes = Further notes: { $count }.

## Refusals

events-too-few = A table needs at least { $least } players. Put one name on each line.
events-too-few-here = A table needs at least { $least } players. Tick those who are here.
events-too-many-players = There is room for { $limit } players, and these are { $count }.
events-too-many-rounds = There is room for { $limit } rounds or evenings.
events-size = In this game a table seats { $least } to { $most }.
events-bad-best = Between 1 and { $limit } of the best results can count.
events-bad-name = “{ $name }” cannot be a name: a name has 1 to { $limit } characters.
events-name-taken = “{ $name }” is on the list already. If this is somebody else, add the surname.
events-title-long = A title has at most { $limit } characters.
events-other-scoring = Lives and strokes cannot be mixed in one ranking, and play has begun.
events-round-begun =
    { $kind ->
        [season] Evening { $number } has begun, and cannot be drawn again.
       *[tournament] Round { $number } has begun, so only later rounds can be drawn again.
    }
events-changed = Something was changed on another device just now. Close this, have a look, and try again.
events-redrawn = This table has just been drawn again. Have a look at who sits there now.
events-no-such-round = There is no such round or evening.
events-no-such-table = This table is not in the draw, or not any more. Ask the organiser.
events-no-such-player = There is no such player.
events-totals-count = This table needs a total for each of its { $count } seats.
events-totals-large = A total can be { $limit } at most.
events-totals-strokes = Nobody can have fewer than 0 strokes.
events-totals-lives = Each has { $least } to { $most } lives left, or is out.
events-totals-all-out = At least one player must still be in.
events-not-organiser = Only the organiser can do this. Open the private link on this device.
events-wrong-code = This code does not open this table. Ask the organiser for the right one.
events-full = There is no room for more than { $limit } changes.
events-newer-format = This was made by a newer Kartentisch. Please update.

## The terminal

events-no-rounds = --rounds must be at least 1.
events-no-best = --best must be at least 1.
events-sheets-differ = { $one } and { $other } are scored in different ways, and cannot be in one ranking. Name the game with --game.
events-sheets-namesakes = “{ $one }” and “{ $other }” are counted as two players.
events-sheets-twice = { $file } is named more than once, and counts each time.
events-sheets-blank = { $file } has no deals, and counts as a tie.
events-signed = { $sign }{ NUMBER($total, maximumFractionDigits: 2) }
