format: 2
title: '[dynamo] `min` of a symbolic float and an int returns 1.0 instead of 1'
target: dynamo
kind: structure
severity: wrong-result
signature:
  target: dynamo
  symptom: structure
  needs:
  - add
  - div
  - min
  - set:dynamic
  - aten:add
  - py:int.__truediv__
  - py:min
  - py:torch.Size.__getitem__
  - py:type float
status: wontfix
note: 'Intended: `min` and `max` of symbolic numbers become `sym_min` and `sym_max`, and `sym_max` documents that it promotes to float, unlike the builtin, to avoid a guard.'
origin: fuzzer
statements: 1
where: out
eager: '1'
compiled: '1.0'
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
    function: BuiltinVariable._call_min_max_binary
    line: 2351
    evidence: The builtin is replaced by `torch.sym_min`, which gives a float if either operand is one, whereas `min` returns the chosen operand as it is. For an int and a float it should guard on the comparison and return that operand.
    certainty: read
  - file: torch/_dynamo/variables/tensor.py
    function: TensorVariable._method_size_stride
    line: 1420
    evidence: It is cured if `not has_free_symbols(fake_r)` (line 1420) is taken as True. Its rarest step here is taken by 3 of 11 passing neighbours.
    certainty: shown
  - file: torch/_dynamo/variables/tensor.py
    function: SymNodeVariable.nb_true_divide_impl
    line: 3593
    evidence: A guess. Its rarest step here is taken by 2 of 11 passing neighbours.
    certainty: guess
  - file: torch/_dynamo/variables/tensor.py
    function: TensorVariable.method_attr_shape
    line: 813
    evidence: A guess. Its rarest step here is taken by 3 of 11 passing neighbours.
    certainty: guess
  - file: torch/_dynamo/variables/builder.py
    function: handle_traced_output
    line: 4605
    evidence: A guess. Its rarest step here is taken by 3 of 11 passing neighbours.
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
    def forward(self, s77: "Sym(s77)", L_x_: "i64[s77][1]cpu"):
        l_x_ = L_x_
        t: "i64[s77][1]cpu" = l_x_ + 1
        truediv: "Sym(IntTrueDiv(s77, 2))" = s77 / 2
        sym_min: "Sym(Min(1.0, IntTrueDiv(s77, 2)))" = torch.sym_min(truediv, 1)
        scalar_tensor: "f64[][]cpu" = torch.scalar_tensor(sym_min, dtype = torch.float64)
        return (scalar_tensor,)
