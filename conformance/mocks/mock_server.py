#!/usr/bin/env python3
"""A mock inference server on 127.0.0.1. It gives the same bits every time, unless given a fault.
The first line that it prints is its URL.

python3 mock_server.py --dialect vllm --port 0 --fault batch=8
python3 mock_server.py --dialect sglang --port 0 --model DIR --precision bf16 --fault theta=0.1
"""

import argparse
import json
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from mock_dialects import DIALECTS, Dialect, Json, Stream
from mock_engine import FAULTS, Engine, Folder, Refused, Toy


class Server(ThreadingHTTPServer):
    request_queue_size = 256

    def __init__(self, port: int, dialect: Dialect, key: str | None) -> None:
        super().__init__(("127.0.0.1", port), Handler)
        self.dialect, self.key = dialect, key


class Handler(BaseHTTPRequestHandler):
    server: Server
    protocol_version = "HTTP/1.1"
    # Otherwise small chunks wait for an ACK, and arrive in bursts.
    disable_nagle_algorithm = True

    def handle(self) -> None:
        # A client may hang up in mid-stream, which ends its request.
        with suppress(ConnectionError):
            super().handle()

    def log_message(self, format: str, *args: object) -> None:
        pass

    def read_body(self) -> bytes:
        if self.headers.get("Transfer-Encoding") != "chunked":
            return self.rfile.read(int(self.headers.get("Content-Length", 0)))
        body = b""
        while size := int(self.rfile.readline(), 16):
            body += self.rfile.read(size + 2)[:-2]
        self.rfile.readline()
        return body

    def route(self, raw: bytes) -> Json | str | Stream:
        dialect, key, path = self.server.dialect, self.server.key, self.path.partition("?")[0]
        if key and dialect.needs_key(path) and self.headers["Authorization"] != f"Bearer {key}":
            raise Refused("unauthorized", status=401)
        if path != "/v1/models":
            dialect.engine.require_loaded()
        if self.command == "GET" and path in (pages := dialect.pages()):
            return pages[path]
        if (self.command, path) != ("POST", dialect.generate_path):
            return dialect.other(self.command, path, raw)
        if dialect.needs_json_type and self.headers.get_content_type() != "application/json":
            raise Refused("The Content-Type is not application/json.")
        dialect.engine.admit()
        try:
            body = json.loads(raw)
        except ValueError as error:
            raise Refused(f"The body is not JSON: {error}") from error
        if not isinstance(body, dict):
            raise Refused("The body is not a JSON object.")
        return dialect.generate(body)

    def answer(self) -> None:
        try:
            status, reply = 200, self.route(self.read_body())
        except Refused as error:
            status, reply = error.status, self.server.dialect.error(error)
        self.send_response(status)
        if status == 429:
            self.send_header("Retry-After", "1")
        if isinstance(reply, Stream):
            self.send_stream(reply)
            return
        plain = isinstance(reply, str)
        data = (str(reply) if plain else json.dumps(reply)).encode()
        self.send_header("Content-Type", "text/plain" if plain else "application/json")
        self.send_header("Content-Length", str(len(data)))
        self.end_headers()
        self.wfile.write(data)

    do_GET = do_POST = do_DELETE = answer

    def send_stream(self, stream: Stream) -> None:
        self.send_header("Content-Type", stream.content_type)
        self.send_header("Transfer-Encoding", "chunked")
        self.end_headers()
        for data in map(str.encode, stream.chunks):
            self.wfile.write(b"%x\r\n%b\r\n" % (len(data), data))
        self.wfile.write(b"0\r\n\r\n")


def options() -> argparse.ArgumentParser:
    faults = "\n".join(f"  {name:<13}{what}" for name, what in FAULTS.items())
    parser = argparse.ArgumentParser(
        description=__doc__,
        epilog=f"faults, which move a few low bits unless they say otherwise:\n{faults}",
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    add = parser.add_argument
    add("--dialect", choices=DIALECTS, required=True)
    add("--port", type=int, required=True, help="0 picks a free one")
    add("--model", metavar="DIR", help="serve this folder with the numpy decoder, not the toy")
    add("--precision", choices=["fp32", "bf16"], default="fp32", help="of the numpy decoder")
    either = "one of those below or, with --model, of numpy_decoder.py"
    add("--fault", metavar="NAME[=V]", action="append", default=[], help=either)
    add("--key", help="require this bearer token")
    add("--enable-prompt-tokens-details", action="store_true", help="vllm: cached tokens in usage")
    add("--incremental-streaming-output", action="store_true", help="sglang: stream deltas")
    return parser


def split_faults(given: list[str]) -> tuple[dict[str, int], list[str]]:
    """The mock's own faults with their values, and the rest."""
    own, others = {}, []
    for fault in given:
        name, _, value = fault.partition("=")
        if fault in FAULTS and not value:
            own[name] = 0
        elif f"{name}=N" in FAULTS:
            if not value.isdecimal() or int(value) == 0:
                raise ValueError(f"the fault {name}=N needs a positive integer")
            own[name] = int(value)
        else:
            others.append(fault)
    return own, others


def build(args: argparse.Namespace) -> Server:
    own, others = split_faults(args.fault)
    if others and not args.model:
        raise ValueError(f"there is no fault {others[0]!r}; see --help")
    engine = Engine(Folder(args.model, args.precision, others) if args.model else Toy(), own)
    flags = args.enable_prompt_tokens_details, args.incremental_streaming_output
    return Server(args.port, DIALECTS[args.dialect](engine, *flags), args.key)


def main() -> None:
    parser = options()
    try:
        server = build(parser.parse_args())
    except (ValueError, OSError, NotImplementedError) as error:
        parser.error(str(error))
    print(f"http://127.0.0.1:{server.server_port}", flush=True)
    with server, suppress(KeyboardInterrupt):
        server.serve_forever()


if __name__ == "__main__":
    main()
