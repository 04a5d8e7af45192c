editor-group-board = Plansza
editor-group-fleet = Flota
editor-group-play = Gra
editor-group-labels = Nazwy pól

editor-class = { $ship } ({ $size })
editor-size = Statki o długości { $size }
editor-shaped-class = { $ship } ({ $size })
editor-shaped-size = { $size }-masztowce
editor-shape = kształt
editor-straight = prosty
editor-drawn = własny rysunek
editor-ship-shots = strzały każdego
editor-none = brak
editor-worth = wartość każdego
editor-copy-name = { $name } v2

editor-touching-yes = tak
editor-touching-corners = tylko rogami
editor-touching-never = nigdy
editor-rows = Wiersze
editor-columns = Kolumny
editor-touching = Statki się stykają
editor-players-one = jeden, gra solo
editor-players-two = dwóch
editor-named-when-sunk = po zatopieniu
editor-named-when-hit = po każdym trafieniu
editor-named-never = nigdy
editor-wrecks-hidden = zostaje ukryty
editor-wrecks-shown = jest odkrywany
editor-torpedoes-none = bez limitu
editor-players = Gracze
editor-named = Nazwę statku widać
editor-wrecks = Zatopiony statek
editor-torpedoes = Limit strzałów
editor-turn-single = jeden strzał
editor-turn-until-miss = strzały aż do pudła
editor-turn-second = drugi po trafieniu
editor-turn-salvo = salwa
editor-turn = W każdym ruchu
editor-shots-each = po jednym na statek
editor-shots = Strzały w salwie
editor-last-turn-no = nie
editor-last-turn-yes = tak, szansa na remis
editor-last-turn = Ostatni ruch
editor-cell-index = liczba (tryb wierszowy)
editor-cell-letters = litera i liczba
editor-cell-xy = x i y
editor-cell = Nazwa pola to
editor-lettered-rows = wiersze
editor-lettered-columns = kolumny
editor-latin = łaciński
editor-latin-without-i = łaciński bez I
editor-cyrillic = cyrylica
editor-greek = grecki
editor-lettered = Litery oznaczają
editor-alphabet = Alfabet

advice-shot-estimated = { $cell } (szacunkowo { $chance })
advice-shot-rough = { $cell } (z grubsza { $chance })
advice-all-sunk = Wszystkie statki są zatopione.
advice-best-shot = Najlepszy strzał: { $shot }.
advice-best-salvo = Najlepsza salwa: { $shots }.
advice-one-layout = Wynik dokładny: możliwe jest tylko 1 ustawienie.
advice-layouts = Wynik dokładny. Możliwych ustawień: { $layouts }.
advice-sampled =
    { $points ->
        [one] Szacunek z próbki ustawień, z dokładnością do { $points } punktu procentowego.
        [few] Szacunek z próbki ustawień, z dokładnością do { $points } punktów procentowych.
       *[many] Szacunek z próbki ustawień, z dokładnością do { $points } punktów procentowych.
    }
advice-rough =
    { $points ->
        [one] Zgrubny szacunek: błąd na polu może wynieść nawet { $points } punkt procentowy.
        [few] Zgrubny szacunek: błąd na polu może wynieść nawet { $points } punkty procentowe.
       *[many] Zgrubny szacunek: błąd na polu może wynieść nawet { $points } punktów procentowych.
    }
advice-very-rough = Zgrubny szacunek, być może daleki od prawdy: znaleziono za mało pasujących ustawień, o ile w ogóle jakieś pasuje.
advice-played-out = { $likeliest } ma większą szansę ({ $chance }), ale po rozegraniu każdego ustawienia do końca widać, że { $best } daje mniej pudeł.
advice-value = { $likeliest } ma większą szansę ({ $chance }), ale { $best } powinno dać cenniejsze zatopienia, zanim skończą się torpedy.
advice-searches-first = { $likeliest } ma większą szansę ({ $chance }), ale trafiony statek nie ucieknie, a na { $best } można najpierw znaleźć inny.
advice-seeks-shortest = { $likeliest } ma większą szansę ({ $chance }), ale { $best } bardziej pomaga znaleźć statek o długości { $size }, którego szuka się najdłużej.
advice-leaves-less = { $likeliest } ma większą szansę ({ $chance }), ale po strzale w { $best } zostanie mniej do przeszukania, nawet jeśli to pudło.
afloat-none = Na wodzie: nic.
afloat = Na wodzie: { $ships }.
afloat-or-sunk = Na wodzie lub zatopione: { $ships }.
afloat-by-length = Na wodzie, według długości: { $sizes }.
impossible = żadne ustawienie floty nie pasuje do tych odpowiedzi
impossible-at = żadne ustawienie floty nie pasuje do tych odpowiedzi: sprawdź { $cells }
impossible-at-many =
    { $more ->
        [one] żadne ustawienie floty nie pasuje do tych odpowiedzi: sprawdź { $cells } i jeszcze { $more } pole
        [few] żadne ustawienie floty nie pasuje do tych odpowiedzi: sprawdź { $cells } i jeszcze { $more } pola
       *[many] żadne ustawienie floty nie pasuje do tych odpowiedzi: sprawdź { $cells } i jeszcze { $more } pól
    }
impossible-unplaced = { $cause }. Statek podany jako zatopiony tylko z nazwy musi w całości leżeć na polach oznaczonych jako trafione, a nie zatopione

daily-first-counts = Liczy się tylko pierwsza próba. Przepada, jeśli weźmiesz podpowiedź, cofniesz ruch lub się poddasz.
daily-had-help = Pierwsza próba była z pomocą, więc ten dzień nie ma wyniku. Kolejna próba to trening.
daily-late = To polowanie rozpoczęto innego dnia, więc nie wydłuża serii. Kolejna próba to trening.
daily-is-result = To wynik twojej pierwszej próby. Każda kolejna to trening.
daily-legend = Każdy znak to strzał: { $sound } dobry wybór, { $fair } niezły, { $mistake } błąd. Znaki nie zdradzają, gdzie są statki.
daily-share-title = Statki: polowanie dnia { $date }
daily-share-sank =
    { $shots ->
        [one] Flota zatopiona { $shots } strzałem, zmarnowanych: około { $wasted }.
        [few] Flota zatopiona { $shots } strzałami, zmarnowanych: około { $wasted }.
       *[many] Flota zatopiona { $shots } strzałami, zmarnowanych: około { $wasted }.
    }
daily-share-gave-up =
    { $shots ->
        [one] Rezygnacja po { $shots } strzale, zmarnowanych: około { $wasted }.
        [few] Rezygnacja po { $shots } strzałach, zmarnowanych: około { $wasted }.
       *[many] Rezygnacja po { $shots } strzałach, zmarnowanych: około { $wasted }.
    }
daily-streak =
    { $days ->
        [one] Seria: { $days } dzień.
        [few] Seria: { $days } dni.
       *[many] Seria: { $days } dni.
    }
daily-no-streak = Nie masz jeszcze serii. Zatop flotę, aby ją zacząć.
daily-streak-at-stake =
    { $days ->
        [one] Twoja seria trwa { $days } dzień. Zatop flotę, aby ją przedłużyć.
        [few] Twoja seria trwa { $days } dni. Zatop flotę, aby ją przedłużyć.
       *[many] Twoja seria trwa { $days } dni. Zatop flotę, aby ją przedłużyć.
    }
count-shots =
    { $shots ->
        [one] { $shots } strzał
        [few] { $shots } strzały
        [many] { $shots } strzałów
       *[other] { $shots } strzału
    }
daily-still-hunting = jeszcze poluje
daily-gave-up = rezygnacja
daily-assisted = z pomocą
daily-everyone = Pierwsze próby graczy
column-player = Gracz
column-result = Wynik
daily-try-practice = polowanie z { $date }, trening
daily-try-assisted = polowanie z { $date }, z pomocą, więc się nie liczy
daily-try-counts = polowanie z { $date }, próba, która się liczy

result-unfinished = Gra jest niedokończona.
result-called-off = Gra została odwołana.
result-hunt-won = Flota zatopiona!
result-hunt-lost = Flota uciekła.
result-tie = Remis!
result-you-win = Wygrywasz!
result-you-win-on-time = Wygrywasz na czas!
result-wins = Wygrywa { $name }!
result-wins-on-time = { $name } wygrywa na czas!
result-hunt-won-by = { $name } zatapia flotę.
result-points-yours = ty – { $points }
result-points-theirs = { $name } – { $points }
result-points = Punkty: { $points }.
result-assisted = To gra z pomocą, więc nie liczy się do tabeli.
result-daily = Polowanie dnia jest takie samo dla wszystkich, więc nie liczy się do tabeli.
result-bot = Grał bot, więc gra nie liczy się do tabeli.
result-seeded = Gra miała ustalone losowanie, więc nie liczy się do tabeli.
result-value-yours = ty – { $value }
result-value-theirs = { $name } – { $value }
result-barely-begun = Ledwo się zaczęła, więc nikomu się nie liczy.
result-you-timed-out = Przegrywasz na czas.
result-timed-out = { $name } przegrywa na czas.
result-forfeit = { $name } przegrywa walkowerem z powodu awarii lub złamania protokołu.
result-you-resigned = Poddajesz się.
result-resigned = { $name } poddaje się.
result-no-torpedoes = Skończyły się torpedy.
result-by-value = Skończyły się torpedy. Wartość zatopień: { $first }, { $second }.
result-both-sank = Obie floty zatonęły w tej samej rundzie.
result-you-sank =
    { $shots ->
        [one] Zatapiasz całą flotę { $shots } strzałem, celność: { $accuracy }.
        [few] Zatapiasz całą flotę { $shots } strzałami, celność: { $accuracy }.
       *[many] Zatapiasz całą flotę { $shots } strzałami, celność: { $accuracy }.
    }
result-sank-yours =
    { $shots ->
        [one] { $name } zatapia całą twoją flotę { $shots } strzałem, celność: { $accuracy }.
        [few] { $name } zatapia całą twoją flotę { $shots } strzałami, celność: { $accuracy }.
       *[many] { $name } zatapia całą twoją flotę { $shots } strzałami, celność: { $accuracy }.
    }
result-sank =
    { $shots ->
        [one] { $name } zatapia całą flotę { $shots } strzałem, celność: { $accuracy }.
        [few] { $name } zatapia całą flotę { $shots } strzałami, celność: { $accuracy }.
       *[many] { $name } zatapia całą flotę { $shots } strzałami, celność: { $accuracy }.
    }
result-you-fired =
    { $shots ->
        [one] Masz za sobą { $shots } strzał, celność: { $accuracy }.
        [few] Masz za sobą { $shots } strzały, celność: { $accuracy }.
       *[many] Masz za sobą { $shots } strzałów, celność: { $accuracy }.
    }
game-times = Początek: { $started }, koniec: { $ended }.
game-started = Początek: { $started }, gra jeszcze trwa.
score-level = Remis { $score }
score-you-lead = Prowadzisz { $score }
score-leads = { $name } prowadzi { $score }
best-score =
    { $shots ->
        [one] Twój rekord: { $shots } strzał.
        [few] Twój rekord: { $shots } strzały.
       *[many] Twój rekord: { $shots } strzałów.
    }
best-score-none = Twój rekord: jeszcze brak.

standings-none = Żadna zakończona gra nie liczy się jeszcze do tabeli.
column-fewest-shots = Najmniej strzałów
column-games = Gry
column-accuracy = Celność
column-won = Wygr.
column-tied = Rem.
column-lost = Por.
column-points = Punkty
column-against-computer = Z komputerem (W-R-P)
standings-head-to-head = Pojedynki
column-players = Gracze
listed-unfinished = niedokończona
listed-called-off = odwołana
listed-hunt-won = wygrana
listed-hunt-lost = porażka
listed-won-on-time = { $winner } wygrywa na czas
listed-won = wygrywa { $winner }
listed-tie = remis
listed-assisted = { $result }, z pomocą
column-started = Początek
column-rules = Zasady
column-shots = Strzały
imported =
    { $games ->
        [one] Zaimportowano { $games } grę. Gracze: { $people }.
        [few] Zaimportowano { $games } gry. Gracze: { $people }.
       *[many] Zaimportowano { $games } gier. Gracze: { $people }.
    }
imported-already =
    { $games ->
        [one] { $games } gra już tu była.
        [few] { $games } gry już tu były.
       *[many] { $games } gier już tu było.
    }
column-rating = Ranking

ships-several = { $count } x { $ship }
game-name = Statki

placing-status-by-name = { $name }, ustaw swoją flotę
placing-status = Ustaw swoją flotę
placing-awaits-answer = Czekamy, aż { $name } się zgodzi
placing-awaits = Czekamy, aż { $name } ustawi flotę
placing-awaits-friend = Czekamy na znajomego
placing-across = { $ship } na { $cell } poziomo
placing-down = { $ship } na { $cell } pionowo
placing-on = { $ship } na { $cells }
placing-not-placed = { $ship } nie stoi na planszy.
placing-lies-across = { $ship } ({ $measures }) stoi na { $cell } poziomo.
placing-lies-down = { $ship } ({ $measures }) stoi na { $cell } pionowo.
placing-lies-on = { $ship } ({ $measures }) stoi na { $cells }.
placing-awaits-anyone = Czekamy na rywala

second-player = Gracz 2
the-enemy = Przeciwnik
versus = { $first } kontra { $second }
assistance-warning-daily = Z pomocą dzisiejszy wynik przepada: pierwsza próba nie będzie się liczyć, a kolejne to trening.
assistance-warning = To będzie gra z pomocą: zostanie w twojej historii, ale nie wejdzie do tabeli.
call-off-question = Odwołać tę grę? Ledwo się zaczęła, więc nikomu się nie policzy.
resign-question-daily = Poddajesz się i chcesz zobaczyć flotę? Dzisiejszy wynik przepadnie, a kolejne próby to trening.
resign-question-by-name = { $name }, poddajesz się? To oznacza porażkę.
resign-question = Poddajesz się? To oznacza porażkę.
turn-shot = Strzał { $number }
turn-yours = Twój ruch
turn-theirs = Strzela { $name }
turn-last = { $whose }, ostatnia szansa na remis
turn-salvo =
    { $shots ->
        [one] { $whose }: salwa, { $shots } strzał
        [few] { $whose }: salwa, { $shots } strzały
       *[many] { $whose }: salwa, { $shots } strzałów
    }
turn-earned = { $whose }: trafienie daje kolejny strzał
mark-water = bez strzału
mark-empty = na pewno puste
mark-miss = pudło
mark-hit = trafiony
mark-sunk = zatopiony
answer-miss = pudło
answer-hit = trafiony
answer-sank = zatopiony
answer-hit-ship =
    { $ship-gender ->
        [feminine] trafiona { $ship-nominative }
       *[masculine] trafiony { $ship-nominative }
    }
answer-sank-ship =
    { $ship-gender ->
        [feminine] zatopiona { $ship-nominative }
       *[masculine] zatopiony { $ship-nominative }
    }
answer-with-wreck = { $answer } (od { $first } do { $last })
answer-with-cells = { $answer } ({ $cells })
answer-sank-yours =
    { $ship-gender ->
        [feminine] zatopiona twoja { $ship-nominative }
       *[masculine] zatopiony twój { $ship-nominative }
    }
answer-hit-yours =
    { $ship-gender ->
        [feminine] trafiona twoja { $ship-nominative }
       *[masculine] trafiony twój { $ship-nominative }
    }
shot-answered = { $cell }: { $answer }
shots-yours = Strzelasz w { $shots }
shots-theirs = { $name } strzela w { $shots }
salvo-all-missed = same pudła
salvo-missed =
    { $misses ->
        [one] { $misses } pudło
        [few] { $misses } pudła
       *[many] { $misses } pudeł
    }
salvo-yours =
    { $shots ->
        [one] Oddajesz { $shots } strzał: { $answers }
        [few] Oddajesz { $shots } strzały: { $answers }
       *[many] Oddajesz { $shots } strzałów: { $answers }
    }
salvo-theirs =
    { $shots ->
        [one] { $name } oddaje { $shots } strzał: { $answers }
        [few] { $name } oddaje { $shots } strzały: { $answers }
       *[many] { $name } oddaje { $shots } strzałów: { $answers }
    }
call-wreck = { $owner } traci { $ship-accusative } (od { $first } do { $last })
call-wreck-cells = { $owner } traci { $ship-accusative } ({ $cells })
call-sinks = { $owner } traci { $ship-accusative }
call-is-hit =
    { $ship-gender ->
        [feminine] { $owner } ma trafioną { $ship-accusative }
       *[masculine] { $owner } ma trafiony { $ship-accusative }
    }
call-aim = { $name } strzela w { $cell }.
call-miss = Pudło!
call-hit = Trafiony!
call-sunk = Trafiony, zatopiony!
undone = Twój ostatni ruch został cofnięty.
news-first = Zaczyna { $name }.
news-none = Nie padł żaden strzał.
news-choose-cell = Wybierz pole na planszy rywala.
news-choose-cells =
    { $due ->
        [one] Wybierz { $due } pole na planszy rywala.
        [few] Wybierz { $due } pola na planszy rywala.
       *[many] Wybierz { $due } pól na planszy rywala.
    }
round = Runda { $round }, { $thrower }: { $shots }.
supplies-valued =
    { $torpedoes ->
        [one] jeszcze { $torpedoes } torpeda, wartość zatopień { $value }
        [few] jeszcze { $torpedoes } torpedy, wartość zatopień { $value }
       *[many] jeszcze { $torpedoes } torped, wartość zatopień { $value }
    }
supplies =
    { $torpedoes ->
        [one] jeszcze { $torpedoes } torpeda
        [few] jeszcze { $torpedoes } torpedy
       *[many] jeszcze { $torpedoes } torped
    }
stock-you = Ty
stock-enemy = Rywal
stock-valued =
    { $torpedoes ->
        [one] { $whose }: { $torpedoes } torpeda, zatopiono za { $value }
        [few] { $whose }: { $torpedoes } torpedy, zatopiono za { $value }
       *[many] { $whose }: { $torpedoes } torped, zatopiono za { $value }
    }
stock =
    { $torpedoes ->
        [one] { $whose }: jeszcze { $torpedoes } torpeda
        [few] { $whose }: jeszcze { $torpedoes } torpedy
       *[many] { $whose }: jeszcze { $torpedoes } torped
    }
fleet-ships = Statki ({ $name }): { $ships }.
fleet-ship-sunk = { $ship } ({ $measures }) na dnie
fleet-ship-afloat = { $ship } ({ $measures }) na wodzie
fleet-ship-hit =
    { $hits ->
        [one] { $ship } ({ $measures }) na wodzie z { $hits } trafieniem
        [few] { $ship } ({ $measures }) na wodzie z { $hits } trafieniami
       *[many] { $ship } ({ $measures }) na wodzie z { $hits } trafieniami
    }
your-fleet = Twoja flota
fleet-of = Flota: { $name }
waters-of = Plansza: { $name }
rules-of = Zasady: { $rules }
verdict-won = Wygrana
verdict-tied = Remis
verdict-lost = Porażka

leave-call-off = Odwołaj grę
leave-seat = Zwolnij swoje miejsce
leave-seat-question = Zwolnić twoje miejsce? Do gry będzie mógł dołączyć ktoś inny.
leave-game-question = Odwołać tę grę?
leave-rematch-question = Odwołać ten rewanż? Dotychczasowy wynik zostanie na następny raz.
leave-both-question = Odwołać tę grę dla obu stron? Link do niej przestanie działać.
pace-days =
    { $days ->
        [one] { $days } dzień na ruch
        [few] { $days } dni na ruch
       *[many] { $days } dni na ruch
    }
pace-hours =
    { $hours ->
        [one] { $hours } godzina na ruch
        [few] { $hours } godziny na ruch
       *[many] { $hours } godzin na ruch
    }
pace-minutes =
    { $minutes ->
        [one] { $minutes } minuta na ruch
        [few] { $minutes } minuty na ruch
       *[many] { $minutes } minut na ruch
    }
pace-seconds =
    { $seconds ->
        [one] { $seconds } sekunda na ruch
        [few] { $seconds } sekundy na ruch
       *[many] { $seconds } sekund na ruch
    }
pace-usual = zwykły czas na ruch
pace-minute-summary = szybka gra
pace-usual-summary = gra bez przerw
pace-days-summary = wracasz, kiedy chcesz
count-hours =
    { $hours ->
        [one] { $hours } godzina
        [few] { $hours } godziny
       *[many] { $hours } godzin
    }
count-days =
    { $days ->
        [one] { $days } dzień
        [few] { $days } dni
       *[many] { $days } dni
    }
clock-yours = Twój czas
clock-theirs = Czas: { $name }
clock-you-are-out = Twój czas minął. Dopóki nie zagrasz, { $opponent } może zakończyć grę.
clock-they-are-out = { $opponent } nie ma już czasu. Możesz też poczekać dłużej.
clock-brief-you-are-out = twój czas minął
clock-brief-they-are-out = czas rywala minął
count-minutes =
    { $minutes ->
        [one] { $minutes } minutę
        [few] { $minutes } minuty
       *[many] { $minutes } minut
    }
clock-brief-yours = masz mniej więcej { $left }
clock-brief-theirs = rywal ma mniej więcej { $left }
vacancy-declined = { $who } odmawia; link jest wolny
vacancy-out-of-time = { $who } nie ma już czasu; link jest wolny
vacancy-left = { $who } opuszcza grę; link jest wolny
send-this-link = Wyślij znajomemu ten link: { $link }
presence-invited = { $name } ma już zaproszenie.
presence-here = { $name } jest online.
presence-away = { $name } jest offline.
notice-rematch = { $name } proponuje rewanż.
notice-left = { $who } opuszcza grę. Z linku może skorzystać ktoś inny.
notice-declined = { $who } odmawia. Z linku może skorzystać ktoś inny.
notice-seat-free = { $who } traci miejsce. Z linku może skorzystać ktoś inny.
farewell-called-off = { $who } odwołuje grę.
farewell-expired = Gra, którą proponuje { $who }, nie zaczęła się na czas i wygasła.
farewell-withdrew = { $who } wycofuje się z rewanżu.
farewell-declined = { $who } odrzuca rewanż.
farewell-out-of-time = Rewanżu nie będzie: { $who } nie ma już czasu.
lost-invitation-expired = Twoje zaproszenie do gry ({ $rules }) wygasło, bo gra nie zaczęła się na czas.
lost-invitation = Twoje zaproszenie do gry ({ $rules }) odwołano, zanim się zaczęła.
lost-game-out-of-time = Twoja gra ({ $rules }, rywal: { $name }) się nie odbędzie: twój czas minął przed pierwszym strzałem i miejsce zostało zwolnione.
lost-game-expired = Twoja gra ({ $rules }, rywal: { $name }) wygasła, bo nie zaczęła się na czas.
lost-game-declined = Twoja gra ({ $rules }, rywal: { $name }) się nie odbędzie: rewanż został odrzucony.
lost-game-called-off = Twoja gra ({ $rules }, rywal: { $name }) została odwołana, zanim się zaczęła.
unseated-out-of-time = Twój czas minął przed pierwszym strzałem, więc twoje miejsce zostało zwolnione.
unseated-declined = Ta gra została przez ciebie odrzucona.
unseated-left = Nie bierzesz już udziału w tej grze.
farewell-away = Szukanie rywala przerwano pod nieobecność gracza „{ $who }”. Zacznij od nowa.

measures-long =
    { $size ->
        [one] { $size } pole
        [few] { $size } pola
       *[many] { $size } pól
    }
measures-worth = wartość { $value }
measures-shaped =
    { $size ->
        [one] { $size } pole, { $shape }
        [few] { $size } pola, { $shape }
       *[many] { $size } pól, { $shape }
    }
measures-shots =
    { $shots ->
        [one] { $shots } strzał
        [few] { $shots } strzały
       *[many] { $shots } strzałów
    }
shape-any = dowolny kształt
shape-corner = narożnik
shape-v = litera V
shape-square = kwadrat
shape-l = litera L
shape-zigzag = zygzak
shape-short-t = krótkie T
shape-t = litera T
shape-cross = krzyż
shape-like = kształt jak { $cells }
trait-torpedoes =
    { $torpedoes ->
        [one] { $torpedoes } torpeda
        [few] { $torpedoes } torpedy
       *[many] { $torpedoes } torped
    }
trait-alone = samotne polowanie na flotę
trait-corners = styk tylko rogami
trait-apart = bez stykania
trait-second-shot = trafienie daje drugi strzał
trait-until-miss = strzelasz aż do pudła
trait-fixed-salvo = salwy po { $shots }
trait-salvo = po strzale na statek
trait-ship-shots = każdy statek ma swoje strzały
trait-shapes = różne kształty
trait-silent = tajne zatopienia
trait-named = wiesz, co trafiasz
trait-wrecks = widać zatopione
trait-last-turn = ostatni ruch
trait-single = jeden strzał na ruch
rules-summary =
    { $ships ->
        [one] { $rows }x{ $columns }, { $ships } statek: { $traits }
        [few] { $rows }x{ $columns }, { $ships } statki: { $traits }
       *[many] { $rows }x{ $columns }, { $ships } statków: { $traits }
    }
rules-also-pigeon = Tak samo gra się na planszy 10x10 w Sea Battle z GamePigeon.
rules-pigeon = To wersja { $side }x{ $side } gry Sea Battle z GamePigeon. Jej wersja 10x10 to zasady szkolne.
rules-board-alone = Flota jest ukryta na planszy, która ma { $rows ->
        [one] { $rows } wiersz
        [few] { $rows } wiersze
       *[many] { $rows } wierszy
    } i { $columns ->
        [one] { $columns } kolumnę
        [few] { $columns } kolumny
       *[many] { $columns } kolumn
    }.
rules-board = Każdy gracz ukrywa flotę na planszy, która ma { $rows ->
        [one] { $rows } wiersz
        [few] { $rows } wiersze
       *[many] { $rows } wierszy
    } i { $columns ->
        [one] { $columns } kolumnę
        [few] { $columns } kolumny
       *[many] { $columns } kolumn
    }.
rules-may-touch = Statki stoją poziomo lub pionowo i mogą się stykać.
rules-corners = Statki stoją poziomo lub pionowo i mogą się stykać rogami, ale nie bokami.
rules-apart = Statki stoją poziomo lub pionowo i nie mogą się stykać, nawet rogami.
rules-shapes-may-touch = Statki można obracać i odbijać lustrzanie. Mogą się stykać.
rules-shapes-corners = Statki można obracać i odbijać lustrzanie. Mogą się stykać rogami, ale nie bokami.
rules-shapes-apart = Statki można obracać i odbijać lustrzanie. Nie mogą się stykać, nawet rogami.
rules-any-shape = Statek o dowolnym kształcie może być prosty lub łamany, byle jego pola łączyły się bokami.
rules-no-totals = Często po salwie podaje się tylko łączny wynik. Tutaj jest inaczej: każdy strzał dostaje osobną odpowiedź.
rules-wrecks = Po zatopieniu statku widać, gdzie stał.
rules-fleet = Flota: { $ships }.
rules-lettered-columns = Kolumny są oznaczone literami { $letters }.
rules-lettered-rows = Wiersze są oznaczone literami { $letters }.
rules-turn-alone = Za każdym razem strzelasz w jedno pole.
rules-turn-single = Gracze strzelają na zmianę, po jednym razie.
rules-turn-second = Gracze strzelają na zmianę. Trafienie daje drugi strzał, ale trzeciego już nie.
rules-turn-until-miss = Gracze strzelają na zmianę. Kto trafi, strzela dalej, aż spudłuje.
rules-turn-fixed-salvo =
    { $shots ->
        [one] Gracze na zmianę oddają salwy. Salwa to { $shots } strzał, a wszystkie pola wybiera się z góry.
        [few] Gracze na zmianę oddają salwy. Salwa to { $shots } strzały, a wszystkie pola wybiera się z góry.
       *[many] Gracze na zmianę oddają salwy. Salwa to { $shots } strzałów, a wszystkie pola wybiera się z góry.
    }
rules-turn-salvo = Gracze na zmianę oddają salwy. Masz tyle strzałów, ile niezatopionych statków, a wszystkie pola wybierasz z góry.
rules-turn-ship-shots = Gracze na zmianę oddają salwy. Salwa to strzały wszystkich twoich niezatopionych statków, a wszystkie pola wybierasz z góry.
rules-named-when-sunk = Po trafieniu nie wiadomo, który to statek. Wiadomo dopiero po zatopieniu.
rules-named-when-hit = Po każdym trafieniu wiadomo, który to statek.
rules-named-never = Po każdym trafieniu odpowiedź jest taka sama: zatopienia się nie ogłasza.
rules-named-never-salvo = Po każdym trafieniu odpowiedź jest taka sama: zatopienia się nie ogłasza, a zdradza je tylko mniejsza salwa.
rules-win-hunt-limited =
    { $torpedoes ->
        [one] Zatop wszystkie statki. Masz na to { $torpedoes } torpedę.
        [few] Zatop wszystkie statki. Masz na to { $torpedoes } torpedy.
       *[many] Zatop wszystkie statki. Masz na to { $torpedoes } torped.
    }
rules-win-hunt = Zatop wszystkie statki jak najmniejszą liczbą strzałów.
rules-win-by-value =
    { $torpedoes ->
        [one] Każdy gracz ma { $torpedoes } torpedę. Wygrywa ten, kto zatopi całą flotę, a jeśli nikomu się to nie uda – ten, kto zatopi statki o większej wartości. Równe wartości dają remis.
        [few] Każdy gracz ma { $torpedoes } torpedy. Wygrywa ten, kto zatopi całą flotę, a jeśli nikomu się to nie uda – ten, kto zatopi statki o większej wartości. Równe wartości dają remis.
       *[many] Każdy gracz ma { $torpedoes } torped. Wygrywa ten, kto zatopi całą flotę, a jeśli nikomu się to nie uda – ten, kto zatopi statki o większej wartości. Równe wartości dają remis.
    }
rules-win = Wygrywa ten, kto pierwszy zatopi flotę rywala.
rules-last-turn = Jeśli flotę zatopi gracz, który zaczynał, drugi ma jeszcze ostatni ruch. Gdy też zatopi flotę, jest remis.
rules-points-with-ties = Wygrana daje 2 punkty, a remis 1.
rules-points = Wygrana daje 2 punkty.
level-random-summary = strzela gdzie popadnie
level-easy-summary = szuka na oślep, a potem strzela wokół trafienia
level-normal-summary = szuka według wzoru i idzie wzdłuż linii trafień
level-hard-summary = rozważa każde możliwe położenie twoich statków
level-master-summary = rozgryza cię: dobrze się kryje i uczy się twoich nawyków
labels-rules = tak jak w zasadach
labels-letters = litera i liczba, np. B7
labels-xy = x i y, np. (7, 2)
labels-index = jedna liczba, np. 16

situation-named-hit = { $cell } ({ $ship-nominative })
situation-no-hits = Nie ma trafionych statków do dobicia.
situation-hits = Trafienia w niezatopione statki: { $hits }.
situation-yours = Masz za sobą { $shots ->
        [one] { $shots } strzał
        [few] { $shots } strzały
       *[many] { $shots } strzałów
    }. Zatopione: { $sunk } z { $ships ->
        [one] { $ships } statku
        [few] { $ships } statków
       *[many] { $ships } statków
    }.
situation-theirs = { $name } ma za sobą { $shots ->
        [one] { $shots } strzał
        [few] { $shots } strzały
       *[many] { $shots } strzałów
    }. Zatopione: { $sunk } z { $ships ->
        [one] { $ships } statku
        [few] { $ships } statków
       *[many] { $ships } statków
    }.
situation-yours-silent = Twoje strzały: { $shots }. Trafienia: { $hits } z { $cells }.
situation-theirs-silent = { $name } – strzały: { $shots }. Trafienia: { $hits } z { $cells }.
situation-left = Do zatopienia: { $ships }.
situation-assisted = To gra z pomocą.
situation-chance = { $cell } ({ $chance })
situation-likeliest = Największe szanse: { $cells }.

already-fired-at = W to pole już strzelano.
known-empty = Tu nie może być statku, bo stykałby się z innym.
salvo-is-full = Salwa jest pełna. Strzel albo wybierz jedno z jej pól, aby je odznaczyć.

listed-awaits-friend = czeka na znajomego
listed-place = ustaw swoją flotę
listed-rematch = propozycja rewanżu
listed-challenged = masz wyzwanie
listed-not-started = nierozpoczęta
listed-awaits-answer = czeka na odpowiedź
listed-awaits-fleet = czeka na flotę rywala
listed-your-turn = twój ruch
listed-their-turn = ruch rywala
listed-awaits-anyone = czeka na rywala

guest = Gość

first-player = Gracz

anyone-seeker = 1 gracz czeka na rywala: { $rules }, { $pace }
anyone-terms = To gra rankingowa. Nikomu nie da się przeszkodzić w użyciu doradcy, więc ranking opiera się na zaufaniu.
anyone-nobody-yet = Na razie nikogo nie ma. Możesz czekać dalej albo zagrać z komputerem, bez wpływu na ranking.
anyone-ratings = Rankingi: { $ratings }. Znak „?” oznacza ranking tymczasowy.
say-hello = Cześć!
say-good-luck = Powodzenia!
say-good-shot = Dobry strzał!
say-thanks = Dzięki!
say-good-game = Dobra gra!
said = { $name }: { $words }
