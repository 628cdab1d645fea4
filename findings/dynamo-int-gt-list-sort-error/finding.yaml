format: 2
title: '[dynamo] `int.__gt__` with `list.sort` raises TypeError "''<'' not supported between instances of ''SymBool'' and ''SymBool''", given `dynamic` set'
target: dynamo
kind: exception
severity: error
signature:
  target: dynamo
  symptom: 'exception: TypeError: ''<'' not supported between instances of ''SymBool'' and ''SymBool'''
  needs:
  - add
  - gt
  - set:dynamic
  - sort
  - aten:add
  - py:int.__gt__
  - py:list.sort
status: duplicate
duplicate_of: dynamo-tensor-size-bool-error
origin: fuzzer
statements: 2
where: the call
eager: no error
compiled: 'FakeTensorObservedException: Dynamo failed to run FX node with fake tensors: call_function <built-in function lt>(*(zf66 > 1.0, s9 > 1), **{}): got TypeError("''<'' not supported between instances of ''SymBool'' and ''SymBool''")'
ladder:
  dynamo: agrees
  dynamo, dynamic: differs
reliability: always
device: cpu
results:
  2.6.0: fixed
  2.11.0: fixed
  2.13.0: fixed
  2.16.0: reproduces
log: |-
  Traceback (innermost frames):
    File "torch/_dynamo/variables/builtin.py", line 1697, in builtin_dispatch
    File "torch/_dynamo/variables/builtin.py", line 1539, in call_binop_handlers
    File "torch/_dynamo/variables/builtin.py", line 3147, in _comparison_with_symnode
    File "torch/_dynamo/variables/tensor.py", line 3253, in create
    File "torch/_dynamo/utils.py", line 4302, in get_fake_value
    File "torch/_dynamo/utils.py", line 4573, in _get_fake_value_impl
  FakeTensorObservedException: Dynamo failed to run FX node with fake tensors: call_function <built-in function lt>(*(zf66 > 1.0, s9 > 1), **{}): got TypeError("'<' not supported between instances of 'SymBool' and 'SymBool'")
cause:
  torch: 2.16.0
  suspects:
  - file: torch/_dynamo/utils.py
    function: _get_fake_value_impl
    line: 4573
    evidence: The error comes through this line. Its rarest step here is taken by 0 of 20 passing neighbours.
    certainty: shown
  - file: torch/_dynamo/utils.py
    function: get_fake_value
    line: 4302
    evidence: The error comes through this line. Its rarest step here is taken by 0 of 20 passing neighbours.
    certainty: shown
  - file: torch/_dynamo/variables/lists.py
    function: BaseListVariable.list_sort.<locals>._TracedKey.__lt__
    line: 725
    evidence: A guess. Its rarest step here is taken by 2 of 20 passing neighbours.
    certainty: guess
  - file: torch/_dynamo/variables/builder.py
    function: VariableBuilder.wrap_symfloat
    line: 4070
    evidence: A guess. Its rarest step here is taken by 3 of 20 passing neighbours.
    certainty: guess
  - file: torch/_dynamo/variables/builtin.py
    function: BuiltinVariable._comparison_with_symnode
    line: 3147
    evidence: The error comes through this line. Its rarest step here is taken by 4 of 20 passing neighbours.
    certainty: shown
  workaround:
    description: Pass `dynamic=False` to `torch.compile`.
    settings:
      dynamic: false
  stage: Dynamo's graph, or the guards and bytecode around it
