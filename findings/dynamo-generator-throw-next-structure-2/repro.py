"""[dynamo] `generator.throw` with `next` and `yield from` gives a wrong result (RuntimeError instead of StopIteration)"""
# Exits with 1 while the bug is there, 0 once it is gone, 2 if it cannot run.
import sys
import torch

def f(x, a):
    b = []
    c = g([])
    next(c)
    try:
        c.throw(KeyError)
    except (StopIteration, RuntimeError) as error:
        b.append(error)
    d = b
    yield d

def h(log):
    try:
        yield 1
    except KeyError:
        pass

def g(log):
    yield from h([])

def program(x):
    t = x + 1
    return [*f(x, x)]

def observe(run):
    x = torch.ones(2)
    out = run(x)
    return type(out[0][0]).__name__, getattr(out[0][0], '__name__', None) or repr(out[0][0])

try:
    compiled = torch.compile(program, backend="eager")
    expected = observe(program)
except Exception as error:
    print("CANNOT RUN:", repr(error))
    sys.exit(2)
try:
    actual = observe(compiled)
except Exception as error:
    sys.exit(f"CHANGED: the compiled program raises {error!r}")
print(f"eager:    {expected!r}\ncompiled: {actual!r}")
if actual != expected:
    sys.exit("BUG: the compiled program differs from eager")
ran = torch._dynamo.utils.counters["stats"]["unique_graphs"]
print("OK: the bug is gone" if ran else "CANNOT RUN: nothing was compiled")
sys.exit(0 if ran else 2)
