grade-best = idéal
grade-good = bon
grade-fair = moyen
grade-mistake = erreur
grade-wasted = sans espoir
lesson-shot = Tir { $number }
lesson-shots = Tirs { $first } à { $last }
lesson-salvo-best = Il n'y a pas de meilleure salve.
lesson-salvo-wastes = En tout, la salve gaspille { $amount }.
lesson-about = environ { $chance }
lesson-likelier-is-better = Chances de toucher : { $own }. { $better } vaut mieux, avec { $its }.
lesson-other-does-more = Chances de toucher : { $own }. { $better }, avec { $its }, aide davantage pour la suite.
lesson-likelier-is-no-better = Chances de toucher : { $own }. { $likeliest } offre { $its }, mais n'aide pas plus pour la suite.
lesson-chance = Chances de toucher : { $own }.
lesson-best = { $cell } : il n'y a pas mieux.
lesson-wastes-little = { $cell } ne gaspille que { $amount }.
lesson-wastes = { $cell } gaspille { $amount }.
lesson-that-wastes = Cela gaspille { $amount }.
lesson-task-salvo = Trouvez une meilleure case. Le reste de la salve ne change pas.
lesson-task = Trouvez une meilleure case.
lesson-taken = La case { $cell } est déjà prise : choisissez-en une autre.
lesson-same = C'était le choix d'origine.
lesson-found = Trouvé !
lesson-better = C'est mieux.
lesson-about-the-same = À peu près pareil.
lesson-worse = Moins bien.
lesson-solution = Mieux vaut tirer en { $cell }.
wasted-shots =
    { $shots ->
        [one] { $shots } tir
       *[other] { $shots } tirs
    }
wasted-whole-shot = 1 tir entier
wasted-share = { $share } tir

progress-no-games = { $name } n'a pas encore de partie à évaluer. Jouez-en une jusqu'au bout, sans indice ni coup annulé, et elle sera évaluée ici.
progress-next-level = Après ces dernières victoires, il est temps d'essayer le niveau { $level }.
progress-title = { $rules } : part des tirs gaspillés à chaque partie
progress-latest-game = Dans la dernière partie « { $rules } », { $now } des tirs ont été gaspillés.
progress-latest-games = Dans les { $games } dernières parties « { $rules } », { $now } des tirs ont été gaspillés.
progress-game-before = Dans la précédente, c'était { $before }.
progress-games-before = Dans les { $games } précédentes, c'était { $before }.
progress-habit =
    { $shots ->
        [one] L'habitude la plus coûteuse ({ $shots } tir par partie) : { $habit }.
       *[other] L'habitude la plus coûteuse ({ $shots } tirs par partie) : { $habit }.
    }
progress-record = Contre l'ordinateur
column-level = Niveau
progress-dates = du { $first } au { $last }

reason-no-room-brief = pas la place
reason-touching-brief = contre un navire
reason-ruled-out-brief = case exclue
reason-off-pattern-brief = hors du damier
reason-beside-line-brief = hors de l'axe
reason-wrong-side-brief = côté moins probable
reason-cramped-brief = à l'étroit
reason-away-from-edge-brief = loin du bord
reason-left-wounded-brief = impact négligé
reason-bunched-brief = trop serré
reason-no-room-explanation = { $cell } est dans un espace trop court pour les navires encore à flot.
reason-touching-explanation = Un navire en { $cell } en toucherait un autre, ce que les règles interdisent.
reason-ruled-out-explanation = Les tirs précédents montrent qu'aucun navire à flot ne peut être en { $cell }.
reason-off-pattern-explanation = { $cell } est hors du damier. Chaque navire à flot couvre les deux couleurs d'un damier : une seule suffit pour tous les trouver.
reason-beside-line-explanation = { $cell } est à côté d'une ligne d'impacts, et non dans son prolongement.
reason-wrong-side-explanation = { $cell } est près d'un impact, mais d'un côté où le navire a moins de chances de continuer.
reason-cramped-explanation = La case { $cell } est coincée par le bord ou par d'autres tirs : un navire a peu de façons d'y tenir.
reason-away-from-edge-explanation = { $cell } est loin du bord, où sont souvent les navires quand ils ne peuvent pas se toucher.
reason-left-wounded-explanation = { $cell } n'est pas à côté d'un impact sur un navire encore à flot.
reason-bunched-explanation = { $cell } est à côté d'un autre tir de la même salve.
shortfall-last-ship =
    { $size ->
        [one] Il ne reste que { $ship-definite }. Il lui faut { $size } case, et l'espace n'en a que { $gap }.
       *[other] Il ne reste que { $ship-definite }. Il lui faut { $size } cases, et l'espace n'en a que { $gap }.
    }
shortfall-smallest =
    { $size ->
        [one] Le plus petit navire est { $ship-definite }. Il lui faut { $size } case, et l'espace n'en a que { $gap }.
       *[other] Le plus petit navire est { $ship-definite }. Il lui faut { $size } cases, et l'espace n'en a que { $gap }.
    }
key-gap = l'espace
reason-touching-key = le navire qu'il toucherait
reason-off-pattern-key = le damier
reason-beside-line-key = la ligne d'impacts
reason-left-wounded-key = touché, encore à flot
reason-cramped-key = l'eau tout autour
reason-away-from-edge-key = le bord
reason-bunched-key = le tir voisin
reason-no-room-habit = tirer dans des espaces trop courts pour les navires à flot
reason-touching-habit = tirer à côté des navires, là où aucun autre ne peut être
reason-ruled-out-habit = tirer là où les tirs précédents excluaient tout navire
reason-off-pattern-habit = chercher sans suivre un damier
reason-beside-line-habit = tirer à côté d'une ligne d'impacts
reason-wrong-side-habit = tirer du côté le moins probable après un impact
reason-cramped-habit = fouiller les recoins alors qu'il restait de grands espaces
reason-away-from-edge-habit = chercher au centre quand le bord était plus probable
reason-left-wounded-habit = délaisser des navires déjà touchés
reason-bunched-habit = trop serrer les tirs d'une salve
reason-no-room-tip = Astuce : avant de tirer, vérifiez que l'espace est assez long pour un navire encore à flot.
reason-touching-tip = Astuce : ici, les navires ne peuvent pas se toucher ; inutile de tirer autour d'un navire.
reason-ruled-out-tip = Astuce : avant de tirer, regardez quels navires sont encore à flot et où ils peuvent tous tenir.
reason-off-pattern-tip = Astuce : imaginez un damier, et ne cherchez que sur une de ses couleurs.
reason-beside-line-tip = Astuce : quand des impacts sont alignés, essayez les bouts avant les côtés.
reason-wrong-side-tip = Astuce : après un impact, essayez d'abord le côté où le navire a le plus de place pour continuer.
reason-cramped-tip = Astuce : visez les cases qui ont le plus d'eau libre autour d'elles, en ligne comme en colonne.
reason-away-from-edge-tip = Astuce : les navires qui ne peuvent pas se toucher sont repoussés vers le bord ; cherchez-y aussi.
reason-left-wounded-tip = Astuce : après un impact, tirez juste à côté jusqu'à ce que le navire coule.
reason-bunched-tip = Astuce : espacez les tirs d'une salve, pour que chacun explore une zone différente.
key-chosen = choisi
key-better = mieux
key-first-choice = choix d'origine
key-in-the-salvo = reste de la salve
key-odds = Chaque nombre donne les chances de toucher, en %.

review-story-daily = La chasse du { $date } : { $pairing }.
review-story = Partie « { $rules } » : { $pairing }.
review-assisted = Elle a été jouée avec des indices ou des coups annulés.
review-date = Jouée le { $date } à { $time }.
summary-you-no-shot = Vous n'avez pas tiré.
summary-you-one-fair = Votre seul tir était bien tenté.
summary-you-one-wasted = Votre seul tir a été en grande partie gaspillé.
summary-you-none =
    { $shots ->
        [one] Vous n'avez presque rien gaspillé en { $shots } tir.
       *[other] Vous n'avez presque rien gaspillé en { $shots } tirs.
    }
summary-you =
    { $wasted ->
        [one] Vous avez gaspillé environ { $wasted } tir sur { $shots }.
       *[other] Vous avez gaspillé environ { $wasted } tirs sur { $shots }.
    }
summary-no-shot = { $name } n'a pas tiré.
summary-one-fair = { $name } n'a tiré qu'une fois, et c'était bien tenté.
summary-one-wasted = { $name } a en grande partie gaspillé son seul tir.
summary-none =
    { $shots ->
        [one] { $name } n'a presque rien gaspillé en { $shots } tir.
       *[other] { $name } n'a presque rien gaspillé en { $shots } tirs.
    }
summary =
    { $wasted ->
        [one] { $name } a gaspillé environ { $wasted } tir sur { $shots }.
       *[other] { $name } a gaspillé environ { $wasted } tirs sur { $shots }.
    }
finding-good-luck = en moins grâce à la chance
finding-bad-luck = en plus par malchance : ce n'est la faute de personne
finding-usual-luck = ni chance ni malchance particulière
finding-par = À battre
finding-par-words = la moyenne de l'ordinateur au niveau difficile
finding-wasted = Gaspillé
finding-wasted-words = en plus, pour des cases moins bien choisies que les siennes
finding-luck = Chance
finding-unfinished = Inachevé
finding-unfinished-words = ce qu'il fallait encore à la fin de la partie
finding-fired = Tiré
finding-fired-words = la somme des lignes ci-dessus
finding-habit = Habitude
finding-habit-words = le prix à payer pour { $habit }
finding-skill-sharp = des tirs bien employés : aussi fort que l'ordinateur au niveau difficile
finding-skill-strong = des tirs bien employés : un jeu solide et réfléchi
finding-skill-sound = des tirs bien employés : du bon travail
finding-skill-promising = des tirs bien employés : de bonnes idées à creuser
finding-skill-beginning = des tirs bien employés : une belle marge de progrès
finding-skill = Adresse
hiding-same = la flotte tient aussi longtemps qu'une flotte placée au hasard.
hiding-longer = la flotte tient plus longtemps qu'une flotte placée au hasard.
hiding-sooner = la flotte coule plus vite qu'une flotte placée au hasard.
hiding-touches = Pour sa taille, c'est { $ship-definite }, qui touche { $other-definite }, qu'on trouve le plus vite.
hiding-middle = Pour sa taille, c'est { $ship-definite }, au centre, qu'on trouve le plus vite.
hiding-easiest = Pour sa taille, c'est { $ship-definite } qu'on trouve le plus vite.
hiding-hardest = C'est { $ship-definite } qui se cache le mieux.
finding-hiding = Cachette
caveat-salvo = Ces chiffres sont approximatifs : l'analyse a été réglée pour des tirs isolés, pas pour des salves.
caveat-rules = Ces chiffres sont approximatifs : l'analyse a été réglée pour d'autres grilles et d'autres flottes.
caveat-torpedoes =
    { $torpedoes ->
        [one] Les chiffres évaluent une chasse à toute la flotte, comme si elle pouvait continuer après { $torpedoes } torpille. Ils ignorent la valeur des navires, mais un tir que l'ordinateur au niveau difficile choisirait pour cette valeur ne gaspille rien.
       *[other] Les chiffres évaluent une chasse à toute la flotte, comme si elle pouvait continuer après { $torpedoes } torpilles. Ils ignorent la valeur des navires, mais un tir que l'ordinateur au niveau difficile choisirait pour cette valeur ne gaspille rien.
    }
caveat-estimate = Un tir est jugé sur ce qu'on savait avant, pas sur son résultat. Ce qu'il gaspille est une estimation.
tally-best =
    { $shots ->
        [one] { $shots } idéal
       *[other] { $shots } idéaux
    }
tally-good =
    { $shots ->
        [one] { $shots } bon
       *[other] { $shots } bons
    }
tally-fair =
    { $shots ->
        [one] { $shots } moyen
       *[other] { $shots } moyens
    }
tally-mistakes =
    { $shots ->
        [one] { $shots } erreur
       *[other] { $shots } erreurs
    }
tally-wasted = { $shots } sans espoir
column-shot = Tir
column-cell = Case
column-chance = Chances
column-better = Mieux
column-grade = Note
review-shots = Tirs : { $name }
shots-still-needed = Tirs encore nécessaires
