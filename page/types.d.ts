// Generated from crates/protocol/src/wire and crates/worker by tests/page_types.rs. Change those, and not this.

/**
 * What anyone with a game's link may know.
 */
export type About = { you: Name | null, seated: boolean,
/**
 * Whether it is a challenge or a rematch that you have yet to answer.
 */
challenged: boolean,
/**
 * The game that it is the rematch of.
 */
prequel: GameId | null,
/**
 * Whether a seat is free.
 */
open: boolean, over: boolean, players: Array<Name>, pairing: string, rules: RulesSheet,
/**
 * How long a move may take between friends, in words.
 */
pace: string | null,
/**
 * In a rated game, how its players stand now, in words.
 */
ratings: string | null,
/**
 * Why you have no seat any more.
 */
notice: string | null, };

/**
 * A request for the free seat.
 */
export type Accept = {
/**
 * Whom the client becomes, as with `/you/switch`, if the seat is taken.
 */
play_as?: string, name?: string, };

/**
 * The part of the adviser's answer that needs no odds, and so can be drawn at once.
 */
export type AdviserBoard = { rules: RulesSheet, board: string, waters: Waters, unplaced: Array<UnplacedSinkings>,
/**
 * The size of the salvo, under rules that have them.
 */
shots: number | null, };

/**
 * What has to be worked out.
 */
export type AdviserOdds = { "type": "advice", odds: Shares, best: Array<Cell>, exact: boolean, error: number, headline: string, notes: Array<string>, } | { "type": "impossible",
/**
 * The marks that cannot all be true.
 */
cells: Array<Cell>, message: string, };

export type AdviserRequest = { rules: RulesChoice,
/**
 * The code of an earlier answer; empty for an empty board.
 */
board: string, change?: PegChange,
/**
 * The size of a salvo, under rules that have them.
 */
shots?: number, };

export type Attempt = {
/**
 * None for a cell that could not be chosen.
 */
grade: Grade | null, drawing: Drawing | null, words: string, };

/**
 * One square of a board, written as a row letter and a column number: `B7`.
 *
 * ```
 * let cell: battleship_rules::Cell = "B7".parse()?;
 * assert_eq!((cell.row(), cell.column()), (1, 6));
 * # Ok::<(), battleship_rules::CellError>(())
 * ```
 */
export type Cell = string;

export type ChosenName = { name: string, };

export type ClockMessage = {
/**
 * How many were left when this was sent.
 */
seconds: number,
/**
 * The clock is worth showing once no more seconds than this are left.
 */
shown_below: number, label: string,
/**
 * What to say once none are left.
 */
when_out: string, yours: boolean,
/**
 * By the host's clock.
 */
deadline: string,
/**
 * Whether the viewer may end the game, once it has run out.
 */
can_claim: boolean,
/**
 * Whether ending it would call it off, and not win it.
 */
claim_calls_off: boolean,
/**
 * Whether the viewer is the host, and may free the guest's seat once it has run out.
 */
can_free: boolean, };

/**
 * What a client can do about a refusal.
 */
export type Code = "invalid" | "forbidden" | "missing" | "stale" | "limit" | "unavailable";

export type Column = { heading: string,
/**
 * Numbers are set to the right.
 */
numeric: boolean,
/**
 * Whether the rows are ranked by it.
 */
ranks: boolean, };

/**
 * The shots that the engine needs, on average, to sink a fleet.
 */
export type Concealment = {
/**
 * The shots needed for this player's fleet.
 */
shots: number,
/**
 * The shots needed for a random fleet.
 */
typical: number,
/**
 * The ship that is found soonest for its size, and why.
 */
easiest: ShipFound, giveaway: Giveaway,
/**
 * The ship that is found last.
 */
hardest: ShipFound, };

export type ConclusionMessage = { lines: Array<string>,
/**
 * The start and the end.
 */
times: [string, string],
/**
 * How it went for the viewer; none if it was called off.
 */
verdict: Verdict | null,
/**
 * None in a tie, or if it was called off. When a lone player loses it is the hidden fleet's seat.
 */
winner: Seat | null, ending: GameEnding,
/**
 * Whether the loser's time ran out.
 */
on_time: boolean,
/**
 * What it scores, in seat order; none if it is a one-player game, or is left out of the standings.
 */
points: [number, number] | null, ended: string, };

export type Control = { id: string, group: ControlGroup,
/**
 * That of its group.
 */
heading: string, label: string, options: Array<ControlOption>,
/**
 * An index into the options.
 */
chosen: number,
/**
 * The rows of the grid to draw on, if there is one, with `true` for each square of the ship. A drawing's value is
 * its rows in `#` and `.`, joined by `/`.
 */
grid: Array<Array<boolean>>, };

/**
 * A group of controls.
 */
export type ControlGroup = "Board" | "Fleet" | "Play" | "Labels";

export type ControlOption = {
/**
 * What the rule file's field is then, or null if it is left out.
 */
value: string | number | boolean | null, label: string, };

export type CostlyHabit = { reason: Reason, lost: number, };

/**
 * The game that a seat has been taken in.
 */
export type Created = { id: GameId, };

/**
 * How a player stands with one date's hunt.
 */
export type DailyBody = {
/**
 * The try that counts, once it has been begun. Any other is practice.
 */
first: GameId | null,
/**
 * The latest try that can be continued.
 */
unfinished: GameId | null,
/**
 * Whether every try from now on is practice.
 */
used_up: boolean, result: DailyMessage | null,
/**
 * Which try counts.
 */
note: string,
/**
 * Until the try that counts is over, the streak that it would continue, in words.
 */
at_stake: string | null,
/**
 * Everyone's first try, the best first.
 */
everyone: Listing, };

export type DailyMessage = {
/**
 * The lines to copy.
 */
share: Array<string>, legend: string, date: string, id: GameId, sank: boolean, shots: number, lost: number, par: number,
/**
 * Whether the hunt was begun on its date, without which it adds to no streak.
 */
on_its_date: boolean,
/**
 * On how many dates running, up to this one, the try that counts has sunk the fleet.
 */
streak: number,
/**
 * The grade of each shot, in order.
 */
grades: Array<Grade>, };

/**
 * The way a straight ship lies.
 */
export type Direction = "across" | "down";

/**
 * What to draw to bear a reason out.
 */
export type Drawing = { cells: Array<Cell>,
/**
 * What those cells are.
 */
key: string, shortfall: Shortfall | null, };

/**
 * With a problem it may still have rules, which only need another name.
 */
export type EditedRules = { name: string, controls: Array<Control>, rules: RulesSheet | null, download: RuleFileDownload | null, problem: string | null, };

/**
 * What comes of an order. Its documents are stored first.
 */
export type Effects = { documents: Array<StoredDocument>, refusal: Refused | null,
/**
 * As JSON.
 */
answer: string | null,
/**
 * Work for another worker, whose outcome has the answer. To a request, that is a message.
 */
job: string | null,
/**
 * From the game that the page sits at.
 */
messages: Array<Message>,
/**
 * Whether [`Order::Move`] is to follow, once those have been shown.
 */
is_computers_turn: boolean, };

/**
 * A message, with what lets a client see that one has been lost or doubled.
 */
export type Envelope = {
/**
 * The message's place among those that this socket has sent, from 1.
 */
serial: number,
/**
 * The ticket of the request that it answers.
 */
answers: number | null, } & ({ "type": "welcome" } & Welcome | { "type": "state" } & State | { "type": "hint" } & HintMessage | { "type": "rematch", id: GameId, } | { "type": "said", name: Name, phrase: Saying, text: string, } | { "type": "pong" } | { "type": "refused" } & Refused);

/**
 * One of a review's figures, with what it means.
 */
export type Finding = { title: string, figure: string, words: string, };

export type FiringState = {
/**
 * The latest shots, in words.
 */
news: string,
/**
 * How many cells you must choose, or 0.
 */
due: number, target: WatersMessage, own: WatersMessage | null,
/**
 * Keep this many of the lines that the socket has sent, and add those of `log`.
 */
log_from: number, log: Array<ShotMessage>, result: ConclusionMessage | null,
/**
 * The number that the next action will have. A request made for another number is stale or doubled.
 */
sequence: number, started: string,
/**
 * `None` once the game is over.
 */
turn: Turn | null,
/**
 * Whether this is a game in which the viewer may have hints and undo.
 */
can_assist: boolean,
/**
 * Whether resigning now would call the game off, and not lose it.
 */
resigning_calls_off: boolean, can_undo: boolean, assisted: boolean,
/**
 * Whether the last thing that happened was an undo.
 */
undone: boolean,
/**
 * Whether a seed that a player chose keeps the game out of the standings.
 */
seeded: boolean,
/**
 * Whether a bot plays, which also keeps the game out of the standings.
 */
has_bot: boolean, id: GameId,
/**
 * The date whose hunt it is.
 */
daily: string | null,
/**
 * The viewer's seat. All that is "you" or "own" in the snapshot is this seat's.
 */
seat: Seat,
/**
 * Whether two people share the screen, so that "you" is whichever is to act.
 */
shared: boolean, you: Name,
/**
 * Nobody in a one-player game, or until a friend accepts.
 */
opponent: Opponent | null,
/**
 * The running score, this game included: yours, then the opponent's.
 */
wins: [number, number],
/**
 * The next game, once either player has asked for it.
 */
rematch: GameId | null,
/**
 * Whether it was the opponent who asked.
 */
rematch_offered: boolean,
/**
 * The game that this is the rematch of.
 */
prequel: GameId | null,
/**
 * Whether the opponent is whoever asked to play anyone. Such a game is rated.
 */
with_anyone: boolean,
/**
 * The seconds that a move may take, between friends who are apart.
 */
allowance: number | null,
/**
 * Who last left this table, or its rematch.
 */
parting: Parting | null,
/**
 * The host's time.
 */
now: string,
/**
 * A headline.
 */
status: string, clock: ClockMessage | null,
/**
 * The parting, or the offer of a rematch, in words.
 */
notice: string | null,
/**
 * The running score in words, once a game has been won.
 */
score: string | null, };

export type GameEnding = "fleet-sunk" | "out-of-torpedoes" | "resigned" | "timeout" | "forfeit" | "called-off";

/**
 * Unique across leagues, so that a record can travel.
 */
export type GameId = string;

/**
 * Some of a player's games. The first page starts with all that are unfinished, those that wait for them first.
 */
export type GamesPage = { games: Array<ListedGame>,
/**
 * Whether there is another page.
 */
more: boolean,
/**
 * On the first page, why games have lately gone from the list.
 */
notices: Array<string>,
/**
 * On the first page, the stored games that cannot be read.
 */
unreadable: Array<GameId>,
/**
 * At a server, the others who are waiting to play anyone.
 */
seekers: Array<Seeker>, };

export type Giveaway = { "touches": string } | "in-the-middle" | "in-the-way";

/**
 * How good a shot was, on what was known then.
 */
export type Grade = "best" | "good" | "fair" | "mistake" | "wasted";

export type HabitMessage = {
/**
 * Its remedy.
 */
words: string, reason: Reason, lost: number, };

/**
 * A client's question to the connection, and not to the table.
 */
export type Heartbeat = { "type": "ping" };

export type HintMessage = {
/**
 * The sequence number of the state that the hint belongs to.
 */
sequence: number,
/**
 * How many shots you had fired.
 */
shots: number, odds: Shares, best: Array<Cell>, likeliest: Cell | null, exact: boolean,
/**
 * How far off any share may be.
 */
error: number,
/**
 * How many layouts are possible, in decimal, if they were counted.
 */
layouts: string | null, words: string, };

export type Invitation = { url: string,
/**
 * A QR code's rows, with `#` for a dark module and `.` for a light one.
 */
qr: Array<string>,
/**
 * Whether no other computer can follow the link.
 */
local_only: boolean, };

export type JobOutcome = { refusal: Refused | null,
/**
 * As JSON.
 */
answer: string | null,
/**
 * What the job worked out, for the page to send back in a `keep` order.
 */
cached: string | null, };

/**
 * How a player likes boards to be labelled; none for as the rules have it.
 */
export type LabelChoice = { style: string | null, };

/**
 * A language's code; none for that of the system or the browser.
 */
export type LanguageChoice = { language: string | null, };

/**
 * How well the computer plays.
 */
export type Level = "random" | "easy" | "normal" | "hard" | "master";

/**
 * Whom a sign-in link is for.
 */
export type LinkHolder = { name: Name, };

/**
 * One of a player's games.
 */
export type ListedGame = { pairing: string,
/**
 * How it stands, in a few words.
 */
result: string,
/**
 * Whether a friend is waiting for you.
 */
yours: boolean,
/**
 * Whether it is a challenge or a rematch that you have yet to answer.
 */
invited: boolean,
/**
 * Of a daily hunt, its date and whether it counts, in words.
 */
which_try: string | null,
/**
 * How the clock stands, in a few words, when that matters.
 */
time: string | null,
/**
 * Whether the opponent's time has run out, and you may end the game or free their seat.
 */
claimable: boolean,
/**
 * Whether you may remove it.
 */
removable: boolean, id: GameId, rules: Name,
/**
 * In seat order.
 */
players: Array<Name>,
/**
 * The computer's, if it plays.
 */
level: Level | null,
/**
 * `None` while the players are gathering or placing.
 */
started: string | null, ended: string | null, shots: number, winner: Name | null,
/**
 * Whether the loser's time ran out.
 */
on_time: boolean,
/**
 * Whether it ended with no result.
 */
called_off: boolean, assisted: boolean,
/**
 * Whether its result is in the standings.
 */
counted: boolean,
/**
 * The date whose hunt it is.
 */
daily: string | null, origin: Origin, };

/**
 * Rows of text under their headings, for a front end to lay out.
 */
export type Listing = { title: string, columns: Array<Column>, rows: Array<Array<string>>, };

/**
 * What there is to choose from.
 */
export type Lobby = { you: Name | null,
/**
 * Those that the language's players know come first.
 */
rules: Array<OfferedRules>, levels: Array<OfferedLevel>, default_level: Level, paces: Array<OfferedPace>, default_pace: Pace, label_styles: Array<OfferedLabels>,
/**
 * How many rule sets of its own a browser keeps.
 */
most_own_rules: number, };

export type MeasuredGame = { lost: number,
/**
 * `lost`, in percent of the shots.
 */
percent: number, id: GameId, rules: Name,
/**
 * Only games whose rules have the same identity can be compared.
 */
identity: string, level: Level | null, ended: string, verdict: Verdict, shots: number, };

/**
 * A message to a client. A terminal reads its state as a `ReceivedState`.
 */
export type Message = { "type": "welcome" } & Welcome | { "type": "state" } & State | { "type": "hint" } & HintMessage | { "type": "rematch", id: GameId, } | { "type": "said", name: Name, phrase: Saying, text: string, } | { "type": "pong" } | { "type": "refused" } & Refused;

/**
 * A shot, or a whole salvo.
 */
export type MoveMessage = { fired_before: number, title: string,
/**
 * The board as it stood.
 */
waters: Waters, cells: Array<Cell>, better: Cell | null, grade: Grade, grade_name: string,
/**
 * Of its costliest shot.
 */
drawing: Drawing | null, has_mistake: boolean, answers: string, comment: string, };

/**
 * 1 to 24 characters of any script, trimmed and normalised, and safe to print on a terminal.
 *
 * ```
 * use battleship_rules::Name;
 *
 * let name: Name = "  Zoë ".parse()?;
 * assert_eq!(name.as_str(), "Zoë");
 * assert!(name.matches("ZOE\u{308}"));
 * # Ok::<(), battleship_rules::NameError>(())
 * ```
 */
export type Name = string;

/**
 * A request for a new game.
 */
export type NewGame = { rules?: RulesChoice,
/**
 * A level's name, `friend` or `anyone`.
 */
opponent?: string,
/**
 * Of a game with a friend.
 */
pace?: Pace,
/**
 * The member whom the friend's seat is kept for.
 */
challenge?: string, name?: string,
/**
 * Whom the client becomes, as with `/you/switch`, if the seat is taken.
 */
play_as?: string,
/**
 * A date, for its hunt in place of any rules and opponent.
 */
daily?: string, };

export type OfferedLabels = { summary: string, style: string | null, };

export type OfferedLevel = { name: Level, summary: string, };

export type OfferedPace = { name: Pace, label: string, summary: string, };

export type OfferedRules = { name: Name, summary: string, players: number,
/**
 * The rules themselves, with the fields of a rule file.
 */
file: object, };

export type OfferedSaying = { id: Saying, text: string, };

export type Opponent = { name: Name,
/**
 * The computer's level; none for a person.
 */
level: Level | null, connected: boolean, ready: boolean,
/**
 * Whether they have yet to answer a challenge, or the offer of this rematch.
 */
invited: boolean, };

/**
 * What a page asks of its host.
 */
export type Order = { "type": "route", path: string,
/**
 * As JSON. A GET has none.
 */
body?: string,
/**
 * The id of the player whom a change is meant for.
 */
player?: string, } | { "type": "sit", id: GameId, } | { "type": "rise" } | { "type": "request", request: TableRequest, seat: Seat, } | { "type": "look" } | { "type": "move" } | { "type": "keep", cached: string, } | { "type": "import", bytes: Array<number>, offset: number, } | { "type": "export" };

/**
 * Where a game is played, which is the only place that it can be resumed.
 */
export type Origin = "terminal" | "browser" | "record";

export type Pace = "minute" | "usual" | "days";

/**
 * How somebody came to leave a table before the first shot.
 */
export type Parting = { who: Name, kind: PartingKind, };

export type PartingKind = "left" | "declined" | "out_of_time" | "called_off" | "expired" | "away";

/**
 * What a person can do to a pegboard.
 */
export type PegChange = { "tap": Cell } | { "erase": Cell } | { "sink": number };

/**
 * Fixed sentences that a page can show without asking the host.
 */
export type Phrases = { before_assistance: string, before_resigning: string, before_calling_off: string, already_fired_at: string, known_empty: string, salvo_is_full: string, before_leaving: string, };

/**
 * A ship that the viewer can see.
 */
export type PlacedShip = {
/**
 * The ship's place in the rules' fleet, which is how a request names it.
 */
slot: number,
/**
 * Numbered if the fleet has several of its class.
 */
name: string, class: Name, size: number, value: number, sunk: boolean,
/**
 * A straight ship's top or left cell.
 */
at?: Cell, direction?: Direction,
/**
 * In place of those two, for a ship that is not straight.
 */
cells?: Array<Cell>, };

export type PlacingState = { ships: Array<ShipMessage>,
/**
 * What leaving now does, as a button says it, and the question to ask first.
 */
leaving: [string, string], ready: boolean,
/**
 * Whether the viewer can have the fleet of their last game under these rules.
 */
can_reuse: boolean, id: GameId,
/**
 * The date whose hunt it is.
 */
daily: string | null,
/**
 * The viewer's seat. All that is "you" or "own" in the snapshot is this seat's.
 */
seat: Seat,
/**
 * Whether two people share the screen, so that "you" is whichever is to act.
 */
shared: boolean, you: Name,
/**
 * Nobody in a one-player game, or until a friend accepts.
 */
opponent: Opponent | null,
/**
 * The running score, this game included: yours, then the opponent's.
 */
wins: [number, number],
/**
 * The next game, once either player has asked for it.
 */
rematch: GameId | null,
/**
 * Whether it was the opponent who asked.
 */
rematch_offered: boolean,
/**
 * The game that this is the rematch of.
 */
prequel: GameId | null,
/**
 * Whether the opponent is whoever asked to play anyone. Such a game is rated.
 */
with_anyone: boolean,
/**
 * The seconds that a move may take, between friends who are apart.
 */
allowance: number | null,
/**
 * Who last left this table, or its rematch.
 */
parting: Parting | null,
/**
 * The host's time.
 */
now: string,
/**
 * A headline.
 */
status: string, clock: ClockMessage | null,
/**
 * The parting, or the offer of a rematch, in words.
 */
notice: string | null,
/**
 * The running score in words, once a game has been won.
 */
score: string | null, };

export type ProgressBody = { name: Name,
/**
 * The latest, oldest first.
 */
games: Array<MeasuredGame>,
/**
 * One for each rule set, the latest played first.
 */
trends: Array<TrendMessage>,
/**
 * The costliest kind of mistake in the first trend. Its `lost` is the loss in one game.
 */
habit: CostlyHabit | null, against: { [key in Level]?: Score }, next_level: Level | null,
/**
 * Why there are no games, or which level to try.
 */
advice: string | null,
/**
 * Every trend's lines, and the advice.
 */
lines: Array<string>,
/**
 * `against`, as a table to show.
 */
record: Listing, };

/**
 * What is wrong with a shot. A reason is given only where all that it claims is true, and a cell that follows its
 * remedy is graded best.
 *
 * A *wounded* hit is one that can be on no sunk ship. A *search shot* is one that was not next to an earlier hit.
 * Where a ship need not be straight, a cell at the corner of its hit is next to it too.
 */
export type Reason = "no-room" | "off-pattern" | "beside-line" | "wrong-side" | "cramped" | "left-wounded" | "bunched" | "touching" | "away-from-edge" | "ruled-out";

/**
 * A refusal by a table or by its host, as a front end gets it. Nothing was changed.
 */
export type Refused = { code: Code,
/**
 * For people. It is worded only as it is shown or sent, so in the language of whoever gets it.
 */
message: string, };

export type Retry = {
/**
 * An index into the moves.
 */
made: number,
/**
 * The cell first chosen.
 */
cell: Cell,
/**
 * The other cells of its salvo.
 */
standing: Array<Cell>, challenge: string, better: Cell, solution: string,
/**
 * One for each cell, in reading order.
 */
attempts: Array<Attempt>, };

export type ReviewPage = { rules: RulesSheet,
/**
 * One for each of the players.
 */
sides: Array<ReviewedSide>, id: GameId,
/**
 * A headline.
 */
result: string, level: Level | null, started: string, ending: GameEnding | null, assisted: boolean,
/**
 * What happened, in words.
 */
story: Array<string>,
/**
 * Where the figures are rough.
 */
caveats: Array<string>, players: Array<ReviewedPlayer>, };

/**
 * How far a review that has been asked for has got.
 */
export type ReviewProgress = { percent: number, };

export type ReviewedPlayer = { name: Name, par: number, lost: number, left: number, fortune: number, rough: boolean, skill: number | null,
/**
 * In hits.
 */
luck: number, hiding: Concealment | null, habit: HabitMessage | null, summary: string, verdicts: Array<Finding>,
/**
 * The hits scored after each shot.
 */
progress: Array<number>,
/**
 * Shots' numbers.
 */
costliest: Array<number>,
/**
 * The ships that they fired at.
 */
target: Array<PlacedShip>, shots: Array<ReviewedShot>, };

export type ReviewedShot = {
/**
 * From 1.
 */
number: number,
/**
 * The number of the first shot that was fired with it.
 */
salvo: number, cell: Cell, outcome: ShotOutcome,
/**
 * As the rules named it.
 */
ship: Name | null,
/**
 * The ship that it struck, named or not.
 */
struck: Name | null, odds: number,
/**
 * The likeliest cell.
 */
best: Cell, best_odds: number,
/**
 * The cell to have chosen.
 */
better: Cell, exact: boolean,
/**
 * The shots that `hard` would still have needed before it.
 */
needed: number, comment: string, heat: Shares, lost: number, grade: Grade, reason: Reason | null,
/**
 * The cells that bear the reason out.
 */
shown: Array<Cell>, };

export type ReviewedSide = {
/**
 * The summary, for the player themselves.
 */
own_summary: string, tip: string | null,
/**
 * The board as the game ended.
 */
waters: Waters, moves: Array<MoveMessage>,
/**
 * The shots fired and the shots still needed, before each move and at the end.
 */
race: Array<[number, number]>, list: Listing,
/**
 * The costliest first.
 */
retries: Array<Retry>, };

export type RuleFileDownload = { name: string, text: string, };

/**
 * A rule file that a person has opened.
 */
export type RuleFileText = { text: string,
/**
 * The file's name without its extension, for rules that have no name of their own.
 */
name: string, };

/**
 * Rules that the host offers, by name; or a person's own, with the fields of a rule file.
 */
export type RulesChoice = string | object;

export type RulesEdit = { from: RulesChoice,
/**
 * Without one, a person's own rules keep theirs, and any others get one that is not `taken`.
 */
name?: string,
/**
 * The names of the person's other rule sets.
 */
taken: Array<Name>,
/**
 * By each control's id, the value of an option.
 */
chosen: Record<string, string | number | boolean | null>, };

/**
 * The board's shape and labels, and the rules in words.
 */
export type RulesSheet = { name: Name, summary: string, explanation: Array<string>, players: number,
/**
 * Whether ships' values matter.
 */
valued: boolean,
/**
 * Whether every hit names its ship.
 */
names_hits: boolean,
/**
 * The headings of the rows.
 */
rows: Array<string>,
/**
 * The headings of the columns.
 */
columns: Array<string>,
/**
 * What each ship is called, by its slot.
 */
ships: Array<string>,
/**
 * The shape of each ship, by its slot. It is left out where all are straight.
 */
shapes?: Array<ShipShape>,
/**
 * Every cell, in reading order, as messages write it.
 */
cells: Array<Cell>,
/**
 * The same cells, as people are shown them.
 */
labels: Array<string>,
/**
 * The rules themselves, with the fields of a rule file.
 */
file: object, };

export type Saying = "hello" | "good-luck" | "good-shot" | "thanks" | "good-game";

/**
 * How some games went for one player.
 */
export type Score = { won: number, tied: number, lost: number, };

/**
 * One side of a game. In a one-player game the hunter sits first and the hidden fleet second.
 */
export type Seat = "first" | "second";

/**
 * Somebody who is waiting. The next to ask for the same is paired with them, so no two wait for the same.
 */
export type Seeker = { rules: Name, pace: Pace, words: string, };

/**
 * Each cell's chance of holding a ship, by row and column, to three places.
 */
export type Shares = Array<Array<number>>;

export type ShipFound = { ship: string,
/**
 * The mean number of the first shot to strike it.
 */
shot: number, };

export type ShipMessage = { whereabouts: string,
/**
 * The ship's place in the rules' fleet, which is how a request names it.
 */
slot: number,
/**
 * Numbered if the fleet has several of its class.
 */
name: string, class: Name, size: number, value: number, sunk: boolean,
/**
 * A straight ship's top or left cell.
 */
at?: Cell, direction?: Direction,
/**
 * In place of those two, for a ship that is not straight.
 */
cells?: Array<Cell>, };

export type ShipShape = {
/**
 * The ship drawn with `#` and `.`. One whose shape is free is drawn straight.
 */
rows: Array<string>,
/**
 * Its size and shape in words.
 */
words: string, can_mirror: boolean, can_bend: boolean, };

/**
 * One ship of a fleet, with the damage that can be seen or that the answers have announced.
 */
export type ShipStatus = { name: Name,
/**
 * What stands for its class on a board.
 */
letter: string, size: number, value: number, hits: number, };

export type Shortfall = {
/**
 * The gap's length, across or down, whichever is more.
 */
gap: number,
/**
 * The smallest ship afloat.
 */
ship: Name, size: number, };

export type ShotMessage = { text: string,
/**
 * On the latest shot of a round, all of that round in one line.
 */
round_text: string | null,
/**
 * Whose shot it was.
 */
seat: Seat,
/**
 * The number of its round, from 1.
 */
round: number, cell: Cell, outcome: ShotOutcome,
/**
 * The ship struck, where the rules name it.
 */
ship: Name | null,
/**
 * The two ends of the ship sunk, where the rules show it, or all its cells if it is not straight.
 */
wreck: Array<Cell> | null, };

export type ShotOutcome = "miss" | "hit" | "sunk";

/**
 * The standings under one rule set.
 */
export type StandingsTable = {
/**
 * The rank of the first row.
 */
first: number,
/**
 * How many pages of rows the whole table has.
 */
pages: number,
/**
 * How many pages of tables the standings have.
 */
table_pages: number, title: string, columns: Array<Column>, rows: Array<Array<string>>, };

export type State = { "stage": "placing" } & PlacingState | { "stage": "playing" } & FiringState | { "stage": "over" } & FiringState;

export type StoredDocument = { key: string,
/**
 * None for one that has been removed, which other tabs have to hear of.
 */
text: string | null, };

/**
 * A `ship` is a slot of the fleet, and a `sequence` is that of the snapshot that the person was looking at.
 */
export type TableRequest = { "type": "move", ship: number,
/**
 * A straight ship's top or left cell.
 */
at?: Cell, direction?: Direction,
/**
 * In place of those two, for a ship that is not straight.
 */
cells?: Array<Cell>, } | { "type": "place", ship: number,
/**
 * A straight ship's top or left cell.
 */
at?: Cell, direction?: Direction,
/**
 * In place of those two, for a ship that is not straight.
 */
cells?: Array<Cell>, } | { "type": "rotate", ship: number, } | { "type": "mirror", ship: number, } | { "type": "bend", ship: number, } | { "type": "remove", ship: number, } | { "type": "randomise", ship: number, } | { "type": "shuffle" } | { "type": "reuse" } | { "type": "ready" } | { "type": "unready" } | { "type": "leave" } | { "type": "fire", sequence: number, cells: Array<Cell>, } | { "type": "undo", sequence: number, } | { "type": "hint" } | { "type": "resign" } | { "type": "claim" } | { "type": "free" } | { "type": "rematch" } | { "type": "say", phrase: Saying, };

/**
 * A request that is safe to send again.
 */
export type Ticketed = {
/**
 * A random number. A request that comes again with the same one is not carried out again.
 */
ticket: number | null, } & ({ "type": "move", ship: number,
/**
 * A straight ship's top or left cell.
 */
at?: Cell, direction?: Direction,
/**
 * In place of those two, for a ship that is not straight.
 */
cells?: Array<Cell>, } | { "type": "place", ship: number,
/**
 * A straight ship's top or left cell.
 */
at?: Cell, direction?: Direction,
/**
 * In place of those two, for a ship that is not straight.
 */
cells?: Array<Cell>, } | { "type": "rotate", ship: number, } | { "type": "mirror", ship: number, } | { "type": "bend", ship: number, } | { "type": "remove", ship: number, } | { "type": "randomise", ship: number, } | { "type": "shuffle" } | { "type": "reuse" } | { "type": "ready" } | { "type": "unready" } | { "type": "leave" } | { "type": "fire", sequence: number, cells: Array<Cell>, } | { "type": "undo", sequence: number, } | { "type": "hint" } | { "type": "resign" } | { "type": "claim" } | { "type": "free" } | { "type": "rematch" } | { "type": "say", phrase: Saying, });

export type TrendMessage = {
/**
 * That of its games.
 */
identity: string, title: string, lines: Array<string>, };

/**
 * Who is to fire.
 */
export type Turn = { seat: Seat,
/**
 * How many cells they must choose.
 */
shots: number,
/**
 * Whether a hit earned them this shot, ahead of an opponent.
 */
earned: boolean,
/**
 * Whether their fleet is sunk, and this turn is their chance to draw level.
 */
last: boolean, };

/**
 * A class whose ships can be called sunk without saying where they lay.
 */
export type UnplacedSinkings = { name: Name, sunk: number, };

/**
 * An outcome as one seat has it.
 */
export type Verdict = "won" | "tied" | "lost";

/**
 * The waters that one seat defends: the shots fired into them, and the fleet if the viewer may see it.
 */
export type Waters = {
/**
 * A character for each cell, in reading order: `~` open, `.` known to be empty, `o` miss, `x` hit, `*` sunk.
 */
marks: string,
/**
 * How many cells make a row.
 */
columns: number,
/**
 * The cell last fired at.
 */
last: Cell | null,
/**
 * While the fleet is hidden, only the sunk ships that the rules show.
 */
ships: Array<PlacedShip>,
/**
 * While the fleet is hidden, each sunk ship that only one group of hits can be.
 */
wrecks: Array<PlacedShip>,
/**
 * The hits whose answers named a ship, each with the place of its class in the roster.
 */
named: Array<[Cell, number]>, roster: Array<ShipStatus>,
/**
 * Whether ships that the roster has afloat may have sunk unannounced.
 */
silent?: boolean,
/**
 * What the attacker has left to fire, where the rules limit that.
 */
torpedoes_left: number | null, };

export type WatersMessage = { supplies: string | null,
/**
 * A character for each cell, in reading order: `~` open, `.` known to be empty, `o` miss, `x` hit, `*` sunk.
 */
marks: string,
/**
 * How many cells make a row.
 */
columns: number,
/**
 * The cell last fired at.
 */
last: Cell | null,
/**
 * While the fleet is hidden, only the sunk ships that the rules show.
 */
ships: Array<PlacedShip>,
/**
 * While the fleet is hidden, each sunk ship that only one group of hits can be.
 */
wrecks: Array<PlacedShip>,
/**
 * The hits whose answers named a ship, each with the place of its class in the roster.
 */
named: Array<[Cell, number]>, roster: Array<ShipStatus>,
/**
 * Whether ships that the roster has afloat may have sunk unannounced.
 */
silent?: boolean,
/**
 * What the attacker has left to fire, where the rules limit that.
 */
torpedoes_left: number | null, };

/**
 * What never changes at a table.
 */
export type Welcome = { rules: RulesSheet,
/**
 * In a game between friends.
 */
invitation: Invitation | null,
/**
 * How long a move may take in one, in words.
 */
pace: string | null, phrases: Phrases,
/**
 * What can be said to a person who is elsewhere.
 */
sayings: Array<OfferedSaying>, };

/**
 * Who a client is, and who is waiting for them.
 */
export type You = {
/**
 * The player's id, which a request sends to say whom it is meant for. A rename does not change it.
 */
id: string | null, name: Name | null,
/**
 * The other players that this client has been, and can be again.
 */
others: Array<Name>,
/**
 * The players in `others` who have no games, and so can be removed.
 */
unused: Array<Name>,
/**
 * How you like boards to be labelled, if you have said.
 */
labels: string | null,
/**
 * The code of the language that you have chosen, if you have.
 */
language: string | null,
/**
 * The games in which a friend is waiting for you.
 */
waiting: Array<ListedGame>, };
