format: 2
title: '[dynamo] `frozenset.difference` with `iter` and `list_iterator` gives a wrong result (list of 1 instead of list of 0)'
target: dynamo
kind: structure
severity: wrong-result
signature:
  target: dynamo
  symptom: structure
  needs:
  - add
  - difference
  - frozenset
  - iter
  - aten:add
  - py:frozenset
  - py:frozenset.difference
  - py:iter
  - py:list
  - py:type frozenset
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
  2.16.0: reproduces
cause:
  torch: 2.16.0
  suspects:
  - file: torch/_dynamo/variables/sets.py
    function: BaseSetVariable.difference
    line: 393
    evidence: It is cured if `fast is not None` (line 393) is taken as False. Its rarest step here is taken by 9 of 17 passing neighbours.
    certainty: shown
  - file: torch/_dynamo/variables/lists.py
    function: BaseListIteratorVariable.as_python_constant
    line: 3513
    evidence: It is cured if `self.index > 0` (line 3513) is taken as True. Its rarest step here is taken by 7 of 17 passing neighbours.
    certainty: shown
  - file: torch/_dynamo/variables/sets.py
    function: BaseSetVariable._try_fast_set_method
    line: 333
    evidence: It is cured if `not any((isinstance(a, (BaseSetVariable, ConstDictVariable)) for a in args)) and check_constant_args` (line 333) is taken as False. Its rarest step here is taken by 9 of 17 passing neighbours.
    certainty: shown
  - file: torch/_dynamo/variables/lists.py
    function: BaseListIteratorVariable.unpack_var_sequence
    line: 3520
    evidence: It is cured if `self.is_exhausted or self.index >= len(self.items)` (line 3520) is taken as True. Its rarest step here is taken by 12 of 17 passing neighbours.
    certainty: shown
  - file: torch/_dynamo/variables/sets.py
    function: FrozensetVariable.difference
    line: 1258
    evidence: A guess. Its rarest step here is taken by 9 of 17 passing neighbours.
    certainty: guess
  workaround:
    description: Move `a = iter([1])` into a function under `@torch.compiler.disable`.
    case: |
      import torch


      @torch.compiler.disable
      def uncompiled():
          a = iter([1])
          return a


      def program(x):
          t = x + 1
          a = uncompiled()
          b = frozenset().difference(a)
          t1 = list(a)
          return t1


      def make_inputs():
          x = torch.ones(2)
          return (x,)
  cure:
    knock_out: 'branch: torch/_dynamo/variables/sets.py:BaseSetVariable.difference: False for fast is not None'
  stage: Dynamo's graph, or the guards and bytecode around it
  listing: |-
    def forward(self, L_x_: "f32[2][1]cpu"):
        l_x_ = L_x_
        t: "f32[2][1]cpu" = l_x_ + 1
        return ()
