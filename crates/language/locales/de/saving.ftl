saving-nothing-to-resume = auf diesem Computer gibt es keine offene Partie. Für eine Partie auf einer Website nimm `battleship join`
standings-more = Es gibt noch mehr
standings-more-at = Die ganze Rangliste steht unter

saving-saved-with-bot = Die Partie ist gespeichert: `battleship resume --bot COMMAND` setzt sie fort.

saving-at-a-site = diese Partie wird auf einer Website gespielt

saving-failing = Diese Partie wird nicht gespeichert: { $cause }.
saving-caught-up = Jetzt ist alles gespeichert, kein Schuss ging verloren.
saving-lost-one = Eine Partie konnte nicht vollständig gespeichert werden: { $cause }.
saving-lost-several = { $games } Partien konnten nicht vollständig gespeichert werden: { $cause }.
game-saved = Die Partie ist gespeichert: `battleship resume` setzt sie fort.

saving-moved-on = diese Partie wurde in einem anderen Fenster weitergespielt, daher gilt der Zug nicht; so steht es jetzt
saving-game-over = Partie { $id } ist vorbei: `battleship review { $id }` analysiert sie
saving-game-at-site = Partie { $id } läuft auf der Website: Setze sie im Browser oder mit `battleship join` fort
saving-needs-bot = diese Partie läuft gegen einen Bot: `battleship resume --bot COMMAND` setzt sie fort
saving-no-game = es läuft keine Partie

site-not-battleship = unter dieser Adresse antwortet keine battleship-Website oder eine mit einer anderen Version
site-unreachable = { $site } ist nicht erreichbar: { $cause }
site-answer-too-long = die Antwort der Website ist größer als die erlaubten 1 MB
site-down = die Website ist außer Betrieb (Status { $status })
site-redirects = diese Adresse leitet zu { $address } weiter: Wenn du ihr vertraust, tritt dort bei
site-wants-password = ein Dienst vor der Website verlangt ein Passwort (Status 401), das nur ein Browser senden kann

site-bad-link = ein Link beginnt mit http:// oder https:// und enthält keinen Benutzernamen, etwa http://192.168.1.20:8017
site-not-a-games-link = das ist kein Link zu einer Partie

site-no-socket = die Website öffnet keinen WebSocket. Ein Proxy davor muss WebSockets durchlassen
site-keeps-games = Deine Partien bleiben auf der Website: `battleship join { $site }` listet sie auf.
site-undelivered = Die Website hat nicht geantwortet. Dein letzter Zug ist vielleicht nicht angekommen.

saving-cannot-write = { $name } lässt sich nicht schreiben

site-whereabouts = { $name } auf { $site }
site-device-link = Öffne diesen Link auf deinem anderen Gerät oder gib ihn dort bei `battleship join` an. Er funktioniert einmal. Wer ihn benutzt, kann unter deinem Namen spielen, also behalte ihn für dich.
site-rules-for-one = die Variante „{ $rules }“ spielt man allein
site-game-over = diese Partie ist vorbei, und andere haben sie gespielt: Die Analyse steht unter { $site }/review/{ $id }
site-seats-taken = beide Plätze sind besetzt. Wenn einer deiner ist, wähle dort, wo du spielst, „Gerät hinzufügen“ und tritt mit diesem Link bei
reconnecting = Die Website ist nicht erreichbar. Neuer Versuch läuft, deine Züge bleiben erhalten…

backup-no-league = in { $folder } gibt es keine Liga zum Sichern: --data wählt einen anderen Ordner
backup-own-file = { $file } gehört zur Liga selbst: Gib der Sicherung einen anderen Namen
backup-folder = { $folder } ist ein Ordner: Gib der Sicherung einen Dateinamen, etwa { $example }
backup-other-file = { $file } ist keine frühere Sicherung und bleibt unverändert: Gib der Sicherung einen anderen Namen
backup-other-league = { $file } sichert eine andere Liga als die in { $folder } und bleibt unverändert: Gib der Sicherung einen anderen Namen oder wähle die Liga mit --data
backup-unwritable = { $file } lässt sich nicht schreiben: { $cause }. Wähle einen anderen Ort für die Sicherung

restore-unfit = { $file } lässt sich nicht wiederherstellen: { $cause }. Es wurde nichts geändert
restore-in-use = { $file } wird gerade benutzt, daher wurde nichts geändert: Beende alle Spiele und Server, die die Datei geöffnet haben, und versuch es noch einmal
restore-unfinished = die Wiederherstellung lässt sich nicht abschließen: { $cause }. Die bisherige Liga liegt in { $kept }. Versuch es noch einmal, wenn das Laufwerk wieder funktioniert
restore-failed = { $cause }. Es wurde nichts geändert
restore-unsound = das ist keine intakte Sicherung ({ $cause })
restore-too-new = die Datei stammt von einer neueren Version von battleship, also aktualisiere es zuerst
restore-not-a-file = das ist keine Datei
restore-itself = das ist die Liga selbst

league-damaged = { $file } ist beschädigt ({ $cause }) und bleibt unverändert. Ersetze die Datei mit `battleship restore FILE` durch eine Sicherung oder verschiebe sie, um eine neue Liga zu beginnen
league-newer = { $file } stammt von einer neueren Version von battleship und bleibt unverändert. Aktualisiere das Programm oder wähle mit --data einen anderen Ordner
league-unavailable = { $file } lässt sich nicht verwenden: { $cause }. Prüfe, ob das Laufwerk Platz hat und beschreibbar ist
league-unreadable-game = Partie { $id } ist nicht lesbar ({ $cause })
