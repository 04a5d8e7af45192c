grade-best = ótimo
grade-good = bom
grade-fair = razoável
grade-mistake = erro
grade-wasted = sem chance
lesson-shot = Tiro { $number }
lesson-shots = Tiros { $first } a { $last }
lesson-salvo-best = Não há salva melhor.
lesson-salvo-wastes = No total, a salva desperdiça { $amount }.
lesson-about = cerca de { $chance }
lesson-likelier-is-better = A chance de acerto é de { $own }. { $better } é melhor, com { $its }.
lesson-other-does-more = A chance de acerto é de { $own }. { $better }, com { $its }, ajuda mais no resto da caçada.
lesson-likelier-is-no-better = A chance de acerto é de { $own }. { $likeliest } tem { $its }, mas não é mais útil na caçada.
lesson-chance = A chance de acerto é de { $own }.
lesson-best = Não há casa melhor que { $cell }.
lesson-wastes-little = { $cell } desperdiça só { $amount }.
lesson-wastes = { $cell } desperdiça { $amount }.
lesson-that-wastes = Isso desperdiça { $amount }.
lesson-task-salvo = Encontre uma casa melhor. O resto da salva não muda.
lesson-task = Encontre uma casa melhor.
lesson-taken = { $cell } já foi usada: escolha outra casa.
lesson-same = Essa foi a escolha original.
lesson-found = É essa!
lesson-better = Melhor.
lesson-about-the-same = Quase igual.
lesson-worse = Pior.
lesson-solution = { $cell } é um tiro melhor.
wasted-shots =
    { $shots ->
        [one] { $shots } tiro
       *[other] { $shots } tiros
    }
wasted-whole-shot = um tiro inteiro
wasted-share = { $share } de um tiro

progress-no-games = { $name } ainda não tem jogos para medir. Jogue um até o fim, sem dicas e sem desfazer, e ele será medido aqui.
progress-next-level = Depois dessas vitórias, é hora de tentar o nível { $level }.
progress-title = { $rules }: a parte dos tiros desperdiçada em cada jogo
progress-latest-game = No último jogo da variante { $rules }, o desperdício de tiros foi de { $now }.
progress-latest-games = Nos últimos { $games } jogos da variante { $rules }, o desperdício de tiros foi de { $now }.
progress-game-before = No jogo anterior, foi de { $before }.
progress-games-before = Nos { $games } jogos anteriores, foi de { $before }.
progress-habit =
    { $shots ->
        [one] O pior hábito, que custa { $shots } tiro por jogo, é { $habit }.
       *[other] O pior hábito, que custa { $shots } tiros por jogo, é { $habit }.
    }
progress-record = Contra o computador
column-level = Nível
progress-dates = { $first } a { $last }

reason-no-room-brief = sem espaço
reason-touching-brief = toca um navio
reason-ruled-out-brief = descartada
reason-off-pattern-brief = fora do padrão
reason-beside-line-brief = ao lado da linha
reason-wrong-side-brief = lado menos provável
reason-cramped-brief = apertado
reason-away-from-edge-brief = longe da borda
reason-left-wounded-brief = largou acerto
reason-bunched-brief = amontoado
reason-no-room-explanation = { $cell } fica num espaço onde não cabe nenhum dos navios que restam.
reason-touching-explanation = Um navio em { $cell } encostaria em outro, e as regras não permitem.
reason-ruled-out-explanation = Os tiros anteriores mostram que nenhum dos navios que restam pode estar em { $cell }.
reason-off-pattern-explanation = { $cell } está fora do padrão. Num tabuleiro de xadrez, cada navio que resta cobre as duas cores, por isso basta uma cor para achar todos.
reason-beside-line-explanation = { $cell } fica ao lado de uma linha de acertos, e não na ponta.
reason-wrong-side-explanation = { $cell } segue um acerto por um lado onde é menos provável que o navio continue.
reason-cramped-explanation = { $cell } está cercada pela borda ou por tiros anteriores, por isso há poucas maneiras de um navio caber ali.
reason-away-from-edge-explanation = { $cell } está longe da borda, que é onde costumam ficar os navios que não podem se tocar.
reason-left-wounded-explanation = { $cell } não é vizinha de um acerto num navio que ainda não afundou.
reason-bunched-explanation = { $cell } fica junto de outro tiro da mesma salva.
shortfall-last-ship =
    { $size ->
        [one] Só resta { $ship-definite }. Precisa de { $size } casa, e o espaço tem { $gap }.
       *[other] Só resta { $ship-definite }. Precisa de { $size } casas, e o espaço tem { $gap }.
    }
shortfall-smallest =
    { $size ->
        [one] O menor é { $ship-definite }. Precisa de { $size } casa, e o espaço tem { $gap }.
       *[other] O menor é { $ship-definite }. Precisa de { $size } casas, e o espaço tem { $gap }.
    }
key-gap = o espaço
reason-touching-key = o navio em que encostaria
reason-off-pattern-key = o padrão
reason-beside-line-key = a linha de acertos
reason-left-wounded-key = atingido, sem afundar
reason-cramped-key = a água em volta
reason-away-from-edge-key = a borda
reason-bunched-key = o tiro vizinho
reason-no-room-habit = atirar em espaços onde não cabe nenhum navio restante
reason-touching-habit = atirar junto de navios, onde não pode haver outro
reason-ruled-out-habit = atirar em casas já descartadas pelos tiros anteriores
reason-off-pattern-habit = procurar sem um padrão
reason-beside-line-habit = atirar ao lado de uma linha de acertos
reason-wrong-side-habit = seguir os acertos pelo lado menos provável
reason-cramped-habit = procurar em espaços apertados quando havia mar aberto
reason-away-from-edge-habit = procurar no meio quando a borda era mais provável
reason-left-wounded-habit = largar navios já atingidos
reason-bunched-habit = amontoar os tiros de uma salva
reason-no-room-tip = Dica: antes de atirar, veja se algum dos navios que restam cabe no espaço.
reason-touching-tip = Dica: aqui os navios não se tocam, por isso não atire na água em volta de um navio.
reason-ruled-out-tip = Dica: antes de atirar, veja que navios restam e onde todos eles podem estar.
reason-off-pattern-tip = Dica: imagine um tabuleiro de xadrez e procure só numa das cores.
reason-beside-line-tip = Dica: quando os acertos formam uma linha, tente as pontas antes dos lados.
reason-wrong-side-tip = Dica: depois de um acerto, tente primeiro o lado onde o navio tem mais maneiras de continuar.
reason-cramped-tip = Dica: procure nas casas com mais mar aberto em volta, na horizontal e na vertical.
reason-away-from-edge-tip = Dica: navios que não podem se tocar acabam indo para a borda, por isso procure lá também.
reason-left-wounded-tip = Dica: depois de um acerto, atire ao lado dele até o navio afundar.
reason-bunched-tip = Dica: espalhe a salva, para que cada tiro teste uma área diferente.
key-chosen = escolhida
key-better = melhor
key-first-choice = escolha original
key-in-the-salvo = resto da salva
key-odds = O número é a chance de haver navio, em %.

review-story-daily = A caçada do dia { $date }: { $pairing }.
review-story = Um jogo da variante { $rules }: { $pairing }.
review-assisted = Teve dicas ou jogadas desfeitas.
review-date = Jogado em { $date }, { $time }.
summary-you-no-shot = Você não deu nenhum tiro.
summary-you-one-fair = O seu único tiro foi uma tentativa razoável.
summary-you-one-wasted = O seu único tiro foi quase todo desperdiçado.
summary-you-none = Você não desperdiçou quase nenhum dos seus { $shots } tiros.
summary-you = Você desperdiçou cerca de { $wasted } dos seus { $shots } tiros.
summary-no-shot = { $name } não deu nenhum tiro.
summary-one-fair = { $name } deu um só tiro, e foi uma tentativa razoável.
summary-one-wasted = { $name } deu um só tiro, e foi quase todo desperdiçado.
summary-none = { $name } não desperdiçou quase nenhum dos { $shots } tiros que deu.
summary = { $name } desperdiçou cerca de { $wasted } dos { $shots } tiros que deu.
finding-good-luck = a menos, graças à sorte
finding-bad-luck = a mais por azar, o que não é culpa de ninguém
finding-usual-luck = uma dose normal de sorte
finding-par = Meta
finding-par-words = a média do computador no nível difícil
finding-wasted = Desperdício
finding-wasted-words = a mais por escolher casas piores que as dele
finding-luck = Sorte
finding-unfinished = Faltou
finding-unfinished-words = o que ainda faltava quando o jogo acabou
finding-fired = Total
finding-fired-words = a soma das linhas acima
finding-habit = Hábito
finding-habit-words = o custo de { $habit }
finding-skill-sharp = dos tiros foram bem usados: à altura do nível difícil
finding-skill-strong = dos tiros foram bem usados: jogo forte e cuidadoso
finding-skill-sound = dos tiros foram bem usados: um jogo sólido
finding-skill-promising = dos tiros foram bem usados: boas ideias para desenvolver
finding-skill-beginning = dos tiros foram bem usados: há muito espaço para crescer
finding-skill = Técnica
hiding-same = a frota dura tanto quanto uma sorteada.
hiding-longer = é quanto a frota dura a mais que uma sorteada.
hiding-sooner = é quanto a frota dura a menos que uma sorteada.
hiding-touches =
    { $other-gender ->
        [f] Para o tamanho que tem, o navio mais fácil de achar é { $ship-definite }, que encosta na { $other-noun }.
       *[m] Para o tamanho que tem, o navio mais fácil de achar é { $ship-definite }, que encosta no { $other-noun }.
    }
hiding-middle = Para o tamanho que tem, o navio mais fácil de achar é { $ship-definite }, no meio.
hiding-easiest = Para o tamanho que tem, o navio mais fácil de achar é { $ship-definite }.
hiding-hardest = O mais bem escondido é { $ship-definite }.
finding-hiding = Esconderijo
caveat-salvo = Estes números são aproximados, pois a análise foi ajustada para tiros isolados, e não para salvas.
caveat-rules = Estes números são aproximados, pois a análise foi ajustada para outros tabuleiros e frotas.
caveat-torpedoes =
    { $torpedoes ->
        [one] Os números medem a caçada à frota toda, como se ela pudesse passar de { $torpedoes } torpedo. O valor dos navios fica de fora, mas um tiro que o computador difícil daria pelo valor não conta como desperdício.
       *[other] Os números medem a caçada à frota toda, como se ela pudesse passar de { $torpedoes } torpedos. O valor dos navios fica de fora, mas um tiro que o computador difícil daria pelo valor não conta como desperdício.
    }
caveat-estimate = Um tiro é avaliado pelo que se sabia antes dele, e não pelo resultado. O desperdício é uma estimativa.
tally-best =
    { $shots ->
        [0] { $shots } ótimos
        [one] { $shots } ótimo
       *[other] { $shots } ótimos
    }
tally-good =
    { $shots ->
        [0] { $shots } bons
        [one] { $shots } bom
       *[other] { $shots } bons
    }
tally-fair =
    { $shots ->
        [0] { $shots } razoáveis
        [one] { $shots } razoável
       *[other] { $shots } razoáveis
    }
tally-mistakes =
    { $shots ->
        [0] { $shots } erros
        [one] { $shots } erro
       *[other] { $shots } erros
    }
tally-wasted = { $shots } sem chance
column-shot = Tiro
column-cell = Casa
column-chance = Chance
column-better = Melhor
column-grade = Nota
review-shots = Tiros: { $name }
shots-still-needed = Tiros que ainda faltam
