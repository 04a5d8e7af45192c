editor-group-board = Spielfeld
editor-group-fleet = Flotte
editor-group-play = Ablauf
editor-group-labels = Feldnamen

editor-class = { $ship } ({ $size }er)
editor-size = { $size }er-Schiffe
editor-shaped-class = { $ship } ({ $size }er)
editor-shaped-size = { $size }er-Schiffe
editor-shape = Form
editor-straight = gerade
editor-drawn = selbst gezeichnet
editor-ship-shots = Schüsse pro Schiff
editor-none = keine
editor-worth = Wert pro Schiff
editor-copy-name = { $name } II

editor-touching-yes = ja
editor-touching-corners = nur über Eck
editor-touching-never = nie
editor-rows = Zeilen
editor-columns = Spalten
editor-touching = Berühren erlaubt
editor-players-one = einer, jagt allein
editor-players-two = zwei
editor-named-when-sunk = wenn es sinkt
editor-named-when-hit = bei jedem Treffer
editor-named-never = nie
editor-wrecks-hidden = bleibt verdeckt
editor-wrecks-shown = wird gezeigt
editor-torpedoes-none = unbegrenzt
editor-players = Spieler
editor-named = Schiff nennen
editor-wrecks = Ein Wrack
editor-torpedoes = Schüsse gesamt
editor-turn-single = ein Schuss
editor-turn-until-miss = weiter bei Treffer
editor-turn-second = 1 extra bei Treffer
editor-turn-salvo = eine Salve
editor-turn = Pro Zug
editor-shots-each = einer pro Schiff
editor-shots = Schüsse pro Salve
editor-last-turn-no = nein
editor-last-turn-yes = ja, zum Ausgleich
editor-last-turn = Letzter Zug
editor-cell-index = eine Zahl, nur im Zeilenmodus
editor-cell-letters = Buchstabe und Zahl
editor-cell-xy = x und y
editor-cell = Feldname
editor-lettered-rows = die Zeilen
editor-lettered-columns = die Spalten
editor-latin = lateinisch
editor-latin-without-i = lateinisch ohne I
editor-cyrillic = kyrillisch
editor-greek = griechisch
editor-lettered = Buchstaben für
editor-alphabet = Alphabet

advice-shot-estimated = { $cell } (geschätzt { $chance })
advice-shot-rough = { $cell } (ungefähr { $chance })
advice-all-sunk = Alle Schiffe sind versenkt.
advice-best-shot = Bester Schuss: { $shot }.
advice-best-salvo = Beste Salve: { $shots }.
advice-one-layout = Exakt: Nur 1 Aufstellung ist möglich.
advice-layouts = Exakt. Mögliche Aufstellungen: { $layouts }.
advice-sampled =
    { $points ->
        [one] Geschätzt aus einer Stichprobe, auf { $points } Prozentpunkt genau.
       *[other] Geschätzt aus einer Stichprobe, auf { $points } Prozentpunkte genau.
    }
advice-rough =
    { $points ->
        [one] Grob geschätzt: Ein Feld kann um bis zu { $points } Prozentpunkt abweichen.
       *[other] Grob geschätzt: Ein Feld kann um bis zu { $points } Prozentpunkte abweichen.
    }
advice-very-rough = Grob geschätzt und vielleicht ganz falsch: Die Suche fand zu wenige passende Flotten, falls es welche gibt.
advice-played-out = { $likeliest } trifft eher ({ $chance }), aber spielt man jede Aufstellung zu Ende, bringt { $best } weniger Fehlschüsse.
advice-value = { $likeliest } trifft eher ({ $chance }), aber mit { $best } dürften die übrigen Torpedos mehr Wert versenken.
advice-searches-first = { $likeliest } trifft eher ({ $chance }), aber ein getroffenes Schiff läuft nicht weg, und { $best } findet vielleicht ein weiteres.
advice-seeks-shortest = { $likeliest } trifft eher ({ $chance }), aber { $best } hilft mehr bei der Suche nach einem { $size }er-Schiff, und die dauert am längsten.
advice-leaves-less = { $likeliest } trifft eher ({ $chance }), aber nach { $best } bleibt weniger abzusuchen, ob Treffer oder nicht.
afloat-none = Noch übrig: keins.
afloat = Noch übrig: { $ships }.
afloat-or-sunk = Übrig oder versenkt: { $ships }.
afloat-by-length = Noch übrig, nach Länge: { $sizes }.
impossible = keine Flotte passt zu diesen Antworten
impossible-at = keine Flotte passt zu diesen Antworten: Prüfe { $cells }
impossible-at-many =
    { $more ->
        [one] keine Flotte passt zu diesen Antworten: Prüfe { $cells } und { $more } weiteres Feld
       *[other] keine Flotte passt zu diesen Antworten: Prüfe { $cells } und { $more } weitere Felder
    }
impossible-unplaced = { $cause }. Ein Schiff, das nur als versenkt gemeldet ist, liegt ganz auf Feldern, die als Treffer markiert sind, nicht als versenkt

daily-first-counts = Nur dein erster Versuch zählt. Mit Tipp, Rücknahme oder Aufgeben ist er verbraucht.
daily-had-help = Beim ersten Versuch hattest du Hilfe, daher hat der Tag kein Ergebnis. Jeder weitere ist Übung.
daily-late = Diese Jagd wurde nicht an ihrem Tag begonnen und zählt für keine Serie. Jeder weitere Versuch ist Übung.
daily-is-result = Das ist das Ergebnis deines ersten Versuchs. Jeder weitere ist Übung.
daily-legend = Jedes Zeichen ist ein Schuss: { $sound } gut gewählt, { $fair } mäßig, { $mistake } ein Fehler. Sie verraten kein Schiff.
daily-share-title = Schiffe versenken: Tagesjagd { $date }
daily-share-sank =
    { $shots ->
        [one] Flotte mit { $shots } Schuss versenkt, davon etwa { $wasted } verschenkt.
       *[other] Flotte mit { $shots } Schüssen versenkt, davon etwa { $wasted } verschenkt.
    }
daily-share-gave-up =
    { $shots ->
        [one] Nach { $shots } Schuss aufgegeben, davon etwa { $wasted } verschenkt.
       *[other] Nach { $shots } Schüssen aufgegeben, davon etwa { $wasted } verschenkt.
    }
daily-streak =
    { $days ->
        [one] Serie: { $days } Tag.
       *[other] Serie: { $days } Tage.
    }
daily-no-streak = Du hast noch keine Serie. Versenke die Flotte, um eine zu starten.
daily-streak-at-stake =
    { $days ->
        [one] Deine Serie: { $days } Tag. Versenke die Flotte, damit sie weitergeht.
       *[other] Deine Serie: { $days } Tage. Versenke die Flotte, damit sie weitergeht.
    }
count-shots =
    { $shots ->
        [one] { $shots } Schuss
       *[other] { $shots } Schüsse
    }
daily-still-hunting = jagt noch
daily-gave-up = aufgegeben
daily-assisted = mit Hilfe
daily-everyone = Alle ersten Versuche
column-player = Spieler
column-result = Ergebnis
daily-try-practice = die Jagd vom { $date }, zur Übung
daily-try-assisted = die Jagd vom { $date }, mit Hilfe und ohne Wertung
daily-try-counts = die Jagd vom { $date }, der Versuch, der zählt

result-unfinished = Die Partie ist nicht beendet.
result-called-off = Die Partie wurde abgesagt.
result-hunt-won = Du hast die Flotte versenkt!
result-hunt-lost = Die Flotte ist entkommen.
result-tie = Unentschieden!
result-you-win = Du gewinnst!
result-you-win-on-time = Du gewinnst auf Zeit!
result-wins = { $name } gewinnt!
result-wins-on-time = { $name } gewinnt auf Zeit!
result-hunt-won-by = { $name } hat die Flotte versenkt.
result-points-yours = { $points } für dich
result-points-theirs = { $points } für { $name }
result-points = Punkte: { $points }.
result-assisted = Die Partie wurde mit Hilfe gespielt und zählt nicht für die Rangliste.
result-daily = Die Tagesjagd ist für alle gleich und zählt nicht für die Rangliste.
result-bot = Ein Bot hat mitgespielt, daher zählt die Partie nicht für die Rangliste.
result-seeded = Die Partie hatte einen festen Startwert und zählt nicht für die Rangliste.
result-value-yours = { $value } von dir
result-value-theirs = { $value } von { $name }
result-barely-begun = Sie hatte kaum begonnen und zählt für niemanden.
result-you-timed-out = Deine Zeit ist abgelaufen.
result-timed-out = { $name } hat die Zeit überschritten.
result-forfeit = { $name } ist abgestürzt oder hat gegen das Bot-Protokoll verstoßen und verliert.
result-you-resigned = Du hast aufgegeben.
result-resigned = { $name } hat aufgegeben.
result-no-torpedoes = Die Torpedos sind aufgebraucht.
result-by-value = Die Torpedos sind aufgebraucht. Versenkter Wert: { $first }, { $second }.
result-both-sank = Beide Flotten sind in derselben Runde gesunken.
result-you-sank =
    { $shots ->
        [one] Du hast die ganze Flotte mit { $shots } Schuss versenkt, Trefferquote { $accuracy }.
       *[other] Du hast die ganze Flotte mit { $shots } Schüssen versenkt, Trefferquote { $accuracy }.
    }
result-sank-yours =
    { $shots ->
        [one] { $name } hat deine ganze Flotte mit { $shots } Schuss versenkt, Trefferquote { $accuracy }.
       *[other] { $name } hat deine ganze Flotte mit { $shots } Schüssen versenkt, Trefferquote { $accuracy }.
    }
result-sank =
    { $shots ->
        [one] { $name } hat die ganze Flotte mit { $shots } Schuss versenkt, Trefferquote { $accuracy }.
       *[other] { $name } hat die ganze Flotte mit { $shots } Schüssen versenkt, Trefferquote { $accuracy }.
    }
result-you-fired =
    { $shots ->
        [one] Du hast { $shots } Schuss abgegeben, Trefferquote { $accuracy }.
       *[other] Du hast { $shots } Schüsse abgegeben, Trefferquote { $accuracy }.
    }
game-times = Beginn: { $started }, Ende: { $ended }.
game-started = Beginn: { $started }, noch nicht beendet.
score-level = Es steht { $score }
score-you-lead = Du führst { $score }
score-leads = { $name } führt { $score }
best-score =
    { $shots ->
        [one] Dein Rekord: { $shots } Schuss.
       *[other] Dein Rekord: { $shots } Schüsse.
    }
best-score-none = Dein Rekord: noch keiner.

standings-none = Noch zählt keine beendete Partie für die Rangliste.
column-fewest-shots = Wenigste Schüsse
column-games = Spiele
column-accuracy = Quote
column-won = Siege
column-tied = Unent.
column-lost = Verl.
column-points = Punkte
column-against-computer = gg. Computer (S-U-N)
standings-head-to-head = Direkte Duelle
column-players = Spieler
listed-unfinished = offen
listed-called-off = abgesagt
listed-hunt-won = gewonnen
listed-hunt-lost = verloren
listed-won-on-time = { $winner } siegt auf Zeit
listed-won = { $winner } siegt
listed-tie = unentschieden
listed-assisted = { $result }, mit Hilfe
column-started = Beginn
column-rules = Regeln
column-shots = Schüsse
imported =
    { $games ->
        [one] { $games } Partie importiert, gespielt von { $people }.
       *[other] { $games } Partien importiert, gespielt von { $people }.
    }
imported-already =
    { $games ->
        [one] { $games } Partie war schon da.
       *[other] { $games } Partien waren schon da.
    }
column-rating = Wertung

ships-several = { $count } x { $ship }
game-name = Schiffe versenken

placing-status-by-name = { $name }, stell deine Flotte auf
placing-status = Stell deine Flotte auf
placing-awaits-answer = Warten, bis { $name } annimmt
placing-awaits = Warten auf { $name }
placing-awaits-friend = Warten auf einen Freund
placing-across = { $ship } auf { $cell }, waagerecht
placing-down = { $ship } auf { $cell }, senkrecht
placing-on = { $ship } auf { $cells }
placing-not-placed = { $ship } ist nicht aufgestellt.
placing-lies-across = { $ship } ({ $measures }) liegt auf { $cell }, waagerecht.
placing-lies-down = { $ship } ({ $measures }) liegt auf { $cell }, senkrecht.
placing-lies-on = { $ship } ({ $measures }) liegt auf { $cells }.
placing-awaits-anyone = Warten auf einen Gegner

second-player = Spieler 2
the-enemy = Gegner
versus = { $first } gegen { $second }
assistance-warning-daily = Hilfe verbraucht den Tag: Ein erster Versuch mit Hilfe bringt kein Ergebnis, und jeder weitere ist Übung.
assistance-warning = Die Partie gilt dann als mit Hilfe gespielt: Sie bleibt im Archiv, zählt aber nicht für die Rangliste.
call-off-question = Diese Partie absagen? Sie hat kaum begonnen und zählt dann für niemanden.
resign-question-daily = Aufgeben und die Flotte ansehen? Das verbraucht den Tag: Jeder weitere Versuch ist Übung.
resign-question-by-name = { $name }: Aufgeben und die Partie verlieren?
resign-question = Aufgeben und die Partie verlieren?
turn-shot = Schuss { $number }
turn-yours = Du bist dran
turn-theirs = { $name } ist dran
turn-last = { $whose }: letzte Chance zum Ausgleich
turn-salvo =
    { $shots ->
        [one] { $whose }: Salve mit { $shots } Schuss
       *[other] { $whose }: Salve mit { $shots } Schüssen
    }
turn-earned = { $whose }: Extraschuss nach Treffer
mark-water = nicht beschossen
mark-empty = sicher leer
mark-miss = Wasser
mark-hit = Treffer
mark-sunk = versenkt
answer-miss = Wasser
answer-hit = Treffer
answer-sank = versenkt
answer-hit-ship = { $ship } getroffen
answer-sank-ship = { $ship } versenkt
answer-with-wreck = { $answer } ({ $first } bis { $last })
answer-with-cells = { $answer } ({ $cells })
answer-sank-yours = { $ship-yours } ist versenkt
answer-hit-yours = { $ship-yours } ist getroffen
shot-answered = { $cell }: { $answer }
shots-yours = Du schießt auf { $shots }
shots-theirs = { $name } schießt auf { $shots }
salvo-all-missed = alle ins Wasser
salvo-missed = { $misses } ins Wasser
salvo-yours =
    { $shots ->
        [one] Du feuerst { $shots } Schuss ab: { $answers }
       *[other] Du feuerst { $shots } Schüsse ab: { $answers }
    }
salvo-theirs =
    { $shots ->
        [one] { $name } feuert { $shots } Schuss ab: { $answers }
       *[other] { $name } feuert { $shots } Schüsse ab: { $answers }
    }
call-wreck = { $owner } meldet: { $ship } versenkt, von { $first } bis { $last }
call-wreck-cells = { $owner } meldet: { $ship } versenkt, auf { $cells }
call-sinks = { $owner } meldet: { $ship } versenkt
call-is-hit = { $owner } meldet: { $ship } getroffen
call-aim = { $name } schießt auf { $cell }.
call-miss = Wasser!
call-hit = Treffer!
call-sunk = Treffer, versenkt!
undone = Du hast deinen letzten Zug zurückgenommen.
news-first = { $name } fängt an.
news-none = Es fiel kein Schuss.
news-choose-cell = Wähle ein Feld im Gewässer des Gegners.
news-choose-cells =
    { $due ->
        [one] Wähle { $due } Feld im Gewässer des Gegners.
       *[other] Wähle { $due } Felder im Gewässer des Gegners.
    }
round = Runde { $round }, { $thrower }: { $shots }.
supplies-valued =
    { $torpedoes ->
        [one] noch { $torpedoes } Torpedo, versenkter Wert: { $value }
       *[other] noch { $torpedoes } Torpedos, versenkter Wert: { $value }
    }
supplies =
    { $torpedoes ->
        [one] noch { $torpedoes } Torpedo
       *[other] noch { $torpedoes } Torpedos
    }
stock-you = Du
stock-enemy = Gegner
stock-valued =
    { $torpedoes ->
        [one] { $whose }: { $torpedoes } Torpedo, Beute { $value }
       *[other] { $whose }: { $torpedoes } Torpedos, Beute { $value }
    }
stock =
    { $torpedoes ->
        [one] { $whose }: noch { $torpedoes } Torpedo
       *[other] { $whose }: noch { $torpedoes } Torpedos
    }
fleet-ships = Schiffe ({ $name }): { $ships }.
fleet-ship-sunk = { $ship } ({ $measures }) versenkt
fleet-ship-afloat = { $ship } ({ $measures }) schwimmt noch
fleet-ship-hit =
    { $hits ->
        [one] { $ship } ({ $measures }) schwimmt noch mit { $hits } Treffer
       *[other] { $ship } ({ $measures }) schwimmt noch mit { $hits } Treffern
    }
your-fleet = Deine Flotte
fleet-of = Flotte: { $name }
waters-of = Gewässer: { $name }
rules-of = Die Regeln für „{ $rules }“
verdict-won = Sieg
verdict-tied = Unentschieden
verdict-lost = Niederlage

leave-call-off = Partie absagen
leave-seat = Platz räumen
leave-seat-question = Deinen Platz räumen? Die Partie bleibt für jemand anderen offen.
leave-game-question = Diese Partie absagen?
leave-rematch-question = Diese Revanche absagen? Euer Spielstand bleibt für die nächste erhalten.
leave-both-question = Diese Partie für euch beide absagen? Ihr Link funktioniert dann nicht mehr.
pace-days =
    { $days ->
        [one] { $days } Tag pro Zug
       *[other] { $days } Tage pro Zug
    }
pace-hours =
    { $hours ->
        [one] { $hours } Stunde pro Zug
       *[other] { $hours } Stunden pro Zug
    }
pace-minutes =
    { $minutes ->
        [one] { $minutes } Minute pro Zug
       *[other] { $minutes } Minuten pro Zug
    }
pace-seconds =
    { $seconds ->
        [one] { $seconds } Sekunde pro Zug
       *[other] { $seconds } Sekunden pro Zug
    }
pace-usual = die hier übliche Zeit pro Zug
pace-minute-summary = eine schnelle Partie
pace-usual-summary = am Stück
pace-days-summary = spiel weiter, wann du willst
count-hours =
    { $hours ->
        [one] { $hours } Stunde
       *[other] { $hours } Stunden
    }
count-days =
    { $days ->
        [one] { $days } Tag
       *[other] { $days } Tage
    }
clock-yours = Deine Zeit
clock-theirs = Zeit für { $name }
clock-you-are-out = Deine Zeit ist um. Solange du nicht spielst, kann { $opponent } die Partie beenden.
clock-they-are-out = Die Zeit für { $opponent } ist um. Du kannst auch weiter warten.
clock-brief-you-are-out = deine Zeit ist um
clock-brief-they-are-out = Zeit des Gegners ist um
count-minutes =
    { $minutes ->
        [one] { $minutes } Minute
       *[other] { $minutes } Minuten
    }
clock-brief-yours = du hast etwa { $left }
clock-brief-theirs = Gegner hat etwa { $left }
vacancy-declined = { $who } hat abgelehnt; der Link ist frei
vacancy-out-of-time = Zeit für { $who } ist um; der Link ist frei
vacancy-left = { $who } ist gegangen; der Link ist frei
send-this-link = Schick einem Freund diesen Link: { $link }
presence-invited = { $name } ist eingeladen.
presence-here = { $name } ist da.
presence-away = { $name } ist abwesend.
notice-rematch = { $name } bietet eine Revanche an.
notice-left = { $who } ist gegangen. Jemand anderes kann den Link nutzen.
notice-declined = { $who } hat abgelehnt. Jemand anderes kann den Link nutzen.
notice-seat-free = Der Platz von { $who } ist frei. Jemand anderes kann den Link nutzen.
farewell-called-off = { $who } hat die Partie abgesagt.
farewell-expired = Die Partie von { $who } wurde nicht rechtzeitig begonnen und ist verfallen.
farewell-withdrew = { $who } ist aus der Revanche ausgestiegen.
farewell-declined = { $who } hat die Revanche abgelehnt.
farewell-out-of-time = Die Revanche fällt aus: Die Zeit für { $who } ist um.
lost-invitation-expired = Deine Einladung zu einer Partie „{ $rules }“ ist verfallen, weil die Partie nicht rechtzeitig begann.
lost-invitation = Deine Einladung zu einer Partie „{ $rules }“ wurde vor dem Start zurückgezogen.
lost-game-out-of-time = Deine Partie „{ $rules }“ gegen { $name } fällt aus: Deine Zeit war vor dem ersten Schuss um, und dein Platz wurde freigegeben.
lost-game-expired = Deine Partie „{ $rules }“ gegen { $name } ist verfallen, weil sie nicht rechtzeitig begann.
lost-game-declined = Deine Partie „{ $rules }“ gegen { $name } fällt aus: Die Revanche wurde abgelehnt.
lost-game-called-off = Deine Partie „{ $rules }“ gegen { $name } wurde vor dem Start abgesagt.
unseated-out-of-time = Deine Zeit war vor dem ersten Schuss um, daher wurde dein Platz freigegeben.
unseated-declined = Du hast diese Partie abgelehnt.
unseated-left = Du hast diese Partie verlassen.
farewell-away = Die Gegnersuche wurde beendet, während { $who } abwesend war. Starte eine neue.

measures-long = Länge { $size }
measures-worth = Wert { $value }
measures-shaped =
    { $size ->
        [one] { $size } Feld, { $shape }
       *[other] { $size } Felder, { $shape }
    }
measures-shots =
    { $shots ->
        [one] { $shots } Schuss
       *[other] { $shots } Schüsse
    }
shape-any = freie Form
shape-corner = Winkel
shape-v = V-Form
shape-square = Quadrat
shape-l = L-Form
shape-zigzag = Zickzack
shape-short-t = kurzes T
shape-t = T-Form
shape-cross = Kreuz
shape-like = geformt wie { $cells }
trait-torpedoes =
    { $torpedoes ->
        [one] { $torpedoes } Torpedo
       *[other] { $torpedoes } Torpedos
    }
trait-alone = allein auf Flottenjagd
trait-corners = Berühren nur über Eck
trait-apart = kein Berühren
trait-second-shot = zweiter Schuss bei Treffer
trait-until-miss = weiter bei Treffer
trait-fixed-salvo = { $shots }er-Salven
trait-salvo = ein Schuss pro Schiff
trait-ship-shots = Schusszahl je nach Schiff
trait-shapes = Schiffe mit Formen
trait-silent = Versenken bleibt geheim
trait-named = Treffer nennt Schiff
trait-wrecks = Wracks sichtbar
trait-last-turn = letzter Zug
trait-single = ein Schuss pro Zug
rules-summary =
    { $ships ->
        [one] { $rows }x{ $columns }, { $ships } Schiff: { $traits }
       *[other] { $rows }x{ $columns }, { $ships } Schiffe: { $traits }
    }
rules-also-pigeon = Das ist auch das 10x10-Spiel aus Sea Battle von GamePigeon.
rules-pigeon = Das ist das { $side }x{ $side }-Spiel aus Sea Battle von GamePigeon. Dessen 10x10-Spiel heißt hier „russisch“.
rules-board-alone = Auf einem Spielfeld mit { $rows } { $rows ->
        [one] Zeile
       *[other] Zeilen
    } und { $columns } { $columns ->
        [one] Spalte
       *[other] Spalten
    } ist eine Flotte versteckt.
rules-board = Jeder versteckt eine Flotte auf einem Spielfeld mit { $rows } { $rows ->
        [one] Zeile
       *[other] Zeilen
    } und { $columns } { $columns ->
        [one] Spalte
       *[other] Spalten
    }.
rules-may-touch = Schiffe liegen waagerecht oder senkrecht und dürfen sich berühren.
rules-corners = Schiffe liegen waagerecht oder senkrecht und dürfen sich über Eck berühren, aber nicht an den Seiten.
rules-apart = Schiffe liegen waagerecht oder senkrecht und berühren sich nie, auch nicht über Eck.
rules-shapes-may-touch = Schiffe dürfen gedreht und gespiegelt werden und sich berühren.
rules-shapes-corners = Schiffe dürfen gedreht und gespiegelt werden. Sie dürfen sich über Eck berühren, aber nicht an den Seiten.
rules-shapes-apart = Schiffe dürfen gedreht und gespiegelt werden. Sie berühren sich nie, auch nicht über Eck.
rules-any-shape = Ein Schiff mit freier Form darf gerade oder geknickt sein, solange seine Felder an den Seiten zusammenhängen.
rules-no-totals = Oft wird nach einer Salve nur das Gesamtergebnis gemeldet. Hier nicht: Jeder Schuss bekommt seine eigene Antwort.
rules-wrecks = Ein versenktes Schiff wird aufgedeckt.
rules-fleet = Die Flotte: { $ships }.
rules-lettered-columns = Die Spalten tragen die Buchstaben { $letters }.
rules-lettered-rows = Die Zeilen tragen die Buchstaben { $letters }.
rules-turn-alone = Schieß auf ein Feld nach dem anderen.
rules-turn-single = Ihr schießt abwechselnd je einmal.
rules-turn-second = Ihr schießt abwechselnd. Ein Treffer bringt einen zweiten Schuss, aber nie einen dritten.
rules-turn-until-miss = Ihr schießt abwechselnd. Wer trifft, ist gleich noch einmal dran.
rules-turn-fixed-salvo =
    { $shots ->
        [one] Ihr feuert abwechselnd eine Salve mit { $shots } Schuss ab. Alle Ziele werden vorher gewählt.
       *[other] Ihr feuert abwechselnd eine Salve mit { $shots } Schüssen ab. Alle Ziele werden vorher gewählt.
    }
rules-turn-salvo = Ihr feuert abwechselnd eine Salve ab: einen Schuss für jedes eigene Schiff, das noch schwimmt. Alle Ziele werden vorher gewählt.
rules-turn-ship-shots = Ihr feuert abwechselnd eine Salve ab: die Schüsse aller eigenen Schiffe, die noch schwimmen. Alle Ziele werden vorher gewählt.
rules-named-when-sunk = Welches Schiff getroffen wurde, erfährst du erst, wenn es sinkt.
rules-named-when-hit = Bei jedem Treffer erfährst du, welches Schiff es war.
rules-named-never = Auf jeden Treffer folgt dieselbe Antwort: „Versenkt“ wird nie gemeldet.
rules-named-never-salvo = Auf jeden Treffer folgt dieselbe Antwort: „Versenkt“ wird nie gemeldet, und nur eine kleinere Salve verrät den Verlust.
rules-win-hunt-limited =
    { $torpedoes ->
        [one] Versenke alle Schiffe mit höchstens { $torpedoes } Torpedo.
       *[other] Versenke alle Schiffe mit höchstens { $torpedoes } Torpedos.
    }
rules-win-hunt = Versenke alle Schiffe mit möglichst wenigen Schüssen.
rules-win-by-value =
    { $torpedoes ->
        [one] Jeder hat { $torpedoes } Torpedo. Wer die ganze Flotte versenkt, gewinnt. Sonst gewinnt, wer den größeren Wert versenkt hat (die Beute); bei gleichem Wert ist es unentschieden.
       *[other] Jeder hat { $torpedoes } Torpedos. Wer die ganze Flotte versenkt, gewinnt. Sonst gewinnt, wer den größeren Wert versenkt hat (die Beute); bei gleichem Wert ist es unentschieden.
    }
rules-win = Wer zuerst die gegnerische Flotte versenkt, gewinnt.
rules-last-turn = Versenkt der Startspieler die Flotte, hat der andere noch einen letzten Zug. Schafft er es auch, ist es unentschieden.
rules-points-with-ties = Ein Sieg bringt 2 Punkte, ein Unentschieden 1.
rules-points = Ein Sieg bringt 2 Punkte.
level-random-summary = schießt irgendwohin
level-easy-summary = sucht zufällig, dann rund um einen Treffer
level-normal-summary = sucht nach Muster und folgt einer Trefferreihe
level-hard-summary = wägt ab, wo deine Schiffe überall liegen könnten
level-master-summary = durchschaut dich: versteckt gut, lernt deine Gewohnheiten
labels-rules = wie in den Regeln
labels-letters = Buchstabe und Zahl, z. B. B7
labels-xy = x und y, z. B. (7, 2)
labels-index = eine Zahl, z. B. 16

situation-named-hit = { $cell } ({ $ship })
situation-no-hits = Es gibt keine offenen Treffer.
situation-hits = Offene Treffer: { $hits }.
situation-yours = Du hast { $shots } { $shots ->
        [one] Schuss
       *[other] Schüsse
    } abgegeben und { $sunk } von { $ships } { $ships ->
        [one] Schiff
       *[other] Schiffen
    } versenkt.
situation-theirs = { $name } hat { $shots } { $shots ->
        [one] Schuss
       *[other] Schüsse
    } abgegeben und { $sunk } von { $ships } { $ships ->
        [one] Schiff
       *[other] Schiffen
    } versenkt.
situation-yours-silent = Deine Schüsse: { $shots }. Deine Treffer: { $hits } von { $cells }.
situation-theirs-silent = Schüsse von { $name }: { $shots }. Treffer: { $hits } von { $cells }.
situation-left = Noch zu versenken: { $ships }.
situation-assisted = Die Partie wird mit Hilfe gespielt.
situation-chance = { $cell } mit { $chance }
situation-likeliest = Beste Chancen: { $cells }.

already-fired-at = Auf dieses Feld wurde schon geschossen.
known-empty = Dort kann kein Schiff liegen: Es würde ein anderes berühren.
salvo-is-full = Die Salve ist voll. Feuere sie ab oder wähle eins ihrer Felder wieder ab.

listed-awaits-friend = warten auf einen Freund
listed-place = Flotte aufstellen
listed-rematch = Revanche angeboten
listed-challenged = du bist herausgefordert
listed-not-started = nicht begonnen
listed-awaits-answer = warten auf Antwort
listed-awaits-fleet = Gegner stellt noch auf
listed-your-turn = du bist dran
listed-their-turn = Gegner ist dran
listed-awaits-anyone = warten auf einen Gegner

guest = Gast

first-player = Spieler

anyone-seeker = 1 Spieler wartet auf eine Partie „{ $rules }“, { $pace }
anyone-terms = Diese Partie zählt für deine Wertung. Ob jemand einen Berater nutzt, lässt sich nicht kontrollieren: Wertungen sind Vertrauenssache.
anyone-nobody-yet = Noch ist niemand gekommen. Du kannst weiter warten oder ohne Wertung gegen den Computer spielen.
anyone-ratings = Wertungen: { $ratings }. Ein ? heißt: noch vorläufig.
say-hello = Hallo!
say-good-luck = Viel Glück!
say-good-shot = Guter Schuss!
say-thanks = Danke!
say-good-game = Gut gespielt!
said = { $name }: { $words }
