### Saving games at a terminal, and reaching a site from one.

## All that a front end in a terminal can reach

saving-nothing-to-resume = there is no unfinished game to resume on this computer. For a game at a site, use `battleship join`
standings-more = There is more
standings-more-at = For all of the standings, see

## The bot that the command line has named, at the local host's table

saving-saved-with-bot = The game is saved: `battleship resume --bot COMMAND` continues it.

## The host in this process

saving-at-a-site = that game is played at a site

## Saving what can be saved

saving-failing = This game is not being saved: { $cause }.
saving-caught-up = Saving has caught up, and no shot is lost.
saving-lost-one = A game could not be saved in full: { $cause }.
saving-lost-several = { $games } games could not be saved in full: { $cause }.
game-saved = The game is saved: `battleship resume` continues it.

## The table that is in play in this process

saving-moved-on = this game has moved on in another window, so that was not played; here is how it stands now
saving-game-over = game { $id } is over: `battleship review { $id }` reviews it
saving-game-at-site = game { $id } is being played at the site: continue it in a browser, or with `battleship join`
saving-needs-bot = that game is against a bot: `battleship resume --bot COMMAND` continues it
saving-no-game = no game is being played

## Requests to a site

site-not-battleship = what answers at that address is not a battleship site, or is of another version
site-unreachable = cannot reach { $site }: { $cause }
site-answer-too-long = the site's answer is over the length limit of 1 MB
site-down = the site is down (status { $status })
site-redirects = that address redirects to { $address }: if you trust it, join the site there
site-wants-password = something in front of the site asks for a password (status 401), which only a browser can give

## The links that join takes

site-bad-link = a link starts with http:// or https:// and has no user name, as in http://192.168.1.20:8017
site-not-a-games-link = that is not a game's link

## The host at a site, over HTTP and a WebSocket

site-no-socket = the site will not open a WebSocket. A proxy in front of it must pass those on
site-keeps-games = Your games are kept at the site: `battleship join { $site }` lists them.
site-undelivered = The site did not answer, so your last move may not have reached it.

## Saving a rule set as a file

saving-cannot-write = cannot write { $name }

## The client's calls that only a site has

site-whereabouts = { $name } at { $site }
site-device-link = Open this link on your other device, or give it to `battleship join` there. It works once. Whoever uses it can play as you, so keep it to yourself.
site-rules-for-one = the rules of { $rules } are for one player
site-game-over = that game is over, and its seats were other people's: its review is at { $site }/review/{ $id }
site-seats-taken = both seats are taken. If one is yours, choose "Add a device" where you play, and join with that link
reconnecting = The site cannot be reached. Trying again, and keeping any move that you make…

## Backing a league up into one file

backup-no-league = there is no league in { $folder } to back up: --data names another folder
backup-own-file = { $file } is one of the league's own files: give the backup another name
backup-folder = { $folder } is a folder: give the backup a file's name, such as { $example }
backup-other-file = { $file } is not an earlier backup, and has been left as it is: give the backup another name
backup-other-league = { $file } is a backup of another league than the one in { $folder }, and has been left as it is: give the backup another name, or choose the league with --data
backup-unwritable = cannot write { $file }: { $cause }. Give the backup another place

## Putting a backup in a league's place

restore-unfit = cannot restore { $file }: { $cause }. Nothing has been changed
restore-in-use = { $file } is in use, so nothing has been changed: quit every game and server that has it open, and try again
restore-unfinished = cannot finish the restore: { $cause }. The league that was there is kept as { $kept }. Try again once the disk works
restore-failed = { $cause }. Nothing has been changed
restore-unsound = it is not a sound backup ({ $cause })
restore-too-new = it is from a newer version of battleship, so upgrade first
restore-not-a-file = it is not a file
restore-itself = it is the league itself

## Why the league could not do what was asked

# $cause is the system's own message.
league-damaged = { $file } is damaged ({ $cause }) and has been left as it is. Put a backup in its place with `battleship restore FILE`, or move it away to start a new league
league-newer = { $file } is from a newer version of battleship and has been left as it is. Upgrade, or use another folder with --data
league-unavailable = cannot use { $file }: { $cause }. Check that its disk has room and can be written to
league-unreadable-game = game { $id } cannot be read ({ $cause })
