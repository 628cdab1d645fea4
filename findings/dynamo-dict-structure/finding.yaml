format: 2
title: '[dynamo] a keyword given both through `**` and by name raises no `TypeError`'
target: dynamo
kind: structure
severity: wrong-result
signature:
  target: dynamo
  symptom: structure
  needs:
  - add
  - aten:add
  - py:**
  - py:defaults
  - py:except
  - py:type dict
status: open
origin: fuzzer
statements: 4
where: out
eager: '''refused'''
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
  - file: torch/_dynamo/symbolic_convert.py
    function: InstructionTranslatorBase.DICT_MERGE
    line: 4741
    evidence: Keywords from a plain dict are merged with `update`, so a repeated keyword overwrites the earlier one; only custom mappings are checked for duplicates. `DICT_MERGE` should raise `TypeError` for a key that is already there.
    certainty: read
  - file: torch/_dynamo/variables/functions.py
    function: _bind_args_with_spec
    line: 375
    evidence: It is cured if `name in rem_kw` (line 375) is taken as False. Its rarest step here is taken by 8 of 18 passing neighbours.
    certainty: shown
  - file: torch/_dynamo/symbolic_convert.py
    function: InstructionTranslatorBase.CALL_FUNCTION_EX
    line: 3478
    evidence: It is cured if `not all((isinstance(k, str) for k in kwargsvars))` (line 3478) is taken as True. Its rarest step here is taken by 9 of 18 passing neighbours.
    certainty: shown
  - file: torch/_dynamo/variables/dicts.py
    function: ConstDictVariable.__init__
    line: 190
    evidence: A guess. Its rarest step here is taken by 12 of 18 passing neighbours.
    certainty: guess
  - file: torch/_dynamo/variables/dicts.py
    function: ConstDictVariable.keys_as_python_constant
    line: 288
    evidence: A guess. Its rarest step here is taken by 9 of 18 passing neighbours.
    certainty: guess
  workaround:
    description: 'Move `try: b = mix(1, **{''c'': 1}, c=2) except TypeError: b = ''refused''` into a function under `@torch.compiler.disable`.'
    case: |
      import torch


      def mix(a, *, c=3):
          pass


      @torch.compiler.disable
      def uncompiled():
          try:
              b = mix(1, **{"c": 1}, c=2)
          except TypeError:
              b = "refused"
          return b


      def program(x):
          b = uncompiled()
          d = x + 1
          return b


      def make_inputs():
          x = torch.ones(2)
          return (x,)
  cure:
    knock_out: 'branch: torch/_dynamo/symbolic_convert.py:InstructionTranslatorBase.CALL_FUNCTION_EX: True for not all((isinstance(k, str) for k in kwargsvars))'
  stage: Dynamo's graph, or the guards and bytecode around it
  listing: |-
    def forward(self, L_x_: "f32[2][1]cpu"):
        l_x_ = L_x_
        d: "f32[2][1]cpu" = l_x_ + 1
        return ()
