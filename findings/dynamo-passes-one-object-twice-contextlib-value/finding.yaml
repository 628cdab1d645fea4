format: 2
title: '[dynamo] a graph traced for two distinct lists is reused for one list passed twice, so a read misses an `append`'
target: dynamo
kind: value
severity: wrong-result
signature:
  target: dynamo
  symptom: value
  needs:
  - add
  - caller:calls-again
  - py:caller passes one object twice
  - py:len
  - py:list.append
  - py:two objects become one
aliases:
- target: dynamo
  symptom: value
  needs:
  - add
  - caller:calls-again
  - aten:add
  - py:caller passes one object twice
  - py:caller retypes int
  - py:contextlib.contextmanager
  - py:contextmanager
  - py:finally
  - py:len
  - py:list.append
  - py:two objects become one
  - py:type _GeneratorContextManager
  - py:with
  - py:yield
status: reported
upstream: https://github.com/pytorch/pytorch/issues/93722
origin: fuzzer
statements: 1
where: out[1]
eager: '2'
compiled: '1'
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
  - file: torch/_dynamo/variables/user_defined.py
    function: UserDefinedClassVariable.call_function
    line: 1885
    evidence: A guess. Its rarest step here is taken by 17 of 24 passing neighbours.
    certainty: guess
  - file: torch/_dynamo/variables/user_defined.py
    function: UserDefinedClassVariable.call_method
    line: 1575
    evidence: A guess. Its rarest step here is taken by 17 of 24 passing neighbours.
    certainty: guess
  - file: torch/_dynamo/side_effects.py
    function: _codegen_list_mutation
    line: 1605
    evidence: A guess. Its rarest step here is taken by 9 of 24 passing neighbours.
    certainty: guess
  - file: torch/_dynamo/variables/functions.py
    function: _bind_args_with_spec
    line: 387
    evidence: A guess. Its rarest step here is taken by 17 of 24 passing neighbours.
    certainty: guess
  - file: torch/_dynamo/variables/user_defined.py
    function: is_forbidden_context_manager
    line: 299
    evidence: A guess. Its rarest step here is taken by 17 of 24 passing neighbours.
    certainty: guess
  workaround:
    description: Move `e = f(a)` into a function under `@torch.compiler.disable`.
    case: |
      import contextlib
      import torch

      SETTINGS = {}


      @contextlib.contextmanager
      def scope(log):
          try:
              yield 3
          finally:
              log.append(9)


      def f(log):
          with scope(log):
              pass


      @torch.compiler.disable
      def uncompiled(a):
          e = f(a)


      def program(x, a, b, c, d):
          t = x + 1
          uncompiled(a)
          t1 = len(d)
          return t1


      def make_inputs():
          x = torch.ones(2)
          a = 12
          b = 1
          c = 1
          d = 1
          return x, a, b, c, d


      def drive(run, inputs):
          global f
          x, a, b, c, d = inputs
          out1 = run(x, [1, 12, -2], 1, 1, [1, 12, 2])
          a = [1, 12, -2]
          d = a
          out2 = run(x, a, 1, 1, d)
          return (out2,)
  stage: Dynamo's graph, or the guards and bytecode around it
  listing: |-
    def forward(self, L_x_: "f32[2][1]cpu"):
        l_x_ = L_x_
        t: "f32[2][1]cpu" = l_x_ + 1
        return ()
