"""The harness as a process, which takes a request on each line."""

import json
import sys

import harness

ACTIONS = {"load": harness.load, "run": harness.run}

requests, answers = sys.stdin, sys.stdout
for line in requests:
    kind, value = json.loads(line)
    print(ACTIONS[kind](value), file=answers, flush=True)
