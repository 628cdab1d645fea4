"""[dynamo] RecursionError 'maximum recursion depth exceeded' for `float`, `int` and `Enum` with `dynamo.cache_size_limit` set"""
# Exits with 1 while the bug is there, 0 once it is gone, 2 if it cannot run.
import sys
import torch
import enum

def observe(wrap):
    global Level, program
    torch.manual_seed(0)
    class Level(int, enum.Enum):
        LOW = 0
        HIGH = 2

    def program(x, a, b, c, d=2):
        t = x + 1
        e = float(c)
        return

    run = wrap(program)
    x = torch.arange(1.0, 4)
    a = -2
    b = ["d"]
    c = Level.LOW
    out = run(x, a, b, c)
    return "no error"

try:
    import torch._dynamo.config
    torch._dynamo.config.cache_size_limit = 1
    compiled = lambda program: torch.compile(program, backend="eager")
    expected = observe(lambda program: program)
except Exception as error:
    print("CANNOT RUN:", repr(error))
    sys.exit(2)
try:
    actual = observe(compiled)
except Exception as error:
    print(f"eager:    {expected}\ncompiled: {type(error).__name__}: {error}")
    same_error = "maximum recursion depth exceeded" in f"{error!r} {error} {error.__context__!r}"
    sys.exit("BUG: only the compiled program raises" if same_error else "CHANGED: another error")
print(f"eager:    {expected!r}\ncompiled: {actual!r}")
ran = torch._dynamo.utils.counters["stats"]["unique_graphs"]
print("OK: the bug is gone" if ran else "CANNOT RUN: nothing was compiled")
sys.exit(0 if ran else 2)
