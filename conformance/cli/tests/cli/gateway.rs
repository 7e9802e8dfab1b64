//! A provider's gateway before our own server. It changes requests and replies, and so plants faults.

use std::io::{self, BufRead, BufReader, Read, Write};
use std::net::{TcpListener, TcpStream};
use std::sync::{Arc, Mutex};

use serde_json::{Value, json};

use crate::serving::Server;

pub const CHATS: &str = "/v1/chat/completions";

/// What it does to a request's body, which it may refuse, and to a whole reply's.
#[derive(Clone, Copy)]
pub struct Habits {
    pub only_chats: bool,
    pub request: fn(&mut Value) -> bool,
    pub reply: fn(&mut Value),
}

pub const HONEST: Habits = Habits { only_chats: false, request: |_| true, reply: |_| () };

pub struct Gateway {
    pub address: String,
    /// The tokens of each request that got through, as the server counted them.
    pub bills: Arc<Mutex<Vec<u64>>>,
}

fn pass_on(
    server: &Server,
    habits: Habits,
    path: &str,
    mut body: Value,
) -> (u16, String, Option<u64>) {
    if path == "/v1/models" {
        return (200, json!({"data": [{"id": "m", "owned_by": "somebody"}]}).to_string(), None);
    } else if body.is_null() || (habits.only_chats && path != CHATS) {
        return (404, String::new(), None);
    } else if !(habits.request)(&mut body) {
        return (400, json!({"error": {"message": "no such field"}}).to_string(), None);
    }
    let reply = server.ask(&format!("POST {path}"), body);
    let last = reply.body.rsplit("data: ").find_map(|it| serde_json::from_str::<Value>(it).ok());
    let bill = last.and_then(|last| last["usage"]["total_tokens"].as_u64());
    match serde_json::from_str(&reply.body) {
        Ok(mut json) if reply.status == 200 => {
            (habits.reply)(&mut json);
            (200, json.to_string(), bill)
        }
        _ => (reply.status, reply.body, bill),
    }
}

fn read(stream: &TcpStream) -> io::Result<(String, Value)> {
    let mut reader = BufReader::new(stream);
    let lines = reader.by_ref().lines().map_while(Result::ok);
    let head = Vec::from_iter(lines.take_while(|line| !line.is_empty()));
    let length = head.iter().find_map(|line| line.strip_prefix("content-length: ")?.parse().ok());
    let body = io::read_to_string(reader.take(length.unwrap_or(0)))?;
    let path = head.first().and_then(|line| line.split(' ').nth(1)).unwrap_or_default();
    Ok((path.into(), serde_json::from_str(&body).unwrap_or_default()))
}

impl Gateway {
    /// It keeps no hold on the server, which therefore ends with the test.
    pub fn before(server: &Arc<Server>, habits: Habits) -> Gateway {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let address = listener.local_addr().unwrap().to_string();
        let (server, bills) = (Arc::downgrade(server), Arc::new(Mutex::new(Vec::new())));
        let gateway = Gateway { address, bills: Arc::clone(&bills) };
        std::thread::spawn(move || {
            for mut stream in listener.incoming().flatten() {
                let (Ok((path, body)), Some(server)) = (read(&stream), server.upgrade()) else {
                    return;
                };
                let (status, text, bill) = pass_on(&server, habits, &path, body);
                drop(server);
                bills.lock().unwrap().extend(bill);
                let reply =
                    format!("HTTP/1.1 {status} X\r\nContent-Length: {}\r\n\r\n{text}", text.len());
                let _ = stream.write_all(reply.as_bytes());
            }
        });
        gateway
    }

    pub fn billed(&self) -> u64 {
        self.bills.lock().unwrap().iter().sum()
    }
}
