format: 2
title: '[dynamo] `hasattr` gives a stale result (False instead of True) after the caller changes the `class`'
target: dynamo
kind: value
severity: wrong-result
signature:
  target: dynamo
  symptom: value
  needs:
  - add
  - caller:calls-again
  - hasattr
  - aten:add
  - py:caller changes class
  - py:hasattr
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
  2.16.0: reproduces
cause:
  torch: 2.16.0
  suspects:
  - file: torch/_dynamo/variables/object_protocol.py
    function: generic_hasattr_str
    line: 2744
    evidence: A guess. Its rarest step here is taken by 10 of 15 passing neighbours.
    certainty: guess
  - file: torch/_dynamo/variables/user_defined.py
    function: UserDefinedObjectVariable.generic_getattr
    line: 4010
    evidence: It is cured if `type_attr is not NO_SUCH_SUBOBJ` (line 4010) is taken as True. Its rarest step here is taken by 9 of 15 passing neighbours.
    certainty: shown
  - file: torch/_dynamo/variables/builtin.py
    function: HasAttrBuiltinVariable.call_function
    line: 3610
    evidence: A guess. Its rarest step here is taken by 11 of 15 passing neighbours.
    certainty: guess
  - file: torch/_dynamo/variables/user_defined.py
    function: UserDefinedObjectVariable.call_getattr_fallback
    line: 4462
    evidence: A guess. Its rarest step here is taken by 9 of 15 passing neighbours.
    certainty: guess
  - file: torch/_dynamo/variables/user_defined.py
    function: UserDefinedClassVariable.call_method
    line: 1544
    evidence: A guess. Its rarest step here is taken by 11 of 15 passing neighbours.
    certainty: guess
  workaround:
    description: Move `return hasattr(Box(), 'd')` into a function under `@torch.compiler.disable`.
    case: |
      import torch


      class Box:
          pass


      @torch.compiler.disable
      def uncompiled():
          return hasattr(Box(), "d")


      def program(x):
          t = x + 1
          return uncompiled()


      def make_inputs():
          x = torch.ones(2)
          return (x,)


      def drive(run, inputs):
          (x,) = inputs
          out1 = run(x)
          Box.d = 2.5
          out2 = run(x)
          return out2
  stage: Dynamo's graph, or the guards and bytecode around it
  listing: |-
    def forward(self, L_x_: "f32[2][1]cpu"):
        l_x_ = L_x_
        t: "f32[2][1]cpu" = l_x_ + 1
        return ()
