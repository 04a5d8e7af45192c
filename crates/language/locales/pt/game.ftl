editor-group-board = Tabuleiro
editor-group-fleet = Frota
editor-group-play = Jogo
editor-group-labels = Notação

editor-class =
    { $size ->
        [one] { $ship }, { $size } casa
       *[other] { $ship }, { $size } casas
    }
editor-size =
    { $size ->
        [one] Navios de { $size } casa
       *[other] Navios de { $size } casas
    }
editor-shaped-class =
    { $size ->
        [one] { $ship }, { $size } casa
       *[other] { $ship }, { $size } casas
    }
editor-shaped-size =
    { $size ->
        [one] Navios de { $size } casa
       *[other] Navios de { $size } casas
    }
editor-shape = forma
editor-straight = em linha reta
editor-drawn = desenho seu
editor-ship-shots = tiros de cada um
editor-none = nenhum
editor-worth = cada um vale
editor-copy-name = { $name } v2

editor-touching-yes = sim
editor-touching-corners = só nos cantos
editor-touching-never = nunca
editor-rows = Linhas
editor-columns = Colunas
editor-touching = Navios encostados
editor-players-one = um, caçada solo
editor-players-two = dois
editor-named-when-sunk = ao afundar
editor-named-when-hit = a cada acerto
editor-named-never = nunca
editor-wrecks-hidden = fica oculto
editor-wrecks-shown = aparece
editor-torpedoes-none = sem limite
editor-players = Jogadores
editor-named = Dizer qual navio
editor-wrecks = Navio afundado
editor-torpedoes = Total de tiros
editor-turn-single = um tiro
editor-turn-until-miss = tiros até errar
editor-turn-second = mais um se acertar
editor-turn-salvo = uma salva
editor-turn = Em cada vez
editor-shots-each = um por navio
editor-shots = Tiros por salva
editor-last-turn-no = não
editor-last-turn-yes = sim, para empatar
editor-last-turn = Última chance
editor-cell-index = um número, só no modo texto
editor-cell-letters = letra e número
editor-cell-xy = x e y
editor-cell = Cada casa é
editor-lettered-rows = nas linhas
editor-lettered-columns = nas colunas
editor-latin = latino
editor-latin-without-i = latino sem I
editor-cyrillic = cirílico
editor-greek = grego
editor-lettered = As letras ficam
editor-alphabet = Alfabeto

advice-shot-estimated = { $cell } (estimativa: { $chance })
advice-shot-rough = { $cell } (cerca de { $chance })
advice-all-sunk = Todos os navios afundaram.
advice-best-shot = Melhor tiro: { $shot }.
advice-best-salvo = Melhor salva: { $shots }.
advice-one-layout = Cálculo exato: só há 1 disposição possível.
advice-layouts = Cálculo exato. Disposições possíveis: { $layouts }.
advice-sampled =
    { $points ->
        [one] Estimativa por amostra das disposições, com margem de erro de { $points } ponto.
       *[other] Estimativa por amostra das disposições, com margem de erro de { $points } pontos.
    }
advice-rough =
    { $points ->
        [one] Estimativa grosseira: o erro numa casa pode chegar a { $points } ponto.
       *[other] Estimativa grosseira: o erro numa casa pode chegar a { $points } pontos.
    }
advice-very-rough = Estimativa grosseira, que pode errar muito: a busca achou poucas frotas possíveis, se é que há alguma.
advice-played-out = { $likeliest } é mais provável ({ $chance }), mas, jogando cada disposição até o fim, { $best } leva a menos tiros na água.
advice-value = { $likeliest } é mais provável ({ $chance }), mas { $best } deve render mais valor com os torpedos que restam.
advice-searches-first = { $likeliest } é mais provável ({ $chance }), mas o navio atingido pode esperar, e { $best } talvez ache outro antes.
advice-seeks-shortest =
    { $size ->
        [one] { $likeliest } é mais provável ({ $chance }), mas { $best } ajuda mais a achar um navio de { $size } casa, o mais demorado de encontrar.
       *[other] { $likeliest } é mais provável ({ $chance }), mas { $best } ajuda mais a achar um navio de { $size } casas, o mais demorado de encontrar.
    }
advice-leaves-less = { $likeliest } é mais provável ({ $chance }), mas { $best } deixa menos para procurar, acertando ou não.
afloat-none = Não resta nenhum.
afloat = Restam: { $ships }.
afloat-or-sunk = Flutuando ou afundados: { $ships }.
afloat-by-length = Restam, por tamanho: { $sizes }.
impossible = nenhuma frota daria essas respostas
impossible-at = nenhuma frota daria essas respostas: confira { $cells }
impossible-at-many = nenhuma frota daria essas respostas: confira { $cells } e mais { $more }
impossible-unplaced = { $cause }. Um navio dado como afundado só pelo nome fica todo em casas marcadas como acerto, e não como afundado

daily-first-counts = Só a primeira tentativa conta. Pedir dica, desfazer ou desistir gasta a tentativa do dia.
daily-had-help = A sua primeira tentativa teve ajuda, por isso este dia fica sem resultado. As próximas são treino.
daily-late = Esta caçada não começou no próprio dia, por isso não conta para a sequência. As próximas tentativas são treino.
daily-is-result = Este é o resultado da sua primeira tentativa. As outras são treino.
daily-legend = Cada marca é um tiro: { $sound } boa escolha, { $fair } razoável, { $mistake } erro. Elas não revelam nenhum navio.
daily-share-title = Batalha Naval do dia { $date }
daily-share-sank =
    { $shots ->
        [one] Afundei a frota com { $shots } tiro e desperdicei cerca de { $wasted }.
       *[other] Afundei a frota com { $shots } tiros e desperdicei cerca de { $wasted }.
    }
daily-share-gave-up =
    { $shots ->
        [0] Desisti depois de { $shots } tiros e desperdicei cerca de { $wasted }.
        [one] Desisti depois de { $shots } tiro e desperdicei cerca de { $wasted }.
       *[other] Desisti depois de { $shots } tiros e desperdicei cerca de { $wasted }.
    }
daily-streak =
    { $days ->
        [one] Sequência: { $days } dia.
       *[other] Sequência: { $days } dias.
    }
daily-no-streak = Você ainda não tem uma sequência. Afunde a frota para começar uma.
daily-streak-at-stake =
    { $days ->
        [one] A sua sequência é de { $days } dia. Afunde a frota para mantê-la.
       *[other] A sua sequência é de { $days } dias. Afunde a frota para mantê-la.
    }
count-shots =
    { $shots ->
        [0] { $shots } tiros
        [one] { $shots } tiro
       *[other] { $shots } tiros
    }
daily-still-hunting = ainda na caçada
daily-gave-up = desistiu
daily-assisted = teve ajuda
daily-everyone = Primeira tentativa de todos
column-player = Jogador
column-result = Resultado
daily-try-practice = a caçada de { $date }, como treino
daily-try-assisted = a caçada de { $date }, que teve ajuda e não conta
daily-try-counts = a caçada de { $date }, a tentativa que conta

result-unfinished = O jogo não terminou.
result-called-off = O jogo foi cancelado.
result-hunt-won = Você afundou a frota!
result-hunt-lost = A frota escapou.
result-tie = Empate!
result-you-win = Você venceu!
result-you-win-on-time = Você venceu por tempo!
result-wins = { $name } venceu!
result-wins-on-time = { $name } venceu por tempo!
result-hunt-won-by = { $name } afundou a frota.
result-points-yours = { $points } para você
result-points-theirs = { $points } para { $name }
result-points = Pontos: { $points }.
result-assisted = O jogo teve ajuda, por isso não entra no ranking.
result-daily = A caçada do dia é igual para todos, por isso não entra no ranking.
result-bot = Um bot jogou, por isso o jogo não entra no ranking.
result-seeded = O jogo usou uma semente fixa, por isso não entra no ranking.
result-value-yours = { $value } por você
result-value-theirs = { $value } por { $name }
result-barely-begun = Mal tinha começado, por isso não conta para ninguém.
result-you-timed-out = Você perdeu por tempo.
result-timed-out = { $name } perdeu por tempo.
result-forfeit = { $name } falhou ou violou o protocolo, e perdeu o jogo.
result-you-resigned = Você desistiu.
result-resigned = { $name } desistiu.
result-no-torpedoes = Os torpedos acabaram.
result-by-value = Os torpedos acabaram. Valor afundado: { $first }, { $second }.
result-both-sank = As duas frotas afundaram na mesma rodada.
result-you-sank =
    { $shots ->
        [one] Você afundou toda a frota com { $shots } tiro e { $accuracy } de acertos.
       *[other] Você afundou toda a frota com { $shots } tiros e { $accuracy } de acertos.
    }
result-sank-yours =
    { $shots ->
        [one] { $name } afundou toda a sua frota com { $shots } tiro e { $accuracy } de acertos.
       *[other] { $name } afundou toda a sua frota com { $shots } tiros e { $accuracy } de acertos.
    }
result-sank =
    { $shots ->
        [one] { $name } afundou toda a frota com { $shots } tiro e { $accuracy } de acertos.
       *[other] { $name } afundou toda a frota com { $shots } tiros e { $accuracy } de acertos.
    }
result-you-fired =
    { $shots ->
        [0] Você deu { $shots } tiros, com { $accuracy } de acertos.
        [one] Você deu { $shots } tiro, com { $accuracy } de acertos.
       *[other] Você deu { $shots } tiros, com { $accuracy } de acertos.
    }
game-times = Início: { $started }. Fim: { $ended }.
game-started = Início: { $started }. Ainda não terminou.
score-level = Empate em { $score }
score-you-lead = Você lidera por { $score }
score-leads = { $name } lidera por { $score }
best-score =
    { $shots ->
        [one] Seu recorde: { $shots } tiro.
       *[other] Seu recorde: { $shots } tiros.
    }
best-score-none = Seu recorde: ainda nenhum.

standings-none = Ainda não há jogos terminados que contem para o ranking.
column-fewest-shots = Menos tiros
column-games = Jogos
column-accuracy = Pontaria
column-won = Vit.
column-tied = Emp.
column-lost = Der.
column-points = Pontos
column-against-computer = x Computador (V-E-D)
standings-head-to-head = Confronto direto
column-players = Jogadores
listed-unfinished = em andamento
listed-called-off = cancelado
listed-hunt-won = vitória
listed-hunt-lost = derrota
listed-won-on-time = { $winner } venceu por tempo
listed-won = { $winner } venceu
listed-tie = empate
listed-assisted = { $result }, com ajuda
column-started = Início
column-rules = Regras
column-shots = Tiros
imported =
    { $games ->
        [0] { $games } jogos importados, de { $people }.
        [one] { $games } jogo importado, de { $people }.
       *[other] { $games } jogos importados, de { $people }.
    }
imported-already =
    { $games ->
        [one] { $games } jogo já estava aqui.
       *[other] { $games } jogos já estavam aqui.
    }
column-rating = Índice

ships-several = { $count } x { $ship }
game-name = Batalha Naval

placing-status-by-name = { $name }, posicione a frota
placing-status = Posicione a frota
placing-awaits-answer = Esperando { $name } aceitar
placing-awaits = Esperando { $name }
placing-awaits-friend = Esperando um amigo
placing-across = { $ship } em { $cell }, na horizontal
placing-down = { $ship } em { $cell }, na vertical
placing-on = { $ship } em { $cells }
placing-not-placed = Falta colocar { $ship-definite }.
placing-lies-across = { $ship } ({ $measures }) está em { $cell }, na horizontal.
placing-lies-down = { $ship } ({ $measures }) está em { $cell }, na vertical.
placing-lies-on = { $ship } ({ $measures }) está em { $cells }.
placing-awaits-anyone = Esperando um adversário

second-player = Jogador 2
the-enemy = Inimigo
versus = { $first } x { $second }
assistance-warning-daily = A ajuda gasta a tentativa do dia: com ajuda, a primeira fica sem resultado, e as outras são treino.
assistance-warning = O jogo será marcado como "com ajuda": fica no seu histórico, mas não entra no ranking.
call-off-question = Cancelar este jogo? Ele mal começou, por isso não vai contar para ninguém.
resign-question-daily = Desistir e ver a frota? Isso gasta a tentativa do dia: as próximas são treino.
resign-question-by-name = { $name }: desistir e perder este jogo?
resign-question = Desistir e perder este jogo?
turn-shot = Tiro { $number }
turn-yours = Sua vez
turn-theirs = { $name } joga
turn-last = { $whose }: última chance de empatar
turn-salvo = { $whose }: salva de { $shots }
turn-earned = { $whose }: o acerto vale mais um tiro
mark-water = sem tiro
mark-empty = vazia com certeza
mark-miss = água
mark-hit = acerto
mark-sunk = afundado
answer-miss = água
answer-hit = acertou
answer-sank = afundou
answer-hit-ship = acertou { $ship-definite }
answer-sank-ship = afundou { $ship-definite }
answer-with-wreck = { $answer } ({ $first } a { $last })
answer-with-cells = { $answer } ({ $cells })
answer-sank-yours =
    { $ship-gender ->
        [f] afundou a sua { $ship-noun }
       *[m] afundou o seu { $ship-noun }
    }
answer-hit-yours =
    { $ship-gender ->
        [f] acertou a sua { $ship-noun }
       *[m] acertou o seu { $ship-noun }
    }
shot-answered = { $cell }: { $answer }
shots-yours = Você atirou em { $shots }
shots-theirs = { $name } atirou em { $shots }
salvo-all-missed = tudo na água
salvo-missed = { $misses } na água
salvo-yours =
    { $shots ->
        [one] Você deu { $shots } tiro: { $answers }
       *[other] Você deu { $shots } tiros: { $answers }
    }
salvo-theirs =
    { $shots ->
        [one] { $name } deu { $shots } tiro: { $answers }
       *[other] { $name } deu { $shots } tiros: { $answers }
    }
call-wreck = { $owner } perde { $ship-definite }, que ia de { $first } a { $last }
call-wreck-cells = { $owner } perde { $ship-definite }, que ocupava { $cells }
call-sinks = { $owner } perde { $ship-definite }
call-is-hit =
    { $ship-gender ->
        [f] { $owner } leva um tiro na { $ship-noun }
       *[m] { $owner } leva um tiro no { $ship-noun }
    }
call-aim = { $name } atira em { $cell }.
call-miss = Água!
call-hit = Acertou!
call-sunk = Afundou!
undone = Você desfez a última jogada.
news-first = { $name } atira primeiro.
news-none = Nenhum tiro foi dado.
news-choose-cell = Escolha uma casa nas águas inimigas.
news-choose-cells =
    { $due ->
        [one] Escolha { $due } casa nas águas inimigas.
       *[other] Escolha { $due } casas nas águas inimigas.
    }
round = Rodada { $round }, { $thrower }: { $shots }.
supplies-valued =
    { $torpedoes ->
        [0] { $torpedoes } torpedos, valor afundado { $value }
        [one] { $torpedoes } torpedo, valor afundado { $value }
       *[other] { $torpedoes } torpedos, valor afundado { $value }
    }
supplies =
    { $torpedoes ->
        [0] { $torpedoes } torpedos restantes
        [one] { $torpedoes } torpedo restante
       *[other] { $torpedoes } torpedos restantes
    }
stock-you = Você
stock-enemy = Inimigo
stock-valued =
    { $torpedoes ->
        [0] { $whose }: { $torpedoes } torpedos, valor { $value }
        [one] { $whose }: { $torpedoes } torpedo, valor { $value }
       *[other] { $whose }: { $torpedoes } torpedos, valor { $value }
    }
stock =
    { $torpedoes ->
        [0] { $whose }: restam { $torpedoes } torpedos
        [one] { $whose }: resta { $torpedoes } torpedo
       *[other] { $whose }: restam { $torpedoes } torpedos
    }
fleet-ships = Navios ({ $name }): { $ships }.
fleet-ship-sunk = { $ship } ({ $measures }) afundou
fleet-ship-afloat = { $ship } ({ $measures }) flutuando
fleet-ship-hit =
    { $hits ->
        [one] { $ship } ({ $measures }) flutuando, levou { $hits } tiro
       *[other] { $ship } ({ $measures }) flutuando, levou { $hits } tiros
    }
your-fleet = Sua frota
fleet-of = Frota: { $name }
waters-of = Águas: { $name }
rules-of = Regras da variante { $rules }
verdict-won = Vitória
verdict-tied = Empate
verdict-lost = Derrota

leave-call-off = Cancelar o jogo
leave-seat = Deixar o seu lugar
leave-seat-question = Deixar o seu lugar? O jogo continua aberto para outra pessoa.
leave-game-question = Cancelar este jogo?
leave-rematch-question = Cancelar esta revanche? A contagem de vitórias fica para a próxima.
leave-both-question = Cancelar este jogo para os dois? O link deixará de funcionar.
pace-days =
    { $days ->
        [one] { $days } dia por jogada
       *[other] { $days } dias por jogada
    }
pace-hours =
    { $hours ->
        [one] { $hours } hora por jogada
       *[other] { $hours } horas por jogada
    }
pace-minutes =
    { $minutes ->
        [one] { $minutes } minuto por jogada
       *[other] { $minutes } minutos por jogada
    }
pace-seconds =
    { $seconds ->
        [one] { $seconds } segundo por jogada
       *[other] { $seconds } segundos por jogada
    }
pace-usual = o ritmo habitual do site
pace-minute-summary = um jogo rápido
pace-usual-summary = de uma só vez
pace-days-summary = volte quando quiser
count-hours =
    { $hours ->
        [one] { $hours } hora
       *[other] { $hours } horas
    }
count-days =
    { $days ->
        [one] { $days } dia
       *[other] { $days } dias
    }
clock-yours = Seu tempo
clock-theirs = Tempo de { $name }
clock-you-are-out = O seu tempo acabou. Enquanto você não jogar, { $opponent } pode encerrar o jogo.
clock-they-are-out = O tempo de { $opponent } acabou. Você também pode esperar mais.
clock-brief-you-are-out = seu tempo acabou
clock-brief-they-are-out = rival sem tempo
count-minutes =
    { $minutes ->
        [one] { $minutes } minuto
       *[other] { $minutes } minutos
    }
clock-brief-yours = você tem cerca de { $left }
clock-brief-theirs = rival tem cerca de { $left }
vacancy-declined = { $who } recusou; o link está livre
vacancy-out-of-time = { $who } ficou sem tempo; o link está livre
vacancy-left = { $who } saiu; o link está livre
send-this-link = Envie este link a um amigo: { $link }
presence-invited = { $name } recebeu o convite.
presence-here = { $name } está aqui.
presence-away = { $name } está ausente.
notice-rematch = { $name } propõe uma revanche.
notice-left = { $who } saiu. O link serve para outro amigo.
notice-declined = { $who } recusou. O link serve para outro amigo.
notice-seat-free = O lugar de { $who } está livre. O link serve para outro amigo.
farewell-called-off = { $who } cancelou o jogo.
farewell-expired = O jogo de { $who } não começou a tempo e expirou.
farewell-withdrew = { $who } desistiu da revanche.
farewell-declined = { $who } recusou a revanche.
farewell-out-of-time = A revanche foi cancelada: o tempo de { $who } acabou.
lost-invitation-expired = O seu convite para um jogo ({ $rules }) expirou, porque o jogo não começou a tempo.
lost-invitation = O seu convite para um jogo ({ $rules }) foi cancelado antes do início.
lost-game-out-of-time = O seu jogo ({ $rules }) com { $name } foi cancelado: o seu tempo acabou antes do primeiro tiro, e você perdeu o lugar.
lost-game-expired = O seu jogo ({ $rules }) com { $name } expirou, porque não começou a tempo.
lost-game-declined = O seu jogo ({ $rules }) com { $name } foi cancelado: a revanche foi recusada.
lost-game-called-off = O seu jogo ({ $rules }) com { $name } foi cancelado antes de começar.
unseated-out-of-time = O seu tempo acabou antes do primeiro tiro, por isso você perdeu o lugar.
unseated-declined = Você recusou este jogo.
unseated-left = Você saiu deste jogo.
farewell-away = A busca por um adversário parou enquanto { $who } estava ausente. Comece outra.

measures-long =
    { $size ->
        [one] { $size } casa
       *[other] { $size } casas
    }
measures-worth = vale { $value }
measures-shaped =
    { $size ->
        [one] { $size } casa, { $shape }
       *[other] { $size } casas, { $shape }
    }
measures-shots =
    { $shots ->
        [one] { $shots } tiro
       *[other] { $shots } tiros
    }
shape-any = forma livre
shape-corner = em ângulo
shape-v = em V
shape-square = em quadrado
shape-l = em L
shape-zigzag = em zigue-zague
shape-short-t = em T curto
shape-t = em T
shape-cross = em cruz
shape-like = com a forma de { $cells }
trait-torpedoes =
    { $torpedoes ->
        [one] { $torpedoes } torpedo
       *[other] { $torpedoes } torpedos
    }
trait-alone = caçada solo à frota oculta
trait-corners = só os cantos encostam
trait-apart = sem encostar
trait-second-shot = acerto vale um segundo tiro
trait-until-miss = atire até errar
trait-fixed-salvo = salvas de { $shots }
trait-salvo = um tiro por navio
trait-ship-shots = cada navio tem seus tiros
trait-shapes = navios com formas
trait-silent = afunda sem aviso
trait-named = acerto diz o navio
trait-wrecks = afundados à vista
trait-last-turn = última chance
trait-single = um tiro por vez
rules-summary =
    { $ships ->
        [one] { $rows }x{ $columns }, { $ships } navio: { $traits }
       *[other] { $rows }x{ $columns }, { $ships } navios: { $traits }
    }
rules-also-pigeon = Este também é o jogo 10x10 do Sea Battle do GamePigeon.
rules-pigeon = Este é o jogo { $side }x{ $side } do Sea Battle do GamePigeon, cujo 10x10 é a variante russa.
rules-board-alone = Há uma frota escondida num tabuleiro de { $rows } { $rows ->
        [one] linha
       *[other] linhas
    } e { $columns } { $columns ->
        [one] coluna
       *[other] colunas
    }.
rules-board = Cada jogador esconde uma frota num tabuleiro de { $rows } { $rows ->
        [one] linha
       *[other] linhas
    } e { $columns } { $columns ->
        [one] coluna
       *[other] colunas
    }.
rules-may-touch = Os navios ficam na horizontal ou na vertical e podem encostar uns nos outros.
rules-corners = Os navios ficam na horizontal ou na vertical e podem encostar pelos cantos, mas não pelos lados.
rules-apart = Os navios ficam na horizontal ou na vertical e nunca se tocam, nem pelos cantos.
rules-shapes-may-touch = Os navios podem ser girados e espelhados, e podem encostar uns nos outros.
rules-shapes-corners = Os navios podem ser girados e espelhados. Podem encostar pelos cantos, mas não pelos lados.
rules-shapes-apart = Os navios podem ser girados e espelhados. Nunca se tocam, nem pelos cantos.
rules-any-shape = Um navio de forma livre pode ser reto ou dobrado, desde que as suas casas se unam pelos lados.
rules-no-totals = Muita gente responde a uma salva só com os totais. Aqui não se joga assim: cada tiro tem a sua resposta.
rules-wrecks = Um navio afundado aparece no lugar onde estava.
rules-fleet = A frota: { $ships }.
rules-lettered-columns = As colunas têm as letras { $letters }.
rules-lettered-rows = As linhas têm as letras { $letters }.
rules-turn-alone = Atire numa casa de cada vez.
rules-turn-single = Cada um dá um tiro na sua vez.
rules-turn-second = Cada um atira na sua vez. Quem acerta ganha um segundo tiro, mas nunca um terceiro.
rules-turn-until-miss = Cada um atira na sua vez e continua até errar.
rules-turn-fixed-salvo =
    { $shots ->
        [one] Cada um dispara uma salva na sua vez: { $shots } tiro, escolhido antes de disparar.
       *[other] Cada um dispara uma salva na sua vez: { $shots } tiros, todos escolhidos antes de disparar.
    }
rules-turn-salvo = Cada um dispara uma salva na sua vez: um tiro por navio que ainda tem, todos escolhidos antes de disparar.
rules-turn-ship-shots = Cada um dispara uma salva na sua vez: os tiros de todos os navios que ainda tem, todos escolhidos antes de disparar.
rules-named-when-sunk = Só se sabe qual navio foi atingido quando ele afunda.
rules-named-when-hit = Cada acerto revela qual navio foi atingido.
rules-named-never = Todo acerto recebe a mesma resposta: nunca se avisa que um navio afundou.
rules-named-never-salvo = Todo acerto recebe a mesma resposta: nunca se avisa que um navio afundou, e só uma salva menor o denuncia.
rules-win-hunt-limited =
    { $torpedoes ->
        [one] Afunde todos os navios com no máximo { $torpedoes } torpedo.
       *[other] Afunde todos os navios com no máximo { $torpedoes } torpedos.
    }
rules-win-hunt = Afunde todos os navios com o mínimo de tiros que puder.
rules-win-by-value =
    { $torpedoes ->
        [one] Cada jogador tem { $torpedoes } torpedo. Vence quem afundar a frota toda; se ninguém conseguir, vence quem afundar o maior valor, e valores iguais empatam.
       *[other] Cada jogador tem { $torpedoes } torpedos. Vence quem afundar a frota toda; se ninguém conseguir, vence quem afundar o maior valor, e valores iguais empatam.
    }
rules-win = Vence quem afundar primeiro a frota do outro.
rules-last-turn = Se quem começou afundar a frota, o outro tem uma última jogada, e empata se fizer o mesmo.
rules-points-with-ties = A vitória vale 2 pontos, e o empate, 1.
rules-points = A vitória vale 2 pontos.
level-random-summary = atira ao acaso
level-easy-summary = procura ao acaso e atira em volta dos acertos
level-normal-summary = procura com um padrão e segue a linha de acertos
level-hard-summary = avalia cada lugar onde seus navios podem estar
level-master-summary = estuda você: esconde bem e aprende seus hábitos
labels-rules = conforme as regras
labels-letters = letra e número, como B7
labels-xy = x e y, como (7, 2)
labels-index = um número, como 16

situation-named-hit =
    { $ship-gender ->
        [f] { $cell } na { $ship-noun }
       *[m] { $cell } no { $ship-noun }
    }
situation-no-hits = Não há acertos para seguir.
situation-hits = Acertos para seguir: { $hits }.
situation-yours = Você deu { $shots } { $shots ->
        [0] tiros
        [one] tiro
       *[other] tiros
    } e afundou { $sunk } de { $ships } { $ships ->
        [one] navio
       *[other] navios
    }.
situation-theirs = { $name } deu { $shots } { $shots ->
        [0] tiros
        [one] tiro
       *[other] tiros
    } e afundou { $sunk } de { $ships } { $ships ->
        [one] navio
       *[other] navios
    }.
situation-yours-silent = Seus tiros: { $shots }. Seus acertos: { $hits } de { $cells }.
situation-theirs-silent = Tiros de { $name }: { $shots }. Acertos: { $hits } de { $cells }.
situation-left = Falta afundar: { $ships }.
situation-assisted = O jogo teve ajuda.
situation-chance = { $cell } com { $chance }
situation-likeliest = Mais prováveis: { $cells }.

already-fired-at = Essa casa já levou um tiro.
known-empty = Não pode haver navio aí, pois encostaria em outro.
salvo-is-full = A salva está completa. Dispare, ou escolha uma das casas dela para retirá-la.

listed-awaits-friend = esperando um amigo
listed-place = posicione a frota
listed-rematch = revanche proposta
listed-challenged = desafio recebido
listed-not-started = não começou
listed-awaits-answer = esperando resposta
listed-awaits-fleet = esperando a frota rival
listed-your-turn = sua vez
listed-their-turn = vez do rival
listed-awaits-anyone = esperando um adversário

guest = Visitante

first-player = Jogador

anyone-seeker = 1 jogador espera um jogo ({ $rules }), com { $pace }
anyone-terms = Este jogo conta para o seu índice de força. Nada impede alguém de usar um consultor, por isso os índices dependem da confiança.
anyone-nobody-yet = Ainda não apareceu ninguém. Você pode esperar mais ou jogar com o computador, o que não conta para o índice.
anyone-ratings = Índices de força: { $ratings }. Os provisórios têm o sinal "?".
say-hello = Olá!
say-good-luck = Boa sorte!
say-good-shot = Belo tiro!
say-thanks = Agradeço!
say-good-game = Bom jogo!
said = { $name }: { $words }
