typed-help = помощь, справка
typed-quit = выход, выйти
typed-yes = да, д
typed-no = нет, н
typed-language = язык

typed-undo = отмена, отменить, назад
typed-hint = подсказка, совет
typed-odds = шансы
typed-resign = сдаться, сдаюсь
typed-hits = раненые, попадания
typed-last = последнее, последний, последние, прошлый
typed-status = статус, счёт, счет
typed-board = поле, доска
typed-rules = правила
typed-ships = корабли, флот
typed-rounds = раунды, ходы
typed-row = строка, ряд
typed-column = столбец, колонка
typed-my = моя, мой, моё, мое, мои

typed-place = поставить, поставь
typed-move = сдвинуть, передвинуть, переместить
typed-rotate = повернуть, поворот
typed-remove = убрать, удалить
typed-random = случайно, перемешать
typed-list = список
typed-across = вправо, горизонтально, поперёк, поперек
typed-down = вниз, вертикально
typed-change = изменить, переставить
typed-leave = уйти, покинуть

typed-review = разбор
typed-retry = переиграть, повтор

typed-games = игры, партии
typed-invite = пригласить, позвать
typed-challenge = вызов, вызвать
typed-computer = компьютер, комп
typed-decline = отклонить, отказаться
typed-pace = темп
typed-standings = рейтинг, таблица
typed-daily = охота
typed-progress = успехи, прогресс
typed-device = устройство
typed-claim = завершить
typed-free = освободить
typed-minute = минута
typed-usual = обычный, обычно
typed-days = дни

typed-log = журнал
typed-clear = сброс, очистить
typed-load = загрузить, открыть
typed-save = сохранить
typed-salvo = залп
