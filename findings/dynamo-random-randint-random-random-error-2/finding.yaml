format: 2
title: '[dynamo] `Random.randint` with `random.Random` and `torch.Size.__getitem__` raises AsPythonConstantNotImplementedError "SymNodeVariable() is not a constant", given `dynamic` set'
target: dynamo
kind: exception
severity: error
signature:
  target: dynamo
  symptom: 'exception: AsPythonConstantNotImplementedError: SymNodeVariable[..] is not a constant @ torch/_dynamo/variables/base.py:as_python_constant'
  needs:
  - Random
  - add
  - randint
  - set:dynamic
  - aten:add
  - py:Random.randint
  - py:random.Random
  - py:torch.Size.__getitem__
  - py:type Random
status: duplicate
duplicate_of: dynamo-random-randint-random-random-error
note: RandomVariable._call_random makes its own draw while tracing, with no fallback if that fails.
origin: fuzzer
statements: 2
where: the call
eager: no error
compiled: 'AsPythonConstantNotImplementedError: SymNodeVariable() is not a constant'
ladder:
  dynamo: agrees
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
    File "torch/_dynamo/variables/base.py", line 2655, in call_method
    File "torch/_dynamo/variables/base.py", line 432, in __call__
    File "torch/_dynamo/variables/misc.py", line 2938, in _randint
    File "torch/_dynamo/variables/misc.py", line 2918, in _call_random
    File "torch/_dynamo/variables/misc.py", line 2918, in <listcomp>
    File "torch/_dynamo/variables/base.py", line 2047, in as_python_constant
  AsPythonConstantNotImplementedError: SymNodeVariable() is not a constant
cause:
  torch: 2.16.0
  suspects:
  - file: torch/_dynamo/variables/base.py
    function: VariableTracker.as_python_constant
    line: 2047
    evidence: The error comes through this line. Its rarest step here is taken by 0 of 9 passing neighbours.
    certainty: shown
  - file: torch/_dynamo/variables/misc.py
    function: RandomVariable._call_random
    line: 2918
    evidence: The error comes through this line. Its rarest step here is taken by 0 of 9 passing neighbours.
    certainty: shown
  - file: torch/_dynamo/variables/misc.py
    function: RandomVariable._randint
    line: 2938
    evidence: The error comes through this line. Its rarest step here is taken by 0 of 9 passing neighbours.
    certainty: shown
  - file: torch/_dynamo/variables/base.py
    function: Method.__call__
    line: 432
    evidence: The error comes through this line. Its rarest step here is taken by 0 of 9 passing neighbours.
    certainty: shown
  - file: torch/_dynamo/variables/base.py
    function: VariableTracker.call_method
    line: 2655
    evidence: The error comes through this line. Its rarest step here is taken by 0 of 9 passing neighbours.
    certainty: shown
  workaround:
    description: Pass `dynamic=False` to `torch.compile`.
    settings:
      dynamic: false
  stage: Dynamo's graph, or the guards and bytecode around it
