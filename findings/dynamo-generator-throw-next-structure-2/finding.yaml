format: 2
title: '[dynamo] `generator.throw` with `next` and `yield from` gives a wrong result (RuntimeError instead of StopIteration)'
target: dynamo
kind: structure
severity: wrong-result
signature:
  target: dynamo
  symptom: structure
  needs:
  - add
  - next
  - throw
  - aten:add
  - py:*
  - py:except
  - py:generator.throw
  - py:list.append
  - py:next
  - py:type exception
  - py:type generator
  - py:yield
  - py:yield from
status: duplicate
duplicate_of: dynamo-generator-throw-next-structure
note: gen_throw throws the subgenerator's StopIteration into the outer generator instead of resuming it.
origin: fuzzer
statements: 1
where: out[0][0].structure
eager: StopIteration
compiled: RuntimeError
ladder:
  dynamo: differs
  dynamo, dynamic: differs
reliability: always
device: cpu
results:
  2.6.0: fixed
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
    function: StopIterationVariable.reconstruct
    line: 519
    evidence: Its rarest step here is taken by 0 of 8 passing neighbours.
    certainty: likely
  - file: torch/_dynamo/codegen.py
    function: PyCodegen.dup_top
    line: 678
    evidence: Its rarest step here is taken by 0 of 8 passing neighbours.
    certainty: likely
  - file: torch/_dynamo/codegen.py
    function: PyCodegen.store_attr
    line: 628
    evidence: Its rarest step here is taken by 0 of 8 passing neighbours.
    certainty: likely
  - file: torch/_dynamo/variables/exception.py
    function: ExceptionVariable.reconstruct.<locals>.codegen_attr
    line: 277
    evidence: Its rarest step here is taken by 0 of 8 passing neighbours.
    certainty: likely
  workaround:
    description: Move `t1 = f(x, x)` into a function under `@torch.compiler.disable`.
    case: |
      import torch


      def f(x, a):
          b = []
          c = g([])
          next(c)
          try:
              c.throw(KeyError)
          except (StopIteration, RuntimeError) as error:
              b.append(error)
          d = b
          yield d


      def h(log):
          try:
              yield 1
          except KeyError:
              pass


      def g(log):
          yield from h([])


      @torch.compiler.disable
      def uncompiled(x):
          t1 = f(x, x)
          return t1


      def program(x):
          t = x + 1
          t1 = uncompiled(x)
          return [*t1]


      def make_inputs():
          x = torch.ones(2)
          return (x,)
  stage: Dynamo's graph, or the guards and bytecode around it
  listing: |-
    def forward(self, L_x_: "f32[2][1]cpu"):
        l_x_ = L_x_
        t: "f32[2][1]cpu" = l_x_ + 1
        return ()
