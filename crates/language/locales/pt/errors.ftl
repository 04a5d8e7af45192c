error-name-taken = o nome { $name } já está em uso: os nomes não se repetem, nem trocando maiúsculas e minúsculas
error-name-alike = esse nome é parecido demais com { $name }, que já está em uso: escolha outro
error-name-blank = esse nome é invisível: escolha um que tenha uma letra ou um símbolo

error-reserved-name = esse nome é o do computador: escolha outro
error-not-human = não é possível mudar o nome do computador, nem jogar por ele num navegador
error-too-many-players =
    { $most ->
        [one] este jogo é para no máximo { $most } jogador
       *[other] este jogo é para no máximo { $most } jogadores
    }
error-too-few-players =
    { $needed ->
        [one] este jogo precisa de exatamente { $needed } jogador para começar, e tem { $seated }
       *[other] este jogo precisa de exatamente { $needed } jogadores para começar, e tem { $seated }
    }
error-no-human = um jogo precisa de pelo menos 1 pessoa
error-same-player = os dois jogadores precisam de nomes diferentes
error-seat-taken = cada lugar é de 1 jogador, e outra pessoa já ocupou este
error-empty-seat = não há jogador nesse lugar
error-grids = cada jogador defende exatamente 1 tabuleiro, e este tem { $grids }
error-lone-fleet = quem joga sem adversário não tem frota
error-other-rules = a frota segue regras diferentes das do jogo
error-started = os jogadores e as frotas não mudam depois que o jogo começa
error-not-started = o jogo não começou
error-unfinished = o jogo { $id } não terminou, e as frotas ficam ocultas até o fim
error-id-taken = outro jogo já tem o id { $id }: apague a linha id do registro para importá-lo como novo
error-no-assistance = só é possível pedir dicas e desfazer contra o computador ou em jogos de um jogador
error-log-full =
    { $actions ->
        [one] depois de { $actions } ação, um jogo não permite mais pedir dicas nem desfazer
       *[other] depois de { $actions } ações, um jogo não permite mais pedir dicas nem desfazer
    }

error-rules-name-taken = já existem regras com o nome { $name }: dê outro nome às suas
error-no-ships = a frota não tem navios: adicione um
error-ship-too-long =
    { $size ->
        [one] um navio de { $size } casa não cabe neste tabuleiro: aumente o tabuleiro ou tire esse navio
       *[other] um navio de { $size } casas não cabe neste tabuleiro: aumente o tabuleiro ou tire esse navio
    }

error-on-line = linha { $line }: { $cause }
error-unknown-level = os níveis são { $levels }
error-name-empty = um nome precisa de pelo menos um caractere
error-name-too-long =
    { $most ->
        [one] um nome tem no máximo { $most } caractere, e este tem { $length }
       *[other] um nome tem no máximo { $most } caracteres, e este tem { $length }
    }
error-name-control = um nome não pode ter caracteres de controle, mudanças de direção da escrita nem bytes que não sejam texto
error-file-too-large = o arquivo passa do limite de 1 MiB
error-file-not-text = o arquivo não é de texto simples: grave-o em UTF-8
error-file-not-unicode = a linha { $line } do arquivo não é Unicode: grave-o em UTF-8
error-place-off-board =
    { $size ->
        [one] { $ship-definite } sairia do tabuleiro: ocupa { $size } casa
       *[other] { $ship-definite } sairia do tabuleiro: ocupa { $size } casas
    }
error-place-shape-off-board = { $ship-definite } sairia do tabuleiro
error-place-wrong-shape = { $ship-definite } não tem essa forma: indique { $size ->
        [one] { $size } casa
       *[other] as suas { $size } casas
    }
error-place-rigid = não é possível dobrar { $ship-definite }
error-place-overlaps = { $ship-definite } ficaria sobre { $other-definite }
error-place-touches =
    { $other-gender ->
        [f] { $ship-definite } encostaria na { $other-noun }: os navios não se tocam, nem pelos cantos
       *[m] { $ship-definite } encostaria no { $other-noun }: os navios não se tocam, nem pelos cantos
    }
error-place-alongside =
    { $other-gender ->
        [f] { $ship-definite } encostaria de lado na { $other-noun }: os navios só podem encostar pelos cantos
       *[m] { $ship-definite } encostaria de lado no { $other-noun }: os navios só podem encostar pelos cantos
    }
error-place-class-full = a frota só tem { $count } x { $ship }, já no tabuleiro: use mover ou remover
error-place-not-placed =
    { $ship-gender ->
        [f] { $ship-definite } não está no tabuleiro: coloque-a primeiro
       *[m] { $ship-definite } não está no tabuleiro: coloque-o primeiro
    }
error-place-no-such-ship = esse navio não existe: a frota tem { $ships }
error-place-no-room = não há espaço para { $ship-definite }: mova outro navio primeiro
error-place-no-layout = não foi possível encaixar a frota no tabuleiro
error-shot-off-board = { $cell } fica fora do tabuleiro, que tem { $rows } { $rows ->
        [one] linha
       *[other] linhas
    } e { $columns } { $columns ->
        [one] coluna
       *[other] colunas
    }
error-shot-doubled = { $cell } aparece duas vezes na salva
error-shot-unnamed = nestas regras, cada acerto diz qual é o navio
error-shot-named = nestas regras, só se diz qual é o navio quando ele afunda
error-shot-silent = nestas regras, nunca se diz qual é o navio
error-shot-wreck = um navio afundado ocupa a casa do tiro que o afundou e casas atingidas antes
error-game-over = o jogo terminou
error-out-of-turn = não é a sua vez
error-wrong-count =
    { $due ->
        [one] é preciso dar { $due } tiro, e não { $given }
       *[other] é preciso dar { $due } tiros, e não { $given }
    }
error-nothing-to-undo = você não tem nenhuma jogada para desfazer

error-not-a-board = isso não é um tabuleiro destas regras

error-not-a-date = isso não é uma data no formato 2027-01-31
error-no-such-game-id = esse jogo não existe
error-not-a-page = a página é um número inteiro, a partir de 1

error-rules-not-offered = essa variante não está disponível aqui
error-rules-illegal = não é possível jogar com essas regras: { $cause }

error-other-player = isso era para outro jogador, e quem está neste aparelho agora é { $name }, por isso nada mudou
error-no-player = isso era para outro jogador, e agora não há ninguém neste aparelho, por isso nada mudou

error-invalid-state = o site enviou uma posição que as próprias regras não permitem

error-nothing-here = não há nada neste endereço

cell-letter-latin = latino
cell-letter-greek = grego
cell-letter-cyrillic = cirílico
file-letters-for-rows =
    { $needed ->
        [one] letters deve ter de { $needed } a { $most } letras, para { $needed } linha, e não { $count }
       *[other] letters deve ter de { $needed } a { $most } letras, para { $needed } linhas, e não { $count }
    }
file-letters-for-columns =
    { $needed ->
        [one] letters deve ter de { $needed } a { $most } letras, para { $needed } coluna, e não { $count }
       *[other] letters deve ter de { $needed } a { $most } letras, para { $needed } colunas, e não { $count }
    }
file-not-a-letter = letters contém "{ $text }", que não é uma letra
file-letter-twice = letters contém { $text } duas vezes

cell-not-in-line = as pontas de { $text } não estão na mesma linha nem na mesma coluna
cell-alphabet-rows = o { $letter } de "{ $text }" é do alfabeto { $typed }, e as linhas deste tabuleiro usam o { $wanted }: { $range }
cell-alphabet-columns = o { $letter } de "{ $text }" é do alfabeto { $typed }, e as colunas deste tabuleiro usam o { $wanted }: { $range }
cell-off-index = { $text } fica fora do tabuleiro: as casas vão de 0 a { $last }
cell-off-x = { $text } fica fora do tabuleiro: x vai de 1 a { $last }
cell-off-y = { $text } fica fora do tabuleiro: y vai de 1 a { $last }
cell-off-rows = { $text } fica fora do tabuleiro: as linhas são { $range }
cell-off-columns = { $text } fica fora do tabuleiro: as colunas são { $range }
cell-empty = nada foi digitado: { $advice }
cell-unknown = "{ $text }" não é uma casa: { $advice }
cell-type-index = digite um número, como { $example }
cell-type-row-first = digite a letra da linha e o número da coluna, como { $example }
cell-type-column-first = digite a letra da coluna e o número da linha, como { $example }
cell-type-xy = digite x e y, como { $example }

board-too-many-rows =
    { $rows ->
        [one] o tabuleiro só tem { $rows } linha: --rules escolhe outro
       *[other] o tabuleiro só tem { $rows } linhas: --rules escolhe outro
    }
board-row-length =
    { $columns ->
        [one] cada linha tem { $columns } casa, e esta tem { $cells }: ~ é casa sem tiro, - água, x acerto e * navio afundado
       *[other] cada linha tem { $columns } casas, e esta tem { $cells }: ~ é casa sem tiro, - água, x acerto e * navio afundado
    }
board-too-few-rows =
    { $rows ->
        [one] o tabuleiro tem { $rows } linha, e este acaba depois de { $drawn }
       *[other] o tabuleiro tem { $rows } linhas, e este acaba depois de { $drawn }
    }
board-ambiguous-ring = a letra o é ambígua num tabuleiro sem x nem -: escreva - para água e x para acerto

cell-range = { $first } a { $last }
board-letters-columns = este tabuleiro tem letras nas colunas, e estas regras, nas linhas: use regras com lettered = "columns", ou tire os cabeçalhos
board-rows-from-zero = as linhas deste tabuleiro começam em 0, e as do jogo são { $rows }: corrija ou tire os cabeçalhos
board-letters-rows = estas regras põem as letras nas colunas, e não nas linhas
board-wrong-row = agora vem a linha { $expected }, e não { $heading }: as linhas do jogo são { $rows }, de cima para baixo
board-mixed-headings = as colunas deste tabuleiro começam em 1, e as linhas, em 0: corrija ou tire os cabeçalhos
board-wrong-columns = as colunas deste tabuleiro são { $headings }, e as do jogo vão de { $first } a { $last }: corrija ou tire os cabeçalhos

log-which-cells = diga quais são as casas, como em água A3 A5
log-one-shot-a-line = escreva um tiro por linha
log-miss-names-no-ship = um tiro na água não leva nome de navio
log-not-that-size =
    { $size ->
        [one] esse navio ocupa { $size } casa
       *[other] esse navio ocupa { $size } casas em linha
    }
log-no-such-shape = nenhum navio de tamanho { $size } tem essa forma
log-no-such-size =
    { $size ->
        [0] nenhum navio tem { $size } casas
        [one] nenhum navio tem { $size } casa
       *[other] nenhum navio tem { $size } casas
    }
log-which-ship = pode ser { $ship-definite } ou { $other-definite }: escreva mais letras do nome

log-not-a-line = "{ $text }" não é um tiro nem uma linha de tabuleiro: escreva uma casa e água, acertou ou afundou, como em { $example } água, ou desenhe com ~ - x e *
log-repeated = { $cell } já levou um tiro
log-miss-and-hit = { $cell } não pode ser água e acerto ao mesmo tempo
log-none-afloat =
    { $ship-gender ->
        [f] não resta nenhuma { $ship-noun }
       *[m] não resta nenhum { $ship-noun }
    }
log-all-sunk = todos os navios já afundaram
log-on-another-wreck = { $cell } faz parte de outro navio afundado

log-not-a-shot = "{ $text }" não é um tiro: escreva uma casa e água, acertou ou afundou, como em { $example } água
log-not-its-cells =
    { $size ->
        [one] { $ship-definite } ocupa { $size } casa
       *[other] { $ship-definite } ocupa { $size } casas em linha
    }
log-not-its-shape = { $ship-definite } não pode ter a forma dessas casas
log-unannounced = nestas regras, não se avisa quando um navio afunda: marque as casas dele como acertos
log-after-miss = não vem nada depois de "água": para comentar, comece com #
log-ship-needed = "{ $word }" precisa do nome do navio: os navios são { $ships }
log-no-such-ship = não há navio chamado "{ $text }": os navios são { $ships }

file-unparsed = { $detail }

file-fleet-size = ships deve listar de 1 a { $most } navios no total
file-bad-ship-name = { $error }
file-in-named-ship = o navio "{ $name }": { $error }
file-in-ship = num navio, { $error }
file-ship-punctuation = o nome de um navio não pode ter # , : nem ;
file-ship-twice = aparece duas vezes: use count para vários navios com o mesmo nome
file-no-size = falta size: indique o número de casas
file-shape-any-size = shape = "any" só vale para size até { $most }, e não { $size }
file-shape-mark = shape contém "{ $text }": desenhe o navio com # e a água com .
file-shape-empty = shape não tem casas: desenhe cada uma com #
file-shape-pieces = shape está em pedaços: una as casas pelos lados ou pelos cantos
file-shape-too-large = shape é grande demais: pode ter até { $most } { $most ->
        [one] casa
       *[other] casas
    }, dentro de { $side }×{ $side }
file-shape-no-fit = shape não cabe no tabuleiro de { $rows }×{ $columns }
file-shape-other-size = size é { $size }, mas o tamanho de shape é { $cells }: retire size

file-no-fit = não foi possível encaixar a frota no tabuleiro de { $rows }×{ $columns }: use um tabuleiro maior ou menos navios
file-bad-name = name: { $error }
file-lone-salvo = turn = "salvo" precisa de dois jogadores: quem joga sem adversário não tem navios
file-shots-without-salvo = shots é o tamanho da salva: acrescente turn = "salvo", ou use torpedoes para limitar os tiros do jogo todo
file-lone-last-turn = last_turn precisa de dois jogadores: sem adversário, ninguém responde aos tiros
file-ship-shots-unused = o shots de um navio só vale numa salva sem tamanho fixo: use turn = "salvo", sem shots fora dos navios
file-ship-shots-total = os tiros dos navios somam { $shots }, e uma salva tem no máximo { $most }
file-silent-wrecks = wrecks = "shown" revela que um navio afundou, e named = "never" guarda segredo: escolha só um

file-out-of-range = { $field } deve ser de { $least } a { $most }, e não { $value }

sheet-bad-outcome = o resultado desta linha é "{ $text }": escreva água, acertou ou afundou
sheet-no-cell = esta linha não tem casa: escreva a que levou o tiro

sheet-missing-heading = falta "{ $missing }" nos cabeçalhos: um histórico precisa da casa (cell) e do resultado (outcome)
sheet-open-quote = há aspas que abrem aqui e nunca fecham
sheet-repeated-heading = duas colunas têm o cabeçalho "{ $heading }": deixe só uma
sheet-comment-or-shot = "{ $text }" pode ser o começo de um comentário ou de um tiro: tire o #, ou ponha um espaço depois dele

error-not-signed-in = escolha primeiro um nome
error-name-taken-elsewhere = { $clash } Se é você, escolha "Novo aparelho" onde já joga e abra o link aqui
error-device-full = este aparelho chegou ao limite de jogadores: remova um primeiro
error-no-such-player = não há jogador com o nome "{ $name }"
error-player-has-games =
    { $games ->
        [one] não é possível remover { $name }, que faz parte de { $games } jogo. Remova primeiro esse jogo
       *[other] não é possível remover { $name }, que faz parte de { $games } jogos. Remova primeiro esses jogos
    }
error-player-seated = não é possível remover { $name }, que tem lugar num jogo prestes a começar
error-computer-stays = o computador faz parte de todas as ligas e não pode ser removido
error-already-challenged = você já desafiou { $name }: o desafio está entre os seus jogos
error-too-many-challenges = { $name } já tem desafios demais à espera: envie um link
error-too-many-rule-sets =
    { $most ->
        [one] você pode ter até { $most } variante: guarde esta num arquivo, ou apague uma
       *[other] você pode ter até { $most } variantes: guarde esta num arquivo, ou apague uma
    }
error-no-such-game = esse jogo não existe: pode ter sido cancelado ou removido, ou o convite pode ter expirado
error-unknown-id = o jogo "{ $id }" não existe: veja `battleship games list`
error-ambiguous-id = há mais de um jogo cujo id começa com "{ $id }": digite mais caracteres
error-unseated = você já não tem lugar neste jogo
error-not-removable = aqui você só pode remover um jogo seu, sem outra pessoa, que não conte para o ranking nem seja uma caçada do dia
error-record-has-no-human = a liga só aceita jogos com uma pessoa: `battleship review` lê esse registro tal como está
error-not-creditable = o jogo não pode ser atribuído a "{ $name }": { $clash }
error-banned = { $name } já não pode jogar neste site

error-moved-on = o jogo { $id } avançou em outra janela
error-only-removable = não é possível ler o jogo { $id } ({ $cause }): ele só pode ser removido

error-unknown-ship = não há navio chamado "{ $name }"
error-fleet-lacks =
    { $ship-gender ->
        [f] falta uma { $ship-noun } na frota
       *[m] falta um { $ship-noun } na frota
    }

record-shot-needs-player = um tiro começa com o número do jogador, como em 1 B3 miss
record-wrong-answer = a frota dá "{ $answer }", e não a resposta escrita
record-short-salvo =
    { $due ->
        [one] esta salva precisa de { $due } tiro, e tem { $shots }
       *[other] esta salva precisa de { $due } tiros, e tem { $shots }
    }

record-bad-header = "{ $key }" deve ser { $wanted }
record-unknown-header = não foi possível entender "{ $shown }": os cabeçalhos são { $headers }
record-repeated-header = "{ $key }" já apareceu na linha { $earlier }
record-too-new = este battleship lê registros até a versão { $version }: atualize-o
record-no-start = um registro começa com "battleship record 1"

record-second = aqui começa um segundo registro: indique um só jogo, ou importe todos
record-wanted-yes-or-no = yes ou no
record-wanted-id = um texto de até 64 letras, algarismos e hifens
record-wanted-rules = uma variante do jogo; para outras, use linhas "rule"
record-no-rules = o registro não tem a linha "rules"
record-wanted-level = um nível, como hard
record-no-line = o registro não tem a linha "{ $key }"
record-lone-fleet = quem joga sem adversário não tem frota: a frota oculta é fleet 2
record-no-fleet = o registro não tem "fleet { $number }"
record-not-the-daily = estas não são as regras e a frota da caçada de { $date }
record-not-a-ship = "{ $text }" não é um navio: escreva o nome, a casa e a direção, como em Carrier B3 across
record-wanted-time = data e hora, como 2027-01-31T18:30:00Z
record-ends-early = o jogo termina antes de começar
record-cut-short = o registro acaba antes do fim do jogo
record-wrong-result = os tiros dão o resultado { $played }
record-wanted-date = uma data, como 2027-01-31
record-wanted-seat = 1 ou 2
record-wanted-seats = 1, 2 ou os dois

error-no-free-seat = outra pessoa já ocupou este lugar
error-already-ready = você já confirmou a frota: volte atrás antes de mudá-la
error-ships-missing =
    { $fleet ->
        [one] para começar, é preciso ter { $fleet } navio no tabuleiro. Falta colocar: { $ships }
       *[other] para começar, é preciso ter { $fleet } navios no tabuleiro. Falta colocar: { $ships }
    }
error-no-last-fleet = você não tem uma frota anterior nestas regras
error-stale = o jogo avançou, por isso essa jogada não valeu
error-hint-out-of-turn = só é possível pedir dica na sua vez
error-too-soon-to-claim = o tempo do adversário ainda não acabou
error-hosts-seat = o lugar de quem criou o jogo não pode ficar livre: saia do jogo, ou cancele-o
error-not-over = este jogo ainda não terminou
error-too-many-undone = não é possível desfazer mais jogadas neste jogo
error-nobody-to-tell = só é possível enviar frases a uma pessoa que joga em outro lugar

error-no-seat = você não tem lugar neste jogo

error-anyone-needs = para jogar com qualquer pessoa, é preciso um site e uma variante do próprio jogo para dois jogadores
