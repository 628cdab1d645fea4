format: 2
title: '[dynamo] raising a builtin exception object from outside the frame raises `TypeError`, so the wrong `except` runs'
target: dynamo
kind: structure
severity: wrong-result
signature:
  target: dynamo
  symptom: structure
  needs:
  - KeyError
  - add
  - graph_break
  - aten:add
  - py:except
  - py:raise
  - py:torch.graph_break
  - py:type exception
status: open
origin: fuzzer
statements: 6
where: out.structure
eager: KeyError
compiled: TypeError
ladder:
  dynamo: differs
  dynamo, dynamic: differs
reliability: always
device: cpu
results:
  2.6.0: cannot-run
  2.11.0: changed
  2.13.0: reproduces
  2.16.0: reproduces
cause:
  torch: 2.16.0
  suspects:
  - file: torch/_dynamo/variables/builder.py
    function: VariableBuilder.wrap_user_defined
    line: 2855
    evidence: An exception instance that enters the frame from outside is wrapped as a plain `UserDefinedObjectVariable`, which `pyexception_instance_check` rejects, so `do_raise` hands the program a `TypeError`. Instances of `BaseException` should get an exception tracker.
    certainty: read
  - file: torch/_dynamo/variables/exception.py
    function: ExceptionVariable.reconstruct
    line: 270
    evidence: A guess. Its rarest step here is taken by 9 of 11 passing neighbours.
    certainty: guess
  - file: torch/_dynamo/symbolic_convert.py
    function: InstructionTranslatorBase.do_raise
    line: 3058
    evidence: A guess. Its rarest step here is taken by 6 of 11 passing neighbours.
    certainty: guess
  - file: torch/_dynamo/variables/exception.py
    function: ExceptionVariable.__str__
    line: 465
    evidence: A guess. Its rarest step here is taken by 9 of 11 passing neighbours.
    certainty: guess
  - file: torch/_dynamo/exc.py
    function: raise_type_error
    line: 608
    evidence: A guess. Its rarest step here is taken by 6 of 11 passing neighbours.
    certainty: guess
  workaround:
    description: 'Move `try: raise a except Exception as error: b = error` into a function under `@torch.compiler.disable`.'
    case: |
      import torch


      @torch.compiler.disable
      def uncompiled(a):
          try:
              raise a
          except Exception as error:
              b = error
          return b


      def program(x):
          a = KeyError()
          torch._dynamo.graph_break()
          b = uncompiled(a)
          t = x + 1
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
