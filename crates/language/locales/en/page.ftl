### The page in a browser.

## Advice for a game on a real board, or in another app

pegs-links-rules = the link's
pegs-salvo = Shots in your salvo
pegs-unplaced = Sunk, but you cannot tell where
pegs-erase = Erase
button-undo = Undo
pegs-clear = Clear
pegs-copy-link = Copy link
button-copied = Copied
pegs-see-address = See the address
pegs-how-to-erase = Tap a peg to remove it. Press Erase again to go back to marking.
pegs-how-to-mark = Tap once for a miss, twice for a hit, three times for a sunk ship.
pegs-board = Their waters
pegs-counting = Counting…
pegs-bad-link = That link does not work here. { $cause }
page-adviser = Adviser
page-rules = Rules

## The board widget, which draws a picture and reports the chosen cell

# What a screen reader says of a cell.
square-water = water
square-last = last shot
square-best = best
square-marked = marked

## The marks on a board's cells, and the characters that encode them in a message

square-empty = known to be empty, since a ship there would touch another

## One side's waters as the host sends them

roster-damage = { $size } long, { $hits } hit
# $shape is a ship's size and shape, such as "5 cells, T-shaped".
roster-shaped-damage = { $shape }, { $hits } hit

## The battle stage, which turns the player's input into requests, and the host's states into steps to draw

button-call-off = Call it off
button-resign = Resign
button-show-odds = Show the odds
battle-has-fired = { $name } has fired

## One side's board, with its fleet's damage

battle-your-ships = Your ships
battle-enemy-waters = Enemy waters
battle-their-ships = Their ships
button-enlarge = Enlarge
button-shrink = Shrink
battle-ships-of = { $name }'s ships

## The buttons of a battle in progress

button-firing = Firing…
button-fire-salvo = Fire { $chosen } of { $due }
button-fire-at = Fire { $cell }
button-fire = Fire
button-hint = Hint

## What a finished battle shows

button-join-rematch = Join the rematch
button-go-to-rematch = Go to the rematch
button-rematch = Rematch
button-hunt-again = Hunt again
battle-called-off = Called off
button-review = Review
button-decline-rematch = Decline the rematch
button-record = Record of this game

## The log of a battle's turns

battle-log = Log

## The battle's elements, and drawing one step of the playback on them

battle-salvo-keys = The arrow keys aim, Enter chooses, and F fires the salvo.
battle-keys = The arrow keys aim, and Enter fires.
battle-fleets = The fleets

## The move clock, and the choices that the waiting player gets when it runs out

button-claim = Claim the win
button-free = Free their seat
button-wait = Keep waiting
button-out-of-time = Out of time…

## One game's page, which passes each message to the placement stage or the battle stage

notify-waiting = { $name } is waiting for you.

## What a game's link shows to someone who is not playing it yet, or cannot

button-new-game = Start a new game
seat-retake = Take the seat again
seat-accept = Accept and place your fleet
seat-invitation = { $name } invites you to play
seat-decline = Decline
seat-rematch = { $name } offers a rematch
seat-challenge = { $name } challenges you
button-play-as = Play as { $name }
seat-somebody-elses = Somebody else's game
seat-whose = This is the game of { $pairing }.
seat-see-review = See how it went
seat-over-words = This link was for { $pairing }, and they have finished. A link seats only the first to accept it.
seat-over = That game is over
seat-owner-here = { $name } plays in this browser.
seat-if-yours = If a seat is yours, choose your name at the top of the page where you play, and then "Add a device".
seat-taken = Both seats are taken
# $pairing is as "Ada v Bo".
seat-under-way = { $pairing } is under way.
seat-off = This game is off
page-your-games = Your games

## The layout shared by every stage of a game

room-sending-shot = Your shot is on its way…
room-sending-resignation = Your resignation is on its way…
room-sending = Sending…
room-offers-rematch = offers a rematch
room-invited = invited
# These follow a player's name, in brackets, so they must suit any gender.
room-connected = connected
room-away = away
room-connecting = Connecting…
room-title = Game
room-assisted = Assisted
room-shared = { $rules }, on one device
room-practice = Practice: this try does not count
room-reconnecting = Reconnecting…
room-blocked = The site answers, but the game cannot connect. Something in between blocks WebSockets: try another network, or ask the host to check their proxy.

## Placing a fleet by dragging, tapping or keys

place-turn = Turn
place-mirror = Mirror
place-bend = Bend
place-shuffle = Shuffle
place-last = Last fleet
place-change = Change my fleet
place-ready = Ready
place-secret = Fleets are secret.
place-is-ready = Your fleet is ready.
# $whereabouts is as "Carrier at B3 across", and its gender is not known.
place-chosen = { $whereabouts }. Choose the water beside it to nudge it, or any other to move it there.
place-by-mouse = Drag a ship, or choose it and then its new place. R turns it. The arrow keys and Enter work too.
# These follow place-by-mouse. The keys are the same in every language.
place-key-mirror = M mirrors it.
place-key-bend = B bends it.
place-by-touch = Drag a ship, or tap it and then its new place. Tap it again to turn it.
place-waiting = Waiting…
place-start = Start
place-invite-note = Send the link, or let them scan this. The first to accept it takes the seat. The pace is { $pace }.
place-invite = Invite a friend
place-invite-link = The link for your friend
place-send-link = Send a friend this link:
place-pace = The pace is { $pace }.

## Two people who pass one device

shared-show = Show my fleet
shared-hand-over = Hand the device to { $name }. { $other }, look away.
shared-over-to = Over to { $name }: aim, and then fire.

## The game's sounds, made from tones and noise

button-sound-off = Sound off
button-sound-on = Sound on

## What the page can ask of its host

page-unreachable = The server cannot be reached.
page-broken = Something has gone wrong in this browser.

## The list from which a language is chosen

page-language = Language
page-language-unavailable = That language could not be loaded. Try again when you are online.

## A list of games, as the front page and the Games page show it

button-continue = Continue
button-answer = Answer
button-play = Play
button-decide = Decide

## The Games page, which lists the player's games

page-start-one = Start one.
list-empty = You have no games yet.
list-others = The games here belong to other players. { $name } has none.
list-others-nameless = The games here belong to other players.
page-your-progress = Your progress

## Links between the pages of a long list

pager = Pages
button-previous = Previous
pager-of = Page { $page } of { $pages }
pager-page = Page { $page }
button-next = Next

## The Remove buttons of the Games page

# $action is one of the two below.
remove-question = { $action }? This cannot be undone.
button-remove = Remove
remove-unreadable = Remove the unreadable game { $id }
remove-game = Remove the { $rules } game of { $pairing }
remove-damaged = These stored games are damaged. They are left as they are until you remove them.
remove-damaged-title = Games that cannot be read

## The standings

standings-places = { $title }, places { $first } to { $last }
standings-scoring = A win scores 2 points and a tie 1. Assisted games do not count.
standings-empty = No finished games count yet.
page-standings = Standings
standings-tables = Rule sets, page { $page } of { $pages }

## The daily hunt

hunt-practise = Practise
hunt-start = Start the hunt
hunt-continue = Continue the hunt
button-copy = Copy
hunt-select = Select it to copy
hunt-counted = The try that counts
hunt-review = Review this try
hunt-playing-as = You are playing as { $name }.
hunt-change-player = Change player
hunt-about = One hidden fleet a day, the same for everyone.
hunt-title = The daily hunt

## The front page, where a game is chosen

lobby-unfinished = Unfinished
lobby-opponents = Choose a level, or a friend
lobby-headline = Find the fleet.
lobby-promise = No account, no waiting.
lobby-saved = Every shot is saved.
lobby-daily = Today's hunt
page-new-game = New game

## Choosing the rules and the opponent

form-nobody = Nobody: get a link
form-remote-friend = send a link, or challenge a member by name
form-pace = Pace
form-member = Challenge a member
form-challenge = Send the challenge
form-get-link = Get a link for a friend
form-needs-server = A friend on another device needs a server. On a computer with the battleship program, run `battleship serve --share`, and invite them from the site that it shows.
form-their-name = Their name
form-shared-friend = two people, passing this device
form-play-shared = Play on this device
form-friend = friend
form-opponent = Opponent
form-change-rules = Change the board, the fleet or the rules of { $rules }…
form-play-computer = Play the computer
form-anyone = anyone
form-anyone-about = whoever waits for the same rules and pace, in a rated game
form-play-anyone = Play anyone

## The site header

page-you = You
page-waiting = { $games } waiting for you
page-games = Games
page-navigation = Site

## The player's name in a form

you-name = Your name
you-playing-as = Playing as { $name }.
you-not-you = Not you?

## The player's page

you-remove-unused = Remove { $name }? They have no games.
you-remove-from-browser = Remove { $name } from this browser? They keep their games, and need a sign-in link to come back.
you-link-note = Open it on your other device, or give it to battleship join. It works once, within a day, and whoever opens it is { $name }.
you-scan = Or scan it
you-link = Your sign-in link
you-other-device = On another phone or computer
you-add-device = Add a device
you-saved = Saved.
you-labels = How cells are labelled
you-played-before = Played here before? On that device, choose your name at the top, and then "Add a device".
you-played-elsewhere = Played on another device? Under Games, choose Back up there and Restore here.
you-who = Who are you?
you-title = You are { $name }
you-somebody-else = Somebody else at this device
you-somebody-else-about = They get games and points of their own, and { $name } can come back here.
you-someone-new = Play as someone new
you-new-name = A new name for yourself
you-new-name-about = All of { $name }'s games and points go with it.
you-rename = Rename

## The page that a sign-in link opens

sign-in-earlier = { $name } can still come back to it.
sign-in-about = This link works once, and lets this browser be { $name }, with their games and standings.
sign-in-continue = Continue as { $name }

## A board as its player saw it, with the ships that were afloat, a reason drawn on it, and a key

replay-key = Key
replay-afloat = Afloat
replay-afloat-or-sunk = Afloat or sunk

## The share of their shots that a player has wasted, game by game, under each rule set

trend-game = { $share } of { $shots } shots wasted
trend-measuring = Reviewing your latest games…
trend-no-games = This browser has no games yet.

## Trying a player's costly shots again, with no odds

replay-choose = Choose a better cell
replay-show-me = Show me
replay-done = Done
replay-try-again = Try again: { $number } of { $count }

## The review of a finished game

replay-measured = Measured so far
replay-measuring = Measuring every shot…
replay-last-shot = shot { $number }
replay-mistake = a mistake
replay-try-costliest = Try the costliest shots again
replay-costliest = Costliest shots
replay-every-shot = Every shot
replay-download = Download the record

## Stepping through one player's moves

replay-board = The board before the shot
replay-show-fleet = Show the fleet
replay-at-the-end = At the end
replay-press-next = Press Next to step through the shots.

## Draws the page that the path names

page-missing = There is no page at this address.
page-one-moment = One moment
page-trying-again = Trying again…
page-nothing-here = Nothing here

## The rule editor

own-rules-full = This browser cannot keep any more rule sets until you forget one, but you can play these now.
own-rules-change = Change these rules…
own-rules-forget = Forget these rules
own-rules-forget-question = Forget { $name }? Its games stay.
own-rules-forget-verb = Forget
own-rules-save = Save as a file
own-rules-use = Use these rules
own-rules-name = Name
own-rules-drawing = Draw the ship
own-rules-square = Row { $row }, column { $column }
own-rules-title = Your own rules
own-rules-in-words = The rules in words

## Opening a rule file as one of the player's own rule sets

own-rules-too-large = The file is too large to be a rule file.
own-rules-other-name = Give the rules another name.
own-rules-replace-question = You already have rules called { $name }. Replace them?
own-rules-replace = Replace
# Here and below, $cause is a whole sentence.
own-rules-not-opened = { $file } was not opened. { $cause }
own-rules-open = Open a rule file

## Making a backup of all that this browser holds, and restoring one

copy-unreadable-item = { $key } cannot be read
copy-storage-full = This browser's storage is full or blocked.
copy-stopped = This tab has stopped saving. Reload it, and try again.

## The backup file

copy-not-a-backup = The file is not a backup of this site. Choose a file that Back up has saved.
copy-damaged = The backup is damaged: { $cause }.
copy-is-records = The file has game records, and is not a backup. Use Import to add its games.
copy-is-database = The file is a database, such as the battleship program's backup, which this site cannot read.
copy-garbled = it is cut short or garbled
copy-no-documents = a list of documents is missing
copy-bad-document = a document has no key or no text
copy-twice = { $key } is in it twice
copy-too-new = The backup is from a newer version of the game. Reload this page while online, and try again.
copy-no-version = it has no version
copy-no-date = it has no date
copy-no-settings = it has no settings
copy-bad-setting = the setting { $setting } cannot be read

## The Back up and Restore buttons, under Games

# This stands for $contents below.
copy-contents = { $players } { $players ->
        [one] player
       *[other] players
    }, { $games } { $games ->
        [one] game
       *[other] games
    } and { $sets } rule { $sets ->
        [one] set
       *[other] sets
    }
copy-damaged-items =
    { $items ->
        [one] The file also has { $items } damaged item, which cannot be restored.
       *[other] The file also has { $items } damaged items, which cannot be restored.
    }
copy-saved = Saved { $contents } as { $file }.
copy-not-saved = No backup was saved. { $cause }
copy-not-restored = Nothing was restored from { $file }. { $cause }
copy-restore-question = Restore the backup of { $time }? It has { $contents }.
copy-restore = Restore
copy-replaces = It replaces everything in this browser, which has { $contents }.
copy-save-first = Back up this browser first
copy-replace = Replace everything
copy-restore-file = Restore…
copy-title = Keep everything safe, or move to another device
copy-about = Games are kept in this browser alone. A backup is one file with every player, game and rule set.
copy-private = Keep it to yourself: it holds the hidden fleets of unfinished games.
copy-back-up = Back up

## Banners, which stay in view from page to page

button-ok = OK

## The engine, which is compiled once and run only in workers

engine-missing = The game could not be downloaded.
engine-forbidden = This game needs WebAssembly, which this browser has turned off.
engine-stopped = The game has stopped. Reload the page to go on.

## The page's side of the game worker

storage-unreadable = Some of what this browser has stored cannot be read. It has been left as it is, and the rest is here.
engine-downloading = The game is still downloading…
copy-restored = The backup has been restored.

## Keeping a copy of the site, so that it works offline

offline-ready = Ready to play offline.
offline-not-ready = Not yet ready to play offline.
offline-impossible = This browser cannot play offline at this address.

## Games in and out of this browser, as records

records-none = There is no finished game to export yet.
records-others = To see other players' games, play as them.
records-is-backup = The file is a backup. Use Restore to open it.
records-not-imported = Nothing was imported from { $file }. { $cause }
records-export = Export
records-import = Import…
records-title = Share finished games
records-about = Export saves finished games only, as records that are safe to give to anyone. Import adds such games to those here, and so does `battleship games import`.

## Whether play is being saved

storage-back-up = To keep a copy of this tab's games, choose Back up under Games.
storage-failing = Not saving: storage is full or blocked
storage-failing-advice = You can play on. Keep this tab open and free some space, and it will save everything. Closing or reloading it loses the unsaved moves.
storage-paused = Paused: another tab has unsaved moves
storage-paused-advice = This browser's storage is full or blocked. Play on in the other tab. This tab goes on once that one has saved its moves, or is closed.
storage-conflict = Not saving: another tab saved other moves
storage-conflict-advice = The saved games changed while this tab could not save. You can play on here, but reloading replaces this tab's unsaved moves with the saved games.
storage-outdated = Not saving: reload for the newer version
storage-outdated-advice = A newer version of the game has been opened, so this tab can no longer save. Reload it.
storage-cleared = Not saving: the games have been cleared
storage-cleared-advice = This browser's saved games have been removed. Reload the page to start afresh. Until then this tab still has them.
storage-saved = Your games are saved in this browser.
storage-label = Saving

## Building elements

button-cancel = Cancel

## Choosing files, and reading them as text

upload-unreadable = The file cannot be read.
upload-not-unicode = The file is not Unicode text: save it as UTF-8.

## A link to pass on, with its QR code

link-qr = A QR code of the link
link-selected = Selected
link-local = This link works only on this computer. Stop the server, and run `battleship serve --lan` for your network, or `battleship serve --share` for the internet.

## System notifications of the player's turn, which need a tab of the site to be open

notify-stop = Stop notifying me
notify-start = Notify me when it is my turn
notify-blocked = This browser has blocked notifications

## The parts of the player's page that only a server has

you-recovery = Recovery link
you-recovery-note = Keep this as you would a password. It signs any device in as { $name }, again and again, even if the site's address changes. Any earlier recovery link has stopped working.
you-signed-out = Only this device is signed in now.
you-sign-out-question = Sign out your other devices? Your sign-in links and your recovery link will stop working too.
you-sign-out = Sign out the others
you-no-records = You have no finished games yet.
you-erase-type = To confirm, type { $name }
you-data = Your data
you-download = Download my games
you-erase = Erase me from this site
you-erase-about = Your name, your rating and the games that you played alone or against the computer go for good. Unfinished games are resigned. Your opponents keep their games, with a number in place of your name.
you-erase-now = Erase for good

## The ways into a site

sign-in-welcome = You are invited to play here
sign-in-not-a-link = That is not a recovery link or a sign-in link.
sign-in-paste = Paste your recovery link, even if it has an old address
sign-in-before = I have played here before
sign-in-use = Sign in
sign-in-closed = You cannot open this

## The set phrases that players who are apart send each other

say-mute = Hide what my opponents say
say-something = Say something

## Waiting for anyone, with the offer of the computer after a while

anyone-looking = Looking for an opponent. Keep this page open, and place your fleet meanwhile.

## System notifications of the player's turn

notify-install = To be told of your turn, add this site to your Home Screen from the Share menu, and open it from there.
notify-only-open = This browser can tell you only while the site is open in a tab.
notify-failed = This browser could not set notifications up.
