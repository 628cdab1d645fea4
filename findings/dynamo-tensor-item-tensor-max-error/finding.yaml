format: 2
title: '[dynamo] `Tensor.item` with `Tensor.max` and `bool.__mod__` raises TypeError "unsupported operand type(s) for %: ''SymBool'' and ''int''", given `dynamo.capture_scalar_outputs` set'
target: dynamo
kind: exception
severity: error
signature:
  target: dynamo
  symptom: 'exception: TypeError: unsupported operand type(s) for %: ''SymBool'' and ''int'''
  needs:
  - item
  - lt
  - max
  - ones
  - remainder
  - set:dynamo.capture_scalar_outputs
  - aten:local_scalar_dense
  - aten:lt
  - aten:max
  - aten:ones
  - py:Tensor.item
  - py:Tensor.max
  - py:bool.__mod__
status: duplicate
duplicate_of: dynamo-tensor-item-bool-floordiv-error
origin: fuzzer
statements: 1
where: the call
eager: no error
compiled: 'TypeError: unsupported operand type(s) for %: ''SymBool'' and ''int'''
ladder:
  dynamo: differs
  dynamo, dynamic: differs
reliability: always
device: cpu
results:
  2.6.0: reproduces
  2.11.0: reproduces
  2.13.0: reproduces
  2.16.0: reproduces
log: |-
  Traceback (innermost frames):
    File "torch/_dynamo/utils.py", line 4231, in run_node
  TypeError: unsupported operand type(s) for %: 'SymBool' and 'int'
cause:
  torch: 2.13.0
  suspects:
  - file: torch/_subclasses/fake_impls.py
    function: local_scalar_dense
    line: 1234
    evidence: It is cured if `is_boolean_dtype(arg.dtype)` (line 1234) is taken as False. Its rarest step here is taken by 1 of 10 passing neighbours.
    certainty: shown
  - file: torch/_dynamo/utils.py
    function: run_node
    line: 4231
    evidence: The error comes through this line. Its rarest step here is taken by 0 of 10 passing neighbours.
    certainty: shown
  - file: torch/_dynamo/variables/tensor.py
    function: TensorVariable.method_item
    line: 1563
    evidence: It is cured if `not tx.one_graph and (not config.capture_scalar_outputs)` (line 1563) is taken as True. Its rarest step here is taken by 2 of 10 passing neighbours.
    certainty: shown
  - file: torch/_dynamo/variables/tensor.py
    function: SymNodeVariable.nb_remainder_impl
    line: 2851
    evidence: A guess. Its rarest step here is taken by 1 of 10 passing neighbours.
    certainty: guess
  - file: torch/fx/experimental/symbolic_shapes.py
    function: ShapeEnv.allow_scalar_outputs
    line: 4203
    evidence: A guess. Its rarest step here is taken by 2 of 10 passing neighbours.
    certainty: guess
  workaround:
    description: Set `torch._dynamo.config.capture_scalar_outputs = False`.
    settings:
      dynamo.capture_scalar_outputs: false
  cure:
    knock_out: 'branch: torch/_subclasses/fake_impls.py:local_scalar_dense: False for is_boolean_dtype(arg.dtype)'
    spares:
    - torch/fx/experimental/symbolic_shapes.py:ShapeEnv.create_unbacked_symbool
  stage: Dynamo's graph, or the guards and bytecode around it
