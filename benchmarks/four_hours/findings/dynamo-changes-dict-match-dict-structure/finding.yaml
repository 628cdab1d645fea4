format: 2
title: '[dynamo] `match` with `dict` gives a stale result (dict of [''a'', ''c'', ''d''] instead of dict of [''d'', ''c'', ''a'']) after the caller changes the `dict`'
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
  - py:caller changes dict
  - py:match
  - py:type dict
status: open
origin: fuzzer
statements: 3
where: out.structure
eager: dict of ['d', 'c', 'a']
compiled: dict of ['a', 'c', 'd']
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
  - file: torch/_dynamo/variables/dicts.py
    function: ConstDictVariable.mp_ass_subscript_impl
    line: 1007
    evidence: A guess. Its rarest step here is taken by 27 of 28 passing neighbours.
    certainty: guess
  - file: torch/_dynamo/guards.py
    function: GuardBuilder.EQUALS_MATCH
    line: 3345
    evidence: It is cured if `istype(val, complex) and np.isnan(val)` (line 3345) is taken as True. Its rarest step here is taken by 21 of 28 passing neighbours.
    certainty: shown
  - file: torch/_dynamo/symbolic_convert.py
    function: InstructionTranslatorBase.MATCH_KEYS
    line: 4789
    evidence: A guess. Its rarest step here is taken by 27 of 28 passing neighbours.
    certainty: guess
  - file: torch/_dynamo/guards.py
    function: GuardBuilder.DICT_KEYS_MATCH
    line: 3903
    evidence: It is cured if `value is torch.utils._pytree.SUPPORTED_NODES` (line 3903) is taken as True. Its rarest step here is taken by 21 of 28 passing neighbours.
    certainty: shown
  - file: torch/_dynamo/variables/builder.py
    function: VariableBuilder._wrap
    line: 1583
    evidence: It is cured if `not all_const` (line 1583) is taken as True. Its rarest step here is taken by 25 of 28 passing neighbours.
    certainty: shown
  workaround:
    description: 'Move `match a: case {''b'': j, **k}: b = k` into a function under `@torch.compiler.disable`.'
    case: |
      import torch

      a = {"a": 2, "b": 2, "c": 2, "d": 3}


      @torch.compiler.disable
      def uncompiled():
          match a:
              case {"b": j, **k}:
                  b = k
          return b


      def program(x):
          t = x + 1
          b = uncompiled()
          return b


      def make_inputs():
          x = torch.ones(2)
          return (x,)


      def drive(run, inputs):
          global a
          (x,) = inputs
          out1 = run(x)
          a = {"d": 3, "c": 2, "a": 2, "b": 2}
          out2 = run(x)
          return out2
  stage: Dynamo's graph, or the guards and bytecode around it
  listing: |-
    def forward(self, L_x_: "f32[2][1]cpu"):
        l_x_ = L_x_
        t: "f32[2][1]cpu" = l_x_ + 1
        return ()
