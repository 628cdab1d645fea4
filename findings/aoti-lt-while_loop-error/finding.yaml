format: 2
title: '[aoti] after `run_decompositions`, a `while_loop` whose counter starts as `torch.tensor(0)` raises ''NotImplementedError: Constant'''
target: aoti
kind: exception
severity: error
signature:
  target: aoti
  symptom: 'exception: NotImplementedError: Constant @ torch/_inductor/ir.py:get_name'
  needs:
  - add
  - lt
  - mul
  - set:export.functional
  - while_loop
status: open
origin: fuzzer
statements: 4
where: the call
eager: no error
compiled: 'NotImplementedError: Constant'
ladder:
  export: agrees
  export, dynamic: agrees
  inductor: agrees
  inductor, dynamic: agrees
  aoti: differs
  aoti, dynamic: differs
reliability: always
device: cpu
results:
  2.6.0: changed
  2.11.0: reproduces
  2.13.0: reproduces
  2.16.0: reproduces
log: |-
  Traceback (innermost frames):
    File "torch/_inductor/graph.py", line 1629, in call_function
    File "torch/_inductor/lowering.py", line 573, in wrapped
    File "torch/_inductor/lowering.py", line 9826, in while_loop
    File "torch/_inductor/ir.py", line 12474, in create
    File "torch/_inductor/ir.py", line 892, in get_name
  NotImplementedError: Constant
cause:
  torch: 2.16.0
  suspects:
  - file: torch/_inductor/ir.py
    function: IRNode.get_name
    line: 892
    evidence: The error comes through this line. Its rarest step here is taken by 0 of 0 passing neighbours.
    certainty: shown
  - file: torch/_inductor/ir.py
    function: WhileLoop.create
    line: 12474
    evidence: The error comes through this line. Its rarest step here is taken by 0 of 0 passing neighbours.
    certainty: shown
  - file: torch/_inductor/ir.py
    function: WhileLoop._maybe_wrap_as_tensor_box
    line: 12225
    evidence: A guess. Its rarest step here is taken by 0 of 0 passing neighbours.
    certainty: guess
  - file: torch/_higher_order_ops/while_loop.py
    function: while_loop
    line: 235
    evidence: A guess. Its rarest step here is taken by 0 of 0 passing neighbours.
    certainty: guess
  - file: torch/_higher_order_ops/while_loop.py
    function: while_loop.<locals>._validate_input
    line: 238
    evidence: A guess. Its rarest step here is taken by 0 of 0 passing neighbours.
    certainty: guess
  workaround:
    description: Export without `run_decompositions({})`.
    settings:
      export.functional: false
  stage: what AOTInductor makes of this exported graph
