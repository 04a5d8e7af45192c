editor-group-board = Tablero
editor-group-fleet = Flota
editor-group-play = Juego
editor-group-labels = Coordenadas

editor-class = { $ship } de { $size }
editor-size = Barcos de { $size }
editor-shaped-class = { $ship } de { $size }
editor-shaped-size = Barcos de { $size }
editor-shape = forma
editor-straight = en línea recta
editor-drawn = tu propio dibujo
editor-ship-shots = cada uno dispara
editor-none = ninguno
editor-worth = cada uno vale
editor-copy-name = mi { $name }

editor-touching-yes = sí
editor-touching-corners = solo en las esquinas
editor-touching-never = nunca
editor-rows = Filas
editor-columns = Columnas
editor-touching = Pueden tocarse
editor-players-one = uno, en solitario
editor-players-two = dos
editor-named-when-sunk = al hundirlo
editor-named-when-hit = en cada acierto
editor-named-never = nunca
editor-wrecks-hidden = sigue oculto
editor-wrecks-shown = se muestra
editor-torpedoes-none = sin límite
editor-players = Jugadores
editor-named = Se nombra el barco
editor-wrecks = Barco hundido
editor-torpedoes = Total de disparos
editor-turn-single = un disparo
editor-turn-until-miss = hasta fallar
editor-turn-second = uno más si aciertas
editor-turn-salvo = una salva
editor-turn = En cada turno
editor-shots-each = uno por barco
editor-shots = Disparos por salva
editor-last-turn-no = no
editor-last-turn-yes = sí, para empatar
editor-last-turn = Último turno
editor-cell-index = un número, solo en modo texto
editor-cell-letters = letra y número
editor-cell-xy = x e y
editor-cell = Casillas
editor-lettered-rows = las filas
editor-lettered-columns = las columnas
editor-latin = latino
editor-latin-without-i = latino sin la I
editor-cyrillic = cirílico
editor-greek = griego
editor-lettered = Letras en
editor-alphabet = Alfabeto

advice-shot-estimated = { $cell } (se estima { $chance })
advice-shot-rough = { $cell } (más o menos { $chance })
advice-all-sunk = Todos los barcos están hundidos.
advice-best-shot = Mejor disparo: { $shot }.
advice-best-salvo = Mejor salva: { $shots }.
advice-one-layout = Cálculo exacto: solo hay 1 colocación posible.
advice-layouts = Cálculo exacto. Colocaciones posibles: { $layouts }.
advice-sampled =
    { $points ->
        [one] Estimación con una muestra de las colocaciones; margen de error de { $points } punto.
       *[other] Estimación con una muestra de las colocaciones; margen de error de { $points } puntos.
    }
advice-rough =
    { $points ->
        [one] Estimación aproximada: el error en una casilla puede llegar a { $points } punto.
       *[other] Estimación aproximada: el error en una casilla puede llegar a { $points } puntos.
    }
advice-very-rough = Estimación aproximada, que puede fallar mucho: se hallaron muy pocas flotas que encajen, si es que hay alguna.
advice-played-out = { $likeliest } es más probable ({ $chance }), pero, al jugar cada colocación hasta el final, con { $best } se falla menos.
advice-value = { $likeliest } es más probable ({ $chance }), pero { $best } debería hundir más valor con los torpedos que quedan.
advice-searches-first = { $likeliest } es más probable ({ $chance }), pero un barco tocado puede esperar, y con { $best } quizá aparezca otro antes.
advice-seeks-shortest = { $likeliest } es más probable ({ $chance }), pero { $best } ayuda más a encontrar un barco de { $size }, que es el que más cuesta.
advice-leaves-less = { $likeliest } es más probable ({ $chance }), pero { $best } deja menos por explorar, acierte o no.
afloat-none = A flote: ninguno.
afloat = A flote: { $ships }.
afloat-or-sunk = A flote o hundidos: { $ships }.
afloat-by-length = A flote, por tamaño: { $sizes }.
impossible = ninguna flota pudo dar estas respuestas
impossible-at = ninguna flota pudo dar estas respuestas: revisa { $cells }
impossible-at-many = ninguna flota pudo dar estas respuestas: revisa { $cells } y { $more } más
impossible-unplaced = { $cause }. Si de un barco solo se indica que se hundió, todas sus casillas deben estar marcadas como tocado, y no como hundido

daily-first-counts = Solo cuenta tu primer intento. Si pides una pista, deshaces o te rindes, pierdes el día.
daily-had-help = Tu primer intento tuvo ayuda, así que este día queda sin resultado. Los demás son de práctica.
daily-late = Este reto no se empezó en su fecha, así que no suma a la racha. Los demás intentos son de práctica.
daily-is-result = Este es el resultado de tu primer intento. Los demás son de práctica.
daily-legend = Cada marca es un disparo: { $sound } bueno, { $fair } regular, { $mistake } un error. No delatan ningún barco.
daily-share-title = Batalla naval, reto del { $date }
daily-share-sank =
    { $shots ->
        [one] Hundí la flota con { $shots } disparo y desperdicié más o menos { $wasted }.
       *[other] Hundí la flota con { $shots } disparos y desperdicié más o menos { $wasted }.
    }
daily-share-gave-up =
    { $shots ->
        [one] Me rendí tras { $shots } disparo y desperdicié más o menos { $wasted }.
       *[other] Me rendí tras { $shots } disparos y desperdicié más o menos { $wasted }.
    }
daily-streak =
    { $days ->
        [one] Racha: { $days } día.
       *[other] Racha: { $days } días.
    }
daily-no-streak = Aún no tienes racha. Hunde la flota para empezar una.
daily-streak-at-stake =
    { $days ->
        [one] Llevas una racha de { $days } día. Hunde la flota para mantenerla.
       *[other] Llevas una racha de { $days } días. Hunde la flota para mantenerla.
    }
count-shots =
    { $shots ->
        [one] { $shots } disparo
       *[other] { $shots } disparos
    }
daily-still-hunting = sigue jugando
daily-gave-up = se rindió
daily-assisted = con ayuda
daily-everyone = El primer intento de todos
column-player = Jugador
column-result = Resultado
daily-try-practice = el reto del { $date }, como práctica
daily-try-assisted = el reto del { $date }, que tuvo ayuda y no cuenta
daily-try-counts = el reto del { $date }, el intento que cuenta

result-unfinished = La partida está sin terminar.
result-called-off = La partida se anuló.
result-hunt-won = ¡Hundiste la flota!
result-hunt-lost = La flota escapó.
result-tie = ¡Empate!
result-you-win = ¡Ganaste!
result-you-win-on-time = ¡Ganaste por tiempo!
result-wins = ¡Gana { $name }!
result-wins-on-time = ¡Gana { $name } por tiempo!
result-hunt-won-by = { $name } hundió la flota.
result-points-yours = { $points } para ti
result-points-theirs = { $points } para { $name }
result-points = Puntos: { $points }.
result-assisted = La partida se jugó con ayuda, así que no cuenta para el ranking.
result-daily = El reto diario es igual para todos, así que no cuenta para el ranking.
result-bot = Jugó un bot, así que la partida no cuenta para el ranking.
result-seeded = La partida usó una semilla, así que no cuenta para el ranking.
result-value-yours = tú { $value }
result-value-theirs = { $name } { $value }
result-barely-begun = Apenas había empezado, así que no cuenta para nadie.
result-you-timed-out = Perdiste por tiempo.
result-timed-out = { $name } perdió por tiempo.
result-forfeit = { $name } falló o incumplió el protocolo, y perdió la partida.
result-you-resigned = Te rendiste.
result-resigned = { $name } se rindió.
result-no-torpedoes = Se acabaron los torpedos.
result-by-value = Se acabaron los torpedos. Valor hundido: { $first }, { $second }.
result-both-sank = Las dos flotas se hundieron en la misma ronda.
result-you-sank =
    { $shots ->
        [one] Hundiste toda la flota con { $shots } disparo y un { $accuracy } de aciertos.
       *[other] Hundiste toda la flota con { $shots } disparos y un { $accuracy } de aciertos.
    }
result-sank-yours =
    { $shots ->
        [one] { $name } hundió toda tu flota con { $shots } disparo y un { $accuracy } de aciertos.
       *[other] { $name } hundió toda tu flota con { $shots } disparos y un { $accuracy } de aciertos.
    }
result-sank =
    { $shots ->
        [one] { $name } hundió toda la flota con { $shots } disparo y un { $accuracy } de aciertos.
       *[other] { $name } hundió toda la flota con { $shots } disparos y un { $accuracy } de aciertos.
    }
result-you-fired =
    { $shots ->
        [one] Hiciste { $shots } disparo, con un { $accuracy } de aciertos.
       *[other] Hiciste { $shots } disparos, con un { $accuracy } de aciertos.
    }
game-times = Inicio: { $started }. Fin: { $ended }.
game-started = Inicio: { $started }. Sin terminar.
score-level = Empate { $score }
score-you-lead = Vas ganando { $score }
score-leads = { $name } va ganando { $score }
best-score =
    { $shots ->
        [one] Tu récord: { $shots } disparo.
       *[other] Tu récord: { $shots } disparos.
    }
best-score-none = Aún no tienes récord.

standings-none = Aún no hay partidas terminadas que cuenten para el ranking.
column-fewest-shots = Menos disparos
column-games = Partidas
column-accuracy = Puntería
column-won = Gan.
column-tied = Emp.
column-lost = Perd.
column-points = Puntos
column-against-computer = vs. Máquina (G-E-P)
standings-head-to-head = Cara a cara
column-players = Jugadores
listed-unfinished = sin terminar
listed-called-off = anulada
listed-hunt-won = ganada
listed-hunt-lost = perdida
listed-won-on-time = ganó { $winner } por tiempo
listed-won = ganó { $winner }
listed-tie = empate
listed-assisted = { $result }, con ayuda
column-started = Inicio
column-rules = Reglas
column-shots = Disparos
imported =
    { $games ->
        [one] Se importó { $games } partida de { $people }.
       *[other] Se importaron { $games } partidas de { $people }.
    }
imported-already =
    { $games ->
        [one] { $games } partida ya estaba aquí.
       *[other] { $games } partidas ya estaban aquí.
    }
column-rating = Índice

ships-several = { $count } x { $ship }
game-name = Batalla naval

placing-status-by-name = { $name }, coloca tu flota
placing-status = Coloca tu flota
placing-awaits-answer = Esperando a que { $name } acepte
placing-awaits = Esperando a { $name }
placing-awaits-friend = Esperando a un amigo
placing-across = { $ship } en { $cell }, horizontal
placing-down = { $ship } en { $cell }, vertical
placing-on = { $ship } en { $cells }
placing-not-placed = { $ship }: sin colocar.
placing-lies-across = { $ship } ({ $measures }): en { $cell }, horizontal.
placing-lies-down = { $ship } ({ $measures }): en { $cell }, vertical.
placing-lies-on = { $ship } ({ $measures }): en { $cells }.
placing-awaits-anyone = Esperando a un rival

second-player = Jugador 2
the-enemy = tu rival
versus = { $first } vs. { $second }
assistance-warning-daily = Con ayuda pierdes el día: un primer intento con ayuda no da resultado, y los demás son de práctica.
assistance-warning = Será una partida con ayuda: queda en tu historial, pero no cuenta para el ranking.
call-off-question = ¿Anular la partida? Apenas ha empezado, así que no contará para nadie.
resign-question-daily = ¿Quieres rendirte y ver la flota? Pierdes el día: los demás intentos son de práctica.
resign-question-by-name = { $name }, ¿quieres rendirte y perder la partida?
resign-question = ¿Quieres rendirte y perder la partida?
turn-shot = Disparo { $number }
turn-yours = Tu turno
turn-theirs = Turno de { $name }
turn-last = { $whose }, el último, para empatar
turn-salvo = { $whose }: salva de { $shots }
turn-earned = { $whose }: otro disparo por acertar
mark-water = sin disparar
mark-empty = descartada
mark-miss = agua
mark-hit = tocado
mark-sunk = hundido
answer-miss = agua
answer-hit = tocado
answer-sank = hundido
answer-hit-ship =
    { $ship-gender ->
        [feminine] { $ship-noun } tocada
       *[masculine] { $ship-noun } tocado
    }
answer-sank-ship =
    { $ship-gender ->
        [feminine] { $ship-noun } hundida
       *[masculine] { $ship-noun } hundido
    }
answer-with-wreck = { $answer } (de { $first } a { $last })
answer-with-cells = { $answer } ({ $cells })
answer-sank-yours = hundió tu { $ship-noun }
answer-hit-yours = tocó tu { $ship-noun }
shot-answered = { $cell }: { $answer }
shots-yours = Disparaste a { $shots }
shots-theirs = { $name } disparó a { $shots }
salvo-all-missed = todos al agua
salvo-missed = { $misses } al agua
salvo-yours =
    { $shots ->
        [one] Hiciste { $shots } disparo: { $answers }
       *[other] Hiciste { $shots } disparos: { $answers }
    }
salvo-theirs =
    { $shots ->
        [one] { $name } hizo { $shots } disparo: { $answers }
       *[other] { $name } hizo { $shots } disparos: { $answers }
    }
call-wreck = Se hunde { $ship-definite } de { $owner }: iba de { $first } a { $last }
call-wreck-cells = Se hunde { $ship-definite } de { $owner }: ocupaba { $cells }
call-sinks = Se hunde { $ship-definite } de { $owner }
call-is-hit = Impacto en { $ship-definite } de { $owner }
call-aim = { $name } dispara a { $cell }.
call-miss = ¡Agua!
call-hit = ¡Tocado!
call-sunk = ¡Tocado y hundido!
undone = Deshiciste tu último turno.
news-first = { $name } dispara primero.
news-none = No hubo ningún disparo.
news-choose-cell = Elige una casilla en aguas enemigas.
news-choose-cells =
    { $due ->
        [one] Elige { $due } casilla en aguas enemigas.
       *[other] Elige { $due } casillas en aguas enemigas.
    }
round = Ronda { $round }, { $thrower }: { $shots }.
supplies-valued =
    { $torpedoes ->
        [one] { $torpedoes } torpedo por lanzar, valor hundido: { $value }
       *[other] { $torpedoes } torpedos por lanzar, valor hundido: { $value }
    }
supplies =
    { $torpedoes ->
        [one] { $torpedoes } torpedo por lanzar
       *[other] { $torpedoes } torpedos por lanzar
    }
stock-you = Tú
stock-enemy = Rival
stock-valued =
    { $torpedoes ->
        [one] { $whose }: { $torpedoes } torpedo, hundido: { $value }
       *[other] { $whose }: { $torpedoes } torpedos, hundido: { $value }
    }
stock =
    { $torpedoes ->
        [one] { $whose }: queda { $torpedoes } torpedo
       *[other] { $whose }: quedan { $torpedoes } torpedos
    }
fleet-ships = Barcos de { $name }: { $ships }.
fleet-ship-sunk =
    { $ship-gender ->
        [feminine] { $ship } ({ $measures }) hundida
       *[masculine] { $ship } ({ $measures }) hundido
    }
fleet-ship-afloat = { $ship } ({ $measures }) a flote
fleet-ship-hit =
    { $hits ->
        [one] { $ship } ({ $measures }) a flote con { $hits } impacto
       *[other] { $ship } ({ $measures }) a flote con { $hits } impactos
    }
your-fleet = Tu flota
fleet-of = Flota de { $name }
waters-of = Aguas de { $name }
rules-of = Reglas de la variante { $rules }
verdict-won = Victoria
verdict-tied = Empate
verdict-lost = Derrota

leave-call-off = Anular la partida
leave-seat = Dejar tu puesto
leave-seat-question = ¿Dejar tu puesto? La partida queda abierta para otra persona.
leave-game-question = ¿Anular la partida?
leave-rematch-question = ¿Anular la revancha? El marcador se conserva para la próxima.
leave-both-question = ¿Anular la partida para los dos? Su enlace dejará de funcionar.
pace-days =
    { $days ->
        [one] { $days } día por jugada
       *[other] { $days } días por jugada
    }
pace-hours =
    { $hours ->
        [one] { $hours } hora por jugada
       *[other] { $hours } horas por jugada
    }
pace-minutes =
    { $minutes ->
        [one] { $minutes } minuto por jugada
       *[other] { $minutes } minutos por jugada
    }
pace-seconds =
    { $seconds ->
        [one] { $seconds } segundo por jugada
       *[other] { $seconds } segundos por jugada
    }
pace-usual = el habitual del sitio
pace-minute-summary = partida rápida
pace-usual-summary = de un tirón
pace-days-summary = vuelve cuando quieras
count-hours =
    { $hours ->
        [one] { $hours } hora
       *[other] { $hours } horas
    }
count-days =
    { $days ->
        [one] { $days } día
       *[other] { $days } días
    }
clock-yours = Tu tiempo
clock-theirs = Tiempo de { $name }
clock-you-are-out = Se acabó tu tiempo. Mientras no juegues, { $opponent } puede terminar la partida.
clock-they-are-out = { $opponent } se quedó sin tiempo. También puedes seguir esperando.
clock-brief-you-are-out = se acabó tu tiempo
clock-brief-they-are-out = se acabó su tiempo
count-minutes =
    { $minutes ->
        [one] { $minutes } minuto
       *[other] { $minutes } minutos
    }
clock-brief-yours = tienes cerca de { $left }
clock-brief-theirs = tiene cerca de { $left }
vacancy-declined = { $who } no aceptó; el enlace está libre
vacancy-out-of-time = { $who } se quedó sin tiempo; el enlace está libre
vacancy-left = { $who } se fue; el enlace está libre
send-this-link = Envía este enlace a un amigo: { $link }
presence-invited = Se invitó a { $name }.
presence-here = { $name } está en línea.
presence-away = { $name } está ausente.
notice-rematch = { $name } propone una revancha.
notice-left = { $who } se fue. El enlace sirve para otro amigo.
notice-declined = { $who } no aceptó. El enlace sirve para otro amigo.
notice-seat-free = El puesto de { $who } está libre. El enlace sirve para otro amigo.
farewell-called-off = { $who } anuló la partida.
farewell-expired = La partida de { $who } no empezó a tiempo y caducó.
farewell-withdrew = { $who } se retiró de la revancha.
farewell-declined = { $who } rechazó la revancha.
farewell-out-of-time = No hay revancha: { $who } se quedó sin tiempo.
lost-invitation-expired = Tu invitación a una partida ({ $rules }) caducó porque no se empezó a tiempo.
lost-invitation = Tu invitación a una partida ({ $rules }) se anuló antes de empezar.
lost-game-out-of-time = Tu partida con { $name } ({ $rules }) no se jugará: te quedaste sin tiempo antes del primer disparo y tu puesto quedó libre.
lost-game-expired = Tu partida con { $name } ({ $rules }) caducó porque no empezó a tiempo.
lost-game-declined = Tu partida con { $name } ({ $rules }) no se jugará: se rechazó la revancha.
lost-game-called-off = Tu partida con { $name } ({ $rules }) se anuló antes de empezar.
unseated-out-of-time = Te quedaste sin tiempo antes del primer disparo, así que tu puesto quedó libre.
unseated-declined = Rechazaste esta partida.
unseated-left = Dejaste esta partida.
farewell-away = La búsqueda de rival se detuvo mientras { $who } estaba ausente. Empieza otra.

measures-long =
    { $size ->
        [one] { $size } casilla
       *[other] { $size } casillas
    }
measures-worth = vale { $value }
measures-shaped =
    { $size ->
        [one] { $size } casilla, { $shape }
       *[other] { $size } casillas, { $shape }
    }
measures-shots =
    { $shots ->
        [one] { $shots } disparo
       *[other] { $shots } disparos
    }
shape-any = forma libre
shape-corner = en ángulo
shape-v = en V
shape-square = en cuadrado
shape-l = en L
shape-zigzag = en zigzag
shape-short-t = en T corta
shape-t = en T
shape-cross = en cruz
shape-like = con la forma de { $cells }
trait-torpedoes =
    { $torpedoes ->
        [one] { $torpedoes } torpedo
       *[other] { $torpedoes } torpedos
    }
trait-alone = busca una flota en solitario
trait-corners = solo se tocan esquinas
trait-apart = sin tocarse
trait-second-shot = un disparo más si aciertas
trait-until-miss = disparas hasta fallar
trait-fixed-salvo = salvas de { $shots }
trait-salvo = un disparo por barco
trait-ship-shots = cada barco con sus disparos
trait-shapes = barcos con formas
trait-silent = hundidos en secreto
trait-named = se dice el barco tocado
trait-wrecks = hundidos a la vista
trait-last-turn = último turno
trait-single = un disparo por turno
rules-summary =
    { $ships ->
        [one] { $rows }x{ $columns }, { $ships } barco: { $traits }
       *[other] { $rows }x{ $columns }, { $ships } barcos: { $traits }
    }
rules-also-pigeon = También es el juego de 10x10 de Sea Battle, de GamePigeon.
rules-pigeon = Es el juego de { $side }x{ $side } de Sea Battle, de GamePigeon; el de 10x10 es la variante rusa.
rules-board-alone = Hay una flota escondida en un tablero de { $rows } { $rows ->
        [one] fila
       *[other] filas
    } y { $columns } { $columns ->
        [one] columna
       *[other] columnas
    }.
rules-board = Cada jugador esconde una flota en un tablero de { $rows } { $rows ->
        [one] fila
       *[other] filas
    } y { $columns } { $columns ->
        [one] columna
       *[other] columnas
    }.
rules-may-touch = Los barcos van en horizontal o en vertical y pueden tocarse.
rules-corners = Los barcos van en horizontal o en vertical y pueden tocarse por las esquinas, pero no por los lados.
rules-apart = Los barcos van en horizontal o en vertical y nunca se tocan, ni siquiera por las esquinas.
rules-shapes-may-touch = Los barcos se pueden girar y reflejar, y pueden tocarse.
rules-shapes-corners = Los barcos se pueden girar y reflejar. Pueden tocarse por las esquinas, pero no por los lados.
rules-shapes-apart = Los barcos se pueden girar y reflejar. Nunca se tocan, ni siquiera por las esquinas.
rules-any-shape = Un barco de forma libre puede ir recto o doblado, siempre que sus casillas se unan por los lados.
rules-no-totals = Mucha gente responde a una salva solo con los totales. Aquí no se juega así: cada disparo recibe su respuesta.
rules-wrecks = Cuando un barco se hunde, se muestra dónde estaba.
rules-fleet = La flota: { $ships }.
rules-lettered-columns = Las columnas llevan las letras { $letters }.
rules-lettered-rows = Las filas llevan las letras { $letters }.
rules-turn-alone = Dispara a una casilla cada vez.
rules-turn-single = Se dispara por turnos, un disparo cada vez.
rules-turn-second = Se dispara por turnos. Si aciertas, tienes un segundo disparo, pero nunca un tercero.
rules-turn-until-miss = Se dispara por turnos, y sigues disparando hasta que falles.
rules-turn-fixed-salvo =
    { $shots ->
        [one] En cada turno se lanza una salva: { $shots } disparo, elegido de antemano.
       *[other] En cada turno se lanza una salva: { $shots } disparos, todos elegidos de antemano.
    }
rules-turn-salvo = En cada turno se lanza una salva: un disparo por cada barco que tengas a flote, todos elegidos de antemano.
rules-turn-ship-shots = En cada turno se lanza una salva: los disparos de todos los barcos que tengas a flote, todos elegidos de antemano.
rules-named-when-sunk = Al tocar un barco no se dice cuál es; al hundirlo, sí.
rules-named-when-hit = Cada vez que se toca un barco, se dice cuál es.
rules-named-never = Todos los aciertos reciben la misma respuesta: nunca se avisa cuando un barco se hunde.
rules-named-never-salvo = Todos los aciertos reciben la misma respuesta: nunca se avisa cuando un barco se hunde, y solo lo delata una salva más pequeña.
rules-win-hunt-limited =
    { $torpedoes ->
        [one] Hunde todos los barcos con { $torpedoes } torpedo como máximo.
       *[other] Hunde todos los barcos con { $torpedoes } torpedos como máximo.
    }
rules-win-hunt = Hunde todos los barcos con el menor número posible de disparos.
rules-win-by-value =
    { $torpedoes ->
        [one] Cada jugador tiene { $torpedoes } torpedo. Gana quien hunda toda la flota o, si nadie lo logra, quien hunda más valor. A igual valor, hay empate.
       *[other] Cada jugador tiene { $torpedoes } torpedos. Gana quien hunda toda la flota o, si nadie lo logra, quien hunda más valor. A igual valor, hay empate.
    }
rules-win = Gana quien hunda primero la flota rival.
rules-last-turn = Si quien empezó hunde la flota, su rival tiene un último turno, y empata si hace lo mismo.
rules-points-with-ties = Una victoria vale 2 puntos, y un empate, 1.
rules-points = Una victoria vale 2 puntos.
level-random-summary = dispara sin pensar
level-easy-summary = busca al azar y, si acierta, prueba alrededor
level-normal-summary = busca con un patrón y sigue la línea de aciertos
level-hard-summary = calcula dónde pueden estar tus barcos
level-master-summary = te estudia: se esconde bien y aprende tus hábitos
labels-rules = según las reglas
labels-letters = letra y número, como B7
labels-xy = x e y, como (7, 2)
labels-index = un número, como 16

situation-named-hit = { $cell } en { $ship-definite }
situation-no-hits = No hay aciertos que seguir.
situation-hits = Aciertos que seguir: { $hits }.
situation-yours = Hiciste { $shots } { $shots ->
        [one] disparo
       *[other] disparos
    } y hundiste { $sunk } de { $ships } { $ships ->
        [one] barco
       *[other] barcos
    }.
situation-theirs = { $name } hizo { $shots } { $shots ->
        [one] disparo
       *[other] disparos
    } y hundió { $sunk } de { $ships } { $ships ->
        [one] barco
       *[other] barcos
    }.
situation-yours-silent = Tus disparos: { $shots }. Tus aciertos: { $hits } de { $cells }.
situation-theirs-silent = Disparos de { $name }: { $shots }. Aciertos: { $hits } de { $cells }.
situation-left = Por hundir: { $ships }.
situation-assisted = Es una partida con ayuda.
situation-chance = { $cell } con { $chance }
situation-likeliest = Lo más probable: { $cells }.

already-fired-at = Ya se disparó a esa casilla.
known-empty = Ahí no puede haber un barco, porque tocaría a otro.
salvo-is-full = La salva está completa. Dispárala, o elige una de sus casillas para quitarla.

listed-awaits-friend = esperando a un amigo
listed-place = coloca tu flota
listed-rematch = revancha propuesta
listed-challenged = te desafían
listed-not-started = sin empezar
listed-awaits-answer = esperando respuesta
listed-awaits-fleet = esperando su flota
listed-your-turn = tu turno
listed-their-turn = turno del rival
listed-awaits-anyone = esperando a un rival

guest = Visitante

first-player = Jugador

anyone-seeker = 1 jugador espera una partida ({ $rules }), a { $pace }
anyone-terms = Esta partida cuenta para tu índice de juego. Nada impide que alguien use un asesor, así que los índices se basan en la confianza.
anyone-nobody-yet = Aún no ha llegado nadie. Puedes seguir esperando o jugar contra la máquina, que no cuenta para el índice.
anyone-ratings = Índices de juego: { $ratings }. Los provisionales llevan el signo «?».
say-hello = ¡Hola!
say-good-luck = ¡Buena suerte!
say-good-shot = ¡Buen disparo!
say-thanks = ¡Gracias!
say-good-game = ¡Buena partida!
said = { $name }: { $words }
