format: 2
title: '[dynamo] `slice` raises ValueError "step must be greater than zero"'
target: dynamo
kind: exception
severity: error
signature:
  target: dynamo
  symptom: 'exception: ValueError: step must be greater than zero'
  needs:
  - add
  - getitem
  - slice
  - with:view
  - aten:add
  - py:except
  - py:slice
status: duplicate
duplicate_of: dynamo-tensor-cumsum-error
origin: fuzzer
statements: 3
where: the call
eager: no error
compiled: 'ValueError: step must be greater than zero'
ladder:
  dynamo: differs
  dynamo, dynamic: differs
reliability: always
device: cpu
results:
  2.6.0: reproduces
  2.11.0: reproduces
  2.13.0: reproduces
  2.16.0: cannot-run
log: |-
  Traceback (innermost frames):
    File "torch/_dynamo/utils.py", line 4231, in run_node
  ValueError: step must be greater than zero
cause:
  torch: 2.13.0
  suspects:
  - file: torch/_dynamo/utils.py
    function: run_node
    line: 4231
    evidence: The error comes through this line. Its rarest step here is taken by 0 of 11 passing neighbours.
    certainty: shown
  - file: torch/_dynamo/variables/lists.py
    function: SliceVariable.__init__
    line: 1975
    evidence: A guess. Its rarest step here is taken by 2 of 11 passing neighbours.
    certainty: guess
  - file: torch/_dynamo/variables/lists.py
    function: SliceVariable.as_proxy
    line: 2009
    evidence: A guess. Its rarest step here is taken by 4 of 11 passing neighbours.
    certainty: guess
  - file: torch/_dynamo/variables/builtin.py
    function: BuiltinVariable.call_slice
    line: 2033
    evidence: A guess. Its rarest step here is taken by 5 of 11 passing neighbours.
    certainty: guess
  - file: torch/fx/proxy.py
    function: TracerBase.create_arg
    line: 436
    evidence: A guess. Its rarest step here is taken by 4 of 11 passing neighbours.
    certainty: guess
  workaround:
    description: 'Move `try: a = x[slice(1, 12, -2)] except ValueError: pass` into a function under `@torch.compiler.disable`.'
    case: |
      import torch


      @torch.compiler.disable
      def uncompiled(x):
          try:
              a = x[slice(1, 12, -2)]
          except ValueError:
              pass


      def program(x):
          t = x + 1
          uncompiled(x)
          return


      def make_inputs():
          x = torch.ones(2)
          return (x,)
  stage: Dynamo's graph, or the guards and bytecode around it
