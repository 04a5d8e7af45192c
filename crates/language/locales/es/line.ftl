title-your-turn = Tu turno - Batalla naval

adviser-help =
    Escribe qué pasó en la casilla sugerida: agua, tocado o hundido, y el barco si lo sabes.
    Si disparaste a otra, pon primero la casilla, como en { $cell } agua.
    Si no recuerdas el orden de las marcas, pon primero la palabra y luego todas sus casillas.
    deshacer, vaciar, jugadas, cargar ARCHIVO y guardar ARCHIVO actúan sobre la posición, que se conserva al salir.
adviser-help-spoken = aciertos, fila F y columna C leen la posición, y tablero muestra el mapa de calor.
adviser-help-salvo = salva N indica cuántos disparos tienes.
adviser-resumed = Se continúa desde una posición anterior: escribe vaciar para empezar otra partida.
adviser-prompt = ¿Qué pasó en { $cell }?
adviser-prompt-at-end = Escribe vaciar, deshacer, jugadas o salir:
adviser-which-answer = Escribe agua, tocado o hundido, o bien ayuda.
adviser-no-shots = Aún no hay disparos.
adviser-which-file = Escribe { $word } y el nombre de un archivo.
adviser-nothing-to-undo = No queda nada que deshacer: escribe vaciar para empezar de nuevo.
adviser-left-out = Por eso no se anota. Si no fue un despiste, alguna respuesta anterior era falsa.
adviser-noted = Anotado: { $line }.
adviser-which-size = Escribe salva y un número del 1 al { $largest_salvo }.
adviser-replace = Ese archivo ya existe. ¿Reemplazarlo?
adviser-saved = Guardado.
adviser-not-kept = esta posición no se conservará al salir

aim-number = Escribe el número de la casilla que atacas, o { $quit } para salir:
aim-xy = Apunta un torpedo: escribe x (1-{ $columns }) e y (1-{ $rows }):
aim-guess = Escribe tu disparo (C [{ $column_range }] F [{ $row_range }]):
aim-column-first = Escribe una columna ({ $column_range }) y una fila ({ $row_range }) para disparar:
aim-row-first = Escribe una fila ({ $row_range }) y una columna ({ $column_range }) para disparar:
aim-number-again = Error: escribe una casilla válida (0 - { $last }), o { $quit } para salir:

board-grid = Tablero de { $name }
line-supplies = Tienes { $supplies }.

line-not-fired-at = Sin disparar: { $cells }.
line-undone =
    { $rounds ->
        [one] Se deshizo { $rounds } ronda.
       *[other] Se deshicieron { $rounds } rondas.
    }
line-supplies-of = { $name }: { $supplies }.
line-not-sunk = Sin hundir: { $whereabouts }.
line-guesses = Disparos: { $guesses }. Puntería: { $accuracy }.
line-game-heading = Partida { $id }: { $rules }. { $pairing }.

line-spoken-start = Escribe una casilla, como { $example }; o aciertos, anterior, estado o ayuda.
line-seeded = Esta partida usa una semilla, así que sus flotas se pueden conocer: queda en tu historial, pero no cuenta para el ranking.
line-turn = ¡{ $status }!
line-spoken-prompt = { $status }:
line-stopped = el otro lado dejó de responder
line-not-your-turn = No es tu turno. Escribe partidas para ver tus otras partidas, o ayuda.
line-repeated = ¡Ya elegiste esa casilla! { $cause }
line-format-error = Formato incorrecto. Prueba otra vez. { $cause }
line-or-help = { $cause } O escribe ayuda.
line-dropped = Se descartan las casillas que habías elegido.
line-go-on = { $warning } ¿Continuar?
line-no-rounds = Aún no se ha jugado ninguna ronda.
line-salvo-empty = escribe una casilla, o varias
line-salvo-so-far = por ahora, { $cells }
line-salvo = Disparo { $number } de { $due } ({ $so_far }).
line-marks = Escribe una casilla, como { $example }. ~ es sin disparar; un espacio, agua; una O u otra letra, tocado.
line-marks-apart = Escribe una casilla, como { $example }. ~ es sin disparar; un espacio, agua; una O u otra letra, tocado; un punto, descartada, porque un barco ahí tocaría a otro.
line-battle-help =
    barcos, rondas, reglas, tablero   flotas, disparos hechos, reglas, cuadrícula
    aciertos, anterior, estado        aciertos que seguir, último turno, resumen
    fila F, columna C                 una línea en palabras; la tuya: mi fila F
    rendirse, salir                   perder la partida, o dejarla para después
line-assistance-help = pista, probabilidades, deshacer   mejor disparo, mapa de calor, ronda atrás

line-how-to-quit = Escribe salir para terminar.
line-yes-or-no = { $question } (s/n):
line-yes-or-no-help = Escribe s para sí, y n o Enter para no.
line-yes-or-no-again = Escribe s o n.

readout-which-row = Indica una fila, de la { $first } a la { $last }.
readout-which-column = Indica una columna, de la { $first } a la { $last }.
readout-stretch = de { $first } a { $last } { $content }
readout-row = Fila { $heading }: { $cells }.
readout-column = Columna { $heading }: { $cells }.
readout-ship = { $mark } ({ $ship })

line-connected = Conexión recuperada.
line-game-stopped = el juego dejó de responder
line-left = ya dejaste esa partida

line-title-alone = Batalla naval
line-title = ¡Batalla naval!
line-unfinished = Tienes una partida sin terminar ({ $game }): continúala con `battleship resume`.
line-resuming = Continúa la partida ({ $rules }): { $players }.
line-daily-title = Reto diario del { $date }, para { $name }
line-daily-again = ¿Jugarlo otra vez?
line-goodbye = Gracias por jugar
line-playing = Variante: { $rules } ({ $summary }).
line-first-help = Escribe ayuda en cualquier momento. `battleship rules` lista las demás variantes.
line-modes =
    Escribe 1 para jugar contra otra persona
    Escribe 2 para jugar contra la máquina
line-modes-help = Escribe 1 para dos personas en este teclado, y 2 o Enter para la máquina. Escribe idioma para cambiar de idioma.
line-modes-prompt = Escribe 3 para salir:
line-two-players = Modo elegido: 2 jugadores
line-computer = Modo elegido: contra la máquina
line-modes-again = ¡Error! Escribe un número del 1 al 3:
line-languages = Escribe idioma y uno de estos: { $languages }.
line-level-prompt = Elige un nivel (Enter para { $level }):
line-level-help = Escribe el número o el nombre de un nivel.
line-usual-name = (Solo con Enter, juegas como { $name }.)
line-name-prompt = Escribe el nombre del jugador { $number }:
line-name-help = Escribe un nombre de 1 a 24 caracteres.
line-stats = Estadísticas:
line-games-won = Partidas ganadas por { $name }: { $wins }
line-offer-review = Escribe analizar para ver qué tal fue cada disparo
line-offer-another = Escribe 1 para jugar otra partida
line-rematch-prompt = Escribe 1 para aceptar la revancha, rechazar, o 2 para salir:
line-spoken-end-prompt = Escribe analizar, 1 para jugar otra partida o 2 para salir:
line-end-prompt = Escribe 2 para salir:
line-end-help = Escribe analizar, reintentar, 1 o 2. Escribe salir para terminar.
line-offer-retry = Escribe reintentar para volver a probar los peores disparos
line-invalid = Respuesta no válida

line-private-prompt = { $name }, presiona Enter para ver tu flota cuando nadie más mire:
line-private-help = Presiona Enter.
line-placed = La flota de { $name } está colocada.
line-waiting-help = Escribe cambiar para mover tus barcos, partidas para ver tus otras partidas, o dejar para ceder tu puesto.
line-terms = Variante: { $rules }. Ritmo: { $pace }.
line-offer-last = Escribe anterior para usar la flota de tu última partida.
line-accept-prompt = Presiona Enter para aceptar esta flota, o escribe ayuda para cambiarla:
line-last-fleet = Esta es la flota de tu última partida.
line-shuffled = Toda la flota se recolocó al azar.
line-placing-help =
    colocar BARCO CASILLA horizontal|vertical
    { "                            " }ejemplo: colocar { $ship } { $cell } vertical
    mover BARCO CASILLA         CASILLA es su extremo superior o izquierdo
    girar BARCO, quitar BARCO   basta con el comienzo del nombre
    azar, azar BARCO            coloca al azar toda la flota, o un barco
    anterior                    la flota de tu última partida con estas reglas
    lista, fila F, columna C    dice con palabras dónde están los barcos
    Con Enter aceptas la flota, y con salir terminas.
line-shapes-help =
    Para un barco que no es recto:
    colocar BARCO CASILLA CASILLA ...
    { "                            " }ejemplo: colocar { $ship } { $cells }
    mover BARCO CASILLA         CASILLA es la primera de su fila superior
    reflejar BARCO              intercambia su izquierda y su derecha
    doblar BARCO                prueba la siguiente forma, si es de forma libre

line-unknown-command = «{ $word }» no es un comando aquí: escribe ayuda para ver la lista
line-which-ship = indica solo uno de estos barcos: { $ships }
line-which-direction = un barco va en horizontal o en vertical

line-fuller-review = `battleship review` indica las casillas mejores y lista todos los disparos.
line-quarry = { $name } buscaba: { $ships }.
line-chart = Disparos que faltaban ({ $key }, { $mark } un error)

retry-nothing = Ningún disparo desperdició tanto como para reintentarlo.
retry-help = Escribe una casilla para saber qué tal habría sido, o presiona Enter para ver la respuesta y la siguiente posición.
retry-done = Ya no quedan más disparos que reintentar.
retry-heading = Así lo veía { $name }
retry-spoken-help = Escribe fila o columna y su letra o número para oír esa línea, o tablero para verlo entero.
retry-salvo = También en la salva: { $cells }.
retry-prompt = Tu casilla:

site-greeting = Eres { $whereabouts }.
site-prompt = Escribe el número de una partida, invitar o ayuda:
site-no-games = Aún no tienes partidas aquí.
site-unknown-command = eso no es el número de una partida de la lista ni un comando: escribe ayuda
site-challenge-whom = indica a quién, por ejemplo: desafiar Ana
site-help =
    NÚMERO, rechazar NÚMERO      abrir una partida tuya, o rechazar un desafío
    invitar, desafiar NOMBRE     jugar con un amigo: por enlace, o por su nombre
    cualquiera                   jugar con quien espere con tus reglas y ritmo
    máquina NIVEL                jugar contra la máquina
    decir, silenciar             al jugar: enviar una frase; ocultar las del rival
    reglas NOMBRE                elegir las reglas de tu próxima partida
    ritmo minuto|habitual|días   elegir cuánto puede durar cada jugada en ella
    partidas, ranking            esta lista, cuando quieras; el ranking del sitio
    reto, progreso               el reto de hoy; cuánto has mejorado
    dispositivo                  un enlace para entrar desde otro dispositivo
    idioma                       elegir tu idioma
    salir                        terminar. Tus partidas te esperan en el sitio
site-not-a-challenge = esa partida no es un desafío que espere tu respuesta
site-declined = Desafío rechazado.
site-which-rules = las variantes son { $rules }
site-next-rules = Variante de tu próxima partida: { $rules } ({ $summary }).
site-which-pace = los ritmos son minuto, habitual y días
site-next-pace = Ritmo de tu próxima partida: { $pace }.

site-claim-call-off = Escribe reclamar para anular la partida.
site-claim-win = Escribe reclamar para llevarte la victoria.
site-free = Escribe liberar para dejar libre su puesto.
site-type-computer = Escribe máquina para jugar contra ella.

reviewing = Analizando: { $percent }%

odds-key = Probabilidad de barco en cada casilla. * mejor disparo, O tocado, - agua.

site-say-how = Escribe decir y un número.
site-muted = Las frases de tus rivales están ocultas.
site-unmuted = Las frases de tus rivales están visibles.
