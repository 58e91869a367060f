"""Serves a site on loopback, with the two headers that let a page have threads."""

import argparse
import contextlib
import functools
import http.server


class PlainHost(http.server.SimpleHTTPRequestHandler):
    def log_message(self, format: str, *args: object) -> None:
        pass


class IsolatingHost(PlainHost):
    def end_headers(self) -> None:
        self.send_header("Cross-Origin-Opener-Policy", "same-origin")
        self.send_header("Cross-Origin-Embedder-Policy", "require-corp")
        self.send_header("Cache-Control", "no-cache")
        super().end_headers()


def make_server(site: str, port: int, isolates: bool = True) -> http.server.ThreadingHTTPServer:
    host = IsolatingHost if isolates else PlainHost
    return http.server.ThreadingHTTPServer(("127.0.0.1", port), functools.partial(host, directory=site))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("site")
    parser.add_argument("--port", type=int, default=8000, help="each port has its own saves; 0 picks one")
    parser.add_argument("--plain", action="store_true", help="leave the headers out")
    options = parser.parse_args()
    try:
        server = make_server(options.site, options.port, not options.plain)
    except (OSError, OverflowError) as error:
        parser.exit(1, f"Port {options.port} cannot be used ({error}). Give another with --port.\n")
    print(f"Open http://127.0.0.1:{server.server_port}/ in a browser. Ctrl-C stops serving.", flush=True)
    with server, contextlib.suppress(KeyboardInterrupt):
        server.serve_forever()


if __name__ == "__main__":
    main()
