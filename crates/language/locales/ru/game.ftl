editor-group-board = Поле
editor-group-fleet = Флот
editor-group-play = Игра
editor-group-labels = Разметка

editor-class = { $ship }, { $size } кл.
editor-size = { $size }-палубные
editor-shaped-class = { $ship }, { $size } кл.
editor-shaped-size = { $size }-палубные
editor-shape = форма
editor-straight = прямая
editor-drawn = свой рисунок
editor-ship-shots = выстрелов у каждого
editor-none = нет
editor-worth = цена каждого
editor-copy-name = { $name }+

editor-touching-yes = можно
editor-touching-corners = только углами
editor-touching-never = нельзя
editor-rows = Строки
editor-columns = Столбцы
editor-touching = Ставить вплотную
editor-players-one = один, охота
editor-players-two = двое
editor-named-when-sunk = когда он убит
editor-named-when-hit = при попадании
editor-named-never = никогда
editor-wrecks-hidden = не виден
editor-wrecks-shown = виден
editor-torpedoes-none = сколько угодно
editor-players = Игроки
editor-named = Корабль называют
editor-wrecks = Убитый корабль
editor-torpedoes = Всего выстрелов
editor-turn-single = один выстрел
editor-turn-until-miss = огонь до промаха
editor-turn-second = попал — ещё один
editor-turn-salvo = залп
editor-turn = За один ход
editor-shots-each = по числу кораблей
editor-shots = Выстрелов в залпе
editor-last-turn-no = нет
editor-last-turn-yes = да, ради ничьей
editor-last-turn = Ответный ход
editor-cell-index = число (только строчный режим)
editor-cell-letters = буква и число
editor-cell-xy = x и y
editor-cell = Клетка — это
editor-lettered-rows = у строк
editor-lettered-columns = у столбцов
editor-latin = латиница
editor-latin-without-i = латиница без I
editor-cyrillic = кириллица
editor-greek = греческий
editor-lettered = Буквы стоят
editor-alphabet = Алфавит

advice-shot-estimated = { $cell } (по оценке, { $chance })
advice-shot-rough = { $cell } (примерно { $chance })
advice-all-sunk = Все корабли потоплены.
advice-best-shot = Лучший выстрел: { $shot }.
advice-best-salvo = Лучший залп: { $shots }.
advice-one-layout = Точный расчёт: возможна только 1 расстановка.
advice-layouts = Точный расчёт. Возможных расстановок: { $layouts }.
advice-sampled =
    { $points ->
        [one] Оценка по части расстановок, с точностью до { $points } пункта.
        [few] Оценка по части расстановок, с точностью до { $points } пунктов.
       *[many] Оценка по части расстановок, с точностью до { $points } пунктов.
    }
advice-rough =
    { $points ->
        [one] Грубая оценка: ошибка в клетке может доходить до { $points } пункта.
        [few] Грубая оценка: ошибка в клетке может доходить до { $points } пунктов.
       *[many] Грубая оценка: ошибка в клетке может доходить до { $points } пунктов.
    }
advice-very-rough = Грубая оценка, ошибка может быть большой: подходящих расстановок нашлось слишком мало, а может, их и нет.
advice-played-out = На { $likeliest } шанс выше ({ $chance }), но если доиграть все расстановки до конца, с { $best } промахов будет меньше.
advice-value = На { $likeliest } шанс выше ({ $chance }), но с { $best } оставшиеся торпеды должны принести больше добычи.
advice-searches-first = На { $likeliest } шанс выше ({ $chance }), но раненый корабль никуда не денется, а на { $best } может найтись другой.
advice-seeks-shortest = На { $likeliest } шанс выше ({ $chance }), но { $best } скорее поможет найти { $size }-палубный корабль, а его искать дольше всего.
advice-leaves-less = На { $likeliest } шанс выше ({ $chance }), но после { $best } искать останется меньше, даже при промахе.
afloat-none = На плаву: никого.
afloat = На плаву: { $ships }.
afloat-or-sunk = На плаву или потоплены: { $ships }.
afloat-by-length = На плаву, по длине: { $sizes }.
impossible = таких ответов не даст ни одна расстановка
impossible-at = таких ответов не даст ни одна расстановка: проверьте { $cells }
impossible-at-many = таких ответов не даст ни одна расстановка: проверьте { $cells } и ещё { $more }
impossible-unplaced = { $cause }. Если убитый корабль только назван, все его клетки должны быть отмечены как «ранил», а не «убил»

daily-first-counts = В зачёт идёт только первая попытка. Если взять подсказку, отменить ход или сдаться, она сгорит.
daily-had-help = Первая попытка была с подсказками, поэтому результата за этот день нет. Следующие попытки — тренировка.
daily-late = Эта охота начата не в свой день, поэтому серию она не продлит. Следующие попытки — тренировка.
daily-is-result = Это результат вашей первой попытки. Остальные — тренировка.
daily-legend = Каждый значок — выстрел: { $sound } хороший, { $fair } неплохой, { $mistake } ошибка. Где стоят корабли, по ним не узнать.
daily-share-title = Морской бой: охота дня { $date }
daily-share-sank =
    { $shots ->
        [one] Флот потоплен за { $shots } выстрел, из них впустую — примерно { $wasted }.
        [few] Флот потоплен за { $shots } выстрела, из них впустую — примерно { $wasted }.
       *[many] Флот потоплен за { $shots } выстрелов, из них впустую — примерно { $wasted }.
    }
daily-share-gave-up =
    { $shots ->
        [one] Охота брошена после { $shots } выстрела, из них впустую — примерно { $wasted }.
        [few] Охота брошена после { $shots } выстрелов, из них впустую — примерно { $wasted }.
       *[many] Охота брошена после { $shots } выстрелов, из них впустую — примерно { $wasted }.
    }
daily-streak =
    { $days ->
        [one] Серия: { $days } день.
        [few] Серия: { $days } дня.
       *[many] Серия: { $days } дней.
    }
daily-no-streak = Серии у вас пока нет. Потопите флот, чтобы её начать.
daily-streak-at-stake =
    { $days ->
        [one] Ваша серия — { $days } день. Потопите флот, чтобы её продлить.
        [few] Ваша серия — { $days } дня. Потопите флот, чтобы её продлить.
       *[many] Ваша серия — { $days } дней. Потопите флот, чтобы её продлить.
    }
count-shots =
    { $shots ->
        [one] { $shots } выстрел
        [few] { $shots } выстрела
        [many] { $shots } выстрелов
       *[other] { $shots } выстрела
    }
daily-still-hunting = ещё охотится
daily-gave-up = охота брошена
daily-assisted = с подсказками
daily-everyone = Первые попытки игроков
column-player = Игрок
column-result = Итог
daily-try-practice = охота за { $date }, тренировка
daily-try-assisted = охота за { $date }, с подсказками и без зачёта
daily-try-counts = охота за { $date }, зачётная попытка

result-unfinished = Игра не закончена.
result-called-off = Игра отменена.
result-hunt-won = Вы потопили флот!
result-hunt-lost = Флот ушёл.
result-tie = Ничья!
result-you-win = Вы победили!
result-you-win-on-time = Вы победили по времени!
result-wins = Побеждает { $name }!
result-wins-on-time = { $name } побеждает по времени!
result-hunt-won-by = { $name } топит весь флот.
result-points-yours = вы — { $points }
result-points-theirs = { $name } — { $points }
result-points = Очки: { $points }.
result-assisted = Игра шла с подсказками, поэтому в таблицу не идёт.
result-daily = Охота дня одна на всех, поэтому в таблицу не идёт.
result-bot = Игра с ботом в таблицу не идёт.
result-seeded = Случайность в игре была задана заранее, поэтому в таблицу она не идёт.
result-value-yours = вы — { $value }
result-value-theirs = { $name } — { $value }
result-barely-begun = Она едва началась, поэтому никому не засчитана.
result-you-timed-out = Вы проиграли по времени.
result-timed-out = { $name } проигрывает по времени.
result-forfeit = Бот { $name } дал сбой или нарушил протокол, ему засчитано поражение.
result-you-resigned = Вы сдались.
result-resigned = { $name } сдаётся.
result-no-torpedoes = Торпеды кончились.
result-by-value = Торпеды кончились. Добыча: { $first }, { $second }.
result-both-sank = Оба флота потоплены в одном раунде.
result-you-sank =
    { $shots ->
        [one] Вы потопили весь флот за { $shots } выстрел, меткость — { $accuracy }.
        [few] Вы потопили весь флот за { $shots } выстрела, меткость — { $accuracy }.
       *[many] Вы потопили весь флот за { $shots } выстрелов, меткость — { $accuracy }.
    }
result-sank-yours =
    { $shots ->
        [one] { $name } топит весь ваш флот за { $shots } выстрел, меткость — { $accuracy }.
        [few] { $name } топит весь ваш флот за { $shots } выстрела, меткость — { $accuracy }.
       *[many] { $name } топит весь ваш флот за { $shots } выстрелов, меткость — { $accuracy }.
    }
result-sank =
    { $shots ->
        [one] { $name } топит весь флот за { $shots } выстрел, меткость — { $accuracy }.
        [few] { $name } топит весь флот за { $shots } выстрела, меткость — { $accuracy }.
       *[many] { $name } топит весь флот за { $shots } выстрелов, меткость — { $accuracy }.
    }
result-you-fired =
    { $shots ->
        [one] Вы сделали { $shots } выстрел, меткость — { $accuracy }.
        [few] Вы сделали { $shots } выстрела, меткость — { $accuracy }.
       *[many] Вы сделали { $shots } выстрелов, меткость — { $accuracy }.
    }
game-times = Начало: { $started }, конец: { $ended }.
game-started = Начало: { $started }, игра ещё идёт.
score-level = Счёт равный: { $score }
score-you-lead = Вы ведёте { $score }
score-leads = { $name } ведёт { $score }
best-score =
    { $shots ->
        [one] Ваш рекорд: { $shots } выстрел.
        [few] Ваш рекорд: { $shots } выстрела.
       *[many] Ваш рекорд: { $shots } выстрелов.
    }
best-score-none = Рекорда у вас пока нет.

standings-none = В турнирной таблице пока нет ни одной законченной игры.
column-fewest-shots = Рекорд
column-games = Игры
column-accuracy = Меткость
column-won = Поб.
column-tied = Нич.
column-lost = Пор.
column-points = Очки
column-against-computer = С компьютером (В-Н-П)
standings-head-to-head = Личные встречи
column-players = Игроки
listed-unfinished = не закончена
listed-called-off = отменена
listed-hunt-won = победа
listed-hunt-lost = поражение
listed-won-on-time = победа по времени: { $winner }
listed-won = победа: { $winner }
listed-tie = ничья
listed-assisted = { $result }, с подсказками
column-started = Начало
column-rules = Правила
column-shots = Выстр.
imported =
    { $games ->
        [one] Добавлена { $games } игра. Игроки: { $people }.
        [few] Добавлены { $games } игры. Игроки: { $people }.
       *[many] Добавлено { $games } игр. Игроки: { $people }.
    }
imported-already =
    { $games ->
        [one] { $games } игра здесь уже была.
        [few] { $games } игры здесь уже были.
       *[many] { $games } игр здесь уже было.
    }
column-rating = Рейтинг

ships-several = { $count } x { $ship }
game-name = Морской бой

placing-status-by-name = { $name }, расставьте корабли
placing-status = Расставьте корабли
placing-awaits-answer = Ждём, когда { $name } ответит
placing-awaits = Ждём соперника: { $name }
placing-awaits-friend = Ждём друга
placing-across = { $ship } от { $cell } вправо
placing-down = { $ship } от { $cell } вниз
placing-on = { $ship } на { $cells }
placing-not-placed = { $ship } ещё не на поле.
placing-lies-across = { $ship } ({ $measures }) стоит от { $cell } вправо.
placing-lies-down = { $ship } ({ $measures }) стоит от { $cell } вниз.
placing-lies-on = { $ship } ({ $measures }) стоит на { $cells }.
placing-awaits-anyone = Ждём соперника

second-player = Игрок 2
the-enemy = Противник
versus = { $first } — { $second }
assistance-warning-daily = Попытка дня сгорит: с подсказками результат не засчитывается, а следующие попытки — тренировка.
assistance-warning = Это будет игра с подсказками: она останется в истории, но в таблицу не пойдёт.
call-off-question = Отменить игру? Она едва началась и никому не будет засчитана.
resign-question-daily = Сдаться и увидеть флот? Попытка дня сгорит, а следующие будут тренировкой.
resign-question-by-name = { $name }, сдаётесь? Это будет поражение.
resign-question = Сдаётесь? Это будет поражение.
turn-shot = Выстрел { $number }
turn-yours = Ваш ход
turn-theirs = Ходит { $name }
turn-last = { $whose }, последний шанс на ничью
turn-salvo =
    { $shots ->
        [one] { $whose }: залп из { $shots } выстрела
        [few] { $whose }: залп из { $shots } выстрелов
       *[many] { $whose }: залп из { $shots } выстрелов
    }
turn-earned = { $whose }: за попадание ещё выстрел
mark-water = не обстреляно
mark-empty = точно пусто
mark-miss = мимо
mark-hit = ранен
mark-sunk = убит
answer-miss = мимо
answer-hit = ранил
answer-sank = убил
answer-hit-ship = ранил { $ship-accusative }
answer-sank-ship = убил { $ship-accusative }
answer-with-wreck = { $answer } (от { $first } до { $last })
answer-with-cells = { $answer } ({ $cells })
answer-sank-yours =
    { $ship-gender ->
        [feminine] убил вашу { $ship-accusative }
       *[masculine] убил ваш { $ship-accusative }
    }
answer-hit-yours =
    { $ship-gender ->
        [feminine] ранил вашу { $ship-accusative }
       *[masculine] ранил ваш { $ship-accusative }
    }
shot-answered = { $cell }: { $answer }
shots-yours = Вы стреляете по { $shots }
shots-theirs = { $name } стреляет по { $shots }
salvo-all-missed = всё мимо
salvo-missed = { $misses } мимо
salvo-yours =
    { $shots ->
        [one] Вы делаете { $shots } выстрел: { $answers }
        [few] Вы делаете { $shots } выстрела: { $answers }
       *[many] Вы делаете { $shots } выстрелов: { $answers }
    }
salvo-theirs =
    { $shots ->
        [one] { $name } делает { $shots } выстрел: { $answers }
        [few] { $name } делает { $shots } выстрела: { $answers }
       *[many] { $name } делает { $shots } выстрелов: { $answers }
    }
call-wreck =
    { $ship-gender ->
        [feminine] { $owner } теряет { $ship-accusative }: она стояла от { $first } до { $last }
       *[masculine] { $owner } теряет { $ship-accusative }: он стоял от { $first } до { $last }
    }
call-wreck-cells =
    { $ship-gender ->
        [feminine] { $owner } теряет { $ship-accusative }: она стояла на { $cells }
       *[masculine] { $owner } теряет { $ship-accusative }: он стоял на { $cells }
    }
call-sinks = { $owner } теряет { $ship-accusative }
call-is-hit =
    { $ship-gender ->
        [feminine] { $owner } получает пробоину: ранена { $ship-nominative }
       *[masculine] { $owner } получает пробоину: ранен { $ship-nominative }
    }
call-aim = { $name } стреляет по { $cell }.
call-miss = Мимо!
call-hit = Ранил!
call-sunk = Убил!
undone = Вы отменили свой последний ход.
news-first = Начинает { $name }.
news-none = Выстрелов не было.
news-choose-cell = Выберите клетку на поле противника.
news-choose-cells =
    { $due ->
        [one] Выберите { $due } клетку на поле противника.
        [few] Выберите { $due } клетки на поле противника.
       *[many] Выберите { $due } клеток на поле противника.
    }
round = Раунд { $round }, { $thrower }: { $shots }.
supplies-valued =
    { $torpedoes ->
        [one] осталась { $torpedoes } торпеда, добыча { $value }
        [few] осталось { $torpedoes } торпеды, добыча { $value }
       *[many] осталось { $torpedoes } торпед, добыча { $value }
    }
supplies =
    { $torpedoes ->
        [one] осталась { $torpedoes } торпеда
        [few] осталось { $torpedoes } торпеды
       *[many] осталось { $torpedoes } торпед
    }
stock-you = Вы
stock-enemy = Противник
stock-valued =
    { $torpedoes ->
        [one] { $whose }: { $torpedoes } торпеда, добыча { $value }
        [few] { $whose }: { $torpedoes } торпеды, добыча { $value }
       *[many] { $whose }: { $torpedoes } торпед, добыча { $value }
    }
stock =
    { $torpedoes ->
        [one] { $whose }: ещё { $torpedoes } торпеда
        [few] { $whose }: ещё { $torpedoes } торпеды
       *[many] { $whose }: ещё { $torpedoes } торпед
    }
fleet-ships = { $name }, корабли: { $ships }.
fleet-ship-sunk =
    { $ship-gender ->
        [feminine] { $ship } ({ $measures }) убита
       *[masculine] { $ship } ({ $measures }) убит
    }
fleet-ship-afloat = { $ship } ({ $measures }) на плаву
fleet-ship-hit =
    { $hits ->
        [one] { $ship } ({ $measures }) на плаву с { $hits } пробоиной
        [few] { $ship } ({ $measures }) на плаву с { $hits } пробоинами
       *[many] { $ship } ({ $measures }) на плаву с { $hits } пробоинами
    }
your-fleet = Ваш флот
fleet-of = Флот: { $name }
waters-of = Поле: { $name }
rules-of = Правила: { $rules }
verdict-won = Победа
verdict-tied = Ничья
verdict-lost = Поражение

leave-call-off = Отменить игру
leave-seat = Уступить место
leave-seat-question = Уступить место? Его сможет занять кто-то другой.
leave-game-question = Отменить эту игру?
leave-rematch-question = Отменить реванш? Общий счёт сохранится до следующего раза.
leave-both-question = Отменить игру для вас обоих? Ссылка на неё перестанет работать.
pace-days =
    { $days ->
        [one] { $days } день на ход
        [few] { $days } дня на ход
       *[many] { $days } дней на ход
    }
pace-hours =
    { $hours ->
        [one] { $hours } час на ход
        [few] { $hours } часа на ход
       *[many] { $hours } часов на ход
    }
pace-minutes =
    { $minutes ->
        [one] { $minutes } минута на ход
        [few] { $minutes } минуты на ход
       *[many] { $minutes } минут на ход
    }
pace-seconds =
    { $seconds ->
        [one] { $seconds } секунда на ход
        [few] { $seconds } секунды на ход
       *[many] { $seconds } секунд на ход
    }
pace-usual = обычное время на ход
pace-minute-summary = быстрая игра
pace-usual-summary = за один раз
pace-days-summary = заходите, когда удобно
count-hours =
    { $hours ->
        [one] { $hours } час
        [few] { $hours } часа
       *[many] { $hours } часов
    }
count-days =
    { $days ->
        [one] { $days } день
        [few] { $days } дня
       *[many] { $days } дней
    }
clock-yours = Ваше время
clock-theirs = Время: { $name }
clock-you-are-out = Ваше время вышло. Пока вы не сделали ход, { $opponent } может завершить игру.
clock-they-are-out = У игрока { $opponent } вышло время. Можно и подождать ещё.
clock-brief-you-are-out = ваше время вышло
clock-brief-they-are-out = время соперника вышло
count-minutes =
    { $minutes ->
        [one] { $minutes } минута
        [few] { $minutes } минуты
       *[many] { $minutes } минут
    }
clock-brief-yours = у вас примерно { $left }
clock-brief-theirs = у соперника примерно { $left }
vacancy-declined = { $who } отказывается; ссылка свободна
vacancy-out-of-time = { $who } не успевает; ссылка свободна
vacancy-left = { $who } уходит; ссылка свободна
send-this-link = Отправьте другу ссылку: { $link }
presence-invited = { $name }: приглашение отправлено.
presence-here = { $name } в сети.
presence-away = { $name } не в сети.
notice-rematch = { $name } предлагает реванш.
notice-left = { $who } уходит. Ссылку можно дать другому.
notice-declined = { $who } отказывается. Ссылку можно дать другому.
notice-seat-free = { $who } больше не занимает место. Ссылку можно дать другому.
farewell-called-off = { $who } отменяет игру.
farewell-expired = Игра, созданная игроком { $who }, не началась вовремя и отменена.
farewell-withdrew = { $who } выходит из реванша.
farewell-declined = { $who } отказывается от реванша.
farewell-out-of-time = Реванш отменён: у игрока { $who } вышло время.
lost-invitation-expired = Ваше приглашение в игру ({ $rules }) истекло: она не началась вовремя.
lost-invitation = Ваше приглашение в игру ({ $rules }) отменено до её начала.
lost-game-out-of-time = Ваша игра ({ $rules }, соперник — { $name }) не состоится: ваше время вышло до первого выстрела, и место освободили.
lost-game-expired = Ваша игра ({ $rules }, соперник — { $name }) отменена: она не началась вовремя.
lost-game-declined = Ваша игра ({ $rules }, соперник — { $name }) не состоится: реванш отклонён.
lost-game-called-off = Ваша игра ({ $rules }, соперник — { $name }) отменена до начала.
unseated-out-of-time = Ваше время вышло до первого выстрела, поэтому место освободили.
unseated-declined = Вы отказались от этой игры.
unseated-left = Вы ушли из этой игры.
farewell-away = Поиск соперника остановлен: игрока { $who } не было в сети. Начните новый.

measures-long =
    { $size ->
        [one] { $size } палуба
        [few] { $size } палубы
       *[many] { $size } палуб
    }
measures-worth = цена { $value }
measures-shaped =
    { $size ->
        [one] { $size } палуба, { $shape }
        [few] { $size } палубы, { $shape }
       *[many] { $size } палуб, { $shape }
    }
measures-shots =
    { $shots ->
        [one] { $shots } выстрел
        [few] { $shots } выстрела
       *[many] { $shots } выстрелов
    }
shape-any = любая форма
shape-corner = уголок
shape-v = буква V
shape-square = квадрат
shape-l = буква Г
shape-zigzag = зигзаг
shape-short-t = короткая Т
shape-t = буква Т
shape-cross = крест
shape-like = по образцу { $cells }
trait-torpedoes =
    { $torpedoes ->
        [one] { $torpedoes } торпеда
        [few] { $torpedoes } торпеды
       *[many] { $torpedoes } торпед
    }
trait-alone = охота на флот в одиночку
trait-corners = касание только углами
trait-apart = без касаний
trait-second-shot = за попадание второй выстрел
trait-until-miss = огонь до промаха
trait-fixed-salvo = залпы по { $shots }
trait-salvo = выстрел за каждый корабль
trait-ship-shots = у кораблей свои залпы
trait-shapes = фигурные корабли
trait-silent = «убил» не говорят
trait-named = раненых называют
trait-wrecks = убитые видны
trait-last-turn = ответный ход
trait-single = один выстрел за ход
rules-summary =
    { $ships ->
        [one] { $rows }x{ $columns }, { $ships } корабль: { $traits }
        [few] { $rows }x{ $columns }, { $ships } корабля: { $traits }
       *[many] { $rows }x{ $columns }, { $ships } кораблей: { $traits }
    }
rules-also-pigeon = По этим же правилам идёт игра 10x10 в Sea Battle из GamePigeon.
rules-pigeon = Это игра { $side }x{ $side } из Sea Battle в GamePigeon. На поле 10x10 там действуют правила «русские».
rules-board-alone = Флот спрятан на поле из { $rows } { $rows ->
        [one] строки
        [few] строк
       *[many] строк
    } и { $columns } { $columns ->
        [one] столбца
        [few] столбцов
       *[many] столбцов
    }.
rules-board = Каждый игрок прячет флот на поле из { $rows } { $rows ->
        [one] строки
        [few] строк
       *[many] строк
    } и { $columns } { $columns ->
        [one] столбца
        [few] столбцов
       *[many] столбцов
    }.
rules-may-touch = Корабли стоят по горизонтали или вертикали и могут касаться друг друга.
rules-corners = Корабли стоят по горизонтали или вертикали и могут касаться углами, но не бортами.
rules-apart = Корабли стоят по горизонтали или вертикали и не касаются друг друга даже углами.
rules-shapes-may-touch = Корабли можно поворачивать и зеркально отражать. Они могут касаться друг друга.
rules-shapes-corners = Корабли можно поворачивать и зеркально отражать. Они могут касаться углами, но не бортами.
rules-shapes-apart = Корабли можно поворачивать и зеркально отражать. Они не касаются друг друга даже углами.
rules-any-shape = Корабль любой формы может быть прямым или изогнутым, лишь бы его клетки соединялись сторонами.
rules-no-totals = Часто в ответ на залп называют только общий итог. Здесь так не играют: на каждый выстрел даётся свой ответ.
rules-wrecks = Убитый корабль показывается на поле.
rules-fleet = Флот: { $ships }.
rules-lettered-columns = Столбцы обозначены буквами { $letters }.
rules-lettered-rows = Строки обозначены буквами { $letters }.
rules-turn-alone = Стреляйте по одной клетке за раз.
rules-turn-single = Стреляйте по очереди, по одному выстрелу.
rules-turn-second = Стреляйте по очереди. За попадание даётся второй выстрел, но третьего не бывает.
rules-turn-until-miss = Стреляйте по очереди: ход длится до первого промаха.
rules-turn-fixed-salvo =
    { $shots ->
        [one] Стреляйте по очереди залпами из { $shots } выстрела. Все клетки выбираются заранее.
        [few] Стреляйте по очереди залпами из { $shots } выстрелов. Все клетки выбираются заранее.
       *[many] Стреляйте по очереди залпами из { $shots } выстрелов. Все клетки выбираются заранее.
    }
rules-turn-salvo = Стреляйте по очереди залпами: сколько у вас кораблей на плаву, столько и выстрелов. Все клетки выбираются заранее.
rules-turn-ship-shots = Стреляйте по очереди залпами: в залп входят выстрелы всех ваших кораблей на плаву. Все клетки выбираются заранее.
rules-named-when-sunk = Корабль называют, только когда он убит, а не когда ранен.
rules-named-when-hit = При каждом попадании называют, какой корабль задет.
rules-named-never = На все попадания ответ один: «убил» не говорят.
rules-named-never-salvo = На все попадания ответ один: «убил» не говорят, и потерю корабля выдаёт только поредевший залп.
rules-win-hunt-limited =
    { $torpedoes ->
        [one] Потопите все корабли. На это у вас { $torpedoes } торпеда.
        [few] Потопите все корабли. На это у вас { $torpedoes } торпеды.
       *[many] Потопите все корабли. На это у вас { $torpedoes } торпед.
    }
rules-win-hunt = Потопите все корабли, потратив как можно меньше выстрелов.
rules-win-by-value =
    { $torpedoes ->
        [one] У каждого игрока { $torpedoes } торпеда. Побеждает тот, кто потопит весь флот, а иначе — тот, у кого больше добыча, то есть общая цена убитых кораблей. Если поровну — ничья.
        [few] У каждого игрока { $torpedoes } торпеды. Побеждает тот, кто потопит весь флот, а иначе — тот, у кого больше добыча, то есть общая цена убитых кораблей. Если поровну — ничья.
       *[many] У каждого игрока { $torpedoes } торпед. Побеждает тот, кто потопит весь флот, а иначе — тот, у кого больше добыча, то есть общая цена убитых кораблей. Если поровну — ничья.
    }
rules-win = Побеждает тот, кто первым потопит чужой флот.
rules-last-turn = Если флот потопил тот, кто начинал, соперник получает ответный ход. Потопит и он — будет ничья.
rules-points-with-ties = За победу даётся 2 очка, за ничью — 1.
rules-points = За победу даётся 2 очка.
level-random-summary = стреляет куда попало
level-easy-summary = ищет наугад, а попав, бьёт вокруг
level-normal-summary = ищет по системе и добивает вдоль линии
level-hard-summary = учитывает все места, где могут стоять корабли
level-master-summary = хорошо прячется и изучает ваши привычки
labels-rules = как в правилах
labels-letters = буква и число, например B7
labels-xy = x и y, например (7, 2)
labels-index = одно число, например 16

situation-named-hit = { $cell } ({ $ship-nominative })
situation-no-hits = Раненых кораблей нет.
situation-hits = Нужно добить: { $hits }.
situation-yours = Вы сделали { $shots } { $shots ->
        [one] выстрел
        [few] выстрела
       *[many] выстрелов
    } и потопили { $sunk } из { $ships } { $ships ->
        [one] корабля
        [few] кораблей
       *[many] кораблей
    }.
situation-theirs = { $name }: { $shots } { $shots ->
        [one] выстрел
        [few] выстрела
       *[many] выстрелов
    }, потоплено { $sunk } из { $ships } { $ships ->
        [one] корабля
        [few] кораблей
       *[many] кораблей
    }.
situation-yours-silent = Ваших выстрелов: { $shots }. Попаданий: { $hits } из { $cells }.
situation-theirs-silent = { $name } — выстрелов: { $shots }. Попаданий: { $hits } из { $cells }.
situation-left = Осталось потопить: { $ships }.
situation-assisted = Игра идёт с подсказками.
situation-chance = { $cell } — { $chance }
situation-likeliest = Вероятнее всего: { $cells }.

already-fired-at = По этой клетке уже стреляли.
known-empty = Корабля там быть не может: он касался бы другого.
salvo-is-full = Залп набран. Стреляйте или выберите одну из его клеток, чтобы убрать её.

listed-awaits-friend = ждём друга
listed-place = расставьте корабли
listed-rematch = предложен реванш
listed-challenged = вам бросили вызов
listed-not-started = не начата
listed-awaits-answer = ждём ответа
listed-awaits-fleet = ждём флот соперника
listed-your-turn = ваш ход
listed-their-turn = ход соперника
listed-awaits-anyone = ждём соперника

guest = Гость

first-player = Игрок

anyone-seeker = 1 игрок ждёт соперника: { $rules }, { $pace }
anyone-terms = Это игра на рейтинг. Помешать игроку пользоваться советником нельзя, поэтому рейтинг держится на доверии.
anyone-nobody-yet = Пока никого нет. Можно подождать ещё или сыграть с компьютером, но не на рейтинг.
anyone-ratings = Рейтинги: { $ratings }. Знак «?» значит, что рейтинг предварительный.
say-hello = Привет!
say-good-luck = Удачи!
say-good-shot = Меткий выстрел!
say-thanks = Спасибо!
say-good-game = Хорошая игра!
said = { $name }: { $words }
