format: 2
title: '[dynamo] `itertools.islice` with a negative stop raises no `ValueError` when it is called'
target: dynamo
kind: structure
severity: wrong-result
signature:
  target: dynamo
  symptom: structure
  needs:
  - add
  - islice
  - aten:add
  - py:except
  - py:itertools.islice
status: open
origin: fuzzer
statements: 5
where: out
eager: '''raised'''
compiled: None
ladder:
  dynamo: differs
  dynamo, dynamic: differs
reliability: always
device: cpu
results:
  2.6.0: fixed
  2.11.0: reproduces
  2.13.0: reproduces
  2.16.0: reproduces
cause:
  torch: 2.16.0
  suspects:
  - file: torch/_dynamo/polyfills/itertools.py
    function: islice
    line: 222
    evidence: The polyfill is a generator, so this check of the bounds runs at the first `next` instead of at the call. It should check its arguments and then return an inner generator.
    certainty: read
  - file: torch/_dynamo/variables/functions.py
    function: LocalGeneratorObjectVariable.gen_close
    line: 1623
    evidence: A guess. Its rarest step here is taken by 1 of 11 passing neighbours.
    certainty: guess
  - file: torch/_dynamo/variables/functions.py
    function: LocalGeneratorObjectVariable._frame_state_created
    line: 1565
    evidence: A guess. Its rarest step here is taken by 1 of 11 passing neighbours.
    certainty: guess
  - file: torch/_dynamo/variables/base.py
    function: VariableTracker.call_method
    line: 2655
    evidence: A guess. Its rarest step here is taken by 1 of 11 passing neighbours.
    certainty: guess
  - file: torch/_guards.py
    function: ChainedSource.get_value
    line: 1560
    evidence: A guess. Its rarest step here is taken by 1 of 11 passing neighbours.
    certainty: guess
  workaround:
    description: 'Move `try: a = itertools.islice(1, -2) b = None except ValueError: b = ''raised''` into a function under `@torch.compiler.disable`.'
    case: |
      import itertools
      import torch


      @torch.compiler.disable
      def uncompiled():
          try:
              a = itertools.islice(1, -2)
              b = None
          except ValueError:
              b = "raised"
          return b


      def program(x):
          t = x + 1
          b = uncompiled()
          return b


      def make_inputs():
          x = torch.ones(2)
          return (x,)
  stage: Dynamo's graph, or the guards and bytecode around it
  listing: |-
    def forward(self, L_x_: "f32[2][1]cpu"):
        l_x_ = L_x_
        t: "f32[2][1]cpu" = l_x_ + 1
        return ()
