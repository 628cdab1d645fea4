"""[export] `reshape` with `t` gives a wrong state after the call ([0, 2, 4] instead of [1, 3, 5]), given `unflatten` and an in-place write"""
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
            for name, value in program.__globals__.items():
                if isinstance(value, torch.nn.Module):
                    model.add_module(f"global_{name}", value)

            ep = torch.export.export(model, args, strict=False)
            module = torch.export.unflatten(ep)
            own = dict([*model.named_parameters(), *model.named_buffers()])
            copies = [*module.named_parameters(remove_duplicate=False), *module.named_buffers(remove_duplicate=False)]
            originals = {t: own[name] for name, t in copies if name in own}
            for t, original in originals.items():
                original.data, original.requires_grad = (t.data, t.requires_grad)

            for part in module.modules():
                part._parameters.update({name: originals.get(t, t) for name, t in part._parameters.items()})
        return module(*args)

    return run

def observe(wrap):
    global Tracker, layer1, program
    torch.manual_seed(0)
    class Tracker(torch.nn.Module):
        def __init__(self):
            super().__init__()
            self.register_buffer("state", torch.arange(6.0).reshape(3, 2).t())
            self.register_buffer("row", self.state[0])

        def forward(self, t):
            return each + 1

    layer1 = Tracker()

    def program():
        a = layer1.state
        a.add_(1)
        return a

    run = wrap(program)
    torch.manual_seed(0)
    out = run()
    return layer1.row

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
    sys.exit(f"CHANGED: the compiled program raises {error!r}")
print(f"eager:    {expected!r}\ncompiled: {actual!r}")
try:
    torch.testing.assert_close(actual, expected, equal_nan=True)
except (AssertionError, TypeError):
    sys.exit("BUG: the compiled program differs from eager")
print("OK: the bug is gone")
