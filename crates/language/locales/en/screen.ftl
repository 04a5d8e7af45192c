### The full screen in a terminal. It must fit 80 columns and 24 rows, so shorter is better.

## Advice for a game on a real board

screen-adviser-title = Adviser · { $rules }
do-miss = miss
do-hit = hit
do-sunk = sunk
do-erase = erase
do-undo = undo
do-clear = clear
do-rules = rules
do-home = home
screen-adviser-status = Move with the arrows. A click, or Enter, steps through miss, hit and sunk.

## Drawing the adviser

screen-advice = Advice
screen-their-waters = Their waters · { $cell }
screen-counting = Counting...
screen-salvo-size = + and - change the salvo of { $shots }.
screen-unplaced = Sunk, but you cannot tell where:

## The stack of screens

screen-failed = That failed
screen-stopped = The game has stopped
screen-not-saved = Not saved
screen-play-on = You can play on. Saving is tried again at each shot, and as you leave.
screen-too-small = This window is too small: { $width }x{ $height }, and the game needs { $least_width }x{ $least_height }. Enlarge it to go on, or press Ctrl-C to leave. Nothing is lost.

## Aiming on the battle screen

screen-aim-first = aim first: use the arrows, or type a cell
screen-picked = { $cells } picked
screen-aiming = aiming at { $cell }
screen-known-empty = no ship can be there

## The battle screen's state and input, from the first shot to the result

screen-daily-next = Press d for the day's results.
screen-practice = practice
screen-assisted = assisted
screen-seeded = seeded, not counted
do-the-days-results = the day's results
do-review = review
do-join-the-rematch = join the rematch
do-rematch = rematch
do-ships-and-rounds = ships and rounds
do-ships = ships
do-aim = aim
do-fire = fire
do-pick = pick
do-hint = hint
do-resign = resign
screen-sending = Your shot is on its way…
screen-ask-resign = Resign?
screen-ask-undo = Take back your last round?
screen-ask-hint = Show a hint: the odds of every cell?

## A fleet's ships and their damage, in as little room as there is

screen-afloat = { $afloat } of { $ships } afloat:

## Drawing the battle

screen-estimate = the odds are an estimate
screen-aims-here = { $name } aims here
screen-first-shot = Aim with the arrows, and press Enter.
screen-log = Log

## Drawing one board

screen-odds-in-tenths = A digit is the chance of a ship, in tenths.
# What two marks among the odds mean.
screen-odds-none = none
screen-odds-certain = certain

## The daily hunt

screen-daily-title = The daily hunt of { $date }
do-practise = practise
do-continue = continue
do-start = start
do-scroll = scroll
do-back = back
screen-daily-ready = One hidden fleet, the same for everyone. Ready, { $name }?

## The list of past games

do-choose = choose
screen-history-game = Game { $id }: { $about }, { $result }
screen-no-games = There are no games yet.
screen-latest-games = The latest games

## The keys that a screen takes, and the line that shows them

# What is written on these keys.
keyboard-enter = Enter
keyboard-escape = Esc
keyboard-tab = Tab
keyboard-space = Space
# What the keys on the bottom line do. Each is a word or two.
do-yes = yes
do-no = no

## Starting the game that has been chosen

choice-by-link = { $rules }, against whoever follows a link
choice-alone = { $rules }, as { $name }
choice-against = { $rules }, against { $name }
choice-computer = { $rules }, against the computer ({ $level })
choice-two-people = { $rules }, { $first } against { $second }

## The first screen

menu-continue = Continue
menu-play = Play
menu-new-game = New game
menu-new-game-about = choose the rules, the opponent and the names
menu-daily = Daily hunt
menu-daily-about = one fleet a day, the same for everyone
menu-standings = Standings
menu-standings-about = wins, points and best scores
menu-history = History
menu-history-about = review a past game
menu-progress = Progress
menu-progress-about = whether you waste fewer shots than before
menu-adviser = Adviser
menu-adviser-about = the best shot in a game on a real board
menu-player = Player
menu-labels = Labels
menu-language = Language
menu-help = Help
menu-quit = Quit
do-open = open
do-new-game = new game
do-daily = daily
do-adviser = adviser
do-help = help
do-quit = quit
menu-playing-as = Playing as { $name }
menu-status = battleship serve --share: a friend by link  ·  battleship --plain: line mode

## Choosing a language

do-language = language
do-use-it = use it

## Choosing a new game

new-game-rules = Rules
new-game-friend = friend
new-game-friend-about = by a link, or a member by name
new-game-person = person
new-game-person-about = a friend at this keyboard
new-game-opponent = Opponent
new-game-pace = Pace
new-game-challenge = Their name, or none for a link
new-game-first = Player 1
new-game-second = Player 2
do-next = next
do-edit-rules = edit rules
do-forget = forget
new-game-forget = Forget { $name }? Its games stay.

## The first screen at a site

site-asking = Asking the site…
site-nothing-under-way = No game is under way. Press n to invite a friend.
do-accept = accept
do-play = play
do-decline = decline
do-history = history
do-standings = standings
do-progress = progress
do-add-a-device = add a device
site-add-device = Add a device
site-one-waiting = A friend is waiting for you.
site-several-waiting = Friends are waiting for you in { $games } games.
site-your-games = Your games
do-play-anyone = play anyone

## Asking who is playing

do-who-plays = who plays
who-title = Who is playing?
do-thats-me = that's me
who-status = Games, streaks and progress are kept under this name.
who-name = Your name
who-members = Played here before

## The placing screen's state and input, for one person at a time

do-copy-link = copy link
screen-placing-title = { $rules } · { $name } places a fleet
do-show-my-fleet = show my fleet
do-change-my-fleet = change my fleet
do-leave = leave
do-move = move
do-turn = turn
do-mirror = mirror
do-bend = bend
do-drop = drop
do-put-back = put back
do-ready = ready
do-ship = ship
do-lift = lift
do-shuffle = shuffle
do-last = last
screen-copied = Copied, if your terminal allows it. The link is also printed when you quit.
screen-placing-with-last = Press Enter to play this fleet, drag its ships, or press u for your last fleet.
screen-placing = Press Enter to play this fleet, or drag its ships. A right click turns one.
# A ship whose shape has no name.
screen-shaped = size { $size }
do-play-computer = play the computer

## Drawing a fleet that is being placed

screen-ships = Ships
screen-hand-over = Hand the keyboard to { $name }.
screen-look-away = { $name }, look away.
screen-secret = Fleets are secret

## A remote opponent's presence and clock, as the placing and battle screens show them

do-call-off = call the game off
do-claim = claim the win
do-free-their-seat = free their seat

## A player's progress

screen-progress-title = Progress · { $name }
do-other-rules = other rules
screen-measuring-games = Reviewing the latest games...
screen-lately = Lately

## Stepping through a finished game's moves

screen-the-game = The game
screen-review = Review
do-step = step
do-costly = costly
do-try-again = try again
do-odds = odds
do-fleet = fleet
do-list = list
do-sums = sums
do-side = side
screen-measuring = Measuring every shot: { $percent }%
screen-nothing-wasted = No shot wasted anything.
screen-costliest = Costliest shots: { $shots }.
screen-rough = The figures are rough: m says why.

## Trying a player's costly shots again, with no heat map

screen-retry-title = Try again · { $number } of { $count }
do-try = try
do-show-me = show me
do-done = done
screen-retry = Try again

## Drawing a review

screen-key = Key
screen-at-the-end = At the end
screen-review-next = Press t to try the costliest shots again, or → to step through the game.
screen-step = { $shot } of { $shots }

## Changing a rule set

screen-unplayable = these rules cannot be played yet: the reason is above them
screen-rules-saved = Saved. To play it: battleship --rules { $file }
screen-own-rules = Your own rules
do-use-them = use them
do-cancel = cancel
do-change = change
do-save-as-a-file = save as a file
# Drawing a ship's shape on a small grid.
do-draw = draw
do-ship-or-water = ship or water
do-stop-drawing = done
screen-fitting = Looking for a way to fit the fleet...

## Drawing the rule editor

screen-rules-name = Name
screen-rules-change = Change
screen-rules-in-words = The rules

## A text field for a name

# Stands where a key would, before "a name".
keyboard-type = Type
do-a-name = a name

## A page of text that scrolls

screen-help =
    Find and sink the hidden fleet before yours is sunk.

    The keys that work are always on the bottom line, and can be clicked. In a game, ? explains the rules in play.

    Every shot is saved as it is fired. Leave whenever you like, and continue from the home screen. Ctrl-C quits from anywhere.

    After a game, the review says which shots were wasted and why, and lets you try the costliest again.

    battleship --plain   line mode
    battleship --speech  line mode for a screen reader
    battleship serve     play a friend by link; with --share, anywhere
    battleship odds      advice for a game on a real board
    battleship --help    everything else
screen-how-to-aim = Aim with the arrows, by clicking, or by typing a cell such as { $example }. Enter fires, and so does a second click.
screen-ships-and-rounds = Ships and rounds
screen-legend = { $marks }. The last shot is in (parentheses).

## A list that is longer than its box

screen-more = more

## Choosing a set phrase to send, and muting the opponent's

do-say = say
screen-sayings = Say something
do-unmute = show theirs
do-mute = hide theirs
