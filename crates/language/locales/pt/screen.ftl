screen-adviser-title = Consultor · { $rules }
do-miss = água
do-hit = acerto
do-sunk = afundou
do-erase = apagar
do-undo = desfazer
do-clear = limpar
do-rules = regras
do-home = menu
screen-adviser-status = Mova com as setas. Um clique ou Enter alterna água, acerto e afundado.

screen-advice = Sugestão
screen-their-waters = Águas do rival · { $cell }
screen-counting = Calculando...
screen-salvo-size = + e - mudam a salva de { $shots }.
screen-unplaced = Afundou, mas não se sabe onde:

screen-failed = Isso falhou
screen-stopped = O jogo parou
screen-not-saved = Não guardado
screen-play-on = Você pode continuar. O jogo tenta guardar de novo a cada tiro e ao sair.
screen-too-small = A janela é pequena demais: { $width }x{ $height }, e o jogo precisa de { $least_width }x{ $least_height }. Aumente-a para continuar, ou saia com Ctrl-C. Nada se perde.

screen-aim-first = mire antes: use as setas ou digite uma casa
screen-picked =
    { $cells ->
        [0] { $cells } marcadas
        [one] { $cells } marcada
       *[other] { $cells } marcadas
    }
screen-aiming = mira em { $cell }
screen-known-empty = não pode haver navio aí

screen-daily-next = Tecle d para ver os resultados do dia.
screen-practice = treino
screen-assisted = com ajuda
screen-seeded = com semente, não conta
do-the-days-results = resultados do dia
do-review = análise
do-join-the-rematch = aceitar revanche
do-rematch = revanche
do-ships-and-rounds = navios e rodadas
do-ships = navios
do-aim = mira
do-fire = fogo
do-pick = marcar
do-hint = dica
do-resign = desistir
screen-sending = O seu tiro está a caminho…
screen-ask-resign = Desistir?
screen-ask-undo = Desfazer a sua última jogada?
screen-ask-hint = Ver uma dica: as chances de cada casa?

screen-afloat =
    { $afloat ->
        [0] Restam { $afloat } de { $ships }:
        [one] Resta { $afloat } de { $ships }:
       *[other] Restam { $afloat } de { $ships }:
    }

screen-estimate = as chances são estimadas
screen-aims-here = { $name } mira aqui
screen-first-shot = Mire com as setas e tecle Enter.
screen-log = Tiros

screen-odds-in-tenths = O dígito é a chance de navio, em décimos.
screen-odds-none = zero
screen-odds-certain = certeza

screen-daily-title = A caçada do dia { $date }
do-practise = treinar
do-continue = continuar
do-start = começar
do-scroll = rolar
do-back = voltar
screen-daily-ready = Uma frota oculta, igual para todos. Vamos lá, { $name }?

do-choose = escolher
screen-history-game = Jogo { $id }: { $about }, { $result }
screen-no-games = Ainda não há jogos.
screen-latest-games = Os últimos jogos

keyboard-enter = Enter
keyboard-escape = Esc
keyboard-tab = Tab
keyboard-space = Espaço
do-yes = sim
do-no = não

choice-by-link = { $rules }, contra quem abrir o link
choice-alone = { $rules }, como { $name }
choice-against = { $rules }, contra { $name }
choice-computer = { $rules }, contra o computador ({ $level })
choice-two-people = { $rules }, { $first } contra { $second }

menu-continue = Continuar
menu-play = Jogar
menu-new-game = Novo jogo
menu-new-game-about = escolha as regras, o adversário e os nomes
menu-daily = Caçada do dia
menu-daily-about = uma frota por dia, igual para todos
menu-standings = Ranking
menu-standings-about = vitórias, pontos e recordes
menu-history = Histórico
menu-history-about = analise um jogo anterior
menu-progress = Progresso
menu-progress-about = veja se já desperdiça menos tiros
menu-adviser = Consultor
menu-adviser-about = o melhor tiro num tabuleiro de verdade
menu-player = Jogador
menu-labels = Notação
menu-language = Idioma
menu-help = Ajuda
menu-quit = Sair
do-open = abrir
do-new-game = novo jogo
do-daily = caçada
do-adviser = consultor
do-help = ajuda
do-quit = sair
menu-playing-as = Jogando como { $name }
menu-status = battleship serve --share: amigo por link  ·  battleship --plain: modo texto

do-language = idioma
do-use-it = usar

new-game-rules = Regras
new-game-friend = amigo
new-game-friend-about = por link, ou um membro pelo nome
new-game-person = pessoa
new-game-person-about = um amigo neste teclado
new-game-opponent = Adversário
new-game-pace = Ritmo
new-game-challenge = Nome, ou nada para criar link
new-game-first = Jogador 1
new-game-second = Jogador 2
do-next = seguir
do-edit-rules = mudar regras
do-forget = apagar
new-game-forget = Apagar { $name }? Os jogos ficam.

site-asking = Consultando o site…
site-nothing-under-way = Nenhum jogo em andamento. Tecle n para convidar um amigo.
do-accept = aceitar
do-play = jogar
do-decline = recusar
do-history = histórico
do-standings = ranking
do-progress = progresso
do-add-a-device = novo aparelho
site-add-device = Novo aparelho
site-one-waiting = Um amigo está à sua espera.
site-several-waiting =
    { $games ->
        [one] Há amigos à sua espera em { $games } jogo.
       *[other] Há amigos à sua espera em { $games } jogos.
    }
site-your-games = Seus jogos
do-play-anyone = procurar rival

do-who-plays = quem joga
who-title = Quem vai jogar?
do-thats-me = sou eu
who-status = Jogos, sequências e progresso ficam guardados neste nome.
who-name = Seu nome
who-members = Já jogaram aqui

do-copy-link = copiar link
screen-placing-title = { $rules } · { $name } posiciona a frota
do-show-my-fleet = ver minha frota
do-change-my-fleet = mudar a frota
do-leave = sair
do-move = mover
do-turn = girar
do-mirror = espelhar
do-bend = dobrar
do-drop = pôr
do-put-back = devolver
do-ready = pronto
do-ship = navio
do-lift = pegar
do-shuffle = sortear
do-last = última
screen-copied = Copiado, se o terminal permitir. O link também aparece quando você sair.
screen-placing-with-last = Enter aceita esta frota. Ou arraste os navios, ou tecle u para usar a última.
screen-placing = Enter aceita esta frota. Ou arraste os navios; o botão direito gira.
screen-shaped =
    { $size ->
        [one] { $size } casa
       *[other] { $size } casas
    }
do-play-computer = contra o computador

screen-ships = Navios
screen-hand-over = Passe o teclado para { $name }.
screen-look-away = { $name }, não olhe.
screen-secret = As frotas são secretas

do-call-off = cancelar o jogo
do-claim = vencer por tempo
do-free-their-seat = liberar o lugar

screen-progress-title = Progresso · { $name }
do-other-rules = outras regras
screen-measuring-games = Analisando os últimos jogos...
screen-lately = Recentes

screen-the-game = O jogo
screen-review = Análise
do-step = tiro
do-costly = piores
do-try-again = repetir
do-odds = chances
do-fleet = frota
do-list = lista
do-sums = somas
do-side = lado
screen-measuring = Medindo cada tiro: { $percent }%
screen-nothing-wasted = Nenhum tiro foi desperdiçado.
screen-costliest = Piores tiros: { $shots }.
screen-rough = Números aproximados: m explica.

screen-retry-title = Tente de novo · { $number } de { $count }
do-try = tentar
do-show-me = mostrar
do-done = fim
screen-retry = Tente de novo

screen-key = Legenda
screen-at-the-end = No final
screen-review-next = Tecle t para tentar de novo os piores tiros, ou → para ver tiro a tiro.
screen-step = { $shot } de { $shots }

screen-unplayable = ainda não é possível jogar com estas regras: o motivo está acima
screen-rules-saved = Guardado. Para jogar: battleship --rules { $file }
screen-own-rules = Suas regras
do-use-them = usar
do-cancel = cancelar
do-change = mudar
do-save-as-a-file = guardar arquivo
do-draw = desenhar
do-ship-or-water = navio ou água
do-stop-drawing = pronto
screen-fitting = Tentando encaixar a frota...

screen-rules-name = Nome
screen-rules-change = Mudar
screen-rules-in-words = As regras

keyboard-type = Digite
do-a-name = um nome

screen-help =
    Encontre e afunde a frota oculta antes que afundem a sua.

    As teclas disponíveis estão sempre na última linha, e você pode clicar nelas. Durante o jogo, ? explica as regras.

    Cada tiro é guardado na hora. Saia quando quiser e continue pelo menu inicial. Ctrl-C fecha o jogo a qualquer momento.

    Depois do jogo, a análise diz que tiros foram desperdiçados e por quê, e deixa você tentar de novo os piores.

    battleship --plain   modo texto
    battleship --speech  modo texto para leitores de tela
    battleship serve     com um amigo por link; com --share, pela internet
    battleship odds      sugestões para um tabuleiro de verdade
    battleship --help    todo o resto
screen-how-to-aim = Mire com as setas, com um clique ou digitando uma casa, como { $example }. Enter ou um segundo clique atira.
screen-ships-and-rounds = Navios e rodadas
screen-legend = { $marks }. O último tiro fica entre (parênteses).

screen-more = mais

do-say = dizer
screen-sayings = Dizer algo
do-unmute = ouvir rival
do-mute = silenciar
