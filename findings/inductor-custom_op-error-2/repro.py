"""[inductor] `custom_op` with a view raises NotImplementedError 'as_strided([4], [1], 0) requires 4 elements but buf0 holds only 2....', given `inductor.enable_auto_functionalized_v2` set"""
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

    def program(x, y, z):
        a = x * 2
        shift_into(z, a[:, 1])
        shift_into(a, y)

    run = wrap(program)
    x = torch.tensor([[1.0, 2.0], [3.0, 4.0]])
    y = torch.tensor([[1.0, 2.0], [3.0, 4.0]])
    z = torch.tensor([1.0, 2.0])
    out = run(x, y, z)
    return "no error"

try:
    import torch._inductor.config
    torch._inductor.config.enable_auto_functionalized_v2 = False
    compiled = lambda program: torch.compile(program, backend="inductor")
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
    same_error = "This happens when a tensor aliasing a larger storage" in f"{error!r} {error} {error.__context__!r}"
    sys.exit("BUG: only the compiled program raises" if same_error else "CHANGED: another error")
print(f"eager:    {expected!r}\ncompiled: {actual!r}")
ran = torch._dynamo.utils.counters["stats"]["unique_graphs"]
print("OK: the bug is gone" if ran else "CANNOT RUN: nothing was compiled")
sys.exit(0 if ran else 2)
