format: 2
title: '[dynamo] `copy.copy` with `Module` and `defaultdict` gives a stale result (defaultdict of [] instead of defaultdict of [''type'']) after the caller changes the `defaultdict` and changes the `torch.dtype`'
target: dynamo
kind: structure
severity: wrong-result
signature:
  target: dynamo
  symptom: structure
  needs:
  - add
  - caller:calls-again
  - caller:write
  - copy
  - defaultdict
  - aten:add
  - py:Module.__setattr__
  - py:caller changes defaultdict
  - py:collections.defaultdict
  - py:copy.copy
  - py:super
  - py:super.__init__
  - py:torch.Module
  - py:type Module
  - py:type defaultdict
status: duplicate
duplicate_of: dynamo-changes-defaultdict-copy-copy-defaultdict-structure
note: DefaultDictVariable._copy reads the items without guarding the keys.
origin: fuzzer
statements: 1
where: out.structure
eager: defaultdict of ['type']
compiled: defaultdict of []
ladder:
  dynamo: differs
  dynamo, dynamic: differs
reliability: always
device: cpu
results:
  2.6.0: fixed
  2.11.0: fixed
  2.13.0: fixed
  2.16.0: reproduces
cause:
  torch: 2.16.0
  suspects:
  - file: torch/_dynamo/variables/user_defined.py
    function: UserDefinedClassVariable.resolve_cls_descriptor
    line: 977
    evidence: A guess. Its rarest step here is taken by 11 of 13 passing neighbours.
    certainty: guess
  - file: torch/_dynamo/side_effects.py
    function: _codegen_user_defined_dict_mutation
    line: 1810
    evidence: A guess. Its rarest step here is taken by 6 of 13 passing neighbours.
    certainty: guess
  - file: torch/_dynamo/guards.py
    function: GuardBuilder.HASATTR
    line: 2603
    evidence: A guess. Its rarest step here is taken by 6 of 13 passing neighbours.
    certainty: guess
  - file: torch/_dynamo/variables/user_defined.py
    function: DefaultDictVariable._copy
    line: 5527
    evidence: A guess. Its rarest step here is taken by 10 of 13 passing neighbours.
    certainty: guess
  - file: torch/_dynamo/guards.py
    function: GuardBuilder.getattr_on_nn_module
    line: 1837
    evidence: A guess. Its rarest step here is taken by 7 of 13 passing neighbours.
    certainty: guess
  workaround:
    description: Move `t2 = copy.copy(t1)` into a function under `@torch.compiler.disable`.
    case: |
      import collections
      import copy
      import torch


      class Color:
          pass


      @torch.compiler.disable
      def uncompiled(t1):
          t2 = copy.copy(t1)
          return t2


      class Model(torch.nn.Module):
          def __init__(self):
              super().__init__()
              self.a7 = collections.defaultdict()

          def forward(self, x):
              t = x + 1
              t1 = self.a7
              t2 = uncompiled(t1)
              return t2


      program = Model()


      def make_inputs():
          x = torch.ones(2)
          return (x,)


      def drive(run, inputs):
          (x,) = inputs
          out1 = run(x)
          program.a7[Color] = torch.float32
          out2 = run(x)
          return out2
  stage: Dynamo's graph, or the guards and bytecode around it
  listing: |-
    def forward(self, L_x_: "f32[2][1]cpu"):
        l_x_ = L_x_
        t: "f32[2][1]cpu" = l_x_ + 1
        return ()
