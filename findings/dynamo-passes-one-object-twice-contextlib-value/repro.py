"""[dynamo] `contextlib.contextmanager` with `contextmanager` and `finally` gives a stale result (3 instead of 4) after the caller passes one object twice and replaces the `int` by another type"""
# Exits with 1 while the bug is there, 0 once it is gone, 2 if it cannot run.
import sys
import torch
import contextlib

def observe(wrap):
    global scope, f, program, drive
    torch.manual_seed(0)
    @contextlib.contextmanager
    def scope(log):
        try:
            yield 3
        finally:
            log.append(9)

    def f(log):
        with scope(log):
            pass

    def program(x, a, b, c, d):
        t = x + 1
        e = f(a)
        return len(d)

    def drive(run, inputs):
        global f
        x, a, b, c, d = inputs
        out1 = run(x, [1, 12, -2], 1, 1, [1, 12, 2])
        a = [1, 12, -2]
        d = a
        out2 = run(x, a, 1, 1, d)
        return (out2,)

    run = wrap(program)
    x = torch.ones(2)
    a = 12
    b = 1
    c = 1
    d = 1
    out = drive(run, (x, a, b, c, d))
    return out[0]

try:
    compiled = lambda program: torch.compile(program, backend="eager")
    expected = observe(lambda program: program)
except Exception as error:
    print("CANNOT RUN:", repr(error))
    sys.exit(2)
try:
    actual = observe(compiled)
except Exception as error:
    sys.exit(f"CHANGED: the compiled program raises {error!r}")
print(f"eager:    {expected!r}\ncompiled: {actual!r}")
try:
    torch.testing.assert_close(actual, expected, equal_nan=True)
except (AssertionError, TypeError):
    sys.exit("BUG: the compiled program differs from eager")
ran = torch._dynamo.utils.counters["stats"]["unique_graphs"]
print("OK: the bug is gone" if ran else "CANNOT RUN: nothing was compiled")
sys.exit(0 if ran else 2)
