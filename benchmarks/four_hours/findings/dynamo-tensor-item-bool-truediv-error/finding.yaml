format: 2
title: '[dynamo] `Tensor.item` with `bool.__truediv__` and `float` raises TypeError "unsupported operand type(s) for /: ''SymBool'' and ''int''", given `dynamo.capture_scalar_outputs` set'
target: dynamo
kind: exception
severity: error
signature:
  target: dynamo
  symptom: 'exception: TypeError: unsupported operand type(s) for /: ''SymBool'' and ''int'''
  needs:
  - add
  - div
  - getitem
  - item
  - lt
  - ones
  - set:dynamo.capture_scalar_outputs
  - with:view
  - aten:add
  - aten:local_scalar_dense
  - aten:lt
  - aten:ones
  - py:Tensor.item
  - py:bool.__truediv__
  - py:type float
aliases:
- target: dynamo
  symptom: 'exception: AssertionError: expected (<class ''numpy.integer''>, <class ''numpy.floating''>, <class ''int''>, <class ''DTYPE''>), got <class ''torch.SymBool'''
  needs:
  - dtype:bool
  - item
  - set:dynamo.capture_scalar_outputs
  - sym_max
  - aten:local_scalar_dense
status: open
origin: fuzzer
statements: 1
where: the call
eager: no error
compiled: 'FakeTensorObservedException: Dynamo failed to run FX node with fake tensors: call_function <built-in function truediv>(*(Eq(u0, 1), 4), **{}): got TypeError("unsupported operand type(s) for /: ''SymBool'' and ''int''")'
ladder:
  dynamo: differs
  dynamo, dynamic: differs
reliability: always
device: cpu
results:
  2.16.0: reproduces
log: |-
  Traceback (innermost frames):
    File "torch/_dynamo/variables/object_protocol.py", line 1370, in binary_op
    File "torch/_dynamo/variables/object_protocol.py", line 1349, in binary_op1
    File "torch/_dynamo/variables/tensor.py", line 3594, in nb_true_divide_impl
    File "torch/_dynamo/variables/tensor.py", line 3253, in create
    File "torch/_dynamo/utils.py", line 4302, in get_fake_value
    File "torch/_dynamo/utils.py", line 4573, in _get_fake_value_impl
  FakeTensorObservedException: Dynamo failed to run FX node with fake tensors: call_function <built-in function truediv>(*(Eq(u0, 1), 4), **{}): got TypeError("unsupported operand type(s) for /: 'SymBool' and 'int'")
cause:
  torch: 2.16.0
  suspects:
  - file: torch/_dynamo/utils.py
    function: _get_fake_value_impl
    line: 4573
    evidence: The error comes through this line. Its rarest step here is taken by 0 of 13 passing neighbours.
    certainty: shown
  - file: torch/_subclasses/fake_impls.py
    function: local_scalar_dense
    line: 1441
    evidence: It is cured if `is_integer_dtype(arg.dtype)` (line 1441) is taken as True. Its rarest step here is taken by 1 of 13 passing neighbours.
    certainty: shown
  - file: torch/_dynamo/utils.py
    function: get_fake_value
    line: 4302
    evidence: The error comes through this line. Its rarest step here is taken by 0 of 13 passing neighbours.
    certainty: shown
  - file: torch/_dynamo/variables/tensor.py
    function: SymNodeVariable.nb_true_divide_impl
    line: 3594
    evidence: The error comes through this line. Its rarest step here is taken by 1 of 13 passing neighbours.
    certainty: shown
  - file: torch/_dynamo/variables/tensor.py
    function: TensorVariable.method_item
    line: 1942
    evidence: A guess. Its rarest step here is taken by 2 of 13 passing neighbours.
    certainty: guess
  workaround:
    description: Move `t4 = t3.item()` into a function under `@torch.compiler.disable`.
    case: |
      import torch

      SETTINGS = {"dynamo.capture_scalar_outputs": True}


      @torch.compiler.disable
      def uncompiled(t3):
          t4 = t3.item()
          return t4


      def program(x):
          t1 = torch.ones(2)
          t2 = t1 < 4
          t3 = t2[0]
          t4 = uncompiled(t3)
          t5 = t4 / 4
          a = x + t5
          return


      def make_inputs():
          x = torch.ones(2)
          return (x,)
  cure:
    knock_out: 'branch: torch/_subclasses/fake_impls.py:local_scalar_dense: True for is_integer_dtype(arg.dtype)'
    spares:
    - torch/fx/experimental/symbolic_shapes.py:ShapeEnv.create_unbacked_symbool
  stage: Dynamo's graph, or the guards and bytecode around it
