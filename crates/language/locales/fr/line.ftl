title-your-turn = À vous - Bataille navale

adviser-help =
    Tapez le résultat du tir sur la case conseillée : raté, touché ou coulé, avec le navire si vous le connaissez.
    Si vous avez tiré ailleurs, commencez par la case, par exemple { $cell } raté.
    Si vous avez oublié l'ordre des pions, tapez d'abord le mot, puis toutes leurs cases.
    annuler, vider, journal, charger FICHIER et enregistrer FICHIER agissent sur la position, qui est conservée quand vous quittez.
adviser-help-spoken = impacts, ligne L et colonne C décrivent la position, et grille affiche la carte des chances.
adviser-help-salvo = salve N fixe votre nombre de tirs.
adviser-resumed = Vous reprenez une ancienne position : tapez vider pour une nouvelle partie.
adviser-prompt = Quel résultat en { $cell } ?
adviser-prompt-at-end = Tapez vider, annuler, journal ou quitter :
adviser-which-answer = Tapez raté, touché ou coulé, ou bien aide.
adviser-no-shots = Il n'y a pas encore de tirs.
adviser-which-file = Tapez { $word } et un nom de fichier.
adviser-nothing-to-undo = Il n'y a plus rien à annuler : tapez vider pour recommencer.
adviser-left-out = Cette réponse est donc ignorée. Si ce n'est pas une faute de frappe, une réponse précédente était fausse.
adviser-noted = C'est noté : { $line }.
adviser-which-size = Tapez salve et un nombre de 1 à { $largest_salvo }.
adviser-replace = Ce fichier existe déjà. Le remplacer ?
adviser-saved = Enregistré.
adviser-not-kept = cette position ne sera pas conservée quand vous quitterez

aim-number = Tapez le numéro de la case à attaquer, ou { $quit } pour quitter :
aim-xy = Lancez une torpille : tapez x (1-{ $columns }) et y (1-{ $rows }) :
aim-guess = Votre tir (C [{ $column_range }] L [{ $row_range }]) :
aim-column-first = Tapez une colonne ({ $column_range }) et une ligne ({ $row_range }) pour tirer :
aim-row-first = Tapez une ligne ({ $row_range }) et une colonne ({ $column_range }) pour tirer :
aim-number-again = Erreur : tapez une case valide (0 - { $last }), ou { $quit } pour quitter :

board-grid = Grille : { $name }
line-supplies = Vous avez { $supplies }.

line-not-fired-at = Cases sans tir : { $cells }.
line-undone =
    { $rounds ->
        [one] { $rounds } tour annulé.
       *[other] { $rounds } tours annulés.
    }
line-supplies-of = { $name } : { $supplies }.
line-not-sunk = Encore à flot : { $whereabouts }.
line-guesses = Tirs : { $guesses }. Précision : { $accuracy }.
line-game-heading = Partie { $id } : { $rules }. { $pairing }.

line-spoken-start = Tapez une case, par exemple { $example } ; ou bien impacts, dernier, état ou aide.
line-seeded = Le hasard est fixé, donc on peut connaître les flottes : cette partie restera dans l'historique, mais hors classement.
line-turn = { $status } !
line-spoken-prompt = { $status } :
line-stopped = l'autre côté ne répond plus
line-not-your-turn = Ce n'est pas votre tour. Tapez parties pour voir vos autres parties, ou aide.
line-repeated = Vous avez déjà choisi cette case ! { $cause }
line-format-error = Saisie incorrecte, recommencez. { $cause }
line-or-help = { $cause } Ou tapez aide.
line-dropped = Les cases que vous aviez choisies sont oubliées.
line-go-on = { $warning } Continuer ?
line-no-rounds = Aucun tour n'a encore été joué.
line-salvo-empty = tapez une ou plusieurs cases
line-salvo-so-far = déjà { $cells }
line-salvo = Tir { $number } sur { $due } ({ $so_far }).
line-marks = Tapez une case, par exemple { $example }. ~ : eau ; espace : raté ; O ou une lettre : touché.
line-marks-apart = Tapez une case, par exemple { $example }. ~ : eau ; espace : raté ; O ou une lettre : touché ; point : forcément vide, car un navire y en toucherait un autre.
line-battle-help =
    navires, tours, règles, grille  les flottes, les tirs, les règles, la grille
    impacts, dernier, état          impacts à exploiter, derniers tirs, situation
    ligne L, colonne C              décrit ses cases ; ma ligne L pour votre grille
    abandonner, quitter             perdre la partie, ou la reprendre plus tard
line-assistance-help = indice, chances, annuler        meilleur tir, carte des chances, retour arrière

line-how-to-quit = Tapez quitter pour sortir.
line-yes-or-no = { $question } (o/n) :
line-yes-or-no-help = Tapez o pour oui, n ou Entrée pour non.
line-yes-or-no-again = Tapez o ou n.

readout-which-row = Indiquez une ligne, de { $first } à { $last }.
readout-which-column = Indiquez une colonne, de { $first } à { $last }.
readout-stretch = { $first } à { $last } { $content }
readout-row = Ligne { $heading } : { $cells }.
readout-column = Colonne { $heading } : { $cells }.
readout-ship = { $ship } ({ $mark })

line-connected = Connexion rétablie.
line-game-stopped = la partie ne répond plus
line-left = vous avez quitté cette partie

line-title-alone = Bataille navale
line-title = Bataille navale !
line-unfinished = Vous avez une partie en cours ({ $game }) : reprenez-la avec `battleship resume`.
line-resuming = Reprise de la partie « { $rules } » : { $players }.
line-daily-title = La chasse du { $date }, pour { $name }
line-daily-again = La rejouer ?
line-goodbye = Merci d'avoir joué
line-playing = Variante { $rules } ({ $summary }).
line-first-help = Tapez aide à tout moment. `battleship rules` liste les autres variantes.
line-modes =
    Tapez 1 pour jouer contre une autre personne
    Tapez 2 pour jouer contre l'ordinateur
line-modes-help = Tapez 1 pour jouer à deux sur ce clavier, 2 ou Entrée pour affronter l'ordinateur. Tapez langue pour changer de langue.
line-modes-prompt = Tapez 3 pour quitter :
line-two-players = Partie à deux joueurs
line-computer = Partie contre l'ordinateur
line-modes-again = Erreur ! Tapez un nombre de 1 à 3 :
line-languages = Tapez langue, puis au choix : { $languages }.
line-level-prompt = Choisissez un niveau (Entrée pour { $level }) :
line-level-help = Tapez le numéro ou le nom d'un niveau.
line-usual-name = (Appuyez juste sur Entrée pour jouer sous le nom { $name }.)
line-name-prompt = Nom du joueur { $number } :
line-name-help = Tapez un nom de 1 à 24 caractères.
line-stats = Statistiques :
line-games-won = Parties gagnées par { $name } : { $wins }
line-offer-review = Tapez analyse pour voir ce que valait chaque tir
line-offer-another = Tapez 1 pour rejouer
line-rematch-prompt = Tapez 1 pour accepter la revanche, refuser, ou 2 pour quitter :
line-spoken-end-prompt = Tapez analyse, 1 pour rejouer, ou 2 pour quitter :
line-end-prompt = Tapez 2 pour quitter :
line-end-help = Tapez analyse, réessayer, 1 ou 2. Tapez quitter pour sortir.
line-offer-retry = Tapez réessayer pour rejouer les tirs les plus coûteux
line-invalid = Saisie incorrecte

line-private-prompt = { $name }, appuyez sur Entrée pour voir votre flotte quand personne ne regarde :
line-private-help = Appuyez sur Entrée.
line-placed = { $name } a placé sa flotte.
line-waiting-help = Tapez modifier pour déplacer vos navires, parties pour voir vos autres parties, ou partir pour céder votre place.
line-terms = Variante { $rules }, avec { $pace }.
line-offer-last = Tapez dernier pour reprendre la flotte de votre dernière partie.
line-accept-prompt = Appuyez sur Entrée pour garder cette flotte, ou tapez aide pour la modifier :
line-last-fleet = Voici la flotte de votre dernière partie.
line-shuffled = Toute la flotte est replacée au hasard.
line-placing-help =
    placer NAVIRE CASE horizontal|vertical
    { "" }                                exemple : placer { $ship } { $cell } vertical
    déplacer NAVIRE CASE            CASE est sa case du haut ou de gauche
    tourner NAVIRE, retirer NAVIRE  le début du nom suffit
    hasard, hasard NAVIRE           replacer au hasard la flotte, ou un navire
    dernier                         votre dernière flotte avec ces règles
    liste, ligne L, colonne C       décrire où sont les navires
    Entrée valide la flotte ; tapez quitter pour sortir.
line-shapes-help =
    Pour un navire qui n'est pas droit :
    placer NAVIRE CASE CASE ...     exemple : placer { $ship } { $cells }
    déplacer NAVIRE CASE            CASE est la première de sa ligne du haut
    miroir NAVIRE                   inverser sa gauche et sa droite
    plier NAVIRE                    changer sa forme, s'il est de forme libre

line-unknown-command = « { $word } » n'est pas une commande ici : tapez aide pour voir la liste
line-which-ship = nommez un seul de ces navires : { $ships }
line-which-direction = le sens d'un navire est horizontal ou vertical

line-fuller-review = `battleship review` indique les meilleures cases et liste tous les tirs.
line-quarry = { $name } cherchait : { $ships }.
line-chart = Tirs encore nécessaires ({ $key }, { $mark } une erreur)

retry-nothing = Aucun tir n'a coûté assez cher pour mériter un nouvel essai.
retry-help = Tapez une case pour savoir ce qu'elle valait, ou Entrée pour voir la réponse et la position suivante.
retry-done = C'était le dernier des tirs coûteux.
retry-heading = Ce que voyait { $name }
retry-spoken-help = Tapez ligne ou colonne, puis sa lettre ou son numéro, pour l'entendre, ou grille pour tout afficher.
retry-salvo = Aussi dans la salve : { $cells }.
retry-prompt = Votre case :

site-greeting = Vous êtes { $whereabouts }.
site-prompt = Tapez le numéro d'une partie, inviter ou aide :
site-no-games = Vous n'avez pas encore de partie ici.
site-unknown-command = ce n'est ni le numéro d'une partie de la liste ni une commande : tapez aide
site-challenge-whom = précisez qui, par exemple : défier Léa
site-help =
    NUMÉRO, refuser NUMÉRO        jouer ou analyser une partie ; refuser un défi
    inviter, défier NOM           inviter un ami par un lien, ou défier un membre
    quiconque                     affronter qui attend (mêmes règles et rythme)
    ordinateur NIVEAU             jouer contre l'ordinateur
    dire, masquer                 en partie : dire un mot ; masquer l'autre
    règles NOM                    choisir les règles de votre prochaine partie
    rythme minute|habituel|jours  choisir son temps par coup
    parties, classement           cette liste, à tout moment ; le classement
    chasse, progrès               la chasse du jour ; vos progrès au tir
    appareil                      un lien pour jouer sur un autre appareil
    langue                        choisir votre langue
    quitter                       sortir. Vos parties vous attendent sur le site
site-not-a-challenge = cette partie n'est pas un défi qui attend votre réponse
site-declined = Vous avez refusé.
site-which-rules = les variantes sont { $rules }
site-next-rules = Votre prochaine partie sera en variante { $rules } : { $summary }.
site-which-pace = les rythmes sont minute, habituel, jours
site-next-pace = Votre prochaine partie se jouera avec { $pace }.

site-claim-call-off = Tapez réclamer pour annuler la partie.
site-claim-win = Tapez réclamer pour obtenir la victoire.
site-free = Tapez libérer pour libérer sa place.
site-type-computer = Tapez ordinateur pour l'affronter.

reviewing = Analyse : { $percent } %

odds-key = Chances de trouver un navire par case. * meilleur tir, O touché, - raté.

site-say-how = Tapez dire, puis un numéro.
site-muted = Les messages de vos adversaires sont masqués.
site-unmuted = Les messages de vos adversaires sont affichés.
