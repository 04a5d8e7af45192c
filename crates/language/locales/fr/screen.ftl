screen-adviser-title = Conseils · { $rules }
do-miss = raté
do-hit = touché
do-sunk = coulé
do-erase = gommer
do-undo = annuler
do-clear = vider
do-rules = règles
do-home = menu
screen-adviser-status = Visez avec les flèches. Un clic ou Entrée marque raté, touché, puis coulé.

screen-advice = Conseil
screen-their-waters = Eaux ennemies · { $cell }
screen-counting = Calcul...
screen-salvo-size = + et - changent la salve de { $shots }.
screen-unplaced = Coulé, mais on ne sait pas où :

screen-failed = Échec
screen-stopped = Le jeu s'est arrêté
screen-not-saved = Non enregistré
screen-play-on = Vous pouvez continuer. Le jeu retente d'enregistrer à chaque tir et en quittant.
screen-too-small = Fenêtre trop petite : { $width }x{ $height }, et il faut { $least_width }x{ $least_height }. Agrandissez-la pour continuer, ou quittez avec Ctrl-C. Rien n'est perdu.

screen-aim-first = visez d'abord : flèches, ou tapez une case
screen-picked =
    { $cells ->
        [one] { $cells } choisie
       *[other] { $cells } choisies
    }
screen-aiming = cible : { $cell }
screen-known-empty = forcément vide

screen-daily-next = Touche d : les résultats du jour.
screen-practice = exercice
screen-assisted = avec aide
screen-seeded = hasard fixé, non classée
do-the-days-results = résultats du jour
do-review = analyse
do-join-the-rematch = jouer la revanche
do-rematch = revanche
do-ships-and-rounds = navires et tours
do-ships = flotte
do-aim = viser
do-fire = feu
do-pick = choix
do-hint = indice
do-resign = abandon
screen-sending = Votre tir est en route…
screen-ask-resign = Abandonner ?
screen-ask-undo = Annuler votre dernier tour ?
screen-ask-hint = Voir un indice : les chances de chaque case ?

screen-afloat = { $afloat } sur { $ships } à flot :

screen-estimate = les chances sont estimées
screen-aims-here = { $name } vise ici
screen-first-shot = Visez avec les flèches, puis Entrée.
screen-log = Journal

screen-odds-in-tenths = Chiffre : chances de toucher, sur 10.
screen-odds-none = vide
screen-odds-certain = certain

screen-daily-title = La chasse du { $date }
do-practise = s'exercer
do-continue = continuer
do-start = jouer
do-scroll = défiler
do-back = retour
screen-daily-ready = Une flotte cachée, la même pour tous. On y va, { $name } ?

do-choose = choisir
screen-history-game = Partie { $id } : { $about }, { $result }
screen-no-games = Pas encore de partie.
screen-latest-games = Dernières parties

keyboard-enter = Entrée
keyboard-escape = Échap
keyboard-tab = Tab
keyboard-space = Espace
do-yes = oui
do-no = non

choice-by-link = { $rules }, contre qui ouvrira le lien
choice-alone = { $rules }, { $name } en solo
choice-against = { $rules }, contre { $name }
choice-computer = { $rules }, contre l'ordinateur ({ $level })
choice-two-people = { $rules }, { $first } contre { $second }

menu-continue = Continuer
menu-play = Jouer
menu-new-game = Autre partie
menu-new-game-about = choisir les règles, l'adversaire et les noms
menu-daily = Chasse du jour
menu-daily-about = une flotte par jour, la même pour tous
menu-standings = Classement
menu-standings-about = victoires, points et records
menu-history = Historique
menu-history-about = revoir une partie
menu-progress = Progrès
menu-progress-about = gaspillez-vous moins de tirs qu'avant ?
menu-adviser = Conseils
menu-adviser-about = le meilleur tir sur un vrai plateau
menu-player = Joueur
menu-labels = Repères
menu-language = Langue
menu-help = Aide
menu-quit = Quitter
do-open = ouvrir
do-new-game = nouvelle
do-daily = chasse
do-adviser = conseils
do-help = aide
do-quit = quitter
menu-playing-as = Vous êtes { $name }
menu-status = battleship serve --share : inviter un ami  ·  battleship --plain : mode ligne

do-language = langue
do-use-it = valider

new-game-rules = Règles
new-game-friend = ami
new-game-friend-about = par un lien, ou un membre par son nom
new-game-person = humain
new-game-person-about = un ami sur ce clavier
new-game-opponent = Adversaire
new-game-pace = Rythme
new-game-challenge = Son nom, ou rien pour un lien
new-game-first = Joueur 1
new-game-second = Joueur 2
do-next = suite
do-edit-rules = modifier
do-forget = oublier
new-game-forget = Oublier « { $name } » ? Ses parties restent.

site-asking = Appel du site…
site-nothing-under-way = Aucune partie en cours. Appuyez sur n pour inviter un ami.
do-accept = accepter
do-play = jouer
do-decline = refuser
do-history = historique
do-standings = classement
do-progress = progrès
do-add-a-device = autre appareil
site-add-device = Ajouter un appareil
site-one-waiting = Un ami vous attend.
site-several-waiting =
    { $games ->
        [one] Des amis vous attendent dans { $games } partie.
       *[other] Des amis vous attendent dans { $games } parties.
    }
site-your-games = Vos parties
do-play-anyone = jouer en ligne

do-who-plays = qui joue
who-title = Qui joue ?
do-thats-me = c'est moi
who-status = Parties, séries et progrès sont gardés sous ce nom.
who-name = Votre nom
who-members = Ont déjà joué ici

do-copy-link = copier lien
screen-placing-title = { $rules } · { $name } place sa flotte
do-show-my-fleet = voir ma flotte
do-change-my-fleet = modifier ma flotte
do-leave = partir
do-move = bouger
do-turn = tourner
do-mirror = miroir
do-bend = plier
do-drop = poser
do-put-back = remettre
do-ready = valider
do-ship = navire
do-lift = saisir
do-shuffle = hasard
do-last = dernière
screen-copied = Copié, si votre terminal le permet. Le lien s'affiche aussi en quittant.
screen-placing-with-last = Entrée valide la flotte, u reprend la dernière. Ou glissez les navires.
screen-placing = Entrée valide la flotte. Glissez un navire, ou tournez-le d'un clic droit.
screen-shaped =
    { $size ->
        [one] { $size } case
       *[other] { $size } cases
    }
do-play-computer = contre l'ordi

screen-ships = Navires
screen-hand-over = Passez le clavier à { $name }.
screen-look-away = { $name }, ne regardez pas.
screen-secret = Flottes secrètes

do-call-off = annuler la partie
do-claim = gagner au temps
do-free-their-seat = libérer sa place

screen-progress-title = Progrès · { $name }
do-other-rules = autres règles
screen-measuring-games = Analyse des dernières parties...
screen-lately = Tendance

screen-the-game = La partie
screen-review = Analyse
do-step = tirs
do-costly = coûteux
do-try-again = réessayer
do-odds = chances
do-fleet = flotte
do-list = liste
do-sums = bilan
do-side = camp
screen-measuring = Évaluation des tirs : { $percent } %
screen-nothing-wasted = Aucun tir gaspillé.
screen-costliest = Tirs coûteux : { $shots }.
screen-rough = Chiffres approximatifs (touche m).

screen-retry-title = Nouvel essai · { $number } sur { $count }
do-try = tenter
do-show-me = solution
do-done = fini
screen-retry = Nouvel essai

screen-key = Légende
screen-at-the-end = À la fin
screen-review-next = Appuyez sur t pour réessayer les tirs coûteux, sur → pour revoir la partie.
screen-step = { $shot } sur { $shots }

screen-unplayable = ces règles sont encore injouables : la raison est au-dessus
screen-rules-saved = Enregistré. Pour jouer : battleship --rules { $file }
screen-own-rules = Vos propres règles
do-use-them = valider
do-cancel = annuler
do-change = changer
do-save-as-a-file = créer un fichier
do-draw = dessiner
do-ship-or-water = navire ou eau
do-stop-drawing = fini
screen-fitting = Recherche d'un placement de la flotte...

screen-rules-name = Nom
screen-rules-change = Modifier
screen-rules-in-words = Les règles

keyboard-type = Tapez
do-a-name = un nom

screen-help =
    Trouvez et coulez la flotte cachée avant de perdre la vôtre.

    Les touches utiles sont toujours sur la ligne du bas, et on peut cliquer dessus. En partie, la touche « ? » explique les règles.

    Chaque tir est aussitôt enregistré. Partez quand vous voulez, et reprenez depuis le menu. Ctrl-C quitte à tout moment.

    Après une partie, l'analyse dit quels tirs ont été gaspillés et pourquoi, et vous laisse réessayer les plus coûteux.

    battleship --plain   mode ligne
    battleship --speech  mode ligne pour lecteur d'écran
    battleship serve     inviter un ami par un lien ; partout avec --share
    battleship odds      conseils pour jouer sur un vrai plateau
    battleship --help    tout le reste
screen-how-to-aim = Visez avec les flèches, d'un clic, ou en tapant une case comme { $example }. Tirez avec Entrée ou d'un second clic.
screen-ships-and-rounds = Navires et tours
screen-legend = { $marks }. Le dernier tir est entre (parenthèses).

screen-more = suite

do-say = dire
screen-sayings = Dire un mot
do-unmute = voir les siens
do-mute = cacher les siens
