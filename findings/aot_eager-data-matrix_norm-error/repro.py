"""[aot_eager] RuntimeError 'linalg.matrix_norm: The input tensor A must have at least 2...' for `data` and `matrix_norm`"""
# Exits with 1 while the bug is there, 0 once it is gone, 2 if it cannot run.
import sys
import torch

def program(x, y):
    x.data = y
    return torch.linalg.matrix_norm(x)

def observe(run):
    x = torch.tensor([1.0, 2.0])
    y = torch.tensor([[1.0, 2.0], [3.0, 4.0]])
    out = run(x, y)
    return "no error"

try:
    compiled = torch.compile(program, backend="aot_eager")
    expected = observe(program)
except Exception as error:
    print("CANNOT RUN:", repr(error))
    sys.exit(2)
try:
    actual = observe(compiled)
except Exception as error:
    print(f"eager:    {expected}\ncompiled: {type(error).__name__}: {error}")
    same_error = "linalg.matrix_norm: The input tensor A must have at least" in f"{error!r} {error} {error.__context__!r}"
    sys.exit("BUG: only the compiled program raises" if same_error else "CHANGED: another error")
print(f"eager:    {expected!r}\ncompiled: {actual!r}")
ran = torch._dynamo.utils.counters["stats"]["unique_graphs"]
print("OK: the bug is gone" if ran else "CANNOT RUN: nothing was compiled")
sys.exit(0 if ran else 2)
