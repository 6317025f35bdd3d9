"""usage: ask-clangd.py FILE

Prints clangd's errors, and its answer on each line that ends in `// hover TEXT`, `// signature
TEXT` or `// complete TEXT`. The cursor stands at the end of the line's first TEXT.
"""
import json
import pathlib
import re
import subprocess
import sys

server = subprocess.Popen(["clangd-22", "--log=error", "--sync", "--background-index=false",
                           "--clang-tidy=false", "--completion-style=detailed"],
                          stdin=subprocess.PIPE, stdout=subprocess.PIPE)


def send(method, params, **more):
    body = json.dumps({"jsonrpc": "2.0", "method": method, "params": params, **more}).encode()
    server.stdin.write(b"Content-Length: %d\r\n\r\n%s" % (len(body), body))
    server.stdin.flush()


def receive(is_wanted):
    while True:
        length = int(server.stdout.readline().split(b":")[1])
        server.stdout.readline()
        if is_wanted(message := json.loads(server.stdout.read(length))):
            return message


def ask(method, params):
    send(method, params, id=1)
    return receive(lambda message: "id" in message)["result"]


path = pathlib.Path(sys.argv[1]).resolve()
document = {"uri": path.as_uri()}
ask("initialize", {"capabilities": {}, "rootUri": path.parent.as_uri()})
send("textDocument/didOpen",
     {"textDocument": {**document, "languageId": "c", "version": 1, "text": path.read_text()}})
for each in receive(lambda message: "diagnostics" in message.get("params", {}))["params"][
        "diagnostics"]:
    print(f"line {each['range']['start']['line'] + 1}:", each["message"].split("\n")[0])
for number, line in enumerate(path.read_text().splitlines()):
    if not (question := re.search(r"// (hover|signature|complete) (.*)", line)):
        continue
    kind, text = question.groups()
    where = {"textDocument": document,
             "position": {"line": number, "character": line.index(text) + len(text)}}
    if kind == "hover":
        answers = [ask("textDocument/hover", where)["contents"]["value"]]
    elif kind == "signature":
        answers = [f"{each['label']} {each.get('documentation')}"
                   for each in ask("textDocument/signatureHelp", where)["signatures"]]
    else:
        answers = [f"{each['label']} {each.get('documentation')}"
                   for each in ask("textDocument/completion", where)["items"]]
    for answer in answers:
        print(f"{kind}:", " ".join(answer.split()))
server.kill()
