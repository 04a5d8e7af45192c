saving-nothing-to-resume = na tym komputerze nie ma niedokończonej gry. Do gry na serwerze wrócisz poleceniem `battleship join`
standings-more = To nie wszystko
standings-more-at = Całą tabelę znajdziesz pod adresem

saving-saved-with-bot = Gra jest zapisana: wrócisz do niej poleceniem `battleship resume --bot POLECENIE`.

saving-at-a-site = ta gra toczy się na serwerze

saving-failing = Ta gra nie jest zapisywana: { $cause }.
saving-caught-up = Zapis znów działa i żaden strzał nie przepadł.
saving-lost-one = Nie udało się zapisać jednej gry w całości: { $cause }.
saving-lost-several =
    { $games ->
        [one] Nie udało się zapisać { $games } gry w całości: { $cause }.
        [few] Nie udało się zapisać { $games } gier w całości: { $cause }.
       *[many] Nie udało się zapisać { $games } gier w całości: { $cause }.
    }
game-saved = Gra jest zapisana: wrócisz do niej poleceniem `battleship resume`.

saving-moved-on = ta gra potoczyła się dalej w innym oknie, więc ten ruch nie został wykonany; oto jej obecny stan
saving-game-over = gra { $id } już się skończyła: jej analizę pokaże `battleship review { $id }`
saving-game-at-site = gra { $id } toczy się na serwerze: wróć do niej w przeglądarce lub poleceniem `battleship join`
saving-needs-bot = to gra z botem: wrócisz do niej poleceniem `battleship resume --bot POLECENIE`
saving-no-game = nie trwa żadna gra

site-not-battleship = pod tym adresem nie działa serwer battleship albo jest w innej wersji
site-unreachable = nie można połączyć się z { $site }: { $cause }
site-answer-too-long = odpowiedź serwera przekracza limit 1 MB
site-down = serwer nie działa (kod { $status })
site-redirects = ten adres przekierowuje do { $address }: jeśli mu ufasz, dołącz pod tamtym adresem
site-wants-password = coś po drodze do serwera prosi o hasło (kod 401), a podać je może tylko przeglądarka

site-bad-link = link zaczyna się od http:// lub https:// i nie zawiera nazwy użytkownika, np. http://192.168.1.20:8017
site-not-a-games-link = to nie jest link do gry

site-no-socket = serwer nie otwiera połączenia WebSocket. Jeśli działa za proxy, musi ono przepuszczać takie połączenia
site-keeps-games = Twoje gry są zapisane na serwerze: ich listę pokaże `battleship join { $site }`.
site-undelivered = Serwer nie odpowiedział, więc twój ostatni ruch mógł do niego nie dotrzeć.

saving-cannot-write = nie można zapisać { $name }

site-whereabouts = { $name } na { $site }
site-device-link = Otwórz ten link na drugim urządzeniu albo podaj go tam w poleceniu `battleship join`. Działa raz. Kto go użyje, może grać jako ty, więc nikomu go nie dawaj.
site-rules-for-one = zasady „{ $rules }” są dla jednego gracza
site-game-over = ta gra już się skończyła i grały w niej inne osoby: jej analiza jest pod adresem { $site }/review/{ $id }
site-seats-taken = oba miejsca są zajęte. Jeśli jedno jest twoje, wybierz „Dodaj urządzenie” tam, gdzie grasz, i dołącz przez otrzymany link
reconnecting = Brak połączenia z serwerem. Próbujemy dalej, a twój ruch nie przepadnie…

backup-no-league = w { $folder } nie ma ligi do skopiowania: inny folder wskażesz opcją --data
backup-own-file = { $file } to jeden z plików samej ligi: nadaj kopii inną nazwę
backup-folder = { $folder } to folder: podaj nazwę pliku kopii, np. { $example }
backup-other-file = plik { $file } nie jest wcześniejszą kopią zapasową i został bez zmian: nadaj kopii inną nazwę
backup-other-league = plik { $file } jest kopią innej ligi niż ta w { $folder } i został bez zmian: nadaj kopii inną nazwę albo wybierz ligę opcją --data
backup-unwritable = nie można zapisać { $file }: { $cause }. Wybierz inne miejsce na kopię

restore-unfit = nie można przywrócić { $file }: { $cause }. Niczego nie zmieniono
restore-in-use = plik { $file } jest w użyciu, więc niczego nie zmieniono: zamknij wszystkie gry i serwery, które z niego korzystają, i spróbuj ponownie
restore-unfinished = nie można dokończyć przywracania: { $cause }. Poprzednia liga jest zachowana jako { $kept }. Spróbuj ponownie, gdy dysk będzie działać
restore-failed = { $cause }. Niczego nie zmieniono
restore-unsound = to nie jest poprawna kopia zapasowa ({ $cause })
restore-too-new = kopia pochodzi z nowszej wersji battleship, więc najpierw zaktualizuj program
restore-not-a-file = to nie jest plik
restore-itself = to plik samej ligi

league-damaged = plik { $file } jest uszkodzony ({ $cause }) i został bez zmian. Zastąp go kopią zapasową poleceniem `battleship restore PLIK` albo przenieś go, aby zacząć nową ligę
league-newer = plik { $file } pochodzi z nowszej wersji battleship i został bez zmian. Zaktualizuj program albo wskaż inny folder opcją --data
league-unavailable = nie można użyć { $file }: { $cause }. Sprawdź, czy na dysku jest miejsce i czy można na nim zapisywać
league-unreadable-game = nie można odczytać gry { $id } ({ $cause })
