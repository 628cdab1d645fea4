format: 2
title: '[aot_eager] `cond` with a view raises RuntimeError "shape ''[1]'' is invalid for input of size s77", given `dynamic` set'
target: aot_eager
kind: exception
severity: error
signature:
  target: aot_eager
  symptom: 'exception: RuntimeError: shape ''[..]'' is invalid for input of size NAME @ torch/_prims_common/__init__.py:infer_size'
  needs:
  - add
  - cond
  - getitem
  - set:dynamic
  - sin
  - with:view
status: open
origin: fuzzer
where: the call
eager: no error
compiled: 'RuntimeError: shape ''[1]'' is invalid for input of size s77'
ladder:
  dynamo: agrees
  dynamo, dynamic: agrees
  aot_eager: 'raises otherwise: RuntimeError'
  aot_eager, dynamic: differs
  aot_eager_decomp_partition: 'raises otherwise: RuntimeError'
  aot_eager_decomp_partition, dynamic: differs
  inductor: 'raises otherwise: RuntimeError'
  inductor, dynamic: differs
reliability: always
device: cpu
results:
  2.16.0: reproduces
log: |-
  Traceback (innermost frames):
    File "torch/_subclasses/fake_impls.py", line 282, in dispatch_to_op_implementations_dict
    File "torch/_subclasses/fake_impls.py", line 1376, in _view_meta
    File "torch/_refs/__init__.py", line 4223, in _reshape_view_helper
    File "torch/_prims_common/__init__.py", line 1019, in infer_size
    File "torch/__init__.py", line 2219, in _check
    File "torch/__init__.py", line 2197, in _check_with
  RuntimeError: shape '[1]' is invalid for input of size s77
cause:
  torch: 2.16.0
  suspects:
  - file: torch/_prims_common/__init__.py
    function: infer_size
    line: 1019
    evidence: The error comes through this line. Its rarest step here is taken by 0 of 2 passing neighbours.
    certainty: shown
  - file: torch/_functorch/_aot_autograd/graph_capture_wrappers.py
    function: create_joint.<locals>.inner_fn
    line: 314
    evidence: A guess. Its rarest step here is taken by 0 of 2 passing neighbours.
    certainty: guess
  - file: torch/_higher_order_ops/cond.py
    function: cond_func
    line: 720
    evidence: A guess. Its rarest step here is taken by 0 of 2 passing neighbours.
    certainty: guess
  - file: torch/_subclasses/functional_tensor.py
    function: dispatch_functionalize.<locals>.inner
    line: 827
    evidence: A guess. Its rarest step here is taken by 0 of 2 passing neighbours.
    certainty: guess
  - file: torch/_subclasses/fake_impls.py
    function: _view_unbacked_meta
    line: 1235
    evidence: A guess. Its rarest step here is taken by 0 of 2 passing neighbours.
    certainty: guess
  workaround:
    description: 'Move `t1 = torch.cond(y, lambda s: s[:1] + 1, lambda s: s.sin(), (x,))` into a function under `@torch.compiler.disable`.'
    case: |
      import torch

      SETTINGS = {"dynamic": True}


      @torch.compiler.disable
      def uncompiled(y, x):
          t1 = torch.cond(y, lambda s: s[:1] + 1, lambda s: s.sin(), (x,))
          return t1


      def program(x, y):
          t1 = uncompiled(y, x)
          return t1


      def make_inputs():
          x = torch.tensor([1.0, 2.0], requires_grad=True)
          y = torch.tensor(1.0)
          return x, y


      def drive(run, inputs):
          x, y = inputs
          a = run(x, y)
          return a
  stage: AOTAutograd's forward graph, or the wrapper that calls it
