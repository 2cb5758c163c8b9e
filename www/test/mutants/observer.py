"""The harness and the recorder as a process, which takes a request on each line."""

import json
import sys

import harness
import recorder

ACTIONS = {"load": harness.load, "run": harness.run, "record": lambda order: recorder.record(*order)}

requests, answers = sys.stdin, sys.stdout
for line in requests:
    kind, value = json.loads(line)
    print(ACTIONS[kind](value), file=answers, flush=True)
