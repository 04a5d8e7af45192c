error-name-taken = el nombre { $name } ya está en uso: los nombres no se repiten, ni aunque cambien las mayúsculas
error-name-alike = ese nombre se parece demasiado a { $name }, que ya está en uso: elige otro
error-name-blank = ese nombre no se ve: elige uno que tenga alguna letra o símbolo

error-reserved-name = ese nombre está reservado para la máquina (Computer): elige otro
error-not-human = no se puede renombrar a la máquina ni jugar por ella desde un navegador
error-too-many-players =
    { $most ->
        [one] esta partida admite { $most } jugador como máximo
       *[other] esta partida admite { $most } jugadores como máximo
    }
error-too-few-players =
    { $needed ->
        [one] esta partida necesita exactamente { $needed } jugador para empezar, y tiene { $seated }
       *[other] esta partida necesita exactamente { $needed } jugadores para empezar, y tiene { $seated }
    }
error-no-human = una partida necesita al menos 1 persona
error-same-player = los dos jugadores deben tener nombres distintos
error-seat-taken = cada puesto es para 1 jugador, y este ya lo ocupa otra persona
error-empty-seat = no hay nadie en ese puesto
error-grids = cada jugador defiende exactamente 1 tablero, y este tiene { $grids }
error-lone-fleet = quien juega en solitario no tiene flota
error-other-rules = la flota sigue reglas distintas de las de la partida
error-started = los jugadores y las flotas no cambian una vez empezada la partida
error-not-started = la partida no ha empezado
error-unfinished = la partida { $id } está sin terminar, y sus flotas seguirán ocultas hasta el final
error-id-taken = otra partida tiene el id { $id }: quita la línea id del registro para importarla como nueva
error-no-assistance = las pistas y deshacer son solo para partidas contra la máquina o en solitario
error-log-full =
    { $actions ->
        [one] tras { $actions } acción, una partida ya no permite pedir pistas ni deshacer
       *[other] tras { $actions } acciones, una partida ya no permite pedir pistas ni deshacer
    }

error-rules-name-taken = ya hay una variante llamada { $name }: ponle otro nombre a la tuya
error-no-ships = la flota no tiene barcos: añade uno
error-ship-too-long =
    { $size ->
        [one] un barco de { $size } casilla no cabe en este tablero: agrándalo o quita ese barco
       *[other] un barco de { $size } casillas no cabe en este tablero: agrándalo o quita ese barco
    }

error-on-line = línea { $line }: { $cause }
error-unknown-level = los niveles son { $levels }
error-name-empty = un nombre necesita al menos un carácter
error-name-too-long =
    { $most ->
        [one] un nombre tiene { $most } carácter como máximo, y este tiene { $length }
       *[other] un nombre tiene { $most } caracteres como máximo, y este tiene { $length }
    }
error-name-control = un nombre no puede tener caracteres de control, cambios de dirección de escritura ni bytes que no sean texto
error-file-too-large = el archivo supera el límite de 1 MiB
error-file-not-text = el archivo no es de texto plano: guárdalo como UTF-8
error-file-not-unicode = la línea { $line } del archivo no es Unicode: guárdalo como UTF-8
error-place-off-board =
    { $size ->
        [one] { $ship-definite } se saldría del tablero: ocupa { $size } casilla
       *[other] { $ship-definite } se saldría del tablero: ocupa { $size } casillas
    }
error-place-shape-off-board = { $ship-definite } se saldría del tablero
error-place-wrong-shape = { $ship-definite } no tiene esa forma: indica { $size ->
        [one] { $size } casilla
       *[other] sus { $size } casillas
    }
error-place-rigid = { $ship-definite } no se puede doblar
error-place-overlaps = { $ship-definite } quedaría sobre { $other-definite }
error-place-touches = { $ship-definite } tocaría { $other-definite }: los barcos no pueden tocarse, ni siquiera por las esquinas
error-place-alongside = { $ship-definite } tocaría { $other-definite } por un lado: los barcos solo pueden tocarse por las esquinas
error-place-class-full =
    { $count ->
        [one] la flota solo tiene { $count } x { $ship }, y ya está en el tablero: prueba a mover o quitar ese barco
       *[other] la flota solo tiene { $count } x { $ship }, y ya están en el tablero: prueba a mover o quitar uno de esos barcos
    }
error-place-not-placed =
    { $ship-gender ->
        [feminine] { $ship-definite } no está en el tablero: colócala primero
       *[masculine] { $ship-definite } no está en el tablero: colócalo primero
    }
error-place-no-such-ship = ese barco no existe: la flota tiene { $ships }
error-place-no-room = no hay espacio para { $ship-definite }: mueve antes otro barco
error-place-no-layout = no se encontró la forma de que la flota quepa en el tablero
error-shot-off-board = { $cell } está fuera del tablero, que tiene { $rows } { $rows ->
        [one] fila
       *[other] filas
    } y { $columns } { $columns ->
        [one] columna
       *[other] columnas
    }
error-shot-doubled = { $cell } aparece dos veces en la salva
error-shot-unnamed = con estas reglas siempre se dice cuál es el barco tocado
error-shot-named = con estas reglas solo se dice cuál es el barco al hundirlo
error-shot-silent = con estas reglas nunca se dice cuál es el barco
error-shot-wreck = un barco hundido ocupa la casilla del disparo que lo hundió y casillas tocadas antes
error-game-over = la partida ya terminó
error-out-of-turn = no es tu turno
error-wrong-count =
    { $due ->
        [one] hay que hacer { $due } disparo, no { $given }
       *[other] hay que hacer { $due } disparos, no { $given }
    }
error-nothing-to-undo = no tienes ninguna ronda que deshacer

error-not-a-board = ese tablero no vale con estas reglas

error-not-a-date = eso no es una fecha, como 2027-01-31
error-no-such-game-id = esa partida no existe
error-not-a-page = la página debe ser un número entero, a partir de 1

error-rules-not-offered = aquí no se ofrece esa variante
error-rules-illegal = no se puede jugar con esas reglas: { $cause }

error-other-player = eso era para otro jugador, y en este dispositivo ahora juega { $name }, así que no cambió nada
error-no-player = eso era para otro jugador, y en este dispositivo ahora no juega nadie, así que no cambió nada

error-invalid-state = el sitio envió una posición que sus reglas no permiten

error-nothing-here = no hay nada en esta dirección

cell-letter-latin = latino
cell-letter-greek = griego
cell-letter-cyrillic = cirílico
file-letters-for-rows =
    { $needed ->
        [one] letters debe tener de { $needed } a { $most } letras, para { $needed } fila, no { $count }
       *[other] letters debe tener de { $needed } a { $most } letras, para { $needed } filas, no { $count }
    }
file-letters-for-columns =
    { $needed ->
        [one] letters debe tener de { $needed } a { $most } letras, para { $needed } columna, no { $count }
       *[other] letters debe tener de { $needed } a { $most } letras, para { $needed } columnas, no { $count }
    }
file-not-a-letter = letters contiene «{ $text }», que no es una letra
file-letter-twice = letters contiene { $text } dos veces

cell-not-in-line = los extremos de { $text } no están en la misma fila ni en la misma columna
cell-alphabet-rows = la { $letter } de «{ $text }» es del alfabeto { $typed }, y las filas de este tablero usan el { $wanted }: de { $range }
cell-alphabet-columns = la { $letter } de «{ $text }» es del alfabeto { $typed }, y las columnas de este tablero usan el { $wanted }: de { $range }
cell-off-index = { $text } está fuera del tablero: las casillas van de 0 a { $last }
cell-off-x = { $text } está fuera del tablero: la x va de 1 a { $last }
cell-off-y = { $text } está fuera del tablero: la y va de 1 a { $last }
cell-off-rows = { $text } está fuera del tablero: las filas van de { $range }
cell-off-columns = { $text } está fuera del tablero: las columnas van de { $range }
cell-empty = no escribiste nada: { $advice }
cell-unknown = «{ $text }» no es una casilla: { $advice }
cell-type-index = escribe un número, como { $example }
cell-type-row-first = escribe la letra de la fila y el número de la columna, como { $example }
cell-type-column-first = escribe la letra de la columna y el número de la fila, como { $example }
cell-type-xy = escribe x e y, como { $example }

board-too-many-rows =
    { $rows ->
        [one] el tablero solo tiene { $rows } fila: elige otro con --rules
       *[other] el tablero solo tiene { $rows } filas: elige otro con --rules
    }
board-row-length =
    { $columns ->
        [one] cada fila tiene { $columns } casilla, y esta tiene { $cells }: ~ es sin disparar, - agua, x tocado y * hundido
       *[other] cada fila tiene { $columns } casillas, y esta tiene { $cells }: ~ es sin disparar, - agua, x tocado y * hundido
    }
board-too-few-rows =
    { $rows ->
        [one] el tablero tiene { $rows } fila, y este solo llega a { $drawn }
       *[other] el tablero tiene { $rows } filas, y este solo llega a { $drawn }
    }
board-ambiguous-ring = la o es ambigua en un tablero sin x ni -: escribe - para agua y x para tocado

cell-range = { $first } a { $last }
board-letters-columns = este tablero lleva las letras en las columnas, y estas reglas, en las filas: usa reglas con lettered = "columns" o quita los encabezados
board-rows-from-zero = las filas de este tablero empiezan en 0, y las del juego van de { $rows }: corrige los encabezados o quítalos
board-letters-rows = estas reglas ponen las letras en las columnas, no en las filas
board-wrong-row = ahora viene la fila { $expected }, no la { $heading }: las filas del juego van de { $rows }, desde arriba
board-mixed-headings = las columnas de este tablero empiezan en 1, y sus filas, en 0: corrige los encabezados o quítalos
board-wrong-columns = las columnas de este tablero son { $headings }, y las del juego van de { $first } a { $last }: corrige los encabezados o quítalos

log-which-cells = indica las casillas, como en agua A3 A5
log-one-shot-a-line = pon cada disparo en su propia línea
log-miss-names-no-ship = un disparo al agua no lleva nombre de barco
log-not-that-size =
    { $size ->
        [one] ese barco ocupa { $size } casilla
       *[other] ese barco ocupa { $size } casillas en línea
    }
log-no-such-shape = ningún barco de tamaño { $size } tiene esa forma
log-no-such-size =
    { $size ->
        [one] no hay ningún barco de { $size } casilla
       *[other] no hay ningún barco de { $size } casillas
    }
log-which-ship = podría ser «{ $ship }» o «{ $other }»: escribe más letras del nombre

log-not-a-line = «{ $text }» no es un disparo ni una fila de un tablero: escribe una casilla y agua, tocado o hundido, como en { $example } agua, o dibuja con ~ - x y *
log-repeated = ya se disparó a { $cell }
log-miss-and-hit = { $cell } no puede ser agua y tocado a la vez
log-none-afloat = no queda a flote ningún barco «{ $ship }»
log-all-sunk = ya están hundidos todos los barcos
log-on-another-wreck = { $cell } es de otro barco hundido

log-not-a-shot = «{ $text }» no es un disparo: escribe una casilla y agua, tocado o hundido, como en { $example } agua
log-not-its-cells =
    { $size ->
        [one] el barco «{ $ship }» ocupa { $size } casilla
       *[other] el barco «{ $ship }» ocupa { $size } casillas en línea
    }
log-not-its-shape = el barco «{ $ship }» no puede tener la forma de esas casillas
log-unannounced = con estas reglas no se avisa cuando un barco se hunde: marca sus casillas como tocado
log-after-miss = después de «agua» no va nada: los comentarios empiezan con #
log-ship-needed = «{ $word }» necesita el nombre del barco: los barcos son { $ships }
log-no-such-ship = no hay ningún barco llamado «{ $text }»: los barcos son { $ships }

file-unparsed = { $detail }

file-fleet-size = ships debe tener de 1 a { $most } barcos en total
file-bad-ship-name = { $error }
file-in-named-ship = el barco «{ $name }»: { $error }
file-in-ship = en un barco, { $error }
file-ship-punctuation = el nombre de un barco no puede llevar # , : ni ;
file-ship-twice = aparece dos veces: usa count para varios barcos con el mismo nombre
file-no-size = falta size: indica su número de casillas
file-shape-any-size = shape = "any" solo vale si size es como máximo { $most }, y es { $size }
file-shape-mark = shape contiene «{ $text }»: dibuja el barco con # y el agua con .
file-shape-empty = shape no tiene casillas: dibuja cada una con #
file-shape-pieces = shape tiene partes sueltas: une sus casillas por los lados o por las esquinas
file-shape-too-large = shape es demasiado grande: puede tener hasta { $most } { $most ->
        [one] casilla
       *[other] casillas
    }, dentro de { $side }×{ $side }
file-shape-no-fit = shape no cabe en el tablero de { $rows }×{ $columns }
file-shape-other-size = size es { $size }, pero el tamaño de shape es { $cells }: quita size

file-no-fit = no se encontró la forma de que la flota quepa en el tablero de { $rows }×{ $columns }: usa un tablero más grande o menos barcos
file-bad-name = name: { $error }
file-lone-salvo = turn = "salvo" necesita dos jugadores: quien juega en solitario no tiene barcos a flote
file-shots-without-salvo = shots es el tamaño de una salva: añade turn = "salvo", o usa torpedoes para limitar los disparos de toda la partida
file-lone-last-turn = last_turn necesita dos jugadores: en solitario nadie devuelve los disparos
file-ship-shots-unused = el shots de un barco solo cuenta en una salva sin tamaño fijo: usa turn = "salvo", sin shots fuera de los barcos
file-ship-shots-total = los disparos de los barcos suman { $shots }, y una salva tiene como máximo { $most }
file-silent-wrecks = wrecks = "shown" anuncia los hundimientos, y named = "never" los oculta: elige solo uno

file-out-of-range = { $field } debe estar entre { $least } y { $most }, y es { $value }

sheet-bad-outcome = el resultado de esta fila es «{ $text }»: escribe agua, tocado o hundido
sheet-no-cell = esta fila no tiene casilla: escribe a cuál se disparó

sheet-missing-heading = en estos encabezados falta «{ $missing }»: una lista de jugadas necesita la casilla y el resultado
sheet-open-quote = aquí se abren unas comillas que nunca se cierran
sheet-repeated-heading = hay dos columnas con el encabezado «{ $heading }»: deja solo una
sheet-comment-or-shot = «{ $text }» podría ser el inicio de un comentario o de un disparo: quita el # o pon un espacio después

error-not-signed-in = primero elige un nombre
error-name-taken-elsewhere = { $clash } Si eres tú, elige «Añadir dispositivo» donde ya juegas y abre aquí su enlace
error-device-full = en este dispositivo no caben más jugadores: quita uno primero
error-no-such-player = no hay ningún jugador llamado «{ $name }»
error-player-has-games =
    { $games ->
        [one] no se puede eliminar a { $name }: las partidas conservan a sus jugadores, y ha jugado { $games } partida. Elimínala primero
       *[other] no se puede eliminar a { $name }: las partidas conservan a sus jugadores, y ha jugado { $games } partidas. Elimínalas primero
    }
error-player-seated = no se puede eliminar a { $name }: tiene un puesto en una partida que está por empezar
error-computer-stays = la máquina forma parte de todas las ligas y no se puede eliminar
error-already-challenged = ya desafiaste a { $name }: esa partida está entre las tuyas
error-too-many-challenges = { $name } tiene demasiados desafíos pendientes: mejor envíale un enlace
error-too-many-rule-sets =
    { $most ->
        [one] puedes conservar { $most } variante: guarda esta en un archivo u olvida alguna
       *[other] puedes conservar { $most } variantes: guarda esta en un archivo u olvida alguna
    }
error-no-such-game = esa partida no existe: puede que se haya anulado o eliminado, o que su invitación haya caducado
error-unknown-id = no existe la partida «{ $id }»: consulta `battleship games list`
error-ambiguous-id = hay varias partidas cuyo id empieza por «{ $id }»: escribe más caracteres
error-unseated = ya no tienes puesto en esta partida
error-not-removable = aquí solo puedes eliminar una partida tuya en la que no haya otra persona, que no cuente y que no sea un reto diario
error-record-has-no-human = la liga solo admite partidas en las que juega una persona: `battleship review` lee ese registro tal cual
error-not-creditable = la partida no se puede atribuir a «{ $name }»: { $clash }
error-banned = { $name } ya no puede jugar en este sitio

error-moved-on = la partida { $id } avanzó en otra ventana
error-only-removable = la partida { $id } no se puede leer ({ $cause }): solo se puede eliminar

error-unknown-ship = no hay ningún barco llamado «{ $name }»
error-fleet-lacks =
    { $ship-gender ->
        [feminine] a la flota le falta una { $ship-noun }
       *[masculine] a la flota le falta un { $ship-noun }
    }

record-shot-needs-player = un disparo empieza con el número de su jugador, como en 1 B3 miss
record-wrong-answer = según la flota, la respuesta es «{ $answer }», no la que está escrita
record-short-salvo =
    { $due ->
        [one] esta salva necesita { $due } disparo y tiene { $shots }
       *[other] esta salva necesita { $due } disparos y tiene { $shots }
    }

record-bad-header = «{ $key }» debe ser { $wanted }
record-unknown-header = no se entiende «{ $shown }»: los encabezados son { $headers }
record-repeated-header = «{ $key }» ya aparece en la línea { $earlier }
record-too-new = este battleship lee registros hasta la versión { $version }: actualízalo
record-no-start = un registro empieza con «battleship record 1»

record-second = aquí empieza un segundo registro: indica una sola partida o impórtalas todas
record-wanted-yes-or-no = «yes» o «no»
record-wanted-id = un texto de hasta 64 letras, cifras y guiones
record-wanted-rules = una variante incluida; las demás se indican en líneas «rule»
record-no-rules = el registro no tiene línea «rules»
record-wanted-level = un nivel, como hard
record-no-line = el registro no tiene línea «{ $key }»
record-lone-fleet = quien juega en solitario no tiene flota: la escondida es «fleet 2»
record-no-fleet = el registro no tiene «fleet { $number }»
record-not-the-daily = estas no son las reglas y la flota del reto del { $date }
record-not-a-ship = «{ $text }» no es un barco: escribe su nombre, casilla y dirección, como en Carrier B3 across
record-wanted-time = una fecha con hora, como 2027-01-31T18:30:00Z
record-ends-early = la partida termina antes de empezar
record-cut-short = el registro termina antes que la partida
record-wrong-result = los disparos dan el resultado { $played }
record-wanted-date = una fecha, como 2027-01-31
record-wanted-seat = 1 o 2
record-wanted-seats = 1, 2 o ambos

error-no-free-seat = otra persona ya ocupó este puesto
error-already-ready = ya confirmaste tu flota: retira la confirmación antes de cambiarla
error-ships-missing =
    { $fleet ->
        [one] para empezar, el tablero debe tener toda la flota ({ $fleet } barco): falta colocar { $ships }
       *[other] para empezar, el tablero debe tener toda la flota ({ $fleet } barcos): falta colocar { $ships }
    }
error-no-last-fleet = no tienes una flota anterior con estas reglas
error-stale = la partida avanzó, así que esa jugada no se hizo
error-hint-out-of-turn = solo puedes pedir una pista en tu turno
error-too-soon-to-claim = a tu rival aún le queda tiempo
error-hosts-seat = el puesto del anfitrión no se puede liberar: deja la partida o anúlala
error-not-over = esta partida aún no ha terminado
error-too-many-undone = no se pueden deshacer más jugadas en esta partida
error-nobody-to-tell = solo se pueden enviar frases a una persona que juega desde otro lugar

error-no-seat = no tienes puesto en esta partida

error-anyone-needs = para jugar con cualquiera hace falta un sitio y una de las variantes incluidas para dos jugadores
