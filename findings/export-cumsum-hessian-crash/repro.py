"""[export] `cumsum` with `hessian` crashes (SIGSEGV), given `run_decompositions({})`"""
# Exits with 1 while the bug is there, 0 once it is gone, 2 if it cannot run.
import signal
import subprocess
import sys
import torch

def program(x):
    a = torch.func.hessian(lambda t: t.cumsum(0))(x)
    return a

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
            ep = ep.run_decompositions({})
            module = ep.module()
        return module(*args)

    return run

def observe(run):
    x = torch.tensor([1.0, 2.0])
    out = run(x)
    return "no error"

if "--child" not in sys.argv:  # the compiled program takes its process with it
    child = subprocess.run([sys.executable, __file__, "--child"], stdout=subprocess.PIPE, text=True)
    print(child.stdout, end="")
    if child.returncode == -signal.SIGALRM:
        sys.exit("CHANGED: the compiled program hangs")
    if "eager:" in child.stdout and "compiled:" not in child.stdout:
        sys.exit(f"BUG: the compiled program kills its process (status {child.returncode})")
    sys.exit(child.returncode if child.returncode in (0, 1) else 2)
try:
    torch.export.ShapesCollection  # some releases have none
    compiled = exported(program)
    expected = observe(program)
except Exception as error:
    print("CANNOT RUN:", repr(error))
    sys.exit(2)
print("eager:   ", expected, flush=True)
signal.alarm(180)
try:
    print("compiled:", observe(compiled))
except Exception as error:
    print("compiled:", repr(error))
    sys.exit("CHANGED: the compiled program raises")
print("OK: the bug is gone")
