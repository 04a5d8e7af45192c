typed-help = pomoc
typed-quit = koniec, zakończ, zakoncz, wyjdź, wyjdz
typed-yes = tak, t
typed-no = nie, n
typed-language = język, jezyk

typed-undo = cofnij
typed-hint = podpowiedź, podpowiedz
typed-odds = szanse
typed-resign = poddaj, rezygnuj
typed-hits = trafienia
typed-last = ostatnie, ostatnia, ostatni
typed-status = stan
typed-board = plansza
typed-rules = zasady
typed-ships = statki
typed-rounds = rundy
typed-row = wiersz, rząd, rzad
typed-column = kolumna
typed-my = mój, moj, moja, moje

typed-place = ustaw, postaw
typed-move = przesuń, przesun
typed-rotate = obróć, obroc
typed-remove = usuń, usun
typed-random = losuj, losowo
typed-list = lista
typed-across = poziomo
typed-down = pionowo
typed-change = zmień, zmien
typed-leave = opuść, opusc

typed-review = analiza
typed-retry = popraw, powtórz, powtorz

typed-games = gry
typed-invite = zaproś, zapros
typed-challenge = wyzwanie, wyzwij
typed-computer = komputer
typed-decline = odrzuć, odrzuc
typed-pace = tempo
typed-standings = ranking
typed-daily = polowanie
typed-progress = postępy, postepy
typed-device = urządzenie, urzadzenie
typed-claim = walkower
typed-free = zwolnij
typed-minute = minuta
typed-usual = zwykłe, zwykle
typed-days = dni

typed-log = dziennik
typed-clear = wyczyść, wyczysc
typed-load = wczytaj
typed-save = zapisz
typed-salvo = salwa
