format: 2
title: '[dynamo] `__iter__` with `__next__` and `int.__isub__` gives a wrong result (Row of 4 instead of Row of 0)'
target: dynamo
kind: structure
severity: wrong-result
signature:
  target: dynamo
  symptom: structure
  needs:
  - add
  - le
  - sub
  - with:write
  - aten:add
  - py:__iter__
  - py:__next__
  - py:int.__isub__
  - py:int.__le__
  - py:list
  - py:object.__setattr__
  - py:raise
  - py:tuple
  - py:type subclass of tuple
status: duplicate
duplicate_of: dynamo-iter-str-ascii-iterator-structure
origin: fuzzer
statements: 3
where: out.structure
eager: Row of 0
compiled: Row of 4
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
    evidence: A guess. Its rarest step here is taken by 5 of 6 passing neighbours.
    certainty: guess
  - file: torch/_dynamo/variables/lists.py
    function: BaseListVariable.list_extend
    line: 588
    evidence: A guess. Its rarest step here is taken by 3 of 6 passing neighbours.
    certainty: guess
  - file: torch/_dynamo/variables/builtin.py
    function: TupleBuiltinVariable.tp_new_impl
    line: 4015
    evidence: A guess. Its rarest step here is taken by 5 of 6 passing neighbours.
    certainty: guess
  - file: torch/_dynamo/variables/user_defined.py
    function: UserDefinedTupleVariable.__init__
    line: 5766
    evidence: A guess. Its rarest step here is taken by 5 of 6 passing neighbours.
    certainty: guess
  - file: torch/_dynamo/symbolic_convert.py
    function: InstructionTranslatorBase.do_raise
    line: 3051
    evidence: A guess. Its rarest step here is taken by 5 of 6 passing neighbours.
    certainty: guess
  workaround:
    description: Move `b = list(a)` into a function under `@torch.compiler.disable`.
    case: |
      import torch


      class A:
          left = 4

          def __iter__(self):
              return self

          def __next__(self):
              if self.left <= 0:
                  raise StopIteration
              self.left -= 1


      class Row(tuple):
          pass


      @torch.compiler.disable
      def uncompiled(a):
          b = list(a)


      def program(x):
          t = x + 1
          a = A()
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
