saving-nothing-to-resume = il n'y a aucune partie à reprendre sur cet ordinateur. Pour une partie sur un site, utilisez `battleship join`
standings-more = Ce n'est pas tout
standings-more-at = Pour le classement complet, voyez

saving-saved-with-bot = La partie est enregistrée : reprenez-la avec `battleship resume --bot COMMANDE`.

saving-at-a-site = cette partie se joue sur un site

saving-failing = Cette partie n'est pas enregistrée : { $cause }.
saving-caught-up = L'enregistrement a repris, et aucun tir n'est perdu.
saving-lost-one = Une partie n'a pas pu être enregistrée en entier : { $cause }.
saving-lost-several =
    { $games ->
        [one] { $games } partie n'a pas pu être enregistrée en entier : { $cause }.
       *[other] { $games } parties n'ont pas pu être enregistrées en entier : { $cause }.
    }
game-saved = La partie est enregistrée : reprenez-la avec `battleship resume`.

saving-moved-on = cette partie a avancé dans une autre fenêtre, donc ce coup n'a pas été joué ; voici où elle en est
saving-game-over = la partie { $id } est terminée : analysez-la avec `battleship review { $id }`
saving-game-at-site = la partie { $id } se joue sur le site : continuez-la dans un navigateur, ou avec `battleship join`
saving-needs-bot = cette partie se joue contre un bot : reprenez-la avec `battleship resume --bot COMMANDE`
saving-no-game = aucune partie n'est en cours

site-not-battleship = ce qui répond à cette adresse n'est pas un site battleship, ou en est une autre version
site-unreachable = impossible de joindre { $site } : { $cause }
site-answer-too-long = la réponse du site dépasse la limite de 1 Mo
site-down = le site est en panne (code { $status })
site-redirects = cette adresse redirige vers { $address } : si vous lui faites confiance, rejoignez le site par là
site-wants-password = un intermédiaire devant le site demande un mot de passe (code 401), que seul un navigateur peut donner

site-bad-link = un lien commence par http:// ou https:// et n'a pas de nom d'utilisateur, par exemple http://192.168.1.20:8017
site-not-a-games-link = ce n'est pas le lien d'une partie

site-no-socket = le site refuse d'ouvrir un WebSocket. S'il est derrière un proxy, celui-ci doit les transmettre
site-keeps-games = Vos parties sont conservées sur le site : `battleship join { $site }` en donne la liste.
site-undelivered = Le site n'a pas répondu : il n'a peut-être pas reçu votre dernier coup.

saving-cannot-write = impossible d'écrire { $name }

site-whereabouts = { $name } sur { $site }
site-device-link = Ouvrez ce lien sur votre autre appareil, ou donnez-le à `battleship join` sur celui-ci. Il ne sert qu'une fois. Quiconque l'utilise peut jouer à votre place : gardez-le pour vous.
site-rules-for-one = la variante { $rules } se joue en solitaire
site-game-over = cette partie est terminée, et d'autres personnes l'ont jouée : son analyse est sur { $site }/review/{ $id }
site-seats-taken = les deux places sont prises. Si l'une est à vous, choisissez « Ajouter un appareil » là où vous jouez, puis utilisez le lien obtenu
reconnecting = Le site est injoignable. Nouvel essai en cours ; les coups que vous jouez sont conservés…

backup-no-league = il n'y a aucune ligue à sauvegarder dans { $folder } : --data permet de choisir un autre dossier
backup-own-file = { $file } est un des fichiers de la ligue : donnez un autre nom à la sauvegarde
backup-folder = { $folder } est un dossier : donnez à la sauvegarde un nom de fichier, par exemple { $example }
backup-other-file = { $file } n'est pas une ancienne sauvegarde et n'a pas été modifié : donnez un autre nom à la sauvegarde
backup-other-league = { $file } est la sauvegarde d'une autre ligue que celle du dossier { $folder } et n'a pas été modifié : donnez un autre nom à la sauvegarde, ou choisissez la ligue avec --data
backup-unwritable = impossible d'écrire { $file } : { $cause }. Choisissez un autre emplacement pour la sauvegarde

restore-unfit = impossible de restaurer { $file } : { $cause }. Rien n'a été modifié
restore-in-use = { $file } est en cours d'utilisation, donc rien n'a été modifié : quittez tous les jeux et serveurs qui l'ont ouvert, puis réessayez
restore-unfinished = impossible de terminer la restauration : { $cause }. L'ancienne ligue est conservée dans { $kept }. Réessayez quand le disque fonctionnera
restore-failed = { $cause }. Rien n'a été modifié
restore-unsound = ce n'est pas une sauvegarde en bon état ({ $cause })
restore-too-new = ce fichier vient d'une version plus récente de battleship, faites d'abord la mise à jour
restore-not-a-file = ce n'est pas un fichier
restore-itself = c'est la ligue elle-même

league-damaged = { $file } est endommagé ({ $cause }) et n'a pas été modifié. Remplacez-le par une sauvegarde avec `battleship restore FICHIER`, ou déplacez-le pour commencer une nouvelle ligue
league-newer = { $file } vient d'une version plus récente de battleship et n'a pas été modifié. Faites la mise à jour, ou utilisez un autre dossier avec --data
league-unavailable = impossible d'utiliser { $file } : { $cause }. Vérifiez qu'il reste de la place sur le disque et qu'on peut y écrire
league-unreadable-game = la partie { $id } est illisible ({ $cause })
