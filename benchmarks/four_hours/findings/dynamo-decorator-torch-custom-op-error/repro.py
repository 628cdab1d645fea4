"""[dynamo] `decorator` with `torch.custom_op` and `torch.CustomOpDef` raises RuntimeError 'case::update_both() Expected a value of type 'float' for argument 'k'...'"""
# Exits with 1 while the bug is there, 0 once it is gone, 2 if it cannot run.
import sys
import torch

def observe(wrap):
    global update, program
    torch.manual_seed(0)
    @torch.library.custom_op("case::update_both", mutates_args=())
    def update(first: torch.Tensor, second: torch.Tensor | None, k: float) -> torch.Tensor:
        pass

    def program(x):
        a = x + 1
        b = update(a, a, torch.tensor(0.25))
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
    same_error = "Dynamo failed to run FX node with fake tensors" in f"{error!r} {error} {error.__context__!r}"
    sys.exit("BUG: only the compiled program raises" if same_error else "CHANGED: another error")
print(f"eager:    {expected!r}\ncompiled: {actual!r}")
ran = torch._dynamo.utils.counters["stats"]["unique_graphs"]
print("OK: the bug is gone" if ran else "CANNOT RUN: nothing was compiled")
sys.exit(0 if ran else 2)
