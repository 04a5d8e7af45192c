typed-help = hilfe
typed-quit = ende, beenden
typed-yes = ja, j
typed-no = nein, n
typed-language = sprache

typed-undo = zurück, zurueck, zuruck, rückgängig, rueckgaengig, ruckgangig
typed-hint = tipp, tip, hinweis
typed-odds = chancen
typed-resign = aufgeben
typed-hits = trefferliste, angeschossen
typed-last = zuletzt, letzte
typed-status = status, stand
typed-board = spielfeld, brett
typed-rules = regeln, variante
typed-ships = schiffe
typed-rounds = runden
typed-row = zeile, reihe
typed-column = spalte
typed-my = meine, mein

typed-place = setze, setzen, platziere, platzieren
typed-move = schiebe, schieben, verschiebe, verschieben
typed-rotate = drehe, drehen, dreh
typed-remove = entferne, entfernen
typed-random = mische, mischen, zufall, zufällig, zufaellig, zufallig
typed-list = liste
typed-across = waagerecht, waagrecht, quer
typed-down = senkrecht, vertikal, runter
typed-change = ändern, aendern, andern
typed-leave = verlassen

typed-review = analyse
typed-retry = nochmal, üben, ueben, uben

typed-games = partien, spiele
typed-invite = einladen
typed-challenge = herausfordern, duell
typed-computer = computer
typed-decline = ablehnen
typed-pace = tempo
typed-standings = rangliste, tabelle
typed-daily = tagesjagd, täglich, taeglich, taglich
typed-progress = fortschritt
typed-device = gerät, geraet, gerat
typed-claim = einfordern
typed-free = freigeben
typed-minute = minute
typed-usual = üblich, ueblich, ublich
typed-days = tage

typed-log = verlauf
typed-clear = leeren, neu
typed-load = laden, lade
typed-save = speichern, speichere
typed-salvo = salve
