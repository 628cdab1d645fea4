format: 2
title: '[dynamo] a caught `TypeError` for a missing argument is still raised after the caller extends `__defaults__`'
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
  - py:caller __defaults__
  - py:except
aliases:
- target: dynamo
  symptom: structure
  needs:
  - add
  - caller:calls-again
  - aten:add
  - py:caller __defaults__
  - py:defaults
  - py:except
status: open
origin: fuzzer
statements: 4
where: out
eager: None
compiled: '''refused'''
ladder:
  dynamo: differs
  dynamo, dynamic: differs
reliability: always
device: cpu
results:
  2.6.0: cannot-run
  2.11.0: cannot-run
  2.13.0: cannot-run
  2.16.0: reproduces
cause:
  torch: 2.16.0
  suspects:
  - file: torch/_dynamo/variables/functions.py
    function: _bind_args_with_spec
    line: 362
    evidence: A guess. Its rarest step here is taken by 11 of 16 passing neighbours.
    certainty: guess
  - file: torch/_dynamo/variables/functions.py
    function: UserFunctionVariable.call_function
    line: 1103
    evidence: A guess. Its rarest step here is taken by 11 of 16 passing neighbours.
    certainty: guess
  - file: torch/_dynamo/symbolic_convert.py
    function: InliningInstructionTranslator.build_inline_tracer
    line: 6319
    evidence: A guess. Its rarest step here is taken by 11 of 16 passing neighbours.
    certainty: guess
  - file: torch/_dynamo/exc.py
    function: raise_type_error
    line: 608
    evidence: A guess. Its rarest step here is taken by 11 of 16 passing neighbours.
    certainty: guess
  - file: torch/_dynamo/symbolic_convert.py
    function: InliningInstructionTranslator.inline_call
    line: 6195
    evidence: A guess. Its rarest step here is taken by 11 of 16 passing neighbours.
    certainty: guess
  workaround:
    description: 'Move `try: c = mix() except TypeError: c = ''refused''` into a function under `@torch.compiler.disable`.'
    case: |
      import torch


      def mix(a):
          pass


      @torch.compiler.disable
      def uncompiled():
          try:
              c = mix()
          except TypeError:
              c = "refused"
          return c


      def program(x):
          t = x + 1
          c = uncompiled()
          return c


      def make_inputs():
          x = torch.ones(2)
          return (x,)


      def drive(run, inputs):
          (x,) = inputs
          out1 = run(x)
          mix.__defaults__ = (3,)
          out2 = run(x)
          return out2
  stage: Dynamo's graph, or the guards and bytecode around it
  listing: |-
    def forward(self, L_x_: "f32[2][1]cpu"):
        l_x_ = L_x_
        t: "f32[2][1]cpu" = l_x_ + 1
        return ()
