error-not-found = There is nothing here. The link may be incomplete, or the table was deleted.
error-wrong-method = This address does not take that method.
error-bad-request = The request cannot be read: { $problem }.
error-bad-rules = { $problem }
error-bad-name = A name has 1 to { $limit } characters, at least one of them visible.
error-too-large = That is too much at once. The limit is { $kilobytes } kB.
error-too-fast = That was too fast. Try again in { $seconds } s.
error-too-many-tables = Too many new tables have come from your address. Try again in { $seconds } s.
error-too-many-guesses = Too many wrong codes. Use the link, or try again in { $seconds } s.
error-too-many-onlookers = This table already has { $limit } onlookers, which is the limit.
error-too-many-requests = { $limit } people are already waiting for the table's answer.
error-unknown-code = No table has this code. It has { $digits } digits.
error-try-again = The server cannot reach its database just now. Please try again.
error-disk-full = The server's disk is full, so this was not saved. Try again when there is room.
error-store-damaged = The server's database is damaged, and trying again will not help. Please tell whoever runs the server; they need to restore a backup.
error-store-locked = Another program has locked the server's database, so this was not saved. Whoever runs the server needs to close it.
error-store-read-only = The server may not write to its database, so this was not saved. Please tell whoever runs the server.
error-stopping = The server is being stopped. Try again when it is back.
error-took-too-long = That was given up after { $limit } s. Try again when the server is less busy.
error-sheets-busy = The server is busy with other score sheets. Try again in a moment.
error-server-fault = Something went wrong on the server.
error-no-token = Only a player at this table can do that. A player sends “Authorization: Bearer TOKEN”.
error-unknown-token = This device has no seat here, or the seat has moved to another device.
error-unknown-key = This private link is no longer valid. Ask the table for your seat.
error-not-seated = You have no seat at this table yet.
error-not-your-seat = That is not your seat.
error-not-your-turn = It is not your turn.
error-not-host = Only { $name }, who sat down first, can delete this table.
error-no-human = At least one seat must be for a human.
error-no-such-seat = This table's seats are numbered 0 to { $last }, and each can be named once.
error-no-such-request = That request has been answered or withdrawn already.
error-not-your-request = Only the device that asked can withdraw this request.
error-owner-is-here = { $name } is still here, so only { $name } can allow that.
error-asker-gone = That device has gone, and another is waiting for the same seat.
error-key-in-use = That key belongs to another device.
error-no-free-seat = No seat is free.
error-seat-taken = That seat is taken.
error-table-full = This game has room for { $limit } players only.
error-seats-free = A seat is still free. Wait for its player, give it to a bot, or remove it.
error-not-started = The match has not started yet.
error-lobby-only = Seats and rules can only be changed before a match.
error-table-changed = The table has just changed. Have a look, and try again.
error-match-running = The match is still running.
error-match-over = The match is over.
error-no-such-record = This table has no such finished match.
error-stale-step = The table has moved on, so that move was not made.
error-illegal-move = That move is not allowed now.
error-practice-alone = A practice table is for one human against bots.
error-people-still-in = Somebody is still playing, so the match cannot be skipped.
error-practice-only = Moves can be taken back only in practice against bots.
error-nothing-to-undo = There is no move of yours to take back.
error-bot-seat = A bot plays there already.
error-still-here = { $name } is still here. A bot can stand in once { $name } is away or has kept the table waiting for a minute.
error-not-this-computer = Only Kartentisch's own page, on the computer that it runs on, can open or close the home network.
error-no-such-address = This computer does not have that address, or has it no longer.
error-cannot-listen = { $address } cannot be opened. Another program may be using it, or a security program may forbid it.
error-no-such-lesson = There is no such lesson.
error-hint-too-late = The table has moved on, so that hint is no longer needed.
error-no-hints = This table plays without hints.
error-coach-waking = The coach is still getting ready. After an installation that takes about a minute.
error-coach-unavailable = The coach could not start on this server, so there are no hints and no moves are judged. Whoever runs the server finds the cause in its log.
error-coach-busy = The coach is busy. Try again in a moment.
error-bad-record =
    { $fault ->
        [foreign] This file is not a match saved by Kartentisch.
        [newer] This match was saved by a newer Kartentisch, and opens only there.
        [damaged] This match cannot be opened: line { $line } of the file is damaged.
        [rules] This match cannot be opened: line { $line } of the file breaks the rules.
        [too-long] This match is too long to review here. The command “kartentisch review” can do it.
        [no-such-place] This match has no such seat, deal or move.
       *[other] This match cannot be gone through.
    }

## On the device

error-server-only = That needs a server, and this is on your device only.
error-server-only-master = The master plays only at a table on a server. Choose another bot here.
error-server-only-workbook = Reading a workbook needs a server. Save the sheet as CSV, and it opens here.
error-device-full = This device has no room left, so that was not saved. Free some storage, or delete old tables.
error-device-blocked = This browser does not let Kartentisch save anything. Allow site data, or leave the private window.
error-device-newer = A newer Kartentisch has saved here. Close all of its tabs, and open it again.
error-device-other-tab = Kartentisch is open in another tab. Tap anywhere to go on here.
error-device-memory = This device has too little memory free to run the game. Close other tabs and apps, and try again.
error-device-browser = This browser is too old to run the game on the device. Update it, or use another.
error-device-download = The game could not be fetched. Try again when you have a signal.
error-device-fault = Something went wrong in the game on this device. What you had played is saved.
error-bad-backup =
    { $fault ->
        [foreign] This file is not a backup of Kartentisch. Nothing was changed.
        [newer] This backup was made by a newer Kartentisch, and opens only there. Nothing was changed.
       *[damaged] This backup is damaged or incomplete. Nothing was changed.
    }
