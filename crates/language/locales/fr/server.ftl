server-not-json = le corps doit être du JSON, avec le type de contenu application/json

server-unsaved = le serveur n'a pas pu lire ou enregistrer ces données : rien n'a changé. Réessayez

server-too-many-new-games = trop de nouvelles parties depuis cette adresse : réessayez plus tard
server-too-many-unfinished =
    { $most ->
        [one] vous avez { $most } partie en cours, c'est le maximum : il faut en terminer, en abandonner ou en annuler une
       *[other] vous avez { $most } parties en cours, c'est le maximum : il faut en terminer, en abandonner ou en annuler une
    }
server-too-many-games = le serveur ne peut pas accueillir plus de parties : réessayez plus tard

server-clocks-stopped = les chronos sont arrêtés jusqu'à ce que le serveur puisse de nouveau enregistrer
server-too-many-sayings = assez de messages pour l'instant : patientez un peu

server-only-sockets = cette adresse n'accepte que les WebSockets : { $refused }
server-no-seat = ce navigateur n'a pas de place dans cette partie
server-message-too-long =
    { $bytes ->
        [one] un message doit être un texte de { $bytes } octet au plus
       *[other] un message doit être un texte de { $bytes } octets au plus
    }
server-too-many-messages = trop de messages : ralentissez
server-message-not-text = un message doit être du texte JSON

server-body-too-long =
    { $most ->
        [one] le corps d'une requête doit être complet et faire { $most } octet au plus
       *[other] le corps d'une requête doit être complet et faire { $most } octets au plus
    }
server-body-too-slow = le corps de la requête a mis trop de temps à arriver
server-wrong-method = cette adresse n'accepte pas cette méthode
server-malformed = cette adresse ou ses paramètres sont mal formés
server-wrong-host = ce serveur ne répond pas à ce nom : son hôte peut l'ajouter avec --public-url
server-too-many-requests = trop de requêtes : patientez un instant
server-other-origin = les requêtes venant d'autres sites sont refusées. Si { $origin } est bien ce site, son hôte doit indiquer cette adresse avec --public-url

server-full = le serveur ne peut pas accepter plus de connexions : réessayez dans un instant

server-spent-link = ce lien a déjà servi ou a expiré. Pour en obtenir un autre, choisissez « Ajouter un appareil » là où vous jouez déjà, ou demandez à l'hôte de lancer `battleship players link NOM`

server-short-key =
    { $shortest_key ->
        [one] une Idempotency-Key doit avoir au moins { $shortest_key } caractère aléatoire
       *[other] une Idempotency-Key doit avoir au moins { $shortest_key } caractères aléatoires
    }

help-serve-share = Obtenir un lien qui fonctionne partout sur Internet, par un tunnel Cloudflare
help-serve-domain = Servir en HTTPS sous ce nom, avec un certificat qui se renouvelle tout seul
help-serve-acme-directory = L'autorité qui délivre le certificat
help-serve-redirect = Où écouter pour rediriger HTTP vers HTTPS, au lieu du port 80
help-serve-trusted-proxy = Se fier à ce proxy, ou à ce réseau de proxys, pour les adresses des visiteurs
help-serve-open = Laisser entrer tout le monde à une adresse publique, et pas seulement les invités
help-serve-push-service = Envoyer aussi les notifications push par ce service, en plus de ceux des éditeurs de navigateurs

server-erase-other-name = pour effacer vos données, tapez votre propre nom : { $name }

server-spent-admission = ce lien a expiré, ou toutes ses places sont prises. Demandez-en un autre à l'hôte

server-too-many-sign-ins = trop de nouveaux joueurs ou appareils depuis cette adresse : réessayez plus tard
server-friends-only = ce site est réservé aux amis. Demandez une invitation à un ami qui joue ici, ou un lien de connexion à l'hôte

push-over = { $you } : votre partie avec { $name } est terminée.
push-waiting = { $you } : { $name } vous attend.

server-unknown-push-service = ce site ne peut rien envoyer au service push de votre navigateur

server-same-device = { $name } attend déjà cette partie sur cet appareil, et personne ne joue contre son propre appareil
