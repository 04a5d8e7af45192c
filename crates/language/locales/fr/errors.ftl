error-name-taken = le nom { $name } est déjà pris, que ce soit en majuscules ou en minuscules
error-name-alike = ce nom ressemble trop à { $name }, qui est déjà pris : choisissez-en un autre
error-name-blank = ce nom est invisible : choisissez-en un avec une lettre ou un symbole

error-reserved-name = ce nom est réservé à l'ordinateur : choisissez-en un autre
error-not-human = on ne peut ni renommer l'ordinateur, ni jouer à sa place dans un navigateur
error-too-many-players =
    { $most ->
        [one] cette partie accepte { $most } joueur au plus
       *[other] cette partie accepte { $most } joueurs au plus
    }
error-too-few-players =
    { $needed ->
        [one] il faut exactement { $needed } joueur pour commencer, et cette partie en a { $seated }
       *[other] il faut exactement { $needed } joueurs pour commencer, et cette partie en a { $seated }
    }
error-no-human = il faut au moins 1 humain dans une partie
error-same-player = les deux joueurs doivent avoir des noms différents
error-seat-taken = il n'y a qu'un joueur par place, et quelqu'un d'autre a pris celle-ci
error-empty-seat = il n'y a aucun joueur à cette place
error-grids = un joueur défend exactement 1 grille, et celui-ci en a { $grids }
error-lone-fleet = un joueur seul n'a pas de flotte
error-other-rules = la flotte suit d'autres règles que celles de la partie
error-started = les joueurs et les flottes ne changent plus une fois la partie commencée
error-not-started = la partie n'a pas commencé
error-unfinished = la partie { $id } est en cours, et ses flottes restent cachées jusqu'à la fin
error-id-taken = une autre partie a déjà l'identifiant { $id } : supprimez la ligne id du relevé pour l'importer comme une nouvelle partie
error-no-assistance = les indices et l'annulation d'un coup sont réservés aux parties en solitaire ou contre l'ordinateur
error-log-full =
    { $actions ->
        [one] une partie n'accepte plus d'indice ni d'annulation après { $actions } action
       *[other] une partie n'accepte plus d'indice ni d'annulation après { $actions } actions
    }

error-rules-name-taken = une autre variante s'appelle déjà { $name } : donnez un autre nom à la vôtre
error-no-ships = la flotte n'a aucun navire : ajoutez-en un
error-ship-too-long =
    { $size ->
        [one] un navire de { $size } case ne tient pas sur cette grille : agrandissez-la, ou retirez ce navire
       *[other] un navire de { $size } cases ne tient pas sur cette grille : agrandissez-la, ou retirez ce navire
    }

error-on-line = ligne { $line } : { $cause }
error-unknown-level = les niveaux sont { $levels }
error-name-empty = un nom doit avoir au moins un caractère
error-name-too-long =
    { $most ->
        [one] un nom a au plus { $most } caractère, et celui-ci en a { $length }
       *[other] un nom a au plus { $most } caractères, et celui-ci en a { $length }
    }
error-name-control = un nom ne peut contenir ni caractères de contrôle, ni changements de sens d'écriture, ni octets qui ne sont pas du texte
error-file-too-large = le fichier dépasse la limite de 1 Mio
error-file-not-text = le fichier n'est pas du texte brut : enregistrez-le en UTF-8
error-file-not-unicode = la ligne { $line } du fichier n'est pas en Unicode : enregistrez-le en UTF-8
error-place-off-board =
    { $size ->
        [one] { $ship-definite } sortirait de la grille : sa longueur est de { $size } case
       *[other] { $ship-definite } sortirait de la grille : sa longueur est de { $size } cases
    }
error-place-shape-off-board = { $ship-definite } sortirait de la grille
error-place-wrong-shape = { $ship-definite } n'a pas cette forme : indiquez { $size ->
        [one] { $size } case
       *[other] ses { $size } cases
    }
error-place-rigid = { $ship-definite } ne peut pas se plier
error-place-overlaps = { $ship-definite } chevaucherait { $other-definite }
error-place-touches = { $ship-definite } toucherait { $other-definite } : c'est interdit, même par un coin
error-place-alongside = { $ship-definite } toucherait { $other-definite } par un côté : seuls les coins peuvent se toucher
error-place-class-full = la flotte n'a que { $count } x { $ship }, déjà sur la grille : utilisez plutôt déplacer ou retirer
error-place-not-placed =
    { $ship-gender ->
        [feminine] { $ship-definite } n'est pas sur la grille : placez-la d'abord
       *[masculine] { $ship-definite } n'est pas sur la grille : placez-le d'abord
    }
error-place-no-such-ship = ce navire n'existe pas : la flotte comprend { $ships }
error-place-no-room = il n'y a pas de place pour { $ship-definite } : déplacez d'abord un autre navire
error-place-no-layout = aucun moyen n'a été trouvé de faire tenir la flotte sur la grille
error-shot-off-board = { $cell } est hors de la grille, qui a { $rows } { $rows ->
        [one] ligne
       *[other] lignes
    } et { $columns } { $columns ->
        [one] colonne
       *[other] colonnes
    }
error-shot-doubled = { $cell } figure deux fois dans la salve
error-shot-unnamed = avec ces règles, le navire est nommé chaque fois qu'il est touché
error-shot-named = avec ces règles, le navire n'est nommé que lorsqu'il coule
error-shot-silent = avec ces règles, le navire n'est jamais nommé
error-shot-wreck = un navire coulé occupe la case du tir qui l'a coulé, et des cases déjà touchées
error-game-over = la partie est terminée
error-out-of-turn = ce n'est pas votre tour
error-wrong-count =
    { $due ->
        [one] il faut { $due } tir, et non { $given }
       *[other] il faut { $due } tirs, et non { $given }
    }
error-nothing-to-undo = vous n'avez aucun tour à annuler

error-not-a-board = cette grille ne correspond pas à ces règles

error-not-a-date = ce n'est pas une date de la forme 2027-01-31
error-no-such-game-id = cette partie n'existe pas
error-not-a-page = un numéro de page est un nombre entier, à partir de 1

error-rules-not-offered = cette variante n'est pas proposée ici
error-rules-illegal = ces règles sont injouables : { $cause }

error-other-player = cette action concernait un autre joueur, et c'est maintenant { $name } qui joue sur cet appareil : rien n'a changé
error-no-player = cette action concernait un autre joueur, et plus personne n'est connecté sur cet appareil : rien n'a changé

error-invalid-state = le site a envoyé une position que ses règles n'autorisent pas

error-nothing-here = il n'y a rien à cette adresse

cell-letter-latin = latin
cell-letter-greek = grec
cell-letter-cyrillic = cyrillique
file-letters-for-rows =
    { $needed ->
        [one] pour { $needed } ligne, letters doit avoir entre { $needed } et { $most } lettres, et non { $count }
       *[other] pour { $needed } lignes, letters doit avoir entre { $needed } et { $most } lettres, et non { $count }
    }
file-letters-for-columns =
    { $needed ->
        [one] pour { $needed } colonne, letters doit avoir entre { $needed } et { $most } lettres, et non { $count }
       *[other] pour { $needed } colonnes, letters doit avoir entre { $needed } et { $most } lettres, et non { $count }
    }
file-not-a-letter = letters contient « { $text } », qui n'est pas une lettre
file-letter-twice = letters contient deux fois { $text }

cell-not-in-line = dans { $text }, les deux bouts ne sont ni sur la même ligne ni sur la même colonne
cell-alphabet-rows = dans « { $text } », la lettre { $letter } est en alphabet { $typed }, mais les lignes de cette grille sont en alphabet { $wanted } : { $range }
cell-alphabet-columns = dans « { $text } », la lettre { $letter } est en alphabet { $typed }, mais les colonnes de cette grille sont en alphabet { $wanted } : { $range }
cell-off-index = { $text } est hors de la grille : les cases vont de 0 à { $last }
cell-off-x = { $text } est hors de la grille : x va de 1 à { $last }
cell-off-y = { $text } est hors de la grille : y va de 1 à { $last }
cell-off-rows = { $text } est hors de la grille : les lignes vont de { $range }
cell-off-columns = { $text } est hors de la grille : les colonnes vont de { $range }
cell-empty = vous n'avez rien saisi : { $advice }
cell-unknown = « { $text } » n'est pas une case : { $advice }
cell-type-index = tapez un seul numéro, par exemple { $example }
cell-type-row-first = tapez la lettre de la ligne et le numéro de la colonne, par exemple { $example }
cell-type-column-first = tapez la lettre de la colonne et le numéro de la ligne, par exemple { $example }
cell-type-xy = tapez x et y, par exemple { $example }

board-too-many-rows =
    { $rows ->
        [one] la grille n'a que { $rows } ligne : --rules permet d'en choisir une autre
       *[other] la grille n'a que { $rows } lignes : --rules permet d'en choisir une autre
    }
board-row-length =
    { $columns ->
        [one] une ligne a { $columns } case, et celle-ci en a { $cells } : ~ pour aucun tir, - pour raté, x pour touché et * pour coulé
       *[other] une ligne a { $columns } cases, et celle-ci en a { $cells } : ~ pour aucun tir, - pour raté, x pour touché et * pour coulé
    }
board-too-few-rows =
    { $rows ->
        [one] la grille doit avoir { $rows } ligne, et celle-ci n'en a que { $drawn }
       *[other] la grille doit avoir { $rows } lignes, et celle-ci n'en a que { $drawn }
    }
board-ambiguous-ring = o est ambigu sur une grille sans x ni - : écrivez - pour raté et x pour touché

cell-range = { $first } à { $last }
board-letters-columns = cette grille met les lettres sur les colonnes, et ces règles sur les lignes : prenez des règles avec lettered = "columns", ou enlevez les en-têtes
board-rows-from-zero = les lignes de cette grille partent de 0, et celles du jeu vont de { $rows } : corrigez les en-têtes, ou enlevez-les
board-letters-rows = ces règles mettent les lettres sur les colonnes, et non sur les lignes
board-wrong-row = la ligne suivante est { $expected }, et non { $heading } : les lignes du jeu vont de { $rows }, en partant du haut
board-mixed-headings = les colonnes de cette grille partent de 1, et ses lignes de 0 : corrigez les en-têtes, ou enlevez-les
board-wrong-columns = les colonnes de cette grille s'appellent { $headings }, et celles du jeu vont de { $first } à { $last } : corrigez les en-têtes, ou enlevez-les

log-which-cells = précisez les cases, par exemple raté A3 A5
log-one-shot-a-line = écrivez un seul tir par ligne
log-miss-names-no-ship = un tir raté ne nomme aucun navire
log-not-that-size =
    { $size ->
        [one] ce navire occupe { $size } case
       *[other] ce navire occupe { $size } cases alignées
    }
log-no-such-shape = aucun navire de taille { $size } n'a cette forme
log-no-such-size =
    { $size ->
        [one] aucun navire ne fait { $size } case
       *[other] aucun navire ne fait { $size } cases
    }
log-which-ship = ce peut être { $ship-definite } ou { $other-definite } : complétez le nom

log-not-a-line = « { $text } » n'est ni un tir ni une ligne de grille : écrivez une case puis raté, touché ou coulé, par exemple { $example } raté, ou dessinez avec ~ - x et *
log-repeated = { $cell } a déjà reçu un tir
log-miss-and-hit = la case { $cell } ne peut pas être à la fois « raté » et « touché »
log-none-afloat =
    { $ship-gender ->
        [feminine] il ne reste aucune { $ship-noun } à flot
       *[masculine] il ne reste aucun { $ship-noun } à flot
    }
log-all-sunk = tous les navires sont déjà coulés
log-on-another-wreck = { $cell } est sur un autre navire coulé

log-not-a-shot = « { $text } » n'est pas un tir : écrivez une case puis raté, touché ou coulé, par exemple { $example } raté
log-not-its-cells =
    { $size ->
        [one] { $ship-definite } occupe { $size } case
       *[other] { $ship-definite } occupe { $size } cases alignées
    }
log-not-its-shape = { $ship-definite } ne peut pas avoir la forme de ces cases
log-unannounced = avec ces règles, aucun navire n'est annoncé coulé : marquez ses cases « touché »
log-after-miss = rien ne doit suivre « raté » : un commentaire commence par #
log-ship-needed = il faut le nom du navire après « { $word } » : les navires sont { $ships }
log-no-such-ship = aucun navire ne s'appelle « { $text } » : les navires sont { $ships }

file-unparsed = { $detail }

file-fleet-size = ships doit contenir de 1 à { $most } navires en tout
file-bad-ship-name = { $error }
file-in-named-ship = navire « { $name } » : { $error }
file-in-ship = pour un navire, { $error }
file-ship-punctuation = le nom d'un navire ne peut pas contenir # , : ou ;
file-ship-twice = il figure deux fois : utilisez count pour plusieurs navires du même nom
file-no-size = il manque size : indiquez son nombre de cases
file-shape-any-size = avec shape = "any", size doit valoir au plus { $most }, et non { $size }
file-shape-mark = shape contient « { $text } » : dessinez le navire avec # et l'eau avec .
file-shape-empty = shape n'a aucune case : dessinez chaque case avec #
file-shape-pieces = shape est en plusieurs morceaux : reliez ses cases par les côtés ou par les coins
file-shape-too-large = shape est trop grand : au plus { $most } { $most ->
        [one] case
       *[other] cases
    }, dans un carré de { $side }×{ $side }
file-shape-no-fit = shape ne tient pas sur la grille de { $rows }×{ $columns }
file-shape-other-size = size vaut { $size }, mais la taille de shape est { $cells } : retirez size

file-no-fit = aucun moyen n'a été trouvé de faire tenir la flotte sur la grille de { $rows }×{ $columns } : prenez une grille plus grande ou moins de navires
file-bad-name = name : { $error }
file-lone-salvo = turn = "salvo" demande deux joueurs : un joueur seul n'a aucun navire à flot
file-shots-without-salvo = shots est la taille d'une salve : ajoutez turn = "salvo", ou utilisez torpedoes pour limiter les tirs de toute la partie
file-lone-last-turn = last_turn demande deux joueurs : personne ne riposte contre un joueur seul
file-ship-shots-unused = le champ shots d'un navire ne compte que dans une salve sans taille fixe : utilisez turn = "salvo", sans shots en dehors des navires
file-ship-shots-total = le total des tirs des navires est de { $shots }, et une salve en compte au plus { $most }
file-silent-wrecks = wrecks = "shown" annonce qu'un navire coule, et named = "never" le cache : choisissez l'un ou l'autre

file-out-of-range = { $field } doit être entre { $least } et { $most }, et non { $value }

sheet-bad-outcome = le résultat de cette ligne est « { $text } » : écrivez raté, touché ou coulé
sheet-no-cell = cette ligne n'a pas de case : écrivez celle qui a été visée

sheet-missing-heading = il manque « { $missing } » dans ces en-têtes : un journal doit indiquer la case et le résultat
sheet-open-quote = un guillemet s'ouvre ici et n'est jamais refermé
sheet-repeated-heading = deux colonnes s'appellent « { $heading } » : n'en gardez qu'une
sheet-comment-or-shot = « { $text } » peut commencer un commentaire ou un tir : enlevez le #, ou mettez une espace après

error-not-signed-in = choisissez d'abord un nom
error-name-taken-elsewhere = { $clash } Si c'est vous, choisissez « Ajouter un appareil » là où vous jouez déjà, puis ouvrez le lien ici
error-device-full = cet appareil ne peut pas avoir plus de joueurs : retirez-en un d'abord
error-no-such-player = aucun joueur ne s'appelle « { $name } »
error-player-has-games =
    { $games ->
        [one] impossible de supprimer { $name } : une partie garde ses joueurs, et { $name } en a joué { $games }. Supprimez d'abord cette partie
       *[other] impossible de supprimer { $name } : une partie garde ses joueurs, et { $name } en a joué { $games }. Supprimez d'abord ces parties
    }
error-player-seated = impossible de supprimer { $name }, qui a une place dans une partie sur le point de commencer
error-computer-stays = l'ordinateur fait partie de toutes les ligues et ne peut pas être supprimé
error-already-challenged = vous avez déjà lancé un défi à { $name } : il est dans la liste de vos parties
error-too-many-challenges = trop de défis attendent { $name } : envoyez-lui plutôt un lien
error-too-many-rule-sets =
    { $most ->
        [one] vous pouvez garder { $most } variante : enregistrez celle-ci dans un fichier, ou oubliez-en une
       *[other] vous pouvez garder { $most } variantes : enregistrez celle-ci dans un fichier, ou oubliez-en une
    }
error-no-such-game = cette partie n'existe pas : elle a peut-être été annulée ou supprimée, ou son invitation a expiré
error-unknown-id = la partie « { $id } » n'existe pas : voyez `battleship games list`
error-ambiguous-id = plusieurs parties ont un identifiant qui commence par « { $id } » : complétez-le
error-unseated = vous n'avez plus de place dans cette partie
error-not-removable = ici, vous ne pouvez supprimer qu'une partie à vous, jouée sans autre personne, qui ne compte pas et n'est pas une chasse du jour
error-record-has-no-human = la ligue n'accepte que les parties avec un humain : `battleship review` lit ce relevé tel quel
error-not-creditable = impossible d'attribuer la partie à « { $name } » : { $clash }
error-banned = { $name } n'a plus le droit de jouer sur ce site

error-moved-on = la partie { $id } a avancé dans une autre fenêtre
error-only-removable = la partie { $id } est illisible ({ $cause }) : on ne peut que la supprimer

error-unknown-ship = aucun navire ne s'appelle « { $name } »
error-fleet-lacks =
    { $ship-gender ->
        [feminine] il manque une { $ship-noun } dans la flotte
       *[masculine] il manque un { $ship-noun } dans la flotte
    }

record-shot-needs-player = un tir commence par le numéro du joueur, par exemple 1 B3 miss
record-wrong-answer = la flotte donne « { $answer } », et non la réponse écrite
record-short-salvo =
    { $due ->
        [one] cette salve doit avoir { $due } tir, et elle en a { $shots }
       *[other] cette salve doit avoir { $due } tirs, et elle en a { $shots }
    }

record-bad-header = « { $key } » doit être { $wanted }
record-unknown-header = « { $shown } » n'est pas reconnu : les en-têtes sont { $headers }
record-repeated-header = « { $key } » figure déjà à la ligne { $earlier }
record-too-new = ce programme battleship lit les relevés jusqu'à la version { $version } : mettez-le à jour
record-no-start = un relevé commence par « battleship record 1 »

record-second = un deuxième relevé commence ici : donnez une seule partie, ou importez-les toutes
record-wanted-yes-or-no = yes ou no
record-wanted-id = une suite de 64 lettres, chiffres et tirets au plus
record-wanted-rules = une variante intégrée ; décrivez les autres dans des lignes « rule »
record-no-rules = le relevé n'a pas de ligne « rules »
record-wanted-level = un niveau, par exemple hard
record-no-line = le relevé n'a pas de ligne « { $key } »
record-lone-fleet = un joueur seul n'a pas de flotte : la flotte cachée est fleet 2
record-no-fleet = le relevé n'a pas de « fleet { $number } »
record-not-the-daily = ce ne sont pas les règles et la flotte de la chasse du { $date }
record-not-a-ship = « { $text } » n'est pas un navire : écrivez son nom, sa case et son sens, par exemple Carrier B3 across
record-wanted-time = une date avec l'heure, par exemple 2027-01-31T18:30:00Z
record-ends-early = la partie se termine avant d'avoir commencé
record-cut-short = le relevé s'arrête avant la fin de la partie
record-wrong-result = les tirs donnent le résultat { $played }
record-wanted-date = une date, par exemple 2027-01-31
record-wanted-seat = 1 ou 2
record-wanted-seats = 1, 2 ou les deux

error-no-free-seat = quelqu'un d'autre a pris cette place
error-already-ready = votre flotte est déjà prête : choisissez d'abord de la modifier
error-ships-missing =
    { $fleet ->
        [one] pour commencer, toute la flotte ({ $fleet } navire) doit être sur la grille. Reste à placer : { $ships }
       *[other] pour commencer, toute la flotte ({ $fleet } navires) doit être sur la grille. Reste à placer : { $ships }
    }
error-no-last-fleet = vous n'avez pas d'ancienne flotte avec ces règles
error-stale = la partie a avancé entre-temps : ce coup n'a pas été joué
error-hint-out-of-turn = attendez votre tour pour demander un indice
error-too-soon-to-claim = votre adversaire n'a pas dépassé son temps
error-hosts-seat = la place de l'hôte ne peut pas être libérée : quittez la partie, ou annulez-la
error-not-over = cette partie n'est pas encore terminée
error-too-many-undone = on ne peut plus annuler de coup dans cette partie
error-nobody-to-tell = on ne peut envoyer un message qu'à une personne qui joue à distance

error-no-seat = vous n'avez pas de place dans cette partie

error-anyone-needs = pour jouer contre n'importe qui, il faut un site et des règles intégrées pour deux joueurs
