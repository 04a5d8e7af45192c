error-name-taken = nazwa { $name } jest zajęta: nazwy nie mogą się powtarzać, nawet pisane literami innej wielkości
error-name-alike = ta nazwa za bardzo przypomina zajętą nazwę { $name }: wybierz inną
error-name-blank = tej nazwy nie widać: wybierz taką, w której jest litera lub symbol

error-reserved-name = nazwa Komputer (Computer) należy do komputera: wybierz inną
error-not-human = nie można zmienić nazwy komputera ani grać jako on w przeglądarce
error-too-many-players =
    { $most ->
        [one] w tej grze może być najwyżej { $most } gracz
        [few] w tej grze może być najwyżej { $most } graczy
       *[many] w tej grze może być najwyżej { $most } graczy
    }
error-too-few-players =
    { $needed ->
        [one] do rozpoczęcia tej gry potrzeba dokładnie { $needed } gracza, a jest { $seated }
        [few] do rozpoczęcia tej gry potrzeba dokładnie { $needed } graczy, a jest { $seated }
       *[many] do rozpoczęcia tej gry potrzeba dokładnie { $needed } graczy, a jest { $seated }
    }
error-no-human = w grze musi być co najmniej 1 człowiek
error-same-player = gracze muszą mieć różne nazwy
error-seat-taken = miejsce jest dla 1 gracza, a to zajął już ktoś inny
error-empty-seat = na tym miejscu nie ma gracza
error-grids = gracz broni dokładnie 1 planszy, a ten ma ich { $grids }
error-lone-fleet = w grze solo gracz nie ma floty
error-other-rules = ta flota jest ustawiona według innych zasad niż zasady gry
error-started = po rozpoczęciu gry nie można zmieniać graczy ani flot
error-not-started = gra jeszcze się nie zaczęła
error-unfinished = gra { $id } jest niedokończona, a floty pozostają ukryte aż do jej końca
error-id-taken = inna gra ma już identyfikator { $id }: usuń z zapisu wiersz id, aby zaimportować tę grę jako nową
error-no-assistance = podpowiedzi i cofanie działają tylko w grze z komputerem i w grze solo
error-log-full =
    { $actions ->
        [one] po { $actions } działaniu w grze nie można już brać podpowiedzi ani cofać ruchów
        [few] po { $actions } działaniach w grze nie można już brać podpowiedzi ani cofać ruchów
       *[many] po { $actions } działaniach w grze nie można już brać podpowiedzi ani cofać ruchów
    }

error-rules-name-taken = inne zasady mają już nazwę { $name }: nazwij swoje inaczej
error-no-ships = flota nie ma statków: dodaj jakiś
error-ship-too-long = statek o długości { $size } nie mieści się na tej planszy: powiększ ją albo usuń ten statek

error-on-line = wiersz { $line }: { $cause }
error-unknown-level = dostępne poziomy to { $levels }
error-name-empty = nazwa musi mieć co najmniej jeden znak
error-name-too-long =
    { $most ->
        [one] nazwa może mieć najwyżej { $most } znak, a ta ma { $length }
        [few] nazwa może mieć najwyżej { $most } znaki, a ta ma { $length }
       *[many] nazwa może mieć najwyżej { $most } znaków, a ta ma { $length }
    }
error-name-control = nazwa nie może zawierać znaków sterujących, znaków zmiany kierunku pisma ani bajtów, które nie są tekstem
error-file-too-large = plik przekracza limit 1 MiB
error-file-not-text = plik nie jest zwykłym tekstem: zapisz go w UTF-8
error-file-not-unicode = wiersz { $line } pliku nie jest w Unicode: zapisz plik w UTF-8
error-place-off-board =
    { $size ->
        [one] { $ship-nominative } nie zmieści się tu na planszy: ma { $size } pole
        [few] { $ship-nominative } nie zmieści się tu na planszy: ma { $size } pola
       *[many] { $ship-nominative } nie zmieści się tu na planszy: ma { $size } pól
    }
error-place-shape-off-board = { $ship-nominative } nie zmieści się tu na planszy
error-place-wrong-shape =
    { $size ->
        [one] to nie jest kształt { $ship-genitive }: podaj { $size } pole
        [few] to nie jest kształt { $ship-genitive }: podaj { $size } pola
       *[many] to nie jest kształt { $ship-genitive }: podaj { $size } pól
    }
error-place-rigid = { $ship-genitive } nie można zgiąć
error-place-overlaps = { $ship-nominative } nie może nachodzić na { $other-accusative }
error-place-touches = { $ship-nominative } nie może dotykać { $other-genitive }: statki nie stykają się nawet rogami
error-place-alongside = { $ship-nominative } nie może dotykać bokiem { $other-genitive }: statki mogą się stykać tylko rogami
error-place-class-full = wszystkie statki tego typu ({ $count } x { $ship }) są już na planszy: możesz je przesunąć lub usunąć
error-place-not-placed =
    { $ship-gender ->
        [feminine] { $ship-nominative } nie stoi na planszy: najpierw ją ustaw
       *[masculine] { $ship-nominative } nie stoi na planszy: najpierw go ustaw
    }
error-place-no-such-ship = nie ma takiego statku: we flocie są { $ships }
error-place-no-room = nie ma miejsca na { $ship-accusative }: najpierw przesuń inny statek
error-place-no-layout = nie udało się zmieścić floty na planszy
error-shot-off-board = { $cell } leży poza planszą, która ma { $rows ->
        [one] { $rows } wiersz
        [few] { $rows } wiersze
       *[many] { $rows } wierszy
    } i { $columns ->
        [one] { $columns } kolumnę
        [few] { $columns } kolumny
       *[many] { $columns } kolumn
    }
error-shot-doubled = { $cell } jest w salwie dwa razy
error-shot-unnamed = według tych zasad przy każdym trafieniu podaje się nazwę statku
error-shot-named = według tych zasad nazwę statku podaje się tylko przy zatopieniu
error-shot-silent = według tych zasad nigdy nie podaje się nazwy statku
error-shot-wreck = zatopiony statek musi leżeć na polu ostatniego strzału i na polach trafionych wcześniej
error-game-over = gra się skończyła
error-out-of-turn = to nie twój ruch
error-wrong-count =
    { $due ->
        [one] trzeba oddać { $due } strzał, a nie { $given }
        [few] trzeba oddać { $due } strzały, a nie { $given }
       *[many] trzeba oddać { $due } strzałów, a nie { $given }
    }
error-nothing-to-undo = nie masz żadnej rundy do cofnięcia

error-not-a-board = to nie jest plansza zgodna z tymi zasadami

error-not-a-date = to nie jest data w rodzaju 2027-01-31
error-no-such-game-id = nie ma takiej gry
error-not-a-page = numer strony to liczba całkowita, od 1 wzwyż

error-rules-not-offered = nie ma tu takich zasad
error-rules-illegal = według tych zasad nie da się grać: { $cause }

error-other-player = to dotyczyło innego gracza, a na tym urządzeniu gra teraz { $name }, więc nic się nie zmieniło
error-no-player = to dotyczyło innego gracza, a na tym urządzeniu nikt teraz nie gra, więc nic się nie zmieniło

error-invalid-state = serwer przysłał pozycję niezgodną z zasadami gry

error-nothing-here = pod tym adresem nic nie ma

cell-letter-latin = alfabetu łacińskiego
cell-letter-greek = alfabetu greckiego
cell-letter-cyrillic = cyrylicy
file-letters-for-rows = letters musi mieć od { $needed } do { $most } liter (liczba wierszy: { $needed }), a ma { $count }
file-letters-for-columns = letters musi mieć od { $needed } do { $most } liter (liczba kolumn: { $needed }), a ma { $count }
file-not-a-letter = w letters jest „{ $text }”, a to nie litera
file-letter-twice = w letters dwa razy występuje { $text }

cell-not-in-line = końce odcinka { $text } nie leżą w jednym wierszu ani w jednej kolumnie
cell-alphabet-rows = { $letter } w „{ $text }” to litera { $typed }, a wiersze tej planszy mają litery { $wanted }: { $range }
cell-alphabet-columns = { $letter } w „{ $text }” to litera { $typed }, a kolumny tej planszy mają litery { $wanted }: { $range }
cell-off-index = { $text } leży poza planszą: pola mają numery od 0 do { $last }
cell-off-x = { $text } leży poza planszą: x może być od 1 do { $last }
cell-off-y = { $text } leży poza planszą: y może być od 1 do { $last }
cell-off-rows = { $text } leży poza planszą: wiersze to { $range }
cell-off-columns = { $text } leży poza planszą: kolumny to { $range }
cell-empty = nic nie wpisano: { $advice }
cell-unknown = „{ $text }” to nie pole: { $advice }
cell-type-index = wpisz jedną liczbę, np. { $example }
cell-type-row-first = wpisz literę wiersza i numer kolumny, np. { $example }
cell-type-column-first = wpisz literę kolumny i numer wiersza, np. { $example }
cell-type-xy = wpisz x i y, np. { $example }

board-too-many-rows =
    { $rows ->
        [one] plansza ma tylko { $rows } wiersz: inną wybierzesz opcją --rules
        [few] plansza ma tylko { $rows } wiersze: inną wybierzesz opcją --rules
       *[many] plansza ma tylko { $rows } wierszy: inną wybierzesz opcją --rules
    }
board-row-length =
    { $columns ->
        [one] wiersz powinien mieć { $columns } pole, a ten ma { $cells }: ~ to pole bez strzału, - pudło, x trafienie, a * zatopiony statek
        [few] wiersz powinien mieć { $columns } pola, a ten ma { $cells }: ~ to pole bez strzału, - pudło, x trafienie, a * zatopiony statek
       *[many] wiersz powinien mieć { $columns } pól, a ten ma { $cells }: ~ to pole bez strzału, - pudło, x trafienie, a * zatopiony statek
    }
board-too-few-rows =
    { $rows ->
        [one] plansza powinna mieć { $rows } wiersz, a ta ma tylko { $drawn }
        [few] plansza powinna mieć { $rows } wiersze, a ta ma tylko { $drawn }
       *[many] plansza powinna mieć { $rows } wierszy, a ta ma tylko { $drawn }
    }
board-ambiguous-ring = nie wiadomo, co znaczy o na planszy bez x i bez -: pudło oznacz jako -, a trafienie jako x

cell-range = od { $first } do { $last }
board-letters-columns = na tej planszy litery oznaczają kolumny, a w tych zasadach wiersze: użyj zasad z lettered = "columns" albo pomiń nagłówki
board-rows-from-zero = wiersze tej planszy są numerowane od 0, a w grze to { $rows }: popraw nagłówki albo je pomiń
board-letters-rows = w tych zasadach litery oznaczają kolumny, a nie wiersze
board-wrong-row = teraz powinien być wiersz { $expected }, a nie { $heading }: wiersze w grze, licząc z góry, to { $rows }
board-mixed-headings = kolumny tej planszy są numerowane od 1, a wiersze od 0: popraw nagłówki albo je pomiń
board-wrong-columns = kolumny tej planszy mają nagłówki { $headings }, a w grze od { $first } do { $last }: popraw nagłówki albo je pomiń

log-which-cells = podaj pola, np. pudło A3 A5
log-one-shot-a-line = każdy strzał wpisz w osobnym wierszu
log-miss-names-no-ship = przy pudle nie podaje się statku
log-not-that-size =
    { $size ->
        [one] ten statek zajmuje { $size } pole w jednej linii
        [few] ten statek zajmuje { $size } pola w jednej linii
       *[many] ten statek zajmuje { $size } pól w jednej linii
    }
log-no-such-shape = żaden { $size }-masztowiec nie ma takiego kształtu
log-no-such-size = nie ma statku o długości { $size }
log-which-ship = to może być { $ship-nominative } albo { $other-nominative }: wpisz dłuższą część nazwy

log-not-a-line = „{ $text }” to ani strzał, ani wiersz planszy: wpisz pole i słowo pudło, trafiony lub zatopiony, np. { $example } pudło, albo rysuj znakami ~ - x i *
log-repeated = w { $cell } już strzelano
log-miss-and-hit = { $cell } nie może być jednocześnie pudłem i trafieniem
log-none-afloat = na wodzie nie ma już { $ship-genitive }
log-all-sunk = wszystkie statki są już zatopione
log-on-another-wreck = { $cell } należy do innego zatopionego statku

log-not-a-shot = „{ $text }” to nie strzał: wpisz pole i słowo pudło, trafiony lub zatopiony, np. { $example } pudło
log-not-its-cells =
    { $size ->
        [one] { $ship-nominative } zajmuje { $size } pole w jednej linii
        [few] { $ship-nominative } zajmuje { $size } pola w jednej linii
       *[many] { $ship-nominative } zajmuje { $size } pól w jednej linii
    }
log-not-its-shape = te pola nie tworzą kształtu { $ship-genitive }
log-unannounced = według tych zasad nie ogłasza się zatopienia: oznacz pola statku jako trafione
log-after-miss = po słowie „pudło” nic się nie pisze: komentarz zacznij od #
log-ship-needed = po słowie „{ $word }” podaj nazwę statku: do wyboru są { $ships }
log-no-such-ship = nie ma statku o nazwie „{ $text }”: do wyboru są { $ships }

file-unparsed = { $detail }

file-fleet-size = lista ships musi liczyć łącznie od 1 do { $most } statków
file-bad-ship-name = { $error }
file-in-named-ship = statek „{ $name }”: { $error }
file-in-ship = w opisie statku: { $error }
file-ship-punctuation = nazwa statku nie może zawierać znaków # , : ani ;
file-ship-twice = jest na liście dwa razy: dla kilku statków o tej samej nazwie użyj count
file-no-size = brakuje size: podaj liczbę pól
file-shape-any-size = przy shape = "any" size może wynosić najwyżej { $most }, a nie { $size }
file-shape-mark = shape zawiera „{ $text }”: statek rysuj znakiem #, a wodę kropką
file-shape-empty = shape nie ma żadnych pól: narysuj każde znakiem #
file-shape-pieces = kształt w shape jest w kawałkach: połącz jego pola bokami lub rogami
file-shape-too-large = kształt w shape jest za duży: limit pól to { $most }, w obrębie { $side }×{ $side }
file-shape-no-fit = kształt w shape nie mieści się na planszy { $rows }×{ $columns }
file-shape-other-size = size wynosi { $size }, a liczba pól w shape to { $cells }: pomiń size

file-no-fit = nie udało się zmieścić floty na planszy { $rows }×{ $columns }: powiększ planszę albo zmniejsz liczbę statków
file-bad-name = name: { $error }
file-lone-salvo = turn = "salvo" wymaga dwóch graczy: w grze solo gracz nie ma własnych statków
file-shots-without-salvo = shots to liczba strzałów w salwie: dodaj turn = "salvo" albo użyj torpedoes, aby ograniczyć strzały w całej grze
file-lone-last-turn = last_turn wymaga dwóch graczy: w grze solo nikt nie odpowiada ogniem
file-ship-shots-unused = shots statku liczy się tylko w salwie bez stałej liczby strzałów: użyj turn = "salvo" i zostaw shots tylko przy statkach
file-ship-shots-total = suma shots wszystkich statków to { $shots }, a limit strzałów w salwie to { $most }
file-silent-wrecks = wrecks = "shown" ujawnia zatopienie, a named = "never" je ukrywa: wybierz jedno

file-out-of-range = { $field } musi wynosić od { $least } do { $most }, a nie { $value }

sheet-bad-outcome = wynik w tym wierszu to „{ $text }”: wpisz pudło, trafiony lub zatopiony
sheet-no-cell = w tym wierszu brakuje pola: wpisz to, w które strzelano

sheet-missing-heading = wśród nagłówków brakuje „{ $missing }”: dziennik musi mieć pole (cell) i wynik (outcome)
sheet-open-quote = cudzysłów otwarty w tym miejscu nie został zamknięty
sheet-repeated-heading = dwie kolumny mają nagłówek „{ $heading }”: zostaw jedną
sheet-comment-or-shot = „{ $text }” może być początkiem komentarza albo strzału: usuń # lub wstaw po nim spację

error-not-signed-in = najpierw wybierz nazwę gracza
error-name-taken-elsewhere = { $clash } Jeśli to ty, wybierz „Dodaj urządzenie” tam, gdzie już grasz, i otwórz tutaj otrzymany link
error-device-full = na tym urządzeniu nie zmieści się więcej graczy: najpierw usuń jednego
error-no-such-player = nie ma gracza o nazwie „{ $name }”
error-player-has-games =
    { $games ->
        [one] nie można usunąć gracza, który ma rozegrane gry, a { $name } ma { $games } grę. Najpierw ją usuń
        [few] nie można usunąć gracza, który ma rozegrane gry, a { $name } ma { $games } gry. Najpierw je usuń
       *[many] nie można usunąć gracza, który ma rozegrane gry, a { $name } ma { $games } gier. Najpierw je usuń
    }
error-player-seated = nie można usunąć tego gracza: { $name } ma miejsce w grze, która zaraz się zacznie
error-computer-stays = komputer należy do każdej ligi i nie można go usunąć
error-already-challenged = { $name } ma już twoje wyzwanie: ta gra jest na liście twoich gier
error-too-many-challenges = { $name } ma za dużo oczekujących wyzwań: wyślij tej osobie link
error-too-many-rule-sets =
    { $most ->
        [one] możesz mieć najwyżej { $most } zestaw zasad: zapisz te zasady do pliku albo usuń inne
        [few] możesz mieć najwyżej { $most } zestawy zasad: zapisz te zasady do pliku albo usuń inne
       *[many] możesz mieć najwyżej { $most } zestawów zasad: zapisz te zasady do pliku albo usuń inne
    }
error-no-such-game = nie ma takiej gry: mogła zostać odwołana lub usunięta albo wygasło zaproszenie
error-unknown-id = nie ma gry „{ $id }”: zobacz `battleship games list`
error-ambiguous-id = od „{ $id }” zaczyna się identyfikator więcej niż jednej gry: wpisz dłuższą część
error-unseated = nie masz już miejsca w tej grze
error-not-removable = tutaj możesz usunąć tylko własną grę, w której nie ma innej osoby, która nie liczy się do tabeli i nie jest polowaniem dnia
error-record-has-no-human = liga przyjmuje tylko gry z udziałem człowieka: taki zapis odczyta `battleship review` bez importowania
error-not-creditable = nie można przypisać gry graczowi „{ $name }”: { $clash }
error-banned = { $name } nie może już grać na tym serwerze

error-moved-on = gra { $id } potoczyła się dalej w innym oknie
error-only-removable = nie można odczytać gry { $id } ({ $cause }): da się ją tylko usunąć

error-unknown-ship = nie ma statku o nazwie „{ $name }”
error-fleet-lacks = we flocie brakuje { $ship-genitive }

record-shot-needs-player = strzał zaczyna się od numeru gracza, np. 1 B3 miss
record-wrong-answer = z ustawienia floty wynika „{ $answer }”, a zapisano inną odpowiedź
record-short-salvo =
    { $due ->
        [one] ta salwa powinna mieć { $due } strzał, a ma { $shots }
        [few] ta salwa powinna mieć { $due } strzały, a ma { $shots }
       *[many] ta salwa powinna mieć { $due } strzałów, a ma { $shots }
    }

record-bad-header = po „{ $key }” wpisz { $wanted }
record-unknown-header = nie rozpoznano „{ $shown }”: dostępne nagłówki to { $headers }
record-repeated-header = „{ $key }” podano już w wierszu { $earlier }
record-too-new = ten program battleship czyta zapisy do wersji { $version }: zaktualizuj go
record-no-start = zapis gry zaczyna się od „battleship record 1”

record-second = tu zaczyna się drugi zapis: podaj jedną grę albo zaimportuj wszystkie
record-wanted-yes-or-no = yes lub no
record-wanted-id = najwyżej 64 litery, cyfry i łączniki
record-wanted-rules = nazwę wbudowanych zasad; inne podaj w wierszach „rule”
record-no-rules = w zapisie brakuje wiersza „rules”
record-wanted-level = poziom, np. hard
record-no-line = w zapisie brakuje wiersza „{ $key }”
record-lone-fleet = w grze solo gracz nie ma floty: ukryta flota to fleet 2
record-no-fleet = w zapisie brakuje „fleet { $number }”
record-not-the-daily = to nie są zasady i flota polowania z { $date }
record-not-a-ship = „{ $text }” to nie statek: podaj nazwę, pole i kierunek, np. Carrier B3 across
record-wanted-time = czas, np. 2027-01-31T18:30:00Z
record-ends-early = gra kończy się wcześniej, niż się zaczyna
record-cut-short = zapis urywa się przed końcem gry
record-wrong-result = strzały dają wynik { $played }
record-wanted-date = datę, np. 2027-01-31
record-wanted-seat = 1 lub 2
record-wanted-seats = 1, 2 lub obie liczby

error-no-free-seat = to miejsce zajął już ktoś inny
error-already-ready = twoja flota jest już gotowa: aby ją zmienić, najpierw cofnij gotowość
error-ships-missing =
    { $fleet ->
        [one] przed startem na planszy musi stać cała flota ({ $fleet } statek). Do ustawienia: { $ships }
        [few] przed startem na planszy musi stać cała flota ({ $fleet } statki). Do ustawienia: { $ships }
       *[many] przed startem na planszy musi stać cała flota ({ $fleet } statków). Do ustawienia: { $ships }
    }
error-no-last-fleet = nie masz wcześniejszej floty dla tych zasad
error-stale = gra potoczyła się dalej, więc ten ruch nie został wykonany
error-hint-out-of-turn = podpowiedź możesz dostać tylko w swoim ruchu
error-too-soon-to-claim = twój rywal ma jeszcze czas
error-hosts-seat = nie można zwolnić miejsca gospodarza: opuść grę albo ją odwołaj
error-not-over = ta gra jeszcze się nie skończyła
error-too-many-undone = w tej grze nie można już cofać ruchów
error-nobody-to-tell = wiadomość można wysłać tylko osobie, która gra na innym urządzeniu

error-no-seat = nie masz miejsca w tej grze

error-anyone-needs = do gry z kimkolwiek potrzebny jest serwer i wbudowane zasady dla dwóch graczy
