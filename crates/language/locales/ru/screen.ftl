screen-adviser-title = Советник · { $rules }
do-miss = мимо
do-hit = ранил
do-sunk = убил
do-erase = стереть
do-undo = отмена
do-clear = сброс
do-rules = правила
do-home = меню
screen-adviser-status = Стрелки — выбор клетки. Щелчок или Enter меняет отметку: мимо, ранил, убил.

screen-advice = Совет
screen-their-waters = Поле соперника · { $cell }
screen-counting = Считаем...
screen-salvo-size = + и - меняют залп (сейчас { $shots }).
screen-unplaced = Убиты, но неизвестно где:

screen-failed = Не получилось
screen-stopped = Игра остановилась
screen-not-saved = Не сохранено
screen-play-on = Играйте дальше. Попробуем сохранить при каждом выстреле и при выходе.
screen-too-small = Окно слишком мало: { $width }x{ $height }, а нужно { $least_width }x{ $least_height }. Увеличьте его или нажмите Ctrl-C, чтобы выйти. Ничего не пропадёт.

screen-aim-first = сначала выберите клетку: стрелками или вводом
screen-picked = выбрано: { $cells }
screen-aiming = прицел на { $cell }
screen-known-empty = там точно пусто

screen-daily-next = Нажмите d: итоги дня.
screen-practice = тренировка
screen-assisted = подсказки
screen-seeded = с --seed, не в зачёт
do-the-days-results = итоги дня
do-review = разбор
do-join-the-rematch = принять реванш
do-rematch = реванш
do-ships-and-rounds = флот и раунды
do-ships = флот
do-aim = цель
do-fire = огонь
do-pick = выбор
do-hint = совет
do-resign = сдаться
screen-sending = Снаряд уже летит…
screen-ask-resign = Сдаться?
screen-ask-undo = Отменить последний раунд?
screen-ask-hint = Показать подсказку: шансы всех клеток?

screen-afloat = На плаву { $afloat } из { $ships }:

screen-estimate = шансы приблизительны
screen-aims-here = { $name } целит сюда
screen-first-shot = Прицельтесь стрелками и нажмите Enter.
screen-log = Ходы

screen-odds-in-tenths = Цифра — шанс найти корабль, из десяти.
screen-odds-none = пусто
screen-odds-certain = точно

screen-daily-title = Охота дня { $date }
do-practise = тренировка
do-continue = продолжить
do-start = начать
do-scroll = листать
do-back = назад
screen-daily-ready = Спрятанный флот, один на всех. { $name }, готовы?

do-choose = выбор
screen-history-game = Игра { $id }: { $about }, { $result }
screen-no-games = Игр пока нет.
screen-latest-games = Последние игры

keyboard-enter = Enter
keyboard-escape = Esc
keyboard-tab = Tab
keyboard-space = Пробел
do-yes = да
do-no = нет

choice-by-link = { $rules }, с тем, кто откроет ссылку
choice-alone = { $rules }, играет { $name }
choice-against = { $rules }, соперник — { $name }
choice-computer = { $rules }, с компьютером ({ $level })
choice-two-people = { $rules }, играют { $first } и { $second }

menu-continue = Продолжить
menu-play = Играть
menu-new-game = Новая игра
menu-new-game-about = выбрать правила, соперника и имена
menu-daily = Охота дня
menu-daily-about = каждый день новый флот, один на всех
menu-standings = Таблица
menu-standings-about = победы, очки и рекорды
menu-history = История
menu-history-about = разбор прошлых игр
menu-progress = Успехи
menu-progress-about = стало ли меньше выстрелов впустую
menu-adviser = Советник
menu-adviser-about = лучший выстрел для игры на бумаге
menu-player = Игрок
menu-labels = Разметка
menu-language = Язык
menu-help = Помощь
menu-quit = Выход
do-open = открыть
do-new-game = новая игра
do-daily = охота
do-adviser = советник
do-help = помощь
do-quit = выход
menu-playing-as = Играет { $name }
menu-status = battleship serve --share: по ссылке  ·  battleship --plain: строчный режим

do-language = язык
do-use-it = выбрать

new-game-rules = Правила
new-game-friend = друг
new-game-friend-about = по ссылке или по имени игрока
new-game-person = человек
new-game-person-about = друг за этой клавиатурой
new-game-opponent = Соперник
new-game-pace = Темп
new-game-challenge = Имя друга (пусто — ссылка)
new-game-first = Игрок 1
new-game-second = Игрок 2
do-next = далее
do-edit-rules = свои правила
do-forget = удалить
new-game-forget = Удалить «{ $name }»? Игры останутся.

site-asking = Ждём ответа сайта…
site-nothing-under-way = Начатых игр нет. Нажмите n, чтобы пригласить друга.
do-accept = принять
do-play = игра
do-decline = отказ
do-history = история
do-standings = таблица
do-progress = успехи
do-add-a-device = устройство
site-add-device = Добавить устройство
site-one-waiting = Вас ждёт друг.
site-several-waiting =
    { $games ->
        [one] Друзья ждут вас в { $games } игре.
        [few] Друзья ждут вас в { $games } играх.
       *[many] Друзья ждут вас в { $games } играх.
    }
site-your-games = Ваши игры
do-play-anyone = с кем угодно

do-who-plays = кто играет
who-title = Кто играет?
do-thats-me = это я
who-status = Под этим именем хранятся игры, серии и успехи.
who-name = Ваше имя
who-members = Уже играли здесь

do-copy-link = копировать
screen-placing-title = { $rules } · { $name } расставляет флот
do-show-my-fleet = показать флот
do-change-my-fleet = переставить
do-leave = уйти
do-move = сдвиг
do-turn = поворот
do-mirror = зеркало
do-bend = изгиб
do-drop = ставить
do-put-back = вернуть
do-ready = в бой
do-ship = судно
do-lift = взять
do-shuffle = наугад
do-last = прошлый
screen-copied = Скопировано, если терминал это позволяет. Ссылка выведется и при выходе.
screen-placing-with-last = Enter — в бой. Корабли можно перетаскивать, а u вернёт прошлую расстановку.
screen-placing = Enter — в бой. Корабли можно перетаскивать, а правым щелчком — поворачивать.
screen-shaped = { $size } кл.
do-play-computer = с компьютером

screen-ships = Корабли
screen-hand-over = Клавиатуру берёт { $name }.
screen-look-away = { $name }, отвернитесь.
screen-secret = Расстановка — секрет

do-call-off = отменить игру
do-claim = забрать победу
do-free-their-seat = освободить место

screen-progress-title = Успехи · { $name }
do-other-rules = другие правила
screen-measuring-games = Разбираем последние игры...
screen-lately = Недавно

screen-the-game = Игра
screen-review = Разбор
do-step = шаг
do-costly = худшие
do-try-again = переиграть
do-odds = шансы
do-fleet = флот
do-list = ходы
do-sums = итоги
do-side = игрок
screen-measuring = Оцениваем выстрелы: { $percent }%
screen-nothing-wasted = Ни одного выстрела впустую.
screen-costliest = Худшие выстрелы: { $shots }.
screen-rough = Числа приблизительны: m — почему.

screen-retry-title = Переиграйте · { $number } из { $count }
do-try = огонь
do-show-me = ответ
do-done = готово
screen-retry = Переиграйте

screen-key = Знаки
screen-at-the-end = В конце игры
screen-review-next = Нажмите t, чтобы переиграть худшие выстрелы, или →, чтобы листать ходы.
screen-step = { $shot } из { $shots }

screen-unplayable = по этим правилам пока нельзя играть: причина указана над ними
screen-rules-saved = Сохранено. Играть: battleship --rules { $file }
screen-own-rules = Свои правила
do-use-them = выбрать
do-cancel = отмена
do-change = изменить
do-save-as-a-file = сохранить в файл
do-draw = рисовать
do-ship-or-water = палуба или вода
do-stop-drawing = готово
screen-fitting = Пробуем уместить флот...

screen-rules-name = Название
screen-rules-change = Изменить
screen-rules-in-words = Правила

keyboard-type = Введите
do-a-name = имя

screen-help =
    Найдите и потопите спрятанный флот раньше, чем потопят ваш.

    Доступные клавиши всегда видны в нижней строке, по ним можно щёлкать. В игре клавиша ? объясняет её правила.

    Каждый выстрел сразу сохраняется. Выходите когда угодно и продолжайте из главного меню. Ctrl-C закрывает игру с любого экрана.

    После игры разбор покажет, какие выстрелы ушли впустую и почему, и даст переиграть худшие.

    battleship --plain   строчный режим
    battleship --speech  строчный режим для чтения с экрана
    battleship serve     с другом по ссылке; с --share — где угодно
    battleship odds      советы для игры на бумаге
    battleship --help    всё остальное
screen-how-to-aim = Цельтесь стрелками, щелчком или введите клетку, например { $example }. Выстрел — Enter или второй щелчок.
screen-ships-and-rounds = Корабли и раунды
screen-legend = { $marks }. Последний выстрел — в (скобках).

screen-more = ещё

do-say = чат
screen-sayings = Сказать фразу
do-unmute = показать чужие
do-mute = скрыть чужие
