format: 2
title: '[dynamo] `range` with `assert` raises TypeError "''Proxy'' object cannot be interpreted as an integer", given `dynamic` set'
target: dynamo
kind: exception
severity: error
signature:
  target: dynamo
  symptom: 'exception: TypeError: ''Proxy'' object cannot be interpreted as an integer @ torch/_dynamo/variables/lists.py:as_proxy'
  needs:
  - add
  - set:dynamic
  - aten:add
  - py:assert
  - py:range
status: open
origin: fuzzer
statements: 2
where: the call
eager: no error
compiled: 'TypeError: ''Proxy'' object cannot be interpreted as an integer'
ladder:
  dynamo: agrees
  dynamo, dynamic: differs
reliability: always
device: cpu
results:
  2.16.0: reproduces
log: |-
  Traceback (innermost frames):
    File "torch/_dynamo/symbolic_convert.py", line 1933, in step
    File "torch/_dynamo/symbolic_convert.py", line 963, in inner
    File "torch/_dynamo/utils.py", line 1644, in proxy_args_kwargs
    File "torch/_dynamo/utils.py", line 1644, in <genexpr>
    File "torch/_dynamo/variables/lazy.py", line 741, in realize_and_forward
    File "torch/_dynamo/variables/lists.py", line 967, in as_proxy
  TypeError: 'Proxy' object cannot be interpreted as an integer
cause:
  torch: 2.16.0
  suspects:
  - file: torch/_dynamo/variables/lists.py
    function: RangeVariable.as_proxy
    line: 967
    evidence: The error comes through this line. Its rarest step here is taken by 0 of 6 passing neighbours.
    certainty: shown
  - file: torch/_dynamo/symbolic_convert.py
    function: generic_jump.<locals>.inner
    line: 963
    evidence: The error comes through this line. Its rarest step here is taken by 0 of 6 passing neighbours.
    certainty: shown
  - file: torch/_dynamo/symbolic_convert.py
    function: _detect_and_normalize_assert_statement
    line: 634
    evidence: It is cured if `cur_insts == assert_insts` (line 634) is taken as False. Its rarest step here is taken by 5 of 6 passing neighbours.
    certainty: shown
  - file: torch/_dynamo/variables/builder.py
    function: VariableBuilder.wrap_symint
    line: 4013
    evidence: It is cured if `not is_constant_source(self.get_source())` (line 4013) is taken as False. Its rarest step here is taken by 2 of 6 passing neighbours.
    certainty: shown
  - file: torch/_dynamo/variables/lists.py
    function: RangeVariable.__init__.<locals>.maybe_as_int
    line: 806
    evidence: Its rarest step here is taken by 0 of 6 passing neighbours.
    certainty: likely
  workaround:
    description: Pass `dynamic=False` to `torch.compile`.
    settings:
      dynamic: false
  cure:
    knock_out: 'branch: torch/_dynamo/symbolic_convert.py:_detect_and_normalize_assert_statement: False for cur_insts == assert_insts'
    spares:
    - torch/_dynamo/variables/lists.py:RangeVariable.as_proxy
  stage: Dynamo's graph, or the guards and bytecode around it
