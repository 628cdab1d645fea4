format: 2
title: '[dynamo] `generator.throw` with `next` and `yield from` gives a wrong result (list of 0 instead of list of 1)'
target: dynamo
kind: structure
severity: wrong-result
signature:
  target: dynamo
  symptom: structure
  needs:
  - ValueError
  - add
  - next
  - throw
  - aten:add
  - py:except
  - py:generator.throw
  - py:list.append
  - py:next
  - py:type exception
  - py:type generator
  - py:yield
  - py:yield from
status: open
origin: fuzzer
statements: 6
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
  - file: torch/_dynamo/variables/functions.py
    function: LocalGeneratorObjectVariable.gen_throw
    line: 1701
    evidence: A guess. Its rarest step here is taken by 7 of 12 passing neighbours.
    certainty: guess
  - file: torch/_dynamo/variables/functions.py
    function: LocalGeneratorObjectVariable.gen_send_ex2
    line: 1454
    evidence: It is cured if `exc` (line 1454) is taken as False. Its rarest step here is taken by 9 of 12 passing neighbours.
    certainty: shown
  - file: torch/_dynamo/variables/functions.py
    function: LocalGeneratorObjectVariable.pygen_yf
    line: 1414
    evidence: A guess. Its rarest step here is taken by 9 of 12 passing neighbours.
    certainty: guess
  - file: torch/_dynamo/exc.py
    function: ObservedUserStopIteration.__init__
    line: 480
    evidence: A guess. Its rarest step here is taken by 7 of 12 passing neighbours.
    certainty: guess
  - file: torch/_dynamo/symbolic_convert.py
    function: InliningGeneratorInstructionTranslator.temporarily_set_frame_state
    line: 6765
    evidence: A guess. Its rarest step here is taken by 7 of 12 passing neighbours.
    certainty: guess
  workaround:
    description: Move `next(b)` into a function under `@torch.compiler.disable`.
    case: |
      import torch


      def f(log):
          try:
              yield 1
          except ValueError:
              pass


      def g(log):
          log.append((yield from f([])))


      @torch.compiler.disable
      def uncompiled(b):
          next(b)


      def program(x):
          t = x + 1
          a = []
          b = g(a)
          uncompiled(b)
          try:
              b.throw(ValueError())
          except (StopIteration, RuntimeError) as error:
              pass
          return a


      def make_inputs():
          x = torch.ones(2)
          return (x,)
  stage: Dynamo's graph, or the guards and bytecode around it
  listing: |-
    def forward(self, L_x_: "f32[2][1]cpu"):
        l_x_ = L_x_
        t: "f32[2][1]cpu" = l_x_ + 1
        return ()
