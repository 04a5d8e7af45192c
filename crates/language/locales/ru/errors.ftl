error-name-taken = имя { $name } занято: заглавные и строчные буквы в именах не различаются
error-name-alike = это имя слишком похоже на занятое имя { $name }: выберите другое
error-name-blank = такого имени не видно: в нём должна быть буква или знак

error-reserved-name = это имя занято компьютером: выберите другое
error-not-human = компьютер нельзя переименовать, и за него нельзя играть из браузера
error-too-many-players =
    { $most ->
        [one] в этой игре может быть не больше { $most } игрока
        [few] в этой игре может быть не больше { $most } игроков
       *[many] в этой игре может быть не больше { $most } игроков
    }
error-too-few-players =
    { $needed ->
        [one] для начала игры нужен ровно { $needed } игрок, а сейчас их { $seated }
        [few] для начала игры нужно ровно { $needed } игрока, а сейчас их { $seated }
       *[many] для начала игры нужно ровно { $needed } игроков, а сейчас их { $seated }
    }
error-no-human = в игре нужен хотя бы 1 человек
error-same-player = у игроков должны быть разные имена
error-seat-taken = место рассчитано на 1 игрока, и оно уже занято
error-empty-seat = на этом месте нет игрока
error-grids = игрок защищает ровно 1 поле, а у этого их { $grids }
error-lone-fleet = в одиночной игре у игрока нет флота
error-other-rules = флот расставлен не по правилам этой игры
error-started = после начала игры менять игроков и корабли нельзя
error-not-started = игра ещё не началась
error-unfinished = игра { $id } не закончена, и до её конца корабли скрыты
error-id-taken = код { $id } уже занят другой игрой: удалите из записи строку id, чтобы добавить игру как новую
error-no-assistance = подсказки и отмена хода есть только в игре с компьютером и в одиночной игре
error-log-full =
    { $actions ->
        [one] после { $actions } действия в игре больше нельзя брать подсказки и отменять ходы
        [few] после { $actions } действий в игре больше нельзя брать подсказки и отменять ходы
       *[many] после { $actions } действий в игре больше нельзя брать подсказки и отменять ходы
    }

error-rules-name-taken = название «{ $name }» уже занято: назовите свои правила иначе
error-no-ships = во флоте нет кораблей: добавьте хотя бы один
error-ship-too-long = { $size }-палубный корабль не помещается на поле: увеличьте поле или уберите этот корабль

error-on-line = строка { $line }: { $cause }
error-unknown-level = есть такие уровни: { $levels }
error-name-empty = в имени нужен хотя бы один символ
error-name-too-long =
    { $most ->
        [one] в имени может быть не больше { $most } символа, а в этом их { $length }
        [few] в имени может быть не больше { $most } символов, а в этом их { $length }
       *[many] в имени может быть не больше { $most } символов, а в этом их { $length }
    }
error-name-control = в имени не должно быть управляющих символов, знаков смены направления письма и нетекстовых байтов
error-file-too-large = файл больше допустимого размера в 1 МиБ
error-file-not-text = это не простой текстовый файл: сохраните его в UTF-8
error-file-not-unicode = строка { $line } файла не в Юникоде: сохраните файл в UTF-8
error-place-off-board = { $ship-nominative } выйдет за край поля: у { $ship-gender ->
        [feminine] неё
       *[masculine] него
    } { $size } { $size ->
        [one] палуба
        [few] палубы
       *[many] палуб
    }
error-place-shape-off-board = { $ship-nominative } выйдет за край поля
error-place-wrong-shape = { $ship-nominative } другой формы: укажите { $ship-gender ->
        [feminine] её
       *[masculine] его
    } { $size } { $size ->
        [one] клетку
        [few] клетки
       *[many] клеток
    }
error-place-rigid = { $ship-accusative } нельзя согнуть
error-place-overlaps = { $ship-nominative } наедет на { $other-accusative }
error-place-touches = { $ship-nominative } заденет { $other-accusative }: кораблям нельзя касаться даже углами
error-place-alongside = { $ship-nominative } заденет { $other-accusative } бортом: кораблям можно касаться только углами
error-place-class-full = { $ship-nominative } уже на поле, а таких кораблей во флоте всего { $count }: можно только сдвинуть или убрать
error-place-not-placed =
    { $ship-gender ->
        [feminine] { $ship-nominative } ещё не на поле: сначала поставьте её
       *[masculine] { $ship-nominative } ещё не на поле: сначала поставьте его
    }
error-place-no-such-ship = такого корабля нет: во флоте есть { $ships }
error-place-no-room = { $ship-accusative } некуда поставить: сначала сдвиньте другой корабль
error-place-no-layout = уместить флот на поле не удалось
error-shot-off-board = { $cell } за краем поля: в нём { $rows } { $rows ->
        [one] строка
        [few] строки
       *[many] строк
    } и { $columns } { $columns ->
        [one] столбец
        [few] столбца
       *[many] столбцов
    }
error-shot-doubled = клетка { $cell } указана в залпе дважды
error-shot-unnamed = по этим правилам корабль называют при каждом попадании
error-shot-named = по этим правилам корабль называют, только когда он убит
error-shot-silent = по этим правилам корабль никогда не называют
error-shot-wreck = убитый корабль занимает клетку, в которой его добили, и клетки прежних попаданий
error-game-over = игра окончена
error-out-of-turn = сейчас не ваш ход
error-wrong-count =
    { $due ->
        [one] нужно сделать { $due } выстрел, а не { $given }
        [few] нужно сделать { $due } выстрела, а не { $given }
       *[many] нужно сделать { $due } выстрелов, а не { $given }
    }
error-nothing-to-undo = у вас нет хода, который можно отменить

error-not-a-board = по этим правилам такого поля быть не может

error-not-a-date = нужна дата вида 2027-01-31
error-no-such-game-id = такой игры нет
error-not-a-page = номер страницы — целое число, начиная с 1

error-rules-not-offered = таких правил здесь нет
error-rules-illegal = по таким правилам играть нельзя: { $cause }

error-other-player = это действие было для другого игрока, а на этом устройстве теперь играет { $name }, поэтому ничего не изменилось
error-no-player = это действие было для другого игрока, а на этом устройстве теперь никто не выбран, поэтому ничего не изменилось

error-invalid-state = сайт прислал позицию, невозможную по его правилам

error-nothing-here = по этому адресу ничего нет

cell-letter-latin = латинская
cell-letter-greek = греческая
cell-letter-cyrillic = кириллическая
file-letters-for-rows =
    { $needed ->
        [one] для { $needed } строки число букв в letters должно быть от { $needed } до { $most }, а не { $count }
        [few] для { $needed } строк число букв в letters должно быть от { $needed } до { $most }, а не { $count }
       *[many] для { $needed } строк число букв в letters должно быть от { $needed } до { $most }, а не { $count }
    }
file-letters-for-columns =
    { $needed ->
        [one] для { $needed } столбца число букв в letters должно быть от { $needed } до { $most }, а не { $count }
        [few] для { $needed } столбцов число букв в letters должно быть от { $needed } до { $most }, а не { $count }
       *[many] для { $needed } столбцов число букв в letters должно быть от { $needed } до { $most }, а не { $count }
    }
file-not-a-letter = в letters есть «{ $text }», а это не буква
file-letter-twice = буква { $text } встречается в letters дважды

cell-not-in-line = концы { $text } не лежат в одной строке или одном столбце
cell-alphabet-rows = буква { $letter } в «{ $text }» { $typed }, а для строки на этом поле нужна { $wanted }: { $range }
cell-alphabet-columns = буква { $letter } в «{ $text }» { $typed }, а для столбца на этом поле нужна { $wanted }: { $range }
cell-off-index = { $text } за краем поля: клетки идут от 0 до { $last }
cell-off-x = { $text } за краем поля: x бывает от 1 до { $last }
cell-off-y = { $text } за краем поля: y бывает от 1 до { $last }
cell-off-rows = { $text } за краем поля: строки идут { $range }
cell-off-columns = { $text } за краем поля: столбцы идут { $range }
cell-empty = ничего не введено: { $advice }
cell-unknown = «{ $text }» — не клетка: { $advice }
cell-type-index = введите одно число, например { $example }
cell-type-row-first = введите букву строки и номер столбца, например { $example }
cell-type-column-first = введите букву столбца и номер строки, например { $example }
cell-type-xy = введите x и y, например { $example }

board-too-many-rows =
    { $rows ->
        [one] на поле только { $rows } строка: другое поле задаёт --rules
        [few] на поле только { $rows } строки: другое поле задаёт --rules
       *[many] на поле только { $rows } строк: другое поле задаёт --rules
    }
board-row-length =
    { $columns ->
        [one] в строке должна быть { $columns } клетка, а в этой их { $cells }. Знаки: ~ не обстреляно, - мимо, x ранен, * убит
        [few] в строке должно быть { $columns } клетки, а в этой их { $cells }. Знаки: ~ не обстреляно, - мимо, x ранен, * убит
       *[many] в строке должно быть { $columns } клеток, а в этой их { $cells }. Знаки: ~ не обстреляно, - мимо, x ранен, * убит
    }
board-too-few-rows =
    { $rows ->
        [one] на поле { $rows } строка, а нарисовано только { $drawn }
        [few] на поле { $rows } строки, а нарисовано только { $drawn }
       *[many] на поле { $rows } строк, а нарисовано только { $drawn }
    }
board-ambiguous-ring = на поле без x и - непонятно, что значит o: отмечайте промах знаком -, а попадание знаком x

cell-range = от { $first } до { $last }
board-letters-columns = на этом поле буквы стоят у столбцов, а по правилам — у строк: возьмите правила с lettered = "columns" или уберите подписи
board-rows-from-zero = строки этого поля идут с 0, а в игре — { $rows }: исправьте подписи или уберите их
board-letters-rows = по этим правилам буквы стоят у столбцов, а не у строк
board-wrong-row = дальше должна идти строка { $expected }, а не { $heading }: в игре строки идут { $rows }, сверху вниз
board-mixed-headings = столбцы этого поля идут с 1, а строки — с 0: исправьте подписи или уберите их
board-wrong-columns = столбцы этого поля подписаны { $headings }, а в игре — от { $first } до { $last }: исправьте подписи или уберите их

log-which-cells = укажите клетки, например: мимо A3 A5
log-one-shot-a-line = пишите каждый выстрел с новой строки
log-miss-names-no-ship = при промахе корабль не называют
log-not-that-size =
    { $size ->
        [one] этот корабль занимает { $size } клетку подряд
        [few] этот корабль занимает { $size } клетки подряд
       *[many] этот корабль занимает { $size } клеток подряд
    }
log-no-such-shape = { $size }-палубных кораблей такой формы во флоте нет
log-no-such-size = { $size }-палубных кораблей во флоте нет
log-which-ship = это может быть и «{ $ship }», и «{ $other }»: допишите название

log-not-a-line = «{ $text }» — не выстрел и не строка поля: напишите клетку и «мимо», «ранил» или «убил», например «{ $example } мимо», либо рисуйте знаками ~ - x и *
log-repeated = по клетке { $cell } уже стреляли
log-miss-and-hit = клетка { $cell } не может быть сразу и промахом, и попаданием
log-none-afloat = кораблей «{ $ship }» на плаву не осталось
log-all-sunk = все корабли уже потоплены
log-on-another-wreck = клетку { $cell } занимает другой убитый корабль

log-not-a-shot = «{ $text }» — не выстрел: напишите клетку и «мимо», «ранил» или «убил», например «{ $example } мимо»
log-not-its-cells =
    { $size ->
        [one] корабль «{ $ship }» занимает { $size } клетку подряд
        [few] корабль «{ $ship }» занимает { $size } клетки подряд
       *[many] корабль «{ $ship }» занимает { $size } клеток подряд
    }
log-not-its-shape = корабль «{ $ship }» не бывает такой формы
log-unannounced = по этим правилам «убил» не говорят: отметьте клетки корабля как «ранил»
log-after-miss = после «мимо» ничего не пишут: комментарий начинайте со знака #
log-ship-needed = после «{ $word }» нужно название корабля: во флоте есть { $ships }
log-no-such-ship = корабля «{ $text }» нет: во флоте есть { $ships }

file-unparsed = { $detail }

file-fleet-size =
    { $most ->
        [one] всего в ships должно быть от 1 до { $most } корабля
        [few] всего в ships должно быть от 1 до { $most } кораблей
       *[many] всего в ships должно быть от 1 до { $most } кораблей
    }
file-bad-ship-name = { $error }
file-in-named-ship = корабль «{ $name }»: { $error }
file-in-ship = в описании корабля: { $error }
file-ship-punctuation = в названии корабля не должно быть знаков # , : и ;
file-ship-twice = он указан дважды: число одинаковых кораблей задаёт count
file-no-size = нет size: укажите число клеток
file-shape-any-size = для shape = "any" значение size должно быть не больше { $most }, а не { $size }
file-shape-mark = в shape есть «{ $text }»: рисуйте корабль знаком #, а воду — точкой
file-shape-empty = в shape нет клеток: нарисуйте каждую знаком #
file-shape-pieces = фигура в shape распадается на части: соедините клетки сторонами или углами
file-shape-too-large = фигура в shape слишком велика: клеток может быть не больше { $most }, в пределах { $side }×{ $side }
file-shape-no-fit = фигура в shape не умещается на поле { $rows }×{ $columns }
file-shape-other-size = size равен { $size }, а клеток в shape — { $cells }: уберите size

file-no-fit = уместить флот на поле { $rows }×{ $columns } не удалось: увеличьте поле или возьмите меньше кораблей
file-bad-name = name: { $error }
file-lone-salvo = для turn = "salvo" нужны два игрока: в одиночной игре у игрока нет своих кораблей
file-shots-without-salvo = shots — это размер залпа: добавьте turn = "salvo" или ограничьте число выстрелов на всю игру через torpedoes
file-lone-last-turn = для last_turn нужны два игрока: в одиночной игре никто не стреляет в ответ
file-ship-shots-unused = shots у корабля действует, только если размер залпа не задан: укажите turn = "salvo" и оставьте shots только у кораблей
file-ship-shots-total = сумма shots у кораблей — { $shots }, а выстрелов в залпе может быть не больше { $most }
file-silent-wrecks = wrecks = "shown" выдаёт, что корабль убит, а named = "never" это скрывает: выберите что-то одно

file-out-of-range = значение { $field } должно быть от { $least } до { $most }, а не { $value }

sheet-bad-outcome = итог в этой строке — «{ $text }»: напишите «мимо», «ранил» или «убил»
sheet-no-cell = в этой строке нет клетки: напишите, по какой стреляли

sheet-missing-heading = среди заголовков нет «{ $missing }»: в журнале нужны клетка (cell) и итог (outcome)
sheet-open-quote = здесь открыта кавычка, которая нигде не закрыта
sheet-repeated-heading = у двух столбцов заголовок «{ $heading }»: оставьте один
sheet-comment-or-shot = с «{ $text }» может начинаться и комментарий, и выстрел: уберите знак # или поставьте после него пробел

error-not-signed-in = сначала выберите имя
error-name-taken-elsewhere = { $clash } Если это вы, выберите «Добавить устройство» там, где уже играете, и откройте полученную ссылку здесь
error-device-full = на этом устройстве слишком много игроков: сначала уберите одного
error-no-such-player = игрока с именем «{ $name }» нет
error-player-has-games = игрока { $name } нельзя удалить, пока есть игры с его участием, а их { $games }. Сначала удалите эти игры
error-player-seated = игрока { $name } нельзя удалить: за ним место в игре, которая скоро начнётся
error-computer-stays = компьютер есть в каждой лиге, удалить его нельзя
error-already-challenged = вы уже бросили вызов игроку { $name }: эта игра есть в вашем списке
error-too-many-challenges = игрока { $name } ждёт слишком много вызовов: лучше отправьте ссылку
error-too-many-rule-sets =
    { $most ->
        [one] можно хранить не больше { $most } набора правил: сохраните эти в файл или удалите другие
        [few] можно хранить не больше { $most } наборов правил: сохраните эти в файл или удалите другие
       *[many] можно хранить не больше { $most } наборов правил: сохраните эти в файл или удалите другие
    }
error-no-such-game = такой игры нет: возможно, её отменили или удалили, либо приглашение истекло
error-unknown-id = игры «{ $id }» нет: см. `battleship games list`
error-ambiguous-id = с «{ $id }» начинаются коды нескольких игр: введите больше знаков
error-unseated = у вас больше нет места в этой игре
error-not-removable = здесь можно удалить только свою игру без других людей, если она не идёт в таблицу и это не охота дня
error-record-has-no-human = в лигу принимаются только игры с участием человека, но `battleship review` разберёт и такую запись
error-not-creditable = игру нельзя засчитать игроку «{ $name }»: { $clash }
error-banned = { $name } больше не может играть на этом сайте

error-moved-on = игра { $id } ушла вперёд в другом окне
error-only-removable = игру { $id } не удаётся прочитать ({ $cause }): её можно только удалить

error-unknown-ship = корабля «{ $name }» нет
error-fleet-lacks = во флоте отсутствует { $ship-nominative }

record-shot-needs-player = выстрел начинается с номера игрока, например: 1 B3 miss
record-wrong-answer = по расстановке выходит «{ $answer }», а записан другой ответ
record-short-salvo =
    { $due ->
        [one] этот залп должен состоять из { $due } выстрела, а в нём их { $shots }
        [few] этот залп должен состоять из { $due } выстрелов, а в нём их { $shots }
       *[many] этот залп должен состоять из { $due } выстрелов, а в нём их { $shots }
    }

record-bad-header = в строке «{ $key }» ожидается { $wanted }
record-unknown-header = непонятный заголовок «{ $shown }»: допустимы { $headers }
record-repeated-header = заголовок «{ $key }» уже был в строке { $earlier }
record-too-new = эта версия battleship читает записи не новее версии { $version }: обновите программу
record-no-start = запись должна начинаться с «battleship record 1»

record-second = здесь начинается вторая запись: оставьте одну игру или импортируйте все
record-wanted-yes-or-no = yes или no
record-wanted-id = код из букв, цифр и дефисов, не длиннее 64 знаков
record-wanted-rules = название встроенных правил; другие правила задаются строками «rule»
record-no-rules = в записи нет строки «rules»
record-wanted-level = уровень, например hard
record-no-line = в записи нет строки «{ $key }»
record-lone-fleet = в одиночной игре у игрока нет флота: спрятанный флот — это fleet 2
record-no-fleet = в записи нет «fleet { $number }»
record-not-the-daily = в охоте за { $date } другие правила или другой флот
record-not-a-ship = «{ $text }» — не корабль: напишите название, клетку и направление, например: Carrier B3 across
record-wanted-time = время, например 2027-01-31T18:30:00Z
record-ends-early = игра кончается раньше, чем начинается
record-cut-short = запись обрывается до конца игры
record-wrong-result = по выстрелам выходит результат { $played }
record-wanted-date = дата, например 2027-01-31
record-wanted-seat = 1 или 2
record-wanted-seats = 1, 2 или оба номера

error-no-free-seat = это место уже занято
error-already-ready = ваш флот уже готов: чтобы изменить его, сначала отмените готовность
error-ships-missing =
    { $fleet ->
        [one] для начала игры на поле должен стоять весь флот ({ $fleet } корабль). Осталось поставить: { $ships }
        [few] для начала игры на поле должен стоять весь флот ({ $fleet } корабля). Осталось поставить: { $ships }
       *[many] для начала игры на поле должен стоять весь флот ({ $fleet } кораблей). Осталось поставить: { $ships }
    }
error-no-last-fleet = у вас нет прошлой расстановки по этим правилам
error-stale = игра ушла вперёд, поэтому этот ход не сделан
error-hint-out-of-turn = подсказку можно взять только в свой ход
error-too-soon-to-claim = время соперника ещё не вышло
error-hosts-seat = место создателя игры освободить нельзя: уйдите из игры или отмените её
error-not-over = эта игра ещё не закончена
error-too-many-undone = в этой игре больше нельзя отменять ходы
error-nobody-to-tell = фразу можно отправить только человеку, который играет на другом устройстве

error-no-seat = у вас нет места в этой игре

error-anyone-needs = для игры со случайным соперником нужны сайт и встроенные правила для двоих
