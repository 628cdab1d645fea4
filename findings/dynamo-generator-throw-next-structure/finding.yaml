format: 2
title: '[dynamo] `throw` through `yield from` raises `RuntimeError` when the subgenerator handles the exception and returns'
target: dynamo
kind: structure
severity: wrong-result
signature:
  target: dynamo
  symptom: structure
  needs:
  - ValueError
  - add
  - f4
  - h5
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
statements: 12
where: out[0].structure
eager: StopIteration
compiled: RuntimeError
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
    function: StopIterationVariable.reconstruct
    line: 519
    evidence: Its rarest step here is taken by 0 of 12 passing neighbours.
    certainty: likely
  - file: torch/_dynamo/variables/exception.py
    function: ExceptionVariable.reconstruct
    line: 270
    evidence: Its rarest step here is taken by 0 of 12 passing neighbours.
    certainty: likely
  - file: torch/_dynamo/codegen.py
    function: PyCodegen.dup_top
    line: 678
    evidence: Its rarest step here is taken by 0 of 12 passing neighbours.
    certainty: likely
  - file: torch/_dynamo/codegen.py
    function: PyCodegen.store_attr
    line: 628
    evidence: Its rarest step here is taken by 0 of 12 passing neighbours.
    certainty: likely
  - file: torch/_dynamo/variables/exception.py
    function: ExceptionVariable.reconstruct.<locals>.codegen_attr
    line: 277
    evidence: Its rarest step here is taken by 0 of 12 passing neighbours.
    certainty: likely
  stage: Dynamo's graph, or the guards and bytecode around it
  listing: |-
    def forward(self, L_x_: "f32[2][1]cpu"):
        l_x_ = L_x_
        t: "f32[2][1]cpu" = l_x_ + 1
        return ()
