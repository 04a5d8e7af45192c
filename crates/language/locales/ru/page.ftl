pegs-links-rules = из ссылки
pegs-salvo = Выстрелов в залпе
pegs-unplaced = Убиты, но неизвестно где
pegs-erase = Ластик
button-undo = Вернуть
pegs-clear = Сброс
pegs-copy-link = Копировать ссылку
button-copied = Скопировано
pegs-see-address = См. строку адреса
pegs-how-to-erase = Нажмите на отметку, чтобы стереть её. Чтобы снова отмечать, ещё раз нажмите «Ластик».
pegs-how-to-mark = Одно нажатие — мимо, два — ранил, три — убил.
pegs-board = Поле соперника
pegs-counting = Считаем…
pegs-bad-link = Эта ссылка здесь не работает. { $cause }
page-adviser = Советник
page-rules = Правила

square-water = вода
square-last = последний выстрел
square-best = лучшая клетка
square-marked = отмечено

square-empty = точно пусто: корабль здесь касался бы другого

roster-damage =
    { $size ->
        [one] { $size } палуба, подбито: { $hits }
        [few] { $size } палубы, подбито: { $hits }
       *[many] { $size } палуб, подбито: { $hits }
    }
roster-shaped-damage = { $shape }, подбито: { $hits }

button-call-off = Отменить игру
button-resign = Сдаться
button-show-odds = Показать шансы
battle-has-fired = { $name }: ход сделан

battle-your-ships = Ваши корабли
battle-enemy-waters = Поле противника
battle-their-ships = Чужие корабли
button-enlarge = Крупнее
button-shrink = Мельче
battle-ships-of = Корабли: { $name }

button-firing = Стреляем…
button-fire-salvo = Залп: { $chosen } из { $due }
button-fire-at = Огонь: { $cell }
button-fire = Огонь
button-hint = Совет

button-join-rematch = Принять реванш
button-go-to-rematch = Перейти к реваншу
button-rematch = Реванш
button-hunt-again = Ещё раз
battle-called-off = Игра отменена
button-review = Разбор
button-decline-rematch = Отклонить реванш
button-record = Запись этой игры

battle-log = Ходы

battle-salvo-keys = Стрелки наводят прицел, Enter выбирает клетку, F даёт залп.
battle-keys = Стрелки наводят прицел, Enter стреляет.
battle-fleets = Флоты

button-claim = Забрать победу
button-free = Освободить место
button-wait = Подождать ещё
button-out-of-time = Время вышло…

notify-waiting = { $name } ждёт вас.

button-new-game = Начать новую игру
seat-retake = Снова занять место
seat-accept = Принять и расставить корабли
seat-invitation = { $name } приглашает вас сыграть
seat-decline = Отклонить
seat-rematch = { $name } предлагает реванш
seat-challenge = { $name } бросает вам вызов
button-play-as = Играть как { $name }
seat-somebody-elses = Чужая игра
seat-whose = Здесь играют: { $pairing }.
seat-see-review = Как прошла игра
seat-over-words = Это ссылка на игру «{ $pairing }», и она уже закончилась. Место получает только тот, кто первым примет приглашение.
seat-over = Эта игра окончена
seat-owner-here = { $name } играет в этом браузере.
seat-if-yours = Если одно из мест ваше, там, где вы играете, нажмите на своё имя вверху страницы, а затем — «Добавить устройство».
seat-taken = Оба места заняты
seat-under-way = Идёт игра: { $pairing }.
seat-off = Эта игра отменена
page-your-games = Ваши игры

room-sending-shot = Снаряд уже летит…
room-sending-resignation = Сообщаем, что вы сдаётесь…
room-sending = Отправка…
room-offers-rematch = предлагает реванш
room-invited = ждём ответа
room-connected = в сети
room-away = не в сети
room-connecting = Подключение…
room-title = Игра
room-assisted = С подсказками
room-shared = { $rules }, на одном устройстве
room-practice = Тренировка: попытка не в зачёт
room-reconnecting = Ищем связь…
room-blocked = Сайт отвечает, но игра не может подключиться. Что-то по пути блокирует WebSocket: попробуйте другую сеть или попросите владельца сайта проверить прокси.

place-turn = Поворот
place-mirror = Отразить
place-bend = Согнуть
place-shuffle = Случайно
place-last = Прошлый флот
place-change = Переставить
place-ready = Готово
place-secret = Расстановка — секрет.
place-is-ready = Ваш флот готов.
place-chosen = { $whereabouts }. Выберите клетку рядом, чтобы подвинуть корабль, или любую другую, чтобы перенести его туда.
place-by-mouse = Перетащите корабль или выберите его, а затем новое место. R — поворот. Стрелки и Enter тоже работают.
place-key-mirror = M — отразить.
place-key-bend = B — согнуть.
place-by-touch = Перетащите корабль или нажмите на него, а затем на новое место. Повторное нажатие — поворот.
place-waiting = Ждём…
place-start = В бой
place-invite-note = Отправьте ссылку или дайте отсканировать код. Место займёт тот, кто примет приглашение первым. Темп: { $pace }.
place-invite = Пригласить друга
place-invite-link = Ссылка для друга
place-send-link = Отправьте другу ссылку:
place-pace = Темп: { $pace }.

shared-show = Показать мой флот
shared-hand-over = Передайте устройство: теперь играет { $name }. { $other }, отвернитесь.
shared-over-to = { $name }, ваш ход: прицельтесь и стреляйте.

button-sound-off = Звук выкл.
button-sound-on = Звук вкл.

page-unreachable = Нет связи с сервером.
page-broken = В этом браузере что-то пошло не так.

page-language = Язык
page-language-unavailable = Не удалось загрузить этот язык. Попробуйте снова, когда появится интернет.

button-continue = Продолжить
button-answer = Ответить
button-play = Играть
button-decide = Решить

page-start-one = Начните первую.
list-empty = У вас пока нет игр.
list-others = Здесь есть только чужие игры. У игрока { $name } игр нет.
list-others-nameless = Здесь есть только чужие игры.
page-your-progress = Ваши успехи

pager = Страницы
button-previous = Назад
pager-of = Стр. { $page } из { $pages }
pager-page = Стр. { $page }
button-next = Далее

remove-question = { $action }? Отменить это будет нельзя.
button-remove = Удалить
remove-unreadable = Удалить повреждённую игру { $id }
remove-game = Удалить игру «{ $pairing }» ({ $rules })
remove-damaged = Эти сохранённые игры повреждены. Они останутся как есть, пока вы их не удалите.
remove-damaged-title = Повреждённые игры

standings-places = { $title }, места { $first }–{ $last }
standings-scoring = За победу даётся 2 очка, за ничью — 1. Игры с подсказками не считаются.
standings-empty = В таблице пока нет игр.
page-standings = Таблица
standings-tables = Правила, страница { $page } из { $pages }

hunt-practise = Тренировка
hunt-start = Начать охоту
hunt-continue = Продолжить охоту
button-copy = Копировать
hunt-select = Выделите и скопируйте
hunt-counted = Зачётная попытка
hunt-review = Разбор попытки
hunt-playing-as = Вы играете как { $name }.
hunt-change-player = Сменить игрока
hunt-about = Каждый день — новый спрятанный флот, один на всех.
hunt-title = Охота дня

lobby-unfinished = Доиграть
lobby-opponents = Выберите уровень или друга
lobby-headline = Найдите флот.
lobby-promise = Без регистрации и ожидания.
lobby-saved = Каждый ход сохраняется.
lobby-daily = Охота дня
page-new-game = Новая игра

form-nobody = Никого: по ссылке
form-remote-friend = отправьте ссылку или вызовите игрока по имени
form-pace = Темп
form-member = Вызвать игрока
form-challenge = Бросить вызов
form-get-link = Получить ссылку для друга
form-needs-server = Для игры с другом на другом устройстве нужен сервер. На компьютере с программой battleship запустите `battleship serve --share` и пригласите друга с сайта, который она покажет.
form-their-name = Имя друга
form-shared-friend = вдвоём, передавая устройство
form-play-shared = Играть на этом устройстве
form-friend = друг
form-opponent = Соперник
form-change-rules = Изменить поле, флот или правила ({ $rules })…
form-play-computer = Играть с компьютером
form-anyone = кто угодно
form-anyone-about = игра на рейтинг с тем, кто выбрал те же правила и темп
form-play-anyone = С кем угодно

page-you = Вы
page-waiting =
    { $games ->
        [one] Вас ждёт { $games } игра
        [few] Вас ждут { $games } игры
       *[many] Вас ждут { $games } игр
    }
page-games = Игры
page-navigation = Сайт

you-name = Ваше имя
you-playing-as = Вы играете как { $name }.
you-not-you = Это не вы?

you-remove-unused = Удалить игрока { $name }? Игр у него нет.
you-remove-from-browser = Убрать игрока { $name } из этого браузера? Игры сохранятся, но чтобы вернуться, понадобится ссылка для входа.
you-link-note = Откройте её на другом устройстве или передайте команде battleship join. Она одноразовая и действует сутки. Кто её откроет, тот войдёт как { $name }.
you-scan = Или отсканируйте
you-link = Ваша ссылка для входа
you-other-device = На другом телефоне или компьютере
you-add-device = Добавить устройство
you-saved = Сохранено.
you-labels = Как обозначать клетки
you-played-before = Уже играли здесь? На том устройстве нажмите на своё имя вверху, а затем — «Добавить устройство».
you-played-elsewhere = Играли на другом устройстве? В разделе «Игры» нажмите там «Создать копию», а здесь — «Восстановить».
you-who = Как вас зовут?
you-title = Вы — { $name }
you-somebody-else = Другой игрок на этом устройстве
you-somebody-else-about = У него будут свои игры и очки, а { $name } сможет сюда вернуться.
you-someone-new = Играть как новый игрок
you-new-name = Ваше новое имя
you-new-name-about = Все игры и очки игрока { $name } перейдут к новому имени.
you-rename = Сменить

sign-in-earlier = { $name } по-прежнему сможет здесь играть.
sign-in-about = По этой одноразовой ссылке вы войдёте в этом браузере как { $name }, со всеми играми и местом в таблице.
sign-in-continue = Продолжить как { $name }

replay-key = Обозначения
replay-afloat = На плаву
replay-afloat-or-sunk = На плаву или потоплены

trend-game =
    { $shots ->
        [one] { $share } из { $shots } выстрела впустую
        [few] { $share } из { $shots } выстрелов впустую
       *[many] { $share } из { $shots } выстрелов впустую
    }
trend-measuring = Разбираем последние игры…
trend-no-games = В этом браузере пока нет игр.

replay-choose = Выберите клетку получше
replay-show-me = Показать
replay-done = Готово
replay-try-again = Переиграйте: { $number } из { $count }

replay-measured = Уже оценено
replay-measuring = Оцениваем каждый выстрел…
replay-last-shot = выстрел { $number }
replay-mistake = ошибка
replay-try-costliest = Переиграть худшие выстрелы
replay-costliest = Худшие выстрелы
replay-every-shot = Все выстрелы
replay-download = Скачать запись

replay-board = Поле перед выстрелом
replay-show-fleet = Показать флот
replay-at-the-end = В конце игры
replay-press-next = Нажимайте «Далее», чтобы листать выстрелы.

page-missing = По этому адресу страницы нет.
page-one-moment = Секунду
page-trying-again = Пробуем снова…
page-nothing-here = Здесь пусто

own-rules-full = Этот браузер не сохранит новые правила, пока вы не удалите какие-нибудь старые, но сыграть по ним можно и сейчас.
own-rules-change = Изменить правила…
own-rules-forget = Удалить эти правила
own-rules-forget-question = Удалить правила «{ $name }»? Игры по ним останутся.
own-rules-forget-verb = Удалить
own-rules-save = Сохранить в файл
own-rules-use = Выбрать эти правила
own-rules-name = Название
own-rules-drawing = Нарисуйте корабль
own-rules-square = Строка { $row }, столбец { $column }
own-rules-title = Свои правила
own-rules-in-words = Описание правил

own-rules-too-large = Для файла правил этот файл слишком велик.
own-rules-other-name = Назовите правила иначе.
own-rules-replace-question = У вас уже есть правила «{ $name }». Заменить их?
own-rules-replace = Заменить
own-rules-not-opened = Файл { $file } не открыт. { $cause }
own-rules-open = Открыть файл правил

copy-unreadable-item = не удаётся прочитать { $key }
copy-storage-full = Хранилище браузера заполнено или заблокировано.
copy-stopped = Эта вкладка перестала сохранять игры. Обновите её и попробуйте снова.

copy-not-a-backup = Это не резервная копия этого сайта. Выберите файл, сохранённый кнопкой «Создать копию».
copy-damaged = Резервная копия повреждена: { $cause }.
copy-is-records = В этом файле записи игр, а не резервная копия. Чтобы добавить их, нажмите «Импорт».
copy-is-database = Это база данных, например резервная копия программы battleship. Сайт не может её прочитать.
copy-garbled = она обрезана или испорчена
copy-no-documents = нет списка документов
copy-bad-document = у документа нет ключа или текста
copy-twice = { $key } встречается в ней дважды
copy-too-new = Копия сделана в более новой версии игры. Подключитесь к интернету, обновите страницу и попробуйте снова.
copy-no-version = в ней нет версии
copy-no-date = в ней нет даты
copy-no-settings = в ней нет настроек
copy-bad-setting = не удаётся прочитать настройку { $setting }

copy-contents = { $players } { $players ->
        [one] игрок
        [few] игрока
       *[many] игроков
    }, { $games } { $games ->
        [one] игра
        [few] игры
       *[many] игр
    } и { $sets } { $sets ->
        [one] набор
        [few] набора
       *[many] наборов
    } правил
copy-damaged-items =
    { $items ->
        [one] Ещё в файле { $items } повреждённый элемент, который восстановить нельзя.
        [few] Ещё в файле { $items } повреждённых элемента, которые восстановить нельзя.
       *[many] Ещё в файле { $items } повреждённых элементов, которые восстановить нельзя.
    }
copy-saved = В файл { $file } сохранены: { $contents }.
copy-not-saved = Копия не сохранена. { $cause }
copy-not-restored = Из файла { $file } ничего не восстановлено. { $cause }
copy-restore-question = Восстановить копию от { $time }? В ней { $contents }.
copy-restore = Восстановить
copy-replaces = Она заменит всё, что есть в этом браузере, а здесь { $contents }.
copy-save-first = Сначала создать копию
copy-replace = Заменить всё
copy-restore-file = Восстановить…
copy-title = Сберечь всё или перенести на другое устройство
copy-about = Игры хранятся только в этом браузере. Резервная копия — это один файл со всеми игроками, играми и правилами.
copy-private = Никому её не давайте: в ней есть расстановки из незаконченных игр.
copy-back-up = Создать копию

button-ok = ОК

engine-missing = Не удалось загрузить игру.
engine-forbidden = Игре нужен WebAssembly, а в этом браузере он отключён.
engine-stopped = Игра остановилась. Чтобы продолжить, обновите страницу.

storage-unreadable = Часть данных в этом браузере не читается. Они оставлены как есть, а всё остальное на месте.
engine-downloading = Игра ещё загружается…
copy-restored = Резервная копия восстановлена.

offline-ready = Можно играть без интернета.
offline-not-ready = Играть без интернета пока нельзя.
offline-impossible = В этом браузере по этому адресу играть без интернета нельзя.

records-none = Законченных игр для экспорта пока нет.
records-others = Чтобы увидеть игры другого игрока, войдите под его именем.
records-is-backup = Это резервная копия. Чтобы открыть её, нажмите «Восстановить».
records-not-imported = Из файла { $file } ничего не добавлено. { $cause }
records-export = Экспорт
records-import = Импорт…
records-title = Поделиться законченными играми
records-about = «Экспорт» сохраняет только законченные игры — в виде записей, которые можно давать кому угодно. «Импорт» добавляет такие игры к вашим, как и команда `battleship games import`.

storage-back-up = Чтобы не потерять игры из этой вкладки, нажмите «Создать копию» в разделе «Игры».
storage-failing = Не сохраняется: хранилище заполнено или недоступно
storage-failing-advice = Можно играть дальше. Не закрывайте вкладку и освободите немного места — тогда всё сохранится. Если закрыть или обновить её, несохранённые ходы пропадут.
storage-paused = Пауза: в другой вкладке не сохранены ходы
storage-paused-advice = Хранилище браузера заполнено или заблокировано. Играйте дальше в другой вкладке. Эта заработает, когда та сохранит ходы или закроется.
storage-conflict = Не сохраняется: другая вкладка записала свои ходы
storage-conflict-advice = Пока эта вкладка не могла сохранять, сохранённые игры изменились. Можно играть здесь дальше, но если обновить страницу, несохранённые ходы заменятся сохранёнными играми.
storage-outdated = Не сохраняется: обновите страницу
storage-outdated-advice = Открыта более новая версия игры, поэтому эта вкладка больше не может сохранять. Обновите её.
storage-cleared = Не сохраняется: игры стёрты
storage-cleared-advice = Сохранённые в этом браузере игры удалены. Обновите страницу, чтобы начать заново. До тех пор они остаются в этой вкладке.
storage-saved = Ваши игры сохраняются в этом браузере.
storage-label = Сохранение

button-cancel = Отмена

upload-unreadable = Не удаётся прочитать файл.
upload-not-unicode = Это не текст в Юникоде: сохраните файл в UTF-8.

link-qr = QR-код ссылки
link-selected = Выделено
link-local = Эта ссылка работает только на этом компьютере. Остановите сервер и запустите `battleship serve --lan` для своей сети или `battleship serve --share` для интернета.

notify-stop = Не уведомлять
notify-start = Уведомлять о моём ходе
notify-blocked = Браузер запретил уведомления

you-recovery = Ссылка для восстановления
you-recovery-note = Берегите её как пароль. По ней можно сколько угодно раз войти как { $name } с любого устройства, даже если адрес сайта изменится. Прежние ссылки для восстановления больше не работают.
you-signed-out = Теперь вход выполнен только на этом устройстве.
you-sign-out-question = Выйти на других устройствах? Ваши ссылки для входа и для восстановления тоже перестанут работать.
you-sign-out = Выйти на остальных
you-no-records = У вас пока нет законченных игр.
you-erase-type = Для подтверждения введите: { $name }
you-data = Ваши данные
you-download = Скачать мои игры
you-erase = Удалить меня с сайта
you-erase-about = Ваше имя, рейтинг и игры в одиночку или с компьютером исчезнут навсегда. В незаконченных играх вы сдадитесь. У соперников игры останутся, но вместо вашего имени будет номер.
you-erase-now = Удалить навсегда

sign-in-welcome = Вас приглашают здесь сыграть
sign-in-not-a-link = Это не ссылка для восстановления или для входа.
sign-in-paste = Вставьте ссылку для восстановления, даже если в ней старый адрес
sign-in-before = Я здесь не впервые
sign-in-use = Войти
sign-in-closed = Вход закрыт

say-mute = Скрывать фразы соперников
say-something = Сказать фразу

anyone-looking = Ищем соперника. Не закрывайте страницу и пока расставьте корабли.

notify-install = Чтобы получать уведомления о своём ходе, добавьте сайт на экран «Домой» через меню «Поделиться» и откройте его оттуда.
notify-only-open = Этот браузер может уведомлять, только пока сайт открыт во вкладке.
notify-failed = В этом браузере не удалось включить уведомления.
