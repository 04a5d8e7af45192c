server-not-json = treść żądania musi być w formacie JSON, z typem application/json

server-unsaved = serwer nie zdołał tego zapisać lub odczytać, więc nic się nie zmieniło. Spróbuj ponownie

server-too-many-new-games = za dużo nowych gier z tego adresu: spróbuj później
server-too-many-unfinished =
    { $most ->
        [one] masz { $most } niedokończoną grę, a więcej mieć nie można: dokończ, poddaj lub odwołaj jedną
        [few] masz { $most } niedokończone gry, a więcej mieć nie można: dokończ, poddaj lub odwołaj jedną
       *[many] masz { $most } niedokończonych gier, a więcej mieć nie można: dokończ, poddaj lub odwołaj jedną
    }
server-too-many-games = serwer nie pomieści więcej gier: spróbuj później

server-clocks-stopped = zegary stoją, dopóki serwer nie zacznie znów zapisywać
server-too-many-sayings = na razie wystarczy wiadomości: poczekaj chwilę

server-only-sockets = ten adres przyjmuje tylko połączenia WebSocket: { $refused }
server-no-seat = ta przeglądarka nie ma miejsca w tej grze
server-message-too-long =
    { $bytes ->
        [one] wiadomość musi być tekstem o długości do { $bytes } bajta
        [few] wiadomość musi być tekstem o długości do { $bytes } bajtów
       *[many] wiadomość musi być tekstem o długości do { $bytes } bajtów
    }
server-too-many-messages = za dużo wiadomości: zwolnij
server-message-not-text = wiadomość musi być tekstem JSON

server-body-too-long =
    { $most ->
        [one] treść żądania musi być kompletna i mieć najwyżej { $most } bajt
        [few] treść żądania musi być kompletna i mieć najwyżej { $most } bajty
       *[many] treść żądania musi być kompletna i mieć najwyżej { $most } bajtów
    }
server-body-too-slow = przesyłanie treści żądania trwało za długo
server-wrong-method = ten adres nie obsługuje tej metody
server-malformed = ten adres lub jego parametry są niepoprawne
server-wrong-host = ten serwer nie używa takiej nazwy: gospodarz może ją dodać opcją --public-url
server-too-many-requests = za dużo żądań: poczekaj chwilę
server-other-origin = żądania z innych stron nie są przyjmowane. Jeśli { $origin } to ta strona, gospodarz musi podać ten adres w opcji --public-url

server-full = serwer nie przyjmie więcej połączeń: spróbuj za chwilę

server-spent-link = ten link został już użyty lub wygasł. Aby dostać nowy, wybierz „Dodaj urządzenie” tam, gdzie już grasz, albo poproś gospodarza o uruchomienie `battleship players link NAZWA`

server-short-key =
    { $shortest_key ->
        [one] Idempotency-Key musi mieć co najmniej { $shortest_key } losowy znak
        [few] Idempotency-Key musi mieć co najmniej { $shortest_key } losowe znaki
       *[many] Idempotency-Key musi mieć co najmniej { $shortest_key } losowych znaków
    }

help-serve-share = Utwórz link, który działa w całym internecie, przez tunel Cloudflare
help-serve-domain = Udostępnij HTTPS pod tą nazwą, z certyfikatem, który sam się odnawia
help-serve-acme-directory = Urząd, który wydaje certyfikat
help-serve-redirect = Gdzie przekierowywać z HTTP na HTTPS, zamiast na porcie 80
help-serve-trusted-proxy = Ufaj adresom gości, które podaje to proxy lub sieć takich proxy
help-serve-open = Pod publicznym adresem wpuszczaj wszystkich, a nie tylko zaproszonych
help-serve-push-service = Wysyłaj powiadomienia push także przez tę usługę, oprócz usług twórców przeglądarek

server-erase-other-name = aby usunąć swoje dane, wpisz własne imię: { $name }

server-spent-admission = ten link wygasł albo skończyły się w nim miejsca. Poproś gospodarza o nowy

server-too-many-sign-ins = za dużo nowych graczy lub urządzeń z tego adresu: spróbuj później
server-friends-only = ten serwer jest tylko dla znajomych. Poproś o zaproszenie kogoś, kto tu gra, albo gospodarza o link do logowania

push-over = { $you }: twoja gra (rywal: { $name }) się skończyła.
push-waiting = { $you }: { $name } czeka na ciebie.

server-unknown-push-service = ten serwer nie może wysyłać powiadomień przez usługę twojej przeglądarki

server-same-device = { $name } już czeka na tę grę na tym urządzeniu, a nikt nie gra z własnym urządzeniem
