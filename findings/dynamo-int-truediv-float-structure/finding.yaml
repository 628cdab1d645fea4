format: 2
title: '[dynamo] `except ZeroDivisionError` is skipped once a float divisor has become dynamic'
target: dynamo
kind: structure
severity: wrong-result
signature:
  target: dynamo
  symptom: structure
  needs:
  - add
  - caller:calls-again
  - div
  - aten:add
  - py:except
  - py:int.__truediv__
  - py:type float
status: open
origin: fuzzer
statements: 5
where: out
eager: '''raised'''
compiled: None
ladder:
  dynamo: differs
  dynamo, dynamic: 'inconclusive: nothing was compiled'
reliability: always
device: cpu
results:
  2.6.0: cannot-run
  2.11.0: reproduces
  2.13.0: reproduces
  2.16.0: reproduces
cause:
  torch: 2.16.0
  suspects:
  - file: torch/_dynamo/variables/builder.py
    function: VariableBuilder.wrap_symfloat
    line: 4075
    evidence: It is cured if `torch._C._functorch.is_gradtrackingtensor(wrapped_value)` (line 4075) is taken as True. Its rarest step here is taken by 4 of 17 passing neighbours.
    certainty: shown
  - file: torch/_dynamo/variables/tensor.py
    function: SymNodeVariable.create
    line: 3254
    evidence: A guess. Its rarest step here is taken by 3 of 17 passing neighbours.
    certainty: guess
  - file: torch/_dynamo/guards.py
    function: GuardBuilder.add_python_lambda_leaf_guard_to_root
    line: 2505
    evidence: A guess. Its rarest step here is taken by 3 of 17 passing neighbours.
    certainty: guess
  - file: torch/_dynamo/variables/tensor.py
    function: SymNodeVariable.nb_true_divide_impl
    line: 3594
    evidence: A guess. Its rarest step here is taken by 3 of 17 passing neighbours.
    certainty: guess
  - file: torch/_dynamo/output_graph.py
    function: OutputGraph.remove_unused_graphargs.<locals>.is_symnode_compute_node
    line: 3728
    evidence: A guess. Its rarest step here is taken by 3 of 17 passing neighbours.
    certainty: guess
  workaround:
    description: Set `torch._dynamo.config.automatic_dynamic_shapes = False`.
    settings:
      dynamo.automatic_dynamic_shapes: false
  cure:
    knock_out: 'branch: torch/_dynamo/variables/builder.py:VariableBuilder.wrap_symfloat: True for torch._C._functorch.is_gradtrackingtensor(wrapped_value)'
    spares:
    - torch/_dynamo/source.py:FloatTensorSource._name_template
  stage: Dynamo's graph, or the guards and bytecode around it
  listing: |-
    def forward(self, L_x_: "f32[2][1]cpu"):
        l_x_ = L_x_
        t: "f32[2][1]cpu" = l_x_ + 1
        return ()
