format: 2
title: '[dynamo] `**` with `dict` gives a stale result (dict of [''c'', ''a''] instead of dict of [''a'', ''c'']) after the caller changes the `dict`'
target: dynamo
kind: structure
severity: wrong-result
signature:
  target: dynamo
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
status: duplicate
duplicate_of: dynamo-changes-ordereddict-ordereddict-or-structure
origin: fuzzer
statements: 1
where: out.structure
eager: dict of ['a', 'c']
compiled: dict of ['c', 'a']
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
  - file: torch/_dynamo/symbolic_convert.py
    function: InstructionTranslatorBase.DICT_MERGE
    line: 4741
    evidence: A guess. Its rarest step here is taken by 16 of 18 passing neighbours.
    certainty: guess
  - file: torch/_dynamo/guards.py
    function: GuardBuilder.DICT_KEYS_MATCH
    line: 3903
    evidence: It is cured if `value is torch.utils._pytree.SUPPORTED_NODES` (line 3903) is taken as True. Its rarest step here is taken by 11 of 18 passing neighbours.
    certainty: shown
  - file: torch/_dynamo/guards.py
    function: GuardBuilder.guard_on_dict_keys_and_ignore_order
    line: 1687
    evidence: A guess. Its rarest step here is taken by 11 of 18 passing neighbours.
    certainty: guess
  - file: torch/_dynamo/variables/builder.py
    function: VariableBuilder._wrap
    line: 1583
    evidence: It is cured if `not all_const` (line 1583) is taken as True. Its rarest step here is taken by 16 of 18 passing neighbours.
    certainty: shown
  - file: torch/_dynamo/guards.py
    function: GuardBuilder.TYPE_MATCH
    line: 2690
    evidence: A guess. Its rarest step here is taken by 12 of 18 passing neighbours.
    certainty: guess
  workaround:
    description: Move `return {**b}` into a function under `@torch.compiler.disable`.
    case: |
      import torch


      @torch.compiler.disable
      def uncompiled(b):
          return {**b}


      def program(x, b):
          t = x + 1
          return uncompiled(b)


      def make_inputs():
          x = torch.ones(2)
          b = dict(c=x, a=1)
          return x, b


      def drive(run, inputs):
          x, b = inputs
          out1 = run(x, b)
          b = type(b)(reversed(b.items()))
          out2 = run(x, b)
          return out2
  stage: Dynamo's graph, or the guards and bytecode around it
  listing: |-
    def forward(self, L_x_: "f32[2][1]cpu"):
        l_x_ = L_x_
        t: "f32[2][1]cpu" = l_x_ + 1
        return ()
