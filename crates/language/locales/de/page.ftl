pegs-links-rules = aus dem Link
pegs-salvo = Schüsse deiner Salve
pegs-unplaced = Versenkt, aber unklar, wo
pegs-erase = Radieren
button-undo = Zurück
pegs-clear = Leeren
pegs-copy-link = Link kopieren
button-copied = Kopiert
pegs-see-address = Siehe Adresszeile
pegs-how-to-erase = Tippe auf eine Markierung, um sie zu entfernen. Drücke noch einmal „Radieren“, um wieder zu markieren.
pegs-how-to-mark = Tippe einmal für Wasser, zweimal für Treffer, dreimal für versenkt.
pegs-board = Feindgewässer
pegs-counting = Berechnung…
pegs-bad-link = Dieser Link funktioniert hier nicht. { $cause }
page-adviser = Berater
page-rules = Regeln

square-water = frei
square-last = letzter Schuss
square-best = bestes Feld
square-marked = markiert

square-empty = sicher leer, weil ein Schiff dort ein anderes berühren würde

roster-damage = Länge { $size }, { $hits } Treffer
roster-shaped-damage = { $shape }, { $hits } Treffer

button-call-off = Absagen
button-resign = Aufgeben
button-show-odds = Chancen zeigen
battle-has-fired = { $name } hat geschossen

battle-your-ships = Deine Schiffe
battle-enemy-waters = Feindgewässer
battle-their-ships = Feindschiffe
button-enlarge = Größer
button-shrink = Kleiner
battle-ships-of = Schiffe: { $name }

button-firing = Feuer…
button-fire-salvo = Feuer: { $chosen } von { $due }
button-fire-at = Feuer: { $cell }
button-fire = Feuer
button-hint = Tipp

button-join-rematch = Revanche annehmen
button-go-to-rematch = Zur Revanche
button-rematch = Revanche
button-hunt-again = Neue Jagd
battle-called-off = Abgesagt
button-review = Analyse
button-decline-rematch = Revanche ablehnen
button-record = Protokoll der Partie

battle-log = Verlauf

battle-salvo-keys = Pfeiltasten zielen, Enter wählt, F feuert die Salve ab.
battle-keys = Pfeiltasten zielen, Enter feuert.
battle-fleets = Die Flotten

button-claim = Sieg einfordern
button-free = Platz freigeben
button-wait = Weiter warten
button-out-of-time = Zeit ist um…

notify-waiting = { $name } wartet auf dich.

button-new-game = Neue Partie starten
seat-retake = Wieder mitspielen
seat-accept = Annehmen und Flotte aufstellen
seat-invitation = { $name } lädt dich zum Spielen ein
seat-decline = Ablehnen
seat-rematch = { $name } bietet eine Revanche an
seat-challenge = { $name } fordert dich heraus
button-play-as = Als { $name } spielen
seat-somebody-elses = Nicht deine Partie
seat-whose = Hier spielt { $pairing }.
seat-see-review = Partie ansehen
seat-over-words = Dieser Link war für die Partie { $pairing }, und die ist vorbei. Ein Link gilt nur für den, der ihn zuerst annimmt.
seat-over = Diese Partie ist vorbei
seat-owner-here = { $name } spielt in diesem Browser.
seat-if-yours = Wenn ein Platz deiner ist, wähle dort, wo du spielst, oben deinen Namen und dann „Gerät hinzufügen“.
seat-taken = Beide Plätze sind besetzt
seat-under-way = Die Partie { $pairing } läuft.
seat-off = Diese Partie fällt aus
page-your-games = Deine Partien

room-sending-shot = Dein Schuss ist unterwegs…
room-sending-resignation = Dein Aufgeben wird gemeldet…
room-sending = Senden…
room-offers-rematch = bietet Revanche an
room-invited = eingeladen
room-connected = verbunden
room-away = abwesend
room-connecting = Verbinden…
room-title = Partie
room-assisted = Mit Hilfe
room-shared = { $rules }, an einem Gerät
room-practice = Übung: Dieser Versuch zählt nicht
room-reconnecting = Neu verbinden…
room-blocked = Die Website antwortet, aber die Partie bekommt keine Verbindung. Etwas dazwischen blockiert WebSockets: Versuch es in einem anderen Netzwerk oder bitte den Betreiber, seinen Proxy zu prüfen.

place-turn = Drehen
place-mirror = Spiegeln
place-bend = Knicken
place-shuffle = Mischen
place-last = Wie zuletzt
place-change = Flotte ändern
place-ready = Bereit
place-secret = Die Flotten sind geheim.
place-is-ready = Deine Flotte ist bereit.
place-chosen = { $whereabouts }. Wähle ein Feld daneben, um das Schiff ein Stück zu schieben, oder ein anderes, um es dorthin zu setzen.
place-by-mouse = Zieh ein Schiff, oder wähle es und dann seinen neuen Platz. R dreht es. Pfeiltasten und Enter gehen auch.
place-key-mirror = M spiegelt das Schiff.
place-key-bend = B knickt das Schiff.
place-by-touch = Zieh ein Schiff, oder tippe es an und dann seinen neuen Platz. Nochmaliges Tippen dreht es.
place-waiting = Warten…
place-start = Start
place-invite-note = Verschick den Link oder lass den Code scannen. Wer zuerst annimmt, bekommt den Platz. Tempo: { $pace }.
place-invite = Freund einladen
place-invite-link = Der Link zum Einladen
place-send-link = Schick einem Freund diesen Link:
place-pace = Tempo: { $pace }.

shared-show = Meine Flotte zeigen
shared-hand-over = Gib das Gerät an { $name } weiter. { $other }, schau weg.
shared-over-to = { $name } ist dran: Erst zielen, dann feuern.

button-sound-off = Ton aus
button-sound-on = Ton an

page-unreachable = Der Server ist nicht erreichbar.
page-broken = In diesem Browser ist etwas schiefgegangen.

page-language = Sprache
page-language-unavailable = Diese Sprache konnte nicht geladen werden. Versuch es noch einmal, wenn du online bist.

button-continue = Fortsetzen
button-answer = Antworten
button-play = Spielen
button-decide = Entscheiden

page-start-one = Starte eine.
list-empty = Du hast noch keine Partien.
list-others = Die Partien hier gehören anderen Spielern. { $name } hat keine.
list-others-nameless = Die Partien hier gehören anderen Spielern.
page-your-progress = Dein Fortschritt

pager = Seiten
button-previous = Zurück
pager-of = Seite { $page } von { $pages }
pager-page = Seite { $page }
button-next = Weiter

remove-question = { $action }? Das lässt sich nicht rückgängig machen.
button-remove = Löschen
remove-unreadable = Die unlesbare Partie { $id } löschen
remove-game = Die Partie „{ $rules }“ ({ $pairing }) löschen
remove-damaged = Diese gespeicherten Partien sind beschädigt. Sie bleiben unverändert, bis du sie löschst.
remove-damaged-title = Unlesbare Partien

standings-places = { $title }, Plätze { $first } bis { $last }
standings-scoring = Ein Sieg bringt 2 Punkte, ein Unentschieden 1. Partien mit Hilfe zählen nicht.
standings-empty = Noch zählt keine beendete Partie.
page-standings = Rangliste
standings-tables = Varianten, Seite { $page } von { $pages }

hunt-practise = Üben
hunt-start = Jagd starten
hunt-continue = Jagd fortsetzen
button-copy = Kopieren
hunt-select = Zum Kopieren markieren
hunt-counted = Der Versuch, der zählt
hunt-review = Versuch analysieren
hunt-playing-as = Du spielst als { $name }.
hunt-change-player = Spieler wechseln
hunt-about = Jeden Tag eine versteckte Flotte, für alle dieselbe.
hunt-title = Die Tagesjagd

lobby-unfinished = Noch offen
lobby-opponents = Wähle eine Stufe oder einen Freund
lobby-headline = Finde die Flotte.
lobby-promise = Kein Konto, kein Warten.
lobby-saved = Jeder Schuss wird gespeichert.
lobby-daily = Tagesjagd
page-new-game = Neue Partie

form-nobody = Niemand: Link holen
form-remote-friend = schick einen Link oder fordere ein Mitglied heraus
form-pace = Tempo
form-member = Mitglied herausfordern
form-challenge = Herausfordern
form-get-link = Link zum Einladen holen
form-needs-server = Für Freunde an einem anderen Gerät brauchst du einen Server. Starte `battleship serve --share` auf einem Computer mit dem Programm battleship und lade sie über die angezeigte Website ein.
form-their-name = Name der Person
form-shared-friend = zu zweit, abwechselnd an diesem Gerät
form-play-shared = An diesem Gerät spielen
form-friend = Freund
form-opponent = Gegner
form-change-rules = Spielfeld, Flotte oder Regeln von „{ $rules }“ ändern…
form-play-computer = Gegen den Computer
form-anyone = irgendwer
form-anyone-about = wer gerade mit gleichen Regeln und gleichem Tempo wartet, mit Wertung
form-play-anyone = Gegner suchen

page-you = Du
page-waiting =
    { $games ->
        [one] { $games } wartet auf dich
       *[other] { $games } warten auf dich
    }
page-games = Partien
page-navigation = Website

you-name = Dein Name
you-playing-as = Du spielst als { $name }.
you-not-you = Nicht du?

you-remove-unused = { $name } löschen? Zu diesem Namen gibt es keine Partien.
you-remove-from-browser = { $name } aus diesem Browser löschen? Die Partien bleiben erhalten. Zurück geht es nur mit einem Anmeldelink.
you-link-note = Öffne ihn auf deinem anderen Gerät oder gib ihn bei battleship join an. Er funktioniert einmal und gilt einen Tag. Wer ihn öffnet, spielt als { $name }.
you-scan = Oder scanne ihn
you-link = Dein Anmeldelink
you-other-device = Auf einem anderen Handy oder Computer
you-add-device = Gerät hinzufügen
you-saved = Gespeichert.
you-labels = Wie die Felder heißen
you-played-before = Schon einmal hier gespielt? Wähle auf dem Gerät von damals oben deinen Namen und dann „Gerät hinzufügen“.
you-played-elsewhere = Auf einem anderen Gerät gespielt? Wähle unter „Partien“ dort „Sichern“ und hier „Einspielen“.
you-who = Wer bist du?
you-title = Du bist { $name }
you-somebody-else = Jemand anderes an diesem Gerät
you-somebody-else-about = Wer neu dazukommt, hat eigene Partien und Punkte. { $name } kann hier später weiterspielen.
you-someone-new = Neuen Spieler anlegen
you-new-name = Ein neuer Name für dich
you-new-name-about = Alle Partien und Punkte von { $name } ziehen mit um.
you-rename = Umbenennen

sign-in-earlier = { $name } kann hier später trotzdem weiterspielen.
sign-in-about = Dieser Link funktioniert einmal und meldet diesen Browser als { $name } an, mit allen Partien und Punkten.
sign-in-continue = Weiter als { $name }

replay-key = Legende
replay-afloat = Übrig
replay-afloat-or-sunk = Übrig oder versenkt

trend-game =
    { $shots ->
        [one] { $share } von { $shots } Schuss verschenkt
       *[other] { $share } von { $shots } Schüssen verschenkt
    }
trend-measuring = Deine letzten Partien werden analysiert…
trend-no-games = In diesem Browser gibt es noch keine Partien.

replay-choose = Wähle ein besseres Feld
replay-show-me = Lösung
replay-done = Fertig
replay-try-again = Neuer Versuch: { $number } von { $count }

replay-measured = Bisher bewertet
replay-measuring = Jeder Schuss wird bewertet…
replay-last-shot = Schuss { $number }
replay-mistake = ein Fehler
replay-try-costliest = Teuerste Schüsse neu versuchen
replay-costliest = Teuerste Schüsse
replay-every-shot = Alle Schüsse
replay-download = Protokoll herunterladen

replay-board = Das Spielfeld vor dem Schuss
replay-show-fleet = Flotte zeigen
replay-at-the-end = Am Ende
replay-press-next = Mit „Weiter“ gehst du die Schüsse durch.

page-missing = Unter dieser Adresse gibt es keine Seite.
page-one-moment = Einen Moment
page-trying-again = Neuer Versuch…
page-nothing-here = Hier ist nichts

own-rules-full = Dieser Browser kann erst weitere Varianten speichern, wenn du eine löschst. Spielen kannst du diese aber schon jetzt.
own-rules-change = Diese Regeln ändern…
own-rules-forget = Diese Regeln löschen
own-rules-forget-question = „{ $name }“ löschen? Die Partien bleiben erhalten.
own-rules-forget-verb = Löschen
own-rules-save = Als Datei speichern
own-rules-use = Regeln übernehmen
own-rules-name = Name
own-rules-drawing = Zeichne das Schiff
own-rules-square = Zeile { $row }, Spalte { $column }
own-rules-title = Eigene Regeln
own-rules-in-words = Die Regeln in Worten

own-rules-too-large = Die Datei ist zu groß für eine Regeldatei.
own-rules-other-name = Gib den Regeln einen anderen Namen.
own-rules-replace-question = Du hast schon Regeln namens „{ $name }“. Ersetzen?
own-rules-replace = Ersetzen
own-rules-not-opened = { $file } wurde nicht geöffnet. { $cause }
own-rules-open = Regeldatei öffnen

copy-unreadable-item = { $key } ist nicht lesbar
copy-storage-full = Der Speicher dieses Browsers ist voll oder gesperrt.
copy-stopped = Dieser Tab speichert nicht mehr. Lade ihn neu und versuch es noch einmal.

copy-not-a-backup = Die Datei ist keine Sicherung dieser Website. Wähle eine Datei, die mit „Sichern“ erstellt wurde.
copy-damaged = Die Sicherung ist beschädigt: { $cause }.
copy-is-records = Die Datei enthält Protokolle und ist keine Sicherung. Mit „Importieren“ fügst du ihre Partien hinzu.
copy-is-database = Die Datei ist eine Datenbank, etwa eine Sicherung des Programms battleship. Diese Website kann sie nicht lesen.
copy-garbled = Sie ist unvollständig oder unlesbar
copy-no-documents = Eine Liste von Dokumenten fehlt
copy-bad-document = Ein Dokument hat keinen Schlüssel oder keinen Text
copy-twice = { $key } kommt doppelt vor
copy-too-new = Die Sicherung stammt von einer neueren Version des Spiels. Lade diese Seite neu, wenn du online bist, und versuch es noch einmal.
copy-no-version = Die Version fehlt
copy-no-date = Das Datum fehlt
copy-no-settings = Die Einstellungen fehlen
copy-bad-setting = Die Einstellung { $setting } ist nicht lesbar

copy-contents = { $players } Spieler, { $games } { $games ->
        [one] Partie
       *[other] Partien
    } und { $sets } { $sets ->
        [one] Variante
       *[other] Varianten
    }
copy-damaged-items =
    { $items ->
        [one] Die Datei enthält auch { $items } beschädigten Eintrag, der sich nicht einspielen lässt.
       *[other] Die Datei enthält auch { $items } beschädigte Einträge, die sich nicht einspielen lassen.
    }
copy-saved = In { $file } gesichert: { $contents }.
copy-not-saved = Es wurde keine Sicherung gespeichert. { $cause }
copy-not-restored = Aus { $file } wurde nichts eingespielt. { $cause }
copy-restore-question = Die Sicherung vom { $time } einspielen? Sie enthält { $contents }.
copy-restore = Einspielen
copy-replaces = Sie ersetzt alles in diesem Browser: { $contents }.
copy-save-first = Erst diesen Browser sichern
copy-replace = Alles ersetzen
copy-restore-file = Einspielen…
copy-title = Alles sichern oder auf ein anderes Gerät umziehen
copy-about = Die Partien liegen nur in diesem Browser. Eine Sicherung ist eine Datei mit allen Spielern, Partien und Varianten.
copy-private = Behalte sie für dich: Sie enthält die geheimen Flotten offener Partien.
copy-back-up = Sichern

button-ok = OK

engine-missing = Das Spiel konnte nicht heruntergeladen werden.
engine-forbidden = Dieses Spiel braucht WebAssembly, und das ist in diesem Browser ausgeschaltet.
engine-stopped = Das Spiel läuft nicht mehr. Lade die Seite neu, um weiterzuspielen.

storage-unreadable = Ein Teil der Daten in diesem Browser ist nicht lesbar. Er bleibt unverändert, und der Rest ist da.
engine-downloading = Das Spiel wird noch geladen…
copy-restored = Die Sicherung wurde eingespielt.

offline-ready = Du kannst offline spielen.
offline-not-ready = Du kannst noch nicht offline spielen.
offline-impossible = Unter dieser Adresse kannst du mit diesem Browser nicht offline spielen.

records-none = Es gibt noch keine beendete Partie zum Exportieren.
records-others = Um die Partien anderer Spieler zu sehen, wechsle zu ihrem Namen.
records-is-backup = Die Datei ist eine Sicherung. Öffne sie mit „Einspielen“.
records-not-imported = Aus { $file } wurde nichts importiert. { $cause }
records-export = Exportieren
records-import = Importieren…
records-title = Beendete Partien teilen
records-about = „Exportieren“ speichert nur beendete Partien, als Protokolle, die du ruhig weitergeben kannst. „Importieren“ fügt solche Partien hier hinzu, genau wie `battleship games import`.

storage-back-up = Für eine Kopie der Partien in diesem Tab wähle „Sichern“ unter „Partien“.
storage-failing = Nicht gespeichert: Speicher voll oder gesperrt
storage-failing-advice = Du kannst weiterspielen. Lass diesen Tab offen und schaff Platz, dann speichert er alles. Beim Schließen oder Neuladen gehen ungespeicherte Züge verloren.
storage-paused = Pause: Ein anderer Tab hat ungespeicherte Züge
storage-paused-advice = Der Speicher dieses Browsers ist voll oder gesperrt. Spiel im anderen Tab weiter. Hier geht es weiter, sobald er seine Züge gespeichert hat oder geschlossen ist.
storage-conflict = Nicht gespeichert: Ein anderer Tab hat andere Züge
storage-conflict-advice = Die gespeicherten Partien haben sich geändert, während dieser Tab nicht speichern konnte. Du kannst hier weiterspielen, aber beim Neuladen ersetzen sie die ungespeicherten Züge dieses Tabs.
storage-outdated = Nicht gespeichert: Neue Version, bitte neu laden
storage-outdated-advice = Eine neuere Version des Spiels wurde geöffnet, daher kann dieser Tab nicht mehr speichern. Lade ihn neu.
storage-cleared = Nicht gespeichert: Die Partien wurden gelöscht
storage-cleared-advice = Die gespeicherten Partien dieses Browsers wurden gelöscht. Lade die Seite neu, um von vorn anzufangen. Bis dahin hat dieser Tab sie noch.
storage-saved = Deine Partien werden in diesem Browser gespeichert.
storage-label = Speichern

button-cancel = Abbrechen

upload-unreadable = Die Datei ist nicht lesbar.
upload-not-unicode = Die Datei ist kein Unicode-Text: Speichere sie als UTF-8.

link-qr = Der Link als QR-Code
link-selected = Markiert
link-local = Dieser Link funktioniert nur auf diesem Computer. Stoppe den Server und starte `battleship serve --lan` für dein Netzwerk oder `battleship serve --share` fürs Internet.

notify-stop = Nicht mehr melden
notify-start = Melden, wenn ich dran bin
notify-blocked = Dieser Browser blockiert Mitteilungen

you-recovery = Notfall-Link
you-recovery-note = Hüte ihn wie ein Passwort. Er meldet jedes Gerät als { $name } an, immer wieder, auch wenn sich die Adresse der Website ändert. Frühere Notfall-Links gelten nicht mehr.
you-signed-out = Jetzt ist nur noch dieses Gerät angemeldet.
you-sign-out-question = Deine anderen Geräte abmelden? Auch deine Anmeldelinks und dein Notfall-Link gelten dann nicht mehr.
you-sign-out = Andere Geräte abmelden
you-no-records = Du hast noch keine beendeten Partien.
you-erase-type = Gib zur Bestätigung { $name } ein
you-data = Deine Daten
you-download = Partien herunterladen
you-erase = Mich von der Website löschen
you-erase-about = Dein Name, deine Wertung und deine Partien allein oder gegen den Computer werden endgültig gelöscht. Offene Partien gelten als aufgegeben. Deine Gegner behalten ihre Partien, mit einer Nummer statt deines Namens.
you-erase-now = Endgültig löschen

sign-in-welcome = Du bist zum Mitspielen eingeladen
sign-in-not-a-link = Das ist weder ein Notfall-Link noch ein Anmeldelink.
sign-in-paste = Füge deinen Notfall-Link ein, auch wenn er eine alte Adresse hat
sign-in-before = Ich habe hier schon gespielt
sign-in-use = Anmelden
sign-in-closed = Hier hast du keinen Zugang

say-mute = Nachrichten der Gegner ausblenden
say-something = Etwas sagen

anyone-looking = Ein Gegner wird gesucht. Lass diese Seite offen und stell schon mal deine Flotte auf.

notify-install = Damit du erfährst, wann du dran bist, füge diese Website über das Menü „Teilen“ zum Home-Bildschirm hinzu und öffne sie von dort.
notify-only-open = Dieser Browser kann dir nur Bescheid geben, solange die Website in einem Tab offen ist.
notify-failed = Dieser Browser konnte die Mitteilungen nicht einrichten.
