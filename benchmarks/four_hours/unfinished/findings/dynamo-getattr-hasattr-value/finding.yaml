format: 2
title: '[dynamo] `__getattr__` is not tried when a property raises `AttributeError`'
target: dynamo
kind: value
severity: wrong-result
signature:
  target: dynamo
  symptom: value
  needs:
  - AttributeError
  - add
  - hasattr
  - aten:add
  - py:__getattr__
  - py:hasattr
  - py:property
  - py:raise
  - py:type exception
status: open
origin: fuzzer
statements: 1
where: out
eager: 'True'
compiled: 'False'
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
  - file: torch/_dynamo/variables/user_defined.py
    function: UserDefinedObjectVariable.generic_getattr
    line: 4002
    evidence: An `AttributeError` from a property's getter leaves through this `return` and never reaches the `__getattr__` fallback further down. It should be caught and `call_getattr_fallback` tried.
    certainty: read
  - file: torch/_dynamo/variables/descriptors.py
    function: PropertyVariable.tp_descr_get_impl
    line: 1531
    evidence: It is cured if `obj is None` (line 1531) is taken as True. Its rarest step here is taken by 5 of 13 passing neighbours.
    certainty: shown
  - file: torch/_dynamo/variables/functions.py
    function: UserFunctionVariable.call_function
    line: 1100
    evidence: It is cured if `tree_map_result is not None` (line 1100) is taken as True. Its rarest step here is taken by 5 of 13 passing neighbours.
    certainty: shown
  - file: torch/_dynamo/variables/user_defined.py
    function: UserDefinedObjectVariable._is_c_defined_property
    line: 3774
    evidence: A guess. Its rarest step here is taken by 6 of 13 passing neighbours.
    certainty: guess
  - file: torch/_dynamo/variables/descriptors.py
    function: PropertyVariable.create
    line: 1476
    evidence: A guess. Its rarest step here is taken by 6 of 13 passing neighbours.
    certainty: guess
  workaround:
    description: Move `return hasattr(A(), 'b')` into a function under `@torch.compiler.disable`.
    case: |
      import torch


      class A:
          @property
          def b(self):
              raise AttributeError()

          def __getattr__(self, name):
              pass


      @torch.compiler.disable
      def uncompiled():
          return hasattr(A(), "b")


      def program(x):
          t = x + 1
          return uncompiled()


      def make_inputs():
          x = torch.ones(2)
          return (x,)
  cure:
    knock_out: 'branch: torch/_dynamo/variables/descriptors.py:PropertyVariable.tp_descr_get_impl: True for obj is None'
  stage: Dynamo's graph, or the guards and bytecode around it
  listing: |-
    def forward(self, L_x_: "f32[2][1]cpu"):
        l_x_ = L_x_
        t: "f32[2][1]cpu" = l_x_ + 1
        return ()
