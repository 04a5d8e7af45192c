title-your-turn = Twój ruch - Statki

adviser-help =
    Wpisz wynik strzału w proponowane pole: pudło, trafiony lub zatopiony, a także statek, jeśli go znasz.
    Jeśli strzał padł gdzie indziej, zacznij od pola, np. { $cell } pudło.
    Jeśli nie pamiętasz kolejności strzałów, wpisz najpierw słowo, a po nim wszystkie pola.
    Polecenia cofnij, wyczyść, dziennik, wczytaj PLIK i zapisz PLIK dotyczą pozycji, która zostaje zapamiętana po wyjściu.
adviser-help-spoken = Polecenia trafienia, wiersz W i kolumna K odczytują pozycję, a plansza pokazuje mapę szans.
adviser-help-salvo = Polecenie salwa N ustawia liczbę twoich strzałów.
adviser-resumed = To dalszy ciąg wcześniejszej pozycji: wpisz wyczyść, aby zacząć nową grę.
adviser-prompt = Jaki wynik na { $cell }?
adviser-prompt-at-end = Wpisz wyczyść, cofnij, dziennik lub koniec:
adviser-which-answer = Wpisz pudło, trafiony, zatopiony lub pomoc.
adviser-no-shots = Nie ma jeszcze strzałów.
adviser-which-file = Wpisz { $word } i nazwę pliku.
adviser-nothing-to-undo = Nie ma już czego cofać: wpisz wyczyść, aby zacząć od nowa.
adviser-left-out = Ten wpis zostaje więc pominięty. Jeśli to nie pomyłka, któraś z wcześniejszych odpowiedzi była nieprawdziwa.
adviser-noted = Zanotowano: { $line }.
adviser-which-size = Wpisz salwa i liczbę od 1 do { $largest_salvo }.
adviser-replace = Taki plik już istnieje. Zastąpić go?
adviser-saved = Zapisano.
adviser-not-kept = ta pozycja nie zostanie zapamiętana po wyjściu

aim-number = Wpisz numer pola, w które strzelasz, albo { $quit }, aby wyjść:
aim-xy = Wyceluj torpedę: wpisz x (1-{ $columns }) i y (1-{ $rows }):
aim-guess = Podaj pole (kolumna [{ $column_range }], wiersz [{ $row_range }]):
aim-column-first = Aby strzelić, wpisz kolumnę ({ $column_range }) i wiersz ({ $row_range }):
aim-row-first = Aby strzelić, wpisz wiersz ({ $row_range }) i kolumnę ({ $column_range }):
aim-number-again = Błąd: wpisz poprawny numer pola (0 - { $last }) albo { $quit }, aby wyjść:

board-grid = Plansza: { $name }
line-supplies = Twój zapas: { $supplies }.

line-not-fired-at = Nie strzelano w: { $cells }.
line-undone =
    { $rounds ->
        [one] Cofnięto { $rounds } rundę.
        [few] Cofnięto { $rounds } rundy.
       *[many] Cofnięto { $rounds } rund.
    }
line-supplies-of = { $name }: { $supplies }.
line-not-sunk = Wciąż na wodzie: { $whereabouts }.
line-guesses = Strzały: { $guesses }. Celność: { $accuracy }.
line-game-heading = Gra { $id }: { $rules }. { $pairing }.

line-spoken-start = Wpisz pole, np. { $example }, albo polecenie: trafienia, ostatnie, stan lub pomoc.
line-seeded = Ta gra ma ustalone losowanie, więc floty można znać z góry: zostanie w twojej historii, ale nie wejdzie do tabeli.
line-turn = { $status }!
line-spoken-prompt = { $status }:
line-stopped = druga strona przestała odpowiadać
line-not-your-turn = To nie twój ruch. Wpisz gry, aby zobaczyć swoje inne gry, albo pomoc.
line-repeated = To pole było już wybrane! { $cause }
line-format-error = Zły format. Wpisz jeszcze raz. { $cause }
line-or-help = { $cause } Możesz też wpisać pomoc.
line-dropped = Wybrane pola zostały odznaczone.
line-go-on = { $warning } Kontynuować?
line-no-rounds = Nie rozegrano jeszcze żadnej rundy.
line-salvo-empty = wpisz jedno pole lub kilka
line-salvo-so-far = na razie { $cells }
line-salvo = Strzał { $number } z { $due } ({ $so_far }).
line-marks = Wpisz pole, np. { $example }. ~ to woda, spacja to pudło, O lub inna litera to trafienie.
line-marks-apart = Wpisz pole, np. { $example }. ~ to woda, spacja to pudło, O lub inna litera to trafienie, a . to pole na pewno puste, bo statek stykałby się tam z innym.
line-battle-help =
    statki, rundy, zasady         floty, dotychczasowe strzały, zasady gry
    plansza, stan                 rysunek planszy, sytuacja w grze
    trafienia, ostatnie           statki do dobicia, ostatnie strzały
    wiersz W, kolumna K           opis linii planszy; twojej: mój wiersz W
    poddaj, koniec                poddaj grę albo wyjdź i dokończ ją później
line-assistance-help = podpowiedź, szanse, cofnij    najlepszy strzał, mapa szans, cofnięcie rundy

line-how-to-quit = Wpisz koniec, aby wyjść.
line-yes-or-no = { $question } (t/n):
line-yes-or-no-help = Wpisz t, jeśli tak. Jeśli nie, wpisz n lub naciśnij Enter.
line-yes-or-no-again = Wpisz t lub n.

readout-which-row = Podaj oznaczenie wiersza, od { $first } do { $last }.
readout-which-column = Podaj oznaczenie kolumny, od { $first } do { $last }.
readout-stretch = od { $first } do { $last } { $content }
readout-row = Wiersz { $heading }: { $cells }.
readout-column = Kolumna { $heading }: { $cells }.
readout-ship = { $ship } ({ $mark })

line-connected = Połączono ponownie.
line-game-stopped = gra przestała odpowiadać
line-left = nie bierzesz już udziału w tej grze

line-title-alone = Statki
line-title = Gra w statki!
line-unfinished = Masz niedokończoną grę ({ $game }): wrócisz do niej poleceniem `battleship resume`.
line-resuming = Wracamy do gry ({ $rules }): { $players }.
line-daily-title = Polowanie dnia { $date }, gra { $name }
line-daily-again = Zagrać jeszcze raz?
line-goodbye = Dziękujemy za grę
line-playing = Zasady: { $rules } ({ $summary }).
line-first-help = W każdej chwili możesz wpisać pomoc. Inne zasady pokaże `battleship rules`.
line-modes =
    Wpisz 1, aby zagrać z inną osobą
    Wpisz 2, aby zagrać z komputerem
line-modes-help = Wpisz 1, aby grać we dwoje przy tej klawiaturze. Wpisz 2 lub naciśnij Enter, aby grać z komputerem. Wpisz język, aby zmienić język.
line-modes-prompt = Wpisz 3, aby wyjść:
line-two-players = Wybrano grę dla 2 osób
line-computer = Wybrano grę z komputerem
line-modes-again = Błąd! Wpisz liczbę od 1 do 3:
line-languages = Wpisz język i jedną z tych możliwości: { $languages }.
line-level-prompt = Wybierz poziom (Enter: { $level }):
line-level-help = Wpisz numer lub nazwę poziomu.
line-usual-name = (Sam Enter: grasz jako { $name }.)
line-name-prompt = Podaj imię gracza { $number }:
line-name-help = Wpisz imię, od 1 do 24 znaków.
line-stats = Statystyki:
line-games-won = { $name } – wygrane gry: { $wins }
line-offer-review = Wpisz analiza, aby zobaczyć ocenę każdego strzału
line-offer-another = Wpisz 1, aby zagrać jeszcze raz
line-rematch-prompt = Wpisz 1 (przyjmujesz rewanż), odrzuć albo 2 (wyjście):
line-spoken-end-prompt = Wpisz analiza, 1 (następna gra) albo 2 (wyjście):
line-end-prompt = Wpisz 2, aby wyjść:
line-end-help = Wpisz analiza, popraw, 1 lub 2. Wpisz koniec, aby wyjść.
line-offer-retry = Wpisz popraw, aby powtórzyć najgorsze strzały
line-invalid = Niepoprawna odpowiedź

line-private-prompt = { $name }, gdy nikt nie patrzy, naciśnij Enter, aby zobaczyć swoją flotę:
line-private-help = Naciśnij Enter.
line-placed = { $name } ma już ustawioną flotę.
line-waiting-help = Wpisz zmień, aby przestawić statki, gry, aby zobaczyć swoje inne gry, albo opuść, aby zwolnić miejsce.
line-terms = Zasady: { $rules }, tempo: { $pace }.
line-offer-last = Wpisz ostatnie, aby wziąć ustawienie z poprzedniej gry.
line-accept-prompt = Naciśnij Enter, aby zatwierdzić flotę, albo wpisz pomoc, aby ją zmienić:
line-last-fleet = To ustawienie z twojej poprzedniej gry.
line-shuffled = Cała flota została ustawiona losowo.
line-placing-help =
    ustaw STATEK POLE poziomo|pionowo   np. ustaw { $ship } { $cell } pionowo
    przesuń STATEK POLE                 POLE to górny lub lewy koniec statku
    obróć STATEK, usuń STATEK           wystarczy początek nazwy
    losuj, losuj STATEK                 ustaw losowo flotę lub jeden statek
    ostatnie                            poprzednie ustawienie dla tych zasad
    lista, wiersz W, kolumna K          opisz słowami, gdzie stoją statki
    Enter zatwierdza flotę, a koniec zamyka grę.
line-shapes-help =
    Gdy statek nie jest prosty:
    ustaw STATEK POLE POLE ...          np. ustaw { $ship } { $cells }
    przesuń STATEK POLE                 POLE to pierwsze pole jego górnego rzędu
    odbij STATEK                        zamień jego lewą stronę z prawą
    zegnij STATEK                       następny kształt, jeśli może być dowolny

line-unknown-command = nie ma tu polecenia „{ $word }”: wpisz pomoc, aby zobaczyć listę
line-which-ship = podaj tylko jeden z tych statków: { $ships }
line-which-direction = statek może stać poziomo lub pionowo

line-fuller-review = `battleship review` pokazuje lepsze pola i listę wszystkich strzałów.
line-quarry = { $name } – statki do znalezienia: { $ships }.
line-chart = Ile strzałów do końca ({ $key }, { $mark } błąd)

retry-nothing = Żaden strzał nie był tak słaby, żeby warto było go poprawiać.
retry-help = Wpisz pole, aby poznać jego ocenę, albo naciśnij Enter, aby zobaczyć odpowiedź i następną pozycję.
retry-done = To był ostatni ze słabych strzałów.
retry-heading = Tak widzi to { $name }
retry-spoken-help = Wpisz wiersz lub kolumna i oznaczenie, aby usłyszeć tę linię, albo plansza, aby wyświetlić całość.
retry-salvo = Reszta salwy: { $cells }.
retry-prompt = Twoje pole:

site-greeting = Grasz jako { $whereabouts }.
site-prompt = Wpisz numer gry, zaproś lub pomoc:
site-no-games = Nie masz tu jeszcze żadnych gier.
site-unknown-command = to ani numer gry z listy, ani polecenie: wpisz pomoc
site-challenge-whom = podaj, dla kogo, np. wyzwanie Ola
site-help =
    NUMER, odrzuć NUMER        otwórz grę lub jej analizę albo odrzuć wyzwanie
    zaproś, wyzwanie IMIĘ      zagraj ze znajomym: przez link lub podając imię
    ktokolwiek                 zagraj z kimś, kto wybrał te same zasady i tempo
    komputer POZIOM            zagraj z komputerem
    powiedz, wycisz            w grze: wyślij gotową wiadomość; ukryj cudze
    zasady NAZWA               wybierz zasady następnej gry
    tempo minuta|zwykłe|dni    wybierz, ile będzie w niej czasu na ruch
    gry, tabela                ta lista, w każdej chwili; tabela wyników
    polowanie, postępy         polowanie dnia; twoje postępy w strzelaniu
    urządzenie                 link, który zaloguje cię na innym urządzeniu
    język                      wybierz język
    koniec                     wyjdź. Twoje gry poczekają na serwerze
site-not-a-challenge = ta gra nie jest wyzwaniem, które czeka na twoją odpowiedź
site-declined = Odrzucono.
site-which-rules = dostępne zasady to { $rules }
site-next-rules = Zasady twojej następnej gry to { $rules }: { $summary }.
site-which-pace = tempo do wyboru: minuta, zwykłe, dni
site-next-pace = Tempo twojej następnej gry: { $pace }.

site-claim-call-off = Wpisz walkower, aby odwołać grę.
site-claim-win = Wpisz walkower, aby od razu wygrać.
site-free = Wpisz zwolnij, aby zwolnić miejsce rywala.
site-type-computer = Wpisz komputer, aby z nim zagrać.

reviewing = Analiza: { $percent }%

odds-key = Szansa na statek na każdym polu. * najlepszy strzał, O trafienie, - pudło.

site-say-how = Wpisz powiedz i numer.
site-muted = Wiadomości rywali są ukryte.
site-unmuted = Wiadomości rywali są widoczne.
