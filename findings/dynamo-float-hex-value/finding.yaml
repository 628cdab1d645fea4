format: 2
title: '[dynamo] a global `-0.0` becomes `0.0` under `dynamic=True`'
target: dynamo
kind: value
severity: wrong-result
signature:
  target: dynamo
  symptom: value
  needs:
  - add
  - hex
  - set:dynamic
  - aten:add
  - py:float.hex
  - py:type float
status: open
origin: fuzzer
statements: 1
where: out
eager: '''-0x0.0p+0'''
compiled: '''0x0.0p+0'''
ladder:
  dynamo: agrees
  dynamo, dynamic: differs
reliability: always
device: cpu
results:
  2.6.0: fixed
  2.11.0: reproduces
  2.13.0: reproduces
  2.16.0: reproduces
cause:
  torch: 2.16.0
  suspects:
  - file: torch/_dynamo/variables/builder.py
    function: VariableBuilder.wrap_symfloat
    line: 4075
    evidence: It is cured if `torch._C._functorch.is_gradtrackingtensor(wrapped_value)` (line 4075) is taken as True. Its rarest step here is taken by 3 of 9 passing neighbours.
    certainty: shown
  - file: torch/_dynamo/variables/builder.py
    function: handle_traced_output
    line: 4711
    evidence: A guess. Its rarest step here is taken by 2 of 9 passing neighbours.
    certainty: guess
  - file: torch/_dynamo/codegen.py
    function: PyCodegen.make_call_generated_code
    line: 827
    evidence: A guess. Its rarest step here is taken by 2 of 9 passing neighbours.
    certainty: guess
  - file: torch/_dynamo/variables/tensor.py
    function: SymNodeVariable._proxy_method
    line: 3354
    evidence: A guess. Its rarest step here is taken by 2 of 9 passing neighbours.
    certainty: guess
  - file: torch/utils/_sympy/solve.py
    function: try_solve
    line: 91
    evidence: A guess. Its rarest step here is taken by 1 of 9 passing neighbours.
    certainty: guess
  workaround:
    description: Pass `dynamic=False` to `torch.compile`.
    settings:
      dynamic: false
  cure:
    knock_out: 'branch: torch/_dynamo/variables/builder.py:VariableBuilder.wrap_symfloat: True for torch._C._functorch.is_gradtrackingtensor(wrapped_value)'
    spares:
    - torch/_dynamo/source.py:FloatTensorSource._name_template
  stage: Dynamo's graph, or the guards and bytecode around it
  listing: |-
    def forward(self, s77: "Sym(s77)", L_x_: "f32[s77][1]cpu", G_a_: "f64[][]cpu"):
        l_x_ = L_x_
        g_a_ = G_a_
        t: "f32[s77][1]cpu" = l_x_ + 1
        item: "Sym(0.0)" = g_a_.item()
        hex_1 = item.hex()
        return ()
