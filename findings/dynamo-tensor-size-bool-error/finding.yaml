format: 2
title: '[dynamo] ordering a symbolic bool, as `sorted` does with a key that tests a dynamic size, raises "''<'' not supported"'
target: dynamo
kind: exception
severity: error
signature:
  target: dynamo
  symptom: 'exception: TypeError: ''<'' not supported between instances of ''SymBool'' and ''DTYPE'''
  needs:
  - add
  - set:dynamic
  - sorted
  - aten:add
  - py:Tensor.size
  - py:bool
  - py:sorted
status: open
origin: fuzzer
statements: 2
where: the call
eager: no error
compiled: 'FakeTensorObservedException: Dynamo failed to run FX node with fake tensors: call_function <built-in function lt>(*(True, True), **{}): got TypeError("''<'' not supported between instances of ''SymBool'' and ''bool''")'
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
  FakeTensorObservedException: Dynamo failed to run FX node with fake tensors: call_function <built-in function lt>(*(True, True), **{}): got TypeError("'<' not supported between instances of 'SymBool' and 'bool'")
cause:
  torch: 2.16.0
  suspects:
  - file: torch/_dynamo/utils.py
    function: _get_fake_value_impl
    line: 4573
    evidence: The error comes through this line. Its rarest step here is taken by 0 of 13 passing neighbours.
    certainty: shown
  - file: torch/_dynamo/variables/tensor.py
    function: TensorVariable._method_size_stride
    line: 1426
    evidence: It is cured if `not has_free_symbols(fake_r)` (line 1426) is taken as True. Its rarest step here is taken by 3 of 13 passing neighbours.
    certainty: shown
  - file: torch/_dynamo/variables/tensor.py
    function: SymNodeVariable.nb_bool_impl
    line: 3298
    evidence: A guess. Its rarest step here is taken by 1 of 13 passing neighbours.
    certainty: guess
  - file: torch/_dynamo/variables/lists.py
    function: BaseListVariable.list_sort.<locals>._TracedKey.__lt__
    line: 725
    evidence: A guess. Its rarest step here is taken by 1 of 13 passing neighbours.
    certainty: guess
  - file: torch/_dynamo/utils.py
    function: get_fake_value
    line: 4302
    evidence: The error comes through this line. Its rarest step here is taken by 0 of 13 passing neighbours.
    certainty: shown
  workaround:
    description: Pass `dynamic=False` to `torch.compile`.
    settings:
      dynamic: false
  cure:
    knock_out: 'branch: torch/_dynamo/variables/tensor.py:TensorVariable._method_size_stride: True for not has_free_symbols(fake_r)'
    spares:
    - torch/_dynamo/variables/tensor.py:SymNodeVariable.create
  stage: Dynamo's graph, or the guards and bytecode around it
