"""An outside engine for the tests: mock_engine.py PROTOCOL LOG ANSWER...

It writes all that it hears into LOG, and gives the answers in turn, and the last one ever after. Like NTest, it makes
no NBoard move until it has a depth. As a Gomocup engine it ends its lines with $LINE_END, if that is set.
"""

import os
import shlex
import sys
import time


def player(protocol, log, *answers):
    """The value of --player1 or --player2. An answer such as "13:F5" comes after 13 seconds."""
    return f"{protocol}:{shlex.join([sys.executable, __file__, protocol, str(log), *answers])}"


def serve(protocol, log, *answers):
    answers = list(answers)
    has_depth = False

    def say(text):
        print(text, end=os.environ.get("LINE_END", "\n"), flush=True)

    def answer():
        pause, _, text = (answers.pop(0) if answers[1:] else answers[0]).rpartition(":")
        time.sleep(float(pause or 0))
        return text

    for line in map(str.strip, sys.stdin):
        with open(log, "a") as file:
            print(line, file=file)
        word, _, rest = line.partition(" ")
        has_depth |= line.startswith("set depth ")
        if word in ("quit", "END"):
            return
        if protocol == "gtp":
            say(f"= {answer() if word == 'genmove' else ''}\n")
        elif word == "go":
            say(f"=== {answer()}" if has_depth else "warning no depth is set")
        elif word in ("BEGIN", "TURN", "DONE"):
            say(answer())
        elif reply := {"ping": f"pong {rest}", "START": "OK", "RESTART": "OK", "ABOUT": 'name="mock"',
                       "PLAY": rest}.get(word):
            say(reply)


if __name__ == "__main__":
    serve(*sys.argv[1:])
