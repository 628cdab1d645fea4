format: 2
title: '[dynamo] `itertools.islice` with `torch.graph_break` gives a wrong result (None instead of ''raised'')'
target: dynamo
kind: structure
severity: wrong-result
signature:
  target: dynamo
  symptom: structure
  needs:
  - add
  - graph_break
  - islice
  - aten:add
  - py:except
  - py:itertools.islice
  - py:torch.graph_break
status: open
origin: fuzzer
statements: 6
where: out
eager: '''raised'''
compiled: None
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
    function: InliningInstructionTranslator.build_inline_tracer
    line: 6406
    evidence: A guess. Its rarest step here is taken by 1 of 8 passing neighbours.
    certainty: guess
  - file: torch/_dynamo/variables/functions.py
    function: LocalGeneratorObjectVariable.gen_close
    line: 1623
    evidence: A guess. Its rarest step here is taken by 1 of 8 passing neighbours.
    certainty: guess
  - file: torch/_dynamo/symbolic_convert.py
    function: InliningInstructionTranslator.__init__
    line: 6507
    evidence: A guess. Its rarest step here is taken by 1 of 8 passing neighbours.
    certainty: guess
  - file: torch/_dynamo/symbolic_convert.py
    function: InliningInstructionTranslator.inline_call_
    line: 6483
    evidence: A guess. Its rarest step here is taken by 1 of 8 passing neighbours.
    certainty: guess
  - file: torch/_dynamo/symbolic_convert.py
    function: InliningGeneratorInstructionTranslator.RETURN_GENERATOR
    line: 6814
    evidence: A guess. Its rarest step here is taken by 1 of 8 passing neighbours.
    certainty: guess
  workaround:
    description: 'Move `try: a = itertools.islice(3, -1) b = None except ValueError: b = ''raised''` into a function under `@torch.compiler.disable`.'
    case: |
      import itertools
      import torch


      @torch.compiler.disable
      def uncompiled():
          try:
              a = itertools.islice(3, -1)
              b = None
          except ValueError:
              b = "raised"
          return b


      def program(x):
          t = x + 1
          b = uncompiled()
          torch._dynamo.graph_break()
          return b


      def make_inputs():
          x = torch.ones(2)
          return (x,)
  stage: Dynamo's graph, or the guards and bytecode around it
  listing: |-
    def forward(self, L_x_: "f32[2][1]cpu"):
        l_x_ = L_x_
        t: "f32[2][1]cpu" = l_x_ + 1
        return ()
