title-your-turn = Du bist dran - Schiffe versenken

adviser-help =
    Gib ein, was auf dem vorgeschlagenen Feld war: „wasser“, „treffer“ oder „versenkt“, dazu das Schiff, wenn du es kennst.
    Hast du woandershin geschossen, nenne zuerst das Feld, etwa „{ $cell } wasser“.
    Weißt du die Reihenfolge nicht mehr, nenne zuerst das Wort und dann alle Felder dazu.
    „zurück“, „leeren“, „verlauf“, „laden DATEI“ und „speichern DATEI“ gelten für die Stellung. Sie bleibt beim Beenden erhalten.
adviser-help-spoken = „trefferliste“, „zeile Z“ und „spalte S“ lesen die Stellung vor, „spielfeld“ zeigt die Karte der Chancen.
adviser-help-salvo = „salve N“ legt fest, wie viele Schüsse du hast.
adviser-resumed = Es geht mit einer früheren Stellung weiter: „leeren“ beginnt eine neue Partie.
adviser-prompt = Was war auf { $cell }?
adviser-prompt-at-end = Gib „leeren“, „zurück“, „verlauf“ oder „ende“ ein:
adviser-which-answer = Gib „wasser“, „treffer“, „versenkt“ oder „hilfe“ ein.
adviser-no-shots = Es gibt noch keine Schüsse.
adviser-which-file = Gib „{ $word }“ und einen Dateinamen ein.
adviser-nothing-to-undo = Mehr lässt sich nicht zurücknehmen: „leeren“ beginnt von vorn.
adviser-left-out = Die Eingabe zählt daher nicht. Wenn sie stimmt, war eine frühere Antwort falsch.
adviser-noted = Notiert: { $line }.
adviser-which-size = Gib „salve“ und eine Zahl von 1 bis { $largest_salvo } ein.
adviser-replace = Diese Datei gibt es schon. Ersetzen?
adviser-saved = Gespeichert.
adviser-not-kept = diese Stellung geht beim Beenden verloren

aim-number = Gib die Nummer des Zielfelds ein oder { $quit } zum Beenden:
aim-xy = Torpedo ausrichten: Gib x (1-{ $columns }) und y (1-{ $rows }) ein:
aim-guess = Dein Schuss (Spalte [{ $column_range }] Zeile [{ $row_range }]):
aim-column-first = Gib Spalte ({ $column_range }) und Zeile ({ $row_range }) für deinen Schuss ein:
aim-row-first = Gib Zeile ({ $row_range }) und Spalte ({ $column_range }) für deinen Schuss ein:
aim-number-again = Fehler: Gib ein gültiges Feld (0 - { $last }) ein oder { $quit } zum Beenden:

board-grid = Spielfeld: { $name }
line-supplies = Du hast { $supplies }.

line-not-fired-at = Nicht beschossen: { $cells }.
line-undone =
    { $rounds ->
        [one] { $rounds } Runde zurückgenommen.
       *[other] { $rounds } Runden zurückgenommen.
    }
line-supplies-of = { $name }: { $supplies }.
line-not-sunk = Nicht versenkt: { $whereabouts }.
line-guesses = Schüsse: { $guesses }. Trefferquote: { $accuracy }.
line-game-heading = Partie { $id }: { $rules }. { $pairing }.

line-spoken-start = Gib ein Feld wie { $example } ein oder „trefferliste“, „zuletzt“, „status“ oder „hilfe“.
line-seeded = Diese Partie hat einen festen Startwert, ihre Flotten können also bekannt sein: Sie bleibt im Archiv, zählt aber nicht für die Rangliste.
line-turn = { $status }!
line-spoken-prompt = { $status }:
line-stopped = die Gegenseite antwortet nicht mehr
line-not-your-turn = Du bist nicht dran. Gib „partien“ für deine anderen Partien ein oder „hilfe“.
line-repeated = Das hast du schon gewählt! { $cause }
line-format-error = Ungültige Eingabe, bitte noch einmal. { $cause }
line-or-help = { $cause } Oder gib „hilfe“ ein.
line-dropped = Die schon gewählten Felder sind verworfen.
line-go-on = { $warning } Weiter?
line-no-rounds = Es wurde noch keine Runde gespielt.
line-salvo-empty = gib ein Feld oder mehrere ein
line-salvo-so-far = bisher { $cells }
line-salvo = Schuss { $number } von { $due } ({ $so_far }).
line-marks = Gib ein Feld wie { $example } ein. ~ ist unbeschossen, eine Lücke ist Wasser, O oder ein Buchstabe ein Treffer.
line-marks-apart = Gib ein Feld wie { $example } ein. ~ ist unbeschossen, eine Lücke ist Wasser, O oder ein Buchstabe ein Treffer. Ein Punkt heißt sicher leer, weil ein Schiff dort ein anderes berühren würde.
line-battle-help =
    schiffe, runden, regeln        die Flotten, alle Schüsse bisher, die Regeln
    spielfeld, status              das Spielfeld, der Stand der Partie
    trefferliste, zuletzt          offene Treffer, die letzten Schüsse
    zeile Z, spalte S              in Worten vorlesen; für deine: meine zeile Z
    aufgeben, ende                 die Partie verlieren oder später fortsetzen
line-assistance-help = tipp, chancen, zurück          bester Schuss, alle Chancen, Runde zurücknehmen

line-how-to-quit = Zum Beenden gib „ende“ ein.
line-yes-or-no = { $question } (j/n):
line-yes-or-no-help = Gib j für Ja ein, n oder nur Enter für Nein.
line-yes-or-no-again = Bitte gib j oder n ein.

readout-which-row = Nenne eine Zeile von { $first } bis { $last }.
readout-which-column = Nenne eine Spalte von { $first } bis { $last }.
readout-stretch = { $first } bis { $last } { $content }
readout-row = Zeile { $heading }: { $cells }.
readout-column = Spalte { $heading }: { $cells }.
readout-ship = { $ship } { $mark }

line-connected = Wieder verbunden.
line-game-stopped = das Spiel antwortet nicht mehr
line-left = du hast diese Partie verlassen

line-title-alone = Schiffe versenken
line-title = Schiffe versenken!
line-unfinished = Du hast eine offene Partie ({ $game }): `battleship resume` setzt sie fort.
line-resuming = Weiter geht es mit „{ $rules }“: { $players }.
line-daily-title = Die Tagesjagd vom { $date } für { $name }
line-daily-again = Noch einmal spielen?
line-goodbye = Danke fürs Spielen
line-playing = Gespielt wird „{ $rules }“ ({ $summary }).
line-first-help = „hilfe“ geht jederzeit. `battleship rules` zeigt die anderen Varianten.
line-modes =
    Gib 1 ein, um zu zweit zu spielen
    Gib 2 ein, um gegen den Computer zu spielen
line-modes-help = Gib 1 ein für zwei Personen an dieser Tastatur, 2 oder nur Enter für den Computer. Mit „sprache“ wechselst du die Sprache.
line-modes-prompt = Gib 3 zum Beenden ein:
line-two-players = Ihr spielt zu zweit
line-computer = Du spielst gegen den Computer
line-modes-again = Fehler! Gib eine Zahl von 1 bis 3 ein:
line-languages = Gib „sprache“ ein und dazu eine von diesen: { $languages }.
line-level-prompt = Wähle eine Stufe (Enter für { $level }):
line-level-help = Gib die Nummer oder den Namen einer Stufe ein.
line-usual-name = (Drückst du nur Enter, spielst du als { $name }.)
line-name-prompt = Name für Spieler { $number }:
line-name-help = Gib einen Namen mit 1 bis 24 Zeichen ein.
line-stats = Statistik:
line-games-won = Siege für { $name }: { $wins }
line-offer-review = Gib „analyse“ ein, um zu sehen, wie gut jeder Schuss war
line-offer-another = Gib 1 für eine neue Partie ein
line-rematch-prompt = Gib 1 für die Revanche ein, „ablehnen“ oder 2 zum Beenden:
line-spoken-end-prompt = Gib „analyse“ ein, 1 für eine neue Partie oder 2 zum Beenden:
line-end-prompt = Gib 2 zum Beenden ein:
line-end-help = Gib „analyse“, „nochmal“, 1 oder 2 ein. Zum Beenden gib „ende“ ein.
line-offer-retry = Gib „nochmal“ ein, um die teuersten Schüsse neu zu versuchen
line-invalid = Ungültige Eingabe

line-private-prompt = { $name }, drücke Enter, um deine Flotte zu sehen, sobald niemand zuschaut:
line-private-help = Drücke Enter.
line-placed = { $name } hat die Flotte aufgestellt.
line-waiting-help = Mit „ändern“ verschiebst du deine Schiffe, „partien“ zeigt deine anderen Partien, mit „verlassen“ räumst du deinen Platz.
line-terms = Gespielt wird „{ $rules }“. Tempo: { $pace }.
line-offer-last = Gib „zuletzt“ ein für die Flotte aus deiner letzten Partie.
line-accept-prompt = Drücke Enter, um diese Flotte zu nehmen, oder gib zum Ändern „hilfe“ ein:
line-last-fleet = Das ist die Flotte aus deiner letzten Partie.
line-shuffled = Die ganze Flotte ist neu gemischt.
line-placing-help =
    setze SCHIFF FELD RICHTUNG      waagerecht oder senkrecht, zum Beispiel:
                                    setze { $ship } { $cell } senkrecht
    schiebe SCHIFF FELD             FELD ist das obere oder linke Ende des Schiffs
    drehe SCHIFF, entferne SCHIFF   der Anfang des Namens genügt
    mische, mische SCHIFF           die Flotte oder ein Schiff zufällig aufstellen
    zuletzt                         deine letzte Flotte mit diesen Regeln
    liste, zeile Z, spalte S        in Worten sagen, wo die Schiffe liegen
    Enter übernimmt die Flotte, „ende“ beendet das Spiel.
line-shapes-help =
    Für ein Schiff, das nicht gerade ist:
    setze SCHIFF FELD FELD ...      etwa: setze { $ship } { $cells }
    schiebe SCHIFF FELD             FELD ist das erste Feld seiner obersten Zeile
    spiegle SCHIFF                  links und rechts vertauschen
    knicke SCHIFF                   zur nächsten Form wechseln, wenn sie frei ist

line-unknown-command = „{ $word }“ ist hier kein Befehl: „hilfe“ zeigt alle Befehle
line-which-ship = nenne genau eins dieser Schiffe: { $ships }
line-which-direction = ein Schiff liegt „waagerecht“ oder „senkrecht“

line-fuller-review = `battleship review` nennt die besseren Felder und listet jeden Schuss auf.
line-quarry = { $name } suchte noch: { $ships }.
line-chart = Noch nötige Schüsse ({ $key }, { $mark } ein Fehler)

retry-nothing = Kein Schuss war so teuer, dass sich ein neuer Versuch lohnt.
retry-help = Gib ein Feld ein, um zu erfahren, wie gut es gewesen wäre. Enter zeigt die Lösung und die nächste Stellung.
retry-done = Das war der letzte der teuren Schüsse.
retry-heading = So sah es { $name }
retry-spoken-help = Gib „zeile“ oder „spalte“ mit Buchstabe oder Zahl ein, um sie zu hören, oder „spielfeld“ für das ganze Spielfeld.
retry-salvo = Auch in der Salve: { $cells }.
retry-prompt = Dein Feld:

site-greeting = Du bist { $whereabouts }.
site-prompt = Gib die Nummer einer Partie, „einladen“ oder „hilfe“ ein:
site-no-games = Du hast hier noch keine Partien.
site-unknown-command = das ist weder die Nummer einer Partie aus der Liste noch ein Befehl: Gib „hilfe“ ein
site-challenge-whom = nenne einen Namen, etwa so: herausfordern Ben
site-help =
    NUMMER                     eine deiner Partien spielen oder analysieren
    ablehnen NUMMER            eine Herausforderung ablehnen
    einladen                   per Link gegen einen Freund spielen
    herausfordern NAME         gegen ein Mitglied spielen
    irgendwer                  Gegner mit gleichen Regeln und Tempo suchen
    computer STUFE             gegen den Computer spielen
    sagen, stumm               im Spiel: Nachricht senden; Gegner stummschalten
    regeln NAME                die Regeln deiner nächsten Partie wählen
    tempo minute|üblich|tage   wählen, wie lange ein Zug darin dauern darf
    partien, rangliste         diese Liste, jederzeit; die Rangliste der Website
    tagesjagd, fortschritt     die Jagd von heute; wie du dich verbessert hast
    gerät                      ein Link, der dich auf einem anderen Gerät anmeldet
    sprache                    deine Sprache wählen
    ende                       beenden. Deine Partien warten auf der Website
site-not-a-challenge = diese Partie ist keine Herausforderung, die auf deine Antwort wartet
site-declined = Abgelehnt.
site-which-rules = die Varianten sind { $rules }
site-next-rules = Als Nächstes spielst du „{ $rules }“: { $summary }.
site-which-pace = als Tempo gibt es „minute“, „üblich“ und „tage“
site-next-pace = Tempo deiner nächsten Partie: { $pace }.

site-claim-call-off = Gib „einfordern“ ein, um die Partie abzusagen.
site-claim-win = Gib „einfordern“ ein, um dir den Sieg zu holen.
site-free = Gib „freigeben“ ein, um den Platz des Gegners freizugeben.
site-type-computer = Gib „computer“ ein, um gegen ihn zu spielen.

reviewing = Analyse: { $percent } %

odds-key = Die Chance auf ein Schiff je Feld. * bester Schuss, O Treffer, - Wasser.

site-say-how = Gib „sagen“ und eine Nummer ein.
site-muted = Die Nachrichten deiner Gegner sind ausgeblendet.
site-unmuted = Die Nachrichten deiner Gegner werden angezeigt.
