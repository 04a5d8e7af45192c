server-not-json = o corpo deve ser JSON, com o tipo de conteúdo application/json

server-unsaved = o servidor não conseguiu guardar ou ler isso, então nada mudou. Tente de novo

server-too-many-new-games = este endereço criou jogos demais: tente mais tarde
server-too-many-unfinished =
    { $most ->
        [one] você tem { $most } jogo em andamento, que é o limite: termine um, desista ou cancele
       *[other] você tem { $most } jogos em andamento, que é o limite: termine um, desista ou cancele
    }
server-too-many-games = o servidor chegou ao limite de jogos: tente mais tarde

server-clocks-stopped = os relógios ficam parados até o servidor conseguir guardar de novo
server-too-many-sayings = chega de frases por agora: espere um pouco

server-only-sockets = este endereço só aceita WebSockets: { $refused }
server-no-seat = este navegador não tem lugar neste jogo
server-message-too-long =
    { $bytes ->
        [one] uma mensagem deve ser um texto de até { $bytes } byte
       *[other] uma mensagem deve ser um texto de até { $bytes } bytes
    }
server-too-many-messages = mensagens demais: vá mais devagar
server-message-not-text = uma mensagem deve ser um texto JSON

server-body-too-long =
    { $most ->
        [one] o corpo de um pedido deve vir completo e ter até { $most } byte
       *[other] o corpo de um pedido deve vir completo e ter até { $most } bytes
    }
server-body-too-slow = o corpo do pedido demorou demais para chegar
server-wrong-method = este endereço não aceita esse método
server-malformed = este endereço ou os seus parâmetros têm um formato inválido
server-wrong-host = este servidor não atende por esse nome: quem o administra pode adicioná-lo com --public-url
server-too-many-requests = pedidos demais: espere um momento
server-other-origin = pedidos de outros sites não são aceitos. Se { $origin } é este site, quem o administra deve indicar esse endereço com --public-url

server-full = o servidor chegou ao limite de conexões: tente daqui a pouco

server-spent-link = este link já foi usado ou expirou. Para obter outro, escolha "Novo aparelho" onde você já joga, ou peça a quem administra o site que execute `battleship players link NOME`

server-short-key =
    { $shortest_key ->
        [one] uma Idempotency-Key tem pelo menos { $shortest_key } caractere aleatório
       *[other] uma Idempotency-Key tem pelo menos { $shortest_key } caracteres aleatórios
    }

help-serve-share = Cria um link que funciona pela internet, por um túnel da Cloudflare
help-serve-domain = Serve HTTPS com este nome e um certificado que se renova sozinho
help-serve-acme-directory = A autoridade que emite o certificado
help-serve-redirect = Onde redirecionar de HTTP para HTTPS, em vez da porta 80
help-serve-trusted-proxy = Confia nos endereços de visitantes indicados por este proxy ou rede de proxies
help-serve-open = Num endereço público, deixa entrar qualquer pessoa, e não só quem tem convite
help-serve-push-service = Envia notificações push também por este serviço, além dos serviços dos próprios navegadores

server-erase-other-name = para apagar os seus dados, digite o seu próprio nome: { $name }

server-spent-admission = este link expirou ou já chegou ao limite de pessoas. Peça outro a quem administra o site

server-too-many-sign-ins = este endereço chegou ao limite de jogadores ou aparelhos novos: tente mais tarde
server-friends-only = este site é só para amigos. Peça um convite a um amigo que joga aqui, ou um link de acesso a quem administra o site

push-over = { $you }: o seu jogo com { $name } terminou.
push-waiting = { $you }: { $name } está à sua espera.

server-unknown-push-service = este site não consegue enviar avisos ao serviço push do seu navegador

server-same-device = { $name } já espera por este jogo neste aparelho, e ninguém joga contra o próprio aparelho
