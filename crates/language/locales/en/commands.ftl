### The command line: its help, and what the commands print.

## The rule sets that a server offers

serve-same-name = { $first } and { $second } both call their rules "{ $name }": give one of them another `name`

## Starting the server, and stopping it

serve-cannot-listen = cannot listen on { $address } (--listen chooses another port)
serve-address = Battleship is at { $url }
serve-listening = It is listening on { $address }
serve-sign-in = To play as { $name }, open this once: { $url }
serve-how-to-sign-in = `battleship players link NAME` prints a link that signs a browser in.
serve-local = Only this computer can reach it. For a friend on your network, run `battleship serve --lan`. For one anywhere else, run `battleship serve --share`.
serve-how-to-stop = Ctrl-C stops the server. Games are saved, and go on when it starts again.

## battleship backup and battleship restore

backup-done =
    { $games ->
        [one] Backed up the league in { $folder }, with { $games } game, to { $file }.
       *[other] Backed up the league in { $folder }, with { $games } games, to { $file }.
    }
restore-done = Restored the league from { $file }.
restore-kept = The league that it replaced is kept as { $file }, which can be restored in its turn.
backup-no-pipe = a backup cannot go through a pipe: give a file's name

## Where the league lives

data-no-home = there is no home folder to save games in: give one with --data
data-cannot-move = cannot move the league to { $folder }
data-speech-not-kept = The choice of speech cannot be remembered: { $cause }
data-unknown-rules = "{ $name }" is neither a file nor a rule set ({ $known })

## Choosing between the full screen and line mode

help-screen-plain = Line mode
help-screen-ascii = Draw the full screen with ASCII characters only

## battleship games

help-games-list = List games, the latest first
help-games-list-player = Only this player's games
help-games-list-winner = Only this player's victories
help-games-list-limit = At most this many
help-json = Print JSON
help-games-show = Show a game's shots and boards; its fleets too, once it is over
help-games-remove = Remove a game for good
help-games-export = Print a finished game's record
help-games-import = Add the games in a file of records; - reads standard input
games-removed = Removed game { $id }.
games-none = There are no games to list.
column-id = Id

## Help and usage errors in the current language

usage-see-help = For more information, try '--help'.
usage-unknown-argument = unexpected argument '{ $argument }'
usage-unknown-command = there is no command '{ $command }'
usage-missing = { $argument } is needed
usage-no-value = { $argument } needs a value
usage-not-a-choice = { $argument } cannot be '{ $value }': it is one of { $choices }
usage-bad-value = { $argument } cannot be '{ $value }': { $cause }
usage-conflict = { $argument } cannot be used with { $other }
help-help = Print help
help-version = Print the version
help-heading-usage = Usage:
help-heading-commands = Commands
help-heading-arguments = Arguments
help-heading-options = Options
help-default = [default: { $value }]

## battleship games import

help-import-file = A record, or several one after another
help-import-credits = Credit the record's player RECORDED to the player NAME; may be repeated
import-bad-credit = give the name in the record, an equals sign, and the name to credit
import-how-to-credit = { $error }. --as "{ $recorded }=NAME" credits it to NAME
import-nobody = --as "{ $credit }" names nobody in the record, whose players are { $players }
import-not-a-person = the games of the computer, or of a bot, are always its own
import-credited-twice = --as is given more than once for { $name }
import-done = Imported game { $id }.
import-to-newcomer = { $recorded }'s part is credited to { $name }, a new player.
import-to-member = { $recorded }'s part is credited to { $name }, an existing player.
import-already = Game { $id } is already here, credited to { $players }.
import-how-to-change = To credit someone else, run `battleship games remove { $id }`, and import it again with --as RECORDED=NAME.

## Reading people's files, and printing results

file-standard-input = standard input
file-unreadable = cannot read { $file }

## battleship join

help-join-link = An invitation, a sign-in link, or a site's address
help-join-name = Who to be at the site: a new player, or one that this terminal has been there [default: the last]
join-from-nobody = the invitation is from nobody
join-invitation = { $inviter } invites you to play { $rules }: { $terms }.
join-use-name = --name chooses who to be at the site
join-name-prompt = Your name at this site (Enter for { $usual }):
join-no-name = no name was given

## The command line

help-about = Battleship at a prompt, full screen, or in a browser. With no command, it plays
help-data = The folder for saved games, if not the platform's data folder
help-speech = Line mode for a screen reader, with no grids. It is remembered
help-no-speech = Stop using --speech
help-language = The language: { $codes } [default: the player's own, or the system's]
help-play = Play a game (the default)
help-resume = Continue an unfinished game
help-daily = Hunt the fleet of the day, which is the same for everyone
help-serve = Serve the game to browsers, to play a friend by link
help-join = Play at a site that somebody serves, from this terminal
help-odds = Advise on a game played elsewhere: the odds of every cell, from its pegs or its shots
help-review = Measure what each shot of a finished game gave away
help-progress = Plot the shots that a player has given away, game by game
help-standings = Show wins, points and best scores
help-players = List, add, rename, remove or link players, or choose their labels or language
help-games = List, show, remove, export or import games
help-backup = Copy the league into one file; games may go on meanwhile
help-backup-file = The file to write. It may be an earlier backup
help-restore = Put a backup in the league's place, and keep what it replaces
help-restore-file = The backup
help-rules = List the rule sets, or explain one
help-bot = Play a computer level over the bot protocol, on standard input and output
help-bot-level = How well it plays
help-arena = Measure one bot's shooting, or play any number against each other
help-completions = Print a shell's completion script
help-completions-shell = The shell
usage-options-first = options go after the command that they belong to

## battleship odds

help-odds-rules = A rule set's name, built in or your own, or a rule file [default: classic]
help-odds-shots = Under salvo rules, how many shots you have [default: a full salvo]
help-odds-from = Start the dialogue from the position in this file
help-odds-file = A drawn board, lines such as "miss A3 A5", or shots such as "B7 miss" [default: standard input, or a dialogue on a terminal]
usage-shots-without-salvo = --shots is for rules that fire salvos

## battleship play and battleship resume

# The default is the language's own first-rules.
help-play-rules = A rule set's name, built in or your own, or a rule file [default: classic]
help-play-level = How well the computer plays [default: normal]
help-play-name = The first player's name
help-play-seed = Makes the run repeat. Its games are not in the standings, unless two people place every ship themselves
help-resume-id = The game's id, or the start of it [default: the latest unfinished game]
help-daily-date = The date whose fleet to hunt [default: today]
help-daily-name = The player's name
help-terminal-bot = Play against a bot: [NAME=]COMMAND, in quotes
help-terminal-random-fleets = Skip placing
help-terminal-coordinates = How cells are labelled and typed: 16, B7 or 7 2
usage-bot-conflict = --bot takes the computer's place: it needs rules for two, and no --level

## battleship players

help-players-list = List the league's players
help-players-add = Enrol a player
help-players-rename = Rename a player, in their past games too
help-players-remove = Remove a player who has no games
help-players-labels = Choose how a player's boards are labelled: 16, B7 or 7 2
help-players-labels-style = [default: as the rules have it]
help-players-language = Choose a player's language
help-players-language-code = [default: that of the system or the browser]
help-players-link = Print a one-time link that lets a browser be this player
players-added = Added { $name }.
players-renamed = { $old } is now { $new }.
players-removed = Removed { $name }.
players-labels = { $name }'s cells are labelled: { $style }.
players-language = { $name }'s language is { $language }.
players-no-language = { $name }'s language is that of the system or the browser.
players-none = There are no players yet.
players-link = This link lets one browser be { $name }. It works once, within { $link_hours } hours:
help-players-invite = Print a link that lets a whole class into a site for friends only
help-players-invite-places = How many people it lets in
help-players-invite-days = How many days it lasts
help-players-invite-revoke = Make all such links stop working
help-players-sign-out = Sign out all of a player's devices, and revoke their links
help-players-ban = Sign a player out, and keep them out
help-players-unban = Lift a ban
help-players-erase = Erase a player for good. Their opponents keep their games
players-invites-revoked = Those links let nobody else in.
players-signed-out = { $name } is signed out everywhere. To let them back in, use `battleship players link`.
players-banned = { $name } is banned, and signed out everywhere.
players-unbanned = { $name } may play again. To let them back in, use `battleship players link`.
players-erased = { $name } is erased. Backups still have them.
players-invite = Whoever has this link can join the site. Places: { $places }. Days until it expires: { $days }.

## battleship progress

help-progress-name = The player [default: whoever played last]

## battleship review

help-review-game = A game's id, or a record [default: the last game finished]
help-review-retry = Try the costliest shots again
review-nothing = there is no finished game to review yet

## battleship rules

help-rules-rules = A rule set's name, built in or your own, or a rule file to explain
help-rules-json = Print JSON, with the fields of a rule file
rules-list-help =
    `battleship rules NAME` explains one, and `battleship --rules NAME` plays it.
    NAME can also be a rule file of your own.
rules-typing = Cells are typed like this: { $example }.

## battleship serve

help-serve-listen = Where to listen [default: 127.0.0.1:8017, or 0.0.0.0:8017 with --lan]
help-serve-lan = Open the game to the local network, and print a QR code for phones
help-serve-public-url = The address that friends reach this server at, such as a TLS proxy's
help-serve-rules = Offer a rule file beside the built-in rule sets, or in place of the one of its name; may be repeated

## battleship standings

help-standings-rules = Only this rule set [default: each that has been played]

## What the server prints as it starts

serve-through-cloudflare = All play passes through Cloudflare, which can read it. The address is new each time.
serve-friends-links = Send each friend who has played here their own link, which brings back their name and games:
serve-friends-only = Only people with a link get in: sign in, start a game with a friend, and send its link. For a class, run `battleship players invite`.

## A Cloudflare quick tunnel, through the cloudflared program

serve-no-tunnel = Cloudflare gave no tunnel. Check the connection, and try again. cloudflared said: { $words }
serve-no-cloudflared =
    --share needs Cloudflare's free program cloudflared. Install it, and try again:
    Windows: winget install --id Cloudflare.cloudflared
    macOS: brew install cloudflared
    Linux: https://github.com/cloudflare/cloudflared/releases/latest
serve-tunnel-closed = the tunnel has closed, and every game is saved. Start again for a new link. cloudflared said: { $words }
