grade-best = najlepszy
grade-good = dobry
grade-fair = niezły
grade-mistake = błąd
grade-wasted = bez szans
lesson-shot = Strzał { $number }
lesson-shots = Strzały { $first }–{ $last }
lesson-salvo-best = Lepszej salwy nie ma.
lesson-salvo-wastes = Cała salwa marnuje { $amount }.
lesson-about = około { $chance }
lesson-likelier-is-better = Szansa trafienia to { $own }. Lepsze jest { $better }, gdzie wynosi { $its }.
lesson-other-does-more = Szansa trafienia to { $own }. { $better } ({ $its }) bardziej pomaga w dalszych poszukiwaniach.
lesson-likelier-is-no-better = Szansa trafienia to { $own }. { $likeliest } daje { $its }, ale nie przyspiesza poszukiwań.
lesson-chance = Szansa trafienia to { $own }.
lesson-best = Nie ma lepszego pola niż { $cell }.
lesson-wastes-little = { $cell } marnuje tylko { $amount }.
lesson-wastes = { $cell } marnuje { $amount }.
lesson-that-wastes = To marnuje { $amount }.
lesson-task-salvo = Znajdź lepsze pole. Reszta salwy zostaje bez zmian.
lesson-task = Znajdź lepsze pole.
lesson-taken = { $cell } jest już zajęte: wybierz inne pole.
lesson-same = To ten sam wybór co w grze.
lesson-found = O to chodziło!
lesson-better = Lepiej.
lesson-about-the-same = Mniej więcej tak samo.
lesson-worse = Gorzej.
lesson-solution = Lepiej strzelić w { $cell }.
wasted-shots = { $shots } strzału
wasted-whole-shot = cały strzał
wasted-share = { $share } strzału

progress-no-games = { $name } nie ma jeszcze gry do oceny. Rozegraj jedną do końca, bez podpowiedzi i cofania, a jej ocena pojawi się tutaj.
progress-next-level = Po ostatnich wygranych czas na poziom „{ $level }”.
progress-title = { $rules }: odsetek zmarnowanych strzałów w każdej grze
progress-latest-game = W ostatniej grze ({ $rules }) zmarnowano { $now } strzałów.
progress-latest-games =
    { $games ->
        [one] W { $games } ostatniej grze ({ $rules }) zmarnowano { $now } strzałów.
        [few] W { $games } ostatnich grach ({ $rules }) zmarnowano { $now } strzałów.
       *[many] W { $games } ostatnich grach ({ $rules }) zmarnowano { $now } strzałów.
    }
progress-game-before = W poprzedniej grze było to { $before }.
progress-games-before =
    { $games ->
        [one] W { $games } poprzedniej grze było to { $before }.
        [few] W { $games } poprzednich grach było to { $before }.
       *[many] W { $games } poprzednich grach było to { $before }.
    }
progress-habit = Najgorszy nawyk kosztuje { $shots } strzału na grę. To { $habit }.
progress-record = Gry z komputerem
column-level = Poziom
progress-dates = od { $first } do { $last }

reason-no-room-brief = za mała luka
reason-touching-brief = dotyka statku
reason-ruled-out-brief = wykluczone
reason-off-pattern-brief = poza wzorem
reason-beside-line-brief = obok linii
reason-wrong-side-brief = gorsza strona
reason-cramped-brief = ciasno
reason-away-from-edge-brief = daleko od brzegu
reason-left-wounded-brief = bez dobicia
reason-bunched-brief = za gęsto
reason-no-room-explanation = { $cell } leży w luce, w której nie zmieści się żaden z pozostałych statków.
reason-touching-explanation = Statek na { $cell } stykałby się z innym, a zasady tego zabraniają.
reason-ruled-out-explanation = Z wcześniejszych strzałów wynika, że żaden z pozostałych statków nie stoi na { $cell }.
reason-off-pattern-explanation = { $cell } nie pasuje do wzoru. Każdy z pozostałych statków stoi na obu kolorach szachownicy, więc wystarczy przeszukać jeden kolor.
reason-beside-line-explanation = { $cell } leży z boku linii trafień, a nie na jej końcu.
reason-wrong-side-explanation = { $cell } leży po tej stronie trafienia, po której szansa na dalszą część statku jest mniejsza.
reason-cramped-explanation = Wokół { $cell } jest ciasno przez brzeg planszy lub wcześniejsze strzały, więc statek może tam stać na niewiele sposobów.
reason-away-from-edge-explanation = { $cell } leży daleko od brzegu, a statki, które nie mogą się stykać, częściej stoją przy brzegu.
reason-left-wounded-explanation = { $cell } nie sąsiaduje z trafieniem w statek, który jeszcze nie zatonął.
reason-bunched-explanation = { $cell } sąsiaduje z innym strzałem tej samej salwy.
shortfall-last-ship = Do zatopienia jest już tylko { $ship-nominative }. Zajmuje { $size ->
        [one] { $size } pole
        [few] { $size } pola
       *[many] { $size } pól
    }, a luka ma { $gap ->
        [one] { $gap } pole
        [few] { $gap } pola
       *[many] { $gap } pól
    }.
shortfall-smallest = Najmniejszy statek to { $ship-nominative }. Zajmuje { $size ->
        [one] { $size } pole
        [few] { $size } pola
       *[many] { $size } pól
    }, a luka ma { $gap ->
        [one] { $gap } pole
        [few] { $gap } pola
       *[many] { $gap } pól
    }.
key-gap = luka
reason-touching-key = sąsiedni statek
reason-off-pattern-key = wzór
reason-beside-line-key = linia trafień
reason-left-wounded-key = trafiony, niezatopiony
reason-cramped-key = woda dookoła
reason-away-from-edge-key = brzeg
reason-bunched-key = sąsiedni strzał
reason-no-room-habit = strzelanie w luki za małe dla pozostałych statków
reason-touching-habit = strzelanie tuż obok statków, gdzie nie może stać żaden inny
reason-ruled-out-habit = strzelanie w pola wykluczone przez wcześniejsze strzały
reason-off-pattern-habit = szukanie bez wzoru
reason-beside-line-habit = strzelanie z boku linii trafień
reason-wrong-side-habit = strzelanie po trafieniu w mniej prawdopodobną stronę
reason-cramped-habit = szukanie w ciasnych miejscach zamiast na otwartej wodzie
reason-away-from-edge-habit = szukanie na środku, gdy brzeg dawał większe szanse
reason-left-wounded-habit = zostawianie trafionych statków
reason-bunched-habit = skupianie strzałów salwy w jednym miejscu
reason-no-room-tip = Rada: zanim strzelisz, sprawdź, czy w luce zmieści się któryś z pozostałych statków.
reason-touching-tip = Rada: tutaj statki nie mogą się stykać, więc nie strzelaj w wodę dookoła statku.
reason-ruled-out-tip = Rada: zanim strzelisz, sprawdź, które statki zostały i gdzie mogą się wszystkie zmieścić.
reason-off-pattern-tip = Rada: wyobraź sobie szachownicę i szukaj tylko na polach jednego koloru.
reason-beside-line-tip = Rada: gdy trafienia układają się w linię, strzelaj najpierw na jej końcach, a dopiero potem po bokach.
reason-wrong-side-tip = Rada: po trafieniu strzelaj najpierw w tę stronę, gdzie statek ma najwięcej miejsca.
reason-cramped-tip = Rada: szukaj tam, gdzie wokół pola jest najwięcej wolnej wody w poziomie i w pionie.
reason-away-from-edge-tip = Rada: statki, które nie mogą się stykać, częściej stoją przy brzegu, więc szukaj także tam.
reason-left-wounded-tip = Rada: po trafieniu strzelaj obok, aż statek zatonie.
reason-bunched-tip = Rada: rozrzuć salwę, aby każdy strzał sprawdzał inną część planszy.
key-chosen = wybrane
key-better = lepsze
key-first-choice = wybór w grze
key-in-the-salvo = reszta salwy
key-odds = Liczba to szansa na statek, w procentach.

review-story-daily = Polowanie dnia { $date }: { $pairing }.
review-story = Gra ({ $rules }): { $pairing }.
review-assisted = Korzystano w niej z podpowiedzi lub cofania.
review-date = Rozegrana { $date } o { $time }.
summary-you-no-shot = Z twojej strony nie padł żaden strzał.
summary-you-one-fair = Twój jedyny strzał był niezły.
summary-you-one-wasted = Twój jedyny strzał był w dużej mierze zmarnowany.
summary-you-none = Z twoich { $shots } strzałów prawie żaden się nie zmarnował.
summary-you =
    { $wasted ->
        [one] Z twoich { $shots } strzałów na marne poszedł mniej więcej { $wasted }.
        [few] Z twoich { $shots } strzałów na marne poszły mniej więcej { $wasted }.
       *[many] Z twoich { $shots } strzałów na marne poszło mniej więcej { $wasted }.
    }
summary-no-shot = { $name }: ani jednego strzału.
summary-one-fair = { $name }: jedyny strzał był niezły.
summary-one-wasted = { $name }: jedyny strzał był w dużej mierze zmarnowany.
summary-none = { $name }: z { $shots } strzałów prawie żaden się nie zmarnował.
summary =
    { $wasted ->
        [one] { $name }: z { $shots } strzałów na marne poszedł mniej więcej { $wasted }.
        [few] { $name }: z { $shots } strzałów na marne poszły mniej więcej { $wasted }.
       *[many] { $name }: z { $shots } strzałów na marne poszło mniej więcej { $wasted }.
    }
finding-good-luck = mniej dzięki szczęściu
finding-bad-luck = więcej przez pecha, a to niczyja wina
finding-usual-luck = szczęścia tyle, co zwykle
finding-par = Do pobicia
finding-par-words = tyle średnio potrzebuje komputer na poziomie trudnym
finding-wasted = Na marne
finding-wasted-words = więcej przez wybór gorszych pól niż on
finding-luck = Los
finding-unfinished = Do końca
finding-unfinished-words = tyle brakowało, gdy gra się skończyła
finding-fired = Razem
finding-fired-words = suma wierszy powyżej
finding-habit = Nawyk
finding-habit-words = tyle kosztowało { $habit }
finding-skill-sharp = strzałów dobrze wykorzystanych: jak komputer na poziomie trudnym
finding-skill-strong = strzałów dobrze wykorzystanych: mocna, uważna gra
finding-skill-sound = strzałów dobrze wykorzystanych: solidna gra
finding-skill-promising = strzałów dobrze wykorzystanych: są dobre pomysły, warto je rozwijać
finding-skill-beginning = strzałów dobrze wykorzystanych: wszystko jeszcze przed tobą
finding-skill = Forma
hiding-same = flota wytrzymuje tyle samo co ustawiona losowo.
hiding-longer = o tyle dłużej wytrzymuje ta flota niż ustawiona losowo.
hiding-sooner = o tyle szybciej tonie ta flota niż ustawiona losowo.
hiding-touches = { $ship } dotyka { $other-genitive } i jak na swój rozmiar daje się znaleźć najszybciej.
hiding-middle = { $ship } stoi na środku i jak na swój rozmiar daje się znaleźć najszybciej.
hiding-easiest = { $ship } jak na swój rozmiar daje się znaleźć najszybciej.
hiding-hardest = { $ship } ukrywa się najdłużej.
finding-hiding = Ukrycie
caveat-salvo = Te liczby są przybliżone, bo analizę dostrojono do pojedynczych strzałów, a nie do salw.
caveat-rules = Te liczby są przybliżone, bo analizę dostrojono do innych plansz i flot.
caveat-torpedoes =
    { $torpedoes ->
        [one] Liczby opisują polowanie na całą flotę, tak jakby nie było limitu { $torpedoes } torpedy. Pomijają wartość statków, ale strzał, który komputer na poziomie trudnym oddałby ze względu na wartość, nie liczy się jako zmarnowany.
        [few] Liczby opisują polowanie na całą flotę, tak jakby nie było limitu { $torpedoes } torped. Pomijają wartość statków, ale strzał, który komputer na poziomie trudnym oddałby ze względu na wartość, nie liczy się jako zmarnowany.
       *[many] Liczby opisują polowanie na całą flotę, tak jakby nie było limitu { $torpedoes } torped. Pomijają wartość statków, ale strzał, który komputer na poziomie trudnym oddałby ze względu na wartość, nie liczy się jako zmarnowany.
    }
caveat-estimate = Strzał ocenia się według tego, co było wiadomo przed nim, a nie według tego, czy trafił. Strata jest szacunkowa.
tally-best =
    { $shots ->
        [one] { $shots } najlepszy
        [few] { $shots } najlepsze
       *[many] { $shots } najlepszych
    }
tally-good =
    { $shots ->
        [one] { $shots } dobry
        [few] { $shots } dobre
       *[many] { $shots } dobrych
    }
tally-fair =
    { $shots ->
        [one] { $shots } niezły
        [few] { $shots } niezłe
       *[many] { $shots } niezłych
    }
tally-mistakes =
    { $shots ->
        [one] { $shots } błąd
        [few] { $shots } błędy
       *[many] { $shots } błędów
    }
tally-wasted = { $shots } bez szans
column-shot = Nr
column-cell = Pole
column-chance = Szansa
column-better = Lepsze
column-grade = Ocena
review-shots = Strzały: { $name }
shots-still-needed = Ile strzałów do końca
