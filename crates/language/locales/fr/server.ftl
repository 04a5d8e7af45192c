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

server-full = le serveur ne peut pas accepter plus de connexions : réessayez dans un instant

server-spent-link = ce lien a déjà servi ou a expiré. Pour en obtenir un autre, choisissez « Ajouter un appareil » là où vous jouez déjà, ou demandez à l'hôte de lancer `battleship players link NOM`

server-short-key =
    { $shortest_key ->
        [one] une Idempotency-Key doit avoir au moins { $shortest_key } caractère aléatoire
       *[other] une Idempotency-Key doit avoir au moins { $shortest_key } caractères aléatoires
    }
