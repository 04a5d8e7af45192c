server-not-json = el cuerpo debe ser JSON, con el tipo de contenido application/json

server-unsaved = el servidor no pudo guardar o leer eso, así que no cambió nada. Vuelve a intentarlo

server-too-many-new-games = demasiadas partidas nuevas desde esta dirección: inténtalo más tarde
server-too-many-unfinished =
    { $most ->
        [one] tienes { $most } partida sin terminar, que es el límite: termina o anula alguna, o ríndete
       *[other] tienes { $most } partidas sin terminar, que es el límite: termina o anula alguna, o ríndete
    }
server-too-many-games = en el servidor no caben más partidas: inténtalo más tarde

server-clocks-stopped = los relojes están detenidos hasta que el servidor pueda volver a guardar
server-too-many-sayings = ya son muchas frases por ahora: espera un poco

server-only-sockets = esta dirección solo admite WebSockets: { $refused }
server-no-seat = este navegador no tiene puesto en esta partida
server-message-too-long =
    { $bytes ->
        [one] un mensaje debe ser texto de { $bytes } byte como máximo
       *[other] un mensaje debe ser texto de { $bytes } bytes como máximo
    }
server-too-many-messages = demasiados mensajes: ve más despacio
server-message-not-text = un mensaje debe ser texto JSON

server-body-too-long =
    { $most ->
        [one] el cuerpo de una solicitud debe estar completo y ocupar { $most } byte como máximo
       *[other] el cuerpo de una solicitud debe estar completo y ocupar { $most } bytes como máximo
    }
server-body-too-slow = el cuerpo de la solicitud tardó demasiado en llegar
server-wrong-method = esta dirección no admite ese método
server-malformed = esta dirección o su consulta tienen un formato incorrecto
server-wrong-host = este servidor no responde a ese nombre: quien lo administra puede añadirlo con --public-url
server-too-many-requests = demasiadas solicitudes: espera un momento
server-other-origin = no se aceptan solicitudes de otros sitios. Si { $origin } es este sitio, quien lo administra debe indicar esa dirección con --public-url

server-full = el servidor no admite más conexiones: inténtalo dentro de un rato

server-spent-link = este enlace ya se usó o caducó. Para obtener otro, elige «Añadir dispositivo» donde ya juegas, o pide a quien administra el sitio que ejecute `battleship players link NOMBRE`

server-short-key =
    { $shortest_key ->
        [one] una Idempotency-Key debe tener al menos { $shortest_key } carácter aleatorio
       *[other] una Idempotency-Key debe tener al menos { $shortest_key } caracteres aleatorios
    }

help-serve-share = Crea un enlace que funciona por internet, mediante un túnel de Cloudflare
help-serve-domain = Sirve HTTPS con este nombre y un certificado que se renueva solo
help-serve-acme-directory = La autoridad que emite el certificado
help-serve-redirect = Dónde redirigir de HTTP a HTTPS, en lugar del puerto 80
help-serve-trusted-proxy = Confía en las direcciones de visitantes que indique este proxy o esta red de proxies
help-serve-open = En una dirección pública, deja entrar a cualquiera, no solo a los invitados
help-serve-push-service = Envía notificaciones push también por este servicio, además de los propios de los navegadores

server-erase-other-name = para borrarte, escribe tu propio nombre: { $name }

server-spent-admission = este enlace caducó o ya llegó a su límite de personas. Pide otro a quien administra el sitio

server-too-many-sign-ins = demasiados jugadores o dispositivos nuevos desde esta dirección: inténtalo más tarde
server-friends-only = este sitio es solo para amigos. Pide una invitación a un amigo que juegue aquí, o un enlace de acceso a quien lo administra

push-over = { $you }: tu partida con { $name } terminó.
push-waiting = { $you }: { $name } te está esperando.

server-unknown-push-service = este sitio no puede enviar avisos al servicio push de tu navegador

server-same-device = { $name } ya espera esta partida en este dispositivo, y a nadie se le empareja con su propio dispositivo
