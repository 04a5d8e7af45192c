editor-group-board = Grille
editor-group-fleet = Flotte
editor-group-play = Jeu
editor-group-labels = Repères

editor-class = { $ship } ({ $size })
editor-size =
    { $size ->
        [one] Navires de { $size } case
       *[other] Navires de { $size } cases
    }
editor-shaped-class = { $ship } ({ $size })
editor-shaped-size =
    { $size ->
        [one] Navires de { $size } case
       *[other] Navires de { $size } cases
    }
editor-shape = forme
editor-straight = en ligne droite
editor-drawn = votre dessin
editor-ship-shots = tirs de chacun
editor-none = aucun
editor-worth = chacun vaut
editor-copy-name = { $name } v2

editor-touching-yes = oui
editor-touching-corners = par les coins
editor-touching-never = jamais
editor-rows = Lignes
editor-columns = Colonnes
editor-touching = Navires en contact
editor-players-one = un, en solitaire
editor-players-two = deux
editor-named-when-sunk = quand il coule
editor-named-when-hit = à chaque impact
editor-named-never = jamais
editor-wrecks-hidden = reste caché
editor-wrecks-shown = est montré
editor-torpedoes-none = sans limite
editor-players = Joueurs
editor-named = Navire nommé
editor-wrecks = Navire coulé
editor-torpedoes = Tirs au total
editor-turn-single = un tir
editor-turn-until-miss = tirer jusqu'à rater
editor-turn-second = un 2e tir si touché
editor-turn-salvo = une salve
editor-turn = À chaque tour
editor-shots-each = un par navire
editor-shots = Tirs par salve
editor-last-turn-no = non
editor-last-turn-yes = oui, pour égaliser
editor-last-turn = Dernier tour
editor-cell-index = un numéro (mode ligne seul)
editor-cell-letters = lettre et numéro
editor-cell-xy = x et y
editor-cell = Nom des cases
editor-lettered-rows = les lignes
editor-lettered-columns = les colonnes
editor-latin = latin
editor-latin-without-i = latin sans I
editor-cyrillic = cyrillique
editor-greek = grec
editor-lettered = Lettres pour
editor-alphabet = Alphabet

advice-shot-estimated = { $cell } (estimation : { $chance })
advice-shot-rough = { $cell } (environ { $chance })
advice-all-sunk = Tous les navires sont coulés.
advice-best-shot = Meilleur tir : { $shot }.
advice-best-salvo = Meilleure salve : { $shots }.
advice-one-layout = Calcul exact : 1 seule disposition possible.
advice-layouts = Calcul exact. Dispositions possibles : { $layouts }.
advice-sampled =
    { $points ->
        [one] Estimation sur un échantillon de dispositions, à { $points } point près.
       *[other] Estimation sur un échantillon de dispositions, à { $points } points près.
    }
advice-rough =
    { $points ->
        [one] Estimation grossière : l'écart peut atteindre { $points } point sur une case.
       *[other] Estimation grossière : l'écart peut atteindre { $points } points sur une case.
    }
advice-very-rough = Estimation grossière, peut-être très fausse : la recherche a trouvé trop peu de flottes possibles, s'il en existe.
advice-played-out = { $likeliest } est plus probable ({ $chance }), mais en jouant chaque disposition jusqu'au bout, on rate moins avec { $best }.
advice-value = { $likeliest } est plus probable ({ $chance }), mais { $best } devrait rapporter plus avec les torpilles qui restent.
advice-searches-first = { $likeliest } est plus probable ({ $chance }), mais un navire touché peut attendre, et { $best } peut en trouver un autre.
advice-seeks-shortest =
    { $size ->
        [one] { $likeliest } est plus probable ({ $chance }), mais { $best } aide plus à trouver un navire de { $size } case, le plus dur à dénicher.
       *[other] { $likeliest } est plus probable ({ $chance }), mais { $best } aide plus à trouver un navire de { $size } cases, le plus dur à dénicher.
    }
advice-leaves-less = { $likeliest } est plus probable ({ $chance }), mais après { $best }, touché ou non, il restera moins à chercher.
afloat-none = À flot : aucun.
afloat = À flot : { $ships }.
afloat-or-sunk = À flot ou coulés : { $ships }.
afloat-by-length = À flot, par longueur : { $sizes }.
impossible = aucune flotte n'a pu donner ces réponses
impossible-at = aucune flotte n'a pu donner ces réponses : vérifiez { $cells }
impossible-at-many =
    { $more ->
        [one] aucune flotte n'a pu donner ces réponses : vérifiez { $cells } et { $more } autre case
       *[other] aucune flotte n'a pu donner ces réponses : vérifiez { $cells } et { $more } autres cases
    }
impossible-unplaced = { $cause }. Un navire déclaré coulé par son seul nom doit être entièrement sur des cases marquées « touché », et non « coulé »

daily-first-counts = Seul votre premier essai compte. Avec un indice, un coup annulé ou un abandon, il est perdu.
daily-had-help = Vous avez eu de l'aide au premier essai : pas de résultat ce jour-là. Les suivants sont des entraînements.
daily-late = Cette chasse n'a pas été commencée le jour même : elle ne prolonge aucune série. Les essais suivants sont des entraînements.
daily-is-result = Voici le résultat de votre premier essai. Les suivants sont des entraînements.
daily-legend = Chaque marque est un tir : { $sound } bon choix, { $fair } choix moyen, { $mistake } erreur. Elles ne trahissent aucun navire.
daily-share-title = Bataille navale du { $date }
daily-share-sank = Flotte coulée en { $shots } { $shots ->
        [one] tir
       *[other] tirs
    }, dont environ { $wasted } { $wasted ->
        [one] gaspillé
       *[other] gaspillés
    }.
daily-share-gave-up = Abandon après { $shots } { $shots ->
        [one] tir
       *[other] tirs
    }, dont environ { $wasted } { $wasted ->
        [one] gaspillé
       *[other] gaspillés
    }.
daily-streak =
    { $days ->
        [one] Série : { $days } jour.
       *[other] Série : { $days } jours.
    }
daily-no-streak = Pas encore de série. Coulez la flotte pour en commencer une.
daily-streak-at-stake =
    { $days ->
        [one] Votre série est de { $days } jour. Coulez la flotte pour la prolonger.
       *[other] Votre série est de { $days } jours. Coulez la flotte pour la prolonger.
    }
count-shots =
    { $shots ->
        [one] { $shots } tir
       *[other] { $shots } tirs
    }
daily-still-hunting = en cours
daily-gave-up = abandon
daily-assisted = avec aide
daily-everyone = Premier essai de chacun
column-player = Joueur
column-result = Résultat
daily-try-practice = chasse du { $date }, entraînement
daily-try-assisted = chasse du { $date }, avec aide, ne compte pas
daily-try-counts = chasse du { $date }, l'essai qui compte

result-unfinished = La partie n'est pas terminée.
result-called-off = La partie a été annulée.
result-hunt-won = Vous avez coulé la flotte !
result-hunt-lost = La flotte s'est échappée.
result-tie = Match nul !
result-you-win = Vous gagnez !
result-you-win-on-time = Vous gagnez au temps !
result-wins = { $name } gagne !
result-wins-on-time = { $name } gagne au temps !
result-hunt-won-by = { $name } a coulé la flotte.
result-points-yours = { $points } pour vous
result-points-theirs = { $points } pour { $name }
result-points = Points : { $points }.
result-assisted = Jouée avec aide, cette partie ne compte pas au classement.
result-daily = La chasse du jour est la même pour tous : elle ne compte pas au classement.
result-bot = Un bot a joué : la partie ne compte pas au classement.
result-seeded = Le hasard était fixé : la partie ne compte pas au classement.
result-value-yours = { $value } pour vous
result-value-theirs = { $value } pour { $name }
result-barely-begun = À peine commencée, elle ne compte pour personne.
result-you-timed-out = Vous avez perdu au temps.
result-timed-out = { $name } a perdu au temps.
result-forfeit = { $name } a planté ou enfreint le protocole, et perd par forfait.
result-you-resigned = Vous avez abandonné.
result-resigned = { $name } a abandonné.
result-no-torpedoes = Il n'y a plus de torpilles.
result-by-value = Plus de torpilles. Valeur coulée : { $first }, { $second }.
result-both-sank = Les deux flottes ont coulé au même tour.
result-you-sank =
    { $shots ->
        [one] Vous avez coulé toute la flotte en { $shots } tir, dont { $accuracy } au but.
       *[other] Vous avez coulé toute la flotte en { $shots } tirs, dont { $accuracy } au but.
    }
result-sank-yours =
    { $shots ->
        [one] { $name } a coulé toute votre flotte en { $shots } tir, dont { $accuracy } au but.
       *[other] { $name } a coulé toute votre flotte en { $shots } tirs, dont { $accuracy } au but.
    }
result-sank =
    { $shots ->
        [one] { $name } a coulé toute la flotte en { $shots } tir, dont { $accuracy } au but.
       *[other] { $name } a coulé toute la flotte en { $shots } tirs, dont { $accuracy } au but.
    }
result-you-fired = Vous avez tiré { $shots } fois, avec { $accuracy } de réussite.
game-times = Début : { $started }. Fin : { $ended }.
game-started = Début : { $started }. Pas encore terminée.
score-level = Égalité { $score }
score-you-lead = Vous menez { $score }
score-leads = { $name } mène { $score }
best-score =
    { $shots ->
        [one] Votre record : { $shots } tir.
       *[other] Votre record : { $shots } tirs.
    }
best-score-none = Pas encore de record.

standings-none = Aucune partie terminée ne compte encore au classement.
column-fewest-shots = Record (tirs)
column-games = Parties
column-accuracy = Précision
column-won = Vict.
column-tied = Nuls
column-lost = Déf.
column-points = Points
column-against-computer = Contre l'ordi (V-N-D)
standings-head-to-head = Face-à-face
column-players = Joueurs
listed-unfinished = en cours
listed-called-off = annulée
listed-hunt-won = gagnée
listed-hunt-lost = perdue
listed-won-on-time = { $winner } gagne au temps
listed-won = { $winner } gagne
listed-tie = nul
listed-assisted = { $result }, avec aide
column-started = Début
column-rules = Règles
column-shots = Tirs
imported =
    { $games ->
        [one] { $games } partie importée, jouée par { $people }.
       *[other] { $games } parties importées, jouées par { $people }.
    }
imported-already =
    { $games ->
        [one] { $games } partie était déjà là.
       *[other] { $games } parties étaient déjà là.
    }
column-rating = Cote

ships-several = { $count } x { $ship }
game-name = Bataille navale

placing-status-by-name = { $name }, placez votre flotte
placing-status = Placez votre flotte
placing-awaits-answer = { $name } n'a pas encore accepté
placing-awaits = On attend { $name }
placing-awaits-friend = En attente d'un ami
placing-across = { $ship } en { $cell }, à l'horizontale
placing-down = { $ship } en { $cell }, à la verticale
placing-on = { $ship } en { $cells }
placing-not-placed = { $ship } : à placer.
placing-lies-across = { $ship } ({ $measures }) : en { $cell }, à l'horizontale.
placing-lies-down = { $ship } ({ $measures }) : en { $cell }, à la verticale.
placing-lies-on = { $ship } ({ $measures }) : en { $cells }.
placing-awaits-anyone = En attente d'un adversaire

second-player = Joueur 2
the-enemy = L'ennemi
versus = { $first } contre { $second }
assistance-warning-daily = Avec de l'aide, votre premier essai du jour ne donne aucun résultat, et les suivants sont des entraînements.
assistance-warning = La partie sera notée « avec aide » : elle restera dans l'historique, mais hors classement.
call-off-question = Annuler cette partie ? À peine commencée, elle ne comptera pour personne.
resign-question-daily = Abandonner et voir la flotte ? L'essai du jour sera perdu : les suivants seront des entraînements.
resign-question-by-name = { $name } : abandonner et perdre cette partie ?
resign-question = Abandonner et perdre cette partie ?
turn-shot = Tir { $number }
turn-yours = À vous
turn-theirs = { $name } joue
turn-last = { $whose }, dernier tour pour égaliser
turn-salvo =
    { $shots ->
        [one] { $whose } : salve de { $shots } tir
       *[other] { $whose } : salve de { $shots } tirs
    }
turn-earned = { $whose } : touché, donc un tir de plus
mark-water = aucun tir
mark-empty = forcément vide
mark-miss = raté
mark-hit = touché
mark-sunk = coulé
answer-miss = à l'eau
answer-hit = touché
answer-sank = coulé
answer-hit-ship =
    { $ship-gender ->
        [feminine] { $ship-noun } touchée
       *[masculine] { $ship-noun } touché
    }
answer-sank-ship =
    { $ship-gender ->
        [feminine] { $ship-noun } coulée
       *[masculine] { $ship-noun } coulé
    }
answer-with-wreck = { $answer } ({ $first } à { $last })
answer-with-cells = { $answer } ({ $cells })
answer-sank-yours = votre { $ship-noun } coule
answer-hit-yours =
    { $ship-gender ->
        [feminine] votre { $ship-noun } est touchée
       *[masculine] votre { $ship-noun } est touché
    }
shot-answered = { $cell } : { $answer }
shots-yours = Vous tirez en { $shots }
shots-theirs = { $name } tire en { $shots }
salvo-all-missed = tout à l'eau
salvo-missed = { $misses } à l'eau
salvo-yours = Vous tirez { $shots } fois : { $answers }
salvo-theirs = { $name } tire { $shots } fois : { $answers }
call-wreck = { $owner } perd { $ship-definite }, qui occupait les cases { $first } à { $last }
call-wreck-cells = { $owner } perd { $ship-definite }, qui occupait les cases { $cells }
call-sinks = { $owner } perd { $ship-definite }
call-is-hit =
    { $ship-gender ->
        [feminine] { $owner } : { $ship-noun } touchée
       *[masculine] { $owner } : { $ship-noun } touché
    }
call-aim = { $name } tire en { $cell }.
call-miss = À l'eau !
call-hit = Touché !
call-sunk = Touché, coulé !
undone = Vous avez annulé votre dernier tour.
news-first = { $name } commence.
news-none = Aucun tir n'a eu lieu.
news-choose-cell = Choisissez une case dans les eaux ennemies.
news-choose-cells =
    { $due ->
        [one] Choisissez { $due } case dans les eaux ennemies.
       *[other] Choisissez { $due } cases dans les eaux ennemies.
    }
round = Tour { $round }, { $thrower } : { $shots }.
supplies-valued =
    { $torpedoes ->
        [one] { $torpedoes } torpille en réserve, valeur coulée : { $value }
       *[other] { $torpedoes } torpilles en réserve, valeur coulée : { $value }
    }
supplies =
    { $torpedoes ->
        [one] { $torpedoes } torpille en réserve
       *[other] { $torpedoes } torpilles en réserve
    }
stock-you = Vous
stock-enemy = Ennemi
stock-valued =
    { $torpedoes ->
        [one] { $whose } : { $torpedoes } torpille, score { $value }
       *[other] { $whose } : { $torpedoes } torpilles, score { $value }
    }
stock =
    { $torpedoes ->
        [one] { $whose } : encore { $torpedoes } torpille
       *[other] { $whose } : encore { $torpedoes } torpilles
    }
fleet-ships = Navires ({ $name }) : { $ships }.
fleet-ship-sunk =
    { $ship-gender ->
        [feminine] { $ship } ({ $measures }) coulée
       *[masculine] { $ship } ({ $measures }) coulé
    }
fleet-ship-afloat = { $ship } ({ $measures }) à flot
fleet-ship-hit =
    { $hits ->
        [one] { $ship } ({ $measures }) à flot avec { $hits } impact
       *[other] { $ship } ({ $measures }) à flot avec { $hits } impacts
    }
your-fleet = Votre flotte
fleet-of = Flotte : { $name }
waters-of = Zone : { $name }
rules-of = Règles de la variante { $rules }
verdict-won = Victoire
verdict-tied = Égalité
verdict-lost = Défaite

leave-call-off = Annuler la partie
leave-seat = Céder votre place
leave-seat-question = Céder votre place ? La partie reste ouverte à quelqu'un d'autre.
leave-game-question = Annuler cette partie ?
leave-rematch-question = Annuler cette revanche ? Le score est gardé pour la prochaine.
leave-both-question = Annuler cette partie pour vous deux ? Son lien ne fonctionnera plus.
pace-days =
    { $days ->
        [one] { $days } jour par coup
       *[other] { $days } jours par coup
    }
pace-hours =
    { $hours ->
        [one] { $hours } heure par coup
       *[other] { $hours } heures par coup
    }
pace-minutes =
    { $minutes ->
        [one] { $minutes } minute par coup
       *[other] { $minutes } minutes par coup
    }
pace-seconds =
    { $seconds ->
        [one] { $seconds } seconde par coup
       *[other] { $seconds } secondes par coup
    }
pace-usual = le rythme habituel du site
pace-minute-summary = partie rapide
pace-usual-summary = d'une traite
pace-days-summary = revenez quand vous voulez
count-hours =
    { $hours ->
        [one] { $hours } heure
       *[other] { $hours } heures
    }
count-days =
    { $days ->
        [one] { $days } jour
       *[other] { $days } jours
    }
clock-yours = Votre temps
clock-theirs = Temps : { $name }
clock-you-are-out = Votre temps est écoulé. Tant que vous ne jouez pas, { $opponent } peut clore la partie.
clock-they-are-out = { $opponent } a dépassé son temps. Vous pouvez aussi attendre encore.
clock-brief-you-are-out = votre temps est écoulé
clock-brief-they-are-out = son temps est écoulé
count-minutes =
    { $minutes ->
        [one] { $minutes } minute
       *[other] { $minutes } minutes
    }
clock-brief-yours = vous avez environ { $left }
clock-brief-theirs = il lui reste environ { $left }
vacancy-declined = { $who } a refusé ; le lien est libre
vacancy-out-of-time = { $who } a trop tardé ; le lien est libre
vacancy-left = { $who } a cédé sa place ; le lien est libre
send-this-link = Envoyez ce lien à un ami : { $link }
presence-invited = { $name } a reçu l'invitation.
presence-here = { $name } est là.
presence-away = { $name } n'est pas là.
notice-rematch = { $name } propose une revanche.
notice-left = { $who } a cédé sa place. Le lien peut servir à un autre ami.
notice-declined = { $who } a refusé. Le lien peut servir à un autre ami.
notice-seat-free = { $who } n'a plus sa place. Le lien peut servir à un autre ami.
farewell-called-off = { $who } a annulé la partie.
farewell-expired = La partie proposée par { $who } n'a pas commencé à temps et a expiré.
farewell-withdrew = { $who } a renoncé à la revanche.
farewell-declined = { $who } a refusé la revanche.
farewell-out-of-time = La revanche est annulée : { $who } a dépassé son temps.
lost-invitation-expired = Votre invitation à une partie « { $rules } » a expiré, car la partie n'a pas commencé à temps.
lost-invitation = Votre invitation à une partie « { $rules } » a été annulée avant le début.
lost-game-out-of-time = Votre partie « { $rules } » avec { $name } est annulée : vous avez dépassé votre temps avant le premier tir, et votre place a été libérée.
lost-game-expired = Votre partie « { $rules } » avec { $name } a expiré, car elle n'a pas commencé à temps.
lost-game-declined = Votre partie « { $rules } » avec { $name } est annulée : la revanche a été refusée.
lost-game-called-off = Votre partie « { $rules } » avec { $name } a été annulée avant le début.
unseated-out-of-time = Vous avez dépassé votre temps avant le premier tir : votre place a été libérée.
unseated-declined = Vous avez refusé cette partie.
unseated-left = Vous avez quitté cette partie.
farewell-away = La recherche d'un adversaire s'est arrêtée pendant que { $who } n'était pas là. Lancez-en une autre.

measures-long =
    { $size ->
        [one] { $size } case
       *[other] { $size } cases
    }
measures-worth = valeur { $value }
measures-shaped =
    { $size ->
        [one] { $size } case, { $shape }
       *[other] { $size } cases, { $shape }
    }
measures-shots =
    { $shots ->
        [one] { $shots } tir
       *[other] { $shots } tirs
    }
shape-any = forme libre
shape-corner = en équerre
shape-v = en V
shape-square = en carré
shape-l = en L
shape-zigzag = en zigzag
shape-short-t = en T court
shape-t = en T
shape-cross = en croix
shape-like = de même forme que { $cells }
trait-torpedoes =
    { $torpedoes ->
        [one] { $torpedoes } torpille
       *[other] { $torpedoes } torpilles
    }
trait-alone = chasse en solitaire
trait-corners = contact par les coins
trait-apart = sans contact
trait-second-shot = un 2e tir si touché
trait-until-miss = on tire jusqu'à rater
trait-fixed-salvo = salves de { $shots }
trait-salvo = un tir par navire
trait-ship-shots = chaque navire a ses tirs
trait-shapes = formes variées
trait-silent = naufrages secrets
trait-named = navire touché nommé
trait-wrecks = épaves visibles
trait-last-turn = un dernier tour
trait-single = un tir par tour
rules-summary =
    { $ships ->
        [one] { $rows }x{ $columns }, { $ships } navire : { $traits }
       *[other] { $rows }x{ $columns }, { $ships } navires : { $traits }
    }
rules-also-pigeon = C'est aussi le jeu en 10x10 de Sea Battle (GamePigeon).
rules-pigeon = C'est le jeu en { $side }x{ $side } de Sea Battle (GamePigeon), dont le 10x10 est la variante russe.
rules-board-alone = Une flotte est cachée sur une grille de { $rows } { $rows ->
        [one] ligne
       *[other] lignes
    } et { $columns } { $columns ->
        [one] colonne
       *[other] colonnes
    }.
rules-board = Chaque joueur cache une flotte sur une grille de { $rows } { $rows ->
        [one] ligne
       *[other] lignes
    } et { $columns } { $columns ->
        [one] colonne
       *[other] colonnes
    }.
rules-may-touch = Les navires sont à l'horizontale ou à la verticale, et peuvent se toucher.
rules-corners = Les navires sont à l'horizontale ou à la verticale, et peuvent se toucher par un coin, mais pas par un côté.
rules-apart = Les navires sont à l'horizontale ou à la verticale, et ne se touchent jamais, même par un coin.
rules-shapes-may-touch = Les navires peuvent être tournés ou mis en miroir, et peuvent se toucher.
rules-shapes-corners = Les navires peuvent être tournés ou mis en miroir. Ils peuvent se toucher par un coin, mais pas par un côté.
rules-shapes-apart = Les navires peuvent être tournés ou mis en miroir. Ils ne se touchent jamais, même par un coin.
rules-any-shape = Un navire de forme libre peut être droit ou coudé, tant que ses cases sont reliées par les côtés.
rules-no-totals = On ne répond souvent à une salve que par ses totaux. Ce n'est pas le cas ici : chaque tir reçoit sa propre réponse.
rules-wrecks = Quand un navire coule, on voit où il était.
rules-fleet = La flotte : { $ships }.
rules-lettered-columns = Les colonnes portent les lettres { $letters }.
rules-lettered-rows = Les lignes portent les lettres { $letters }.
rules-turn-alone = Tirez sur une case à la fois.
rules-turn-single = Chacun son tour, on tire une fois.
rules-turn-second = On tire chacun son tour. Qui touche tire une deuxième fois, mais jamais une troisième.
rules-turn-until-miss = On tire chacun son tour, et on continue tant qu'on touche.
rules-turn-fixed-salvo =
    { $shots ->
        [one] Chacun son tour, on tire une salve : { $shots } tir, choisi d'avance.
       *[other] Chacun son tour, on tire une salve : { $shots } tirs, tous choisis d'avance.
    }
rules-turn-salvo = Chacun son tour, on tire une salve : autant de tirs qu'on a de navires à flot, tous choisis d'avance.
rules-turn-ship-shots = Chacun son tour, on tire une salve : les tirs de tous les navires qu'on a à flot, tous choisis d'avance.
rules-named-when-sunk = On ne sait quel navire est touché que lorsqu'il coule.
rules-named-when-hit = À chaque impact, on sait quel navire est touché.
rules-named-never = Chaque impact reçoit la même réponse : on n'annonce jamais qu'un navire coule.
rules-named-never-salvo = Chaque impact reçoit la même réponse : on n'annonce jamais qu'un navire coule, et seule une salve plus petite le trahit.
rules-win-hunt-limited =
    { $torpedoes ->
        [one] Coulez tous les navires avec { $torpedoes } torpille au plus.
       *[other] Coulez tous les navires avec { $torpedoes } torpilles au plus.
    }
rules-win-hunt = Coulez tous les navires en un minimum de tirs.
rules-win-by-value =
    { $torpedoes ->
        [one] Chaque joueur a { $torpedoes } torpille. Qui coule toute la flotte gagne ; sinon, la plus grande valeur coulée l'emporte. À valeur égale, c'est match nul.
       *[other] Chaque joueur a { $torpedoes } torpilles. Qui coule toute la flotte gagne ; sinon, la plus grande valeur coulée l'emporte. À valeur égale, c'est match nul.
    }
rules-win = Le premier qui coule la flotte adverse gagne.
rules-last-turn = Si le joueur qui a commencé coule la flotte, l'autre a un dernier tour pour en faire autant et obtenir le match nul.
rules-points-with-ties = Une victoire vaut 2 points, un match nul 1.
rules-points = Une victoire vaut 2 points.
level-random-summary = tire n'importe où
level-easy-summary = cherche au hasard, puis tire autour d'un impact
level-normal-summary = quadrille la mer et suit les impacts alignés
level-hard-summary = étudie toutes les positions possibles de vos navires
level-master-summary = s'adapte à vous : se cache bien et retient vos habitudes
labels-rules = selon les règles
labels-letters = une lettre et un numéro, comme B7
labels-xy = x et y, comme (7, 2)
labels-index = un seul numéro, comme 16

situation-named-hit = { $cell } sur { $ship-definite }
situation-no-hits = Aucun impact à exploiter.
situation-hits = Impacts à exploiter : { $hits }.
situation-yours =
    { $sunk ->
        [one] Vous avez tiré { $shots } fois et coulé { $sunk } navire sur { $ships }.
       *[other] Vous avez tiré { $shots } fois et coulé { $sunk } navires sur { $ships }.
    }
situation-theirs =
    { $sunk ->
        [one] { $name } a tiré { $shots } fois et coulé { $sunk } navire sur { $ships }.
       *[other] { $name } a tiré { $shots } fois et coulé { $sunk } navires sur { $ships }.
    }
situation-yours-silent = Vos tirs : { $shots }. Cases touchées : { $hits } sur { $cells }.
situation-theirs-silent = { $name } a tiré { $shots } fois. Cases touchées : { $hits } sur { $cells }.
situation-left = Reste à couler : { $ships }.
situation-assisted = La partie est jouée avec aide.
situation-chance = { $cell } à { $chance }
situation-likeliest = Cases les plus probables : { $cells }.

already-fired-at = Cette case a déjà reçu un tir.
known-empty = Aucun navire ne peut être là : il en toucherait un autre.
salvo-is-full = La salve est complète. Tirez, ou choisissez une de ses cases pour l'enlever.

listed-awaits-friend = en attente d'un ami
listed-place = placez votre flotte
listed-rematch = revanche proposée
listed-challenged = on vous défie
listed-not-started = pas commencée
listed-awaits-answer = en attente de réponse
listed-awaits-fleet = en attente de sa flotte
listed-your-turn = votre tour
listed-their-turn = son tour
listed-awaits-anyone = en attente d'un adversaire

guest = Invité

first-player = Joueur

anyone-seeker = 1 joueur attend une partie « { $rules } », { $pace }
anyone-terms = Cette partie compte pour votre cote. Rien n'empêche un joueur d'utiliser un outil de conseils : les cotes reposent sur la confiance.
anyone-nobody-yet = Personne n'est encore là. Vous pouvez attendre, ou affronter l'ordinateur, sans effet sur votre cote.
anyone-ratings = Cotes : { $ratings }. Un « ? » signale une cote provisoire.
say-hello = Bonjour !
say-good-luck = Bonne chance !
say-good-shot = Joli tir !
say-thanks = Merci !
say-good-game = Belle partie !
said = { $name } : { $words }
