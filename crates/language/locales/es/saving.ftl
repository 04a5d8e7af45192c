saving-nothing-to-resume = en este equipo no hay ninguna partida sin terminar. Para una partida en un sitio, usa `battleship join`
standings-more = Hay más
standings-more-at = El ranking completo está en

saving-saved-with-bot = La partida está guardada: continúala con `battleship resume --bot COMANDO`.

saving-at-a-site = esa partida se juega en un sitio web

saving-failing = Esta partida no se está guardando: { $cause }.
saving-caught-up = Ya está todo guardado, y no se perdió ningún disparo.
saving-lost-one = Una partida no se pudo guardar entera: { $cause }.
saving-lost-several =
    { $games ->
        [one] { $games } partida no se pudo guardar entera: { $cause }.
       *[other] { $games } partidas no se pudieron guardar enteras: { $cause }.
    }
game-saved = La partida está guardada: continúala con `battleship resume`.

saving-moved-on = esta partida avanzó en otra ventana, así que esa jugada no se hizo; así está ahora
saving-game-over = la partida { $id } ya terminó: analízala con `battleship review { $id }`
saving-game-at-site = la partida { $id } se está jugando en el sitio: continúala en un navegador o con `battleship join`
saving-needs-bot = esa partida es contra un bot: continúala con `battleship resume --bot COMANDO`
saving-no-game = no hay ninguna partida en curso

site-not-battleship = lo que responde en esa dirección no es un sitio de battleship, o es de otra versión
site-unreachable = no se puede conectar con { $site }: { $cause }
site-answer-too-long = la respuesta del sitio supera el límite de 1 MB
site-down = el sitio está caído (estado { $status })
site-redirects = esa dirección redirige a { $address }: si te parece de confianza, entra al sitio por ahí
site-wants-password = un intermediario del sitio pide una contraseña (estado 401), y solo un navegador puede darla

site-bad-link = un enlace empieza por http:// o https:// y no lleva nombre de usuario, como http://192.168.1.20:8017
site-not-a-games-link = ese enlace no es de una partida

site-no-socket = el sitio no abre un WebSocket. Si hay un proxy delante, debe dejarlos pasar
site-keeps-games = Tus partidas se guardan en el sitio: puedes verlas con `battleship join { $site }`.
site-undelivered = El sitio no respondió, así que puede que no le haya llegado tu última jugada.

saving-cannot-write = no se puede escribir { $name }

site-whereabouts = { $name } en { $site }
site-device-link = Abre este enlace en tu otro dispositivo, o úsalo allí con `battleship join`. Sirve una sola vez. Quien lo use podrá jugar en tu nombre, así que no lo compartas.
site-rules-for-one = la variante { $rules } es para un solo jugador
site-game-over = esa partida ya terminó, y la jugaron otras personas: su análisis está en { $site }/review/{ $id }
site-seats-taken = los dos puestos están ocupados. Si uno es tuyo, elige «Añadir dispositivo» donde juegas y entra con ese enlace
reconnecting = No hay conexión con el sitio. Reintentando; tus jugadas se conservan…

backup-no-league = en { $folder } no hay ninguna liga que copiar: indica otra carpeta con --data
backup-own-file = { $file } es un archivo de la propia liga: ponle otro nombre a la copia
backup-folder = { $folder } es una carpeta: ponle a la copia un nombre de archivo, como { $example }
backup-other-file = { $file } no es una copia anterior y no se modificó: ponle otro nombre a la copia
backup-other-league = { $file } es una copia de una liga distinta de la de { $folder } y no se modificó: ponle otro nombre a la copia o elige la liga con --data
backup-unwritable = no se puede escribir { $file }: { $cause }. Guarda la copia en otro lugar

restore-unfit = no se puede restaurar { $file }: { $cause }. No se cambió nada
restore-in-use = { $file } está en uso, así que no se cambió nada: cierra todos los juegos y servidores que lo tengan abierto y vuelve a intentarlo
restore-unfinished = no se puede terminar la restauración: { $cause }. La liga que había se conserva en { $kept }. Vuelve a intentarlo cuando funcione el disco
restore-failed = { $cause }. No se cambió nada
restore-unsound = no es una copia en buen estado ({ $cause })
restore-too-new = es de una versión más reciente de battleship, así que actualiza primero
restore-not-a-file = no es un archivo
restore-itself = es la propia liga

league-damaged = { $file } está dañado ({ $cause }) y no se modificó. Reemplázalo por una copia con `battleship restore ARCHIVO`, o muévelo a otro lugar para empezar una liga nueva
league-newer = { $file } es de una versión más reciente de battleship y no se modificó. Actualiza, o usa otra carpeta con --data
league-unavailable = no se puede usar { $file }: { $cause }. Comprueba que su disco tenga espacio y permita escribir
league-unreadable-game = la partida { $id } no se puede leer ({ $cause })
