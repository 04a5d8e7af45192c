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

server-full = der Server kann keine weiteren Verbindungen annehmen: Versuch es gleich noch einmal

server-spent-link = dieser Link wurde schon benutzt oder ist abgelaufen. Für einen neuen wähle dort, wo du schon spielst, „Gerät hinzufügen“ oder bitte den Betreiber, `battleship players link NAME` auszuführen

server-short-key = ein Idempotency-Key besteht aus mindestens { $shortest_key } zufälligen Zeichen
