server-not-json = der Inhalt einer Anfrage muss JSON sein, mit dem Content-Type application/json

server-unsaved = der Server konnte das nicht speichern oder lesen, daher wurde nichts geändert. Versuch es noch einmal

server-too-many-new-games = zu viele neue Partien von dieser Adresse: Versuch es später noch einmal
server-too-many-unfinished =
    { $most ->
        [one] du hast { $most } offene Partie, mehr geht nicht: Spiel eine zu Ende, gib sie auf oder sag sie ab
       *[other] du hast { $most } offene Partien, mehr geht nicht: Spiel eine zu Ende, gib sie auf oder sag sie ab
    }
server-too-many-games = der Server hat keinen Platz für weitere Partien: Versuch es später noch einmal

server-clocks-stopped = die Uhren stehen still, bis der Server wieder speichern kann
server-too-many-sayings = das sind erst mal genug Nachrichten: Warte ein bisschen

server-only-sockets = diese Adresse nimmt nur WebSockets an: { $refused }
server-no-seat = dieser Browser hat in dieser Partie keinen Platz
server-message-too-long = eine Nachricht muss Text mit höchstens { $bytes } Byte sein
server-too-many-messages = zu viele Nachrichten: Mach langsamer
server-message-not-text = eine Nachricht muss JSON-Text sein

server-body-too-long = der Inhalt einer Anfrage muss vollständig sein und darf höchstens { $most } Byte haben
server-body-too-slow = der Inhalt der Anfrage kam zu langsam an
server-wrong-method = diese Adresse erlaubt diese Methode nicht
server-malformed = diese Adresse oder ihre Parameter sind fehlerhaft
server-wrong-host = dieser Server hört nicht auf diesen Namen: Wer ihn betreibt, kann den Namen mit --public-url ergänzen
server-too-many-requests = zu viele Anfragen: Warte einen Moment
server-other-origin = Anfragen von anderen Websites werden nicht angenommen. Wenn { $origin } diese Website ist, muss ihr Betreiber die Adresse mit --public-url angeben

server-full = der Server kann keine weiteren Verbindungen annehmen: Versuch es gleich noch einmal

server-spent-link = dieser Link wurde schon benutzt oder ist abgelaufen. Für einen neuen wähle dort, wo du schon spielst, „Gerät hinzufügen“ oder bitte den Betreiber, `battleship players link NAME` auszuführen

server-short-key = ein Idempotency-Key besteht aus mindestens { $shortest_key } zufälligen Zeichen

help-serve-share = Einen Link holen, der über einen Cloudflare-Tunnel im ganzen Internet funktioniert
help-serve-domain = HTTPS unter diesem Namen anbieten, mit einem Zertifikat, das sich selbst erneuert
help-serve-acme-directory = Die Stelle, die das Zertifikat ausstellt
help-serve-redirect = Wo HTTP auf HTTPS umgeleitet wird, statt auf Port 80
help-serve-trusted-proxy = Diesem Proxy oder Proxy-Netz bei den Adressen der Besucher vertrauen
help-serve-open = Unter einer öffentlichen Adresse alle hereinlassen, nicht nur Eingeladene
help-serve-push-service = Push-Mitteilungen auch über diesen Dienst senden, neben denen der Browser-Hersteller

server-erase-other-name = um dich zu löschen, gib deinen eigenen Namen ein: { $name }

server-spent-admission = dieser Link ist abgelaufen, oder alle seine Plätze sind vergeben. Bitte den Betreiber um einen neuen

server-too-many-sign-ins = zu viele neue Spieler oder Geräte von dieser Adresse: Versuch es später noch einmal
server-friends-only = diese Website ist nur für Freunde. Bitte jemanden, der hier spielt, um eine Einladung oder den Betreiber um einen Anmeldelink

push-over = { $you }: Deine Partie gegen { $name } ist vorbei.
push-waiting = { $you }: { $name } wartet auf dich.

server-unknown-push-service = diese Website kann nichts an den Push-Dienst deines Browsers senden

server-same-device = { $name } wartet auf diesem Gerät schon auf diese Partie, und niemand spielt gegen das eigene Gerät
