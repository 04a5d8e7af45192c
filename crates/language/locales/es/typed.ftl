typed-help = ayuda
typed-quit = salir
typed-yes = sí, si, s
typed-no = no, n
typed-language = idioma

typed-undo = deshacer
typed-hint = pista
typed-odds = probabilidades, probabilidad, prob
typed-resign = rendirse, rendirme, rendirte
typed-hits = aciertos, impactos, tocados
typed-last = anterior, último, ultimo, última, ultima
typed-status = estado
typed-board = tablero
typed-rules = reglas, variante
typed-ships = barcos
typed-rounds = rondas
typed-row = fila
typed-column = columna
typed-my = mi

typed-place = colocar, poner
typed-move = mover
typed-rotate = girar, rotar
typed-remove = quitar
typed-random = azar, aleatorio, mezclar
typed-list = lista
typed-across = horizontal
typed-down = vertical
typed-change = cambiar
typed-leave = dejar

typed-review = analizar, análisis, analisis
typed-retry = reintentar

typed-games = partidas
typed-invite = invitar
typed-challenge = desafiar, retar
typed-computer = máquina, maquina, ordenador, computadora
typed-decline = rechazar
typed-pace = ritmo
typed-standings = ranking, clasificación, clasificacion, posiciones
typed-daily = reto, diario
typed-progress = progreso
typed-device = dispositivo
typed-claim = reclamar
typed-free = liberar
typed-minute = minuto
typed-usual = habitual
typed-days = días, dias

typed-log = jugadas
typed-clear = vaciar, borrar, limpiar
typed-load = cargar, abrir
typed-save = guardar
typed-salvo = salva
