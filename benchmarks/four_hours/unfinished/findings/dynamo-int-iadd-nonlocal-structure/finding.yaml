format: 2
title: '[dynamo] `+=` of a tensor to a symbolic int turns the earlier int into the tensor too'
target: dynamo
kind: structure
severity: wrong-result
signature:
  target: dynamo
  symptom: structure
  needs:
  - add
  - f47
  - ones
  - set:dynamic
  - with:write
  - aten:add
  - aten:ones
  - py:int.__iadd__
  - py:nonlocal
  - py:torch.Size.__getitem__
status: open
note: FX prints `operator.iadd` as `a += b`, which rebinds the int. The `eager` backend shows it and `aot_eager` does not.
origin: fuzzer
statements: 5
where: out[0]
eager: '6'
compiled: '[7, 7]'
ladder:
  dynamo: agrees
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
  - file: torch/_dynamo/variables/builtin.py
    function: BuiltinVariable._handle_insert_op_in_graph
    line: 1922
    evidence: '`+=` is rewritten to `+` only for a constant left operand, so a symbolic int gets an `iadd` node, which FX prints as a statement that rebinds the operand''s name for its later uses. The rewrite should cover `SymNodeVariable` too.'
    certainty: read
  - file: torch/_dynamo/variables/tensor.py
    function: TensorVariable._method_size_stride
    line: 1420
    evidence: It is cured if `not has_free_symbols(fake_r)` (line 1420) is taken as True. Its rarest step here is taken by 11 of 19 passing neighbours.
    certainty: shown
  - file: torch/fx/graph.py
    function: CodeGen._gen_python_code.<locals>.emit_node
    line: 922
    evidence: It is cured if `getattr(node.target, '__module__', '') == '_operator' and node.target.__name__ in inplace_methods` (line 922) is taken as False. Its rarest step here is taken by 3 of 19 passing neighbours.
    certainty: shown
  - file: torch/_meta_registrations.py
    function: meta_ones
    line: 6268
    evidence: A guess. Its rarest step here is taken by 14 of 19 passing neighbours.
    certainty: guess
  - file: torch/fx/node.py
    function: Node.replace_all_uses_with
    line: 750
    evidence: A guess. Its rarest step here is taken by 9 of 19 passing neighbours.
    certainty: guess
  workaround:
    description: Pass `dynamic=False` to `torch.compile`.
    settings:
      dynamic: false
  cure:
    knock_out: 'branch: torch/_dynamo/variables/tensor.py:TensorVariable._method_size_stride: True for not has_free_symbols(fake_r)'
    spares:
    - torch/_dynamo/variables/builder.py:handle_traced_output.<locals>.<genexpr>
  stage: Dynamo's graph, or the guards and bytecode around it
  listing: |-
    def forward(self, s77: "Sym(s77)", L_x_: "f32[s77][1]cpu"):
        l_x_ = L_x_
        t: "f32[s77][1]cpu" = l_x_ + 1
        add_1: "Sym(s77 + 4)" = 4 + s77
        ones: "f32[2][1]cpu" = torch.ones(2)
        add_1 += ones;  b: "f32[2][1]cpu" = add_1
        return (add_1, b)
