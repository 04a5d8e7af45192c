serve-same-name = { $first } y { $second } llaman «{ $name }» a sus reglas: cambia el `name` de uno de los dos

serve-cannot-listen = no se puede escuchar en { $address } (elige otro puerto con --listen)
serve-address = Batalla naval está en { $url }
serve-listening = Escucha en { $address }
serve-sign-in = Para jugar como { $name }, abre esto una vez: { $url }
serve-how-to-sign-in = `battleship players link NOMBRE` muestra un enlace de acceso para un navegador.
serve-local = Solo se puede entrar desde este equipo. Para jugar con un amigo de tu red, ejecuta `battleship serve --lan`. Si está en otro lugar, ejecuta `battleship serve --share`.
serve-how-to-stop = Ctrl-C detiene el servidor. Las partidas se guardan y continúan al volver a iniciarlo.

backup-done =
    { $games ->
        [one] Se guardó en { $file } una copia de la liga de { $folder }, con { $games } partida.
       *[other] Se guardó en { $file } una copia de la liga de { $folder }, con { $games } partidas.
    }
restore-done = Se restauró la liga desde { $file }.
restore-kept = La liga anterior se conserva en { $file }, que también se puede restaurar.
backup-no-pipe = una copia de seguridad no puede pasar por una tubería: indica un nombre de archivo

data-no-home = no hay carpeta personal donde guardar las partidas: indica una con --data
data-cannot-move = no se puede mover la liga a { $folder }
data-speech-not-kept = No se puede recordar la opción de lector de pantalla: { $cause }
data-unknown-rules = «{ $name }» no es un archivo ni una variante ({ $known })

help-screen-plain = Modo texto, línea a línea
help-screen-ascii = Dibuja la pantalla completa solo con caracteres ASCII

help-games-list = Lista las partidas, empezando por la más reciente
help-games-list-player = Solo las partidas de este jugador
help-games-list-winner = Solo las victorias de este jugador
help-games-list-limit = Cuántas como máximo
help-json = Escribe JSON
help-games-show = Muestra los disparos y tableros de una partida y, si ya terminó, sus flotas
help-games-remove = Elimina una partida para siempre
help-games-export = Escribe el registro de una partida terminada
help-games-import = Añade las partidas de un archivo de registros; - lee la entrada estándar
games-removed = Se eliminó la partida { $id }.
games-none = No hay partidas que mostrar.
column-id = Id

usage-see-help = Para más información, usa '--help'.
usage-unknown-argument = argumento inesperado: '{ $argument }'
usage-unknown-command = no existe el comando '{ $command }'
usage-missing = falta { $argument }
usage-no-value = { $argument } necesita un valor
usage-not-a-choice = { $argument } no puede ser '{ $value }': las opciones son { $choices }
usage-bad-value = { $argument } no puede ser '{ $value }': { $cause }
usage-conflict = { $argument } no se puede usar con { $other }
help-help = Muestra la ayuda
help-version = Muestra la versión
help-heading-usage = Uso:
help-heading-commands = Comandos
help-heading-arguments = Argumentos
help-heading-options = Opciones
help-default = [por defecto: { $value }]

help-import-file = Un registro, o varios seguidos
help-import-credits = Atribuye al jugador NAME lo que jugó RECORDED en el registro; se puede repetir
import-bad-credit = indica el nombre que figura en el registro, un signo igual y el nombre al que se atribuye
import-how-to-credit = { $error }. --as "{ $recorded }=NOMBRE" la atribuye a NOMBRE
import-nobody = --as "{ $credit }" no nombra a nadie del registro, donde figuran { $players }
import-not-a-person = las partidas de la máquina o de un bot no se pueden atribuir a nadie más
import-credited-twice = se indicó --as más de una vez para { $name }
import-done = Se importó la partida { $id }.
import-to-newcomer = Lo que jugó { $recorded } se atribuye a { $name }, que entra ahora en la liga.
import-to-member = Lo que jugó { $recorded } se atribuye a { $name }, que ya estaba en la liga.
import-already = La partida { $id } ya está aquí, atribuida a { $players }.
import-how-to-change = Para atribuirla a otra persona, ejecuta `battleship games remove { $id }` y vuelve a importarla con --as RECORDED=NAME.

file-standard-input = la entrada estándar
file-unreadable = no se puede leer { $file }

help-join-link = Una invitación, un enlace de acceso o la dirección de un sitio
help-join-name = Quién serás en el sitio: un jugador nuevo o uno que esta terminal ya usó allí [por defecto: el último]
join-from-nobody = la invitación no tiene remitente
join-invitation = { $inviter } te invita a jugar a la variante { $rules }: { $terms }.
join-use-name = elige con --name quién serás en el sitio
join-name-prompt = Tu nombre en este sitio (Enter para { $usual }):
join-no-name = no se indicó ningún nombre

help-about = Batalla naval en modo texto, a pantalla completa o en un navegador. Sin comando, empieza a jugar
help-data = La carpeta de las partidas guardadas, si no es la carpeta de datos del sistema
help-speech = Modo texto para lector de pantalla, sin cuadrículas. Se recuerda
help-no-speech = Deja de usar --speech
help-language = El idioma: { $codes } [por defecto: el del jugador o el del sistema]
help-play = Juega una partida (el comando por defecto)
help-resume = Continúa una partida sin terminar
help-daily = Busca la flota del día, que es la misma para todos
help-serve = Sirve el juego a navegadores, para jugar con un amigo mediante un enlace
help-join = Juega desde esta terminal en el sitio de otra persona
help-odds = Asesora en una partida externa: la probabilidad de cada casilla, según sus marcas o sus disparos
help-review = Mide cuánto desperdició cada disparo de una partida terminada
help-progress = Dibuja los disparos que desperdicia un jugador, partida a partida
help-standings = Muestra victorias, puntos y récords
help-players = Lista, añade, renombra, elimina o vincula jugadores, o elige sus coordenadas o su idioma
help-games = Lista, muestra, elimina, exporta o importa partidas
help-backup = Copia la liga en un solo archivo; se puede seguir jugando mientras tanto
help-backup-file = El archivo que se escribirá. Puede ser una copia anterior
help-restore = Pone una copia de seguridad en lugar de la liga, y conserva lo que reemplaza
help-restore-file = La copia de seguridad
help-rules = Lista las variantes, o explica una
help-bot = Juega como un nivel de la máquina con el protocolo de bots, por la entrada y la salida estándar
help-bot-level = Su nivel de juego
help-arena = Mide cómo dispara un bot, o enfrenta a varios entre sí
help-completions = Escribe el script de autocompletado para una shell
help-completions-shell = La shell
usage-options-first = las opciones van después del comando al que pertenecen

help-odds-rules = El nombre de una variante, incluida o tuya, o un archivo de reglas [por defecto: classic]
help-odds-shots = Si se juega con salvas, cuántos disparos tienes [por defecto: una salva completa]
help-odds-from = Empieza el diálogo desde la posición de este archivo
help-odds-file = Un tablero dibujado, líneas como "agua A3 A5" o disparos como "B7 agua" [por defecto: la entrada estándar, o un diálogo en una terminal]
usage-shots-without-salvo = --shots es para las variantes con salvas

help-play-rules = El nombre de una variante, incluida o tuya, o un archivo de reglas [por defecto: classic]
help-play-level = El nivel de la máquina [por defecto: normal]
help-play-name = El nombre del primer jugador
help-play-seed = Semilla para que todo se repita igual. Esas partidas no cuentan para el ranking, salvo que dos personas coloquen a mano todos los barcos
help-resume-id = El id de la partida, o su comienzo [por defecto: la última sin terminar]
help-daily-date = La fecha del reto [por defecto: hoy]
help-daily-name = El nombre del jugador
help-terminal-bot = Juega contra un bot: [NOMBRE=]COMANDO, entre comillas
help-terminal-random-fleets = Omite la colocación de los barcos
help-terminal-coordinates = Cómo se muestran y se escriben las casillas: 16, B7 o 7 2
usage-bot-conflict = --bot ocupa el lugar de la máquina: necesita reglas para dos y no admite --level

help-players-list = Lista los jugadores de la liga
help-players-add = Inscribe a un jugador
help-players-rename = Cambia el nombre de un jugador, también en sus partidas pasadas
help-players-remove = Elimina a un jugador que no tenga partidas
help-players-labels = Elige las coordenadas de los tableros de un jugador: 16, B7 o 7 2
help-players-labels-style = [por defecto: según las reglas]
help-players-language = Elige el idioma de un jugador
help-players-language-code = [por defecto: el del sistema o el del navegador]
help-players-link = Muestra un enlace de un solo uso para entrar como este jugador en un navegador
players-added = Se añadió a { $name }.
players-renamed = { $old } ahora se llama { $new }.
players-removed = Se eliminó a { $name }.
players-labels = Coordenadas de { $name }: { $style }.
players-language = Idioma de { $name }: { $language }.
players-no-language = El idioma de { $name } es el del sistema o el del navegador.
players-none = Aún no hay jugadores.
players-link =
    { $link_hours ->
        [one] Este enlace permite entrar como { $name } en un navegador. Sirve una sola vez y caduca en { $link_hours } hora:
       *[other] Este enlace permite entrar como { $name } en un navegador. Sirve una sola vez y caduca en { $link_hours } horas:
    }
help-players-invite = Muestra un enlace para que toda una clase entre en un sitio solo para amigos
help-players-invite-places = A cuántas personas deja entrar
help-players-invite-days = Cuántos días dura
help-players-invite-revoke = Anula todos los enlaces de este tipo
help-players-sign-out = Cierra la sesión de un jugador en todos sus dispositivos y anula sus enlaces
help-players-ban = Cierra la sesión de un jugador y le prohíbe la entrada
help-players-unban = Vuelve a permitir la entrada a un jugador
help-players-erase = Borra a un jugador para siempre. Sus rivales conservan las partidas
players-invites-revoked = Nadie más podrá entrar con esos enlaces.
players-signed-out = Se cerraron todas las sesiones de { $name }. Para que vuelva a entrar, usa `battleship players link`.
players-banned = { $name } tiene prohibida la entrada, y se cerraron todas sus sesiones.
players-unbanned = { $name } puede jugar de nuevo. Para que vuelva a entrar, usa `battleship players link`.
players-erased = Se borró a { $name }. Sus datos siguen en las copias de seguridad.
players-invite = Quien tenga este enlace puede unirse al sitio. Cupos: { $places }. Días hasta que caduque: { $days }.

help-progress-name = El jugador [por defecto: el último que jugó]

help-review-game = El id de una partida, o un registro [por defecto: la última partida terminada]
help-review-retry = Reintenta los peores disparos
review-nothing = aún no hay ninguna partida terminada que analizar

help-rules-rules = La variante que se explicará: su nombre, sea incluida o tuya, o un archivo de reglas
help-rules-json = Escribe JSON, con los campos de un archivo de reglas
rules-list-help =
    Con `battleship rules NOMBRE` ves una; con `battleship --rules NOMBRE`, juegas.
    NOMBRE también puede ser un archivo de reglas tuyo.
rules-typing = Las casillas se escriben así: { $example }.

help-serve-listen = Dónde escuchar [por defecto: 127.0.0.1:8017, o 0.0.0.0:8017 con --lan]
help-serve-lan = Abre el juego a la red local y muestra un código QR para teléfonos
help-serve-public-url = La dirección por la que tus amigos llegan a este servidor, como la de un proxy TLS
help-serve-rules = Ofrece un archivo de reglas junto a las variantes incluidas, o en lugar de la que se llame igual; se puede repetir

help-standings-rules = Solo esta variante [por defecto: todas las que se hayan jugado]

serve-through-cloudflare = Todo el juego pasa por Cloudflare, que puede leerlo. La dirección cambia cada vez.
serve-friends-links = Envía a cada amigo que ya jugó aquí su propio enlace, con el que recupera su nombre y sus partidas:
serve-friends-only = Solo se entra con un enlace: entra tú, empieza una partida con un amigo y envíale el enlace. Para una clase, ejecuta `battleship players invite`.

serve-no-tunnel = Cloudflare no abrió el túnel. Revisa la conexión y vuelve a intentarlo. cloudflared dijo: { $words }
serve-no-cloudflared =
    --share necesita cloudflared, un programa gratuito de Cloudflare. Instálalo y vuelve a intentarlo:
    Windows: winget install --id Cloudflare.cloudflared
    macOS: brew install cloudflared
    Linux: https://github.com/cloudflare/cloudflared/releases/latest
serve-tunnel-closed = el túnel se cerró, y todas las partidas están guardadas. Inicia el servidor otra vez para obtener un enlace nuevo. cloudflared dijo: { $words }
