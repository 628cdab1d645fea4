"""[export] `custom_op` raises RuntimeError 'case::update_both() Expected a value of type 'float' for argument 'k'...'"""
# Exits with 1 while the bug is there, 0 once it is gone, 2 if it cannot run.
import sys
import torch

def exported(program):
    module = None

    def run(*args):
        nonlocal module
        if module is None:
            class Model(torch.nn.Module):
                def forward(self, *args):
                    return program(*args)

            model = Model()
            ep = torch.export.export(model, args, strict=False)
            module = ep.module()
        return module(*args)

    return run

def observe(wrap):
    global update, program
    torch.manual_seed(0)
    @torch.library.custom_op("case::update_both", mutates_args=("first", "second"))
    def update(first: torch.Tensor, second: torch.Tensor | None, k: float) -> torch.Tensor:
        first.add_(k)
        if second is not None:
            second.mul_(k)
        return first.sum()

    update.register_fake(lambda s, *rest: s.new_empty(()))

    def program(x, y, z):
        return update(x, y, z)

    run = wrap(program)
    x = torch.tensor([1.0, 2.0])
    y = torch.tensor([1.0, 2.0])
    z = torch.tensor(1.0)
    out = run(x, y, z)
    return "no error"

try:
    torch.export.ShapesCollection  # some releases have none
    compiled = lambda program: exported(program)
    expected = observe(lambda program: program)
except Exception as error:
    print("CANNOT RUN:", repr(error))
    sys.exit(2)
try:
    actual = observe(compiled)
except Exception as error:
    print(f"eager:    {expected}\ncompiled: {type(error).__name__}: {error}")
    same_error = "Expected a value of type" in f"{error!r} {error} {error.__context__!r}"
    sys.exit("BUG: only the compiled program raises" if same_error else "CHANGED: another error")
print(f"eager:    {expected!r}\ncompiled: {actual!r}")
print("OK: the bug is gone")
