serve-same-name = в { $first } и { $second } правила называются одинаково, «{ $name }»: измените `name` в одном из файлов

serve-cannot-listen = не удаётся занять адрес { $address } (другой порт задаёт --listen)
serve-address = «Морской бой» открыт по адресу { $url }
serve-listening = Сервер слушает адрес { $address }
serve-sign-in = Чтобы играть как { $name }, один раз откройте ссылку: { $url }
serve-how-to-sign-in = `battleship players link ИМЯ` выводит ссылку для входа из браузера.
serve-local = Сервер доступен только с этого компьютера. Чтобы играть с другом в вашей сети, запустите `battleship serve --lan`, а по интернету — `battleship serve --share`.
serve-how-to-stop = Ctrl-C останавливает сервер. Игры сохраняются и продолжатся после нового запуска.

backup-done =
    { $games ->
        [one] Копия лиги из { $folder } ({ $games } игра) сохранена в { $file }.
        [few] Копия лиги из { $folder } ({ $games } игры) сохранена в { $file }.
       *[many] Копия лиги из { $folder } ({ $games } игр) сохранена в { $file }.
    }
restore-done = Лига восстановлена из { $file }.
restore-kept = Прежняя лига сохранена в { $file }, её тоже можно восстановить.
backup-no-pipe = резервную копию нельзя передать через конвейер: укажите имя файла

data-no-home = нет домашней папки, чтобы сохранять игры: укажите папку через --data
data-cannot-move = не удаётся перенести лигу в { $folder }
data-speech-not-kept = Не удаётся запомнить настройку речи: { $cause }
data-unknown-rules = «{ $name }» — не файл и не название правил ({ $known })

help-screen-plain = Строчный режим
help-screen-ascii = Рисовать полный экран только символами ASCII

help-games-list = Список игр, начиная с последней
help-games-list-player = Только игры этого игрока
help-games-list-winner = Только победы этого игрока
help-games-list-limit = Не больше этого числа
help-json = Вывести JSON
help-games-show = Показать выстрелы и поля, а если игра закончена, то и корабли
help-games-remove = Удалить игру навсегда
help-games-export = Вывести запись законченной игры
help-games-import = Добавить игры из файла с записями; - означает стандартный ввод
games-removed = Игра { $id } удалена.
games-none = Игр нет.
column-id = Код

usage-see-help = Подробности: '--help'.
usage-unknown-argument = неожиданный аргумент '{ $argument }'
usage-unknown-command = команды '{ $command }' нет
usage-missing = нужно указать { $argument }
usage-no-value = для { $argument } нужно значение
usage-not-a-choice = для { $argument } не подходит '{ $value }': возможные значения — { $choices }
usage-bad-value = для { $argument } не подходит '{ $value }': { $cause }
usage-conflict = { $argument } нельзя использовать вместе с { $other }
help-help = Показать справку
help-version = Показать версию
help-heading-usage = Запуск:
help-heading-commands = Команды
help-heading-arguments = Аргументы
help-heading-options = Параметры
help-default = [по умолчанию: { $value }]

help-import-file = Запись или несколько записей подряд
help-import-credits = Засчитать игру игрока RECORDED из записи игроку NAME; можно повторять
import-bad-credit = укажите имя из записи, знак равенства и имя того, кому засчитать игру
import-how-to-credit = { $error }. С --as "{ $recorded }=ИМЯ" игра будет засчитана игроку ИМЯ
import-nobody = --as "{ $credit }": такого игрока в записи нет, в ней играют { $players }
import-not-a-person = игры компьютера или бота нельзя засчитать другому
import-credited-twice = --as указан для имени { $name } несколько раз
import-done = Игра { $id } добавлена.
import-to-newcomer = { $recorded } из записи — это новый игрок { $name }.
import-to-member = { $recorded } из записи — это уже известный игрок { $name }.
import-already = Игра { $id } здесь уже есть, её игроки: { $players }.
import-how-to-change = Чтобы засчитать её другому, выполните `battleship games remove { $id }` и импортируйте её снова с --as RECORDED=NAME.

file-standard-input = стандартный ввод
file-unreadable = не удаётся прочитать { $file }

help-join-link = Приглашение, ссылка для входа или адрес сайта
help-join-name = Имя на сайте: новое или то, под которым уже играли с этого терминала [по умолчанию: последнее]
join-from-nobody = у приглашения нет отправителя
join-invitation = { $inviter } приглашает вас сыграть ({ $rules }): { $terms }.
join-use-name = имя на сайте задаёт --name
join-name-prompt = Ваше имя на этом сайте (Enter — { $usual }):
join-no-name = имя не указано

help-about = «Морской бой» в командной строке, на весь экран или в браузере. Без команды запускается игра
help-data = Папка для сохранённых игр вместо системной папки данных
help-speech = Строчный режим для чтения с экрана, без рисунков поля. Выбор запоминается
help-no-speech = Отключить --speech
help-language = Язык: { $codes } [по умолчанию: язык игрока или системы]
help-play = Сыграть (по умолчанию)
help-resume = Продолжить незаконченную игру
help-daily = Охота на флот дня, один на всех
help-serve = Запустить сервер, чтобы играть с другом в браузере по ссылке
help-join = Играть из этого терминала на чьём-то сайте
help-odds = Советы для игры на бумаге или в другой программе: шансы каждой клетки по отметкам или выстрелам
help-review = Оценить каждый выстрел законченной игры
help-progress = Показать график потерянных выстрелов, игра за игрой
help-standings = Показать победы, очки и рекорды
help-players = Игроки: список, добавление, смена имени, удаление, ссылка для входа, разметка и язык
help-games = Игры: список, просмотр, удаление, экспорт и импорт
help-backup = Скопировать лигу в один файл; игры можно не прерывать
help-backup-file = Файл для записи. Можно указать прежнюю копию
help-restore = Заменить лигу резервной копией, сохранив прежнюю
help-restore-file = Резервная копия
help-rules = Показать список правил или объяснить одни из них
help-bot = Играть за компьютер по протоколу ботов, через стандартный ввод и вывод
help-bot-level = Насколько сильно он играет
help-arena = Оценить стрельбу одного бота или устроить турнир нескольких
help-completions = Вывести скрипт автодополнения для оболочки
help-completions-shell = Оболочка
usage-options-first = параметры пишутся после команды, к которой относятся

help-odds-rules = Название правил, встроенных или своих, либо файл правил [по умолчанию: classic]
help-odds-shots = Сколько у вас выстрелов при игре залпами [по умолчанию: полный залп]
help-odds-from = Начать диалог с позиции из этого файла
help-odds-file = Нарисованное поле, строки вида «мимо A3 A5» или выстрелы вида «B7 мимо» [по умолчанию: стандартный ввод, а в терминале — диалог]
usage-shots-without-salvo = --shots нужен только для правил с залпами

help-play-rules = Название правил, встроенных или своих, либо файл правил [по умолчанию: russian]
help-play-level = Насколько сильно играет компьютер [по умолчанию: normal]
help-play-name = Имя первого игрока
help-play-seed = Задаёт случайность, чтобы запуск можно было повторить. Такие игры идут в таблицу, только если два человека сами расставят все корабли
help-resume-id = Код игры или его начало [по умолчанию: последняя незаконченная игра]
help-daily-date = На флот какого дня охотиться [по умолчанию: сегодня]
help-daily-name = Имя игрока
help-terminal-bot = Играть против бота: [ИМЯ=]КОМАНДА, в кавычках
help-terminal-random-fleets = Пропустить расстановку
help-terminal-coordinates = Как обозначать и вводить клетки: 16, B7 или 7 2
usage-bot-conflict = --bot заменяет компьютер: нужны правила для двоих, а --level указывать нельзя

help-players-list = Список игроков лиги
help-players-add = Добавить игрока
help-players-rename = Переименовать игрока, в том числе в прошлых играх
help-players-remove = Удалить игрока, у которого нет игр
help-players-labels = Выбрать разметку поля для игрока: 16, B7 или 7 2
help-players-labels-style = [по умолчанию: как в правилах]
help-players-language = Выбрать язык игрока
help-players-language-code = [по умолчанию: язык системы или браузера]
help-players-link = Вывести одноразовую ссылку для входа из браузера под этим именем
players-added = Игрок { $name } добавлен.
players-renamed = { $old } теперь { $new }.
players-removed = Игрок { $name } удалён.
players-labels = Разметка у игрока { $name }: { $style }.
players-language = Язык игрока { $name }: { $language }.
players-no-language = Язык игрока { $name } — как в системе или браузере.
players-none = Игроков пока нет.
players-link =
    { $link_hours ->
        [one] По этой ссылке можно войти из одного браузера как { $name }. Она одноразовая и действует { $link_hours } час:
        [few] По этой ссылке можно войти из одного браузера как { $name }. Она одноразовая и действует { $link_hours } часа:
       *[many] По этой ссылке можно войти из одного браузера как { $name }. Она одноразовая и действует { $link_hours } часов:
    }
help-players-invite = Вывести ссылку, по которой на сайт для друзей войдёт целый класс
help-players-invite-places = Сколько человек смогут по ней войти
help-players-invite-days = Сколько дней она действует
help-players-invite-revoke = Отключить все такие ссылки
help-players-sign-out = Завершить сеансы игрока на всех устройствах и отключить его ссылки
help-players-ban = Завершить сеансы игрока и заблокировать его
help-players-unban = Снять блокировку
help-players-erase = Стереть игрока навсегда. У соперников игры останутся
players-invites-revoked = По этим ссылкам больше никто не войдёт.
players-signed-out = Все сеансы игрока { $name } завершены. Ссылку для нового входа даст `battleship players link`.
players-banned = Доступ для игрока { $name } закрыт, все сеансы завершены.
players-unbanned = { $name } снова может играть. Ссылку для входа даст `battleship players link`.
players-erased = Данные игрока { $name } стёрты. В резервных копиях они остались.
players-invite = По этой ссылке на сайт может войти любой. Мест: { $places }. Срок действия в днях: { $days }.

help-progress-name = Игрок [по умолчанию: тот, кто играл последним]

help-review-game = Код игры или запись [по умолчанию: последняя законченная игра]
help-review-retry = Переиграть худшие выстрелы
review-nothing = разбирать пока нечего: законченных игр нет

help-rules-rules = Какие правила объяснить: название встроенных или своих либо файл правил
help-rules-json = Вывести JSON с полями файла правил
rules-list-help =
    `battleship rules НАЗВАНИЕ` объяснит правила,
    а `battleship --rules НАЗВАНИЕ` начнёт игру по ним.
    Вместо названия можно указать свой файл правил.
rules-typing = Клетки вводятся так: { $example }.

help-serve-listen = Какой адрес слушать [по умолчанию: 127.0.0.1:8017, а с --lan — 0.0.0.0:8017]
help-serve-lan = Открыть игру для локальной сети и вывести QR-код для телефонов
help-serve-public-url = Адрес, по которому друзья заходят на этот сервер, например адрес TLS-прокси
help-serve-rules = Добавить файл правил к встроенным или заменить им одноимённые; можно повторять

help-standings-rules = Только эти правила [по умолчанию: все, по которым играли]

serve-through-cloudflare = Все данные игры идут через Cloudflare, и там их могут прочитать. Адрес каждый раз новый.
serve-friends-links = Отправьте каждому, кто здесь уже играл, его личную ссылку — она вернёт имя и игры:
serve-friends-only = Сюда пускают только по ссылке: войдите, начните игру с другом и отправьте ссылку на неё. Для целого класса запустите `battleship players invite`.

serve-no-tunnel = Не удалось получить туннель Cloudflare. Проверьте подключение и попробуйте снова. Ответ cloudflared: { $words }
serve-no-cloudflared =
    Для --share нужна бесплатная программа cloudflared от Cloudflare. Установите её и попробуйте снова:
    Windows: winget install --id Cloudflare.cloudflared
    macOS: brew install cloudflared
    Linux: https://github.com/cloudflare/cloudflared/releases/latest
serve-tunnel-closed = туннель закрылся, все игры сохранены. Запустите сервер снова, чтобы получить новую ссылку. Ответ cloudflared: { $words }
