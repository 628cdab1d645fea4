format: 2
title: '[dynamo] `classmethod` gives a stale result (class B instead of class A) after the caller changes the `class` and changes the `method`'
target: dynamo
kind: structure
severity: wrong-result
signature:
  target: dynamo
  symptom: structure
  needs:
  - add
  - caller:calls-again
  - make
  - aten:add
  - py:caller changes class
  - py:caller changes method
  - py:classmethod
status: open
origin: fuzzer
statements: 1
where: out.structure
eager: class A
compiled: class B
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
  - file: torch/_dynamo/variables/user_defined.py
    function: UserDefinedObjectVariable.resolve_type_attr
    line: 4236
    evidence: It is cured if `can_use_mro_source` (line 4236) is taken as True. Its rarest step here is taken by 10 of 15 passing neighbours.
    certainty: shown
  - file: torch/_dynamo/variables/descriptors.py
    function: ClassMethodVariable.from_descriptor
    line: 1007
    evidence: A guess. Its rarest step here is taken by 10 of 15 passing neighbours.
    certainty: guess
  - file: torch/_dynamo/variables/descriptors.py
    function: ClassMethodVariable.tp_descr_get_impl
    line: 1052
    evidence: A guess. Its rarest step here is taken by 10 of 15 passing neighbours.
    certainty: guess
  - file: torch/_dynamo/variables/base.py
    function: VariableTracker.clone
    line: 1905
    evidence: A guess. Its rarest step here is taken by 10 of 15 passing neighbours.
    certainty: guess
  - file: torch/_dynamo/variables/descriptors.py
    function: ClassAttrClassMethodVariable.__init__
    line: 1098
    evidence: A guess. Its rarest step here is taken by 10 of 15 passing neighbours.
    certainty: guess
  workaround:
    description: Move `return B().make(1)` into a function under `@torch.compiler.disable`.
    case: |
      import torch


      class A:
          @classmethod
          def make(cls, k):
              return cls


      class B(A):
          pass


      @torch.compiler.disable
      def uncompiled():
          return B().make(1)


      def program(x):
          t = x + 1
          return uncompiled()


      def make_inputs():
          x = torch.ones(2)
          return (x,)


      def drive(run, inputs):
          (x,) = inputs
          out1 = run(x)
          B.make = A.make
          out2 = run(x)
          return out2
  cure:
    knock_out: 'branch: torch/_dynamo/variables/user_defined.py:UserDefinedObjectVariable.resolve_type_attr: True for can_use_mro_source'
    spares:
    - torch/_dynamo/variables/base.py:VariableTracker.clone
  stage: Dynamo's graph, or the guards and bytecode around it
  listing: |-
    def forward(self, L_x_: "f32[2][1]cpu"):
        l_x_ = L_x_
        t: "f32[2][1]cpu" = l_x_ + 1
        return ()
