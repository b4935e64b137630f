"""A stand-in for the part of the Hub that takes uploads."""

import base64
import json
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread


@contextmanager
def hub_taking_uploads():
    """Gives its address, and the list to which each commit's files are added."""
    commits = []

    class Handler(BaseHTTPRequestHandler):
        def do_POST(self):
            body = self.rfile.read(int(self.headers["Content-Length"]))
            reply = {"url": f"{address}/me/judge"}
            if "/preupload/" in self.path:
                files = json.loads(body)["files"]
                reply = {
                    "files": [{**file, "uploadMode": "regular", "shouldIgnore": False} for file in files]
                }
            elif "/commit/" in self.path:
                lines = [json.loads(line) for line in body.splitlines()]
                files = [line["value"] for line in lines if line["key"] == "file"]
                commits.append({file["path"]: base64.b64decode(file["content"]) for file in files})
                reply = {"commitUrl": f"{address}/me/judge/commit/{'0' * 40}", "commitOid": "0" * 40}
            data = json.dumps(reply).encode()
            self.send_response(200)
            self.send_header("Content-Length", str(len(data)))
            self.end_headers()
            self.wfile.write(data)

        def log_message(self, *_):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        address = f"http://127.0.0.1:{server.server_port}"
        Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield address, commits
        finally:
            server.shutdown()
