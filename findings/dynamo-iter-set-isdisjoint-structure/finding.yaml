format: 2
title: '[dynamo] `iter` with `set.isdisjoint` and `*` gives a wrong result (list of 1 instead of list of 0)'
target: dynamo
kind: structure
severity: wrong-result
signature:
  target: dynamo
  symptom: structure
  needs:
  - add
  - isdisjoint
  - iter
  - aten:add
  - py:*
  - py:iter
  - py:list
  - py:set.isdisjoint
  - py:type list_iterator
  - py:type set
status: duplicate
duplicate_of: dynamo-all-iter-structure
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
  - file: torch/_dynamo/variables/sets.py
    function: BaseSetVariable.isdisjoint
    line: 349
    evidence: It is cured if `fast is not None` (line 349) is taken as False. Its rarest step here is taken by 8 of 14 passing neighbours.
    certainty: shown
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
  - file: torch/_dynamo/variables/sets.py
    function: BaseSetVariable._try_fast_set_method
    line: 333
    evidence: It is cured if `not any((isinstance(a, (BaseSetVariable, ConstDictVariable)) for a in args)) and check_constant_args` (line 333) is taken as False. Its rarest step here is taken by 8 of 14 passing neighbours.
    certainty: shown
  - file: torch/_dynamo/variables/builtin.py
    function: ListBuiltinVariable.call_function
    line: 3667
    evidence: It is cured if `len(args) == 0` (line 3667) is taken as True. Its rarest step here is taken by 10 of 14 passing neighbours.
    certainty: shown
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
          b = {*()}.isdisjoint(a)
          t1 = list(a)
          return t1


      def make_inputs():
          x = torch.ones(2)
          return (x,)
  cure:
    knock_out: 'branch: torch/_dynamo/variables/sets.py:BaseSetVariable.isdisjoint: False for fast is not None'
  stage: Dynamo's graph, or the guards and bytecode around it
  listing: |-
    def forward(self, L_x_: "f32[2][1]cpu"):
        l_x_ = L_x_
        t: "f32[2][1]cpu" = l_x_ + 1
        return ()
