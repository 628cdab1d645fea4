format: 2
title: '[dynamo] an unused `2 & b` does not guard the type of `b`, so its `TypeError` is lost when `b` becomes a float'
target: dynamo
kind: value
severity: wrong-result
signature:
  target: dynamo
  symptom: value
  needs:
  - add
  - bitwise_and
  - caller:calls-again
  - aten:add
  - py:caller retypes int
  - py:except
  - py:int.__and__
  - py:raise
  - py:type exception
status: open
origin: fuzzer
statements: 4
where: out.__reduce_ex__(4)[1][0]
eager: '"unsupported operand type(s) for &: ''int'' and ''float''"'
compiled: '''exceptions must derive from BaseException'''
ladder:
  dynamo: differs
  dynamo, dynamic: differs
reliability: always
device: cpu
results:
  2.6.0: cannot-run
  2.11.0: changed
  2.13.0: fixed
  2.16.0: reproduces
cause:
  torch: 2.16.0
  suspects:
  - file: torch/_dynamo/symbolic_convert.py
    function: InstructionTranslatorBase.do_raise
    line: 3058
    evidence: A guess. Its rarest step here is taken by 15 of 17 passing neighbours.
    certainty: guess
  - file: torch/_dynamo/variables/functions.py
    function: UserFunctionVariable.call_function
    line: 1103
    evidence: A guess. Its rarest step here is taken by 16 of 17 passing neighbours.
    certainty: guess
  - file: torch/_dynamo/variables/exception.py
    function: ExceptionVariable.reconstruct
    line: 270
    evidence: A guess. Its rarest step here is taken by 11 of 17 passing neighbours.
    certainty: guess
  - file: torch/_dynamo/variables/exception.py
    function: ExceptionVariable.reconstruct.<locals>.codegen_attr
    line: 277
    evidence: A guess. Its rarest step here is taken by 11 of 17 passing neighbours.
    certainty: guess
  - file: torch/_dynamo/variables/exception.py
    function: ExceptionVariable.__str__
    line: 465
    evidence: A guess. Its rarest step here is taken by 11 of 17 passing neighbours.
    certainty: guess
  workaround:
    description: 'Move `try: f() except Exception as error: c = error` into a function under `@torch.compiler.disable`.'
    case: |
      import torch


      def f():
          a = 2 & b
          raise 1


      b = 1


      @torch.compiler.disable
      def uncompiled():
          try:
              f()
          except Exception as error:
              c = error
          return c


      def program(x):
          t = x + 1
          c = uncompiled()
          return c


      def make_inputs():
          x = torch.ones(2)
          return (x,)


      def drive(run, inputs):
          global b, f
          (x,) = inputs
          out1 = run(x)
          b = 0.0
          out2 = run(x)
          return out2
  stage: Dynamo's graph, or the guards and bytecode around it
  listing: |-
    def forward(self, L_x_: "f32[2][1]cpu"):
        l_x_ = L_x_
        t: "f32[2][1]cpu" = l_x_ + 1
        return ()
