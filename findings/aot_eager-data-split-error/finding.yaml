format: 2
title: '[aot_eager] `data` with `split` raises RuntimeError "cannot mutate tensors with frozen storage", given an in-place write'
target: aot_eager
kind: exception
severity: error
signature:
  target: aot_eager
  symptom: 'exception: RuntimeError: cannot mutate tensors with frozen storage'
  needs:
  - data
  - split
  - with:several-views
  - with:write
  - aten:split
aliases:
- target: aot_eager
  symptom: 'exception: RuntimeError: cannot mutate tensors with frozen storage'
  needs:
  - data
  - input:aliased
  - input:view
  - with:write
status: wontfix
note: 'Intended: a write to a view of an input after an assignment to its `.data` is refused as unsupported.'
origin: fuzzer
statements: 3
where: the call
eager: no error
compiled: 'RuntimeError: cannot mutate tensors with frozen storage'
ladder:
  dynamo: agrees
  dynamo, dynamic: agrees
  aot_eager: differs
  aot_eager, dynamic: differs
  aot_eager_decomp_partition: differs
  aot_eager_decomp_partition, dynamic: differs
  inductor: differs
  inductor, dynamic: differs
reliability: always
device: cpu
results:
  2.6.0: reproduces
  2.11.0: reproduces
  2.13.0: reproduces
  2.16.0: reproduces
log: |-
  Traceback (innermost frames):
    File "torch/fx/experimental/symbolic_shapes.py", line 9400, in run_node
    File "torch/fx/interpreter.py", line 294, in run_node
    File "torch/fx/interpreter.py", line 402, in call_method
    File "torch/_compile.py", line 54, in inner
    File "torch/_dynamo/eval_frame.py", line 1653, in _fn
    File "torch/_subclasses/functional_tensor.py", line 646, in __torch_dispatch__
  RuntimeError: cannot mutate tensors with frozen storage
cause:
  torch: 2.16.0
  suspects:
  - file: torch/_subclasses/functional_tensor.py
    function: FunctionalTensorMode.__torch_dispatch__
    line: 646
    evidence: The error comes through this line. Its rarest step here is taken by 0 of 5 passing neighbours.
    certainty: shown
  - file: torch/_dynamo/variables/tensor.py
    function: TensorVariable._set_data
    line: 2769
    evidence: A guess. Its rarest step here is taken by 3 of 5 passing neighbours.
    certainty: guess
  - file: torch/_decomp/decompositions.py
    function: split
    line: 1592
    evidence: A guess. Its rarest step here is taken by 3 of 5 passing neighbours.
    certainty: guess
  - file: torch/_refs/__init__.py
    function: split_with_sizes
    line: 4640
    evidence: A guess. Its rarest step here is taken by 3 of 5 passing neighbours.
    certainty: guess
  - file: torch/fx/experimental/symbolic_shapes.py
    function: PropagateUnbackedSymInts.run_node
    line: 9400
    evidence: The error comes through this line. Its rarest step here is taken by 3 of 5 passing neighbours.
    certainty: shown
  workaround:
    description: Move `x.data = y` into a function under `@torch.compiler.disable`.
    case: |
      import torch


      @torch.compiler.disable
      def uncompiled(x, y):
          x.data = y


      def program(x, y):
          a, b, c, d = torch.split(x, 2)
          uncompiled(x, y)
          b.add_(1)
          return b


      def make_inputs():
          x = torch.tensor([1.0, 2.0, 3.0, 4.0, 5.0, 6.0, 7.0, 8.0])
          y = torch.tensor([1.0, 2.0])
          return x, y
  stage: AOTAutograd's forward graph, or the wrapper that calls it
