# A sample L2 for `priority-tree sequence`. Its whole state is a hash of the operations that it has run.
# Run it with: python3 l2.py FILE PORT [PROGRAM...]
# The program proves a batch: it reads the batch as JSON, and prints the proof as hex.
import hashlib
import json
import sqlite3
import subprocess
import sys
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

file, port, *program = sys.argv[1:]
db = sqlite3.connect(file, check_same_thread=False, isolation_level=None)
db.execute("create table if not exists batches (number integer primary key, commitment text)")
# Proofs run side by side. All else takes turns, since a sequencer that was killed may have left a call running.
turn = threading.RLock()


def head(_):
    with turn:
        last = db.execute("select * from batches order by number desc limit 1").fetchone()
    number, commitment = last or (0, None)
    return {"number": number, "commitment": commitment}


def execute(batch):
    with turn:
        last = head({})
        if batch["number"] != last["number"] + 1:
            raise ValueError(f"batch {batch['number']} does not follow batch {last['number']}")
        state = hashlib.sha256((last["commitment"] or "").encode())
        for operation in batch["operations"]:
            state.update(operation["hash"].encode())  # A real L2 runs its sender, target, gasLimit and data.
        commitment = batch["executed"]["commitment"] if "executed" in batch else "0x" + state.hexdigest()
        db.execute("insert into batches values (?, ?)", (batch["number"], commitment))
    results = [{"index": operation["index"], "status": "succeeded"} for operation in batch["operations"]]
    return {"commitment": commitment, "results": results}


def rollback(request):
    with turn:
        db.execute("delete from batches where number >= ?", (request["number"],))


def prove(batch):
    return {"data": subprocess.check_output(program, input=json.dumps(batch), text=True).strip()}


ROUTES = {"/execute": execute, "/rollback": rollback, "/head": head, "/prove": prove if program else None}


class Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        request = json.loads(self.rfile.read(int(self.headers["content-length"])))
        route = ROUTES.get(self.path)
        try:
            status, answer = (200, route(request)) if route else (404, None)
        except Exception as error:
            status, answer = 500, {"error": str(error)}
        self.send_response(status)
        self.end_headers()
        self.wfile.write(json.dumps(answer).encode())

    def log_message(self, *_):
        pass


server = ThreadingHTTPServer(("127.0.0.1", int(port)), Handler)
print(f"Listening on http://127.0.0.1:{server.server_port}", flush=True)
server.serve_forever()
