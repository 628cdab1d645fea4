"""[dynamo] a method's append to its closure's list is lost for an instance built in compiled code"""
# Exits with 1 while the bug is there, 0 once it is gone, 2 if it cannot run.
import sys
import torch

def observe(wrap):
    global f, B, a, program
    torch.manual_seed(0)
    def f(log):

        class A:

            def note(self, k):
                log.append(9)
        return A, []

    B, a = f([])

    def program(x):
        t = x + 1
        b = B().note(6.427637877185562)
        return

    run = wrap(program)
    x = torch.ones(2)
    out = run(x)
    return type(B.note.__closure__[0].cell_contents).__name__, len(B.note.__closure__[0].cell_contents) if isinstance(B.note.__closure__[0].cell_contents, (tuple, list, dict)) else None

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
