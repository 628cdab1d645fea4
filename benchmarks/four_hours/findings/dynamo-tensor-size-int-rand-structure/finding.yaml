format: 2
title: '[dynamo] `Tensor.size` with `int.__rand__` and `method-wrapper` gives a wrong result (NotImplementedType instead of 0), given `dynamic` set'
target: dynamo
kind: structure
severity: wrong-result
signature:
  target: dynamo
  symptom: structure
  needs:
  - __rand_
  - add
  - set:dynamic
  - aten:add
  - py:Tensor.size
  - py:int.__rand__
  - py:type method-wrapper
status: open
origin: fuzzer
statements: 1
where: out.structure
eager: '0'
compiled: NotImplementedType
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
  - file: torch/_dynamo/variables/tensor.py
    function: TensorVariable._method_size_stride
    line: 1426
    evidence: It is cured if `not has_free_symbols(fake_r)` (line 1426) is taken as True. Its rarest step here is taken by 2 of 10 passing neighbours.
    certainty: shown
  - file: torch/_dynamo/variables/tensor.py
    function: TensorVariable.method_size
    line: 1361
    evidence: A guess. Its rarest step here is taken by 3 of 10 passing neighbours.
    certainty: guess
  - file: torch/_dynamo/variables/tensor.py
    function: TensorVariable.valid_size
    line: 1164
    evidence: A guess. Its rarest step here is taken by 3 of 10 passing neighbours.
    certainty: guess
  - file: torch/_dynamo/variables/builder.py
    function: _automatic_dynamic
    line: 5555
    evidence: It is cured if `static_shapes or config.assume_static_by_default or marked_static` (line 5555) is taken as True. Its rarest step here is taken by 8 of 10 passing neighbours.
    certainty: shown
  - file: torch/_dynamo/variables/base.py
    function: _wrap_binaryfunc_r
    line: 716
    evidence: A guess. Its rarest step here is taken by 6 of 10 passing neighbours.
    certainty: guess
  workaround:
    description: Pass `dynamic=False` to `torch.compile`.
    settings:
      dynamic: false
  stage: Dynamo's graph, or the guards and bytecode around it
  listing: |-
    def forward(self, s77: "Sym(s77)", L_x_: "f32[s77][1]cpu"):
        l_x_ = L_x_
        t: "f32[s77][1]cpu" = l_x_ + 1
        return ()
