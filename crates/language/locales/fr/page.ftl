pegs-links-rules = celles du lien
pegs-salvo = Tirs dans votre salve
pegs-unplaced = Coulé, mais on ne sait pas où
pegs-erase = Gomme
button-undo = Annuler
pegs-clear = Vider
pegs-copy-link = Copier le lien
button-copied = Copié
pegs-see-address = Voir l'adresse
pegs-how-to-erase = Appuyez sur un pion pour l'enlever, et de nouveau sur Gomme pour vous remettre à marquer.
pegs-how-to-mark = Appuyez une fois pour raté, deux fois pour touché, trois fois pour coulé.
pegs-board = Eaux ennemies
pegs-counting = Calcul…
pegs-bad-link = Ce lien ne fonctionne pas ici. { $cause }
page-adviser = Conseils
page-rules = Règles

square-water = eau
square-last = dernier tir
square-best = meilleur
square-marked = case marquée

square-empty = forcément vide, car un navire y en toucherait un autre

roster-damage = { $size } { $size ->
        [one] case
       *[other] cases
    }, { $hits } { $hits ->
        [one] impact
       *[other] impacts
    }
roster-shaped-damage = { $shape }, { $hits } { $hits ->
        [one] impact
       *[other] impacts
    }

button-call-off = Annuler la partie
button-resign = Abandon
button-show-odds = Voir les chances
battle-has-fired = { $name } a tiré

battle-your-ships = Vos navires
battle-enemy-waters = Eaux ennemies
battle-their-ships = Ses navires
button-enlarge = Agrandir
button-shrink = Réduire
battle-ships-of = Navires : { $name }

button-firing = Tir…
button-fire-salvo = Feu ({ $chosen }/{ $due })
button-fire-at = Feu en { $cell }
button-fire = Feu
button-hint = Indice

button-join-rematch = Accepter la revanche
button-go-to-rematch = Aller à la revanche
button-rematch = Revanche
button-hunt-again = Rejouer
battle-called-off = Annulée
button-review = Analyse
button-decline-rematch = Refuser la revanche
button-record = Relevé de la partie

battle-log = Journal

battle-salvo-keys = Les flèches visent, Entrée choisit et F tire la salve.
battle-keys = Les flèches visent et Entrée tire.
battle-fleets = Les flottes

button-claim = Gagner au temps
button-free = Libérer sa place
button-wait = Attendre encore
button-out-of-time = Temps écoulé…

notify-waiting = { $name } vous attend.

button-new-game = Nouvelle partie
seat-retake = Reprendre la place
seat-accept = Accepter et placer ma flotte
seat-invitation = { $name } vous invite à jouer
seat-decline = Refuser
seat-rematch = { $name } propose une revanche
seat-challenge = { $name } vous défie
button-play-as = Je suis { $name }
seat-somebody-elses = Ce n'est pas votre partie
seat-whose = C'est la partie { $pairing }.
seat-see-review = Voir l'analyse
seat-over-words = Ce lien était celui de la partie { $pairing }, qui est terminée. Seule la première personne qui accepte un lien obtient la place.
seat-over = Partie terminée
seat-owner-here = { $name } joue dans ce navigateur.
seat-if-yours = Si une place est à vous, choisissez votre nom en haut de la page là où vous jouez, puis « Ajouter un appareil ».
seat-taken = Les deux places sont prises
seat-under-way = La partie { $pairing } est en cours.
seat-off = Partie annulée
page-your-games = Vos parties

room-sending-shot = Votre tir est en route…
room-sending-resignation = Envoi de votre abandon…
room-sending = Envoi…
room-offers-rematch = propose une revanche
room-invited = a une invitation
room-connected = en ligne
room-away = hors ligne
room-connecting = Connexion…
room-title = Partie
room-assisted = Avec aide
room-shared = { $rules }, sur un seul appareil
room-practice = Entraînement : cet essai ne compte pas
room-reconnecting = Reconnexion…
room-blocked = Le site répond, mais la partie n'arrive pas à se connecter. Quelque chose bloque les WebSockets en chemin : essayez un autre réseau, ou demandez à l'hôte de vérifier son proxy.

place-turn = Tourner
place-mirror = Miroir
place-bend = Plier
place-shuffle = Mélanger
place-last = Précédente
place-change = Modifier ma flotte
place-ready = Valider
place-secret = Les flottes sont secrètes.
place-is-ready = Votre flotte est prête.
place-chosen = { $whereabouts }. Choisissez une case voisine pour décaler ce navire, ou une autre pour l'y déplacer.
place-by-mouse = Faites glisser un navire, ou cliquez dessus puis sur sa nouvelle place. R le tourne. Les flèches et Entrée marchent aussi.
place-key-mirror = M met le navire en miroir.
place-key-bend = B plie le navire.
place-by-touch = Faites glisser un navire, ou appuyez dessus puis sur sa nouvelle place. Un second appui le tourne.
place-waiting = En attente…
place-start = Jouer
place-invite-note = Envoyez le lien, ou faites scanner ce code. La première personne qui accepte prend la place. Rythme : { $pace }.
place-invite = Inviter un ami
place-invite-link = Le lien pour votre ami
place-send-link = Envoyez ce lien à un ami :
place-pace = Rythme : { $pace }.

shared-show = Voir ma flotte
shared-hand-over = Passez l'appareil à { $name }. { $other }, ne regardez pas.
shared-over-to = À vous, { $name } : visez, puis tirez.

button-sound-off = Son coupé
button-sound-on = Son activé

page-unreachable = Le serveur est injoignable.
page-broken = Un problème est survenu dans ce navigateur.

page-language = Langue
page-language-unavailable = Impossible de charger cette langue. Réessayez quand vous serez en ligne.

button-continue = Continuer
button-answer = Répondre
button-play = Jouer
button-decide = Décider

page-start-one = Lancez-en une.
list-empty = Vous n'avez pas encore de partie.
list-others = Ces parties sont celles d'autres joueurs. { $name } n'en a aucune.
list-others-nameless = Ces parties sont celles d'autres joueurs.
page-your-progress = Vos progrès

pager = Pages
button-previous = Précédent
pager-of = Page { $page } sur { $pages }
pager-page = Page { $page }
button-next = Suivant

remove-question = { $action } ? C'est définitif.
button-remove = Retirer
remove-unreadable = Supprimer la partie illisible { $id }
remove-game = Supprimer la partie « { $rules } » ({ $pairing })
remove-damaged = Ces parties enregistrées sont endommagées. Elles restent telles quelles tant que vous ne les retirez pas.
remove-damaged-title = Parties illisibles

standings-places = { $title }, places { $first } à { $last }
standings-scoring = Une victoire vaut 2 points, un match nul 1. Les parties avec aide ne comptent pas.
standings-empty = Aucune partie terminée ne compte encore.
page-standings = Classement
standings-tables = Variantes, page { $page } sur { $pages }

hunt-practise = S'entraîner
hunt-start = Lancer la chasse
hunt-continue = Continuer la chasse
button-copy = Copier
hunt-select = Sélectionnez pour copier
hunt-counted = L'essai qui compte
hunt-review = Analyser cet essai
hunt-playing-as = Vous jouez sous le nom { $name }.
hunt-change-player = Changer de joueur
hunt-about = Une flotte cachée par jour, la même pour tous.
hunt-title = La chasse du jour

lobby-unfinished = En cours
lobby-opponents = Choisissez un niveau ou un ami
lobby-headline = Trouvez la flotte.
lobby-promise = Sans compte, sans attente.
lobby-saved = Chaque tir est enregistré.
lobby-daily = Chasse du jour
page-new-game = Nouvelle partie

form-nobody = Personne : créer un lien
form-remote-friend = envoyez un lien, ou défiez un membre par son nom
form-pace = Rythme
form-member = Défier un membre
form-challenge = Envoyer le défi
form-get-link = Créer un lien pour un ami
form-needs-server = Pour jouer avec un ami sur un autre appareil, il faut un serveur. Sur un ordinateur qui a le programme battleship, lancez `battleship serve --share`, puis invitez votre ami depuis le site indiqué.
form-their-name = Son nom
form-shared-friend = à deux, en se passant l'appareil
form-play-shared = Jouer sur cet appareil
form-friend = ami
form-opponent = Adversaire
form-change-rules = Modifier la grille, la flotte ou les règles de « { $rules } »…
form-play-computer = Affronter l'ordinateur
form-anyone = quiconque
form-anyone-about = un joueur qui attend, mêmes règles et même rythme ; compte pour la cote
form-play-anyone = Jouer en ligne

page-you = Vous
page-waiting =
    { $games ->
        [one] { $games } partie vous attend
       *[other] { $games } parties vous attendent
    }
page-games = Parties
page-navigation = Site

you-name = Votre nom
you-playing-as = Vous êtes { $name }.
you-not-you = Pas vous ?

you-remove-unused = Retirer { $name }, qui n'a aucune partie ?
you-remove-from-browser = Retirer { $name } de ce navigateur ? Ses parties sont conservées, mais il lui faudra un lien de connexion pour revenir.
you-link-note = Ouvrez-le sur votre autre appareil, ou donnez-le à battleship join. Il ne sert qu'une fois, dans les 24 heures, et la personne qui l'ouvre devient { $name }.
you-scan = Ou scannez-le
you-link = Votre lien de connexion
you-other-device = Sur un autre téléphone ou ordinateur
you-add-device = Ajouter un appareil
you-saved = Enregistré.
you-labels = Repères des cases
you-played-before = Vous avez déjà joué ici ? Sur l'appareil utilisé, choisissez votre nom en haut, puis « Ajouter un appareil ».
you-played-elsewhere = Vous avez joué sur un autre appareil ? Dans Parties, choisissez Sauvegarder là-bas, puis Restaurer ici.
you-who = Qui êtes-vous ?
you-title = Vous êtes { $name }
you-somebody-else = Quelqu'un d'autre sur cet appareil
you-somebody-else-about = Cette personne aura ses propres parties et ses points, et { $name } pourra revenir ici.
you-someone-new = Créer un autre joueur
you-new-name = Changer de nom
you-new-name-about = { $name } garde toutes ses parties et tous ses points sous son nouveau nom.
you-rename = Renommer

sign-in-earlier = { $name } pourra toujours y revenir.
sign-in-about = Ce lien ne sert qu'une fois. Il connecte ce navigateur sous le nom { $name }, avec ses parties et son classement.
sign-in-continue = Continuer sous le nom { $name }

replay-key = Légende
replay-afloat = À flot
replay-afloat-or-sunk = À flot ou coulés

trend-game =
    { $shots ->
        [one] { $share } de gaspillage sur { $shots } tir
       *[other] { $share } de gaspillage sur { $shots } tirs
    }
trend-measuring = Analyse de vos dernières parties…
trend-no-games = Ce navigateur n'a pas encore de partie.

replay-choose = Trouvez une meilleure case
replay-show-me = Solution
replay-done = Fini
replay-try-again = Nouvel essai : { $number } sur { $count }

replay-measured = Déjà évalué
replay-measuring = Évaluation de chaque tir…
replay-last-shot = tir { $number }
replay-mistake = une erreur
replay-try-costliest = Réessayer les tirs les plus coûteux
replay-costliest = Tirs coûteux
replay-every-shot = Tous les tirs
replay-download = Télécharger le relevé

replay-board = La grille avant le tir
replay-show-fleet = Voir la flotte
replay-at-the-end = À la fin
replay-press-next = Appuyez sur Suivant pour parcourir les tirs.

page-missing = Il n'y a pas de page à cette adresse.
page-one-moment = Un instant
page-trying-again = Nouvel essai…
page-nothing-here = Rien ici

own-rules-full = Ce navigateur ne peut plus garder de variante tant que vous n'en oubliez pas une, mais vous pouvez jouer à celle-ci dès maintenant.
own-rules-change = Modifier ces règles…
own-rules-forget = Oublier ces règles
own-rules-forget-question = Oublier « { $name } » ? Ses parties sont conservées.
own-rules-forget-verb = Oublier
own-rules-save = Créer un fichier
own-rules-use = Utiliser ces règles
own-rules-name = Nom
own-rules-drawing = Dessinez le navire
own-rules-square = Ligne { $row }, colonne { $column }
own-rules-title = Vos propres règles
own-rules-in-words = Les règles en clair

own-rules-too-large = Ce fichier est trop gros pour être un fichier de règles.
own-rules-other-name = Donnez un autre nom à ces règles.
own-rules-replace-question = Vous avez déjà des règles nommées « { $name } ». Les remplacer ?
own-rules-replace = Remplacer
own-rules-not-opened = { $file } n'a pas été ouvert. { $cause }
own-rules-open = Ouvrir des règles

copy-unreadable-item = { $key } est illisible
copy-storage-full = Le stockage de ce navigateur est plein ou bloqué.
copy-stopped = Cet onglet n'enregistre plus. Rechargez-le, puis réessayez.

copy-not-a-backup = Ce fichier n'est pas une sauvegarde de ce site. Choisissez un fichier créé avec Sauvegarder.
copy-damaged = La sauvegarde est endommagée : { $cause }.
copy-is-records = Ce fichier contient des relevés de parties : ce n'est pas une sauvegarde. Utilisez Importer pour ajouter ses parties.
copy-is-database = Ce fichier est une base de données, comme les sauvegardes du programme battleship, et ce site ne peut pas le lire.
copy-garbled = elle est tronquée ou illisible
copy-no-documents = il manque une liste de documents
copy-bad-document = un document n'a pas de clé ou pas de texte
copy-twice = { $key } y figure deux fois
copy-too-new = La sauvegarde vient d'une version plus récente du jeu. Rechargez cette page en étant en ligne, puis réessayez.
copy-no-version = elle n'a pas de version
copy-no-date = elle n'a pas de date
copy-no-settings = elle n'a pas de réglages
copy-bad-setting = le réglage { $setting } est illisible

copy-contents = { $players } { $players ->
        [one] joueur
       *[other] joueurs
    }, { $games } { $games ->
        [one] partie
       *[other] parties
    } et { $sets } { $sets ->
        [one] variante
       *[other] variantes
    }
copy-damaged-items =
    { $items ->
        [one] Le fichier contient aussi { $items } élément endommagé, impossible à restaurer.
       *[other] Le fichier contient aussi { $items } éléments endommagés, impossibles à restaurer.
    }
copy-saved = Sauvegarde créée dans { $file } : { $contents }.
copy-not-saved = Aucune sauvegarde n'a été créée. { $cause }
copy-not-restored = Rien n'a été restauré depuis { $file }. { $cause }
copy-restore-question = Restaurer la sauvegarde du { $time } ? Elle contient { $contents }.
copy-restore = Restaurer
copy-replaces = Elle remplace tout ce que contient ce navigateur, soit { $contents }.
copy-save-first = Sauvegarder d'abord ce navigateur
copy-replace = Tout remplacer
copy-restore-file = Restaurer…
copy-title = Tout mettre à l'abri, ou changer d'appareil
copy-about = Les parties ne sont conservées que dans ce navigateur. Une sauvegarde réunit dans un seul fichier tous les joueurs, les parties et les variantes.
copy-private = Gardez-la pour vous : elle contient les flottes cachées des parties en cours.
copy-back-up = Sauvegarder

button-ok = OK

engine-missing = Le jeu n'a pas pu être téléchargé.
engine-forbidden = Ce jeu a besoin de WebAssembly, qui est désactivé dans ce navigateur.
engine-stopped = Le jeu s'est arrêté. Rechargez la page pour continuer.

storage-unreadable = Certaines données de ce navigateur sont illisibles. Elles n'ont pas été modifiées, et le reste est là.
engine-downloading = Téléchargement du jeu en cours…
copy-restored = La sauvegarde a été restaurée.

offline-ready = Le jeu est prêt hors ligne.
offline-not-ready = Le jeu n'est pas encore prêt hors ligne.
offline-impossible = Ce navigateur ne permet pas de jouer hors ligne à cette adresse.

records-none = Il n'y a pas encore de partie terminée à exporter.
records-others = Pour voir les parties des autres joueurs, jouez sous leur nom.
records-is-backup = Ce fichier est une sauvegarde. Ouvrez-le avec Restaurer.
records-not-imported = Rien n'a été importé depuis { $file }. { $cause }
records-export = Exporter
records-import = Importer…
records-title = Partager des parties finies
records-about = Exporter n'enregistre que les parties terminées, sous forme de relevés que vous pouvez partager sans risque. Importer ajoute de telles parties à celles d'ici, tout comme `battleship games import`.

storage-back-up = Pour garder une copie des parties de cet onglet, choisissez Sauvegarder dans Parties.
storage-failing = Non enregistré : stockage plein ou bloqué
storage-failing-advice = Vous pouvez continuer à jouer. Gardez cet onglet ouvert et libérez de la place : il enregistrera tout. Si vous le fermez ou le rechargez, les coups non enregistrés seront perdus.
storage-paused = En pause : coups non enregistrés dans un autre onglet
storage-paused-advice = Le stockage de ce navigateur est plein ou bloqué. Continuez à jouer dans l'autre onglet. Celui-ci reprendra quand l'autre aura enregistré ses coups ou sera fermé.
storage-conflict = Non enregistré : un autre onglet a joué d'autres coups
storage-conflict-advice = Les parties enregistrées ont changé pendant que cet onglet ne pouvait pas enregistrer. Vous pouvez continuer ici, mais si vous rechargez, elles remplaceront les coups non enregistrés de cet onglet.
storage-outdated = Non enregistré : rechargez pour mettre à jour
storage-outdated-advice = Une version plus récente du jeu a été ouverte : cet onglet ne peut plus enregistrer. Rechargez-le.
storage-cleared = Non enregistré : les parties ont été effacées
storage-cleared-advice = Les parties enregistrées dans ce navigateur ont été supprimées. Rechargez la page pour repartir de zéro. D'ici là, cet onglet les garde.
storage-saved = Vos parties sont enregistrées dans ce navigateur.
storage-label = Enregistrement

button-cancel = Annuler

upload-unreadable = Le fichier est illisible.
upload-not-unicode = Le fichier n'est pas du texte Unicode : enregistrez-le en UTF-8.

link-qr = Code QR du lien
link-selected = Sélectionné
link-local = Ce lien ne fonctionne que sur cet ordinateur. Arrêtez le serveur, puis lancez `battleship serve --lan` pour votre réseau, ou `battleship serve --share` pour Internet.

notify-stop = Ne plus me prévenir
notify-start = Me prévenir quand c'est mon tour
notify-blocked = Ce navigateur bloque les notifications

you-recovery = Lien de secours
you-recovery-note = Protégez-le comme un mot de passe. Il connecte n'importe quel appareil sous le nom { $name }, autant de fois qu'il le faut, même si le site change d'adresse. Vos anciens liens de secours ne fonctionnent plus.
you-signed-out = Seul cet appareil reste connecté.
you-sign-out-question = Déconnecter vos autres appareils ? Vos liens de connexion et votre lien de secours ne fonctionneront plus non plus.
you-sign-out = Déconnecter les autres
you-no-records = Vous n'avez pas encore de partie terminée.
you-erase-type = Pour confirmer, tapez { $name }
you-data = Vos données
you-download = Télécharger mes parties
you-erase = M'effacer de ce site
you-erase-about = Votre nom, votre cote et vos parties en solitaire ou contre l'ordinateur disparaissent pour de bon. Vous abandonnez vos parties en cours. Vos adversaires gardent leurs parties, avec un numéro à la place de votre nom.
you-erase-now = Effacer à jamais

sign-in-welcome = On vous invite à jouer ici
sign-in-not-a-link = Ce n'est ni un lien de secours ni un lien de connexion.
sign-in-paste = Collez votre lien de secours, même s'il porte une ancienne adresse
sign-in-before = J'ai déjà joué ici
sign-in-use = Connexion
sign-in-closed = Vous n'avez pas accès

say-mute = Masquer les messages adverses
say-something = Dire un mot

anyone-looking = Recherche d'un adversaire. Gardez cette page ouverte, et placez votre flotte en attendant.

notify-install = Pour savoir quand c'est votre tour, ajoutez ce site à l'écran d'accueil depuis le menu Partager, puis ouvrez-le de là.
notify-only-open = Ce navigateur ne peut vous prévenir que si le site est ouvert dans un onglet.
notify-failed = Ce navigateur n'a pas pu activer les notifications.
