grade-best = óptimo
grade-good = bueno
grade-fair = regular
grade-mistake = error
grade-wasted = inútil
lesson-shot = Disparo { $number }
lesson-shots = Disparos { $first } a { $last }
lesson-salvo-best = No hay salva mejor que esta.
lesson-salvo-wastes = En total, la salva desperdicia { $amount }.
lesson-about = cerca de { $chance }
lesson-likelier-is-better = Tiene { $own } de probabilidad de acertar. { $better } es mejor, con { $its }.
lesson-other-does-more = Tiene { $own } de probabilidad de acertar. { $better }, con { $its }, ayuda más en el resto de la búsqueda.
lesson-likelier-is-no-better = Tiene { $own } de probabilidad de acertar. { $likeliest } tiene { $its }, pero no ayuda más en la búsqueda.
lesson-chance = Tiene { $own } de probabilidad de acertar.
lesson-best = No hay casilla mejor que { $cell }.
lesson-wastes-little = { $cell } solo desperdicia { $amount }.
lesson-wastes = { $cell } desperdicia { $amount }.
lesson-that-wastes = Eso desperdicia { $amount }.
lesson-task-salvo = Busca una casilla mejor. El resto de la salva no cambia.
lesson-task = Busca una casilla mejor.
lesson-taken = { $cell } ya está usada: elige otra casilla.
lesson-same = Esa fue la elección original.
lesson-found = ¡La encontraste!
lesson-better = Mejor.
lesson-about-the-same = Más o menos igual.
lesson-worse = Peor.
lesson-solution = { $cell } es un disparo mejor.
wasted-shots = { $shots } disparos
wasted-whole-shot = un disparo entero
wasted-share = { $share } disparos

progress-no-games = { $name } aún no tiene partidas que medir. Juega una hasta el final, sin pistas y sin deshacer, y se medirá aquí.
progress-next-level = Después de esas victorias, es hora de probar el nivel { $level }.
progress-title = { $rules }: porcentaje de disparos desperdiciados por partida
progress-latest-game = En la última partida ({ $rules }) se desperdició el { $now } de los disparos.
progress-latest-games = En las últimas { $games } partidas ({ $rules }) se desperdició el { $now } de los disparos.
progress-game-before = En la partida anterior fue el { $before }.
progress-games-before = En las { $games } partidas anteriores fue el { $before }.
progress-habit = El hábito que más cuesta, { $shots } disparos por partida, es { $habit }.
progress-record = Contra la máquina
column-level = Nivel
progress-dates = del { $first } al { $last }

reason-no-room-brief = sin espacio
reason-touching-brief = toca un barco
reason-ruled-out-brief = descartada
reason-off-pattern-brief = fuera del patrón
reason-beside-line-brief = junto a la línea
reason-wrong-side-brief = lado menos probable
reason-cramped-brief = encerrada
reason-away-from-edge-brief = lejos del borde
reason-left-wounded-brief = sin rematar
reason-bunched-brief = muy juntos
reason-no-room-explanation = { $cell } está en un hueco donde no cabe ningún barco a flote.
reason-touching-explanation = Un barco en { $cell } tocaría a otro, y las reglas lo prohíben.
reason-ruled-out-explanation = Los disparos anteriores muestran que ningún barco a flote puede estar en { $cell }.
reason-off-pattern-explanation = { $cell } está fuera del patrón. En un tablero de ajedrez, todo barco a flote ocuparía los dos colores, así que basta con buscar en uno.
reason-beside-line-explanation = { $cell } está al lado de una línea de aciertos, y no en un extremo.
reason-wrong-side-explanation = { $cell } sigue un acierto por un lado por el que es menos probable que continúe el barco.
reason-cramped-explanation = { $cell } está encerrada por el borde o por disparos anteriores, así que un barco cabe ahí de pocas formas.
reason-away-from-edge-explanation = { $cell } está lejos del borde, que es donde suelen quedar los barcos cuando no pueden tocarse.
reason-left-wounded-explanation = { $cell } no está junto a un acierto en un barco que sigue a flote.
reason-bunched-explanation = { $cell } está junto a otro disparo de la misma salva.
shortfall-last-ship =
    { $size ->
        [one] Solo queda { $ship-definite }. Necesita { $size } casilla, y el hueco tiene { $gap }.
       *[other] Solo queda { $ship-definite }. Necesita { $size } casillas, y el hueco tiene { $gap }.
    }
shortfall-smallest =
    { $size ->
        [one] El barco más pequeño es { $ship-definite }. Necesita { $size } casilla, y el hueco tiene { $gap }.
       *[other] El barco más pequeño es { $ship-definite }. Necesita { $size } casillas, y el hueco tiene { $gap }.
    }
key-gap = el hueco
reason-touching-key = el barco que tocaría
reason-off-pattern-key = el patrón
reason-beside-line-key = la línea de aciertos
reason-left-wounded-key = tocado y aún a flote
reason-cramped-key = el espacio alrededor
reason-away-from-edge-key = el borde
reason-bunched-key = el disparo vecino
reason-no-room-habit = disparar en huecos donde no cabe ningún barco a flote
reason-touching-habit = disparar junto a un barco, donde no puede haber otro
reason-ruled-out-habit = disparar a casillas ya descartadas por otros disparos
reason-off-pattern-habit = buscar sin un patrón
reason-beside-line-habit = disparar al lado de una línea de aciertos
reason-wrong-side-habit = seguir los aciertos por el lado menos probable
reason-cramped-habit = buscar en zonas estrechas cuando había mar abierto
reason-away-from-edge-habit = buscar en el centro cuando el borde era más probable
reason-left-wounded-habit = dejar barcos tocados sin rematar
reason-bunched-habit = juntar mucho los disparos de una salva
reason-no-room-tip = Consejo: antes de disparar, comprueba que en el hueco quepa algún barco que siga a flote.
reason-touching-tip = Consejo: aquí los barcos no pueden tocarse, así que no dispares alrededor de uno.
reason-ruled-out-tip = Consejo: antes de disparar, mira qué barcos siguen a flote y dónde podrían estar.
reason-off-pattern-tip = Consejo: imagina un tablero de ajedrez y busca solo en uno de sus colores.
reason-beside-line-tip = Consejo: si los aciertos están en línea, prueba los extremos antes que los lados.
reason-wrong-side-tip = Consejo: tras un acierto, prueba primero el lado por el que el barco tiene más formas de seguir.
reason-cramped-tip = Consejo: busca en las casillas con más espacio libre alrededor, en horizontal y en vertical.
reason-away-from-edge-tip = Consejo: los barcos que no pueden tocarse suelen quedar cerca del borde, así que busca también ahí.
reason-left-wounded-tip = Consejo: tras un acierto, dispara al lado hasta hundir el barco.
reason-bunched-tip = Consejo: reparte la salva para que cada disparo explore una zona distinta.
key-chosen = elegida
key-better = mejor
key-first-choice = elección original
key-in-the-salvo = resto de la salva
key-odds = Cada número es la probabilidad de barco, en %.

review-story-daily = Reto diario del { $date }: { $pairing }.
review-story = Partida de la variante { $rules }: { $pairing }.
review-assisted = Se usaron pistas o se deshicieron jugadas.
review-date = Jugada el { $date } a las { $time }.
summary-you-no-shot = No hiciste ningún disparo.
summary-you-one-fair = Tu único disparo fue un buen intento.
summary-you-one-wasted = Tu único disparo sirvió de poco.
summary-you-none = No desperdiciaste casi ninguno de tus { $shots } disparos.
summary-you = Desperdiciaste más o menos { $wasted } de tus { $shots } disparos.
summary-no-shot = { $name } no hizo ningún disparo.
summary-one-fair = El único disparo de { $name } fue un buen intento.
summary-one-wasted = El único disparo de { $name } sirvió de poco.
summary-none = { $name } no desperdició casi ninguno de sus { $shots } disparos.
summary = { $name } desperdició más o menos { $wasted } de sus { $shots } disparos.
finding-good-luck = de menos, por buena suerte
finding-bad-luck = de más, por mala suerte, que no es culpa de nadie
finding-usual-luck = una suerte normal
finding-par = A batir
finding-par-words = lo que suele necesitar la máquina en difícil
finding-wasted = Desperdicio
finding-wasted-words = de más, por elegir peores casillas que ella
finding-luck = Suerte
finding-unfinished = Pendiente
finding-unfinished-words = lo que faltaba al acabar la partida
finding-fired = Total
finding-fired-words = la suma de las líneas de arriba
finding-habit = Hábito
finding-habit-words = de más, por { $habit }
finding-skill-sharp = de disparos bien aprovechados: al nivel de la máquina en difícil
finding-skill-strong = de disparos bien aprovechados: un juego fuerte y cuidadoso
finding-skill-sound = de disparos bien aprovechados: un juego sólido
finding-skill-promising = de disparos bien aprovechados: buenas ideas para seguir mejorando
finding-skill-beginning = de disparos bien aprovechados: hay mucho margen para mejorar
finding-skill = Destreza
hiding-same = la flota dura lo mismo que una colocada al azar.
hiding-longer = lo que dura de más la flota, frente a una colocada al azar.
hiding-sooner = lo que dura de menos la flota, frente a una colocada al azar.
hiding-touches = Para su tamaño, lo que antes se encuentra es { $ship-definite }, que toca { $other-definite }.
hiding-middle = Para su tamaño, lo que antes se encuentra es { $ship-definite }, en el centro.
hiding-easiest = Para su tamaño, lo que antes se encuentra es { $ship-definite }.
hiding-hardest = Lo que más tarda en aparecer es { $ship-definite }.
finding-hiding = Escondite
caveat-salvo = Estas cifras son aproximadas, porque el análisis se ajustó con disparos sueltos y no con salvas.
caveat-rules = Estas cifras son aproximadas, porque el análisis se ajustó con otros tableros y flotas.
caveat-torpedoes =
    { $torpedoes ->
        [one] Las cifras miden la búsqueda de toda la flota, como si se pudiera seguir después de { $torpedoes } torpedo. No tienen en cuenta el valor de los barcos, pero un disparo que la máquina en difícil haría por ese valor no desperdicia nada.
       *[other] Las cifras miden la búsqueda de toda la flota, como si se pudiera seguir después de { $torpedoes } torpedos. No tienen en cuenta el valor de los barcos, pero un disparo que la máquina en difícil haría por ese valor no desperdicia nada.
    }
caveat-estimate = Un disparo se juzga por lo que se sabía antes de hacerlo, no por su resultado. Lo que desperdicia es una estimación.
tally-best =
    { $shots ->
        [one] { $shots } óptimo
       *[other] { $shots } óptimos
    }
tally-good =
    { $shots ->
        [one] { $shots } bueno
       *[other] { $shots } buenos
    }
tally-fair =
    { $shots ->
        [one] { $shots } regular
       *[other] { $shots } regulares
    }
tally-mistakes =
    { $shots ->
        [one] { $shots } error
       *[other] { $shots } errores
    }
tally-wasted =
    { $shots ->
        [one] { $shots } inútil
       *[other] { $shots } inútiles
    }
column-shot = Disparo
column-cell = Casilla
column-chance = Prob.
column-better = Mejor
column-grade = Nota
review-shots = Disparos de { $name }
shots-still-needed = Disparos que faltaban
