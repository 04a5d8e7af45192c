pegs-links-rules = as do link
pegs-salvo = Tiros na sua salva
pegs-unplaced = Afundou, mas não se sabe onde
pegs-erase = Apagar
button-undo = Desfazer
pegs-clear = Limpar
pegs-copy-link = Copiar link
button-copied = Copiado
pegs-see-address = Veja o endereço
pegs-how-to-erase = Toque numa marca para removê-la. Toque de novo em Apagar para voltar a marcar.
pegs-how-to-mark = Toque uma vez para água, duas para acerto e três para navio afundado.
pegs-board = Águas do rival
pegs-counting = Calculando…
pegs-bad-link = Esse link não funciona aqui. { $cause }
page-adviser = Consultor
page-rules = Regras

square-water = sem tiro
square-last = último tiro
square-best = melhor
square-marked = marcada

square-empty = vazia com certeza, pois ali um navio encostaria em outro

roster-damage = { $size } { $size ->
        [one] casa
       *[other] casas
    }, { $hits } { $hits ->
        [0] atingidas
        [one] atingida
       *[other] atingidas
    }
roster-shaped-damage = { $shape }, { $hits } { $hits ->
        [0] casas atingidas
        [one] casa atingida
       *[other] casas atingidas
    }

button-call-off = Cancelar o jogo
button-resign = Desistir
button-show-odds = Ver as chances
battle-has-fired = { $name } atirou

battle-your-ships = Seus navios
battle-enemy-waters = Águas inimigas
battle-their-ships = Navios do rival
button-enlarge = Ampliar
button-shrink = Reduzir
battle-ships-of = Navios: { $name }

button-firing = Atirando…
button-fire-salvo = Fogo: { $chosen } de { $due }
button-fire-at = Fogo: { $cell }
button-fire = Fogo
button-hint = Dica

button-join-rematch = Aceitar a revanche
button-go-to-rematch = Ir para a revanche
button-rematch = Revanche
button-hunt-again = Caçar de novo
battle-called-off = Cancelado
button-review = Análise
button-decline-rematch = Recusar a revanche
button-record = Registro deste jogo

battle-log = Tiros

battle-salvo-keys = As setas miram, Enter escolhe e F dispara a salva.
battle-keys = As setas miram, e Enter atira.
battle-fleets = As frotas

button-claim = Vencer por tempo
button-free = Liberar o lugar
button-wait = Esperar mais
button-out-of-time = Tempo esgotado…

notify-waiting = { $name } está à sua espera.

button-new-game = Começar novo jogo
seat-retake = Voltar ao seu lugar
seat-accept = Aceitar e posicionar a frota
seat-invitation = { $name } convida você para jogar
seat-decline = Recusar
seat-rematch = { $name } propõe uma revanche
seat-challenge = { $name } desafia você
button-play-as = Jogar como { $name }
seat-somebody-elses = Jogo de outra pessoa
seat-whose = Este é o jogo { $pairing }.
seat-see-review = Ver como foi
seat-over-words = Este link era do jogo { $pairing }, que já terminou. Um link só dá lugar a quem o aceita primeiro.
seat-over = Esse jogo terminou
seat-owner-here = { $name } joga neste navegador.
seat-if-yours = Se um dos lugares é seu, escolha o seu nome no topo da página onde você joga e depois "Novo aparelho".
seat-taken = Os dois lugares estão ocupados
seat-under-way = O jogo { $pairing } já começou.
seat-off = Jogo cancelado
page-your-games = Seus jogos

room-sending-shot = O seu tiro está a caminho…
room-sending-resignation = Enviando a sua desistência…
room-sending = Enviando…
room-offers-rematch = propõe revanche
room-invited = tem convite
room-connected = online
room-away = ausente
room-connecting = Conectando…
room-title = Jogo
room-assisted = Com ajuda
room-shared = { $rules }, num só aparelho
room-practice = Treino: esta tentativa não conta
room-reconnecting = Reconectando…
room-blocked = O site responde, mas o jogo não consegue se conectar. Algo no caminho bloqueia os WebSockets: tente outra rede, ou peça a quem administra o site que verifique o proxy.

place-turn = Girar
place-mirror = Espelhar
place-bend = Dobrar
place-shuffle = Sortear
place-last = Última frota
place-change = Mudar a frota
place-ready = Pronto
place-secret = As frotas são secretas.
place-is-ready = A sua frota está pronta.
place-chosen = { $whereabouts }. Escolha uma casa vizinha para empurrar o navio, ou qualquer outra para levá-lo até lá.
place-by-mouse = Arraste um navio, ou escolha o navio e depois o novo lugar. R gira. As setas e Enter também funcionam.
place-key-mirror = M espelha o navio.
place-key-bend = B dobra o navio.
place-by-touch = Arraste um navio, ou toque nele e depois no novo lugar. Toque nele de novo para girar.
place-waiting = Esperando…
place-start = Começar
place-invite-note = Envie o link, ou mostre este código. Quem aceitar primeiro fica com o lugar. Ritmo: { $pace }.
place-invite = Convidar um amigo
place-invite-link = O link para o seu amigo
place-send-link = Envie este link a um amigo:
place-pace = Ritmo: { $pace }.

shared-show = Ver minha frota
shared-hand-over = Passe o aparelho para { $name }. { $other }, não olhe.
shared-over-to = É a sua vez, { $name }: mire e atire.

button-sound-off = Sem som
button-sound-on = Com som

page-unreachable = Sem acesso ao servidor.
page-broken = Houve um problema neste navegador.

page-language = Idioma
page-language-unavailable = Não foi possível carregar esse idioma. Tente de novo quando estiver online.

button-continue = Continuar
button-answer = Responder
button-play = Jogar
button-decide = Decidir

page-start-one = Comece um.
list-empty = Você ainda não tem jogos.
list-others = Os jogos daqui são de outros jogadores. { $name } não tem nenhum.
list-others-nameless = Os jogos daqui são de outros jogadores.
page-your-progress = Seu progresso

pager = Páginas
button-previous = Anterior
pager-of = Página { $page } de { $pages }
pager-page = Página { $page }
button-next = Seguinte

remove-question = { $action }? Não é possível voltar atrás.
button-remove = Remover
remove-unreadable = Remover o jogo ilegível { $id }
remove-game = Remover o jogo { $pairing } ({ $rules })
remove-damaged = Estes jogos guardados estão danificados. Ficam como estão até você removê-los.
remove-damaged-title = Jogos ilegíveis

standings-places = { $title }, posições { $first } a { $last }
standings-scoring = A vitória vale 2 pontos, e o empate, 1. Jogos com ajuda não contam.
standings-empty = Ainda não há jogos que contem.
page-standings = Ranking
standings-tables = Variantes, página { $page } de { $pages }

hunt-practise = Treinar
hunt-start = Começar a caçada
hunt-continue = Continuar a caçada
button-copy = Copiar
hunt-select = Selecione para copiar
hunt-counted = A tentativa que conta
hunt-review = Analisar a tentativa
hunt-playing-as = Você está jogando como { $name }.
hunt-change-player = Trocar de jogador
hunt-about = Uma frota oculta por dia, igual para todos.
hunt-title = A caçada do dia

lobby-unfinished = Em andamento
lobby-opponents = Escolha um nível ou um amigo
lobby-headline = Encontre a frota.
lobby-promise = Sem criar conta, sem esperar.
lobby-saved = Cada tiro fica guardado.
lobby-daily = Caçada de hoje
page-new-game = Novo jogo

form-nobody = Ninguém: criar um link
form-remote-friend = envie um link, ou desafie um membro pelo nome
form-pace = Ritmo
form-member = Desafiar um membro
form-challenge = Enviar o desafio
form-get-link = Criar link para um amigo
form-needs-server = Para jogar com um amigo em outro aparelho, é preciso um servidor. Num computador com o programa battleship, execute `battleship serve --share` e faça o convite pelo site que ele indicar.
form-their-name = Nome da pessoa
form-shared-friend = duas pessoas, passando o aparelho
form-play-shared = Jogar neste aparelho
form-friend = amigo
form-opponent = Adversário
form-change-rules = Mudar o tabuleiro, a frota ou as regras da variante { $rules }…
form-play-computer = Jogar com o computador
form-anyone = qualquer um
form-anyone-about = quem espera com as mesmas regras e ritmo; conta para o seu índice
form-play-anyone = Procurar rival

page-you = Você
page-waiting = { $games } à sua espera
page-games = Jogos
page-navigation = Site

you-name = Seu nome
you-playing-as = Jogando como { $name }.
you-not-you = Não é você?

you-remove-unused = Remover { $name }, que não tem jogos?
you-remove-from-browser = Remover { $name } deste navegador? Os jogos não se perdem, mas será preciso um link de acesso para voltar.
you-link-note = Abra-o no seu outro aparelho, ou use-o com battleship join. Funciona uma só vez, no prazo de um dia, e quem o abrir entra como { $name }.
you-scan = Ou leia o código
you-link = Seu link de acesso
you-other-device = Em outro telefone ou computador
you-add-device = Novo aparelho
you-saved = Guardado.
you-labels = Notação das casas
you-played-before = Já jogou aqui? No aparelho que usou, escolha o seu nome no topo e depois "Novo aparelho".
you-played-elsewhere = Jogou em outro aparelho? Em Jogos, escolha Backup lá e Restaurar aqui.
you-who = Quem é você?
you-title = Você é { $name }
you-somebody-else = Outra pessoa neste aparelho
you-somebody-else-about = Ela terá os próprios jogos e pontos, e { $name } pode voltar depois.
you-someone-new = Jogar como outra pessoa
you-new-name = Um novo nome para você
you-new-name-about = Todos os jogos e pontos de { $name } passam para o novo nome.
you-rename = Renomear

sign-in-earlier = { $name } ainda poderá voltar a usá-lo.
sign-in-about = Este link funciona uma só vez e permite entrar neste navegador como { $name }, com os seus jogos e pontos.
sign-in-continue = Continuar como { $name }

replay-key = Legenda
replay-afloat = Restam
replay-afloat-or-sunk = Flutuando ou afundados

trend-game =
    { $shots ->
        [one] { $share } de desperdício em { $shots } tiro
       *[other] { $share } de desperdício em { $shots } tiros
    }
trend-measuring = Analisando os seus últimos jogos…
trend-no-games = Este navegador ainda não tem jogos.

replay-choose = Escolha uma casa melhor
replay-show-me = Mostrar
replay-done = Fim
replay-try-again = Tente de novo: { $number } de { $count }

replay-measured = Medido até agora
replay-measuring = Medindo cada tiro…
replay-last-shot = tiro { $number }
replay-mistake = um erro
replay-try-costliest = Tentar de novo os piores tiros
replay-costliest = Piores tiros
replay-every-shot = Todos os tiros
replay-download = Baixar o registro

replay-board = O tabuleiro antes do tiro
replay-show-fleet = Mostrar a frota
replay-at-the-end = No final
replay-press-next = Use Seguinte para ver os tiros um a um.

page-missing = Não há nenhuma página neste endereço.
page-one-moment = Um momento
page-trying-again = Tentando de novo…
page-nothing-here = Nada por aqui

own-rules-full = Este navegador só guarda mais variantes se você apagar uma, mas pode jogar com esta agora.
own-rules-change = Mudar estas regras…
own-rules-forget = Apagar estas regras
own-rules-forget-question = Apagar { $name }? Os jogos ficam.
own-rules-forget-verb = Apagar
own-rules-save = Guardar arquivo
own-rules-use = Usar estas regras
own-rules-name = Nome
own-rules-drawing = Desenhe o navio
own-rules-square = Linha { $row }, coluna { $column }
own-rules-title = Suas regras
own-rules-in-words = As regras por extenso

own-rules-too-large = O arquivo é grande demais para ser de regras.
own-rules-other-name = Dê outro nome às regras.
own-rules-replace-question = Você já tem regras com o nome { $name }. Substituir?
own-rules-replace = Substituir
own-rules-not-opened = Não foi possível abrir { $file }. { $cause }
own-rules-open = Abrir arquivo de regras

copy-unreadable-item = não é possível ler { $key }
copy-storage-full = O armazenamento deste navegador está cheio ou bloqueado.
copy-stopped = Esta aba parou de guardar os jogos. Recarregue-a e tente de novo.

copy-not-a-backup = O arquivo não é um backup deste site. Escolha um que foi criado pelo botão Backup.
copy-damaged = O backup está danificado: { $cause }.
copy-is-records = O arquivo tem registros de jogos, e não é um backup. Use Importar para adicionar esses jogos.
copy-is-database = O arquivo é uma base de dados, como o backup do programa battleship, e este site não consegue lê-lo.
copy-garbled = está incompleto ou corrompido
copy-no-documents = falta uma lista de documentos
copy-bad-document = um documento está sem chave ou sem texto
copy-twice = { $key } aparece duas vezes
copy-too-new = O backup é de uma versão mais nova do jogo. Recarregue a página quando estiver online e tente de novo.
copy-no-version = falta a versão
copy-no-date = falta a data
copy-no-settings = faltam as configurações
copy-bad-setting = não é possível ler a configuração { $setting }

copy-contents = { $players } { $players ->
        [0] jogadores
        [one] jogador
       *[other] jogadores
    }, { $games } { $games ->
        [0] jogos
        [one] jogo
       *[other] jogos
    } e { $sets } { $sets ->
        [0] variantes
        [one] variante
       *[other] variantes
    }
copy-damaged-items =
    { $items ->
        [one] O arquivo também tem { $items } item danificado, que não pode ser restaurado.
       *[other] O arquivo também tem { $items } itens danificados, que não podem ser restaurados.
    }
copy-saved = Backup guardado em { $file }, com { $contents }.
copy-not-saved = O backup não foi guardado. { $cause }
copy-not-restored = Nada foi restaurado de { $file }. { $cause }
copy-restore-question = Restaurar o backup de { $time }? Ele tem { $contents }.
copy-restore = Restaurar
copy-replaces = Ele substitui tudo neste navegador, que tem { $contents }.
copy-save-first = Fazer antes um backup daqui
copy-replace = Substituir tudo
copy-restore-file = Restaurar…
copy-title = Proteja tudo, ou mude de aparelho
copy-about = Os jogos ficam só neste navegador. Um backup é um arquivo com todos os jogadores, jogos e variantes.
copy-private = Não o passe a ninguém: ele contém as frotas ocultas dos jogos em andamento.
copy-back-up = Backup

button-ok = OK

engine-missing = Não foi possível carregar o jogo.
engine-forbidden = Este jogo precisa de WebAssembly, que está desativado neste navegador.
engine-stopped = O jogo parou. Recarregue a página para continuar.

storage-unreadable = Não é possível ler parte do que este navegador guardou. Essa parte ficou como estava, e o resto está aqui.
engine-downloading = O jogo ainda está carregando…
copy-restored = O backup foi restaurado.

offline-ready = Pronto para jogar offline.
offline-not-ready = Ainda não é possível jogar offline.
offline-impossible = Este navegador não permite jogar offline neste endereço.

records-none = Ainda não há jogos terminados para exportar.
records-others = Para ver os jogos de outra pessoa, jogue com o nome dela.
records-is-backup = O arquivo é um backup. Use Restaurar para abri-lo.
records-not-imported = Nada foi importado de { $file }. { $cause }
records-export = Exportar
records-import = Importar…
records-title = Compartilhar jogos terminados
records-about = Exportar guarda só os jogos terminados, em registros que você pode dar a qualquer pessoa. Importar junta esses jogos aos daqui, e `battleship games import` faz o mesmo.

storage-back-up = Para ter uma cópia dos jogos desta aba, escolha Backup em Jogos.
storage-failing = Sem guardar: armazenamento cheio ou bloqueado
storage-failing-advice = Você pode continuar a jogar. Deixe esta aba aberta e libere espaço, e ela guardará tudo. Se fechar ou recarregar, perderá as jogadas não guardadas.
storage-paused = Em pausa: outra aba tem jogadas não guardadas
storage-paused-advice = O armazenamento deste navegador está cheio ou bloqueado. Continue na outra aba. Esta volta a funcionar quando a outra guardar as jogadas ou for fechada.
storage-conflict = Sem guardar: outra aba guardou outras jogadas
storage-conflict-advice = Os jogos guardados mudaram enquanto esta aba não conseguia guardar. Você pode continuar aqui, mas, se recarregar, os jogos guardados substituem as jogadas não guardadas desta aba.
storage-outdated = Sem guardar: recarregue para ter a nova versão
storage-outdated-advice = Uma versão mais nova do jogo foi aberta, por isso esta aba já não consegue guardar. Recarregue-a.
storage-cleared = Sem guardar: os jogos foram apagados
storage-cleared-advice = Os jogos guardados neste navegador foram removidos. Recarregue a página para começar do zero. Até lá, eles continuam nesta aba.
storage-saved = Os seus jogos ficam guardados neste navegador.
storage-label = Gravação

button-cancel = Cancelar

upload-unreadable = Não é possível ler o arquivo.
upload-not-unicode = O arquivo não é texto Unicode: grave-o em UTF-8.

link-qr = Código QR do link
link-selected = Selecionado
link-local = Este link só funciona neste computador. Pare o servidor e execute `battleship serve --lan` para a sua rede, ou `battleship serve --share` para a internet.

notify-stop = Parar de avisar
notify-start = Avisar quando for a minha vez
notify-blocked = Este navegador bloqueou as notificações

you-recovery = Link de recuperação
you-recovery-note = Guarde-o como se fosse uma senha. Ele permite entrar como { $name } em qualquer aparelho, quantas vezes quiser, mesmo que o endereço do site mude. Os links de recuperação anteriores deixaram de funcionar.
you-signed-out = Agora a sua sessão só está aberta neste aparelho.
you-sign-out-question = Encerrar a sessão nos seus outros aparelhos? Os seus links de acesso e o seu link de recuperação também deixarão de funcionar.
you-sign-out = Encerrar outras sessões
you-no-records = Você ainda não tem jogos terminados.
you-erase-type = Para confirmar, digite { $name }
you-data = Seus dados
you-download = Baixar meus jogos
you-erase = Apagar meus dados do site
you-erase-about = O seu nome, o seu índice de força e os seus jogos solo ou contra o computador são apagados para sempre. Os jogos em andamento contam como desistência. Os seus adversários ficam com os jogos deles, com um número no lugar do seu nome.
you-erase-now = Apagar de vez

sign-in-welcome = Você tem um convite para jogar aqui
sign-in-not-a-link = Isso não é um link de recuperação nem de acesso.
sign-in-paste = Cole o seu link de recuperação, mesmo que tenha um endereço antigo
sign-in-before = Já joguei aqui
sign-in-use = Entrar
sign-in-closed = Você não pode abrir isto

say-mute = Ocultar o que os adversários dizem
say-something = Dizer algo

anyone-looking = Procurando um adversário. Deixe esta página aberta e, enquanto isso, posicione a frota.

notify-install = Para receber avisos da sua vez, adicione este site à Tela de Início pelo menu Compartilhar e abra-o por lá.
notify-only-open = Este navegador só pode avisar enquanto o site estiver aberto numa aba.
notify-failed = Este navegador não conseguiu ativar as notificações.
