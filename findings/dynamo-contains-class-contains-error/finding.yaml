format: 2
title: '[dynamo] `__contains__` with `class.__contains__` and `dict.__getitem__` raises KeyError "3"'
target: dynamo
kind: exception
severity: error
signature:
  target: dynamo
  symptom: 'exception: KeyError: N'
  needs:
  - add
  - getitem
  - graph_break
  - in
  - with:view
  - aten:add
  - py:__contains__
  - py:class.__contains__
  - py:dict.__getitem__
  - py:torch.graph_break
  - py:type
  - py:type dict
  - py:type subclass of class
status: duplicate
duplicate_of: dynamo-contains-class-contains-structure
note: UserDefinedClassVariable.sq_contains_impl does not convert the result of `__contains__` to a bool.
origin: fuzzer
statements: 4
where: the call
eager: no error
compiled: 'KeyError: 3'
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
log: |-
  Traceback (innermost frames):
    File "torch/_dynamo/eval_frame.py", line 1364, in compile_wrapper
  KeyError: 3
cause:
  torch: 2.16.0
  suspects:
  - file: torch/_dynamo/eval_frame.py
    function: _TorchDynamoContext.__call__.<locals>.compile_wrapper
    line: 1364
    evidence: Its rarest step here is taken by 0 of 12 passing neighbours.
    certainty: likely
  - file: torch/_dynamo/variables/builtin.py
    function: BuiltinVariable._make_handler.<locals>.lazy_constant_handler
    line: 1471
    evidence: Its rarest step here is taken by 0 of 12 passing neighbours.
    certainty: likely
  - file: torch/_dynamo/symbolic_convert.py
    function: InstructionTranslatorBase.exception_handler.<locals>.bubble_exception_to_interpreter
    line: 3198
    evidence: A guess. Its rarest step here is taken by 2 of 12 passing neighbours.
    certainty: guess
  - file: torch/_dynamo/symbolic_convert.py
    function: InstructionTranslatorBase.exception_handler
    line: 3257
    evidence: A guess. Its rarest step here is taken by 2 of 12 passing neighbours.
    certainty: guess
  - file: torch/_dynamo/variables/user_defined.py
    function: UserDefinedClassVariable.call_method
    line: 1587
    evidence: A guess. Its rarest step here is taken by 9 of 12 passing neighbours.
    certainty: guess
  workaround:
    description: Move `a = 1 in B` into a function under `@torch.compiler.disable`.
    case: |
      import torch


      class A(type):
          def __contains__(cls, k):
              return 3


      class B(metaclass=A):
          pass


      @torch.compiler.disable
      def uncompiled():
          a = 1 in B
          return a


      def program(x):
          t = x + 1
          a = uncompiled()
          torch._dynamo.graph_break()
          b = {True: None}[a]
          return


      def make_inputs():
          x = torch.ones(2)
          return (x,)
  stage: Dynamo's graph, or the guards and bytecode around it
  listing: |-
    def forward(self, L_x_: "f32[2][1]cpu"):
        l_x_ = L_x_
        t: "f32[2][1]cpu" = l_x_ + 1
        return ()
