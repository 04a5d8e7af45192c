typed-help = ajuda
typed-quit = sair
typed-yes = sim, s
typed-no = não, nao, n
typed-language = idioma, língua, lingua

typed-undo = desfazer
typed-hint = dica
typed-odds = chances, probabilidades
typed-resign = desistir
typed-hits = acertos
typed-last = última, ultima, último, ultimo, últimos, ultimos
typed-status = situação, situacao, estado
typed-board = tabuleiro
typed-rules = regras
typed-ships = navios
typed-rounds = rodadas, jogadas
typed-row = linha
typed-column = coluna
typed-my = minha, meu

typed-place = colocar, posicionar
typed-move = mover
typed-rotate = girar, rodar, virar
typed-remove = remover, tirar
typed-random = sortear, aleatório, aleatorio
typed-list = lista, listar
typed-across = horizontal
typed-down = vertical
typed-change = mudar, alterar
typed-leave = abandonar

typed-review = análise, analise, analisar
typed-retry = repetir

typed-games = jogos, partidas
typed-invite = convidar
typed-challenge = desafiar
typed-computer = computador
typed-decline = recusar
typed-pace = ritmo
typed-standings = ranking, classificação, classificacao
typed-daily = caçada, cacada, diária, diaria
typed-progress = progresso
typed-device = aparelho, dispositivo
typed-claim = encerrar, reivindicar
typed-free = liberar, libertar
typed-minute = minuto
typed-usual = habitual
typed-days = dias

typed-log = histórico, historico
typed-clear = limpar
typed-load = abrir, carregar
typed-save = guardar, salvar, gravar
typed-salvo = salva
