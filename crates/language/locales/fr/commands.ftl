serve-same-name = { $first } et { $second } appellent tous deux leurs règles « { $name } » : donnez un autre `name` à l'un des deux

serve-cannot-listen = impossible d'écouter sur { $address } (--listen permet de choisir un autre port)
serve-address = La Bataille navale vous attend sur { $url }
serve-listening = Le serveur écoute sur { $address }
serve-sign-in = Pour jouer sous le nom { $name }, ouvrez une fois ce lien : { $url }
serve-how-to-sign-in = `battleship players link NOM` affiche un lien de connexion pour un navigateur.
serve-local = Seul cet ordinateur y a accès. Pour un ami sur votre réseau, lancez `battleship serve --lan`. Pour un ami ailleurs, lancez `battleship serve --share`.
serve-how-to-stop = Ctrl-C arrête le serveur. Les parties sont enregistrées et reprennent à son redémarrage.

backup-done =
    { $games ->
        [one] La ligue du dossier { $folder } ({ $games } partie) est sauvegardée dans { $file }.
       *[other] La ligue du dossier { $folder } ({ $games } parties) est sauvegardée dans { $file }.
    }
restore-done = Ligue restaurée depuis { $file }.
restore-kept = La ligue remplacée est conservée dans { $file }, que vous pouvez restaurer à son tour.
backup-no-pipe = une sauvegarde ne peut pas passer par un tube : donnez un nom de fichier

data-no-home = il n'y a pas de dossier personnel où enregistrer les parties : indiquez un dossier avec --data
data-cannot-move = impossible de déplacer la ligue vers { $folder }
data-speech-not-kept = Impossible de mémoriser le choix du mode vocal : { $cause }
data-unknown-rules = « { $name } » n'est ni un fichier ni une variante ({ $known })

help-screen-plain = Mode ligne
help-screen-ascii = Dessiner le plein écran en caractères ASCII seulement

help-games-list = Lister les parties, les plus récentes d'abord
help-games-list-player = Seulement les parties de ce joueur
help-games-list-winner = Seulement les victoires de ce joueur
help-games-list-limit = Nombre maximal de parties
help-json = Afficher en JSON
help-games-show = Montrer les tirs et les grilles d'une partie, et ses flottes si elle est terminée
help-games-remove = Supprimer définitivement une partie
help-games-export = Afficher le relevé d'une partie terminée
help-games-import = Ajouter les parties d'un fichier de relevés ; - lit l'entrée standard
games-removed = Partie { $id } supprimée.
games-none = Il n'y a aucune partie à afficher.
column-id = Id

usage-see-help = Pour en savoir plus, essayez « --help ».
usage-unknown-argument = argument inattendu : « { $argument } »
usage-unknown-command = la commande « { $command } » n'existe pas
usage-missing = il manque { $argument }
usage-no-value = il faut une valeur pour { $argument }
usage-not-a-choice = { $argument } ne peut pas valoir « { $value } » : choisissez parmi { $choices }
usage-bad-value = { $argument } ne peut pas valoir « { $value } » : { $cause }
usage-conflict = { $argument } ne peut pas s'utiliser avec { $other }
help-help = Afficher l'aide
help-version = Afficher la version
help-heading-usage = Utilisation :
help-heading-commands = Commandes
help-heading-arguments = Arguments
help-heading-options = Options
help-default = [par défaut : { $value }]

help-import-file = Un relevé, ou plusieurs à la suite
help-import-credits = Attribuer au joueur NAME le jeu du joueur RECORDED du relevé ; peut être répété
import-bad-credit = donnez le nom qui figure dans le relevé, un signe égal, puis le nom à qui attribuer la partie
import-how-to-credit = { $error }. --as "{ $recorded }=NOM" l'attribue à NOM
import-nobody = --as "{ $credit }" ne désigne personne dans le relevé, dont les joueurs sont { $players }
import-not-a-person = les parties de l'ordinateur ou d'un bot restent toujours les siennes
import-credited-twice = --as est donné plusieurs fois pour { $name }
import-done = Partie { $id } importée.
import-to-newcomer = Les coups joués par { $recorded } sont attribués à { $name }, qui rejoint la ligue.
import-to-member = Les coups joués par { $recorded } sont attribués à { $name }, déjà membre de la ligue.
import-already = La partie { $id } est déjà là, attribuée à { $players }.
import-how-to-change = Pour l'attribuer à quelqu'un d'autre, lancez `battleship games remove { $id }`, puis réimportez-la avec --as RECORDED=NAME.

file-standard-input = l'entrée standard
file-unreadable = impossible de lire { $file }

help-join-link = Une invitation, un lien de connexion ou l'adresse d'un site
help-join-name = Votre nom sur le site : un nouveau joueur, ou un joueur déjà utilisé depuis ce terminal [par défaut : le dernier]
join-from-nobody = l'invitation ne vient de personne
join-invitation = { $inviter } vous invite à une partie « { $rules } » : { $terms }.
join-use-name = --name permet de choisir votre nom sur le site
join-name-prompt = Votre nom sur ce site (Entrée pour { $usual }) :
join-no-name = aucun nom n'a été donné

help-about = La Bataille navale en mode ligne, en plein écran ou dans un navigateur. Sans commande, lance une partie
help-data = Le dossier des parties enregistrées, à la place du dossier de données du système
help-speech = Mode ligne pour lecteur d'écran, sans grilles. Ce choix est mémorisé
help-no-speech = Ne plus utiliser --speech
help-language = La langue : { $codes } [par défaut : celle du joueur ou du système]
help-play = Jouer une partie (par défaut)
help-resume = Reprendre une partie en cours
help-daily = Chasser la flotte du jour, la même pour tous
help-serve = Ouvrir le jeu aux navigateurs, pour inviter un ami par un lien
help-join = Jouer depuis ce terminal sur un site que quelqu'un héberge
help-odds = Donner des conseils pour une partie jouée ailleurs : les chances de chaque case, d'après les pions ou les tirs
help-review = Mesurer ce qu'a gaspillé chaque tir d'une partie terminée
help-progress = Tracer la courbe des tirs gaspillés par un joueur, partie après partie
help-standings = Montrer les victoires, les points et les records
help-players = Lister, ajouter, renommer, supprimer ou connecter des joueurs, ou choisir leurs repères ou leur langue
help-games = Lister, montrer, supprimer, exporter ou importer des parties
help-backup = Copier la ligue dans un seul fichier, sans interrompre les parties
help-backup-file = Le fichier à écrire. Ce peut être une ancienne sauvegarde
help-restore = Remplacer la ligue par une sauvegarde, en conservant l'ancienne ligue
help-restore-file = La sauvegarde
help-rules = Lister les variantes, ou en expliquer une
help-bot = Faire jouer un niveau de l'ordinateur avec le protocole des bots, sur l'entrée et la sortie standard
help-bot-level = Son niveau de jeu
help-arena = Évaluer les tirs d'un bot, ou en faire s'affronter plusieurs
help-completions = Afficher le script de complétion d'un shell
help-completions-shell = Le shell
usage-options-first = les options se placent après la commande qu'elles concernent

help-odds-rules = Le nom d'une variante, intégrée ou personnelle, ou un fichier de règles [par défaut : classic]
help-odds-shots = Dans un jeu à salves, votre nombre de tirs [par défaut : une salve complète]
help-odds-from = Commencer le dialogue à partir de la position contenue dans ce fichier
help-odds-file = Une grille dessinée, des lignes comme « raté A3 A5 » ou des tirs comme « B7 raté » [par défaut : l'entrée standard, ou un dialogue dans un terminal]
usage-shots-without-salvo = --shots ne sert qu'aux variantes à salves

help-play-rules = Le nom d'une variante, intégrée ou personnelle, ou un fichier de règles [par défaut : classic]
help-play-level = Le niveau de l'ordinateur [par défaut : normal]
help-play-name = Le nom du premier joueur
help-play-seed = Fixer le hasard, pour qu'il se répète. Ces parties ne comptent pas au classement, sauf si deux personnes placent elles-mêmes tous les navires
help-resume-id = L'identifiant de la partie, ou son début [par défaut : la dernière partie en cours]
help-daily-date = La date de la flotte à chasser [par défaut : aujourd'hui]
help-daily-name = Le nom du joueur
help-terminal-bot = Jouer contre un bot : [NOM=]COMMANDE, entre guillemets
help-terminal-random-fleets = Sauter le placement
help-terminal-coordinates = Comment les cases sont repérées et saisies : 16, B7 ou 7 2
usage-bot-conflict = --bot remplace l'ordinateur : il faut des règles pour deux, et pas de --level

help-players-list = Lister les joueurs de la ligue
help-players-add = Inscrire un joueur
help-players-rename = Renommer un joueur, y compris dans ses anciennes parties
help-players-remove = Supprimer un joueur qui n'a aucune partie
help-players-labels = Choisir les repères des grilles d'un joueur : 16, B7 ou 7 2
help-players-labels-style = [par défaut : selon les règles]
help-players-language = Choisir la langue d'un joueur
help-players-language-code = [par défaut : celle du système ou du navigateur]
help-players-link = Afficher un lien à usage unique qui connecte un navigateur sous le nom de ce joueur
players-added = { $name } rejoint la ligue.
players-renamed = { $old } s'appelle désormais { $new }.
players-removed = { $name } ne fait plus partie de la ligue.
players-labels = Repères des cases pour { $name } : { $style }.
players-language = Langue pour { $name } : { $language }.
players-no-language = { $name } utilise la langue du système ou du navigateur.
players-none = Il n'y a pas encore de joueurs.
players-link =
    { $link_hours ->
        [one] Ce lien connecte un navigateur sous le nom { $name }. Il ne sert qu'une fois et expire dans { $link_hours } heure :
       *[other] Ce lien connecte un navigateur sous le nom { $name }. Il ne sert qu'une fois et expire dans { $link_hours } heures :
    }
help-players-invite = Afficher un lien qui fait entrer toute une classe sur un site réservé aux amis
help-players-invite-places = Le nombre de personnes qu'il laisse entrer
help-players-invite-days = Sa durée de validité, en jours
help-players-invite-revoke = Désactiver tous les liens de ce type
help-players-sign-out = Déconnecter tous les appareils d'un joueur et désactiver ses liens
help-players-ban = Déconnecter un joueur et lui interdire l'accès
help-players-unban = Lever une interdiction
help-players-erase = Effacer un joueur pour de bon. Ses adversaires gardent leurs parties
players-invites-revoked = Ces liens ne laissent plus entrer personne.
players-signed-out = { $name } n'a plus aucun appareil connecté. Pour lui rendre l'accès, utilisez `battleship players link`.
players-banned = { $name } n'a plus le droit de jouer, et tous ses appareils sont déconnectés.
players-unbanned = { $name } peut de nouveau jouer. Pour lui rendre l'accès, utilisez `battleship players link`.
players-erased = { $name } : données effacées. Elles restent dans les sauvegardes.
players-invite = Toute personne qui a ce lien peut rejoindre le site. Places : { $places }. Jours avant expiration : { $days }.

help-progress-name = Le joueur [par défaut : le dernier à avoir joué]

help-review-game = L'identifiant d'une partie, ou un relevé [par défaut : la dernière partie terminée]
help-review-retry = Réessayer les tirs les plus coûteux
review-nothing = il n'y a pas encore de partie terminée à analyser

help-rules-rules = La variante à expliquer, intégrée ou personnelle, ou un fichier de règles
help-rules-json = Afficher en JSON, avec les champs d'un fichier de règles
rules-list-help =
    `battleship rules NOM` en explique une, `battleship --rules NOM` la lance.
    NOM peut aussi être votre propre fichier de règles.
rules-typing = Les cases se tapent ainsi : { $example }.

help-serve-listen = L'adresse d'écoute [par défaut : 127.0.0.1:8017, ou 0.0.0.0:8017 avec --lan]
help-serve-lan = Ouvrir le jeu au réseau local et afficher un code QR pour les téléphones
help-serve-public-url = L'adresse par laquelle vos amis joignent ce serveur, par exemple celle d'un proxy TLS
help-serve-rules = Proposer un fichier de règles en plus des variantes intégrées, ou à la place de celle du même nom ; peut être répété

help-standings-rules = Seulement cette variante [par défaut : toutes celles qui ont été jouées]

serve-through-cloudflare = Tous les échanges passent par Cloudflare, qui peut les lire. L'adresse change à chaque fois.
serve-friends-links = Envoyez à chaque ami qui a déjà joué ici son propre lien, qui lui rend son nom et ses parties :
serve-friends-only = Il faut un lien pour entrer : connectez-vous, lancez une partie avec un ami et envoyez-lui le lien. Pour une classe, lancez `battleship players invite`.

serve-no-tunnel = Cloudflare n'a pas ouvert de tunnel. Vérifiez la connexion, puis réessayez. Message de cloudflared : { $words }
serve-no-cloudflared =
    --share a besoin de cloudflared, un programme gratuit de Cloudflare. Installez-le, puis réessayez :
    Windows : winget install --id Cloudflare.cloudflared
    macOS : brew install cloudflared
    Linux : https://github.com/cloudflare/cloudflared/releases/latest
serve-tunnel-closed = le tunnel s'est fermé, et toutes les parties sont enregistrées. Relancez pour obtenir un nouveau lien. Message de cloudflared : { $words }
