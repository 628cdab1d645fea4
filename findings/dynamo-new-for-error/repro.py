"""[dynamo] NameError 'cannot access free variable 'v23' where it is not associated with a...' for `__new__`, `for` and `torch.graph_break`"""
# Exits with 1 while the bug is there, 0 once it is gone, 2 if it cannot run.
import sys
import torch

def observe(wrap):
    global K7, program
    torch.manual_seed(0)
    class K7:
        def __new__(cls):
            made = super().__new__(cls)
            made.a = 0
            return made

    def program(x):
        t = x + 1
        v8 = vars(K7())
        torch._dynamo.graph_break()
        for v23 in v8:
            pass

        def f31():
            v35 = v23
        v42 = v23
        return

    run = wrap(program)
    x = torch.ones(2)
    out = run(x)
    return "no error"

try:
    compiled = lambda program: torch.compile(program, backend="eager")
    expected = observe(lambda program: program)
except Exception as error:
    print("CANNOT RUN:", repr(error))
    sys.exit(2)
try:
    actual = observe(compiled)
except Exception as error:
    print(f"eager:    {expected}\ncompiled: {type(error).__name__}: {error}")
    same_error = "where it is not associated with a value in enclosing scope" in f"{error!r} {error} {error.__context__!r}"
    sys.exit("BUG: only the compiled program raises" if same_error else "CHANGED: another error")
print(f"eager:    {expected!r}\ncompiled: {actual!r}")
ran = torch._dynamo.utils.counters["stats"]["unique_graphs"]
print("OK: the bug is gone" if ran else "CANNOT RUN: nothing was compiled")
sys.exit(0 if ran else 2)
