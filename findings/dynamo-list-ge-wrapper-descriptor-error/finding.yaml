format: 2
title: '[dynamo] comparing a list of symbolic floats with a list of tensors raises "unrecognized scalar"'
target: dynamo
kind: exception
severity: error
signature:
  target: dynamo
  symptom: 'exception: AssertionError: unrecognized scalar TENSOR @ torch/fx/experimental/symbolic_shapes.py:guard_scalar'
  needs:
  - __ge_
  - add
  - set:dynamic
  - aten:add
  - aten:eq
  - aten:le
  - aten:local_scalar_dense
  - py:list
  - py:list.__ge__
  - py:type wrapper_descriptor
status: open
origin: fuzzer
statements: 1
where: the call
eager: no error
compiled: 'AssertionError: unrecognized scalar FakeTensor(..., size=(), dtype=torch.bool)'
ladder:
  dynamo: agrees
  dynamo, dynamic: differs
reliability: always
device: cpu
results:
  2.6.0: fixed
  2.11.0: fixed
  2.13.0: cannot-run
  2.16.0: reproduces
log: |-
  Traceback (innermost frames):
    File "torch/_dynamo/variables/lists.py", line 1188, in tp_richcompare_impl
    File "torch/_dynamo/variables/lists.py", line 445, in _seq_richcompare
    File "torch/_dynamo/utils.py", line 3171, in guard_if_dyn
    File "torch/_dynamo/utils.py", line 3164, in specialize_symnode
    File "torch/_dynamo/variables/tensor.py", line 3334, in evaluate_expr
    File "torch/fx/experimental/symbolic_shapes.py", line 1792, in guard_scalar
  AssertionError: unrecognized scalar FakeTensor(..., size=(), dtype=torch.bool)
cause:
  torch: 2.16.0
  suspects:
  - file: torch/fx/experimental/symbolic_shapes.py
    function: guard_scalar
    line: 1792
    evidence: The error comes through this line. Its rarest step here is taken by 0 of 15 passing neighbours.
    certainty: shown
  - file: torch/_dynamo/variables/object_protocol.py
    function: vt_identity_compare
    line: 100
    evidence: It is cured if `left_known and right_known` (line 100) is taken as True. Its rarest step here is taken by 0 of 15 passing neighbours.
    certainty: shown
  - file: torch/_dynamo/variables/lists.py
    function: BaseListVariable._seq_richcompare
    line: 445
    evidence: The error comes through this line. It is cured if `cmp_op not in (operator.eq, operator.ne)` (line 440) is taken as False. Its rarest step here is taken by 1 of 15 passing neighbours.
    certainty: shown
  - file: torch/_dynamo/variables/builder.py
    function: VariableBuilder.wrap_symfloat
    line: 4070
    evidence: A guess. Its rarest step here is taken by 1 of 15 passing neighbours.
    certainty: guess
  - file: torch/_dynamo/variables/tensor.py
    function: SymNodeVariable.evaluate_expr
    line: 3334
    evidence: The error comes through this line. Its rarest step here is taken by 1 of 15 passing neighbours.
    certainty: shown
  workaround:
    description: Move `b = list.__ge__(a, [t1, t2])` into a function under `@torch.compiler.disable`.
    case: |
      import torch

      SETTINGS = {"dynamic": True}
      a = [1.0]


      @torch.compiler.disable
      def uncompiled(t1, t2):
          b = list.__ge__(a, [t1, t2])


      def program(x):
          t1 = torch.tensor(3.75)
          t2 = x + 1
          uncompiled(t1, t2)
          return


      def make_inputs():
          x = torch.ones(2)
          return (x,)
  cure:
    knock_out: 'branch: torch/_dynamo/variables/object_protocol.py:vt_identity_compare: True for left_known and right_known'
    spares:
    - torch/_dynamo/variables/tensor.py:SymNodeVariable.python_type
  stage: Dynamo's graph, or the guards and bytecode around it
