pegs-links-rules = z linku
pegs-salvo = Strzały w twojej salwie
pegs-unplaced = Zatopione, ale nie wiadomo gdzie
pegs-erase = Gumka
button-undo = Cofnij
pegs-clear = Wyczyść
pegs-copy-link = Kopiuj link
button-copied = Skopiowano
pegs-see-address = Zobacz adres
pegs-how-to-erase = Dotknij znacznika, aby go usunąć. Naciśnij Gumkę jeszcze raz, aby wrócić do zaznaczania.
pegs-how-to-mark = Dotknij raz: pudło, dwa razy: trafiony, trzy razy: zatopiony.
pegs-board = Plansza rywala
pegs-counting = Liczenie…
pegs-bad-link = Ten link tutaj nie działa. { $cause }
page-adviser = Doradca
page-rules = Zasady

square-water = woda
square-last = ostatni strzał
square-best = najlepsze
square-marked = zaznaczone

square-empty = na pewno puste, bo statek stykałby się tu z innym

roster-damage = długość { $size }, trafienia: { $hits }
roster-shaped-damage = { $shape }, trafienia: { $hits }

button-call-off = Odwołaj grę
button-resign = Poddaj
button-show-odds = Pokaż szanse
battle-has-fired = { $name } kończy ruch

battle-your-ships = Twoje statki
battle-enemy-waters = Plansza rywala
battle-their-ships = Statki rywala
button-enlarge = Powiększ
button-shrink = Zmniejsz
battle-ships-of = Statki: { $name }

button-firing = Strzał…
button-fire-salvo = Ognia: { $chosen } z { $due }
button-fire-at = Ognia: { $cell }
button-fire = Ognia
button-hint = Rada

button-join-rematch = Przyjmij rewanż
button-go-to-rematch = Przejdź do rewanżu
button-rematch = Rewanż
button-hunt-again = Jeszcze raz
battle-called-off = Gra odwołana
button-review = Analiza
button-decline-rematch = Odrzuć rewanż
button-record = Zapis tej gry

battle-log = Ruchy

battle-salvo-keys = Celuj strzałkami. Enter wybiera pole, a F odpala salwę.
battle-keys = Celuj strzałkami, strzelaj klawiszem Enter.
battle-fleets = Floty

button-claim = Wygraj na czas
button-free = Zwolnij to miejsce
button-wait = Czekaj dalej
button-out-of-time = Czas minął…

notify-waiting = { $name } czeka na ciebie.

button-new-game = Zacznij nową grę
seat-retake = Wróć na swoje miejsce
seat-accept = Przyjmij i ustaw flotę
seat-invitation = { $name } zaprasza cię do gry
seat-decline = Odrzuć
seat-rematch = { $name } proponuje rewanż
seat-challenge = { $name } rzuca ci wyzwanie
button-play-as = Graj jako { $name }
seat-somebody-elses = To gra innych osób
seat-whose = To gra { $pairing }.
seat-see-review = Zobacz, jak poszło
seat-over-words = To link do gry { $pairing }, która już się skończyła. Z linku skorzysta tylko ten, kto pierwszy przyjmie zaproszenie.
seat-over = Ta gra już się skończyła
seat-owner-here = { $name } gra w tej przeglądarce.
seat-if-yours = Jeśli jedno z miejsc jest twoje, to tam, gdzie grasz, wybierz swoje imię u góry strony, a potem „Dodaj urządzenie”.
seat-taken = Oba miejsca są zajęte
seat-under-way = Trwa gra { $pairing }.
seat-off = Ta gra się nie odbędzie
page-your-games = Twoje gry

room-sending-shot = Twój strzał już leci…
room-sending-resignation = Wysyłanie rezygnacji…
room-sending = Wysyłanie…
room-offers-rematch = proponuje rewanż
room-invited = zaproszono
room-connected = online
room-away = offline
room-connecting = Łączenie…
room-title = Gra
room-assisted = Z pomocą
room-shared = { $rules }, na jednym urządzeniu
room-practice = Trening: ta próba się nie liczy
room-reconnecting = Ponowne łączenie…
room-blocked = Serwer odpowiada, ale gra nie może się połączyć. Coś po drodze blokuje WebSocket: spróbuj w innej sieci albo poproś gospodarza o sprawdzenie proxy.

place-turn = Obróć
place-mirror = Odbij
place-bend = Zegnij
place-shuffle = Losuj
place-last = Jak ostatnio
place-change = Zmień ustawienie
place-ready = Gotowe
place-secret = Floty są tajne.
place-is-ready = Twoja flota jest gotowa.
place-chosen = { $whereabouts }. Wybierz pole obok, aby przesunąć statek o krok, albo dowolne inne, aby go tam przenieść.
place-by-mouse = Przeciągnij statek albo wybierz go, a potem nowe miejsce. R go obraca. Działają też strzałki i Enter.
place-key-mirror = M odbija statek.
place-key-bend = B zgina statek.
place-by-touch = Przeciągnij statek albo dotknij go, a potem nowego miejsca. Dotknij go ponownie, aby go obrócić.
place-waiting = Czekamy…
place-start = Start
place-invite-note = Wyślij link albo pokaż ten kod do zeskanowania. Zagra ten, kto pierwszy przyjmie zaproszenie. Tempo: { $pace }.
place-invite = Zaproś znajomego
place-invite-link = Link dla znajomego
place-send-link = Wyślij znajomemu ten link:
place-pace = Tempo: { $pace }.

shared-show = Pokaż moją flotę
shared-hand-over = { $name }, weź urządzenie. { $other }, nie podglądaj.
shared-over-to = Teraz { $name }: wyceluj i strzel.

button-sound-off = Bez dźwięku
button-sound-on = Z dźwiękiem

page-unreachable = Nie można połączyć się z serwerem.
page-broken = W tej przeglądarce coś poszło nie tak.

page-language = Język
page-language-unavailable = Nie udało się wczytać tego języka. Spróbuj ponownie, gdy będzie internet.

button-continue = Graj dalej
button-answer = Odpowiedz
button-play = Graj
button-decide = Zdecyduj

page-start-one = Zacznij grę.
list-empty = Nie masz jeszcze żadnych gier.
list-others = Zapisane tu gry należą do innych graczy. { $name } nie ma żadnej.
list-others-nameless = Zapisane tu gry należą do innych graczy.
page-your-progress = Twoje postępy

pager = Strony
button-previous = Wstecz
pager-of = Strona { $page } z { $pages }
pager-page = Strona { $page }
button-next = Dalej

remove-question = { $action }. Na pewno? Tego nie da się cofnąć.
button-remove = Usuń
remove-unreadable = Usuń nieczytelną grę { $id }
remove-game = Usuń grę { $pairing } ({ $rules })
remove-damaged = Te zapisane gry są uszkodzone. Zostaną bez zmian, dopóki ich nie usuniesz.
remove-damaged-title = Gry, których nie da się odczytać

standings-places = { $title }, miejsca od { $first } do { $last }
standings-scoring = Wygrana daje 2 punkty, a remis 1. Gry z pomocą się nie liczą.
standings-empty = Żadna zakończona gra jeszcze się nie liczy.
page-standings = Tabela
standings-tables = Zasady, strona { $page } z { $pages }

hunt-practise = Trenuj
hunt-start = Zacznij polowanie
hunt-continue = Poluj dalej
button-copy = Kopiuj
hunt-select = Zaznacz i skopiuj
hunt-counted = Próba, która się liczy
hunt-review = Analiza tej próby
hunt-playing-as = Grasz jako { $name }.
hunt-change-player = Zmień gracza
hunt-about = Codziennie jedna ukryta flota, ta sama dla wszystkich.
hunt-title = Polowanie dnia

lobby-unfinished = Niedokończone
lobby-opponents = Wybierz poziom lub znajomego
lobby-headline = Znajdź flotę.
lobby-promise = Bez konta, bez czekania.
lobby-saved = Każdy strzał się zapisuje.
lobby-daily = Polowanie dnia
page-new-game = Nowa gra

form-nobody = Nikt: utwórz link
form-remote-friend = wyślij link albo rzuć wyzwanie graczowi
form-pace = Tempo
form-member = Wyzwanie dla gracza
form-challenge = Wyślij wyzwanie
form-get-link = Utwórz link dla znajomego
form-needs-server = Do gry ze znajomym na innym urządzeniu potrzebny jest serwer. Na komputerze z programem battleship uruchom `battleship serve --share` i wyślij zaproszenie ze strony, której adres się wyświetli.
form-their-name = Imię drugiej osoby
form-shared-friend = dwie osoby na zmianę na tym urządzeniu
form-play-shared = Graj na tym urządzeniu
form-friend = znajomy
form-opponent = Przeciwnik
form-change-rules = Zmień planszę, flotę lub zasady ({ $rules })…
form-play-computer = Graj z komputerem
form-anyone = ktokolwiek
form-anyone-about = gra rankingowa z kimś, kto wybrał te same zasady i tempo
form-play-anyone = Szukaj rywala

page-you = Ty
page-waiting =
    { $games ->
        [one] { $games } gra czeka na ciebie
        [few] { $games } gry czekają na ciebie
       *[many] { $games } gier czeka na ciebie
    }
page-games = Gry
page-navigation = Menu

you-name = Twoje imię
you-playing-as = Grasz jako { $name }.
you-not-you = To nie ty?

you-remove-unused = Usunąć gracza „{ $name }”? Nie ma żadnych gier.
you-remove-from-browser = Usunąć gracza „{ $name }” z tej przeglądarki? Zachowa swoje gry, ale do powrotu będzie potrzebny link do logowania.
you-link-note = Otwórz go na drugim urządzeniu albo podaj w poleceniu battleship join. Działa raz, przez dobę, a każdy, kto go otworzy, będzie grać jako { $name }.
you-scan = Albo zeskanuj
you-link = Twój link do logowania
you-other-device = Na innym telefonie lub komputerze
you-add-device = Dodaj urządzenie
you-saved = Zapisano.
you-labels = Nazwy pól
you-played-before = Grasz tu już na innym urządzeniu? Wybierz na nim swoje imię u góry, a potem „Dodaj urządzenie”.
you-played-elsewhere = Masz gry na innym urządzeniu? Na stronie Gry wybierz tam „Zrób kopię”, a tutaj „Przywróć”.
you-who = Kim jesteś?
you-title = Grasz jako { $name }
you-somebody-else = Ktoś inny na tym urządzeniu
you-somebody-else-about = Ta osoba będzie mieć własne gry i punkty, a { $name } może tu potem wrócić.
you-someone-new = Graj jako ktoś nowy
you-new-name = Twoje nowe imię
you-new-name-about = Wszystkie gry i punkty, które ma { $name }, przejdą na nowe imię.
you-rename = Zmień

sign-in-earlier = { $name } nadal może tu wrócić.
sign-in-about = Ten link działa raz i pozwala grać w tej przeglądarce jako { $name }, z grami i wynikami tego gracza.
sign-in-continue = Graj dalej jako { $name }

replay-key = Legenda
replay-afloat = Na wodzie
replay-afloat-or-sunk = Na wodzie lub zatopione

trend-game =
    { $shots ->
        [one] Zmarnowano { $share } z { $shots } strzału
        [few] Zmarnowano { $share } z { $shots } strzałów
       *[many] Zmarnowano { $share } z { $shots } strzałów
    }
trend-measuring = Trwa analiza twoich ostatnich gier…
trend-no-games = W tej przeglądarce nie ma jeszcze gier.

replay-choose = Wybierz lepsze pole
replay-show-me = Pokaż
replay-done = Gotowe
replay-try-again = Poprawka: { $number } z { $count }

replay-measured = Ocenione do tej pory
replay-measuring = Trwa ocena strzałów…
replay-last-shot = strzał { $number }
replay-mistake = błąd
replay-try-costliest = Popraw najgorsze strzały
replay-costliest = Najgorsze strzały
replay-every-shot = Każdy strzał
replay-download = Pobierz zapis gry

replay-board = Plansza przed strzałem
replay-show-fleet = Pokaż flotę
replay-at-the-end = Na koniec gry
replay-press-next = Naciskaj Dalej, aby oglądać kolejne strzały.

page-missing = Pod tym adresem nie ma strony.
page-one-moment = Chwileczkę
page-trying-again = Kolejna próba…
page-nothing-here = Nic tu nie ma

own-rules-full = Ta przeglądarka nie zapamięta kolejnych zasad, dopóki nie usuniesz innych, ale według tych możesz zagrać teraz.
own-rules-change = Zmień te zasady…
own-rules-forget = Usuń te zasady
own-rules-forget-question = Usunąć zasady „{ $name }”? Rozegrane gry zostaną.
own-rules-forget-verb = Usuń
own-rules-save = Zapisz do pliku
own-rules-use = Użyj tych zasad
own-rules-name = Nazwa
own-rules-drawing = Narysuj statek
own-rules-square = Wiersz { $row }, kolumna { $column }
own-rules-title = Własne zasady
own-rules-in-words = Opis zasad

own-rules-too-large = Ten plik jest za duży jak na plik zasad.
own-rules-other-name = Nadaj zasadom inną nazwę.
own-rules-replace-question = Masz już zasady o nazwie „{ $name }”. Zastąpić je?
own-rules-replace = Zastąp
own-rules-not-opened = Nie otwarto pliku { $file }. { $cause }
own-rules-open = Otwórz plik zasad

copy-unreadable-item = nie można odczytać { $key }
copy-storage-full = Pamięć tej przeglądarki jest pełna lub zablokowana.
copy-stopped = Ta karta przestała zapisywać. Odśwież ją i spróbuj ponownie.

copy-not-a-backup = Ten plik nie jest kopią zapasową z tej strony. Wybierz plik zapisany przyciskiem „Zrób kopię”.
copy-damaged = Kopia zapasowa jest uszkodzona: { $cause }.
copy-is-records = Ten plik zawiera zapisy gier i nie jest kopią zapasową. Aby dodać te gry, wybierz „Importuj”.
copy-is-database = Ten plik to baza danych, np. kopia zapasowa programu battleship. Ta strona nie umie jej odczytać.
copy-garbled = jest ucięta lub nieczytelna
copy-no-documents = brakuje listy dokumentów
copy-bad-document = jeden z dokumentów nie ma klucza lub treści
copy-twice = { $key } występuje w niej dwa razy
copy-too-new = Ta kopia pochodzi z nowszej wersji gry. Połącz się z internetem, odśwież stronę i spróbuj ponownie.
copy-no-version = nie ma numeru wersji
copy-no-date = nie ma daty
copy-no-settings = nie ma ustawień
copy-bad-setting = nie można odczytać ustawienia { $setting }

copy-contents = { $players ->
        [one] { $players } gracza
        [few] { $players } graczy
       *[many] { $players } graczy
    }, { $games ->
        [one] { $games } grę
        [few] { $games } gry
       *[many] { $games } gier
    } i { $sets ->
        [one] { $sets } zestaw
        [few] { $sets } zestawy
       *[many] { $sets } zestawów
    } zasad
copy-damaged-items =
    { $items ->
        [one] Plik zawiera też { $items } uszkodzony element, którego nie da się przywrócić.
        [few] Plik zawiera też { $items } uszkodzone elementy, których nie da się przywrócić.
       *[many] Plik zawiera też { $items } uszkodzonych elementów, których nie da się przywrócić.
    }
copy-saved = Zapisano { $contents } w pliku { $file }.
copy-not-saved = Nie zapisano kopii zapasowej. { $cause }
copy-not-restored = Niczego nie przywrócono z pliku { $file }. { $cause }
copy-restore-question = Przywrócić kopię z { $time }? Zawiera { $contents }.
copy-restore = Przywróć
copy-replaces = Kopia zastąpi wszystko w tej przeglądarce, która przechowuje { $contents }.
copy-save-first = Najpierw zrób kopię tych danych
copy-replace = Zastąp wszystko
copy-restore-file = Przywróć…
copy-title = Zabezpiecz dane lub przenieś je na inne urządzenie
copy-about = Gry są zapisane tylko w tej przeglądarce. Kopia zapasowa to jeden plik ze wszystkimi graczami, grami i zasadami.
copy-private = Nie dawaj jej nikomu: są w niej ukryte floty z niedokończonych gier.
copy-back-up = Zrób kopię

button-ok = OK

engine-missing = Nie udało się pobrać gry.
engine-forbidden = Ta gra wymaga obsługi WebAssembly, która jest wyłączona w tej przeglądarce.
engine-stopped = Gra się zatrzymała. Odśwież stronę, aby grać dalej.

storage-unreadable = Części danych z tej przeglądarki nie da się odczytać. Zostały bez zmian, a reszta jest dostępna.
engine-downloading = Gra jeszcze się pobiera…
copy-restored = Przywrócono kopię zapasową.

offline-ready = Można grać bez internetu.
offline-not-ready = Jeszcze nie można grać bez internetu.
offline-impossible = Pod tym adresem ta przeglądarka nie pozwala grać bez internetu.

records-none = Nie ma jeszcze zakończonej gry do wyeksportowania.
records-others = Aby zobaczyć gry innego gracza, przełącz się na niego.
records-is-backup = Ten plik to kopia zapasowa. Aby go otworzyć, wybierz „Przywróć”.
records-not-imported = Niczego nie zaimportowano z pliku { $file }. { $cause }
records-export = Eksportuj
records-import = Importuj…
records-title = Udostępnij zakończone gry
records-about = Eksport obejmuje tylko zakończone gry, a ich zapisy można bezpiecznie dać każdemu. Import dodaje takie gry do tych, które tu są. To samo robi `battleship games import`.

storage-back-up = Aby zachować gry z tej karty, wybierz „Zrób kopię” na stronie Gry.
storage-failing = Brak zapisu: pamięć pełna lub zablokowana
storage-failing-advice = Możesz grać dalej. Nie zamykaj tej karty i zwolnij trochę miejsca, a wszystko się zapisze. Jeśli ją zamkniesz lub odświeżysz, niezapisane ruchy przepadną.
storage-paused = Pauza: inna karta ma niezapisane ruchy
storage-paused-advice = Pamięć tej przeglądarki jest pełna lub zablokowana. Graj dalej w tamtej karcie. Ta ruszy, gdy tamta zapisze ruchy albo zostanie zamknięta.
storage-conflict = Brak zapisu: inna karta zapisała inne ruchy
storage-conflict-advice = Zapisane gry zmieniły się, gdy ta karta nie mogła zapisywać. Możesz tu grać dalej, ale po odświeżeniu zapisane gry zastąpią niezapisane ruchy z tej karty.
storage-outdated = Brak zapisu: odśwież, jest nowsza wersja
storage-outdated-advice = Otwarto nowszą wersję gry, więc ta karta nie może już zapisywać. Odśwież ją.
storage-cleared = Brak zapisu: gry zostały usunięte
storage-cleared-advice = Gry zapisane w tej przeglądarce zostały usunięte. Odśwież stronę, aby zacząć od nowa. Do tego czasu ta karta wciąż je pamięta.
storage-saved = Twoje gry są zapisywane w tej przeglądarce.
storage-label = Zapis

button-cancel = Anuluj

upload-unreadable = Nie można odczytać pliku.
upload-not-unicode = Ten plik nie jest tekstem Unicode: zapisz go w UTF-8.

link-qr = Kod QR z linkiem
link-selected = Zaznaczono
link-local = Ten link działa tylko na tym komputerze. Zatrzymaj serwer i uruchom `battleship serve --lan` do gry w twojej sieci albo `battleship serve --share` do gry przez internet.

notify-stop = Wyłącz powiadomienia
notify-start = Powiadamiaj o moim ruchu
notify-blocked = Ta przeglądarka blokuje powiadomienia

you-recovery = Link ratunkowy
you-recovery-note = Pilnuj go jak hasła. Pozwala wiele razy zalogować się jako { $name } na dowolnym urządzeniu, nawet gdy zmieni się adres strony. Wcześniejsze linki ratunkowe już nie działają.
you-signed-out = Teraz zalogowane jest tylko to urządzenie.
you-sign-out-question = Wylogować pozostałe urządzenia? Twoje linki do logowania i link ratunkowy też przestaną działać.
you-sign-out = Wyloguj pozostałe
you-no-records = Nie masz jeszcze zakończonych gier.
you-erase-type = Aby potwierdzić, wpisz: { $name }
you-data = Twoje dane
you-download = Pobierz moje gry
you-erase = Usuń mnie z tej strony
you-erase-about = Twoje imię, ranking oraz gry solo i z komputerem znikną na zawsze. Niedokończone gry zostaną poddane. Rywale zachowają swoje gry, z numerem zamiast twojego imienia.
you-erase-now = Usuń na zawsze

sign-in-welcome = Masz zaproszenie, by tu grać
sign-in-not-a-link = To nie jest link ratunkowy ani link do logowania.
sign-in-paste = Wklej swój link ratunkowy, nawet jeśli ma stary adres
sign-in-before = Gram tu nie pierwszy raz
sign-in-use = Zaloguj
sign-in-closed = Nie masz tu dostępu

say-mute = Ukrywaj wiadomości rywali
say-something = Powiedz coś

anyone-looking = Szukamy rywala. Nie zamykaj tej strony, a w tym czasie ustaw flotę.

notify-install = Aby dostawać powiadomienia o swoim ruchu, dodaj tę stronę do ekranu początkowego z menu „Udostępnij” i otwórz ją stamtąd.
notify-only-open = Ta przeglądarka może powiadamiać tylko wtedy, gdy strona jest otwarta w karcie.
notify-failed = W tej przeglądarce nie udało się włączyć powiadomień.
