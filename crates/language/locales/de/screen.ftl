screen-adviser-title = Berater · { $rules }
do-miss = Wasser
do-hit = Treffer
do-sunk = versenkt
do-erase = löschen
do-undo = zurück
do-clear = leeren
do-rules = Regeln
do-home = Menü
screen-adviser-status = Pfeile bewegen. Klick oder Enter wechselt: Wasser, Treffer, versenkt.

screen-advice = Rat
screen-their-waters = Feindgewässer · { $cell }
screen-counting = Berechnung...
screen-salvo-size = + und - ändern die { $shots }er-Salve.
screen-unplaced = Versenkt, aber unklar, wo:

screen-failed = Fehler
screen-stopped = Das Spiel läuft nicht mehr
screen-not-saved = Ungespeichert
screen-play-on = Du kannst weiterspielen. Bei jedem Schuss und beim Beenden wird neu versucht zu speichern.
screen-too-small = Das Fenster ist zu klein: { $width }x{ $height }, das Spiel braucht { $least_width }x{ $least_height }. Vergrößere es oder beende mit Strg+C. Nichts geht verloren.

screen-aim-first = erst zielen: mit den Pfeilen, oder gib ein Feld ein
screen-picked = { $cells } gewählt
screen-aiming = Ziel: { $cell }
screen-known-empty = dort liegt kein Schiff

screen-daily-next = Drücke d für die Tagesergebnisse.
screen-practice = Übung
screen-assisted = mit Hilfe
screen-seeded = Startwert, zählt nicht
do-the-days-results = Tagesergebnisse
do-review = Analyse
do-join-the-rematch = zur Revanche
do-rematch = Revanche
do-ships-and-rounds = Schiffe, Runden
do-ships = Schiffe
do-aim = Ziel
do-fire = Feuer
do-pick = Wahl
do-hint = Tipp
do-resign = aufgeben
screen-sending = Dein Schuss ist unterwegs…
screen-ask-resign = Aufgeben?
screen-ask-undo = Deine letzte Runde zurücknehmen?
screen-ask-hint = Als Tipp die Chancen aller Felder zeigen?

screen-afloat = { $afloat } von { $ships } übrig:

screen-estimate = die Chancen sind geschätzt
screen-aims-here = { $name } zielt hierhin
screen-first-shot = Ziele mit den Pfeilen, drücke Enter.
screen-log = Verlauf

screen-odds-in-tenths = Eine Ziffer ist die Trefferchance in Zehnteln.
screen-odds-none = keine
screen-odds-certain = sicher

screen-daily-title = Die Tagesjagd vom { $date }
do-practise = üben
do-continue = weiter
do-start = Start
do-scroll = blättern
do-back = zurück
screen-daily-ready = Eine versteckte Flotte, für alle dieselbe. Bereit, { $name }?

do-choose = wählen
screen-history-game = Partie { $id }: { $about }, { $result }
screen-no-games = Es gibt noch keine Partien.
screen-latest-games = Die letzten Partien

keyboard-enter = Enter
keyboard-escape = Esc
keyboard-tab = Tab
keyboard-space = Leer
do-yes = ja
do-no = nein

choice-by-link = { $rules }, gegen jemanden mit dem Link
choice-alone = { $rules }, als { $name }
choice-against = { $rules }, gegen { $name }
choice-computer = { $rules }, gegen den Computer ({ $level })
choice-two-people = { $rules }, { $first } gegen { $second }

menu-continue = Fortsetzen
menu-play = Spielen
menu-new-game = Neue Partie
menu-new-game-about = Regeln, Gegner und Namen wählen
menu-daily = Tagesjagd
menu-daily-about = jeden Tag eine Flotte, für alle dieselbe
menu-standings = Rangliste
menu-standings-about = Siege, Punkte und Rekorde
menu-history = Archiv
menu-history-about = alte Partien analysieren
menu-progress = Fortschritt
menu-progress-about = ob du weniger Schüsse verschenkst als früher
menu-adviser = Berater
menu-adviser-about = der beste Schuss auf Papier oder Brett
menu-player = Spieler
menu-labels = Feldnamen
menu-language = Sprache
menu-help = Hilfe
menu-quit = Ende
do-open = öffnen
do-new-game = neu
do-daily = Jagd
do-adviser = Berater
do-help = Hilfe
do-quit = Ende
menu-playing-as = Du spielst als { $name }
menu-status = battleship serve --share: Freund per Link  ·  battleship --plain: Zeilenmodus

do-language = Sprache
do-use-it = nehmen

new-game-rules = Regeln
new-game-friend = Freund
new-game-friend-about = per Link, oder ein Mitglied per Name
new-game-person = Mensch
new-game-person-about = zu zweit an dieser Tastatur
new-game-opponent = Gegner
new-game-pace = Tempo
new-game-challenge = Name, oder leer für einen Link
new-game-first = Spieler 1
new-game-second = Spieler 2
do-next = weiter
do-edit-rules = Regeln ändern
do-forget = löschen
new-game-forget = „{ $name }“ löschen? Die Partien bleiben.

site-asking = Anfrage läuft…
site-nothing-under-way = Es läuft keine Partie. Mit n lädst du jemanden ein.
do-accept = annehmen
do-play = spielen
do-decline = ablehnen
do-history = Archiv
do-standings = Rangliste
do-progress = Fortschritt
do-add-a-device = neues Gerät
site-add-device = Gerät hinzufügen
site-one-waiting = Ein Freund wartet auf dich.
site-several-waiting = Freunde warten in { $games } Partien auf dich.
site-your-games = Deine Partien
do-play-anyone = Gegner suchen

do-who-plays = wer spielt
who-title = Wer spielt?
do-thats-me = das bin ich
who-status = Partien, Serien und Fortschritt laufen unter diesem Namen.
who-name = Dein Name
who-members = Schon hier gespielt

do-copy-link = Link kopieren
screen-placing-title = { $rules } · { $name } stellt die Flotte auf
do-show-my-fleet = Flotte zeigen
do-change-my-fleet = Flotte ändern
do-leave = gehen
do-move = ziehen
do-turn = drehen
do-mirror = spiegeln
do-bend = knicken
do-drop = setzen
do-put-back = zurück
do-ready = bereit
do-ship = Schiff
do-lift = heben
do-shuffle = mischen
do-last = letzte
screen-copied = Kopiert, falls dein Terminal das erlaubt. Der Link erscheint auch beim Beenden.
screen-placing-with-last = Enter nimmt diese Flotte, u deine letzte. Du kannst die Schiffe auch ziehen.
screen-placing = Enter nimmt diese Flotte. Schiffe kannst du ziehen und per Rechtsklick drehen.
screen-shaped = Größe { $size }
do-play-computer = gegen Computer

screen-ships = Schiffe
screen-hand-over = Gib die Tastatur an { $name }.
screen-look-away = { $name }, schau weg.
screen-secret = Flotten sind geheim

do-call-off = Partie absagen
do-claim = Sieg einfordern
do-free-their-seat = Platz freigeben

screen-progress-title = Fortschritt · { $name }
do-other-rules = andere Regeln
screen-measuring-games = Analyse der letzten Partien...
screen-lately = Zuletzt

screen-the-game = Die Partie
screen-review = Analyse
do-step = Zug
do-costly = teuer
do-try-again = üben
do-odds = Chance
do-fleet = Flotte
do-list = Liste
do-sums = Summe
do-side = Seite
screen-measuring = Schüsse werden bewertet: { $percent } %
screen-nothing-wasted = Kein Schuss war verschenkt.
screen-costliest = Teuerste Schüsse: { $shots }.
screen-rough = Die Zahlen sind ungenau: m sagt, warum.

screen-retry-title = Noch einmal · { $number } von { $count }
do-try = testen
do-show-me = Lösung
do-done = fertig
screen-retry = Noch einmal

screen-key = Legende
screen-at-the-end = Am Ende
screen-review-next = Mit t übst du die teuersten Schüsse, mit → gehst du die Partie durch.
screen-step = { $shot } von { $shots }

screen-unplayable = diese Regeln sind noch nicht spielbar: Der Grund steht darüber
screen-rules-saved = Gespeichert. Zum Spielen: battleship --rules { $file }
screen-own-rules = Eigene Regeln
do-use-them = nehmen
do-cancel = Abbruch
do-change = ändern
do-save-as-a-file = Datei speichern
do-draw = zeichnen
do-ship-or-water = Schiff oder Wasser
do-stop-drawing = fertig
screen-fitting = Suche nach Platz für die Flotte...

screen-rules-name = Name
screen-rules-change = Ändern
screen-rules-in-words = Die Regeln

keyboard-type = Tippe
do-a-name = Namen

screen-help =
    Finde und versenke die versteckte Flotte, bevor deine versenkt wird.

    Welche Tasten gerade gehen, steht immer in der untersten Zeile. Du kannst sie auch anklicken. In einer Partie erklärt ? die Regeln.

    Jeder Schuss wird sofort gespeichert. Hör auf, wann du willst, und spiel vom Menü aus weiter. Strg+C beendet das Spiel jederzeit.

    Nach einer Partie zeigt die Analyse, welche Schüsse verschenkt waren und warum. Die teuersten kannst du noch einmal versuchen.

    battleship --plain   Zeilenmodus
    battleship --speech  Zeilenmodus für Screenreader
    battleship serve     per Link gegen Freunde; mit --share überall
    battleship odds      Rat für eine Partie auf Papier oder Brett
    battleship --help    alles Weitere
screen-how-to-aim = Ziele mit den Pfeilen, per Klick oder gib ein Feld wie { $example } ein. Enter oder ein zweiter Klick feuert.
screen-ships-and-rounds = Schiffe und Runden
screen-legend = { $marks }. Der letzte Schuss steht in (Klammern).

screen-more = mehr

do-say = Chat
screen-sayings = Etwas sagen
do-unmute = Gegner zeigen
do-mute = Gegner stumm
