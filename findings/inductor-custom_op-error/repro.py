"""[inductor] `custom_op` with a view raises AssertionError 'graph node count mismatch between eager and replacement', given `dynamic` set"""
# Exits with 1 while the bug is there, 0 once it is gone, 2 if it cannot run.
import sys
import torch

def observe(wrap):
    global shift_into, program
    torch.manual_seed(0)
    @torch.library.custom_op("case::shift_into", mutates_args=("target",))
    def shift_into(source: torch.Tensor, target: torch.Tensor) -> None:
        target.mul_(2)
        a = source.flip(0)
        target.add_(a)

    def program(x, y):
        a = x + 1
        shift_into(y, x[-1])
        return x + a

    run = wrap(program)
    x = torch.tensor([1.0, 2.0])
    y = torch.tensor(1.0)
    out = run(x, y)
    return "no error"

try:
    compiled = lambda program: torch.compile(program, backend="inductor", dynamic=True)
    expected = observe(lambda program: program)
except Exception as error:
    print("CANNOT RUN:", repr(error))
    sys.exit(2)
try:
    actual = observe(compiled)
except Exception as error:
    if "InvalidCxxCompiler" in repr(error):
        sys.exit(2)
    print(f"eager:    {expected}\ncompiled: {type(error).__name__}: {error}")
    same_error = "graph node count mismatch between eager and replacement" in f"{error!r} {error} {error.__context__!r}"
    sys.exit("BUG: only the compiled program raises" if same_error else "CHANGED: another error")
print(f"eager:    {expected!r}\ncompiled: {actual!r}")
ran = torch._dynamo.utils.counters["stats"]["unique_graphs"]
print("OK: the bug is gone" if ran else "CANNOT RUN: nothing was compiled")
sys.exit(0 if ran else 2)
