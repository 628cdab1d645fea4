format: 2
title: '[inductor] with `dynamic`, `adaptive_avg_pool2d` raises "cannot determine truth value of Relational"'
target: inductor
kind: exception
severity: error
signature:
  target: inductor
  symptom: 'exception: TypeError: cannot determine truth value of Relational: N*(([..]//NAME)) > N @ torch/_inductor/lowering.py:_adaptive_avg_pool2d'
  needs:
  - adaptive_avg_pool2d
  - set:dynamic
  - aten:adaptive_avg_pool2d
status: reported
upstream: https://github.com/pytorch/pytorch/issues/185575
origin: fuzzer
where: the call
eager: no error
compiled: 'TypeError: cannot determine truth value of Relational: 2*(((2*s27 + 1)//s27)) > 25'
ladder:
  dynamo: agrees
  dynamo, dynamic: agrees
  aot_eager: agrees
  aot_eager, dynamic: agrees
  aot_eager_decomp_partition: agrees
  aot_eager_decomp_partition, dynamic: agrees
  inductor: agrees
  inductor, dynamic: differs
reliability: always
device: cpu
results:
  2.6.0: reproduces
  2.11.0: reproduces
  2.13.0: reproduces
  2.16.0: fixed
log: |-
  Traceback (innermost frames):
    File "torch/_inductor/graph.py", line 1495, in call_function
    File "torch/_inductor/lowering.py", line 521, in wrapped
    File "torch/_inductor/lowering.py", line 6006, in _adaptive_avg_pool2d
    File "relational.py", line 519, in __bool__
  TypeError: cannot determine truth value of Relational: 2*(((2*s27 + 1)//s27)) > 25
cause:
  torch: 2.13.0
  suspects:
  - file: torch/_inductor/lowering.py
    function: _adaptive_avg_pool2d
    line: 6006
    evidence: The error comes through this line. Switching off the lowering `aten._adaptive_avg_pool2d` cures it. Its rarest step here is taken by 0 of 9 passing neighbours.
    certainty: shown
  - file: torch/_inductor/lowering.py
    function: _register_lowering.<locals>.wrapped
    line: 521
    evidence: The error comes through this line. Its rarest step here is taken by 0 of 9 passing neighbours.
    certainty: shown
  - file: torch/_inductor/graph.py
    function: GraphLowering.call_function
    line: 1495
    evidence: The error comes through this line. Its rarest step here is taken by 0 of 9 passing neighbours.
    certainty: shown
  - file: torch/utils/_sympy/functions.py
    function: CeilDiv.__new__
    line: 606
    evidence: Its rarest step here is taken by 0 of 9 passing neighbours.
    certainty: likely
  - file: torch/_inductor/sizevars.py
    function: SizeVarAllocator.expect_true
    line: 819
    evidence: Its rarest step here is taken by 0 of 9 passing neighbours.
    certainty: likely
  workaround:
    description: Pass `dynamic=False` to `torch.compile`.
    settings:
      dynamic: false
  cure:
    knock_out: 'lowering: aten._adaptive_avg_pool2d'
    spares:
    - torch/_inductor/lowering.py:_adaptive_avg_pool2d
  stage: the forward code that Inductor generates
