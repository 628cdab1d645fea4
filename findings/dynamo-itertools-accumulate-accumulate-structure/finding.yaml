format: 2
title: '[dynamo] `itertools.accumulate` with `accumulate` and `subclass of tuple` gives a wrong result (Row of 0 instead of Row of 1)'
target: dynamo
kind: structure
severity: wrong-result
signature:
  target: dynamo
  symptom: structure
  needs:
  - accumulate
  - add
  - aten:add
  - py:itertools.accumulate
  - py:tuple
  - py:type accumulate
  - py:type subclass of tuple
status: duplicate
duplicate_of: dynamo-iter-str-ascii-iterator-structure
note: A subclass of `tuple` built from any iterator is empty, because UserDefinedTupleVariable.__init__ uses the iterator up before the object is rebuilt from it.
origin: fuzzer
statements: 1
where: out.structure
eager: Row of 1
compiled: Row of 0
ladder:
  dynamo: differs
  dynamo, dynamic: differs
reliability: always
device: cpu
results:
  2.6.0: fixed
  2.11.0: changed
  2.13.0: changed
  2.16.0: reproduces
cause:
  torch: 2.16.0
  suspects:
  - file: torch/_dynamo/variables/lists.py
    function: BaseListIteratorVariable.reconstruct
    line: 3551
    evidence: Its rarest step here is taken by 0 of 9 passing neighbours.
    certainty: likely
  - file: torch/_dynamo/variables/lists.py
    function: TupleVariable.tp_new_impl
    line: 2045
    evidence: A guess. Its rarest step here is taken by 6 of 9 passing neighbours.
    certainty: guess
  - file: torch/_dynamo/variables/functions.py
    function: LocalGeneratorObjectVariable.reconstruct
    line: 1391
    evidence: Its rarest step here is taken by 0 of 9 passing neighbours.
    certainty: likely
  - file: torch/_dynamo/symbolic_convert.py
    function: save_and_restart_speculation_log
    line: 492
    evidence: Its rarest step here is taken by 0 of 9 passing neighbours.
    certainty: likely
  - file: torch/_dynamo/variables/user_defined.py
    function: UserDefinedTupleVariable.__init__
    line: 5766
    evidence: A guess. Its rarest step here is taken by 6 of 9 passing neighbours.
    certainty: guess
  workaround:
    description: Move `return Row(itertools.accumulate('a'))` into a function under `@torch.compiler.disable`.
    case: |
      import itertools
      import torch


      class Row(tuple):
          pass


      @torch.compiler.disable
      def uncompiled():
          return Row(itertools.accumulate("a"))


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
