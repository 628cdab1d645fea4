format: 2
title: '[export] `_softmax_backward_data` gives the result dtype float32 instead of float64, given float64 tensors and `run_decompositions()`'
target: export
kind: dtype
severity: wrong-result
signature:
  target: export
  symptom: dtype
  needs:
  - _softmax_backward_data
  - dtype:float64
  - set:export.decompose
  - aten:softmax_backward_data
status: open
origin: fuzzer
where: out
eager: torch.float64
compiled: torch.float32
ladder:
  aot_eager: agrees
  aot_eager, dynamic: agrees
  aot_eager_decomp_partition: agrees
  aot_eager_decomp_partition, dynamic: agrees
  export: differs
  export, dynamic: differs
reliability: always
device: cpu
results:
  2.16.0: reproduces
cause:
  torch: 2.16.0
  suspects:
  - file: torch/_decomp/__init__.py
    function: _core_aten_decompositions_post_autograd
    line: 345
    evidence: A guess. Its rarest step here is taken by 6 of 8 passing neighbours.
    certainty: guess
  - file: torch/fx/graph.py
    function: CodeGen._gen_python_code.<locals>._format_kwarg
    line: 666
    evidence: Its rarest step here is taken by 0 of 8 passing neighbours.
    certainty: likely
  - file: torch/export/exported_program.py
    function: _decompose_and_get_gm_with_new_signature_constants
    line: 421
    evidence: A guess. Its rarest step here is taken by 7 of 8 passing neighbours.
    certainty: guess
  - file: torch/_decomp/decompositions.py
    function: _softmax_backward_data
    line: 937
    evidence: Switching off the decomposition `aten._softmax_backward_data` cures it. Its rarest step here is taken by 4 of 8 passing neighbours.
    certainty: shown
  - file: torch/_decomp/__init__.py
    function: get_decompositions
    line: 279
    evidence: A guess. Its rarest step here is taken by 6 of 8 passing neighbours.
    certainty: guess
  workaround:
    description: Export without `run_decompositions()`.
    settings:
      export.decompose: false
  cure:
    knock_out: 'decomposition: aten._softmax_backward_data'
    spares:
    - torch/_inductor/compiler_bisector.py:CompilerBisector.disable_subsystem
  stage: the exported graph, or the module made of it
  listing: |-
    def forward(self, args_0: "f64[5]", args_1: "f64[5]"):
        mul: "f64[5]" = torch.ops.aten.mul.Tensor(args_0, args_1)
        sum_1: "f64[1]" = torch.ops.aten.sum.dim_IntList(mul, [0], True)
        mul_1: "f64[5]" = torch.ops.aten.mul.Tensor(args_1, sum_1)
        sub: "f64[5]" = torch.ops.aten.sub.Tensor(mul, mul_1)
        _to_copy: "f32[5]" = torch.ops.aten._to_copy.default(sub, dtype = torch.float32)
        return (_to_copy,)
