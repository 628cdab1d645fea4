format: 2
title: '[dynamo] replacing a class''s property goes unnoticed for an instance built in compiled code'
target: dynamo
kind: structure
severity: wrong-result
signature:
  target: dynamo
  symptom: structure
  needs:
  - add
  - caller:calls-again
  - aten:add
  - py:caller changes class
  - py:caller retypes property
  - py:property
status: duplicate
duplicate_of: dynamo-inner-class-structure
note: The class's attributes get no source, and so no guard, when the instance was built in compiled code.
origin: fuzzer
statements: 1
where: out
eager: '9'
compiled: None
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
    function: UserDefinedObjectVariable.resolve_data_descriptor
    line: 4118
    evidence: The property gets a source only if the instance has one, so for an instance built in the compiled code its getter is inlined with no guard on the class attribute. The condition should be `self.cls_source`.
    certainty: read
  - file: torch/_dynamo/variables/user_defined.py
    function: UserDefinedObjectVariable._is_c_defined_property
    line: 3774
    evidence: A guess. Its rarest step here is taken by 9 of 14 passing neighbours.
    certainty: guess
  - file: torch/_dynamo/variables/descriptors.py
    function: PropertyVariable.create
    line: 1476
    evidence: A guess. Its rarest step here is taken by 9 of 14 passing neighbours.
    certainty: guess
  - file: torch/_dynamo/variables/descriptors.py
    function: PropertyVariable.tp_descr_get_impl
    line: 1533
    evidence: A guess. Its rarest step here is taken by 9 of 14 passing neighbours.
    certainty: guess
  - file: torch/_dynamo/variables/descriptors.py
    function: PropertyVariable.__init__
    line: 1470
    evidence: A guess. Its rarest step here is taken by 9 of 14 passing neighbours.
    certainty: guess
  workaround:
    description: Move `return A().a` into a function under `@torch.compiler.disable`.
    case: |
      import torch


      class A:
          @property
          def a(self):
              pass


      @torch.compiler.disable
      def uncompiled():
          return A().a


      def program(x):
          t = x + 1
          return uncompiled()


      def make_inputs():
          x = torch.ones(2)
          return (x,)


      def drive(run, inputs):
          (x,) = inputs
          out1 = run(x)
          A.a = 9
          out2 = run(x)
          return out2
  cure:
    knock_out: 'branch: torch/_dynamo/variables/user_defined.py:UserDefinedObjectVariable.resolve_data_descriptor: True for self.source'
  stage: Dynamo's graph, or the guards and bytecode around it
  listing: |-
    def forward(self, L_x_: "f32[2][1]cpu"):
        l_x_ = L_x_
        t: "f32[2][1]cpu" = l_x_ + 1
        return ()
