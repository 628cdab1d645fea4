format: 2
title: '[dynamo] `exception` gives a wrong result after the caller uses `__kwdefaults__`'
target: dynamo
kind: value
severity: wrong-result
signature:
  target: dynamo
  symptom: value
  needs:
  - add
  - aten:add
  - py:caller __kwdefaults__
  - py:defaults
  - py:except
  - py:type exception
status: wontfix
note: 'Unspecified: both sides raise `TypeError` for the missing argument, and only the wording differs.'
origin: fuzzer
statements: 4
where: out.__reduce_ex__(4)[1][0]
eager: '"g() missing 2 required keyword-only arguments: ''j'' and ''k''"'
compiled: '''Missing required keyword-only argument: j'''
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
  - file: torch/_dynamo/variables/exception.py
    function: ExceptionVariable.reconstruct
    line: 270
    evidence: Its rarest step here is taken by 0 of 8 passing neighbours.
    certainty: likely
  - file: torch/_dynamo/variables/exception.py
    function: ExceptionVariable.reconstruct.<locals>.codegen_attr
    line: 277
    evidence: Its rarest step here is taken by 0 of 8 passing neighbours.
    certainty: likely
  - file: torch/_dynamo/variables/exception.py
    function: ExceptionVariable.__str__
    line: 465
    evidence: Its rarest step here is taken by 0 of 8 passing neighbours.
    certainty: likely
  - file: torch/_dynamo/variables/functions.py
    function: _bind_args_with_spec
    line: 383
    evidence: A guess. Its rarest step here is taken by 5 of 8 passing neighbours.
    certainty: guess
  - file: torch/_dynamo/variables/functions.py
    function: UserFunctionVariable.call_function
    line: 1103
    evidence: A guess. Its rarest step here is taken by 5 of 8 passing neighbours.
    certainty: guess
  workaround:
    description: 'Move `try: f() except Exception as error: b = error` into a function under `@torch.compiler.disable`.'
    case: |
      import torch


      def f():
          a = g()


      def g(*, j=1, k=2):
          pass


      @torch.compiler.disable
      def uncompiled():
          try:
              f()
          except Exception as error:
              b = error
          return b


      def program(x):
          t = x + 1
          b = uncompiled()
          return b


      def make_inputs():
          x = torch.ones(2)
          return (x,)


      def drive(run, inputs):
          global f
          (x,) = inputs
          g.__kwdefaults__ = {}
          out1 = run(x)
          return out1
  stage: Dynamo's graph, or the guards and bytecode around it
  listing: |-
    def forward(self, L_x_: "f32[2][1]cpu"):
        l_x_ = L_x_
        t: "f32[2][1]cpu" = l_x_ + 1
        return ()
