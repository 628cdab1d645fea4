"""[dynamo] `list.remove` with `dataclass` raises NotImplementedError 'currently can't reconstruct arbitrary frozen dataclass instances'"""
# Exits with 1 while the bug is there, 0 once it is gone, 2 if it cannot run.
import sys
import torch
import dataclasses

def observe(wrap):
    global Record, program
    torch.manual_seed(0)
    @dataclasses.dataclass(frozen=True)
    class Record:
        a: object

    def program(x):
        t = x + 1
        try:
            b = [1, Record(4)].remove("d")
        except ValueError:
            pass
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
    same_error = "t reconstruct arbitrary frozen dataclass instances" in f"{error!r} {error} {error.__context__!r}"
    sys.exit("BUG: only the compiled program raises" if same_error else "CHANGED: another error")
print(f"eager:    {expected!r}\ncompiled: {actual!r}")
ran = torch._dynamo.utils.counters["stats"]["unique_graphs"]
print("OK: the bug is gone" if ran else "CANNOT RUN: nothing was compiled")
sys.exit(0 if ran else 2)
