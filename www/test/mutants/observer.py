"""The harness as a process, which can also trace, and say whether the trace's jump is in a faulty tilt.

That is judged apart from the tracer: from lines that the test names, and with a tilt of our own.
"""

import json
import sys

import harness
import tracer

WAYS = {"L": (0, -1), "R": (0, 1), "U": (-1, 0), "D": (1, 0)}


def true_tilt(grid, ry, rx, by, bx, way):
    dy, dx = WAYS[way]
    marbles, dropped = {"R": (ry, rx), "B": (by, bx)}, set()
    for _ in range(20):
        for name, (y, x) in list(marbles.items()):
            ahead = (y + dy, x + dx)
            if grid[ahead[0]][ahead[1]] == "O":
                dropped.add(name)
                del marbles[name]
            elif grid[ahead[0]][ahead[1]] != "#" and ahead not in marbles.values():
                marbles[name] = ahead
    return "lost" if "B" in dropped else "won" if dropped else (*marbles["R"], *marbles["B"])


def tilts_made(board, reading, most):
    """[first step, what was tilted, the result or None], with steps numbered as the tracer numbers them."""
    tilts, last, count = [], None, 0
    ends = dict(reading["ends"])

    def watch(frame, event, _):
        nonlocal last, count
        if frame.f_code.co_filename != harness.FILE_NAME or frame.f_code.co_name in (
            "<listcomp>",
            "<genexpr>",
        ):
            return None
        if event == "line" and last != (frame, frame.f_lineno):
            last, count = (frame, frame.f_lineno), count + 1
            if count > most:
                raise KeyboardInterrupt
            try:
                if frame.f_lineno == reading["begins"][0]:
                    tilts.append(
                        [count - 1, eval(reading["begins"][1], frame.f_globals, frame.f_locals), None]
                    )
                elif frame.f_lineno in ends and tilts and tilts[-1][2] is None:
                    tilts[-1][2] = eval(ends[frame.f_lineno], frame.f_globals, frame.f_locals)
            except (NameError, TypeError):
                pass
        return watch

    sys.settrace(watch)
    harness.run(board)
    sys.settrace(None)
    return tilts


def observe(request):
    trace = json.loads(tracer.trace(json.dumps(request["lesson"])))
    board, jump = request["lesson"]["target"]["input"], trace["jump"]
    begun = [
        tilt
        for tilt in tilts_made(board, request["reading"], tracer.MOST_STEPS)
        if jump and tilt[0] <= jump["step"]
    ]
    try:
        is_in_faulty_tilt = begun[-1][2] != true_tilt(board.split()[2:], *begun[-1][1])
    except (IndexError, TypeError):
        is_in_faulty_tilt = False
    return json.dumps({"hasMarbles": trace["hasMarbles"], "jump": jump, "isInFaultyTilt": is_in_faulty_tilt})


requests, answers = sys.stdin, sys.stdout
for line in requests:
    kind, value = json.loads(line)
    print(
        {"load": harness.load, "run": harness.run, "observe": observe}[kind](value), file=answers, flush=True
    )
