serve-same-name = { $first } e { $second } chamam as suas regras de "{ $name }": dê outro `name` a um deles

serve-cannot-listen = não foi possível escutar em { $address } (--listen escolhe outra porta)
serve-address = A Batalha Naval está em { $url }
serve-listening = O servidor escuta em { $address }
serve-sign-in = Para jogar como { $name }, abra este link uma vez: { $url }
serve-how-to-sign-in = `battleship players link NOME` mostra um link de acesso para um navegador.
serve-local = Só este computador tem acesso. Para jogar com um amigo na sua rede, execute `battleship serve --lan`. Se ele estiver em outro lugar, execute `battleship serve --share`.
serve-how-to-stop = Ctrl-C encerra o servidor. Os jogos ficam guardados e continuam quando ele voltar.

backup-done =
    { $games ->
        [0] O backup da liga em { $folder }, com { $games } jogos, foi gravado em { $file }.
        [one] O backup da liga em { $folder }, com { $games } jogo, foi gravado em { $file }.
       *[other] O backup da liga em { $folder }, com { $games } jogos, foi gravado em { $file }.
    }
restore-done = A liga foi restaurada a partir de { $file }.
restore-kept = A liga substituída ficou guardada em { $file } e também pode ser restaurada.
backup-no-pipe = um backup não pode passar por um pipe: indique o nome de um arquivo

data-no-home = não há pasta pessoal onde guardar os jogos: indique uma com --data
data-cannot-move = não foi possível mover a liga para { $folder }
data-speech-not-kept = Não foi possível guardar a opção de fala: { $cause }
data-unknown-rules = "{ $name }" não é um arquivo nem uma variante ({ $known })

help-screen-plain = Modo texto
help-screen-ascii = Desenha a tela cheia só com caracteres ASCII

help-games-list = Lista os jogos, a começar pelo mais recente
help-games-list-player = Só os jogos deste jogador
help-games-list-winner = Só as vitórias deste jogador
help-games-list-limit = No máximo esta quantidade
help-json = Mostra em JSON
help-games-show = Mostra os tiros e os tabuleiros de um jogo, e também as frotas, se já terminou
help-games-remove = Remove um jogo para sempre
help-games-export = Mostra o registro de um jogo terminado
help-games-import = Adiciona os jogos de um arquivo de registros; - lê a entrada padrão
games-removed = O jogo { $id } foi removido.
games-none = Não há jogos para listar.
column-id = Id

usage-see-help = Para saber mais, use '--help'.
usage-unknown-argument = argumento inesperado: '{ $argument }'
usage-unknown-command = o comando '{ $command }' não existe
usage-missing = é preciso indicar { $argument }
usage-no-value = { $argument } precisa de um valor
usage-not-a-choice = { $argument } não pode ser '{ $value }': as opções são { $choices }
usage-bad-value = { $argument } não pode ser '{ $value }': { $cause }
usage-conflict = não é possível usar { $argument } com { $other }
help-help = Mostra a ajuda
help-version = Mostra a versão
help-heading-usage = Uso:
help-heading-commands = Comandos
help-heading-arguments = Argumentos
help-heading-options = Opções
help-default = [padrão: { $value }]

help-import-file = Um registro, ou vários seguidos
help-import-credits = Atribui ao jogador NAME o que RECORDED jogou no registro; pode ser repetido
import-bad-credit = indique o nome que está no registro, um sinal de igual e o nome de quem fica com o jogo
import-how-to-credit = { $error }. --as "{ $recorded }=NAME" atribui o jogo a NAME
import-nobody = --as "{ $credit }" não indica ninguém do registro, cujos jogadores são { $players }
import-not-a-person = os jogos do computador ou de um bot são sempre dele
import-credited-twice = --as aparece mais de uma vez para { $name }
import-done = O jogo { $id } foi importado.
import-to-newcomer = A parte de { $recorded } foi atribuída a { $name }, que acaba de entrar na liga.
import-to-member = A parte de { $recorded } foi atribuída a { $name }, que já estava na liga.
import-already = O jogo { $id } já está aqui, atribuído a { $players }.
import-how-to-change = Para atribuí-lo a outra pessoa, execute `battleship games remove { $id }` e importe de novo com --as RECORDED=NAME.

file-standard-input = entrada padrão
file-unreadable = não foi possível ler { $file }

help-join-link = Um convite, um link de acesso ou o endereço de um site
help-join-name = Quem você será no site: um jogador novo, ou um que este terminal já usou lá [padrão: o último]
join-from-nobody = o convite não é de ninguém
join-invitation = { $inviter } convida você para jogar a variante { $rules }: { $terms }.
join-use-name = --name escolhe quem você será no site
join-name-prompt = O seu nome neste site (Enter para { $usual }):
join-no-name = nenhum nome foi indicado

help-about = Batalha Naval em modo texto, em tela cheia ou no navegador. Sem comando, começa um jogo
help-data = A pasta dos jogos guardados, se não for a pasta de dados do sistema
help-speech = Modo texto para leitores de tela, sem tabuleiros. A opção fica guardada
help-no-speech = Deixa de usar --speech
help-language = O idioma: { $codes } [padrão: o do jogador, ou o do sistema]
help-play = Começa um jogo (o padrão)
help-resume = Continua um jogo em andamento
help-daily = Começa a caçada à frota do dia, que é igual para todos
help-serve = Serve o jogo para navegadores, para jogar com um amigo por link
help-join = Joga, deste terminal, num site servido por alguém
help-odds = Aconselha num jogo feito fora daqui: as chances de cada casa, a partir das marcas ou dos tiros
help-review = Mede quanto cada tiro de um jogo terminado desperdiçou
help-progress = Mostra o gráfico dos tiros que um jogador desperdiçou, jogo a jogo
help-standings = Mostra vitórias, pontos e recordes
help-players = Lista, adiciona, renomeia ou remove jogadores, cria links de acesso, ou escolhe a notação ou o idioma deles
help-games = Lista, mostra, remove, exporta ou importa jogos
help-backup = Copia a liga para um só arquivo; os jogos podem continuar enquanto isso
help-backup-file = O arquivo a gravar. Pode ser um backup anterior
help-restore = Põe um backup no lugar da liga e guarda o que foi substituído
help-restore-file = O backup
help-rules = Lista as variantes, ou explica uma
help-bot = Joga como um nível do computador pelo protocolo de bots, na entrada e saída padrão
help-bot-level = O nível com que ele joga
help-arena = Mede a pontaria de um bot, ou põe vários para jogar entre si
help-completions = Mostra o script de autocompletar de um shell
help-completions-shell = O shell
usage-options-first = as opções vêm depois do comando a que pertencem

help-odds-rules = O nome de uma variante, do jogo ou sua, ou um arquivo de regras [padrão: classic]
help-odds-shots = Em regras com salvas, quantos tiros você tem [padrão: uma salva completa]
help-odds-from = Começa o diálogo na posição deste arquivo
help-odds-file = Um tabuleiro desenhado, linhas como "água A3 A5" ou tiros como "B7 água" [padrão: a entrada padrão, ou um diálogo no terminal]
usage-shots-without-salvo = --shots é para regras com salvas

help-play-rules = O nome de uma variante, do jogo ou sua, ou um arquivo de regras [padrão: classic]
help-play-level = O nível do computador [padrão: normal]
help-play-name = O nome do primeiro jogador
help-play-seed = Semente que faz os sorteios se repetirem. Os jogos não entram no ranking, a menos que duas pessoas posicionem todos os navios à mão
help-resume-id = O id do jogo, ou o começo dele [padrão: o último jogo em andamento]
help-daily-date = A data da frota a caçar [padrão: hoje]
help-daily-name = O nome do jogador
help-terminal-bot = Joga contra um bot: [NOME=]COMANDO, entre aspas
help-terminal-random-fleets = Sorteia as frotas, em vez de posicioná-las
help-terminal-coordinates = Como as casas são mostradas e digitadas: 16, B7 ou 7 2
usage-bot-conflict = --bot fica no lugar do computador: precisa de regras para dois e não aceita --level

help-players-list = Lista os jogadores da liga
help-players-add = Inscreve um jogador
help-players-rename = Muda o nome de um jogador, também nos jogos anteriores
help-players-remove = Remove um jogador que não tem jogos
help-players-labels = Escolhe a notação dos tabuleiros de um jogador: 16, B7 ou 7 2
help-players-labels-style = [padrão: conforme as regras]
help-players-language = Escolhe o idioma de um jogador
help-players-language-code = [padrão: o do sistema ou do navegador]
help-players-link = Mostra um link de uso único para entrar como este jogador num navegador
players-added = { $name } entrou na liga.
players-renamed = { $old } agora é { $new }.
players-removed = { $name } já não está na liga.
players-labels = Notação das casas de { $name }: { $style }.
players-language = O idioma de { $name } é { $language }.
players-no-language = O idioma de { $name } é o do sistema ou do navegador.
players-none = Ainda não há jogadores.
players-link =
    { $link_hours ->
        [one] Este link permite entrar como { $name } num navegador. Funciona uma só vez, no prazo de { $link_hours } hora:
       *[other] Este link permite entrar como { $name } num navegador. Funciona uma só vez, no prazo de { $link_hours } horas:
    }
help-players-invite = Mostra um link para uma turma inteira entrar num site só para amigos
help-players-invite-places = Quantas pessoas podem entrar com ele
help-players-invite-days = Quantos dias ele dura
help-players-invite-revoke = Cancela todos os links deste tipo
help-players-sign-out = Encerra a sessão de um jogador em todos os aparelhos e cancela os links dele
help-players-ban = Encerra a sessão de um jogador e bloqueia a entrada dele
help-players-unban = Desbloqueia um jogador
help-players-erase = Apaga um jogador para sempre. Os adversários ficam com os jogos
players-invites-revoked = Ninguém mais entra com esses links.
players-signed-out = Todas as sessões de { $name } foram encerradas. Para que volte a entrar, use `battleship players link`.
players-banned = { $name } já não pode entrar, e todas as suas sessões foram encerradas.
players-unbanned = { $name } pode jogar de novo. Para que volte a entrar, use `battleship players link`.
players-erased = Os dados de { $name } foram apagados, mas continuam nos backups.
players-invite = Quem tiver este link pode entrar no site. Vagas: { $places }. Dias até expirar: { $days }.

help-progress-name = O jogador [padrão: quem jogou por último]

help-review-game = O id de um jogo, ou um registro [padrão: o último jogo terminado]
help-review-retry = Tenta de novo os piores tiros
review-nothing = ainda não há nenhum jogo terminado para analisar

help-rules-rules = O nome de uma variante, do jogo ou sua, ou um arquivo de regras a explicar
help-rules-json = Mostra em JSON, com os campos de um arquivo de regras
rules-list-help =
    `battleship rules NOME` explica uma, e `battleship --rules NOME` começa o jogo.
    NOME também pode ser um arquivo de regras seu.
rules-typing = Digite as casas assim: { $example }.

help-serve-listen = Onde escutar [padrão: 127.0.0.1:8017, ou 0.0.0.0:8017 com --lan]
help-serve-lan = Abre o jogo à rede local e mostra um código QR para telefones
help-serve-public-url = O endereço pelo qual os amigos chegam a este servidor, como o de um proxy TLS
help-serve-rules = Oferece um arquivo de regras além das variantes do jogo, ou no lugar da que tem o mesmo nome; pode ser repetido

help-standings-rules = Só esta variante [padrão: todas as que já foram jogadas]

serve-through-cloudflare = Todo o jogo passa pela Cloudflare, que pode lê-lo. O endereço muda a cada vez.
serve-friends-links = Envie a cada amigo que já jogou aqui o link dele, que recupera o nome e os jogos:
serve-friends-only = Só entra quem tem um link: entre, comece um jogo com um amigo e envie o link do jogo. Para uma turma, execute `battleship players invite`.

serve-no-tunnel = A Cloudflare não abriu o túnel. Verifique a conexão e tente de novo. O cloudflared disse: { $words }
serve-no-cloudflared =
    --share precisa do cloudflared, um programa gratuito da Cloudflare. Instale-o e tente de novo:
    Windows: winget install --id Cloudflare.cloudflared
    macOS: brew install cloudflared
    Linux: https://github.com/cloudflare/cloudflared/releases/latest
serve-tunnel-closed = o túnel fechou, e todos os jogos estão guardados. Inicie o servidor de novo para ter outro link. O cloudflared disse: { $words }
