format: 2
title: '[dynamo] `**` with `**kwargs` and `raise` gives a wrong result (None instead of ''raised'')'
target: dynamo
kind: structure
severity: wrong-result
signature:
  target: dynamo
  symptom: structure
  needs:
  - add
  - aten:add
  - py:**
  - py:**kwargs
  - py:except
  - py:raise
  - py:type dict
  - py:type exception
status: open
origin: fuzzer
statements: 7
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
  - file: torch/_dynamo/variables/user_defined.py
    function: UserDefinedClassVariable.tp_new_impl
    line: 1435
    evidence: A guess. Its rarest step here is taken by 19 of 21 passing neighbours.
    certainty: guess
  - file: torch/_dynamo/variables/user_defined.py
    function: UserDefinedExceptionObjectVariable.__init__
    line: 4977
    evidence: A guess. Its rarest step here is taken by 19 of 21 passing neighbours.
    certainty: guess
  - file: torch/_dynamo/variables/user_defined.py
    function: UserDefinedExceptionObjectVariable.tp_init_impl
    line: 4998
    evidence: A guess. Its rarest step here is taken by 19 of 21 passing neighbours.
    certainty: guess
  - file: torch/_dynamo/variables/user_defined.py
    function: UserDefinedObjectVariable.resolve_data_descriptor
    line: 4144
    evidence: A guess. Its rarest step here is taken by 19 of 21 passing neighbours.
    certainty: guess
  - file: torch/_dynamo/symbolic_convert.py
    function: InstructionTranslatorBase.RAISE_VARARGS
    line: 3094
    evidence: A guess. Its rarest step here is taken by 19 of 21 passing neighbours.
    certainty: guess
  workaround:
    description: 'Move `try: raise Problem() except Exception: try: a = f(None, b=9, **{''b'': 2.0}) c ...` into a function under `@torch.compiler.disable`.'
    case: |
      import torch


      class Problem(Exception):
          pass


      def f(p, /, **options):
          pass


      @torch.compiler.disable
      def uncompiled():
          try:
              raise Problem()
          except Exception:
              try:
                  a = f(None, b=9, **{"b": 2.0})
                  c = None
              except KeyError:
                  c = "raised"
          return c


      def program(x):
          t = x + 1
          c = uncompiled()
          return c


      def make_inputs():
          x = torch.ones(2)
          return (x,)
  stage: Dynamo's graph, or the guards and bytecode around it
  listing: |-
    def forward(self, L_x_: "f32[2][1]cpu"):
        l_x_ = L_x_
        t: "f32[2][1]cpu" = l_x_ + 1
        return ()
