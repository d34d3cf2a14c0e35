## Controls that every screen uses

shell-back = Back
shell-close = Close
shell-cancel = Cancel
shell-save = Save
shell-done = Done
shell-retry = Try again
shell-home = To the first screen
shell-loading = Loading …
shell-less = { $label }: less
shell-more = { $label }: more
shell-send-link = Send link
shell-copy-link = Copy link
shell-copied = The link is copied.
shell-copy-by-hand = The link is selected. Press and hold it to copy it.

## Things that go wrong

shell-load-failed = This part could not be loaded. Check your connection.
shell-fault-title = Something went wrong
shell-fault = That did not work. Your game is safe: please load the page again.
shell-not-found-title = Nothing here
shell-not-found = There is no page at this address. Perhaps the link was cut short.
shell-error-unreachable = The server cannot be reached just now. Please try again in a moment.
shell-error-was-unreachable = No answer came. The connection is back: see whether it worked, and if not, try again.
shell-error-refused = The server refused that (error { $status }).

## The first screen

shell-tagline = Play, score and learn. No account needed.
shell-ways = Besides playing
shell-slate = Slate
shell-learn = Learn
shell-referee = Referee
shell-review = Open a saved match
    .hint = See every card, and where it was won or lost.
shell-play-now = Play now
shell-with-friends = With friends
    .about = Open a table, then invite the others by link, QR code or short code. You can also share this device.
    .here = Open a table, add the others, and pass this device round. The cards are covered between turns.
shell-rules-of = Rules of { $game }
shell-against-bots = { $game } against bots
shell-game-with-friends = { $game } with friends
shell-open-table = Open a table
shell-players = Players
    .hint =
        { $bots ->
            [one] You and one bot
           *[other] You and { $bots } bots
        }
shell-level = How well the bots play
shell-guest = Guest
shell-invited = Invited?
    .about = Type the short code that the table reads out to you.
    .elsewhere = Open the link that you were sent, or type the short code on the server.
    .by-link = Open the link that you were sent, or scan the table’s QR code with your camera.
shell-code = Short code
shell-code-join = Join
shell-code-missing = Type the digits of the code first.
shell-my-tables = My tables
    .all = Show all { $count }
shell-your-turn = Your turn
shell-status-turn = { $name } is to play
shell-status-lobby = Not started yet
shell-status-lost = No longer on this device
shell-status-with = with { $names }
shell-forget = Remove from the list
    .of = Remove { $game } from the list
    .warning = This device forgets your seat. To come back you need your private link, or the other players’ approval.

## The way in

shell-table = Table
shell-name = Your name
shell-name-other = Name
shell-name-missing = Type a name first.
shell-door = You are invited
shell-door-late = They are already playing
shell-door-present = At the table: { $names }.
shell-door-full = There is no seat for another player, but you can watch.
shell-sit-down = Sit down
shell-ask = Ask to join
shell-place = Where would you like to sit?
shell-place-new =
    { $when ->
        [deal] A new seat, from the next deal
        [rematch] A new seat, from the rematch
       *[now] A new seat at the table
    }
shell-place-bot = Take over from the bot { $name }
shell-watch = Just watch
shell-watching = You are watching.
shell-join-in = Join in
shell-return = I already have a seat here
    .about = Once somebody at the table agrees, you go on with your own cards.
    .as = I am { $name }
shell-back-again = Back again?
shell-welcome-back = Welcome back
shell-regain =
    .about = This private link brings your seat here. The device that you used before loses it.
    .as = Play on this device as { $name }
    .beside = { $names } { $count ->
            [one] stays
           *[other] stay
        } on this device too. Between turns a cover hides the cards.
    .table = To the table
    .not-mine = This is not my link
shell-seat-moved = The seat of { $name } has moved to another device.
    .allowed = { $name } now plays on another device. { $names } allowed it.
    .fine = All right
shell-seat-gone = You no longer have a seat at this table.
shell-seat-taken-back = This seat has been taken back with its earlier private link. You can ask the table for it.
shell-request-waiting = The table has been asked. Meanwhile you can watch.
    .owner = { $owner } is still connected on another device. Allow it there, or close the page there.
    .nobody = Nobody is at the table to answer just now. Wait for somebody, or open your private link.
    .nobody-new = Nobody is at the table to answer just now.
shell-request-withdraw = Withdraw
shell-request-number = Several devices are asking. This one has the number { $number }.
    .check = Several devices are asking. This one shows the number { $number }.
shell-request-absent = That device is not connected just now.
shell-request-approved =
    { $when ->
        [deal] You are in from the next deal.
       *[rematch] You are in from the rematch.
    }
shell-request-refused = The table has said no this time. You can still watch.
shell-request-new =
    { $when ->
        [deal] { $name } would like to join from the next deal.
        [rematch] { $name } would like to join for the rematch.
       *[now] { $name } would like to join.
    }
shell-request-bot = { $name } would like to take over from { $owner }.
shell-request-own = Somebody wants to go on as { $owner } on a new device. Is it really { $owner }?
shell-request-own-present = Another device asks for the seat and the cards of { $owner }. Allow it only if that is you.
shell-request-here = { $owner } would like to play on this device. Is it really { $owner }?
shell-request-allow = Allow
shell-request-title = A request for a seat
shell-request-refuse = Refuse

## The lobby

shell-invite = Invite others
shell-invite-text = Come and play { $game }!
shell-invite-link = Invitation link
shell-invite-qr = QR code of the invitation link
shell-invite-code = Scan the picture, or type the short code at { $address }.
shell-invite-local-only = Only the computer that runs Kartentisch can reach it at the moment. An invitation on that computer opens it to the home network.
shell-invite-public = This link is public: it works from anywhere, for whoever has it. It changes each time Kartentisch is started.
shell-invite-tunnel-down = The public link has stopped working. Kartentisch is asking for a new one, which will appear here.
shell-network-closed = Only this computer can reach Kartentisch so far.
shell-network-open = Open to the home network
    .about = Every device in the same network can then open tables here, and join yours with its link or short code. Nothing else on this computer is shared. If a firewall asks, allow it.
shell-network-at = Address: { $address }
shell-network-public = This address is on the internet, so strangers may reach Kartentisch too.
shell-network-none = This computer is in no network. Connect it to the Wi-Fi that the phones use.
shell-network-is-open = Open to the home network until you stop sharing or quit Kartentisch.
shell-network-close = Stop sharing
    .question = Stop sharing in the home network?
    .about = Phones in the network lose their connection to all tables and slates. Their seats are kept until you open it again.
shell-network-help = Phones cannot get in?
    .about = They must be in the same Wi-Fi as this computer, and not in a guest network. This computer's firewall must let Python in; on Windows, the network should be set to “Private”.
    .elsewhere = For friends in other towns, start Kartentisch with “--share”.
shell-network-address = Address of this computer
shell-seated = You have your seat. Once everybody is here, any of you can deal.
shell-seats = Seats
    .about = In playing order. In one room, arrange them as you sit.
shell-seat-free = Free seat
shell-seat-you = You
shell-seat-this-device = On this device
shell-seat-bot = Bot: { $level }
shell-seat-away = away
shell-seat-stand-in = bot stands in
shell-seat-wins =
    { $wins ->
        [one] 1 win
       *[other] { $wins } wins
    }
shell-seat-up = Move up: { $name }
shell-seat-edit = Change seat: { $name }
shell-seat-level = A bot plays here
shell-seat-for-human = Keep it free for a person
shell-seat-remove = Remove this seat
shell-seat-leave = Give up my seat
shell-seat-dismiss = Remove { $name } from the table
shell-seat-last = You are the only person here. If you no longer need the table, delete it from the menu.
shell-bot-name =
    { $number ->
        [1] Fox
        [2] Badger
        [3] Owl
        [4] Lynx
        [5] Beaver
        [6] Raven
        [7] Otter
        [8] Hare
        [9] Ibex
       *[10] Marmot
    }
shell-bot-namesake = { $name } (bot)
shell-add-bot = Add a bot
shell-add-sharer = Share this device
    .about = Another person plays on this device. Between turns a cover hides the cards.
    .action = Add to the table
    .seated = For somebody who has a seat already:
shell-start = Deal the cards
shell-start-free =
    { $free ->
        [0] Everybody is here
        [one] One seat is still free
       *[other] { $free } seats are still free
    }
shell-start-as-we-are = Start with { $players } players
shell-start-with-bots =
    { $free ->
        [one] Give it to a bot
       *[other] Give them to bots
    }

## House rules

shell-game = Game
shell-house-rules = House rules
shell-house-rules-count =
    { $count ->
        [one] 1 house rule
       *[other] { $count } house rules
    }
shell-rules-change = Change the rules
shell-rules-apply = Play like this
shell-dealt-meanwhile = The cards were dealt before you had finished, so that was not saved.
shell-rules-as-usual = The usual rules apply.
shell-rules-usually = Usually: { $value }
shell-rules-sets = Start from
shell-rules-usual = Usual rules
shell-rules-practice-form = Practice form
shell-rules-reset = Back to the usual rules
shell-rules-more = More rules
shell-rules-play = Pace, turn clock and hints
shell-rules-name = Keep these rules under a name
    .hint = They stay on this device, ready for the next evening.
shell-rules-save = Keep the rules
shell-rules-saved = Kept as “{ $name }”.
shell-rules-replace = Replace them
    .title = This name is in use
    .warning = Other rules are kept as “{ $name }”. Shall these take their place?
shell-rules-other-game = Meanwhile the table has changed to { $game }, so your rules were not saved. These are the table’s now.
shell-rules-forget = Forget “{ $name }”
shell-rules-crowded = These rules seat { $most } at most, and you are { $seats }.
shell-playing-time = Playing time
    .hint = When it is up, the deal is finished and the best score wins.
    .extend = Play { shell-minutes } longer
shell-turn-clock = Time for a turn
    .hint = When it is up, a bot makes that one move.
shell-no-limit = No limit
shell-minutes =
    { $minutes ->
        [one] { $minutes } minute
       *[other] { $minutes } minutes
    }
shell-seconds = { $seconds } seconds
shell-hints = Hints allowed
    .hint = Everyone may ask for advice on their own cards.
shell-pace = The bots’ pace
    .slow = Leisurely
    .normal = Normal
    .quick = Quick

## At the table

shell-menu = Menu
shell-rules = Rules
shell-manage = Players and pace
shell-undo = Take back my last move
shell-seat-is-kept = Your seat waits under “My tables”.
shell-private-link = Change device
    .about = Your private link brings your seat to any other phone or browser. Send it to yourself, in case this one gives out.
    .warning = Whoever has this link can see your cards and play for you.
    .of = Private link of { $name }
shell-time-up = Make this the last deal
    .warning = The deal under way is played to its end. Then the best score wins.
shell-delete = Delete the table
    .warning = The table, its matches and its tally are deleted for everyone. This cannot be undone.
shell-kept-until = If left as it is, kept until { $day }.
    .short = kept until { $day }
shell-rule-change = A rule has been corrected since you last played, and deal { $deals } would now go differently. The totals stand as written: { $totals }.
    .taken-back = The deal under way goes on from the last move that still fits.
    .slate = Deal { $deals } went by a rule that has been corrected since. It is left out here, and counts in the totals as it was written.
shell-long-deal =
    { $count ->
        [one] Unless somebody knocks now, the cards are dealt anew.
       *[other] Unless somebody knocks within { $count } turns, the cards are dealt anew.
    }
shell-thrown-in = Nobody knocked for too long, so the cards were dealt anew. The score is unchanged.
shell-offline = No connection. Your seat is kept, and we keep trying.
    .watching = No connection. We keep trying.
shell-is-away = { $name } is to play, but is away.
shell-is-dawdling = { $name } has been thinking for a minute.
shell-wait = Wait
shell-stand-in = Let a bot stand in
shell-standing-in = A bot is playing for { $name }.
shell-take-back = Take my seat back
shell-clock-turn = { $seconds } s
    .waits = The clock waits for { $name }
    .ran-out = Your time was up, so a bot made that move for you.
    .ran-out-for = { $name }’s time was up, so a bot made that move.
shell-clock-match = { $minutes } min left
shell-clock-last-deal = Last deal
shell-cover = Next player
shell-cover-pass = Pass the device to
shell-cover-show = I am { $name }: show my cards
shell-afterwards = After the match
    .more = More
shell-rematch = Rematch
shell-rematch-lobby = Play again with other seats or rules
shell-download = Save match
    .hint = A file with every card and every move.
shell-tally = Matches won: { $tally }
shell-phrases = Say something
shell-phrase =
    .hello = Hello!
    .good-luck = Good luck!
    .well-played = Well played!
    .bad-luck = Bad luck!
    .oops = Oops!
    .thanks = Thanks!
    .moment = One moment
    .your-turn = Your turn!
    .again = One more?
    .bye = Bye!

## Settings

shell-settings = Settings
shell-language = Language · Sprache
shell-pack = Cards
    .auto = Each game’s own
    .swiss = Swiss
    .german = German
    .french = French
shell-theme = Appearance
    .auto = Automatic
    .light = Light
    .dark = Dark
shell-sound = Sound and buzz
    .hint = When it is your turn, and at the great moments.
shell-bots-talk = Bots talk
    .hint = Now and then, about what everybody can see.
shell-only-card = Play my only card for me
    .hint = At Zuger, when no other card is allowed. You then make no offer in that trick.
shell-portrait = Portrait
    .none = None
    .girl = Girl with plaits
    .boy = Boy with a cap
    .woman = Woman with curls
    .man = Man with a beard
    .landlady = Landlady
    .herdsman = Herdsman
    .grandma = Grandma
    .grandpa = Grandpa
shell-choose-weis = Announce Weis myself
    .hint = At Zuger. Otherwise your Weis is announced for you.
shell-tap-twice = Tap a card twice
    .hint = At Zuger. The first tap only lifts the card, so that none is played by mistake.

## Help

shell-help = Help
    .hint = Are the cards fair? What if my phone dies?
shell-help-shuffle = How are the cards shuffled?
    .answer = The whole pack is shuffled before each deal with the operating system’s randomness, the kind that protects passwords. Every order is equally likely, whoever is winning. After a match you can save its record, which shows every card that was dealt.
shell-help-bots = Do the bots see my cards?
    .answer = No. A bot sees only its own cards and what has been shown at the table, just as you do. Stronger bots remember and reckon better; they do not get better cards.
shell-help-pause = Can we stop and go on another day?
    .answer = Yes. Every move is saved. Just close the page, and later open the same link or look under “My tables”. A phone call or a dark screen does not cost you your seat either.
shell-help-device = What if my phone dies?
    .answer = Open your private link on any other device, a neighbour’s too. Without it, open the table’s link and tap your name: once another player agrees, you have your cards again. Until then the others can wait, or let a bot stand in.
shell-help-invite = Can somebody join late?
    .answer = Yes, by the same link, if the table agrees. In the 31 games they are dealt in at the next deal, with the lowest score of those still in. At Zuger they take over from a bot, or wait for the rematch.
shell-help-privacy = What is stored about me?
    .answer = The name that you typed and the moves of your table, on the server that you are playing on. A cookie keeps your seats and slates in case your browser clears its storage. There are no accounts, no advertisements and no trackers. Whoever opened a table can delete it from its menu.
shell-help-offline = Can I play without a signal?
    .answer = Yes, once the app is on your device: see “Play without a signal” on the first screen. Bots, hints, friends who share the device, the slate, the rules and the lessons all work there. Friends on their own phones and the master need a server.
shell-help-backup = What if I lose my phone?
    .answer = Your tables and slates are on this device only. Under “Play without a signal” you can save them all in one file, and restore it on another device.
shell-help-site-privacy = What is stored about me?
    .answer = The names that you type, your moves and your slates, on this device and nowhere else. There are no accounts, no advertisements and no trackers.

## On the device

shell-device = Play without a signal
    .about = With the app on this device you can play against bots or pass it round, keep the slate and take lessons, even in flight mode.
    .no = Keep the app on this device ({ $all } MB)
    .fetching = Getting ready …
    .yes = Ready. The app works without a signal.
    .add = Ready. Install it now.
    .failed = Not on this device yet
    .impossible = Not possible at this address
    .why-failed = The app could not be kept. Check the signal, the free storage, and that the browser allows site data.
    .why-impossible = A browser keeps an app only from an address that begins with “https”, and some never do in a private window.
shell-device-keep = Keep on this device ({ $all } MB)
shell-device-fetching = Loading: { $done } of { $all } MB
shell-device-instead = Until then, new tables and slates go through the server.
shell-install = On the home screen
    .now = Install the app
    .apple = Tap Share, then “Add to Home Screen”. Open it from there once while you have a signal. It starts empty: a backup takes your tables and slates along.
    .other = Open the browser’s menu, and choose “Install app” or “Add to Home screen”.
shell-update = A new version is ready. Your tables and slates stay as they are.
    .now = Update now
    .other-tabs = Close Kartentisch’s other tabs first: somebody may be playing there.
shell-backup = Backup
    .about = One file holds all of this device’s tables, slates, lessons and settings. Keep it to yourself: it opens your seats too. Restoring adds to what is here, and takes nothing away.
    .save = Save a backup
    .restore = Restore a backup
shell-restored = Restored. New or brought up to date: { $tables ->
        [one] one table
       *[other] { $tables } tables
    } and { $slates ->
        [one] one slate
       *[other] { $slates } slates
    }.
    .nothing = All tables and slates of this backup are here already.
    .copies =
        { $count ->
            [one] One of them had gone on differently here, so you now have both.
           *[other] { $count } of them had gone on differently here, so you now have both.
        }
shell-licences = Licences
shell-where = Where
    .device = On this device
    .server = On the server
    .device-hint = Needs no signal. Nobody can join from another phone.
    .server-hint = Needs a signal. Others can join by a link.
shell-delete-here = Delete the table
    .of = Delete { $game }
    .warning = This table is on this device only. It is deleted with its matches, and that cannot be undone.
shell-server-friends = To play with friends on their own phones, you need a server.
shell-server-table = This table is on this device only. For friends on their own phones, open one on a server.
shell-server-link = This link leads to a table or slate on a server, not on this device.
shell-server-go = Go to { $host }
shell-server-none = Anybody with a computer can start one: install Kartentisch there, and run “kartentisch”.
