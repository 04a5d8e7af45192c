serve-same-name = zasady w { $first } i { $second } mają tę samą nazwę „{ $name }”: zmień `name` w jednym z tych plików

serve-cannot-listen = nie można nasłuchiwać na { $address } (inny port wybierzesz opcją --listen)
serve-address = Statki działają pod adresem { $url }
serve-listening = Serwer nasłuchuje na { $address }
serve-sign-in = Aby grać jako { $name }, otwórz raz ten link: { $url }
serve-how-to-sign-in = `battleship players link NAZWA` wypisuje link do zalogowania się w przeglądarce.
serve-local = Serwer jest dostępny tylko z tego komputera. Aby zagrać ze znajomym w twojej sieci, uruchom `battleship serve --lan`, a przez internet – `battleship serve --share`.
serve-how-to-stop = Ctrl-C zatrzymuje serwer. Gry są zapisywane i toczą się dalej po jego ponownym uruchomieniu.

backup-done =
    { $games ->
        [one] Zapisano kopię ligi z { $folder } ({ $games } gra) w pliku { $file }.
        [few] Zapisano kopię ligi z { $folder } ({ $games } gry) w pliku { $file }.
       *[many] Zapisano kopię ligi z { $folder } ({ $games } gier) w pliku { $file }.
    }
restore-done = Przywrócono ligę z pliku { $file }.
restore-kept = Poprzednia liga jest zachowana w pliku { $file }, z którego też można ją przywrócić.
backup-no-pipe = kopii zapasowej nie można przesłać potokiem: podaj nazwę pliku

data-no-home = nie ma folderu domowego, w którym można zapisywać gry: wskaż folder opcją --data
data-cannot-move = nie można przenieść ligi do { $folder }
data-speech-not-kept = Nie można zapamiętać ustawienia czytnika ekranu: { $cause }
data-unknown-rules = „{ $name }” to ani plik, ani nazwa zasad ({ $known })

help-screen-plain = Tryb wierszowy
help-screen-ascii = Rysuj pełny ekran tylko znakami ASCII

help-games-list = Wypisz gry, od najnowszej
help-games-list-player = Tylko gry tego gracza
help-games-list-winner = Tylko wygrane tego gracza
help-games-list-limit = Najwyżej tyle gier
help-json = Wypisz JSON
help-games-show = Pokaż strzały i plansze gry, a po jej zakończeniu także floty
help-games-remove = Usuń grę na zawsze
help-games-export = Wypisz zapis zakończonej gry
help-games-import = Dodaj gry z pliku z zapisami; - czyta standardowe wejście
games-removed = Usunięto grę { $id }.
games-none = Nie ma gier do wyświetlenia.
column-id = Id

usage-see-help = Więcej informacji pokaże „--help”.
usage-unknown-argument = nieoczekiwany argument „{ $argument }”
usage-unknown-command = nie ma polecenia „{ $command }”
usage-missing = trzeba podać { $argument }
usage-no-value = { $argument } wymaga wartości
usage-not-a-choice = { $argument } nie może mieć wartości „{ $value }”: do wyboru są { $choices }
usage-bad-value = { $argument } nie może mieć wartości „{ $value }”: { $cause }
usage-conflict = nie można użyć { $argument } razem z { $other }
help-help = Wypisz pomoc
help-version = Wypisz wersję
help-heading-usage = Użycie:
help-heading-commands = Polecenia
help-heading-arguments = Argumenty
help-heading-options = Opcje
help-default = [domyślnie: { $value }]

help-import-file = Zapis gry lub kilka zapisów, jeden po drugim
help-import-credits = Przypisz udział gracza RECORDED z zapisu graczowi NAME; można podać wiele razy
import-bad-credit = podaj nazwę gracza z zapisu, znak równości i nazwę gracza, któremu przypisać grę
import-how-to-credit = { $error }. Opcja --as "{ $recorded }=NAME" przypisze grę graczowi NAME
import-nobody = --as "{ $credit }" nie wskazuje nikogo z zapisu; jego gracze to { $players }
import-not-a-person = gier komputera ani bota nie można przypisać nikomu innemu
import-credited-twice = opcję --as podano więcej niż raz dla gracza „{ $name }”
import-done = Zaimportowano grę { $id }.
import-to-newcomer = Udział gracza „{ $recorded }” przypisano nowemu graczowi „{ $name }”.
import-to-member = Udział gracza „{ $recorded }” przypisano istniejącemu graczowi „{ $name }”.
import-already = Gra { $id } już tu jest. Jej gracze: { $players }.
import-how-to-change = Aby przypisać ją komuś innemu, uruchom `battleship games remove { $id }` i zaimportuj ją ponownie z opcją --as RECORDED=NAME.

file-standard-input = standardowe wejście
file-unreadable = nie można odczytać: { $file }

help-join-link = Zaproszenie, link do logowania lub adres serwera
help-join-name = Jako kto grać na serwerze: nowy gracz lub taki, który już tam grał z tego terminala [domyślnie: ostatni]
join-from-nobody = to zaproszenie nie ma nadawcy
join-invitation = { $inviter } zaprasza cię do gry ({ $rules }): { $terms }.
join-use-name = opcją --name wybierzesz, jako kto grasz na serwerze
join-name-prompt = Twoje imię na tym serwerze (Enter: { $usual }):
join-no-name = nie podano imienia

help-about = Gra w statki w trybie wierszowym, na pełnym ekranie lub w przeglądarce. Bez polecenia zaczyna grę
help-data = Folder na zapisane gry, jeśli ma być inny niż systemowy folder danych
help-speech = Tryb wierszowy dla czytnika ekranu, bez rysowania plansz. Wybór zostaje zapamiętany
help-no-speech = Wyłącz --speech
help-language = Język: { $codes } [domyślnie: język gracza lub systemu]
help-play = Zagraj (polecenie domyślne)
help-resume = Wróć do niedokończonej gry
help-daily = Zapoluj na flotę dnia, tę samą dla wszystkich
help-serve = Udostępnij grę przeglądarkom, aby zagrać ze znajomym przez link
help-join = Zagraj z tego terminala na czyimś serwerze
help-odds = Doradzaj w grze toczonej gdzie indziej: szanse każdego pola na podstawie planszy lub strzałów
help-review = Oceń, ile stracono na każdym strzale zakończonej gry
help-progress = Pokaż wykres zmarnowanych strzałów gracza, gra po grze
help-standings = Pokaż wygrane, punkty i rekordy
help-players = Wypisz, dodaj lub usuń graczy, zmień ich nazwy, oznaczenia pól lub język albo utwórz link
help-games = Wypisz, pokaż, usuń, wyeksportuj lub zaimportuj gry
help-backup = Skopiuj ligę do jednego pliku; gry mogą w tym czasie trwać
help-backup-file = Plik do zapisania. Może to być wcześniejsza kopia zapasowa
help-restore = Zastąp ligę kopią zapasową, a poprzednią ligę zachowaj
help-restore-file = Kopia zapasowa
help-rules = Wypisz zestawy zasad lub objaśnij jeden z nich
help-bot = Graj jako komputer przez protokół botów, na standardowym wejściu i wyjściu
help-bot-level = Jak dobrze ma grać
help-arena = Oceń strzelanie jednego bota albo rozegraj turniej dowolnej liczby botów
help-completions = Wypisz skrypt uzupełniania poleceń dla powłoki
help-completions-shell = Powłoka
usage-options-first = opcje podaje się po poleceniu, którego dotyczą

help-odds-rules = Nazwa zasad, wbudowanych lub własnych, albo plik zasad [domyślnie: classic]
help-odds-shots = Ile masz strzałów w grze z salwami [domyślnie: pełna salwa]
help-odds-from = Zacznij dialog od pozycji z tego pliku
help-odds-file = Narysowana plansza, wiersze typu „pudło A3 A5” lub strzały typu „B7 pudło” [domyślnie: standardowe wejście, a w terminalu dialog]
usage-shots-without-salvo = --shots działa tylko przy zasadach z salwami

help-play-rules = Nazwa zasad, wbudowanych lub własnych, albo plik zasad [domyślnie: russian, czyli szkolne]
help-play-level = Jak dobrze gra komputer [domyślnie: normal]
help-play-name = Imię pierwszego gracza
help-play-seed = Ustala losowanie, aby przebieg był powtarzalny. Takie gry nie liczą się do tabeli, chyba że dwie osoby same ustawią wszystkie statki
help-resume-id = Identyfikator gry lub jego początek [domyślnie: ostatnia niedokończona gra]
help-daily-date = Data, z której ma pochodzić flota [domyślnie: dziś]
help-daily-name = Imię gracza
help-terminal-bot = Zagraj z botem: [NAZWA=]POLECENIE, w cudzysłowie
help-terminal-random-fleets = Pomiń ustawianie statków
help-terminal-coordinates = Jak oznacza się i wpisuje pola: 16, B7 lub 7 2
usage-bot-conflict = --bot zastępuje komputer: wymaga zasad dla dwóch graczy i nie łączy się z --level

help-players-list = Wypisz graczy ligi
help-players-add = Dodaj gracza
help-players-rename = Zmień nazwę gracza, także w rozegranych grach
help-players-remove = Usuń gracza, który nie ma gier
help-players-labels = Wybierz oznaczenia pól dla gracza: 16, B7 lub 7 2
help-players-labels-style = [domyślnie: tak jak w zasadach]
help-players-language = Wybierz język gracza
help-players-language-code = [domyślnie: język systemu lub przeglądarki]
help-players-link = Wypisz jednorazowy link, który loguje tego gracza w przeglądarce
players-added = Dodano gracza „{ $name }”.
players-renamed = { $old } to teraz { $new }.
players-removed = Usunięto gracza „{ $name }”.
players-labels = { $name } ma teraz takie oznaczenia pól: { $style }.
players-language = { $name } ma teraz język: { $language }.
players-no-language = { $name } używa języka systemu lub przeglądarki.
players-none = Nie ma jeszcze graczy.
players-link =
    { $link_hours ->
        [one] Ten link pozwala grać w jednej przeglądarce jako { $name }. Działa raz i jest ważny przez { $link_hours } godzinę:
        [few] Ten link pozwala grać w jednej przeglądarce jako { $name }. Działa raz i jest ważny przez { $link_hours } godziny:
       *[many] Ten link pozwala grać w jednej przeglądarce jako { $name }. Działa raz i jest ważny przez { $link_hours } godzin:
    }
help-players-invite = Wypisz link, który wpuści całą klasę na serwer tylko dla znajomych
help-players-invite-places = Ile osób może z niego skorzystać
help-players-invite-days = Przez ile dni działa
help-players-invite-revoke = Unieważnij wszystkie takie linki
help-players-sign-out = Wyloguj gracza ze wszystkich urządzeń i unieważnij jego linki
help-players-ban = Wyloguj gracza i zablokuj mu dostęp
help-players-unban = Zdejmij blokadę
help-players-erase = Usuń gracza na zawsze. Jego rywale zachowają swoje gry
players-invites-revoked = Te linki nikogo już nie wpuszczą.
players-signed-out = Wylogowano gracza „{ $name }” ze wszystkich urządzeń. Aby znów go wpuścić, użyj `battleship players link`.
players-banned = Zablokowano gracza „{ $name }” i wylogowano go ze wszystkich urządzeń.
players-unbanned = { $name } może znów grać. Link do logowania utworzysz poleceniem `battleship players link`.
players-erased = Usunięto dane gracza „{ $name }”. Nadal są w kopiach zapasowych.
players-invite = Każdy, kto ma ten link, może dołączyć do serwera. Liczba miejsc: { $places }. Dni do wygaśnięcia: { $days }.

help-progress-name = Gracz [domyślnie: ten, kto grał ostatnio]

help-review-game = Identyfikator lub zapis gry [domyślnie: ostatnia zakończona gra]
help-review-retry = Popraw najgorsze strzały
review-nothing = nie ma jeszcze zakończonej gry do analizy

help-rules-rules = Nazwa zasad, wbudowanych lub własnych, albo plik zasad do objaśnienia
help-rules-json = Wypisz JSON z polami pliku zasad
rules-list-help =
    `battleship rules NAZWA` objaśnia zasady, a `battleship --rules NAZWA` zaczyna grę.
    NAZWA może też wskazywać twój własny plik zasad.
rules-typing = Pola wpisuje się tak: { $example }.

help-serve-listen = Gdzie nasłuchiwać [domyślnie: 127.0.0.1:8017, a z --lan 0.0.0.0:8017]
help-serve-lan = Udostępnij grę w sieci lokalnej i pokaż kod QR dla telefonów
help-serve-public-url = Adres, pod którym znajomi łączą się z tym serwerem, np. adres proxy TLS
help-serve-rules = Udostępnij plik zasad obok wbudowanych albo zamiast tych o tej samej nazwie; można podać wiele razy

help-standings-rules = Tylko te zasady [domyślnie: wszystkie, według których grano]

serve-through-cloudflare = Cała gra przechodzi przez Cloudflare, który ma do niej wgląd. Adres jest za każdym razem inny.
serve-friends-links = Wyślij każdej osobie, która już tu grała, jej własny link. Dzięki niemu odzyska swoje imię i gry:
serve-friends-only = Wejdą tylko osoby z linkiem: zaloguj się, zacznij grę ze znajomym i wyślij link do niej. Dla całej klasy uruchom `battleship players invite`.

serve-no-tunnel = Cloudflare nie udostępnił tunelu. Sprawdź połączenie i spróbuj ponownie. Komunikat cloudflared: { $words }
serve-no-cloudflared =
    --share wymaga darmowego programu cloudflared od Cloudflare. Zainstaluj go i spróbuj ponownie:
    Windows: winget install --id Cloudflare.cloudflared
    macOS: brew install cloudflared
    Linux: https://github.com/cloudflare/cloudflared/releases/latest
serve-tunnel-closed = tunel został zamknięty, a wszystkie gry są zapisane. Uruchom serwer ponownie, aby dostać nowy link. Komunikat cloudflared: { $words }
