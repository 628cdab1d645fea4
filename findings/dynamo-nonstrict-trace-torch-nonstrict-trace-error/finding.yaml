format: 2
title: '[dynamo] `nonstrict_trace` with `torch.nonstrict_trace` raises IndexError "list index out of range"'
target: dynamo
kind: exception
severity: error
signature:
  target: dynamo
  symptom: 'exception: IndexError: list index out of range'
  needs:
  - add
  - getitem
  - with:view
  - aten:add
  - py:except
  - py:list.__getitem__
  - py:nonstrict_trace
  - py:torch.nonstrict_trace
status: duplicate
duplicate_of: dynamo-tensor-cumsum-error
note: run_node re-raises an IndexError from a call on fake tensors, and get_fake_value hands only RuntimeError to the program's handlers.
origin: fuzzer
statements: 3
where: the call
eager: no error
compiled: 'IndexError: list index out of range'
ladder:
  dynamo: differs
  dynamo, dynamic: differs
reliability: always
device: cpu
results:
  2.6.0: cannot-run
  2.11.0: cannot-run
  2.13.0: reproduces
  2.16.0: reproduces
log: |-
  Traceback (innermost frames):
    File "torch/_dynamo/variables/torch.py", line 4538, in flat_apply_capture
    File "torch/_higher_order_ops/flat_apply.py", line 138, in __call__
    File "torch/_higher_order_ops/flat_apply.py", line 172, in impl
    File "torch/_higher_order_ops/invoke_leaf_function.py", line 57, in __call__
    File "torch/_dynamo/variables/torch.py", line 4504, in patched_fn
    File "torch/_dynamo/decorators.py", line 254, in wrapped
  IndexError: list index out of range
cause:
  torch: 2.16.0
  suspects:
  - file: torch/_dynamo/decorators.py
    function: nonstrict_trace.<locals>.wrapped
    line: 254
    evidence: The error comes through this line. Its rarest step here is taken by 0 of 10 passing neighbours.
    certainty: shown
  - file: torch/_dynamo/variables/torch.py
    function: TorchInGraphFunctionVariable._call_nonstrict_traceable_function.<locals>.patched_fn
    line: 4504
    evidence: The error comes through this line. Its rarest step here is taken by 3 of 10 passing neighbours.
    certainty: shown
  - file: torch/_dynamo/variables/torch.py
    function: TorchInGraphFunctionVariable._call_nonstrict_traceable_function
    line: 4388
    evidence: A guess. Its rarest step here is taken by 3 of 10 passing neighbours.
    certainty: guess
  - file: torch/_dynamo/variables/torch.py
    function: TorchInGraphFunctionVariable._extract_nn_module_states
    line: 4614
    evidence: A guess. Its rarest step here is taken by 3 of 10 passing neighbours.
    certainty: guess
  - file: torch/_dynamo/variables/torch.py
    function: TorchInGraphFunctionVariable._call_nonstrict_traceable_function.<locals>.flat_apply_capture
    line: 4538
    evidence: The error comes through this line. Its rarest step here is taken by 3 of 10 passing neighbours.
    certainty: shown
  workaround:
    description: 'Move `try: a = f(x, []) except IndexError: pass` into a function under `@torch.compiler.disable`.'
    case: |
      import torch


      @torch._dynamo.nonstrict_trace
      def f(k, j):
          return [][0]


      @torch.compiler.disable
      def uncompiled(x):
          try:
              a = f(x, [])
          except IndexError:
              pass


      def program(x):
          t = x + 1
          uncompiled(x)
          return


      def make_inputs():
          x = torch.ones(2)
          return (x,)
  stage: Dynamo's graph, or the guards and bytecode around it
