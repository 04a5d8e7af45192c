### What a server refuses. Like the errors, each is a clause with no full stop.

## Taking a visitor's call to the service, and doing what comes of it

server-not-json = a body is JSON, with the content type application/json

## Errors as HTTP responses and socket messages

server-unsaved = the server could not save or read that, so nothing has changed. Try again

## Whether there is room for another game

server-too-many-new-games = too many new games from this address: try again later
server-too-many-unfinished = you have { $most } unfinished games, which is the limit: finish, resign or call off one
server-too-many-games = the server has as many games as it can take: try again later

## Passing one seat's requests to its table

server-clocks-stopped = the clocks are stopped until the server can save again
server-too-many-sayings = that is enough phrases for now: wait a little

## One seat's WebSocket

server-only-sockets = this address takes only WebSockets: { $refused }
server-no-seat = this browser has no seat in this game
server-message-too-long = a message is text of at most { $bytes } bytes
server-too-many-messages = too many messages: slow down
server-message-not-text = a message is JSON text

## What every request passes through

server-body-too-long = a request's body must be whole, and at most { $most } bytes
server-body-too-slow = the request's body took too long to arrive
server-wrong-method = this address does not take that method
server-malformed = this address or its query is malformed
server-wrong-host = this server does not go by that name: its host can add it with --public-url
server-too-many-requests = too many requests: wait a moment
server-other-origin = requests from other sites are not accepted. If { $origin } is this site, its host must give that address as --public-url

## Accepting connections, within the limits on their number and their slowness

server-full = the server has as many connections as it can take: try again soon

## Sign-in links, by which another device becomes a player

server-spent-link = this link has been used or has expired. For another, choose "Add a device" where you already play, or ask the host to run `battleship players link NAME`

## Who a browser is

server-short-key = an Idempotency-Key is at least { $shortest_key } random characters

## The options that say how visitors reach the server

help-serve-share = Get a link that works across the internet, through a Cloudflare tunnel
help-serve-domain = Serve HTTPS under this name, with a certificate that renews itself
help-serve-acme-directory = The authority that gives the certificate
help-serve-redirect = Where to redirect HTTP to HTTPS, in place of port 80
help-serve-trusted-proxy = Believe this proxy, or network of them, about visitors' addresses
help-serve-open = Let anyone in at a public address, and not only those who are invited
help-serve-push-service = Send push messages through this service too, besides the browser makers' own

## What a player can do about their own devices and their own place in the league

server-erase-other-name = to erase yourself, type your own name: { $name }

## Sign-in links, by which another device becomes a player, and the links that admit newcomers

server-spent-admission = this link has expired, or has let in as many people as it may. Ask the host for another

## What somebody who is not signed in may do, and how many may sign in

server-too-many-sign-ins = too many new players or devices from this address: try again later
server-friends-only = this site is for friends only. Ask a friend who plays here for an invitation, or its host for a sign-in link

## Deciding who is to be told of a game, and what

push-over = { $you }: your game with { $name } is over.
push-waiting = { $you }: { $name } is waiting for you.

## Asking for push messages, and stopping them

server-unknown-push-service = this site cannot send to your browser's push service

## Pairing those who ask to play anyone

server-same-device = { $name } is already waiting for this game on this device, and nobody is paired with their own device
