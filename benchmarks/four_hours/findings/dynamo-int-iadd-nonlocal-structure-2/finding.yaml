format: 2
title: '[dynamo] `int.__iadd__` with `nonlocal` gives a wrong result ([4, 4] instead of 2), given `dynamic` set'
target: dynamo
kind: structure
severity: wrong-result
signature:
  target: dynamo
  symptom: structure
  needs:
  - add
  - f3
  - set:dynamic
  - with:write
  - aten:add
  - py:defaults
  - py:int.__iadd__
  - py:nonlocal
aliases:
- target: dynamo
  symptom: structure
  needs:
  - __rpow_
  - add
  - set:dynamic
  - aten:add
  - py:int.__rpow__
  - py:type method-wrapper
status: open
origin: fuzzer
statements: 4
where: out[0]
eager: '2'
compiled: '[4, 4]'
ladder:
  dynamo: agrees
  dynamo, dynamic: differs
reliability: always
device: cpu
results:
  2.16.0: reproduces
cause:
  torch: 2.16.0
  suspects:
  - file: torch/_dynamo/variables/builder.py
    function: VariableBuilder.wrap_symint
    line: 4013
    evidence: It is cured if `not is_constant_source(self.get_source())` (line 4013) is taken as False. Its rarest step here is taken by 13 of 18 passing neighbours.
    certainty: shown
  - file: torch/fx/graph.py
    function: CodeGen._gen_python_code.<locals>.emit_node
    line: 922
    evidence: It is cured if `getattr(node.target, '__module__', '') == '_operator' and node.target.__name__ in inplace_methods` (line 922) is taken as False. Its rarest step here is taken by 6 of 18 passing neighbours.
    certainty: shown
  - file: torch/_dynamo/variables/tensor.py
    function: SymNodeVariable.nb_add_impl
    line: 3441
    evidence: A guess. Its rarest step here is taken by 8 of 18 passing neighbours.
    certainty: guess
  - file: torch/_dynamo/variables/tensor.py
    function: SymNodeVariable.create
    line: 3253
    evidence: A guess. Its rarest step here is taken by 8 of 18 passing neighbours.
    certainty: guess
  - file: torch/_dynamo/variables/object_protocol.py
    function: binary_op1
    line: 1345
    evidence: A guess. Its rarest step here is taken by 8 of 18 passing neighbours.
    certainty: guess
  workaround:
    description: Pass `dynamic=False` to `torch.compile`.
    settings:
      dynamic: false
  cure:
    knock_out: 'branch: torch/_dynamo/variables/builder.py:VariableBuilder.wrap_symint: False for not is_constant_source(self.get_source())'
    spares:
    - torch/fx/experimental/symbolic_shapes.py:ShapeEnv.create_unspecified_symint_and_symbol
  stage: Dynamo's graph, or the guards and bytecode around it
  listing: |-
    def forward(self, L_a_: "Sym(s71)", s77: "Sym(s77)", L_x_: "f32[s77][1]cpu"):
        l_a_ = L_a_
        l_x_ = L_x_
        add: "Sym(s71 + 1)" = l_a_ + 1
        add_1: "f32[s77][1]cpu" = l_x_ + 1
        add += add_1;  b: "f32[s77][1]cpu" = add
        return (add, b)
