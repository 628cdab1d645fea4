"""[dynamo] `**` with `**kwargs` and `raise` gives a wrong result (None instead of 'raised')"""
# Exits with 1 while the bug is there, 0 once it is gone, 2 if it cannot run.
import sys
import torch

def observe(wrap):
    global Problem, f, program
    torch.manual_seed(0)
    class Problem(Exception):
        pass

    def f(p, /, **options):
        pass

    def program(x):
        t = x + 1
        try:
            raise Problem()
        except Exception:
            try:
                a = f(None, b=9, **{"b": 2.0})
                c = None
            except KeyError:
                c = "raised"
        return c

    run = wrap(program)
    x = torch.ones(2)
    out = run(x)
    return type(out).__name__, len(out) if isinstance(out, (tuple, list, dict)) else None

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
if actual != expected:
    sys.exit("BUG: the compiled program differs from eager")
ran = torch._dynamo.utils.counters["stats"]["unique_graphs"]
print("OK: the bug is gone" if ran else "CANNOT RUN: nothing was compiled")
sys.exit(0 if ran else 2)
