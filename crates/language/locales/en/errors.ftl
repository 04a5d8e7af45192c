### Why something is refused. Each is a clause with no full stop, which may be shown after a colon.
### Shown alone, it is given a capital and a full stop.

## Names that a reader could take for one another, by the tables of Unicode's security standard, UTS #39

error-name-taken = the name { $name } is taken: names are unique, whatever their letter case
error-name-alike = that name looks too much like { $name }, which is taken: choose another
error-name-blank = that name cannot be seen: choose one with a letter or a symbol in it

## Why the model refuses a call

error-reserved-name = the name Computer is the computer's: choose another
error-not-human = the computer cannot be renamed, or be played by a browser
error-too-many-players = this game is played by at most { $most }
# Numbers of players.
error-too-few-players = this game needs exactly { $needed } to start, and has { $seated }
error-no-human = a game needs at least 1 human
error-same-player = the two players need different names
error-seat-taken = a seat holds 1 player, and somebody else has taken this one
error-empty-seat = there is no player in that seat
error-grids = a player defends exactly 1 grid, and this one has { $grids }
error-lone-fleet = a lone player has no fleet
error-other-rules = the fleet is under other rules than the game's
error-started = the players and fleets are fixed once play starts
error-not-started = the game has not started
error-unfinished = game { $id } is unfinished, and its fleets stay hidden until it ends
error-id-taken = a different game has the id { $id }: remove the record's id line to import it as a new one
error-no-assistance = hints and undo are for games against the computer and one-player games
error-log-full = a game takes no more hints or undos after { $actions } actions

## A rule set that is being changed

error-rules-name-taken = other rules are called { $name }: give yours another name
error-no-ships = the fleet has no ships: add one
error-ship-too-long = a ship { $size } long does not fit on this board: make it larger, or leave that ship out

## Wording errors

error-on-line = line { $line }: { $cause }
error-unknown-level = the levels are { $levels }
error-name-empty = a name needs at least one character
error-name-too-long = a name has at most { $most } characters, and this one has { $length }
error-name-control = a name cannot hold control characters, direction overrides or bytes that are not text
error-file-too-large = the file is larger than the limit of 1 MiB
error-file-not-text = the file is not plain text: save it as UTF-8
error-file-not-unicode = line { $line } of the file is not Unicode: save it as UTF-8
error-place-off-board = the { $ship } would run off the board: it is { $size } long
error-place-shape-off-board = the { $ship } would run off the board
error-place-wrong-shape = that is not the shape of the { $ship }: give its { $size } cells
error-place-rigid = the { $ship } cannot be bent
error-place-overlaps = the { $ship } would overlap the { $other }
error-place-touches = the { $ship } would touch the { $other }: ships may not meet, even at a corner
error-place-alongside = the { $ship } would touch the { $other } along a side: ships may meet only at a corner
error-place-class-full = the fleet has only { $count } { $ship }, already placed: move or remove it instead
error-place-not-placed = the { $ship } is not on the grid: place it first
error-place-no-such-ship = there is no such ship: the fleet has { $ships }
error-place-no-room = there is no room for the { $ship }: move another ship first
error-place-no-layout = no way was found to fit the fleet on the board
error-shot-off-board = { $cell } is off the board, which has { $rows } rows and { $columns } columns
error-shot-doubled = { $cell } is in the salvo twice
error-shot-unnamed = under these rules every hit names its ship
error-shot-named = under these rules only a sinking names its ship
error-shot-silent = under these rules no answer names its ship
error-shot-wreck = a sunk ship lies on the cell that sank it, and on cells that were hit before
error-game-over = the game is over
error-out-of-turn = it is not your turn
error-wrong-count =
    { $due ->
        [one] { $due } shot is due, not { $given }
       *[other] { $due } shots are due, not { $given }
    }
error-nothing-to-undo = there is no round of yours to take back

## A real board's pegs, as somebody copies them in for advice

error-not-a-board = that is not a board under these rules

## What a front end can ask of the service, and the route by which each call travels

error-not-a-date = that is not a date, such as 2027-01-31
error-no-such-game-id = there is no such game
error-not-a-page = a page is a whole number, from 1

## Changing a rule set

error-rules-not-offered = no such rule set is offered here
error-rules-illegal = those rules cannot be played: { $cause }

## The bodies of the routes that are about the visitor

error-other-player = that was meant for another player, and this device is now { $name }, so nothing has changed
error-no-player = that was meant for another player, and this device is now nobody, so nothing has changed

## Checking the snapshots and hints that a socket brings

error-invalid-state = the site has sent a position that its rules do not allow

## Refusals, as a front end receives them

error-nothing-here = there is nothing at this address

## Which side of the board has letters, and which letters they are

cell-letter-latin = Latin
cell-letter-greek = Greek
cell-letter-cyrillic = Cyrillic
file-letters-for-rows = letters must have { $needed } to { $most } letters, for { $needed } rows, not { $count }
file-letters-for-columns = letters must have { $needed } to { $most } letters, for { $needed } columns, not { $count }
file-not-a-letter = letters has "{ $text }", which is not a letter
file-letter-twice = letters has { $text } twice

## Reading a cell as people type it

cell-not-in-line = the ends of { $text } are in no one row or column
cell-alphabet-rows = the { $letter } in "{ $text }" is { $typed }, and this board's rows are { $wanted }: { $range }
cell-alphabet-columns = the { $letter } in "{ $text }" is { $typed }, and this board's columns are { $wanted }: { $range }
cell-off-index = { $text } is off the board: cells are 0 to { $last }
cell-off-x = { $text } is off the board: x is 1 to { $last }
cell-off-y = { $text } is off the board: y is 1 to { $last }
cell-off-rows = { $text } is off the board: rows are { $range }
cell-off-columns = { $text } is off the board: columns are { $range }
cell-empty = nothing was typed: { $advice }
cell-unknown = "{ $text }" is not a cell: { $advice }
cell-type-index = type one number, such as { $example }
cell-type-row-first = type a row letter and a column number, such as { $example }
cell-type-column-first = type a column letter and a row number, such as { $example }
cell-type-xy = type x and y, such as { $example }

## A board that has been drawn in text, a row to a line

board-too-many-rows = the board has only { $rows } rows: --rules chooses another
board-row-length = a row has { $columns } cells, and this one has { $cells }: ~ is open, - a miss, x a hit and * a sunk ship
board-too-few-rows = the board has { $rows } rows, and this one ends after { $drawn }
board-ambiguous-ring = o is ambiguous on a board with neither x nor -: write - for a miss, and x for a hit

## The headings of a drawn board

cell-range = { $first } to { $last }
board-letters-columns = this board letters its columns, and these rules their rows: use rules with lettered = "columns", or leave the headings out
board-rows-from-zero = this board's rows are headed from 0, and the game's are { $rows }: change the headings to match, or leave them out
board-letters-rows = these rules letter the columns, and not the rows
board-wrong-row = row { $expected } comes next, and not { $heading }: the game's rows are { $rows }, from the top
board-mixed-headings = this board's columns are headed from 1, and its rows from 0: change the headings to match, or leave them out
board-wrong-columns = this board's columns are headed { $headings }, and the game's are { $first } to { $last }: change the headings to match, or leave them out

## A line of a position that has an answer in it

log-which-cells = say which cells, as in miss A3 A5
log-one-shot-a-line = put each shot on a line of its own
log-miss-names-no-ship = a miss names no ship
log-not-that-size = that ship lies on { $size } cells in a line
log-no-such-shape = no ship of size { $size } has that shape
log-no-such-size = no ship is { $size } long
log-which-ship = that could be the { $ship } or the { $other }: write more of the name

## Reading a position from text

log-not-a-line = "{ $text }" is not a shot or a row of a board: write a cell and miss, hit or sunk, as in { $example } miss, or draw with ~ - x and *
log-repeated = { $cell } has already been fired at
log-miss-and-hit = { $cell } cannot be both a miss and a hit
log-none-afloat = no { $ship } is left afloat
log-all-sunk = every ship is sunk already
log-on-another-wreck = { $cell } is on another sunk ship

## Reading and writing one shot as a line of text

log-not-a-shot = "{ $text }" is not a shot: write a cell and miss, hit or sunk, as in { $example } miss
log-not-its-cells = the { $ship } lies on { $size } cells in a line
log-not-its-shape = those cells are not a shape of the { $ship }
log-unannounced = under these rules no ship is announced as sunk: mark its cells as hits
log-after-miss = nothing follows "miss": start a comment with #
log-ship-needed = "{ $word }" needs the ship's name: the ships are { $ships }
log-no-such-ship = there is no ship called "{ $text }": the ships are { $ships }

## Why a rule file is refused

file-unparsed = { $detail }

## A rule file's ships

file-fleet-size = ships must list 1 to { $most } ships in all
file-bad-ship-name = { $error }
file-in-named-ship = the ship "{ $name }": { $error }
file-in-ship = a ship's { $error }
file-ship-punctuation = a ship's name cannot hold # , : or ;
file-ship-twice = it is listed twice: use count for several ships of one name
# These follow "a ship's", or a ship's name and a colon. "shape" and "size" are fields of a rule file, and stay in English.
file-no-size = size is missing: give its number of cells
file-shape-any-size = shape = "any" is for a size of up to { $most }, not { $size }
file-shape-mark = shape has "{ $text }": draw the ship with # and the water with .
file-shape-empty = shape has no cells: draw each with #
file-shape-pieces = shape is in pieces: join its cells by their sides or corners
file-shape-too-large = shape is too large: it may have { $most } cells, within { $side }×{ $side }
file-shape-no-fit = shape does not fit on the { $rows }×{ $columns } board
file-shape-other-size = size is { $size }, and the shape's is { $cells }: leave size out

## Rule files

file-no-fit = no way was found to fit the fleet on the { $rows }×{ $columns } board: use a larger board or fewer ships
file-bad-name = name: { $error }
file-lone-salvo = turn = "salvo" needs two players: a lone player has no ships afloat
file-shots-without-salvo = shots is the size of a salvo: add turn = "salvo", or use torpedoes to limit a whole game's shots
file-lone-last-turn = last_turn needs two players: nobody fires back at a lone player
file-ship-shots-unused = a ship's shots count in a salvo that has no fixed size: use turn = "salvo", and remove the rule file's own shots line
file-ship-shots-total = the ships' shots add up to { $shots }, and a salvo has at most { $most }
file-silent-wrecks = wrecks = "shown" announces a sinking, and named = "never" keeps it secret: choose one

## Checking that a number is in its range

file-out-of-range = { $field } must be { $least } to { $most }, not { $value }

## Which of a log's columns holds each part of a shot

sheet-bad-outcome = this row's outcome is "{ $text }": write miss, hit or sunk
sheet-no-cell = this row has no cell: write the one that was fired at

## A log with a row of headings, as the lines of a plain log

sheet-missing-heading = these headings have no "{ $missing }": a log needs a cell and an outcome
sheet-open-quote = a quote opens here and is never closed
sheet-repeated-heading = two columns are headed "{ $heading }": keep one
sheet-comment-or-shot = "{ $text }" could start a comment or a shot: remove the #, or put a space after it

## Why the service refuses a call

error-not-signed-in = choose a name first
# $clash is a whole sentence.
error-name-taken-elsewhere = { $clash } If that is you, choose "Add a device" where you already play, and open its link here
error-device-full = this device has as many players as it can: remove one first
error-no-such-player = there is no player called "{ $name }"
error-player-has-games =
    { $games ->
        [one] { $name } cannot be removed: a game keeps its players, and they have played { $games } game. Remove those games first
       *[other] { $name } cannot be removed: a game keeps its players, and they have played { $games } games. Remove those games first
    }
error-player-seated = { $name } cannot be removed: they have a seat in a game that is about to start
# A league is all the players and games that one computer or site keeps.
error-computer-stays = the computer is part of every league, and cannot be removed
error-already-challenged = you have challenged { $name } already: that game is among your games
error-too-many-challenges = too many challenges are waiting for { $name }: send them a link instead
error-too-many-rule-sets = you can keep { $most } rule sets: save these as a file, or forget one
error-no-such-game = there is no such game: it may have been called off or removed, or its invitation may have expired
error-unknown-id = there is no game "{ $id }": see `battleship games list`
error-ambiguous-id = more than one game's id starts with "{ $id }": type more of it
error-unseated = you have no seat in this game any more
error-not-removable = here you can remove only a game of your own that has no other person in it, does not count and is no daily hunt
error-record-has-no-human = the league takes only games with a human: `battleship review` reads such a record as it is
error-not-creditable = the game cannot be credited to "{ $name }": { $clash }
error-banned = { $name } may not play at this site any more

## What the service needs of whatever keeps its players and games

error-moved-on = game { $id } has moved on in another window
error-only-removable = game { $id } cannot be read ({ $cause }): it can only be removed

## Fleets as leagues, records and bots write them

error-unknown-ship = there is no ship called "{ $name }"
error-fleet-lacks = the fleet lacks a { $ship }

## The lines under shots, and playing them through the rules

record-shot-needs-player = a shot starts with its player's number, as in 1 B3 miss
record-wrong-answer = the fleet gives "{ $answer }", not the answer written
record-short-salvo = this salvo needs { $due } shots, and has { $shots }

## Sorting a record's lines into its parts

# $wanted is one of the record-wanted entries. A record's own words are always in English.
record-bad-header = "{ $key }" must be { $wanted }
record-unknown-header = "{ $shown }" is not understood: the headers are { $headers }
record-repeated-header = "{ $key }" was given already, on line { $earlier }
record-too-new = this battleship reads records up to version { $version }: upgrade it
record-no-start = a record starts with "battleship record 1"

## Turning a record into a game

record-second = a second record starts here: give one game, or import them all
record-wanted-yes-or-no = yes or no
record-wanted-id = up to 64 letters, digits and dashes
record-wanted-rules = a built-in rule set; give others in "rule" lines
record-no-rules = the record has no "rules" line
record-wanted-level = a level, such as hard
record-no-line = the record has no "{ $key }" line
record-lone-fleet = a lone player has no fleet: the hidden one is fleet 2
record-no-fleet = the record has no "fleet { $number }"
record-not-the-daily = these are not the rules and the fleet of the hunt of { $date }
record-not-a-ship = "{ $text }" is not a ship: write its name, cell and direction, as in Carrier B3 across
record-wanted-time = a time, such as 2027-01-31T18:30:00Z
record-ends-early = the game ends before it starts
record-cut-short = the record ends before the game does
record-wrong-result = the shots give the result { $played }
record-wanted-date = a date, such as 2027-01-31
record-wanted-seat = 1 or 2
record-wanted-seats = 1, 2 or both

## Why a table turns a request down

error-no-free-seat = somebody else has taken this seat
error-already-ready = your fleet is ready: take that back before you change it
# $ships is a list of names, which cannot be inflected.
error-ships-missing = a grid holds all { $fleet } ships to start: place the { $ships }
error-no-last-fleet = you have no earlier fleet under these rules
error-stale = the game has moved on, so that was not played
error-hint-out-of-turn = a hint is for your own turn
error-too-soon-to-claim = your opponent has not run out of time
error-hosts-seat = the host's seat cannot be freed: leave the game, or call it off
error-not-over = this game is not over yet
error-too-many-undone = no more can be taken back in this game
error-nobody-to-tell = only a person who is playing elsewhere can be sent a phrase

## The game that a tab has open

error-no-seat = you have no seat in this game

## Opening a new game, and answering an invitation to one

error-anyone-needs = playing anyone needs a site, and built-in rules for two players
