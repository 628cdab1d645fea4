format: 2
title: '[dynamo] `dict.__setitem__` with `subclass of tuple` gives a wrong result (Row of 1 instead of Row of 0)'
target: dynamo
kind: structure
severity: wrong-result
signature:
  target: dynamo
  symptom: structure
  needs:
  - add
  - setitem
  - with:view
  - with:write
  - aten:add
  - py:dict.__setitem__
  - py:tuple
  - py:type dict
  - py:type subclass of tuple
status: duplicate
duplicate_of: dynamo-iter-str-ascii-iterator-structure
origin: fuzzer
statements: 4
where: out.structure
eager: Row of 0
compiled: Row of 1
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
  - file: torch/_dynamo/variables/lists.py
    function: TupleVariable.tp_new_impl
    line: 2045
    evidence: A guess. Its rarest step here is taken by 8 of 16 passing neighbours.
    certainty: guess
  - file: torch/_dynamo/variables/builtin.py
    function: TupleBuiltinVariable.tp_new_impl
    line: 4015
    evidence: A guess. Its rarest step here is taken by 8 of 16 passing neighbours.
    certainty: guess
  - file: torch/_dynamo/side_effects.py
    function: SideEffects.codegen_save_tempvars
    line: 1324
    evidence: A guess. Its rarest step here is taken by 3 of 16 passing neighbours.
    certainty: guess
  - file: torch/_dynamo/variables/user_defined.py
    function: UserDefinedTupleVariable.__init__
    line: 5766
    evidence: A guess. Its rarest step here is taken by 8 of 16 passing neighbours.
    certainty: guess
  - file: torch/_dynamo/side_effects.py
    function: SideEffects.get_variable_cls
    line: 882
    evidence: A guess. Its rarest step here is taken by 8 of 16 passing neighbours.
    certainty: guess
  workaround:
    description: Move `a = {}` into a function under `@torch.compiler.disable`.
    case: |
      import torch


      class Row(tuple):
          pass


      @torch.compiler.disable
      def uncompiled():
          a = {}
          return a


      def program(x):
          t = x + 1
          a = uncompiled()
          b = Row(a)
          a[0] = 9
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
