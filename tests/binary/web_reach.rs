//! A server behind a proxy or a tunnel. The browser's tests have real proxies, and certificates.

use std::fs::{self, Permissions};
use std::os::unix::fs::PermissionsExt;
use std::process::Child;

use rustix::process::{Pid, Signal, kill_process, test_kill_process};
use serde_json::json;

use crate::client::{Answer, Server};
use crate::program::{BINARY, Program, finish, read_until};

async fn statuses_by_forwarded_address(flags: &str) -> (Vec<u16>, Server) {
    let program = Program::new();
    let server = Server::start(&program, &format!("{flags} --max-games-per-hour 1"));
    let mut statuses = Vec::new();
    for chain in ["192.0.2.1", "192.0.2.2", "192.0.2.3, 192.0.2.1"] {
        let mut browser = server.browser();
        browser.headers = format!("X-Forwarded-For: {chain}\r\n");
        let answer = browser.post("/games", json!({})).await;
        assert_eq!(answer.head.contains("retry-after: 3"), answer.status == 429);
        statuses.push(answer.status);
    }
    (statuses, server)
}

#[tokio::test]
async fn behind_a_proxy_each_visitor_has_their_own_limits_and_a_refusal_is_logged() {
    let (statuses, _) = statuses_by_forwarded_address("").await;
    assert_eq!(statuses, [200, 429, 429]);
    let (statuses, mut server) =
        statuses_by_forwarded_address("--public-url https://games.example.org --open").await;
    assert_eq!(statuses, [200, 200, 429]);
    server.child.kill().unwrap();
    let log = std::io::read_to_string(server.child.stderr.take().unwrap()).unwrap();
    assert!(
        log.contains("refused 192.0.2.1: Too many new games"),
        "{log}"
    );
}

#[tokio::test]
async fn health_needs_no_cookie_and_no_known_name() {
    let program = Program::new();
    let server = Server::start(&program, "--public-url https://games.example.org");
    let request = "GET /health HTTP/1.1\r\nHost: container\r\nConnection: close\r\n\r\n";
    let health = async || Answer::parse(&server.browser().raw(request).await);
    assert_eq!(
        health().await.body,
        json!({"version": env!("CARGO_PKG_VERSION")})
    );

    let full = "CREATE TRIGGER full BEFORE INSERT ON settings BEGIN SELECT zeroblob(2e9); END";
    program.sql().execute_batch(full).unwrap();
    let failing = async {
        while health().await.status != 503 {
            tokio::time::sleep(std::time::Duration::from_millis(200)).await;
        }
    };
    tokio::time::timeout(crate::client::PATIENCE, failing)
        .await
        .unwrap();
}

/// Logs as cloudflared does, and notes its process and its arguments.
const STAND_IN: &str = r#"#!/bin/sh
echo $$ > pid
echo "$@" "$TUNNEL_NAME" > arguments
{
echo '2026-01-01T00:00:00Z INF Thank you. See https://www.cloudflare.com/website-terms/'
echo '2026-01-01T00:00:00Z INF |  Your quick Tunnel has been created! Visit it at (it may take some time):  |'
echo '2026-01-01T00:00:00Z INF |  https://some-odd-words.trycloudflare.com                                  |'
echo '2026-01-01T00:00:01Z INF Registered tunnel connection connIndex=0'
} >&2
exec /bin/sleep 600
"#;

fn share(program: &Program, script: Option<&str>) -> Child {
    if let Some(script) = script {
        program.file("cloudflared", script);
        fs::set_permissions(
            program.0.path().join("cloudflared"),
            Permissions::from_mode(0o755),
        )
        .unwrap();
    }
    let mut command = program.command(BINARY, "serve --share --listen 127.0.0.1:0");
    command
        .env("PATH", program.0.path())
        .env("TUNNEL_NAME", "own");
    command.spawn().unwrap()
}

fn noted(program: &Program, file: &str) -> String {
    fs::read_to_string(program.0.path().join(file))
        .unwrap()
        .trim()
        .into()
}

fn tunnel(program: &Program) -> Pid {
    Pid::from_raw(noted(program, "pid").parse().unwrap()).unwrap()
}

#[tokio::test]
async fn sharing_serves_friends_at_the_tunnels_address_which_ends_with_the_server() {
    let program = Program::new();
    let mut child = share(&program, Some(STAND_IN));
    read_until(&mut child, "https://some-odd-words.trycloudflare.com");
    let mut server = Server::around(child);
    assert!(read_until(&mut server.child, "Ctrl-C").contains("passes through Cloudflare"));
    assert!(noted(&program, "arguments").ends_with(&format!("--url http://{}", server.address)));
    assert!(
        program
            .ok("players link Ada", "")
            .starts_with("https://some-odd-words.trycloudflare.com/link/")
    );
    assert_eq!(server.browser().get("/members").await.status, 403);

    kill_process(Pid::from_child(&server.child), Signal::TERM).unwrap();
    assert!(server.child.wait().unwrap().success());
    let state = std::process::Command::new("ps")
        .args(["-o", "stat=", "-p", &noted(&program, "pid")])
        .output();
    assert!(
        test_kill_process(tunnel(&program)).is_err() || state.unwrap().stdout.starts_with(b"Z")
    );
}

#[test]
fn a_tunnel_that_is_missing_refused_or_dead_is_reported() {
    let program = Program::new();
    assert!(
        finish(share(&program, None), "")
            .err
            .contains("brew install cloudflared")
    );

    let refusing = "#!/bin/sh\necho 'failed to request quick Tunnel: Post \"https://api.trycloudflare.com/tunnel\"' >&2";
    let refused = finish(share(&program, Some(refusing)), "");
    assert_eq!((refused.code, refused.out.as_str()), (1, ""));
    assert!(refused.err.contains("failed to request quick Tunnel"));

    let mut child = share(&program, Some(STAND_IN));
    read_until(&mut child, "Ctrl-C");
    kill_process(tunnel(&program), Signal::KILL).unwrap();
    let ended = finish(child, "");
    assert_eq!(ended.code, 1);
    assert!(ended.err.contains("the tunnel has closed"), "{}", ended.err);
}
