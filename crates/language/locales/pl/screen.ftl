screen-adviser-title = Doradca · { $rules }
do-miss = pudło
do-hit = traf.
do-sunk = zatop.
do-erase = zmaż
do-undo = cofnij
do-clear = od nowa
do-rules = zasady
do-home = menu
screen-adviser-status = Celuj strzałkami. Klik lub Enter przełącza: pudło, trafiony, zatopiony.

screen-advice = Rada
screen-their-waters = Plansza rywala · { $cell }
screen-counting = Liczenie...
screen-salvo-size = + i - zmieniają salwę (teraz { $shots }).
screen-unplaced = Zatopione, ale nie wiadomo gdzie:

screen-failed = Nie udało się
screen-stopped = Gra się zatrzymała
screen-not-saved = Nie zapisano
screen-play-on = Możesz grać dalej. Gra spróbuje się zapisać po każdym strzale i przy wyjściu.
screen-too-small = Okno jest za małe: ma { $width }x{ $height }, a gra wymaga { $least_width }x{ $least_height }. Powiększ je, aby grać dalej, albo naciśnij Ctrl-C, aby wyjść. Nic nie przepadnie.

screen-aim-first = najpierw wyceluj: użyj strzałek lub wpisz pole
screen-picked = wybrano { $cells }
screen-aiming = cel: { $cell }
screen-known-empty = tu nie może być statku

screen-daily-next = Naciśnij d, aby zobaczyć wyniki dnia.
screen-practice = trening
screen-assisted = z pomocą
screen-seeded = --seed, poza tabelą
do-the-days-results = wyniki dnia
do-review = analiza
do-join-the-rematch = przyjmij rewanż
do-rematch = rewanż
do-ships-and-rounds = statki i rundy
do-ships = statki
do-aim = cel
do-fire = ognia
do-pick = wybór
do-hint = rada
do-resign = poddaj
screen-sending = Twój strzał już leci…
screen-ask-resign = Poddajesz się?
screen-ask-undo = Cofnąć twoją ostatnią rundę?
screen-ask-hint = Pokazać podpowiedź: szanse na każdym polu?

screen-afloat = Pływa { $afloat } z { $ships }:

screen-estimate = szanse są szacunkowe
screen-aims-here = tu celuje { $name }
screen-first-shot = Wyceluj strzałkami i naciśnij Enter.
screen-log = Ruchy

screen-odds-in-tenths = Cyfra to szansa na statek w skali do 10.
screen-odds-none = zero
screen-odds-certain = na pewno

screen-daily-title = Polowanie dnia { $date }
do-practise = trenuj
do-continue = graj dalej
do-start = start
do-scroll = przewiń
do-back = wróć
screen-daily-ready = Jedna ukryta flota, ta sama dla wszystkich. { $name }, zaczynamy?

do-choose = wybierz
screen-history-game = Gra { $id }: { $about }, { $result }
screen-no-games = Nie ma jeszcze gier.
screen-latest-games = Ostatnie gry

keyboard-enter = Enter
keyboard-escape = Esc
keyboard-tab = Tab
keyboard-space = Spacja
do-yes = tak
do-no = nie

choice-by-link = { $rules }, z osobą, która otworzy link
choice-alone = { $rules }, jako { $name }
choice-against = { $rules }, rywal: { $name }
choice-computer = { $rules }, z komputerem ({ $level })
choice-two-people = { $rules }, { $first } kontra { $second }

menu-continue = Graj dalej
menu-play = Graj
menu-new-game = Nowa gra
menu-new-game-about = wybierz zasady, przeciwnika i imiona
menu-daily = Polowanie dnia
menu-daily-about = co dzień jedna flota dla wszystkich
menu-standings = Tabela
menu-standings-about = wygrane, punkty i rekordy
menu-history = Historia
menu-history-about = analiza rozegranych gier
menu-progress = Postępy
menu-progress-about = czy marnujesz mniej strzałów niż dawniej
menu-adviser = Doradca
menu-adviser-about = najlepszy strzał w grze na kartce
menu-player = Gracz
menu-labels = Pola
menu-language = Język
menu-help = Pomoc
menu-quit = Wyjdź
do-open = otwórz
do-new-game = nowa gra
do-daily = poluj
do-adviser = doradca
do-help = pomoc
do-quit = wyjdź
menu-playing-as = Grasz jako { $name }
menu-status = battleship serve --share: przez link  ·  battleship --plain: tryb wierszowy

do-language = język
do-use-it = użyj

new-game-rules = Zasady
new-game-friend = znajomy
new-game-friend-about = przez link lub podając imię gracza
new-game-person = człowiek
new-game-person-about = znajomy przy tej klawiaturze
new-game-opponent = Przeciwnik
new-game-pace = Tempo
new-game-challenge = Imię rywala (puste: link)
new-game-first = Gracz 1
new-game-second = Gracz 2
do-next = dalej
do-edit-rules = zmień zasady
do-forget = usuń
new-game-forget = Usunąć zasady „{ $name }”? Gry zostaną.

site-asking = Łączenie z serwerem…
site-nothing-under-way = Nie trwa żadna gra. Naciśnij n, aby zaprosić znajomego.
do-accept = przyjmij
do-play = graj
do-decline = odrzuć
do-history = historia
do-standings = tabela
do-progress = postępy
do-add-a-device = dodaj urządzenie
site-add-device = Dodaj urządzenie
site-one-waiting = Znajomy czeka na ciebie.
site-several-waiting =
    { $games ->
        [one] Znajomi czekają na ciebie w { $games } grze.
        [few] Znajomi czekają na ciebie w { $games } grach.
       *[many] Znajomi czekają na ciebie w { $games } grach.
    }
site-your-games = Twoje gry
do-play-anyone = szukaj rywala

do-who-plays = kto gra
who-title = Kto gra?
do-thats-me = to ja
who-status = Pod tym imieniem zapisują się gry, serie i postępy.
who-name = Twoje imię
who-members = Już tu grali

do-copy-link = kopiuj link
screen-placing-title = { $rules } · { $name } ustawia flotę
do-show-my-fleet = pokaż moją flotę
do-change-my-fleet = zmień ustawienie
do-leave = opuść
do-move = ruch
do-turn = obróć
do-mirror = odbij
do-bend = zegnij
do-drop = puść
do-put-back = odłóż
do-ready = gotowe
do-ship = statek
do-lift = weź
do-shuffle = losuj
do-last = stara
screen-copied = Skopiowano, jeśli terminal na to pozwala. Link zobaczysz też po wyjściu.
screen-placing-with-last = Enter zatwierdza flotę. Statki można przeciągać, a u przywraca starą flotę.
screen-placing = Enter zatwierdza flotę. Statki można przeciągać, a prawy przycisk je obraca.
screen-shaped = rozmiar { $size }
do-play-computer = graj z komputerem

screen-ships = Statki
screen-hand-over = { $name }, weź klawiaturę.
screen-look-away = { $name }, nie podglądaj.
screen-secret = Floty są tajne

do-call-off = odwołaj grę
do-claim = wygraj na czas
do-free-their-seat = zwolnij to miejsce

screen-progress-title = Postępy · { $name }
do-other-rules = inne zasady
screen-measuring-games = Analiza ostatnich gier...
screen-lately = Ostatnio

screen-the-game = Gra
screen-review = Analiza
do-step = krok
do-costly = błędy
do-try-again = popraw
do-odds = szanse
do-fleet = flota
do-list = lista
do-sums = sumy
do-side = gracz
screen-measuring = Ocena strzałów: { $percent }%
screen-nothing-wasted = Żaden strzał się nie zmarnował.
screen-costliest = Najgorsze strzały: { $shots }.
screen-rough = Liczby są przybliżone (m: dlaczego).

screen-retry-title = Poprawka · { $number } z { $count }
do-try = oceń
do-show-me = pokaż
do-done = dość
screen-retry = Poprawka

screen-key = Legenda
screen-at-the-end = Na koniec gry
screen-review-next = Naciśnij t, aby poprawić najgorsze strzały, lub →, aby przejrzeć grę.
screen-step = { $shot } z { $shots }

screen-unplayable = według tych zasad nie da się jeszcze grać: powód jest wyżej
screen-rules-saved = Zapisano. Aby zagrać: battleship --rules { $file }
screen-own-rules = Własne zasady
do-use-them = użyj
do-cancel = anuluj
do-change = zmień
do-save-as-a-file = zapisz do pliku
do-draw = rysuj
do-ship-or-water = statek lub woda
do-stop-drawing = gotowe
screen-fitting = Sprawdzanie, czy flota się zmieści...

screen-rules-name = Nazwa
screen-rules-change = Zmień
screen-rules-in-words = Zasady

keyboard-type = Wpisz
do-a-name = nazwę

screen-help =
    Znajdź i zatop ukrytą flotę, zanim zatonie twoja.

    Dostępne klawisze są zawsze w dolnym wierszu i można je klikać. W trakcie gry ? objaśnia jej zasady.

    Każdy strzał od razu się zapisuje. Wyjdź, kiedy chcesz, i wróć do gry z menu. Ctrl-C zamyka program w każdej chwili.

    Po grze analiza pokazuje, które strzały się zmarnowały i dlaczego, a najgorsze pozwala poprawić.

    battleship --plain   tryb wierszowy
    battleship --speech  tryb wierszowy dla czytnika ekranu
    battleship serve     gra przez link; z --share przez internet
    battleship odds      rady do gry na kartce lub planszy
    battleship --help    cała reszta
screen-how-to-aim = Celuj strzałkami, myszą albo wpisując pole, np. { $example }. Strzelasz klawiszem Enter lub drugim kliknięciem.
screen-ships-and-rounds = Statki i rundy
screen-legend = { $marks }. Ostatni strzał jest w (nawiasach).

screen-more = dalej

do-say = czat
screen-sayings = Powiedz coś
do-unmute = pokaż cudze
do-mute = ukryj cudze
