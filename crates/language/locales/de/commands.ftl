serve-same-name = { $first } und { $second } nennen ihre Regeln beide „{ $name }“: Ändere `name` in einer der Dateien

serve-cannot-listen = der Server kann nicht auf { $address } starten (--listen wählt einen anderen Port)
serve-address = Schiffe versenken läuft unter { $url }
serve-listening = Der Server lauscht auf { $address }
serve-sign-in = Um als { $name } zu spielen, öffne einmal diesen Link: { $url }
serve-how-to-sign-in = `battleship players link NAME` gibt einen Link aus, der einen Browser anmeldet.
serve-local = Nur dieser Computer erreicht den Server. Für Freunde in deinem Netzwerk starte `battleship serve --lan`. Für Freunde anderswo starte `battleship serve --share`.
serve-how-to-stop = Strg+C stoppt den Server. Die Partien sind gespeichert und gehen beim nächsten Start weiter.

backup-done =
    { $games ->
        [one] Die Liga aus { $folder } wurde mit { $games } Partie in { $file } gesichert.
       *[other] Die Liga aus { $folder } wurde mit { $games } Partien in { $file } gesichert.
    }
restore-done = Die Liga wurde aus { $file } wiederhergestellt.
restore-kept = Die bisherige Liga liegt jetzt in { $file } und lässt sich ebenfalls wiederherstellen.
backup-no-pipe = eine Sicherung geht nicht über eine Pipe: Gib einen Dateinamen an

data-no-home = es gibt keinen Benutzerordner zum Speichern der Partien: Gib mit --data einen Ordner an
data-cannot-move = die Liga lässt sich nicht nach { $folder } verschieben
data-speech-not-kept = Die Einstellung zur Sprachausgabe lässt sich nicht speichern: { $cause }
data-unknown-rules = „{ $name }“ ist weder eine Datei noch eine Variante ({ $known })

help-screen-plain = Zeilenmodus
help-screen-ascii = Das Vollbild nur mit ASCII-Zeichen zeichnen

help-games-list = Partien auflisten, die neueste zuerst
help-games-list-player = Nur die Partien dieses Spielers
help-games-list-winner = Nur die Siege dieses Spielers
help-games-list-limit = Höchstens so viele
help-json = JSON ausgeben
help-games-show = Schüsse und Spielfelder einer Partie zeigen, nach ihrem Ende auch die Flotten
help-games-remove = Eine Partie endgültig löschen
help-games-export = Das Protokoll einer beendeten Partie ausgeben
help-games-import = Die Partien aus einer Protokolldatei hinzufügen; - liest die Standardeingabe
games-removed = Partie { $id } gelöscht.
games-none = Es gibt keine Partien zum Auflisten.
column-id = ID

usage-see-help = Mehr dazu mit „--help“.
usage-unknown-argument = unerwartetes Argument „{ $argument }“
usage-unknown-command = es gibt keinen Befehl „{ $command }“
usage-missing = { $argument } fehlt
usage-no-value = { $argument } braucht einen Wert
usage-not-a-choice = { $argument } kann nicht „{ $value }“ sein: Zur Wahl stehen { $choices }
usage-bad-value = { $argument } kann nicht „{ $value }“ sein: { $cause }
usage-conflict = { $argument } geht nicht zusammen mit { $other }
help-help = Hilfe anzeigen
help-version = Version anzeigen
help-heading-usage = Aufruf:
help-heading-commands = Befehle
help-heading-arguments = Argumente
help-heading-options = Optionen
help-default = [Standard: { $value }]

help-import-file = Ein Protokoll oder mehrere hintereinander
help-import-credits = Den Spieler RECORDED aus dem Protokoll dem Spieler NAME zuordnen; mehrfach möglich
import-bad-credit = gib den Namen aus dem Protokoll an, dann ein Gleichheitszeichen und den Namen, dem die Partie zugeordnet wird
import-how-to-credit = { $error }. --as "{ $recorded }=NAME" ordnet die Partie NAME zu
import-nobody = --as "{ $credit }" nennt niemanden aus dem Protokoll. Dort spielen: { $players }
import-not-a-person = die Partien des Computers oder eines Bots bleiben immer seine eigenen
import-credited-twice = --as ist für { $name } mehrfach angegeben
import-done = Partie { $id } importiert.
import-to-newcomer = Die Züge von { $recorded } zählen für { $name } (neu angelegt).
import-to-member = Die Züge von { $recorded } zählen für { $name } (schon vorhanden).
import-already = Partie { $id } ist schon da und zählt für { $players }.
import-how-to-change = Um sie jemand anderem zuzuordnen, führe `battleship games remove { $id }` aus und importiere sie neu mit --as RECORDED=NAME.

file-standard-input = Standardeingabe
file-unreadable = { $file } lässt sich nicht lesen

help-join-link = Eine Einladung, ein Anmeldelink oder die Adresse einer Website
help-join-name = Wer du auf der Website bist: ein neuer Spieler oder einer, der schon von diesem Terminal aus dort war [Standard: der letzte]
join-from-nobody = die Einladung hat keinen Absender
join-invitation = { $inviter } lädt dich zu einer Partie „{ $rules }“ ein: { $terms }.
join-use-name = mit --name wählst du, wer du auf der Website bist
join-name-prompt = Dein Name auf dieser Website (Enter für { $usual }):
join-no-name = es wurde kein Name angegeben

help-about = Schiffe versenken im Zeilenmodus, im Vollbild oder im Browser. Ohne Befehl startet das Spiel
help-data = Der Ordner für gespeicherte Partien, statt des Datenordners des Systems
help-speech = Zeilenmodus für Screenreader, ohne Raster. Bleibt eingestellt
help-no-speech = --speech wieder ausschalten
help-language = Die Sprache: { $codes } [Standard: die des Spielers oder des Systems]
help-play = Eine Partie spielen (Standard)
help-resume = Eine offene Partie fortsetzen
help-daily = Die Flotte des Tages jagen, die für alle gleich ist
help-serve = Das Spiel für Browser bereitstellen, um per Link gegen Freunde zu spielen
help-join = Von diesem Terminal aus auf einer Website spielen, die jemand bereitstellt
help-odds = Rat für eine Partie anderswo: die Chancen aller Felder, nach Markierungen oder Schüssen
help-review = Messen, wie viel jeder Schuss einer beendeten Partie verschenkt hat
help-progress = Die verschenkten Schüsse eines Spielers Partie für Partie darstellen
help-standings = Siege, Punkte und Rekorde zeigen
help-players = Spieler auflisten, anlegen, umbenennen, löschen, anmelden oder ihre Feldnamen und Sprache wählen
help-games = Partien auflisten, zeigen, löschen, exportieren oder importieren
help-backup = Die Liga in eine Datei kopieren; Partien dürfen dabei weiterlaufen
help-backup-file = Die Zieldatei. Sie darf eine frühere Sicherung sein
help-restore = Die Liga durch eine Sicherung ersetzen und die bisherige aufbewahren
help-restore-file = Die Sicherung
help-rules = Die Varianten auflisten oder eine erklären
help-bot = Eine Computerstufe über das Bot-Protokoll spielen lassen, per Standardein- und -ausgabe
help-bot-level = Wie gut sie spielt
help-arena = Messen, wie gut ein Bot schießt, oder beliebig viele gegeneinander spielen lassen
help-completions = Das Skript zur Vervollständigung in einer Shell ausgeben
help-completions-shell = Die Shell
usage-options-first = Optionen stehen hinter dem Befehl, zu dem sie gehören

help-odds-rules = Der Name einer eingebauten oder eigenen Variante oder eine Regeldatei [Standard: german]
help-odds-shots = Bei Regeln mit Salven: wie viele Schüsse du hast [Standard: eine volle Salve]
help-odds-from = Den Dialog mit der Stellung aus dieser Datei beginnen
help-odds-file = Ein gezeichnetes Spielfeld, Zeilen wie „wasser A3 A5“ oder Schüsse wie „B7 wasser“ [Standard: die Standardeingabe, im Terminal ein Dialog]
usage-shots-without-salvo = --shots gilt nur für Regeln mit Salven

help-play-rules = Der Name einer eingebauten oder eigenen Variante oder eine Regeldatei [Standard: german]
help-play-level = Wie gut der Computer spielt [Standard: normal]
help-play-name = Der Name des ersten Spielers
help-play-seed = Startwert, der den Ablauf wiederholbar macht. Die Partien zählen nur für die Rangliste, wenn zwei Personen jedes Schiff selbst aufstellen
help-resume-id = Die ID der Partie oder ihr Anfang [Standard: die letzte offene Partie]
help-daily-date = Der Tag, dessen Flotte du jagst [Standard: heute]
help-daily-name = Der Name des Spielers
help-terminal-bot = Gegen einen Bot spielen: [NAME=]COMMAND, in Anführungszeichen
help-terminal-random-fleets = Das Aufstellen überspringen
help-terminal-coordinates = Wie Felder benannt und eingegeben werden: 16, B7 oder 7 2
usage-bot-conflict = --bot ersetzt den Computer: Das geht nur mit Regeln für zwei und ohne --level

help-players-list = Die Spieler der Liga auflisten
help-players-add = Einen Spieler anlegen
help-players-rename = Einen Spieler umbenennen, auch in früheren Partien
help-players-remove = Einen Spieler löschen, der keine Partien hat
help-players-labels = Die Feldnamen für einen Spieler wählen: 16, B7 oder 7 2
help-players-labels-style = [Standard: wie in den Regeln]
help-players-language = Die Sprache eines Spielers wählen
help-players-language-code = [Standard: die des Systems oder des Browsers]
help-players-link = Einen Einmal-Link ausgeben, der einen Browser als diesen Spieler anmeldet
players-added = { $name } wurde angelegt.
players-renamed = { $old } heißt jetzt { $new }.
players-removed = { $name } wurde gelöscht.
players-labels = Feldnamen für { $name }: { $style }.
players-language = Sprache für { $name }: { $language }.
players-no-language = Für { $name } gilt die Sprache des Systems oder des Browsers.
players-none = Es gibt noch keine Spieler.
players-link =
    { $link_hours ->
        [one] Dieser Link meldet einen Browser als { $name } an. Er funktioniert einmal und gilt { $link_hours } Stunde:
       *[other] Dieser Link meldet einen Browser als { $name } an. Er funktioniert einmal und gilt { $link_hours } Stunden:
    }
help-players-invite = Einen Link ausgeben, der eine ganze Klasse auf eine Website nur für Freunde lässt
help-players-invite-places = Wie viele Personen er hereinlässt
help-players-invite-days = Wie viele Tage er gilt
help-players-invite-revoke = Alle solchen Links ungültig machen
help-players-sign-out = Alle Geräte eines Spielers abmelden und seine Links ungültig machen
help-players-ban = Einen Spieler abmelden und sperren
help-players-unban = Eine Sperre aufheben
help-players-erase = Einen Spieler endgültig löschen. Seine Gegner behalten ihre Partien
players-invites-revoked = Diese Links lassen niemanden mehr herein.
players-signed-out = { $name } ist überall abgemeldet. Einen neuen Zugang gibt es mit `battleship players link`.
players-banned = { $name } ist gesperrt und überall abgemeldet.
players-unbanned = { $name } darf wieder spielen. Einen neuen Zugang gibt es mit `battleship players link`.
players-erased = { $name } wurde endgültig gelöscht. In Sicherungen sind die Daten noch enthalten.
players-invite = Wer diesen Link hat, kann auf der Website mitspielen. Plätze: { $places }. Tage bis zum Ablauf: { $days }.

help-progress-name = Der Spieler [Standard: wer zuletzt gespielt hat]

help-review-game = Die ID einer Partie oder ein Protokoll [Standard: die zuletzt beendete Partie]
help-review-retry = Die teuersten Schüsse noch einmal versuchen
review-nothing = es gibt noch keine beendete Partie zum Analysieren

help-rules-rules = Was erklärt werden soll: der Name einer eingebauten oder eigenen Variante oder eine Regeldatei
help-rules-json = JSON ausgeben, mit den Feldern einer Regeldatei
rules-list-help =
    `battleship rules NAME` erklärt eine Variante, `battleship --rules NAME` startet sie.
    NAME kann auch eine eigene Regeldatei sein.
rules-typing = Felder gibst du so ein: { $example }.

help-serve-listen = Adresse und Port des Servers [Standard: 127.0.0.1:8017, mit --lan 0.0.0.0:8017]
help-serve-lan = Das Spiel im lokalen Netzwerk freigeben und einen QR-Code für Handys ausgeben
help-serve-public-url = Die Adresse, unter der Freunde diesen Server erreichen, etwa die eines TLS-Proxys
help-serve-rules = Eine Regeldatei neben den eingebauten Varianten anbieten oder statt der gleichnamigen; mehrfach möglich

help-standings-rules = Nur diese Variante [Standard: jede, die gespielt wurde]

serve-through-cloudflare = Alle Spieldaten laufen über Cloudflare und können dort mitgelesen werden. Die Adresse ist jedes Mal neu.
serve-friends-links = Schick allen, die hier schon gespielt haben, ihren eigenen Link. Damit bekommen sie Namen und Partien zurück:
serve-friends-only = Nur wer einen Link hat, kommt herein: Melde dich an, starte eine Partie gegen einen Freund und schick ihm den Link. Für eine Klasse führe `battleship players invite` aus.

serve-no-tunnel = Cloudflare hat keinen Tunnel geöffnet. Prüfe die Verbindung und versuch es noch einmal. cloudflared meldet: { $words }
serve-no-cloudflared =
    --share braucht das kostenlose Programm cloudflared von Cloudflare. Installiere es und versuch es noch einmal:
    Windows: winget install --id Cloudflare.cloudflared
    macOS: brew install cloudflared
    Linux: https://github.com/cloudflare/cloudflared/releases/latest
serve-tunnel-closed = der Tunnel wurde geschlossen, und alle Partien sind gespeichert. Starte neu, um einen neuen Link zu bekommen. cloudflared meldet: { $words }
