format: 2
title: '[dynamo] `enumerate(items, False)` yields `False` instead of 0 as its first index'
target: dynamo
kind: structure
severity: wrong-result
signature:
  target: dynamo
  symptom: structure
  needs:
  - add
  - aten:add
  - py:enumerate
  - py:list
  - py:type enumerate
status: open
origin: fuzzer
statements: 1
where: out[0][0]
eager: '0'
compiled: 'False'
ladder:
  dynamo: differs
  dynamo, dynamic: differs
reliability: always
device: cpu
results:
  2.6.0: reproduces
  2.11.0: reproduces
  2.13.0: reproduces
  2.16.0: reproduces
cause:
  torch: 2.16.0
  suspects:
  - file: torch/_dynamo/polyfills/builtins.py
    function: enumerate
    line: 64
    evidence: '`start` is passed on unconverted and yielded as the first index, so a bool stays a bool. It should be turned into a plain `int` first.'
    certainty: read
  - file: torch/_dynamo/polyfills/builtins.py
    function: enumerate.<locals>._enumerate
    line: 61
    evidence: A guess. Its rarest step here is taken by 5 of 9 passing neighbours.
    certainty: guess
  - file: torch/_dynamo/variables/builtin.py
    function: ListBuiltinVariable.call_function
    line: 3670
    evidence: A guess. Its rarest step here is taken by 7 of 9 passing neighbours.
    certainty: guess
  - file: torch/_dynamo/symbolic_convert.py
    function: InliningGeneratorInstructionTranslator.YIELD_VALUE
    line: 6786
    evidence: A guess. Its rarest step here is taken by 5 of 9 passing neighbours.
    certainty: guess
  - file: torch/_dynamo/variables/lists.py
    function: BaseListVariable.list_extend
    line: 585
    evidence: A guess. Its rarest step here is taken by 5 of 9 passing neighbours.
    certainty: guess
  workaround:
    description: Move `return list(enumerate([1.5], False))` into a function under `@torch.compiler.disable`.
    case: |
      import torch


      @torch.compiler.disable
      def uncompiled():
          return list(enumerate([1.5], False))


      def program(x):
          t = x + 1
          return uncompiled()


      def make_inputs():
          x = torch.ones(2)
          return (x,)
  stage: Dynamo's graph, or the guards and bytecode around it
  listing: |-
    def forward(self, L_x_: "f32[2][1]cpu"):
        l_x_ = L_x_
        t: "f32[2][1]cpu" = l_x_ + 1
        return ()
