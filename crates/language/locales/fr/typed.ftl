typed-help = aide
typed-quit = quitter
typed-yes = oui, o
typed-no = non, n
typed-language = langue

typed-undo = annuler
typed-hint = indice
typed-odds = chances, probabilités, probabilites, probas
typed-resign = abandonner, abandon
typed-hits = impacts
typed-last = dernier, derniers, dernière, derniere
typed-status = état, etat, statut
typed-board = grille, plateau
typed-rules = règles, regles, variante
typed-ships = navires, bateaux
typed-rounds = tours
typed-row = ligne
typed-column = colonne
typed-my = ma, mon

typed-place = placer
typed-move = déplacer, deplacer
typed-rotate = tourner, pivoter
typed-remove = retirer, enlever
typed-random = hasard, aléatoire, aleatoire, mélanger, melanger
typed-list = liste
typed-across = horizontal, horizontale, horizontalement
typed-down = vertical, verticale, verticalement
typed-change = modifier, changer
typed-leave = partir

typed-review = analyse, analyser
typed-retry = réessayer, reessayer

typed-games = parties
typed-invite = inviter
typed-challenge = défier, defier, défi, defi
typed-computer = ordinateur, ordi
typed-decline = refuser
typed-pace = rythme, cadence
typed-standings = classement
typed-daily = chasse
typed-progress = progrès, progres
typed-device = appareil
typed-claim = réclamer, reclamer
typed-free = libérer, liberer
typed-minute = minute
typed-usual = habituel
typed-days = jours

typed-log = journal
typed-clear = vider, effacer
typed-load = charger
typed-save = enregistrer, sauvegarder, sauver
typed-salvo = salve
