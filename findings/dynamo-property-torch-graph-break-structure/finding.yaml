format: 2
title: '[dynamo] `super().name` gives the property object instead of its value, so a `try` around it takes the `except`'
target: dynamo
kind: structure
severity: wrong-result
signature:
  target: dynamo
  symptom: structure
  needs:
  - add
  - graph_break
  - aten:add
  - py:except
  - py:int.__add__
  - py:property
  - py:super
  - py:torch.graph_break
status: open
origin: fuzzer
statements: 7
where: out
eager: '5'
compiled: '''unset'''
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
  - file: torch/_dynamo/variables/object_protocol.py
    function: binop_type_error
    line: 175
    evidence: A guess. Its rarest step here is taken by 8 of 30 passing neighbours.
    certainty: guess
  - file: torch/_dynamo/variables/user_defined.py
    function: UserDefinedObjectVariable.resolve_data_descriptor
    line: 4112
    evidence: It is cured if `isinstance(type_attr, property) and (not self._is_c_defined_property(type_attr))` (line 4112) is taken as False. Its rarest step here is taken by 14 of 30 passing neighbours.
    certainty: shown
  - file: torch/_dynamo/variables/user_defined.py
    function: UserDefinedObjectVariable._is_c_defined_property
    line: 3774
    evidence: A guess. Its rarest step here is taken by 20 of 30 passing neighbours.
    certainty: guess
  - file: torch/_dynamo/variables/object_protocol.py
    function: pynumber_add
    line: 1529
    evidence: A guess. Its rarest step here is taken by 8 of 30 passing neighbours.
    certainty: guess
  - file: torch/_dynamo/variables/descriptors.py
    function: PropertyVariable.__init__
    line: 1470
    evidence: A guess. Its rarest step here is taken by 20 of 30 passing neighbours.
    certainty: guess
  workaround:
    description: 'Move `try: a = B() b = a.area except Exception as error: pass` into a function under `@torch.compiler.disable`.'
    case: |
      import torch


      class A:
          @property
          def area(self):
              return 2


      class B(A):
          @property
          def area(self):
              return super().area + 3


      @torch.compiler.disable
      def uncompiled(a, b):
          try:
              a = B()
              b = a.area
          except Exception as error:
              pass
          return b


      def program(x):
          t = x + 1
          a = "unset"
          b = "unset"
          b = uncompiled(a, b)
          torch._dynamo.graph_break()
          return b


      def make_inputs():
          x = torch.ones(2)
          return (x,)
  cure:
    knock_out: 'branch: torch/_dynamo/variables/user_defined.py:UserDefinedObjectVariable.resolve_data_descriptor: False for isinstance(type_attr, property) and (not self._is_c_defined_property(type_attr))'
    spares:
    - torch/_dynamo/variables/descriptors.py:PropertyVariable.create
  stage: Dynamo's graph, or the guards and bytecode around it
  listing: |-
    def forward(self, L_x_: "f32[2][1]cpu"):
        l_x_ = L_x_
        t: "f32[2][1]cpu" = l_x_ + 1
        return ()
