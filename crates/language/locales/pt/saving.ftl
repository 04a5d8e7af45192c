saving-nothing-to-resume = não há jogo em andamento para continuar neste computador. Para um jogo num site, use `battleship join`
standings-more = Há mais
standings-more-at = Veja o ranking completo em

saving-saved-with-bot = O jogo está guardado: para continuar, use `battleship resume --bot COMANDO`.

saving-at-a-site = esse jogo é disputado num site

saving-failing = Este jogo não está sendo guardado: { $cause }.
saving-caught-up = Tudo foi guardado, e nenhum tiro se perdeu.
saving-lost-one = Não foi possível guardar um jogo por inteiro: { $cause }.
saving-lost-several =
    { $games ->
        [one] Não foi possível guardar { $games } jogo por inteiro: { $cause }.
       *[other] Não foi possível guardar { $games } jogos por inteiro: { $cause }.
    }
game-saved = O jogo está guardado: para continuar, use `battleship resume`.

saving-moved-on = este jogo avançou em outra janela, por isso essa jogada não valeu; veja como ele está agora
saving-game-over = o jogo { $id } terminou: para analisá-lo, use `battleship review { $id }`
saving-game-at-site = o jogo { $id } está em andamento no site: continue num navegador, ou com `battleship join`
saving-needs-bot = esse jogo é contra um bot: para continuar, use `battleship resume --bot COMANDO`
saving-no-game = não há jogo em andamento

site-not-battleship = o que responde nesse endereço não é um site do battleship, ou é de outra versão
site-unreachable = sem acesso a { $site }: { $cause }
site-answer-too-long = a resposta do site passa do limite de 1 MB
site-down = o site está indisponível (código { $status })
site-redirects = esse endereço redireciona para { $address }: se confia nele, entre no site por lá
site-wants-password = algo antes do site pede uma senha (código 401), que só um navegador pode fornecer

site-bad-link = um link começa com http:// ou https:// e não tem nome de usuário, como em http://192.168.1.20:8017
site-not-a-games-link = esse não é o link de um jogo

site-no-socket = o site não abre um WebSocket. Se houver um proxy antes dele, precisa deixar passar WebSockets
site-keeps-games = Os seus jogos ficam guardados no site: `battleship join { $site }` mostra a lista.
site-undelivered = O site não respondeu, por isso a sua última jogada pode não ter chegado.

saving-cannot-write = não foi possível gravar { $name }

site-whereabouts = { $name } em { $site }
site-device-link = Abra este link no seu outro aparelho, ou use-o lá com `battleship join`. Funciona uma só vez. Quem o usar pode jogar em seu nome, por isso não o passe a ninguém.
site-rules-for-one = a variante { $rules } é para um só jogador
site-game-over = esse jogo terminou, e era de outras pessoas: a análise está em { $site }/review/{ $id }
site-seats-taken = os dois lugares estão ocupados. Se um é seu, escolha "Novo aparelho" onde você joga e entre com esse link
reconnecting = Sem acesso ao site. Tentando de novo; as suas jogadas ficam guardadas…

backup-no-league = não há liga em { $folder } para copiar: --data indica outra pasta
backup-own-file = { $file } é um dos arquivos da própria liga: dê outro nome ao backup
backup-folder = { $folder } é uma pasta: dê ao backup um nome de arquivo, como { $example }
backup-other-file = { $file } não é um backup anterior e ficou como estava: dê outro nome ao backup
backup-other-league = { $file } é o backup de uma liga diferente da que está em { $folder } e ficou como estava: dê outro nome ao backup, ou escolha a liga com --data
backup-unwritable = não foi possível gravar { $file }: { $cause }. Escolha outro lugar para o backup

restore-unfit = não foi possível restaurar { $file }: { $cause }. Nada foi alterado
restore-in-use = { $file } está em uso, por isso nada foi alterado: feche todos os jogos e servidores que o usam e tente de novo
restore-unfinished = não foi possível concluir a restauração: { $cause }. A liga anterior ficou guardada em { $kept }. Tente de novo quando o disco funcionar
restore-failed = { $cause }. Nada foi alterado
restore-unsound = não é um backup em bom estado ({ $cause })
restore-too-new = é de uma versão mais nova do battleship, por isso atualize primeiro
restore-not-a-file = não é um arquivo
restore-itself = é a própria liga

league-damaged = { $file } está danificado ({ $cause }) e ficou como estava. Ponha um backup no lugar dele com `battleship restore ARQUIVO`, ou tire-o da pasta para começar uma nova liga
league-newer = { $file } é de uma versão mais nova do battleship e ficou como estava. Atualize, ou use outra pasta com --data
league-unavailable = não foi possível usar { $file }: { $cause }. Veja se o disco tem espaço e permite gravar
league-unreadable-game = não é possível ler o jogo { $id } ({ $cause })
