format: 2
title: '[dynamo] `dict.setdefault` with `yield` and `generator` gives a wrong state after the call (iterator instead of generator)'
target: dynamo
kind: structure
severity: wrong-result
signature:
  target: dynamo
  symptom: structure
  needs:
  - add
  - setdefault
  - aten:add
  - py:dict.setdefault
  - py:type dict
  - py:type generator
  - py:yield
status: open
origin: fuzzer
statements: 1
where: list(a)[0].structure
eager: generator
compiled: iterator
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
  - file: torch/_dynamo/guards.py
    function: GuardBuilder.TUPLE_ITERATOR_LEN
    line: 3662
    evidence: Its rarest step here is taken by 0 of 15 passing neighbours.
    certainty: likely
  - file: torch/_dynamo/variables/builder.py
    function: VariableBuilder.wrap_tuple_iterator
    line: 3020
    evidence: Its rarest step here is taken by 0 of 15 passing neighbours.
    certainty: likely
  - file: torch/_dynamo/output_graph.py
    function: OutputGraph.resolve_source_value
    line: 1828
    evidence: Its rarest step here is taken by 0 of 15 passing neighbours.
    certainty: likely
  - file: torch/_dynamo/variables/lists.py
    function: TupleIteratorVariable.as_python_constant
    line: 3578
    evidence: Its rarest step here is taken by 0 of 15 passing neighbours.
    certainty: likely
  - file: torch/_dynamo/variables/base.py
    function: VariableTracker.tp_hash_impl
    line: 2106
    evidence: Its rarest step here is taken by 0 of 15 passing neighbours.
    certainty: likely
  stage: Dynamo's graph, or the guards and bytecode around it
  listing: |-
    def forward(self, L_x_: "f32[2][1]cpu"):
        l_x_ = L_x_
        add: "f32[2][1]cpu" = l_x_ + 1
        return (add,)
