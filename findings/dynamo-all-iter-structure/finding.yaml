format: 2
title: '[dynamo] `all` does not advance the iterator that it is given'
target: dynamo
kind: structure
severity: wrong-result
signature:
  target: dynamo
  symptom: structure
  needs:
  - add
  - all
  - iter
  - aten:add
  - py:all
  - py:iter
  - py:list
  - py:type list_iterator
status: open
origin: fuzzer
statements: 3
where: out.structure
eager: list of 0
compiled: list of 1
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
  - file: torch/_dynamo/variables/lists.py
    function: BaseListIteratorVariable.as_python_constant
    line: 3513
    evidence: It is cured if `self.index > 0` (line 3513) is taken as True. Its rarest step here is taken by 7 of 14 passing neighbours.
    certainty: shown
  - file: torch/_dynamo/variables/lists.py
    function: BaseListIteratorVariable.unpack_var_sequence
    line: 3520
    evidence: It is cured if `self.is_exhausted or self.index >= len(self.items)` (line 3520) is taken as True. Its rarest step here is taken by 9 of 14 passing neighbours.
    certainty: shown
  - file: torch/_dynamo/variables/builtin.py
    function: ListBuiltinVariable.call_function
    line: 3667
    evidence: It is cured if `len(args) == 0` (line 3667) is taken as True. Its rarest step here is taken by 10 of 14 passing neighbours.
    certainty: shown
  - file: torch/_dynamo/variables/lists.py
    function: BaseListVariable.list_extend
    line: 588
    evidence: A guess. Its rarest step here is taken by 10 of 14 passing neighbours.
    certainty: guess
  - file: torch/_dynamo/variables/functions.py
    function: PolyfilledFunctionVariable.call_function
    line: 4195
    evidence: It is cured if `self.can_constant_fold_through() and check_unspec_or_constant_args(args, kwargs)` (line 4195) is taken as False. Its rarest step here is taken by 8 of 14 passing neighbours.
    certainty: shown
  workaround:
    description: Move `a = iter([0])` into a function under `@torch.compiler.disable`.
    case: |
      import torch


      @torch.compiler.disable
      def uncompiled():
          a = iter([0])
          return a


      def program(x):
          t = x + 1
          a = uncompiled()
          b = all(a)
          t1 = list(a)
          return t1


      def make_inputs():
          x = torch.ones(2)
          return (x,)
  stage: Dynamo's graph, or the guards and bytecode around it
  listing: |-
    def forward(self, L_x_: "f32[2][1]cpu"):
        l_x_ = L_x_
        t: "f32[2][1]cpu" = l_x_ + 1
        return ()
