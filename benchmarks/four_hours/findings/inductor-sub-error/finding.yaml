format: 2
title: '[inductor] `sub` raises StopIteration in promote_constants, given `dynamic` set'
target: inductor
kind: exception
severity: error
signature:
  target: inductor
  symptom: 'exception: StopIteration @ torch/_inductor/lowering.py:promote_constants'
  needs:
  - set:dynamic
  - sub
  - aten:sub
status: open
origin: fuzzer
where: the call
eager: no error
compiled: 'StopIteration: '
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
  2.16.0: reproduces
log: "Traceback (innermost frames):\n  File \"torch/_inductor/lowering.py\", line 573, in wrapped\n  File \"torch/_inductor/lowering.py\", line 894, in inner\n  File \"torch/_inductor/lowering.py\", line 573, in wrapped\n  File \"torch/_inductor/lowering.py\", line 8362, in mul\n  File \"torch/_inductor/lowering.py\", line 864, in inner\n  File \"torch/_inductor/lowering.py\", line 675, in promote_constants\nStopIteration: "
cause:
  torch: 2.16.0
  suspects:
  - file: torch/_inductor/lowering.py
    function: promote_constants
    line: 675
    evidence: The error comes through this line. Its rarest step here is taken by 0 of 6 passing neighbours.
    certainty: shown
  - file: torch/_inductor/lowering.py
    function: make_pointwise.<locals>.inner
    line: 864
    evidence: The error comes through this line. Switching off the lowering `aten.sub` cures it. Its rarest step here is taken by 1 of 6 passing neighbours.
    certainty: shown
  - file: torch/_inductor/lowering.py
    function: promote_constants.<locals>.const_func
    line: 667
    evidence: It is cured if `isinstance(x, sympy.Basic)` (line 667) is taken as False. Its rarest step here is taken by 1 of 6 passing neighbours.
    certainty: shown
  - file: torch/_refs/__init__.py
    function: sub
    line: 1900
    evidence: Its rarest step here is taken by 0 of 6 passing neighbours.
    certainty: likely
  - file: torch/_prims_common/__init__.py
    function: expr_type
    line: 1541
    evidence: A guess. Its rarest step here is taken by 1 of 6 passing neighbours.
    certainty: guess
  workaround:
    description: Pass `dynamic=False` to `torch.compile`.
    settings:
      dynamic: false
  cure:
    knock_out: 'lowering: aten.sub'
    spares:
    - torch/_prims_common/__init__.py:expr_type
  stage: the forward code that Inductor generates
