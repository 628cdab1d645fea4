format: 2
title: '[dynamo] `defaultdict.__setitem__` with `subclass of tuple` gives a wrong result (Row of 0 instead of Row of 1)'
target: dynamo
kind: structure
severity: wrong-result
signature:
  target: dynamo
  symptom: structure
  needs:
  - add
  - defaultdict
  - setitem
  - with:view
  - with:write
  - aten:add
  - py:collections.defaultdict
  - py:defaultdict.__setitem__
  - py:tuple
  - py:type defaultdict
  - py:type subclass of tuple
status: duplicate
duplicate_of: dynamo-iter-str-ascii-iterator-structure
origin: fuzzer
statements: 3
where: out.structure
eager: Row of 1
compiled: Row of 0
ladder:
  dynamo: differs
  dynamo, dynamic: differs
reliability: always
device: cpu
results:
  2.6.0: changed
  2.11.0: fixed
  2.13.0: reproduces
  2.16.0: reproduces
cause:
  torch: 2.16.0
  suspects:
  - file: torch/_dynamo/side_effects.py
    function: _codegen_user_defined_dict_mutation
    line: 1810
    evidence: A guess. Its rarest step here is taken by 2 of 14 passing neighbours.
    certainty: guess
  - file: torch/_dynamo/variables/lists.py
    function: TupleVariable.tp_new_impl
    line: 2045
    evidence: A guess. Its rarest step here is taken by 7 of 14 passing neighbours.
    certainty: guess
  - file: torch/_dynamo/variables/user_defined.py
    function: UserDefinedTupleVariable.__init__
    line: 5766
    evidence: A guess. Its rarest step here is taken by 7 of 14 passing neighbours.
    certainty: guess
  - file: torch/_dynamo/variables/user_defined.py
    function: UserDefinedClassVariable.call_function
    line: 1694
    evidence: A guess. Its rarest step here is taken by 12 of 14 passing neighbours.
    certainty: guess
  - file: torch/_dynamo/variables/builtin.py
    function: TupleBuiltinVariable.tp_new_impl
    line: 4015
    evidence: A guess. Its rarest step here is taken by 7 of 14 passing neighbours.
    certainty: guess
  workaround:
    description: Move `a[0] = 9` into a function under `@torch.compiler.disable`.
    case: |
      import collections
      import torch


      class Row(tuple):
          pass


      @torch.compiler.disable
      def uncompiled(a):
          a[0] = 9


      def program(x):
          t = x + 1
          a = collections.defaultdict()
          uncompiled(a)
          t1 = Row(a)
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
