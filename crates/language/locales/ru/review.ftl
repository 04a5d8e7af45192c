grade-best = лучший
grade-good = хороший
grade-fair = неплохой
grade-mistake = ошибка
grade-wasted = без шансов
lesson-shot = Выстрел { $number }
lesson-shots = Выстрелы { $first }–{ $last }
lesson-salvo-best = Лучше этого залпа не придумать.
lesson-salvo-wastes = Потеря на всём залпе — { $amount }.
lesson-about = около { $chance }
lesson-likelier-is-better = Шанс попасть — { $own }. Лучше { $better }: там { $its }.
lesson-other-does-more = Шанс попасть — { $own }. Клетка { $better } ({ $its }) полезнее для дальнейших поисков.
lesson-likelier-is-no-better = Шанс попасть — { $own }. У клетки { $likeliest } — { $its }, но для поисков она не полезнее.
lesson-chance = Шанс попасть — { $own }.
lesson-best = Лучше, чем { $cell }, клетки нет.
lesson-wastes-little = Потеря на { $cell } — всего { $amount }.
lesson-wastes = Потеря на { $cell } — { $amount }.
lesson-that-wastes = Потеря — { $amount }.
lesson-task-salvo = Найдите клетку получше. Остальной залп не меняется.
lesson-task = Найдите клетку получше.
lesson-taken = Клетка { $cell } уже занята: выберите другую.
lesson-same = Именно сюда и стреляли.
lesson-found = В точку!
lesson-better = Лучше.
lesson-about-the-same = Примерно так же.
lesson-worse = Хуже.
lesson-solution = Лучше стрелять по { $cell }.
wasted-shots = { $shots } выстрела
wasted-whole-shot = целый выстрел
wasted-share = { $share } выстрела

progress-no-games = У игрока { $name } пока нет игр для оценки. Доиграйте одну до конца без подсказок и отмены ходов, и оценка появится здесь.
progress-next-level = После таких побед пора попробовать уровень «{ $level }».
progress-title = { $rules }: доля выстрелов впустую в каждой игре
progress-latest-game = В последней игре ({ $rules }) впустую ушло { $now } выстрелов.
progress-latest-games =
    { $games ->
        [one] За { $games } последнюю игру ({ $rules }) впустую ушло { $now } выстрелов.
        [few] За { $games } последние игры ({ $rules }) впустую ушло { $now } выстрелов.
       *[many] За { $games } последних игр ({ $rules }) впустую ушло { $now } выстрелов.
    }
progress-game-before = В игре до этого было { $before }.
progress-games-before =
    { $games ->
        [one] За { $games } игру до этого было { $before }.
        [few] За { $games } игры до этого было { $before }.
       *[many] За { $games } игр до этого было { $before }.
    }
progress-habit = Дороже всего обходится привычка { $habit }: { $shots } выстрела за игру.
progress-record = Против компьютера
column-level = Уровень
progress-dates = { $first } – { $last }

reason-no-room-brief = нет места
reason-touching-brief = рядом корабль
reason-ruled-out-brief = исключено
reason-off-pattern-brief = не по системе
reason-beside-line-brief = сбоку от линии
reason-wrong-side-brief = не с той стороны
reason-cramped-brief = тесно
reason-away-from-edge-brief = далеко от края
reason-left-wounded-brief = не добит
reason-bunched-brief = кучно
reason-no-room-explanation = В промежуток с клеткой { $cell } не поместится ни один из оставшихся кораблей.
reason-touching-explanation = Корабль на { $cell } касался бы другого, а правила это запрещают.
reason-ruled-out-explanation = По прежним выстрелам видно, что ни один из оставшихся кораблей не стоит на { $cell }.
reason-off-pattern-explanation = Выстрел по { $cell } — не по системе. На шахматной доске любой из оставшихся кораблей занял бы клетки обоих цветов, поэтому хватит и одного цвета.
reason-beside-line-explanation = Клетка { $cell } — сбоку от линии попаданий, а не на её конце.
reason-wrong-side-explanation = Клетка { $cell } — с той стороны от попадания, где продолжение корабля менее вероятно.
reason-cramped-explanation = Клетка { $cell } зажата краем поля или прежними выстрелами, поэтому у корабля там мало вариантов.
reason-away-from-edge-explanation = Клетка { $cell } далеко от края, а корабли, которым нельзя касаться, чаще стоят у края.
reason-left-wounded-explanation = Клетка { $cell } не рядом с раненым кораблём, а он ещё на плаву.
reason-bunched-explanation = Клетка { $cell } — рядом с другим выстрелом того же залпа.
shortfall-last-ship = { $ship-gender ->
        [feminine] Осталась только { $ship-nominative }. Она
       *[masculine] Остался только { $ship-nominative }. Он
    } занимает { $size } { $size ->
        [one] клетку
        [few] клетки
       *[many] клеток
    }, а в промежутке их { $gap }.
shortfall-smallest =
    { $size ->
        [one] Самый маленький корабль — { $ship-nominative }. Его длина — { $size } клетка, а в промежутке их { $gap }.
        [few] Самый маленький корабль — { $ship-nominative }. Его длина — { $size } клетки, а в промежутке их { $gap }.
       *[many] Самый маленький корабль — { $ship-nominative }. Его длина — { $size } клеток, а в промежутке их { $gap }.
    }
key-gap = промежуток
reason-touching-key = соседний корабль
reason-off-pattern-key = клетки по системе
reason-beside-line-key = линия попаданий
reason-left-wounded-key = ранен, но на плаву
reason-cramped-key = вода вокруг
reason-away-from-edge-key = край поля
reason-bunched-key = соседний выстрел
reason-no-room-habit = стрелять туда, где не поместится ни один корабль
reason-touching-habit = стрелять рядом с кораблями, где других быть не может
reason-ruled-out-habit = стрелять туда, где по прежним выстрелам кораблей быть не может
reason-off-pattern-habit = искать без системы
reason-beside-line-habit = стрелять сбоку от линии попаданий
reason-wrong-side-habit = добивать с менее вероятной стороны
reason-cramped-habit = искать в тесноте, когда есть простор
reason-away-from-edge-habit = искать в середине, когда у края шансов больше
reason-left-wounded-habit = не добивать раненые корабли
reason-bunched-habit = стрелять залпом слишком кучно
reason-no-room-tip = Совет: перед выстрелом проверьте, поместится ли там хоть один из оставшихся кораблей.
reason-touching-tip = Совет: по этим правилам корабли не касаются, поэтому не стреляйте по воде вокруг корабля.
reason-ruled-out-tip = Совет: перед выстрелом вспомните, какие корабли ещё на плаву и где все они могут стоять.
reason-off-pattern-tip = Совет: представьте шахматную доску и стреляйте по клеткам только одного цвета.
reason-beside-line-tip = Совет: если попадания идут в линию, сначала стреляйте по её концам, а не по бокам.
reason-wrong-side-tip = Совет: после попадания сначала стреляйте с той стороны, где кораблю больше места.
reason-cramped-tip = Совет: ищите там, где вокруг клетки больше всего свободной воды — и вдоль, и поперёк.
reason-away-from-edge-tip = Совет: когда кораблям нельзя касаться, они жмутся к краям, поэтому ищите и там.
reason-left-wounded-tip = Совет: ранили корабль — стреляйте рядом, пока не добьёте.
reason-bunched-tip = Совет: разбрасывайте залп по полю, чтобы каждый выстрел проверял новый участок.
key-chosen = выбрано
key-better = лучше
key-first-choice = первый выбор
key-in-the-salvo = остальной залп
key-odds = Число — шанс найти корабль, в процентах.

review-story-daily = Охота дня { $date }: { $pairing }.
review-story = Игра ({ $rules }): { $pairing }.
review-assisted = В ней брали подсказки или отменяли ходы.
review-date = Сыграна { $date } в { $time }.
summary-you-no-shot = Вы не сделали ни одного выстрела.
summary-you-one-fair = Ваш единственный выстрел был неплох.
summary-you-one-wasted = Ваш единственный выстрел был почти бесполезен.
summary-you-none =
    { $shots ->
        [one] Вы сделали { $shots } выстрел, и почти все с толком.
        [few] Вы сделали { $shots } выстрела, и почти все с толком.
       *[many] Вы сделали { $shots } выстрелов, и почти все с толком.
    }
summary-you =
    { $shots ->
        [one] Вы сделали { $shots } выстрел, из них впустую — примерно { $wasted }.
        [few] Вы сделали { $shots } выстрела, из них впустую — примерно { $wasted }.
       *[many] Вы сделали { $shots } выстрелов, из них впустую — примерно { $wasted }.
    }
summary-no-shot = { $name }: ни одного выстрела.
summary-one-fair = { $name }: единственный выстрел был неплох.
summary-one-wasted = { $name }: единственный выстрел был почти бесполезен.
summary-none =
    { $shots ->
        [one] { $name }: { $shots } выстрел, и почти все с толком.
        [few] { $name }: { $shots } выстрела, и почти все с толком.
       *[many] { $name }: { $shots } выстрелов, и почти все с толком.
    }
summary =
    { $shots ->
        [one] { $name }: { $shots } выстрел, из них впустую — примерно { $wasted }.
        [few] { $name }: { $shots } выстрела, из них впустую — примерно { $wasted }.
       *[many] { $name }: { $shots } выстрелов, из них впустую — примерно { $wasted }.
    }
finding-good-luck = сберегло везение
finding-bad-luck = добавило невезение, тут никто не виноват
finding-usual-luck = везло как обычно
finding-par = Ориентир
finding-par-words = столько в среднем нужно компьютеру на сложном уровне
finding-wasted = Впустую
finding-wasted-words = добавил выбор клеток похуже, чем у него
finding-luck = Удача
finding-unfinished = Недоиграно
finding-unfinished-words = не хватило, когда игра закончилась
finding-fired = Итого
finding-fired-words = сумма строк выше
finding-habit = Привычка
finding-habit-words = отняла привычка { $habit }
finding-skill-sharp = выстрелов с толком: не хуже компьютера на сложном уровне
finding-skill-strong = выстрелов с толком: сильная, продуманная стрельба
finding-skill-sound = выстрелов с толком: уверенная стрельба
finding-skill-promising = выстрелов с толком: есть хорошие задумки
finding-skill-beginning = выстрелов с толком: есть куда расти
finding-skill = Навык
hiding-same = флот держится столько же, сколько случайный.
hiding-longer = на столько флот держится дольше случайного.
hiding-sooner = на столько флот тонет раньше случайного.
hiding-touches = Быстрее всего, с учётом размера, находят { $ship-accusative }: вплотную стоит { $other-nominative }.
hiding-middle = Быстрее всего, с учётом размера, находят { $ship-accusative } в середине поля.
hiding-easiest = Быстрее всего, с учётом размера, находят { $ship-accusative }.
hiding-hardest = Дольше всех прячется { $ship-nominative }.
finding-hiding = Маскировка
caveat-salvo = Эти числа приблизительны: разбор настроен на одиночные выстрелы, а не на залпы.
caveat-rules = Эти числа приблизительны: разбор настроен на другие поля и флоты.
caveat-torpedoes =
    { $torpedoes ->
        [one] Числа оценивают охоту на весь флот, как если бы она продолжалась и после { $torpedoes } торпеды. Цена кораблей не учтена, но выстрел, который компьютер на сложном уровне сделал бы ради добычи, потерей не считается.
        [few] Числа оценивают охоту на весь флот, как если бы она продолжалась и после { $torpedoes } торпед. Цена кораблей не учтена, но выстрел, который компьютер на сложном уровне сделал бы ради добычи, потерей не считается.
       *[many] Числа оценивают охоту на весь флот, как если бы она продолжалась и после { $torpedoes } торпед. Цена кораблей не учтена, но выстрел, который компьютер на сложном уровне сделал бы ради добычи, потерей не считается.
    }
caveat-estimate = Выстрел оценивается по тому, что было известно до него, а не по тому, попал ли он. Потери посчитаны приблизительно.
tally-best =
    { $shots ->
        [one] { $shots } лучший
        [few] { $shots } лучших
       *[many] { $shots } лучших
    }
tally-good =
    { $shots ->
        [one] { $shots } хороший
        [few] { $shots } хороших
       *[many] { $shots } хороших
    }
tally-fair =
    { $shots ->
        [one] { $shots } неплохой
        [few] { $shots } неплохих
       *[many] { $shots } неплохих
    }
tally-mistakes =
    { $shots ->
        [one] { $shots } ошибка
        [few] { $shots } ошибки
       *[many] { $shots } ошибок
    }
tally-wasted = { $shots } без шансов
column-shot = Выстрел
column-cell = Клетка
column-chance = Шанс
column-better = Лучше
column-grade = Оценка
review-shots = Выстрелы: { $name }
shots-still-needed = Ещё нужно выстрелов
