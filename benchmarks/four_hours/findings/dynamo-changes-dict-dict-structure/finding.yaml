format: 2
title: '[dynamo] `**` with `dict` gives a wrong result (dict of [1, 4] instead of dict of [4, 1])'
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
  - py:**
  - py:type dict
aliases:
- target: dynamo
  symptom: structure
  needs:
  - add
  - caller:calls-again
  - input:aliased
  - input:view
  - aten:add
  - py:**
  - py:caller changes dict
  - py:dict
  - py:type dict
status: open
origin: fuzzer
statements: 1
where: out.structure
eager: dict of [4, 1]
compiled: dict of [1, 4]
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
  - file: torch/_dynamo/symbolic_convert.py
    function: InstructionTranslatorBase.DICT_MERGE
    line: 4741
    evidence: A guess. Its rarest step here is taken by 15 of 18 passing neighbours.
    certainty: guess
  - file: torch/_dynamo/guards.py
    function: GuardBuilder.DICT_KEYS_MATCH
    line: 3903
    evidence: It is cured if `value is torch.utils._pytree.SUPPORTED_NODES` (line 3903) is taken as True. Its rarest step here is taken by 10 of 18 passing neighbours.
    certainty: shown
  - file: torch/_dynamo/guards.py
    function: GuardBuilder.guard_on_dict_keys_and_ignore_order
    line: 1687
    evidence: A guess. Its rarest step here is taken by 10 of 18 passing neighbours.
    certainty: guess
  - file: torch/_dynamo/variables/builder.py
    function: VariableBuilder._wrap
    line: 1583
    evidence: It is cured if `not all_const` (line 1583) is taken as True. Its rarest step here is taken by 15 of 18 passing neighbours.
    certainty: shown
  - file: torch/_dynamo/guards.py
    function: GuardBuilder.SEQUENCE_LENGTH
    line: 3630
    evidence: A guess. Its rarest step here is taken by 10 of 18 passing neighbours.
    certainty: guess
  workaround:
    description: Move `return {**a}` into a function under `@torch.compiler.disable`.
    case: |
      import torch


      @torch.compiler.disable
      def uncompiled(a):
          return {**a}


      def program(x, a):
          t = x + 1
          return uncompiled(a)


      def make_inputs():
          x = torch.ones(2)
          return (x,)


      def drive(run, inputs):
          (x,) = inputs
          out1 = run(x, {1: 3, 4: 2})
          out2 = run(x, {4: 2, 1: 3})
          return out2
  stage: Dynamo's graph, or the guards and bytecode around it
  listing: |-
    def forward(self, L_x_: "f32[2][1]cpu"):
        l_x_ = L_x_
        t: "f32[2][1]cpu" = l_x_ + 1
        return ()
