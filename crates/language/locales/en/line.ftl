### Line mode, which is also read aloud by screen readers.

## Calling the user back to the terminal when a friend waits for them

title-your-turn = Your turn - Battleship

## battleship odds as a dialogue, beside a real board

# The words for miss, hit and sunk are in answers.txt, in the rules crate.
adviser-help =
    Type what happened at the suggested cell: miss, hit or sunk, with the ship if you know it.
    If you fired elsewhere, put the cell first, as in { $cell } miss.
    For pegs whose order you forget, put the word first and then all of their cells.
    undo, clear, log, load FILE and save FILE work on the position, which is kept when you quit.
adviser-help-spoken = hits, row R and column C read the position back, and board prints the heat map.
adviser-help-salvo = salvo N sets how many shots you have.
adviser-resumed = This goes on from an earlier position: clear starts a new game.
adviser-prompt = What happened at { $cell }?
adviser-prompt-at-end = Type clear, undo, log or quit:
adviser-which-answer = Type miss, hit or sunk, or help.
adviser-no-shots = There are no shots yet.
adviser-which-file = Type { $word } and a file's name.
adviser-nothing-to-undo = There is nothing more to undo: clear starts again.
adviser-left-out = So it is left out. If it is no slip, an earlier answer was false.
adviser-noted = Noted: { $line }.
adviser-which-size = Type salvo and a number from 1 to { $largest_salvo }.
adviser-replace = That file exists. Replace it?
adviser-saved = Saved.
adviser-not-kept = this position will not be kept when you quit

## Asking for cells, and reading those that are typed

aim-number = Type the corresponding number to attack the grid, otherwise type { $quit } to quit:
aim-xy = Aim a torpedo: type x (1-{ $columns }) and y (1-{ $rows }):
aim-guess = Enter Your Guess (C [{ $column_range }] R [{ $row_range }]):
aim-column-first = Type a column ({ $column_range }) and a row ({ $row_range }) to attack the grid:
aim-row-first = Type a row ({ $row_range }) and a column ({ $column_range }) to attack the grid:
aim-number-again = Error: Please input a valid position (0 - { $last }), otherwise type { $quit } to quit:

## The grids that line mode prints in a battle

board-grid = { $name }'s Grid
line-supplies = You have { $supplies }.

## What has happened in a game, as lines of text

line-not-fired-at = Not fired at: { $cells }.
line-undone =
    { $rounds ->
        [one] Took back { $rounds } round.
       *[other] Took back { $rounds } rounds.
    }
line-supplies-of = { $name }: { $supplies }.
line-not-sunk = Not sunk: { $whereabouts }.
line-guesses = Guesses: { $guesses }. Accuracy: { $accuracy }.
line-game-heading = Game { $id }: { $rules }. { $pairing }.

## The battle as a dialogue

line-spoken-start = Type a cell, such as { $example }; or hits, last, status or help.
line-seeded = This game is seeded, so its fleets can be known: it stays in your history but not in the standings.
line-turn = { $status }!
line-spoken-prompt = { $status }:
line-stopped = the other side has stopped answering
line-not-your-turn = It is not your turn. Type games for your other games, or help.
line-repeated = You have already chosen this value! { $cause }
line-format-error = Format Error.. Please Re-enter. { $cause }
line-or-help = { $cause } Or type help.
line-dropped = The cells that you had chosen are dropped.
line-go-on = { $warning } Go on?
line-no-rounds = No round has been played yet.
line-salvo-empty = type one cell, or several
line-salvo-so-far = so far { $cells }
line-salvo = Shot { $number } of { $due } ({ $so_far }).
line-marks = Type a cell, such as { $example }. ~ is water, a space a miss, O or a letter a hit.
line-marks-apart = Type a cell, such as { $example }. ~ is water, a space a miss, O or a letter a hit, . known to be empty, since a ship there would touch another.
line-battle-help =
    ships, rounds, rules, board   the fleets, the shots so far, the rules, the grid
    hits, last, status            hits to follow up, the latest shots, how things stand
    row R, column C               a line of the grid in words; my row R for your own
    resign, quit                  lose the game, or leave it to resume later
# One more line of the table above.
line-assistance-help = hint, odds, undo              the best shot, the heat map, take back a round

## Reading and printing, a line at a time

# Messages here name commands by the first of their words in typed.ftl.
line-how-to-quit = Type quit to leave.
line-yes-or-no = { $question } (y/n):
line-yes-or-no-help = Type y for yes, or n or Enter for no.
line-yes-or-no-again = Please type y or n.

## A row or a column in words, for screen readers

readout-which-row = Name a row by its heading, { $first } to { $last }.
readout-which-column = Name a column by its heading, { $first } to { $last }.
readout-stretch = { $first } to { $last } { $content }
readout-row = Row { $heading }: { $cells }.
readout-column = Column { $heading }: { $cells }.
readout-ship = { $ship } { $mark }

## Line mode's two ends

line-connected = Connected again.
line-game-stopped = the game has stopped answering
line-left = you have left that game

## Before and between games

line-title-alone = Battle-Ship
line-title = Battleship!!
line-unfinished = You have an unfinished game ({ $game }): `battleship resume` continues it.
line-resuming = Resuming { $rules }: { $players }.
line-daily-title = The daily hunt of { $date }, for { $name }
line-daily-again = Play it again?
line-goodbye = Thank you for playing
line-playing = Playing { $rules } ({ $summary }).
line-first-help = Type help at any prompt. `battleship rules` lists the other games.
line-modes =
    Type 1 to play against another player
    Type 2 to play against a computer
line-modes-help = Type 1 for two people at this keyboard, or 2 or Enter for the computer. Type language for another language.
line-modes-prompt = Type 3 to quit:
line-two-players = 2-Player Mode Selected
line-computer = Computer Mode Selected
line-modes-again = Error! Please enter a number from 1-3:
line-languages = Type language and one of these: { $languages }.
line-level-prompt = Choose a level (Enter for { $level }):
line-level-help = Type a level's number or name.
line-usual-name = (Enter alone plays as { $name }.)
line-name-prompt = Enter player { $number }'s name:
line-name-help = Type a name of 1 to 24 characters.
line-stats = Stats:
line-games-won = Games won for { $name }: { $wins }
line-offer-review = Type review to see how each shot measured up
line-offer-another = Type 1 to play another game
line-rematch-prompt = Type 1 to accept the rematch, decline, or 2 to quit:
line-spoken-end-prompt = Type review, 1 to play another game, or 2 to quit:
line-end-prompt = Type 2 to quit:
line-end-help = Type review, retry, 1 or 2. Type quit to leave.
line-offer-retry = Type retry to try the costliest shots again
line-invalid = Invalid input

## Placing a fleet by typed commands

line-private-prompt = { $name }, press Enter to see your fleet when nobody else is looking:
line-private-help = Press Enter.
line-placed = { $name }'s fleet is placed.
line-waiting-help = Type change to move your ships, games for your other games, or leave to give up your seat.
line-terms = Playing { $rules }, at { $pace }.
line-offer-last = Type last for the fleet of your last game.
line-accept-prompt = Press Enter to accept this fleet, or type help to change it:
line-last-fleet = This is the fleet of your last game.
line-shuffled = The whole fleet is shuffled.
# A ship is typed by its plain name, which is never inflected.
line-placing-help =
    place SHIP CELL across|down   as in: place { $ship } { $cell } down
    move SHIP CELL                CELL is the ship's top or left cell
    rotate SHIP, remove SHIP      the start of a name is enough
    random, random SHIP           shuffle the fleet, or one ship
    last                          the fleet of your last game under these rules
    list, row R, column C         say where the ships are, in words
    Enter accepts the fleet, and quit leaves.
line-shapes-help =
    For a ship that is not straight:
    place SHIP CELL CELL ...      as in: place { $ship } { $cells }
    move SHIP CELL                CELL is the first cell of the ship's top row
    mirror SHIP                   swap its left and right
    bend SHIP                     the next shape of a ship of any shape

## Reading a typed command about one ship

line-unknown-command = "{ $word }" is not a command here: type help to list them
line-which-ship = name just one of these ships: { $ships }
line-which-direction = a ship lies across or down

## A review as lines of text

line-fuller-review = `battleship review` gives the better cells, and lists every shot.
line-quarry = { $name } was hunting: { $ships }.
line-chart = Shots still needed ({ $key }, { $mark } a mistake)

## Trying a game's costly shots again

retry-nothing = No shot wasted enough to be worth trying again.
retry-help = Type a cell to learn how good it would have been, or Enter for the answer and the next position.
retry-done = That was the last of the costly shots.
retry-heading = As { $name } saw it
retry-spoken-help = Type row or column and its heading to hear that line, or board for the grid.
retry-salvo = Also in the salvo: { $cells }.
retry-prompt = Your cell:

## A site's list of games, and the ways into one

site-greeting = You are { $whereabouts }.
site-prompt = Type a game's number, invite, or help:
site-no-games = You have no games here yet.
site-unknown-command = that is neither the number of a game in the list nor a command: type help
site-challenge-whom = say whom, as in: challenge Bo
site-help =
    NUMBER, decline NUMBER     play or review one of your games, or turn a challenge down
    invite, challenge NAME     play a friend: by a link, or a member by name
    anyone                     play whoever waits under the same rules and pace
    computer LEVEL             play the computer
    say, mute                  in a game: send a set phrase; hide your opponent's
    rules NAME                 choose the rules of your next game
    pace minute|usual|days     choose how long a move may take in it
    games, standings           this list, from any prompt; the site's standings
    daily, progress            today's hunt; how your shooting has improved
    device                     a link that lets another device be you
    language                   choose your language
    quit                       leave. Your games wait at the site
site-not-a-challenge = that game is not a challenge that waits for your answer
site-declined = Declined.
site-which-rules = the rule sets are { $rules }
site-next-rules = Your next game is { $rules }: { $summary }.
site-which-pace = the paces are minute, usual, days
site-next-pace = Your next game has { $pace }.

## Reporting changes in a remote opponent's presence and in the clock

site-claim-call-off = Type claim to call the game off.
site-claim-win = Type claim to take the win.
site-free = Type free to free their seat.
site-type-computer = Type computer to play it.

## Reporting the progress of a long review

reviewing = Reviewing: { $percent }%

## Boards and heat maps as lines of text

odds-key = The chance of a ship on each cell. * best shot, O hit, - miss.

## Waiting for a typed line and for a remote opponent at the same time

site-say-how = Type say and a number.
site-muted = Your opponents' phrases are hidden.
site-unmuted = Your opponents' phrases are shown.
