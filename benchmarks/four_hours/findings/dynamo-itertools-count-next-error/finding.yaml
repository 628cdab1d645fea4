format: 2
title: '[dynamo] `itertools.count` with `next` and `generator` raises TypeError "a number is required", given `dynamic` set'
target: dynamo
kind: exception
severity: error
signature:
  target: dynamo
  symptom: 'exception: TypeError: a number is required'
  needs:
  - add
  - count
  - next
  - set:dynamic
  - aten:add
  - py:itertools.count
  - py:next
  - py:type count
  - py:type generator
status: open
origin: fuzzer
statements: 2
where: the call
eager: no error
compiled: 'TypeError: a number is required'
ladder:
  dynamo: agrees
  dynamo, dynamic: differs
reliability: always
device: cpu
results:
  2.16.0: reproduces
log: |-
  Traceback (innermost frames):
    File "torch/_dynamo/eval_frame.py", line 1364, in compile_wrapper
  TypeError: a number is required
cause:
  torch: 2.16.0
  suspects:
  - file: torch/_dynamo/variables/iter.py
    function: CountIteratorVariable.reconstruct
    line: 555
    evidence: Its rarest step here is taken by 0 of 16 passing neighbours.
    certainty: likely
  - file: torch/_dynamo/variables/iter.py
    function: CountIteratorVariable.tp_iternext_impl
    line: 538
    evidence: Its rarest step here is taken by 0 of 16 passing neighbours.
    certainty: likely
  - file: torch/_dynamo/variables/builtin.py
    function: BuiltinVariable.call_next
    line: 2868
    evidence: Its rarest step here is taken by 0 of 16 passing neighbours.
    certainty: likely
  - file: torch/_dynamo/variables/base.py
    function: VariableTracker.call_method
    line: 2663
    evidence: It is cured if `name == '__hash__' and (not args) and (not kwargs)` (line 2663) is taken as True. Its rarest step here is taken by 0 of 16 passing neighbours.
    certainty: shown
  - file: torch/_dynamo/eval_frame.py
    function: _TorchDynamoContext.__call__.<locals>.compile_wrapper
    line: 1364
    evidence: Its rarest step here is taken by 0 of 16 passing neighbours.
    certainty: likely
  workaround:
    description: Pass `dynamic=False` to `torch.compile`.
    settings:
      dynamic: false
  stage: Dynamo's graph, or the guards and bytecode around it
