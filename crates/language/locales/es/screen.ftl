screen-adviser-title = Asesor · { $rules }
do-miss = agua
do-hit = tocado
do-sunk = hundido
do-erase = borrar
do-undo = deshacer
do-clear = vaciar
do-rules = reglas
do-home = menú
screen-adviser-status = Muévete con las flechas. Un clic o Enter alterna agua, tocado y hundido.

screen-advice = Consejo
screen-their-waters = Sus aguas · { $cell }
screen-counting = Contando...
screen-salvo-size = + y - cambian la salva de { $shots }.
screen-unplaced = Hundidos, pero no sabes dónde:

screen-failed = Algo falló
screen-stopped = El juego se detuvo
screen-not-saved = Sin guardar
screen-play-on = Puedes seguir jugando. Se intentará guardar con cada disparo y al salir.
screen-too-small = La ventana es muy pequeña: mide { $width }x{ $height } y el juego necesita { $least_width }x{ $least_height }. Agrándala para seguir, o sal con Ctrl-C. No se pierde nada.

screen-aim-first = apunta primero: usa las flechas o escribe una casilla
screen-picked =
    { $cells ->
        [one] { $cells } elegida
       *[other] { $cells } elegidas
    }
screen-aiming = apuntas a { $cell }
screen-known-empty = ahí no puede haber barco

screen-daily-next = Presiona d para ver los resultados del día.
screen-practice = práctica
screen-assisted = con ayuda
screen-seeded = con semilla, no cuenta
do-the-days-results = resultados del día
do-review = análisis
do-join-the-rematch = aceptar revancha
do-rematch = revancha
do-ships-and-rounds = barcos y rondas
do-ships = barcos
do-aim = apuntar
do-fire = fuego
do-pick = elegir
do-hint = pista
do-resign = rendirse
screen-sending = Tu disparo va en camino…
screen-ask-resign = ¿Te rindes?
screen-ask-undo = ¿Deshacer tu última ronda?
screen-ask-hint = ¿Ver una pista: la probabilidad de cada casilla?

screen-afloat = { $afloat } de { $ships } a flote:

screen-estimate = probabilidades estimadas
screen-aims-here = { $name } apunta aquí
screen-first-shot = Apunta con las flechas y presiona Enter.
screen-log = Jugadas

screen-odds-in-tenths = Cifra: probabilidad de barco, en décimas.
screen-odds-none = nula
screen-odds-certain = seguro

screen-daily-title = Reto diario del { $date }
do-practise = practicar
do-continue = continuar
do-start = empezar
do-scroll = desplazar
do-back = atrás
screen-daily-ready = Una flota escondida, la misma para todos. ¿Empezamos, { $name }?

do-choose = elegir
screen-history-game = Partida { $id }: { $about }, { $result }
screen-no-games = Aún no hay partidas.
screen-latest-games = Últimas partidas

keyboard-enter = Enter
keyboard-escape = Esc
keyboard-tab = Tab
keyboard-space = Espacio
do-yes = sí
do-no = no

choice-by-link = { $rules }, contra quien abra el enlace
choice-alone = { $rules }, como { $name }
choice-against = { $rules }, contra { $name }
choice-computer = { $rules }, contra la máquina ({ $level })
choice-two-people = { $rules }, { $first } contra { $second }

menu-continue = Continuar
menu-play = Jugar
menu-new-game = Nueva partida
menu-new-game-about = elige las reglas, el rival y los nombres
menu-daily = Reto diario
menu-daily-about = una flota al día, la misma para todos
menu-standings = Ranking
menu-standings-about = victorias, puntos y récords
menu-history = Historial
menu-history-about = analiza una partida
menu-progress = Progreso
menu-progress-about = si desperdicias menos disparos que antes
menu-adviser = Asesor
menu-adviser-about = el mejor disparo en un tablero de verdad
menu-player = Jugador
menu-labels = Coordenadas
menu-language = Idioma
menu-help = Ayuda
menu-quit = Salir
do-open = abrir
do-new-game = nueva
do-daily = reto
do-adviser = asesor
do-help = ayuda
do-quit = salir
menu-playing-as = Juegas como { $name }
menu-status = battleship serve --share: amigo por enlace  ·  battleship --plain: modo texto

do-language = idioma
do-use-it = usar

new-game-rules = Reglas
new-game-friend = amigo
new-game-friend-about = por enlace, o un miembro por nombre
new-game-person = persona
new-game-person-about = un amigo en este teclado
new-game-opponent = Rival
new-game-pace = Ritmo
new-game-challenge = Su nombre, o nada para un enlace
new-game-first = Jugador 1
new-game-second = Jugador 2
do-next = seguir
do-edit-rules = editar reglas
do-forget = olvidar
new-game-forget = ¿Olvidar { $name }? Sus partidas se conservan.

site-asking = Consultando el sitio…
site-nothing-under-way = No hay partidas en curso. Presiona n para invitar a un amigo.
do-accept = aceptar
do-play = jugar
do-decline = rechazar
do-history = historial
do-standings = ranking
do-progress = progreso
do-add-a-device = otro dispositivo
site-add-device = Añadir dispositivo
site-one-waiting = Un amigo te está esperando.
site-several-waiting =
    { $games ->
        [one] Tus amigos te esperan en { $games } partida.
       *[other] Tus amigos te esperan en { $games } partidas.
    }
site-your-games = Tus partidas
do-play-anyone = buscar rival

do-who-plays = quién juega
who-title = ¿Quién juega?
do-thats-me = soy yo
who-status = Las partidas, las rachas y el progreso se guardan con este nombre.
who-name = Tu nombre
who-members = Ya jugaron aquí

do-copy-link = copiar enlace
screen-placing-title = { $rules } · { $name } coloca su flota
do-show-my-fleet = ver mi flota
do-change-my-fleet = cambiar mi flota
do-leave = dejar
do-move = mover
do-turn = girar
do-mirror = reflejar
do-bend = doblar
do-drop = soltar
do-put-back = devolver
do-ready = listo
do-ship = barco
do-lift = alzar
do-shuffle = azar
do-last = última
screen-copied = Copiado, si tu terminal lo permite. El enlace también se muestra al salir.
screen-placing-with-last = Acepta esta flota con Enter, arrastra sus barcos o recupera la última con u.
screen-placing = Acepta esta flota con Enter o arrastra sus barcos. El clic derecho los gira.
screen-shaped =
    { $size ->
        [one] { $size } casilla
       *[other] { $size } casillas
    }
do-play-computer = contra la máquina

screen-ships = Barcos
screen-hand-over = Pásale el teclado a { $name }.
screen-look-away = { $name }, no mires.
screen-secret = Las flotas son secretas

do-call-off = anular la partida
do-claim = reclamar victoria
do-free-their-seat = liberar su puesto

screen-progress-title = Progreso · { $name }
do-other-rules = otras reglas
screen-measuring-games = Analizando las últimas partidas...
screen-lately = Reciente

screen-the-game = La partida
screen-review = Análisis
do-step = paso
do-costly = peores
do-try-again = reintentar
do-odds = prob.
do-fleet = flota
do-list = lista
do-sums = sumas
do-side = bando
screen-measuring = Midiendo cada disparo: { $percent }%
screen-nothing-wasted = No se desperdició ningún disparo.
screen-costliest = Peores disparos: { $shots }.
screen-rough = Cifras aproximadas: m explica por qué.

screen-retry-title = Reintentar · { $number } de { $count }
do-try = probar
do-show-me = solución
do-done = listo
screen-retry = Reintentar

screen-key = Leyenda
screen-at-the-end = Al final
screen-review-next = Presiona t para reintentar los peores disparos, o → para ir paso a paso.
screen-step = { $shot } de { $shots }

screen-unplayable = aún no se puede jugar con estas reglas: el motivo está arriba
screen-rules-saved = Guardado. Para jugar: battleship --rules { $file }
screen-own-rules = Tus propias reglas
do-use-them = usarlas
do-cancel = cancelar
do-change = cambiar
do-save-as-a-file = guardar en archivo
do-draw = dibujar
do-ship-or-water = barco o agua
do-stop-drawing = listo
screen-fitting = Buscando cómo encajar la flota...

screen-rules-name = Nombre
screen-rules-change = Cambiar
screen-rules-in-words = Las reglas

keyboard-type = Escribe
do-a-name = un nombre

screen-help =
    Encuentra y hunde la flota escondida antes de que hundan la tuya.

    Las teclas disponibles están siempre en la última línea, y puedes hacer clic en ellas. En una partida, ? explica sus reglas.

    Cada disparo se guarda al instante. Sal cuando quieras y continúa desde el menú. Ctrl-C cierra el juego desde cualquier pantalla.

    Tras la partida, el análisis dice qué disparos se desperdiciaron y por qué, y te deja reintentar los peores.

    battleship --plain   modo texto
    battleship --speech  modo texto para lector de pantalla
    battleship serve     con un amigo por enlace; con --share, por internet
    battleship odds      consejos para un tablero de verdad
    battleship --help    todo lo demás
screen-how-to-aim = Apunta con las flechas, con un clic o escribiendo una casilla, como { $example }. Dispara con Enter o con un segundo clic.
screen-ships-and-rounds = Barcos y rondas
screen-legend = { $marks }. El último disparo va entre (paréntesis).

screen-more = más

do-say = decir
screen-sayings = Decir algo
do-unmute = oír al rival
do-mute = silenciar
