format: 2
title: '[dynamo] `in` returns the result of a metaclass''s `__contains__` without converting it to a bool'
target: dynamo
kind: structure
severity: wrong-result
signature:
  target: dynamo
  symptom: structure
  needs:
  - add
  - in
  - aten:add
  - py:__contains__
  - py:class.__contains__
  - py:type
  - py:type subclass of class
status: open
origin: fuzzer
statements: 1
where: out
eager: 'False'
compiled: None
ladder:
  dynamo: differs
  dynamo, dynamic: differs
reliability: always
device: cpu
results:
  2.6.0: cannot-run
  2.11.0: cannot-run
  2.13.0: reproduces
  2.16.0: reproduces
cause:
  torch: 2.16.0
  suspects:
  - file: torch/_dynamo/variables/user_defined.py
    function: UserDefinedClassVariable.call_method
    line: 1587
    evidence: A guess. Its rarest step here is taken by 4 of 8 passing neighbours.
    certainty: guess
  - file: torch/_dynamo/variables/user_defined.py
    function: UserDefinedClassVariable.sq_contains_impl
    line: 1198
    evidence: A guess. Its rarest step here is taken by 4 of 8 passing neighbours.
    certainty: guess
  - file: torch/_dynamo/symbolic_convert.py
    function: InstructionTranslatorBase.CONTAINS_OP
    line: 4591
    evidence: A guess. Its rarest step here is taken by 4 of 8 passing neighbours.
    certainty: guess
  - file: torch/_dynamo/variables/object_protocol.py
    function: pysequence_contains
    line: 2111
    evidence: A guess. Its rarest step here is taken by 4 of 8 passing neighbours.
    certainty: guess
  - file: torch/_dynamo/variables/base.py
    function: _tp_type
    line: 1196
    evidence: A guess. Its rarest step here is taken by 4 of 8 passing neighbours.
    certainty: guess
  workaround:
    description: Move `return 1 in B` into a function under `@torch.compiler.disable`.
    case: |
      import torch


      class A(type):
          def __contains__(cls, k):
              pass


      class B(metaclass=A):
          pass


      @torch.compiler.disable
      def uncompiled():
          return 1 in B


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
