### The words that line mode takes. Each entry is a list of single words, parted by commas: first the one that the
### prompts show, and then others that people would try, such as the same word without its accents.
###
### The English words work in every language, so no word here may be another command's, in this language or in English.

## Anywhere

typed-help = help
typed-quit = quit
typed-yes = yes, y
typed-no = no, n
typed-language = language

## In a battle

typed-undo = undo
typed-hint = hint
typed-odds = odds
typed-resign = resign
typed-hits = hits
typed-last = last
typed-status = status
typed-board = board
typed-rules = rules
typed-ships = ships
typed-rounds = rounds
typed-row = row
typed-column = column
typed-my = my

## Placing a fleet

typed-place = place
typed-move = move
typed-rotate = rotate
typed-mirror = mirror
typed-bend = bend
typed-remove = remove
typed-random = random
typed-list = list
typed-across = across
typed-down = down
typed-change = change
typed-leave = leave

## After a game

typed-review = review
typed-retry = retry

## At a site

typed-games = games
typed-invite = invite
typed-challenge = challenge
typed-computer = computer
typed-decline = decline
typed-pace = pace
typed-standings = standings
typed-daily = daily
typed-progress = progress
typed-device = device
typed-claim = claim
typed-free = free
typed-minute = minute
typed-usual = usual
typed-days = days
typed-anyone = anyone
typed-say = say
typed-mute = mute

## The adviser

typed-log = log
typed-clear = clear
typed-load = load
typed-save = save
typed-salvo = salvo
