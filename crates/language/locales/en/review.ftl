### Reviews and progress.

## What a review says of one move, and of another try at it

# The grades of a shot, from the best to the worst.
grade-best = best
grade-good = good
grade-fair = fair
grade-mistake = mistake
grade-wasted = no chance
lesson-shot = Shot { $number }
lesson-shots = Shots { $first } to { $last }
lesson-salvo-best = The salvo is as good as any.
lesson-salvo-wastes = In all, the salvo wastes { $amount }.
lesson-about = about { $chance }
# $own and $its are percentages, and $better is a cell.
lesson-likelier-is-better = Its chance of a hit is { $own }. { $better } is better, at { $its }.
lesson-other-does-more = Its chance of a hit is { $own }. { $better }, at { $its }, does more for the rest of the hunt.
lesson-likelier-is-no-better = Its chance of a hit is { $own }. { $likeliest } has { $its }, but does no more for the hunt.
lesson-chance = Its chance of a hit is { $own }.
lesson-best = { $cell } is as good as any.
lesson-wastes-little = { $cell } wastes only { $amount }.
lesson-wastes = { $cell } wastes { $amount }.
lesson-that-wastes = That wastes { $amount }.
lesson-task-salvo = Find a better cell. The rest of the salvo stands.
lesson-task = Find a better cell.
lesson-taken = { $cell } is taken already: choose another cell.
lesson-same = That was the first choice.
lesson-found = Found it!
lesson-better = Better.
lesson-about-the-same = About the same.
lesson-worse = Worse.
lesson-solution = { $cell } is a better shot.
# These three stand for $amount: what a shot wastes. $shots has one decimal place, and $share has two.
wasted-shots = { $shots } shots
wasted-whole-shot = a whole shot
wasted-share = { $share } of a shot

## What is said of a player's progress

progress-no-games = { $name } has no game to measure yet. Play one to its end without hints or undo, and it will be measured here.
progress-next-level = After those recent wins, it is time to try { $level }.
progress-title = { $rules }: the share of shots wasted in each game
progress-latest-game = In the latest game of { $rules }, { $now } of the shots were wasted.
progress-latest-games = In the latest { $games } games of { $rules }, { $now } of the shots were wasted.
progress-game-before = In the game before, it was { $before }.
progress-games-before = In the { $games } games before, it was { $before }.
progress-habit = The costliest habit, at { $shots } shots a game, is { $habit }.
progress-record = Against the computer
column-level = Level
progress-dates = { $first } to { $last }

## What is said of each kind of mistake

reason-no-room-brief = no room
reason-touching-brief = touches a ship
reason-ruled-out-brief = ruled out
reason-off-pattern-brief = off the pattern
reason-beside-line-brief = beside the line
reason-wrong-side-brief = less likely side
reason-cramped-brief = cramped
reason-away-from-edge-brief = away from the edge
reason-left-wounded-brief = left a hit
reason-bunched-brief = bunched
reason-no-room-explanation = { $cell } is in a gap too short for any ship afloat.
reason-touching-explanation = A ship at { $cell } would touch another, which the rules forbid.
reason-ruled-out-explanation = The earlier shots show that every ship afloat lies somewhere other than { $cell }.
reason-off-pattern-explanation = { $cell } is off the pattern. Every ship afloat covers both colours of a chequerboard, so one colour finds them all.
reason-beside-line-explanation = { $cell } is beside a line of hits, and not at its end.
reason-wrong-side-explanation = { $cell } follows up a hit on a side where the ship is less likely to go on.
reason-cramped-explanation = { $cell } is hemmed in by the edge or by earlier shots, so ships have few ways to lie there.
reason-away-from-edge-explanation = { $cell } is away from the edge, where ships that cannot touch tend to lie.
reason-left-wounded-explanation = { $cell } is not next to a hit whose ship is still afloat.
reason-bunched-explanation = { $cell } is next to another shot of the same salvo.
shortfall-last-ship =
    { $gap ->
        [one] Only the { $ship } is left. It needs { $size } cells, and the gap has { $gap } cell.
       *[other] Only the { $ship } is left. It needs { $size } cells, and the gap has { $gap } cells.
    }
shortfall-smallest =
    { $gap ->
        [one] The smallest is the { $ship }. It needs { $size } cells, and the gap has { $gap } cell.
       *[other] The smallest is the { $ship }. It needs { $size } cells, and the gap has { $gap } cells.
    }
# The entries of the key to a review's board.
key-gap = the gap
reason-touching-key = the ship that it would touch
reason-off-pattern-key = the pattern
reason-beside-line-key = the line of hits
reason-left-wounded-key = hit, and still afloat
reason-cramped-key = the water around it
reason-away-from-edge-key = the edge
reason-bunched-key = the shot next to it
reason-no-room-habit = firing into gaps too short for any ship afloat
reason-touching-habit = firing next to ships, where no other can lie
reason-ruled-out-habit = firing where earlier shots had ruled every ship out
reason-off-pattern-habit = searching without a pattern
reason-beside-line-habit = firing beside a line of hits
reason-wrong-side-habit = following up hits on the less likely side
reason-cramped-habit = searching cramped water while there was open water
reason-away-from-edge-habit = searching the middle when the edge was likelier
reason-left-wounded-habit = leaving ships that had been hit
reason-bunched-habit = bunching a salvo's shots
reason-no-room-tip = Tip: before you fire, check that the gap is long enough for a ship that is still afloat.
reason-touching-tip = Tip: ships cannot touch here, so leave the water around a ship alone.
reason-ruled-out-tip = Tip: before you fire, check which ships are still afloat, and where they all could lie.
reason-off-pattern-tip = Tip: picture a chequerboard, and search only one of its colours.
reason-beside-line-tip = Tip: when hits are in a line, try its ends before its sides.
reason-wrong-side-tip = Tip: after a hit, try first the side where the ship has the most ways to go on.
reason-cramped-tip = Tip: search where there is the most open water around a cell, across and down.
reason-away-from-edge-tip = Tip: ships that cannot touch are pushed towards the edge, so search there too.
reason-left-wounded-tip = Tip: after a hit, fire next to it until the ship sinks.
reason-bunched-tip = Tip: spread a salvo out, so that each shot tests different water.
key-chosen = chosen
key-better = better
key-first-choice = first choice
key-in-the-salvo = rest of the salvo
key-odds = A number is the chance of a ship, in percent.

## What a review says of a whole game

review-story-daily = The daily hunt of { $date }: { $pairing }.
review-story = A game of { $rules }: { $pairing }.
review-assisted = It was played with hints or undo.
review-date = Played on { $date } at { $time }.
summary-you-no-shot = You fired no shot.
summary-you-one-fair = Your one shot was a fair try.
summary-you-one-wasted = Your one shot was mostly wasted.
summary-you-none = Next to none of your { $shots } shots were wasted.
summary-you =
    { $wasted ->
        [one] About { $wasted } of your { $shots } shots was wasted.
       *[other] About { $wasted } of your { $shots } shots were wasted.
    }
summary-no-shot = { $name } fired no shot.
summary-one-fair = { $name }'s one shot was a fair try.
summary-one-wasted = { $name }'s one shot was mostly wasted.
summary-none = Next to none of { $name }'s { $shots } shots were wasted.
summary =
    { $wasted ->
        [one] About { $wasted } of { $name }'s { $shots } shots was wasted.
       *[other] About { $wasted } of { $name }'s { $shots } shots were wasted.
    }
finding-good-luck = saved by good luck
finding-bad-luck = added by bad luck, which is nobody's fault
finding-usual-luck = an ordinary share of luck
finding-par = To beat
finding-par-words = what the hard computer needs on average
finding-wasted = Wasted
finding-wasted-words = added by choosing worse cells than it would
finding-luck = Luck
finding-unfinished = Unfinished
finding-unfinished-words = still needed when the game ended
finding-fired = Fired
finding-fired-words = the sum of the lines above
finding-habit = Habit
finding-habit-words = wasted by { $habit }
finding-skill-sharp = of the shots were well spent: as sharp as the hard computer
finding-skill-strong = of the shots were well spent: strong, careful shooting
finding-skill-sound = of the shots were well spent: sound shooting
finding-skill-promising = of the shots were well spent: some good ideas to build on
finding-skill-beginning = of the shots were well spent: plenty of room to grow
finding-skill = Skill
hiding-same = the fleet lasts as long as a random one.
hiding-longer = the fleet lasts that much longer than a random one.
hiding-sooner = the fleet sinks that much sooner than a random one.
hiding-touches = The { $ship }, which touches the { $other }, is found soonest for its size.
hiding-middle = The { $ship }, in the middle, is found soonest for its size.
hiding-easiest = The { $ship } is found soonest for its size.
hiding-hardest = The { $ship } hides longest.
finding-hiding = Hiding
caveat-salvo = These figures are rough, since the review was tuned on single shots and not on salvos.
caveat-rules = These figures are rough, since the review was tuned on other boards and fleets.
caveat-torpedoes =
    { $torpedoes ->
        [one] The figures measure a hunt for the whole fleet, as if it could go on past { $torpedoes } torpedo. They leave out the ships' values, but a shot that the hard computer would fire for value wastes nothing.
       *[other] The figures measure a hunt for the whole fleet, as if it could go on past { $torpedoes } torpedoes. They leave out the ships' values, but a shot that the hard computer would fire for value wastes nothing.
    }
caveat-estimate = A shot is judged by what was known before it, not by where it landed. What it wastes is an estimate.
# These follow the number of shots: "42 shots, 31 best, 9 good".
tally-best = { $shots } best
tally-good = { $shots } good
tally-fair = { $shots } fair
tally-mistakes =
    { $shots ->
        [one] { $shots } mistake
       *[other] { $shots } mistakes
    }
tally-wasted = { $shots } with no chance
column-shot = Shot
column-cell = Cell
column-chance = Chance
column-better = Better
column-grade = Grade
review-shots = { $name }'s shots
shots-still-needed = Shots still needed
