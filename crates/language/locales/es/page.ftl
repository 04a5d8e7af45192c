pegs-links-rules = las del enlace
pegs-salvo = Disparos de tu salva
pegs-unplaced = Hundidos, pero no sabes dónde
pegs-erase = Borrar
button-undo = Deshacer
pegs-clear = Vaciar
pegs-copy-link = Copiar enlace
button-copied = Copiado
pegs-see-address = Mira la dirección
pegs-how-to-erase = Toca una marca para quitarla. Toca Borrar otra vez para seguir marcando.
pegs-how-to-mark = Un toque para agua, dos para tocado y tres para hundido.
pegs-board = Sus aguas
pegs-counting = Contando…
pegs-bad-link = Ese enlace no funciona aquí. { $cause }
page-adviser = Asesor
page-rules = Reglas

square-water = sin disparar
square-last = último disparo
square-best = la mejor
square-marked = marcada

square-empty = descartada, porque un barco ahí tocaría a otro

roster-damage = { $size } { $size ->
        [one] casilla
       *[other] casillas
    }, { $hits } { $hits ->
        [one] tocada
       *[other] tocadas
    }
roster-shaped-damage = { $shape }, { $hits } { $hits ->
        [one] casilla tocada
       *[other] casillas tocadas
    }

button-call-off = Anular
button-resign = Rendirse
button-show-odds = Probabilidades
battle-has-fired = { $name } disparó

battle-your-ships = Tus barcos
battle-enemy-waters = Aguas enemigas
battle-their-ships = Sus barcos
button-enlarge = Ampliar
button-shrink = Reducir
battle-ships-of = Barcos de { $name }

button-firing = Disparando…
button-fire-salvo = Fuego: { $chosen } de { $due }
button-fire-at = Fuego: { $cell }
button-fire = Fuego
button-hint = Pista

button-join-rematch = Aceptar la revancha
button-go-to-rematch = Ir a la revancha
button-rematch = Revancha
button-hunt-again = Jugar otra vez
battle-called-off = Anulada
button-review = Análisis
button-decline-rematch = Rechazar la revancha
button-record = Registro de la partida

battle-log = Jugadas

battle-salvo-keys = Apunta con las flechas, elige con Enter y dispara la salva con F.
battle-keys = Apunta con las flechas y dispara con Enter.
battle-fleets = Las flotas

button-claim = Reclamar victoria
button-free = Liberar su puesto
button-wait = Seguir esperando
button-out-of-time = Sin tiempo…

notify-waiting = { $name } te está esperando.

button-new-game = Empezar otra partida
seat-retake = Recuperar el puesto
seat-accept = Aceptar y colocar tu flota
seat-invitation = { $name } te invita a jugar
seat-decline = Rechazar
seat-rematch = { $name } propone una revancha
seat-challenge = { $name } te desafía
button-play-as = Jugar como { $name }
seat-somebody-elses = Partida de otra persona
seat-whose = Esta es la partida de { $pairing }.
seat-see-review = Ver cómo fue
seat-over-words = Este enlace era para la partida de { $pairing }, que ya terminó. Un enlace solo vale para quien lo acepta primero.
seat-over = Esa partida ya terminó
seat-owner-here = { $name } juega en este navegador.
seat-if-yours = Si uno de los puestos es tuyo, elige tu nombre arriba, en la página donde juegas, y luego «Añadir dispositivo».
seat-taken = Los dos puestos están ocupados
seat-under-way = La partida de { $pairing } está en curso.
seat-off = Esta partida se anuló
page-your-games = Tus partidas

room-sending-shot = Tu disparo va en camino…
room-sending-resignation = Tu rendición va en camino…
room-sending = Enviando…
room-offers-rematch = propone revancha
room-invited = por aceptar
room-connected = en línea
room-away = ausente
room-connecting = Conectando…
room-title = Partida
room-assisted = Con ayuda
room-shared = { $rules }, en un dispositivo
room-practice = Práctica: este intento no cuenta
room-reconnecting = Reconectando…
room-blocked = El sitio responde, pero la partida no logra conectarse. Algo en el camino bloquea los WebSockets: prueba otra red, o pide a quien administra el sitio que revise su proxy.

place-turn = Girar
place-mirror = Reflejar
place-bend = Doblar
place-shuffle = Al azar
place-last = Última flota
place-change = Cambiar mi flota
place-ready = Listo
place-secret = Las flotas son secretas.
place-is-ready = Tu flota está lista.
place-chosen = { $whereabouts }. Elige una casilla vecina para desplazar el barco un poco, o cualquier otra para llevarlo allí.
place-by-mouse = Arrastra un barco, o elígelo y luego elige su nuevo lugar. R lo gira. También sirven las flechas y Enter.
place-key-mirror = M refleja el barco.
place-key-bend = B dobla el barco.
place-by-touch = Arrastra un barco, o tócalo y luego toca su nuevo lugar. Tócalo otra vez para girarlo.
place-waiting = Esperando…
place-start = Empezar
place-invite-note = Envía el enlace, o deja que escaneen esto. Juega quien lo acepte primero. Ritmo: { $pace }.
place-invite = Invita a un amigo
place-invite-link = El enlace para tu amigo
place-send-link = Envía este enlace a un amigo:
place-pace = Ritmo: { $pace }.

shared-show = Ver mi flota
shared-hand-over = Pásale el dispositivo a { $name }. { $other }, no mires.
shared-over-to = Te toca, { $name }: apunta y dispara.

button-sound-off = Sin sonido
button-sound-on = Con sonido

page-unreachable = No hay conexión con el servidor.
page-broken = Algo salió mal en este navegador.

page-language = Idioma
page-language-unavailable = No se pudo cargar ese idioma. Vuelve a intentarlo cuando tengas conexión.

button-continue = Continuar
button-answer = Responder
button-play = Jugar
button-decide = Decidir

page-start-one = Empieza una.
list-empty = Aún no tienes partidas.
list-others = Las partidas de aquí son de otros jugadores. { $name } no tiene ninguna.
list-others-nameless = Las partidas de aquí son de otros jugadores.
page-your-progress = Tu progreso

pager = Páginas
button-previous = Anterior
pager-of = Página { $page } de { $pages }
pager-page = Página { $page }
button-next = Siguiente

remove-question = ¿{ $action }? No se puede deshacer.
button-remove = Eliminar
remove-unreadable = Eliminar la partida ilegible { $id }
remove-game = Eliminar la partida de { $pairing } ({ $rules })
remove-damaged = Estas partidas guardadas están dañadas. Se quedan como están hasta que las elimines.
remove-damaged-title = Partidas que no se pueden leer

standings-places = { $title }, puestos del { $first } al { $last }
standings-scoring = Una victoria vale 2 puntos, y un empate, 1. Las partidas con ayuda no cuentan.
standings-empty = Aún no hay partidas terminadas que cuenten.
page-standings = Ranking
standings-tables = Variantes, página { $page } de { $pages }

hunt-practise = Practicar
hunt-start = Empezar el reto
hunt-continue = Continuar el reto
button-copy = Copiar
hunt-select = Selecciona y copia
hunt-counted = El intento que cuenta
hunt-review = Analizar el intento
hunt-playing-as = Juegas como { $name }.
hunt-change-player = Cambiar jugador
hunt-about = Una flota escondida al día, la misma para todos.
hunt-title = El reto diario

lobby-unfinished = Sin terminar
lobby-opponents = Elige un nivel o un amigo
lobby-headline = Encuentra la flota.
lobby-promise = Sin cuenta y sin esperas.
lobby-saved = Cada disparo se guarda.
lobby-daily = El reto de hoy
page-new-game = Nueva partida

form-nobody = Nadie: crear un enlace
form-remote-friend = envía un enlace o desafía a un miembro por su nombre
form-pace = Ritmo
form-member = Desafiar a un miembro
form-challenge = Enviar el desafío
form-get-link = Crear enlace para un amigo
form-needs-server = Para jugar con un amigo en otro dispositivo hace falta un servidor. En un equipo con el programa battleship, ejecuta `battleship serve --share` e invítalo desde el sitio que te indique.
form-their-name = Su nombre
form-shared-friend = dos personas, en este dispositivo
form-play-shared = Jugar aquí los dos
form-friend = amigo
form-opponent = Rival
form-change-rules = Cambiar el tablero, la flota o las reglas de «{ $rules }»…
form-play-computer = Jugar contra la máquina
form-anyone = cualquiera
form-anyone-about = quien espere con las mismas reglas y ritmo; cuenta para tu índice
form-play-anyone = Buscar rival

page-you = Tú
page-waiting =
    { $games ->
        [one] { $games } te espera
       *[other] { $games } te esperan
    }
page-games = Partidas
page-navigation = Sitio

you-name = Tu nombre
you-playing-as = Juegas como { $name }.
you-not-you = ¿No eres tú?

you-remove-unused = ¿Eliminar a { $name }? No tiene partidas.
you-remove-from-browser = ¿Quitar a { $name } de este navegador? Conserva sus partidas, y necesitará un enlace de acceso para volver.
you-link-note = Ábrelo en tu otro dispositivo, o úsalo con battleship join. Sirve una sola vez, caduca en un día y quien lo abra entrará como { $name }.
you-scan = O escanéalo
you-link = Tu enlace de acceso
you-other-device = En otro teléfono o equipo
you-add-device = Añadir dispositivo
you-saved = Guardado.
you-labels = Coordenadas de las casillas
you-played-before = ¿Ya jugaste aquí? En aquel dispositivo, elige tu nombre arriba y luego «Añadir dispositivo».
you-played-elsewhere = ¿Jugaste en otro dispositivo? En Partidas, elige «Crear copia» allí y «Restaurar» aquí.
you-who = ¿Quién eres?
you-title = Eres { $name }
you-somebody-else = Otra persona en este dispositivo
you-somebody-else-about = Tendrá sus propias partidas y puntos, y { $name } podrá volver aquí.
you-someone-new = Jugar como otra persona
you-new-name = Un nombre nuevo para ti
you-new-name-about = Se conservan todas las partidas y los puntos de { $name }.
you-rename = Cambiar

sign-in-earlier = { $name } podrá volver a usarlo.
sign-in-about = Este enlace sirve una sola vez y permite entrar en este navegador como { $name }, con sus partidas y su ranking.
sign-in-continue = Continuar como { $name }

replay-key = Leyenda
replay-afloat = A flote
replay-afloat-or-sunk = A flote o hundidos

trend-game =
    { $shots ->
        [one] desperdicio: { $share } de { $shots } disparo
       *[other] desperdicio: { $share } de { $shots } disparos
    }
trend-measuring = Analizando tus últimas partidas…
trend-no-games = Este navegador aún no tiene partidas.

replay-choose = Elige una casilla mejor
replay-show-me = Solución
replay-done = Listo
replay-try-again = Reintento { $number } de { $count }

replay-measured = Medido hasta ahora
replay-measuring = Midiendo cada disparo…
replay-last-shot = disparo { $number }
replay-mistake = un error
replay-try-costliest = Reintentar los peores disparos
replay-costliest = Peores disparos
replay-every-shot = Cada disparo
replay-download = Descargar el registro

replay-board = El tablero antes del disparo
replay-show-fleet = Mostrar la flota
replay-at-the-end = Al final
replay-press-next = Usa Siguiente para ver los disparos uno a uno.

page-missing = No hay ninguna página en esta dirección.
page-one-moment = Un momento
page-trying-again = Reintentando…
page-nothing-here = Aquí no hay nada

own-rules-full = En este navegador no caben más variantes hasta que olvides una, pero puedes jugar a esta ahora.
own-rules-change = Cambiar estas reglas…
own-rules-forget = Olvidar estas reglas
own-rules-forget-question = ¿Olvidar { $name }? Sus partidas se conservan.
own-rules-forget-verb = Olvidar
own-rules-save = Guardar en archivo
own-rules-use = Usar estas reglas
own-rules-name = Nombre
own-rules-drawing = Dibuja el barco
own-rules-square = Fila { $row }, columna { $column }
own-rules-title = Tus propias reglas
own-rules-in-words = Las reglas, explicadas

own-rules-too-large = El archivo es demasiado grande para ser de reglas.
own-rules-other-name = Ponles otro nombre a las reglas.
own-rules-replace-question = Ya tienes unas reglas llamadas { $name }. ¿Reemplazarlas?
own-rules-replace = Reemplazar
own-rules-not-opened = No se abrió { $file }. { $cause }
own-rules-open = Abrir archivo de reglas

copy-unreadable-item = no se puede leer { $key }
copy-storage-full = El almacenamiento de este navegador está lleno o bloqueado.
copy-stopped = Esta pestaña dejó de guardar. Recárgala y vuelve a intentarlo.

copy-not-a-backup = El archivo no es una copia de seguridad de este sitio. Elige uno guardado con «Crear copia».
copy-damaged = La copia está dañada: { $cause }.
copy-is-records = El archivo contiene registros de partidas y no es una copia de seguridad. Usa Importar para añadir sus partidas.
copy-is-database = El archivo es una base de datos, como las copias del programa battleship, y este sitio no puede leerla.
copy-garbled = está incompleta o es ilegible
copy-no-documents = falta una lista de documentos
copy-bad-document = hay un documento sin clave o sin texto
copy-twice = { $key } aparece dos veces
copy-too-new = La copia es de una versión más reciente del juego. Recarga esta página con conexión y vuelve a intentarlo.
copy-no-version = no tiene versión
copy-no-date = no tiene fecha
copy-no-settings = no tiene ajustes
copy-bad-setting = no se puede leer el ajuste { $setting }

copy-contents = { $players } { $players ->
        [one] jugador
       *[other] jugadores
    }, { $games } { $games ->
        [one] partida
       *[other] partidas
    } y { $sets } { $sets ->
        [one] variante
       *[other] variantes
    }
copy-damaged-items =
    { $items ->
        [one] El archivo también tiene { $items } elemento dañado, que no se puede restaurar.
       *[other] El archivo también tiene { $items } elementos dañados, que no se pueden restaurar.
    }
copy-saved = Se guardó { $file }, con { $contents }.
copy-not-saved = No se guardó ninguna copia. { $cause }
copy-not-restored = No se restauró nada de { $file }. { $cause }
copy-restore-question = ¿Restaurar la copia del { $time }? Contiene { $contents }.
copy-restore = Restaurar
copy-replaces = Reemplaza todo lo que hay en este navegador: { $contents }.
copy-save-first = Crear antes una copia
copy-replace = Reemplazar todo
copy-restore-file = Restaurar…
copy-title = Pon todo a salvo, o pásalo a otro dispositivo
copy-about = Las partidas solo se guardan en este navegador. Una copia de seguridad es un archivo con todos los jugadores, partidas y variantes.
copy-private = No la compartas: contiene las flotas escondidas de las partidas sin terminar.
copy-back-up = Crear copia

button-ok = OK

engine-missing = No se pudo descargar el juego.
engine-forbidden = Este juego necesita WebAssembly, que está desactivado en este navegador.
engine-stopped = El juego se detuvo. Recarga la página para seguir.

storage-unreadable = Parte de lo guardado en este navegador no se puede leer. Se dejó como estaba, y el resto está aquí.
engine-downloading = El juego aún se está descargando…
copy-restored = Se restauró la copia de seguridad.

offline-ready = Ya puedes jugar sin conexión.
offline-not-ready = Aún no puedes jugar sin conexión.
offline-impossible = Este navegador no permite jugar sin conexión en esta dirección.

records-none = Aún no hay partidas terminadas que exportar.
records-others = Para ver las partidas de otros jugadores, entra con su nombre.
records-is-backup = El archivo es una copia de seguridad. Usa Restaurar para abrirlo.
records-not-imported = No se importó nada de { $file }. { $cause }
records-export = Exportar
records-import = Importar…
records-title = Comparte partidas terminadas
records-about = Exportar guarda solo las partidas terminadas, como registros que puedes dar a cualquiera sin riesgo. Importar añade esas partidas a las de aquí, igual que `battleship games import`.

storage-back-up = Para conservar las partidas de esta pestaña, elige «Crear copia» en Partidas.
storage-failing = Sin guardar: almacenamiento lleno o bloqueado
storage-failing-advice = Puedes seguir jugando. Deja esta pestaña abierta y libera espacio, y se guardará todo. Si la cierras o la recargas, perderás las jugadas sin guardar.
storage-paused = En pausa: otra pestaña tiene jugadas sin guardar
storage-paused-advice = El almacenamiento de este navegador está lleno o bloqueado. Sigue jugando en la otra pestaña. Esta continuará cuando aquella guarde sus jugadas o se cierre.
storage-conflict = Sin guardar: otra pestaña guardó otras jugadas
storage-conflict-advice = Las partidas guardadas cambiaron mientras esta pestaña no podía guardar. Puedes seguir jugando aquí, pero, si recargas, las partidas guardadas reemplazarán las jugadas sin guardar de esta pestaña.
storage-outdated = Sin guardar: recarga para usar la nueva versión
storage-outdated-advice = Se abrió una versión más reciente del juego, así que esta pestaña ya no puede guardar. Recárgala.
storage-cleared = Sin guardar: se borraron las partidas
storage-cleared-advice = Se eliminaron las partidas guardadas en este navegador. Recarga la página para empezar de cero. Hasta entonces, esta pestaña las conserva.
storage-saved = Tus partidas se guardan en este navegador.
storage-label = Guardado

button-cancel = Cancelar

upload-unreadable = No se puede leer el archivo.
upload-not-unicode = El archivo no es texto Unicode: guárdalo como UTF-8.

link-qr = Código QR del enlace
link-selected = Seleccionado
link-local = Este enlace solo funciona en este equipo. Detén el servidor y ejecuta `battleship serve --lan` para tu red, o `battleship serve --share` para internet.

notify-stop = Dejar de avisarme
notify-start = Avisarme cuando sea mi turno
notify-blocked = Este navegador bloqueó las notificaciones

you-recovery = Enlace de recuperación
you-recovery-note = Guárdalo como si fuera una contraseña. Permite entrar como { $name } en cualquier dispositivo, todas las veces que quieras, aunque cambie la dirección del sitio. Los enlaces de recuperación anteriores ya no funcionan.
you-signed-out = Ahora tu sesión solo está abierta en este dispositivo.
you-sign-out-question = ¿Cerrar la sesión en tus otros dispositivos? Tus enlaces de acceso y tu enlace de recuperación también dejarán de funcionar.
you-sign-out = Cerrar otras sesiones
you-no-records = Aún no tienes partidas terminadas.
you-erase-type = Para confirmar, escribe { $name }
you-data = Tus datos
you-download = Descargar mis partidas
you-erase = Borrarme de este sitio
you-erase-about = Tu nombre, tu índice de juego y tus partidas en solitario o contra la máquina se borran para siempre. Las partidas sin terminar cuentan como rendición. Tus rivales conservan sus partidas, con un número en lugar de tu nombre.
you-erase-now = Borrar para siempre

sign-in-welcome = Te invitaron a jugar aquí
sign-in-not-a-link = Eso no es un enlace de recuperación ni de acceso.
sign-in-paste = Pega tu enlace de recuperación, aunque tenga una dirección antigua
sign-in-before = Ya he jugado aquí
sign-in-use = Entrar
sign-in-closed = No puedes abrir esto

say-mute = Ocultar lo que dicen mis rivales
say-something = Decir algo

anyone-looking = Buscando rival. Deja esta página abierta y, mientras tanto, coloca tu flota.

notify-install = Para recibir avisos de tu turno, añade este sitio a tu pantalla de inicio desde el menú Compartir y ábrelo desde allí.
notify-only-open = Este navegador solo puede avisarte mientras el sitio esté abierto en una pestaña.
notify-failed = Este navegador no pudo activar las notificaciones.
