### What every front end says about a game.

## One thing about the rules that can be changed

editor-group-board = Board
editor-group-fleet = Fleet
editor-group-play = Play
editor-group-labels = Labels

## A rule set that is being changed

# The editor's labels and values have little room: about 20 characters.
editor-class = { $ship }, { $size } long
editor-size = Ships { $size } long
editor-shaped-class = { $ship }, size { $size }
editor-shaped-size = Ships of size { $size }
editor-shape = shape
editor-straight = straight
# A shape that the player draws on a small grid.
editor-drawn = your own drawing
# How many shots each such ship adds to a salvo.
editor-ship-shots = each fires
editor-none = none
editor-worth = each is worth
# The name that a copy of some rules is offered. It adds at most 3 characters to $name.
editor-copy-name = my { $name }

## The controls for a rule file's fields, other than its ships

editor-touching-yes = yes
editor-touching-corners = only at corners
editor-touching-never = never
editor-rows = Rows
editor-columns = Columns
editor-touching = Ships may touch
editor-players-one = one, hunting alone
editor-players-two = two
editor-named-when-sunk = when it sinks
editor-named-when-hit = at every hit
editor-named-never = never
editor-wrecks-hidden = stays hidden
editor-wrecks-shown = is shown
editor-torpedoes-none = no limit
editor-players = Players
editor-named = A ship is named
editor-wrecks = A sunk ship
editor-torpedoes = Shots in all
editor-turn-single = one shot
editor-turn-until-miss = again after a hit
editor-turn-second = once more on a hit
editor-turn-salvo = a salvo
editor-turn = Each turn, fire
editor-shots-each = one for each ship
editor-shots = Shots in a salvo
editor-last-turn-no = no
editor-last-turn-yes = yes, to draw level
editor-last-turn = A last turn
editor-cell-index = one number, in line mode only
editor-cell-letters = letter and number
editor-cell-xy = x and y
editor-cell = A cell is
editor-lettered-rows = the rows
editor-lettered-columns = the columns
editor-latin = Latin
editor-latin-without-i = Latin without I
editor-cyrillic = Cyrillic
editor-greek = Greek
editor-lettered = Letters head
editor-alphabet = Alphabet

## What is said of the odds

advice-shot-estimated = { $cell } (estimated { $chance })
advice-shot-rough = { $cell } (roughly { $chance })
advice-all-sunk = Every ship is sunk.
advice-best-shot = Best shot: { $shot }.
advice-best-salvo = Best salvo: { $shots }.
advice-one-layout = Exact: only 1 layout is possible.
# $layouts is text, and may have 30 digits. Word it so that nothing has to agree with it.
advice-layouts = Exact: { $layouts } layouts are possible.
# Percentage points.
advice-sampled =
    { $points ->
        [one] An estimate from a sample of the layouts, good to within { $points } point.
       *[other] An estimate from a sample of the layouts, good to within { $points } points.
    }
advice-rough =
    { $points ->
        [one] A rough estimate: a cell may be off by as much as { $points } point.
       *[other] A rough estimate: a cell may be off by as much as { $points } points.
    }
advice-very-rough = A rough estimate, which may be far off: the search found too few fleets that fit, if any does.
advice-played-out = { $likeliest } is likelier ({ $chance }), but playing every layout to the end, { $best } leads to fewer misses.
advice-value = { $likeliest } is likelier ({ $chance }), but { $best } should sink more value with the torpedoes left.
advice-searches-first = { $likeliest } is likelier ({ $chance }), but a wounded ship will keep, and { $best } may find another first.
advice-seeks-shortest = { $likeliest } is likelier ({ $chance }), but { $best } does more to find a ship { $size } long, which takes longest to find.
advice-leaves-less = { $likeliest } is likelier ({ $chance }), but { $best } leaves less to search, whether it hits or not.
afloat-none = Afloat: none.
afloat = Afloat: { $ships }.
# Where sinkings are not announced.
afloat-or-sunk = Afloat or sunk: { $ships }.
afloat-by-length = Afloat, by length: { $sizes }.
impossible = no fleet could have given these answers
impossible-at = no fleet could have given these answers: look at { $cells }
impossible-at-many = no fleet could have given these answers: look at { $cells } and { $more } more
impossible-unplaced = { $cause }. A ship that is only named as sunk lies wholly on cells marked as hits, and not as sunk

## What is said of a daily hunt

daily-first-counts = Only your first try counts. A hint, an undo or resigning uses the day up.
daily-had-help = Your first try had help, so this day has no result. Another try is practice.
daily-late = This hunt was not begun on its date, so it adds to no streak. Another try is practice.
daily-is-result = This is the result of your first try. Any other is practice.
daily-legend = Each mark is a shot: { $sound } a good choice, { $fair } a fair one, { $mistake } a mistake. They give no ship away.
daily-share-title = Battleship daily { $date }
daily-share-sank =
    { $shots ->
        [one] Sank the fleet in { $shots } shot, about { $wasted } of them wasted.
       *[other] Sank the fleet in { $shots } shots, about { $wasted } of them wasted.
    }
daily-share-gave-up =
    { $shots ->
        [one] Gave up after { $shots } shot, about { $wasted } of them wasted.
       *[other] Gave up after { $shots } shots, about { $wasted } of them wasted.
    }
daily-streak =
    { $days ->
        [one] Streak: { $days } day.
       *[other] Streak: { $days } days.
    }
daily-no-streak = You have no streak yet. Sink the fleet to start one.
daily-streak-at-stake =
    { $days ->
        [one] Your streak is { $days } day. Sink the fleet to keep it going.
       *[other] Your streak is { $days } days. Sink the fleet to keep it going.
    }
# A review gives this a number with decimals.
count-shots =
    { $shots ->
        [one] { $shots } shot
       *[other] { $shots } shots
    }
daily-still-hunting = still hunting
daily-gave-up = gave up
daily-assisted = had help
daily-everyone = Everyone's first try
column-player = Player
column-result = Result
daily-try-practice = the hunt of { $date }, as practice
daily-try-assisted = the hunt of { $date }, which had help and does not count
daily-try-counts = the hunt of { $date }, the try that counts

## What is said of how a game stands, and of how it ended

result-unfinished = The game is unfinished.
result-called-off = The game was called off.
result-hunt-won = You sank the fleet!
result-hunt-lost = The fleet got away.
result-tie = It's a tie!
result-you-win = You win!
result-you-win-on-time = You win on time!
# A player's gender is never known, so prefer the present tense, or a noun.
result-wins = { $name } wins!
result-wins-on-time = { $name } wins on time!
result-hunt-won-by = { $name } sank the fleet.
result-points-yours = { $points } to you
result-points-theirs = { $points } to { $name }
result-points = Points: { $points }.
result-assisted = The game was assisted, so it is not in the standings.
result-daily = The daily hunt is the same for everyone, so it is not in the standings.
result-bot = A bot played, so the game is not in the standings.
result-seeded = The game was seeded, so it is not in the standings.
result-value-yours = { $value } by you
result-value-theirs = { $value } by { $name }
result-barely-begun = It had barely begun, so it counts for nobody.
result-you-timed-out = You lost on time.
result-timed-out = { $name } lost on time.
# Said of a bot.
result-forfeit = { $name } crashed or broke the protocol, and forfeited.
result-you-resigned = You resigned.
result-resigned = { $name } resigned.
result-no-torpedoes = The torpedoes ran out.
result-by-value = The torpedoes ran out. Value sunk: { $first }, { $second }.
result-both-sank = Both fleets sank in the same round.
result-you-sank =
    { $shots ->
        [one] You sank the whole fleet in { $shots } shot, { $accuracy } of them hits.
       *[other] You sank the whole fleet in { $shots } shots, { $accuracy } of them hits.
    }
result-sank-yours =
    { $shots ->
        [one] { $name } sank your whole fleet in { $shots } shot, { $accuracy } of them hits.
       *[other] { $name } sank your whole fleet in { $shots } shots, { $accuracy } of them hits.
    }
result-sank =
    { $shots ->
        [one] { $name } sank the whole fleet in { $shots } shot, { $accuracy } of them hits.
       *[other] { $name } sank the whole fleet in { $shots } shots, { $accuracy } of them hits.
    }
result-you-fired =
    { $shots ->
        [one] You fired { $shots } shot, { $accuracy } of them hits.
       *[other] You fired { $shots } shots, { $accuracy } of them hits.
    }
game-times = Started { $started }, ended { $ended }.
game-started = Started { $started }, ended not yet.
score-level = Level at { $score }
score-you-lead = You lead { $score }
score-leads = { $name } leads { $score }
best-score =
    { $shots ->
        [one] Your best: { $shots } shot.
       *[other] Your best: { $shots } shots.
    }
best-score-none = Your best: none yet.

## Standings and lists of games, in words and as tables

standings-none = No finished games count toward the standings yet.
column-fewest-shots = Fewest shots
column-games = Games
column-accuracy = Accuracy
column-won = Won
column-tied = Tied
column-lost = Lost
column-points = Points
column-against-computer = v Computer (W-T-L)
standings-head-to-head = Head to head
column-players = Players
listed-unfinished = unfinished
listed-called-off = called off
listed-hunt-won = won
listed-hunt-lost = lost
listed-won-on-time = { $winner } won on time
listed-won = { $winner } won
listed-tie = tie
listed-assisted = { $result }, assisted
column-started = Started
column-rules = Rules
column-shots = Shots
imported =
    { $games ->
        [one] Imported { $games } game, played by { $people }.
       *[other] Imported { $games } games, played by { $people }.
    }
imported-already =
    { $games ->
        [one] { $games } game was here already.
       *[other] { $games } games were here already.
    }
column-rating = Rating

## What things are called in the reader's language

ships-several = { $count } x { $ship }
game-name = Battleship

## What is said while a fleet is placed

placing-status-by-name = { $name }, place your fleet
placing-status = Place your fleet
placing-awaits-answer = Waiting for { $name } to accept
placing-awaits = Waiting for { $name }
placing-awaits-friend = Waiting for a friend
placing-across = { $ship } at { $cell } across
placing-down = { $ship } at { $cell } down
# $cells lists every cell of a ship that is not straight.
placing-on = { $ship } on { $cells }
placing-not-placed = { $ship } is not placed.
placing-lies-across = { $ship } ({ $measures }) lies at { $cell } across.
placing-lies-down = { $ship } ({ $measures }) lies at { $cell } down.
placing-lies-on = { $ship } ({ $measures }) lies on { $cells }.
placing-awaits-anyone = Waiting for an opponent

## What is said while a game is played

# A default name, of at most 24 characters.
second-player = Player 2
# Stands for the name of whoever owns the fleet in a one-player game.
the-enemy = The enemy
versus = { $first } v { $second }
assistance-warning-daily = Help uses the day up: a first try that has had help gives no result, and later tries are practice.
assistance-warning = The game will count as assisted: it stays in your history but not in the standings.
call-off-question = Call this game off? It has barely begun, so it will count for nobody.
resign-question-daily = Resign, and see the fleet? That uses the day up: later tries are practice.
resign-question-by-name = { $name }: resign, and lose this game?
resign-question = Resign, and lose this game?
turn-shot = Shot { $number }
turn-yours = Your turn
turn-theirs = { $name }'s turn
# $whose is one of the two headlines above.
turn-last = { $whose }, the last, to draw level
turn-salvo = { $whose }: a salvo of { $shots }
turn-earned = { $whose }: a hit earns another shot
# What is known of a cell.
mark-water = not fired at
mark-empty = known to be empty
mark-miss = miss
mark-hit = hit
mark-sunk = sunk
# The answer to a shot, as players call it out. It follows a cell: "B3: miss".
answer-miss = miss
answer-hit = hit
answer-sank = sank
answer-hit-ship = hit the { $ship }
answer-sank-ship = sank the { $ship }
answer-with-wreck = { $answer } ({ $first } to { $last })
answer-with-cells = { $answer } ({ $cells })
answer-sank-yours = sank your { $ship }
answer-hit-yours = hit your { $ship }
shot-answered = { $cell }: { $answer }
# $shots is as "B3: miss; C4: hit". A full stop may follow.
shots-yours = You fired at { $shots }
shots-theirs = { $name } fired at { $shots }
salvo-all-missed = all missed
salvo-missed = { $misses } missed
salvo-yours =
    { $shots ->
        [one] You fired { $shots } shot: { $answers }
       *[other] You fired { $shots } shots: { $answers }
    }
salvo-theirs =
    { $shots ->
        [one] { $name } fired { $shots } shot: { $answers }
       *[other] { $name } fired { $shots } shots: { $answers }
    }
call-wreck = { $owner }'s { $ship } sinks: it lay from { $first } to { $last }
call-wreck-cells = { $owner }'s { $ship } sinks: it lay on { $cells }
call-sinks = { $owner }'s { $ship } sinks
call-is-hit = { $owner }'s { $ship } is hit
call-aim = { $name } fires at { $cell }.
# These are called out, as players do across a table.
call-miss = Missed!
call-hit = Successful hit!
# The call for a sinking.
call-sunk = Successful hit!
undone = You took back your last turn.
news-first = { $name } fires first.
news-none = No shot was fired.
news-choose-cell = Choose a cell in the enemy's waters.
news-choose-cells = Choose { $due } cells in the enemy's waters.
round = Round { $round }, { $thrower }: { $shots }.
# Under some rules each ship is worth some points, and the total sunk decides.
supplies-valued =
    { $torpedoes ->
        [one] { $torpedoes } torpedo left, value sunk { $value }
       *[other] { $torpedoes } torpedoes left, value sunk { $value }
    }
supplies =
    { $torpedoes ->
        [one] { $torpedoes } torpedo left
       *[other] { $torpedoes } torpedoes left
    }
stock-you = You
stock-enemy = Enemy
# At most 35 characters in all.
stock-valued =
    { $torpedoes ->
        [one] { $whose }: { $torpedoes } torpedo, value { $value }
       *[other] { $whose }: { $torpedoes } torpedoes, value { $value }
    }
stock =
    { $torpedoes ->
        [one] { $whose }: { $torpedoes } torpedo left
       *[other] { $whose }: { $torpedoes } torpedoes left
    }
fleet-ships = { $name }'s ships: { $ships }.
fleet-ship-sunk = { $ship } ({ $measures }) sunk
fleet-ship-afloat = { $ship } ({ $measures }) afloat
fleet-ship-hit =
    { $hits ->
        [one] { $ship } ({ $measures }) afloat with { $hits } hit
       *[other] { $ship } ({ $measures }) afloat with { $hits } hits
    }
your-fleet = Your fleet
fleet-of = { $name }'s fleet
waters-of = { $name }'s waters
rules-of = The rules of { $rules }
verdict-won = Victory
verdict-tied = A tie
verdict-lost = Defeat

## What is said between friends who are apart

leave-call-off = Call the game off
leave-seat = Give up your seat
leave-seat-question = Give up your seat? The game stays open for somebody else.
leave-game-question = Call this game off?
leave-rematch-question = Call this rematch off? The running score stays for another.
leave-both-question = Call this game off for both of you? Its link will stop working.
pace-days =
    { $days ->
        [one] { $days } day a move
       *[other] { $days } days a move
    }
pace-hours =
    { $hours ->
        [one] { $hours } hour a move
       *[other] { $hours } hours a move
    }
pace-minutes =
    { $minutes ->
        [one] { $minutes } minute a move
       *[other] { $minutes } minutes a move
    }
pace-seconds =
    { $seconds ->
        [one] { $seconds } second a move
       *[other] { $seconds } seconds a move
    }
pace-usual = the site's usual pace
pace-minute-summary = a quick game
pace-usual-summary = one sitting
pace-days-summary = come back when you like
count-hours =
    { $hours ->
        [one] { $hours } hour
       *[other] { $hours } hours
    }
count-days =
    { $days ->
        [one] { $days } day
       *[other] { $days } days
    }
clock-yours = Your time
clock-theirs = { $name }'s time
clock-you-are-out = Your time is up. Until you play, { $opponent } can end the game.
clock-they-are-out = { $opponent } is out of time. You can also keep waiting.
clock-brief-you-are-out = your time is up
clock-brief-they-are-out = their time is up
count-minutes =
    { $minutes ->
        [one] { $minutes } minute
       *[other] { $minutes } minutes
    }
clock-brief-yours = you have about { $left }
clock-brief-theirs = they have about { $left }
vacancy-declined = { $who } declined; the link is open
vacancy-out-of-time = { $who } ran out of time; the link is open
vacancy-left = { $who } left; the link is open
send-this-link = Send a friend this link: { $link }
presence-invited = { $name } has been invited.
presence-here = { $name } is here.
presence-away = { $name } is away.
notice-rematch = { $name } offers a rematch.
notice-left = { $who } left. The link works for another friend.
notice-declined = { $who } declined. The link works for another friend.
notice-seat-free = { $who }'s seat is free. The link works for another friend.
farewell-called-off = { $who } called the game off.
farewell-expired = { $who }'s game was not started in time, and has expired.
farewell-withdrew = { $who } withdrew from the rematch.
farewell-declined = { $who } declined the rematch.
farewell-out-of-time = The rematch is off: { $who } ran out of time.
# $rules is a rule set's name, which cannot be inflected.
lost-invitation-expired = Your invitation to a { $rules } game has expired, since it was not started in time.
lost-invitation = Your invitation to a { $rules } game was called off before it started.
lost-game-out-of-time = Your { $rules } game with { $name } is off: you ran out of time before the first shot, and your seat was freed.
lost-game-expired = Your { $rules } game with { $name } has expired, since it was not started in time.
lost-game-declined = Your { $rules } game with { $name } is off: the rematch was declined.
lost-game-called-off = Your { $rules } game with { $name } was called off before it started.
unseated-out-of-time = You ran out of time before the first shot, so your seat was freed.
unseated-declined = You declined this game.
unseated-left = You left this game.
farewell-away = The search for an opponent stopped while { $who } was away. Start another.

## Rule sets and levels in plain words

# A ship's length in cells. It must not depend on the ship's gender.
measures-long = { $size } long
measures-worth = worth { $value }
# $shape is one of the shape entries below. Those also stand alone, as choices in the rules editor.
measures-shaped =
    { $size ->
        [one] { $size } cell, { $shape }
       *[other] { $size } cells, { $shape }
    }
measures-shots =
    { $shots ->
        [one] { $shots } shot
       *[other] { $shots } shots
    }
shape-any = any shape
# Three cells that make a right angle.
shape-corner = a corner
# Three cells that meet only at their corners.
shape-v = V-shaped
shape-square = a square
shape-l = L-shaped
shape-zigzag = a zigzag
shape-short-t = a short T
shape-t = T-shaped
shape-cross = a cross
# $cells are those that the ship would cover in the board's top left corner.
shape-like = shaped like { $cells }
# The traits are listed in a rule set's summary, which has little room.
trait-torpedoes =
    { $torpedoes ->
        [one] { $torpedoes } torpedo
       *[other] { $torpedoes } torpedoes
    }
trait-alone = hunt a hidden fleet alone
trait-corners = only corners touch
trait-apart = no touching
trait-second-shot = a hit earns a second shot
trait-until-miss = fire until you miss
trait-fixed-salvo = salvos of { $shots }
trait-salvo = a shot for each ship
trait-ship-shots = each ship has its own shots
trait-shapes = shaped ships
trait-silent = sinkings kept secret
trait-named = hits name the ship
trait-wrecks = sunk ships shown
trait-last-turn = a last turn
trait-single = one shot a turn
rules-summary =
    { $ships ->
        [one] { $rows }x{ $columns }, { $ships } ship: { $traits }
       *[other] { $rows }x{ $columns }, { $ships } ships: { $traits }
    }
rules-also-pigeon = This is also the 10x10 game of GamePigeon's Sea Battle.
# "russian" is a rule set's name.
rules-pigeon = This is the { $side }x{ $side } game of GamePigeon's Sea Battle, whose 10x10 is russian.
rules-board-alone = A fleet is hidden on a board of { $rows } rows and { $columns } columns.
rules-board = Each player hides a fleet on a board of { $rows } rows and { $columns } columns.
rules-may-touch = Ships lie across or down, and may touch.
rules-corners = Ships lie across or down, and may meet at a corner, but not along a side.
rules-apart = Ships lie across or down, and never touch, even at a corner.
rules-shapes-may-touch = Ships may be turned and mirrored, and may touch.
rules-shapes-corners = Ships may be turned and mirrored. Two may meet at a corner, but not along a side.
rules-shapes-apart = Ships may be turned and mirrored. Two never touch, even at a corner.
rules-any-shape = A ship of any shape may be straight or bent, as long as its cells join by their sides.
rules-no-totals = People often answer a salvo with its totals only. That is not played here: each shot gets its own answer.
rules-wrecks = A sunk ship is shown where it lay.
rules-fleet = The fleet: { $ships }.
rules-lettered-columns = The columns are lettered { $letters }.
rules-lettered-rows = The rows are lettered { $letters }.
rules-turn-alone = Fire at one cell at a time.
rules-turn-single = Take turns to fire one shot.
rules-turn-second = Take turns to fire. A hit earns a second shot, but never a third.
rules-turn-until-miss = Take turns to fire, and keep firing until you miss.
rules-turn-fixed-salvo =
    { $shots ->
        [one] Take turns to fire a salvo: { $shots } shot, all chosen first.
       *[other] Take turns to fire a salvo: { $shots } shots, all chosen first.
    }
rules-turn-salvo = Take turns to fire a salvo: one shot for each of your ships afloat, all chosen first.
rules-turn-ship-shots = Take turns to fire a salvo: the shots of all your ships afloat, all chosen first.
rules-named-when-sunk = A hit does not say which ship it struck; a sinking does.
rules-named-when-hit = Every hit names the ship that it struck.
rules-named-never = Every hit gets the same answer: a sinking is never announced.
rules-named-never-salvo = Every hit gets the same answer: a sinking is never announced, and only a smaller salvo betrays it.
rules-win-hunt-limited =
    { $torpedoes ->
        [one] Sink every ship with at most { $torpedoes } torpedo.
       *[other] Sink every ship with at most { $torpedoes } torpedoes.
    }
rules-win-hunt = Sink every ship in as few shots as you can.
rules-win-by-value =
    { $torpedoes ->
        [one] Each player has { $torpedoes } torpedo. Sinking the whole fleet wins; otherwise the greater value sunk wins, and equal values tie.
       *[other] Each player has { $torpedoes } torpedoes. Sinking the whole fleet wins; otherwise the greater value sunk wins, and equal values tie.
    }
rules-win = The first to sink the other's fleet wins.
rules-last-turn = If the player who began sinks the fleet, the other has a last turn, and ties by doing the same.
rules-points-with-ties = A win scores 2 points, a tie 1.
rules-points = A win scores 2 points.
level-random-summary = fires anywhere
level-easy-summary = hunts at random, then works outward from a hit
level-normal-summary = searches in a pattern and follows a line of hits
level-hard-summary = weighs every place where your ships could lie
level-master-summary = plays the person: hides well and learns your habits
labels-rules = as the rules have it
labels-letters = a letter and a number, as in B7
labels-xy = x and y, as in (7, 2)
labels-index = one number, as in 16

## Where things stand, for someone who is not looking at a board

situation-named-hit = { $cell } on the { $ship }
situation-no-hits = There are no hits to follow up.
situation-hits = Hits to follow up: { $hits }.
situation-yours = You fired { $shots } { $shots ->
        [one] shot
       *[other] shots
    }, and sank { $sunk } of { $ships } { $ships ->
        [one] ship
       *[other] ships
    }.
situation-theirs = { $name } fired { $shots } { $shots ->
        [one] shot
       *[other] shots
    }, and sank { $sunk } of { $ships } { $ships ->
        [one] ship
       *[other] ships
    }.
# Where sinkings are not announced. $cells is the number of cells that a whole fleet covers.
situation-yours-silent = Your shots: { $shots }. Your hits: { $hits } of { $cells }.
situation-theirs-silent = { $name }'s shots: { $shots }. Hits: { $hits } of { $cells }.
situation-left = Left to sink: { $ships }.
situation-assisted = The game is assisted.
situation-chance = { $cell } at { $chance }
situation-likeliest = Likeliest: { $cells }.

## What a socket carries, besides a table's requests

already-fired-at = That cell has already been fired at.
known-empty = No ship can be there, since it would touch another.
salvo-is-full = The salvo is full. Fire it, or choose one of its cells to drop it.

## Lists of games, what anyone may know of one, and removing one

listed-awaits-friend = waiting for a friend
listed-place = place your fleet
listed-rematch = a rematch is offered
listed-challenged = you are challenged
listed-not-started = not started
listed-awaits-answer = waiting for an answer
listed-awaits-fleet = waiting for their fleet
listed-your-turn = your turn
listed-their-turn = their turn
listed-awaits-anyone = waiting for an opponent

## Who may take a name, and who the user is

# The name of somebody who gives none.
guest = Guest

## What is remembered from one run to the next

# A default name.
first-player = Player

## What is said of playing anyone, and what players say to each other

anyone-seeker = 1 player is waiting for { $rules }, at { $pace }
anyone-terms = This game is rated. Nothing can stop a player from using an adviser, so ratings rest on trust.
anyone-nobody-yet = Nobody has come yet. You can keep waiting, or play the computer, which is not rated.
anyone-ratings = Ratings: { $ratings }. A ? marks one that is provisional.
say-hello = Hello!
say-good-luck = Good luck!
say-good-shot = Good shot!
say-thanks = Thanks!
say-good-game = Good game!
said = { $name }: { $words }
