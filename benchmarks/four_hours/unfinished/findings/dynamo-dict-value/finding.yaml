format: 2
title: '[dynamo] a dict display with a repeated key keeps the middle value instead of the last'
target: dynamo
kind: value
severity: wrong-result
signature:
  target: dynamo
  symptom: value
  needs:
  - add
  - aten:add
  - py:type dict
status: open
origin: fuzzer
statements: 1
where: out['a']
eager: '1'
compiled: '4'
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
    function: InstructionTranslatorBase.BUILD_MAP
    line: 4268
    evidence: The pairs first go into a dict keyed by tracker identity, which moves the last value of a repeated constant key ahead of an equal key with another tracker, and that one then wins. They should be inserted in order under their Python equality.
    certainty: read
  - file: torch/_dynamo/variables/dicts.py
    function: ConstDictVariable.reconstruct
    line: 456
    evidence: A guess. Its rarest step here is taken by 7 of 17 passing neighbours.
    certainty: guess
  - file: torch/_dynamo/variables/dicts.py
    function: ConstDictVariable.is_new_item
    line: 428
    evidence: A guess. Its rarest step here is taken by 7 of 17 passing neighbours.
    certainty: guess
  - file: torch/_dynamo/variables/dicts.py
    function: ConstDictVariable.as_python_constant
    line: 264
    evidence: A guess. Its rarest step here is taken by 7 of 17 passing neighbours.
    certainty: guess
  - file: torch/_dynamo/guards.py
    function: GuardBuilder.EQUALS_MATCH
    line: 3258
    evidence: A guess. Its rarest step here is taken by 3 of 17 passing neighbours.
    certainty: guess
  workaround:
    description: 'Move `return {''a'': x, a: 4, ''a'': 1}` into a function under `@torch.compiler.disable`.'
    case: |
      import torch

      a = "a"


      @torch.compiler.disable
      def uncompiled(x):
          return {"a": x, a: 4, "a": 1}


      def program(x):
          t = x + 1
          return uncompiled(x)


      def make_inputs():
          x = torch.ones(2)
          return (x,)
  stage: Dynamo's graph, or the guards and bytecode around it
  listing: |-
    def forward(self, L_x_: "f32[2][1]cpu"):
        l_x_ = L_x_
        t: "f32[2][1]cpu" = l_x_ + 1
        return ()
