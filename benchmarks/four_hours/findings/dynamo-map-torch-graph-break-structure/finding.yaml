format: 2
title: '[dynamo] `map` with `torch.graph_break` gives a wrong result (list of 0 instead of list of 1)'
target: dynamo
kind: structure
severity: wrong-result
signature:
  target: dynamo
  symptom: structure
  needs:
  - add
  - graph_break
  - map
  - aten:add
  - py:list
  - py:list.append
  - py:map
  - py:torch.graph_break
  - py:type map
status: open
origin: fuzzer
statements: 5
where: out.structure
eager: list of 1
compiled: list of 0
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
  - file: torch/_dynamo/side_effects.py
    function: _codegen_list_mutation
    line: 1605
    evidence: A guess. Its rarest step here is taken by 1 of 19 passing neighbours.
    certainty: guess
  - file: torch/_dynamo/variables/iter.py
    function: MapVariable.reconstruct
    line: 858
    evidence: A guess. Its rarest step here is taken by 9 of 19 passing neighbours.
    certainty: guess
  - file: torch/_dynamo/variables/iter.py
    function: MapVariable.create
    line: 807
    evidence: A guess. Its rarest step here is taken by 14 of 19 passing neighbours.
    certainty: guess
  - file: torch/_dynamo/variables/builtin.py
    function: BuiltinVariable.call_map
    line: 2887
    evidence: A guess. Its rarest step here is taken by 14 of 19 passing neighbours.
    certainty: guess
  - file: torch/_dynamo/symbolic_convert.py
    function: InstructionTranslatorBase.create_call_resume_at
    line: 3921
    evidence: A guess. Its rarest step here is taken by 9 of 19 passing neighbours.
    certainty: guess
  workaround:
    description: 'Move `b = map(lambda k: 1, a)` into a function under `@torch.compiler.disable`.'
    case: |
      import torch


      @torch.compiler.disable
      def uncompiled(a):
          b = map(lambda k: 1, a)
          return b


      def program(x):
          a = []
          t = x + 1
          b = uncompiled(a)
          torch._dynamo.graph_break()
          a.append(9)
          t1 = list(b)
          return t1


      def make_inputs():
          x = torch.ones(2)
          return (x,)
  stage: Dynamo's graph, or the guards and bytecode around it
  listing: |-
    def forward(self, L_x_: "f32[2][1]cpu"):
        l_x_ = L_x_
        t: "f32[2][1]cpu" = l_x_ + 1
        return ()
