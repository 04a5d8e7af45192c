title-your-turn = Sua vez - Batalha Naval

adviser-help =
    Digite o que aconteceu na casa sugerida: água, acertou ou afundou, com o navio, se souber.
    Se atirou em outra casa, comece por ela, como em { $cell } água.
    Se esqueceu a ordem dos tiros, digite primeiro a palavra e depois todas as casas.
    desfazer, limpar, histórico, abrir ARQUIVO e guardar ARQUIVO agem sobre a posição, que fica guardada ao sair.
adviser-help-spoken = acertos, linha L e coluna C leem a posição, e tabuleiro mostra o mapa de chances.
adviser-help-salvo = salva N define quantos tiros você tem.
adviser-resumed = Você está retomando uma posição anterior: limpar começa um novo jogo.
adviser-prompt = O que aconteceu em { $cell }?
adviser-prompt-at-end = Digite limpar, desfazer, histórico ou sair:
adviser-which-answer = Digite água, acertou ou afundou, ou então ajuda.
adviser-no-shots = Ainda não há tiros.
adviser-which-file = Digite { $word } e o nome de um arquivo.
adviser-nothing-to-undo = Não há mais nada para desfazer: limpar começa de novo.
adviser-left-out = Por isso, essa resposta foi ignorada. Se não foi engano, uma resposta anterior era falsa.
adviser-noted = Anotado: { $line }.
adviser-which-size = Digite salva e um número de 1 a { $largest_salvo }.
adviser-replace = Esse arquivo já existe. Substituir?
adviser-saved = Guardado.
adviser-not-kept = esta posição não ficará guardada quando você sair

aim-number = Digite o número da casa que quer atacar, ou { $quit } para sair:
aim-xy = Aponte um torpedo: digite x (1-{ $columns }) e y (1-{ $rows }):
aim-guess = Digite o seu palpite (C [{ $column_range }] L [{ $row_range }]):
aim-column-first = Digite uma coluna ({ $column_range }) e uma linha ({ $row_range }) para atacar:
aim-row-first = Digite uma linha ({ $row_range }) e uma coluna ({ $column_range }) para atacar:
aim-number-again = Erro: digite uma posição válida (0 - { $last }), ou { $quit } para sair:

board-grid = Tabuleiro: { $name }
line-supplies = Você tem { $supplies }.

line-not-fired-at = Sem tiro: { $cells }.
line-undone =
    { $rounds ->
        [one] Você desfez { $rounds } rodada.
       *[other] Você desfez { $rounds } rodadas.
    }
line-supplies-of = { $name }: { $supplies }.
line-not-sunk = Não afundou: { $whereabouts }.
line-guesses = Palpites: { $guesses }. Pontaria: { $accuracy }.
line-game-heading = Jogo { $id }: { $rules }. { $pairing }.

line-spoken-start = Digite uma casa, como { $example }; ou acertos, última, situação ou ajuda.
line-seeded = Este jogo usa uma semente fixa, e é possível saber onde estão as frotas: fica no seu histórico, mas não entra no ranking.
line-turn = { $status }!
line-spoken-prompt = { $status }:
line-stopped = o outro lado parou de responder
line-not-your-turn = Não é a sua vez. Digite jogos para ver os seus outros jogos, ou ajuda.
line-repeated = Você já escolheu essa casa! { $cause }
line-format-error = Formato inválido. Digite de novo. { $cause }
line-or-help = { $cause } Ou digite ajuda.
line-dropped = As casas que você tinha escolhido foram descartadas.
line-go-on = { $warning } Continuar?
line-no-rounds = Ainda não houve nenhuma rodada.
line-salvo-empty = digite uma casa, ou várias
line-salvo-so-far = até agora, { $cells }
line-salvo = Tiro { $number } de { $due } ({ $so_far }).
line-marks = Digite uma casa, como { $example }. ~ é casa sem tiro, um espaço é tiro na água, O ou outra letra é acerto.
line-marks-apart = Digite uma casa, como { $example }. ~ é casa sem tiro, um espaço é tiro na água, O ou outra letra é acerto, e . é casa vazia com certeza, pois ali um navio encostaria em outro.
line-battle-help =
    navios, rodadas, regras     as frotas, os tiros até agora, as regras
    tabuleiro, situação         o tabuleiro, como está o jogo
    acertos, última             acertos para seguir, a última rodada
    linha L, coluna C           descreve as casas; minha linha L para as suas
    desistir, sair              perder o jogo, ou sair e continuar depois
line-assistance-help = dica, chances, desfazer     melhor tiro, mapa de chances, voltar uma rodada

line-how-to-quit = Para ir embora, digite sair.
line-yes-or-no = { $question } (s/n):
line-yes-or-no-help = Digite s para sim, e n ou Enter para não.
line-yes-or-no-again = Digite s ou n.

readout-which-row = Indique uma linha, de { $first } a { $last }.
readout-which-column = Indique uma coluna, de { $first } a { $last }.
readout-stretch = { $first } a { $last } { $content }
readout-row = Linha { $heading }: { $cells }.
readout-column = Coluna { $heading }: { $cells }.
readout-ship = { $ship } ({ $mark })

line-connected = A conexão voltou.
line-game-stopped = o jogo parou de responder
line-left = você saiu desse jogo

line-title-alone = Batalha Naval
line-title = Batalha Naval!
line-unfinished = Você tem um jogo em andamento ({ $game }): para continuar, use `battleship resume`.
line-resuming = Retomando o jogo ({ $rules }): { $players }.
line-daily-title = A caçada do dia { $date }, para { $name }
line-daily-again = Jogar de novo?
line-goodbye = Obrigado por jogar
line-playing = Variante { $rules } ({ $summary }).
line-first-help = Digite ajuda a qualquer momento. `battleship rules` lista as outras variantes.
line-modes =
    Digite 1 para jogar contra outra pessoa
    Digite 2 para jogar contra o computador
line-modes-help = Digite 1 para duas pessoas neste teclado, e 2 ou Enter para o computador. Digite idioma para mudar de idioma.
line-modes-prompt = Digite 3 para sair:
line-two-players = Modo escolhido: 2 jogadores
line-computer = Modo escolhido: contra o computador
line-modes-again = Erro! Digite um número de 1 a 3:
line-languages = Digite idioma e um destes: { $languages }.
line-level-prompt = Escolha um nível (Enter para { $level }):
line-level-help = Digite o número ou o nome de um nível.
line-usual-name = (Basta Enter para jogar como { $name }.)
line-name-prompt = Digite o nome do jogador { $number }:
line-name-help = Digite um nome de 1 a 24 caracteres.
line-stats = Estatísticas:
line-games-won = Vitórias ({ $name }): { $wins }
line-offer-review = Digite análise para ver a avaliação de cada tiro
line-offer-another = Digite 1 para jogar de novo
line-rematch-prompt = Digite 1 para aceitar a revanche, recusar, ou 2 para sair:
line-spoken-end-prompt = Digite análise, 1 para jogar de novo, ou 2 para sair:
line-end-prompt = Digite 2 para sair:
line-end-help = Digite análise, repetir, 1 ou 2. Para ir embora, digite sair.
line-offer-retry = Digite repetir para tentar de novo os piores tiros
line-invalid = Resposta inválida

line-private-prompt = { $name }, pressione Enter para ver a sua frota quando ninguém estiver olhando:
line-private-help = Pressione Enter.
line-placed = A frota de { $name } está posicionada.
line-waiting-help = Digite mudar para mover os navios, jogos para ver os seus outros jogos, ou abandonar para deixar o seu lugar.
line-terms = Variante { $rules }, com { $pace }.
line-offer-last = Digite última para usar a frota do seu último jogo.
line-accept-prompt = Pressione Enter para aceitar esta frota, ou digite ajuda para mudá-la:
line-last-fleet = Esta é a frota do seu último jogo.
line-shuffled = A frota toda foi sorteada de novo.
line-placing-help =
    colocar NAVIO CASA DIREÇÃO   DIREÇÃO é horizontal ou vertical
                                 exemplo: colocar { $ship } { $cell } vertical
    mover NAVIO CASA             CASA é a ponta de cima ou da esquerda
    girar NAVIO, remover NAVIO   basta o começo do nome
    sortear, sortear NAVIO       sorteia a posição da frota, ou de um navio
    última                       a frota do seu último jogo nestas regras
    lista, linha L, coluna C     descreve onde estão os navios
    Enter aceita a frota, e sair fecha o jogo.
line-shapes-help =
    Para um navio que não é reto:
    colocar NAVIO CASA CASA ...  exemplo: colocar { $ship } { $cells }
    mover NAVIO CASA             CASA é a primeira da linha de cima do navio
    espelhar NAVIO               troca a esquerda com a direita
    dobrar NAVIO                 tenta a próxima forma, se for de forma livre

line-unknown-command = "{ $word }" não é um comando aqui: digite ajuda para ver a lista
line-which-ship = indique só um destes navios: { $ships }
line-which-direction = um navio fica na horizontal ou na vertical

line-fuller-review = `battleship review` mostra as casas melhores e lista todos os tiros.
line-quarry = { $name } procurava: { $ships }.
line-chart = Tiros que ainda faltam ({ $key }, { $mark } um erro)

retry-nothing = Nenhum tiro desperdiçou tanto que valha a pena tentar de novo.
retry-help = Digite uma casa para saber se teria sido boa, ou Enter para ver a resposta e a próxima posição.
retry-done = Esse foi o último dos piores tiros.
retry-heading = O que { $name } via
retry-spoken-help = Digite linha ou coluna e a letra ou o número para ouvi-la, ou tabuleiro para ver tudo.
retry-salvo = Também na salva: { $cells }.
retry-prompt = Casa escolhida:

site-greeting = Você é { $whereabouts }.
site-prompt = Digite o número de um jogo, convidar ou ajuda:
site-no-games = Você ainda não tem jogos aqui.
site-unknown-command = isso não é o número de um jogo da lista nem um comando: digite ajuda
site-challenge-whom = diga quem, como em: desafiar Ana
site-help =
    NÚMERO, recusar NÚMERO       jogar ou analisar um jogo; recusar um desafio
    convidar, desafiar NOME      jogar com um amigo por link, ou com um membro
    qualquer                     jogar com quem espera nas mesmas regras e ritmo
    computador NÍVEL             jogar contra o computador
    dizer, silenciar             no jogo: enviar uma frase; ocultar as do rival
    regras NOME                  escolher as regras do próximo jogo
    ritmo minuto|habitual|dias   escolher o tempo de cada jogada nesse jogo
    jogos, ranking               esta lista, a qualquer hora; o ranking do site
    caçada, progresso            a caçada de hoje; a evolução dos seus tiros
    aparelho                     um link para entrar em outro aparelho
    idioma                       escolher o seu idioma
    sair                         ir embora. Os seus jogos esperam no site
site-not-a-challenge = esse jogo não é um desafio à espera da sua resposta
site-declined = Recusado.
site-which-rules = as variantes são { $rules }
site-next-rules = O próximo jogo será na variante { $rules }: { $summary }.
site-which-pace = os ritmos são minuto, habitual, dias
site-next-pace = O próximo jogo terá { $pace }.

site-claim-call-off = Digite encerrar para cancelar o jogo.
site-claim-win = Digite encerrar para ficar com a vitória.
site-free = Digite liberar para deixar livre o lugar do adversário.
site-type-computer = Digite computador para jogar com ele.

reviewing = Analisando: { $percent }%

odds-key = A chance de haver navio em cada casa. * melhor tiro, O acerto, - água.

site-say-how = Digite dizer e um número.
site-muted = As frases dos seus adversários estão ocultas.
site-unmuted = As frases dos seus adversários estão visíveis.
