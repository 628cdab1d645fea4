format: 2
title: '[export] `torch.func.grad` exports without an error, but the program ignores its input and returns a FakeTensor'
target: export
kind: structure
severity: wrong-result
signature:
  target: export
  symptom: the exported program has a fake tensor for a constant
  needs:
  - grad
  - sum
  - aten:ones_like
  - aten:sum
distinct:
- target: export
  symptom: the exported program has a fake tensor for a constant
  needs:
  - data
  - set:export.strict
status: open
origin: fuzzer
statements: 1
where: out
eager: torch.float32 (2,)
compiled: 'cannot be compared: the values of a FakeTensor'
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
  2.6.0: reproduces
  2.11.0: changed
  2.13.0: reproduces
  2.16.0: reproduces
cause:
  torch: 2.16.0
  suspects:
  - file: torch/_export/passes/replace_set_grad_with_hop_pass.py
    function: _remove_set_grad_and_inline
    line: 76
    evidence: Its rarest step here is taken by 0 of 14 passing neighbours.
    certainty: likely
  - file: torch/_export/passes/replace_set_grad_with_hop_pass.py
    function: _is_set_grad_enabled_sub_mod
    line: 34
    evidence: Its rarest step here is taken by 0 of 14 passing neighbours.
    certainty: likely
  - file: torch/_functorch/eager_transforms.py
    function: enable_inplace_requires_grad
    line: 72
    evidence: Its rarest step here is taken by 0 of 14 passing neighbours.
    certainty: likely
  - file: torch/_functorch/eager_transforms.py
    function: grad_increment_nesting
    line: 360
    evidence: Its rarest step here is taken by 0 of 14 passing neighbours.
    certainty: likely
  - file: torch/export/_trace.py
    function: _set_constant_requires_grad
    line: 545
    evidence: Its rarest step here is taken by 0 of 14 passing neighbours.
    certainty: likely
  stage: the exported graph, or the module made of it
  listing: |-
    def forward(self, c_lifted_tensor_0: "f32[2]", args_0: "f32[2]"):
        sum_1: "f32[]" = torch.ops.aten.sum.default(c_lifted_tensor_0)
        ones_like: "f32[]" = torch.ops.aten.ones_like.default(sum_1, pin_memory = False, memory_format = torch.preserve_format)
        expand: "f32[2]" = torch.ops.aten.expand.default(ones_like, [2])
        _unwrap_for_grad: "f32[2]" = torch._functorch.predispatch._unwrap_for_grad(expand, 1)
        _unwrap_for_grad_1: "f32[]" = torch._functorch.predispatch._unwrap_for_grad(sum_1, 1)
        return (_unwrap_for_grad,)
