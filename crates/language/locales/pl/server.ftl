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

server-full = serwer nie przyjmie więcej połączeń: spróbuj za chwilę

server-spent-link = ten link został już użyty lub wygasł. Aby dostać nowy, wybierz „Dodaj urządzenie” tam, gdzie już grasz, albo poproś gospodarza o uruchomienie `battleship players link NAZWA`

server-short-key =
    { $shortest_key ->
        [one] Idempotency-Key musi mieć co najmniej { $shortest_key } losowy znak
        [few] Idempotency-Key musi mieć co najmniej { $shortest_key } losowe znaki
       *[many] Idempotency-Key musi mieć co najmniej { $shortest_key } losowych znaków
    }
