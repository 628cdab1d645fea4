format: 2
title: '[dynamo] `exception.args` gives a wrong result'
target: dynamo
kind: value
severity: wrong-result
signature:
  target: dynamo
  symptom: value
  needs:
  - add
  - aten:add
  - py:except
  - py:exception.args
  - py:type exception
status: open
origin: fuzzer
statements: 4
where: out[0]
eager: '''f() takes 0 positional arguments but 1 was given'''
compiled: '''Too many positional arguments: got 1, expected 0'''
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
    function: _bind_args_with_spec
    line: 369
    evidence: A guess. Its rarest step here is taken by 7 of 8 passing neighbours.
    certainty: guess
  - file: torch/_dynamo/variables/functions.py
    function: UserFunctionVariable.bind_args
    line: 762
    evidence: A guess. Its rarest step here is taken by 7 of 8 passing neighbours.
    certainty: guess
  - file: torch/_dynamo/variables/functions.py
    function: bind_args_cached
    line: 262
    evidence: A guess. Its rarest step here is taken by 7 of 8 passing neighbours.
    certainty: guess
  - file: torch/_dynamo/symbolic_convert.py
    function: InliningInstructionTranslator.build_inline_tracer
    line: 6319
    evidence: A guess. Its rarest step here is taken by 7 of 8 passing neighbours.
    certainty: guess
  - file: torch/_dynamo/exc.py
    function: raise_type_error
    line: 608
    evidence: A guess. Its rarest step here is taken by 7 of 8 passing neighbours.
    certainty: guess
  workaround:
    description: 'Move `try: f(x) except Exception as error: a = error.args` into a function under `@torch.compiler.disable`.'
    case: |
      import torch


      def f():
          pass


      @torch.compiler.disable
      def uncompiled(x):
          try:
              f(x)
          except Exception as error:
              a = error.args
          return a


      def program(x):
          t = x + 1
          a = uncompiled(x)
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
