error-name-taken = der Name { $name } ist vergeben: Jeden Namen gibt es nur einmal, egal ob groß- oder kleingeschrieben
error-name-alike = dieser Name sieht dem vergebenen Namen { $name } zu ähnlich: Wähle einen anderen
error-name-blank = dieser Name ist unsichtbar: Wähle einen mit einem Buchstaben oder Symbol

error-reserved-name = der Name Computer gehört dem Computer: Wähle einen anderen
error-not-human = der Computer lässt sich weder umbenennen noch von einem Browser spielen
error-too-many-players = dieses Spiel ist für höchstens { $most } Spieler
error-too-few-players = diese Partie braucht zum Start genau { $needed } Spieler, hat aber { $seated }
error-no-human = in einer Partie muss mindestens 1 Mensch mitspielen
error-same-player = die beiden Spieler brauchen verschiedene Namen
error-seat-taken = ein Platz ist für 1 Spieler, und diesen hat schon jemand anderes
error-empty-seat = dieser Platz ist nicht besetzt
error-grids = ein Spieler verteidigt genau 1 Spielfeld, dieser hat aber { $grids }
error-lone-fleet = wer allein spielt, hat keine Flotte
error-other-rules = die Flotte folgt anderen Regeln als die Partie
error-started = nach dem Start stehen Spieler und Flotten fest
error-not-started = die Partie hat noch nicht begonnen
error-unfinished = Partie { $id } ist noch offen, und ihre Flotten bleiben bis zum Ende geheim
error-id-taken = eine andere Partie hat die ID { $id }: Lösche die Zeile „id“ im Protokoll, um es als neue Partie zu importieren
error-no-assistance = Tipps und Rücknahmen gibt es nur gegen den Computer oder wenn du allein spielst
error-log-full =
    { $actions ->
        [one] nach { $actions } Aktion gibt es in einer Partie keine Tipps und Rücknahmen mehr
       *[other] nach { $actions } Aktionen gibt es in einer Partie keine Tipps und Rücknahmen mehr
    }

error-rules-name-taken = andere Regeln heißen schon { $name }: Gib deinen einen anderen Namen
error-no-ships = die Flotte hat keine Schiffe: Füge eins hinzu
error-ship-too-long = ein Schiff der Länge { $size } passt nicht auf dieses Spielfeld: Vergrößere das Spielfeld oder lass das Schiff weg

error-on-line = Zeile { $line }: { $cause }
error-unknown-level = die Stufen sind { $levels }
error-name-empty = ein Name braucht mindestens ein Zeichen
error-name-too-long = ein Name hat höchstens { $most } Zeichen, dieser hat aber { $length }
error-name-control = ein Name darf keine Steuerzeichen, Wechsel der Schreibrichtung oder Bytes enthalten, die kein Text sind
error-file-too-large = die Datei ist größer als die erlaubten 1 MiB
error-file-not-text = die Datei ist kein reiner Text: Speichere sie als UTF-8
error-file-not-unicode = Zeile { $line } der Datei ist kein Unicode: Speichere die Datei als UTF-8
error-place-off-board = { $ship-nominative } würde mit Länge { $size } über den Rand ragen
error-place-shape-off-board = { $ship-nominative } würde über den Rand ragen
error-place-wrong-shape =
    { $size ->
        [one] { $ship-nominative } hat eine andere Form: Nenne { $size } Feld
       *[other] { $ship-nominative } hat eine andere Form: Nenne alle { $size } Felder
    }
error-place-rigid = { $ship-nominative } lässt sich nicht knicken
error-place-overlaps = { $ship-nominative } würde { $other-accusative } überdecken
error-place-touches = { $ship-nominative } würde { $other-accusative } berühren: Das ist nicht erlaubt, auch nicht über Eck
error-place-alongside = { $ship-nominative } würde { $other-accusative } an der Seite berühren: Das ist nur über Eck erlaubt
error-place-class-full = die Flotte hat nur { $count } x { $ship }, schon aufgestellt: Du kannst nur noch verschieben oder entfernen
error-place-not-placed = { $ship-nominative } ist nicht auf dem Spielfeld: Stell das Schiff zuerst auf
error-place-no-such-ship = dieses Schiff gibt es nicht: Zur Flotte gehören { $ships }
error-place-no-room = für { $ship-accusative } ist kein Platz: Verschiebe zuerst ein anderes Schiff
error-place-no-layout = es wurde keine Aufstellung gefunden, mit der die Flotte aufs Spielfeld passt
error-shot-off-board = { $cell } liegt außerhalb des Spielfelds, das { $rows } { $rows ->
        [one] Zeile
       *[other] Zeilen
    } und { $columns } { $columns ->
        [one] Spalte
       *[other] Spalten
    } hat
error-shot-doubled = { $cell } kommt in der Salve doppelt vor
error-shot-unnamed = nach diesen Regeln wird bei jedem Treffer das Schiff genannt
error-shot-named = nach diesen Regeln wird ein Schiff erst genannt, wenn es sinkt
error-shot-silent = nach diesen Regeln wird nie ein Schiff genannt
error-shot-wreck = ein versenktes Schiff liegt auf dem Feld, mit dem es versenkt wurde, und auf früheren Treffern
error-game-over = die Partie ist vorbei
error-out-of-turn = du bist nicht dran
error-wrong-count =
    { $due ->
        [one] es muss { $due } Schuss sein, nicht { $given }
       *[other] es müssen { $due } Schüsse sein, nicht { $given }
    }
error-nothing-to-undo = du hast keine Runde, die du zurücknehmen kannst

error-not-a-board = das ist nach diesen Regeln kein Spielfeld

error-not-a-date = das ist kein Datum wie 2027-01-31
error-no-such-game-id = diese Partie gibt es nicht
error-not-a-page = eine Seitenzahl ist eine ganze Zahl ab 1

error-rules-not-offered = diese Variante wird hier nicht angeboten
error-rules-illegal = diese Regeln sind nicht spielbar: { $cause }

error-other-player = das war für einen anderen Spieler gedacht, und an diesem Gerät spielt jetzt { $name }, daher wurde nichts geändert
error-no-player = das war für einen anderen Spieler gedacht, und an diesem Gerät ist jetzt niemand angemeldet, daher wurde nichts geändert

error-invalid-state = die Website hat eine Stellung gesendet, die ihre Regeln nicht erlauben

error-nothing-here = unter dieser Adresse gibt es nichts

cell-letter-latin = lateinisch
cell-letter-greek = griechisch
cell-letter-cyrillic = kyrillisch
file-letters-for-rows =
    { $needed ->
        [one] letters braucht für { $needed } Zeile { $needed } bis { $most } Buchstaben, nicht { $count }
       *[other] letters braucht für { $needed } Zeilen { $needed } bis { $most } Buchstaben, nicht { $count }
    }
file-letters-for-columns =
    { $needed ->
        [one] letters braucht für { $needed } Spalte { $needed } bis { $most } Buchstaben, nicht { $count }
       *[other] letters braucht für { $needed } Spalten { $needed } bis { $most } Buchstaben, nicht { $count }
    }
file-not-a-letter = letters enthält „{ $text }“, und das ist kein Buchstabe
file-letter-twice = letters enthält { $text } doppelt

cell-not-in-line = die Enden von { $text } liegen nicht in derselben Zeile oder Spalte
cell-alphabet-rows = das { $letter } in „{ $text }“ ist { $typed }, die Zeilen sind hier aber { $wanted } beschriftet: { $range }
cell-alphabet-columns = das { $letter } in „{ $text }“ ist { $typed }, die Spalten sind hier aber { $wanted } beschriftet: { $range }
cell-off-index = { $text } liegt außerhalb: Die Felder gehen von 0 bis { $last }
cell-off-x = { $text } liegt außerhalb: x geht von 1 bis { $last }
cell-off-y = { $text } liegt außerhalb: y geht von 1 bis { $last }
cell-off-rows = { $text } liegt außerhalb: Es gibt die Zeilen { $range }
cell-off-columns = { $text } liegt außerhalb: Es gibt die Spalten { $range }
cell-empty = die Eingabe ist leer: { $advice }
cell-unknown = „{ $text }“ ist kein Feld: { $advice }
cell-type-index = gib eine Zahl ein, etwa { $example }
cell-type-row-first = gib den Buchstaben der Zeile und die Zahl der Spalte ein, etwa { $example }
cell-type-column-first = gib den Buchstaben der Spalte und die Zahl der Zeile ein, etwa { $example }
cell-type-xy = gib x und y ein, etwa { $example }

board-too-many-rows =
    { $rows ->
        [one] das Spielfeld hat nur { $rows } Zeile: --rules wählt ein anderes
       *[other] das Spielfeld hat nur { $rows } Zeilen: --rules wählt ein anderes
    }
board-row-length =
    { $columns ->
        [one] eine Zeile hat { $columns } Feld, diese hat aber { $cells }: ~ ist unbeschossen, - Wasser, x ein Treffer und * versenkt
       *[other] eine Zeile hat { $columns } Felder, diese hat aber { $cells }: ~ ist unbeschossen, - Wasser, x ein Treffer und * versenkt
    }
board-too-few-rows =
    { $rows ->
        [one] das Spielfeld hat { $rows } Zeile, dieses endet aber nach Zeile { $drawn }
       *[other] das Spielfeld hat { $rows } Zeilen, dieses endet aber nach Zeile { $drawn }
    }
board-ambiguous-ring = o ist auf einem Spielfeld ohne x und - nicht eindeutig: Schreib - für Wasser und x für einen Treffer

cell-range = { $first } bis { $last }
board-letters-columns = dieses Spielfeld hat Buchstaben an den Spalten, diese Regeln aber an den Zeilen: Nimm Regeln mit lettered = "columns" oder lass die Beschriftung weg
board-rows-from-zero = die Zeilen dieses Spielfelds beginnen bei 0, im Spiel heißen sie aber { $rows }: Pass die Beschriftung an oder lass sie weg
board-letters-rows = bei diesen Regeln haben die Spalten Buchstaben, nicht die Zeilen
board-wrong-row = als Nächstes kommt Zeile { $expected }, nicht { $heading }: Die Zeilen heißen von oben { $rows }
board-mixed-headings = die Spalten dieses Spielfelds beginnen bei 1, die Zeilen aber bei 0: Pass die Beschriftung an oder lass sie weg
board-wrong-columns = die Spalten dieses Spielfelds heißen { $headings }, im Spiel aber { $first } bis { $last }: Pass die Beschriftung an oder lass sie weg

log-which-cells = nenne die Felder, etwa so: wasser A3 A5
log-one-shot-a-line = schreib jeden Schuss in eine eigene Zeile
log-miss-names-no-ship = bei „wasser“ wird kein Schiff genannt
log-not-that-size =
    { $size ->
        [one] dieses Schiff liegt auf { $size } Feld
       *[other] dieses Schiff liegt auf { $size } Feldern in einer Reihe
    }
log-no-such-shape = kein Schiff der Größe { $size } hat diese Form
log-no-such-size = kein Schiff hat die Länge { $size }
log-which-ship = das kann { $ship } oder { $other } sein: Schreib mehr vom Namen aus

log-not-a-line = „{ $text }“ ist weder ein Schuss noch eine Zeile des Spielfelds: Schreib ein Feld und „wasser“, „treffer“ oder „versenkt“, etwa „{ $example } wasser“, oder zeichne mit ~ - x und *
log-repeated = auf { $cell } wurde schon geschossen
log-miss-and-hit = { $cell } kann nicht zugleich Wasser und Treffer sein
log-none-afloat = es ist kein Schiff vom Typ { $ship } mehr übrig
log-all-sunk = alle Schiffe sind schon versenkt
log-on-another-wreck = { $cell } gehört zu einem anderen versenkten Schiff

log-not-a-shot = „{ $text }“ ist kein Schuss: Schreib ein Feld und „wasser“, „treffer“ oder „versenkt“, etwa „{ $example } wasser“
log-not-its-cells =
    { $size ->
        [one] ein Schiff vom Typ { $ship } liegt auf { $size } Feld
       *[other] ein Schiff vom Typ { $ship } liegt auf { $size } Feldern in einer Reihe
    }
log-not-its-shape = diese Felder ergeben kein Schiff vom Typ { $ship }
log-unannounced = nach diesen Regeln wird kein Schiff als versenkt gemeldet: Trag seine Felder als Treffer ein
log-after-miss = nach „wasser“ folgt nichts mehr: Ein Kommentar beginnt mit #
log-ship-needed = zu „{ $word }“ gehört der Name des Schiffs: Es gibt { $ships }
log-no-such-ship = kein Schiff heißt „{ $text }“: Es gibt { $ships }

file-unparsed = { $detail }

file-fleet-size = ships muss insgesamt 1 bis { $most } Schiffe enthalten
file-bad-ship-name = { $error }
file-in-named-ship = beim Schiff „{ $name }“: { $error }
file-in-ship = bei einem Schiff: { $error }
file-ship-punctuation = der Name eines Schiffs darf keins der Zeichen # , : ; enthalten
file-ship-twice = es steht doppelt in der Liste: Nimm count für mehrere gleichnamige Schiffe
file-no-size = size fehlt: Gib die Zahl der Felder an
file-shape-any-size = bei shape = "any" darf size höchstens { $most } sein, nicht { $size }
file-shape-mark = shape enthält „{ $text }“: Zeichne das Schiff mit # und das Wasser mit Punkten
file-shape-empty = shape hat keine Felder: Zeichne jedes mit #
file-shape-pieces = shape zerfällt in Teile: Verbinde die Felder an den Seiten oder über Eck
file-shape-too-large = shape ist zu groß: Erlaubt sind { $most } Felder, innerhalb von { $side }×{ $side }
file-shape-no-fit = shape passt nicht auf { $rows }×{ $columns } Felder
file-shape-other-size = size ist { $size }, aber shape hat die Größe { $cells }: Lass size weg

file-no-fit = es wurde keine Aufstellung gefunden, mit der die Flotte auf { $rows }×{ $columns } Felder passt: Nimm ein größeres Spielfeld oder weniger Schiffe
file-bad-name = name: { $error }
file-lone-salvo = turn = "salvo" braucht zwei Spieler: Wer allein spielt, hat keine eigenen Schiffe
file-shots-without-salvo = shots ist die Größe einer Salve: Ergänze turn = "salvo" oder begrenze die Schüsse der ganzen Partie mit torpedoes
file-lone-last-turn = last_turn braucht zwei Spieler: Wenn du allein spielst, schießt niemand zurück
file-ship-shots-unused = shots bei einem Schiff zählt nur in einer Salve ohne feste Größe: Nimm turn = "salvo" und setze shots nur bei den Schiffen
file-ship-shots-total = die Schiffe haben zusammen { $shots } Schuss, eine Salve aber höchstens { $most }
file-silent-wrecks = wrecks = "shown" verrät, dass ein Schiff sinkt, und named = "never" hält es geheim: Wähle eins von beiden

file-out-of-range = { $field } muss { $least } bis { $most } sein, nicht { $value }

sheet-bad-outcome = das Ergebnis in dieser Zeile ist „{ $text }“: Schreib „wasser“, „treffer“ oder „versenkt“
sheet-no-cell = in dieser Zeile fehlt das Feld: Trag ein, wohin geschossen wurde

sheet-missing-heading = in den Überschriften fehlt „{ $missing }“: Eine Schussliste braucht Feld und Ergebnis
sheet-open-quote = hier beginnt ein Anführungszeichen, das nie geschlossen wird
sheet-repeated-heading = zwei Spalten heißen „{ $heading }“: Behalte nur eine
sheet-comment-or-shot = mit „{ $text }“ kann ein Kommentar oder ein Schuss beginnen: Entferne das # oder setz ein Leerzeichen dahinter

error-not-signed-in = wähle zuerst einen Namen
error-name-taken-elsewhere = { $clash } Wenn du das bist, wähle dort, wo du schon spielst, „Gerät hinzufügen“ und öffne den Link hier
error-device-full = auf diesem Gerät ist kein Platz für weitere Spieler: Entferne zuerst einen
error-no-such-player = es gibt keinen Spieler namens „{ $name }“
error-player-has-games =
    { $games ->
        [one] { $name } hat { $games } Partie gespielt und lässt sich deshalb nicht löschen. Lösche zuerst diese Partie
       *[other] { $name } hat { $games } Partien gespielt und lässt sich deshalb nicht löschen. Lösche zuerst diese Partien
    }
error-player-seated = { $name } hat einen Platz in einer Partie, die gleich beginnt, und lässt sich deshalb nicht löschen
error-computer-stays = der Computer gehört zu jeder Liga und lässt sich nicht löschen
error-already-challenged = du hast { $name } schon herausgefordert: Du findest die Partie unter „Partien“
error-too-many-challenges = auf { $name } warten zu viele Herausforderungen: Schick stattdessen einen Link
error-too-many-rule-sets =
    { $most ->
        [one] du kannst { $most } Variante behalten: Speichere diese als Datei oder lösche eine
       *[other] du kannst { $most } Varianten behalten: Speichere diese als Datei oder lösche eine
    }
error-no-such-game = diese Partie gibt es nicht: Vielleicht wurde sie abgesagt oder gelöscht, oder die Einladung ist verfallen
error-unknown-id = es gibt keine Partie „{ $id }“: siehe `battleship games list`
error-ambiguous-id = die IDs mehrerer Partien beginnen mit „{ $id }“: Gib mehr Zeichen ein
error-unseated = du hast in dieser Partie keinen Platz mehr
error-not-removable = hier kannst du nur eigene Partien löschen, in denen keine andere Person mitspielt, die nicht zählen und die keine Tagesjagd sind
error-record-has-no-human = die Liga nimmt nur Partien mit einem Menschen auf: `battleship review` liest so ein Protokoll direkt
error-not-creditable = die Partie lässt sich „{ $name }“ nicht zuordnen: { $clash }
error-banned = { $name } darf auf dieser Website nicht mehr spielen

error-moved-on = Partie { $id } wurde in einem anderen Fenster weitergespielt
error-only-removable = Partie { $id } ist nicht lesbar ({ $cause }): Sie lässt sich nur löschen

error-unknown-ship = kein Schiff heißt „{ $name }“
error-fleet-lacks = in der Flotte fehlt ein Schiff: { $ship }

record-shot-needs-player = ein Schuss beginnt mit der Nummer des Spielers, etwa so: 1 B3 miss
record-wrong-answer = aus der Flotte ergibt sich „{ $answer }“, nicht die notierte Antwort
record-short-salvo =
    { $due ->
        [one] diese Salve braucht { $due } Schuss, hat aber { $shots }
       *[other] diese Salve braucht { $due } Schüsse, hat aber { $shots }
    }

record-bad-header = „{ $key }“ verlangt { $wanted }
record-unknown-header = „{ $shown }“ ist unbekannt: Die Kopfzeilen sind { $headers }
record-repeated-header = „{ $key }“ steht schon in Zeile { $earlier }
record-too-new = dieses battleship liest Protokolle bis Version { $version }: Aktualisiere es
record-no-start = ein Protokoll beginnt mit „battleship record 1“

record-second = hier beginnt ein zweites Protokoll: Gib nur eine Partie an oder importiere alle
record-wanted-yes-or-no = yes oder no
record-wanted-id = bis zu 64 Buchstaben, Ziffern und Bindestriche
record-wanted-rules = eine eingebaute Variante; andere gehören in „rule“-Zeilen
record-no-rules = im Protokoll fehlt die Zeile „rules“
record-wanted-level = eine Stufe wie hard
record-no-line = im Protokoll fehlt die Zeile „{ $key }“
record-lone-fleet = wer allein spielt, hat keine Flotte: Die versteckte ist „fleet 2“
record-no-fleet = im Protokoll fehlt „fleet { $number }“
record-not-the-daily = das sind nicht die Regeln und die Flotte der Jagd vom { $date }
record-not-a-ship = „{ $text }“ ist kein Schiff: Schreib Name, Feld und Richtung, etwa so: Carrier B3 across
record-wanted-time = eine Zeit wie 2027-01-31T18:30:00Z
record-ends-early = die Partie endet, bevor sie beginnt
record-cut-short = das Protokoll bricht vor dem Ende der Partie ab
record-wrong-result = die Schüsse führen zum Ergebnis { $played }
record-wanted-date = ein Datum wie 2027-01-31
record-wanted-seat = 1 oder 2
record-wanted-seats = 1, 2 oder beide Zahlen

error-no-free-seat = diesen Platz hat schon jemand anderes
error-already-ready = deine Flotte ist als bereit gemeldet: Nimm das zurück, bevor du sie änderst
error-ships-missing =
    { $fleet ->
        [one] zum Start muss { $fleet } Schiff aufgestellt sein. Noch aufzustellen: { $ships }
       *[other] zum Start müssen alle { $fleet } Schiffe aufgestellt sein. Noch aufzustellen: { $ships }
    }
error-no-last-fleet = du hast für diese Regeln keine frühere Flotte
error-stale = die Partie ist schon weiter, daher wurde dieser Zug nicht gespielt
error-hint-out-of-turn = einen Tipp gibt es nur, wenn du dran bist
error-too-soon-to-claim = die Zeit deines Gegners ist noch nicht um
error-hosts-seat = der Platz des Gastgebers lässt sich nicht freigeben: Verlass die Partie oder sag sie ab
error-not-over = diese Partie ist noch nicht vorbei
error-too-many-undone = in dieser Partie lässt sich nichts mehr zurücknehmen
error-nobody-to-tell = Nachrichten gehen nur an eine Person, die an einem anderen Gerät spielt

error-no-seat = du hast in dieser Partie keinen Platz

error-anyone-needs = die Gegnersuche braucht eine Website und eingebaute Regeln für zwei Spieler
