format: 2
title: '[dynamo] `comprehension` with `itertools.groupby` and `_grouper` makes two outputs separate copies instead of one object'
target: dynamo
kind: alias
severity: graph-or-alias
signature:
  target: dynamo
  symptom: 'alias: same object becomes separate'
  needs:
  - add
  - groupby
  - aten:add
  - py:comprehension
  - py:itertools.groupby
  - py:list
  - py:type _grouper
  - py:type groupby
status: open
origin: fuzzer
statements: 1
where: out[0][0] against out[0][1][0]
eager: same object
compiled: separate
ladder:
  dynamo: differs
  dynamo, dynamic: differs
reliability: always
device: cpu
results:
  2.16.0: reproduces
cause:
  torch: 2.16.0
  suspects:
  - file: torch/_dynamo/variables/iter.py
    function: ItertoolsVariable.call_function
    line: 242
    evidence: A guess. Its rarest step here is taken by 11 of 12 passing neighbours.
    certainty: guess
  - file: torch/_dynamo/variables/lists.py
    function: BaseListIteratorVariable.unpack_var_sequence
    line: 3523
    evidence: A guess. Its rarest step here is taken by 7 of 12 passing neighbours.
    certainty: guess
  - file: torch/_dynamo/variables/iter.py
    function: ItertoolsVariable.call_function.<locals>.retrieve_const_key
    line: 197
    evidence: A guess. Its rarest step here is taken by 11 of 12 passing neighbours.
    certainty: guess
  - file: torch/_dynamo/variables/iter.py
    function: ItertoolsVariable.call_function.<locals>.keyfunc
    line: 237
    evidence: A guess. Its rarest step here is taken by 11 of 12 passing neighbours.
    certainty: guess
  - file: torch/_dynamo/variables/lists.py
    function: BaseListVariable.list_extend
    line: 588
    evidence: A guess. Its rarest step here is taken by 7 of 12 passing neighbours.
    certainty: guess
  workaround:
    description: Move `return [(k, list(g)) for k, g in itertools.groupby([[]])]` into a function under `@torch.compiler.disable`.
    case: |
      import itertools
      import torch


      @torch.compiler.disable
      def uncompiled():
          return [(k, list(g)) for k, g in itertools.groupby([[]])]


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
