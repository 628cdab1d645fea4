format: 2
title: '[dynamo] `copy.copy` of a `defaultdict` misses the keys that the caller has added since the first call'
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
  - py:caller changes defaultdict
  - py:collections.defaultdict
  - py:copy.copy
  - py:type defaultdict
status: open
origin: fuzzer
statements: 1
where: out.structure
eager: defaultdict of ['b']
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
  - file: torch/_dynamo/side_effects.py
    function: _codegen_user_defined_dict_mutation
    line: 1810
    evidence: A guess. Its rarest step here is taken by 6 of 13 passing neighbours.
    certainty: guess
  - file: torch/_dynamo/variables/user_defined.py
    function: DefaultDictVariable._copy
    line: 5527
    evidence: A guess. Its rarest step here is taken by 10 of 13 passing neighbours.
    certainty: guess
  - file: torch/_dynamo/guards.py
    function: GuardBuilder.id_match_unchecked
    line: 2974
    evidence: A guess. Its rarest step here is taken by 6 of 13 passing neighbours.
    certainty: guess
  - file: torch/_dynamo/variables/user_defined.py
    function: UserDefinedClassVariable.resolve_cls_descriptor
    line: 977
    evidence: A guess. Its rarest step here is taken by 10 of 13 passing neighbours.
    certainty: guess
  - file: torch/_dynamo/guards.py
    function: GuardBuilder.HASATTR
    line: 2603
    evidence: A guess. Its rarest step here is taken by 6 of 13 passing neighbours.
    certainty: guess
  workaround:
    description: Move `t1 = copy.copy(a)` into a function under `@torch.compiler.disable`.
    case: |
      import collections
      import copy
      import torch

      a = collections.defaultdict()


      @torch.compiler.disable
      def uncompiled():
          t1 = copy.copy(a)
          return t1


      def program(x):
          t = x + 1
          t1 = uncompiled()
          return t1


      def make_inputs():
          x = torch.ones(2)
          return (x,)


      def drive(run, inputs):
          global a
          (x,) = inputs
          out1 = run(x)
          a["b"] = "a"
          out2 = run(x)
          return out2
  stage: Dynamo's graph, or the guards and bytecode around it
  listing: |-
    def forward(self, L_x_: "f32[2][1]cpu"):
        l_x_ = L_x_
        t: "f32[2][1]cpu" = l_x_ + 1
        return ()
