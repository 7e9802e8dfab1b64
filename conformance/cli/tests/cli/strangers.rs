//! What one client, or a model's template, can do to the server and to its other clients.

use serde_json::json;

use crate::serving::{COMPLETIONS, Server, with_context};

#[test]
fn without_a_salt_no_part_of_a_prompt_can_be_guessed() {
    let server = Server::start(&with_context(512), "", None);
    let cached = |prompt: &str, salt: Option<&str>| {
        let body = json!({"prompt": prompt, "max_tokens": 1, "cache_salt": salt});
        let reply = server.ask(COMPLETIONS, body).json();
        reply["usage"]["prompt_tokens_details"]["cached_tokens"].as_u64().unwrap()
    };
    for (salt, shares) in [(None, false), (Some(""), false), (Some("ours"), true)] {
        assert_eq!(cached("Remember this: My PIN is 4711", salt), 0);
        assert_eq!(cached("Remember this: My PIN is 4799", salt) > 0, shares, "{salt:?}");
    }
    assert_eq!(cached("Remember this: My PIN is 4799", Some("theirs")), 0);
    // A conversation that goes on is still reused.
    assert!(cached("Remember this: My PIN is 4711. What is it?", None) > 0);
}

#[test]
fn a_client_that_stops_reading_loses_its_place() {
    let server = Server::start(&with_context(8192), "--slots 1 --queue 0", None);
    // Its reply is far more than the sockets hold.
    let body = json!({
        "prompt": "a", "max_tokens": 8000, "logprobs": 20, "ignore_eos": true, "stream": true,
    });
    let unread = server.send(COMPLETIONS, &body.to_string());
    unread.peek(&mut [0]).unwrap();
    server.holds(0, 0);
    server.ask(COMPLETIONS, json!({"prompt": "a"})).json();
}

/// Elsewhere, a process may have too few sockets for it.
#[test]
#[cfg(target_os = "linux")]
fn idle_connections_make_room_for_a_request() {
    use std::io::{self, Write};

    for start in ["", "GET /hea", "POST /v1/completions HTTP/1.0\r\nContent-Length: 9\r\n\r\n"] {
        let server = Server::start(&with_context(64), "", None);
        let connect = |count: usize| {
            // A connection that overflows the listener's backlog would wait for a second.
            count.is_multiple_of(100).then(|| server.holds(0, 0));
            let mut stream = std::net::TcpStream::connect(&server.address).unwrap();
            stream.write_all(start.as_bytes()).and_then(|()| stream.set_nonblocking(true)).unwrap();
            stream
        };
        let idle = Vec::from_iter((0..530).map(connect));
        server.holds(0, 0);
        server.ask(COMPLETIONS, json!({"prompt": "a"})).json();
        // So the answers did not wait for the idle ones to time out.
        assert_eq!(idle[400].peek(&mut [0]).unwrap_err().kind(), io::ErrorKind::WouldBlock);
    }
}

/// Elsewhere, a process cannot limit its own memory.
#[test]
#[cfg(target_os = "linux")]
fn a_template_that_exhausts_the_stack_or_the_memory_costs_one_request() {
    let bombs = [
        "{% set n=namespace(s=1) %}{% set n.s=n %}{{ n }}",
        "{% set n=namespace(s='x') %}{% for _ in range(40) %}{% set n.s=n.s~n.s %}{% endfor %}",
        "{{ 'a\nb'|indent(100000000000) }}",
    ];
    let guarded = bombs.iter().enumerate().map(|(index, bomb)| {
        format!("{{% if messages[0].content == '{index}' %}}{bomb}{{% endif %}}")
    });
    let sandbox = with_context(64);
    sandbox.write("m/chat_template.jinja", guarded.collect::<String>() + "hi");
    let server = Server::start(&sandbox, "", None);
    let chat = |text: &str| {
        let body = json!({"messages": [{"role": "user", "content": text}], "max_tokens": 1});
        server.ask("POST /v1/chat/completions", body)
    };
    for index in 0..bombs.len() {
        let decode = format!("samebits decode --model m --tokens 1 --chat --prompt {index}");
        sandbox.run(&decode).exits(2).says("its chat template needs more than");
        chat(&index.to_string()).refuses(400, "its chat template needs more than");
        chat("harmless").json();
    }
}
