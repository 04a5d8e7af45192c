saving-nothing-to-resume = на этом компьютере нет незаконченных игр. Для игры на сайте есть `battleship join`
standings-more = Это ещё не всё
standings-more-at = Вся таблица — по адресу

saving-saved-with-bot = Игра сохранена. Продолжить её: `battleship resume --bot КОМАНДА`.

saving-at-a-site = эта игра идёт на сайте

saving-failing = Эта игра не сохраняется: { $cause }.
saving-caught-up = Сохранение снова работает, ни один выстрел не пропал.
saving-lost-one = Одну игру не удалось сохранить целиком: { $cause }.
saving-lost-several =
    { $games ->
        [one] Не удалось сохранить целиком { $games } игру: { $cause }.
        [few] Не удалось сохранить целиком { $games } игры: { $cause }.
       *[many] Не удалось сохранить целиком { $games } игр: { $cause }.
    }
game-saved = Игра сохранена. Продолжить её: `battleship resume`.

saving-moved-on = игра ушла вперёд в другом окне, поэтому этот ход не сделан; вот что в ней сейчас
saving-game-over = игра { $id } окончена: её разбор покажет `battleship review { $id }`
saving-game-at-site = игра { $id } идёт на сайте: продолжите её в браузере или через `battleship join`
saving-needs-bot = это игра с ботом: её продолжит `battleship resume --bot КОМАНДА`
saving-no-game = сейчас игра не идёт

site-not-battleship = по этому адресу не сайт battleship или сайт другой версии
site-unreachable = нет связи с { $site }: { $cause }
site-answer-too-long = ответ сайта больше допустимого размера в 1 МБ
site-down = сайт не работает (код { $status })
site-redirects = этот адрес перенаправляет на { $address }: если доверяете ему, подключитесь туда
site-wants-password = на пути к сайту запрашивают пароль (код 401), а ввести его можно только в браузере

site-bad-link = ссылка должна начинаться с http:// или https:// и не содержать имени пользователя, например http://192.168.1.20:8017
site-not-a-games-link = это не ссылка на игру

site-no-socket = сайт не открывает WebSocket. Прокси перед ним должен пропускать такие соединения
site-keeps-games = Ваши игры хранятся на сайте. Их список: `battleship join { $site }`.
site-undelivered = Сайт не ответил, поэтому ваш последний ход мог до него не дойти.

saving-cannot-write = не удаётся записать { $name }

site-whereabouts = { $name } на сайте { $site }
site-device-link = Откройте эту ссылку на другом устройстве или передайте её там команде `battleship join`. Она одноразовая. Любой, кто её откроет, сможет играть за вас, поэтому никому её не давайте.
site-rules-for-one = правила «{ $rules }» — для одного игрока
site-game-over = эта игра окончена, и играли в ней другие. Её разбор: { $site }/review/{ $id }
site-seats-taken = оба места заняты. Если одно из них ваше, выберите «Добавить устройство» там, где играете, и подключитесь по той ссылке
reconnecting = Нет связи с сайтом. Пробуем снова, ваш ход не пропадёт…

backup-no-league = в { $folder } нет лиги, копировать нечего: другую папку задаёт --data
backup-own-file = { $file } — один из файлов самой лиги: назовите копию иначе
backup-folder = { $folder } — это папка: укажите для копии имя файла, например { $example }
backup-other-file = файл { $file } — не прежняя копия, он оставлен как есть: назовите копию иначе
backup-other-league = файл { $file } — копия не той лиги, что в { $folder }, он оставлен как есть: назовите копию иначе или выберите лигу через --data
backup-unwritable = не удаётся записать { $file }: { $cause }. Выберите для копии другое место

restore-unfit = не удаётся восстановить { $file }: { $cause }. Ничего не изменилось
restore-in-use = файл { $file } занят, поэтому ничего не изменилось: закройте все игры и серверы, где он открыт, и попробуйте снова
restore-unfinished = не удаётся завершить восстановление: { $cause }. Прежняя лига сохранена в { $kept }. Попробуйте снова, когда диск заработает
restore-failed = { $cause }. Ничего не изменилось
restore-unsound = файл повреждён или это не резервная копия ({ $cause })
restore-too-new = копия сделана в более новой версии battleship, сначала обновите программу
restore-not-a-file = это не файл
restore-itself = это сама лига

league-damaged = файл { $file } повреждён ({ $cause }) и оставлен как есть. Замените его копией командой `battleship restore ФАЙЛ` или уберите, чтобы начать новую лигу
league-newer = файл { $file } создан более новой версией battleship и оставлен как есть. Обновите программу или выберите другую папку через --data
league-unavailable = не удаётся работать с { $file }: { $cause }. Проверьте, есть ли на диске место и разрешена ли запись
league-unreadable-game = не удаётся прочитать игру { $id } ({ $cause })
