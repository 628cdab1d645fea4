format: 2
title: '[dynamo] `len` with `list.append` gives a stale result (5 instead of 6) after the caller passes one object twice and replaces the `int` by another type'
target: dynamo
kind: value
severity: wrong-result
signature:
  target: dynamo
  symptom: value
  needs:
  - add
  - caller:calls-again
  - aten:add
  - py:caller passes one object twice
  - py:caller retypes int
  - py:len
  - py:list.append
status: duplicate
duplicate_of: dynamo-passes-one-object-twice-contextlib-value
note: Nothing guards that a mutated list stays distinct from the other lists that the frame reads.
origin: fuzzer
statements: 2
where: out[0]
eager: '6'
compiled: '5'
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
  - file: torch/_dynamo/side_effects.py
    function: _codegen_list_mutation
    line: 1605
    evidence: A guess. Its rarest step here is taken by 9 of 21 passing neighbours.
    certainty: guess
  - file: torch/_dynamo/guards.py
    function: GuardBuilder.SEQUENCE_LENGTH
    line: 3623
    evidence: A guess. Its rarest step here is taken by 16 of 21 passing neighbours.
    certainty: guess
  - file: torch/_dynamo/guards.py
    function: _sequence_length
    line: 284
    evidence: A guess. Its rarest step here is taken by 16 of 21 passing neighbours.
    certainty: guess
  - file: torch/_dynamo/variables/lists.py
    function: BaseListVariable.list_append
    line: 536
    evidence: A guess. Its rarest step here is taken by 15 of 21 passing neighbours.
    certainty: guess
  - file: torch/_dynamo/guards.py
    function: CheckFunctionManager.id_ref
    line: 6810
    evidence: A guess. Its rarest step here is taken by 8 of 21 passing neighbours.
    certainty: guess
  workaround:
    description: Move `b.append(9)` into a function under `@torch.compiler.disable`.
    case: |
      import torch


      @torch.compiler.disable
      def uncompiled(b):
          b.append(9)


      def program(x, a, b):
          t = x + 1
          uncompiled(b)
          t1 = len(a)
          return t1


      def make_inputs():
          x = torch.ones(2)
          a = 2
          b = 2
          return x, a, b


      def drive(run, inputs):
          x, a, b = inputs
          out1 = run(x, [2, 2, 1, 1, 2.0], [2, 2, 1, 1, 2.0])
          a = [2, 2, 1, 1, 2.0]
          b = a
          out2 = run(x, a, b)
          return (out2,)
  stage: Dynamo's graph, or the guards and bytecode around it
  listing: |-
    def forward(self, L_x_: "f32[2][1]cpu"):
        l_x_ = L_x_
        t: "f32[2][1]cpu" = l_x_ + 1
        return ()
